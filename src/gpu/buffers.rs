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

    fn usage(self) -> BufferUsages {
        let bound = if self == Self::Header { BufferUsages::UNIFORM } else { BufferUsages::STORAGE };
        bound | BufferUsages::COPY_SRC | BufferUsages::COPY_DST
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
            gpu.buffer(slot.name(), 0, slot.usage())
        };
        Self { bound: std::array::from_fn(empty), generation: 0 }
    }

    pub(super) fn get(&self, slot: Slot) -> &wgpu::Buffer {
        &self.bound[slot as usize]
    }

    /// Makes a buffer hold at least `words`. One that has to grow is all zeros after.
    pub(super) fn reserve(&mut self, gpu: &Gpu, slot: Slot, words: usize) {
        let held = self.get(slot).size() as usize / 4;
        if held < words {
            self.bound[slot as usize] =
                gpu.buffer(slot.name(), words.max(held + held / 2).min(gpu.binding_words), slot.usage());
            self.generation += 1;
        }
    }
}
