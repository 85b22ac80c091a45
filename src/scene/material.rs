//! How a surface is shaded, fogged and blended.

use glam::Affine2;

use super::mipmap::TexelFormat;
use super::{Color, Physical, Texture};
use crate::error::{Error, Result, require_all_finite, require_finite, require_non_negative};
use crate::shading::features::{LIGHT_MAPS, MATERIAL_MAP_KINDS};

/// What a material makes of its *base* colour: its own colour x the vertex colour x the colour map.
///
/// The last four show data. Their bytes are 255 x the value, and they are never lit, blended, fogged, exposed or
/// tone mapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shading {
    /// The base colour as it is.
    Unlit,
    /// Matte: diffuse light and emission.
    Lambert,
    /// glTF's metallic-roughness model.
    Standard,
    /// The view-space normal x 0.5 + 0.5.
    Normals,
    /// Grey by view depth: white at the near plane, black at the far (1,000 m if that is infinite).
    Depth,
    /// As `Depth`, by distance from the eye.
    Distance,
    /// Red is u and green is v.
    Uv,
}

impl Shading {
    pub(crate) fn shows_data(self) -> bool {
        !matches!(self, Self::Unlit | Self::Lambert | Self::Standard)
    }
}

/// How a fragment joins what is behind it. Each blend has its own rule for fog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blend {
    /// It hides what is behind, whatever its alpha.
    #[default]
    Opaque,
    /// It covers what is behind by its alpha, as glass or smoke does.
    Alpha,
    /// As `Alpha`, for a colour that is already multiplied by its alpha.
    Premultiplied,
    /// It adds its colour x alpha, as a glow does. In fog it fades to nothing.
    Additive,
    /// It filters what is behind by its colour. In fog it fades into the fog.
    Multiply,
}

/// Which faces are not drawn. Front faces are counter-clockwise; a back face that is drawn has its normal flipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cull {
    /// Only front faces are drawn.
    #[default]
    Back,
    /// Only back faces are drawn.
    Front,
    /// Both sides are drawn.
    None,
}

/// One of a vertex's two sets of texture coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum UvSet {
    /// The first set.
    #[default]
    First,
    /// The second set, which is all zeros where the geometry has none.
    Second,
}

/// A texture and the way that it lies on a surface.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Map {
    /// The texture.
    pub texture: Texture,
    /// The coordinates that it takes.
    pub uv_set: UvSet,
    /// Applied to those coordinates first. Each entry counts up to 2^40 in size.
    pub transform: Affine2,
}

impl From<Texture> for Map {
    fn from(texture: Texture) -> Self {
        Self { texture, uv_set: UvSet::First, transform: Affine2::IDENTITY }
    }
}

/// How a surface is shaded, fogged and blended. Cloning one shares its textures.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// The shading model.
    pub shading: Shading,
    /// Multiplies the vertex colour and the colour map. Its alpha is the opacity.
    pub color: Color,
    /// Light that a lambert or standard surface gives off. It may pass 1.
    pub emissive: Color,
    /// From 0 for paint to 1 for bare metal.
    pub metallic: f32,
    /// From 0 for a mirror to 1 for chalk.
    pub roughness: f32,
    /// How fragments join what is behind them.
    pub blend: Blend,
    /// If set, the material is *masked*: fragments with a lower alpha are discarded.
    pub alpha_cutoff: Option<f32>,
    /// Whether fog applies.
    pub fog: bool,
    /// Whether exposure and the tone curve apply. Without them an overlay comes out as it was authored: it is blended
    /// over what they have made of the light behind it.
    pub tone_mapped: bool,
    /// Which faces are not drawn.
    pub cull: Cull,
    /// Whether fragments behind the stored depth are discarded.
    pub depth_test: bool,
    /// Whether fragments store their depth. If not set, opaque ones do and blended ones do not.
    pub depth_write: Option<bool>,
    /// Multiplies `color`.
    pub color_map: Option<Map>,
    /// Green multiplies `roughness`, and blue `metallic`.
    pub metallic_roughness_map: Option<Map>,
    /// Normals in tangent space, +Y up. It needs no tangents on the geometry.
    pub normal_map: Option<Map>,
    /// Multiplies the normal map's x and y. It counts up to 4,096 in size.
    pub normal_scale: f32,
    /// Red multiplies ambient and hemisphere light.
    pub occlusion_map: Option<Map>,
    /// How much of the occlusion map applies, from 0 to 1.
    pub occlusion_strength: f32,
    /// Multiplies `emissive`.
    pub emissive_map: Option<Map>,
    /// Clearcoat, sheen, glass and the other terms that a standard material may have.
    pub physical: Option<Box<Physical>>,
    /// If set, it takes the place of `metallic` and its map.
    pub(crate) specular: Option<Specular>,
}

/// What a specular-glossiness material reflects head on. Its glossiness is 1 - roughness.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Specular {
    pub(crate) color: [f32; 3],
    /// Its colour multiplies `color`, and its alpha the glossiness.
    pub(crate) map: Option<Map>,
}

impl Material {
    /// An opaque, fogged, one-sided material with no maps, no metal and full roughness.
    pub const fn new(shading: Shading, color: Color) -> Self {
        Self {
            shading,
            color,
            emissive: Color::BLACK,
            metallic: 0.0,
            roughness: 1.0,
            blend: Blend::Opaque,
            alpha_cutoff: None,
            fog: true,
            tone_mapped: true,
            cull: Cull::Back,
            depth_test: true,
            depth_write: None,
            color_map: None,
            metallic_roughness_map: None,
            normal_map: None,
            normal_scale: 1.0,
            occlusion_map: None,
            occlusion_strength: 1.0,
            emissive_map: None,
            physical: None,
            specular: None,
        }
    }

    /// A material that shows its colour whatever the light.
    pub const fn unlit(color: Color) -> Self {
        Self::new(Shading::Unlit, color)
    }

    /// A matte material.
    pub const fn lambert(color: Color) -> Self {
        Self::new(Shading::Lambert, color)
    }

    /// A metallic-roughness material.
    pub fn standard(color: Color, metallic: f32, roughness: f32) -> Self {
        Self { metallic, roughness, ..Self::new(Shading::Standard, color) }
    }

    /// Sets [`blend`](Self::blend).
    #[must_use]
    pub fn with_blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// Sets the alpha of [`color`](Self::color).
    #[must_use]
    pub fn with_opacity(self, opacity: f32) -> Self {
        Self { color: self.color.with_alpha(opacity), ..self }
    }

    /// Sets [`alpha_cutoff`](Self::alpha_cutoff).
    #[must_use]
    pub fn with_mask(self, cutoff: f32) -> Self {
        Self { alpha_cutoff: Some(cutoff), ..self }
    }

    /// Sets [`emissive`](Self::emissive).
    #[must_use]
    pub fn with_emissive(self, emissive: Color) -> Self {
        Self { emissive, ..self }
    }

    /// Sets [`fog`](Self::fog).
    #[must_use]
    pub fn with_fog(self, fog: bool) -> Self {
        Self { fog, ..self }
    }

    /// Sets [`tone_mapped`](Self::tone_mapped).
    #[must_use]
    pub fn with_tone_mapping(self, tone_mapped: bool) -> Self {
        Self { tone_mapped, ..self }
    }

    /// Sets [`cull`](Self::cull).
    #[must_use]
    pub fn with_cull(self, cull: Cull) -> Self {
        Self { cull, ..self }
    }

    /// Sets [`color_map`](Self::color_map).
    #[must_use]
    pub fn with_color_map(self, map: impl Into<Map>) -> Self {
        Self { color_map: Some(map.into()), ..self }
    }

    /// Its [`physical`](Self::physical) terms, which it gets if it has none.
    pub fn physical_mut(&mut self) -> &mut Physical {
        self.physical.get_or_insert_default()
    }

    /// Checks the fields, as every draw does. Fractions outside 0 to 1 are clamped, not refused.
    ///
    /// # Errors
    /// Names the field and its value, if a number is not finite or is out of its stated range, or a map of data has a texture of
    /// light.
    pub fn validate(&self) -> Result<()> {
        self.color.validate("color")?;
        self.emissive.validate("emissive")?;
        require_finite("metallic", self.metallic)?;
        require_finite("roughness", self.roughness)?;
        require_non_negative("alpha_cutoff", self.alpha_cutoff.unwrap_or(0.0))?;
        require_finite("normal_scale", self.normal_scale)?;
        require_finite("occlusion_strength", self.occlusion_strength)?;
        self.physical.as_deref().map(Physical::validate).transpose()?;
        let holds_light = |map: &Map| map.texture.0.format == TexelFormat::Float;
        if self
            .maps()
            .into_iter()
            .zip(0..)
            .any(|(map, kind)| LIGHT_MAPS & 1 << kind == 0 && map.is_some_and(holds_light))
        {
            return Err(Error::invalid("only the colour map and the emissive map can have a texture of light"));
        }
        let mut maps = self.maps().into_iter().flatten();
        maps.try_for_each(|map| require_all_finite("a map's transform", &map.transform.to_cols_array()))
    }

    /// The maps in the order of their [kinds](crate::shading::features).
    pub(crate) fn maps(&self) -> [Option<&Map>; MATERIAL_MAP_KINDS as usize] {
        let reflection = self.specular.as_ref().map_or(&self.metallic_roughness_map, |specular| &specular.map);
        let own = [&self.color_map, reflection, &self.normal_map, &self.occlusion_map, &self.emissive_map];
        let mut each = own.into_iter().chain(self.physical.iter().flat_map(|physical| physical.maps()));
        std::array::from_fn(|_| each.next()?.as_ref())
    }

    /// The physical terms that are drawn.
    pub(crate) fn terms(&self) -> Option<&Physical> {
        self.physical.as_deref().filter(|_| self.shading == Shading::Standard && self.specular.is_none())
    }

    /// Those terms, if they let what is behind show.
    pub(crate) fn glass(&self) -> Option<&Physical> {
        let is_metal = self.metallic >= 1.0 && self.metallic_roughness_map.is_none();
        let is_glass = |terms: &&Physical| terms.transmission > 0.0 && !is_metal;
        self.terms().filter(is_glass).filter(|_| matches!(self.blend, Blend::Opaque | Blend::Alpha))
    }

    /// The blend that is drawn with. A sprite's texels were made straight, so that its opacity fades all of it.
    pub(crate) fn drawn_blend(&self) -> Blend {
        let has_sprite = self.color_map.as_ref().is_some_and(|map| map.texture.0.is_sprite);
        if self.blend == Blend::Premultiplied && has_sprite { Blend::Alpha } else { self.blend }
    }

    /// Whether no fragment of it can change a pixel.
    pub(crate) fn is_invisible(&self) -> bool {
        let is_clear =
            matches!(self.drawn_blend(), Blend::Alpha | Blend::Additive | Blend::Multiply) && self.color.a <= 0.0;
        let is_cut_away = self.alpha_cutoff.is_some_and(|cutoff| cutoff > 1.0 || (cutoff > 0.0 && self.color.a <= 0.0));
        is_cut_away || (is_clear && !self.shading.shows_data() && self.depth_write != Some(true))
    }
}
