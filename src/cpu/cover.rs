//! Finds the samples that a tile's triangles cover.
//!
//! Each walk has a form for one sample and a form for several. Using the second for both slows the stage by about 5%.

use super::job::Job;
use super::record::Group;
use super::tile::{Claim, MAX_BLOCKS, Tile};
use crate::lanes::{F, I, Lane, M, Permute, Scalar, SimdLanes, Splat, V2, each_bit, on_lanes};
use crate::plan::MOST_SAMPLES;
use crate::plan::layout::{MICRO_TILE, tile_place};
use crate::rules::depth::tying_key;
use crate::rules::edges::{Edges, covers, edge_rests, edges_at, sample_box, signed_area};
use crate::rules::planes::{DepthPlane, depth_key, depth_plane};
use crate::rules::samples::{Offset, at_sample, sample_point, tally_of};
use crate::rules::state::*;
use crate::rules::transform::PixelBox;

/// For each sample, a bit for each pixel of a block.
pub(super) type SampleBits = [u16; MOST_SAMPLES];

/// A group's triangles, set up for one tile.
pub(super) struct Placed<L: SimdLanes> {
    pub(super) area: F<L>,
    /// Counted from the tile's first pixel, at which the edges are set up.
    pub(super) pixels: PixelBox<L>,
    pub(super) edges: Edges<L>,
    /// Only with several samples.
    rests: I<L>,
    pub(super) plane: DepthPlane<L>,
    pub(super) is_perspective: M<L>,
}

/// The blocks that one triangle covers, each with a bit for each pixel.
pub(super) struct Covered<L: SimdLanes> {
    blocks: [(u16, u16); MAX_BLOCKS + 1],
    count: usize,
    /// With several samples: for each of those blocks, the samples that pass and the tally of all that are covered.
    pub(super) samples: [(SampleBits, I<L>); MAX_BLOCKS],
}

impl<L: SimdLanes> Covered<L> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { blocks: [(0, 0); _], count: 0, samples: [([0; _], I::zero()); _] }
    }

    #[inline(always)]
    pub(super) fn blocks(&self) -> &[(u16, u16)] {
        &self.blocks[..self.count]
    }
}

/// Runs `$body` for each block in the box of one lane's triangle, with its `$pixel`s and the edges' `$values` at them.
macro_rules! walk {
    ($placed:expr, $lane:expr, $tile:expr, |$block:ident, $values:ident, $pixel:ident| $body:block) => {{
        let Edges { a, b, c } = $placed.edges.map::<L>(&Lane($lane));
        let PixelBox { left, top, right, bottom } = $placed.pixels.map::<Scalar>(&Lane($lane));
        let (left, top) = (left.0 as usize / MICRO_TILE * MICRO_TILE, top.0 as usize / Tile::<L>::BLOCK_ROWS * Tile::<L>::BLOCK_ROWS);
        let (columns, rows) = Tile::<L>::lane_places();
        let (i, j) = (columns + left as i32, rows + top as i32);
        let mut row_values = [a.value(i, j), b.value(i, j), c.value(i, j)];
        let (step_x, step_y) = (MICRO_TILE as i32, Tile::<L>::BLOCK_ROWS as i32);
        let mut y = top;
        while y < bottom.0 as usize {
            let (mut $values, mut $block, mut x) = (row_values, Tile::<L>::block_at(left, y), left);
            let mut $pixel = $tile.pixels($block);
            while x < right.0 as usize {
                $body
                $values = [$values[0] + a.right * step_x, $values[1] + b.right * step_x, $values[2] + c.right * step_x];
                ($pixel.x, $block, x) = ($pixel.x + MICRO_TILE as f32, $block + Tile::<L>::BLOCK_STEP, x + MICRO_TILE);
            }
            row_values = [row_values[0] + a.down * step_y, row_values[1] + b.down * step_y, row_values[2] + c.down * step_y];
            y += Tile::<L>::BLOCK_ROWS;
        }
    }};
}

#[inline(always)]
fn is_inside<L: SimdLanes>([a, b, c]: [I<L>; 3]) -> M<L> {
    (a | b | c).gt(-1)
}

/// One triangle's depth test.
struct Test<L: SimdLanes> {
    plane: DepthPlane<L>,
    is_blended: bool,
    is_perspective: M<L>,
    always: M<L>,
    /// Whether it is in a visibility run, whose ties go by rank and so pass here.
    is_ranked: bool,
    far_key: f32,
}

impl<L: SimdLanes> Test<L> {
    #[inline(always)]
    fn passes(&self, point: V2<L>, held: F<L>) -> M<L> {
        let key = depth_key(self.plane, point);
        if self.is_ranked {
            key.ge(held)
        } else if self.is_blended {
            let mut shows = self.always | key.ge(held);
            if shows.bits() != L::ALL {
                shows = shows | tying_key(self.is_perspective, self.plane, point).ge(held);
            }
            shows & key.ge(self.far_key)
        } else {
            key.gt(held) | (self.always & key.ge(self.far_key))
        }
    }
}

#[inline(always)]
fn all_if<L: SimdLanes>(holds: bool) -> M<L> {
    M::from_bits(if holds { L::ALL } else { 0 })
}

/// What each of `N` samples adds to the values of one triangle's edges.
struct Shifts<const N: usize>([[i32; MOST_SAMPLES]; 3]);

/// The offsets of `N` samples, in lanes: their columns and their rows.
const fn offset_words<const N: usize>() -> [[i32; MOST_SAMPLES]; 2] {
    let (mut words, mut sample) = ([[0; MOST_SAMPLES]; 2], 0);
    while sample < N {
        (words[0][sample], words[1][sample]) = (offsets::<N>()[sample].x.0, offsets::<N>()[sample].y.0);
        sample += 1;
    }
    words
}

const fn offsets<const N: usize>() -> &'static [Offset<Scalar>] {
    if N == MOST_SAMPLES { crate::plan::Samples::Sixteen } else { crate::plan::Samples::Four }.offsets()
}

impl<const N: usize> Shifts<N> {
    #[inline(always)]
    fn new<L: SimdLanes>(placed: &Placed<L>, lane: usize) -> Self {
        let (mut edges, rests) = (placed.edges.map::<L>(&Lane(lane)), placed.rests.map::<L>(&Lane(lane)));
        (edges.a.at, edges.b.at, edges.c.at) = (I::zero(), I::zero(), I::zero());
        let (mut shifts, [xs, ys]) = ([[0; MOST_SAMPLES]; 3], const { &offset_words::<N>() });
        for first in (0..N).step_by(L::COUNT) {
            let Edges { a, b, c } =
                at_sample(edges, rests, Offset { x: I::load(&xs[first..]), y: I::load(&ys[first..]) });
            a.at.store(&mut shifts[0][first..]);
            b.at.store(&mut shifts[1][first..]);
            c.at.store(&mut shifts[2][first..]);
        }
        Self(shifts)
    }

    /// Each sample's coverage of a block, and their tally.
    #[inline(always)]
    fn cover<L: SimdLanes>(&self, [a, b, c]: [I<L>; 3]) -> ([M<L>; N], I<L>) {
        let (mut covered, mut tally) = ([M::from_bits(0); N], I::<L>::zero());
        for (sample, offset) in const { offsets::<N>() }.iter().enumerate() {
            covered[sample] = is_inside([a + self.0[0][sample], b + self.0[1][sample], c + self.0[2][sample]]);
            tally = (tally + tally_of(*offset).0).when(covered[sample], tally);
        }
        (covered, tally)
    }
}

/// Calls a method that is built for each count of several samples, with the layers as an array.
macro_rules! with_layers {
    ($layers:ident, $placed:ident.$method:ident($($argument:expr),*)) => {
        if let Ok(layers) = $layers.try_into() {
            on_lanes!($placed.$method::<4>(layers, $($argument),*))
        } else if let Ok(layers) = $layers.try_into() {
            on_lanes!($placed.$method::<MOST_SAMPLES>(layers, $($argument),*))
        }
    };
}

impl<L: SimdLanes> Placed<L> {
    #[inline(always)]
    pub(super) fn new(job: &Job, tile: &Tile<L>, group: &Group<L>) -> Self {
        let (view, (x, y), area) = (job.list.uniforms.view, tile.corner, signed_area(group.triangle));
        let (within, spread) = (tile.within(view.scissor).map(&Splat), view.spread.map(&Splat));
        let PixelBox { left, top, right, bottom } = sample_box(group.triangle, within, spread);
        Self {
            area,
            pixels: PixelBox { left: left - x, top: top - y, right: right - x, bottom: bottom - y },
            edges: edges_at(group.triangle, area, I::splat(x), I::splat(y)),
            rests: if job.offsets.len() > 1 { edge_rests(group.triangle, area) } else { I::zero() },
            plane: depth_plane(view.map(&Splat), group.triangle, area),
            is_perspective: all_if(view.is_perspective().0),
        }
    }

    /// The least and the greatest key that each triangle may have in the `tile`. Rounding keeps a plane's keys in order
    /// along each axis, so they are at corners of its box.
    #[inline(always)]
    pub(super) fn key_range(&self, tile: &Tile<L>) -> [F<L>; 2] {
        let PixelBox { left, top, right, bottom } = self.pixels;
        let (low, high) = (tile.pixel(left, top) - 0.5, tile.pixel(right, bottom) - 0.5);
        let (to_right, downward) = (self.plane.slope.x.gt(0.0), self.plane.slope.y.gt(0.0));
        [
            depth_key(self.plane, V2 { x: low.x.when(to_right, high.x), y: low.y.when(downward, high.y) }),
            depth_key(self.plane, V2 { x: high.x.when(to_right, low.x), y: high.y.when(downward, low.y) }),
        ]
    }

    /// Lists the pixels of one lane's triangle, which nothing hides, in a tile of one sample.
    #[inline(always)]
    pub(super) fn cover_unhidden(&self, lane: usize, tile: &Tile<L>, out: &mut Covered<L>) {
        let mut count = 0;
        walk!(self, lane, tile, |block, values, pixel| {
            let bits = is_inside(values).bits();
            out.blocks[count % MAX_BLOCKS] = (block as u16, bits as u16);
            count += usize::from(bits != 0);
        });
        out.count = count;
    }

    /// Which triangles cover the sample at an `offset` in the pixels `i` to the right of and `j` below the tile's first.
    #[inline(always)]
    pub(super) fn covers(&self, offset: Option<Offset<L>>, i: I<L>, j: I<L>) -> M<L> {
        covers(if let Some(offset) = offset { at_sample(self.edges, self.rests, offset) } else { self.edges }, i, j)
    }

    /// Lists the samples of one lane's triangle that pass the depth test of `state`. In a visibility run it
    /// `is_ranked`.
    #[inline(always)]
    pub(super) fn cover(&self, lane: usize, layers: &[Tile<L>], state: i32, is_ranked: bool, out: &mut Covered<L>) {
        let test = Test {
            plane: self.plane.map(&Lane(lane)),
            is_blended: state & BLENDED != 0,
            is_perspective: self.is_perspective,
            always: all_if(state & DEPTH_TEST == 0),
            is_ranked,
            far_key: layers[0].far_key,
        };
        let [tile] = layers else { return with_layers!(layers, self.cover_samples(lane, &test, out)) };
        let mut count = 0;
        walk!(self, lane, tile, |block, values, pixel| {
            let bits = (is_inside(values) & test.passes(pixel, tile.keys[block % Tile::<L>::BLOCKS])).bits();
            out.blocks[count % MAX_BLOCKS] = (block as u16, bits as u16);
            count += usize::from(bits != 0);
        });
        out.count = count;
    }

    #[inline(always)]
    fn cover_samples<const N: usize>(&self, layers: &[Tile<L>; N], lane: usize, test: &Test<L>, out: &mut Covered<L>) {
        let (shifts, mut count) = (Shifts::<N>::new(self, lane), 0);
        walk!(self, lane, layers[0], |block, values, pixel| {
            let ((covered, tally), mut any) = (shifts.cover(values), 0);
            if tally.gt(0).any() {
                let (bits, kept_tally) = &mut out.samples[count % MAX_BLOCKS];
                for (sample, offset) in const { offsets::<N>() }.iter().enumerate() {
                    let point = sample_point(pixel, offset.map(&Splat));
                    let held = layers[sample].keys[block % Tile::<L>::BLOCKS];
                    bits[sample] = (covered[sample] & test.passes(point, held)).bits() as u16;
                    any |= bits[sample];
                }
                (out.blocks[count % MAX_BLOCKS], *kept_tally) = ((block as u16, any), tally);
                count += usize::from(any != 0);
            }
        });
        out.count = count;
    }

    /// Has the solid triangles of some `lanes` take the depth test at every sample that they cover.
    #[inline(always)]
    pub(super) fn draw_solid(&self, lanes: u32, claims: &Claim<L>, layers: &mut [Tile<L>]) {
        let [tile] = layers else { return with_layers!(layers, self.draw_solid_samples(lanes, claims)) };
        for lane in each_bit(lanes) {
            let (plane, claim) = (self.plane.map::<L>(&Lane(lane)), claims.map::<L>(&Lane(lane)));
            walk!(self, lane, tile, |block, values, pixel| {
                tile.test_depth(block, is_inside(values), depth_key(plane, pixel), &claim)
            });
        }
    }

    /// Likewise where only the keys are wanted.
    #[inline(always)]
    pub(super) fn draw_keys(&self, lanes: u32, tile: &mut Tile<L>) {
        for lane in each_bit(lanes) {
            let plane = self.plane.map::<L>(&Lane(lane));
            walk!(self, lane, tile, |block, values, pixel| {
                let held = &mut tile.keys[block % Tile::<L>::BLOCKS];
                *held = depth_key(plane, pixel).max(*held).when(is_inside(values), *held);
            });
        }
    }

    #[inline(always)]
    fn draw_solid_samples<const N: usize>(&self, layers: &mut [Tile<L>; N], lanes: u32, claims: &Claim<L>) {
        for lane in each_bit(lanes) {
            let (plane, claim) = (self.plane.map::<L>(&Lane(lane)), claims.map::<L>(&Lane(lane)));
            let shifts = Shifts::<N>::new(self, lane);
            walk!(self, lane, layers[0], |block, values, pixel| {
                let (covered, tally) = shifts.cover(values);
                if tally.gt(0).any() {
                    for (sample, offset) in const { offsets::<N>() }.iter().enumerate() {
                        let key = depth_key(plane, sample_point(pixel, offset.map(&Splat)));
                        layers[sample].test_depth(block, covered[sample], key, &Claim { note: tally, ..claim });
                    }
                }
            });
        }
    }

    /// Likewise the `tiny` triangles, whose boxes have at most 2x2 pixels, a pixel of every triangle at a time.
    #[inline(always)]
    pub(super) fn draw_tiny(&self, tiny: M<L>, claims: &Claim<L>, layers: &mut [Tile<L>]) {
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let (i, j) = (self.pixels.left + right, self.pixels.top + down);
            let in_box = tiny & i.lt(self.pixels.right) & j.lt(self.pixels.bottom);
            let [tile] = layers else {
                with_layers!(layers, self.draw_pixel_samples(&Permute(I::lane_numbers()), in_box, (i, j), claims));
                continue;
            };
            let hits = (in_box & covers(self.edges, i, j)).bits();
            if hits != 0 {
                tile.test_depth_at(
                    hits,
                    tile_place(i, j),
                    depth_key(self.plane, tile.pixel(i, j)),
                    claims,
                    &I::lane_numbers(),
                );
            }
        }
    }

    /// Likewise at one pixel for each `active` lane, `i` to the right of and `j` below the tile's first, with the triangle
    /// that the lane picks.
    #[inline(always)]
    pub(super) fn draw_pixels(
        &self,
        pick: &Permute<L>,
        active: M<L>,
        (i, j): (I<L>, I<L>),
        claims: &Claim<L>,
        layers: &mut [Tile<L>],
    ) {
        let [tile] = layers else { return with_layers!(layers, self.draw_pixel_samples(pick, active, (i, j), claims)) };
        let (places, keys) = (tile_place(i, j), depth_key(self.plane.map(pick), tile.pixel(i, j)));
        let hits = active & covers(self.edges.map(pick), i, j) & keys.ge(tile.keys_at(places));
        tile.test_depth_at(hits.bits(), places, keys, claims, &pick.0);
    }

    #[inline(always)]
    fn draw_pixel_samples<const N: usize>(
        &self,
        layers: &mut [Tile<L>; N],
        pick: &Permute<L>,
        active: M<L>,
        (i, j): (I<L>, I<L>),
        claims: &Claim<L>,
    ) {
        let (edges, rests, plane) = (self.edges.map(pick), self.rests.map(pick), self.plane.map(pick));
        let (mut hits, mut tally) = ([0; N], I::<L>::zero());
        for (sample, offset) in const { offsets::<N>() }.iter().enumerate() {
            let covered = active & covers(at_sample(edges, rests, offset.map(&Splat)), i, j);
            (hits[sample], tally) = (covered.bits(), (tally + tally_of(*offset).0).when(covered, tally));
        }
        let (pixel, claims) = (layers[0].pixel(i, j), Claim { note: tally, ..claims.map(pick) });
        for (sample, offset) in const { offsets::<N>() }.iter().enumerate() {
            let keys = depth_key(plane, sample_point(pixel, offset.map(&Splat)));
            layers[sample].test_depth_at(hits[sample], tile_place(i, j), keys, &claims, &I::lane_numbers());
        }
    }
}
