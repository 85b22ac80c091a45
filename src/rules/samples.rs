//! Several samples in a pixel: which a triangle covers, where it is shaded, and how they become one colour.
//!
//! A triangle is shaded once for a pixel, at the middle of the samples that it covers there, hidden or not. That point
//! is within the triangle, and depends on nothing else that is drawn.

use super::blend::DATA_MARK;
use super::edges::{Edge, Edges, OFFSET_BITS};
use super::math::two_to;
use crate::lanes::{F, I, Lanes, V2, V4, bundle};

const HALF_PIXEL: i32 = 1 << (OFFSET_BITS - 1);

bundle! {
    /// A sample's place, from its pixel's centre.
    struct Offset { x: I, y: I, }

    /// The sums of a pixel's samples that hold light, and of those that hold data. `marked.w` counts the latter.
    struct Pool { plain: V4, marked: V4, }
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

/// The pool of one sample.
#[inline(always)]
pub(crate) fn pooled<L: Lanes>(sample: V4<L>) -> Pool<L> {
    let is_marked = sample.w.eq(DATA_MARK);
    Pool { plain: V4::zero().when(is_marked, sample), marked: sample.xyz().extend(1.0).when(is_marked, V4::zero()) }
}

/// Pools are joined in pairs, then those in pairs, and so on, so that equal samples sum with no rounding.
#[inline(always)]
pub(crate) fn joined<L: Lanes>(a: Pool<L>, b: Pool<L>) -> Pool<L> {
    Pool { plain: a.plain + b.plain, marked: a.marked + b.marked }
}

/// The mean of all the `samples` in a pool, with no mark.
#[inline(always)]
pub(crate) fn mean_light<L: Lanes>(pool: Pool<L>, samples: I<L>) -> V4<L> {
    (pool.plain + pool.marked) * samples.float().recip()
}

/// The mean of those that hold light.
#[inline(always)]
pub(crate) fn mean_plain<L: Lanes>(pool: Pool<L>, samples: I<L>) -> V4<L> {
    pool.plain * (samples.float() - pool.marked.w).max(1.0).recip()
}

/// Weighs in those that hold data, given the `finished` straight light and alpha of the others.
#[inline(always)]
pub(crate) fn with_marked<L: Lanes>(finished: V4<L>, pool: Pool<L>, samples: I<L>) -> V4<L> {
    let weight: F<L> = finished.w * (samples.float() - pool.marked.w);
    let total = weight + pool.marked.w;
    let light = (finished.xyz().clamp(0.0, 1.0) * weight + pool.marked.xyz()) * total.max(1.0).recip();
    light.extend(total * samples.float().recip()).when(pool.marked.w.gt(0.0), finished)
}
