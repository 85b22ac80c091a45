"""Lists of cameras, in the transforms.json of NeRF and nerfstudio."""

import os
from collections.abc import Iterable
from typing import Literal

from . import _checks, _native
from .camera import Camera
from .scene import Scene


def load_cameras(path: str | os.PathLike[str], scene: Scene, *, up: Literal["y", "z"] = "y") -> list[Camera]:
    """The cameras of a list, each with its size and with planes that fit the `scene`. `up` is that of the list's
    world."""
    os.stat(path)
    views, warnings = _native.load_cameras(os.fspath(path), scene._scene, up)
    _checks.warn(path, warnings)
    return [Camera._of(camera, size) for camera, size in views]


def save_cameras(path: str | os.PathLike[str], cameras: Iterable[Camera], *, up: Literal["y", "z"] = "y") -> None:
    """Writes such a list. Each camera must have a size."""
    _native.save_cameras(os.fspath(path), [(camera._camera, _checks.size(camera.size)) for camera in cameras], up)
