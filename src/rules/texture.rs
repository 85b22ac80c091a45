//! Texture filtering, in integers with 15 bits of fraction, which are exact on every back end at no cost. Only
//! textures of light are filtered in floats.

use super::math::{FAINT, two_to};
use super::planes::Footprint;
use crate::lanes::{F, I, Lanes, M, Texel, V2, V3, V4, bundle};

/// The channel value that stands for 1. Each byte of a data map is then a whole multiple of 128.
pub(crate) const TEXEL_ONE: i32 = 255 << 7;
const _: () = assert!(TEXEL_ONE as f32 * (1.0 / TEXEL_ONE as f32) == 1.0);
/// The bits of fraction in a place among texels, and in a level of detail.
pub(crate) const FRACTION_BITS: u32 = 15;
const WHOLE: i32 = 1 << FRACTION_BITS;

/// The bits of [`Mapping::flags`].
pub(crate) mod flags {
    crate::rules::constants! {
        MAP_CLAMP_U = 1 << 0;
        MAP_CLAMP_V = 1 << 1;
        MAP_MIRROR_U = 1 << 2;
        MAP_MIRROR_V = 1 << 3;
        MAP_NEAREST_MAGNIFY = 1 << 4;
        MAP_NEAREST_MINIFY = 1 << 5;
        MAP_NEAREST_MIP = 1 << 6;
        MAP_SECOND_UV = 1 << 7;
        MAP_TRANSFORMED = 1 << 8;
        /// Its texels are two words each.
        MAP_WIDE = 1 << 9;
        /// They are two words of short floats.
        MAP_FLOAT = 1 << 10;
        MAP_FORMAT = MAP_WIDE | MAP_FLOAT;
        /// With none of these a map repeats and is linear throughout, and the rules for the rest can be passed over.
        MAP_WRAPS = MAP_CLAMP_U | MAP_CLAMP_V | MAP_MIRROR_U | MAP_MIRROR_V;
        MAP_NEAREST = MAP_NEAREST_MAGNIFY | MAP_NEAREST_MINIFY | MAP_NEAREST_MIP;
    }
}
use flags::*;

bundle! {
    /// How a material reads one of its maps.
    struct Mapping {
        /// The first level's, in texels.
        size: V2,
        /// The last level, with `FRACTION_BITS`.
        last_level: I,
        flags: I,
        /// The rows of the transform of the coordinates.
        u_row: V3,
        v_row: V3,
        /// A tap's least width as a share of the pixel's length, squared. It is 1 for a map that takes one tap.
        least_width2: F,
    }

    /// One mip level.
    struct Level {
        /// Its width and height times `2^FRACTION_BITS`.
        scale: V2,
        /// The texels from one row to the next, with the border.
        stride: I,
        /// Its first texel.
        start: I,
    }

    /// A bilinear sample: its top left texel, and how far it lies toward the next column and the next row.
    struct Taps { texel: I, right: I, down: I, }
}

impl<L: Lanes> Level<L> {
    #[inline(always)]
    pub(crate) fn new(width: I<L>, height: I<L>, start: I<L>) -> Self {
        Self {
            scale: V2 { x: (width << FRACTION_BITS).float(), y: (height << FRACTION_BITS).float() },
            stride: width + 2,
            start,
        }
    }
}

#[inline(always)]
pub(crate) fn transform_footprint<L: Lanes>(mapping: Mapping<L>, footprint: Footprint<L>) -> Footprint<L> {
    let (u, v) = (V2 { x: mapping.u_row.x, y: mapping.u_row.y }, V2 { x: mapping.v_row.x, y: mapping.v_row.y });
    let Footprint { uv, right, down } = footprint;
    Footprint {
        uv: V2 { x: u.dot(uv) + mapping.u_row.z, y: v.dot(uv) + mapping.v_row.z },
        right: V2 { x: u.dot(right), y: v.dot(right) },
        down: V2 { x: u.dot(down), y: v.dot(down) },
    }
}

/// The base-2 logarithm of the texels that a pixel spans along its longer side, if that is over 1, and else 0.
/// A float's bits are a piecewise linear logarithm, which is within 0.043 of a level here, as on graphics hardware.
#[inline(always)]
pub(crate) fn level_of_detail<L: Lanes>(size: V2<L>, footprint: Footprint<L>) -> I<L> {
    let (right, down) = (footprint.right * size, footprint.down * size);
    detail_of(down.dot(down).max(right.dot(right).max(1.0)))
}

/// The level of detail for a square of texels that is at least 1.
#[inline(always)]
pub(super) fn detail_of<L: Lanes>(texels2: F<L>) -> I<L> {
    (texels2.bits() - 1f32.to_bits() as i32) >> (24 - FRACTION_BITS)
}

/// The level to sample, with its fraction toward the next, for a map with a nearest filter.
#[inline(always)]
pub(crate) fn nearest_level<L: Lanes>(mapping: Mapping<L>, detail: I<L>) -> I<L> {
    ((detail + WHOLE / 2) & -WHOLE).when((mapping.flags & MAP_NEAREST_MIP).gt(0), detail)
}

/// Whether the nearest texel is taken, at this level of detail.
#[inline(always)]
pub(crate) fn is_nearest<L: Lanes>(mapping: Mapping<L>, detail: I<L>) -> M<L> {
    (mapping.flags & I::splat(MAP_NEAREST_MINIFY).when(detail.gt(0), MAP_NEAREST_MAGNIFY)).gt(0)
}

/// Coordinates brought within 0 and 1 by repeating. Those that are not finite become 0.
#[inline(always)]
pub(crate) fn repeat<L: Lanes>(uv: V2<L>) -> V2<L> {
    // This changes only a coordinate so small that flushing may have decided its sign, and makes that positive.
    let uv = uv + FAINT;
    V2 { x: (uv.x - uv.x.floor()).max(0.0), y: (uv.y - uv.y.floor()).max(0.0) }
}

/// Coordinates brought within 0 and 1 by the map's own wraps.
#[inline(always)]
pub(crate) fn wrap<L: Lanes>(mapping: Mapping<L>, uv: V2<L>) -> V2<L> {
    let (flags, repeated, clamped, folded) = (mapping.flags, repeat(uv), uv.clamp(0.0, 1.0), repeat(uv * 0.5) * 2.0);
    let x = folded.x.min(2.0 - folded.x).when((flags & MAP_MIRROR_U).gt(0), repeated.x);
    let y = folded.y.min(2.0 - folded.y).when((flags & MAP_MIRROR_V).gt(0), repeated.y);
    V2 { x: clamped.x.when((flags & MAP_CLAMP_U).gt(0), x), y: clamped.y.when((flags & MAP_CLAMP_V).gt(0), y) }
}

/// A wrapped coordinate's place among the texel centres of a line that has a border texel before it.
#[inline(always)]
fn place<L: Lanes>(coordinate: F<L>, scale: F<L>) -> I<L> {
    (coordinate * scale).truncate() + WHOLE / 2
}

#[inline(always)]
fn taps_at<L: Lanes>(level: &Level<L>, x: I<L>, y: I<L>) -> Taps<L> {
    let texel = level.start + (y >> FRACTION_BITS) * level.stride + (x >> FRACTION_BITS);
    Taps { texel, right: x & (WHOLE - 1), down: y & (WHOLE - 1) }
}

#[inline(always)]
pub(crate) fn linear_taps<L: Lanes>(level: Level<L>, wrapped: V2<L>) -> Taps<L> {
    taps_at(&level, place(wrapped.x, level.scale.x), place(wrapped.y, level.scale.y))
}

/// As [`linear_taps`], but with all the weight on one texel where `nearest` is set.
#[inline(always)]
pub(crate) fn mixed_taps<L: Lanes>(level: Level<L>, wrapped: V2<L>, nearest: M<L>) -> Taps<L> {
    let (x, y) = (place(wrapped.x, level.scale.x), place(wrapped.y, level.scale.y));
    let nearest_x = ((x + WHOLE / 2) & -WHOLE).min(level.scale.x.truncate());
    let nearest_y = ((y + WHOLE / 2) & -WHOLE).min(level.scale.y.truncate());
    taps_at(&level, nearest_x.when(nearest, x), nearest_y.when(nearest, y))
}

#[inline(always)]
pub(crate) fn wide_texel<L: Lanes>(first: I<L>, second: I<L>) -> Texel<L> {
    Texel(L::texel(first.0, second.0))
}

#[inline(always)]
pub(crate) fn narrow_texel<L: Lanes>(word: I<L>) -> Texel<L> {
    wide_texel((word << 7) & 0x7f80_7f80, (word >> 1) & 0x7f80_7f80)
}

#[inline(always)]
pub(crate) fn mix_texels<L: Lanes>(a: Texel<L>, b: Texel<L>, weight: I<L>) -> Texel<L> {
    Texel(L::texel_mix(a.0, b.0, weight.0))
}

/// The part of a level that lies past a whole one. Where it is 0, [`between_levels`] gives the finer sample as it is.
#[inline(always)]
pub(crate) fn level_fraction<L: Lanes>(level: I<L>) -> I<L> {
    level & (WHOLE - 1)
}

#[inline(always)]
pub(crate) fn between_levels<L: Lanes>(finer: Texel<L>, coarser: Texel<L>, level: I<L>) -> Texel<L> {
    mix_texels(finer, coarser, level_fraction(level))
}

/// The channels, from 0 to 1.
#[inline(always)]
pub(crate) fn texel_value<L: Lanes>(texel: Texel<L>) -> V4<L> {
    let [r, g, b, a] = L::channels(texel.0);
    V4::from([I(r).float(), I(g).float(), I(b).float(), I::<L>(a).float()]) * (1.0 / TEXEL_ONE as f32)
}

/// The bits of the float that a short float of 0 would be, were it not zero.
const SHORT_ZERO: i32 = two_to(-31).to_bits() as i32;
const SHORT_SHIFT: u32 = 13;

/// The nearest *short float* to a `value` that is not negative. It has 6 bits of exponent and 10 of mantissa, since a
/// half float is too narrow for the sun.
pub(crate) fn short_float(value: f32) -> u16 {
    ((value.abs().to_bits() as i32 - SHORT_ZERO + (1 << (SHORT_SHIFT - 1))) >> SHORT_SHIFT).clamp(0, 0xffff) as u16
}

#[inline(always)]
fn long_float<L: Lanes>(word: I<L>) -> F<L> {
    let short = word & 0xffff;
    F::zero().when(short.eq(0), ((short << SHORT_SHIFT) + SHORT_ZERO).as_float())
}

#[inline(always)]
pub(crate) fn float_texel<L: Lanes>(first: I<L>, second: I<L>) -> V4<L> {
    V4 { x: long_float(first), y: long_float(second), z: long_float(first >> 16), w: long_float(second >> 16) }
}

/// `a`, taken toward `b` by a `weight` with `FRACTION_BITS`.
#[inline(always)]
pub(crate) fn mix_floats<L: Lanes>(a: V4<L>, b: V4<L>, weight: I<L>) -> V4<L> {
    a + (b - a) * (weight.float() * (1.0 / WHOLE as f32))
}
