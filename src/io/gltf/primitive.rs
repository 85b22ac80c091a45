//! Turns one primitive into a geometry, morphed and skinned.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::Source;
use super::accessor::Accessor;
use super::compression::{DracoMesh, unpack_mesh};
use super::material::UvSets;
use super::schema::{Primitive, Whole};
use super::skin::Skin;
use crate::error::{Error, Result, require};
use crate::io::mend::mend;
use crate::io::warnings::Cost;
use crate::scene::geometry::{PackedVertex, all_finite, check_indices};
use crate::scene::{Geometry, GeometryBuilder, Topology};

/// How a primitive's corners make triangles, lines or points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Mode {
    List(Topology),
    LineLoop,
    LineStrip,
    Strip,
    Fan,
}

impl Mode {
    /// That of a primitive, unless it has no positions.
    pub(super) fn of(source: &Source, primitive: &Primitive) -> Result<Option<Self>> {
        use Topology::{Lines, Points, Triangles};
        let all = [
            Self::List(Points),
            Self::List(Lines),
            Self::LineLoop,
            Self::LineStrip,
            Self::List(Triangles),
            Self::Strip,
            Self::Fan,
        ];
        let number = primitive.mode.map_or(4, |mode| mode.0);
        let mode = all.get(number).ok_or_else(|| Error::invalid(format!("mode {number} is unknown")))?;
        if !primitive.attributes.contains_key("POSITION") {
            source.context.warn(Cost::Remark, "a primitive with no POSITION is not drawn");
            return Ok(None);
        }
        Ok(Some(*mode))
    }

    fn topology(self) -> Topology {
        match self {
            Self::List(topology) => topology,
            Self::LineLoop | Self::LineStrip => Topology::Lines,
            Self::Strip | Self::Fan => Topology::Triangles,
        }
    }

    /// What so many `corners` make.
    pub(super) fn count(self, corners: usize) -> usize {
        match self {
            Self::List(topology) => corners / topology.corners(),
            Self::LineLoop => corners,
            Self::LineStrip => corners.saturating_sub(1),
            Self::Strip | Self::Fan => corners.saturating_sub(2),
        }
    }

    fn list(self, corners: Vec<u32>) -> Vec<u32> {
        let (each, at) = (0..self.count(corners.len()), |k: usize| corners[k % corners.len()]);
        match self {
            Self::List(_) => corners,
            Self::LineLoop | Self::LineStrip => each.flat_map(|k| [k, k + 1]).map(at).collect(),
            Self::Strip => each.flat_map(|k| [k, k + 1 + k % 2, k + 2 - k % 2]).map(at).collect(),
            Self::Fan => each.flat_map(|k| [k + 1, k + 2, 0]).map(at).collect(),
        }
    }
}

/// A primitive as one node has it.
pub(super) struct Recipe<'a> {
    /// Where it is in the file.
    pub(super) place: String,
    pub(super) primitive: &'a Primitive,
    pub(super) mode: Mode,
    pub(super) uv_sets: UvSets,
    /// Of its morph targets.
    pub(super) weights: &'a [f64],
    pub(super) skin: Option<&'a Skin>,
}

struct Attributes<'a> {
    source: &'a Source<'a>,
    recipe: &'a Recipe<'a>,
    draco: Option<&'a DracoMesh<'a>>,
    /// That of `POSITION`, once it is known.
    count: usize,
    /// The vertices that triangles use, in order.
    used: Vec<u32>,
}

impl<'a> Attributes<'a> {
    fn warn(&self, cost: Cost, cause: impl Display) {
        self.source.context.warn(cost, format_args!("{}: {cause}", self.recipe.place));
    }

    fn checked(&self, name: &str, accessor: Result<Accessor<'a>>) -> Result<Accessor<'a>> {
        let accessor = accessor.map_err(|error| error.within(name))?;
        let rule = format_args!("that of POSITION, {}", self.count);
        require(accessor.count >= self.count, &format!("the count of {name}"), accessor.count, rule)?;
        // Directions, colours and weights can be nothing but fractions.
        let is_whole = ["POSITION", "TEXCOORD", "JOINTS"].iter().any(|kind| name.starts_with(kind));
        Ok(if is_whole { accessor } else { accessor.normalized() })
    }

    fn open(&self, name: &str, widths: RangeInclusive<usize>) -> Result<Option<Accessor<'a>>> {
        let open = |&index: &Whole| match self.draco.and_then(|mesh| mesh.attributes.get(name)) {
            Some(data) => Accessor::over(data, self.source, index, widths),
            None => Accessor::open(self.source, index, widths),
        };
        self.recipe.primitive.attributes.get(name).map(open).map(|accessor| self.checked(name, accessor)).transpose()
    }

    /// What a primitive can be drawn without.
    fn optional<T>(&self, opened: Result<Option<T>>) -> Result<Option<T>> {
        Ok(self
            .source
            .context
            .salvage(Cost::Attribute, opened.map_err(|error| error.within(&self.recipe.place)))?
            .flatten())
    }

    fn read<const N: usize>(&self, name: &str, least: usize) -> Result<Option<Vec<[f32; N]>>> {
        self.optional(self.open(name, least..=4))?.map(|accessor| self.morphed(name, &accessor)).transpose()
    }

    /// An attribute of the used vertices, with the morph targets added by their weights.
    fn morphed<const N: usize>(&self, name: &str, accessor: &Accessor) -> Result<Vec<[f32; N]>> {
        let mut values: Vec<[f32; N]> = self.used.iter().map(|&vertex| accessor.get(vertex as usize)).collect();
        let mut is_morphed = false;
        for (k, (target, &weight)) in self.recipe.primitive.targets.iter().zip(self.recipe.weights).enumerate() {
            let Some(&index) = target.get(name).filter(|_| weight != 0.0) else { continue };
            let changes = self.checked(name, Accessor::open(self.source, index, N.min(3)..=N));
            let changes = changes.map(Some).map_err(|error| error.within(format_args!("targets[{k}]")));
            let Some(changes) = self.optional(changes)? else { continue };
            let mut are_finite = true;
            let mut add = |(place, vertex): (usize, usize)| {
                let change = changes.get::<N>(vertex).map(|change| weight as f32 * change);
                if all_finite(&[change]) {
                    values[place].iter_mut().zip(&change[..changes.width]).for_each(|(value, change)| *value += change);
                } else {
                    are_finite = false;
                }
            };
            if let Some(changed) = changes.changed() {
                changed
                    .filter_map(|vertex| Some((self.used.binary_search(&(vertex as u32)).ok()?, vertex)))
                    .for_each(add);
            } else {
                self.source.context.spend((self.used.len() * size_of::<[f32; N]>()) as u64)?;
                self.used.iter().enumerate().for_each(|(place, &vertex)| add((place, vertex as usize)));
            }
            if !are_finite {
                self.warn(Cost::Attribute, format_args!("targets[{k}] changes a {name} by what is not finite"));
            }
            is_morphed = true;
        }
        if is_morphed && name.starts_with("COLOR") {
            values.as_flattened_mut().iter_mut().for_each(|channel| *channel = channel.clamp(0.0, 1.0));
        }
        Ok(values)
    }

    /// Each set of four joints, with their weights.
    fn influences(&self) -> Result<Vec<(Accessor<'a>, Accessor<'a>)>> {
        let mut sets = Vec::new();
        let open = |kind: &str, set: usize| self.optional(self.open(&format!("{kind}_{set}"), 4..=4));
        while let (Some(joints), Some(weights)) = (open("JOINTS", sets.len())?, open("WEIGHTS", sets.len())?) {
            self.source.context.spend((self.used.len() * size_of::<[f32; 4]>()) as u64)?;
            sets.push((joints, weights));
        }
        Ok(sets)
    }

    fn bend(&self, skin: &Skin, builder: &mut GeometryBuilder) -> Result<()> {
        let (sets, mut stray) = (self.influences()?, None);
        for (k, vertex) in self.used.iter().map(|&vertex| vertex as usize).enumerate() {
            let influences = sets
                .iter()
                .flat_map(|(joints, weights)| joints.get::<4>(vertex).into_iter().zip(weights.get::<4>(vertex)));
            let bend = skin.blend(influences, |joint, weight| stray = stray.or(Some((vertex, joint, weight))));
            bend.position(&mut builder.positions[k]);
            builder.normals.iter_mut().for_each(|normals| bend.normal(&mut normals[k]));
            builder.tangents.iter_mut().for_each(|tangents| bend.tangent(&mut tangents[k]));
        }
        if let Some((vertex, joint, weight)) = stray {
            self.warn(
                Cost::Attribute,
                format_args!(
                    "vertex {vertex} has joint {joint} with the weight {weight}, of which one is out of range"
                ),
            );
        }
        Ok(())
    }
}

/// What a geometry counts for among all that a load unpacks. Even an empty one has its lists.
pub(super) fn geometry_bytes(triangles: u64, vertices: u64) -> u64 {
    1024 + 12 * triangles + size_of::<PackedVertex>() as u64 * vertices
}

pub(super) fn geometry(source: &Source, recipe: &Recipe) -> Result<Geometry> {
    let Recipe { primitive, mode, uv_sets, .. } = *recipe;
    let draco = primitive.extensions.draco.as_ref().map(|entry| unpack_mesh(entry, source)).transpose()?;
    let mut attributes = Attributes { source, recipe, draco: draco.as_ref(), count: 0, used: Vec::new() };
    let stored = attributes.open("POSITION", 3..=4)?;
    let count = stored.as_ref().map_or(0, |positions| positions.count);
    let topology = if draco.is_some() { Topology::Triangles } else { mode.topology() };
    check_indices(Some(&[]), count, topology)?;
    let mut indices = match (&draco, primitive.indices) {
        (Some(mesh), _) => mesh.indices.clone(),
        (None, Some(index)) => mode.list(Accessor::open(source, index, 1..=1)?.indices()?),
        (None, None) => mode.list((0..count as u32).collect()),
    };
    let each = topology.corners();
    if !indices.len().is_multiple_of(each) {
        attributes
            .warn(Cost::Faces, format_args!("the count of corners, {}, is not a multiple of {each}", indices.len()));
        indices.truncate(indices.len() / each * each);
    }

    (attributes.count, attributes.used) = (count, keep_used(&mut indices, count));
    if draco.is_some() {
        source.context.spend(geometry_bytes(indices.len() as u64 / 3, attributes.used.len() as u64))?;
    }
    let positions = stored.map(|stored| attributes.morphed("POSITION", &stored)).transpose()?;
    let mut builder = Geometry::builder(positions.unwrap_or_default()).indices(indices).topology(topology);
    builder.normals = attributes.read("NORMAL", 3)?;
    // The format has tangents ignored where there are no normals.
    builder.tangents = if builder.normals.is_some() { attributes.read("TANGENT", 3)? } else { None };
    builder.uvs = attributes.read(&format!("TEXCOORD_{}", uv_sets[0]), 2)?;
    builder.second_uvs = attributes.read(&format!("TEXCOORD_{}", uv_sets[1]), 2)?;
    builder.colors = attributes.read("COLOR_0", 3)?;
    recipe.skin.map_or(Ok(()), |skin| attributes.bend(skin, &mut builder))?;
    mend(&mut builder, &|cost, cause| attributes.warn(cost, cause));
    builder.build()
}

/// The vertices to keep, with `indices` changed to count among them. One that is out of range stays so.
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
    used.retain(|&vertex| (vertex as usize) < vertex_count);
    for index in indices.iter_mut().filter(|index| (**index as usize) < vertex_count) {
        *index = used.partition_point(|vertex| vertex < index) as u32;
    }
    used
}
