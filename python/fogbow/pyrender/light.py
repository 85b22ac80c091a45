"""Lights, which shine along their node's -Z."""

import math

from numpy.typing import ArrayLike

from .. import light as own
from ._fields import Field, between, color, optional, positive
from .constants import RenderFlags


class Light:
    """What the three kinds share. The colour is white and the intensity 1, unless they are given."""

    color = Field(color(3, 1.0))
    intensity = Field(between(0))

    def __init__(self, color: ArrayLike | None = None, intensity: float | None = None, name: str | None = None) -> None:
        self.name, self.color, self.intensity = name, color, 1.0 if intensity is None else intensity

    def _own(self, flags: int) -> own.Light:
        raise TypeError("a light must be a DirectionalLight, a PointLight or a SpotLight")

    def _of_kind(self, kind: str, shadow: int, cone: tuple[float, float] = (0.0, 45.0)) -> own.Light:
        red, green, blue = self.color.tolist()
        return own.Light(kind, (red, green, blue, 1.0), self.intensity, cone=cone, shadow=bool(shadow))


class DirectionalLight(Light):
    """Parallel light, in lux."""

    def _own(self, flags: int) -> own.Light:
        return self._of_kind("sun", flags & RenderFlags.SHADOWS_DIRECTIONAL)


class PointLight(Light):
    """A lamp, in candela. As in pyrender, its `range` changes nothing."""

    range = Field(optional(positive))

    def __init__(
        self,
        color: ArrayLike | None = None,
        intensity: float | None = None,
        range: float | None = None,
        name: str | None = None,
    ) -> None:
        super().__init__(color, intensity, name)
        self.range = range

    def _own(self, flags: int) -> own.Light:
        return self._of_kind("point", flags & RenderFlags.SHADOWS_POINT)


class SpotLight(Light):
    """A lamp that fades between two angles, in radians. As in pyrender, its `range` changes nothing."""

    range = Field(optional(positive))
    innerConeAngle = Field(between(0, math.pi / 2 + 1e-9))
    outerConeAngle = Field(between(0, math.pi / 2 + 1e-9))

    def __init__(
        self,
        color: ArrayLike | None = None,
        intensity: float | None = None,
        range: float | None = None,
        innerConeAngle: float = 0.0,
        outerConeAngle: float = math.pi / 4,
        name: str | None = None,
    ) -> None:
        super().__init__(color, intensity, name)
        self.range, self.innerConeAngle, self.outerConeAngle = range, innerConeAngle, outerConeAngle
        if self.innerConeAngle > self.outerConeAngle:
            raise ValueError(
                f"innerConeAngle is {innerConeAngle}, but must not be past outerConeAngle, {outerConeAngle}"
            )

    def _own(self, flags: int) -> own.Light:
        outer = min(max(math.degrees(self.outerConeAngle), 0.01), 90)
        return self._of_kind(
            "spot", flags & RenderFlags.SHADOWS_SPOT, (min(math.degrees(self.innerConeAngle), outer - 0.005), outer)
        )
