//! One thread's share of the second phase: it takes tiles one by one through every stage.

use super::bin::Bins;
use super::canvas::Canvas;
use super::clock::{Clock, Stage};
use super::encode::{encode, encode_sample, fill};
use super::fragments::Fragments;
use super::ordered::draw_in_order;
use super::raster::{Covered, resolve_visibility};
use super::record::RecordRef;
use super::surface::Surface;
use super::tile::Tile;
use super::visible::{Numbering, shade_visible};
use crate::frame::draw_list::DrawList;
use crate::frame::input::Input;
use crate::frame::layout::TILE_PIXELS;
use crate::frame::look::resolves_by_depth;
use crate::frame::target::StoredTile;
use crate::lanes::{SimdLanes, on_lanes};

/// What every worker reads.
pub(super) struct Job<'a> {
    pub(super) input: Input<'a>,
    pub(super) list: &'a DrawList,
    pub(super) bins: &'a [Bins],
}

/// The memory that a tile is drawn in.
pub(super) struct Scratch<L: SimdLanes> {
    pub(super) tile: Tile<L>,
    pub(super) fragments: Fragments<L>,
    pub(super) covered: Covered,
    pub(super) numbering: Numbering,
    /// Enough for a triangle in every pixel.
    pub(super) surfaces: Vec<Surface<L>>,
}

pub(super) struct Worker<L: SimdLanes> {
    scratch: Box<Scratch<L>>,
    /// Only its memory is kept between frames.
    records: Vec<RecordRef<'static>>,
    pub(super) clock: Clock,
}

/// An empty list in the memory of `records`, for references that live for another time.
fn recycle<'a>(mut records: Vec<RecordRef<'_>>) -> Vec<RecordRef<'a>> {
    records.clear();
    records.into_iter().map(|_| unreachable!("the list is empty")).collect()
}

impl<L: SimdLanes> Worker<L> {
    pub(super) fn new() -> Self {
        let scratch = on_lanes!(Box::new(Scratch {
            tile: Tile::new(),
            fragments: Fragments::new(),
            covered: Covered::new(),
            numbering: Numbering::new(),
            surfaces: vec![Surface::zero(); TILE_PIXELS / L::COUNT],
        }));
        Self { scratch, records: Vec::new(), clock: Clock::default() }
    }

    /// The most triangles that a tile can have without this worker needing more memory.
    pub(super) fn room(&self) -> usize {
        self.records.capacity()
    }

    pub(super) fn make_room(&mut self, triangles: usize) {
        self.records.reserve_exact(triangles);
        self.scratch.numbering.numbers.clear();
        self.scratch.numbering.numbers.reserve_exact(triangles);
    }

    /// Draws tiles of a new frame until the canvas has none left.
    pub(super) fn render(&mut self, job: &Job, canvas: &Canvas) {
        let (uniforms, mut records) = (&job.list.uniforms, recycle(std::mem::take(&mut self.records)));
        let background = encode_sample::<L>(uniforms.background, &uniforms.finish);
        for (index, patch) in canvas.patches() {
            collect::<L>(job, index, &mut records);
            if records.is_empty() {
                fill::<L>(background, patch);
            } else {
                on_lanes!({
                    patch.prefetch::<L>();
                    self.scratch.tile.clear(job.list.grid.corner(index), uniforms.background, uniforms.far_key);
                });
                self.draw_tile(job, &records);
                encode(&self.scratch.tile, &uniforms.finish, background, patch);
            }
            self.clock.lap(Stage::Encode);
        }
        self.records = recycle(records);
    }

    /// Draws over tiles of a target, each given with its number.
    pub(super) fn draw<'t>(&mut self, job: &Job, tiles: impl Iterator<Item = (usize, &'t mut StoredTile)>) {
        let mut records = recycle(std::mem::take(&mut self.records));
        for (index, stored) in tiles {
            collect::<L>(job, index, &mut records);
            if !records.is_empty() {
                on_lanes!(self.scratch.tile.load(job.list.grid.corner(index), stored));
                self.draw_tile(job, &records);
                on_lanes!(self.scratch.tile.store(stored, job.list.uniforms.view.scissor));
            }
        }
        self.records = recycle(records);
    }

    fn draw_tile(&mut self, job: &Job, mut records: &[RecordRef]) {
        let scratch = &mut *self.scratch;
        let by_depth = |record: &RecordRef| resolves_by_depth(record[0].about[3]);
        let one_run = job.list.first_run == job.list.parts.len();
        while let Some(first) = records.first() {
            let length = if one_run {
                records.len()
            } else {
                records.iter().take_while(|record| by_depth(record) == by_depth(first)).count()
            };
            let (run, rest) = records.split_at(length);
            if by_depth(first) {
                on_lanes!(resolve_visibility(job, run, scratch));
                self.clock.lap(Stage::Raster);
                on_lanes!(shade_visible(job, run, scratch));
                self.clock.lap(Stage::Shade);
            } else {
                on_lanes!(draw_in_order(job, run, scratch));
                self.clock.lap(Stage::Blend);
            }
            records = rest;
        }
    }
}

/// Lists a tile's triangles in the order of drawing.
fn collect<'a, L: SimdLanes>(job: &Job<'a>, tile: usize, records: &mut Vec<RecordRef<'a>>) {
    records.clear();
    for bins in job.bins {
        records.extend(bins.of(tile).inspect(|&record| L::prefetch(record.as_ptr())));
    }
}
