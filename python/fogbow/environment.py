"""Light from all around."""

import functools
import os
from typing import Any

from numpy.typing import ArrayLike

from . import _checks, _native
from ._sources import Files

_built_in = functools.cache(_native.Environment.built_in)


class Environment:
    """Light from all around, which is filtered once, here.

    Args:
        source: "studio" or "sky"; the name of an equirectangular .hdr, .exr or ordinary picture; or an array of linear
            light, of (height, 2 * height, 3).
        strength: Multiplies its light.
        turn: Degrees about +Y, counter-clockwise from above.
    """

    def __init__(self, source: str | os.PathLike[str] | ArrayLike, *, strength: float = 1.0, turn: float = 0.0) -> None:
        self._strength, self._turn = _checks.number("strength", strength), _checks.number("turn", turn)
        if self._strength < 0:
            raise ValueError(f"strength is {strength}, but must not be negative")
        self._source: Any = source
        if isinstance(source, str) and source in ("studio", "sky"):
            self._maps = _built_in(source == "sky")
        elif isinstance(source, str | os.PathLike):
            self._source = Files([os.fspath(source)])
            self._maps, warnings = _native.Environment.load(os.fspath(source))
            _checks.warn(source, warnings)
        else:
            self._source = _checks.finite("source", _checks.shaped("source", source, "height", "width", 3)).copy()
            self._maps = _native.Environment(self._source)

    def __getstate__(self) -> tuple[Any, float, float]:
        return self._source, self._strength, self._turn

    def __setstate__(self, state: tuple[Any, float, float]) -> None:
        self._source, self._strength, self._turn = state
        if isinstance(self._source, Files):
            with self._source.unpacked() as (path, _):
                self._maps, _ = _native.Environment.load(path)
        else:
            self._maps = Environment(self._source)._maps
