//! Textures, stored the way both rasterizers filter them.

use std::fmt;
use std::sync::Arc;

use image::RgbaImage;

use super::{mipmap, unique_id};
use crate::error::{Error, Result, require};

/// How texels, or mip levels, are combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Filter {
    /// The nearest one is taken.
    Nearest,
    /// The nearest ones are weighted.
    Linear,
}

/// What lies outside the coordinates 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wrap {
    /// The texture again.
    Repeat,
    /// The texture again, every other copy flipped.
    Mirror,
    /// The texels of the edge.
    Clamp,
}

/// How a texture is filtered and wrapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Sampler {
    /// The filter where a texel is larger than a pixel.
    pub magnify: Filter,
    /// The filter within a level, where a texel is smaller than a pixel.
    pub minify: Filter,
    /// The filter between mip levels. With none, no mips are made.
    pub mip: Option<Filter>,
    /// The wrap along u.
    pub wrap_u: Wrap,
    /// The wrap along v.
    pub wrap_v: Wrap,
}

impl Sampler {
    /// Linear within and between mip levels, repeating. This is the default.
    pub const TRILINEAR: Self = Self { mip: Some(Filter::Linear), ..Self::BILINEAR };
    /// Linear with no mips, repeating.
    pub const BILINEAR: Self = Self { magnify: Filter::Linear, minify: Filter::Linear, ..Self::NEAREST };
    /// The nearest texel with no mips, repeating.
    pub const NEAREST: Self = Self {
        magnify: Filter::Nearest,
        minify: Filter::Nearest,
        mip: None,
        wrap_u: Wrap::Repeat,
        wrap_v: Wrap::Repeat,
    };

    /// This sampler with one wrap along both axes.
    #[must_use]
    pub const fn with_wrap(self, wrap: Wrap) -> Self {
        Self { wrap_u: wrap, wrap_v: wrap, ..self }
    }
}

impl Default for Sampler {
    fn default() -> Self {
        Self::TRILINEAR
    }
}

/// An image with its mips and sampler. It cannot change, and clones share it. Uv (0, 0) is its top left corner.
#[derive(Clone)]
pub struct Texture(pub(crate) Arc<Texels>);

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
