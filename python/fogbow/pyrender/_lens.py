"""Turns a projection matrix into one of fogbow's lenses."""

from typing import Any, NamedTuple

import numpy as np

from .. import _checks, _native

_AT_ORIGIN = _checks.IDENTITY.ravel().tolist()


class Lens(NamedTuple):
    """A camera at the origin, and what must first be done to view space: the skew or the mirroring that no lens has."""

    camera: _native.Camera
    before: _checks.Doubles
    is_parallel: bool
    near: float


def of_matrix(matrix: Any, width: int, height: int) -> Lens:
    name = "the projection matrix"
    x, y, z, w = _checks.finite(name, _checks.shaped(name, matrix, 4, 4), np.float64).tolist()
    is_parallel, divisor = w[2] == 0, w[3] or -w[2]
    if w[0] or w[1] or z[0] or z[1] or (w[2] and w[3]) or divisor <= 0 or not (x[0] or x[1]) or not (y[0] or y[1]):
        raise ValueError(f"{name} must be a perspective or a parallel one that looks along -Z, and is {[x, y, z, w]}")
    x, y, z = ([entry / divisor for entry in row] for row in (x, y, z))
    scale_x, scale_y = max(abs(x[0]), abs(x[1])), max(abs(y[0]), abs(y[1]))
    # The column that shifts the picture is the principal point, and the rest moves the scene.
    shift = 3 if is_parallel else 2
    shift_x, shift_y = (x[3], y[3]) if is_parallel else (-x[2], -y[2])
    x[shift] = y[shift] = 0
    before = np.array([[it / scale_x for it in x], [it / scale_y for it in y], [0, 0, 1, 0], [0, 0, 0, 1]], float)
    ends = [(z[3] + side, z[2]) if is_parallel else (z[3], z[2] - side) for side in (1, -1)]
    near, far = (top / bottom if abs(bottom) > 1e-12 else np.inf for top, bottom in ends)
    far = far if is_parallel or far > 0 else np.inf
    if not near < far:
        raise ValueError(f"{name} has its near plane at {near} and its far plane at {far}, which must lie past it")
    numbers = [
        scale_x * width / 2,
        scale_y * height / 2,
        (1 + shift_x) * width / 2 - 0.5,
        (1 - shift_y) * height / 2 - 0.5,
    ]
    camera = _native.Camera(
        (_AT_ORIGIN, "parallel" if is_parallel else "pinhole", numbers, [near, far], None, [0.0] * 5)
    )
    return Lens(camera, before, is_parallel, near)
