"""Checks what differs between the worlds of a batch, and has them drawn a share at a time, so that Ctrl-C can come
between."""

import re
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _checks, _native
from .camera import Camera
from .material import Material

# A share grows until it takes about this long.
_SHARE_SECONDS = 0.2


class Worlds:
    """Each array has a row for each world, and in that an entry for each object."""

    def __init__(
        self,
        cameras: Camera | Sequence[Camera],
        objects: int,
        poses: ArrayLike | None,
        colors: ArrayLike | None,
        visible: ArrayLike | None,
        materials: Sequence[Sequence[Material]] | None,
    ) -> None:
        self.cameras = [cameras] if isinstance(cameras, Camera) else list(cameras)
        if not all(isinstance(camera, Camera) for camera in self.cameras):
            raise TypeError("camera must be a fogbow.Camera, or a list of them")
        self.materials: dict[Material, int] = {}
        self.states: dict[str, NDArray[Any]] = {}
        if poses is not None:
            self.states["poses"] = _checks.packed(_checks.shaped("poses", poses, "worlds", objects, 4, 4), np.float64)
        if colors is not None:
            self.states["colors"] = _checks.colors("colors", colors, "worlds", objects)
        if visible is not None:
            self.states["visible"] = (
                _checks.finite("visible", _checks.shaped("visible", visible, "worlds", objects)) != 0
            )
        if materials is not None:
            table = np.asarray(materials, object)
            if not all(isinstance(material, Material) for material in table.flat):
                raise ValueError("materials must have a list of fogbow.Material for each world")
            numbers = [self.materials.setdefault(material, len(self.materials)) for material in table.flat]
            self.states["materials"] = _checks.shaped(
                "materials", np.array(numbers, np.uint32).reshape(table.shape), "worlds", objects
            )
        counts = {name: len(array) for name, array in self.states.items()}
        if not isinstance(cameras, Camera):
            counts["camera"] = len(self.cameras)
        if len(set(counts.values())) > 1:
            raise ValueError(
                "the counts of worlds differ: " + ", ".join(f"{name} has {count}" for name, count in counts.items())
            )
        self.count = max(counts.values(), default=1)

    def draw(
        self,
        renderer: _native.Renderer,
        subject: tuple[_native.Scene, list[int]],
        settings: _native.Settings,
        arrays: dict[str, NDArray[Any]],
        share: int,
    ) -> None:
        """The `subject` is the scene and its objects' keys. The first share has so many worlds."""
        cameras, materials, first = [it._camera for it in self.cameras], [it._material for it in self.materials], 0
        while first < self.count:
            part, start = slice(first, min(first + share, self.count)), time.perf_counter()
            states = {
                name: self.states[name][part] if name in self.states else None
                for name in ("poses", "colors", "visible", "materials")
            }
            worlds = (part.stop - first, cameras if len(cameras) == 1 else cameras[part], states)
            try:
                renderer.render_batch(
                    (*subject, materials),
                    worlds,
                    settings,
                    {name: it[part].view(np.uint8) for name, it in arrays.items()},
                )
            except ValueError as error:
                raise ValueError(self._explained(str(error), first)) from None
            growth = _SHARE_SECONDS / max(time.perf_counter() - start, 1e-6)
            first, share = part.stop, max(1, int(share * min(growth, 8)))

    def _explained(self, message: str, first: int) -> str:
        """An error of the share that begins with that world, in the terms of the whole batch."""
        found = re.match(r"world (\d+): (object (\d+) .*?: a transform)?", message)
        if not found:
            return message
        world = first + int(found[1])
        if found[2]:
            try:
                _checks.poses(f"poses[{world}, {found[3]}]", self.states["poses"][world, int(found[3])])
            except ValueError as error:
                return f"world {world}: {found[2].removesuffix('a transform')}{error}"
        return f"world {world}{message[found.end(1) :]}"
