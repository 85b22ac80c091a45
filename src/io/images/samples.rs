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

    /// Red, green and blue in linear light. Integers are taken for sRGB.
    pub(super) fn into_light(self) -> Result<Vec<f32>> {
        let steps = if self.size == 2 { u16::MAX } else { u8::MAX.into() };
        let decoded: Vec<_> = (0..=steps).map(|k| srgb::to_light(f64::from(k) / f64::from(steps)) as f32).collect();
        let light = |sample: usize| match self.fraction(sample) {
            float if self.size == 4 => float,
            fraction => decoded[(fraction * f32::from(steps) + 0.5) as usize],
        };
        let colors = if self.channels < 3 { [0; 3] } else { [0, 1, 2] };
        let mut texels = try_filled(self.bytes.len() / (self.size * self.channels), [0.0; 3], "the image")?;
        for (pixel, texel) in texels.iter_mut().enumerate() {
            *texel = colors.map(|channel| light(pixel * self.channels + channel));
        }
        Ok(texels.into_flattened())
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

#[cfg(test)]
mod tests {
    use super::Samples;

    #[test]
    fn integers_are_srgb_and_floats_are_light() {
        let light = |bytes: &[u8], channels, size| {
            Samples { bytes: bytes.to_vec(), channels, size, is_premultiplied: false }.into_light().unwrap()
        };
        let cases = [
            (light(&[255, 128, 0, 9], 4, 1), [1.0, 0.215_86, 0.0]),
            (light(bytemuck::cast_slice(&[32_768u16, 9]), 2, 2), [0.214_05; 3]),
            (light(bytemuck::cast_slice(&[2e5f32, 0.5, -1.0]), 3, 4), [2e5, 0.5, -1.0]),
        ];
        for (found, truth) in cases {
            assert!(found.len() == 3 && found.iter().zip(truth).all(|(a, b)| (a - b).abs() < 1e-5), "{found:?}");
        }
    }
}
