//! Finds the few pixels of a sliver, without going through its box.
//!
//! A sliver is walked along its length, a column or a row at a *step*. Its edges cross each at places that floats give
//! nearly, and the *span* between those, with a margin, holds every pixel that it covers. The exact test decides on each.

use super::edges::{Edge, Edges, OFFSET_BITS, Triangle, first_sample};
use super::math::two_to;
use super::transform::{Corner, PixelBox, SUBPIXEL_BITS, SUBPIXELS};
use crate::lanes::{F, I, Lanes, M, bundle};

bundle! {
    /// A place across the walk: at the first step, and its change with each.
    struct Bound { start: F, slope: F, }

    /// A triangle has one or two edges on each side. They are moved by half a pixel, so that rounding finds the ends.
    struct SpanBounds { first_a: Bound, first_b: Bound, last_a: Bound, last_b: Bound, }

    /// The first and the last pixel across the walk that may be covered.
    struct Span { first: I, last: I, }
}

#[inline(always)]
fn largest<L: Lanes>(a: I<L>, b: I<L>, c: I<L>) -> I<L> {
    a.max(b).max(c).max(0 - a.min(b).min(c))
}

/// Whether a triangle is longer down the image than across it, and so is walked by rows.
#[inline(always)]
pub(crate) fn is_upright<L: Lanes>(Edges { a, b, c }: Edges<L>) -> M<L> {
    largest(a.right, b.right, c.right).gt(largest(a.down, b.down, c.down))
}

/// The longest span of a triangle with that `area`, in pixels.
#[inline(always)]
pub(crate) fn thickness<L: Lanes>(Edges { a, b, c }: Edges<L>, area: F<L>) -> F<L> {
    let length = largest(a.right, b.right, c.right).max(largest(a.down, b.down, c.down)).max(1);
    area.abs() * (length.float() * SUBPIXELS as f32).recip()
}

/// An edge's bound, and its change across the walk, which is positive if it is where spans begin.
#[inline(always)]
fn bound<L: Lanes>(edge: Edge<L>, upright: M<L>, steps: F<L>) -> (Bound<L>, I<L>) {
    let (along, across) = (edge.down.when(upright, edge.right), edge.right.when(upright, edge.down));
    let per_across = (0 - across).float().when(!across.eq(0), 1.0).recip();
    let (start, slope) = (edge.at.float() * per_across, along.float() * per_across);
    let inward = 0.5 - two_to(-10) - (start.abs() + slope.abs() * steps) * two_to(-20);
    (Bound { start: start + inward.when(across.gt(0), -inward), slope }, across)
}

/// For a walk of up to so many `steps` from the edges' first pixel.
#[inline(always)]
pub(crate) fn span_bounds<L: Lanes>(edges: Edges<L>, upright: M<L>, steps: I<L>) -> SpanBounds<L> {
    let steps = steps.float();
    let ((a, of_a), (b, of_b), (c, of_c)) =
        (bound(edges.a, upright, steps), bound(edges.b, upright, steps), bound(edges.c, upright, steps));
    SpanBounds {
        first_a: a.when(of_a.gt(0), b.when(of_b.gt(0), c)),
        first_b: c.when(of_c.gt(0), b.when(of_b.gt(0), a)),
        last_a: a.when(of_a.lt(0), b.when(of_b.lt(0), c)),
        last_b: c.when(of_c.lt(0), b.when(of_b.lt(0), a)),
    }
}

#[inline(always)]
fn at<L: Lanes>(bound: Bound<L>, step: F<L>) -> F<L> {
    bound.start + bound.slope * step
}

/// The span at one `step`, within the pixels from `least` to `most`.
#[inline(always)]
pub(crate) fn span_at<L: Lanes>(bounds: SpanBounds<L>, step: F<L>, least: F<L>, most: F<L>) -> Span<L> {
    Span {
        first: at(bounds.first_a, step).max(at(bounds.first_b, step)).clamp(least, two_to(20)).round(),
        last: at(bounds.last_a, step).min(at(bounds.last_b, step)).clamp(-1.0, most).round(),
    }
}

/// The least and the greatest x of an edge between two heights, all in subpixels. They are out of order if it has none.
#[inline(always)]
fn edge_reach<L: Lanes>(from: Corner<L>, to: Corner<L>, top: I<L>, bottom: I<L>) -> (F<L>, F<L>) {
    let (top, bottom, rise) = (top.max(from.y.min(to.y)), bottom.min(from.y.max(to.y)), to.y - from.y);
    let slope = (to.x - from.x).float() * rise.float().when(!rise.eq(0), 1.0).recip();
    let (a, b) = (from.x.float() + (top - from.y).float() * slope, from.x.float() + (bottom - from.y).float() * slope);
    (F::splat(two_to(30)).when(bottom.lt(top), a.min(b)), F::splat(-two_to(30)).when(bottom.lt(top), a.max(b)))
}

/// The first column of a `band` of pixels in which a triangle may cover a sample, and the one past the last. Samples are up
/// to `spread` from their centres.
#[inline(always)]
pub(crate) fn columns_in<L: Lanes>(Triangle { a, b, c }: Triangle<L>, band: PixelBox<L>, spread: I<L>) -> (I<L>, I<L>) {
    /// More subpixels than rounding can lose, within the guard band.
    const ROUNDING: i32 = 8;
    let margin = spread << (SUBPIXEL_BITS - OFFSET_BITS);
    let (top, bottom) =
        ((band.top << SUBPIXEL_BITS) + SUBPIXELS / 2 - margin, (band.bottom << SUBPIXEL_BITS) - SUBPIXELS / 2 + margin);
    let (ab, bc, ca) = (edge_reach(a, b, top, bottom), edge_reach(b, c, top, bottom), edge_reach(c, a, top, bottom));
    let (least, greatest) = (ab.0.min(bc.0).min(ca.0).round(), ab.1.max(bc.1).max(ca.1).round());
    (first_sample(least - margin - ROUNDING).max(band.left), first_sample(greatest + margin + ROUNDING).min(band.right))
}
