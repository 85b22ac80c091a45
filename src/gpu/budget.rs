//! Cuts a raster pass into *splits* that fit the adapter. Nearly every pass is one split.
//!
//! An image whose samples are too many for a binding is cut into *windows* of whole rows of tiles. Within a window,
//! too many triangles are cut into ranges of clusters, and the samples carry over from each range to the next.

use std::ops::Range;

use super::device::Gpu;
use super::sampling::Sampling;
use super::shared::*;
use crate::error::{Error, Result};
use crate::plan::draw_list::DrawList;
use crate::plan::layout::{Grid, TILE, TILE_PIXELS};
use crate::scene::cluster::{BLOCK_CLUSTERS, CLUSTER_TRIANGLES};

/// The words for each layer of a pixel in the samples buffer: four of light, a key and a rank.
pub(super) const SAMPLE_WORDS: usize = 6;
/// The most clusters in a split. With its two blocks to spare, a tag still fits 31 bits.
const MOST_CLUSTERS: usize = 1 << 19;
const _: () = assert!((MOST_CLUSTERS + 2 * BLOCK_CLUSTERS) * CLUSTER_TRIANGLES * 8 < 1 << 31);
/// The most ordered clusters in a split, since every block of pixels reads a bit for each of their triangles.
const MOST_ORDERED_CLUSTERS: usize = 1 << 11;
/// Mesa's software driver silently ends a thread's loops once they have gone round 65,535 times in all.
pub(super) const SOFTWARE_LOOP_ROUNDS: usize = 60_000;
/// The rounds that the hand-written loops of `shade` may spend on an ordered triangle, and on each of its layers.
const ROUNDS_PER_TRIANGLE: usize = 32;
const ROUNDS_PER_LAYER: usize = 5;
/// Those that the shading program spends on a fragment, as the recorder has counted them: some, and more for each
/// light.
const PROGRAM_ROUNDS: [usize; 2] = include!("../../kernels/generated/rounds.in");

/// What one split may hold.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    clusters: usize,
    ordered_clusters: usize,
    window_tiles: usize,
    pub(super) records: usize,
    pub(super) items: usize,
}

/// The clusters of one split.
pub(super) struct Span {
    pub(super) clusters: Range<usize>,
    /// Those that its triangles' ids lie in. Clusters hold triangles out of order, so this may reach further.
    pub(super) ids: Range<usize>,
    /// Those outside the visibility run.
    pub(super) ordered: Range<usize>,
}

impl Budget {
    pub(super) fn new(gpu: &Gpu, list: &DrawList) -> Result<Self> {
        let (words, layers) = (gpu.binding_words, Sampling::of(list).layers());
        let mut budget = Self {
            // The lists buffer has a word for each id, within its first three quarters.
            clusters: (words / 2 / CLUSTER_TRIANGLES).min(MOST_CLUSTERS),
            ordered_clusters: MOST_ORDERED_CLUSTERS,
            window_tiles: words / ((SAMPLE_WORDS * layers).max(list.outputs.words()) * TILE_PIXELS),
            records: (words / (4 * RECORD_VEC4S as usize)).min(u32::MAX as usize / ITEMS_PER_RECORD as usize),
            items: (words / 5).min(1 << 26),
        };
        if gpu.info.is_software {
            let fragments = 1 + layers - list.samples.count();
            let per_fragment = PROGRAM_ROUNDS[0] + PROGRAM_ROUNDS[1] * list.lights.len();
            let per_cluster =
                (ROUNDS_PER_TRIANGLE + ROUNDS_PER_LAYER * layers + fragments * per_fragment) * CLUSTER_TRIANGLES;
            let left = SOFTWARE_LOOP_ROUNDS.checked_sub(layers * (per_fragment + ROUNDS_PER_LAYER * layers));
            let Some(left) = left.filter(|&left| per_cluster <= left || list.first_run == list.parts.len()) else {
                return Err(Error::limit(format!(
                    "{} lights are past the limit of a software adapter",
                    list.lights.len()
                )));
            };
            budget.ordered_clusters = left / per_cluster;
            budget.window_tiles =
                budget.window_tiles.min((1 << 13) / layers).max(list.grid.columns().min(budget.window_tiles));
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

    /// The next split's clusters: from `first` on, and at most `most`.
    pub(super) fn span(&self, list: &DrawList, first: usize, most: usize) -> Span {
        let run_end = list.parts.get(list.first_run).map_or(list.clusters, |part| part.first_cluster) as usize;
        let end = (list.clusters as usize)
            .min(first + self.clusters.min(most))
            .min(run_end.max(first) + self.ordered_clusters);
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
