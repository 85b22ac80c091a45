"""Images for a material."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native
from ..texture import as_bytes, as_rgba
from ._fields import Cached, Field, instance, optional
from .sampler import Sampler

# pyrender's v runs up the image.
_FLIP_V = [1.0, 0.0, 0.0, -1.0, 0.0, 1.0]


def _image(name: str, source: Any) -> NDArray[np.uint8]:
    return as_bytes(as_rgba(name, source))


class Texture(Cached):
    """A PIL image, or an array of bytes or of floats up to 1. `source_channels` says which it has, such as "RGB" or
    "GB"."""

    source = Field(optional(_image))
    sampler = Field(instance(Sampler))
    width: int | None
    height: int | None

    def __init__(
        self,
        name: str | None = None,
        sampler: Sampler | None = None,
        source: Any = None,
        source_channels: str | None = None,
        width: int | None = None,
        height: int | None = None,
        tex_type: int | None = None,
        data_format: int | None = None,
    ) -> None:
        if source_channels in ("GB", "RG") and np.shape(source)[2:] == (2,):
            source = np.insert(np.asarray(source), 0 if source_channels == "GB" else 2, 0, axis=2)
        self.name, self.sampler, self.source, self.source_channels = name, sampler or Sampler(), source, source_channels
        self.height, self.width = (height, width) if self.source is None else self.source.shape[:2]

    def is_transparent(self, cutoff: float = 1.0) -> bool:
        """Whether any texel's alpha is below the cutoff."""
        return (
            self._kept("alpha", lambda: 1.0 if self.source is None else int(self.source[..., 3].min()) / 255) < cutoff
        )

    def _map(self) -> tuple[_native.Texture, bool, list[float]]:
        names, texels = self.sampler._names(), self.source
        if texels is None:
            raise ValueError("a texture has no source")
        return self._kept(names, lambda: _native.Texture.of_bytes(texels, False, names)), False, _FLIP_V
