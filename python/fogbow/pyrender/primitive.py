"""Vertices with one material."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _native
from .._checks import Doubles, Floats, Words
from ._extent import Extent, around, corners
from ._fields import Cached, Check, Field, fractions, instance, optional
from .constants import GLTF
from .material import Material, MetallicRoughnessMaterial


def _rows(width: int | tuple[int, ...]) -> Check[Floats]:
    return lambda name, value: _checks.finite(name, np.array(_checks.shaped(name, value, "n", width), np.float32))


def _colors(name: str, value: Any) -> Floats:
    return fractions(name, np.atleast_2d(value), 4, "n")


def _poses(name: str, value: Any) -> Doubles:
    return _checks.poses(name, np.asarray(value)[None] if np.ndim(value) == 2 else value, "n")


def _indices(name: str, value: Any) -> Words:
    return _checks.indices(name, np.array(value), 2**32)


class Primitive(Extent, Cached):
    """Arrays with a row for each vertex, drawn in one of `GLTF`'s modes, and once for each of any `poses`.

    Assign an array to change it. As in pyrender, joints, weights and targets are not used.
    """

    positions = Field(_rows(3))
    normals = Field(optional(_rows(3)))
    tangents = Field(optional(_rows(4)))
    texcoord_0 = Field(optional(_rows((2, 3))))
    color_0 = Field(optional(_colors))
    indices = Field(optional(_indices))
    material = Field(instance(Material))
    mode = Field(lambda name, value: _checks.whole(name, value, GLTF.POINTS, GLTF.TRIANGLE_FAN))
    poses = Field(optional(_poses))

    def __init__(
        self,
        positions: ArrayLike,
        normals: ArrayLike | None = None,
        tangents: ArrayLike | None = None,
        texcoord_0: ArrayLike | None = None,
        texcoord_1: ArrayLike | None = None,
        color_0: ArrayLike | None = None,
        joints_0: ArrayLike | None = None,
        weights_0: ArrayLike | None = None,
        indices: ArrayLike | None = None,
        material: Material | None = None,
        mode: int | None = None,
        targets: Any = None,
        poses: ArrayLike | None = None,
    ) -> None:
        self.positions, self.normals, self.tangents, self.texcoord_0, self.color_0 = (
            positions,
            normals,
            tangents,
            texcoord_0,
            color_0,
        )
        self.texcoord_1, self.joints_0, self.weights_0, self.targets = texcoord_1, joints_0, weights_0, targets
        self.indices, self.material, self.poses = indices, material or MetallicRoughnessMaterial(), poses
        self.mode = GLTF.TRIANGLES if mode is None else mode

    @property
    def bounds(self) -> Doubles:
        """The lowest and the highest corner of a box around it."""
        own = around([self.positions.astype(float)])
        return own if self.poses is None else around(corners(own, pose) for pose in self.poses)

    @property
    def is_transparent(self) -> bool:
        """Whether its material or its vertices let anything show through."""
        return self.material.is_transparent or self._has_clear_vertices()

    def _has_clear_vertices(self) -> bool:
        return self._kept("clear", lambda: self.color_0 is not None and bool((self.color_0[:, 3] < 1).any()))

    def _attributes(self, has_colors: bool) -> dict[str, Floats]:
        count, colors = len(self.positions), self.color_0 if has_colors else None
        if colors is not None and len(colors) == 1:
            colors = np.repeat(colors, count, axis=0)
        given = [
            ("normals", "normals", self.normals),
            ("tangents", "tangents", self.tangents),
            ("color_0", "colors", colors),
        ]
        given.append(("texcoord_0", "uvs", None if self.texcoord_0 is None else self.texcoord_0[:, :2]))
        found = {"vertices": self.positions}
        for name, own, array in given:
            if array is not None:
                found[own] = _checks.packed(_checks.shaped(name, array, count, "channels"), np.float32)
        return found

    def _corners(self) -> Words:
        """A row for each point, line or triangle."""
        count = len(self.positions)
        run = (
            np.arange(count, dtype=np.uint32)
            if self.indices is None
            else _checks.indices("indices", self.indices.ravel(), count)
        )
        if self.mode in (GLTF.LINE_LOOP, GLTF.LINE_STRIP):
            return np.stack([run, np.roll(run, -1)], axis=1)[: None if self.mode == GLTF.LINE_LOOP else -1]
        if self.mode == GLTF.TRIANGLE_FAN:
            return np.stack([run[:1].repeat(len(run[2:])), run[1:-1], run[2:]], axis=1)
        if self.mode == GLTF.TRIANGLE_STRIP:
            triangles = np.stack([run[:-2], run[1:-1], run[2:]], axis=1)
            triangles[1::2] = triangles[1::2, [1, 0, 2]]
            return triangles
        each = {GLTF.POINTS: 1, GLTF.LINES: 2, GLTF.TRIANGLES: 3}[self.mode]
        if len(run) % each:
            raise ValueError(f"indices has {len(run)} corners, which is no multiple of {each}")
        return run.reshape(-1, each)

    def _geometry(self, has_colors: bool) -> _native.Geometry:
        def make() -> _native.Geometry:
            rows, attributes = self._corners(), self._attributes(has_colors)
            if self.mode == GLTF.POINTS:
                chosen = (
                    attributes if self.indices is None else {name: it[rows[:, 0]] for name, it in attributes.items()}
                )
                return _native.Geometry("points", None, chosen)
            return _native.Geometry("triangles" if rows.shape[1] == 3 else "lines", rows, attributes)

        return self._kept(has_colors and self.color_0 is not None, make)

    def _edges(self, has_colors: bool, eye: Doubles | None) -> _native.Geometry:
        """Those of the triangles that face an `eye`, which is homogeneous and in its own space; or with none, of them
        all."""
        triangles = self._corners()
        if eye is not None:
            planes = self._kept("planes", lambda: _planes(self.positions[triangles].astype(float)))
            triangles = triangles[planes @ eye > 0]
        return _native.Geometry(
            "lines", _checks.packed(triangles[:, [0, 1, 1, 2, 2, 0]], np.uint32), self._attributes(has_colors)
        )


def _planes(triangles: Doubles) -> Doubles:
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    return np.column_stack([normals, -np.einsum("ij,ij->i", normals, triangles[:, 0])])
