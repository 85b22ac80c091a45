//! Materials as the shading program takes them: numbers in range, bits that say which stages apply, and a mapping for
//! each map that is read.

use super::Samples;
use super::uniforms::{storable_light, tame};
use crate::error::Result;
use crate::lanes::{F, I, Scalar, each_bit};
use crate::rules::math::{storable, two_to};
use crate::rules::state::*;
use crate::rules::texture::{FRACTION_BITS, Mapping, flags::*};
use crate::scene::mipmap::TexelFormat;
use crate::scene::{Blend, Filter, Map, Material, Shading, Texture, UvSet, Wrap, cutout};
use crate::shading::features::*;
use crate::shading::program;
use crate::shading::records::MaterialFactors;

/// Larger factors could bring into sight a number that a GPU has flushed.
const MOST_NORMAL_SCALE: f32 = two_to(12);
const MOST_UV_SCALE: f32 = two_to(40);

/// What a frame asks of all its materials.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Demands {
    /// What takes the place of their own shading.
    pub(super) view: Option<Shading>,
    /// `FOGGED`, `FOG_BY_DISTANCE`, `LOCAL_LIGHTS`, `GIVES_NORMAL`, `DATA_BY_ALPHA` and `ANISOTROPIC`, for the materials
    /// that they can apply to.
    pub(super) features: i32,
    pub(super) is_colorless: bool,
    pub(super) samples: Samples,
    /// With `ANISOTROPIC`, and with `DATA_BY_ALPHA`.
    pub(super) most_taps: u32,
    pub(super) data_alpha: f32,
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
    /// That of each mapping.
    pub(crate) textures: Vec<Texture>,
}

impl Materials {
    pub(super) fn clear(&mut self) {
        self.records.clear();
        self.mappings.clear();
        self.textures.clear();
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

    /// Adds a valid material, and gives its variant.
    pub(super) fn add(&mut self, material: &Material, demands: Demands) -> Result<Variant<Scalar>> {
        let (factors, maps, first_mapping) = (factors(material), material.maps(), self.mappings.len());
        let features = features(material, demands) | bits_if(factors.cutoff.0 > 0.0, MASKED);
        let held = maps.iter().enumerate().map(|(kind, map)| bits_if(map.is_some(), 1 << kind)).sum();
        let inputs = program::inputs(features, held);
        let mut state = inputs.attributes
            | bits_if(features & BLEND != BLEND_OPAQUE, BLENDED)
            | bits_if(features & MASKED != 0, DISCARDS)
            | bits_if(features & (MASKED | BLEND) == MASKED && demands.samples != Samples::One, SAMPLED_MASK);
        state |= bits_if(features & DATA_BY_ALPHA != 0, BLENDED_DATA);
        let shows_alpha =
            !demands.is_colorless && features & (MASKED | BLEND) != 0 && material.blend != Blend::Premultiplied;
        for (kind, map) in each_bit(inputs.maps as u32).filter_map(|kind| Some((1 << kind, maps[kind]?))) {
            let is_cut_out = kind == COLOR_MAP && shows_alpha;
            self.textures.push(if is_cut_out {
                cutout::for_straight_alpha(&map.texture)?
            } else {
                map.texture.clone()
            });
            self.mappings.push(mapping(map, demands.most_taps));
            state |= if map.uv_set == UvSet::Second { USES_SECOND_UV } else { USES_UV };
        }
        let places = |mapping: &Mapping<Scalar>| {
            bytemuck::cast::<_, [i32; 11]>(Mapping { flags: mapping.flags & !MAP_FORMAT, ..*mapping })
        };
        let mappings = &self.mappings[first_mapping..];
        let features = features
            | bits_if(mappings.windows(2).all(|pair| places(&pair[0]) == places(&pair[1])), SHARED_TAPS)
            | bits_if(mappings.iter().any(|mapping| mapping.flags.has(MAP_FLOAT).0), FLOAT_MAPS);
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
        Ok(variant)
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
    }
}

fn features(material: &Material, demands: Demands) -> i32 {
    let model = match demands.view.unwrap_or(material.shading) {
        Shading::Unlit => SHADE_UNLIT,
        Shading::Lambert => SHADE_LAMBERT,
        Shading::Standard => SHADE_STANDARD,
        Shading::Normals => SHADE_NORMALS,
        Shading::Depth => SHADE_DEPTH,
        Shading::Distance => SHADE_DISTANCE,
        Shading::Uv => SHADE_UV,
    };
    let blend = match material.blend {
        _ if model & SHOWS_DATA != 0 => BLEND_OPAQUE,
        Blend::Opaque => BLEND_OPAQUE,
        Blend::Alpha => BLEND_ALPHA,
        Blend::Premultiplied => BLEND_PREMULTIPLIED,
        Blend::Additive => BLEND_ADDITIVE,
        Blend::Multiply => BLEND_MULTIPLY,
    };
    let fog = bits_if(material.fog && model & SHOWS_DATA == 0, FOGGED | FOG_BY_DISTANCE);
    let model = if demands.is_colorless { SHADE_NONE } else { model };
    let data = match blend {
        BLEND_OPAQUE => GIVES_NORMAL,
        BLEND_ALPHA | BLEND_PREMULTIPLIED => GIVES_NORMAL | DATA_BY_ALPHA,
        _ => 0,
    };
    let taken = fog | data | bits_if(is_lit::<Scalar>(I(model)).0, LOCAL_LIGHTS) | ANISOTROPIC;
    let terms = bits_if(material.specular.is_some(), SPECULAR_GLOSSINESS);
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
