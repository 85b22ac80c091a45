"""A native scene, and how it came to be: its source, and the last edit of each kind to each node. That is its
pickle."""

from __future__ import annotations

import copy
from typing import Any, NamedTuple

from . import _native
from ._checks import Doubles, Rgba
from ._sources import Files
from .environment import Environment
from .fog import Fog
from .light import Light
from .material import Material
from .mesh import Mesh

# The key of edits to the scene as a whole.
WHOLE = -1
_OF_A_NODE = ("add_mesh", "add_scene", "add_light", "add_rig", "pose", "visible", "id", "color", "material", "meshes")


class Entry(NamedTuple):
    """What is known of a node. Only one that has a mesh has an id."""

    name: str
    id: int | None
    is_light: bool


class Journal:
    """Its `source` is nothing, a built-in scene's name, or files with the options that they were loaded with."""

    def __init__(self, scene: _native.Scene, source: None | str | tuple[Files, dict[str, Any]] = None) -> None:
        self.scene, self.source = scene, source
        nodes, ids = scene.survey()
        self.entries = {key: Entry(*node) for key, node in enumerate(nodes)}
        self.loaded, self.next_key, self.next_id = len(nodes), len(nodes), ids + 1
        self.edits: dict[tuple[int, str], tuple[Any, ...]] = {}

    def do(self, key: int, edit: str, *arguments: Any) -> Any:
        """Makes an edit by the method of that name, and notes it unless it fails."""
        result = getattr(self, "_" + edit)(key, *arguments)
        self.edits.pop((key, edit), None)
        if edit != "remove" or key < self.loaded:
            self.edits[key, edit] = arguments
        return result

    def last(self, key: int, edit: str, default: Any = None) -> Any:
        """The first argument of such an edit."""
        return self.edits.get((key, edit), (default,))[0]

    def copy(self) -> Journal:
        other = Journal.__new__(Journal)
        vars(other).update(
            vars(self), scene=self.scene.copy(), entries=copy.copy(self.entries), edits=copy.copy(self.edits)
        )
        return other

    def __getstate__(self) -> tuple[Any, ...]:
        return self.source, self.edits, self.next_key, self.next_id

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        source, edits, next_key, next_id = state
        if source is None:
            scene = _native.Scene()
        elif isinstance(source, str):
            scene = _native.Scene.built_in(source)
        else:
            with source[0].unpacked() as (path, root):
                scene, _ = _native.Scene.load(path, {**source[1], "root": root, "strict": False})
        vars(self).update(vars(Journal(scene, source)), next_key=next_key, next_id=next_id)
        for (key, edit), arguments in edits.items():
            self.do(key, edit, *arguments)

    def _add_mesh(
        self, key: int, mesh: Mesh, material: Material, pose: Doubles, instances: Doubles | None, entry: Entry
    ) -> None:
        self.scene.add_mesh(key, [(mesh._geometry, material._material)], pose, instances, entry.id, entry.name)
        self.entries[key] = entry

    def _add_scene(self, key: int, other: Journal, pose: Doubles, instances: Doubles | None, entry: Entry) -> None:
        self.scene.add_scene(key, other.scene, pose, instances, entry.id, entry.name)
        self.entries[key] = entry

    def _add_light(self, key: int, light: Light, pose: Doubles, entry: Entry) -> None:
        self.scene.add_light(key, light, pose)
        self.entries[key] = entry

    def _add_rig(self, key: int, entry: Entry) -> None:
        self.scene.add_rig(key)
        self.entries[key] = entry

    def _remove(self, key: int) -> None:
        for gone in self.scene.remove(key, key < self.loaded):
            del self.entries[gone]
            for edit in _OF_A_NODE:
                self.edits.pop((gone, edit), None)

    def _remove_lights(self, _: int) -> None:
        self.scene.remove_lights()
        self.entries = {key: entry._replace(is_light=False) for key, entry in self.entries.items()}

    def _pose(self, key: int, pose: Doubles) -> None:
        self.scene.set_pose(key, pose)

    def _visible(self, key: int, is_visible: bool) -> None:
        self.scene.set_visible(key, is_visible)

    def _id(self, key: int, id: int) -> None:
        self.scene.set_id(key, id)
        self.entries[key] = self.entries[key]._replace(id=id)

    def _color(self, key: int, color: Rgba) -> None:
        self.scene.set_color(key, color)

    def _material(self, key: int, material: Material) -> None:
        self.scene.set_material(key, material._material)
        self.edits.pop((key, "color"), None)

    def _meshes(self, key: int, meshes: list[Mesh]) -> None:
        for primitive, mesh in enumerate(meshes):
            self.scene.set_geometry(key, primitive, mesh._geometry)

    def _time(self, _: int, seconds: float) -> list[str]:
        return self.scene.set_time(seconds)

    def _hold_times(self, _: int, times: list[float]) -> list[str]:
        return self.scene.hold_times(times)

    def _fog(self, _: int, fog: Fog | None) -> None:
        self.scene.set_fog(fog)

    def _background(self, _: int, color: Rgba | None, shows_environment: bool) -> None:
        self.scene.set_background(color, shows_environment)

    def _environment(self, _: int, it: Environment | None) -> None:
        self.scene.set_environment(*((it._maps, it._strength, it._turn) if it else (None, 1.0, 0.0)))

    def _switches(self, _: int, switches: list[bool]) -> None:
        self.scene.set_switches(switches)
