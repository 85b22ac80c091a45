//! Which samples a triangle covers: exact integer arithmetic with the top-left rule, in 32 bits.

use super::math::two_to;
use super::transform::{Corner, PixelBox, SUBPIXEL_BITS, SUBPIXELS, View};
use crate::lanes::{F, I, Lanes, M, bundle};

/// Samples lie on a grid of 2^-4 pixel.
pub(crate) const OFFSET_BITS: u32 = 4;
/// Every corner lies less than this many pixels from the viewport's middle.
pub(crate) const GUARD_LIMIT_PIXELS: i32 = 16_384;
/// An edge may be followed this many pixels, along each axis, from where it was set up.
pub(crate) const EDGE_REACH_PIXELS: i32 = 62;
/// A value further from zero than this is replaced by it, with its sign.
const FAR_FROM_EDGE: i32 = 1 << 30;
const STEEPEST_STEP: i64 = 2 * GUARD_LIMIT_PIXELS as i64 * SUBPIXELS as i64 - 1;
// Following an edge never changes a replaced value's sign, nor overflows, with room for a sample's offset and for the
// estimate's error.
const _: () = assert!((2 * EDGE_REACH_PIXELS as i64 + 1) * STEEPEST_STEP + (1 << 24) < FAR_FROM_EDGE as i64);
// The part of an edge's value that comes from within a pixel fits.
const _: () = assert!(2 * STEEPEST_STEP * (SUBPIXELS as i64 / 2) < i32::MAX as i64);

bundle! {
    struct Triangle { a: Corner, b: Corner, c: Corner, }

    /// The pixel `i` to the right of and `j` below the first is inside if `at + right i + down j >= 0`.
    struct Edge { at: I, right: I, down: I, }

    struct Edges { a: Edge, b: Edge, c: Edge, }
}

/// Twice the area in square subpixels: positive if the corners run counter-clockwise in the image, and zero only if
/// they are in line. Integers give its low 32 bits, and an estimate in floats the rest.
#[inline(always)]
pub(crate) fn signed_area<L: Lanes>(triangle: Triangle<L>) -> F<L> {
    let Triangle { a, b, c } = triangle;
    let (bx, by, cx, cy) = (b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y);
    let low = (by * cx - bx * cy).float();
    let estimate = by.float() * cx.float() - bx.float() * cy.float();
    low + ((estimate - low) * two_to(-32)).round().float() * two_to(32)
}

/// The first column or row whose centre is at or past a place in subpixels.
#[inline(always)]
pub(crate) fn first_sample<L: Lanes>(subpixels: I<L>) -> I<L> {
    (subpixels + (SUBPIXELS / 2 - 1)) >> SUBPIXEL_BITS
}

/// The pixels of `within` in which the triangle might cover a sample that is up to `spread` from the centre. One on
/// its right or bottom extreme never is covered.
#[inline(always)]
pub(crate) fn sample_box<L: Lanes>(triangle: Triangle<L>, within: PixelBox<L>, spread: I<L>) -> PixelBox<L> {
    let (Triangle { a, b, c }, margin) = (triangle, spread << (SUBPIXEL_BITS - OFFSET_BITS));
    PixelBox {
        left: first_sample(a.x.min(b.x).min(c.x) - margin).max(within.left),
        top: first_sample(a.y.min(b.y).min(c.y) - margin).max(within.top),
        right: first_sample(a.x.max(b.x).max(c.x) + margin).min(within.right),
        bottom: first_sample(a.y.max(b.y).max(c.y) + margin).min(within.bottom),
    }
}

/// Whether a triangle with these `pixels` and this `area` needs drawing. `keep` has 1 set if counter-clockwise
/// triangles are drawn, and 2 if clockwise ones are.
#[inline(always)]
pub(crate) fn is_drawn<L: Lanes>(
    view: View<L>,
    triangle: Triangle<L>,
    pixels: PixelBox<L>,
    area: F<L>,
    keep: I<L>,
) -> M<L> {
    let faces = (area.gt(0.0) & (keep & 1).gt(0)) | (area.lt(0.0) & (keep & 2).gt(0));
    let nearest = triangle.a.depth.min(triangle.b.depth).min(triangle.c.depth);
    faces & pixels.left.lt(pixels.right) & pixels.top.lt(pixels.bottom) & nearest.le(view.far)
}

/// An edge whose `at` is its value, in square subpixels, at the centre of the pixel that it starts in.
#[inline(always)]
fn fine_edge<L: Lanes>(from: Corner<L>, to: Corner<L>, counter_clockwise: M<L>) -> Edge<L> {
    let right = (to.y - from.y).when(counter_clockwise, from.y - to.y);
    let down = (from.x - to.x).when(counter_clockwise, to.x - from.x);
    // 0 for a left edge (the inside is to its right) or a top edge (level, with the inside below), and else -1.
    let bias = (right - 1 - ((0 - down) >> 31)) >> 31;
    let (part_x, part_y) = (SUBPIXELS / 2 - (from.x & (SUBPIXELS - 1)), SUBPIXELS / 2 - (from.y & (SUBPIXELS - 1)));
    Edge { at: right * part_x + down * part_y + bias, right, down }
}

#[inline(always)]
fn edge_at<L: Lanes>(from: Corner<L>, to: Corner<L>, counter_clockwise: M<L>, x: I<L>, y: I<L>) -> Edge<L> {
    let Edge { at, right, down } = fine_edge(from, to, counter_clockwise);
    let (whole_x, whole_y) = (x - (from.x >> SUBPIXEL_BITS), y - (from.y >> SUBPIXEL_BITS));
    let wrapped = right * whole_x + down * whole_y + (at >> SUBPIXEL_BITS);
    let estimate = right.float() * whole_x.float() + down.float() * whole_y.float();
    let far = I::splat(-FAR_FROM_EDGE).when(estimate.lt(0.0), FAR_FROM_EDGE);
    Edge { at: wrapped.when(estimate.abs().lt(FAR_FROM_EDGE as f32), far), right, down }
}

/// The triangle's edges, set up at the pixel in column `x` and row `y`.
#[inline(always)]
pub(crate) fn edges_at<L: Lanes>(triangle: Triangle<L>, area: F<L>, x: I<L>, y: I<L>) -> Edges<L> {
    let (Triangle { a, b, c }, turn) = (triangle, area.gt(0.0));
    Edges { a: edge_at(b, c, turn, x, y), b: edge_at(c, a, turn, x, y), c: edge_at(a, b, turn, x, y) }
}

#[inline(always)]
fn edge_rest<L: Lanes>(from: Corner<L>, to: Corner<L>, counter_clockwise: M<L>) -> I<L> {
    (fine_edge(from, to, counter_clockwise).at & (SUBPIXELS - 1)) >> (SUBPIXEL_BITS - OFFSET_BITS)
}

/// The fractions that [`edges_at`] rounds off, as finely as samples need them: four bits for each edge.
#[inline(always)]
pub(crate) fn edge_rests<L: Lanes>(triangle: Triangle<L>, area: F<L>) -> I<L> {
    let (Triangle { a, b, c }, turn) = (triangle, area.gt(0.0));
    edge_rest(b, c, turn) | (edge_rest(c, a, turn) << OFFSET_BITS) | (edge_rest(a, b, turn) << (2 * OFFSET_BITS))
}

impl<L: Lanes> Edge<L> {
    #[inline(always)]
    pub(crate) fn value(self, i: I<L>, j: I<L>) -> I<L> {
        self.at + self.right * i + self.down * j
    }

    #[inline(always)]
    #[cfg(all(test, feature = "gpu"))]
    fn greatest(self, last_i: I<L>, last_j: I<L>) -> I<L> {
        self.at + self.right.max(0) * last_i + self.down.max(0) * last_j
    }
}

/// Whether the pixel `i` to the right of and `j` below the edges' first is covered.
#[inline(always)]
pub(crate) fn covers<L: Lanes>(edges: Edges<L>, i: I<L>, j: I<L>) -> M<L> {
    (edges.a.value(i, j) | edges.b.value(i, j) | edges.c.value(i, j)).gt(-1)
}

/// False if one edge shuts out every pixel from the edges' first to the one `last_i` right and `last_j` down.
#[inline(always)]
#[cfg(all(test, feature = "gpu"))]
pub(crate) fn may_cover<L: Lanes>(edges: Edges<L>, last_i: I<L>, last_j: I<L>) -> M<L> {
    let Edges { a, b, c } = edges;
    (a.greatest(last_i, last_j) | b.greatest(last_i, last_j) | c.greatest(last_i, last_j)).gt(-1)
}

/// The same edges, set up `i` pixels to the right and `j` down.
#[cfg(all(test, feature = "gpu"))]
pub(crate) fn moved<L: Lanes>(edges: Edges<L>, i: I<L>, j: I<L>) -> Edges<L> {
    let [a, b, c] = [edges.a, edges.b, edges.c].map(|edge| Edge { at: edge.value(i, j), ..edge });
    Edges { a, b, c }
}
