//! One tile's samples while it is drawn, a *block* to a vector: 4x2 pixels in eight lanes, or 4x4 in sixteen.
//!
//! With several samples in a pixel there is a [`Tile`] for each, and these are called *layers*.

use crate::lanes::{F, I, Lane, M, Scalar, SimdLanes, Splat, V2, V4, each_bit};
use crate::plan::layout::{MICRO_TILE, TILE, TILE_PIXELS, pixel_in_tile, place_in_tile};
use crate::plan::target::StoredTile;
use crate::plan::uniforms::NO_DEPTH;
use crate::rules::transform::PixelBox;

/// The blocks of a tile with the fewest lanes. Wider lanes use the start of each array.
pub(super) const MAX_BLOCKS: usize = TILE_PIXELS / 8;

/// In [`Tile::slots`]: no triangle of the visibility run is in front.
pub(super) const NO_SLOT: i32 = -1;

pub(super) struct Tile<L: SimdLanes> {
    /// The column and row of the first pixel.
    pub(super) corner: (i32, i32),
    /// The first block's columns and rows.
    first_pixels: V2<L>,
    pub(super) light: [V4<L>; MAX_BLOCKS],
    pub(super) keys: [F<L>; MAX_BLOCKS],
    /// No fragment with a lesser key is drawn, even with no depth test.
    pub(super) far_key: f32,
    /// The rank of what holds each key, to break ties.
    pub(super) ranks: [I<L>; MAX_BLOCKS],
    /// The rest of the front triangle's [`Claim`].
    pub(super) slots: [I<L>; MAX_BLOCKS],
    pub(super) notes: [I<L>; MAX_BLOCKS],
    /// Whether a block may hold more than the background.
    pub(super) touched: [bool; MAX_BLOCKS],
    /// Whether some sample may hold data.
    pub(super) may_hold_data: bool,
}

impl<L: SimdLanes> Tile<L> {
    pub(super) const BLOCKS: usize = TILE_PIXELS / L::COUNT;
    /// The rows of pixels in a block.
    pub(super) const BLOCK_ROWS: usize = L::COUNT / MICRO_TILE;
    /// From a block to the one on its right.
    pub(super) const BLOCK_STEP: usize = MICRO_TILE * MICRO_TILE / L::COUNT;
    /// The column and the row of each block's first pixel, from the tile's.
    const OFFSETS: [[f32; MAX_BLOCKS]; 2] = {
        let (mut offsets, mut block) = ([[0.0; MAX_BLOCKS]; 2], 0);
        while block < Self::BLOCKS {
            let (x, y) = pixel_in_tile(block * L::COUNT);
            (offsets[0][block], offsets[1][block]) = (x as f32, y as f32);
            block += 1;
        }
        offsets
    };

    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            corner: (0, 0),
            first_pixels: V2::zero(),
            light: [V4::zero(); _],
            keys: [F::zero(); _],
            far_key: NO_DEPTH,
            ranks: [I::zero(); _],
            slots: [I::zero(); _],
            notes: [I::zero(); _],
            touched: [false; _],
            may_hold_data: false,
        }
    }

    /// The block that holds the pixel `x` to the right of and `y` below the tile's first.
    #[inline(always)]
    pub(super) fn block_at(x: usize, y: usize) -> usize {
        place_in_tile(x, y) / L::COUNT % Self::BLOCKS
    }

    /// Each lane's column and row within a block.
    #[inline(always)]
    pub(super) fn lane_places() -> (I<L>, I<L>) {
        (I::lane_numbers() & (MICRO_TILE as i32 - 1), I::lane_numbers() >> MICRO_TILE.ilog2())
    }

    /// The columns and rows in the target of a block's pixels.
    #[inline(always)]
    pub(super) fn pixels(&self, block: usize) -> V2<L> {
        let [columns, rows] = const { &Self::OFFSETS };
        V2 {
            x: self.first_pixels.x + columns[block % Self::BLOCKS],
            y: self.first_pixels.y + rows[block % Self::BLOCKS],
        }
    }

    /// Those of the pixels `i` to the right of and `j` below the tile's first.
    #[inline(always)]
    pub(super) fn pixel(&self, i: I<L>, j: I<L>) -> V2<L> {
        V2 { x: (i + self.corner.0).float(), y: (j + self.corner.1).float() }
    }

    /// The keys at some of the tile's `places`.
    #[inline(always)]
    pub(super) fn keys_at(&self, places: I<L>) -> F<L> {
        places.gather(F::words(&self.keys)).as_float()
    }

    /// The pixels of this tile that are within `scissor`.
    #[inline(always)]
    pub(super) fn within(&self, scissor: PixelBox<Scalar>) -> PixelBox<Scalar> {
        let (x, y) = self.corner;
        PixelBox {
            left: scissor.left.max(x),
            top: scissor.top.max(y),
            right: scissor.right.min(x + TILE as i32),
            bottom: scissor.bottom.min(y + TILE as i32),
        }
    }

    #[inline(always)]
    fn move_to(&mut self, (x, y): (usize, usize)) {
        self.corner = (x as i32, y as i32);
        let (columns, rows) = Self::lane_places();
        self.first_pixels = V2 { x: (columns + x as i32).float(), y: (rows + y as i32).float() };
    }

    /// Starts a tile of a new frame.
    #[inline(always)]
    pub(super) fn clear(&mut self, corner: (usize, usize), background: V4<Scalar>, far_key: F<Scalar>) {
        self.move_to(corner);
        for block in 0..Self::BLOCKS {
            self.light[block] = background.map(&Splat);
            self.keys[block] = far_key.map(&Splat);
            self.ranks[block] = I::splat(i32::MIN);
        }
        (self.touched, self.may_hold_data) = ([false; _], false);
        self.far_key = far_key.0;
    }

    /// Starts a tile of a shadow map. Its ranks are left as they are, since a tie changes no key.
    #[inline(always)]
    pub(super) fn clear_keys(&mut self, corner: (usize, usize), far_key: F<Scalar>) {
        self.move_to(corner);
        self.keys[..Self::BLOCKS].fill(far_key.map(&Splat));
        self.far_key = far_key.0;
    }

    /// Starts from a target's tile. What is there wins its ties, and the far plane stands in for what is past it.
    #[inline(always)]
    pub(super) fn load(&mut self, corner: (usize, usize), stored: &StoredTile, far_key: f32) {
        self.move_to(corner);
        let [r, g, b, a] = &stored.light;
        for block in 0..Self::BLOCKS {
            let at = block * L::COUNT;
            self.light[block] =
                V4::from([F::load(&r[at..]), F::load(&g[at..]), F::load(&b[at..]), F::<L>::load(&a[at..])]);
            self.keys[block] = F::load(&stored.keys[at..]).max(far_key);
            self.ranks[block] = I::splat(i32::MIN);
        }
        (self.touched, self.may_hold_data) = ([false; _], true);
        self.far_key = far_key;
    }

    /// Puts back what was drawn within `scissor`. Blocks are drawn whole, so this is where the scissor cuts them.
    #[inline(always)]
    pub(super) fn store(&self, stored: &mut StoredTile, scissor: PixelBox<Scalar>) {
        let PixelBox { left, top, right, bottom } = scissor.map::<L>(&Splat);
        for block in 0..Self::BLOCKS {
            if self.touched[block] {
                let (V2 { x, y }, light, at) = (self.pixels(block), self.light[block], block * L::COUNT);
                let inside = x.ge(left.float()) & x.lt(right.float()) & y.ge(top.float()) & y.lt(bottom.float());
                let [r, g, b, a] = &mut stored.light;
                store_where(inside, light.x, &mut r[at..]);
                store_where(inside, light.y, &mut g[at..]);
                store_where(inside, light.z, &mut b[at..]);
                store_where(inside, light.w, &mut a[at..]);
                store_where(inside & self.keys[block].gt(self.far_key), self.keys[block], &mut stored.keys[at..]);
            }
        }
    }

    /// The least key in the layers: a triangle whose nearest key is below it is hidden.
    #[inline(always)]
    pub(super) fn farthest_key(layers: &[Self]) -> F<L> {
        let mut least = [layers[0].keys[0]; 4];
        for layer in layers {
            for keys in layer.keys[..Self::BLOCKS].as_chunks::<4>().0 {
                least = [least[0].min(keys[0]), least[1].min(keys[1]), least[2].min(keys[2]), least[3].min(keys[3])];
            }
        }
        least[0].min(least[1]).min(least[2].min(least[3])).least()
    }

    /// The greatest key: a triangle whose farthest key is above it shows wherever it covers.
    #[inline(always)]
    pub(super) fn nearest_key(&self) -> F<L> {
        let mut most = [self.keys[0]; 4];
        for keys in self.keys[..Self::BLOCKS].as_chunks::<4>().0 {
            most = [most[0].max(keys[0]), most[1].max(keys[1]), most[2].max(keys[2]), most[3].max(keys[3])];
        }
        -(-most[0].max(most[1]).max(most[2].max(most[3]))).least()
    }

    /// Makes `claim`'s triangle the front one of a block, where it is `covered` and its `key` wins.
    #[inline(always)]
    pub(super) fn test_depth(&mut self, block: usize, covered: M<L>, key: F<L>, claim: &Claim<L>) {
        let block = block % Self::BLOCKS;
        let wins = covered & (key.gt(self.keys[block]) | (key.eq(self.keys[block]) & claim.rank.lt(self.ranks[block])));
        self.keys[block] = key.when(wins, self.keys[block]);
        self.ranks[block] = claim.rank.when(wins, self.ranks[block]);
        self.slots[block] = claim.slot.when(wins, self.slots[block]);
        self.notes[block] = claim.note.when(wins, self.notes[block]);
    }

    /// As [`test_depth`](Self::test_depth), where each lane of `hits` is a fragment at one of the tile's `places`, and has
    /// the lane of `claims` that `owners` names.
    #[inline(always)]
    pub(super) fn test_depth_at(&mut self, hits: u32, places: I<L>, keys: F<L>, claims: &Claim<L>, owners: &I<L>) {
        let (held_keys, ranks) = (F::words_mut(&mut self.keys), I::words_mut(&mut self.ranks));
        let (slots, notes) = (I::words_mut(&mut self.slots), I::words_mut(&mut self.notes));
        for hit in each_bit(hits) {
            let (place, key) = (places.lane(hit) as usize % TILE_PIXELS, keys.lane(hit));
            let (held, claim) =
                (f32::from_bits(held_keys[place] as u32), claims.map::<Scalar>(&Lane(owners.lane(hit) as usize)));
            if key > held || (key == held && claim.rank.0 < ranks[place]) {
                (held_keys[place], ranks[place]) = (key.to_bits() as i32, claim.rank.0);
                (slots[place], notes[place]) = (claim.slot.0, claim.note.0);
            }
        }
    }
}

crate::lanes::bundle! {
    /// What a triangle of a visibility run leaves in the samples that it wins.
    struct Claim {
        rank: I,
        /// Its place in the run.
        slot: I,
        /// Its source, or with several samples its tally in the pixel.
        note: I,
    }
}

#[inline(always)]
fn store_where<L: SimdLanes>(mask: M<L>, value: F<L>, into: &mut [f32]) {
    value.when(mask, F::load(into)).store(into);
}
