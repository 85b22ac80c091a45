"""Cameras, which look along their node's -Z."""

import math

import numpy as np

from .._checks import Doubles
from ._fields import Field, between, number, optional, positive
from .constants import DEFAULT_Z_FAR, DEFAULT_Z_NEAR


class Camera:
    """Subclass it with a `get_projection_matrix` for any perspective or parallel projection."""

    znear = Field(between(0))
    zfar = Field(optional(positive))

    def __init__(
        self, znear: float = DEFAULT_Z_NEAR, zfar: float | None = DEFAULT_Z_FAR, name: str | None = None
    ) -> None:
        self.name, self.znear, self.zfar = name, znear, zfar

    def get_projection_matrix(self, width: int | None = None, height: int | None = None) -> Doubles:
        """OpenGL's 4x4 matrix, for a viewport of that size."""
        raise NotImplementedError(f"{type(self).__name__} must have its own get_projection_matrix")

    def _frustum(self, x: tuple[float, float], y: tuple[float, float]) -> Doubles:
        """From each axis's scale and shift."""
        near, far = self.znear, self.zfar
        z = (-1, -2 * near) if far is None else ((far + near) / (near - far), 2 * far * near / (near - far))
        return np.array([[x[0], 0, x[1], 0], [0, y[0], y[1], 0], [0, 0, *z], [0, 0, -1, 0]], float)


class PerspectiveCamera(Camera):
    """Its `yfov` is in radians. With no `aspectRatio` it has the viewport's, and with no `zfar` it sees without end."""

    yfov = Field(between(1e-9, math.pi))
    aspectRatio = Field(optional(positive))

    def __init__(
        self,
        yfov: float,
        znear: float = DEFAULT_Z_NEAR,
        zfar: float | None = None,
        aspectRatio: float | None = None,
        name: str | None = None,
    ) -> None:
        super().__init__(znear, zfar, name)
        self.yfov, self.aspectRatio = yfov, aspectRatio

    def get_projection_matrix(self, width: int | None = None, height: int | None = None) -> Doubles:
        """OpenGL's 4x4 matrix, for a viewport of that size."""
        aspect = self.aspectRatio or (width and height and width / height)
        if not aspect:
            raise ValueError("width and height are needed, since the camera has no aspectRatio")
        scale = 1 / math.tan(self.yfov / 2)
        return self._frustum((scale / aspect, 0), (scale, 0))


class OrthographicCamera(Camera):
    """It shows `ymag` above and below its axis. `xmag` counts only where no viewport is given."""

    xmag = Field(positive)
    ymag = Field(positive)

    def __init__(
        self,
        xmag: float,
        ymag: float,
        znear: float = DEFAULT_Z_NEAR,
        zfar: float = DEFAULT_Z_FAR,
        name: str | None = None,
    ) -> None:
        super().__init__(znear, positive("zfar", zfar), name)
        self.xmag, self.ymag = xmag, ymag

    def get_projection_matrix(self, width: int | None = None, height: int | None = None) -> Doubles:
        """OpenGL's 4x4 matrix, for a viewport of that size."""
        near, far = self.znear, positive("zfar", self.zfar)
        matrix = np.diag(
            [1 / (self.ymag * width / height if width and height else self.xmag), 1 / self.ymag, 2 / (near - far), 1]
        )
        matrix[2, 3] = (far + near) / (near - far)
        return matrix


class IntrinsicsCamera(Camera):
    """Focal lengths and a principal point in pixels, from the top left corner: a pixel's centre is half a pixel in."""

    fx = Field(number)
    fy = Field(number)
    cx = Field(number)
    cy = Field(number)

    def __init__(
        self,
        fx: float,
        fy: float,
        cx: float,
        cy: float,
        znear: float = DEFAULT_Z_NEAR,
        zfar: float | None = DEFAULT_Z_FAR,
        name: str | None = None,
    ) -> None:
        super().__init__(znear, zfar, name)
        self.fx, self.fy, self.cx, self.cy = fx, fy, cx, cy

    def get_projection_matrix(self, width: int | None = None, height: int | None = None) -> Doubles:
        """OpenGL's 4x4 matrix, for a viewport of that size."""
        if not width or not height:
            raise ValueError("width and height are needed")
        return self._frustum(
            (2 * self.fx / width, 1 - 2 * self.cx / width), (2 * self.fy / height, 2 * self.cy / height - 1)
        )
