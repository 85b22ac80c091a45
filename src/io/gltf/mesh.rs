//! Turns meshes into triangles. Primitives that name the same data share one geometry.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::accessor::Accessor;
use super::schema::{Primitive, Whole};
use super::{Source, material};
use crate::error::{Error, Result, require};
use crate::scene::geometry::check_indices;
use crate::scene::{Geometry, MeshId, Scene};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topology {
    List,
    Strip,
    Fan,
}

/// All that decides a primitive's geometry.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Shape<'a> {
    topology: Topology,
    positions: Whole,
    indices: Option<Whole>,
    attributes: &'a BTreeMap<String, Whole>,
}

/// Adds the `placed` meshes to the scene, with their materials.
pub(super) fn add_all(source: &Source, placed: &BTreeSet<Whole>, scene: &mut Scene) -> Result<BTreeMap<Whole, MeshId>> {
    let mut meshes = Vec::new();
    // Each shape, with the first place that has it.
    let mut shapes = BTreeMap::new();
    for &index in placed {
        let mut primitives = Vec::new();
        for (k, primitive) in index.of(&source.document.meshes, "meshes")?.primitives.iter().enumerate() {
            let place = format!("meshes[{index}].primitives[{k}]");
            if let Some(shape) = shape(source, primitive).map_err(|error| error.within(&place))? {
                shapes.entry(shape).or_insert(place);
                primitives.push((shape, primitive.material));
            }
        }
        meshes.push((index, primitives));
    }

    let build = |(shape, place)| Ok((shape, geometry(source, shape).map_err(|error| error.within(place))?));
    // Collected twice, so that the error reported does not depend on which thread was first.
    let geometries: Vec<Result<_>> = shapes.into_par_iter().map(build).collect();
    let geometries: BTreeMap<_, _> = geometries.into_iter().collect::<Result<_>>()?;
    let used = meshes.iter().flat_map(|(_, primitives)| primitives).map(|&(_, material)| material).collect();
    let materials = material::add_all(source, &used, scene)?;

    let add = |(index, primitives): (Whole, Vec<_>)| {
        let pairs = primitives.iter().map(|(shape, material)| (geometries[shape].clone(), materials[material]));
        Ok((index, scene.add_mesh(pairs)?))
    };
    meshes.into_iter().map(add).collect()
}

/// The shape of a primitive, unless it has no triangles.
fn shape<'a>(source: &Source, primitive: &'a Primitive) -> Result<Option<Shape<'a>>> {
    let topology = match primitive.mode.map_or(4, |mode| mode.0) {
        0..=3 => {
            source.context.warn("points and lines are not drawn");
            return Ok(None);
        }
        4 => Topology::List,
        5 => Topology::Strip,
        6 => Topology::Fan,
        mode => return Err(Error::invalid(format!("mode {mode} is unknown"))),
    };
    let Some(&positions) = primitive.attributes.get("POSITION") else {
        source.context.warn("a primitive with no POSITION is not drawn");
        return Ok(None);
    };
    let is_plain = positions.of(&source.document.accessors, "accessors")?.buffer_view.is_some();
    if primitive.extensions.draco.is_some() && !is_plain {
        return Err(Error::invalid("its data is in KHR_draco_mesh_compression, which is not supported"));
    }
    if !primitive.targets.is_empty() {
        source.context.warn("morph targets are not applied");
    }
    Ok(Some(Shape { topology, positions, indices: primitive.indices, attributes: &primitive.attributes }))
}

fn geometry(source: &Source, shape: Shape) -> Result<Geometry> {
    let positions = Accessor::open(source, shape.positions, 3..=3).map_err(|error| error.within("POSITION"))?;
    let count = positions.count;
    require(u32::try_from(count).is_ok(), "the count of vertices", count, "below 2^32")?;
    let corners = match shape.indices {
        Some(index) => Accessor::open(source, index, 1..=1).and_then(|indices| indices.indices())?,
        None => (0..count as u32).collect(),
    };
    let mut indices = triangle_list(corners, shape.topology);
    check_indices(Some(&indices), count)?;
    let vertices = keep_used(&mut indices, count);

    let open = |name: &str, widths: RangeInclusive<usize>| {
        let Some(&index) = shape.attributes.get(name) else { return Ok(None) };
        let accessor = Accessor::open(source, index, widths).map_err(|error| error.within(name))?;
        let rule = format_args!("that of POSITION, {count}");
        require(accessor.count == count, &format!("the count of {name}"), accessor.count, rule).map(|()| Some(accessor))
    };
    let mut builder = Geometry::builder(gather(&positions, &vertices)).indices(indices);
    if let Some(normals) = open("NORMAL", 3..=3)? {
        builder = builder.normals(gather(&normals.normalized(), &vertices));
        // The format has tangents ignored where there are no normals.
        if let Some(tangents) = open("TANGENT", 4..=4)? {
            builder = builder.tangents(gather(&tangents.normalized(), &vertices));
        }
    }
    if let Some(uvs) = open("TEXCOORD_0", 2..=2)? {
        builder = builder.uvs(gather(&uvs, &vertices));
    }
    if let Some(uvs) = open("TEXCOORD_1", 2..=2)? {
        builder = builder.second_uvs(gather(&uvs, &vertices));
    }
    if let Some(colors) = open("COLOR_0", 3..=4)? {
        builder = builder.colors(gather(&colors.normalized(), &vertices));
    }
    builder.build()
}

fn triangle_list(corners: Vec<u32>, topology: Topology) -> Vec<u32> {
    let triangles = 0..corners.len().saturating_sub(2);
    match topology {
        Topology::List => corners,
        Topology::Strip => triangles.flat_map(|k| [k, k + 1 + k % 2, k + 2 - k % 2]).map(|k| corners[k]).collect(),
        Topology::Fan => triangles.flat_map(|k| [k + 1, k + 2, 0]).map(|k| corners[k]).collect(),
    }
}

/// The vertices to keep, with `indices` changed to count among them.
///
/// Many files have one long list of vertices, of which each primitive uses a few. A whole copy for each would grow
/// with the square of the file.
fn keep_used(indices: &mut [u32], vertex_count: usize) -> Vec<u32> {
    if indices.len() >= vertex_count {
        return (0..vertex_count as u32).collect();
    }
    let mut used = indices.to_vec();
    used.sort_unstable();
    used.dedup();
    for index in indices {
        *index = used.partition_point(|vertex| vertex < index) as u32;
    }
    used
}

fn gather<const N: usize>(accessor: &Accessor, vertices: &[u32]) -> Vec<[f32; N]> {
    vertices.iter().map(|&vertex| accessor.get(vertex as usize)).collect()
}
