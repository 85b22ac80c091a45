"""Triangles, lines and points."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _native
from ._checks import Floats, Words


class Mesh:
    """Triangles from arrays, checked and prepared for drawing. It cannot change, and many objects may share it.

    Args:
        vertices: (n, 3) positions.
        faces: (m, 3) numbers of vertices, counter-clockwise from the front; or (m, 4) for quads. Without them, every
            three vertices are a triangle.
        normals: (n, 3). Without them shading is flat, unless `smooth` has them worked out.
        uvs: (n, 2), with (0, 0) at a texture's top left. `second_uvs` are another set.
        colors: (n, 3) or (n, 4), which multiply the material's colour.
        tangents: (n, 4), as glTF has them.
    """

    def __init__(
        self,
        vertices: ArrayLike,
        faces: ArrayLike | None = None,
        *,
        normals: ArrayLike | None = None,
        smooth: bool = False,
        uvs: ArrayLike | None = None,
        second_uvs: ArrayLike | None = None,
        colors: ArrayLike | None = None,
        tangents: ArrayLike | None = None,
    ) -> None:
        attributes = _attributes(vertices, colors, normals=normals, uvs=uvs, second_uvs=second_uvs, tangents=tangents)
        count = len(attributes["vertices"])
        if faces is None and count % 3:
            raise ValueError(f"faces is missing, and {count} vertices are no multiple of 3")
        corners = _checks.shaped("faces", np.arange(count).reshape(-1, 3) if faces is None else faces, "m", (3, 4))
        indices = _checks.indices("faces", corners if corners.shape[1] == 3 else corners[:, [0, 1, 2, 0, 2, 3]], count)
        if smooth and normals is None:
            attributes["normals"] = _native.vertex_normals(attributes["vertices"], indices)
        self._geometry = _native.Geometry("triangles", indices, attributes)

    @staticmethod
    def points(vertices: ArrayLike, *, colors: ArrayLike | None = None, normals: ArrayLike | None = None) -> Mesh:
        """A point at each vertex. Without normals they are not lit. Their size is a setting of the frame."""
        return _restore("points", None, _attributes(vertices, colors, normals=normals))

    @staticmethod
    def lines(vertices: ArrayLike, edges: ArrayLike | None = None, *, colors: ArrayLike | None = None) -> Mesh:
        """A line for each of the (m, 2) `edges`, or else for every two vertices. They are not lit."""
        attributes = _attributes(vertices, colors)
        ends = (
            None
            if edges is None
            else _checks.indices("edges", _checks.shaped("edges", edges, "m", 2), len(attributes["vertices"]))
        )
        return _restore("lines", ends, attributes)

    @property
    def vertices(self) -> Floats:
        """A copy of the (n, 3) positions."""
        return self._geometry.positions()

    @property
    def faces(self) -> Words:
        """A copy of the (m, 3) triangles. Points and lines have none."""
        indices = self._geometry.indices()
        return (indices if self._geometry.topology() == "triangles" else indices[:0]).reshape(-1, 3)

    @staticmethod
    def _of(geometry: _native.Geometry) -> Mesh:
        mesh = Mesh.__new__(Mesh)
        mesh._geometry = geometry
        return mesh

    def __reduce__(self) -> tuple[Any, ...]:
        topology, indices = self._geometry.topology(), self._geometry.indices()
        return _restore, (
            topology,
            indices if indices.size or topology == "triangles" else None,
            self._geometry.attributes(),
        )

    def __repr__(self) -> str:
        return f"<fogbow.Mesh of {self._geometry.topology()}, with {self._geometry.count()} vertices>"


def _restore(topology: str, indices: Words | None, attributes: dict[str, Floats]) -> Mesh:
    return Mesh._of(_native.Geometry(topology, indices, attributes))


def _attributes(vertices: ArrayLike, colors: ArrayLike | None, **others: ArrayLike | None) -> dict[str, Floats]:
    found = {"vertices": _checks.finite("vertices", _checks.shaped("vertices", vertices, "n", 3))}
    count = len(found["vertices"])
    for name, value in others.items():
        if value is not None:
            width = {"normals": 3, "tangents": 4}.get(name, 2)
            found[name] = _checks.finite(name, _checks.shaped(name, value, count, width))
    if colors is not None:
        found["colors"] = _checks.colors("colors", colors, count)
    return found
