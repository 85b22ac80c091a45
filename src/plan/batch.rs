//! Triangles that the caller has already projected.

use rayon::prelude::*;

use crate::error::{Result, require, require_all_finite, require_finite};
use crate::scene::geometry::{check_attribute, check_indices};
use crate::scene::{Color, Cull, Material};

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

    /// The first eight numbers are laid out as a mesh's vertex is; the colour follows.
    #[inline(always)]
    pub(crate) fn quads(&self) -> [[f32; 4]; 3] {
        let ([nx, ny, nz], [u, v]) = (self.normal, self.uv);
        [[self.x, self.y, self.view_depth, nx], [ny, nz, u, v], self.color.into()]
    }

    fn is_valid(&self, perspective: bool) -> bool {
        let finite = self.quads().as_flattened().iter().fold(true, |all, number| all & number.is_finite());
        finite & (self.view_depth > 0.0 || !perspective)
    }

    fn validate(&self, perspective: bool) -> Result<()> {
        require_finite("x", self.x)?;
        require_finite("y", self.y)?;
        require_finite("view_depth", self.view_depth)?;
        require(self.view_depth > 0.0 || !perspective, "view_depth", self.view_depth, "positive under perspective")?;
        require_all_finite("normal", &self.normal)?;
        require_all_finite("uv", &self.uv)?;
        self.color.validate("color")
    }
}

/// Triangles that share a material. Front faces are counter-clockwise as seen in the image.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Batch<'a> {
    pub(crate) vertices: &'a [RasterVertex],
    pub(crate) material: &'a Material,
    pub(crate) indices: Option<&'a [u32]>,
    pub(crate) tangents: Option<&'a [[f32; 4]]>,
    pub(crate) second_uvs: Option<&'a [[f32; 2]]>,
    pub(crate) cull: Cull,
    pub(crate) depth_test: bool,
    pub(crate) depth_write: Option<bool>,
}

impl<'a> Batch<'a> {
    /// A batch in which every three vertices are a triangle.
    pub fn new(vertices: &'a [RasterVertex], material: &'a Material) -> Self {
        let Material { cull, depth_test, depth_write, .. } = *material;
        Self { vertices, material, indices: None, tangents: None, second_uvs: None, cull, depth_test, depth_write }
    }

    /// Makes every three of `indices` a triangle.
    pub fn with_indices(self, indices: &'a [u32]) -> Self {
        Self { indices: Some(indices), ..self }
    }

    /// Gives each vertex a view-space tangent, followed by 1 or -1 for the bitangent's side.
    pub fn with_tangents(self, tangents: &'a [[f32; 4]]) -> Self {
        Self { tangents: Some(tangents), ..self }
    }

    /// Gives each vertex a second set of texture coordinates.
    pub fn with_second_uvs(self, uvs: &'a [[f32; 2]]) -> Self {
        Self { second_uvs: Some(uvs), ..self }
    }

    /// Overrides [`Material::cull`].
    pub fn with_cull(self, cull: Cull) -> Self {
        Self { cull, ..self }
    }

    /// Overrides [`Material::depth_test`].
    pub fn with_depth_test(self, depth_test: bool) -> Self {
        Self { depth_test, ..self }
    }

    /// Overrides [`Material::depth_write`].
    pub fn with_depth_write(self, depth_write: bool) -> Self {
        Self { depth_write: Some(depth_write), ..self }
    }

    pub(crate) fn triangle_count(&self) -> usize {
        self.indices.map_or(self.vertices.len(), <[u32]>::len) / 3
    }

    pub(crate) fn validate(&self, perspective: bool) -> Result<()> {
        const VERTICES_PER_TASK: usize = 1 << 14;
        self.material.validate().map_err(|error| error.within("material"))?;
        check_indices(self.indices, self.vertices.len())?;
        check_attribute("tangent", self.tangents, self.vertices.len())?;
        check_attribute("second uv", self.second_uvs, self.vertices.len())?;
        let valid =
            |vertices: &[RasterVertex]| vertices.iter().fold(true, |all, vertex| all & vertex.is_valid(perspective));
        let few = self.vertices.len() <= VERTICES_PER_TASK;
        if if few { valid(self.vertices) } else { self.vertices.par_chunks(VERTICES_PER_TASK).all(valid) } {
            return Ok(());
        }
        self.vertices.iter().enumerate().try_for_each(|(k, vertex)| {
            vertex.validate(perspective).map_err(|error| error.within(format_args!("vertex {k}")))
        })
    }
}
