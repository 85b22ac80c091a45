//! Functions that the standard libraries of Rust and WGSL round differently, and so are our own.
//!
//! GPUs flush subnormal numbers to zero and CPUs do not. So every divisor has a floor, and a number is flushed
//! before it is stored, or multiplied by what may be large.

use crate::lanes::{F, I, Lanes, V3};

/// 2 to the `exponent`.
pub(crate) const fn two_to(exponent: i32) -> f32 {
    f32::from_bits(((127 + exponent) as u32) << 23)
}

/// The least operand of a reciprocal.
pub(crate) const TINY: f32 = two_to(-100);
/// The least operand of a division or a square root, whose remainders a GPU must hold in normal numbers.
pub(crate) const SMALL: f32 = two_to(-76);
/// The greatest operand of a division or a square root.
pub(crate) const HUGE: f32 = two_to(100);
/// The most light that a channel holds.
pub(crate) const LIGHT_CAP: f32 = two_to(60);
/// A weight, a coordinate or a factor of colour that is smaller than this is taken as none.
pub(crate) const FAINT: f32 = two_to(-60);
/// Less light than this is stored as none.
const LIGHT_FLOOR: f32 = two_to(-40);

/// 2 to the `x`, for `x` within 100 of 0. It is exact at whole numbers, and elsewhere within 2e-7 of the result.
#[inline(always)]
pub(crate) fn exp2<L: Lanes>(x: F<L>) -> F<L> {
    let whole = x.round();
    let f = x - whole.float();
    let tail = 0.055_507_337 + f * (0.009_671_513 + f * 0.001_326_472_7);
    let power = 1.0 + f * (std::f32::consts::LN_2 + f * (0.240_222_42 + f * tail));
    (power.bits() + (whole << 23)).as_float()
}

/// The base-2 logarithm of a positive, normal `x`, within 1e-6.
#[inline(always)]
pub(crate) fn log2<L: Lanes>(x: F<L>) -> F<L> {
    let whole = (x.bits() - std::f32::consts::FRAC_1_SQRT_2.to_bits() as i32) >> 23;
    let f = (x.bits() - (whole << 23)).as_float() - 1.0;
    let tail = -0.358_961_84 + f * (0.297_262_64 + f * (-0.272_698_02 + f * 0.170_634_43));
    whole.float() + f * (1.442_699_7 + f * (-0.721_375_9 + f * (0.480_465_03 + f * tail)))
}

/// The square root of any number, taken as no less than `SMALL` and no more than `HUGE`.
#[inline(always)]
pub(crate) fn root<L: Lanes>(x: F<L>) -> F<L> {
    x.clamp(SMALL, HUGE).sqrt()
}

/// `v` at unit length. It is zero if it is too short or too long to measure, or NaN.
#[inline(always)]
pub(crate) fn normalize<L: Lanes>(v: V3<L>) -> V3<L> {
    let length2 = v.dot(v);
    (v * root(length2).recip()).only(length2.clamp(SMALL, HUGE).eq(length2))
}

/// The power of two that takes `size` to between 1 and 2, as far as `TINY` and `HUGE` allow. Scaling by it is exact.
#[inline(always)]
pub(crate) fn unit_scale<L: Lanes>(size: F<L>) -> F<L> {
    (I::splat(254 << 23) - (size.clamp(TINY, HUGE).bits() & (255 << 23))).as_float()
}

/// `x`, or 0 if it is smaller in size than `least`.
#[inline(always)]
pub(crate) fn flush<L: Lanes>(x: F<L>, least: f32) -> F<L> {
    x.only(x.abs().ge(least))
}

/// A number as a data output holds it. Zero has no sign, and nothing is so small that a GPU might have flushed it.
#[inline(always)]
pub(crate) fn output_value<L: Lanes>(value: F<L>) -> F<L> {
    flush(value, FAINT)
}

/// `light` as it may be stored: not negative, not NaN, not too small to survive on a GPU, and capped.
#[inline(always)]
pub(crate) fn storable<L: Lanes>(light: F<L>) -> F<L> {
    light.min(LIGHT_CAP).only(light.ge(LIGHT_FLOOR))
}

#[inline(always)]
pub(crate) fn luminance<L: Lanes>(light: V3<L>) -> F<L> {
    light.dot([0.2126, 0.7152, 0.0722].into())
}

/// A smooth step from 0 to 1 as `t` goes from 0 to 1.
#[inline(always)]
pub(crate) fn smooth_step<L: Lanes>(t: F<L>) -> F<L> {
    let t = t.saturate();
    (t * t * (3.0 - 2.0 * t)).min(1.0)
}
