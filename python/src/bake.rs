//! Makes a whole scene one mesh, so that it is one object in another.

use fogbow::glam::{DAffine3, Vec3, Vec4};
use fogbow::{Geometry, Material, Scene, Topology};

use crate::errors::{Result, invalid};
use crate::geometry::colors;

/// Each instance becomes a copy.
const MOST_PRIMITIVES: u64 = 1 << 25;

pub fn primitives(scene: &Scene) -> Result<Vec<(Geometry, Material)>> {
    let count = scene.triangle_count() + scene.line_count() + scene.point_count();
    if count > MOST_PRIMITIVES {
        return Err(invalid(format!(
            "the scene to add has {count} triangles, lines and points, past the limit of {MOST_PRIMITIVES}"
        )));
    }
    let mut all = Vec::new();
    for object in scene.objects().iter().filter(|object| !object.is_hidden) {
        for (geometry, material) in scene.primitives(object.mesh)? {
            all.push((moved(geometry, &object.transform)?, material.clone()));
        }
    }
    Ok(all)
}

fn moved(geometry: &Geometry, transform: &DAffine3) -> fogbow::Result<Geometry> {
    if *transform == DAffine3::IDENTITY {
        return Ok(geometry.clone());
    }
    let (linear, side) = (transform.matrix3, transform.matrix3.determinant().signum());
    // A flattened mesh is left with no normals, and so takes those of its faces.
    let turn = linear.inverse().transpose();
    let wide = |vector: [f32; 3]| Vec3::from(vector).as_dvec3();
    let positions =
        geometry.vertices().map(|vertex| transform.transform_point3(wide(vertex.position)).as_vec3().into());
    let normals = geometry.vertices().map(|vertex| (turn * wide(vertex.normal)).normalize_or_zero().as_vec3().into());
    let mut builder = Geometry::builder(Vec::from_iter(positions))
        .topology(geometry.topology())
        .normals(Vec::from_iter(normals))
        .uvs(Vec::from_iter(geometry.vertices().map(|vertex| vertex.uv)));
    let mut indices = geometry.indices().to_vec();
    if geometry.topology() == Topology::Triangles {
        indices.chunks_mut(3).filter(|_| side < 0.0).for_each(|corners| corners.swap(1, 2));
    }
    if geometry.topology() == Topology::Triangles || !indices.is_empty() {
        builder = builder.indices(indices);
    }
    if let Some(tangents) = geometry.tangents() {
        let turned = |&[x, y, z, w]: &[f32; 4]| {
            Vec4::from(((linear * wide([x, y, z])).normalize_or_zero().as_vec3(), w * side as f32)).into()
        };
        builder = builder.tangents(Vec::from_iter(tangents.iter().map(turned)));
    }
    if let Some(uvs) = geometry.second_uvs() {
        builder = builder.second_uvs(uvs);
    }
    if let Some(colors) = colors(geometry) {
        builder = builder.colors(colors);
    }
    builder.build()
}
