//! Transforms and culls a range of one part's clusters, and hands what is left to the bins.

use std::ops::Range;

use super::bin::Bins;
use super::clip;
use super::point_depths::PointDepths;
use super::record::{Record, corner_from, rank};
use crate::lanes::{
    F, I, Lane, M, MAX_LANES, NEAR_CHUNK, Portable, Scalar, SimdLanes, Splat, V3, Vec4s, each_bit, on_lanes,
};
use crate::plan::Samples;
use crate::plan::draw_list::DrawList;
use crate::plan::input::Streams;
use crate::plan::layout::TILE_BITS;
use crate::plan::part::Part;
use crate::rules::cull::{ClusterBounds, faces_away, is_out_of_view};
use crate::rules::edges::{
    Edges, Triangle, covers, edge_rests, edges_at, first_sample, is_drawn, sample_box, signed_area,
};
use crate::rules::samples::at_sample;
use crate::rules::state::*;
use crate::rules::stroke::{NO_STROKE, Stroke};
use crate::rules::transform::{Corner, OUTSIDE, Rows, View, admit, flush_position, project, transform};
use crate::scene::cluster::{CLUSTER_TRIANGLES, CLUSTER_VERTICES, CORNER_BITS, Clusters};

/// One cluster's vertices, transformed once for all the triangles that share them.
#[repr(C, align(64))]
pub(super) struct VertexTable {
    /// Each vertex as a record's corner.
    corners: [i32; 4 * CLUSTER_VERTICES],
    /// The column and row of the first centre at or past each vertex, in 16 bits each. A triangle whose vertices
    /// share either has no centre in its box.
    cells: [i32; CLUSTER_VERTICES],
    /// The packed corners and the numbers of the triangles that have passed that test.
    survivors: [[i32; CLUSTER_TRIANGLES + MAX_LANES]; 2],
}

impl VertexTable {
    pub(super) fn new() -> Self {
        Self { corners: [0; _], cells: [0; _], survivors: [[0; _]; _] }
    }
}

/// What is the same for all of a part's triangles.
pub(super) struct PartSetup<'a> {
    pub(super) list: &'a DrawList,
    pub(super) part: &'a Part,
    pub(super) streams: Streams<'a>,
    pub(super) stroke: Stroke<Scalar>,
    /// If it is of points that are noted there.
    pub(super) depths: Option<&'a PointDepths>,
}

impl PartSetup<'_> {
    /// Bins the triangles of `clusters`, which count from the part's first.
    pub(super) fn run<L: SimdLanes>(&self, clusters: Range<usize>, table: &mut VertexTable, bins: &mut Bins) {
        if self.stroke.kind.0 != NO_STROKE {
            return self.run_strokes::<L>(clusters, bins);
        }
        match self.streams.clusters.filter(|_| resolves_by_depth(self.part.state) || self.part.state & SORTED != 0) {
            Some(stored) => on_lanes!(self.by_clusters::<L>(stored, clusters, table, bins)),
            None => {
                let end = (clusters.end * CLUSTER_TRIANGLES).min(self.streams.triangles);
                on_lanes!(self.in_order::<L>(clusters.start * CLUSTER_TRIANGLES..end, bins));
            }
        }
    }

    #[inline(always)]
    fn rows<L: SimdLanes>(&self) -> Rows<L> {
        self.list.placements[self.part.placement as usize].rows.map(&Splat)
    }

    /// The vertex at a `place` in the list of corners.
    #[inline(always)]
    pub(super) fn vertex_at<L: SimdLanes>(&self, place: I<L>) -> I<L> {
        if self.streams.indices.is_empty() { place } else { place.gather(self.streams.indices) }
    }

    /// A vertex's position in image space.
    #[inline(always)]
    pub(super) fn image_point<L: SimdLanes>(&self, view: View<L>, vertex: I<L>) -> V3<L> {
        let [x, y, z, _] = (vertex * self.streams.vertex_words).gather_floats(self.streams.vertices);
        if self.streams.is_projected {
            admit(view, V3 { x, y, z })
        } else {
            transform(self.rows(), flush_position(V3 { x, y, z }))
        }
    }

    #[inline(never)]
    fn image_points(&self, record: Record) -> ([V3<Scalar>; 3], Option<V3<Scalar>>) {
        if self.stroke.kind.0 != NO_STROKE {
            return self.stroke_points(record);
        }
        let [a, b, c] = record.corners.map(|corner| corner[3]);
        let points =
            self.image_point::<Portable>(self.list.uniforms.view.map(&Splat), I::load(&[a, b, c, c, c, c, c, c]));
        ([0, 1, 2].map(|lane| points.map(&Lane(lane))), None)
    }

    #[inline(always)]
    fn in_order<L: SimdLanes>(&self, triangles: Range<usize>, bins: &mut Bins) {
        let view = self.list.uniforms.view.map(&Splat);
        for first in triangles.clone().step_by(L::COUNT) {
            let numbers = I::<L>::lane_numbers() + first as i32;
            let mut corners = [[I::zero(); 4]; 3];
            for (place, corner) in corners.iter_mut().enumerate() {
                let vertex = self.vertex_at(numbers * 3 + place as i32);
                let Corner { x, y, depth } = project(view, self.image_point(view, vertex));
                *corner = [x, y, depth.bits(), vertex];
            }
            self.emit(corners, numbers, I::lane_numbers().lt((triangles.end - first) as i32), bins);
        }
    }

    #[inline(always)]
    fn by_clusters<L: SimdLanes>(
        &self,
        stored: &Clusters,
        clusters: Range<usize>,
        table: &mut VertexTable,
        bins: &mut Bins,
    ) {
        for first in clusters.clone().step_by(L::COUNT) {
            let mut wanted = I::<L>::lane_numbers().lt((clusters.end - first) as i32).bits();
            if stored.bounds.len() > 1 {
                let [out_of_view, away] = on_lanes!(self.culled::<L>(stored, first));
                for lane in each_bit(wanted & away & !out_of_view) {
                    bins.facing_away +=
                        (self.streams.triangles - (first + lane) * CLUSTER_TRIANGLES).min(CLUSTER_TRIANGLES) as u64;
                }
                wanted &= !(out_of_view | away);
            }
            for lane in each_bit(wanted) {
                let needs_clipping = self.transform_vertices::<L>(stored, first + lane, table);
                self.set_up_triangles::<L>(stored, first + lane, needs_clipping, table, bins);
            }
        }
    }

    /// A bit for each cluster from `first` on: those that are out of view, and those that face away.
    #[inline(always)]
    fn culled<L: SimdLanes>(&self, stored: &Clusters, first: usize) -> [u32; 2] {
        let words: &[i32] = bytemuck::cast_slice(&stored.bounds[first..]);
        let at = I::<L>::lane_numbers() * 12;
        let ([x, y, z, radius], [hx, hy, hz, cone_sine]) = (at.gather_floats(words), (at + 4).gather_floats(words));
        let [ax, ay, az, unused] = (at + 8).gather_floats(words);
        let (center, half_size, cone_axis) = ([x, y, z].into(), [hx, hy, hz].into(), [ax, ay, az].into());
        let bounds = ClusterBounds { center, radius, half_size, cone_sine, cone_axis, unused };
        let eye = self.list.placements[self.part.placement as usize].eye.map(&Splat);
        let away = if self.part.state & CULL_CLUSTERS != 0 { faces_away(eye, bounds).bits() } else { 0 };
        [is_out_of_view(self.list.uniforms.view.map(&Splat), self.rows(), bounds).bits(), away]
    }

    /// Fills the table, and says whether any vertex is outside the guard band or the near plane.
    #[inline(always)]
    fn transform_vertices<L: SimdLanes>(&self, stored: &Clusters, cluster: usize, table: &mut VertexTable) -> bool {
        let (view, rows) = (self.list.uniforms.view.map(&Splat), self.rows::<L>());
        let (start, end) = (stored.vertex_starts[cluster] as usize, stored.vertex_starts[cluster + 1] as usize);
        let [xs, ys, zs] = &stored.positions;
        let mut least_x = I::<L>::zero();
        for first in (start..end).step_by(L::COUNT) {
            let position = V3 { x: F::load(&xs[first..]), y: F::load(&ys[first..]), z: F::load(&zs[first..]) };
            let Corner { x, y, depth } = project(view, transform(rows, position));
            // The lanes past the end hold the next cluster's vertices, which at worst cost this one its quick test.
            least_x = least_x.min(x);
            let vec4s = Vec4s::new([x, y, depth.bits(), I::load(&stored.vertex_numbers[first..])]);
            table.corners[4 * (first - start)..][..4 * L::COUNT].copy_from_slice(vec4s.words());
            ((first_sample(x) & 0xffff) | (first_sample(y) << 16)).store(&mut table.cells[first - start..]);
        }
        least_x.eq(OUTSIDE).any()
    }

    #[inline(always)]
    fn set_up_triangles<L: SimdLanes>(
        &self,
        stored: &Clusters,
        cluster: usize,
        needs_clipping: bool,
        table: &mut VertexTable,
        bins: &mut Bins,
    ) {
        let start = cluster * CLUSTER_TRIANGLES;
        let count = (self.streams.triangles - start).min(CLUSTER_TRIANGLES);
        let vertices = (stored.vertex_starts[cluster + 1] - stored.vertex_starts[cluster]) as usize;
        let (cells, mut survivors) = (&table.cells[..vertices.next_multiple_of(NEAR_CHUNK)], 0);
        for first in (0..count).step_by(L::COUNT) {
            let (places, packed) =
                (I::<L>::lane_numbers() + first as i32, I::<L>::load(&stored.corners[start + first..]));
            let mut kept = places.lt(count as i32).bits();
            if !needs_clipping && self.list.samples == Samples::One {
                let [a, b, c] = unpack(packed);
                let a = a.gather_near(cells);
                let differences = (a ^ b.gather_near(cells)) | (a ^ c.gather_near(cells));
                kept &= !((differences << 16).eq(0) | (differences >> 16).eq(0)).bits();
            }
            L::compress(packed.0, kept, &mut table.survivors[0][survivors..]);
            L::compress(
                I::<L>::load(&stored.triangle_numbers[start + first..]).0,
                kept,
                &mut table.survivors[1][survivors..],
            );
            survivors += kept.count_ones() as usize;
        }
        for first in (0..survivors).step_by(L::COUNT) {
            let [a, b, c] = unpack(I::<L>::load(&table.survivors[0][first..]));
            let corners = &table.corners;
            let corners =
                [(a << 2).gather_vec4s(corners), (b << 2).gather_vec4s(corners), (c << 2).gather_vec4s(corners)];
            let numbers = I::load(&table.survivors[1][first..]);
            self.emit(corners, numbers, I::lane_numbers().lt((survivors - first) as i32), bins);
        }
    }

    /// Bins those of the `active` triangles that may cover a sample. `numbers` are theirs within the part.
    #[inline(always)]
    pub(super) fn emit<L: SimdLanes>(&self, corners: [[I<L>; 4]; 3], numbers: I<L>, active: M<L>, bins: &mut Bins) {
        let (view, part, [a, b, c]) = (self.list.uniforms.view.map(&Splat), self.part, corners);
        let triangle = Triangle { a: corner_from(a), b: corner_from(b), c: corner_from(c) };
        let outside = triangle.a.x.min(triangle.b.x).min(triangle.c.x).eq(OUTSIDE);
        let farthest = triangle.a.depth.max(triangle.b.depth).max(triangle.c.depth);
        let clipped = (active & outside & farthest.ge(view.near)).bits();

        let (area, pixels) = (signed_area(triangle), sample_box(triangle, view.scissor, view.spread));
        let mut drawn = active & !outside & is_drawn(view, triangle, pixels, area, I::splat(part.state));
        let away = active & !outside & is_drawn(view, triangle, pixels, area, I::splat(!part.state));
        bins.facing_away += u64::from(away.bits().count_ones());
        let (width, height) = (pixels.right - pixels.left, pixels.bottom - pixels.top);
        let tiny = width.max(height).lt(3);
        if (drawn & tiny).any() {
            let (edges, i, j) = (edges_at(triangle, area, pixels.left, pixels.top), width - 1, height - 1);
            let mut needed = !tiny;
            if self.list.samples == Samples::One || self.list.outputs.has_data() {
                needed = needed | covers_a_corner(edges, i, j);
            }
            if self.list.samples != Samples::One {
                let rests = edge_rests(triangle, area);
                for offset in self.list.samples.offsets() {
                    needed = needed | covers_a_corner(at_sample(edges, rests, offset.map(&Splat)), i, j);
                }
            }
            drawn = drawn & needed;
        }
        if drawn.bits() | clipped == 0 || !bins.has_room(0) {
            return;
        }

        let columns = self.list.grid.columns();
        let tiles = (pixels.top >> TILE_BITS) * columns as i32 + (pixels.left >> TILE_BITS);
        let one_tile =
            (((pixels.left ^ (pixels.right - 1)) | (pixels.top ^ (pixels.bottom - 1))) >> TILE_BITS).eq(0).bits();
        let ranks = rank(numbers + part.first_cluster.wrapping_mul(CLUSTER_TRIANGLES as u32) as i32);
        let vec4s = [Vec4s::new(a), Vec4s::new(b), Vec4s::new(c)];
        for lane in each_bit(drawn.bits() | clipped) {
            let fill = |record: &mut Record| {
                for (corner, vec4s) in record.corners.iter_mut().zip(&vec4s) {
                    *corner = vec4s.lane(lane);
                }
                record.about = [part.source as i32, part.placement as i32, ranks.lane(lane), part.state];
            };
            if (one_tile & !clipped) >> lane & 1 != 0 {
                fill(bins.add_to::<L>(tiles.lane(lane) as u32));
                continue;
            }
            let mut record = Record::default();
            fill(&mut record);
            if clipped >> lane & 1 == 0 {
                bins.add::<L>(record, pixels.map(&Lane(lane)), self.list);
            } else {
                clip::bin_pieces::<L>(self.list, record, self.image_points(record), bins);
            }
        }
    }
}

/// A box of up to 2x2 pixels is tested at its corners, which are all of it.
#[inline(always)]
fn covers_a_corner<L: SimdLanes>(edges: Edges<L>, last_i: I<L>, last_j: I<L>) -> M<L> {
    let zero = I::zero();
    covers(edges, zero, zero)
        | covers(edges, last_i, zero)
        | covers(edges, zero, last_j)
        | covers(edges, last_i, last_j)
}

#[inline(always)]
fn unpack<L: SimdLanes>(corners: I<L>) -> [I<L>; 3] {
    let mask = (1 << CORNER_BITS) - 1;
    [corners & mask, (corners >> CORNER_BITS) & mask, corners >> (2 * CORNER_BITS)]
}
