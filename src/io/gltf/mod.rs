//! Reads glTF 2.0.
//!
//! The reader is our own because the `gltf` crate narrows transforms to f32, assumes f32 attributes, and refuses
//! files by their extensions. Only what the file's scene places is decoded.

mod accessor;
mod buffers;
mod compression;
mod container;
mod extensions;
mod extras;
mod glossy;
mod material;
mod mesh;
mod node;
mod pose;
mod primitive;
mod schema;
mod skin;
mod tally;
mod texture;
mod tree;

use std::collections::BTreeMap;

use glam::DAffine3;

use self::buffers::Buffers;
use self::mesh::Posed;
use self::pose::Pose;
use self::schema::Document;
use self::skin::Skin;
use self::tree::Visit;
use super::context::Context;
use crate::error::{Error, Result};
use crate::scene::{Node, NodeId, Scene};

/// A parsed file, with the bytes that it points into.
struct Source<'a> {
    context: &'a Context<'a>,
    document: &'a Document,
    buffers: Buffers<'a>,
}

pub(super) fn read(bytes: &[u8], context: &Context) -> Result<Scene> {
    let (document, binary_chunk) = container::open(bytes, context)?;
    extensions::check(&document, context)?;
    extras::check(&document)?;
    let source = Source { context, document: &document, buffers: Buffers::read(&document, binary_chunk, context)? };

    let chosen = document.scene.or((!document.scenes.is_empty()).then_some(schema::Whole(0)));
    let chosen = chosen.map(|index| index.of(&document.scenes, "scenes")).transpose()?;
    let parents = tree::parents(&document.nodes)?;
    let visits = tree::depth_first(&document.nodes, &parents, chosen.map(|scene| scene.nodes.as_slice()), context)?;
    tally::check(&source, &visits)?;

    let mut scene = Scene::new();
    add_nodes(&source, &parents, &visits, &mut scene)?;
    if let Some(entry) = chosen {
        let index = document.scene.unwrap_or_default();
        let applied = extras::apply_to_scene(&entry.extras, &mut scene, context);
        applied.map_err(|error| error.within(format_args!("scenes[{index}]")))?;
    }
    Ok(scene)
}

fn add_nodes(source: &Source, parents: &[Option<usize>], visits: &[Visit], scene: &mut Scene) -> Result<()> {
    let (document, pose) = (source.document, Pose::new(source)?);
    let worlds = if document.skins.is_empty() { Vec::new() } else { pose.worlds(parents)? };
    let in_node = |node: usize| move |error: Error| error.within(format_args!("nodes[{node}]"));
    // A node that is scaled to nothing cannot hold a skinned mesh, which then goes on a root of its own.
    let to_node = |node: usize| worlds.get(node).map(DAffine3::inverse).filter(DAffine3::is_finite);
    let (mut placed, mut skins) = (Vec::new(), BTreeMap::new());
    for &Visit { node, .. } in visits {
        let Some(mesh) = document.nodes[node].mesh else { continue };
        let skin = document.nodes[node].skin.map(|index| {
            let shared = skins.entry(index).or_insert_with(|| Skin::new(source, index, &worlds)).clone();
            shared.map(|skin| skin.within(to_node(node).unwrap_or_default()))
        });
        placed.push(Posed { mesh, weights: pose.weights(node, mesh)?, skin: skin.transpose().map_err(in_node(node))? });
    }
    if placed.is_empty() && !document.meshes.is_empty() {
        source.context.warn("the file has meshes, but its scene places none of them");
    }

    let mut meshes = mesh::add_all(source, &placed, scene)?.into_iter().zip(&placed);
    let mut added: Vec<NodeId> = Vec::with_capacity(visits.len());
    for visit in visits {
        let entry = &document.nodes[visit.node];
        let id = pose.local(visit.node).and_then(|local| node::convert(source, entry, local)).and_then(|mut node| {
            node.parent = visit.parent.map(|place| added[place]);
            let Some((mesh, posed)) = entry.mesh.and_then(|_| meshes.next()) else { return scene.add_node(node) };
            node.mesh = Some(mesh);
            if let Some(shift) = posed.skin.as_ref().map(|skin| DAffine3::from_translation(skin.origin)) {
                node.instances.get_or_insert(vec![DAffine3::IDENTITY]).iter_mut().for_each(|copy| *copy *= shift);
                if to_node(visit.node).is_none() {
                    scene.add_node(Node::mesh(mesh).with_name(&node.name).with_transform(shift))?;
                    node.mesh = None;
                }
            }
            scene.add_node(node)
        });
        added.push(id.map_err(in_node(visit.node))?);
    }
    Ok(())
}
