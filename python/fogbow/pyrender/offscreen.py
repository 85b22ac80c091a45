"""Draws a scene into arrays."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _native, _settings
from .._checks import Doubles
from ..light import Light
from ..renderer import own_renderer
from . import _lens
from ._fields import Field, positive
from .constants import GLTF, RenderFlags
from .node import Node
from .primitive import Primitive
from .scene import Scene


def _side(name: str, value: Any) -> int:
    return _checks.whole(name, int(positive(name, value)), 1, _checks.MOST_SIDE)


class OffscreenRenderer:
    """It holds only a size, so making one for each frame costs nothing. Any thread or process may use it."""

    viewport_width = Field(_side)
    viewport_height = Field(_side)
    point_size = Field(positive)

    def __init__(self, viewport_width: int, viewport_height: int, point_size: float = 1.0) -> None:
        self.viewport_width, self.viewport_height, self.point_size = viewport_width, viewport_height, point_size

    def render(
        self, scene: Scene, flags: int = RenderFlags.NONE, seg_node_map: Mapping[Node, ArrayLike] | None = None
    ) -> Any:
        """Gives the colour and the depth, or with `DEPTH_ONLY` the depth alone.

        The colour is (height, width, 3) bytes, or has 4 channels with `RGBA`. The depth is (height, width) floats,
        which are 0 where there is nothing. With `SEG`, only the nodes in `seg_node_map` are drawn, each in the bytes
        that it has there.
        """
        if flags & (RenderFlags.VERTEX_NORMALS | RenderFlags.FACE_NORMALS):
            raise NotImplementedError("flags has VERTEX_NORMALS or FACE_NORMALS, which fogbow does not draw")
        if flags & RenderFlags.SEG and seg_node_map is None:
            raise ValueError("seg_node_map is needed, since flags has SEG")
        eye, size = scene.main_camera_node, (self.viewport_width, self.viewport_height)
        if eye is None or eye.camera is None:
            raise ValueError("scene has no camera")
        lens = _lens.of_matrix(eye.camera.get_projection_matrix(*size), *size)
        drawn = _build(
            scene, lens.before @ np.linalg.inv(scene.get_pose(eye)), lens.is_parallel, flags, seg_node_map or {}
        )

        outputs = ("depth",) if flags & RenderFlags.DEPTH_ONLY else ("color", "depth")
        samples = 1 if flags & (RenderFlags.DEPTH_ONLY | RenderFlags.SEG) else 4
        choices = {"samples": samples, "anisotropy": 1, "data_alpha": 1 / 512, "point_size": self.point_size}
        settings = _settings.prepare(size, outputs + ("ids",) * (lens.near < 0), choices, look="pyrender")
        frame = own_renderer()._renderer.render(drawn, lens.camera, settings, None)
        depth = frame.array("depth")
        if lens.near < 0:
            # Scripts take a positive depth for a surface, so it counts from the near plane.
            np.subtract(depth, np.float32(lens.near), out=depth, where=frame.array("ids") != 0)
        if flags & RenderFlags.DEPTH_ONLY:
            return depth
        return frame.array("color") if flags & RenderFlags.RGBA else frame.rgb(), depth

    def delete(self) -> None:
        """There is nothing to free."""


def _build(
    scene: Scene, view: Doubles, is_parallel: bool, flags: int, labels: Mapping[Node, ArrayLike]
) -> _native.Scene:
    """The scene in view space. Its geometry and textures are those that its primitives and materials keep."""
    built, is_seg = _native.Scene(), bool(flags & RenderFlags.SEG)
    is_lit = not flags & (RenderFlags.DEPTH_ONLY | RenderFlags.FLAT | RenderFlags.SEG)
    red, green, blue, alpha = (0.0, 0.0, 0.0, 1.0) if is_seg else scene.bg_color.tolist()
    built.set_background((red, green, blue, alpha), False)
    red, green, blue = scene.ambient_light.tolist()
    if is_lit and (red or green or blue):
        built.add_light(0, Light("ambient", (red, green, blue, 1.0), math.pi), _checks.IDENTITY)
    for node, pose in scene._poses(view).items():
        if is_lit and node.light:
            built.add_light(0, node.light._own(flags), pose)
        if not node.mesh or not node.mesh.is_visible or (is_seg and node not in labels):
            continue
        for primitive in node.mesh.primitives:
            is_culled = not (primitive.material.doubleSided or flags & RenderFlags.SKIP_CULL_FACES)
            if is_seg:
                material = _label(labels[node], is_culled)
            else:
                material = primitive.material._own(
                    not is_lit, is_culled, primitive.texcoord_0 is not None, primitive._has_clear_vertices()
                )
            if _is_wireframe(primitive, flags):
                for place, seen_from in _places(primitive, pose, is_parallel):
                    built.add_mesh(
                        0, [(primitive._edges(not is_seg, seen_from if is_culled else None), material)], place
                    )
            else:
                built.add_mesh(0, [(primitive._geometry(not is_seg), material)], pose, primitive.poses)
    return built


def _label(color: ArrayLike, is_culled: bool) -> _native.Material:
    channels = _checks.finite("seg_node_map", _checks.shaped("a colour of seg_node_map", np.ravel(color), (1, 3, 4)))
    rgb = np.broadcast_to(channels[:3].clip(0, 255) / 255, 3).tolist()
    return _native.Material({"shading": "unlit", "color": [*rgb, 1.0], "cull": "back" if is_culled else "none"})


def _is_wireframe(primitive: Primitive, flags: int) -> bool:
    is_wanted = bool(primitive.material.wireframe) != bool(flags & RenderFlags.FLIP_WIREFRAME)
    is_wanted = bool(flags & RenderFlags.ALL_WIREFRAME) or (is_wanted and not flags & RenderFlags.ALL_SOLID)
    return is_wanted and primitive.mode >= GLTF.TRIANGLES


def _places(primitive: Primitive, pose: Doubles, is_parallel: bool) -> Iterator[tuple[Doubles, Doubles]]:
    """Each instance's pose, and the eye in its space."""
    for place in [pose] if primitive.poses is None else pose @ primitive.poses:
        yield place, np.linalg.pinv(place)[:, 2 if is_parallel else 3]
