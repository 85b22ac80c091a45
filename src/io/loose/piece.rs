//! Makes objects of triangles whose positions are still in f64.

use glam::{DAffine3, DVec3, Vec3};
use rayon::prelude::*;

use super::text::are_finite;
use crate::error::Result;
use crate::io::mend::mend;
use crate::io::text::to_name;
use crate::io::warnings::Cost;
use crate::rules::srgb;
use crate::scene::cluster::SHARE;
use crate::scene::{Bounds, Color, Cull, Geometry, Material, MaterialId, Node, Scene};

/// Triangles of one material. An attribute that is absent is empty, and any value may be bad.
#[derive(Default)]
pub(super) struct Piece {
    pub(super) positions: Vec<DVec3>,
    pub(super) normals: Vec<[f32; 3]>,
    /// With v from the bottom of the image.
    pub(super) uvs: Vec<[f32; 2]>,
    pub(super) colors: Vec<[f32; 4]>,
    pub(super) indices: Vec<u32>,
}

pub(super) struct Object {
    pub(super) name: String,
    pub(super) pieces: Vec<(Piece, MaterialId)>,
}

/// Plastic that shows both its sides: white under a texture or vertex colours, and otherwise light grey.
pub(super) fn plain_material(is_colored: bool) -> Material {
    let color = if is_colored { Color::WHITE } else { Color::srgb(200, 200, 200) };
    Material::standard(color, 0.0, 0.55).with_cull(Cull::None)
}

/// The light of an sRGB value from 0 to 1.
pub(super) fn light_of(value: f64) -> f32 {
    if !value.is_finite() {
        return f32::NAN;
    }
    let byte = (value * 255.0).round().clamp(0.0, 255.0);
    if byte / 255.0 == value { srgb::DECODED[byte as usize] } else { srgb::to_light(value.max(0.0)) as f32 }
}

impl Object {
    /// What is subtracted before positions are narrowed: the middle of an object that lies far from the origin.
    fn origin(&self) -> DVec3 {
        let points =
            self.pieces.iter().flat_map(|(piece, _)| &piece.positions).filter(|point| are_finite(&point.to_array()));
        let bounds = points.map(|&point| Bounds::of_point(point)).reduce(Bounds::union);
        let far = bounds.filter(|bounds| bounds.center().abs().max_element() > 2.0 * bounds.size().max_element());
        far.map_or(DVec3::ZERO, |bounds| bounds.center())
    }
}

/// A back face has its normals flipped, so a triangle that is wound against them would be lit from behind.
fn wind_by_normals(indices: &mut [u32], positions: &[DVec3], normals: &[[f32; 3]]) {
    for triangle in indices.as_chunks_mut::<3>().0 {
        let [a, b, c] = triangle.map(|vertex| positions[vertex as usize]);
        let normal: Vec3 = triangle.iter().map(|&vertex| Vec3::from(normals[vertex as usize])).sum();
        if (b - a).cross(c - a).dot(normal.as_dvec3()) < 0.0 {
            triangle.swap(1, 2);
        }
    }
}

impl Piece {
    fn build(self, origin: DVec3, report: impl Fn(Cost, String)) -> Result<Geometry> {
        let Self { positions, normals, uvs, colors, indices } = self;
        let narrowed = positions.par_iter().with_min_len(SHARE).map(|point| (point - origin).as_vec3().to_array());
        let mut builder = Geometry::builder(narrowed.collect::<Vec<_>>()).indices(indices);
        builder.normals = (!normals.is_empty()).then_some(normals);
        builder.uvs = (!uvs.is_empty()).then_some(uvs);
        builder.colors = (!colors.is_empty()).then_some(colors);
        mend(&mut builder, report);
        builder.uvs.iter_mut().flatten().for_each(|[_, v]| *v = 1.0 - *v);
        if let (Some(normals), Some(indices)) = (&mut builder.normals, &mut builder.indices) {
            normals.iter_mut().for_each(|normal| *normal = Vec3::from(*normal).normalize_or_zero().into());
            wind_by_normals(indices, &positions, normals);
        }
        drop(positions);
        builder.build()
    }
}

/// Adds a node for each object that has triangles, and `reports` what bad values cost.
pub(super) fn add_objects(scene: &mut Scene, objects: Vec<Object>, report: impl Fn(Cost, String) + Sync) -> Result<()> {
    let build = |object: Object| {
        let origin = object.origin();
        let pieces = object.pieces.into_par_iter().filter(|(piece, _)| !piece.indices.is_empty());
        let built: Vec<Result<_>> =
            pieces.map(|(piece, material)| Ok((piece.build(origin, &report)?, material))).collect();
        (object.name, origin, built)
    };
    for (name, origin, built) in objects.into_par_iter().map(build).collect::<Vec<_>>() {
        if !built.is_empty() {
            let mesh = scene.add_mesh(built.into_iter().collect::<Result<Vec<_>>>()?)?;
            scene.add_node(
                Node::mesh(mesh).with_name(to_name(&name)).with_transform(DAffine3::from_translation(origin)),
            )?;
        }
    }
    Ok(())
}
