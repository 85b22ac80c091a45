//! Makes objects of triangles whose positions are still in f64.

use glam::{DAffine3, DVec3, Vec3};
use rayon::prelude::*;

use crate::error::{Result, require};
use crate::rules::srgb;
use crate::scene::cluster::SHARE;
use crate::scene::{Bounds, Color, Cull, Geometry, Material, MaterialId, Node, Scene};

/// Triangles of one material. An attribute that is absent is empty.
#[derive(Default)]
pub(super) struct Piece {
    pub(super) positions: Vec<DVec3>,
    pub(super) normals: Vec<[f32; 3]>,
    /// With v from the bottom of the image.
    pub(super) uvs: Vec<[f32; 2]>,
    pub(super) colors: Vec<[f32; 4]>,
    /// All in range.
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
    let byte = (value * 255.0).round().clamp(0.0, 255.0);
    if byte / 255.0 == value { srgb::DECODED[byte as usize] } else { srgb::to_light(value.max(0.0)) as f32 }
}

impl Object {
    /// What is subtracted before positions are narrowed: the middle of an object that lies far from the origin.
    fn origin(&self) -> DVec3 {
        let points = self.pieces.iter().flat_map(|(piece, _)| &piece.positions).filter(|point| point.is_finite());
        let bounds = points.map(|&point| Bounds::of_point(point)).reduce(Bounds::union);
        let far = bounds.filter(|bounds| bounds.center().abs().max_element() > 2.0 * bounds.size().max_element());
        far.map_or(DVec3::ZERO, |bounds| bounds.center())
    }
}

impl Piece {
    /// A back face has its normals flipped, so a triangle that is wound against them would be lit from behind.
    fn wind_by_normals(&mut self) {
        for triangle in self.indices.as_chunks_mut::<3>().0 {
            let [a, b, c] = triangle.map(|vertex| self.positions[vertex as usize]);
            let normal: Vec3 = triangle.iter().map(|&vertex| Vec3::from(self.normals[vertex as usize])).sum();
            if (b - a).cross(c - a).dot(normal.as_dvec3()) < 0.0 {
                triangle.swap(1, 2);
            }
        }
    }

    fn build(mut self, origin: DVec3) -> Result<Geometry> {
        // Exporters write NaN for the normal of a face with no area, and not all normals have unit length.
        self.normals.iter_mut().for_each(|normal| *normal = Vec3::from(*normal).normalize_or_zero().into());
        if !self.normals.is_empty() {
            self.wind_by_normals();
        }
        let Self { positions, normals, mut uvs, colors, indices } = self;
        uvs.iter_mut().for_each(|[_, v]| *v = 1.0 - *v);
        let positions: Vec<_> =
            positions.into_par_iter().with_min_len(SHARE).map(|point| (point - origin).as_vec3().to_array()).collect();
        let mut builder = Geometry::builder(positions).indices(indices);
        builder.normals = (!normals.is_empty()).then_some(normals);
        builder.uvs = (!uvs.is_empty()).then_some(uvs);
        builder.colors = (!colors.is_empty()).then_some(colors);
        builder.build()
    }
}

pub(super) fn finite(position: DVec3) -> Result<DVec3> {
    require(position.is_finite(), "a position", position.to_array(), "finite").map(|()| position)
}

/// Adds a node for each object that has triangles.
pub(super) fn add_objects(scene: &mut Scene, objects: Vec<Object>) -> Result<()> {
    let build = |object: Object| {
        let origin = object.origin();
        let pieces = object.pieces.into_par_iter().filter(|(piece, _)| !piece.indices.is_empty());
        let built: Vec<Result<_>> = pieces.map(|(piece, material)| Ok((piece.build(origin)?, material))).collect();
        (object.name, origin, built)
    };
    for (name, origin, built) in objects.into_par_iter().map(build).collect::<Vec<_>>() {
        if !built.is_empty() {
            let mesh = scene.add_mesh(built.into_iter().collect::<Result<Vec<_>>>()?)?;
            scene.add_node(Node::mesh(mesh).with_name(name).with_transform(DAffine3::from_translation(origin)))?;
        }
    }
    Ok(())
}
