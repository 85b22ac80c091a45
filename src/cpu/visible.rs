//! Shades each pixel that a visibility run has won, once.
//!
//! It goes source by source. A source's visible triangles are numbered as they are met and set up a group at a time.
//! A block of one triangle takes its planes by broadcast, and any other by permuting the groups that it draws on.

use super::job::Job;
use super::numbering::{UNMET, number_triangles};
use super::queue::QUEUE;
use super::record::{Group, RecordRef};
use super::scratch::Scratch;
use super::shader::Shader;
use super::surface;
use super::tile::{MAX_BLOCKS, NO_SLOT, Tile};
use crate::lanes::{I, Lane, M, MAX_LANES, Permute, SimdLanes, V2, on_lanes};
use crate::rules::edges::signed_area;

/// Shades the tile's pixels, each at its centre or else at its place in `points`. The tile's notes must be sources.
pub(super) fn shade_visible<L: SimdLanes>(
    job: &Job,
    run: &[RecordRef],
    tile: &mut Tile<L>,
    points: &[V2<L>],
    scratch: &mut Scratch<L>,
) {
    if scratch.numbering.numbers.len() < run.len() {
        scratch.numbering.numbers.resize(run.len(), UNMET);
    }
    let mut pending = [0u32; MAX_BLOCKS];
    on_lanes!(for (bits, slots) in pending.iter_mut().zip(&tile.slots[..Tile::<L>::BLOCKS]) {
        *bits = slots.gt(NO_SLOT).bits();
    });
    for start in 0..Tile::<L>::BLOCKS {
        while pending[start] != 0 {
            let slot = tile.slots[start].lane(pending[start].trailing_zeros() as usize);
            let [source, _, _, state] = run[slot as usize][0].about;
            let shader = Shader::new(job, source as usize, state);
            let (blocks, triangles) =
                on_lanes!(number_triangles(source, start, &mut pending, tile, &mut scratch.numbering));
            on_lanes!(set_up(&shader, run, triangles, scratch));
            on_lanes!(shade_blocks(&shader, blocks, tile, points, scratch));
        }
    }
}

#[inline(always)]
fn set_up<L: SimdLanes>(shader: &Shader, run: &[RecordRef], triangles: usize, scratch: &mut Scratch<L>) {
    for (slots, planes) in scratch.numbering.slots[..triangles].chunks(L::COUNT).zip(&mut scratch.surfaces) {
        let mut records = [run[slots[0] as usize]; MAX_LANES];
        for (record, &slot) in records.iter_mut().zip(slots) {
            (*record, scratch.numbering.numbers[slot as usize]) = (run[slot as usize], UNMET);
        }
        let group = Group::<L>::load(&records[..L::COUNT]);
        surface::set_up(shader, &group, &records[..L::COUNT], signed_area(group.triangle), planes);
    }
}

#[inline(always)]
fn shade_blocks<L: SimdLanes>(
    shader: &Shader,
    blocks: usize,
    tile: &mut Tile<L>,
    points: &[V2<L>],
    scratch: &mut Scratch<L>,
) {
    let Scratch { numbering, queue, surfaces, .. } = scratch;
    for chunk in numbering.blocks[..blocks].chunks(QUEUE) {
        for &(block, bits, only) in chunk {
            let (block, bits) = (usize::from(block) % MAX_BLOCKS, u32::from(bits));
            let pixels = if block < points.len() { points[block] } else { tile.pixels(block) };
            let entry = queue.push(block, bits, pixels);
            if let Some(number) = only.map(usize::from) {
                queue.interpolate(entry, shader, &surfaces[number / L::COUNT], &Lane(number), None);
                continue;
            }
            let (numbers, mut rest) = (tile.slots[block], bits);
            let groups: I<L> = numbers >> L::COUNT.ilog2();
            while rest != 0 {
                let group = groups.lane(rest.trailing_zeros() as usize);
                // The first group fills every lane, so that none keeps a stale number that is slow to compute with.
                let within = groups.eq(group).bits();
                let only = M::from_bits(if rest == bits { L::ALL } else { within });
                queue.interpolate(entry, shader, &surfaces[group as usize], &Permute(numbers), Some(only));
                rest &= !within;
            }
        }
        queue.shade(shader, std::slice::from_mut(tile));
    }
}
