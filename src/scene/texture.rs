//! Textures, stored the way both rasterizers filter them.

use std::collections::BTreeMap;
use std::fmt;
use std::slice::from_ref;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use image::{GenericImageView, Rgba32FImage, RgbaImage};

use super::mipmap::{self, Levels, MAX_LEVELS, TexelFormat};
use super::{Sampler, unique_id};
use crate::error::{Error, Result, require};

/// An image with its mips and sampler. It cannot change, and clones share it. Uv (0, 0) is its top left corner.
#[derive(Clone)]
pub struct Texture(pub(crate) Arc<Texels>);

/// Every level row by row, inside a border one texel wide that holds what the wrap puts there. So the four texels
/// of a bilinear sample are always two adjacent pairs, and filtering needs no wrapping of its own.
pub(crate) struct Texels {
    pub(crate) id: u64,
    pub(crate) format: TexelFormat,
    pub(crate) sampler: Sampler,
    pub(crate) levels: Levels,
    pub(crate) level_table: [[i32; MAX_LEVELS + 1]; 4],
    /// Those that were not made from the one before.
    pub(super) given_levels: usize,
    pub(crate) words: Vec<u32>,
    /// Whether it was made of premultiplied pixels.
    pub(super) is_sprite: bool,
    derived: Mutex<Derived>,
}

/// What has been [made of a texture](super::cutout).
#[derive(Default)]
pub(super) struct Derived {
    /// Once it is known: nothing, if the texture will do as it is.
    pub(super) for_straight_alpha: Option<Option<Texture>>,
    /// By the least byte of alpha that is kept.
    pub(super) coverages: BTreeMap<u16, Texture>,
}

impl Texels {
    pub(super) fn derived(&self) -> MutexGuard<'_, Derived> {
        self.derived.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Texture {
    /// The longest side of a texture, in texels.
    pub const MAX_SIDE: u32 = 16_384;

    /// A texture of sRGB colour with linear alpha, for colour and emissive maps. It is filtered in linear light.
    ///
    /// # Errors
    /// If a side is zero or past [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn color(image: &RgbaImage, sampler: Sampler) -> Result<Self> {
        Self::color_levels(from_ref(image), sampler)
    }

    /// A texture whose bytes are 255 x its values, for normal, metallic-roughness and occlusion maps.
    ///
    /// # Errors
    /// If a side is zero or past [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn data(image: &RgbaImage, sampler: Sampler) -> Result<Self> {
        Self::data_levels(from_ref(image), sampler)
    }

    /// A texture of linear light, which may be above 1, with linear alpha, for colour and emissive maps. It keeps three
    /// digits of any value from 1e-9 to 8e9.
    ///
    /// # Errors
    /// As [`color`](Self::color), and if a value is negative or not finite.
    pub fn light(image: &Rgba32FImage, sampler: Sampler) -> Result<Self> {
        Self::light_levels(from_ref(image), sampler)
    }

    /// As [`color`](Self::color), with mips of the caller's own. Each of the `levels` is half the one before along each
    /// side, rounded down but at least 1. Any that are left out at the end are made from the last.
    ///
    /// # Errors
    /// As [`color`](Self::color), and if there are no levels or one has another size.
    pub fn color_levels(levels: &[RgbaImage], sampler: Sampler) -> Result<Self> {
        Self::new(levels, TexelFormat::Wide, sampler, mipmap::of_color)
    }

    /// As [`data`](Self::data), with mips as for [`color_levels`](Self::color_levels).
    ///
    /// # Errors
    /// As [`color_levels`](Self::color_levels).
    pub fn data_levels(levels: &[RgbaImage], sampler: Sampler) -> Result<Self> {
        Self::new(levels, TexelFormat::Narrow, sampler, mipmap::of_data)
    }

    /// As [`light`](Self::light), with mips as for [`color_levels`](Self::color_levels).
    ///
    /// # Errors
    /// As those two.
    pub fn light_levels(levels: &[Rgba32FImage], sampler: Sampler) -> Result<Self> {
        for (level, image) in levels.iter().enumerate() {
            let is_light = |value: &f32| (0.0..f32::INFINITY).contains(value);
            if let Some((x, y, texel)) = image.enumerate_pixels().find(|(.., texel)| !texel.0.iter().all(is_light)) {
                require(false, &format!("texel {x},{y} of level {level}"), texel.0, "finite and not negative")?;
            }
        }
        Self::new(levels, TexelFormat::Float, sampler, mipmap::of_light)
    }

    fn new<Image: GenericImageView>(
        given: &[Image],
        format: TexelFormat,
        sampler: Sampler,
        texels: fn(&[Image], &Levels, Sampler) -> Result<Vec<u32>>,
    ) -> Result<Self> {
        require(!given.is_empty(), "the count of a texture's levels", 0, "at least 1")?;
        let (width, height) = given[0].dimensions();
        require(width > 0 && height > 0, "a texture's size", format_args!("{width}x{height}"), "at least 1x1")?;
        if width.max(height) > Self::MAX_SIDE {
            let limit = Self::MAX_SIDE;
            return Err(Error::limit(format!("a texture of {width}x{height} is past the limit of {limit} a side")));
        }
        for (level, pair) in (1..).zip(given.windows(2)) {
            let [width, height] = [pair[0].width(), pair[0].height()].map(|side| (side / 2).max(1));
            let (size, what) = (pair[1].dimensions(), format!("the size of a texture's level {level}"));
            require(
                size == (width, height),
                &what,
                format_args!("{}x{}", size.0, size.1),
                format_args!("{width}x{height}"),
            )?;
        }
        let levels = Levels::new((width, height), sampler);
        let words = texels(given, &levels, sampler)?;
        Ok(Self::of(format, sampler, levels, given.len(), words))
    }

    pub(super) fn of(
        format: TexelFormat,
        sampler: Sampler,
        levels: Levels,
        given_levels: usize,
        words: Vec<u32>,
    ) -> Self {
        Self(Arc::new(Texels {
            id: unique_id(),
            format,
            sampler,
            level_table: levels.table(),
            levels,
            given_levels,
            words,
            is_sprite: false,
            derived: Mutex::default(),
        }))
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
