"""Primitives that are placed together."""

from __future__ import annotations

import copy
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _native
from .._checks import Doubles
from ._extent import Extent, around
from .constants import GLTF
from .material import Material, MetallicRoughnessMaterial
from .primitive import Primitive

_SHARED = (
    "normalTexture",
    "occlusionTexture",
    "emissiveTexture",
    "emissiveFactor",
    "baseColorFactor",
    "baseColorTexture",
)


class Mesh(Extent):
    """Some primitives. Several nodes may share it."""

    def __init__(
        self, primitives: Iterable[Primitive], name: str | None = None, weights: Any = None, is_visible: bool = True
    ) -> None:
        self.primitives, self.name, self.weights, self.is_visible = list(primitives), name, weights, is_visible

    @property
    def bounds(self) -> Doubles:
        """The lowest and the highest corner of a box around it."""
        return around(primitive.bounds for primitive in self.primitives)

    @property
    def is_transparent(self) -> bool:
        """Whether any primitive lets anything show through."""
        return any(primitive.is_transparent for primitive in self.primitives)

    @staticmethod
    def from_points(
        points: ArrayLike,
        colors: ArrayLike | None = None,
        normals: ArrayLike | None = None,
        is_visible: bool = True,
        poses: ArrayLike | None = None,
    ) -> Mesh:
        """A cloud of (n, 3) points. Their size is the renderer's."""
        return Mesh([Primitive(points, normals, color_0=colors, mode=GLTF.POINTS, poses=poses)], is_visible=is_visible)

    @staticmethod
    def from_trimesh(
        mesh: Any,
        material: Material | None = None,
        is_visible: bool = True,
        poses: ArrayLike | None = None,
        wireframe: bool = False,
        smooth: bool = True,
    ) -> Mesh:
        """From a `trimesh.Trimesh`, or a list of them. A `material` takes the place of its own, and of its colours."""
        meshes = list(mesh) if isinstance(mesh, list | tuple | set | np.ndarray) else [mesh]
        return Mesh([_primitive(it, material, poses, wireframe, smooth) for it in meshes], is_visible=is_visible)


def _primitive(
    mesh: Any, material: Material | None, poses: ArrayLike | None, wireframe: bool, smooth: bool
) -> Primitive:
    if not hasattr(mesh, "faces"):
        raise TypeError(f"mesh must be a trimesh.Trimesh or a list of them, and not {type(mesh).__name__}")
    positions, visual = _checks.finite("the mesh's vertices", np.asarray(mesh.vertices)), mesh.visual
    faces = _checks.indices("the mesh's faces", np.asarray(mesh.faces), len(positions))
    kind = visual.kind
    uvs = visual.uv if kind == "texture" and visual.uv is not None and len(visual.uv) == len(positions) else None
    colors = visual.vertex_colors if kind == "vertex" and material is None else None
    if smooth:
        # Those that came with a file are in its cache. Any others are the same as trimesh's, which takes many times as
        # long.
        is_known = "vertex_normals" in getattr(mesh, "_cache", ())
        normals = mesh.vertex_normals if is_known else _native.vertex_normals(positions, faces)
    else:
        normals = None
    if kind == "face" and material is None:
        run = faces.ravel()
        positions, normals, colors = (
            positions[run],
            None if normals is None else normals[run],
            np.repeat(visual.face_colors, 3, axis=0),
        )
        faces = np.arange(len(run), dtype=np.uint32).reshape(-1, 3)
    material = copy.copy(material) if material else _material(visual, colors is not None)
    material.wireframe = wireframe
    return Primitive(positions, normals, texcoord_0=uvs, color_0=colors, indices=faces, material=material, poses=poses)


def _material(visual: Any, has_colors: bool) -> Material:
    source = visual.material if visual.kind == "texture" else None
    if hasattr(source, "baseColorFactor"):
        names = (
            *_SHARED,
            "metallicFactor",
            "roughnessFactor",
            "metallicRoughnessTexture",
            "doubleSided",
            "alphaCutoff",
        )
        mode = "MASK" if getattr(source, "alphaMode", None) == "MASK" else "BLEND"
        return MetallicRoughnessMaterial(alphaMode=mode, **{name: getattr(source, name) for name in names})
    if source is not None and hasattr(source, "glossiness"):
        roughness = (2 / (float(np.ravel(source.glossiness)[0]) + 2)) ** 0.25
        return MetallicRoughnessMaterial(
            alphaMode="BLEND", baseColorFactor=source.diffuse, baseColorTexture=source.image, roughnessFactor=roughness
        )
    grey = 1.0 if has_colors else 0.3
    return MetallicRoughnessMaterial(
        alphaMode="BLEND", baseColorFactor=[grey, grey, grey, 1.0], metallicFactor=0.2, roughnessFactor=0.8
    )
