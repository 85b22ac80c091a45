//! The memory that a tile's stages work in. A worker keeps it from tile to tile, so that it stays in the caches.

use super::cover::Covered;
use super::numbering::Numbering;
use super::queue::Queue;
use super::slivers::Slivers;
use crate::error::Result;
use crate::lanes::{SimdLanes, on_lanes};
use crate::memory::try_reserve;
use crate::plan::layout::TILE_PIXELS;
use crate::rules::attributes::Surface;

/// Empties a list, and has it take its memory before the tiles are drawn, which cannot fail.
pub(super) fn room<T>(items: &mut Vec<T>, count: usize) -> Result<()> {
    items.clear();
    try_reserve(items, count, "the triangles in view")
}

pub(super) struct Scratch<L: SimdLanes> {
    pub(super) queue: Queue<L>,
    pub(super) covered: Covered<L>,
    pub(super) numbering: Numbering,
    pub(super) slivers: Slivers,
    /// Enough for a triangle in every pixel.
    pub(super) surfaces: Vec<Surface<L>>,
}

impl<L: SimdLanes> Scratch<L> {
    pub(super) fn new() -> Box<Self> {
        on_lanes!(Box::new(Self {
            queue: Queue::new(),
            covered: Covered::new(),
            numbering: Numbering::new(),
            slivers: Slivers::new(),
            surfaces: vec![Surface::zero(); TILE_PIXELS / L::COUNT],
        }))
    }
}
