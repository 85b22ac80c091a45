//! A tile's data outputs: what is known of the last opaque fragment that was drawn at each pixel's centre.

use super::canvas::Patch;
use super::job::Job;
use super::record::rank;
use super::tile::{MAX_BLOCKS, Tile};
use crate::lanes::{F, I, M, SimdLanes, Spread, V3, bundle, on_lanes};
use crate::plan::Output;
use crate::plan::layout::TILE_PIXELS;
use crate::rules::math::output_value;
use crate::rules::rays::object_position;
use crate::rules::stroke::primitive_of;
use crate::rules::transform::Rows;
use crate::scene::cluster::CLUSTER_TRIANGLES;
use crate::shading::air::empty_veil;

/// No triangle has this rank.
const NO_RANK: i32 = i32::MAX;

bundle! {
    struct Datum { depth: F, normal: V3, veil: F, rank: I, }
}

pub(super) struct DataTile<L: SimdLanes>([Datum<L>; MAX_BLOCKS]);

impl<L: SimdLanes> DataTile<L> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([Datum::zero(); _])
    }

    pub(super) fn clear(&mut self, job: &Job, tile: &Tile<L>) {
        on_lanes!(for (block, datum) in self.0[..Tile::<L>::BLOCKS].iter_mut().enumerate() {
            let veil = empty_veil(job.list.uniforms, I(job.list.fog_features), tile.pixels(block));
            *datum = Datum { veil, rank: I::splat(NO_RANK), ..Datum::zero() };
        });
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, block: usize, datum: Datum<L>, mask: M<L>) {
        self.0[block] = datum.when(mask, self.0[block]);
    }

    /// Writes the outputs that were asked for.
    pub(super) fn write(&self, job: &Job, tile: &Tile<L>, patch: &mut Patch) {
        let outputs = job.list.outputs;
        for output in [Output::Depth, Output::Veil].into_iter().filter(|&output| outputs.has(output)) {
            on_lanes!({
                let mut words = [0; TILE_PIXELS];
                for (block, datum) in self.blocks() {
                    let value = if output == Output::Depth { datum.depth } else { datum.veil };
                    output_value(value).bits().store(&mut words[block * L::COUNT..]);
                }
                patch.write_output(output, [&words]);
            });
        }
        if outputs.has(Output::Normals) {
            on_lanes!({
                let mut words = [[0; TILE_PIXELS]; 3];
                for (block, datum) in self.blocks() {
                    store(datum.normal, block, &mut words);
                }
                patch.write_output(Output::Normals, words.each_ref());
            });
        }
        if outputs.has(Output::Ids) || outputs.has(Output::TriangleIds) {
            self.write_ids(job, patch);
        }
        if outputs.has(Output::Positions) {
            self.write_positions(job, tile, patch);
        }
    }

    #[inline(always)]
    fn blocks(&self) -> impl Iterator<Item = (usize, &Datum<L>)> {
        self.0[..Tile::<L>::BLOCKS].iter().enumerate()
    }

    fn write_ids(&self, job: &Job, patch: &mut Patch) {
        on_lanes!({
            let [mut objects, mut triangles] = [[0; TILE_PIXELS]; 2];
            for (block, datum) in self.blocks() {
                let (id, is_drawn) = (rank(datum.rank), !datum.rank.eq(NO_RANK));
                if is_drawn.any() {
                    let [object, in_object, first, kind] = label_of(job, id).gather_vec4s(job.labels.as_flattened());
                    object.only(is_drawn).store(&mut objects[block * L::COUNT..]);
                    (in_object + primitive_of(kind, id - first))
                        .only(is_drawn)
                        .store(&mut triangles[block * L::COUNT..]);
                }
            }
            patch.write_output(Output::Ids, [&objects]);
            patch.write_output(Output::TriangleIds, [&triangles]);
        });
    }

    fn write_positions(&self, job: &Job, tile: &Tile<L>, patch: &mut Patch) {
        on_lanes!({
            let (mut words, labels) = ([[0; TILE_PIXELS]; 3], job.labels.as_flattened());
            for (block, datum) in self.blocks() {
                let is_drawn = !datum.rank.eq(NO_RANK);
                if !is_drawn.any() {
                    continue;
                }
                let label = label_of(job, rank(datum.rank));
                let to_object = Rows {
                    x: (label + 4).gather_floats(labels).into(),
                    y: (label + 8).gather_floats(labels).into(),
                    depth: (label + 12).gather_floats(labels).into(),
                };
                let at =
                    object_position(job.list.uniforms.view.map(&Spread), to_object, tile.pixels(block), datum.depth);
                store(at.only(is_drawn), block, &mut words);
            }
            patch.write_output(Output::Positions, words.each_ref());
        });
    }
}

#[inline(always)]
fn store<L: SimdLanes>(V3 { x, y, z }: V3<L>, block: usize, words: &mut [[i32; TILE_PIXELS]; 3]) {
    for (words, value) in words.iter_mut().zip([x, y, z]) {
        output_value(value).bits().store(&mut words[block * L::COUNT..]);
    }
}

/// The first word of the labels of the triangle with that `id`.
#[inline(always)]
fn label_of<L: SimdLanes>(job: &Job, id: I<L>) -> I<L> {
    let cluster = (id >> CLUSTER_TRIANGLES.ilog2()) & (u32::MAX / CLUSTER_TRIANGLES as u32) as i32;
    cluster * (4 * job.list.label_vec4s() as i32)
}
