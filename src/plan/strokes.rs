//! How points and lines are drawn.

use crate::error::{Result, require};
use crate::lanes::{I, Scalar};
use crate::rules::stroke::*;
use crate::rules::transform::SUBPIXELS;
use crate::scene::Topology;

/// Half of it fits between the guard band and the limit on corners.
const MOST_PIXELS: f32 = 128.0;

/// How [points and lines](Topology) are drawn.
///
/// ```
/// let mut settings = fogbow::RenderSettings::new(640, 480);
/// (settings.strokes.point_size, settings.strokes.wireframe) = (3.0, true);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Strokes {
    /// The side of a point's square, in pixels: above 0 and up to 128. The default is 2.
    pub point_size: f32,
    /// The width of a line, likewise. The default is 1.
    pub line_width: f32,
    /// Whether each triangle's edges are drawn as lines, in its place.
    pub wireframe: bool,
}

impl Default for Strokes {
    fn default() -> Self {
        Self { point_size: 2.0, line_width: 1.0, wireframe: false }
    }
}

impl Strokes {
    pub(super) fn validate(&self) -> Result<()> {
        [("the point size", self.point_size), ("the line width", self.line_width)].into_iter().try_for_each(
            |(name, pixels)| require(pixels > 0.0 && pixels <= MOST_PIXELS, name, pixels, "above 0 and up to 128"),
        )
    }

    /// The same in a picture that is a `share` of the size.
    pub(super) fn shrunk(self, share: f32) -> Self {
        let [point_size, line_width] =
            [self.point_size, self.line_width].map(|pixels| (pixels * share).clamp(0.01, MOST_PIXELS));
        Self { point_size, line_width, ..self }
    }

    /// How far past its ends any may reach, in pixels.
    pub(super) fn margin(&self) -> f64 {
        f64::from(self.point_size.max(self.line_width)) / 2.0 + 0.01
    }

    pub(super) fn of(&self, topology: Topology) -> Stroke<Scalar> {
        let (kind, pixels) = match topology {
            Topology::Triangles if !self.wireframe => (NO_STROKE, 0.0),
            Topology::Triangles => (EDGES, self.line_width),
            Topology::Lines => (LINES, self.line_width),
            Topology::Points => (POINTS, self.point_size),
        };
        Stroke { kind: I(kind), reach: I((pixels * (SUBPIXELS / 2) as f32).round() as i32) }
    }
}
