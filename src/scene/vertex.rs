//! A vertex in 3D, as callers give and read it.

use super::Color;

/// A corner of a triangle, in its mesh's own space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Vertex {
    /// In metres.
    pub position: [f32; 3],
    /// Of any length. Where it is zero, shading is flat.
    pub normal: [f32; 3],
    /// Texture coordinates.
    pub uv: [f32; 2],
    /// Multiplies the material's colour.
    pub color: Color,
}

impl Vertex {
    /// A white vertex that takes its triangle's normal.
    pub const fn new(position: [f32; 3]) -> Self {
        Self { position, normal: [0.0; 3], uv: [0.0; 2], color: Color::WHITE }
    }

    /// Sets [`normal`](Self::normal).
    #[must_use]
    pub const fn with_normal(self, normal: [f32; 3]) -> Self {
        Self { normal, ..self }
    }

    /// Sets [`uv`](Self::uv).
    #[must_use]
    pub const fn with_uv(self, uv: [f32; 2]) -> Self {
        Self { uv, ..self }
    }

    /// Sets [`color`](Self::color).
    #[must_use]
    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }
}
