//! The buffers that a split works in. Each grows to the most that has been asked of it.

use wgpu::BufferUsages;

use super::device::Gpu;

/// A buffer, by its binding's number. Binding 2 is the heap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Header = 0,
    Frame = 1,
    Counters = 3,
    Lists = 4,
    Records = 5,
    Visibility = 6,
    Samples = 7,
    Arena = 8,
}

pub(super) const HEAP_BINDING: u32 = 2;

impl Slot {
    pub(super) const ALL: [Self; 8] = [
        Self::Header,
        Self::Frame,
        Self::Counters,
        Self::Lists,
        Self::Records,
        Self::Visibility,
        Self::Samples,
        Self::Arena,
    ];

    /// Its name in the kernels.
    pub(super) fn name(self) -> &'static str {
        ["header", "frame", "heap", "counters", "lists", "records", "visibility", "samples", "arena"][self as usize]
    }

    /// Whether the host writes it in place. Staging and copying take a twentieth of a short frame.
    fn is_mapped(self, gpu: &Gpu) -> bool {
        gpu.writes_to_host && matches!(self, Self::Header | Self::Frame)
    }

    fn usage(self, gpu: &Gpu) -> BufferUsages {
        let bound = if self == Self::Header { BufferUsages::UNIFORM } else { BufferUsages::STORAGE };
        let mapped = if self.is_mapped(gpu) { BufferUsages::MAP_WRITE } else { BufferUsages::empty() };
        bound | mapped | BufferUsages::COPY_SRC | BufferUsages::COPY_DST
    }
}

pub(super) struct Buffers {
    bound: [wgpu::Buffer; 9],
    /// Counts the times that a bound buffer was replaced.
    pub(super) generation: u64,
}

impl Buffers {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let empty = |binding| {
            let slot = Slot::ALL.into_iter().find(|&slot| slot as usize == binding).unwrap_or(Slot::Frame);
            gpu.buffer(slot.name(), 0, slot.usage(gpu))
        };
        Self { bound: std::array::from_fn(empty), generation: 0 }
    }

    pub(super) fn get(&self, slot: Slot) -> &wgpu::Buffer {
        &self.bound[slot as usize]
    }

    /// Puts `bytes` in a buffer: at once if it is mapped and no submission still reads it, and otherwise in turn.
    pub(super) fn write(&self, gpu: &Gpu, slot: Slot, at: u64, bytes: &[u8]) {
        let buffer = self.get(slot);
        if slot.is_mapped(gpu) && !bytes.is_empty() {
            let range = at..at + bytes.len() as u64;
            buffer.map_async(wgpu::MapMode::Write, range.clone(), drop);
            gpu.poll(wgpu::PollType::Poll);
            let written = buffer.get_mapped_range_mut(range).map(|mut view| view.copy_from_slice(bytes));
            buffer.unmap();
            if written.is_ok() {
                return;
            }
        }
        gpu.queue.write_buffer(buffer, at, bytes);
    }

    /// Makes a buffer hold at least `words`. One that has to grow is all zeros after.
    pub(super) fn reserve(&mut self, gpu: &Gpu, slot: Slot, words: usize) {
        let held = self.get(slot).size() as usize / 4;
        if held < words {
            self.bound[slot as usize] =
                gpu.buffer(slot.name(), words.max(held + held / 2).min(gpu.binding_words), slot.usage(gpu));
            self.generation += 1;
        }
    }
}
