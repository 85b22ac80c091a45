//! Several samples in a pixel: which a triangle covers, where it is shaded, and how they become one colour.
//!
//! A triangle is shaded once for a pixel, at the middle of the samples that it covers there, hidden or not. That point
//! is within the triangle, and depends on nothing else that is drawn.

use super::blend::{DISPLAY_MARK, coverage};
use super::edges::{Edge, Edges, OFFSET_BITS};
use super::math::two_to;
use crate::lanes::{F, I, Lanes, M, V2, V4, bundle};

const HALF_PIXEL: i32 = 1 << (OFFSET_BITS - 1);

bundle! {
    /// A sample's place, from its pixel's centre.
    struct Offset { x: I, y: I, }
}

#[inline(always)]
fn shifted<L: Lanes>(edge: Edge<L>, rest: I<L>, offset: Offset<L>) -> Edge<L> {
    let within = (rest & ((1 << OFFSET_BITS) - 1)) + edge.right * offset.x + edge.down * offset.y;
    Edge { at: edge.at + (within >> OFFSET_BITS), ..edge }
}

/// Edges for pixels' centres, made exact for their samples at `offset` by the triangle's
/// [`edge_rests`](super::edges::edge_rests).
#[inline(always)]
pub(crate) fn at_sample<L: Lanes>(edges: Edges<L>, rests: I<L>, offset: Offset<L>) -> Edges<L> {
    Edges {
        a: shifted(edges.a, rests, offset),
        b: shifted(edges.b, rests >> OFFSET_BITS, offset),
        c: shifted(edges.c, rests >> (2 * OFFSET_BITS), offset),
    }
}

#[inline(always)]
fn pushed_out<L: Lanes>(edge: Edge<L>, spread: I<L>) -> Edge<L> {
    let steepness = edge.right.max(0 - edge.right) + edge.down.max(0 - edge.down);
    Edge { at: edge.at + ((steepness * spread + ((1 << OFFSET_BITS) - 1)) >> OFFSET_BITS), ..edge }
}

/// Edges that take in a pixel's centre if the given ones take in any of its samples.
#[inline(always)]
pub(crate) fn grown<L: Lanes>(edges: Edges<L>, spread: I<L>) -> Edges<L> {
    Edges { a: pushed_out(edges.a, spread), b: pushed_out(edges.b, spread), c: pushed_out(edges.c, spread) }
}

/// A sample's place, as a column and a row with fractions.
#[inline(always)]
pub(crate) fn sample_point<L: Lanes>(pixel: V2<L>, offset: Offset<L>) -> V2<L> {
    pixel + V2 { x: offset.x.float(), y: offset.y.float() } * two_to(-(OFFSET_BITS as i32))
}

/// What a covered sample adds to a *tally*, whose bytes are the count of such samples and the sums of their places.
#[inline(always)]
pub(crate) fn tally_of<L: Lanes>(offset: Offset<L>) -> I<L> {
    ((offset.x + HALF_PIXEL) << 8) + ((offset.y + HALF_PIXEL) << 16) + 1
}

/// Where a triangle with that `tally` is shaded. If it covers all the `samples`, that is the centre.
#[inline(always)]
pub(crate) fn shading_point<L: Lanes>(pixel: V2<L>, tally: I<L>, samples: I<L>) -> V2<L> {
    let count = tally & 255;
    let (x, y) = (((tally >> 8) & 255) - count * HALF_PIXEL, (tally >> 16) - count * HALF_PIXEL);
    let middle = V2 { x: x.float(), y: y.float() } * (count.max(1) << OFFSET_BITS).float().recip();
    pixel.when(count.eq(samples), pixel + middle)
}

/// The share of its mask that must be solid at one of a pixel's `samples`, for that `sample` to be kept.
///
/// The samples take even steps, so that a share of a half keeps half of them, and a 4x4 ordered dither fills in between
/// the steps. Which sample has which is scrambled, or one fence would hide exactly behind another.
#[inline(always)]
pub(crate) fn mask_threshold<L: Lanes>(anchor: V2<L>, pixel: V2<L>, sample: I<L>, samples: I<L>) -> F<L> {
    let (x, y) = (pixel.x.truncate(), pixel.y.truncate());
    let dither = (((x ^ y) & 1) << 3) | ((y & 1) << 2) | ((x ^ y) & 2) | ((y & 2) >> 1);
    let seed = ((anchor.x.bits() * 0x2c1b_3c6d + x) * 0x297a_2d39 + anchor.y.bits()) * 0x2c1b_3c6d + y;
    let turn = ((seed ^ (seed >> 15)) * 0x297a_2d39) >> 20;
    (((((sample + turn) & (samples - 1)) << 4) + dither).float() + 0.5) * (samples << 4).float().recip()
}

/// A sample's light and alpha, without any mark.
#[inline(always)]
pub(crate) fn unmarked<L: Lanes>(sample: V4<L>) -> V4<L> {
    sample.xyz().extend(coverage(sample).min(DISPLAY_MARK - sample.w))
}

/// Samples are joined in pairs, then those in pairs, and so on, so that equal ones sum with no rounding.
#[inline(always)]
pub(crate) fn joined<L: Lanes>(a: V4<L>, b: V4<L>) -> V4<L> {
    a + b
}

#[inline(always)]
pub(crate) fn mean_light<L: Lanes>(sum: V4<L>, samples: I<L>) -> V4<L> {
    sum * samples.float().recip()
}

/// Whether two samples hold the same.
#[inline(always)]
pub(crate) fn are_alike<L: Lanes>(a: V4<L>, b: V4<L>) -> M<L> {
    a.x.eq(b.x) & a.y.eq(b.y) & a.z.eq(b.z) & a.w.eq(b.w)
}
