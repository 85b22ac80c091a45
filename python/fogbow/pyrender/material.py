"""glTF's metallic and roughness."""

from typing import Any

from numpy.typing import ArrayLike

from .. import _native
from ._fields import Check, Field, between, color, optional
from .texture import Texture

_MAPS = {
    "baseColorTexture": "color_map",
    "metallicRoughnessTexture": "metallic_roughness_map",
    "normalTexture": "normal_map",
    "occlusionTexture": "occlusion_map",
    "emissiveTexture": "emissive_map",
}


def _texture(channels: str) -> Check[Texture | None]:
    return optional(lambda _, it: it if isinstance(it, Texture) else Texture(source=it, source_channels=channels))


def _mode(name: str, mode: str | None) -> str:
    if mode not in (None, "OPAQUE", "MASK", "BLEND"):
        raise ValueError(f"{name} is {mode!r}, but must be 'OPAQUE', 'MASK' or 'BLEND'")
    return mode or "OPAQUE"


class Material:
    """What every material has. A texture is a `Texture`, a PIL image or an array. Whole numbers in a colour are
    bytes."""

    normalTexture = Field(_texture("RGB"))
    occlusionTexture = Field(_texture("R"))
    emissiveTexture = Field(_texture("RGB"))
    emissiveFactor = Field(color(3, 0.0))
    alphaMode = Field(_mode)
    alphaCutoff = Field(between(0, 1))
    baseColorFactor = Field(color(4, 1.0))
    baseColorTexture = Field(_texture("RGBA"))
    metallicFactor = Field(between(0, 1))
    roughnessFactor = Field(between(0, 1))
    metallicRoughnessTexture = Field(_texture("GB"))

    def __init__(
        self,
        name: str | None = None,
        normalTexture: Any = None,
        occlusionTexture: Any = None,
        emissiveTexture: Any = None,
        emissiveFactor: ArrayLike | None = None,
        alphaMode: str | None = None,
        alphaCutoff: float | None = None,
        doubleSided: bool = False,
        smooth: bool = True,
        wireframe: bool = False,
    ) -> None:
        self.name, self.doubleSided, self.smooth, self.wireframe = name, doubleSided, smooth, wireframe
        self.normalTexture, self.occlusionTexture, self.emissiveTexture = (
            normalTexture,
            occlusionTexture,
            emissiveTexture,
        )
        self.emissiveFactor, self.alphaMode, self.alphaCutoff = (
            emissiveFactor,
            alphaMode,
            0.5 if alphaCutoff is None else alphaCutoff,
        )
        self.baseColorFactor = self.baseColorTexture = self.metallicRoughnessTexture = None
        self.metallicFactor = self.roughnessFactor = 1.0

    @property
    def textures(self) -> set[Texture]:
        """All that it has."""
        return {texture for name in _MAPS if (texture := getattr(self, name))}

    @property
    def is_transparent(self) -> bool:
        """Whether its alpha lets anything show through."""
        cutoff = {"OPAQUE": 0.0, "MASK": self.alphaCutoff, "BLEND": 1.0}[self.alphaMode]
        return bool(
            self.baseColorFactor[3] < cutoff or (self.baseColorTexture and self.baseColorTexture.is_transparent(cutoff))
        )

    def _own(self, is_flat: bool, is_culled: bool, has_uvs: bool, has_clear_vertices: bool) -> _native.Material:
        fields: dict[str, Any] = {"color": self.baseColorFactor.tolist(), "cull": "back" if is_culled else "none"}
        if is_flat:
            fields["shading"] = "unlit"
        else:
            # pyrender multiplies by it twice.
            emissive = [channel * channel for channel in self.emissiveFactor.tolist()]
            fields.update(metallic=self.metallicFactor, roughness=self.roughnessFactor, emissive=[*emissive, 1.0])
        for name, own in _MAPS.items():
            if has_uvs and (texture := getattr(self, name)) and (own == "color_map" or not is_flat):
                fields[own] = texture._map()
        if self.alphaMode == "MASK":
            fields["alpha_cutoff"] = self.alphaCutoff
        elif self.alphaMode == "BLEND" and (has_clear_vertices or self.is_transparent):
            fields["blend"] = "alpha"
        return _native.Material(fields)


class MetallicRoughnessMaterial(Material):
    """By default it is white, rough metal."""

    def __init__(
        self,
        name: str | None = None,
        normalTexture: Any = None,
        occlusionTexture: Any = None,
        emissiveTexture: Any = None,
        emissiveFactor: ArrayLike | None = None,
        alphaMode: str | None = None,
        alphaCutoff: float | None = None,
        doubleSided: bool = False,
        smooth: bool = True,
        wireframe: bool = False,
        baseColorFactor: ArrayLike | None = None,
        baseColorTexture: Any = None,
        metallicFactor: float | None = 1.0,
        roughnessFactor: float | None = 1.0,
        metallicRoughnessTexture: Any = None,
    ) -> None:
        super().__init__(
            name,
            normalTexture,
            occlusionTexture,
            emissiveTexture,
            emissiveFactor,
            alphaMode,
            alphaCutoff,
            doubleSided,
            smooth,
            wireframe,
        )
        self.baseColorFactor, self.baseColorTexture, self.metallicRoughnessTexture = (
            baseColorFactor,
            baseColorTexture,
            metallicRoughnessTexture,
        )
        self.metallicFactor, self.roughnessFactor = (
            1.0 if it is None else it for it in (metallicFactor, roughnessFactor)
        )
