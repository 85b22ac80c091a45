//! Reads glTF 2.0.
//!
//! The reader is our own because the `gltf` crate narrows transforms to f32, assumes f32 attributes, and refuses
//! files by their extensions. Only what the file's scene places is decoded.

mod accessor;
mod buffers;
mod container;
mod extensions;
mod extras;
mod material;
mod mesh;
mod node;
mod schema;
mod texture;
mod tree;

use std::collections::BTreeSet;
use std::path::Path;

use self::buffers::Buffers;
use self::schema::Document;
use super::{Warnings, files};
use crate::error::Result;
use crate::scene::{NodeId, Scene};

/// A parsed file, with the bytes that it points into.
struct Source<'a> {
    path: &'a Path,
    document: &'a Document,
    buffers: Buffers<'a>,
}

pub(super) fn read(path: &Path, warnings: &mut Warnings) -> Result<Scene> {
    let bytes = files::read(path)?;
    let (document, binary_chunk) = container::open(&bytes)?;
    extensions::check(&document, warnings)?;
    extras::check(&document)?;
    let source = Source { path, document: &document, buffers: Buffers::read(&document, binary_chunk, path)? };

    let chosen = document.scene.or((!document.scenes.is_empty()).then_some(schema::Whole(0)));
    let chosen = chosen.map(|index| index.of(&document.scenes, "scenes")).transpose()?;
    let visits = tree::depth_first(&document.nodes, chosen.map(|scene| scene.nodes.as_slice()))?;
    let placed: BTreeSet<_> = visits.iter().filter_map(|visit| document.nodes[visit.node].mesh).collect();
    if placed.is_empty() && !document.meshes.is_empty() {
        warnings.add("the file has meshes, but its scene places none of them");
    }

    let mut scene = Scene::new();
    let meshes = mesh::add_all(&source, &placed, &mut scene, warnings)?;
    let mut added: Vec<NodeId> = Vec::with_capacity(visits.len());
    for visit in &visits {
        let entry = &document.nodes[visit.node];
        let node = node::convert(&source, entry, warnings).and_then(|mut node| {
            node.parent = visit.parent.map(|place| added[place]);
            node.mesh = entry.mesh.map(|mesh| meshes[&mesh]);
            scene.add_node(node)
        });
        added.push(node.map_err(|error| error.within(format_args!("nodes[{}]", visit.node)))?);
    }
    if let Some(entry) = chosen {
        let index = document.scene.unwrap_or_default();
        let applied = extras::apply_to_scene(&entry.extras, &mut scene, warnings);
        applied.map_err(|error| error.within(format_args!("scenes[{index}]")))?;
    }
    Ok(scene)
}
