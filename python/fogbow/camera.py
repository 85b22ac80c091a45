"""Where a picture is taken from, and through what lens."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _native
from ._checks import Doubles

# From OpenCV's camera axes to OpenGL's, and back.
_FLIP = np.diag([1.0, -1.0, -1.0, 1.0])


class Camera:
    """A pose and a lens, and perhaps a picture's size. It cannot change.

    Args:
        pose: From the camera's space to the world. It looks along its -Z, with +Y up in the picture, as in glTF and
            OpenGL.
        fov: The vertical field of view, in degrees.
        height: If set, the lens is orthographic, and shows so many metres from top to bottom.
        near, far: The planes.
        size: (width, height), for a frame that is given none.
    """

    def __init__(
        self,
        pose: ArrayLike = _checks.IDENTITY,
        *,
        fov: float = 45.0,
        height: float | None = None,
        near: float = 0.01,
        far: float = math.inf,
        size: tuple[int, int] | None = None,
    ) -> None:
        lens = (
            ("perspective", [_checks.number("fov", fov)])
            if height is None
            else ("orthographic", [_checks.number("height", height)])
        )
        self._camera = _native.Camera((_rows("pose", pose), *lens, _planes(near, far), None, [0.0] * 5))
        self._size = None if size is None else _checks.size(size)

    @staticmethod
    def look_at(
        eye: ArrayLike,
        target: ArrayLike = (0, 0, 0),
        up: ArrayLike = (0, 1, 0),
        *,
        fov: float = 45.0,
        height: float | None = None,
        near: float = 0.01,
        far: float = math.inf,
        size: tuple[int, int] | None = None,
    ) -> Camera:
        """A camera at `eye` that looks at `target`."""
        rows = _native.Camera.look_at(
            _checks.vector("eye", eye), _checks.vector("target", target), _checks.vector("up", up)
        )
        return Camera(np.reshape(rows, (4, 4)), fov=fov, height=height, near=near, far=far, size=size)

    @staticmethod
    def opencv(
        K: ArrayLike,
        world_to_camera: ArrayLike = _checks.IDENTITY,
        size: tuple[int, int] | None = None,
        *,
        distortion: ArrayLike | None = None,
        near: float = 0.01,
        far: float = math.inf,
    ) -> Camera:
        """A camera as OpenCV has it: it looks along +Z with +Y down, and pixels' centres are on whole numbers.

        Args:
            K: The (3, 3) intrinsic matrix, with no skew.
            world_to_camera: [R | t], as (4, 4) or (3, 4).
            size: (width, height).
            distortion: k1, k2, p1, p2, and perhaps k3.
            near: The near plane.
            far: The far plane.
        """
        (fx, skew, cx), (below, fy, cy), last = _checks.finite("K", _checks.shaped("K", K, 3, 3), np.float64).tolist()
        if skew != 0 or below != 0 or last != [0, 0, 1] or min(fx, fy) <= 0:
            raise ValueError("K must be [[fx, 0, cx], [0, fy, cy], [0, 0, 1]], with fx and fy positive")
        rows = _checks.shaped("world_to_camera", world_to_camera, (3, 4), 4)
        matrix = _checks.poses("world_to_camera", rows if len(rows) == 4 else np.vstack([rows, _checks.IDENTITY[3]]))
        if not np.allclose(matrix[:3, :3] @ matrix[:3, :3].T, np.eye(3), atol=1e-3) or np.linalg.det(matrix) < 0:
            raise ValueError("world_to_camera must be a rotation and a translation")
        terms: Any = [] if distortion is None else _checks.shaped("distortion", np.ravel(distortion), (4, 5))
        terms = [*_checks.finite("distortion", np.asarray(terms), np.float64).tolist(), *[0.0] * 5][:5]
        pose = (np.linalg.inv(matrix) @ _FLIP).ravel().tolist()
        return _restore(
            (pose, "pinhole", [fx, fy, cx, cy], _planes(near, far), None, terms),
            None if size is None else _checks.size(size),
        )

    @property
    def pose(self) -> Doubles:
        """From the camera's space to the world, with OpenGL's axes."""
        return np.reshape(self._camera.parts()[0], (4, 4))

    @property
    def world_to_camera(self) -> Doubles:
        """From the world to the camera's space, with OpenCV's axes."""
        return np.asarray(_FLIP @ np.linalg.inv(self.pose))

    @property
    def size(self) -> tuple[int, int] | None:
        """(width, height), if it has one."""
        return self._size

    def intrinsics(self, size: tuple[int, int] | None = None) -> Doubles:
        """OpenCV's K, for a picture of that size or else of its own."""
        fx, fy, cx, cy = self._camera.intrinsics(*_checks.size(size or self._size))
        return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]])

    def with_pose(self, pose: ArrayLike) -> Camera:
        """The same lens and size, somewhere else."""
        return _restore((_rows("pose", pose), *self._camera.parts()[1:]), self._size)

    @staticmethod
    def _of(camera: _native.Camera, size: tuple[int, int] | None = None) -> Camera:
        made = Camera.__new__(Camera)
        made._camera, made._size = camera, size
        return made

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._camera.parts(), self._size)

    def __repr__(self) -> str:
        return f"<fogbow.Camera at {self.pose[:3, 3].tolist()}, {self._camera.parts()[1]}>"


def _restore(parts: Any, size: tuple[int, int] | None) -> Camera:
    return Camera._of(_native.Camera(parts), size)


def _rows(name: str, pose: ArrayLike) -> list[float]:
    rows: list[float] = _checks.poses(name, pose).ravel().tolist()
    return rows


def _planes(near: float, far: float) -> list[float]:
    return [_checks.number("near", near), _checks.number("far", far, may_be_infinite=True)]
