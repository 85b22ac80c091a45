//! One submission's splits, and where each lies in the buffers.

use std::ops::Range;

use bytemuck::{bytes_of, cast};

use super::budget::{Budget, Lengths, SAMPLE_WORDS, Span};
use super::buffers::Slot;
use super::device::Gpu;
use super::kernels::Kernel;
use super::pack::PackedView;
use super::profile::Profile;
use super::sampling::Sampling;
use super::shared::*;
use crate::lanes::{F, I, Scalar};
use crate::plan::draw_list::DrawList;
use crate::plan::layout::{Grid, TILE, TILE_PIXELS};
use crate::plan::output::Outputs;
use crate::plan::region::Region;
use crate::rules::clip::MAX_CLIP_CORNERS;
use crate::rules::transform::PixelBox;
use crate::scene::cluster::CLUSTER_TRIANGLES;
use crate::shading::image::OutputPlaces;
use crate::shading::records::Uniforms;

/// The most workgroups of `raster` on a real card. Each takes items until none are left.
const RASTER_GROUPS: usize = 1 << 14;
/// Likewise of `list`.
const LIST_GROUPS: usize = 1 << 12;
/// The most items that a thread of `raster` takes on a software adapter, whose loops are limited, were
/// there no loops over layers.
const SOFTWARE_ITEMS_PER_THREAD: usize = 16;

/// The most pixels of views that share a submission. Large ones gain nothing, and would only wait for each other.
pub(super) const MOST_SHARED_PIXELS: usize = 1 << 21;

/// The rows of tiles that a split draws in, and where its samples come from and go.
pub(super) struct Window<'a> {
    pub(super) rows: Range<usize>,
    /// The region that holds those rows, if the window is a new image's. If not, the samples buffer holds a target's
    /// tiles, and is to hold them after.
    pub(super) region: Option<&'a Region>,
}

/// What one split draws of its window.
#[derive(Clone)]
pub(super) struct Share {
    pub(super) span: Span,
    pub(super) scissor: PixelBox<Scalar>,
    /// One of `START_*`.
    pub(super) start: i32,
    /// Whether it ends in pixels, and not in samples.
    pub(super) encodes: bool,
}

impl Share {
    /// A window's first.
    pub(super) fn first(list: &DrawList, window: &Window, span: Span) -> Self {
        let mut scissor = list.uniforms.view.scissor;
        scissor.top = scissor.top.max((window.rows.start * TILE) as i32);
        scissor.bottom = scissor.bottom.min((window.rows.end * TILE) as i32);
        let start = if window.region.is_none() { START_TARGET } else { START_CLEAR };
        Self { encodes: span.clusters.end == list.clusters as usize && window.region.is_some(), span, scissor, start }
    }
}

/// Splits that share their dispatches. If there are several, each is all of a view, and unless they are
/// shadow maps their sizes are the same.
#[derive(Default)]
pub(super) struct Submission {
    pub(super) header: Vec<u8>,
    pub(super) splits: usize,
    lengths: Lengths,
    pub(super) profile: Profile,
    sampling: Sampling,
    /// In each split's window: its pixels, and their words in the arena.
    pub(super) pixels: usize,
    pub(super) pixel_words: usize,
    /// The most of any split.
    blocks: [usize; 2],
    all_pixels: usize,
    /// The totals, in words.
    block_words: usize,
    lists: usize,
    arena: usize,
    most_clusters: usize,
    has_visible: bool,
    pub(super) has_ordered: bool,
    /// The entries of each split, if its blocks have slots.
    slots: Option<usize>,
    /// In the samples buffer: the words in use before the progress flags.
    pub(super) progress: usize,
    /// The one dispatch of a pass that draws no triangles.
    sole_dispatch: Option<(Kernel, [usize; 2])>,
    are_maps: bool,
    /// Whether some tile may show no rare feature, and whether some may show one.
    has_class: [bool; 2],
}

/// The words of the counters buffer before the blocks'.
const ALL_COUNTERS: usize = (MOST_VIEWS * COUNTERS) as usize;

/// A count of workgroups, as rows.
fn in_rows(groups: usize) -> [usize; 2] {
    [groups.min(GROUPS_PER_ROW as usize), groups.div_ceil(GROUPS_PER_ROW as usize)]
}

impl Submission {
    pub(super) fn new(lengths: Lengths, profile: Profile) -> Self {
        let header =
            bytes_of(&Hidden::<Scalar> { zero: I(0), one: F(1.0), minus_one: F(-1.0), minus_zero: F(-0.0) }).into();
        Self { header, lengths, profile, ..Self::default() }
    }

    /// Whether another split with that `span` and so many `pixels` fits.
    pub(super) fn has_room(&self, gpu: &Gpu, span: &Span, pixels: usize) -> bool {
        let entries = self.slots.unwrap_or(self.lengths.entries);
        let lists = self.lists + span.table_words() + self.lengths.records + self.lengths.items + 2 * entries;
        let records = (self.splits + 1) * self.lengths.records * 4 * RECORD_VEC4S as usize;
        let (words, pixels) = (gpu.binding_words.min(1 << 28), self.all_pixels + pixels);
        let per_pixel = (2 * self.sampling.layers()).max(self.pixel_words / self.pixels.max(1)) * pixels;
        self.splits < MOST_VIEWS as usize
            && lists.max(records).max(per_pixel) <= words
            && (self.are_maps || pixels <= MOST_SHARED_PIXELS)
    }

    pub(super) fn add(&mut self, list: &DrawList, packed: PackedView, budget: &Budget, window: &Window, share: &Share) {
        let (grid, span, count) = (list.grid, &share.span, |value: usize| I(value as i32));
        let waiting = self.lists + span.table_words();
        let entries = waiting + self.lengths.records + self.lengths.items;
        self.pixels = window.rows.len() * grid.columns() * TILE_PIXELS;
        (self.sampling, self.pixel_words) = (Sampling::of(list), self.pixels * list.outputs.words());
        let (samples, [most_rounds, step_rounds, fragment_rounds]) =
            (self.sampling.layers() * self.pixels, budget.rounds.map(count));
        let blocks = self.pixels / (BLOCK * BLOCK) as usize;
        self.slots = self.lengths.slots(blocks, budget);
        let blocks = if span.ordered.is_empty() { 0 } else { blocks };
        self.are_maps = list.outputs == Outputs::KEYS;
        self.progress =
            if self.are_maps || (share.encodes && share.start == START_CLEAR) { 0 } else { SAMPLE_WORDS * samples };
        let split = Split::<Scalar> {
            counters: count(self.splits * COUNTERS as usize),
            block_lists: count(self.counter_words()),
            first_record: count(self.splits * self.lengths.records),
            first_pixel: count(self.all_pixels),
            first_cluster: count(span.clusters.start),
            cluster_count: count(span.clusters.len()),
            id_cluster: count(span.ids.start),
            first_ordered: count((span.ordered.start - span.ids.start) * CLUSTER_TRIANGLES),
            block_count: count(blocks),
            fog_features: I(list.fog_features),
            parts: I(packed.parts),
            part_count: count(list.parts.len()),
            lights: I(packed.lights),
            light_count: count(list.lights.len()),
            part_table: count(self.lists),
            record_table: count(self.lists + span.ids.len()),
            waiting: count(waiting),
            items: count(waiting + self.lengths.records),
            start: I(share.start),
            record_capacity: count(self.lengths.records),
            item_capacity: count(self.lengths.items),
            ranks: count(5 * samples),
            floors: count(6 * samples),
            progress: count(self.progress),
            encodes: I(share.encodes.into()),
            key_planes: I(packed.key_planes),
            light_grid: I(packed.light_grid),
            entries: count(entries),
            entry_capacity: count(self.lengths.entries),
            longest_list: count(self.lengths.longest),
            has_slots: I(self.slots.is_some().into()),
            most_rounds,
            step_rounds,
            fragment_rounds,
            labels: I(packed.labels),
            rare_tiles: I(packed.rare_tiles),
            ..self.enter(grid, packed, window)
        };
        let mut uniforms = list.uniforms;
        uniforms.view.scissor = share.scissor;
        self.push(split, uniforms);
        self.has_class[0] |= packed.rare_tiles != ALL_TILES;
        self.has_class[1] |= packed.rare_tiles != NO_TILES;
        self.block_words += 2 * blocks;
        self.all_pixels += self.pixels;
        self.has_ordered |= blocks > 0;
        self.lists = entries + if blocks > 0 { 2 * self.slots.unwrap_or(self.lengths.entries) } else { 0 };
        self.most_clusters = self.most_clusters.max(span.clusters.len());
        self.has_visible |= span.ordered.len() < span.clusters.len();
    }

    /// A submission that runs an image rule in all of a region.
    pub(super) fn for_rule(packed: PackedView, region: &Region) -> Self {
        let mut submission = Self::new(Lengths::default(), Profile::ANY);
        let split = submission.enter(region.grid, packed, &Window { rows: region.rows.clone(), region: Some(region) });
        submission.push(split, Uniforms::zero());
        Self { sole_dispatch: Some((Kernel::Image, submission.blocks)), ..submission }
    }

    /// One that runs a list's sweep, with all of its lights.
    pub(super) fn for_sweep(list: &DrawList, packed: PackedView, region: &Region) -> Self {
        let mut submission = Self::new(Lengths::default(), Profile::ANY);
        let split = submission.enter(region.grid, packed, &Window { rows: region.rows.clone(), region: Some(region) });
        let (lights, light_count) = (I(packed.lights), I(list.lights.len() as i32));
        submission.push(Split { lights, light_count, light_grid: I(-1), ..split }, list.uniforms);
        Self { sole_dispatch: Some((Kernel::Sweep, [region.rows.len(), 1])), ..submission }
    }

    /// Takes note of a window, and gives the part of its split that every kernel reads.
    fn enter(&mut self, grid: Grid, packed: PackedView, window: &Window) -> Split<Scalar> {
        let [first_row, width, columns] = [window.rows.start, grid.width, grid.columns()].map(|count| I(count as i32));
        let [across, down] = [grid.columns(), window.rows.len()].map(|tiles| tiles * TILE / BLOCK as usize);
        self.blocks = [self.blocks[0].max(across), self.blocks[1].max(down)];
        self.arena = window.region.map_or(0, Region::end);
        let planes =
            window.region.map_or(cast::<_, OutputPlaces<Scalar>>([-1; 8]), |region| region.places(window.rows.start));
        let [images, rule, shadow_maps, environment, phases] =
            [packed.images, packed.rule, packed.shadow_maps, packed.environment, packed.phases].map(I);
        Split { first_row, width, columns, planes, images, rule, shadow_maps, environment, phases, ..Split::zero() }
    }

    fn push(&mut self, split: Split<Scalar>, uniforms: Uniforms<Scalar>) {
        for bytes in [bytes_of(&split), bytes_of(&uniforms)] {
            self.header.extend_from_slice(bytes);
            self.header.resize(self.header.len().next_multiple_of(16), 0);
        }
        self.splits += 1;
    }

    /// The words of the counters buffer that are in use, and must start as zeros.
    pub(super) fn counter_words(&self) -> usize {
        ALL_COUNTERS + self.block_words
    }

    /// The words that each buffer must have.
    pub(super) fn sizes(&self) -> [(Slot, usize); 7] {
        [
            (Slot::Header, 4 * HEADER_VEC4S as usize),
            (Slot::Counters, self.counter_words()),
            (Slot::Lists, self.lists),
            (Slot::Records, self.splits * self.lengths.records * 4 * RECORD_VEC4S as usize),
            (Slot::Visibility, 2 * self.sampling.layers() * self.all_pixels),
            (Slot::Samples, self.progress + PROGRESS_WORDS as usize),
            (Slot::Arena, self.arena),
        ]
    }

    /// The kernels in order, each with its workgroups for one split.
    pub(super) fn dispatches(&self, gpu: &Gpu) -> Vec<(Kernel, [usize; 2])> {
        if let Some(dispatch) = self.sole_dispatch {
            return vec![dispatch];
        }
        // A small frame does not pay for the lengths that a large one has left.
        let triangles = self.most_clusters * CLUSTER_TRIANGLES;
        let most_items = triangles
            .saturating_mul((MAX_CLIP_CORNERS - 2) * self.blocks[0] * self.blocks[1] / (TILE / BLOCK as usize).pow(2));
        let (records, items) = (self.lengths.records.min(triangles), self.lengths.items.min(most_items));
        let groups = items.div_ceil(RASTER_ITEMS as usize);
        let groups = if gpu.info.is_software {
            groups.div_ceil((SOFTWARE_ITEMS_PER_THREAD / (4 * self.sampling.layers())).max(1))
        } else {
            groups.min(RASTER_GROUPS / self.splits)
        };
        let (sampling, profile) = (self.sampling.for_coverage(), self.profile.for_masks());
        let has_strokes = profile.has_strokes;
        let setup = |second_phase| (Kernel::Setup { second_phase, sampling, has_strokes }, in_rows(self.most_clusters));
        let raster = |second_phase| (Kernel::Raster { second_phase, sampling, profile }, in_rows(groups));
        let mut dispatches = Vec::new();
        if self.most_clusters > 0 {
            dispatches
                .extend([setup(false), (Kernel::Bin { has_strokes }, in_rows(records.div_ceil(BIN_THREADS as usize)))]);
        }
        if self.has_visible {
            dispatches.push(raster(false));
            // The second phase finds the ids, of which a shadow map has none.
            if !gpu.has_wide_atomics && !self.are_maps {
                dispatches.extend([setup(true), raster(true)]);
            }
        }
        if self.has_ordered {
            let threads = if gpu.info.is_software { records.max(items) } else { records.max(32 * items) };
            let groups = in_rows(threads.div_ceil(LIST_THREADS as usize).min(LIST_GROUPS / self.splits));
            let allot = (Kernel::Allot, in_rows((self.blocks[0] * self.blocks[1]).div_ceil(LIST_THREADS as usize)));
            let list = |fills| (Kernel::List { fills }, groups);
            dispatches.extend([list(false), allot].into_iter().filter(|_| self.slots.is_none()));
            dispatches.push(list(true));
            dispatches.extend((self.lengths.longest > SHORT_LIST as usize).then_some((Kernel::Sort, self.blocks)));
        }
        if self.are_maps {
            dispatches.push((Kernel::Keys, self.blocks));
            return dispatches;
        }
        for is_rare in [false, true].into_iter().filter(|&is_rare| self.has_class[usize::from(is_rare)]) {
            let profile = if is_rare { self.profile } else { self.profile.without_rare() };
            dispatches.push((Kernel::Shade { sampling: self.sampling, profile, is_rare }, self.blocks));
        }
        dispatches
    }
}
