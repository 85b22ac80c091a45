//! How a texture is filtered and wrapped.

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
