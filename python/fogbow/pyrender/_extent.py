"""What follows from a box around something."""

from collections.abc import Iterable

import numpy as np

from .._checks import Doubles


class Extent:
    @property
    def bounds(self) -> Doubles:
        raise NotImplementedError

    @property
    def centroid(self) -> Doubles:
        """The middle of its bounds."""
        low, high = self.bounds
        return np.asarray((low + high) / 2)

    @property
    def extents(self) -> Doubles:
        """The sides of its bounds."""
        low, high = self.bounds
        return np.asarray(high - low)

    @property
    def scale(self) -> float:
        """The diagonal of its bounds."""
        return float(np.linalg.norm(self.extents))


def around(points: Iterable[Doubles]) -> Doubles:
    """The lowest and the highest corner of a box around some arrays of points, or zeros if there are none."""
    every = np.concatenate([np.zeros((0, 3)), *points])
    return np.array([every.min(axis=0), every.max(axis=0)]) if len(every) else np.zeros((2, 3))


def corners(bounds: Doubles, pose: Doubles) -> Doubles:
    """Those of a box that is moved."""
    points = np.array([[x, y, z] for x in bounds[:, 0] for y in bounds[:, 1] for z in bounds[:, 2]])
    return np.asarray(points @ pose[:3, :3].T + pose[:3, 3])
