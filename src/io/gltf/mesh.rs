//! Adds the meshes that nodes place. Primitives that name the same data, and are not bent, share one geometry.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};

use super::material::UvSets;
use super::primitive::{Mode, Recipe, geometry, geometry_bytes};
use super::schema::{Mapping, Whole};
use super::skin::Skin;
use super::tally::size_of_primitive;
use super::{Source, material};
use crate::error::Result;
use crate::io::warnings::Cost;
use crate::scene::{MeshId, Scene};
use crate::threads;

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

    /// Those of the primitives that are drawn, each with its material.
    pub(super) fn recipes<'a>(&'a self, source: &Source<'a>) -> Result<Vec<(Recipe<'a>, Option<Whole>)>> {
        let mut recipes = Vec::new();
        for (k, primitive) in source.document.meshes[self.mesh.0].primitives.iter().enumerate() {
            let place = format!("meshes[{}].primitives[{k}]", self.mesh);
            let found = Mode::of(source, primitive).map_err(|error| error.within(&place));
            let Some(Some(mode)) = source.context.salvage(Cost::Faces, found)? else { continue };
            let is_chosen =
                |mapping: &&Mapping| mapping.variants.iter().any(|variant| Some(variant.0) == source.variant);
            let mapped = primitive.extensions.variants.mappings.iter().find(is_chosen);
            let index = mapped.map(|mapping| mapping.material).or(primitive.material);
            let material = index.map(|k| k.of(&source.document.materials, "materials")).transpose();
            let material =
                source.context.salvage(Cost::Material, material.map_err(|error| error.within(&place)))?.flatten();
            let (uv_sets, skin) = (material.map_or([0, 1], material::uv_sets), self.skin.as_ref());
            recipes
                .push((Recipe { place, primitive, mode, uv_sets, weights: self.weights, skin }, material.and(index)));
        }
        Ok(recipes)
    }
}

/// What tells one geometry from another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Shape<'a> {
    Stored {
        mode: Mode,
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
    let mut firsts = HashMap::new();
    let first_like = |(k, posed): (usize, &Posed)| {
        let weights: Vec<_> = posed.weights.iter().map(|weight| weight.to_bits()).collect();
        let weights = posed.is_bent().then_some(weights);
        *firsts.entry((posed.mesh, weights, posed.skin.as_ref().map(|_| k))).or_insert(k)
    };
    let likes: Vec<_> = placed.iter().enumerate().map(first_like).collect();

    let (mut meshes, mut shapes) = (Vec::new(), BTreeMap::new());
    for (number, posed) in placed.iter().enumerate().filter(|&(k, _)| likes[k] == k) {
        let (is_bent, mut primitives) = (posed.is_bent(), Vec::new());
        for (k, (recipe, material)) in posed.recipes(source)?.into_iter().enumerate() {
            let Recipe { primitive, mode, uv_sets, .. } = recipe;
            let draco = primitive.extensions.draco.as_ref().map(|draco| draco.buffer_view);
            let shape = match is_bent {
                true => Shape::Bent { posed: number, primitive: k },
                false => Shape::Stored {
                    mode,
                    indices: primitive.indices,
                    draco,
                    attributes: &primitive.attributes,
                    uv_sets,
                },
            };
            if let Entry::Vacant(new) = shapes.entry(shape) {
                let (triangles, vertices) = size_of_primitive(source, primitive, mode);
                source.context.spend(geometry_bytes(triangles, vertices) + size_of_val(&*primitive.targets) as u64)?;
                new.insert(recipe);
            }
            primitives.push((shape, material));
        }
        meshes.push((number, primitives));
    }

    let geometries = threads::map(shapes, |(shape, recipe)| {
        Ok((shape, geometry(source, &recipe).map_err(|error| error.within(recipe.place))?))
    });
    let geometries: HashMap<_, _> = geometries.into_iter().collect::<Result<_>>()?;
    let used = meshes.iter().flat_map(|(_, primitives)| primitives).map(|&(_, material)| material).collect();
    let materials = material::add_all(source, &used, scene)?;

    let add = |(number, primitives): (usize, Vec<_>)| {
        let pairs = primitives.iter().map(|(shape, material)| (geometries[shape].clone(), materials[material]));
        Ok((number, scene.add_mesh(pairs)?))
    };
    let added: HashMap<_, _> = meshes.into_iter().map(add).collect::<Result<_>>()?;
    Ok(likes.iter().map(|first| added[first]).collect())
}
