//! Draws a group's solid slivers at the cost of what they cover, and not of their boxes.
//!
//! First each lane walks a triangle, and lists its [spans](crate::rules::spans). Then each lane takes a pixel of that
//! list, so that the lanes are full however the triangles lie.

use super::cover::Placed;
use super::tile::{Claim, Tile};
use crate::lanes::{I, M, MAX_LANES, Permute, Scalar, SimdLanes, Splat};
use crate::plan::layout::{MICRO_TILE, TILE, TILE_BITS};
use crate::rules::samples::grown;
use crate::rules::spans::{Span, is_upright, span_at, span_bounds, thickness};

/// A listed span has its triangle's lane in the lowest bits, then its step, its first pixel and its last.
const STEP: u32 = MAX_LANES.ilog2();
const FIRST: u32 = STEP + TILE_BITS;
const LAST: u32 = FIRST + TILE_BITS;
const WITHIN: i32 = TILE as i32 - 1;

pub(super) struct Slivers([i32; (TILE + 1) * MAX_LANES]);

/// What a listed pixel costs, against one of a block or a step of the walk.
const PIXEL_COST: f32 = 4.0;

/// The triangles that are sooner drawn here than block by block.
#[inline(always)]
pub(super) fn are_slivers<L: SimdLanes>(placed: &Placed<L>, samples: usize) -> M<L> {
    let (width, height) = (placed.pixels.right - placed.pixels.left, placed.pixels.bottom - placed.pixels.top);
    let in_blocks = (width + (MICRO_TILE as i32 - 1)) * (height + (Tile::<L>::BLOCK_ROWS as i32 - 1));
    let pixels_a_step = thickness(placed.edges, placed.area) + if samples > 1 { 1.0 } else { 0.0 };
    (width.max(height).float() * (pixels_a_step * PIXEL_COST + 1.0)).lt(in_blocks.float())
}

impl Slivers {
    pub(super) fn new() -> Self {
        Self([0; _])
    }

    /// Has the triangles of some `lanes` take the depth test. Samples are up to `spread` from their pixels' centres.
    #[inline(always)]
    pub(super) fn draw<L: SimdLanes>(
        &mut self,
        placed: &Placed<L>,
        lanes: M<L>,
        spread: I<Scalar>,
        claims: &Claim<L>,
        layers: &mut [Tile<L>],
    ) {
        let upright = is_upright(placed.edges);
        let (mut count, by_rows) = (self.list(placed, lanes, upright, spread), I::<L>::splat(-1).only(upright));
        while count > 0 {
            // Each round draws the first pixel of every span, and keeps what is left of it.
            let listed = std::mem::take(&mut count);
            for start in (0..listed).step_by(L::COUNT) {
                let (word, active) = (I::<L>::load(&self.0[start..]), I::lane_numbers().lt((listed - start) as i32));
                let (step, across, pick) = ((word >> STEP) & WITHIN, (word >> FIRST) & WITHIN, &Permute(word));
                let longer = (active & across.lt(word >> LAST)).bits();
                L::compress((word + (1 << FIRST)).0, longer, &mut self.0[count..]);
                count += longer.count_ones() as usize;
                let swap = (step ^ across) & by_rows.map(pick);
                placed.draw_pixels(pick, active, (step ^ swap, across ^ swap), claims, layers);
            }
        }
    }

    #[inline(always)]
    fn list<L: SimdLanes>(&mut self, placed: &Placed<L>, lanes: M<L>, upright: M<L>, spread: I<Scalar>) -> usize {
        let (edges, pixels) =
            (if spread.0 > 0 { grown(placed.edges, spread.map(&Splat)) } else { placed.edges }, placed.pixels);
        let bounds = span_bounds(edges, upright, I::splat(TILE as i32));
        let (mut step, end) =
            (pixels.top.when(upright, pixels.left), pixels.bottom.when(upright, pixels.right).only(lanes));
        let (least, most) =
            (pixels.left.when(upright, pixels.top).float(), (pixels.right.when(upright, pixels.bottom) - 1).float());
        let mut count = 0;
        for _ in 0..-(step - end).float().least().lane(0) as i32 {
            let Span { first, last } = span_at(bounds, step.float(), least, most);
            let kept = (step.lt(end) & !last.lt(first)).bits();
            let word = I::<L>::lane_numbers() | (step << STEP) | (first << FIRST) | (last << LAST);
            L::compress(word.0, kept, &mut self.0[count % (TILE * MAX_LANES)..]);
            (count, step) = (count + kept.count_ones() as usize, step + 1);
        }
        count
    }
}
