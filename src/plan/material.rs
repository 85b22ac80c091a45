//! Materials as the shading program takes them: numbers in range, bits that say which stages apply, and a mapping for
//! each map that is read.

use super::uniforms::{storable_light, tame};
use crate::lanes::{F, I, Scalar};
use crate::rules::math::{storable, two_to};
use crate::rules::state::*;
use crate::rules::texture::{FRACTION_BITS, Mapping, flags::*};
use crate::scene::mipmap::TexelFormat;
use crate::scene::{Blend, Filter, Map, Material, Shading, UvSet, Wrap};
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
    /// `FOGGED`, `FOG_BY_DISTANCE`, `LOCAL_LIGHTS` and `GIVES_NORMAL`, for the materials that they can apply to.
    pub(super) features: i32,
    pub(super) is_colorless: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct MaterialRecord {
    /// Its state has the bits that the material alone decides.
    pub(crate) variant: Variant<Scalar>,
    pub(crate) factors: MaterialFactors<Scalar>,
    first_mapping: usize,
}

#[derive(Default)]
pub(crate) struct Materials {
    pub(crate) records: Vec<MaterialRecord>,
    mappings: Vec<Mapping<Scalar>>,
}

impl Materials {
    pub(super) fn clear(&mut self) {
        self.records.clear();
        self.mappings.clear();
    }

    /// One for each of a material's maps that is read, in the order of their kinds.
    #[inline]
    pub(crate) fn mappings(&self, record: &MaterialRecord) -> &[Mapping<Scalar>] {
        &self.mappings[record.first_mapping..][..record.variant.maps.0.count_ones() as usize]
    }

    /// Adds a valid material, and gives its variant.
    pub(super) fn add(&mut self, material: &Material, demands: Demands) -> Variant<Scalar> {
        let (factors, maps, first_mapping) = (factors(material), material.maps(), self.mappings.len());
        let features = features(material, demands) | bits_if(factors.cutoff.0 > 0.0, MASKED);
        let held = maps.iter().enumerate().map(|(kind, map)| bits_if(map.is_some(), 1 << kind)).sum();
        let inputs = program::inputs(features, held);
        let mut state = inputs.attributes
            | bits_if(features & BLEND != BLEND_OPAQUE, BLENDED)
            | bits_if(features & MASKED != 0, DISCARDS);
        for map in maps.into_iter().enumerate().filter_map(|(kind, map)| map.filter(|_| inputs.maps & 1 << kind != 0)) {
            self.mappings.push(mapping(map));
            state |= if map.uv_set == UvSet::Second { USES_SECOND_UV } else { USES_UV };
        }
        let places = |mapping: &Mapping<Scalar>| {
            bytemuck::cast::<_, [i32; 10]>(Mapping { flags: mapping.flags & !MAP_FORMAT, ..*mapping })
        };
        let mappings = &self.mappings[first_mapping..];
        let features = features
            | bits_if(mappings.windows(2).all(|pair| places(&pair[0]) == places(&pair[1])), SHARED_TAPS)
            | bits_if(mappings.iter().any(|mapping| mapping.flags.has(MAP_FLOAT).0), FLOAT_MAPS);
        let variant = Variant { features: I(features), maps: I(inputs.maps), state: I(state) };
        self.records.push(MaterialRecord { variant, factors, first_mapping });
        variant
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
    let taken =
        fog | bits_if(is_lit::<Scalar>(I(model)).0, LOCAL_LIGHTS) | bits_if(blend == BLEND_OPAQUE, GIVES_NORMAL);
    let terms = bits_if(material.specular.is_some(), SPECULAR_GLOSSINESS);
    model | blend | (demands.features & taken) | bits_if(model == SHADE_STANDARD, terms)
}

fn mapping(map: &Map) -> Mapping<Scalar> {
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
    Mapping {
        size: [F(texels.levels.widths[0] as f32), F(texels.levels.heights[0] as f32)].into(),
        last_level: I((texels.levels.count as i32 - 1) << FRACTION_BITS),
        flags: I(flags),
        u_row: [uu, vu, u].into(),
        v_row: [uv, vv, v].into(),
    }
}
