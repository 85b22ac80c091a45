"""A place in a scene."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks
from .._checks import Doubles
from ._fields import Field, instance, optional
from .camera import Camera
from .light import Light
from .mesh import Mesh


class Node:
    """A mesh, a camera or a light, and children, placed by a `matrix` or by a scale, a rotation and a translation."""

    mesh = Field(optional(instance(Mesh)))
    camera = Field(optional(instance(Camera)))
    light = Field(optional(instance(Light)))

    def __init__(
        self,
        name: str | None = None,
        camera: Camera | None = None,
        children: Iterable[Node] | None = None,
        skin: Any = None,
        matrix: ArrayLike | None = None,
        mesh: Mesh | None = None,
        rotation: ArrayLike | None = None,
        scale: ArrayLike | None = None,
        translation: ArrayLike | None = None,
        weights: Any = None,
        light: Light | None = None,
    ) -> None:
        self.name, self.skin, self.weights, self.children = name, skin, weights, list(children or ())
        self.mesh, self.camera, self.light = mesh, camera, light
        # The scale and the rotation as they were given, which a matrix cannot always tell.
        self._parts: tuple[Doubles, Doubles] | None = None
        self._matrix = _checks.IDENTITY
        if matrix is not None:
            self.matrix = matrix
        elif any(part is not None for part in (rotation, scale, translation)):
            self._compose((1, 1, 1) if scale is None else scale, (0, 0, 0, 1) if rotation is None else rotation)
            self.translation = (0, 0, 0) if translation is None else translation

    @property
    def matrix(self) -> Doubles:
        """From its own space to its parent's."""
        return self._matrix.copy()

    @matrix.setter
    def matrix(self, matrix: ArrayLike) -> None:
        self._matrix, self._parts = _checks.poses("matrix", matrix), None

    @property
    def translation(self) -> Doubles:
        """Its origin, in its parent's space."""
        return self._matrix[:3, 3].copy()

    @translation.setter
    def translation(self, translation: ArrayLike) -> None:
        self._matrix = self.matrix
        self._matrix[:3, 3] = _checks.vector("translation", translation)

    @property
    def scale(self) -> Doubles:
        """Along each of its own axes."""
        return self._decompose()[0].copy()

    @scale.setter
    def scale(self, scale: ArrayLike) -> None:
        self._compose(scale, self.rotation)

    @property
    def rotation(self) -> Doubles:
        """A unit quaternion, as x, y, z and w."""
        return self._decompose()[1].copy()

    @rotation.setter
    def rotation(self, rotation: ArrayLike) -> None:
        self._compose(self.scale, rotation)

    def _compose(self, scale: ArrayLike, rotation: ArrayLike) -> None:
        sides = np.array(_checks.vector("scale", scale))
        quaternion = _checks.finite("rotation", _checks.shaped("rotation", rotation, 4), np.float64).copy()
        if abs((length := np.linalg.norm(quaternion)) - 1) > 1e-3:
            raise ValueError(f"rotation has the length {length}, but must be a unit quaternion")
        x, y, z, w = quaternion / length
        cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
        self._matrix, self._parts = self.matrix, (sides, quaternion)
        self._matrix[:3, :3] = (np.eye(3) + 2 * w * cross + 2 * cross @ cross) * sides

    def _decompose(self) -> tuple[Doubles, Doubles]:
        if self._parts is None:
            linear = self._matrix[:3, :3]
            sides = np.linalg.norm(linear, axis=0) * [-1 if np.linalg.det(linear) < 0 else 1, 1, 1]
            turn = linear / np.where(sides == 0, 1, sides)
            # The quaternion is this form's greatest eigenvector.
            axis, trace = (turn - turn.T)[[2, 0, 1], [1, 2, 0]], np.trace(turn)
            form = np.block([[turn + turn.T - trace * np.eye(3), axis[:, None]], [axis, trace]])
            quaternion = np.linalg.eigh(form)[1][:, -1]
            self._parts = sides, quaternion * (-1 if quaternion[3] < 0 else 1)
        return self._parts
