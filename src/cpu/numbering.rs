//! Numbers the triangles of one source that are visible in a tile, so that only those have their attributes fetched.

use super::tile::{MAX_BLOCKS, Tile};
use crate::lanes::{SimdLanes, each_bit};
use crate::plan::layout::TILE_PIXELS;

/// In [`Numbering::numbers`]: the triangle has not been met.
pub(super) const UNMET: u16 = u16::MAX;

/// The visible triangles of one source.
pub(super) struct Numbering {
    /// For each slot of the run, its triangle's number. Between sources all are unmet.
    pub(super) numbers: Vec<u16>,
    /// For each number, its slot.
    pub(super) slots: [u32; TILE_PIXELS + 1],
    /// The source's blocks, each with its pixels, and with its triangle's number if it has only one.
    pub(super) blocks: [(u16, u16, Option<u16>); MAX_BLOCKS],
}

impl Numbering {
    pub(super) fn new() -> Self {
        Self { numbers: Vec::new(), slots: [0; _], blocks: [(0, 0, None); _] }
    }

    /// A slot's number, of which `count` have been given. It has no branch, since whether one is new is unpredictable.
    #[inline(always)]
    fn number(&mut self, slot: i32, count: &mut usize) -> u16 {
        let number = &mut self.numbers[slot as usize];
        let is_new = *number == UNMET;
        *number = (*number).min(*count as u16);
        self.slots[*count] = slot as u32;
        *count += usize::from(is_new);
        *number
    }
}

/// Takes a source's pixels out of `pending`, and puts their triangles' numbers in place of their slots. Gives the
/// counts of its blocks and its triangles.
#[inline(always)]
pub(super) fn number_triangles<L: SimdLanes>(
    source: i32,
    start: usize,
    pending: &mut [u32; MAX_BLOCKS],
    tile: &mut Tile<L>,
    numbering: &mut Numbering,
) -> (usize, usize) {
    let (mut blocks, mut triangles) = (0, 0);
    for (block, pending) in pending.iter_mut().enumerate().take(Tile::<L>::BLOCKS).skip(start) {
        let bits = tile.notes[block].eq(source).bits() & *pending;
        if bits == 0 {
            continue;
        }
        *pending &= !bits;
        let only = match tile.slots[block].first_of(bits) {
            (true, slot) => Some(numbering.number(slot, &mut triangles)),
            _ => {
                let slots = tile.slots[block].lanes_mut();
                for lane in each_bit(bits) {
                    slots[lane % L::COUNT] = numbering.number(slots[lane % L::COUNT], &mut triangles).into();
                }
                None
            }
        };
        numbering.blocks[blocks] = (block as u16, bits as u16, only);
        blocks += 1;
    }
    (blocks, triangles)
}
