//! Turns one primitive into triangles, morphed and skinned.

use std::ops::RangeInclusive;

use super::Source;
use super::accessor::Accessor;
use super::compression::{DracoMesh, unpack_mesh};
use super::schema::{Primitive, Whole};
use super::skin::Skin;
use crate::error::{Error, Result, require};
use crate::scene::Geometry;
use crate::scene::geometry::{Vertex, check_indices};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topology {
    List,
    Strip,
    Fan,
}

/// How a primitive's corners make triangles, unless it has none.
pub(super) fn topology(source: &Source, primitive: &Primitive) -> Result<Option<Topology>> {
    let reason = match primitive.mode.map_or(4, |mode| mode.0) {
        0..=3 => "points and lines are not drawn",
        4..=6 if !primitive.attributes.contains_key("POSITION") => "a primitive with no POSITION is not drawn",
        4 => return Ok(Some(Topology::List)),
        5 => return Ok(Some(Topology::Strip)),
        6 => return Ok(Some(Topology::Fan)),
        mode => return Err(Error::invalid(format!("mode {mode} is unknown"))),
    };
    source.context.warn(reason);
    Ok(None)
}

struct Attributes<'a> {
    source: &'a Source<'a>,
    primitive: &'a Primitive,
    draco: Option<&'a DracoMesh<'a>>,
    /// That of `POSITION`, once it is known.
    count: Option<usize>,
    /// The vertices that triangles use.
    used: Vec<u32>,
}

impl<'a> Attributes<'a> {
    fn checked(&self, name: &str, accessor: Result<Accessor<'a>>) -> Result<Accessor<'a>> {
        let accessor = accessor.map_err(|error| error.within(name))?;
        let count = self.count.unwrap_or(accessor.count);
        let rule = format_args!("that of POSITION, {count}");
        require(accessor.count == count, &format!("the count of {name}"), accessor.count, rule)?;
        // Directions, colours and weights can be nothing but fractions.
        let is_whole = ["POSITION", "TEXCOORD", "JOINTS"].iter().any(|kind| name.starts_with(kind));
        Ok(if is_whole { accessor } else { accessor.normalized() })
    }

    fn open(&self, name: &str, widths: RangeInclusive<usize>) -> Result<Option<Accessor<'a>>> {
        let open = |&index: &Whole| match self.draco.and_then(|mesh| mesh.attributes.get(name)) {
            Some(data) => Accessor::over(data, self.source, index, widths),
            None => Accessor::open(self.source, index, widths),
        };
        self.primitive.attributes.get(name).map(open).map(|accessor| self.checked(name, accessor)).transpose()
    }

    fn read<const N: usize>(&self, name: &str, least: usize, weights: &[f64]) -> Result<Option<Vec<[f32; N]>>> {
        self.open(name, least..=N)?.map(|accessor| self.morphed(name, &accessor, weights)).transpose()
    }

    /// An attribute of the used vertices, with the morph targets added by their `weights`.
    fn morphed<const N: usize>(&self, name: &str, accessor: &Accessor, weights: &[f64]) -> Result<Vec<[f32; N]>> {
        let mut values: Vec<[f32; N]> = self.used.iter().map(|&vertex| accessor.get(vertex as usize)).collect();
        for (k, (target, &weight)) in self.primitive.targets.iter().zip(weights).enumerate() {
            let Some(&index) = target.get(name).filter(|_| weight != 0.0) else { continue };
            let changes = self.checked(name, Accessor::open(self.source, index, N.min(3)..=N));
            let changes = changes.map_err(|error| error.within(format_args!("targets[{k}]")))?;
            self.source.context.spend(size_of_val(&*values) as u64)?;
            for (value, &vertex) in values.iter_mut().zip(&self.used) {
                let change = changes.get::<N>(vertex as usize);
                value
                    .iter_mut()
                    .zip(&change[..changes.width])
                    .for_each(|(value, change)| *value += weight as f32 * change);
            }
        }
        Ok(values)
    }

    /// Each set of four joints, with their weights.
    fn influences(&self) -> Result<Vec<(Accessor<'a>, Accessor<'a>)>> {
        let mut sets = Vec::new();
        let open = |kind: &str, set: usize| self.open(&format!("{kind}_{set}"), 4..=4);
        while let (Some(joints), Some(weights)) = (open("JOINTS", sets.len())?, open("WEIGHTS", sets.len())?) {
            self.source.context.spend((self.used.len() * size_of::<[f32; 4]>()) as u64)?;
            sets.push((joints, weights));
        }
        Ok(sets)
    }
}

/// What a geometry counts for among all that a load unpacks. Even an empty one has its lists.
pub(super) fn geometry_bytes(triangles: u64, vertices: u64) -> u64 {
    1024 + 12 * triangles + size_of::<Vertex>() as u64 * vertices
}

pub(super) fn geometry(
    source: &Source,
    primitive: &Primitive,
    topology: Topology,
    weights: &[f64],
    skin: Option<&Skin>,
) -> Result<Geometry> {
    let draco = primitive.extensions.draco.as_ref().map(|entry| unpack_mesh(entry, source)).transpose()?;
    let mut attributes = Attributes { source, primitive, draco: draco.as_ref(), count: None, used: Vec::new() };
    let stored = attributes.open("POSITION", 3..=3)?;
    let count = stored.as_ref().map_or(0, |positions| positions.count);
    check_indices(Some(&[]), count)?;
    let mut indices = match (&draco, primitive.indices) {
        (Some(mesh), _) => mesh.indices.clone(),
        (None, Some(index)) => triangle_list(Accessor::open(source, index, 1..=1)?.indices()?, topology),
        (None, None) => triangle_list((0..count as u32).collect(), topology),
    };

    check_indices(Some(&indices), count)?;
    (attributes.count, attributes.used) = (Some(count), keep_used(&mut indices, count));
    if draco.is_some() {
        source.context.spend(geometry_bytes(indices.len() as u64 / 3, attributes.used.len() as u64))?;
    }

    let positions = stored.map(|stored| attributes.morphed("POSITION", &stored, weights));
    let mut positions = positions.transpose()?.unwrap_or_default();
    let mut normals = attributes.read("NORMAL", 3, weights)?;
    // The format has tangents ignored where there are no normals.
    let mut tangents = if normals.is_some() { attributes.read("TANGENT", 4, weights)? } else { None };
    if let Some(skin) = skin {
        let sets = attributes.influences()?;
        for (k, vertex) in attributes.used.iter().map(|&vertex| vertex as usize).enumerate() {
            let influences = sets
                .iter()
                .flat_map(|(joints, weights)| joints.get::<4>(vertex).into_iter().zip(weights.get::<4>(vertex)));
            let bend = skin.blend(influences)?;
            bend.position(&mut positions[k]);
            normals.iter_mut().for_each(|normals| bend.normal(&mut normals[k]));
            tangents.iter_mut().for_each(|tangents| bend.tangent(&mut tangents[k]));
        }
    }
    let mut builder = Geometry::builder(positions).indices(indices);
    (builder.normals, builder.tangents) = (normals, tangents);
    builder.uvs = attributes.read("TEXCOORD_0", 2, weights)?;
    builder.second_uvs = attributes.read("TEXCOORD_1", 2, weights)?;
    builder.colors = attributes.read("COLOR_0", 3, weights)?;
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
