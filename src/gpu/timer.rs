//! Times a split's kernels on the card, when that is asked for.

use std::time::Duration;

use wgpu::BufferUsages;

use super::device::Gpu;

/// The most kernels in a split.
pub(super) const MOST_KERNELS: usize = 11;
/// The words of their times: a start and an end for each, in 64 bits.
pub(super) const TIME_WORDS: usize = 4 * MOST_KERNELS;

pub(super) struct Timer {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
}

impl Timer {
    /// None if the adapter has no timestamps.
    pub(super) fn new(gpu: &Gpu) -> Option<Self> {
        let descriptor =
            wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 * MOST_KERNELS as u32 };
        gpu.has_timestamps.then(|| Self {
            queries: gpu.device.create_query_set(&descriptor),
            resolved: gpu.buffer("times", TIME_WORDS, BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
        })
    }

    /// What times the split's kernel of that number.
    pub(super) fn around(&self, kernel: usize) -> wgpu::ComputePassTimestampWrites<'_> {
        let (start, end) = (Some(2 * kernel as u32), Some(2 * kernel as u32 + 1));
        wgpu::ComputePassTimestampWrites {
            query_set: &self.queries,
            beginning_of_pass_write_index: start,
            end_of_pass_write_index: end,
        }
    }

    /// Copies the times of so many kernels into a buffer, from `offset` bytes on.
    pub(super) fn copy_out(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        kernels: usize,
        into: &wgpu::Buffer,
        offset: u64,
    ) {
        encoder.resolve_query_set(&self.queries, 0..2 * kernels as u32, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, into, offset, 16 * kernels as u64);
    }

    /// Each kernel's time, from the bytes that were copied out.
    pub(super) fn read(gpu: &Gpu, bytes: &[u8]) -> impl Iterator<Item = Duration> {
        bytes.as_chunks::<16>().0.iter().map(|pair| {
            let [start, end]: [u64; 2] = bytemuck::cast(*pair);
            Duration::from_nanos(
                (end.saturating_sub(start) as f64 * f64::from(gpu.queue.get_timestamp_period())) as u64,
            )
        })
    }
}
