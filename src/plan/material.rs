//! Materials as the shading program takes them: numbers in range, bits that say which stages apply, and a mapping for
//! each map that is read.

use super::uniforms::{storable_light, tame};
use super::{Look, Samples, Strokes, physical};
use crate::error::Result;
use crate::lanes::{F, I, Scalar, each_bit};
use crate::rules::math::{storable, two_to};
use crate::rules::state::*;
use crate::rules::texture::{FRACTION_BITS, Mapping, flags::*};
use crate::scene::mipmap::TexelFormat;
use crate::scene::{Blend, Filter, Map, Material, Shading, Texture, UvSet, Wrap, cutout};
use crate::shading::features::*;
use crate::shading::program;
use crate::shading::records::{MaterialFactors, PhysicalFactors};

/// Larger factors could bring into sight a number that a GPU has flushed.
const MOST_NORMAL_SCALE: f32 = two_to(12);
const MOST_UV_SCALE: f32 = two_to(40);

/// What a frame asks of all its materials.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Demands {
    /// What takes the place of their own shading.
    pub(super) view: Option<Shading>,
    pub(super) look: Look,
    /// `FOGGED`, `FOG_BY_DISTANCE`, `LOCAL_LIGHTS`, `GIVES_NORMAL`, `DATA_BY_ALPHA`, `ANISOTROPIC`, `UNTONED`,
    /// `DISPLAY_BLEND`, `REFRACTS`, `PEELED` and the `SURROUNDINGS`, for the materials that they can apply to.
    pub(super) features: i32,
    pub(super) is_colorless: bool,
    pub(super) samples: Samples,
    /// With `ANISOTROPIC`, and with `DATA_BY_ALPHA`.
    pub(super) most_taps: u32,
    pub(super) data_alpha: f32,
    /// Whether they are drawn into shadow maps, and whether a ground follows them.
    pub(super) are_casters: bool,
    pub(super) has_ground: bool,
    /// With `ENVIRONMENT`, the id of its texture.
    pub(super) environment: u64,
    pub(super) strokes: Strokes,
}

impl Demands {
    /// Those on materials that may be drawn over this one.
    pub(super) fn after(self, material: &Material) -> Self {
        Self {
            features: self.features | bits_if(!material.tone_mapped && self.features & UNTONED != 0, DISPLAY_BLEND),
            ..self
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct MaterialRecord {
    /// Its state has the bits that the material alone decides.
    pub(crate) variant: Variant<Scalar>,
    pub(crate) factors: MaterialFactors<Scalar>,
    /// The kinds of map that it has a mapping for: those that shading reads, and any `COVERAGE_MAP`.
    pub(crate) held_maps: i32,
    first_mapping: usize,
}

#[derive(Default)]
pub(crate) struct Materials {
    pub(crate) records: Vec<MaterialRecord>,
    mappings: Vec<Mapping<Scalar>>,
    /// That of each mapping, and last any environment's.
    pub(crate) textures: Vec<Texture>,
    /// The features that any has.
    pub(crate) features: i32,
    /// The most roughness by which any blurs what is behind it.
    pub(super) most_blur: f32,
}

impl Materials {
    pub(super) fn clear(&mut self) {
        self.records.clear();
        self.mappings.clear();
        self.textures.clear();
        (self.features, self.most_blur) = (0, 0.0);
    }

    /// One for each map that a material holds, in the order of their kinds.
    #[inline]
    pub(crate) fn mappings(&self, record: &MaterialRecord) -> &[Mapping<Scalar>] {
        &self.mappings[record.first_mapping..][..record.held_maps.count_ones() as usize]
    }

    /// Their textures, and then those of other materials.
    #[inline]
    pub(crate) fn textures_from(&self, record: &MaterialRecord) -> &[Texture] {
        &self.textures[record.first_mapping..]
    }

    /// Gives the record with that `number` the factors and maps of a valid material, if it takes the same way through the program.
    pub(super) fn replace(&mut self, number: usize, material: &Material, demands: Demands) -> Option<&MaterialRecord> {
        let mut new = Self::default();
        new.add(material, demands).ok()?;
        let (old, record) = (self.records[number], new.records[0]);
        let way = |record: MaterialRecord| (bytemuck::cast::<_, [i32; 3]>(record.variant), record.held_maps);
        let mut mappings = self.mappings(&old).iter().zip(&new.mappings);
        (way(old) == way(record) && mappings.all(|(old, new)| old.flags.0 == new.flags.0)).then_some(())?;
        let places = old.first_mapping..old.first_mapping + new.mappings.len();
        self.mappings[places.clone()].copy_from_slice(&new.mappings);
        self.textures[places].swap_with_slice(&mut new.textures);
        self.records[number].factors = record.factors;
        Some(&self.records[number])
    }

    /// Adds a valid material, and gives the number of its record.
    pub(super) fn add(&mut self, material: &Material, demands: Demands) -> Result<usize> {
        let (factors, maps, first_mapping) = (factors(material), material.maps(), self.mappings.len());
        let is_solid_in_part = demands.are_casters && material.drawn_blend() != Blend::Opaque;
        let factors = MaterialFactors { cutoff: factors.cutoff.max(f32::from(is_solid_in_part)), ..factors };
        let features = features(material, demands) | bits_if(factors.cutoff.0 > 0.0, MASKED);
        let held = maps.iter().enumerate().map(|(kind, map)| bits_if(map.is_some(), 1 << kind)).sum();
        let inputs = program::inputs(features, held);
        let mut state = inputs.attributes
            | bits_if(features & BLEND != BLEND_OPAQUE, BLENDED)
            | bits_if(features & MASKED != 0, DISCARDS)
            | bits_if(features & (MASKED | BLEND) == MASKED && demands.samples != Samples::One, SAMPLED_MASK);
        state |= bits_if(features & DATA_BY_ALPHA != 0, BLENDED_DATA);
        let shows_alpha = (!demands.is_colorless || demands.are_casters)
            && ![BLEND_OPAQUE, BLEND_GLASS].contains(&(features & (MASKED | BLEND)))
            && material.drawn_blend() != Blend::Premultiplied;
        for (kind, map) in each_bit(inputs.maps as u32).filter_map(|kind| Some((1 << kind, maps[kind]?))) {
            let is_cut_out = kind == COLOR_MAP && shows_alpha;
            self.textures.push(if is_cut_out {
                cutout::for_straight_alpha(&map.texture)?
            } else {
                map.texture.clone()
            });
            // A shadow's texels are filtered again, so one level is enough for them.
            let own = mapping(map, demands.most_taps);
            self.mappings.push(Mapping { flags: own.flags | bits_if(demands.are_casters, MAP_NEAREST_MIP), ..own });
            state |= if map.uv_set == UvSet::Second { USES_SECOND_UV } else { USES_UV };
        }
        let places = |mapping: &Mapping<Scalar>| {
            bytemuck::cast::<_, [i32; 11]>(Mapping { flags: mapping.flags & !MAP_FORMAT, ..*mapping })
        };
        let mappings = &self.mappings[first_mapping..];
        let features = features
            | bits_if(mappings.windows(2).all(|pair| places(&pair[0]) == places(&pair[1])), SHARED_TAPS)
            | bits_if(mappings.iter().any(|mapping| mapping.flags.has(MAP_FLOAT).0), FLOAT_MAPS);
        (self.features, self.most_blur) = (self.features | features, self.most_blur.max(physical::most_blur(material)));
        let variant = Variant { features: I(features), maps: I(inputs.maps), state: I(state) };
        let mut held_maps = inputs.maps;
        if let Some(map) = material.color_map.as_ref().filter(|_| state & SAMPLED_MASK != 0) {
            self.textures.push(cutout::coverage_from(&map.texture, factors.cutoff.0 / factors.color.w.0)?);
            // The size gives only the level of detail, and a sample is smaller than a pixel.
            let (own, share) = (mapping(map, 1), (demands.samples.count() as f32).sqrt().recip());
            self.mappings.push(Mapping { size: own.size * share, flags: own.flags & !MAP_FORMAT, ..own });
            held_maps |= COVERAGE_MAP;
        }
        self.records.push(MaterialRecord { variant, factors, held_maps, first_mapping });
        Ok(self.records.len() - 1)
    }
}

fn factors(material: &Material) -> MaterialFactors<Scalar> {
    let fraction = |value: f32| tame(value).saturate();
    MaterialFactors {
        color: storable_light(material.color.rgb()).extend(storable(F(material.color.a)).min(1.0)),
        emissive: storable_light(material.emissive.rgb()),
        cutoff: tame(material.alpha_cutoff.unwrap_or(0.0)),
        metallic: fraction(material.metallic),
        roughness: fraction(material.roughness),
        normal_scale: tame(material.normal_scale).clamp(-MOST_NORMAL_SCALE, MOST_NORMAL_SCALE),
        occlusion_strength: fraction(material.occlusion_strength),
        specular: material.specular.as_ref().map_or([0.0; 3], |specular| specular.color).map(fraction).into(),
        glossiness: fraction(1.0 - material.roughness),
        physical: material.terms().map_or(PhysicalFactors::zero(), physical::factors),
    }
}

fn features(material: &Material, demands: Demands) -> i32 {
    let model = match demands.view.unwrap_or(material.shading) {
        Shading::Unlit => SHADE_UNLIT,
        Shading::Lambert | Shading::Standard if demands.look == Look::Pyrender => SHADE_PYRENDER,
        Shading::Lambert => SHADE_LAMBERT,
        Shading::Standard => SHADE_STANDARD,
        Shading::Normals => SHADE_NORMALS,
        Shading::Depth => SHADE_DEPTH,
        Shading::Distance => SHADE_DISTANCE,
        Shading::Uv => SHADE_UV,
    };
    let is_glass = model == SHADE_STANDARD && material.glass().is_some();
    let blend = match material.drawn_blend() {
        _ if model & SHOWS_DATA != 0 || demands.are_casters => BLEND_OPAQUE,
        Blend::Opaque if is_glass => BLEND_GLASS,
        Blend::Alpha if is_glass => BLEND_FADED_GLASS,
        Blend::Opaque => BLEND_OPAQUE,
        Blend::Alpha => BLEND_ALPHA,
        Blend::Premultiplied => BLEND_PREMULTIPLIED,
        Blend::Additive => BLEND_ADDITIVE,
        Blend::Multiply => BLEND_MULTIPLY,
    };
    let fog = bits_if(material.fog && model & SHOWS_DATA == 0, FOGGED | FOG_BY_DISTANCE | MEDIUM | SCATTERS);
    let model = if demands.is_colorless { SHADE_NONE } else { model };
    let data = match blend {
        BLEND_OPAQUE => GIVES_NORMAL,
        BLEND_ALPHA | BLEND_PREMULTIPLIED | BLEND_GLASS | BLEND_FADED_GLASS => GIVES_NORMAL | DATA_BY_ALPHA,
        _ => 0,
    };
    let layers = bits_if(!material.tone_mapped && model & SHOWS_DATA == 0, UNTONED)
        | bits_if(blend != BLEND_OPAQUE, DISPLAY_BLEND | PEELED)
        | bits_if(is_glass && physical::refracts(material), REFRACTS);
    let taken = fog
        | data
        | layers
        | bits_if(is_lit::<Scalar>(I(model)).0, LOCAL_LIGHTS | (SURROUNDINGS & !MEDIUM))
        | ANISOTROPIC;
    let terms = bits_if(material.specular.is_some(), SPECULAR_GLOSSINESS) | physical::features(material);
    model | blend | (demands.features & taken) | bits_if(model == SHADE_STANDARD, terms)
}

/// Only a map with mips and a linear filter takes more than one tap. Any other has been asked to look as it does.
fn mapping(map: &Map, most_taps: u32) -> Mapping<Scalar> {
    let (texels, sampler) = (&map.texture.0, map.texture.sampler());
    let flags = bits_if(sampler.wrap_u == Wrap::Clamp, MAP_CLAMP_U)
        | bits_if(sampler.wrap_v == Wrap::Clamp, MAP_CLAMP_V)
        | bits_if(sampler.wrap_u == Wrap::Mirror, MAP_MIRROR_U)
        | bits_if(sampler.wrap_v == Wrap::Mirror, MAP_MIRROR_V)
        | bits_if(sampler.magnify == Filter::Nearest, MAP_NEAREST_MAGNIFY)
        | bits_if(sampler.minify == Filter::Nearest, MAP_NEAREST_MINIFY)
        | bits_if(sampler.mip == Some(Filter::Nearest), MAP_NEAREST_MIP)
        | bits_if(map.uv_set == UvSet::Second, MAP_SECOND_UV)
        | bits_if(map.transform != glam::Affine2::IDENTITY, MAP_TRANSFORMED)
        | bits_if(texels.format == TexelFormat::Wide, MAP_WIDE)
        | bits_if(texels.format == TexelFormat::Float, MAP_FLOAT);
    let [uu, uv, vu, vv, u, v] =
        map.transform.to_cols_array().map(|entry| tame(entry).clamp(-MOST_UV_SCALE, MOST_UV_SCALE));
    let is_trilinear = sampler.mip.is_some() && sampler.minify == Filter::Linear;
    Mapping {
        least_width2: F(if is_trilinear { (most_taps * most_taps).max(1) as f32 } else { 1.0 }).recip(),
        size: [F(texels.levels.widths[0] as f32), F(texels.levels.heights[0] as f32)].into(),
        last_level: I((texels.levels.count as i32 - 1) << FRACTION_BITS),
        flags: I(flags),
        u_row: [uu, vu, u].into(),
        v_row: [uv, vv, v].into(),
    }
}
