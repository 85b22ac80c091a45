"""How a surface looks."""

import math
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import Any, Literal, TypeAlias

import numpy as np

from . import _checks, _native
from ._checks import ColorLike
from .texture import ImageLike, Texture, as_bytes, as_rgba

Shading: TypeAlias = Literal["standard", "lambert", "unlit", "normals", "depth", "distance", "uv"]
Map: TypeAlias = Texture | ImageLike | None


@dataclass(frozen=True, eq=False, repr=False)
class Material:
    """glTF's material, with its extensions. It cannot change: `dataclasses.replace` makes another.

    Attributes:
        color: The base colour, which `color_map` and a mesh's colours multiply.
        shading: "standard" is glTF's, and "lambert" is matte. The last four show data.
        metallic, roughness: From 0 to 1. `metallic_roughness_map` scales them by its blue and its green.
        emissive: The light that it gives off, times `emissive_map`.
        blend: How it joins what is behind it. By default "alpha" if `color` has an alpha below 1, and else "opaque".
        alpha_cutoff: If set, fragments with less alpha are left out.
        cull: The side that is not drawn.
        fog, tone_mapped: Whether fog, and exposure and the tone curve, apply to it.
        depth_test, depth_write: As in OpenGL. By default only an opaque material writes depth.
        normal_map, occlusion_map: As in glTF, with `normal_scale` and `occlusion_strength`.
        ior, specular, specular_color: The index of refraction, and the strength and tint of the highlight.
        clearcoat, sheen_color, iridescence, anisotropy: A varnish, velvet, a thin film and a brushed highlight.
        transmission, thickness, attenuation_color, dispersion, diffuse_transmission: Glass, and what lets light
            through.

    The others go with those, and mean what glTF's `KHR_materials` extensions say.
    """

    color: ColorLike = "#ffffff"
    _: KW_ONLY
    shading: Shading = "standard"
    metallic: float = 0.0
    roughness: float = 0.5
    emissive: ColorLike = "#000000"
    blend: Literal["opaque", "alpha", "premultiplied", "additive", "multiply"] | None = None
    alpha_cutoff: float | None = None
    cull: Literal["none", "back", "front"] = "none"
    fog: bool = True
    tone_mapped: bool = True
    depth_test: bool = True
    depth_write: bool | None = None
    color_map: Map = None
    metallic_roughness_map: Map = None
    emissive_map: Map = None
    normal_map: Map = None
    normal_scale: float = 1.0
    occlusion_map: Map = None
    occlusion_strength: float = 1.0
    ior: float = 1.5
    specular: float = 1.0
    specular_color: ColorLike = "#ffffff"
    clearcoat: float = 0.0
    clearcoat_roughness: float = 0.0
    clearcoat_normal_scale: float = 1.0
    sheen_color: ColorLike = "#000000"
    sheen_roughness: float = 0.0
    iridescence: float = 0.0
    iridescence_ior: float = 1.3
    iridescence_thickness: tuple[float, float] = (100.0, 400.0)
    anisotropy: float = 0.0
    anisotropy_rotation: float = 0.0
    transmission: float = 0.0
    thickness: float = 0.0
    attenuation_color: ColorLike = "#ffffff"
    attenuation_distance: float = math.inf
    dispersion: float = 0.0
    diffuse_transmission: float = 0.0
    diffuse_transmission_color: ColorLike = "#ffffff"
    specular_map: Map = None
    specular_color_map: Map = None
    clearcoat_map: Map = None
    clearcoat_roughness_map: Map = None
    clearcoat_normal_map: Map = None
    sheen_color_map: Map = None
    sheen_roughness_map: Map = None
    iridescence_map: Map = None
    iridescence_thickness_map: Map = None
    anisotropy_map: Map = None
    transmission_map: Map = None
    thickness_map: Map = None
    diffuse_transmission_map: Map = None
    diffuse_transmission_color_map: Map = None
    _given: dict[str, Any] = field(init=False)
    _material: _native.Material = field(init=False)

    def __post_init__(self) -> None:
        given = {name: value for name, default in _DEFAULTS.items() if (value := getattr(self, name)) is not default}
        given = {name: _own(name, value) for name, value in given.items() if value is not None}
        is_clear = given.get("color", (1, 1, 1, 1))[3] < 1 and self.alpha_cutoff is None
        taken = {"roughness": self.roughness, "cull": self.cull, "blend": "alpha" if is_clear else "opaque", **given}
        for name in taken.keys() & _MAPS:
            taken[name] = taken[name]._map(name in _LIGHT_MAPS or name.endswith("color_map"))
        object.__setattr__(self, "_given", given)
        object.__setattr__(self, "_material", _native.Material(taken))

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._given,)

    def __repr__(self) -> str:
        return f"fogbow.Material({', '.join(f'{name}={value!r}' for name, value in self._given.items())})"


_DEFAULTS = {entry.name: entry.default for entry in fields(Material) if entry.init}
_MAPS = {name for name in _DEFAULTS if name.endswith("_map")}
_LIGHT_MAPS = {"color_map", "emissive_map"}


def _own(name: str, value: Any) -> Any:
    """An argument that is checked, and that its caller can no longer change."""
    if name in _MAPS:
        if isinstance(value, Texture):
            return value
        image = as_rgba(name, value)
        if name.endswith("color_map") and name not in _LIGHT_MAPS and image.dtype != np.uint8:
            raise ValueError(f"{name} must be of bytes")
        return Texture(image if name in _LIGHT_MAPS else as_bytes(image))
    if name.endswith("color") or name == "emissive":
        return _checks.color(name, value)
    if name == "iridescence_thickness":
        return tuple(_checks.finite(name, _checks.shaped(name, value, 2)).tolist())
    if name in ("fog", "tone_mapped", "depth_test", "depth_write"):
        return bool(value)
    if name in ("shading", "blend", "cull"):
        return str(value)
    return _checks.number(name, value, may_be_infinite=name == "attenuation_distance")


def _restore(given: dict[str, Any]) -> Material:
    return Material(**given)
