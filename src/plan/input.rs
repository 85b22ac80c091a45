//! The geometry and materials of both APIs behind one interface, so that they lead into one pipeline.

use bytemuck::cast_slice;

use super::Batch;
use super::batch::VertexWords;
use crate::rules::state::*;
use crate::scene::cluster::Clusters;
use crate::scene::{Scene, Topology, ground};

/// What a frame draws. A *source* is one of a scene's primitives, or after those its ground; or one batch.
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
    /// If empty, the vertices are the corners.
    pub(crate) indices: &'a [i32],
    pub(crate) topology: Topology,
    /// The count of its triangles, lines or points; and that of its triangles.
    pub(crate) count: usize,
    pub(crate) triangles: usize,
    pub(crate) clusters: Option<&'a Clusters>,
    /// Whether its positions are in the image, and need no transform.
    pub(crate) is_projected: bool,
    pub(super) lacks_normals: bool,
    pub(super) is_faceted: bool,
}

impl<'a> Input<'a> {
    #[inline]
    pub(crate) fn streams(self, source: usize) -> Streams<'a> {
        match self {
            Self::Scene(scene) => Streams::of_geometry(
                &scene.assets.primitives.get(source).map_or_else(|| &*ground::SQUARE, |(geometry, _)| geometry).0,
            ),
            Self::Batches(batches) => Streams::of_batch(&batches[source]),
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
            indices: if geometry.ends.is_empty() { cast_slice(&geometry.indices) } else { cast_slice(&geometry.ends) },
            topology: geometry.topology,
            count: geometry.count,
            triangles: geometry.indices.len(),
            clusters: Some(&geometry.clusters),
            is_projected: false,
            lacks_normals: geometry.lacks_normals,
            is_faceted: geometry.is_faceted,
        }
    }

    #[inline]
    pub(crate) fn of_batch(batch: &Batch<'a>) -> Self {
        let (vertices, count) = (cast_slice(batch.vertices), batch.corner_count() / batch.topology.corners());
        Self {
            vertices,
            vertex_words: BATCH_VERTEX_WORDS,
            colors: vertices.get(8..).unwrap_or_default(),
            color_words: BATCH_VERTEX_WORDS,
            tangents: cast_slice(batch.tangents.unwrap_or_default()),
            second_uvs: cast_slice(batch.second_uvs.unwrap_or_default()),
            indices: cast_slice(batch.indices.unwrap_or_default()),
            topology: batch.topology,
            count,
            triangles: if batch.topology == Topology::Triangles { count } else { 0 },
            clusters: None,
            is_projected: batch.transform.is_none(),
            lacks_normals: batch.transform.is_some(),
            is_faceted: false,
        }
    }

    /// A material's raster `state`, as the attributes here leave it.
    pub(super) fn narrow(&self, state: i32) -> i32 {
        let absent = bits_if(self.colors.is_empty(), USES_COLOR) | bits_if(self.tangents.is_empty(), USES_TANGENT);
        state & !absent | bits_if(self.lacks_normals && state & USES_NORMAL != 0, FLAT_NORMALS)
    }
}

const BATCH_VERTEX_WORDS: i32 = size_of::<VertexWords>() as i32 / 4;
