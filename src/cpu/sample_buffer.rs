//! Shades what a visibility run has won in several layers: each triangle once for each pixel that it shows in.
//!
//! The work is laid out on a *sample buffer*, which is shaded as a tile of one sample is. Each pixel's first triangle
//! keeps the pixel's place there. Its other triangles are few, and so are packed together on further buffers.

use super::cover::SampleBits;
use super::job::Job;
use super::record::RecordRef;
use super::scratch::Scratch;
use super::tile::{MAX_BLOCKS, NO_SLOT, Tile};
use super::visible::shade_visible;
use crate::lanes::{I, M, MAX_LANES, SimdLanes, V2, each_bit, on_lanes};
use crate::plan::MOST_SAMPLES;
use crate::plan::layout::{TILE_PIXELS, tile_pixel};
use crate::rules::samples::shading_point;

pub(super) struct SampleBuffer<L: SimdLanes> {
    tile: Tile<L>,
    points: [V2<L>; MAX_BLOCKS],
    /// The samples that each pixel's first triangle has won.
    firsts: [SampleBits; MAX_BLOCKS],
    /// Of each other triangle: its slot, its tally, and its pixel's place with a bit for each sample from bit 16 on.
    others: [Vec<i32>; 3],
    /// The source of each slot.
    pub(super) sources: Vec<i32>,
}

impl<L: SimdLanes> SampleBuffer<L> {
    pub(super) fn new() -> Box<Self> {
        let (others, sources) = ([(); 3].map(|()| vec![0; MOST_SAMPLES * TILE_PIXELS + MAX_LANES]), Vec::new());
        on_lanes!(Box::new(Self { tile: Tile::new(), points: [V2::zero(); _], firsts: [[0; _]; _], others, sources }))
    }

    pub(super) fn shade(&mut self, job: &Job, run: &[RecordRef], layers: &mut [Tile<L>], scratch: &mut Scratch<L>) {
        self.sources.clear();
        self.sources.extend(run.iter().map(|record| record[0].about[0]));
        self.tile.may_hold_data = false;
        let others = on_lanes!(self.lay_out_firsts(layers));
        shade_visible(job, run, &mut self.tile, &self.points, scratch);
        on_lanes!(self.spread_firsts(layers));
        for first in (0..others).step_by(TILE_PIXELS) {
            let range = first..others.min(first + TILE_PIXELS);
            on_lanes!(self.lay_out_others(range.clone(), layers));
            shade_visible(job, run, &mut self.tile, &self.points, scratch);
            on_lanes!(self.spread_others(range, layers));
        }
        layers.iter_mut().for_each(|layer| layer.may_hold_data |= self.tile.may_hold_data);
    }

    #[inline(always)]
    fn put(&mut self, block: usize, slots: I<L>, pixels: V2<L>, tally: I<L>, samples: usize) {
        self.tile.slots[block] = slots;
        self.tile.notes[block] = slots.max(0).gather(&self.sources);
        self.points[block] = shading_point(pixels, tally, I::splat(samples as i32));
    }

    /// Also lists the others, and gives their count.
    #[inline(always)]
    fn lay_out_firsts(&mut self, layers: &[Tile<L>]) -> usize {
        let mut count = 0;
        for block in 0..Tile::<L>::BLOCKS {
            let (mut pending, mut any) = ([0; MOST_SAMPLES], 0);
            for (bits, layer) in pending.iter_mut().zip(layers) {
                *bits = layer.slots[block].gt(NO_SLOT).bits() as u16;
                any |= *bits;
            }
            if any == 0 {
                (self.tile.slots[block], self.firsts[block]) = (I::splat(NO_SLOT), pending);
                continue;
            }
            let (slots, tally, won, mut any) = take_next(layers, block, &mut pending);
            self.put(block, slots, layers[0].pixels(block), tally, layers.len());
            self.firsts[block] = won;
            while any != 0 {
                let (slots, tally, won, left) = take_next(layers, block, &mut pending);
                let mut home = I::<L>::lane_numbers() + (block * L::COUNT) as i32;
                for (sample, &bits) in won.iter().enumerate().take(layers.len()) {
                    home = (home | (1 << 16) << sample).when(M::from_bits(bits.into()), home);
                }
                for (list, words) in self.others.iter_mut().zip([slots, tally, home]) {
                    L::compress(words.0, any.into(), &mut list[count..]);
                }
                (count, any) = (count + any.count_ones() as usize, left);
            }
        }
        count
    }

    #[inline(always)]
    fn spread_firsts(&self, layers: &mut [Tile<L>]) {
        for block in 0..Tile::<L>::BLOCKS {
            for (layer, &bits) in layers.iter_mut().zip(&self.firsts[block]) {
                layer.light[block] = self.tile.light[block].when(M::from_bits(bits.into()), layer.light[block]);
                layer.touched[block] |= bits != 0;
            }
        }
    }

    #[inline(always)]
    fn lay_out_others(&mut self, range: std::ops::Range<usize>, layers: &[Tile<L>]) {
        let (left, top) = layers[0].corner;
        self.tile.slots[..Tile::<L>::BLOCKS].fill(I::splat(NO_SLOT));
        for (block, first) in range.clone().step_by(L::COUNT).enumerate() {
            let [slots, tallies, homes] = &self.others;
            let (slots, tally, home) =
                (I::load(&slots[first..]), I::load(&tallies[first..]), I::<L>::load(&homes[first..]));
            let (x, y) = tile_pixel(home);
            let slots = slots.when(I::lane_numbers().lt((range.end - first) as i32), NO_SLOT);
            self.put(block, slots, V2 { x: (x + left).float(), y: (y + top).float() }, tally, layers.len());
        }
    }

    #[inline(always)]
    fn spread_others(&self, range: std::ops::Range<usize>, layers: &mut [Tile<L>]) {
        for (index, &home) in self.others[2][range].iter().enumerate() {
            let (from, place) = (&self.tile.light[index / L::COUNT], home as usize % TILE_PIXELS);
            let light = [&from.x, &from.y, &from.z, &from.w].map(|channel| channel.lane(index % L::COUNT));
            for sample in each_bit(home as u32 >> 16) {
                let (layer, block) = (&mut layers[sample], place / L::COUNT);
                let into = &mut layer.light[block];
                for (channel, value) in [&mut into.x, &mut into.y, &mut into.z, &mut into.w].into_iter().zip(light) {
                    channel.lanes_mut()[place % L::COUNT] = value;
                }
                layer.touched[block] = true;
            }
        }
    }
}

/// Takes out of `pending` the samples of each pixel's next triangle. Gives its slot, its tally, those samples, and the
/// pixels that have some left.
#[inline(always)]
fn take_next<L: SimdLanes>(
    layers: &[Tile<L>],
    block: usize,
    pending: &mut SampleBits,
) -> (I<L>, I<L>, SampleBits, u16) {
    let (mut slots, mut tally) = (I::splat(NO_SLOT), I::zero());
    for (layer, &bits) in layers.iter().zip(&*pending) {
        let mask = M::from_bits(bits.into());
        (slots, tally) = (layer.slots[block].when(mask, slots), layer.notes[block].when(mask, tally));
    }
    let (mut won, mut left) = ([0; MOST_SAMPLES], 0);
    for ((layer, bits), won) in layers.iter().zip(pending).zip(&mut won) {
        *won = layer.slots[block].eq(slots).bits() as u16 & *bits;
        *bits &= !*won;
        left |= *bits;
    }
    (slots, tally, won, left)
}
