"""The settings of a frame."""

import functools
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypedDict

from . import _checks, _native
from .material import Shading


class Settings(TypedDict, total=False):
    """The keywords that every call which draws takes. The defaults are those of `fogbow render`.

    Attributes:
        samples: In each pixel; 4 by default. Data comes from the pixel's centre, whatever their count.
        tone: The curve; "none" by default.
        exposure: Multiplies the light before that.
        order: Whether blended fragments go from far to near at each sample, or whole parts do, as in OpenGL.
        anisotropy: The most taps of a texture that is seen at a slant, from 1 to 16. By default 16, or 1 with one
            sample.
        data_alpha: From this alpha on, a blended fragment is a surface in the data; 1 by default.
        view: What takes the place of every material's shading.
        point_size: In pixels; 2 by default.
        line_width: Likewise; 1 by default.
        wireframe: Whether each triangle's edges are drawn in its place.
    """

    samples: Literal[1, 4, 16]
    tone: Literal["none", "reinhard", "aces", "agx", "neutral"]
    exposure: float
    order: Literal["pixel", "part"]
    anisotropy: int | None
    data_alpha: float
    view: Shading | None
    point_size: float
    line_width: float
    wireframe: bool


_NUMBERS = {"exposure": 1.0, "data_alpha": 1.0, "point_size": 2.0, "line_width": 1.0}
_DEFAULTS = {
    "samples": 4,
    "tone": "none",
    "order": "pixel",
    "anisotropy": None,
    "view": None,
    "wireframe": False,
    **_NUMBERS,
}


def names(outputs: str | Iterable[str]) -> tuple[str, ...]:
    return (outputs,) if isinstance(outputs, str) else tuple(outputs)


def prepare(size: Any, outputs: tuple[str, ...], settings: Mapping[str, Any], look: str = "linear") -> _native.Settings:
    try:
        return _remembered(size, outputs, look, *settings.items())
    except TypeError:
        # Lists and arrays have no hash.
        return _make(size, outputs, look, *settings.items())


def _make(size: Any, outputs: tuple[str, ...], look: str, *settings: tuple[str, Any]) -> _native.Settings:
    choices: dict[str, Any] = {**_DEFAULTS, **dict(settings)}
    for unknown in choices.keys() - _DEFAULTS.keys():
        raise TypeError(f"there is no setting {unknown!r}: there are {', '.join(_DEFAULTS)}")
    if not outputs:
        raise ValueError("outputs is empty")
    choices.update(
        {name: _checks.number(name, choices[name]) for name in _NUMBERS},
        look=look,
        wireframe=bool(choices["wireframe"]),
    )
    choices["samples"] = _checks.whole("samples", choices["samples"], 1, 16)
    if choices["anisotropy"] is not None:
        choices["anisotropy"] = _checks.whole("anisotropy", choices["anisotropy"], 1, 16)
    return _native.Settings(*_checks.size(size), list(outputs), choices)


_remembered = functools.lru_cache(64)(_make)
