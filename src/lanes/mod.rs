//! Arithmetic on lanes: one interface over a single number, a SIMD vector, and a value in a WGSL function.
//!
//! Every operation here gives the same bits on every back end. That is why there is no fused multiply-add and no
//! approximate reciprocal, and why some operations restrict their operands.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod bundle;
mod control;
mod dispatch;
mod instructions;
mod number;
mod pair;
mod portable;
mod scalar;
mod simd;
mod vector;
#[cfg(all(test, feature = "gpu"))]
pub(crate) mod wgsl;

pub(crate) use bundle::{Bundle, bundle, impl_bundle};
pub(crate) use control::{Condition, Control, Spread, Uniform, choose, only_if};
pub(crate) use dispatch::{WithLanes, on_lanes};
pub use instructions::Simd;
pub(crate) use number::{F, I, LaneMap, M, Texel};
pub(crate) use pair::{Half, Pair};
pub(crate) use portable::Portable;
pub(crate) use scalar::Scalar;
pub(crate) use simd::{Lane, MAX_LANES, NEAR_CHUNK, Permute, SimdLanes, Splat, Vec4s, each_bit};
pub(crate) use vector::{V2, V3, V4};

/// The operations that rules are made of. Rules use them through [`F`], [`I`] and [`M`].
pub(crate) trait Lanes: Copy + Send + Sync + 'static {
    type Float: Copy + Send + Sync;
    type Int: Copy + Send + Sync;
    type Mask: Copy + Send + Sync;
    type Texel: Copy;

    fn float(value: f32) -> Self::Float;
    fn add(a: Self::Float, b: Self::Float) -> Self::Float;
    fn sub(a: Self::Float, b: Self::Float) -> Self::Float;
    fn mul(a: Self::Float, b: Self::Float) -> Self::Float;
    /// Both operands and the result must lie within 2^-76 and 2^100 in size.
    fn div(a: Self::Float, b: Self::Float) -> Self::Float;
    /// The operand must lie within 2^-100 and 2^100 in size.
    #[inline(always)]
    fn recip(a: Self::Float) -> Self::Float {
        Self::div(Self::float(1.0), a)
    }
    /// The operand must lie within 2^-76 and 2^100.
    fn sqrt(a: Self::Float) -> Self::Float;
    /// Gives `b` if `a` is NaN. `b` must not be NaN.
    fn min(a: Self::Float, b: Self::Float) -> Self::Float;
    /// As `min`.
    fn max(a: Self::Float, b: Self::Float) -> Self::Float;
    fn floor(a: Self::Float) -> Self::Float;
    fn lt(a: Self::Float, b: Self::Float) -> Self::Mask;
    fn le(a: Self::Float, b: Self::Float) -> Self::Mask;
    fn eq(a: Self::Float, b: Self::Float) -> Self::Mask;
    fn select(mask: Self::Mask, a: Self::Float, b: Self::Float) -> Self::Float;
    #[inline(always)]
    fn only(mask: Self::Mask, a: Self::Float) -> Self::Float {
        Self::select(mask, a, Self::float(0.0))
    }

    /// Integers are 32 bits, signed, and wrap.
    fn int(value: i32) -> Self::Int;
    fn int_add(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_sub(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_mul(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_and(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_or(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_xor(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_min(a: Self::Int, b: Self::Int) -> Self::Int;
    fn int_max(a: Self::Int, b: Self::Int) -> Self::Int;
    fn shl(a: Self::Int, bits: u32) -> Self::Int;
    /// Keeps the sign.
    fn shr(a: Self::Int, bits: u32) -> Self::Int;
    fn int_lt(a: Self::Int, b: Self::Int) -> Self::Mask;
    fn int_eq(a: Self::Int, b: Self::Int) -> Self::Mask;
    fn int_select(mask: Self::Mask, a: Self::Int, b: Self::Int) -> Self::Int;
    #[inline(always)]
    fn int_only(mask: Self::Mask, a: Self::Int) -> Self::Int {
        Self::int_select(mask, a, Self::int(0))
    }

    fn to_float(a: Self::Int) -> Self::Float;
    /// Toward zero. The result must fit.
    fn truncate(a: Self::Float) -> Self::Int;
    /// To the nearest, ties to even. The result must fit.
    fn round(a: Self::Float) -> Self::Int;
    fn to_bits(a: Self::Float) -> Self::Int;
    fn from_bits(a: Self::Int) -> Self::Float;

    fn and(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn or(a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn not(a: Self::Mask) -> Self::Mask;

    /// Four channels of 15 bits, from two words that each hold one in the low half and one in the high.
    fn texel(red_blue: Self::Int, green_alpha: Self::Int) -> Self::Texel;
    /// `a + (((b - a) weight + 2^14) >> 15)` in each channel, for a `weight` under 2^15.
    fn texel_mix(a: Self::Texel, b: Self::Texel, weight: Self::Int) -> Self::Texel;
    /// Red, green, blue and alpha.
    fn channels(texel: Self::Texel) -> [Self::Int; 4];
}

/// Implements a table of one-line operations, all inlined. With `unsafe`, each body is an unsafe block whose safety
/// argument stands at the top of the module that uses this.
macro_rules! operations {
    (unsafe $($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $name($($argument: $type),*) -> $result {
            // SAFETY: see the module that holds the table.
            unsafe { $body }
        }
    )*};
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($argument: $type),*) -> $result {
            $body
        }
    )*};
}
use operations;
