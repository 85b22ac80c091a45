//! Textures, stored the way both rasterizers filter them.

use std::fmt;
use std::sync::Arc;

use image::RgbaImage;

use super::mipmap::{self, Levels, TexelFormat};
use super::{Sampler, unique_id};
use crate::error::{Error, Result, require};

/// An image with its mips and sampler. It cannot change, and clones share it. Uv (0, 0) is its top left corner.
#[derive(Clone)]
pub struct Texture(pub(crate) Arc<Texels>);

/// Every level row by row, inside a border one texel wide that holds what the wrap puts there. So the four texels
/// of a bilinear sample are always two adjacent pairs, and filtering needs no wrapping of its own.
pub(crate) struct Texels {
    #[cfg_attr(not(feature = "gpu"), expect(dead_code))]
    pub(crate) id: u64,
    pub(crate) format: TexelFormat,
    pub(crate) sampler: Sampler,
    pub(crate) levels: Levels,
    pub(crate) words: Vec<u32>,
}

impl Texture {
    /// The longest side of a texture, in texels.
    pub const MAX_SIDE: u32 = 16_384;

    /// A texture of sRGB colour with linear alpha, for colour and emissive maps. It is filtered in linear light.
    ///
    /// # Errors
    /// If a side is zero or past [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn color(image: &RgbaImage, sampler: Sampler) -> Result<Self> {
        Self::new(image, TexelFormat::Wide, sampler)
    }

    /// A texture whose bytes are 255 x its values, for normal, metallic-roughness and occlusion maps.
    ///
    /// # Errors
    /// If a side is zero or past [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn data(image: &RgbaImage, sampler: Sampler) -> Result<Self> {
        Self::new(image, TexelFormat::Narrow, sampler)
    }

    fn new(image: &RgbaImage, format: TexelFormat, sampler: Sampler) -> Result<Self> {
        let (width, height) = image.dimensions();
        require(width > 0 && height > 0, "a texture's size", format_args!("{width}x{height}"), "at least 1x1")?;
        if width.max(height) > Self::MAX_SIDE {
            let limit = Self::MAX_SIDE;
            return Err(Error::limit(format!("a texture of {width}x{height} is past the limit of {limit} a side")));
        }
        let (levels, words) = mipmap::build(image, format, sampler)?;
        Ok(Self(Arc::new(Texels { id: unique_id(), format, sampler, levels, words })))
    }

    /// The width and height, in texels.
    pub fn size(&self) -> (u32, u32) {
        (self.0.levels.widths[0] as u32, self.0.levels.heights[0] as u32)
    }

    /// How the texture is filtered and wrapped.
    pub fn sampler(&self) -> Sampler {
        self.0.sampler
    }
}

/// A texture equals its clones and nothing else.
impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Texture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Texture").field("size", &self.size()).field("sampler", &self.sampler()).finish_non_exhaustive()
    }
}
