"""A tree of nodes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _trimesh
from .._checks import Doubles
from ._extent import Extent, around, corners
from ._fields import Field, color
from .camera import Camera
from .light import DirectionalLight, Light, PointLight, SpotLight
from .mesh import Mesh
from .node import Node


def _nodes_with(part: str, kind: type) -> Any:
    return property(
        lambda scene: {node for node in scene._parents if isinstance(getattr(node, part), kind)},
        doc=f"The nodes that have a {kind.__name__}.",
    )


def _every(part: str, kind: type) -> Any:
    return property(
        lambda scene: {it for node in scene._parents if isinstance(it := getattr(node, part), kind)},
        doc=f"Each {kind.__name__} in it.",
    )


class Scene(Extent):
    """Nodes, on a background that is white and in an ambient light that is black, unless they are given."""

    bg_color = Field(color(4, 1.0))
    ambient_light = Field(color(3, 0.0))

    mesh_nodes, meshes = _nodes_with("mesh", Mesh), _every("mesh", Mesh)
    camera_nodes, cameras = _nodes_with("camera", Camera), _every("camera", Camera)
    light_nodes, lights = _nodes_with("light", Light), _every("light", Light)
    point_light_nodes, point_lights = _nodes_with("light", PointLight), _every("light", PointLight)
    spot_light_nodes, spot_lights = _nodes_with("light", SpotLight), _every("light", SpotLight)
    directional_light_nodes, directional_lights = (
        _nodes_with("light", DirectionalLight),
        _every("light", DirectionalLight),
    )

    def __init__(
        self,
        nodes: Iterable[Node] | None = None,
        bg_color: ArrayLike | None = None,
        ambient_light: ArrayLike | None = None,
        name: str | None = None,
    ) -> None:
        self.name, self.bg_color, self.ambient_light = name, bg_color, ambient_light
        # A parent comes before its children.
        self._parents: dict[Node, Node | None] = {}
        self._main: Node | None = None
        given = list(nodes or ())
        children = {child for node in given for child in node.children}
        for node in given:
            if node not in children:
                self.add_node(node)

    @staticmethod
    def from_trimesh_scene(
        trimesh_scene: Any, bg_color: ArrayLike | None = None, ambient_light: ArrayLike | None = None
    ) -> Scene:
        """With a node for each geometry that it places."""
        scene, meshes = Scene(bg_color=bg_color, ambient_light=ambient_light), {}
        for geometry, pose in _trimesh.placed(trimesh_scene):
            if id(geometry) not in meshes:
                meshes[id(geometry)] = Mesh.from_trimesh(geometry)
            scene.add(meshes[id(geometry)], pose=pose)
        return scene

    @property
    def nodes(self) -> set[Node]:
        """All of them."""
        return set(self._parents)

    @property
    def main_camera_node(self) -> Node | None:
        """The one that is drawn from. Unless it is set, that is the first with a camera."""
        return self._main or next((node for node in self._parents if node.camera), None)

    @main_camera_node.setter
    def main_camera_node(self, node: Node) -> None:
        self._main = self._own("main_camera_node", node)

    @property
    def bounds(self) -> Doubles:
        """The lowest and the highest corner of a box around its meshes."""
        return around(
            corners(node.mesh.bounds, pose) for node, pose in self._poses(_checks.IDENTITY).items() if node.mesh
        )

    def add(
        self,
        obj: Mesh | Light | Camera,
        name: str | None = None,
        pose: ArrayLike | None = None,
        parent_node: Node | None = None,
        parent_name: str | None = None,
    ) -> Node:
        """Adds a new node with a mesh, a light or a camera. The `pose` is within any parent."""
        part = "mesh" if isinstance(obj, Mesh) else "light" if isinstance(obj, Light) else "camera"
        if part == "camera" and not isinstance(obj, Camera):
            raise TypeError(f"obj must be a Mesh, a Light or a Camera, and not {type(obj).__name__}")
        if parent_node is None and parent_name is not None:
            if len(named := self.get_nodes(name=parent_name)) != 1:
                raise ValueError(f"parent_name is {parent_name!r}, which {len(named)} nodes have")
            parent_node = named.pop()
        node = Node(name)
        setattr(node, part, obj)
        if pose is not None:
            node._matrix = _checks.poses("pose", pose)
        self.add_node(node, parent_node)
        return node

    def add_node(self, node: Node, parent_node: Node | None = None) -> None:
        """Adds a node, and all that is below it."""
        if node in self._parents:
            raise ValueError("node is already in the scene")
        if parent_node is not None and node not in self._own("parent_node", parent_node).children:
            parent_node.children.append(node)
        self._parents[node] = parent_node
        for child in node.children:
            self.add_node(child, node)

    def remove_node(self, node: Node) -> None:
        """Removes a node, and all that is below it."""
        if (parent := self._parents[self._own("node", node)]) and node in parent.children:
            parent.children.remove(node)
        gone = {node}
        for other, above in self._parents.items() if node.children else ():
            if above in gone:
                gone.add(other)
        for other in gone:
            del self._parents[other]
        self._main = None if self._main in gone else self._main

    def has_node(self, node: Node) -> bool:
        """Whether it is in this scene."""
        return node in self._parents

    def get_nodes(
        self,
        node: Node | None = None,
        name: str | None = None,
        obj: Mesh | Light | Camera | None = None,
        obj_name: str | None = None,
    ) -> set[Node]:
        """Those that match all that is given. With nothing given there are none."""

        def matches(it: Node) -> bool:
            parts = [part for part in (it.mesh, it.light, it.camera) if part]
            has_name = obj_name is None or any(part.name == obj_name for part in parts)
            return node in (None, it) and name in (None, it.name) and (obj is None or obj in parts) and has_name

        return set() if (node, name, obj, obj_name) == (None,) * 4 else set(filter(matches, self._parents))

    def get_pose(self, node: Node) -> Doubles:
        """From a node's space to the world."""
        pose, above = node.matrix, self._parents[self._own("node", node)]
        while above:
            pose, above = above._matrix @ pose, self._parents[above]
        return pose

    def set_pose(self, node: Node, pose: ArrayLike) -> None:
        """Sets a node's matrix, which is within its parent."""
        self._own("node", node).matrix = pose

    def clear(self) -> None:
        """Removes every node."""
        self._parents, self._main = {}, None

    def _own(self, name: str, node: Node) -> Node:
        if node not in self._parents:
            raise ValueError(f"{name} is not in the scene")
        return node

    def _poses(self, from_world: Doubles) -> dict[Node, Doubles]:
        poses: dict[Node, Doubles] = {}
        for node, parent in self._parents.items():
            poses[node] = np.dot(poses[parent] if parent else from_world, node._matrix)
        return poses
