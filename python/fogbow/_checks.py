"""Turns what a caller gives into what the native module takes, or raises an error that names the argument."""

import math
import operator
import re
import warnings
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

ColorLike: TypeAlias = str | ArrayLike
Rgba: TypeAlias = tuple[float, float, float, float]
Floats: TypeAlias = NDArray[np.float32]
Doubles: TypeAlias = NDArray[np.float64]
Words: TypeAlias = NDArray[np.uint32]

IDENTITY = np.eye(4)
IDENTITY.flags.writeable = False
MOST_SIDE = 32_000
_LIGHT_OF_BYTE = np.array(_native.srgb_table(), np.float32)


class FogbowWarning(UserWarning):
    """Something could not be drawn as it was given, such as a texture that is missing."""


def warn(subject: object, lines: Iterable[str], depth: int = 3) -> None:
    for line in lines:
        warnings.warn(f"{subject}: {line}", FogbowWarning, stacklevel=depth)


def shaped(name: str, value: object, *shape: int | str | tuple[int, ...]) -> NDArray[Any]:
    """An array of numbers. Each axis has one length, any of several, or a name, which stands for any."""
    wanted = "(" + ", ".join(" or ".join(map(str, a)) if isinstance(a, tuple) else str(a) for a in shape) + ")"
    try:
        array = np.asarray(value)
    except (ValueError, TypeError, RuntimeError) as error:
        raise ValueError(f"{name} must be an array of shape {wanted}: {error}") from None
    if array.dtype.kind not in "biuf":
        raise ValueError(f"{name} must hold numbers, and not {array.dtype}")
    if array.shape == (0,) and len(shape) == 2 and isinstance(shape[0], str):
        return np.zeros((0, shape[1] if isinstance(shape[1], int) else 3), array.dtype)
    fits = (
        isinstance(a, str) or n == a or (isinstance(a, tuple) and n in a)
        for n, a in zip(array.shape, shape, strict=False)
    )
    if array.ndim != len(shape) or not all(fits):
        raise ValueError(f"{name} has the shape {array.shape}, but must have {wanted}")
    return array


def packed(array: NDArray[Any], dtype: Any) -> NDArray[Any]:
    """The same numbers in a row in memory. One that is too large for the type becomes infinite."""
    with np.errstate(over="ignore"):
        array = np.ascontiguousarray(array, dtype)
    return array if array.flags.aligned else array.copy()


def finite(name: str, array: NDArray[Any], dtype: Any = np.float32) -> NDArray[Any]:
    array = packed(array, dtype)
    if not np.isfinite(array).all():
        place = tuple(np.argwhere(~np.isfinite(array))[0].tolist())
        raise ValueError(f"{name}{list(place)} is {array[place]}, but must be finite")
    return array


def number(name: str, value: Any, *, may_be_infinite: bool = False) -> float:
    try:
        found = float(value)
    except (TypeError, ValueError):
        raise ValueError(f"{name} is {value!r}, but must be a number") from None
    if math.isnan(found) or (math.isinf(found) and not may_be_infinite):
        raise ValueError(f"{name} is {found}, but must be finite")
    return found


def whole(name: str, value: Any, least: int, most: int) -> int:
    if not hasattr(value, "__index__") or not least <= value <= most:
        raise ValueError(f"{name} is {value!r}, but must be a whole number from {least} to {most}")
    return operator.index(value)


def vector(name: str, value: ArrayLike) -> tuple[float, float, float]:
    x, y, z = finite(name, shaped(name, value, 3), np.float64).tolist()
    return x, y, z


def size(value: Any) -> tuple[int, int]:
    try:
        width, height = value
    except (TypeError, ValueError):
        raise ValueError(f"size is {value!r}, but must be (width, height)") from None
    return whole("size's width", width, 1, MOST_SIDE), whole("size's height", height, 1, MOST_SIDE)


def poses(name: str, value: ArrayLike, *leading: int | str) -> Doubles:
    """A copy of affine matrices."""
    array: Doubles = finite(name, shaped(name, value, *leading, 4, 4), np.float64).copy()
    is_wrong = np.abs(array[..., 3, :] - IDENTITY[3]).max(axis=-1) > 1e-5
    if is_wrong.any():
        place = tuple(np.argwhere(is_wrong)[0].tolist())
        raise ValueError(
            f"{name}{list(place) or ''} has the last row {array[place][3].tolist()}, but must have [0, 0, 0, 1]: "
            "the translation is the last column"
        )
    return array


def indices(name: str, array: NDArray[Any], vertices: int) -> Words:
    if array.size and not (array.min() >= 0 and array.max() < vertices):
        raise ValueError(f"{name} runs from {array.min()} to {array.max()}, but there are {vertices} vertices")
    if array.dtype.kind == "f" and (array != np.floor(array)).any():
        raise ValueError(f"{name} must hold whole numbers")
    return packed(array, np.uint32)


def colors(name: str, value: ColorLike, *leading: int | str) -> Floats:
    """Linear light, and alpha. Whole numbers are bytes, unless none is above 1 and they are not of type uint8."""
    if _is_text(value):
        texts = np.asarray(value)
        value = np.array([_bytes_of(name, str(text)) for text in texts.flat], np.uint8).reshape(*texts.shape, 4)
    array = shaped(name, value, *leading, (3, 4))
    light = np.ones((*array.shape[:-1], 4), np.float32)
    if array.dtype == np.uint8 or (array.dtype.kind in "iu" and array.max(initial=0) > 1):
        if array.min(initial=0) < 0 or array.max(initial=0) > 255:
            raise ValueError(f"{name} has whole numbers, which must be from 0 to 255")
        light[..., :3] = _LIGHT_OF_BYTE[array[..., :3]]
        light[..., 3 : array.shape[-1]] = array[..., 3:] / np.float32(255)
    else:
        light[..., : array.shape[-1]] = finite(name, array)
    return light


def color(name: str, value: ColorLike) -> Rgba:
    red, green, blue, alpha = colors(name, value).tolist()
    return red, green, blue, alpha


def _is_text(value: Any) -> bool:
    while (isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim)) and len(value):
        value = value[0]
    return isinstance(value, str)


def _bytes_of(name: str, text: str) -> list[int]:
    if text == "transparent":
        return [0, 0, 0, 0]
    if not re.fullmatch("#([0-9a-fA-F]{2}){3,4}", text):
        raise ValueError(f"{name} is {text!r}, but must be '#rrggbb', '#rrggbbaa' or 'transparent'")
    return [*bytes.fromhex(text[1:]), 255][:4]
