//! How much a file may ask for.

use crate::error::{Error, Result, require};
use crate::plan::check_size;
use crate::scene::Texture;

/// The most that a model or a list of cameras may hold. Past one of these, a load fails with an error that is of the
/// kind [`Limit`](crate::ErrorKind::Limit) and names the field.
///
/// The defaults leave room for large real scenes. Lower them for files from strangers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Triangles, lines and points as drawn, with every instance counted: 1,000,000,000.
    pub triangles: u64,
    /// Instances, each counted once for every primitive of its mesh: 10,000,000.
    pub instances: u64,
    /// The longer side of a texture, in texels: 16,384. A value past [`Texture::MAX_SIDE`] counts as that.
    pub texture_side: u64,
    /// All that a load reads and unpacks, in bytes: 8 GiB. That is the files, images at 4 bytes a pixel or more, and
    /// glTF's objects, vertices and indices. What a file uses in several ways counts for each.
    pub decompressed_bytes: u64,
    /// The nodes from a root to a leaf, both counted: 10,000.
    pub node_depth: u64,
    /// Lights: 10,000.
    pub lights: u64,
    /// The pixels of one view's image: 268,435,456, which is 16,384 squared.
    pub image_pixels: u64,
    /// The views in a list: 1,000,000.
    pub views: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            triangles: 1_000_000_000,
            instances: 10_000_000,
            texture_side: Texture::MAX_SIDE.into(),
            decompressed_bytes: 8 << 30,
            node_depth: 10_000,
            lights: 10_000,
            image_pixels: 1 << 28,
            views: 1_000_000,
        }
    }
}

/// One of the [`Limits`].
#[derive(Clone, Copy)]
pub(super) enum Limit {
    Triangles,
    Instances,
    TextureSide,
    DecompressedBytes,
    NodeDepth,
    Lights,
    ImagePixels,
    Views,
}

impl Limits {
    /// Sets [`triangles`](Self::triangles).
    #[must_use]
    pub const fn with_triangles(self, triangles: u64) -> Self {
        Self { triangles, ..self }
    }

    /// Sets [`instances`](Self::instances).
    #[must_use]
    pub const fn with_instances(self, instances: u64) -> Self {
        Self { instances, ..self }
    }

    /// Sets [`texture_side`](Self::texture_side).
    #[must_use]
    pub const fn with_texture_side(self, texture_side: u64) -> Self {
        Self { texture_side, ..self }
    }

    /// Sets [`decompressed_bytes`](Self::decompressed_bytes).
    #[must_use]
    pub const fn with_decompressed_bytes(self, decompressed_bytes: u64) -> Self {
        Self { decompressed_bytes, ..self }
    }

    /// Sets [`node_depth`](Self::node_depth).
    #[must_use]
    pub const fn with_node_depth(self, node_depth: u64) -> Self {
        Self { node_depth, ..self }
    }

    /// Sets [`lights`](Self::lights).
    #[must_use]
    pub const fn with_lights(self, lights: u64) -> Self {
        Self { lights, ..self }
    }

    /// Sets [`image_pixels`](Self::image_pixels).
    #[must_use]
    pub const fn with_image_pixels(self, image_pixels: u64) -> Self {
        Self { image_pixels, ..self }
    }

    /// Sets [`views`](Self::views).
    #[must_use]
    pub const fn with_views(self, views: u64) -> Self {
        Self { views, ..self }
    }

    /// Checks a request for so many views of one size, as loading a list of cameras does. Renderers take any size up to
    /// [`MAX_IMAGE_SIDE`](crate::MAX_IMAGE_SIDE), so call this on numbers that come from outside.
    ///
    /// # Errors
    /// If a number is 0, or is past [`views`](Self::views), [`image_pixels`](Self::image_pixels) or that side.
    pub fn check_views(&self, count: usize, width: u32, height: u32) -> Result<()> {
        require(count > 0, "the count of views", count, "at least 1")?;
        self.check(Limit::Views, count as u64)
            .map_err(|error| error.within(format_args!("there are {count} views")))?;
        check_size("the image's size", width, height)?;
        let pixels = self.check(Limit::ImagePixels, u64::from(width) * u64::from(height));
        pixels.map_err(|error| error.within(format_args!("the image is {width}x{height}")))
    }

    /// Refuses a `count` that is past a limit.
    pub(super) fn check(&self, limit: Limit, count: u64) -> Result<()> {
        let (field, most) = match limit {
            Limit::Triangles => ("triangles", self.triangles),
            Limit::Instances => ("instances", self.instances),
            Limit::TextureSide => ("texture_side", self.texture_side.min(Texture::MAX_SIDE.into())),
            Limit::DecompressedBytes => ("decompressed_bytes", self.decompressed_bytes),
            Limit::NodeDepth => ("node_depth", self.node_depth),
            Limit::Lights => ("lights", self.lights),
            Limit::ImagePixels => ("image_pixels", self.image_pixels),
            Limit::Views => ("views", self.views),
        };
        if count > most { Err(Error::limit(format!("the limit on {field}, {most}, is passed"))) } else { Ok(()) }
    }
}
