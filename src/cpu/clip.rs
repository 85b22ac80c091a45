//! Clips one triangle and bins its pieces. Few triangles come here, so the lanes are one corner's eight numbers.

use bytemuck::cast;

use super::bin::Bins;
use super::record::Record;
use super::setup::PartSetup;
use crate::frame::look::style::{KEEP_SHIFT, PIECE};
use crate::lanes::{F, I, Lane, Portable, Scalar, SimdLanes, Splat, V2, V3};
use crate::rules::clip::*;
use crate::rules::edges::{Triangle, is_drawn, sample_box, signed_area};
use crate::rules::transform::View;

#[derive(Clone, Copy)]
struct Polygon {
    corners: [ClipCorner<Scalar>; MAX_CLIP_CORNERS],
    count: usize,
}

impl Polygon {
    fn new() -> Self {
        Self { corners: [ClipCorner::zero(); _], count: 0 }
    }

    /// Only a polygon that rounding has made concave, all but flat against a plane, can have corners to spare.
    fn push(&mut self, corner: ClipCorner<Scalar>) {
        if let Some(place) = self.corners.get_mut(self.count) {
            *place = corner;
            self.count += 1;
        }
    }

    fn clipped(&self, view: View<Scalar>, plane: I<Scalar>) -> Self {
        let mut kept = Self::new();
        for index in 0..self.count {
            let (from, to) = (self.corners[index], self.corners[(index + 1) % self.count]);
            let (from_side, to_side) = (clip_side(view, plane, from), clip_side(view, plane, to));
            if is_inside(from_side).0 {
                kept.push(from);
            }
            match (is_inside(from_side).0, is_inside(to_side).0) {
                (true, false) => kept.push(cut(from_side, to_side, from, to)),
                (false, true) => kept.push(cut(to_side, from_side, to, from)),
                _ => {}
            }
        }
        kept
    }
}

fn numbers(corner: ClipCorner<Scalar>) -> F<Portable> {
    F(cast(corner))
}

fn rescaled(corner: ClipCorner<Scalar>) -> ClipCorner<Scalar> {
    cast(clip_rescale(numbers(corner), clip_scale(corner).map(&Splat)).0)
}

fn cut(
    inside: Side<Scalar>,
    outside: Side<Scalar>,
    from: ClipCorner<Scalar>,
    to: ClipCorner<Scalar>,
) -> ClipCorner<Scalar> {
    rescaled(cast(clip_cut(inside.map(&Splat), outside.map(&Splat), numbers(from), numbers(to)).0))
}

/// Bins what is in view of the triangle whose vertices `record` names.
#[inline(never)]
pub(super) fn bin_pieces<L: SimdLanes>(setup: &PartSetup, record: Record, bins: &mut Bins) {
    let view = setup.list.uniforms.view;
    let [a, b, c] = record.corners.map(|corner| corner[3]);
    let points = setup.image_point::<Portable>(view.map(&Splat), I::load(&[a, b, c, c, c, c, c, c]));
    let point = |lane, weights: [f32; 2]| -> (V3<Scalar>, V2<Scalar>) { (points.map(&Lane(lane)), weights.into()) };
    let mut sorted = [point(0, [0.0, 0.0]), point(1, [1.0, 0.0]), point(2, [0.0, 1.0])];
    let mut reversed = false;
    for first in [0, 1, 0] {
        if precedes(sorted[first + 1].0, sorted[first].0).0 {
            sorted.swap(first, first + 1);
            reversed = !reversed;
        }
    }
    let [x, y, z] = sorted.map(|(point, _)| point.z);
    let (nearest, farthest) = (x.min(y).min(z), x.max(y).max(z));

    let mut polygon = Polygon::new();
    for (point, weights) in sorted {
        polygon.push(rescaled(clip_start(view, point, weights, nearest)));
    }
    for plane in 0..CLIP_PLANES {
        polygon = polygon.clipped(view, I(plane as i32));
    }

    let finish = |index: usize| clip_finish(view, polygon.corners[index], nearest, farthest);
    for last in 2..polygon.count {
        let piece = if reversed { [0, last, last - 1] } else { [0, last - 1, last] }.map(finish);
        let triangle: Triangle<Scalar> = cast(piece.map(|at| at.corner));
        let (area, pixels) = (signed_area(triangle), sample_box(triangle, view.scissor, view.spread));
        if is_drawn(view, triangle, pixels, area, I(setup.part.style >> KEEP_SHIFT)).0 && bins.has_room(0) {
            let mut record = record;
            record.about[3] |= PIECE;
            for (corner, at) in record.corners.iter_mut().zip(piece) {
                corner[..3].copy_from_slice(&cast::<_, [i32; 3]>(at.corner));
            }
            bins.add::<L>(record, area.0, pixels, setup.list);
            let weights = [piece[0].weights, piece[1].weights, piece[2].weights, V2::zero()];
            bins.records.push(Record {
                corners: [cast([weights[0], weights[1]]), cast([weights[2], weights[3]]), [0; 4]],
                ..record
            });
        }
    }
}
