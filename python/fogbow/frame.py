"""Finished pictures."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._checks import Floats, Words

Output: TypeAlias = Literal["color", "light", "depth", "normals", "ids", "triangle_ids", "veil", "positions"]

# The type of each output's numbers, and its axes after the rows and the columns.
LAYOUTS: dict[str, tuple[type[np.generic], tuple[int, ...]]] = {
    "color": (np.uint8, (4,)),
    "light": (np.float32, (4,)),
    "depth": (np.float32, ()),
    "normals": (np.float32, (3,)),
    "ids": (np.uint32, ()),
    "triangle_ids": (np.uint32, ()),
    "veil": (np.float32, ()),
    "positions": (np.float32, (3,)),
}


class Box(NamedTuple):
    """Where an object shows: its id, its count of pixels, and the least (x, y, width, height) that holds them."""

    id: int
    pixels: int
    box: tuple[int, ...]


class _Outputs:
    """An array for each output that was asked for. Rows run from the top, and data is 0 where there is no surface."""

    def __init__(self, arrays: dict[str, NDArray[Any]]) -> None:
        self._arrays = arrays

    def _get(self, name: str) -> NDArray[Any]:
        if name not in self._arrays:
            raise AttributeError(f"{name} was not drawn: add it to outputs={self.outputs}")
        return self._arrays[name]

    @property
    def outputs(self) -> tuple[str, ...]:
        """The names of those that were drawn."""
        return tuple(self._arrays)

    @property
    def color(self) -> NDArray[np.uint8]:
        """(..., 4): sRGB bytes, and straight alpha."""
        return self._get("color")

    @property
    def light(self) -> Floats:
        """(..., 4): linear, premultiplied light, before exposure and the tone curve."""
        return self._get("light")

    @property
    def depth(self) -> Floats:
        """View depth, in metres."""
        return self._get("depth")

    @property
    def normals(self) -> Floats:
        """(..., 3): unit normals in view space, whose +Z is toward the camera and +Y up."""
        return self._get("normals")

    @property
    def ids(self) -> Words:
        """Each object's id."""
        return self._get("ids")

    @property
    def triangle_ids(self) -> Words:
        """Each triangle's number within its object, from 1."""
        return self._get("triangle_ids")

    @property
    def veil(self) -> Floats:
        """How much of the fog's colour shows."""
        return self._get("veil")

    @property
    def positions(self) -> Floats:
        """(..., 3): each place in its object's own space."""
        return self._get("positions")


class Frame(_Outputs):
    """One picture, with an array of (height, width) or (height, width, channels) for each output. They are the
    renderer's own memory, and no copy of it. As an array, and in a notebook, a frame is its colour."""

    def __init__(self, arrays: dict[str, NDArray[Any]], frame: _native.Frame | None = None) -> None:
        self._arrays, self._frame = arrays, frame

    def _whole(self, name: str) -> _native.Frame:
        """A native frame that has at least that output."""
        array = self._get(name)
        if self._frame is not None:
            return self._frame
        color = self._arrays.get("color", np.zeros((*array.shape[:2], 4), np.uint8))
        return _native.Frame(
            color, {other: it.view(np.uint32) for other, it in self._arrays.items() if other != "color"}
        )

    def save(self, path: str | os.PathLike[str], output: Output = "color", *, raw: bool = False) -> None:
        """Writes a file, whole or not at all, as the command does.

        Args:
            path: For colour .png or .jpg, or .exr if the light was drawn. For data .npy, .exr, or .png to look at.
            output: The one to write.
            raw: Whether depth or ids in .png are 16-bit numbers, with depth in millimetres.
        """
        self._whole(output).save(os.fspath(path), output, raw)

    def boxes(self) -> list[Box]:
        """One for each object that shows, by rising id. It needs the ids."""
        return [Box(id, pixels, tuple(box)) for id, pixels, box in self._whole("ids").boxes()]

    def _repr_png_(self) -> bytes | None:
        return self._whole("color").png() if "color" in self._arrays else None

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.color, dtype) if copy else np.asarray(self.color, dtype)

    def __reduce__(self) -> tuple[Any, ...]:
        return Frame, (self._arrays,)

    def __repr__(self) -> str:
        height, width = next(iter(self._arrays.values())).shape[:2]
        return f"<fogbow.Frame of {width}x{height}: {', '.join(self._arrays)}>"


class Batch(_Outputs):
    """Many worlds. Each array is contiguous, with the world as its first axis. `batch[k]` is one world's `Frame`."""

    def __len__(self) -> int:
        return len(next(iter(self._arrays.values())))

    def __getitem__(self, world: int) -> Frame:
        return Frame({name: array[range(len(self))[world]] for name, array in self._arrays.items()})

    def __iter__(self) -> Iterator[Frame]:
        return (self[world] for world in range(len(self)))

    def __repr__(self) -> str:
        return f"<fogbow.Batch of {len(self)} worlds: {', '.join(self._arrays)}>"
