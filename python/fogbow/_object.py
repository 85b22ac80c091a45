"""The handle by which a node of a scene is edited."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from . import _checks
from ._checks import ColorLike, Doubles, Floats, Rgba
from ._journal import Entry, Journal
from .material import Material
from .mesh import Mesh

MOST_ID = 2**32 - 1


class Object:
    """A node of a scene: a mesh, a light, or in a loaded file a group or a joint. An edit changes no other that shares
    its mesh."""

    def __init__(self, journal: Journal, key: int) -> None:
        self._journal, self._key = journal, key

    @property
    def _entry(self) -> Entry:
        if self._key not in self._journal.entries:
            raise ValueError("the object has been removed from its scene")
        return self._journal.entries[self._key]

    @property
    def name(self) -> str:
        """Any text. It need not be unique."""
        return self._entry.name

    @property
    def id(self) -> int:
        """What a frame's `ids` have for it, from which any further instances count on; or 0 if it has no mesh. It may
        be chosen."""
        return self._entry.id or 0

    @id.setter
    def id(self, id: int) -> None:
        self._journal.do(self._key, "id", _checks.whole("id", id, 1, MOST_ID))

    @property
    def pose(self) -> Doubles:
        """From its own space to the world, or in a loaded file to its parent's. Assign a whole matrix to change it."""
        pose = np.reshape(self._journal.scene.pose(self._key), (4, 4))
        pose.flags.writeable = False
        return pose

    @pose.setter
    def pose(self, pose: ArrayLike) -> None:
        self._journal.do(self._key, "pose", _checks.poses("pose", pose))

    @property
    def visible(self) -> bool:
        """Whether it is drawn or shines, with all that is below it."""
        return bool(self._journal.last(self._key, "visible", True))

    @visible.setter
    def visible(self, is_visible: bool) -> None:
        self._journal.do(self._key, "visible", bool(is_visible))

    @property
    def material(self) -> Material | None:
        """That of all its parts, or None while they have their file's."""
        added = self._journal.edits.get((self._key, "add_mesh"), (None, None))[1]
        material: Material | None = self._journal.last(self._key, "material", added)
        return material

    @material.setter
    def material(self, material: Material) -> None:
        if not isinstance(material, Material):
            raise TypeError(f"material must be a fogbow.Material, and not {type(material).__name__}")
        self._journal.do(self._key, "material", material)

    @property
    def color(self) -> Rgba | None:
        """What takes the place of its materials' colours, if anything, until it gets another material."""
        color: Rgba | None = self._journal.last(self._key, "color")
        return color

    @color.setter
    def color(self, color: ColorLike) -> None:
        self._journal.do(self._key, "color", _checks.color("color", color))

    @property
    def meshes(self) -> list[Mesh]:
        """Its parts. Only one from a file may have several."""
        return [Mesh._of(geometry) for geometry in self._journal.scene.geometries(self._key)]

    @property
    def vertices(self) -> Floats:
        """The (n, 3) positions of all its parts. Assign as many to move them; normals turn along."""
        vertices = np.concatenate([np.zeros((0, 3), np.float32), *(mesh.vertices for mesh in self.meshes)])
        vertices.flags.writeable = False
        return vertices

    @vertices.setter
    def vertices(self, vertices: ArrayLike) -> None:
        parts = self._journal.scene.geometries(self._key)
        ends = np.cumsum([0, *(part.count() for part in parts)]).tolist()
        moved = _checks.finite("vertices", _checks.shaped("vertices", vertices, ends[-1], 3))
        meshes = [Mesh._of(part.with_positions(moved[ends[k] : ends[k + 1]])) for k, part in enumerate(parts)]
        self._journal.do(self._key, "meshes", meshes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Object) and (self._journal, self._key) == (other._journal, other._key)

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        entry = self._journal.entries.get(self._key)
        return f"<fogbow.Object {entry.name!r}, id {entry.id or 0}>" if entry else "<fogbow.Object, removed>"
