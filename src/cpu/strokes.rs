//! Sets up the triangles of points and lines.

use std::ops::Range;

use super::bin::Bins;
use super::point_depths::{Footprint, PointDepths};
use super::record::{Record, rank};
use super::setup::PartSetup;
use crate::lanes::{I, Lane, M, MAX_LANES, Portable, Scalar, SimdLanes, Splat, V3, on_lanes};
use crate::rules::edges::Triangle;
use crate::rules::stroke::{Ends, Widened, stroke_ends, widen};
use crate::rules::transform::project;
use crate::scene::cluster::CLUSTER_TRIANGLES;

/// The triangles that are set up in one go.
const WAITING: usize = 256;

impl PartSetup<'_> {
    fn triangles_of(&self, clusters: Range<usize>) -> Range<usize> {
        clusters.start * CLUSTER_TRIANGLES..(clusters.end * CLUSTER_TRIANGLES).min(self.part.triangles as usize)
    }

    fn first_id(&self) -> u32 {
        self.part.first_cluster.wrapping_mul(CLUSTER_TRIANGLES as u32)
    }

    pub(super) fn run_strokes<L: SimdLanes>(&self, clusters: Range<usize>, bins: &mut Bins) {
        let (mut waiting, mut count) = ([0; WAITING + MAX_LANES], 0);
        let mut add = |number: usize| {
            (waiting[count], count) = (number as i32, count + 1);
            if count == WAITING {
                self.emit_strokes::<L>(&waiting, std::mem::take(&mut count), bins);
            }
        };
        match self.depths {
            None => self.triangles_of(clusters).for_each(add),
            Some(depths) => self.for_each_point::<L>(clusters, depths, false, |number, point| {
                if depths.may_show(point) {
                    [number, number + 1].into_iter().for_each(&mut add);
                }
            }),
        }
        self.emit_strokes::<L>(&waiting, count, bins);
    }

    pub(super) fn note_points<L: SimdLanes>(&self, clusters: Range<usize>, depths: &PointDepths) {
        self.for_each_point::<L>(clusters, depths, true, |_, point| depths.note(point));
    }

    /// Shows `each` the number of every point's first triangle, and its [footprint](PointDepths::footprints).
    #[inline(always)]
    fn for_each_point<L: SimdLanes>(
        &self,
        clusters: Range<usize>,
        depths: &PointDepths,
        are_whole: bool,
        mut each: impl FnMut(usize, Footprint),
    ) {
        let (triangles, mut points) = (self.triangles_of(clusters), [[0; 4]; CLUSTER_TRIANGLES / 2]);
        for first in triangles.clone().step_by(CLUSTER_TRIANGLES) {
            on_lanes!(for (k, some) in points.chunks_mut(L::COUNT).enumerate() {
                let (view, numbers) =
                    (self.list.uniforms.view.map(&Splat), I::<L>::lane_numbers() + (first / 2 + k * L::COUNT) as i32);
                let centers = project(view, self.image_point(view, self.vertex_at(numbers)));
                let footprints = depths.footprints(centers, numbers * 2 + self.first_id() as i32, are_whole);
                some.iter_mut().enumerate().for_each(|(lane, point)| *point = footprints.lane(lane));
            });
            points.iter().for_each(|&point| depths.prefetch::<L>(point));
            (first..triangles.end).step_by(2).zip(&points).for_each(|(number, &point)| each(number, point));
        }
    }

    /// The triangles with these `numbers`, and their vertices.
    #[inline(always)]
    fn widened<L: SimdLanes>(&self, numbers: I<L>) -> (Widened<L>, [I<L>; 3]) {
        let (view, stroke) = (self.list.uniforms.view.map(&Splat), self.stroke.map(&Splat));
        let Ends { first, last } = stroke_ends(stroke.kind, numbers);
        let (first, last, is_odd): (_, _, M<L>) = (self.vertex_at(first), self.vertex_at(last), numbers.has(1));
        let handedness = self.list.placements[self.part.placement as usize].normal_rows.x.w.map(&Splat);
        let (start, end) = (self.image_point(view, first), self.image_point(view, last));
        (widen(view, stroke, numbers, handedness, start, end), [first, last, first.when(is_odd, last)])
    }

    /// Bins the triangles with the first `count` of these `numbers`.
    #[inline(never)]
    fn emit_strokes<L: SimdLanes>(&self, numbers: &[i32], count: usize, bins: &mut Bins) {
        on_lanes!(for first in (0..count).step_by(L::COUNT) {
            let numbers = I::<L>::load(&numbers[first..]);
            let (Widened { triangle: Triangle { a, b, c }, .. }, [p, q, r]) = self.widened(numbers);
            let corners = [[a.x, a.y, a.depth.bits(), p], [b.x, b.y, b.depth.bits(), q], [c.x, c.y, c.depth.bits(), r]];
            self.emit(corners, numbers, I::lane_numbers().lt((count - first) as i32), bins);
        });
    }

    /// The corners in image space of the triangle of a `record`, and their shares.
    pub(super) fn stroke_points(&self, record: Record) -> ([V3<Scalar>; 3], Option<V3<Scalar>>) {
        let number = rank::<Scalar>(I(record.about[2])).0.wrapping_sub(self.first_id() as i32);
        let (Widened { a, b, c, shares, .. }, _) = self.widened::<Portable>(I::splat(number));
        ([a, b, c].map(|corner| corner.map(&Lane(0))), Some(shares.map(&Lane(0))))
    }
}
