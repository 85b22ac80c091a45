//! Draws a sorted run, whose fragments go from far to near at each sample.
//!
//! Large triangles are fastest when each is drawn whole, and sorting them is nearly always enough. So they are sorted,
//! and those whose order is in doubt are checked at every sample. Only the pixels that would come out wrong are drawn [by fragment](super::by_fragment).
//! A tile of small triangles is all drawn in that way, which also fills the lanes better. That serves blended triangles
//! that keep their own order too.

use super::by_fragment::{ByFragment, PixelBits};
use super::cover::{Covered, Placed};
use super::job::Job;
use super::ordered::draw_in_order;
use super::record::{Group, RecordRef, recycle};
use super::scratch::{Scratch, room};
use super::sort_keys::SortKeys;
use super::tile::{MAX_BLOCKS, Tile};
use super::triangle_order::TriangleOrder;
use crate::error::Result;
use crate::lanes::{F, I, Lane, M, Scalar, SimdLanes, Splat, each_bit, on_lanes};
use crate::plan::layout::TILE_PIXELS;
use crate::rules::samples::sample_point;
use crate::rules::state::*;

/// Triangles are small if their boxes have at most this many pixels on average, over the root of the samples.
const SMALL_PIXELS: usize = 36;
/// Likewise those that keep their own order, which cost less to draw whole.
const SMALL_UNSORTED_PIXELS: usize = 3;
/// With more of a tile's pixels wrong, all are drawn by fragment. They are counted after so many triangles at a time.
const MOST_WRONG: usize = TILE_PIXELS / 2;
const CHECKED_AT_ONCE: usize = 64;

pub(super) struct Sorter<L: SimdLanes> {
    order: TriangleOrder,
    /// All the triangles in order, and those whose order is in doubt. Only their memory is kept between tiles.
    records: [Vec<RecordRef<'static>>; 2],
    /// The keys of each layer's blocks, while pixels are held back.
    keys: Vec<F<L>>,
    by_fragment: ByFragment<L>,
}

/// What drawing a tile's triangles one by one would do.
struct Check {
    /// The pixels that would have a sample's fragments out of order.
    wrong: PixelBits,
    /// At least the triangles that show in each block.
    depths: [u32; MAX_BLOCKS],
}

impl<L: SimdLanes> Sorter<L> {
    pub(super) fn new() -> Box<Self> {
        let (order, records, keys) = Default::default();
        Box::new(Self { order, records, keys, by_fragment: ByFragment::new() })
    }

    /// Takes the memory for tiles of so many `triangles` and `samples`.
    pub(super) fn make_room(&mut self, triangles: usize, samples: usize) -> Result<()> {
        self.order.make_room(triangles)?;
        self.records.iter_mut().try_for_each(|records| room(records, triangles))?;
        room(&mut self.keys, samples * MAX_BLOCKS)?;
        self.by_fragment.make_room(triangles, samples)
    }

    pub(super) fn draw(&mut self, job: &Job, run: &[RecordRef], layers: &mut [Tile<L>], scratch: &mut Scratch<L>) {
        let is_sorted = run[0][0].about[3] & SORTED != 0;
        let (fewest, small) = if is_sorted { (2, SMALL_PIXELS) } else { (2 * L::COUNT, SMALL_UNSORTED_PIXELS) };
        if run.len() < fewest || !(is_sorted || run.iter().all(|record| could_be_sorted(record[0].about[3]))) {
            return draw_in_order(job, run, layers, scratch);
        }
        let (pixels, samples) = (on_lanes!(box_pixels(job, run, &layers[0])), layers.len());
        let all_fit = pixels * samples <= self.by_fragment.capacity();
        if all_fit && pixels * samples.isqrt() <= small * run.len() {
            self.by_fragment.draw(job, run, &[u16::MAX; _], layers, scratch);
        } else if is_sorted {
            self.sort_and_draw(job, run, if all_fit { MOST_WRONG } else { usize::MAX }, layers, scratch);
        } else {
            draw_in_order(job, run, layers, scratch);
        }
    }

    /// With more than `most_wrong` pixels out of order, all are drawn by fragment.
    fn sort_and_draw(
        &mut self,
        job: &Job,
        run: &[RecordRef],
        most_wrong: usize,
        layers: &mut [Tile<L>],
        scratch: &mut Scratch<L>,
    ) {
        let [mut records, mut doubtful] = std::mem::take(&mut self.records).map(recycle);
        self.order.sort(job, run, &layers[0], &mut records, &mut doubtful);
        match Check::of(job, &doubtful, records.len(), most_wrong, layers, &mut scratch.covered) {
            None => self.by_fragment.draw(job, &records, &[u16::MAX; _], layers, scratch),
            Some(check) if check.wrong == [0; MAX_BLOCKS] => draw_in_order(job, &records, layers, scratch),
            Some(check) => {
                on_lanes!(self.hold_back(&check.wrong, layers));
                draw_in_order(job, &records, layers, scratch);
                for (layer, keys) in layers.iter_mut().zip(self.keys.chunks(MAX_BLOCKS)) {
                    layer.keys.copy_from_slice(keys);
                }
                self.draw_in_shares(job, &records, check, layers, scratch);
            }
        }
        self.records = [records, doubtful].map(recycle);
    }

    /// Has every triangle fail the depth test in some `pixels`.
    #[inline(always)]
    fn hold_back(&mut self, pixels: &PixelBits, layers: &mut [Tile<L>]) {
        self.keys.clear();
        for layer in layers {
            self.keys.extend_from_slice(&layer.keys);
            for (keys, &bits) in layer.keys.iter_mut().zip(pixels) {
                *keys = F::splat(f32::INFINITY).when(M::from_bits(bits.into()), *keys);
            }
        }
    }

    /// Draws the wrong pixels by fragment, as many at a time as there is room for.
    fn draw_in_shares(
        &mut self,
        job: &Job,
        run: &[RecordRef],
        check: Check,
        layers: &mut [Tile<L>],
        scratch: &mut Scratch<L>,
    ) {
        let (mut share, mut fragments) = ([0; MAX_BLOCKS], 0);
        for (block, (&wrong, &depth)) in check.wrong.iter().zip(&check.depths).enumerate() {
            for lane in each_bit(wrong.into()) {
                let most = depth as usize * layers.len();
                if fragments + most > self.by_fragment.capacity() {
                    self.by_fragment.draw(job, run, &share, layers, scratch);
                    (share, fragments) = ([0; _], 0);
                }
                share[block] |= 1 << lane;
                fragments += most;
            }
        }
        self.by_fragment.draw(job, run, &share, layers, scratch);
    }
}

/// The pixels of the tile in the triangles' boxes, summed.
#[inline(always)]
fn box_pixels<L: SimdLanes>(job: &Job, run: &[RecordRef], tile: &Tile<L>) -> usize {
    let mut sum = 0;
    for records in run.chunks(L::COUNT) {
        let pixels = Placed::new(job, tile, &Group::<L>::load(records)).pixels;
        let sizes = (pixels.right - pixels.left).max(0) * (pixels.bottom - pixels.top).max(0);
        sum += sizes.lanes()[..records.len()].iter().sum::<i32>() as usize;
    }
    sum
}

impl Check {
    /// Of so many `triangles`, unless more than `most_wrong` pixels are wrong.
    fn of<L: SimdLanes>(
        job: &Job,
        doubtful: &[RecordRef],
        triangles: usize,
        most_wrong: usize,
        layers: &mut [Tile<L>],
        covered: &mut Covered<L>,
    ) -> Option<Self> {
        let mut check = Self { wrong: [0; _], depths: [(triangles - doubtful.len()) as u32; _] };
        for layer in layers.iter_mut().filter(|_| !doubtful.is_empty()) {
            on_lanes!(layer.notes[..Tile::<L>::BLOCKS].fill(F::splat(f32::NEG_INFINITY).bits()));
        }
        let has_few_wrong = doubtful.chunks(CHECKED_AT_ONCE).all(|some| {
            on_lanes!(check.add(job, some, layers, covered));
            check.wrong.iter().map(|bits| bits.count_ones() as usize).sum::<usize>() <= most_wrong
        });
        has_few_wrong.then_some(check)
    }

    /// The layers' notes and ranks, which no visibility run needs any more, hold each sample's last key and rank.
    #[inline(always)]
    fn add<L: SimdLanes>(&mut self, job: &Job, run: &[RecordRef], layers: &mut [Tile<L>], covered: &mut Covered<L>) {
        for records in run.chunks(L::COUNT) {
            let group = Group::<L>::load(records);
            let placed = Placed::new(job, &layers[0], &group);
            let all_keys = SortKeys::new(job, group.state, placed.plane);
            for lane in 0..records.len() {
                if !job.gives_light && !bears_on_data::<Scalar>(I(group.state.lane(lane))).0 {
                    continue;
                }
                placed.cover(lane, layers, DEPTH_TEST | BLENDED, false, covered);
                let (keys, rank) = (all_keys.of_lane(lane), group.rank.map::<L>(&Lane(lane)));
                for (&(block, bits), (sample_bits, _)) in covered.blocks().iter().zip(&covered.samples) {
                    let block = usize::from(block) % Tile::<L>::BLOCKS;
                    let pixels = layers[0].pixels(block);
                    self.depths[block] += 1;
                    if let [tile] = layers {
                        self.wrong[block] |= follow(tile, block, bits, keys.at(pixels), rank);
                        continue;
                    }
                    for ((layer, offset), &bits) in layers.iter_mut().zip(job.offsets).zip(sample_bits) {
                        self.wrong[block] |=
                            follow(layer, block, bits, keys.at(sample_point(pixels, offset.map(&Splat))), rank);
                    }
                }
            }
        }
    }
}

/// Takes note of a fragment in the samples of `bits`, and gives those in which it should have come before the last.
#[inline(always)]
fn follow<L: SimdLanes>(layer: &mut Tile<L>, block: usize, bits: u16, key: F<L>, rank: I<L>) -> u16 {
    let (last, mask) = (layer.notes[block].as_float(), M::from_bits(bits.into()));
    let is_early = key.lt(last) | (key.eq(last) & rank.lt(layer.ranks[block]));
    layer.notes[block] = key.when(mask, last).bits();
    layer.ranks[block] = rank.when(mask, layer.ranks[block]);
    is_early.bits() as u16 & bits
}
