"""Attributes that are checked as they are set."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from .. import _checks

T = TypeVar("T")
Check = Callable[[str, Any], T]


class Field(Generic[T]):
    """Setting one drops its owner's `_made`: whatever was worked out from its attributes."""

    def __init__(self, check: Check[T]) -> None:
        self._check = check

    def __set_name__(self, _: type, name: str) -> None:
        self._name = name

    def __get__(self, owner: Any, _: type | None = None) -> T:
        value: T = self if owner is None else owner.__dict__[self._name]  # type: ignore[assignment]
        return value

    def __set__(self, owner: Any, value: Any) -> None:
        owner.__dict__[self._name] = self._check(self._name, value)
        owner.__dict__.pop("_made", None)


class Cached:
    """It keeps native objects, which a copy or a pickle makes again."""

    def _kept(self, key: object, make: Callable[[], T]) -> T:
        made: dict[object, T] = self.__dict__.setdefault("_made", {})
        if key not in made:
            made[key] = make()
        return made[key]

    def delete(self) -> None:
        """Frees what was prepared for drawing."""
        self.__dict__.pop("_made", None)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in self.__dict__.items() if name != "_made"}


def optional(check: Check[T]) -> Check[T | None]:
    return lambda name, value: None if value is None else check(name, value)


def instance(kind: type[T]) -> Check[T]:
    def check(name: str, value: Any) -> T:
        if not isinstance(value, kind):
            raise TypeError(f"{name} must be a {kind.__name__}, and not {type(value).__name__}")
        return value

    return check


def between(least: float, most: float = np.inf) -> Check[float]:
    def check(name: str, value: Any) -> float:
        found = _checks.number(name, value.item() if getattr(value, "shape", None) == (1,) else value)
        if not least <= found <= most:
            raise ValueError(f"{name} is {found}, but must be from {least} to {most}")
        return found

    return check


number = between(-np.inf)
positive = between(1e-300)


def fractions(name: str, value: Any, width: int, *leading: int | str) -> _checks.Floats:
    """Colours of `width` channels from 0 to 1. Whole numbers are bytes, and a missing alpha is 1."""
    array: NDArray[Any] = _checks.shaped(name, value, *leading, (3, 4))[..., :width]
    colors = np.ones((*array.shape[:-1], width), np.float32)
    colors[..., : array.shape[-1]] = (
        array / np.float32(255) if array.dtype.kind in "iu" else _checks.finite(name, array)
    )
    return colors.clip(0, 1, out=colors)


def color(width: int, default: float) -> Check[_checks.Floats]:
    def check(name: str, value: Any) -> _checks.Floats:
        if value is None:
            return np.full(width, default, np.float32)
        return fractions(name, np.full(width, value) if np.size(value) == 1 else value, width)

    return check
