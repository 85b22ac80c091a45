//! A material as the rasterizers take it: numbers in range, and bits that say which rules apply.

use super::uniforms::{storable_light, tame};
use crate::lanes::{F, I, Scalar, each_bit};
use crate::rules::math::{storable, two_to};
use crate::rules::surface::Paint;
use crate::rules::texture::{FRACTION_BITS, Mapping, flags::*};
use crate::scene::texture::TexelFormat;
use crate::scene::{Blend, Filter, Map, Material, Shading, UvSet, Wrap};

/// The bits of a *style*: all that decides which rules a part's fragments go through.
pub(crate) mod style {
    crate::rules::constants! {
        /// The maps that are read. Bit `k` is that of slot `k`.
        COLOR_MAP = 1 << 0;
        METAL_MAP = 1 << 1;
        NORMAL_MAP = 1 << 2;
        OCCLUSION_MAP = 1 << 3;
        EMISSIVE_MAP = 1 << 4;
        MAPS = 31;

        SHADING = 7 << 5;
        SHADE_UNLIT = 0 << 5;
        SHADE_LAMBERT = 1 << 5;
        SHADE_STANDARD = 2 << 5;
        /// This and the shadings after it show data.
        SHADE_NORMALS = 3 << 5;
        SHADE_DEPTH = 4 << 5;
        SHADE_DISTANCE = 5 << 5;
        SHADE_UV = 6 << 5;

        BLEND = 7 << 8;
        BLEND_OPAQUE = 0 << 8;
        BLEND_ALPHA = 1 << 8;
        BLEND_PREMULTIPLIED = 2 << 8;
        BLEND_ADDITIVE = 3 << 8;
        BLEND_MULTIPLY = 4 << 8;

        MASKED = 1 << 11;
        FOGGED = 1 << 12;
        DEPTH_TEST = 1 << 13;
        DEPTH_WRITE = 1 << 14;

        /// The attributes that are interpolated.
        USES_UV = 1 << 15;
        USES_SECOND_UV = 1 << 16;
        USES_NORMAL = 1 << 17;
        USES_TANGENT = 1 << 18;
        USES_COLOR = 1 << 19;
        /// Some vertices have no normal.
        FLAT_NORMALS = 1 << 20;

        /// Which triangles are drawn, by the way that their corners run in the image.
        KEEP_SHIFT = 21;
        KEEP_COUNTER_CLOCKWISE = 1 << KEEP_SHIFT;
        KEEP_CLOCKWISE = 2 << KEEP_SHIFT;
        /// Clusters that face away are left out.
        CULL_CLUSTERS = 1 << 23;
        /// Of one triangle: it is a piece of a clipped one.
        PIECE = 1 << 24;
        /// Of one triangle on the GPU: its edges would overflow if followed across its whole box.
        STEEP = 1 << 25;
        /// All the maps have one size, sampler and transform, and so read the same places.
        SHARED_TAPS = 1 << 26;
        /// Matte facets of one colour: distant light gives all of a triangle one shade.
        EVEN_FACETS = 1 << 27;
        /// The material is specular-glossiness, and so is the map in the metallic-roughness slot.
        SPECULAR_GLOSSINESS = 1 << 28;
    }
}
use style::*;

pub(crate) const MAP_SLOTS: usize = 5;
/// Larger factors could bring into sight a number that a GPU has flushed.
const MOST_NORMAL_SCALE: f32 = two_to(12);
const MOST_UV_SCALE: f32 = two_to(40);

/// Whether parts of this style form visibility runs: they are opaque, and test and write depth.
pub(crate) fn resolves_by_depth(style: i32) -> bool {
    style & (BLEND | DEPTH_TEST | DEPTH_WRITE) == BLEND_OPAQUE | DEPTH_TEST | DEPTH_WRITE
}

/// `bits` if `condition` holds, and else none.
pub(super) fn bits_if(condition: bool, bits: i32) -> i32 {
    if condition { bits } else { 0 }
}

#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) paint: Paint<Scalar>,
    pub(crate) mappings: [Mapping<Scalar>; MAP_SLOTS],
    /// The bits that the material alone decides.
    pub(crate) style: i32,
}

impl Look {
    /// The look of a valid material, with `shading` in place of its own. With `gives_normals`, an opaque one has a
    /// normal even if its shading needs none.
    pub(super) fn new(material: &Material, shading: Shading, has_fog: bool, gives_normals: bool) -> Self {
        let fraction = |value: f32| tame(value).saturate();
        let paint = Paint {
            color: storable_light(material.color.rgb()).extend(storable(F(material.color.a)).min(1.0)),
            emissive: storable_light(material.emissive.rgb()),
            cutoff: tame(material.alpha_cutoff.unwrap_or(0.0)),
            metallic: fraction(material.metallic),
            roughness: fraction(material.roughness),
            normal_scale: tame(material.normal_scale).clamp(-MOST_NORMAL_SCALE, MOST_NORMAL_SCALE),
            occlusion_strength: fraction(material.occlusion_strength),
            specular: material.specular.as_ref().map_or([0.0; 3], |specular| specular.color).map(fraction).into(),
            glossiness: fraction(1.0 - material.roughness),
        };
        let colored = COLOR_MAP | USES_COLOR;
        let lit = colored | NORMAL_MAP | OCCLUSION_MAP | EMISSIVE_MAP | USES_NORMAL;
        let mut style = match shading {
            Shading::Unlit => SHADE_UNLIT | colored,
            Shading::Lambert => SHADE_LAMBERT | lit,
            Shading::Standard => {
                SHADE_STANDARD | lit | METAL_MAP | bits_if(material.specular.is_some(), SPECULAR_GLOSSINESS)
            }
            Shading::Normals => SHADE_NORMALS | USES_NORMAL | NORMAL_MAP,
            Shading::Depth => SHADE_DEPTH,
            Shading::Distance => SHADE_DISTANCE,
            Shading::Uv => SHADE_UV | USES_UV,
        };
        style |= bits_if(paint.cutoff.0 > 0.0, MASKED | colored);
        if !shading.shows_data() {
            style |= bits_if(material.fog && has_fog, FOGGED);
            style |= match material.blend {
                Blend::Opaque => BLEND_OPAQUE,
                Blend::Alpha => BLEND_ALPHA,
                Blend::Premultiplied => BLEND_PREMULTIPLIED,
                Blend::Additive => BLEND_ADDITIVE,
                Blend::Multiply => BLEND_MULTIPLY,
            };
        }
        style |= bits_if(gives_normals && style & BLEND == BLEND_OPAQUE, USES_NORMAL | NORMAL_MAP);
        let mut mappings = [Mapping::zero(); MAP_SLOTS];
        for (slot, map) in material.maps().into_iter().enumerate() {
            match map.filter(|_| style & 1 << slot != 0) {
                Some(map) => {
                    mappings[slot] = mapping(map);
                    style |= if map.uv_set == UvSet::Second { USES_SECOND_UV } else { USES_UV };
                }
                None => style &= !(1 << slot),
            }
        }
        let essence = |slot: usize| {
            bytemuck::cast::<_, [i32; 12]>(Mapping { flags: mappings[slot].flags & !MAP_WIDE, ..mappings[slot] })
        };
        let shared =
            each_bit((style & MAPS) as u32).all(|slot| essence(slot) == essence(style.trailing_zeros() as usize));
        Self {
            paint,
            mappings,
            style: style | bits_if(style & NORMAL_MAP != 0, USES_TANGENT) | bits_if(shared, SHARED_TAPS),
        }
    }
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
        | bits_if(texels.format == TexelFormat::Wide, MAP_WIDE);
    let [uu, uv, vu, vv, u, v] =
        map.transform.to_cols_array().map(|entry| tame(entry).clamp(-MOST_UV_SCALE, MOST_UV_SCALE));
    Mapping {
        size: [F(texels.levels.widths[0] as f32), F(texels.levels.heights[0] as f32)].into(),
        last_level: I((texels.levels.count as i32 - 1) << FRACTION_BITS),
        flags: I(flags),
        u_row: [uu, vu, u].into(),
        v_row: [uv, vv, v].into(),
        ..Mapping::zero()
    }
}
