//! From the samples that a decoder gives to a texture's bytes. The `image` crate's own conversion aborts the process
//! when memory runs out, and takes floats for sRGB.

use image::RgbaImage;

use crate::error::Result;
use crate::lanes::{F, Scalar};
use crate::memory::try_filled;
use crate::rules::srgb;
use crate::scene::{Sampler, Texture};

/// What a material takes an image's bytes for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::io) enum Content {
    Color,
    Data,
}

impl Content {
    pub(in crate::io) fn texture(self, image: &RgbaImage, sampler: Sampler) -> Result<Texture> {
        if self == Self::Color { Texture::color(image, sampler) } else { Texture::data(image, sampler) }
    }
}

/// Interleaved grey or red, green and blue, with or without alpha.
pub(super) struct Samples {
    pub(super) bytes: Vec<u8>,
    pub(super) channels: usize,
    /// The bytes of a sample: 1 or 2 of an integer, or 4 of a float.
    pub(super) size: usize,
    pub(super) is_premultiplied: bool,
}

fn spread<const N: usize>(bytes: &[u8], texel: impl Fn([u8; N]) -> [u8; 4]) -> Result<Vec<u8>> {
    let pixels = bytes.as_chunks::<N>().0;
    let mut texels = try_filled(pixels.len(), [0; 4], "the image")?;
    texels.iter_mut().zip(pixels).for_each(|(place, &pixel)| *place = texel(pixel));
    Ok(texels.into_flattened())
}

fn encoded(light: f32) -> u8 {
    let position = srgb::srgb_position::<Scalar>(F(light));
    srgb::srgb_byte(position, srgb::ENCODED[srgb::srgb_bucket(position).0 as usize].into()).0 as u8
}

impl Samples {
    pub(super) fn into_rgba(mut self, content: Content) -> Result<Vec<u8>> {
        if self.size > 1 || self.is_premultiplied {
            self.narrow(content);
        }
        match self.channels {
            1 => spread(&self.bytes, |[grey]| [grey, grey, grey, 255]),
            2 => spread(&self.bytes, |[grey, alpha]| [grey, grey, grey, alpha]),
            3 => spread(&self.bytes, |[red, green, blue]| [red, green, blue, 255]),
            _ => Ok(self.bytes),
        }
    }

    fn fraction(&self, sample: usize) -> f32 {
        match self.bytes[sample * self.size..][..self.size] {
            [a, b, c, d] => f32::from_ne_bytes([a, b, c, d]),
            [a, b] => f32::from(u16::from_ne_bytes([a, b])) / 65_535.0,
            _ => f32::from(self.bytes[sample]) / 255.0,
        }
    }

    /// Makes each sample a byte, in place.
    fn narrow(&mut self, content: Content) {
        let (count, channels) = (self.bytes.len() / self.size, self.channels);
        let (colors, is_light) = (if channels < 3 { 1 } else { 3 }, self.size == 4 && content == Content::Color);
        for first in (0..count).step_by(channels) {
            let alpha = if self.is_premultiplied { self.fraction(first + colors) } else { 1.0 };
            for channel in 0..channels {
                let value = self.fraction(first + channel) / if channel < colors && alpha > 0.0 { alpha } else { 1.0 };
                self.bytes[first + channel] =
                    if is_light && channel < colors { encoded(value) } else { (f64::from(value) * 255.0 + 0.5) as u8 };
            }
        }
        self.bytes.truncate(count);
    }
}
