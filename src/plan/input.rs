//! The geometry and materials of both APIs behind one interface, so that they lead into one pipeline.

use bytemuck::cast_slice;

use super::{Batch, RasterVertex};
use crate::rules::state::*;
use crate::scene::Scene;
use crate::scene::cluster::Clusters;

/// What a frame draws. A *source* is one of a scene's primitives, or one batch.
#[derive(Clone, Copy)]
pub(crate) enum Input<'a> {
    Scene(&'a Scene),
    Batches(&'a [Batch<'a>]),
}

/// A source's attributes, as words. One that is absent is empty.
pub(crate) struct Streams<'a> {
    /// Each begins with its position, normal and uv.
    pub(crate) vertices: &'a [i32],
    pub(crate) vertex_words: i32,
    pub(crate) colors: &'a [i32],
    pub(crate) color_words: i32,
    pub(crate) tangents: &'a [i32],
    pub(crate) second_uvs: &'a [i32],
    /// If empty, every three vertices are a triangle.
    pub(crate) indices: &'a [i32],
    pub(crate) triangles: usize,
    pub(crate) clusters: Option<&'a Clusters>,
    lacks_normals: bool,
    pub(super) is_faceted: bool,
}

impl<'a> Input<'a> {
    #[inline]
    pub(crate) fn streams(self, source: usize) -> Streams<'a> {
        match self {
            Self::Scene(scene) => Streams::of_geometry(&scene.primitives[source].0.0),
            Self::Batches(batches) => Streams::of_batch(&batches[source]),
        }
    }

    /// The number of a source's material.
    pub(crate) fn material_of(self, source: usize) -> usize {
        match self {
            Self::Scene(scene) => scene.primitives[source].1.index,
            Self::Batches(_) => source,
        }
    }
}

impl<'a> Streams<'a> {
    #[inline]
    pub(crate) fn of_geometry(geometry: &'a crate::scene::geometry::Triangles) -> Self {
        Self {
            vertices: cast_slice(&geometry.vertices),
            vertex_words: 8,
            colors: cast_slice(&geometry.colors),
            color_words: 4,
            tangents: cast_slice(&geometry.tangents),
            second_uvs: cast_slice(&geometry.second_uvs),
            indices: cast_slice(&geometry.indices),
            triangles: geometry.indices.len(),
            clusters: Some(&geometry.clusters),
            lacks_normals: geometry.lacks_normals,
            is_faceted: geometry.is_faceted,
        }
    }

    #[inline]
    pub(crate) fn of_batch(batch: &Batch<'a>) -> Self {
        let vertices = words_of(batch.vertices);
        Self {
            vertices,
            vertex_words: RASTER_VERTEX_WORDS as i32,
            colors: vertices.get(8..).unwrap_or_default(),
            color_words: RASTER_VERTEX_WORDS as i32,
            tangents: cast_slice(batch.tangents.unwrap_or_default()),
            second_uvs: cast_slice(batch.second_uvs.unwrap_or_default()),
            indices: cast_slice(batch.indices.unwrap_or_default()),
            triangles: batch.triangle_count(),
            clusters: None,
            lacks_normals: false,
            is_faceted: false,
        }
    }

    /// A material's raster `state`, as the attributes here leave it.
    pub(super) fn narrow(&self, state: i32) -> i32 {
        let absent = bits_if(self.colors.is_empty(), USES_COLOR) | bits_if(self.tangents.is_empty(), USES_TANGENT);
        state & !absent | bits_if(self.lacks_normals && state & USES_NORMAL != 0, FLAT_NORMALS)
    }
}

const RASTER_VERTEX_WORDS: usize = 12;
const _: () = assert!(size_of::<RasterVertex>() == 4 * RASTER_VERTEX_WORDS && align_of::<RasterVertex>() == 4);

/// Batches are read where they lie. `Pod` would do this too, but would make the layout a public promise.
#[allow(unsafe_code)]
fn words_of(vertices: &[RasterVertex]) -> &[i32] {
    // SAFETY: a vertex is `repr(C)` and nothing but twelve `f32`s, and any bits are an `i32`.
    unsafe { std::slice::from_raw_parts(vertices.as_ptr().cast(), vertices.len() * RASTER_VERTEX_WORDS) }
}
