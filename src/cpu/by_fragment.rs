//! Draws some pixels of a run of blended triangles by listing their fragments and sorting each sample's.
//!
//! Every sample's farthest is then shaded as if it had won a visibility run, then every sample's next, and so on. So the
//! lanes hold neighbouring pixels, however small the triangles are.

use super::buckets::Buckets;
use super::cover::{Covered, Placed};
use super::job::Job;
use super::record::{Group, RecordRef, rank};
use super::scratch::{Scratch, room};
use super::sort_keys::{SortKeys, order_of};
use super::tile::{MAX_BLOCKS, NO_SLOT, Tile};
use super::visible::shade_visible;
use crate::error::Result;
use crate::lanes::{I, M, Scalar, SimdLanes, Splat, V2, each_bit, on_lanes};
use crate::plan::MOST_SAMPLES;
use crate::plan::layout::{TILE_PIXELS, pixel_in_tile, tile_place};
use crate::rules::depth::{order_bits, tying_key};
use crate::rules::planes::depth_key;
use crate::rules::samples::{sample_point, shading_point, tally_of};
use crate::rules::state::*;

/// A bit for each pixel of each block.
pub(super) type PixelBits = [u16; MAX_BLOCKS];

/// There is room for this many fragments at a time, or for all that one pixel can have.
const LEAST_CAPACITY: usize = 1 << 18;
/// Triangles whose boxes have no longer side are walked together, one in each lane.
const TINY_SIDE: i32 = 5;

#[derive(Clone, Copy, Default)]
struct Listed {
    order: u64,
    /// Its triangle's place in the run.
    slot: u32,
    tally: i32,
}

pub(super) struct ByFragment<L: SimdLanes> {
    /// A sample's number is its layer's first, plus its pixel's place.
    samples: Buckets<Listed>,
    /// Of one layer: the places that have fragments left, and the tallies and shading points of those in hand.
    places: Vec<u16>,
    tallies: Vec<I<L>>,
    points: Vec<V2<L>>,
}

impl<L: SimdLanes> ByFragment<L> {
    pub(super) fn new() -> Self {
        let (tallies, points) = on_lanes!((vec![I::zero(); Tile::<L>::BLOCKS], vec![V2::zero(); Tile::<L>::BLOCKS]));
        Self { samples: Buckets::default(), places: Vec::with_capacity(TILE_PIXELS), tallies, points }
    }

    pub(super) fn make_room(&mut self, triangles: usize, samples: usize) -> Result<()> {
        let fragments = LEAST_CAPACITY.max(triangles * samples);
        room(&mut self.samples.found, fragments)?;
        room(&mut self.samples.sorted, fragments)?;
        room(&mut self.samples.starts, samples * TILE_PIXELS + 2)
    }

    /// The most fragments that one call may meet.
    pub(super) fn capacity(&self) -> usize {
        self.samples.found.capacity().min(self.samples.sorted.capacity())
    }

    pub(super) fn draw(
        &mut self,
        job: &Job,
        run: &[RecordRef],
        pixels: &PixelBits,
        layers: &mut [Tile<L>],
        scratch: &mut Scratch<L>,
    ) {
        on_lanes!(self.list(job, run, pixels, layers, &mut scratch.covered));
        self.sort(layers.len() * TILE_PIXELS);
        for (number, layer) in layers.iter_mut().enumerate() {
            let starts = &self.samples.starts[number * TILE_PIXELS..];
            self.places
                .extend((0..TILE_PIXELS).filter(|&place| starts[place] < starts[place + 1]).map(|place| place as u16));
            let mut depth = 0;
            while !self.places.is_empty() {
                on_lanes!(self.lay_out(job, run, number * TILE_PIXELS, depth, layer));
                shade_visible(job, run, layer, if job.offsets.len() > 1 { &self.points } else { &[] }, scratch);
                depth += 1;
            }
        }
    }

    #[inline(always)]
    fn list(&mut self, job: &Job, run: &[RecordRef], pixels: &PixelBits, layers: &[Tile<L>], covered: &mut Covered<L>) {
        let blocks =
            || (0..Tile::<L>::BLOCKS).filter(|&block| pixels[block] != 0).map(|block| pixel_in_tile(block * L::COUNT));
        let (left, right) = blocks()
            .fold((usize::MAX, 0), |(low, high), (x, _)| (low.min(x), high.max(x + L::COUNT / Tile::<L>::BLOCK_ROWS)));
        let (top, bottom) =
            blocks().fold((usize::MAX, 0), |(low, high), (_, y)| (low.min(y), high.max(y + Tile::<L>::BLOCK_ROWS)));
        self.samples.found.clear();
        for (index, records) in run.chunks(L::COUNT).enumerate() {
            let group = Group::<L>::load(records);
            let mut placed = Placed::new(job, &layers[0], &group);
            let own = &mut placed.pixels;
            (own.left, own.top) = (own.left.max(left as i32), own.top.max(top as i32));
            (own.right, own.bottom) = (own.right.min(right as i32), own.bottom.min(bottom as i32));
            let (width, height) = (own.right - own.left, own.bottom - own.top);
            let mut live = I::lane_numbers().lt(records.len() as i32) & width.min(height).gt(0);
            if !job.gives_light {
                live = live & bears_on_data(group.state);
            }
            let triangles = Triangles {
                keys: SortKeys::new(job, group.state, placed.plane),
                placed: &placed,
                ids: rank(group.rank),
                first_slot: index * L::COUNT,
            };
            let tiny = live & width.max(height).lt(TINY_SIDE + 1);
            self.list_tiny(job, &triangles, tiny, pixels, layers);
            for lane in each_bit((live & !tiny).bits()) {
                placed.cover(lane, layers, DEPTH_TEST | BLENDED, false, covered);
                self.list_covered(job, &triangles, lane, covered, pixels, &layers[0]);
            }
        }
    }

    /// Lists the fragments of the `tiny` triangles, a pixel of every triangle at a time.
    #[inline(always)]
    fn list_tiny(&mut self, job: &Job, triangles: &Triangles<L>, tiny: M<L>, pixels: &PixelBits, layers: &[Tile<L>]) {
        let (placed, (x, y), mut j) = (triangles.placed, layers[0].corner, triangles.placed.pixels.top);
        while (tiny & j.lt(placed.pixels.bottom)).any() {
            let (in_row, mut i) = (tiny & j.lt(placed.pixels.bottom), placed.pixels.left);
            while (in_row & i.lt(placed.pixels.right)).any() {
                let (in_box, mut hits, mut tally) =
                    (in_row & i.lt(placed.pixels.right), [0; MOST_SAMPLES], I::<L>::zero());
                for (hits, offset) in hits.iter_mut().zip(job.offsets) {
                    let covered =
                        in_box & placed.covers(if layers.len() > 1 { Some(offset.map(&Splat)) } else { None }, i, j);
                    (*hits, tally) = (covered.bits(), (tally + tally_of(*offset).0).when(covered, tally));
                }
                let (places, pixel) = (tile_place(i, j), V2 { x: (i + x).float(), y: (j + y).float() });
                for (sample, (offset, layer)) in job.offsets.iter().zip(layers).enumerate() {
                    let point = sample_point(pixel, offset.map(&Splat));
                    let (keys, tying) =
                        (order_bits(triangles.keys.at(point)), tying_key(placed.is_perspective, placed.plane, point));
                    for hit in each_bit(hits[sample] & depth_key(placed.plane, point).ge(layer.far_key).bits()) {
                        let place = places.lane(hit) as usize % TILE_PIXELS;
                        let (block, lane) = (place / L::COUNT, place % L::COUNT);
                        if pixels[block] >> lane & 1 != 0 && tying.lane(hit) >= layer.keys[block].lane(lane) {
                            let listed = triangles.listed(hit, keys.lane(hit), tally.lane(hit));
                            self.samples.found.push(((sample * TILE_PIXELS + place) as u32, listed));
                        }
                    }
                }
                i = i + 1;
            }
            j = j + 1;
        }
    }

    /// Lists those of one lane's triangle.
    #[inline(always)]
    fn list_covered(
        &mut self,
        job: &Job,
        triangles: &Triangles<L>,
        lane: usize,
        covered: &Covered<L>,
        pixels: &PixelBits,
        tile: &Tile<L>,
    ) {
        let own_keys = triangles.keys.of_lane(lane);
        for (&(block, bits), (sample_bits, tally)) in covered.blocks().iter().zip(&covered.samples) {
            let block = usize::from(block) % Tile::<L>::BLOCKS;
            let masks = if job.offsets.len() > 1 { &sample_bits[..] } else { &[bits] };
            for (sample, (offset, &bits)) in job.offsets.iter().zip(masks).enumerate() {
                let keys = order_bits(own_keys.at(sample_point(tile.pixels(block), offset.map(&Splat))));
                for hit in each_bit((bits & pixels[block]).into()) {
                    let listed = triangles.listed(lane, keys.lane(hit), tally.lane(hit));
                    self.samples.found.push(((sample * TILE_PIXELS + block * L::COUNT + hit) as u32, listed));
                }
            }
        }
    }

    fn sort(&mut self, count: usize) {
        self.samples.sort(count);
        for ends in self.samples.starts[..=count].windows(2) {
            self.samples.sorted[ends[0] as usize..ends[1] as usize].sort_unstable_by_key(|listed| listed.order);
        }
    }

    /// Puts in the layer whose samples start at `first` each one's fragment that has `depth` others behind it.
    #[inline(always)]
    fn lay_out(&mut self, job: &Job, run: &[RecordRef], first: usize, depth: u32, layer: &mut Tile<L>) {
        layer.slots[..Tile::<L>::BLOCKS].fill(I::splat(NO_SLOT));
        let (starts, mut left) = (&self.samples.starts[first..][..=TILE_PIXELS], 0);
        for index in 0..self.places.len() {
            let place = usize::from(self.places[index]) % TILE_PIXELS;
            let (listed, block, lane) =
                (self.samples.sorted[(starts[place] + depth) as usize], place / L::COUNT, place % L::COUNT);
            layer.slots[block].lanes_mut()[lane] = listed.slot as i32;
            layer.notes[block].lanes_mut()[lane] = run[listed.slot as usize][0].about[0];
            layer.ranks[block].lanes_mut()[lane] = rank::<Scalar>(I(listed.order as i32)).0;
            self.tallies[block].lanes_mut()[lane] = listed.tally;
            self.places[left] = place as u16;
            left += usize::from(starts[place] + depth + 1 < starts[place + 1]);
        }
        self.places.truncate(left);
        for block in 0..if job.offsets.len() > 1 { Tile::<L>::BLOCKS } else { 0 } {
            self.points[block] =
                shading_point(layer.pixels(block), self.tallies[block], I::splat(job.offsets.len() as i32));
        }
    }
}

/// A group of a run's triangles.
struct Triangles<'a, L: SimdLanes> {
    placed: &'a Placed<L>,
    keys: SortKeys<L>,
    ids: I<L>,
    first_slot: usize,
}

impl<L: SimdLanes> Triangles<'_, L> {
    #[inline(always)]
    fn listed(&self, lane: usize, key: i32, tally: i32) -> Listed {
        Listed { order: order_of(key, self.ids.lane(lane)), slot: (self.first_slot + lane) as u32, tally }
    }
}
