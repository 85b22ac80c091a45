//! Cuts a raster pass into *splits* that fit the adapter. Nearly every pass is one split.
//!
//! An image whose samples are too many for a binding is cut into *windows* of whole rows of tiles. Within a window,
//! too many triangles are cut into ranges of clusters, and the samples carry over from each range to the next. A split
//! has at most one run after the visibility run. A sorted run is never cut, so if it is too much, the scissor is.

use std::ops::Range;

use super::device::Gpu;
use super::sampling::Sampling;
use super::shared::*;
use crate::error::{Error, Result};
use crate::plan::draw_list::DrawList;
use crate::plan::layout::{Grid, TILE, TILE_PIXELS};
use crate::plan::material::MaterialRecord;
use crate::scene::cluster::{BLOCK_CLUSTERS, CLUSTER_TRIANGLES};
use crate::shading::features::{ANISOTROPIC, SCATTERS};
use crate::shading::shafts::SLICES;

/// The words for each layer of a pixel in the samples buffer: four of light, a key, a rank, and room for a floor.
pub(super) const SAMPLE_WORDS: usize = 8;
/// The most clusters in a split. With its two blocks to spare, a tag still fits 31 bits.
const MOST_CLUSTERS: usize = 1 << 19;
const _: () = assert!((MOST_CLUSTERS + 2 * BLOCK_CLUSTERS) * CLUSTER_TRIANGLES * 8 < 1 << 31);
/// Likewise in a sorted run, whose ids need no table.
const MOST_SORTED_CLUSTERS: usize = (1 << 21) - 1;
/// Mesa's software driver silently ends a thread's loops once they have gone round 65,535 times in all.
pub(super) const SOFTWARE_LOOP_ROUNDS: usize = 60_000;
/// The longest list that `sort` gets through within it.
const SOFTWARE_LIST: usize = 1 << 17;
/// The most entries in all the slots of a split.
const MOST_SLOTTED: usize = 1 << 24;
/// The rounds that the hand-written loops of `shade` may spend on each layer of a fragment.
const ROUNDS_PER_LAYER: usize = 5;
/// Those that the shading program spends on a fragment, as the recorder has counted them: some, more for each light,
/// more for each map that takes several taps, and more for each light in a fog that scatters it.
const PROGRAM_ROUNDS: [usize; 4] = include!("../../kernels/generated/rounds.in");

/// What one split may hold.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    clusters: usize,
    window_tiles: usize,
    pub(super) lengths: Lengths,
    /// As a [`Split`]'s `most_rounds`, `step_rounds` and `fragment_rounds`.
    pub(super) rounds: [usize; 3],
}

/// The lengths of one split's lists: those that it has room for, or those that it turned out to need.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Lengths {
    pub(super) records: usize,
    pub(super) items: usize,
    /// Those of all the blocks' lists, and of the longest.
    pub(super) entries: usize,
    pub(super) longest: usize,
}

impl Lengths {
    pub(super) const FIRST: Self = Self { records: 1 << 12, items: 1 << 14, entries: 1 << 14, longest: 64 };

    /// The entries that so many `blocks` take if each has a slot for the longest list, unless that is too many. With slots,
    /// lists need not be counted before they are filled.
    pub(super) fn slots(self, blocks: usize, budget: &Budget) -> Option<usize> {
        blocks.checked_mul(self.longest).filter(|&entries| entries <= budget.lengths.entries.min(MOST_SLOTTED))
    }

    pub(super) fn holds(self, needed: Self) -> bool {
        self.each(needed, usize::max) == self
    }

    pub(super) fn each(self, other: Self, join: impl Fn(usize, usize) -> usize) -> Self {
        Self {
            records: join(self.records, other.records),
            items: join(self.items, other.items),
            entries: join(self.entries, other.entries),
            longest: join(self.longest, other.longest),
        }
    }

    /// Grows to hold what was `needed`, unless the budget has not so much.
    pub(super) fn grow(&mut self, needed: Self, budget: &Budget) -> bool {
        if budget.lengths.holds(needed) {
            *self = self.each(needed, |held, needed| held.max(needed + needed / 4));
            *self = Self { items: self.items.max(2 * self.records), ..*self }.each(budget.lengths, usize::min);
        }
        budget.lengths.holds(needed)
    }
}

/// The clusters of one split.
#[derive(Clone)]
pub(super) struct Span {
    pub(super) clusters: Range<usize>,
    /// Those that its triangles' ids lie in. Clusters hold triangles out of order, so this may reach further.
    pub(super) ids: Range<usize>,
    /// Those outside the visibility run.
    pub(super) ordered: Range<usize>,
}

impl Span {
    /// One with nothing to draw.
    pub(super) fn empty(at: usize) -> Self {
        Self { clusters: at..at, ids: at..at, ordered: at..at }
    }

    /// Its words in the lists buffer: one for each cluster, and one for each id of the visibility run.
    pub(super) fn table_words(&self) -> usize {
        self.ids.len() + (self.ordered.start - self.ids.start) * CLUSTER_TRIANGLES
    }
}

impl Budget {
    pub(super) fn new(gpu: &Gpu, list: &DrawList) -> Result<Self> {
        let (words, layers) = (gpu.binding_words, Sampling::of(list).layers());
        let mut budget = Self {
            // In the lists buffer, ids take up to a half, the blocks' lists a quarter, and items a fifth.
            clusters: (words / 2 / CLUSTER_TRIANGLES).min(MOST_CLUSTERS),
            window_tiles: (words - PROGRESS_WORDS as usize)
                / ((SAMPLE_WORDS * layers).max(list.outputs.words()) * TILE_PIXELS),
            lengths: Lengths {
                records: (words / (4 * RECORD_VEC4S as usize)).min(u32::MAX as usize / ITEMS_PER_RECORD as usize),
                items: (words / 5).min(1 << 26),
                entries: words / 8,
                longest: if gpu.info.is_software { SOFTWARE_LIST } else { words / 8 },
            },
            rounds: [0; 3],
        };
        if gpu.info.is_software {
            let [fixed, per_light, per_map, per_halo] = PROGRAM_ROUNDS;
            let per_material = |record: &MaterialRecord| {
                let taps = if record.variant.features.has(ANISOTROPIC).0 { per_map } else { 1 };
                record.variant.maps.0.count_ones() as usize * (taps + 2)
            };
            let maps = list.resources.materials.records.iter().map(per_material).fold(0, usize::max);
            let fog = if list.fog_features & SCATTERS != 0 { (per_halo + 1) * list.lights.len() } else { 0 };
            let program = fixed + per_light * list.lights.len() + maps + 2 * list.shadow_maps.len() + fog;
            let of_maps: usize = list.lights.iter().map(|light| light.maps.count.0 as usize + 2).sum();
            let sweep = if list.uniforms.air.shafts.columns.0 > 0 {
                2 * SLICES + SLICES / RAY_THREADS as usize * of_maps
            } else {
                0
            };
            let fragment = (1 + layers - list.samples.count()) * (program + ROUNDS_PER_LAYER * layers);
            let kept = fog
                + layers * (program + ROUNDS_PER_LAYER * layers)
                + if list.first_run < list.parts.len() { SOFTWARE_LANES as usize * fragment } else { 0 };
            let Some(left) = SOFTWARE_LOOP_ROUNDS.checked_sub(kept).filter(|_| sweep <= SOFTWARE_LOOP_ROUNDS) else {
                return Err(Error::limit(format!(
                    "{} lights, with any shadows and lit fog, are past the limit of a software adapter",
                    list.lights.len()
                )));
            };
            budget.rounds = [left, 3 + 2 * layers, fragment];
            budget.window_tiles =
                budget.window_tiles.min((1 << 13) / layers).max(list.grid.columns().min(budget.window_tiles));
        }
        let mut sorted_runs = std::iter::successors(list.sorted_run_from(0), |run| list.sorted_run_from(run.end));
        if sorted_runs.any(|run| run.len() > MOST_SORTED_CLUSTERS) {
            return Err(Error::limit("the blended triangles in view are past the GPU's limit of 2^28"));
        }
        if list.grid.columns() > budget.window_tiles {
            let (width, most) = (list.grid.width, budget.window_tiles * TILE);
            return Err(Error::limit(format!(
                "a width of {width} is past this adapter's limit of {most} with these samples"
            )));
        }
        Ok(budget)
    }

    /// Some `rows` of an image's tiles, window by window.
    pub(super) fn windows(
        &self,
        grid: Grid,
        rows: Range<usize>,
    ) -> impl ExactSizeIterator<Item = Range<usize>> + use<> {
        let (count, end) = (self.window_tiles / grid.columns(), rows.end);
        rows.step_by(count).map(move |first| first..(first + count).min(end))
    }

    /// The next split's clusters: from `first` on, and at most `most` unless they are one sorted run.
    pub(super) fn span(&self, list: &DrawList, first: usize, most: usize) -> Span {
        let run_end = list.parts.get(list.first_run).map_or(list.clusters, |part| part.first_cluster) as usize;
        let end = (list.clusters as usize).min(first + self.clusters.min(most));
        let end = match list.sorted_run_from(first) {
            Some(run) if run.start == first || (run.start == run_end && run.end <= end) => run.end,
            Some(run) => end.min(run.start),
            None => end,
        };
        // The start of the block of a part that holds a cluster, and the end.
        let block = |cluster: usize| {
            let part = &list.parts[list.parts.partition_point(|part| part.first_cluster as usize <= cluster) - 1];
            let start = cluster - (cluster - part.first_cluster as usize) % BLOCK_CLUSTERS;
            start..(start + BLOCK_CLUSTERS).min((part.first_cluster + part.clusters()) as usize)
        };
        let ids = if first < run_end {
            block(first).start..if end <= run_end { block(end - 1).end } else { end }
        } else {
            first..end
        };
        let ordered = run_end.max(first)..end;
        Span { clusters: first..end, ordered: if ordered.is_empty() { ids.end..ids.end } else { ordered }, ids }
    }
}
