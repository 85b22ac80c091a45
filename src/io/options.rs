//! What a caller may choose about a load.

use std::path::PathBuf;

use glam::{DAffine3, DVec3};

use super::limits::Limits;
use crate::error::{Result, require};

/// The axis that points up in a model's file, or in a camera list's world.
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

impl ModelUp {
    /// From a world with this axis up to one with +Y up. It only swaps and negates coordinates, so it loses no
    /// precision.
    pub(super) fn turn(self) -> Option<DAffine3> {
        (self == Self::Z).then_some(DAffine3::from_cols(DVec3::X, DVec3::NEG_Z, DVec3::Y, DVec3::ZERO))
    }
}

/// How [`load_with`](crate::load_with) reads a model. The default is what [`load`](crate::load) does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LoadOptions {
    /// The second at which a glTF animation is posed; it must be finite. Before its first key and after its last, an
    /// animation stands still. With none, the default, no animation plays and nodes stay as the file places them.
    pub time: Option<f64>,
    /// The one animation that plays, by its number from 0 or its name; with no `time`, at 0. If not set, all play but
    /// for one that moves what an earlier one does.
    pub animation: Option<String>,
    /// The variant of a glTF file's materials, by its name or its number from 0. If not set, each primitive has its own material.
    pub variant: Option<String>,
    /// The file's up axis.
    pub up: ModelUp,
    /// Whether a model that has no light or environment of its own gets a studio rig. It does by default.
    pub studio: bool,
    /// Whether lights that would burn out most of the model are all scaled down by one factor, with a warning. They are
    /// by default. Turn it off if you choose the exposure yourself.
    pub dim_lights: bool,
    /// No file is read from outside this folder, whether through `..`, an absolute path or a link: one that the model
    /// names there counts as missing. The model must lie inside it. If not set, it is the model's own folder, and a
    /// glTF buffer's name must end in `.bin`, `.glbin` or `.glbuf`.
    pub root: Option<PathBuf>,
    /// How large a model may be.
    pub limits: Limits,
    /// Whether any warning is an error.
    pub strict: bool,
}

impl Default for LoadOptions {
    fn default() -> Self {
        Self {
            time: None,
            animation: None,
            variant: None,
            up: ModelUp::Y,
            studio: true,
            dim_lights: true,
            root: None,
            limits: Limits::default(),
            strict: false,
        }
    }
}

impl LoadOptions {
    /// Sets [`time`](Self::time).
    #[must_use]
    pub fn with_time(self, seconds: f64) -> Self {
        Self { time: Some(seconds), ..self }
    }

    /// Sets [`variant`](Self::variant).
    #[must_use]
    pub fn with_variant(self, name_or_number: impl Into<String>) -> Self {
        Self { variant: Some(name_or_number.into()), ..self }
    }

    /// Sets [`animation`](Self::animation).
    #[must_use]
    pub fn with_animation(self, number_or_name: impl Into<String>) -> Self {
        Self { animation: Some(number_or_name.into()), ..self }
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

    /// Sets [`dim_lights`](Self::dim_lights).
    #[must_use]
    pub fn with_dim_lights(self, dim_lights: bool) -> Self {
        Self { dim_lights, ..self }
    }

    /// Sets [`root`](Self::root).
    #[must_use]
    pub fn with_root(self, folder: impl Into<PathBuf>) -> Self {
        Self { root: Some(folder.into()), ..self }
    }

    /// Sets [`limits`](Self::limits).
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets [`strict`](Self::strict).
    #[must_use]
    pub fn with_strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// The second at which animations are posed, if any plays.
    pub(super) fn moment(&self) -> Option<f64> {
        self.time.or(self.animation.as_ref().map(|_| 0.0))
    }

    pub(super) fn validate(&self) -> Result<()> {
        self.time.map_or(Ok(()), |time| require(time.is_finite(), "the time", time, "finite"))
    }
}
