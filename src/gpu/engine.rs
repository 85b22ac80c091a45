//! Records work for the card, and submits it.
//!
//! A submission has no read-back in the middle. Its counters come back with it. If a list was too short,
//! `shade` has changed nothing, and the split is drawn again with longer lists or fewer triangles.

use std::ops::Range;
use std::time::Instant;

use bytemuck::cast_slice;

use super::budget::{Budget, Lengths, SAMPLE_WORDS};
use super::buffers::{Buffers, Slot};
use super::device::Gpu;
use super::heap::Heap;
use super::kernels::{Bound, Kernel, Kernels};
use super::pack::{Packed, PackedView};
use super::profile::{Profile, Profiles};
use super::readback::{Pending, ReadbackBuffer};
use super::shared::*;
use super::status::{COUNTER_BYTES, Outcome, PROGRESS_AT, STATUS_BYTES, TIMES_AT};
use super::submission::Submission;
use super::timer::Timer;
use super::unpack::unpack;
use crate::error::{Error, Result};
use crate::lanes::Scalar;
use crate::plan::draw_list::DrawList;
use crate::plan::input::Input;
use crate::plan::region::Region;
use crate::plan::{Frame, Stages, add_time};
use crate::shading::image::ImageRecord;
use crate::shading::records::{RuleRecord, ShadowMap};

/// One for a submission that is being copied out, one for a submission that is being drawn, and one for the next.
pub(super) const READBACK_BUFFERS: usize = 3;

pub(super) struct Engine {
    pub(super) gpu: Gpu,
    pub(super) heap: Heap,
    buffers: Buffers,
    readbacks: [ReadbackBuffer; READBACK_BUFFERS],
    pub(super) kernels: Kernels,
    pub(super) profiles: Profiles,
    timer: Option<Timer>,
    pub(super) packed: Packed,
    /// Those of a view that is drawn alone, and of each of many. Small views should not pay for a large one's.
    pub(super) lengths: Lengths,
    pub(super) view_lengths: Lengths,
    /// Likewise of each of many shadow maps.
    pub(super) map_lengths: Lengths,
}

/// What all of a raster pass's splits share.
pub(super) struct Prepared {
    pub(super) budget: Budget,
    pub(super) profile: Profile,
    pub(super) view: PackedView,
}

impl Engine {
    /// A real card is tried for the faster arithmetic.
    pub(super) fn new(gpu: Gpu) -> Result<Self> {
        let (heap, buffers, timer) = (Heap::new(&gpu), Buffers::new(&gpu), Timer::new(&gpu));
        let ((readbacks, kernels, profiles, packed), lengths) = (Default::default(), Lengths::FIRST);
        let mut engine = Self {
            gpu,
            heap,
            buffers,
            readbacks,
            kernels,
            profiles,
            timer,
            packed,
            lengths,
            view_lengths: lengths,
            map_lengths: lengths,
        };
        if !engine.gpu.plain && !engine.gpu.info.is_software {
            let pending =
                engine.record(&Submission::new(lengths, Profile::ANY), &[(Kernel::Probe, [256, 256])], 0, 0, false);
            engine.kernels.fused =
                engine.gpu.receive(pending, |status| Outcome::read(1, status, false).needed.records == 0)?;
        }
        engine.gpu.check().map(|()| engine)
    }

    /// Drops all that is on the card after a failure, which may have left any of it invalid or not empty.
    pub(super) fn recover(&mut self) {
        self.kernels.forget();
        // A loss is reported only once the device has been polled.
        self.gpu.poll(wgpu::PollType::wait_indefinitely());
        (self.heap, self.buffers, self.readbacks) = (Heap::new(&self.gpu), Buffers::new(&self.gpu), Default::default());
        ([self.lengths, self.view_lengths, self.map_lengths], self.packed) = ([Lengths::FIRST; 3], Packed::default());
        // Faults that followed from the one that was reported are no news. A lost device is reported again.
        let _ = self.gpu.check();
    }

    /// Puts the meshes and textures on the card, and starts the frame data with what every view shares.
    pub(super) fn admit(&mut self, input: Input, list: &DrawList) -> Result<Profile> {
        if !self.packed.go_back_to_shared(list) || self.patch(input, list).is_none() {
            let admitted = self.heap.admit(&self.gpu, input, &list.resources, &mut self.packed.addresses);
            let kept = admitted.inspect_err(|_| self.packed = Packed::default())?;
            self.packed.begin(input, list, kept);
        }
        Ok(self.profiles.choose(list, self.gpu.info.is_software))
    }

    /// Brings the tables in hand up to their resources' patches. If the heap has no room for those, it drops all tables.
    fn patch(&mut self, input: Input, list: &DrawList) -> Option<()> {
        let (Self { gpu, heap, packed, .. }, resources) = (self, &*list.resources);
        let patched = packed.take_patches(resources).iter().try_for_each(|&change| {
            heap.admit_change(gpu, input, resources, change, &mut packed.addresses)
                .map(|()| packed.rewrite(resources, change))
        });
        if patched.is_none() {
            *packed = Packed::default();
        }
        patched
    }

    /// As [`admit`](Self::admit), for a list with resources of its own among views that have been added. All that those read stays,
    /// and so there may be no room.
    pub(super) fn admit_beside(&mut self, input: Input, list: &DrawList) -> Option<Profile> {
        self.heap.admit_beside(&self.gpu, input, &list.resources, &mut self.packed.addresses)?;
        self.packed.add_tables(&list.resources);
        Some(self.profiles.choose(list, self.gpu.info.is_software))
    }

    pub(super) fn upload_packed(&mut self) -> Result<()> {
        if 4 * self.packed.vec4s.len() > self.gpu.binding_words {
            let limit = self.gpu.binding_words >> 18;
            return Err(Error::limit(format!(
                "the objects in view are past this adapter's limit of {limit} MiB for them"
            )));
        }
        let generation = self.buffers.generation;
        self.buffers.reserve(&self.gpu, Slot::Frame, 4 * self.packed.vec4s.len());
        self.packed.upload(generation != self.buffers.generation, |first, vec4s| {
            self.buffers.write(&self.gpu, Slot::Frame, 16 * first as u64, cast_slice(vec4s));
        });
        Ok(())
    }

    /// Puts on the card what all of one raster pass's splits read.
    pub(super) fn prepare(
        &mut self,
        input: Input,
        list: &DrawList,
        images: &[ImageRecord<Scalar>],
    ) -> Result<Prepared> {
        let (budget, profile) = (Budget::new(&self.gpu, list)?, self.admit(input, list)?);
        let view = self.packed.add_view(list, images, profile.is_all_rare());
        self.upload_packed().map(|()| Prepared { budget, profile, view })
    }

    /// Fills the samples buffer with a window's tiles of a target.
    pub(super) fn upload_samples(&mut self, bytes: &[u8]) {
        self.buffers.reserve(&self.gpu, Slot::Samples, bytes.len() / 20 * SAMPLE_WORDS + PROGRESS_WORDS as usize);
        self.gpu.queue.write_buffer(self.buffers.get(Slot::Samples), 0, bytes);
    }

    /// Gives the arena so many `words`, and says whether it had them. Growing empties it, so this comes before a frame's first pass.
    pub(super) fn reserve_arena(&mut self, words: usize) -> bool {
        let generation = self.buffers.generation;
        self.buffers.reserve(&self.gpu, Slot::Arena, words);
        generation == self.buffers.generation
    }

    /// Copies some words of a buffer to the host, and has them `read`.
    pub(super) fn download(&mut self, slot: Slot, range: Range<usize>, read: impl FnOnce(&[u8])) -> Result<()> {
        let words = range.len();
        let readback = self.readbacks[0].holding(&self.gpu, words);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        encoder.copy_buffer_to_buffer(self.buffers.get(slot), 4 * range.start as u64, &readback, 0, 4 * words as u64);
        self.gpu.receive(self.gpu.submit(encoder, readback, words), read)
    }

    /// Copies a finished region into a frame that has its image's size and outputs.
    pub(super) fn download_region(&mut self, region: &Region, frame: &mut Frame) -> Result<()> {
        self.download(Slot::Arena, region.start..region.end(), |bytes| unpack(bytes, region, frame))
    }

    /// Runs an image rule in all of a region, and returns once that is finished on the card.
    pub(super) fn run_rule(
        &mut self,
        rule: RuleRecord<Scalar>,
        images: &[ImageRecord<Scalar>],
        maps: &[ShadowMap<Scalar>],
        region: &Region,
        stages: Stages,
    ) -> Result<()> {
        let submission = Submission::for_rule(self.packed.for_rule(rule, images, maps), region);
        self.upload_packed()?;
        self.run(&submission, stages).map(drop)
    }

    /// Submits a submission and waits for it.
    pub(super) fn run(&mut self, submission: &Submission, stages: Stages) -> Result<Outcome> {
        let (start, dispatches) = (Instant::now(), submission.dispatches(&self.gpu));
        self.kernels.one_view = !self.gpu.info.is_software && submission.profile.is_own();
        let pending = self.record(submission, &dispatches, 0, 0, stages.is_some());
        let recording = start.elapsed();
        self.gpu.receive(pending, |status| {
            if let Some(stages) = stages {
                add_time(stages, "submit", recording);
                let (mut waiting, times) = (start.elapsed() - recording, Timer::read(&self.gpu, &status[TIMES_AT..]));
                for (time, (kernel, _)) in times.zip(&dispatches).filter(|_| self.timer.is_some()) {
                    add_time(stages, kernel.name(), time);
                    waiting = waiting.saturating_sub(time);
                }
                add_time(stages, "wait", waiting);
            }
            Outcome::read(submission.splits, status, self.gpu.info.is_software)
        })
    }

    /// Submits a submission, and does not wait. Its status comes back in that read-back buffer, and if it `reads_back` its pixels too.
    pub(super) fn send(&mut self, submission: &Submission, readback: usize, reads_back: bool) -> Pending {
        self.kernels.one_view = false;
        let pixels = if reads_back { submission.splits * submission.pixel_words } else { 0 };
        self.record(submission, &submission.dispatches(&self.gpu), readback, pixels, false)
    }

    fn record(
        &mut self,
        submission: &Submission,
        dispatches: &[(Kernel, [usize; 2])],
        readback: usize,
        pixels: usize,
        timed: bool,
    ) -> Pending {
        let Self { gpu, heap, buffers, kernels, .. } = self;
        let (timer, words) = (self.timer.as_ref().filter(|_| timed), STATUS_BYTES / 4 + pixels);
        let readback = self.readbacks[readback].holding(gpu, words);
        // A copy would wait for the drawing, and the next submission for the copy. Pixels that `shade` sends cross
        // meanwhile. The words of a data output are too scattered for that.
        let sends = pixels > 0 && submission.pixel_words == submission.pixels && gpu.writes_to_host;
        let sent = sends.then(|| wgpu::BufferBinding {
            buffer: &readback,
            offset: STATUS_BYTES as u64,
            size: wgpu::BufferSize::new(4 * pixels as u64),
        });
        for (slot, words) in submission.sizes().into_iter().filter(|&(slot, _)| slot != Slot::Arena || sent.is_none()) {
            buffers.reserve(gpu, slot, words);
        }
        kernels.prepare(dispatches.iter().map(|&(kernel, _)| kernel), gpu, heap);
        let dispatches = if kernels.is_dry_run { &[] } else { dispatches };
        kernels.release(buffers, heap);
        buffers.write(gpu, Slot::Header, 0, &submission.header);

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.clear_buffer(buffers.get(Slot::Counters), 0, Some(4 * submission.counter_words() as u64));
        let progress = (gpu.info.is_software && submission.splits > 0).then_some(4 * submission.progress as u64);
        if let Some(at) = progress {
            encoder.clear_buffer(buffers.get(Slot::Samples), at, Some(4 * PROGRESS_WORDS as u64));
        }
        for (index, together) in dispatches.chunks(if timer.is_some() { 1 } else { usize::MAX }).enumerate() {
            let timestamp_writes = timer.map(|timer| timer.around(index));
            let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor { label: None, timestamp_writes });
            for &(kernel, [x, y]) in together {
                kernels.select(kernel, gpu, &Bound { buffers, heap, pixels: sent.clone() }, &mut pass);
                pass.dispatch_workgroups(x as u32, y as u32, submission.splits.max(1) as u32);
            }
        }
        encoder.copy_buffer_to_buffer(buffers.get(Slot::Counters), 0, &readback, 0, COUNTER_BYTES as u64);
        if let Some(at) = progress {
            encoder.copy_buffer_to_buffer(
                buffers.get(Slot::Samples),
                at,
                &readback,
                PROGRESS_AT as u64,
                4 * PROGRESS_WORDS as u64,
            );
        }
        if let Some(timer) = timer {
            timer.copy_out(&mut encoder, dispatches.len(), &readback, TIMES_AT as u64);
        }
        if pixels > 0 && sent.is_none() {
            encoder.copy_buffer_to_buffer(
                buffers.get(Slot::Arena),
                0,
                &readback,
                STATUS_BYTES as u64,
                4 * pixels as u64,
            );
        }
        gpu.submit(encoder, readback, words)
    }
}
