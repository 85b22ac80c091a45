"""Reads trimesh's objects, without importing it."""

from typing import Any

import numpy as np

from .material import Material
from .mesh import Mesh


def is_scene(thing: object) -> bool:
    return hasattr(thing, "graph") and hasattr(thing, "geometry")


def placed(scene: Any) -> list[tuple[Any, Any]]:
    """Each geometry of a `trimesh.Scene`, with its pose."""
    return [(scene.geometry[name], pose) for pose, name in map(scene.graph.__getitem__, scene.graph.nodes_geometry)]


def convert(thing: Any, smooth: bool) -> tuple[Mesh, Material | None]:
    """A `Trimesh`, a `PointCloud` or a `Path3D`, and any material that it has."""
    if hasattr(thing, "vertex_nodes"):
        return Mesh.lines(thing.vertices, thing.vertex_nodes), None
    if not hasattr(thing, "faces"):
        return Mesh.points(thing.vertices, colors=thing.colors if len(thing.colors) else None), None
    vertices, faces, visual = thing.vertices, thing.faces, thing.visual
    if visual.kind == "face":
        normals = thing.vertex_normals[faces].reshape(-1, 3) if smooth else None
        return Mesh(
            vertices[faces].reshape(-1, 3), normals=normals, colors=np.repeat(visual.face_colors, 3, axis=0)
        ), None
    if visual.kind != "texture":
        return Mesh(
            vertices, faces, smooth=smooth, colors=visual.vertex_colors if visual.kind == "vertex" else None
        ), None
    # Its v runs up the image.
    uvs = None if visual.uv is None or len(visual.uv) != len(vertices) else np.asarray(visual.uv) * [1, -1] + [0, 1]
    return Mesh(vertices, faces, smooth=smooth, uvs=uvs), _material(visual.material, uvs is not None)


def _material(source: Any, has_uvs: bool) -> Material:
    if not hasattr(source, "baseColorFactor"):
        image = source.image if has_uvs else None
        return Material(source.diffuse if image is None else "#ffffff", color_map=image)

    def given(name: str, default: Any = None) -> Any:
        value = getattr(source, name)
        return default if value is None or (name.endswith("Texture") and not has_uvs) else value

    mode = given("alphaMode")
    return Material(
        # It keeps glTF's linear factor in bytes.
        np.asarray(given("baseColorFactor", [255] * 4)) / 255,
        metallic=given("metallicFactor", 1.0),
        roughness=given("roughnessFactor", 1.0),
        emissive=np.asarray(given("emissiveFactor", [0, 0, 0]), float),
        blend="alpha" if mode == "BLEND" else "opaque",
        alpha_cutoff=given("alphaCutoff", 0.5) if mode == "MASK" else None,
        color_map=given("baseColorTexture"),
        metallic_roughness_map=given("metallicRoughnessTexture"),
        emissive_map=given("emissiveTexture"),
        normal_map=given("normalTexture"),
        occlusion_map=given("occlusionTexture"),
    )
