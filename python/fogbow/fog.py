"""Fog, which is right for every blend."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Literal

from . import _checks, _native
from ._checks import ColorLike, Rgba

_GREY = "#a0aabe"


@dataclass(frozen=True)
class Fog:
    """A scene's fog, made by one of the methods below. With no background of its own, a scene has its colour behind
    it."""

    kind: str
    color: Rgba
    near: float = 1.0
    far: float = 1000.0
    density: float = 0.00025
    metric: str = "depth"
    base: float = 0.0
    scale: float = math.inf
    scatter: float = 0.0
    asymmetry: float = 0.6
    droplets: float | None = None

    def __post_init__(self) -> None:
        _native.check_fog(self)

    @staticmethod
    def linear(
        near: float, far: float, *, color: ColorLike = _GREY, metric: Literal["depth", "distance"] = "depth"
    ) -> Fog:
        """Fog that begins at `near`, and hides everything from `far` on."""
        return Fog(
            "linear",
            _checks.color("color", color),
            _checks.number("near", near),
            _checks.number("far", far),
            metric=metric,
        )

    @staticmethod
    def exp2(density: float, *, color: ColorLike = _GREY, metric: Literal["depth", "distance"] = "depth") -> Fog:
        """Fog that leaves exp(-(density * d)^2) of what is d away."""
        return Fog("exp2", _checks.color("color", color), density=_checks.number("density", density), metric=metric)

    @staticmethod
    def exp(
        density: float,
        *,
        color: ColorLike = _GREY,
        height: tuple[float, float] | None = None,
        scatter: float = 0.0,
        asymmetry: float = 0.6,
        droplets: float | None = None,
    ) -> Fog:
        """A real medium, which leaves exp(-density * d) of what is d away.

        Args:
            density: For each metre.
            color: That of all its light which comes from no lamp or sun.
            height: The height at which it has that density, and the metres over which it thins by a factor of e.
            scatter: The share of the lights' light that it scatters, for halos and shafts.
            asymmetry: Henyey and Greenstein's g, for which way it scatters.
            droplets: In that's place, the diameter of water droplets in microns. They make a fogbow.
        """
        fog = Fog("exp", _checks.color("color", color), density=_checks.number("density", density))
        base, scale = (
            (0.0, math.inf)
            if height is None
            else _checks.finite("height", _checks.shaped("height", height, 2), float).tolist()
        )
        scatter, asymmetry = _checks.number("scatter", scatter), _checks.number("asymmetry", asymmetry)
        droplets = None if droplets is None else _checks.number("droplets", droplets)
        return replace(fog, base=base, scale=scale, scatter=scatter, asymmetry=asymmetry, droplets=droplets)

    @staticmethod
    def visibility(
        meters: float,
        *,
        color: ColorLike = _GREY,
        height: tuple[float, float] | None = None,
        scatter: float = 0.0,
        asymmetry: float = 0.6,
        droplets: float | None = None,
    ) -> Fog:
        """The same medium, by the distance over which a twentieth of the light is left."""
        if not _checks.number("meters", meters) > 0:
            raise ValueError(f"meters is {meters}, but must be positive")
        return Fog.exp(
            math.log(20) / meters, color=color, height=height, scatter=scatter, asymmetry=asymmetry, droplets=droplets
        )
