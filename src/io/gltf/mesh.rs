//! Adds the meshes that nodes place. Primitives that name the same data, and are not bent, share one geometry.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use rayon::prelude::*;

use super::primitive::{Topology, geometry, geometry_bytes, topology};
use super::schema::Whole;
use super::skin::Skin;
use super::tally::size_of_primitive;
use super::{Source, material};
use crate::error::Result;
use crate::scene::{MeshId, Scene};

/// A mesh as one node has it.
pub(super) struct Posed<'a> {
    pub(super) mesh: Whole,
    pub(super) weights: &'a [f64],
    pub(super) skin: Option<Skin>,
}

/// All that decides a primitive's geometry.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Shape<'a> {
    topology: Topology,
    indices: Option<Whole>,
    attributes: &'a BTreeMap<String, Whole>,
    draco: Option<Whole>,
    /// If it is bent: the number of the posed mesh, and its own in that.
    bent: Option<(usize, usize)>,
}

/// Adds the meshes to the scene with their materials, and gives an id for each.
pub(super) fn add_all(source: &Source, placed: &[Posed], scene: &mut Scene) -> Result<Vec<MeshId>> {
    // For each of them, the first that is the same.
    let mut firsts = BTreeMap::new();
    let first_like = |(k, posed): (usize, &Posed)| {
        let weights: Vec<_> = posed.weights.iter().map(|weight| weight.to_bits()).collect();
        *firsts.entry((posed.mesh, weights, posed.skin.as_ref().map(|_| k))).or_insert(k)
    };
    let likes: Vec<_> = placed.iter().enumerate().map(first_like).collect();

    let (mut meshes, mut shapes) = (BTreeMap::new(), BTreeMap::new());
    for (number, posed) in placed.iter().enumerate().filter(|&(k, _)| likes[k] == k) {
        let (entry, mut primitives) = (posed.mesh.of(&source.document.meshes, "meshes")?, Vec::new());
        let is_bent = posed.skin.is_some() || posed.weights.iter().any(|&weight| weight != 0.0);
        for (k, primitive) in entry.primitives.iter().enumerate() {
            let place = format!("meshes[{}].primitives[{k}]", posed.mesh);
            let Some(topology) = topology(source, primitive).map_err(|error| error.within(&place))? else { continue };
            let bent = is_bent.then_some((number, k));
            let draco = primitive.extensions.draco.as_ref().map(|draco| draco.buffer_view);
            let shape = Shape { topology, indices: primitive.indices, attributes: &primitive.attributes, draco, bent };
            if let Entry::Vacant(new) = shapes.entry(shape) {
                let (triangles, vertices) = size_of_primitive(source, primitive, topology);
                source.context.spend(geometry_bytes(triangles, vertices))?;
                new.insert((place, primitive, posed));
            }
            primitives.push((shape, primitive.material));
        }
        meshes.insert(number, primitives);
    }

    // Collected twice, so that the error reported does not depend on which thread was first.
    let geometries: Vec<Result<_>> = shapes
        .into_par_iter()
        .map(|(shape, (place, primitive, posed))| {
            let built = geometry(source, primitive, shape.topology, posed.weights, posed.skin.as_ref());
            Ok((shape, built.map_err(|error| error.within(place))?))
        })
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
