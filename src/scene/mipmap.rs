//! Lays out a texture's levels. Each is the area average of the one before, in linear light and in integers, so
//! that it is the same on every platform.

use bytemuck::Pod;
use image::RgbaImage;

use super::{Sampler, Wrap};
use crate::error::Result;
use crate::memory::try_filled;
use crate::rules::srgb;
use crate::rules::texture::TEXEL_ONE;

/// The most mip levels that a texture has, rounded up to the size of a lookup table.
pub(crate) const MAX_LEVELS: usize = 16;

/// How a texel is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TexelFormat {
    /// Two words: red, blue, green and alpha in 16 bits each, as linear light of which `TEXEL_ONE` is 1.
    Wide,
    /// One word: four 8-bit channels.
    Narrow,
}

impl TexelFormat {
    pub(crate) fn words(self) -> usize {
        if self == Self::Wide { 2 } else { 1 }
    }
}

/// The size and place of each mip level. Entries past the last level repeat it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Levels {
    pub(crate) count: usize,
    pub(crate) widths: [i32; MAX_LEVELS],
    pub(crate) heights: [i32; MAX_LEVELS],
    /// In texels from the start of the texture.
    pub(crate) starts: [i32; MAX_LEVELS],
}

/// The levels of `image`, and their texels as words.
pub(super) fn build(image: &RgbaImage, format: TexelFormat, sampler: Sampler) -> Result<(Levels, Vec<u32>)> {
    let (width, height) = image.dimensions();
    let count = if sampler.mip.is_some() { width.max(height).ilog2() as usize + 1 } else { 1 };
    let mut levels = Levels { count, ..Levels::default() };
    let mut texel_count = 0;
    for level in 0..MAX_LEVELS {
        let stored = level.min(count - 1);
        levels.widths[level] = (width >> stored).max(1) as i32;
        levels.heights[level] = (height >> stored).max(1) as i32;
        levels.starts[level] = if level < count { texel_count } else { levels.starts[stored] };
        if level < count {
            texel_count += (levels.widths[level] + 2) * (levels.heights[level] + 2);
        }
    }
    let mut words = try_filled(texel_count as usize * format.words(), 0u32, "a texture")?;
    match format {
        TexelFormat::Wide => {
            let light: [u16; 256] = std::array::from_fn(|k| (srgb::decode(k as u8) * TEXEL_ONE as f32 + 0.5) as u16);
            let widen = |[r, g, b, a]: [u8; 4]| {
                [light[r as usize], light[b as usize], light[g as usize], u16::from(a) * (TEXEL_ONE / 255) as u16]
            };
            fill(bytemuck::cast_slice_mut(&mut words), image, &levels, sampler, widen);
        }
        TexelFormat::Narrow => fill(bytemuck::cast_slice_mut(&mut words), image, &levels, sampler, |texel| texel),
    }
    Ok((levels, words))
}

trait Channel: Pod + Into<u64> {
    fn narrow(value: u64) -> Self;
}

impl Channel for u8 {
    fn narrow(value: u64) -> Self {
        value as u8
    }
}

impl Channel for u16 {
    fn narrow(value: u64) -> Self {
        value as u16
    }
}

fn fill<C: Channel>(
    texels: &mut [[C; 4]],
    image: &RgbaImage,
    levels: &Levels,
    sampler: Sampler,
    convert: impl Fn([u8; 4]) -> [C; 4],
) {
    let size = |level: usize| (levels.widths[level] as usize, levels.heights[level] as usize);
    for level in 0..levels.count {
        let (width, height) = size(level);
        let (before, rest) = texels.split_at_mut(levels.starts[level] as usize);
        let stored = &mut rest[..(width + 2) * (height + 2)];
        for (y, row) in stored.chunks_exact_mut(width + 2).skip(1).take(height).enumerate() {
            let inside = &mut row[1..=width];
            if level == 0 {
                let source = &image.as_raw().as_chunks::<4>().0[y * width..];
                inside.iter_mut().zip(source).for_each(|(texel, &bytes)| *texel = convert(bytes));
            } else {
                shrink_row(inside, y, &before[levels.starts[level - 1] as usize..], size(level - 1));
            }
            let (left, right) = border_sources(sampler.wrap_u, width);
            (row[0], row[width + 1]) = (row[left], row[right]);
        }
        let (top, bottom) = border_sources(sampler.wrap_v, height);
        stored.copy_within(top * (width + 2)..(top + 1) * (width + 2), 0);
        stored.copy_within(bottom * (width + 2)..(bottom + 1) * (width + 2), (height + 1) * (width + 2));
    }
}

/// The stored rows or columns that the low and the high border copy.
fn border_sources(wrap: Wrap, size: usize) -> (usize, usize) {
    if wrap == Wrap::Repeat { (size, 1) } else { (1, size) }
}

/// Makes row `y` of a level from the `larger` level before it.
fn shrink_row<C: Channel>(row: &mut [[C; 4]], y: usize, larger: &[[C; 4]], (width, height): (usize, usize)) {
    let at = |x: usize, y: usize| larger[(y + 1) * (width + 2) + x + 1].map(Into::<u64>::into);
    if width % 2 == 0 && height % 2 == 0 {
        for (x, texel) in row.iter_mut().enumerate() {
            let four = [at(2 * x, 2 * y), at(2 * x + 1, 2 * y), at(2 * x, 2 * y + 1), at(2 * x + 1, 2 * y + 1)];
            // Ties round up and down by turns, or each level would be brighter than the last.
            let half = 1 + ((x ^ y) & 1) as u64;
            *texel = std::array::from_fn(|c| C::narrow((four[0][c] + four[1][c] + four[2][c] + four[3][c] + half) / 4));
        }
        return;
    }
    for (x, texel) in row.iter_mut().enumerate() {
        let (mut sum, mut total) = ([0; 4], 0);
        for (source_y, weight_y) in taps(y, height) {
            for (source_x, weight_x) in taps(x, width) {
                let source = at(source_x, source_y);
                sum = std::array::from_fn(|c| sum[c] + source[c] * weight_x * weight_y);
                total += weight_x * weight_y;
            }
        }
        *texel = sum.map(|channel| C::narrow((channel + total / 2) / total));
    }
}

/// The texels of a line of `size` that texel `index` of the next level covers, each with the length it overlaps.
fn taps(index: usize, size: usize) -> impl Iterator<Item = (usize, u64)> {
    let half = size / 2;
    let weights = match size {
        1 => [1, 0, 0],
        _ if size.is_multiple_of(2) => [1, 1, 0],
        _ => [half - index, half, index + 1],
    };
    (2 * index..).zip(weights.map(|weight| weight as u64)).filter(|&(_, weight)| weight > 0)
}
