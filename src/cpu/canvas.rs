//! Lets many threads write their tiles straight into one image.
//!
//! A tile's rows are not contiguous, so slices cannot express this. Splitting the image into rows of tiles could,
//! but gives too few pieces to keep many cores busy.
//!
//! # Safety
//! The canvas borrows the image exclusively. Its counter gives each tile to one claim only, a claim gives each of its
//! tiles one [`Patch`], and a patch writes only within its own tile and within the image.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::frame::layout::{Grid, TILE};
use crate::lanes::SimdLanes;

pub(super) struct Canvas<'a> {
    pixels: *mut [u8; 4],
    grid: Grid,
    next_tile: AtomicUsize,
    image: PhantomData<&'a mut [u8]>,
}

// SAFETY: see the module.
unsafe impl Sync for Canvas<'_> {}

/// The tiles that a worker takes at once, of so many that are left. Neighbours share triangles, texels and cache lines.
pub(super) fn tiles_per_claim(tiles: usize) -> usize {
    (tiles / (rayon::current_num_threads() * 16)).clamp(1, 16)
}

/// The right to write one tile's pixels.
pub(super) struct Patch<'a> {
    first: *mut [u8; 4],
    stride: usize,
    width: usize,
    height: usize,
    image: PhantomData<&'a mut [u8]>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(bytes: &'a mut [u8], grid: Grid) -> Self {
        assert_eq!(bytes.len(), grid.width * grid.height * 4);
        Self { pixels: bytes.as_mut_ptr().cast(), grid, next_tile: AtomicUsize::new(0), image: PhantomData }
    }

    /// Tiles that no other call gives, each with its number. They are taken as they are asked for, several at
    /// a time, and fewer toward the end so that the threads finish together.
    pub(super) fn patches(&self) -> impl Iterator<Item = (usize, Patch<'_>)> {
        let claim = move || {
            let run = tiles_per_claim(self.grid.tiles().saturating_sub(self.next_tile.load(Ordering::Relaxed)));
            let first = self.next_tile.fetch_add(run, Ordering::Relaxed);
            (first < self.grid.tiles()).then(|| first..(first + run).min(self.grid.tiles()))
        };
        std::iter::from_fn(claim).flatten().map(|tile| {
            let ((x, y), Grid { width: stride, height }) = (self.grid.corner(tile), self.grid);
            let (width, height) = ((stride - x).min(TILE), (height - y).min(TILE));
            (tile, Patch { first: self.pixels.wrapping_add(y * stride + x), stride, width, height, image: PhantomData })
        })
    }
}

impl Patch<'_> {
    #[inline(always)]
    pub(super) fn height(&self) -> usize {
        self.height
    }

    /// Asks for the rows' cache lines, which lie too far apart for the processor to foresee.
    #[inline(always)]
    pub(super) fn prefetch<L: SimdLanes>(&self) {
        for y in 0..self.height {
            let row = self.first.wrapping_add(y * self.stride);
            L::prefetch(row.wrapping_add(TILE / 2 - 1));
            L::prefetch(row.wrapping_add(TILE - 1));
        }
    }

    /// Writes as much of a row as is within the image. Each word's lowest byte comes first.
    #[inline(always)]
    pub(super) fn write_row(&mut self, y: usize, words: &[i32; TILE]) {
        assert!(y < self.height);
        // SAFETY: see the module.
        let row = unsafe { std::slice::from_raw_parts_mut(self.first.add(y * self.stride), self.width) };
        match row.first_chunk_mut::<TILE>() {
            Some(whole) if cfg!(target_endian = "little") => *whole = bytemuck::cast(*words),
            _ => write_part(row, words),
        }
    }
}

/// Inlined, this would be merged with the whole row's copy into a call of `memcpy`.
#[cold]
#[inline(never)]
fn write_part(row: &mut [[u8; 4]], words: &[i32; TILE]) {
    row.iter_mut().zip(words).for_each(|(pixel, word)| *pixel = word.to_le_bytes());
}
