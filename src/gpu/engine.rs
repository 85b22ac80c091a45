//! Records and submits the passes of a frame.
//!
//! A pass is one submission with no read-back in the middle. Its counters come back with it. If a list was too short,
//! `shade` has changed nothing, and the pass is drawn again with longer lists or fewer triangles.

use std::ops::Range;
use std::time::Instant;

use bytemuck::{bytes_of, cast_slice};

use super::buffers::{Buffers, Slot};
use super::device::{Gpu, gpu_error};
use super::heap::Heap;
use super::kernels::{Kernel, Kernels, Styles};
use super::pack::Packed;
use super::plan::{Budget, SAMPLE_WORDS, Span};
use super::shared::*;
use super::timer::{TIME_WORDS, Timer, add_time};
use crate::error::{Error, Result};
use crate::frame::StageTime;
use crate::frame::draw_list::DrawList;
use crate::frame::input::Input;
use crate::frame::layout::{TILE, TILE_PIXELS};
use crate::frame::look::style::BLEND;
use crate::lanes::{F, I, Scalar};
use crate::scene::cluster::CLUSTER_TRIANGLES;

/// The lengths that the lists start with.
const FIRST_RECORDS: usize = 1 << 12;
const FIRST_ITEMS: usize = 1 << 14;
/// The most workgroups of `raster` on a real card. Each takes items until none are left.
const RASTER_GROUPS: usize = 1 << 14;
/// The most items that a thread of `raster` takes on a software adapter, whose loops are limited.
const SOFTWARE_ITEMS_PER_THREAD: usize = 128;

/// The rows of tiles that a pass draws in, and where its samples come from and go.
pub(super) struct Window {
    pub(super) rows: Range<usize>,
    /// Whether the samples buffer holds a target's tiles, and is to hold them after. If not, the window is a new
    /// frame's and ends in the pixels buffer.
    pub(super) is_target: bool,
}

pub(super) struct Engine {
    pub(super) gpu: Gpu,
    heap: Heap,
    buffers: Buffers,
    kernels: Kernels,
    timer: Option<Timer>,
    packed: Packed,
    records: usize,
    items: usize,
}

fn hidden_constants() -> Pass<Scalar> {
    Pass { hidden_one: F(1.0), hidden_minus_one: F(-1.0), hidden_minus_zero: F(-0.0), ..Pass::zero() }
}

/// A count of workgroups, as rows.
fn in_rows(groups: usize) -> [usize; 2] {
    [groups.min(GROUPS_PER_ROW as usize), groups.div_ceil(GROUPS_PER_ROW as usize)]
}

impl Engine {
    /// With `may_fuse`, the card is tried for the faster arithmetic.
    pub(super) fn new(gpu: Gpu, may_fuse: bool) -> Result<Self> {
        let (heap, mut buffers, timer) =
            (Heap::new(&gpu), Buffers::new(&gpu, COUNTERS as usize + TIME_WORDS), Timer::new(&gpu));
        buffers.reserve(&gpu, Slot::Header, 4 * HEADER_QUADS as usize);
        let (kernels, packed) = Default::default();
        let mut engine =
            Self { gpu, heap, buffers, kernels, timer, packed, records: FIRST_RECORDS, items: FIRST_ITEMS };
        if may_fuse {
            engine.gpu.queue.write_buffer(engine.buffers.get(Slot::Header), 0, bytes_of(&hidden_constants()));
            engine.kernels.fused = engine.submit(&[(Kernel::Probe, [256, 256])], COUNTERS as usize, None)?[0] == 0;
        }
        engine.gpu.check().map(|()| engine)
    }

    /// Drops the working buffers after a failure, which may have left them invalid or not empty.
    pub(super) fn recover(&mut self) {
        let generation = self.buffers.generation + 1;
        self.buffers = Buffers::new(&self.gpu, COUNTERS as usize + TIME_WORDS);
        self.buffers.generation = generation;
        self.buffers.reserve(&self.gpu, Slot::Header, 4 * HEADER_QUADS as usize);
        (self.records, self.items) = (FIRST_RECORDS, FIRST_ITEMS);
    }

    /// Puts on the card what all of a frame's passes read.
    pub(super) fn upload(&mut self, input: Input, list: &mut DrawList) -> Result<Budget> {
        let budget = Budget::new(&self.gpu, list)?;
        self.heap.admit(&self.gpu, input, &mut list.looks, &mut self.packed.sources)?;
        self.packed.fill(input, list);
        if 4 * self.packed.quads.len() > self.gpu.binding_words {
            let (parts, limit) = (list.parts.len(), self.gpu.binding_words >> 18);
            return Err(Error::limit(format!(
                "{parts} parts in view are past this adapter's limit of {limit} MiB for them"
            )));
        }
        self.buffers.reserve(&self.gpu, Slot::Frame, 4 * self.packed.quads.len());
        self.gpu.queue.write_buffer(self.buffers.get(Slot::Frame), 0, cast_slice(&self.packed.quads));
        Ok(budget)
    }

    /// Fills the samples buffer with a window's tiles of a target.
    pub(super) fn upload_samples(&mut self, bytes: &[u8]) {
        self.buffers.reserve(&self.gpu, Slot::Samples, bytes.len() / 20 * SAMPLE_WORDS);
        self.gpu.queue.write_buffer(self.buffers.get(Slot::Samples), 0, bytes);
    }

    /// Copies the start of a buffer to the host.
    pub(super) fn download(&mut self, slot: Slot, into: &mut [u8]) -> Result<()> {
        let mapped = self.buffers.download(&self.gpu, into.len() / 4);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        encoder.copy_buffer_to_buffer(self.buffers.get(slot), 0, &mapped, 0, into.len() as u64);
        self.gpu.queue.submit([encoder.finish()]);
        self.gpu.read(&mapped, into.len() / 4, |bytes| into.copy_from_slice(bytes))
    }

    /// Draws all of the list in one window, and returns once that is finished on the card.
    pub(super) fn draw(
        &mut self,
        list: &DrawList,
        budget: &Budget,
        window: &Window,
        mut stages: Option<&mut Vec<StageTime>>,
    ) -> Result<()> {
        let (mut first, mut most) = (0, list.clusters as usize);
        loop {
            let span = budget.span(list, first, most);
            let [waiting, records, items, _] =
                self.run_pass(list, window, &span, stages.as_deref_mut())?.map(|count| count as usize);
            let records = records.max(waiting);
            if records <= self.records && items <= self.items {
                first = span.clusters.end;
                if first == list.clusters as usize {
                    return Ok(());
                }
            } else if (records > self.records && self.records == budget.records)
                || (items > self.items && self.items == budget.items)
            {
                most = span.clusters.len() / 2;
                if most == 0 {
                    return Err(gpu_error("one cluster of triangles does not fit the adapter's buffers"));
                }
            } else {
                self.records = self.records.max(records + records / 4).min(budget.records);
                self.items = self.items.max(items + items / 4).max(2 * self.records).min(budget.items);
            }
        }
    }

    fn run_pass(
        &mut self,
        list: &DrawList,
        window: &Window,
        span: &Span,
        stages: Option<&mut Vec<StageTime>>,
    ) -> Result<[u32; 4]> {
        let (grid, count) = (list.grid, |value: usize| I(value as i32));
        let (pixels, ordered_words) =
            (window.rows.len() * grid.columns() * TILE_PIXELS, span.ordered.len() * CLUSTER_TRIANGLES / 32);
        let waiting = span.ids.len() * (1 + CLUSTER_TRIANGLES);
        let (is_first, is_last) = (span.clusters.start == 0, span.clusters.end == list.clusters as usize);
        let pass = Pass {
            first_cluster: count(span.clusters.start),
            cluster_count: count(span.clusters.len()),
            id_cluster: count(span.ids.start),
            first_ordered: count((span.ordered.start - span.ids.start) * CLUSTER_TRIANGLES),
            first_row: count(window.rows.start),
            width: count(grid.width),
            columns: count(grid.columns()),
            ordered_words: count(ordered_words),
            parts: I(self.packed.parts),
            part_count: count(list.parts.len()),
            lamps: I(self.packed.lamps),
            lamp_count: count(list.lamps.len()),
            record_table: count(span.ids.len()),
            waiting: count(waiting),
            items: count(waiting + self.records),
            start: I(if !is_first {
                START_PASS
            } else if window.is_target {
                START_TARGET
            } else {
                START_CLEAR
            }),
            record_capacity: count(self.records),
            item_capacity: count(self.items),
            ranks: count(pixels * (SAMPLE_WORDS - 1)),
            encodes: I((is_last && !window.is_target).into()),
            ..hidden_constants()
        };
        let counters = COUNTERS as usize + (grid.columns() + window.rows.len()) * ordered_words;
        let sizes = [
            (Slot::Counters, counters),
            (Slot::Lists, waiting + self.records + self.items),
            (Slot::Records, self.records * 4 * RECORD_QUADS as usize),
            (Slot::Visibility, 2 * pixels),
            if pass.encodes.0 != 0 { (Slot::Pixels, pixels) } else { (Slot::Samples, SAMPLE_WORDS * pixels) },
        ];
        sizes.into_iter().for_each(|(slot, words)| self.buffers.reserve(&self.gpu, slot, words));

        let mut uniforms = list.uniforms;
        let scissor = &mut uniforms.view.scissor;
        (scissor.top, scissor.bottom) =
            (scissor.top.max(count(window.rows.start * TILE)), scissor.bottom.min(count(window.rows.end * TILE)));
        let mut header = [0; 16 * HEADER_QUADS as usize];
        let (start, rest) = header.split_at_mut(16 * PASS_QUADS as usize);
        start.copy_from_slice(bytes_of(&pass));
        rest[..size_of_val(&uniforms)].copy_from_slice(bytes_of(&uniforms));
        self.gpu.queue.write_buffer(self.buffers.get(Slot::Header), 0, &header);

        let dispatches = self.dispatches(list, window, span);
        self.submit(&dispatches, counters, stages)
    }

    fn dispatches(&self, list: &DrawList, window: &Window, span: &Span) -> Vec<(Kernel, [usize; 2])> {
        let (styles, has_visible) = (Styles::UNKNOWN, span.ordered.len() < span.clusters.len());
        let raster_groups = self.items.div_ceil(RASTER_ITEMS as usize);
        let raster_groups = if self.gpu.info.is_software {
            raster_groups.div_ceil(SOFTWARE_ITEMS_PER_THREAD)
        } else {
            raster_groups.min(RASTER_GROUPS)
        };
        let setup = |second_round| (Kernel::Setup { second_round }, in_rows(span.clusters.len()));
        let raster = |second_round| (Kernel::Raster { second_round, styles }, in_rows(raster_groups));
        let mut dispatches = Vec::new();
        if !span.clusters.is_empty() {
            dispatches.extend([setup(false), (Kernel::Bin, in_rows(self.records.div_ceil(BIN_THREADS as usize)))]);
        }
        if has_visible {
            dispatches.push(raster(false));
            if !self.gpu.has_wide_atomics {
                dispatches.extend([setup(true), raster(true)]);
            }
        }
        let shade = Kernel::Shade {
            visible: Some(Styles { some: !BLEND, ..styles }),
            ordered: (!span.ordered.is_empty()).then_some(styles),
        };
        dispatches.push((shade, [list.grid.columns(), window.rows.len()].map(|tiles| tiles * TILE / BLOCK as usize)));
        dispatches
    }

    /// Clears so many words of the counters, runs the kernels, waits, and gives the counters.
    fn submit(
        &mut self,
        dispatches: &[(Kernel, [usize; 2])],
        counters: usize,
        stages: Option<&mut Vec<StageTime>>,
    ) -> Result<[u32; 4]> {
        let Self { gpu, heap, buffers, kernels, .. } = self;
        let (start, timer) = (stages.is_some().then(Instant::now), self.timer.as_ref().filter(|_| stages.is_some()));
        kernels.release(buffers, heap);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.clear_buffer(buffers.get(Slot::Counters), 0, Some(4 * counters as u64));
        for (index, together) in dispatches.chunks(if timer.is_some() { 1 } else { dispatches.len() }).enumerate() {
            let timestamp_writes = timer.map(|timer| timer.around(index));
            let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label: None, timestamp_writes });
            for &(kernel, [x, y]) in together {
                kernels.select(kernel, gpu, buffers, heap, &mut pass);
                pass.dispatch_workgroups(x as u32, y as u32, 1);
            }
        }
        let counter_bytes = 4 * COUNTERS as usize;
        encoder.copy_buffer_to_buffer(buffers.get(Slot::Counters), 0, &buffers.status, 0, counter_bytes as u64);
        if let Some(timer) = timer {
            timer.copy_out(&mut encoder, dispatches.len(), &buffers.status, counter_bytes as u64);
        }
        gpu.queue.submit([encoder.finish()]);
        let submitted = start.map(|start| (start.elapsed(), Instant::now()));
        gpu.read(&buffers.status, COUNTERS as usize + TIME_WORDS, |bytes| {
            if let (Some(stages), Some((recording, submitted))) = (stages, submitted) {
                add_time(stages, "submit", recording);
                let mut waiting = submitted.elapsed();
                for (time, (kernel, _)) in
                    Timer::read(gpu, &bytes[counter_bytes..]).zip(dispatches).filter(|_| timer.is_some())
                {
                    add_time(stages, kernel.name(), time);
                    waiting = waiting.saturating_sub(time);
                }
                add_time(stages, "wait", waiting);
            }
            bytemuck::pod_read_unaligned(&bytes[..counter_bytes])
        })
    }
}
