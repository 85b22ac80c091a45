"""How a texture is read."""

from .constants import GLTF

_FILTERS = {
    GLTF.NEAREST: ("nearest", None),
    GLTF.LINEAR: ("linear", None),
    GLTF.NEAREST_MIPMAP_NEAREST: ("nearest", "nearest"),
    GLTF.LINEAR_MIPMAP_NEAREST: ("linear", "nearest"),
    GLTF.NEAREST_MIPMAP_LINEAR: ("nearest", "linear"),
    GLTF.LINEAR_MIPMAP_LINEAR: ("linear", "linear"),
    None: ("linear", "linear"),
}
_WRAPS = {GLTF.REPEAT: "repeat", GLTF.MIRRORED_REPEAT: "mirror", GLTF.CLAMP_TO_EDGE: "clamp"}


class Sampler:
    """Filters and wraps, by the numbers in `GLTF`. With no filters it is trilinear."""

    def __init__(
        self,
        name: str | None = None,
        magFilter: int | None = None,
        minFilter: int | None = None,
        wrapS: int = GLTF.REPEAT,
        wrapT: int = GLTF.REPEAT,
    ) -> None:
        self.name, self.magFilter, self.minFilter, self.wrapS, self.wrapT = name, magFilter, minFilter, wrapS, wrapT

    def _names(self) -> tuple[str, str, str | None, str, str]:
        try:
            return _FILTERS[self.magFilter][0], *_FILTERS[self.minFilter], _WRAPS[self.wrapS], _WRAPS[self.wrapT]
        except KeyError as error:
            raise ValueError(f"sampler has {error}, which is no filter or wrap of GLTF") from None
