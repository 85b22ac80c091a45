//! A vertex that the caller has already projected.

use crate::scene::Color;

/// A corner of a triangle, in the image.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct RasterVertex {
    /// Pixels to the right of the viewport's left edge. The first pixel's centre is at 0.5.
    pub x: f32,
    /// Pixels below the viewport's top edge.
    pub y: f32,
    /// Metres in front of the camera. It decides the depth test, perspective correction and fog.
    pub view_depth: f32,
    /// The normal in view space, where +Y is up and +Z is toward the viewer.
    pub normal: [f32; 3],
    /// Texture coordinates.
    pub uv: [f32; 2],
    /// Multiplies the material's colour.
    pub color: Color,
}

impl RasterVertex {
    /// A white vertex that faces the viewer.
    pub const fn new(x: f32, y: f32, view_depth: f32) -> Self {
        Self { x, y, view_depth, normal: [0.0, 0.0, 1.0], uv: [0.0; 2], color: Color::WHITE }
    }

    /// Sets [`color`](Self::color).
    #[must_use]
    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets [`uv`](Self::uv).
    #[must_use]
    pub const fn with_uv(self, uv: [f32; 2]) -> Self {
        Self { uv, ..self }
    }

    /// Sets [`normal`](Self::normal).
    #[must_use]
    pub const fn with_normal(self, normal: [f32; 3]) -> Self {
        Self { normal, ..self }
    }
}
