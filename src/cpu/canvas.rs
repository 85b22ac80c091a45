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

use crate::frame::layout::{Grid, QUAD, TILE, TILE_PIXELS, place_in_tile};
use crate::frame::output::OUTPUTS;
use crate::frame::{Frame, Output};
use crate::lanes::SimdLanes;

pub(super) struct Canvas<'a> {
    pixels: *mut [u8; 4],
    /// Each output's words, or null.
    planes: [*mut u32; OUTPUTS],
    grid: Grid,
    next_tile: AtomicUsize,
    image: PhantomData<&'a mut Frame>,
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
    /// The first pixel's number in the image.
    start: usize,
    planes: &'a [*mut u32; OUTPUTS],
    stride: usize,
    width: usize,
    height: usize,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(frame: &'a mut Frame) -> Self {
        let grid = Grid::new(frame.width, frame.height);
        assert_eq!(frame.bytes.len(), grid.width * grid.height * 4);
        let mut planes = [std::ptr::null_mut(); OUTPUTS];
        for ((plane, words), output) in planes.iter_mut().zip(&mut frame.planes).zip(Output::ALL) {
            if words.len() == grid.width * grid.height * output.channels() {
                *plane = words.as_mut_ptr();
            }
        }
        Self {
            pixels: frame.bytes.as_mut_ptr().cast(),
            planes,
            grid,
            next_tile: AtomicUsize::new(0),
            image: PhantomData,
        }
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
            let start = y * stride + x;
            (tile, Patch { first: self.pixels.wrapping_add(start), start, planes: &self.planes, stride, width, height })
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

    /// Writes an output, if the frame has it, from its channels in the tile's order.
    #[inline(always)]
    pub(super) fn write_output<const N: usize>(&mut self, output: Output, channels: [&[i32; TILE_PIXELS]; N]) {
        let plane = self.planes[output as usize].cast::<[i32; N]>();
        assert_eq!(N, output.channels());
        for y in 0..if plane.is_null() { 0 } else { self.height.min(TILE) } {
            // SAFETY: see the module.
            let row = unsafe { std::slice::from_raw_parts_mut(plane.add(self.start + y * self.stride), self.width) };
            let pixel = |x: usize| channels.map(|words| words[place_in_tile(x, y) % TILE_PIXELS]);
            match row.first_chunk_mut::<TILE>() {
                Some(whole) => {
                    for (quad, pixels) in whole.as_chunks_mut::<QUAD>().0.iter_mut().enumerate() {
                        *pixels = [0, 1, 2, 3].map(|x| pixel(quad * QUAD + x));
                    }
                }
                None => row.iter_mut().enumerate().for_each(|(x, words)| *words = pixel(x)),
            }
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
