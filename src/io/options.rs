//! What a caller may choose about a load.

use std::path::PathBuf;

use crate::error::{Result, require};
use crate::scene::Texture;

/// The axis that points up in a model's file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ModelUp {
    /// +Y, as in glTF and in a [`Scene`](crate::Scene). Nothing is turned.
    #[default]
    Y,
    /// +Z, as in most CAD and survey files. The whole scene is turned about X, with the file's cameras and lights, so
    /// that its (x, y, z) is at (x, z, -y).
    Z,
}

/// How [`load_with`](crate::load_with) reads a model. The default is what [`load`](crate::load) does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LoadOptions {
    /// The second at which a glTF animation is posed; it must be finite. Before its first key and after its last, an
    /// animation stands still. With none, the default, no animation plays and nodes stay as the file places them.
    pub time: Option<f64>,
    /// The file's up axis.
    pub up: ModelUp,
    /// Whether a model that has no light of its own gets a studio rig. It does by default.
    pub studio: bool,
    /// If set, no file is read from outside this folder, whether through `..`, an absolute path or a link. The model
    /// must lie inside it. A file that the model names outside it counts as missing.
    pub root: Option<PathBuf>,
    /// How large a model may be.
    pub limits: LoadLimits,
}

impl Default for LoadOptions {
    fn default() -> Self {
        Self { time: None, up: ModelUp::Y, studio: true, root: None, limits: LoadLimits::default() }
    }
}

impl LoadOptions {
    /// Sets [`time`](Self::time).
    #[must_use]
    pub fn with_time(self, seconds: f64) -> Self {
        Self { time: Some(seconds), ..self }
    }

    /// Sets [`up`](Self::up).
    #[must_use]
    pub fn with_up(self, up: ModelUp) -> Self {
        Self { up, ..self }
    }

    /// Sets [`studio`](Self::studio).
    #[must_use]
    pub fn with_studio(self, studio: bool) -> Self {
        Self { studio, ..self }
    }

    /// Sets [`root`](Self::root).
    #[must_use]
    pub fn with_root(self, folder: impl Into<PathBuf>) -> Self {
        Self { root: Some(folder.into()), ..self }
    }

    /// Sets [`limits`](Self::limits).
    #[must_use]
    pub fn with_limits(self, limits: LoadLimits) -> Self {
        Self { limits, ..self }
    }

    pub(super) fn validate(&self) -> Result<()> {
        self.time.map_or(Ok(()), |time| require(time.is_finite(), "the time", time, "finite"))
    }
}

/// The most that a model may hold. Past one of these, a load fails with an error that is of the kind
/// [`Limit`](crate::ErrorKind::Limit) and names the field.
///
/// The defaults leave room for large real scenes. Lower them for files from strangers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadLimits {
    /// Triangles as drawn, with every instance counted: 1,000,000,000.
    pub triangles: u64,
    /// Instances, each counted once for every primitive of its mesh: 10,000,000.
    pub instances: u64,
    /// The longer side of an image, in pixels: 16,384. A value past [`Texture::MAX_SIDE`] counts as that.
    pub texture_side: u32,
    /// All that a load unpacks, in bytes: 8 GiB. That is the files that the model names, images at 4 bytes a pixel,
    /// and glTF's vertices and indices as 32-bit numbers. A scene takes up to three times as much memory.
    pub decompressed_bytes: u64,
    /// The nodes from a root to a leaf, both counted: 10,000.
    pub node_depth: u32,
    /// Lights: 10,000.
    pub lights: u32,
}

impl Default for LoadLimits {
    fn default() -> Self {
        Self {
            triangles: 1_000_000_000,
            instances: 10_000_000,
            texture_side: Texture::MAX_SIDE,
            decompressed_bytes: 8 << 30,
            node_depth: 10_000,
            lights: 10_000,
        }
    }
}

impl LoadLimits {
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
    pub const fn with_texture_side(self, texture_side: u32) -> Self {
        Self { texture_side, ..self }
    }

    /// Sets [`decompressed_bytes`](Self::decompressed_bytes).
    #[must_use]
    pub const fn with_decompressed_bytes(self, decompressed_bytes: u64) -> Self {
        Self { decompressed_bytes, ..self }
    }

    /// Sets [`node_depth`](Self::node_depth).
    #[must_use]
    pub const fn with_node_depth(self, node_depth: u32) -> Self {
        Self { node_depth, ..self }
    }

    /// Sets [`lights`](Self::lights).
    #[must_use]
    pub const fn with_lights(self, lights: u32) -> Self {
        Self { lights, ..self }
    }
}
