//! Submits work, and waits for what it sends to the host.
//!
//! A driver may give up on a long submission and report nothing. So each ends by copying a *seal*, a word that the
//! host expects, after its result. Without the seal, the result is an error and never a blank or stale picture.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use wgpu::BufferUsages;

use super::device::{Gpu, gpu_error};
use crate::error::Result;

/// How long the host asks whether the card has finished before it sleeps. Waking takes a good part of a short frame.
const SPIN: Duration = Duration::from_millis(2);
/// The seals that submissions take in turn.
const SEALS: usize = 1024;

fn seal(number: usize) -> [u8; 4] {
    (number as u32 + 1).wrapping_mul(0x9e37_79b9).to_le_bytes()
}

pub(super) struct Seals {
    pub(super) buffer: wgpu::Buffer,
    taken: AtomicUsize,
}

impl Seals {
    pub(super) fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("seals"),
            size: 4 * SEALS as u64,
            usage: BufferUsages::COPY_SRC | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        queue.write_buffer(&buffer, 0, std::array::from_fn::<_, SEALS, _>(seal).as_flattened());
        Self { buffer, taken: AtomicUsize::new(0) }
    }
}

/// A buffer that the host maps, to read what a submission put in it.
#[derive(Default)]
pub(super) struct Inbox(Option<wgpu::Buffer>);

impl Inbox {
    /// The buffer, with room for `words` and a seal.
    pub(super) fn holding(&mut self, gpu: &Gpu, words: usize) -> wgpu::Buffer {
        self.0.take_if(|buffer| buffer.size() as usize <= 4 * words);
        let written = if gpu.writes_to_host { BufferUsages::STORAGE } else { BufferUsages::empty() };
        let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST | written;
        self.0.get_or_insert_with(|| gpu.buffer("inbox", words + 1, usage)).clone()
    }
}

/// A submission whose result is on its way. Dropping it frees its inbox for another.
pub(super) struct Receipt {
    submission: Option<wgpu::SubmissionIndex>,
    inbox: wgpu::Buffer,
    /// With the seal, which is last.
    bytes: u64,
    seal: [u8; 4],
    mapped: mpsc::Receiver<Result<(), wgpu::BufferAsyncError>>,
}

impl Drop for Receipt {
    fn drop(&mut self) {
        self.inbox.unmap();
    }
}

impl Gpu {
    /// Submits `encoder`, which fills the first `words` of an inbox.
    pub(super) fn submit(&self, mut encoder: wgpu::CommandEncoder, inbox: wgpu::Buffer, words: usize) -> Receipt {
        let (number, bytes) = (self.seals.taken.fetch_add(1, Ordering::Relaxed) % SEALS, 4 * words as u64 + 4);
        encoder.copy_buffer_to_buffer(&self.seals.buffer, 4 * number as u64, &inbox, bytes - 4, 4);
        let (submission, (sender, mapped)) = (self.queue.submit([encoder.finish()]), mpsc::sync_channel(1));
        inbox.map_async(wgpu::MapMode::Read, ..bytes, move |result| drop(sender.send(result)));
        Receipt { submission, inbox, bytes, seal: seal(number), mapped }
    }

    /// Waits for a submission, and gives `read` what it filled in.
    pub(super) fn receive<R>(&self, receipt: Receipt, read: impl FnOnce(&[u8]) -> R) -> Result<R> {
        self.wait(&receipt).map(|bytes| read(&bytes))
    }

    /// Waits for a submission, and gives what it filled in. That must be dropped before the receipt is.
    pub(super) fn wait(&self, receipt: &Receipt) -> Result<wgpu::BufferView> {
        self.check()?;
        let (start, mut mapped) = (Instant::now(), None);
        while mapped.is_none() && !self.info.is_software && start.elapsed() < SPIN {
            self.poll(wgpu::PollType::Poll);
            self.check()?;
            mapped = receipt.mapped.try_recv().ok();
        }
        if mapped.is_none() {
            self.poll(wgpu::PollType::Wait { submission_index: receipt.submission.clone(), timeout: None });
        }
        self.check()?;
        mapped.map_or_else(|| receipt.mapped.try_recv(), Ok).map_err(gpu_error)?.map_err(gpu_error)?;
        let bytes = receipt.inbox.get_mapped_range(..receipt.bytes).map_err(gpu_error)?;
        if bytes.ends_with(&receipt.seal) { Ok(bytes) } else { Err(gpu_error("it stopped before the end of its work")) }
    }
}
