//! Moves a geometry's vertices.

use glam::{DQuat, DVec3, Vec3};

use super::Geometry;
use super::geometry::check_count;
use crate::error::Result;

/// For each vertex, the unit normal of the triangles around it, or zero.
fn surface_normals(count: usize, position: impl Fn(usize) -> Vec3, triangles: &[[u32; 3]]) -> Vec<DVec3> {
    let mut sums = vec![DVec3::ZERO; count];
    for corners in triangles {
        let [a, b, c] = corners.map(|vertex| position(vertex as usize).as_dvec3());
        let area = (b - a).cross(c - a);
        corners.iter().for_each(|&vertex| sums[vertex as usize] += area);
    }
    sums.iter_mut().for_each(|sum| *sum = sum.normalize_or_zero());
    sums
}

impl Geometry {
    /// This geometry with its vertices at other `positions`. Each normal turns as the triangles around it do. Tangents are
    /// left out, and so follow from the uvs.
    ///
    /// # Errors
    /// Unless there is one finite position for each vertex.
    pub fn with_positions(&self, positions: impl Into<Vec<[f32; 3]>>) -> Result<Self> {
        let (old, mut new) = (&*self.0, Self::builder(positions).topology(self.topology()));
        let count = old.vertices.len();
        check_count("position", new.positions.len(), count)?;
        new.normals = old.has_normals.then(|| {
            let before = surface_normals(count, |vertex| Vec3::from_slice(&old.vertices[vertex]), &old.indices);
            let after = surface_normals(count, |vertex| new.positions[vertex].into(), &old.indices);
            let turned = |((vertex, from), to): ((&[f32; 8], DVec3), DVec3)| {
                let is_known = from != DVec3::ZERO && to != DVec3::ZERO;
                let turn = if is_known { DQuat::from_rotation_arc(from, to) } else { DQuat::IDENTITY };
                (turn * Vec3::from_slice(&vertex[3..]).as_dvec3()).as_vec3().into()
            };
            old.vertices.iter().zip(before).zip(after).map(turned).collect()
        });
        new.uvs = Some(old.vertices.iter().map(|&[.., u, v]| [u, v]).collect());
        new.second_uvs = self.second_uvs().map(Vec::from);
        new.colors = (!old.colors.is_empty()).then(|| old.colors.clone());
        new.indices = (!self.indices().is_empty() || old.count == 0).then(|| self.indices().into());
        new.build()
    }
}
