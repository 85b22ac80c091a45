//! Where a scene's unseen floor lies.

use std::sync::LazyLock;

use glam::{DAffine3, DVec3, Vec3Swizzles};

use super::framing::lowest;
use super::{Bounds, Geometry, Scene};

/// How far it reaches past the scene, and how far its occlusion does, in the scene's heights.
const REACH: f64 = 3.0;
const OCCLUSION_REACH: f64 = 0.8;
/// Its gap below the scene as a share of that's size, so that it does not tie with a flat base.
const GAP: f64 = 1e-3;

/// A square from -1 to 1 that faces up.
pub(crate) static SQUARE: LazyLock<Geometry> = LazyLock::new(|| {
    let corners = [[-1.0, 0.0, -1.0], [-1.0, 0.0, 1.0], [1.0, 0.0, 1.0], [1.0, 0.0, -1.0]];
    let square = Geometry::builder(corners).indices([0, 1, 2, 0, 2, 3]).normals([[0.0, 1.0, 0.0]; 4]);
    square.build().expect("a square is valid, and the threads have been started")
});

/// Its radii are from its `center`: that of the scene above it, that which occlusion reaches, and its own.
#[derive(Clone, Copy)]
pub(crate) struct Ground {
    pub(crate) center: DVec3,
    pub(crate) footprint: f64,
    pub(crate) occluded: f64,
    pub(crate) radius: f64,
}

impl Ground {
    /// That of a scene that asks for one, and has something to stand on it.
    pub(crate) fn of(scene: &Scene) -> Option<Self> {
        let (bounds, lowest) = scene.ground.then(|| lowest(scene)).flatten()?;
        let (size, footprint) = (bounds.size().length(), bounds.size().xz().length() / 2.0);
        let height = (bounds.max.y - lowest).max(0.2 * size);
        let center = bounds.center().with_y(lowest - GAP * size);
        Some(Self {
            center,
            footprint,
            occluded: 1.1 * footprint + OCCLUSION_REACH * height,
            radius: 1.4 * footprint + REACH * height,
        })
    }

    /// From the [`SQUARE`] to the world.
    pub(crate) fn transform(&self) -> DAffine3 {
        DAffine3::from_translation(self.center) * DAffine3::from_scale(DVec3::splat(self.radius))
    }

    pub(crate) fn bounds(&self) -> Bounds {
        let half = DVec3::new(self.radius, 0.0, self.radius);
        Bounds { min: self.center - half, max: self.center + half }
    }
}
