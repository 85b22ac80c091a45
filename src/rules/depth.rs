//! When depths count as equal.
//!
//! Snapping moves each corner by up to 1/512 pixel along each axis, so two triangles in one plane have depths that
//! differ a little, either way. Left at that, a decal would show in patches.

use super::math::two_to;
use super::planes::DepthPlane;
use super::transform::SUBPIXELS;
use crate::lanes::{F, I, Lanes, M, V2, bundle};

/// What rounding may do to a depth, as a share of it.
const ROUNDING: f32 = two_to(-15);
/// Under perspective, depths that differ by this share never tie, however steep the triangle.
pub(crate) const WIDEST_TIE: f32 = 0.0009;

bundle! {
    /// The keys of a plane that several blended triangles lie in. Sorted by this and not by their own, they tie exactly.
    struct KeyPlane { at: F, slope: V2, unused: F, }
}

#[inline(always)]
pub(crate) fn plane_key<L: Lanes>(plane: KeyPlane<L>, pixel: V2<L>) -> F<L> {
    plane.at + plane.slope.y * pixel.y + plane.slope.x * pixel.x
}

/// Bits whose unsigned order is that of the keys.
#[inline(always)]
pub(crate) fn order_bits<L: Lanes>(key: F<L>) -> I<L> {
    key.bits() ^ ((key.bits() >> 31) | i32::MIN)
}

/// The greatest key of a surface that a blended fragment ties with, and so shows on.
#[inline(always)]
pub(crate) fn tying_key<L: Lanes>(is_perspective: M<L>, plane: DepthPlane<L>, pixel: V2<L>) -> F<L> {
    let (value, snapping) =
        (plane.value(pixel), (plane.slope.x.abs() + plane.slope.y.abs()) * (1.0 / SUBPIXELS as f32));
    let most = (value * (WIDEST_TIE - 2.0 * ROUNDING)).when(is_perspective, plane.greatest - plane.base);
    (value + (snapping.min(most) + value.abs() * ROUNDING)) * plane.key_scale
}
