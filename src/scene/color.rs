//! Colours: authored in sRGB, held as linear light.

use std::str::FromStr;

use crate::error::{Error, Result, require_all_finite};
use crate::rules::srgb;

/// Linear light with straight (not premultiplied) alpha. Channels may pass 1; negative light is drawn as 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
    /// Opacity, from 0 to 1.
    pub a: f32,
}

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::linear(0.0, 0.0, 0.0);
    /// Opaque white.
    pub const WHITE: Self = Self::linear(1.0, 1.0, 1.0);
    /// No light and no opacity.
    pub const TRANSPARENT: Self = Self::BLACK.with_alpha(0.0);

    /// An opaque colour from linear light.
    pub const fn linear(r: f32, g: f32, b: f32) -> Self {
        Self { r, g, b, a: 1.0 }
    }

    /// An opaque colour from sRGB bytes. Drawn unlit, it comes out as the same bytes.
    pub fn srgb(r: u8, g: u8, b: u8) -> Self {
        Self::linear(srgb::decode(r), srgb::decode(g), srgb::decode(b))
    }

    /// This colour with another opacity.
    #[must_use]
    pub const fn with_alpha(self, a: f32) -> Self {
        Self { a, ..self }
    }

    /// This colour with its light multiplied by `factor`, and its opacity kept.
    #[must_use]
    pub const fn scaled(self, factor: f32) -> Self {
        Self { r: self.r * factor, g: self.g * factor, b: self.b * factor, a: self.a }
    }

    /// Red, green and blue.
    pub const fn rgb(self) -> [f32; 3] {
        [self.r, self.g, self.b]
    }

    pub(crate) fn validate(self, field: &str) -> Result<()> {
        require_all_finite(field, &<[f32; 4]>::from(self))
    }
}

impl From<[f32; 3]> for Color {
    fn from([r, g, b]: [f32; 3]) -> Self {
        Self::linear(r, g, b)
    }
}

impl From<[f32; 4]> for Color {
    fn from([r, g, b, a]: [f32; 4]) -> Self {
        Self { r, g, b, a }
    }
}

impl From<Color> for [f32; 4] {
    fn from(color: Color) -> Self {
        [color.r, color.g, color.b, color.a]
    }
}

/// Parses sRGB written as `#rrggbb`.
impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let digits = text.strip_prefix('#').filter(|hex| hex.len() == 6 && hex.bytes().all(|c| c.is_ascii_hexdigit()));
        let value = digits.and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let value = value.ok_or_else(|| Error::invalid(format!("{text:?} is not a colour of the form #rrggbb")))?;
        let [_, r, g, b] = value.to_be_bytes();
        Ok(Self::srgb(r, g, b))
    }
}
