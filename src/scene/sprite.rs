//! Textures from the pixels of 2D graphics libraries.
//!
//! Those multiply by alpha after they encode to sRGB, so half-clear white is stored as 128. Decoded as it is, that
//! would be 22% of white where 50% is meant. So the bytes are divided by their alpha first.

use std::sync::Arc;

use image::RgbaImage;

use super::{Sampler, Texture};
use crate::error::{Result, require};
use crate::memory::try_filled;

/// The order of the four bytes of a premultiplied sRGB pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpriteLayout {
    /// Red, green, blue and alpha, as in tiny-skia's `Pixmap`.
    Rgba,
    /// A word in the machine's byte order, with alpha highest and blue lowest, as in Cairo's `ARgb32`.
    Argb32,
}

impl Texture {
    /// A colour map from premultiplied sRGB `bytes`, row by row, as 2D graphics libraries draw them. With
    /// [`Blend::Alpha`](crate::Blend::Alpha) or [`Premultiplied`](crate::Blend::Premultiplied) it shows as it was drawn,
    /// and the material's opacity fades it.
    ///
    /// # Errors
    /// As [`color`](Self::color), and unless there are four bytes for each pixel.
    pub fn sprite(bytes: &[u8], width: u32, height: u32, layout: SpriteLayout, sampler: Sampler) -> Result<Self> {
        let fits = bytes.len() as u128 == 4 * u128::from(width) * u128::from(height);
        require(
            fits,
            "the count of a sprite's bytes",
            bytes.len(),
            format_args!("4 for each of {width}x{height} pixels"),
        )?;
        let mut straight = try_filled(bytes.len(), 0, "a texture")?;
        for (into, &pixel) in straight.as_chunks_mut().0.iter_mut().zip(bytes.as_chunks().0) {
            let [r, g, b, a] = match layout {
                SpriteLayout::Rgba => pixel,
                SpriteLayout::Argb32 => u32::from_ne_bytes(pixel).rotate_left(8).to_be_bytes(),
            };
            let divided = |byte: u8| ((u32::from(byte) * 255 + u32::from(a / 2)) / u32::from(a.max(1))).min(255) as u8;
            *into = [divided(r), divided(g), divided(b), a];
        }
        let image = RgbaImage::from_raw(width, height, straight).expect("there are four bytes for each pixel");
        let mut texture = Self::color(&image, sampler)?;
        Arc::get_mut(&mut texture.0).expect("a new texture has no clones").is_sprite = true;
        Ok(texture)
    }
}
