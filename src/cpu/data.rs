//! A tile's data outputs: what is known of the last opaque fragment that was drawn at each pixel's centre.

use super::canvas::Patch;
use super::fragments::{Fragments, Shader};
use super::record::rank;
use super::tile::{MAX_STAMPS, Tile};
use super::worker::Job;
use crate::frame::Output;
use crate::frame::layout::TILE_PIXELS;
use crate::frame::look::{resolves_by_depth, style::*};
use crate::lanes::{F, I, SimdLanes, V3, bundle, on_lanes};
use crate::rules::surface::output_value;
use crate::scene::cluster::CLUSTER_TRIANGLES;

/// No triangle has this rank.
const NO_RANK: i32 = i32::MAX;

bundle! {
    struct Datum { depth: F, normal: V3, veil: F, rank: I, }
}

pub(super) struct DataTile<L: SimdLanes>([Datum<L>; MAX_STAMPS]);

impl<L: SimdLanes> DataTile<L> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([Datum::zero(); _])
    }

    pub(super) fn clear(&mut self, empty_veil: f32) {
        on_lanes!({
            let nothing = Datum { veil: F::splat(empty_veil), rank: I::splat(NO_RANK), ..Datum::zero() };
            self.0[..Tile::<L>::STAMPS].fill(nothing);
        });
    }

    /// Writes the outputs that were asked for.
    pub(super) fn write(&self, job: &Job, patch: &mut Patch) {
        on_lanes!({
            let mut words = [[0; TILE_PIXELS]; 7];
            for (stamp, datum) in self.0[..Tile::<L>::STAMPS].iter().enumerate() {
                let Datum { depth, normal, veil, .. } = *datum;
                for (words, value) in words.iter_mut().zip([depth, normal.x, normal.y, normal.z, veil]) {
                    output_value(value).bits().store(&mut words[stamp * L::COUNT..]);
                }
                if !job.labels.is_empty() {
                    let (id, is_empty) = (rank(datum.rank), datum.rank.eq(NO_RANK));
                    let cluster = (id >> CLUSTER_TRIANGLES.ilog2()) & (u32::MAX / CLUSTER_TRIANGLES as u32) as i32;
                    let [object, shift] = (cluster << 1).gather_pairs(job.labels.as_flattened());
                    I::zero().when(is_empty, object).store(&mut words[5][stamp * L::COUNT..]);
                    I::zero().when(is_empty, id + shift).store(&mut words[6][stamp * L::COUNT..]);
                }
            }
            let [depth, x, y, z, veil, object, triangle] = &words;
            patch.write_output(Output::Depth, [depth]);
            patch.write_output(Output::Normals, [x, y, z]);
            patch.write_output(Output::Ids, [object]);
            patch.write_output(Output::TriangleIds, [triangle]);
            patch.write_output(Output::Veil, [veil]);
        });
    }
}

impl<L: SimdLanes> Fragments<L> {
    /// Keeps the data of a queue of opaque fragments, once their normals and veils are known.
    pub(super) fn keep_data(&mut self, shader: &Shader, tile: &Tile<L>) {
        on_lanes!(for entry in self.entries() {
            let stamp = self.stamps[entry] % Tile::<L>::STAMPS;
            let datum = Datum {
                depth: self.depths[entry],
                normal: self.normals[entry],
                veil: if shader.style & FOGGED != 0 { self.veils[entry] } else { F::zero() },
                rank: if resolves_by_depth(shader.style) {
                    tile.ranks[stamp]
                } else {
                    I::splat(self.claims[entry].rank.0)
                },
            };
            let mask = self.solid(shader, self.layer_masks[entry][0], self.base_color(entry, shader).w);
            self.data.0[stamp] = datum.when(mask, self.data.0[stamp]);
        });
    }
}
