//! Lays out a texture's levels. Each that the caller does not supply is the area average of the one before, in linear
//! light, by arithmetic that is the same on every platform.

use std::array::from_fn;

use bytemuck::Pod;
use glam::{DVec4, Vec4};
use image::{ImageBuffer, Pixel, Rgba, Rgba32FImage, RgbaImage};

use super::{Sampler, Wrap};
use crate::error::Result;
use crate::lanes::{I, Scalar};
use crate::memory::try_filled;
use crate::rules::srgb;
use crate::rules::texture::{Level, TEXEL_ONE, short_float};

/// The most mip levels that a texture has, rounded up to the size of a lookup table.
pub(crate) const MAX_LEVELS: usize = 16;

/// After the last texel, so that four words can be read at any pair.
const SPARE_WORDS: usize = 2;

/// How a texel is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TexelFormat {
    /// Two words: red, blue, green and alpha in 16 bits each, as linear light of which `TEXEL_ONE` is 1.
    Wide,
    /// One word: four 8-bit channels.
    Narrow,
    /// As `Wide`, with each channel a [short float](short_float).
    Float,
}

impl TexelFormat {
    pub(crate) fn words(self) -> usize {
        if self == Self::Narrow { 1 } else { 2 }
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

impl Levels {
    /// Those of a texture of this size.
    pub(super) fn new((width, height): (u32, u32), sampler: Sampler) -> Self {
        let count = if sampler.mip.is_some() { width.max(height).ilog2() as usize + 1 } else { 1 };
        let sizes: [_; MAX_LEVELS] = from_fn(|level| ((width >> level).max(1), (height >> level).max(1)));
        Self::of_sizes(&sizes[..count])
    }

    /// Levels of any `sizes`, of which there are from 1 to [`MAX_LEVELS`].
    pub(super) fn of_sizes(sizes: &[(u32, u32)]) -> Self {
        let mut levels = Self { count: sizes.len(), ..Self::default() };
        for level in 0..MAX_LEVELS {
            let stored = level.min(sizes.len() - 1);
            levels.widths[level] = sizes[stored].0 as i32;
            levels.heights[level] = sizes[stored].1 as i32;
            levels.starts[level] = if stored == 0 { 0 } else { levels.end(stored - 1) };
        }
        levels
    }

    pub(super) fn size(&self, level: usize) -> (usize, usize) {
        (self.widths[level] as usize, self.heights[level] as usize)
    }

    /// The column and row of each of a level's texels.
    pub(super) fn texels(&self, level: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (width, height) = self.size(level);
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// Where one of those is, in texels from the start of the texture.
    pub(super) fn place(&self, level: usize, x: usize, y: usize) -> usize {
        self.starts[level] as usize + (y + 1) * (self.widths[level] as usize + 2) + x + 1
    }

    fn end(&self, level: usize) -> i32 {
        self.starts[level] + (self.widths[level] + 2) * (self.heights[level] + 2)
    }

    pub(super) fn blank(&self, format: TexelFormat) -> Result<Vec<u32>> {
        try_filled(self.stored_texels() * format.words() + SPARE_WORDS, 0, "a texture")
    }

    /// Those of all the levels, with their borders.
    pub(super) fn stored_texels(&self) -> usize {
        self.end(self.count - 1) as usize
    }

    /// A row for each word of a [`Level`], with a column for each level and one more.
    pub(super) fn table(&self) -> [[i32; MAX_LEVELS + 1]; 4] {
        let level = |k: usize| Level::<Scalar>::new(I(self.widths[k]), I(self.heights[k]), I(self.starts[k]));
        from_fn(|word| from_fn(|k| bytemuck::cast::<_, [i32; 4]>(level(k.min(MAX_LEVELS - 1)))[word]))
    }
}

/// The texels of sRGB colour, from its first levels.
pub(super) fn of_color(given: &[RgbaImage], levels: &Levels, sampler: Sampler) -> Result<Vec<u32>> {
    let light: [u16; 256] = from_fn(|k| (srgb::decode(k as u8) * TEXEL_ONE as f32 + 0.5) as u16);
    let widen = |[r, g, b, a]: [u8; 4]| {
        [light[r as usize], light[b as usize], light[g as usize], u16::from(a) * (TEXEL_ONE / 255) as u16]
    };
    Ok(fill(levels.blank(TexelFormat::Wide)?, &samples(given), levels, sampler, widen))
}

/// Likewise of data.
pub(super) fn of_data(given: &[RgbaImage], levels: &Levels, sampler: Sampler) -> Result<Vec<u32>> {
    Ok(fill(levels.blank(TexelFormat::Narrow)?, &samples(given), levels, sampler, |texel| texel))
}

/// Likewise of light. Its levels are averaged before they are rounded.
pub(super) fn of_light(given: &[Rgba32FImage], levels: &Levels, sampler: Sampler) -> Result<Vec<u32>> {
    let mut made: Vec<Vec<[f32; 4]>> = Vec::new();
    for level in given.len()..levels.count {
        let larger = made.last().map_or(given[given.len() - 1].as_raw().as_chunks().0, Vec::as_slice);
        let (width, height) = (levels.widths[level - 1] as usize, levels.heights[level - 1] as usize);
        let mut texels = try_filled((levels.widths[level] * levels.heights[level]) as usize, [0.0; 4], "a texture")?;
        for (y, row) in texels.chunks_mut(levels.widths[level] as usize).enumerate() {
            for (x, texel) in row.iter_mut().enumerate() {
                let (mut sum, mut total) = (DVec4::ZERO, 0.0);
                for (x, y, weight) in area(x, y, (width, height)) {
                    sum += Vec4::from(larger[y * width + x]).as_dvec4() * weight as f64;
                    total += weight as f64;
                }
                *texel = (sum / total).as_vec4().into();
            }
        }
        made.push(texels);
    }
    let all: Vec<_> = samples(given).into_iter().chain(made.iter().map(Vec::as_slice)).collect();
    let shorten = |[r, g, b, a]: [f32; 4]| [r, b, g, a.min(1.0)].map(short_float);
    Ok(fill(levels.blank(TexelFormat::Float)?, &all, levels, sampler, shorten))
}

fn samples<S>(images: &[ImageBuffer<Rgba<S>, Vec<S>>]) -> Vec<&[[S; 4]]>
where
    Rgba<S>: Pixel<Subpixel = S>,
{
    images.iter().map(|image| image.as_raw().as_chunks().0).collect()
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

fn fill<S: Copy, C: Channel>(
    mut words: Vec<u32>,
    given: &[&[[S; 4]]],
    levels: &Levels,
    sampler: Sampler,
    convert: impl Fn([S; 4]) -> [C; 4],
) -> Vec<u32> {
    let format = if size_of::<C>() == 1 { TexelFormat::Narrow } else { TexelFormat::Wide };
    for level in 0..levels.count {
        let (texels, (width, height)): (&mut [[C; 4]], _) = (bytemuck::cast_slice_mut(&mut words), levels.size(level));
        let (before, rest) = texels.split_at_mut(levels.starts[level] as usize);
        let stored = &mut rest[..(width + 2) * (height + 2)];
        for (y, row) in stored.chunks_exact_mut(width + 2).skip(1).take(height).enumerate() {
            let inside = &mut row[1..=width];
            if let Some(source) = given.get(level) {
                inside.iter_mut().zip(&source[y * width..]).for_each(|(texel, &sample)| *texel = convert(sample));
            } else {
                shrink_row(inside, y, &before[levels.starts[level - 1] as usize..], levels.size(level - 1));
            }
        }
        fill_border(&mut words, format, levels, level, sampler);
    }
    words
}

/// Puts around one level what the sampler's wraps show there.
pub(super) fn fill_border(words: &mut [u32], format: TexelFormat, levels: &Levels, level: usize, sampler: Sampler) {
    let ((width, height), size) = (levels.size(level), format.words());
    let ((left, right), (top, bottom)) =
        (border_sources(sampler.wrap_u, width), border_sources(sampler.wrap_v, height));
    let (stored, stride) = (&mut words[size * levels.starts[level] as usize..], size * (width + 2));
    for row in stored.chunks_exact_mut(stride).skip(1).take(height) {
        row.copy_within(size * left..size * (left + 1), 0);
        row.copy_within(size * right..size * (right + 1), size * (width + 1));
    }
    stored.copy_within(top * stride..(top + 1) * stride, 0);
    stored.copy_within(bottom * stride..(bottom + 1) * stride, (height + 1) * stride);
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
            *texel = from_fn(|c| C::narrow((four[0][c] + four[1][c] + four[2][c] + four[3][c] + half) / 4));
        }
        return;
    }
    for (x, texel) in row.iter_mut().enumerate() {
        let (mut sum, mut total) = ([0; 4], 0);
        area(x, y, (width, height)).for_each(|(x, y, weight)| {
            let source = at(x, y);
            sum = from_fn(|c| sum[c] + source[c] * weight);
            total += weight;
        });
        *texel = sum.map(|channel| C::narrow((channel + total / 2) / total));
    }
}

/// The texels of a level that one of the next covers, each with the area that it overlaps.
pub(super) fn area(x: usize, y: usize, (width, height): (usize, usize)) -> impl Iterator<Item = (usize, usize, u64)> {
    taps(y, height).flat_map(move |(y, down)| taps(x, width).map(move |(x, across)| (x, y, across * down)))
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
