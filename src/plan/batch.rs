//! The caller's own triangles, which are read where they lie.

use glam::DAffine3;

use super::RasterVertex;
use crate::scene::{Cull, Material, Topology, Vertex};

/// A vertex of either kind: its position, normal and uv, laid out as a mesh's are, and then its colour.
pub(crate) type VertexWords = [f32; 12];

/// Casts vertices to their words. `Pod` would do this too, but would make the layout a public promise.
macro_rules! words_of {
    ($vertices:ident: $type:ty) => {{
        const { assert!(size_of::<$type>() == size_of::<VertexWords>() && align_of::<$type>() == 4) };
        #[allow(unsafe_code)]
        // SAFETY: a vertex is `repr(C)` and nothing but twelve `f32`s.
        unsafe {
            std::slice::from_raw_parts($vertices.as_ptr().cast::<VertexWords>(), $vertices.len())
        }
    }};
}

/// Triangles, lines or points that share a material. Front faces are counter-clockwise as seen in the image.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Batch<'a> {
    pub(crate) vertices: &'a [VertexWords],
    /// From its own space to the world, unless it is projected.
    pub(crate) transform: Option<DAffine3>,
    pub(crate) material: &'a Material,
    pub(crate) topology: Topology,
    pub(crate) indices: Option<&'a [u32]>,
    pub(crate) tangents: Option<&'a [[f32; 4]]>,
    pub(crate) second_uvs: Option<&'a [[f32; 2]]>,
    pub(crate) cull: Cull,
    pub(crate) depth_test: bool,
    pub(crate) depth_write: Option<bool>,
}

impl<'a> Batch<'a> {
    /// A batch that is already projected, in which every three vertices are a triangle.
    pub fn new(vertices: &'a [RasterVertex], material: &'a Material) -> Self {
        Self::of(words_of!(vertices: RasterVertex), None, material)
    }

    /// A batch in 3D, which `transform` takes to the world. It is projected, lit and clipped as a scene's mesh is, by the
    /// [camera of the settings](crate::DrawSettings::with_camera).
    pub fn new_3d(vertices: &'a [Vertex], material: &'a Material, transform: DAffine3) -> Self {
        Self::of(words_of!(vertices: Vertex), Some(transform), material)
    }

    fn of(vertices: &'a [VertexWords], transform: Option<DAffine3>, material: &'a Material) -> Self {
        let Material { cull, depth_test, depth_write, .. } = *material;
        let (topology, indices, tangents, second_uvs) = Default::default();
        Self { vertices, transform, material, topology, indices, tangents, second_uvs, cull, depth_test, depth_write }
    }

    /// Makes every three of `indices` a triangle.
    pub fn with_indices(self, indices: &'a [u32]) -> Self {
        Self { indices: Some(indices), ..self }
    }

    /// Makes lines or points in place of triangles, of every two or each of the indices, or else of the vertices.
    pub fn with_topology(self, topology: Topology) -> Self {
        Self { topology, ..self }
    }

    /// Gives each vertex a tangent in the space of its normal, followed by 1 or -1 for the bitangent's side.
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

    pub(crate) fn corner_count(&self) -> usize {
        self.indices.map_or(self.vertices.len(), <[u32]>::len)
    }
}
