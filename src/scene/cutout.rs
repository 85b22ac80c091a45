//! What a material whose alpha shows needs of its colour map. Each is made when it is first needed, and kept with the
//! texture. An opaque material still shows the texels as they were stored.
//!
//! - The same texture, with no trace of the colour of its clear texels, which is often black. Mips weigh colour by
//!   alpha, and a clear texel takes the colour around it, since filtering mixes it with its neighbours.
//! - The *coverage* of a mask. Red is the share of the texels that pass the cutoff, green is 1 in the first level
//!   alone, and alpha is the map's.

use glam::{Vec3, Vec4, Vec4Swizzles};
use image::{Rgba, RgbaImage};

use super::mipmap::{self, TexelFormat};
use super::texture::{Texels, Texture};
use crate::error::Result;
use crate::lanes::{I, Scalar};
use crate::memory::try_filled;
use crate::rules::texture::{TEXEL_ONE, float_texel, short_float};

/// A texture's words, as numbers of which 1 is white and opaque.
struct Stored<Words> {
    format: TexelFormat,
    words: Words,
}

impl<Words: AsRef<[u32]>> Stored<Words> {
    #[inline(always)]
    fn read(&self, texel: usize) -> Vec4 {
        let words = self.words.as_ref();
        let pair = || [words[2 * texel], words[2 * texel + 1]];
        match self.format {
            TexelFormat::Narrow => Vec4::from(words[texel].to_ne_bytes().map(f32::from)) / 255.0,
            TexelFormat::Wide => {
                Vec4::from(bytemuck::cast::<_, [u16; 4]>(pair()).map(f32::from)).xzyw() / TEXEL_ONE as f32
            }
            TexelFormat::Float => {
                let [first, second] = pair().map(|word| I::<Scalar>(word as i32));
                Vec4::from_array(bytemuck::cast(float_texel(first, second)))
            }
        }
    }

    /// The mean colour of some texels, each by its weight times its alpha; none if all are clear.
    #[inline(always)]
    fn mean_color(&self, texels: impl IntoIterator<Item = (usize, f32)>) -> Option<Vec3> {
        let weighted = |(texel, weight): (usize, f32)| {
            let texel = self.read(texel);
            texel.with_w(1.0) * (texel.w * weight)
        };
        let sum = texels.into_iter().map(weighted).fold(Vec4::ZERO, |sum, texel| sum + texel);
        (sum.w > 0.0).then(|| sum.xyz() / sum.w)
    }
}

impl Stored<Vec<u32>> {
    #[inline(always)]
    fn write_color(&mut self, texel: usize, color: Vec3) {
        let wide = match self.format {
            TexelFormat::Narrow => {
                let bytes = (color * 255.0 + 0.5).to_array().map(|value| value as u8);
                return bytemuck::cast_slice_mut(&mut self.words)[4 * texel..][..3].copy_from_slice(&bytes);
            }
            TexelFormat::Wide => (color * TEXEL_ONE as f32 + 0.5).to_array().map(|value| value as u16),
            TexelFormat::Float => color.to_array().map(short_float),
        };
        bytemuck::cast_slice_mut(&mut self.words)[4 * texel..][..3].copy_from_slice(&[wide[0], wide[2], wide[1]]);
    }
}

fn without_clear_colors(texels: &Texels) -> Result<Option<Texture>> {
    let (format, levels, whole) =
        (texels.format, &texels.levels, Stored { format: texels.format, words: &texels.words });
    if (0..levels.stored_texels()).all(|texel| whole.read(texel).w == 1.0) {
        return Ok(None);
    }
    let mut stored = Stored { format, words: try_filled(texels.words.len(), 0, "a texture")? };
    stored.words.copy_from_slice(&texels.words);
    for level in texels.given_levels..levels.count {
        let larger = levels.size(level - 1);
        for (x, y) in levels.texels(level) {
            let source = |x, y| levels.place(level - 1, x, y);
            let color = if larger.0 % 2 == 0 && larger.1 % 2 == 0 {
                stored.mean_color([(0, 0), (1, 0), (0, 1), (1, 1)].map(|(i, j)| (source(2 * x + i, 2 * y + j), 1.0)))
            } else {
                stored.mean_color(mipmap::area(x, y, larger).map(|(x, y, weight)| (source(x, y), weight as f32)))
            };
            stored.write_color(levels.place(level, x, y), color.unwrap_or_default());
        }
    }
    for level in (0..levels.count).rev() {
        let (stride, coarser) = (levels.size(level).0 + 2, levels.size(level + 1));
        mipmap::fill_border(&mut stored.words, format, levels, level, texels.sampler);
        for (x, y) in levels.texels(level) {
            let place = levels.place(level, x, y);
            if stored.read(place).w == 0.0 {
                let (above, below) = (place - stride, place + stride);
                let around = [above - 1, above, above + 1, place - 1, place + 1, below - 1, below, below + 1];
                let parent = levels.place(level + 1, (x / 2).min(coarser.0 - 1), (y / 2).min(coarser.1 - 1));
                let inherited = || if level + 1 < levels.count { stored.read(parent).xyz() } else { Vec3::ZERO };
                let color = stored.mean_color(around.map(|texel| (texel, 1.0))).unwrap_or_else(inherited);
                stored.write_color(place, color);
            }
        }
        mipmap::fill_border(&mut stored.words, format, levels, level, texels.sampler);
    }
    Ok(Some(Texture::of(format, texels.sampler, levels.clone(), levels.count, stored.words)))
}

fn coverage(texels: &Texels, least_byte: u16) -> Result<Texture> {
    let (levels, stored) = (&texels.levels, Stored { format: texels.format, words: &texels.words });
    let (width, height) = levels.size(0);
    let bytes = try_filled(4 * width * height, 0, "a texture")?;
    let mut image =
        RgbaImage::from_raw(width as u32, height as u32, bytes).expect("there are four bytes for each texel");
    for (x, y, texel) in image.enumerate_pixels_mut() {
        let alpha = (stored.read(levels.place(0, x as usize, y as usize)).w * 255.0 + 0.5) as u8;
        *texel = Rgba([if u16::from(alpha) >= least_byte { 255 } else { 0 }, 255, 0, alpha]);
    }
    let mut words = mipmap::of_data(&[image], levels, texels.sampler)?;
    let coarser = if levels.count > 1 { levels.starts[1] as usize } else { words.len() };
    bytemuck::cast_slice_mut::<_, [u8; 4]>(&mut words[coarser..]).iter_mut().for_each(|texel| texel[1] = 0);
    Ok(Texture::of(TexelFormat::Narrow, texels.sampler, levels.clone(), levels.count, words))
}

/// The texture with no trace of its clear texels' colour.
pub(crate) fn for_straight_alpha(texture: &Texture) -> Result<Texture> {
    let mut derived = texture.0.derived();
    if derived.for_straight_alpha.is_none() {
        derived.for_straight_alpha = Some(without_clear_colors(&texture.0)?);
    }
    Ok(derived.for_straight_alpha.clone().flatten().unwrap_or_else(|| texture.clone()))
}

/// The coverage of a mask that keeps the texture's alpha from `cutoff` on.
pub(crate) fn coverage_from(texture: &Texture, cutoff: f32) -> Result<Texture> {
    let (mut derived, least_byte) = (texture.0.derived(), (cutoff * 255.0 - 1e-3).ceil().clamp(1.0, 256.0) as u16);
    if let Some(made) = derived.coverages.get(&least_byte) {
        return Ok(made.clone());
    }
    Ok(derived.coverages.entry(least_byte).or_insert(coverage(&texture.0, least_byte)?).clone())
}
