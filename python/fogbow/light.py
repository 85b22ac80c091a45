"""Lights, in glTF's units."""

from __future__ import annotations

import math
from dataclasses import dataclass

from numpy.typing import ArrayLike

from . import _checks, _native
from ._checks import ColorLike, Rgba

_WHITE = "#ffffff"


@dataclass(frozen=True)
class Light:
    """A light to add to a scene, made by one of the methods below. A white surface that faces pi lux is white."""

    kind: str
    color: Rgba
    intensity: float
    position: tuple[float, float, float] = (0.0, 0.0, 0.0)
    direction: tuple[float, float, float] = (0.0, 0.0, -1.0)
    range: float = math.inf
    cone: tuple[float, float] = (0.0, 45.0)
    ground: Rgba = (0.0, 0.0, 0.0, 1.0)
    shadow: bool = False

    def __post_init__(self) -> None:
        _native.check_light(self)

    @staticmethod
    def sun(direction: ArrayLike, lux: float = math.pi, *, color: ColorLike = _WHITE, shadow: bool = False) -> Light:
        """Parallel light that travels along `direction`."""
        toward = _checks.vector("direction", direction)
        return Light("sun", _checks.color("color", color), _amount("lux", lux), direction=toward, shadow=bool(shadow))

    @staticmethod
    def head(lux: float = math.pi, *, color: ColorLike = _WHITE) -> Light:
        """A sun that shines where the camera looks, in every view."""
        return Light("head", _checks.color("color", color), _amount("lux", lux))

    @staticmethod
    def point(
        position: ArrayLike, candela: float, *, color: ColorLike = _WHITE, range: float = math.inf, shadow: bool = False
    ) -> Light:
        """A lamp that falls off with the square of distance, and ends at its `range`."""
        place, reach = _checks.vector("position", position), _checks.number("range", range, may_be_infinite=True)
        return Light(
            "point", _checks.color("color", color), _amount("candela", candela), place, range=reach, shadow=bool(shadow)
        )

    @staticmethod
    def spot(
        position: ArrayLike,
        direction: ArrayLike,
        candela: float,
        *,
        cone: tuple[float, float] = (0.0, 45.0),
        color: ColorLike = _WHITE,
        range: float = math.inf,
        shadow: bool = False,
    ) -> Light:
        """A lamp that fades between the two angles of its `cone`, in degrees from its `direction`."""
        lamp = Light.point(position, candela, color=color, range=range)
        inner, outer = _checks.finite("cone", _checks.shaped("cone", cone, 2)).tolist()
        toward = _checks.vector("direction", direction)
        return Light(
            "spot", lamp.color, lamp.intensity, lamp.position, toward, lamp.range, (inner, outer), shadow=bool(shadow)
        )

    @staticmethod
    def ambient(lux: float, *, color: ColorLike = _WHITE) -> Light:
        """The same light on every surface."""
        return Light("ambient", _checks.color("color", color), _amount("lux", lux))

    @staticmethod
    def hemisphere(lux: float, *, sky: ColorLike = _WHITE, ground: ColorLike = "#000000") -> Light:
        """A sky toward +Y over a ground, which glossy surfaces mirror."""
        below = _checks.color("ground", ground)
        return Light(
            "hemisphere", _checks.color("sky", sky), _amount("lux", lux), direction=(0.0, -1.0, 0.0), ground=below
        )


def _amount(name: str, value: float) -> float:
    if (amount := _checks.number(name, value)) < 0:
        raise ValueError(f"{name} is {amount}, but must not be negative")
    return amount
