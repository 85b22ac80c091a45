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

use self::buffers::Buffers;
use self::schema::Document;
use super::context::{Context, Limit};
use crate::error::Result;
use crate::scene::{NodeId, Scene};

/// A parsed file, with the bytes that it points into.
struct Source<'a> {
    context: &'a Context<'a>,
    document: &'a Document,
    buffers: Buffers<'a>,
}

pub(super) fn read(bytes: &[u8], context: &Context) -> Result<Scene> {
    let (document, binary_chunk) = container::open(bytes)?;
    extensions::check(&document, context)?;
    extras::check(&document)?;
    let source = Source { context, document: &document, buffers: Buffers::read(&document, binary_chunk, context)? };

    let chosen = document.scene.or((!document.scenes.is_empty()).then_some(schema::Whole(0)));
    let chosen = chosen.map(|index| index.of(&document.scenes, "scenes")).transpose()?;
    let visits = tree::depth_first(&document.nodes, chosen.map(|scene| scene.nodes.as_slice()), context)?;
    let placed: BTreeSet<_> = visits.iter().filter_map(|visit| document.nodes[visit.node].mesh).collect();
    if placed.is_empty() && !document.meshes.is_empty() {
        context.warn("the file has meshes, but its scene places none of them");
    }

    let lights = visits.iter().filter(|visit| document.nodes[visit.node].extensions.punctual.is_some());
    context.check(Limit::Lights, lights.count() as u64)?;

    let mut scene = Scene::new();
    let meshes = mesh::add_all(&source, &placed, &mut scene)?;
    let mut added: Vec<NodeId> = Vec::with_capacity(visits.len());
    for visit in &visits {
        let entry = &document.nodes[visit.node];
        let node = node::convert(&source, entry).and_then(|mut node| {
            node.parent = visit.parent.map(|place| added[place]);
            node.mesh = entry.mesh.map(|mesh| meshes[&mesh]);
            scene.add_node(node)
        });
        added.push(node.map_err(|error| error.within(format_args!("nodes[{}]", visit.node)))?);
    }
    if let Some(entry) = chosen {
        let index = document.scene.unwrap_or_default();
        let applied = extras::apply_to_scene(&entry.extras, &mut scene, context);
        applied.map_err(|error| error.within(format_args!("scenes[{index}]")))?;
    }
    Ok(scene)
}
