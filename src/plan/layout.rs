//! The tile layout, which both rasterizers bin to and store in.
//!
//! The image is cut into square tiles, row by row. A tile is made of *micro tiles* of 4x4 pixels, row by row, whose
//! pixels are row by row too. So 8 samples in a row of memory are a *pixel block* of 4x2 pixels, 16 are a micro tile,
//! and 32 are the 8x4 pixels that a GPU's warp works on. With several samples in a pixel, each has a *layer* of that
//! form.

use std::ops::Range;

use crate::lanes::{I, Lanes};
use crate::rules::edges::EDGE_REACH_PIXELS;

pub(crate) const TILE_BITS: u32 = 5;
/// The side of a tile, in pixels.
pub(crate) const TILE: usize = 1 << TILE_BITS;
pub(crate) const TILE_PIXELS: usize = TILE * TILE;
/// The side of a micro tile, in pixels.
pub(crate) const MICRO_TILE: usize = 4;
const _: () = assert!(TILE as i32 <= EDGE_REACH_PIXELS);

/// The place in its tile of the pixel `x` to the right of and `y` below the tile's first.
#[inline(always)]
pub(crate) const fn place_in_tile(x: usize, y: usize) -> usize {
    (y / MICRO_TILE * (TILE / MICRO_TILE) + x / MICRO_TILE) * MICRO_TILE * MICRO_TILE
        + y % MICRO_TILE * MICRO_TILE
        + x % MICRO_TILE
}

/// [`place_in_tile`] on lanes, for a pixel's column and row in the whole image.
#[inline(always)]
pub(crate) fn tile_place<L: Lanes>(x: I<L>, y: I<L>) -> I<L> {
    let (within, coarse) = (MICRO_TILE as i32 - 1, (TILE - MICRO_TILE) as i32);
    ((y & coarse) << TILE_BITS) | (((x & coarse) | (y & within)) << MICRO_TILE.ilog2()) | (x & within)
}

/// The inverse of [`tile_place`], within the tile. Bits above the place are ignored.
#[inline(always)]
pub(crate) fn tile_pixel<L: Lanes>(place: I<L>) -> (I<L>, I<L>) {
    let (within, coarse, shifted) = (MICRO_TILE as i32 - 1, (TILE - MICRO_TILE) as i32, place >> MICRO_TILE.ilog2());
    ((shifted & coarse) | (place & within), ((place >> TILE_BITS) & coarse) | (shifted & within))
}

/// The inverse of [`place_in_tile`].
#[inline(always)]
pub(crate) const fn pixel_in_tile(place: usize) -> (usize, usize) {
    let (micro_tile, within) = (place / (MICRO_TILE * MICRO_TILE), place % (MICRO_TILE * MICRO_TILE));
    (
        micro_tile % (TILE / MICRO_TILE) * MICRO_TILE + within % MICRO_TILE,
        micro_tile / (TILE / MICRO_TILE) * MICRO_TILE + within / MICRO_TILE,
    )
}

/// An image's size, and the tiles that cover it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Grid {
    pub(crate) fn new(width: u32, height: u32) -> Self {
        Self { width: width as usize, height: height as usize }
    }

    pub(crate) fn columns(self) -> usize {
        self.width.div_ceil(TILE)
    }

    pub(crate) fn rows(self) -> usize {
        self.height.div_ceil(TILE)
    }

    pub(crate) fn tiles(self) -> usize {
        self.columns() * self.rows()
    }

    /// The numbers of the pixels in some `rows` of tiles.
    pub(crate) fn pixels_in(self, rows: Range<usize>) -> Range<usize> {
        let first_of = |row: usize| (row * TILE).min(self.height) * self.width;
        first_of(rows.start)..first_of(rows.end)
    }

    /// The column and row of a tile's first pixel.
    pub(crate) fn corner(self, tile: usize) -> (usize, usize) {
        (tile % self.columns() * TILE, tile / self.columns() * TILE)
    }
}
