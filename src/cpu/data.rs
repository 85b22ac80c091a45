//! A tile's data outputs: what is known of the last opaque fragment that was drawn at each pixel's centre.

use super::canvas::Patch;
use super::job::Job;
use super::record::rank;
use super::tile::{MAX_BLOCKS, Tile};
use crate::lanes::{F, I, M, SimdLanes, V3, bundle, on_lanes};
use crate::plan::layout::TILE_PIXELS;
use crate::rules::math::output_value;
use crate::scene::cluster::CLUSTER_TRIANGLES;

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

    pub(super) fn clear(&mut self, empty_veil: f32) {
        on_lanes!({
            let nothing = Datum { veil: F::splat(empty_veil), rank: I::splat(NO_RANK), ..Datum::zero() };
            self.0[..Tile::<L>::BLOCKS].fill(nothing);
        });
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, block: usize, datum: Datum<L>, mask: M<L>) {
        self.0[block] = datum.when(mask, self.0[block]);
    }

    /// Writes the outputs that were asked for.
    pub(super) fn write(&self, job: &Job, patch: &mut Patch) {
        on_lanes!({
            let mut words = [[0; TILE_PIXELS]; 7];
            for (block, datum) in self.0[..Tile::<L>::BLOCKS].iter().enumerate() {
                let Datum { depth, normal, veil, .. } = *datum;
                for (words, value) in words.iter_mut().zip([depth, normal.x, normal.y, normal.z, veil]) {
                    output_value(value).bits().store(&mut words[block * L::COUNT..]);
                }
                if !job.labels.is_empty() {
                    let (id, is_empty) = (rank(datum.rank), datum.rank.eq(NO_RANK));
                    let cluster = (id >> CLUSTER_TRIANGLES.ilog2()) & (u32::MAX / CLUSTER_TRIANGLES as u32) as i32;
                    let [object, shift] = (cluster << 1).gather_pairs(job.labels.as_flattened());
                    I::zero().when(is_empty, object).store(&mut words[5][block * L::COUNT..]);
                    I::zero().when(is_empty, id + shift).store(&mut words[6][block * L::COUNT..]);
                }
            }
            patch.write_data(words.each_ref());
        });
    }
}
