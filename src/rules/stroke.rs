//! Points and lines, which are *strokes*. Each is set up as two triangles whose corners are worked out from its ends, so all
//! that follows is the triangles' own path.
//!
//! The ends snap as corners do, and so does the way from an end to a corner. So a point is an exact square, and a line an
//! exact parallelogram.

use super::edges::Triangle;
use super::math::{FAINT, HUGE, TINY, flush, root, two_to, unit_scale};
use super::transform::{Corner, OUTSIDE, SUBPIXELS, View, project};
use crate::lanes::{F, I, Lanes, V2, V3, bundle};

super::constants! {
    for_kernels

    /// What a part's primitives are drawn as.
    NO_STROKE = 0;
    POINTS = 1;
    LINES = 2;
    /// A triangle takes the place of four lines, of which the last is empty.
    EDGES = 3;
}

bundle! {
    struct Stroke {
        kind: I,
        /// Half its width, in subpixels.
        reach: I,
    }

    /// Where a stroke's ends are in its part's list of corners.
    struct Ends { first: I, last: I, }

    /// One of a stroke's triangles, and its corners in image space, for when it must be clipped.
    /// Those are cut at the near plane already, and `shares` says how far toward the last end each is.
    struct Widened { triangle: Triangle, a: V3, b: V3, c: V3, shares: V3, }
}

/// The triangles that are set up for each primitive.
pub(crate) fn triangles_each(kind: i32) -> usize {
    match kind {
        NO_STROKE => 1,
        EDGES => 8,
        _ => 2,
    }
}

/// The primitive that the triangle with that `number` in its part is of.
#[inline(always)]
pub(crate) fn primitive_of<L: Lanes>(kind: I<L>, number: I<L>) -> I<L> {
    number.when(kind.eq(NO_STROKE), (number >> 3).when(kind.eq(EDGES), number >> 1))
}

#[inline(always)]
pub(crate) fn stroke_ends<L: Lanes>(kind: I<L>, number: I<L>) -> Ends<L> {
    let (stroke, side, corners) = (number >> 1, (number >> 1) & 3, (number >> 3) * 3);
    let edge = Ends { first: corners + side.min(2), last: corners + I::zero().when(side.eq(2), (side + 1).min(2)) };
    let line = Ends { first: stroke * 2, last: stroke * 2 + 1 };
    Ends { first: stroke, last: stroke }.when(kind.eq(POINTS), line.when(kind.eq(LINES), edge))
}

/// A point of image space with its divisor, at about unit size.
#[inline(always)]
fn scaled<L: Lanes>(view: &View<L>, point: V3<L>) -> V3<L> {
    let point = V3 { z: view.divisor(point.z), ..point };
    let V3 { x, y, z } = point * unit_scale(point.abs().largest());
    V3 { x: flush(x, two_to(-40)), y: flush(y, two_to(-40)), z: flush(z, two_to(-40)) }
}

/// The way that a line runs in the image, wherever its ends are.
#[inline(always)]
fn heading<L: Lanes>(view: &View<L>, first: V3<L>, last: V3<L>) -> V2<L> {
    let (first, last) = (scaled(view, first), scaled(view, last));
    let x = flush(last.x * first.z - first.x * last.z, TINY);
    let y = flush(last.y * first.z - first.y * last.z, TINY);
    V2 { x, y } * unit_scale(x.abs().max(y.abs()))
}

#[inline(always)]
fn moved_corner<L: Lanes>(end: Corner<L>, by: V2<L>) -> Corner<L> {
    Corner { x: end.x.when(end.x.eq(OUTSIDE), end.x + by.x.round()), y: end.y + by.y.round(), ..end }
}

/// An `end`, or if that alone is before the near plane, where its line meets that; and how far toward the `other` that is.
/// A corner cannot be moved aside behind the eye, where left and right change places.
#[inline(always)]
fn cut_end<L: Lanes>(view: &View<L>, end: V3<L>, other: V3<L>) -> (V3<L>, F<L>) {
    let near = view.near.max(-HUGE);
    let (is_cut, per_depth) = (end.z.lt(near) & other.z.ge(near), (other.z - end.z).max(TINY).recip());
    let share = flush((near - end.z).only(is_cut) * per_depth, two_to(-40));
    let rest = flush((other.z - near).only(is_cut) * per_depth, two_to(-40));
    let x = flush(end.x, FAINT) * rest + flush(other.x, FAINT) * share;
    let y = flush(end.y, FAINT) * rest + flush(other.y, FAINT) * share;
    (V3 { x, y, z: near }.when(is_cut, end), share)
}

#[inline(always)]
fn moved_point<L: Lanes>(view: &View<L>, end: V3<L>, by: V2<L>) -> V3<L> {
    let V2 { x, y } = by * (1.0 / SUBPIXELS as f32) * flush(view.divisor(end.z), TINY);
    V3 { x: flush(end.x + x, TINY).clamp(-HUGE, HUGE), y: flush(end.y + y, TINY).clamp(-HUGE, HUGE), ..end }
}

/// The triangle with that `number`, of a stroke between two points of image space. Its vertices are the first, the last, and
/// then the last or if the number is odd the first. It is a front face, for an object of that `handedness`.
#[inline(always)]
pub(crate) fn widen<L: Lanes>(
    view: View<L>,
    stroke: Stroke<L>,
    number: I<L>,
    handedness: F<L>,
    first: V3<L>,
    last: V3<L>,
) -> Widened<L> {
    let (start, end, is_point, is_odd) =
        (project(view, first), project(view, last), stroke.kind.eq(POINTS), number.has(1));
    let snapped = V2 { x: (end.x - start.x).float(), y: (end.y - start.y).float() };
    let way = heading(&view, first, last).when(start.x.min(end.x).eq(OUTSIDE), snapped);
    let way = V2::from([1.0, 0.0]).when(is_point, way);
    let along = way * (stroke.reach.float() * root(way.dot(way)).recip());
    let left = V2 { x: along.y.round().float(), y: (-along.x).round().float() } * handedness;
    let ahead = along.only(is_point);
    let (back, right) = (V2::zero() - ahead, V2::zero() - left);
    let (a, b, c) = (back + right, ahead + left.when(is_odd, right), back.when(is_odd, ahead) + left);
    let ((cut_first, from_first), (cut_last, from_last)) = (cut_end(&view, first, last), cut_end(&view, last, first));
    Widened {
        triangle: Triangle {
            a: moved_corner(start, a),
            b: moved_corner(end, b),
            c: moved_corner(start.when(is_odd, end), c),
        },
        a: moved_point(&view, cut_first, a),
        b: moved_point(&view, cut_last, b),
        c: moved_point(&view, cut_first.when(is_odd, cut_last), c),
        shares: V3 { x: from_first, y: 1.0 - from_last, z: from_first.when(is_odd, 1.0 - from_last) },
    }
}

/// The weights of a stroke's second and third vertex, from those in a clipped corner of a triangle with these `shares`.
#[inline(always)]
pub(crate) fn stroke_weights<L: Lanes>(shares: V3<L>, weights: V2<L>) -> V2<L> {
    let [second, third] = [flush(weights.x, two_to(-40)), flush(weights.y, two_to(-40))];
    V2 { x: flush(shares.x + (shares.y - shares.x) * second + (shares.z - shares.x) * third, TINY), y: F::zero() }
}
