//! One thread's share of the second phase: it takes tiles one by one through every stage.

use super::canvas::{Canvas, Patch};
use super::clock::{Clock, Stage};
use super::encode::{encode, encode_sample, fill, write_light};
use super::job::Job;
use super::ordered::draw_in_order;
use super::raster::resolve_visibility;
use super::record::{RecordRef, rank, recycle};
use super::sample_buffer::SampleBuffer;
use super::scratch::{Scratch, room};
use super::sorted::Sorter;
use super::tile::Tile;
use super::visible::shade_visible;
use crate::error::Result;
use crate::lanes::{F, Half, I, Pair, Scalar, SimdLanes, on_lanes};
use crate::memory::try_reserve;
use crate::plan::output::Outputs;
use crate::plan::target::StoredTile;
use crate::plan::{Output, Samples};
use crate::rules::state::{SORTED, bears_on_data, resolves_by_depth};
use crate::scene::cluster::CLUSTER_TRIANGLES;
use crate::shading::air;
use crate::shading::environment::background;
use crate::shading::records::LightRecord;

pub(super) struct Worker<L: SimdLanes> {
    layers: Vec<Tile<L>>,
    buffer: Option<Box<SampleBuffer<L>>>,
    sorter: Option<Box<Sorter<L>>>,
    scratch: Box<Scratch<L>>,
    /// Only its memory is kept between frames.
    records: Vec<RecordRef<'static>>,
    lights: Vec<LightRecord<Scalar>>,
    pub(super) clock: Clock,
}

impl<L: SimdLanes> Worker<L> {
    pub(super) fn new() -> Self {
        Self {
            layers: on_lanes!(vec![Tile::new()]),
            buffer: None,
            sorter: None,
            scratch: Scratch::new(),
            records: Vec::new(),
            lights: Vec::new(),
            clock: Clock::default(),
        }
    }

    /// Takes all the memory that a job's tiles need, if none has more than so many `triangles`.
    pub(super) fn make_room(&mut self, job: &Job, triangles: usize, may_sort: bool) -> Result<()> {
        if may_sort {
            self.sorter.get_or_insert_with(Sorter::new).make_room(triangles, job.offsets.len())?;
        }
        while self.layers.len() < job.offsets.len() {
            try_reserve(&mut self.layers, 1, "the samples")?;
            on_lanes!(self.layers.push(Tile::new()));
            self.buffer.get_or_insert_with(SampleBuffer::new);
        }
        room(&mut self.records, triangles)?;
        room(&mut self.lights, job.list.lights.len())?;
        room(&mut self.scratch.numbering.numbers, triangles)?;
        self.buffer.as_mut().map_or(Ok(()), |buffer| room(&mut buffer.sources, triangles))
    }

    /// Draws tiles of a new frame until the canvas has none left.
    pub(super) fn render(&mut self, job: &Job, canvas: &Canvas) {
        let (uniforms, mut records) = (&job.list.uniforms, recycle(std::mem::take(&mut self.records)));
        let background = encode_sample::<L>(uniforms.background, &uniforms.tone);
        let (outputs, samples, mut lights) = (job.list.outputs, job.offsets.len(), std::mem::take(&mut self.lights));
        // Where nothing is drawn, every output but these two is zero.
        let is_even = !(outputs.has(Output::Light) || outputs.has(Output::Veil))
            && uniforms.environment.shows.0 == 0
            && !job.list.fogs_background();
        for (index, mut patch) in canvas.patches() {
            collect::<L>(job, index, &mut records);
            if outputs == Outputs::KEYS {
                self.draw_keys(job, index, &records, patch);
                continue;
            }
            if records.is_empty() && is_even {
                if outputs.has_data() {
                    on_lanes!(patch.clear_data());
                }
                fill::<L>(background, patch);
                self.clock.lap(Stage::Encode);
                continue;
            }
            let job = &job.in_tile(index, &mut lights);
            if outputs.has_color() {
                on_lanes!(patch.prefetch::<L>());
            }
            if outputs.has_data() && !job.gives_data {
                let last = records.iter().rposition(|record| bears_on_data::<Scalar>(I(record[0].about[3])).0);
                let centres = Job { offsets: Samples::One.offsets(), gives_light: false, gives_data: true, ..*job };
                self.draw_afresh(&centres, index, &records[..last.map_or(0, |last| last + 1)]);
            }
            self.draw_afresh(job, index, &records);
            if outputs.has_data() {
                self.scratch.queue.data.write(job, &self.layers[0], &mut patch);
            }
            if outputs.has(Output::Light) {
                write_light(&self.layers[..samples], &mut patch);
            }
            if outputs.has_color() {
                encode(&self.layers[..samples], &uniforms.tone, background, patch);
            }
            self.clock.lap(Stage::Encode);
        }
        (self.records, self.lights) = (recycle(records), lights);
    }

    /// Draws over tiles of a target, each given as its layers and with its number.
    pub(super) fn draw<'t>(&mut self, job: &Job, tiles: impl Iterator<Item = (usize, &'t mut [StoredTile])>) {
        let (mut records, mut lights) = (recycle(std::mem::take(&mut self.records)), std::mem::take(&mut self.lights));
        for (index, stored) in tiles {
            collect::<L>(job, index, &mut records);
            if !records.is_empty() || job.list.fogs_background() {
                on_lanes!(for (layer, stored) in self.layers.iter_mut().zip(&*stored) {
                    layer.load(job.list.grid.corner(index), stored, job.list.uniforms.far_key.0);
                });
                self.draw_tile(&job.in_tile(index, &mut lights), &records);
                on_lanes!(for (layer, stored) in self.layers.iter().zip(stored) {
                    layer.store(stored, job.list.uniforms.view.scissor);
                });
            }
        }
        (self.records, self.lights) = (recycle(records), lights);
    }

    /// Draws a tile of a shadow map.
    fn draw_keys(&mut self, job: &Job, tile: usize, records: &[RecordRef], mut patch: Patch) {
        let layers = &mut self.layers[..1];
        on_lanes!(layers[0].clear_keys(job.list.grid.corner(tile), job.list.uniforms.far_key));
        if !records.is_empty() {
            resolve_visibility(job, records, layers, &mut self.scratch);
        }
        let keys = F::words(&layers[0].keys).first_chunk().expect("a tile has a key for each pixel");
        on_lanes!(patch.write_output(Output::Depth, [keys]));
        self.clock.lap(Stage::Raster);
    }

    fn draw_afresh(&mut self, job: &Job, tile: usize, records: &[RecordRef]) {
        let uniforms = &job.list.uniforms;
        on_lanes!(for layer in &mut self.layers[..job.offsets.len()] {
            layer.clear(job.list.grid.corner(tile), uniforms.background, uniforms.far_key);
        });
        if uniforms.environment.shows.0 != 0 && job.gives_light {
            on_lanes!(for block in 0..Tile::<L>::BLOCKS {
                let light = background(&job.environment::<L>(), *uniforms, self.layers[0].pixels(block));
                for layer in &mut self.layers[..job.offsets.len()] {
                    (layer.light[block], layer.touched[block]) = (light, true);
                }
            });
        }
        if job.gives_data {
            self.scratch.queue.data.clear(job, &self.layers[0]);
        }
        self.draw_tile(job, records);
    }

    fn draw_tile(&mut self, job: &Job, records: &[RecordRef]) {
        if !(job.gives_light && job.list.fogs_background()) {
            return self.draw_runs(job, records);
        }
        // What the first run hides need not be fogged.
        let (first, rest) =
            records.split_at(records.iter().take_while(|record| resolves_by_depth(record[0].about[3])).count());
        self.draw_runs(job, first);
        on_lanes!(fog_background(job, &mut self.layers[..job.offsets.len()]));
        self.clock.lap(Stage::Shade);
        self.draw_runs(job, rest);
    }

    fn draw_runs(&mut self, job: &Job, mut records: &[RecordRef]) {
        let (layers, scratch) = (&mut self.layers[..job.offsets.len()], &mut *self.scratch);
        let one_run = job.list.first_run == job.list.parts.len();
        while let Some(first) = records.first() {
            let (run, rest) = records.split_at(if one_run { records.len() } else { run_length(job, records) });
            let state = first[0].about[3];
            if resolves_by_depth(state) {
                resolve_visibility(job, run, layers, scratch);
                self.clock.lap(Stage::Raster);
                match &mut self.buffer {
                    Some(buffer) if layers.len() > 1 => buffer.shade(job, run, layers, scratch),
                    _ => shade_visible(job, run, &mut layers[0], &[], scratch),
                }
                self.clock.lap(Stage::Shade);
            } else {
                match &mut self.sorter {
                    Some(sorter) => sorter.draw(job, run, layers, scratch),
                    None => draw_in_order(job, run, layers, scratch),
                }
                self.clock.lap(Stage::Blend);
            }
            records = rest;
        }
    }
}

#[inline(always)]
fn fog_background<L: SimdLanes>(job: &Job, layers: &mut [Tile<L>]) {
    for first in (0..Tile::<L>::BLOCKS).step_by(2) {
        let (pixels, mut fog) = (Pair::of_points(layers[0].pixels(first), layers[0].pixels(first + 1)), None);
        for half in 0..2 {
            let (block, half) = (first + half, &Half(half));
            for layer in &mut *layers {
                let is_bare = air::is_bare(job.list.uniforms, pixels.map(half), layer.keys[block], layer.light[block]);
                if is_bare.any() {
                    let whole = match fog {
                        Some(whole) => whole,
                        None => *fog.insert(air::whole_ray(&job.view(), I(job.list.fog_features), pixels)),
                    };
                    layer.light[block] =
                        air::fogged_background(whole.map(half), layer.light[block]).when(is_bare, layer.light[block]);
                    layer.touched[block] = true;
                }
            }
        }
    }
}

/// How many of the `records`, of which there are some, are in the first one's run.
fn run_length(job: &Job, records: &[RecordRef]) -> usize {
    let kind = |record: &RecordRef| (resolves_by_depth(record[0].about[3]), record[0].about[3] & SORTED != 0);
    let cluster = |record: &RecordRef| rank::<Scalar>(I(record[0].about[2])).0 as u32 as usize / CLUSTER_TRIANGLES;
    match job.list.sorted_run_from(cluster(&records[0])) {
        Some(run) if kind(&records[0]).1 => records.partition_point(|record| cluster(record) < run.end),
        _ => records.iter().take_while(|record| kind(record) == kind(&records[0])).count(),
    }
}

/// Lists a tile's triangles in the order of drawing.
fn collect<'a, L: SimdLanes>(job: &Job<'a>, tile: usize, records: &mut Vec<RecordRef<'a>>) {
    records.clear();
    for bins in job.bins {
        records.extend(bins.of(tile).inspect(|&record| L::prefetch(record.as_ptr())));
    }
}
