//! A driver may give up on a long submission and report nothing. So each ends by copying a *seal*, a word that the host
//! expects, after its result. Without the seal, the result is an error and never a blank or stale picture.

use std::sync::atomic::{AtomicUsize, Ordering};

use wgpu::BufferUsages;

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

    /// Copies the next seal to byte `at` of a buffer, and gives it.
    pub(super) fn append(&self, encoder: &mut wgpu::CommandEncoder, into: &wgpu::Buffer, at: u64) -> [u8; 4] {
        let number = self.taken.fetch_add(1, Ordering::Relaxed) % SEALS;
        encoder.copy_buffer_to_buffer(&self.buffer, 4 * number as u64, into, at, 4);
        seal(number)
    }
}
