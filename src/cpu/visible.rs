//! Shades each pixel that a visibility run has won, once.
//!
//! It goes source by source. A source's visible triangles are numbered as they are met and set up a group at a time.
//! A stamp of one triangle takes its planes by broadcast, and any other by permuting the groups that it draws on.

use super::fragments::{QUEUE, Shader, first_of};
use super::record::{Group, RecordRef};
use super::tile::{MAX_STAMPS, NO_SLOT, Tile};
use super::worker::{Job, Scratch};
use crate::frame::layout::TILE_PIXELS;
use crate::lanes::{I, Lane, M, MAX_LANES, Permute, SimdLanes, V2, each_bit, on_lanes};
use crate::rules::edges::signed_area;

/// In [`Numbering::numbers`]: the triangle has not been met.
const UNMET: u16 = u16::MAX;

/// The visible triangles of one source.
pub(super) struct Numbering {
    /// For each slot of the run, its triangle's number.
    pub(super) numbers: Vec<u16>,
    /// For each number, its slot.
    slots: [u32; TILE_PIXELS + 1],
    /// The source's stamps, each with its pixels, and with its triangle's number if it has only one.
    stamps: [(u16, u16, Option<u16>); MAX_STAMPS],
}

impl Numbering {
    pub(super) fn new() -> Self {
        Self { numbers: Vec::new(), slots: [0; _], stamps: [(0, 0, None); _] }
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

/// Shades the tile's pixels, each at its centre or else at its place in `points`. The tile's notes must be sources.
pub(super) fn shade_visible<L: SimdLanes>(
    job: &Job,
    run: &[RecordRef],
    tile: &mut Tile<L>,
    points: &[V2<L>],
    scratch: &mut Scratch<L>,
) {
    scratch.numbering.numbers.clear();
    scratch.numbering.numbers.resize(run.len(), UNMET);
    let mut pending = [0u32; MAX_STAMPS];
    on_lanes!(for (bits, slots) in pending.iter_mut().zip(&tile.slots[..Tile::<L>::STAMPS]) {
        *bits = slots.gt(NO_SLOT).bits();
    });
    for start in 0..Tile::<L>::STAMPS {
        while pending[start] != 0 {
            let slot = tile.slots[start].lane(pending[start].trailing_zeros() as usize);
            let [source, _, _, style] = run[slot as usize][0].about;
            let shader = Shader::new(job, source as usize, style);
            let (stamps, triangles) =
                on_lanes!(number_triangles(source, start, &mut pending, tile, &mut scratch.numbering));
            on_lanes!(set_up(&shader, run, triangles, scratch));
            on_lanes!(shade_stamps(&shader, stamps, tile, points, scratch));
        }
    }
}

/// Takes a source's pixels out of `pending`, and puts their triangles' numbers in place of their slots. Gives the
/// counts of its stamps and its triangles.
#[inline(always)]
fn number_triangles<L: SimdLanes>(
    source: i32,
    start: usize,
    pending: &mut [u32; MAX_STAMPS],
    tile: &mut Tile<L>,
    numbering: &mut Numbering,
) -> (usize, usize) {
    let (mut stamps, mut triangles) = (0, 0);
    for (stamp, pending) in pending.iter_mut().enumerate().take(Tile::<L>::STAMPS).skip(start) {
        let bits = tile.notes[stamp].eq(source).bits() & *pending;
        if bits == 0 {
            continue;
        }
        *pending &= !bits;
        let only = match first_of(&tile.slots[stamp], bits) {
            (true, slot) => Some(numbering.number(slot, &mut triangles)),
            _ => {
                let slots = tile.slots[stamp].lanes_mut();
                for lane in each_bit(bits) {
                    slots[lane % L::COUNT] = numbering.number(slots[lane % L::COUNT], &mut triangles).into();
                }
                None
            }
        };
        numbering.stamps[stamps] = (stamp as u16, bits as u16, only);
        stamps += 1;
    }
    (stamps, triangles)
}

#[inline(always)]
fn set_up<L: SimdLanes>(shader: &Shader, run: &[RecordRef], triangles: usize, scratch: &mut Scratch<L>) {
    for (slots, surface) in scratch.numbering.slots[..triangles].chunks(L::COUNT).zip(&mut scratch.surfaces) {
        let mut records = [run[slots[0] as usize]; MAX_LANES];
        for (record, &slot) in records.iter_mut().zip(slots) {
            *record = run[slot as usize];
        }
        let group = Group::<L>::load(&records[..L::COUNT]);
        surface.set_up(shader, &group, &records[..L::COUNT], signed_area(group.triangle));
    }
}

#[inline(always)]
fn shade_stamps<L: SimdLanes>(
    shader: &Shader,
    stamps: usize,
    tile: &mut Tile<L>,
    points: &[V2<L>],
    scratch: &mut Scratch<L>,
) {
    let Scratch { numbering, fragments, surfaces, .. } = scratch;
    for queue in numbering.stamps[..stamps].chunks(QUEUE) {
        for &(stamp, bits, only) in queue {
            let (stamp, bits) = (usize::from(stamp) % MAX_STAMPS, u32::from(bits));
            let pixels = if stamp < points.len() { points[stamp] } else { tile.pixels(stamp) };
            let entry = fragments.push(stamp, bits, pixels);
            if let Some(number) = only.map(usize::from) {
                fragments.interpolate(entry, shader, &surfaces[number / L::COUNT], &Lane(number), pixels, None);
                continue;
            }
            let (numbers, mut rest) = (tile.slots[stamp], bits);
            let groups: I<L> = numbers >> L::COUNT.ilog2();
            while rest != 0 {
                let group = groups.lane(rest.trailing_zeros() as usize);
                // The first group fills every lane, so that none keeps a stale number that is slow to compute with.
                let within = groups.eq(group).bits();
                let only = M::from_bits(if rest == bits { L::ALL } else { within });
                fragments.interpolate(entry, shader, &surfaces[group as usize], &Permute(numbers), pixels, Some(only));
                rest &= !within;
            }
        }
        fragments.shade(shader, std::slice::from_mut(tile));
    }
}
