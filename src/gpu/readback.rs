//! Submits work, and waits for what it sends to the host.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use wgpu::BufferUsages;

use super::device::{Gpu, gpu_error};
use crate::error::Result;

/// How long the host asks whether the card has finished before it sleeps. Waking takes a good part of a short frame.
const SPIN: Duration = Duration::from_millis(2);

/// A buffer that the host maps, to read what a submission put in it.
#[derive(Default)]
pub(super) struct ReadbackBuffer(Option<wgpu::Buffer>);

impl ReadbackBuffer {
    /// The buffer, with room for `words` and a seal.
    pub(super) fn holding(&mut self, gpu: &Gpu, words: usize) -> wgpu::Buffer {
        self.0.take_if(|buffer| buffer.size() as usize <= 4 * words);
        let written = if gpu.writes_to_host { BufferUsages::STORAGE } else { BufferUsages::empty() };
        let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST | written;
        self.0.get_or_insert_with(|| gpu.buffer("readback", words + 1, usage)).clone()
    }
}

/// A submission whose result is on its way. Dropping it frees its read-back buffer for another.
pub(super) struct Pending {
    submission: Option<wgpu::SubmissionIndex>,
    readback: wgpu::Buffer,
    /// With the seal, which is last.
    bytes: u64,
    seal: [u8; 4],
    mapped: mpsc::Receiver<Result<(), wgpu::BufferAsyncError>>,
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.readback.unmap();
    }
}

impl Gpu {
    /// Submits `encoder`, which fills the first `words` of a read-back buffer.
    pub(super) fn submit(&self, mut encoder: wgpu::CommandEncoder, readback: wgpu::Buffer, words: usize) -> Pending {
        let seal = self.seals.append(&mut encoder, &readback, 4 * words as u64);
        let bytes = 4 * words as u64 + 4;
        let (submission, (sender, mapped)) = (self.queue.submit([encoder.finish()]), mpsc::sync_channel(1));
        readback.map_async(wgpu::MapMode::Read, ..bytes, move |result| drop(sender.send(result)));
        Pending { submission, readback, bytes, seal, mapped }
    }

    /// Waits for a submission, and gives `read` what it filled in.
    pub(super) fn receive<R>(&self, pending: Pending, read: impl FnOnce(&[u8]) -> R) -> Result<R> {
        self.wait(&pending).map(|bytes| read(&bytes))
    }

    /// Waits for a submission, and gives what it filled in. That must be dropped before the pending is.
    pub(super) fn wait(&self, pending: &Pending) -> Result<wgpu::BufferView> {
        self.check()?;
        let (start, mut mapped) = (Instant::now(), None);
        while mapped.is_none() && !self.info.is_software && start.elapsed() < SPIN {
            self.poll(wgpu::PollType::Poll);
            self.check()?;
            mapped = pending.mapped.try_recv().ok();
        }
        if mapped.is_none() {
            self.poll(wgpu::PollType::Wait { submission_index: pending.submission.clone(), timeout: None });
        }
        self.check()?;
        mapped.map_or_else(|| pending.mapped.try_recv(), Ok).map_err(gpu_error)?.map_err(gpu_error)?;
        let bytes = pending.readback.get_mapped_range(..pending.bytes).map_err(gpu_error)?;
        if bytes.ends_with(&pending.seal) { Ok(bytes) } else { Err(gpu_error("it stopped before the end of its work")) }
    }
}
