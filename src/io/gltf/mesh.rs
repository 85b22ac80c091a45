//! Adds the meshes that nodes place. Primitives that name the same data, and are not bent, share one geometry.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use rayon::prelude::*;

use super::material::UvSets;
use super::primitive::{Recipe, Topology, geometry, geometry_bytes, topology};
use super::schema::Whole;
use super::skin::Skin;
use super::tally::size_of_primitive;
use super::{Source, material};
use crate::error::Result;
use crate::io::warnings::Cost;
use crate::scene::{MeshId, Scene};

/// A mesh as one node has it.
pub(super) struct Posed<'a> {
    /// It must exist.
    pub(super) mesh: Whole,
    pub(super) weights: &'a [f64],
    pub(super) skin: Option<Skin>,
}

impl Posed<'_> {
    fn is_bent(&self) -> bool {
        self.skin.is_some() || self.weights.iter().any(|&weight| weight != 0.0)
    }
}

/// What tells one geometry from another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape<'a> {
    Stored {
        topology: Topology,
        indices: Option<Whole>,
        draco: Option<Whole>,
        attributes: &'a BTreeMap<String, Whole>,
        uv_sets: UvSets,
    },
    Bent {
        posed: usize,
        primitive: usize,
    },
}

/// Adds the meshes to the scene with their materials, and gives an id for each.
pub(super) fn add_all(source: &Source, placed: &[Posed], scene: &mut Scene) -> Result<Vec<MeshId>> {
    // For each of them, the first that is the same.
    let mut firsts = BTreeMap::new();
    let first_like = |(k, posed): (usize, &Posed)| {
        let weights: Vec<_> = posed.weights.iter().map(|weight| weight.to_bits()).collect();
        let weights = posed.is_bent().then_some(weights);
        *firsts.entry((posed.mesh, weights, posed.skin.as_ref().map(|_| k))).or_insert(k)
    };
    let likes: Vec<_> = placed.iter().enumerate().map(first_like).collect();

    let (mut meshes, mut shapes) = (BTreeMap::new(), BTreeMap::new());
    for (number, posed) in placed.iter().enumerate().filter(|&(k, _)| likes[k] == k) {
        let (entry, mut primitives) = (&source.document.meshes[posed.mesh.0], Vec::new());
        let is_bent = posed.is_bent();
        for (k, primitive) in entry.primitives.iter().enumerate() {
            let place = format!("meshes[{}].primitives[{k}]", posed.mesh);
            let found = topology(source, primitive).map_err(|error| error.within(&place));
            let Some(Some(topology)) = source.context.salvage(Cost::Faces, found)? else { continue };
            let material = primitive.material.map(|k| k.of(&source.document.materials, "materials")).transpose();
            let material =
                source.context.salvage(Cost::Material, material.map_err(|error| error.within(&place)))?.flatten();
            let uv_sets = material.map_or([0, 1], material::uv_sets);
            let draco = primitive.extensions.draco.as_ref().map(|draco| draco.buffer_view);
            let shape = match is_bent {
                true => Shape::Bent { posed: number, primitive: k },
                false => Shape::Stored {
                    topology,
                    indices: primitive.indices,
                    draco,
                    attributes: &primitive.attributes,
                    uv_sets,
                },
            };
            if let Entry::Vacant(new) = shapes.entry(shape) {
                let (triangles, vertices) = size_of_primitive(source, primitive, topology);
                source.context.spend(geometry_bytes(triangles, vertices) + size_of_val(&*primitive.targets) as u64)?;
                new.insert(Recipe {
                    place,
                    primitive,
                    topology,
                    uv_sets,
                    weights: posed.weights,
                    skin: posed.skin.as_ref(),
                });
            }
            primitives.push((shape, material.and(primitive.material)));
        }
        meshes.insert(number, primitives);
    }

    // Collected twice, so that the error reported does not depend on which thread was first.
    let geometries: Vec<Result<_>> = shapes
        .into_par_iter()
        .map(|(shape, recipe)| Ok((shape, geometry(source, &recipe).map_err(|error| error.within(recipe.place))?)))
        .collect();
    let geometries: BTreeMap<_, _> = geometries.into_iter().collect::<Result<_>>()?;
    let used = meshes.values().flatten().map(|&(_, material)| material).collect();
    let materials = material::add_all(source, &used, scene)?;

    let add = |(number, primitives): (usize, Vec<_>)| {
        let pairs = primitives.iter().map(|(shape, material)| (geometries[shape].clone(), materials[material]));
        Ok((number, scene.add_mesh(pairs)?))
    };
    let added: BTreeMap<_, _> = meshes.into_iter().map(add).collect::<Result<_>>()?;
    Ok(likes.iter().map(|first| added[first]).collect())
}
