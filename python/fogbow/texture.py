"""Images for a material's maps."""

import os
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _checks, _native

Wrap: TypeAlias = Literal["repeat", "mirror", "clamp"]
ImageLike: TypeAlias = ArrayLike | str | os.PathLike[str]


def as_rgba(name: str, image: ImageLike) -> NDArray[Any]:
    """A copy of an image, with four channels of bytes, or of floats."""
    if isinstance(image, str | os.PathLike):
        os.stat(image)
        return _native.load_picture(os.fspath(image))
    if hasattr(image, "getbands") and hasattr(image, "convert"):
        image = image.convert("RGBA")
    array = np.asarray(image)
    array = _checks.shaped(name, array[..., None] if array.ndim == 2 else array, "height", "width", (1, 2, 3, 4))
    if array.size == 0:
        raise ValueError(f"{name} has no pixels")
    if array.dtype.kind == "f":
        array = _checks.finite(name, array)
    elif array.dtype == np.uint16:
        array = ((array.astype(np.uint32) + 128) // 257).astype(np.uint8)
    elif array.dtype == bool:
        array = array * np.uint8(255)
    elif array.dtype != np.uint8 and (array.min() < 0 or array.max() > 255):
        raise ValueError(f"{name} has whole numbers, which must be from 0 to 255")
    is_float, channels = array.dtype.kind == "f", array.shape[2]
    rgba = np.full((*array.shape[:2], 4), 1 if is_float else 255, np.float32 if is_float else np.uint8)
    rgba[..., :3] = array[..., : 3 if channels >= 3 else 1]
    if channels in (2, 4):
        rgba[..., 3] = array[..., -1]
    return rgba


def as_bytes(rgba: NDArray[Any]) -> NDArray[np.uint8]:
    """Floats from 0 to 1 become bytes."""
    return rgba if rgba.dtype == np.uint8 else np.rint(np.clip(rgba, 0, 1) * 255).astype(np.uint8)


class Texture:
    """An image, and how it is read. A material takes an image alone too; make one of these to share it, or to choose.

    Args:
        image: A file's name, a PIL image, or an array of (height, width) or (height, width, 1 to 4) from the top row
            down. In a map of colour, bytes are sRGB and floats are linear light. In any other, floats run from 0 to 1.
        filter: Between texels.
        mipmaps: Whether smaller copies keep it smooth from afar.
        wrap: Outside 0 to 1: for both axes, or for u and for v.
        second_uvs: Whether the mesh's second set is used.
        transform: A (2, 3) matrix that the uvs go through first.
    """

    def __init__(
        self,
        image: ImageLike,
        *,
        filter: Literal["linear", "nearest"] = "linear",
        mipmaps: bool = True,
        wrap: Wrap | tuple[Wrap, Wrap] = "repeat",
        second_uvs: bool = False,
        transform: ArrayLike = ((1, 0, 0), (0, 1, 0)),
    ) -> None:
        wrap_u, wrap_v = (wrap, wrap) if isinstance(wrap, str) else wrap
        self._image = as_rgba("image", image)
        self._sampler = (filter, filter, "linear" if mipmaps else None, wrap_u, wrap_v)
        self._reading = (
            bool(second_uvs),
            _checks.finite("transform", _checks.shaped("transform", transform, 2, 3)).T.ravel().tolist(),
        )
        self._prepared: dict[bool, _native.Texture] = {}

    def _map(self, is_color: bool) -> tuple[_native.Texture, bool, list[float]]:
        if is_color not in self._prepared:
            if is_color and self._image.dtype != np.uint8:
                self._prepared[is_color] = _native.Texture.of_light(self._image, self._sampler)
            else:
                self._prepared[is_color] = _native.Texture.of_bytes(as_bytes(self._image), is_color, self._sampler)
        return self._prepared[is_color], *self._reading

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_prepared": {}}

    def __repr__(self) -> str:
        return f"<fogbow.Texture of {self._image.shape[1]}x{self._image.shape[0]}>"
