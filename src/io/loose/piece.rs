//! Makes objects of triangles, lines and points whose positions are still in f64.

use glam::{DAffine3, DVec3, Vec3};
use rayon::prelude::*;

use super::text::are_finite;
use crate::error::Result;
use crate::io::context::Context;
use crate::io::images::holes::Holes;
use crate::io::images::{Content, Encoded};
use crate::io::limits::Limit;
use crate::io::mend::mend;
use crate::io::text::to_name;
use crate::io::warnings::Cost;
use crate::rules::srgb;
use crate::scene::cluster::SHARE;
use crate::scene::{
    Blend, Bounds, Color, Cull, Geometry, Material, MaterialId, MeshId, Node, Sampler, Scene, Texture, Topology,
};
use crate::threads;

/// Triangles, lines or points of one material. An attribute that is absent is empty, and any value may be bad.
#[derive(Clone, Default)]
pub(super) struct Piece {
    pub(super) positions: Vec<DVec3>,
    pub(super) normals: Vec<[f32; 3]>,
    /// With v from the bottom of the image.
    pub(super) uvs: Vec<[f32; 2]>,
    pub(super) colors: Vec<[f32; 4]>,
    pub(super) topology: Topology,
    /// With none, each vertex of a cloud is a point.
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
    /// The count of its triangles, lines or points.
    pub(super) fn count(&self) -> usize {
        if self.is_cloud() { self.positions.len() } else { self.indices.len() / self.topology.corners() }
    }

    fn is_cloud(&self) -> bool {
        self.topology == Topology::Points && self.indices.is_empty()
    }

    /// A plain material for it, which blends if some colour is not opaque.
    pub(super) fn plain_material(&self) -> Material {
        let blend = if self.colors.iter().any(|color| color[3] < 1.0) { Blend::Alpha } else { Blend::Opaque };
        plain_material(!self.colors.is_empty()).with_blend(blend)
    }

    fn build(self, origin: DVec3, report: impl Fn(Cost, String)) -> Result<Geometry> {
        let (is_cloud, Self { positions, normals, uvs, colors, topology, indices }) = (self.is_cloud(), self);
        let narrowed = positions.par_iter().with_min_len(SHARE).map(|point| (point - origin).as_vec3().to_array());
        let mut builder = Geometry::builder(narrowed.collect::<Vec<_>>()).topology(topology);
        builder.indices = (!is_cloud).then_some(indices);
        builder.normals = (!normals.is_empty()).then_some(normals);
        builder.uvs = (!uvs.is_empty()).then_some(uvs);
        builder.colors = (!colors.is_empty()).then_some(colors);
        mend(&mut builder, &report);
        builder.uvs.iter_mut().flatten().for_each(|[_, v]| *v = 1.0 - *v);
        builder
            .normals
            .iter_mut()
            .flatten()
            .for_each(|normal| *normal = Vec3::from(*normal).normalize_or_zero().into());
        if let (Some(normals), Some(indices), Topology::Triangles) = (&builder.normals, &mut builder.indices, topology)
        {
            wind_by_normals(indices, &positions, normals);
        }
        drop(positions);
        builder.build()
    }
}

/// An object's mesh, and where that lies.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub(super) mesh: MeshId,
    pub(super) transform: DAffine3,
}

/// Adds a mesh for each object that has something to draw, and `reports` what bad values cost.
pub(super) fn add_meshes(
    scene: &mut Scene,
    objects: Vec<Object>,
    report: &(dyn Fn(Cost, String) + Sync),
) -> Result<Vec<(String, Option<Placed>)>> {
    let build = |object: Object| {
        let origin = object.origin();
        let pieces = object.pieces.into_iter().filter(|(piece, _)| piece.count() > 0);
        let built: Vec<Result<_>> =
            threads::map(pieces, |(piece, material)| Ok((piece.build(origin, report)?, material)));
        (object.name, DAffine3::from_translation(origin), built)
    };
    let add = |(name, transform, built): (String, _, Vec<_>)| {
        let mesh = (!built.is_empty()).then(|| scene.add_mesh(built.into_iter().collect::<Result<Vec<_>>>()?));
        Ok((to_name(&name), mesh.transpose()?.map(|mesh| Placed { mesh, transform })))
    };
    threads::map(objects, build).into_iter().map(add).collect()
}

/// Likewise, with a node for each.
pub(super) fn add_objects(scene: &mut Scene, objects: Vec<Object>, report: impl Fn(Cost, String) + Sync) -> Result<()> {
    for (name, placed) in add_meshes(scene, objects, &report)? {
        if let Some(Placed { mesh, transform }) = placed {
            scene.add_node(Node::mesh(mesh).with_name(name).with_transform(transform))?;
        }
    }
    Ok(())
}

/// A scene of one object, in plain materials.
pub(super) fn plain_scene(pieces: Vec<Piece>, context: &Context) -> Result<Scene> {
    context.check(Limit::Triangles, pieces.iter().map(|piece| piece.count() as u64).sum())?;
    let mut scene = Scene::new();
    let with_material = |piece: Piece| {
        let material = scene.add_material(piece.plain_material());
        (piece, material)
    };
    let pieces = pieces.into_iter().filter(|piece| piece.count() > 0).map(with_material).collect();
    add_objects(&mut scene, vec![Object { name: String::new(), pieces }], |cost, cause| context.warn(cost, cause))?;
    Ok(scene)
}

/// What stands for full in sRGB channels whose greatest finite value is this.
fn white_among(greatest: f64) -> f64 {
    match greatest {
        ..=2.0 => 1.0,
        ..=255.0 => 255.0,
        _ => 65_535.0,
    }
}

/// Makes light of sRGB colours that may be fractions, bytes or words. A channel that is negative was not given, and is full.
/// So is an alpha that is 0 throughout.
pub(super) fn decode_colors(colors: &mut [[f32; 4]]) {
    let greatest = |channels: std::ops::Range<usize>| {
        let values = colors.iter().flat_map(|color| &color[channels.clone()]).filter(|value| value.is_finite());
        f64::from(values.fold(0.0, |most: f32, &value| most.max(value)))
    };
    let (white, most_alpha) = (white_among(greatest(0..3)), greatest(3..4));
    for [channels @ .., alpha] in colors {
        *channels = channels.map(|value| if value < 0.0 { 1.0 } else { light_of(f64::from(value) / white) });
        *alpha = if *alpha < 0.0 || most_alpha == 0.0 { 1.0 } else { *alpha / white_among(most_alpha) as f32 };
    }
}

/// A plain material with a picture as its colour, if that can be had.
pub(super) fn textured(image: Option<Encoded>, sampler: Sampler, context: &Context) -> Result<Option<Material>> {
    let Some(mut image) = image.map_or(Ok(None), |image| image.decode(Content::Color, context))? else {
        return Ok(None);
    };
    let holes = Holes::of_color(&mut image);
    Ok(Some(holes.applied_to(plain_material(true).with_color_map(Texture::color(&image, sampler)?))))
}
