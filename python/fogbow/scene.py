"""Everything that a picture shows, apart from the camera."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _native, _trimesh
from ._checks import ColorLike, Doubles, Rgba
from ._journal import WHOLE, Entry, Journal
from ._object import MOST_ID
from ._object import Object as Object
from ._sources import Files
from .camera import Camera
from .environment import Environment
from .fog import Fog
from .light import Light
from .material import Material
from .mesh import Mesh

USUAL_SIZE = (1920, 1080)


class Scene:
    """Objects, lights and fog. It can be edited between frames, copied and pickled. The arguments are the properties
    below.

    Attributes:
        animations: Each one's name and duration in seconds, for a loaded file.
        variants: The names of its variants of materials.
    """

    def __init__(
        self,
        *,
        background: ColorLike | None = None,
        fog: Fog | None = None,
        environment: Environment | str | os.PathLike[str] | None = None,
        shadows: bool = False,
        occlusion: bool = False,
        ground: bool = False,
    ) -> None:
        self._journal = Journal(_native.Scene())
        self.animations: list[tuple[str, float]] = []
        self.variants: list[str] = []
        # Whether it has been looked at for a lack of light, since it last gained or lost anything.
        self._is_checked = False
        self._journal.do(WHOLE, "switches", [bool(shadows), bool(occlusion), bool(ground)])
        self.environment, self.background, self.fog = environment, background, fog

    @property
    def _scene(self) -> _native.Scene:
        return self._journal.scene

    def _begin(self, name: str, id: int | None, count: int | None) -> tuple[int, Entry]:
        """The key and the entry of a new node, which has so many objects or is a light."""
        journal = self._journal
        entry = Entry(
            str(name),
            None if count is None else journal.next_id if id is None else _checks.whole("id", id, 1, MOST_ID),
            count is None,
        )
        journal.next_key, journal.next_id, self._is_checked = (
            journal.next_key + 1,
            journal.next_id + (count or 0),
            False,
        )
        return journal.next_key - 1, entry

    def add(
        self,
        thing: Mesh | Light | Scene | Any,
        material: Material | None = None,
        pose: ArrayLike | None = None,
        name: str = "",
        *,
        id: int | None = None,
        instances: ArrayLike | None = None,
        smooth: bool = False,
    ) -> Object:
        """Adds one object or light.

        Args:
            thing: A `Mesh` or a `Light`; a trimesh `Trimesh`, `PointCloud`, `Path3D` or `Scene`; or another `Scene`,
                whose meshes as they stand become one object.
            material: By default the thing's own, or else a white one.
            pose: From its own space to the world.
            name: By which `scene[name]` finds it.
            id: By default the next. Removing an object changes no other's.
            instances: (n, 4, 4) poses within its own. It is drawn once for each, and each has an id.
            smooth: Whether a trimesh's shading is smooth.
        """
        placed = _checks.IDENTITY if pose is None else _checks.poses("pose", pose)
        copies = None if instances is None else _checks.poses("instances", instances, "n")
        count = 1 if copies is None else len(copies)
        if material is not None and not isinstance(material, Material):
            raise TypeError(f"material must be a fogbow.Material, and not {type(material).__name__}")
        if _trimesh.is_scene(thing):
            parts, thing = _trimesh.placed(thing), Scene()
            for geometry, place in parts:
                thing.add(geometry, pose=place, smooth=smooth)
        elif type(thing).__module__.startswith("trimesh.") or hasattr(thing, "visual"):
            thing, own = _trimesh.convert(thing, smooth)
            material = material or own
        if isinstance(thing, Light):
            key, entry = self._begin(name, None, None)
            self._journal.do(key, "add_light", thing, placed, entry)
        elif isinstance(thing, Mesh):
            key, entry = self._begin(name, id, count)
            self._journal.do(key, "add_mesh", thing, material or Material(), placed, copies, entry)
        elif isinstance(thing, Scene):
            key, entry = self._begin(name, id, count)
            self._journal.do(key, "add_scene", thing._journal.copy(), placed, copies, entry)
            if material:
                self._journal.do(key, "material", material)
        else:
            raise TypeError(
                f"thing must be a Mesh, a Light, a Scene or an object of trimesh, and not {type(thing).__name__}"
            )
        return Object(self._journal, key)

    def add_studio_lights(self) -> Object:
        """Adds the rig that a file with no light gets, under which plastic and metal both look right."""
        key, entry = self._begin("studio", None, None)
        self._journal.do(key, "add_rig", entry)
        return Object(self._journal, key)

    def remove(self, object: Object) -> None:
        """Removes an object or a light, and all that is below it."""
        self._journal.do(self._key_of("object", object), "remove")
        self._is_checked = False

    def remove_lights(self) -> None:
        """Takes away every light. Any environment stays."""
        self._journal.do(WHOLE, "remove_lights")
        self._is_checked = False

    def _key_of(self, name: str, object: Object) -> int:
        if (
            not isinstance(object, Object)
            or object._journal is not self._journal
            or object._key not in self._journal.entries
        ):
            raise ValueError(f"{name} is {object!r}, which is not in this scene")
        return object._key

    @property
    def objects(self) -> list[Object]:
        """Those that have a mesh, in scene order."""
        return [Object(self._journal, key) for key, entry in self._journal.entries.items() if entry.id]

    @property
    def lights(self) -> list[Object]:
        """Those that have a light."""
        return [Object(self._journal, key) for key, entry in self._journal.entries.items() if entry.is_light]

    def __getitem__(self, name: str) -> Object:
        """The first node with this name, of any kind."""
        for key, entry in self._journal.entries.items():
            if entry.name == name:
                return Object(self._journal, key)
        raise KeyError(name)

    @property
    def background(self) -> Rgba | Literal["environment"] | None:
        """A colour, "transparent" or "environment". With None it is the fog's colour, or else a dark grey."""
        color, shows_environment = self._scene.background()
        return "environment" if shows_environment else None if color is None else _checks.color("background", color)

    @background.setter
    def background(self, background: ColorLike | None) -> None:
        is_environment = isinstance(background, str) and background == "environment"
        color = None if background is None or is_environment else _checks.color("background", background)
        self._journal.do(WHOLE, "background", color, is_environment)

    @property
    def fog(self) -> Fog | None:
        """The fog, if any."""
        parts = self._scene.fog()
        return parts and Fog(**{**parts, "color": tuple(parts["color"])}) or None

    @fog.setter
    def fog(self, fog: Fog | None) -> None:
        self._journal.do(WHOLE, "fog", fog)

    @property
    def environment(self) -> Environment | None:
        """Light from all around, or its source. It reads as None while a loaded scene has its own."""
        environment: Environment | None = self._journal.last(WHOLE, "environment")
        return environment

    @environment.setter
    def environment(self, it: Environment | str | os.PathLike[str] | None) -> None:
        self._journal.do(WHOLE, "environment", it if it is None or isinstance(it, Environment) else Environment(it))

    def _switch(self, which: int, is_on: bool) -> None:
        switches = self._scene.switches()
        switches[which] = bool(is_on)
        self._journal.do(WHOLE, "switches", switches)

    @property
    def shadows(self) -> bool:
        """Whether every sun and lamp casts shadows, whatever its own switch."""
        return self._scene.switches()[0]

    @shadows.setter
    def shadows(self, is_on: bool) -> None:
        self._switch(0, is_on)

    @property
    def occlusion(self) -> bool:
        """Whether its own geometry blocks environment, hemisphere and ambient light."""
        return self._scene.switches()[1]

    @occlusion.setter
    def occlusion(self, is_on: bool) -> None:
        self._switch(1, is_on)

    @property
    def ground(self) -> bool:
        """Whether an unseen floor lies under it, and shows only its shadow."""
        return self._scene.switches()[2]

    @ground.setter
    def ground(self, is_on: bool) -> None:
        self._switch(2, is_on)

    @property
    def time(self) -> float | None:
        """The second at which a glTF file's animation has been posed here, if any. Setting it loads nothing again."""
        seconds: float | None = self._journal.last(WHOLE, "time")
        return seconds

    @time.setter
    def time(self, seconds: float) -> None:
        _checks.warn("the animation", self._journal.do(WHOLE, "time", _checks.number("time", seconds)))

    def hold_times(self, times: Iterable[float]) -> None:
        """Has framing and the ground hold the poses of all these times; or with none, the present one again."""
        _checks.warn(
            "the animation", self._journal.do(WHOLE, "hold_times", [_checks.number("times", time) for time in times])
        )

    @property
    def bounds(self) -> Doubles | None:
        """The lowest and the highest corner of a box around all that shows, if anything does."""
        bounds = self._scene.bounds()
        return None if bounds is None else np.array(bounds)

    @property
    def triangle_count(self) -> int:
        """Of all that shows, with every instance counted."""
        return self._scene.triangle_count()

    @property
    def cameras(self) -> list[Camera]:
        """Those of a loaded file."""
        return [Camera._of(camera) for camera in self._scene.cameras()]

    def framing(
        self,
        size: tuple[int, int] = USUAL_SIZE,
        *,
        eye: ArrayLike | None = None,
        target: ArrayLike | None = None,
        up: ArrayLike | None = None,
        fov: float | None = None,
        reframe: bool = False,
    ) -> Camera:
        """The camera that `fogbow render` takes: the file's first, changed in what is given. With none, or to
        `reframe`, one that the scene fills."""
        return self._frame(None, size, fov, reframe, eye=eye, target=target, up=up)[0]

    def turntable(
        self,
        views: int,
        size: tuple[int, int] = USUAL_SIZE,
        *,
        eye: ArrayLike | None = None,
        target: ArrayLike | None = None,
        up: ArrayLike | None = None,
        fov: float | None = None,
        reframe: bool = False,
    ) -> list[Camera]:
        """So many cameras at even steps around the scene, from where the `framing` would stand."""
        return self._frame(_checks.whole("views", views, 1, 10**7), size, fov, reframe, eye=eye, target=target, up=up)

    def _frame(
        self, views: int | None, size: tuple[int, int], fov: float | None, reframe: bool, **points: ArrayLike | None
    ) -> list[Camera]:
        size = _checks.size(size)
        wishes: dict[str, Any] = {name: None if it is None else _checks.vector(name, it) for name, it in points.items()}
        wishes.update(size=size, fov=None if fov is None else _checks.number("fov", fov), reframe=bool(reframe))
        return [Camera._of(camera, size) for camera in self._scene.framing(wishes, views)]

    def copy(self) -> Scene:
        """Another scene to edit. It shares the meshes and the textures."""
        other = Scene.__new__(Scene)
        vars(other).update(vars(self), _journal=self._journal.copy())
        return other

    __copy__ = copy

    def __repr__(self) -> str:
        return f"<fogbow.Scene of {len(self.objects)} objects, with {self.triangle_count} triangles>"


def load(
    path: str | os.PathLike[str],
    *,
    time: float | None = None,
    animation: str | int | None = None,
    variant: str | int | None = None,
    up: Literal["y", "z"] = "y",
    rig: bool = True,
    dim_lights: bool = True,
    root: str | os.PathLike[str] | None = None,
    limits: Mapping[str, int] | None = None,
    strict: bool = False,
) -> Scene:
    """Reads a model, as `fogbow render` does. What it cannot draw gives a `FogbowWarning`.

    Args:
        path: A .gltf, .glb, .obj, .ply, .stl, .off, .xyz, .3mf or .dae file; or a built-in scene, such as
            "demo:forest".
        time: The second at which its animation is posed. By default it is at rest.
        animation: The one that plays, by its name or its number from 0.
        variant: Of its materials, likewise.
        up: The axis that points up in the file.
        rig: Whether a file with no light gets a studio's lights.
        dim_lights: Whether lights that would burn it out are dimmed.
        root: The folder outside which it may read nothing. By default that is its own.
        limits: Any of triangles, instances, texture_side, decompressed_bytes, node_depth and lights.
        strict: Whether any warning is a ValueError.
    """
    name, scene = os.fspath(path), Scene()
    if name.startswith(("demo:", "bench:")):
        scene._journal = Journal(_native.Scene.built_in(name), name)
        return scene
    os.stat(name)
    options = {
        "time": None if time is None else _checks.number("time", time),
        "animation": None if animation is None else str(animation),
        "variant": None if variant is None else str(variant),
        "limits": {key: _checks.whole(f"limits[{key!r}]", most, 0, 2**64 - 1) for key, most in (limits or {}).items()},
        **{
            "up": up,
            "rig": bool(rig),
            "dim_lights": bool(dim_lights),
            "root": root and os.fspath(root),
            "strict": bool(strict),
        },
    }
    loaded, facts = _native.Scene.load(name, options)
    scene._journal = Journal(loaded, (Files(facts["files"]), options))
    scene.animations, scene.variants = facts["animations"], facts["variants"]
    _checks.warn(name, facts["warnings"])
    return scene
