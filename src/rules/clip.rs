//! Cuts a triangle's edges at the near plane and the guard band.
//!
//! A corner here is homogeneous: all its numbers may be scaled together, and are, by powers of two. A cut is then a
//! few 2x2 determinants and no division. Each determinant is taken with its products exact, so an edge between
//! corners 1e30 pixels away still crosses the image where it should. A cut depends only on its edge's inside and
//! outside ends, so two triangles that share the edge cut it alike.

use super::math::{HUGE, SMALL, TINY, flush, two_to, unit_scale};
use super::transform::{Corner, View, snap};
use crate::lanes::{F, I, Lanes, M, V2, V3, V4, bundle};

/// The near plane, then the guard band's left, right, top and bottom.
pub(crate) const CLIP_PLANES: usize = 5;
/// Each plane adds at most one corner to a triangle's three.
pub(crate) const MAX_CLIP_CORNERS: usize = 3 + CLIP_PLANES;

bundle! {
    struct ClipCorner {
        /// x, y and what they are divided by; then the view depth times `weights.x`.
        place: V4,
        /// What the depth and the weights are divided by; then the weights of the second and third vertex; then 0.
        weights: V4,
    }

    /// A corner seen from a plane. It is inside if `value >= limit * scale`.
    struct Side { value: F, scale: F, limit: F, }

    /// A corner of a piece of a triangle, and the weights in it of the triangle's second and third vertex.
    struct PieceCorner { corner: Corner, weights: V2, }
}

/// An order of points in which to clip them, so that the pieces do not depend on which corner came first.
#[inline(always)]
pub(crate) fn precedes<L: Lanes>(a: V3<L>, b: V3<L>) -> M<L> {
    a.x.lt(b.x) | (a.x.eq(b.x) & (a.y.lt(b.y) | (a.y.eq(b.y) & a.z.lt(b.z))))
}

/// A point of image space, ready to be clipped. `nearest` is the least depth of its triangle.
#[inline(always)]
pub(crate) fn clip_start<L: Lanes>(view: View<L>, point: V3<L>, weights: V2<L>, nearest: F<L>) -> ClipCorner<L> {
    // Across a batch's triangle, which is divided already, it is the reciprocal of depth that is linear.
    let reciprocal = view.is_perspective() & view.divides.eq(0);
    let scale = flush(nearest * point.z.max(TINY).recip(), TINY).when(reciprocal, 1.0);
    ClipCorner {
        place: V4 { x: point.x, y: point.y, z: view.divisor(point.z), w: nearest.when(reciprocal, point.z) },
        weights: V3 { x: scale, y: weights.x * scale, z: weights.y * scale }.extend(0.0),
    }
}

/// What to multiply a corner's numbers by, so that their products neither overflow nor vanish.
#[inline(always)]
pub(crate) fn clip_scale<L: Lanes>(corner: ClipCorner<L>) -> F<L> {
    let largest = corner.place.xyz().abs().largest().max(corner.place.w.abs()).max(corner.weights.x.abs());
    unit_scale(largest.max(two_to(-70))) * two_to(30)
}

/// One number of a corner, multiplied by its [`clip_scale`].
#[inline(always)]
pub(crate) fn clip_rescale<L: Lanes>(number: F<L>, scale: F<L>) -> F<L> {
    flush(flush(number, TINY) * scale, TINY)
}

/// A corner seen from one of the [`CLIP_PLANES`].
#[inline(always)]
pub(crate) fn clip_side<L: Lanes>(view: View<L>, plane: I<L>, corner: ClipCorner<L>) -> Side<L> {
    let V4 { x, y, z: scale, w: depth } = corner.place;
    let near = Side { value: depth, scale: corner.weights.x, limit: view.near };
    let left = Side { value: x, scale, limit: view.guard_low.x };
    let right = Side { value: -x, scale, limit: -view.guard_high.x };
    let top = Side { value: y, scale, limit: view.guard_low.y };
    let bottom = Side { value: -y, scale, limit: -view.guard_high.y };
    near.when(plane.eq(0), left.when(plane.eq(1), right.when(plane.eq(2), top.when(plane.eq(3), bottom))))
}

#[inline(always)]
pub(crate) fn is_inside<L: Lanes>(side: Side<L>) -> M<L> {
    side.value.ge(side.limit * side.scale)
}

/// `a b` rounded, and what the rounding left out. The halves of each factor have 12 bits, so their products are exact.
/// One so small that they might be subnormal is taken as 0.
#[inline(always)]
fn exact_product<L: Lanes>(a: F<L>, b: F<L>) -> (F<L>, F<L>) {
    let (a_high, b_high) = ((a.bits() & !0xfff).as_float(), (b.bits() & !0xfff).as_float());
    let (a_low, b_low, product) = (a - a_high, b - b_high, a * b);
    let (rest, counts) =
        (a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low, product.abs().ge(SMALL));
    (product.when(counts, 0.0), rest.when(counts, 0.0))
}

/// `a b - c d`, accurate however much cancels.
#[inline(always)]
fn determinant<L: Lanes>(a: F<L>, b: F<L>, c: F<L>, d: F<L>) -> F<L> {
    let ((first, first_rest), (second, second_rest)) = (exact_product(a, b), exact_product(c, d));
    (first - second) + (first_rest - second_rest)
}

/// One number of the corner at which an edge leaves a plane, from that number at the edge's two ends.
#[inline(always)]
pub(crate) fn clip_cut<L: Lanes>(inside: Side<L>, outside: Side<L>, at_inside: F<L>, at_outside: F<L>) -> F<L> {
    let by_value = determinant(inside.value, at_outside, outside.value, at_inside);
    let by_scale = determinant(inside.scale, at_outside, outside.scale, at_inside);
    at_inside.when(inside.value.eq(inside.limit * inside.scale), by_value - inside.limit * by_scale)
}

/// A clipped corner on the subpixel grid. Its depth stays within its triangle's `nearest` and `farthest`.
#[inline(always)]
pub(crate) fn clip_finish<L: Lanes>(
    view: View<L>,
    corner: ClipCorner<L>,
    nearest: F<L>,
    farthest: F<L>,
) -> PieceCorner<L> {
    let ClipCorner { place, weights } = corner;
    let (per_place, per_weight) = (place.z.clamp(TINY, HUGE).recip(), weights.x.clamp(TINY, HUGE).recip());
    let x = (place.x * per_place).clamp(view.guard_low.x, view.guard_high.x);
    let y = (place.y * per_place).clamp(view.guard_low.y, view.guard_high.y);
    let depth = flush(place.w * per_weight, TINY).clamp(nearest.max(view.near), farthest);
    let weights = (V2 { x: weights.y, y: weights.z } * per_weight).clamp(0.0, 1.0);
    let weights = V2 { x: flush(weights.x, TINY), y: flush(weights.y, TINY) };
    PieceCorner { corner: snap(&view, V2 { x, y }, depth), weights }
}
