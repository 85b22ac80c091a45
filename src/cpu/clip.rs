//! Clips one triangle and bins its pieces. Few triangles come here, so they go one at a time.

use bytemuck::cast;

use super::bin::Bins;
use super::record::Record;
use crate::lanes::{I, Scalar, SimdLanes, V2, V3};
use crate::plan::draw_list::DrawList;
use crate::rules::clip::*;
use crate::rules::edges::{Triangle, is_drawn, sample_box, signed_area};
use crate::rules::state::PIECE;
use crate::rules::stroke::stroke_weights;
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
            let starts_inside = is_inside(view, plane, from).0;
            if starts_inside {
                kept.push(from);
            }
            if starts_inside != is_inside(view, plane, to).0 {
                let (inner, outer) = if starts_inside { (from, to) } else { (to, from) };
                kept.push(clip_crossing(view, plane, inner, outer));
            }
        }
        kept
    }
}

/// Bins what is in view of the triangle of a `record`, whose vertices are at these points of image space. A stroke's
/// has `shares`.
#[inline(never)]
pub(super) fn bin_pieces<L: SimdLanes>(
    list: &DrawList,
    record: Record,
    ([a, b, c], shares): ([V3<Scalar>; 3], Option<V3<Scalar>>),
    bins: &mut Bins,
) {
    let view = list.uniforms.view;
    let ClipTriangle { a, b, c, reversed, nearest, farthest } = clip_start(view, a, b, c);
    let mut polygon = Polygon::new();
    [a, b, c].into_iter().for_each(|corner| polygon.push(corner));
    for plane in 0..CLIP_PLANES {
        polygon = polygon.clipped(view, I(plane as i32));
    }

    let finish = |index: usize| clip_finish(view, polygon.corners[index], nearest, farthest);
    let mut faces_away = false;
    for last in 2..polygon.count {
        let piece = if reversed.0 != 0 { [0, last, last - 1] } else { [0, last - 1, last] }.map(finish);
        let triangle: Triangle<Scalar> = cast(piece.map(|at| at.corner));
        let (area, pixels) = (signed_area(triangle), sample_box(triangle, view.scissor, view.spread));
        faces_away |= is_drawn(view, triangle, pixels, area, I(!record.about[3])).0;
        if is_drawn(view, triangle, pixels, area, I(record.about[3])).0 && bins.has_room(0) {
            let mut record = record;
            record.about[3] |= PIECE;
            for (corner, at) in record.corners.iter_mut().zip(piece) {
                corner[..3].copy_from_slice(&cast::<_, [i32; 3]>(at.corner));
            }
            bins.add::<L>(record, pixels, list);
            let weights = piece.map(|at| shares.map_or(at.weights, |shares| stroke_weights(shares, at.weights)));
            bins.records.push(Record {
                corners: [cast([weights[0], weights[1]]), cast([weights[2], V2::zero()]), [0; 4]],
                ..record
            });
        }
    }
    bins.facing_away += u64::from(faces_away);
}
