//! Lets many threads write their tiles straight into one image.
//!
//! A tile's rows are not contiguous, so slices cannot express this. Splitting the image into rows of tiles could,
//! but gives too few pieces to keep many cores busy.
//!
//! # Safety
//! The canvas borrows a band of the image exclusively. Its counter gives each tile to one claim only, a claim gives each of its
//! tiles one [`Patch`], and a patch writes only within its own tile and within the band.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::lanes::SimdLanes;
use crate::memory::Line;
use crate::plan::Output;
use crate::plan::layout::{Grid, MICRO_TILE, TILE, TILE_PIXELS, place_in_tile};
use crate::plan::output::OUTPUTS;
use crate::plan::region::Band;

/// From this size, outputs are written past the caches, which saves reading each line before it is overwritten.
const LEAST_STREAMED_PIXELS: usize = 1 << 20;

pub(super) struct Canvas<'a> {
    /// Null if the frame has no colour.
    pixels: *mut [u8; 4],
    /// Each output's words, or null.
    planes: [*mut u32; OUTPUTS],
    grid: Grid,
    /// The number in the image of the band's first pixel.
    first_pixel: usize,
    next_tile: AtomicUsize,
    end_tile: usize,
    image: PhantomData<Band<'a>>,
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
    /// The first pixel's number in the band.
    start: usize,
    planes: &'a [*mut u32; OUTPUTS],
    stride: usize,
    width: usize,
    height: usize,
    /// The rows that have a colour: all, or none.
    color_height: usize,
    /// Whether the outputs are too large to stay in the caches.
    streams: bool,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(Band { grid, rows, picture, outputs }: Band<'a>) -> Self {
        let pixels = grid.pixels_in(rows.clone());
        let mut planes = [std::ptr::null_mut(); OUTPUTS];
        for ((plane, words), output) in planes.iter_mut().zip(outputs).zip(Output::ALL) {
            if words.len() == pixels.len() * output.channels() {
                *plane = words.as_mut_ptr();
            }
        }
        Self {
            pixels: if picture.len() == 4 * pixels.len() { picture.as_mut_ptr().cast() } else { std::ptr::null_mut() },
            planes,
            grid,
            first_pixel: pixels.start,
            next_tile: AtomicUsize::new(rows.start * grid.columns()),
            end_tile: rows.end.min(grid.rows()) * grid.columns(),
            image: PhantomData,
        }
    }

    /// Tiles that no other call gives, each with its number. They are taken as they are asked for, several at
    /// a time, and fewer toward the end so that the threads finish together.
    pub(super) fn patches(&self) -> impl Iterator<Item = (usize, Patch<'_>)> {
        let claim = move || {
            let run = tiles_per_claim(self.end_tile.saturating_sub(self.next_tile.load(Ordering::Relaxed)));
            let first = self.next_tile.fetch_add(run, Ordering::Relaxed);
            (first < self.end_tile).then(|| first..(first + run).min(self.end_tile))
        };
        std::iter::from_fn(claim).flatten().map(|tile| {
            let ((x, y), Grid { width: stride, height }) = (self.grid.corner(tile), self.grid);
            let streams = stride * height >= LEAST_STREAMED_PIXELS;
            let (width, height) = ((stride - x).min(TILE), (height - y).min(TILE));
            let start = y * stride + x - self.first_pixel;
            let first = self.pixels.wrapping_add(start);
            let color_height = if self.pixels.is_null() { 0 } else { height };
            (tile, Patch { first, start, planes: &self.planes, stride, width, height, color_height, streams })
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
                    let streams = self.streams && whole.as_ptr().cast::<Line>().is_aligned();
                    for (vec4, pixels) in whole.as_chunks_mut::<MICRO_TILE>().0.iter_mut().enumerate() {
                        let words = [0, 1, 2, 3].map(|x| pixel(vec4 * MICRO_TILE + x));
                        if streams {
                            // SAFETY: the row is aligned, and the fence is below.
                            unsafe { stream(pixels, words) };
                        } else {
                            *pixels = words;
                        }
                    }
                }
                None => row.iter_mut().enumerate().for_each(|(x, words)| *words = pixel(x)),
            }
        }
        #[cfg(target_arch = "x86_64")]
        if self.streams {
            // SAFETY: every x86-64 has SSE.
            unsafe { std::arch::x86_64::_mm_sfence() };
        }
    }

    /// Writes those data outputs that the frame has.
    #[inline(always)]
    pub(super) fn write_data(&mut self, [depth, x, y, z, veil, object, triangle]: [&[i32; TILE_PIXELS]; 7]) {
        self.write_output(Output::Normals, [x, y, z]);
        for (output, words) in
            [(Output::Depth, depth), (Output::Ids, object), (Output::TriangleIds, triangle), (Output::Veil, veil)]
        {
            self.write_output(output, [words]);
        }
    }

    /// Writes zeros to those data outputs that the frame has.
    #[inline(always)]
    pub(super) fn clear_data(&mut self) {
        self.write_data([&[0; TILE_PIXELS]; 7]);
        self.write_output(Output::Positions, [&[0; TILE_PIXELS]; 3]);
    }

    /// Writes runs of pixels one below another, as [`write_run`](Self::write_run) does.
    #[inline(always)]
    pub(super) fn write_rows<const N: usize>(&mut self, x: usize, y: usize, rows: &[[i32; N]]) {
        let is_within = x + N <= self.width && y + rows.len() <= self.color_height && cfg!(target_endian = "little");
        for (row, &words) in rows.iter().enumerate() {
            if is_within {
                // SAFETY: see the module.
                unsafe { self.first.add((y + row) * self.stride + x).cast::<[i32; N]>().write_unaligned(words) };
            } else {
                self.write_run(x, y + row, words);
            }
        }
    }

    /// Writes as much of a run of pixels, from column `x` of row `y`, as is within the patch. Each word's lowest byte
    /// comes first.
    #[inline(always)]
    pub(super) fn write_run<const N: usize>(&mut self, x: usize, y: usize, words: [i32; N]) {
        if x < self.width && y < self.color_height {
            // SAFETY: see the module.
            let rest = unsafe { std::slice::from_raw_parts_mut(self.first.add(y * self.stride + x), self.width - x) };
            match rest.first_chunk_mut::<N>() {
                Some(whole) if cfg!(target_endian = "little") => *whole = bytemuck::cast(words),
                _ => write_part(rest, words),
            }
        }
    }
}

/// Stores four pixels past the caches, where the processor can.
///
/// # Safety
/// `place` must be aligned to 16 bytes, and a store fence must come before it is used again.
#[inline(always)]
unsafe fn stream<const N: usize>(place: &mut [[i32; N]; MICRO_TILE], pixels: [[i32; N]; MICRO_TILE]) {
    let (places, vec4s) = (place.as_flattened_mut().as_chunks_mut::<4>().0, pixels.as_flattened().as_chunks().0);
    for (place, &vec4) in places.iter_mut().zip::<&[[i32; 4]]>(vec4s) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 has SSE2, and the caller sees to the rest.
        unsafe {
            std::arch::x86_64::_mm_stream_si128(place.as_mut_ptr().cast(), bytemuck::cast(vec4));
        }
        #[cfg(not(target_arch = "x86_64"))]
        place.copy_from_slice(&vec4);
    }
}

/// Inlined, this would be merged with the whole run's copy into a call of `memcpy`.
#[cold]
#[inline(never)]
fn write_part<const N: usize>(row: &mut [[u8; 4]], words: [i32; N]) {
    row.iter_mut().zip(words).for_each(|(pixel, word)| *pixel = word.to_le_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::layout::pixel_in_tile;
    use crate::plan::{Frame, RenderSettings};

    #[test]
    fn a_run_stops_at_the_edges_of_its_tile_and_of_the_image() {
        let (width, height) = (TILE + 6, TILE + 3);
        let mut frame = Frame::default();
        frame.resize(width as u32, height as u32, Default::default()).unwrap();
        // Backward, so that what spilled from a tile would stay.
        for (tile, mut patch) in Canvas::new(frame.band(0..2)).patches().collect::<Vec<_>>().into_iter().rev() {
            for (x, y) in (0..2 * TILE).step_by(5).flat_map(|x| (0..2 * TILE).map(move |y| (x, y))) {
                patch.write_run(x, y, [tile as i32 + 1; 5]);
            }
        }
        let tiles = (0..height).flat_map(|y| (0..width).map(move |x| (y / TILE * 2 + x / TILE) as u8));
        assert_eq!(frame.bytes, tiles.flat_map(|tile| [tile + 1, 0, 0, 0]).collect::<Vec<_>>());
    }

    #[test]
    fn an_output_is_the_same_whether_all_of_its_rows_are_streamed_or_some_or_none() {
        for (width, height) in [(1040, 1030), (1028, 1030), (1027, 1030), (64, 40)] {
            let (mut frame, grid) = (Frame::default(), Grid::new(width, height));
            frame.resize(width, height, RenderSettings::default().with_output(Output::Normals).outputs).unwrap();
            for (tile, mut patch) in Canvas::new(frame.band(0..grid.rows())).patches() {
                let ((left, top), places) = (grid.corner(tile), std::array::from_fn(pixel_in_tile));
                let numbers = |channel| places.map(|(x, y)| (((top + y) * grid.width + left + x) * 3 + channel) as i32);
                patch.write_output(Output::Normals, [0, 1, 2].map(numbers).each_ref());
            }
            assert!(frame.plane(Output::Normals).unwrap().iter().copied().eq(0..width * height * 3), "{width}");
        }
    }
}
