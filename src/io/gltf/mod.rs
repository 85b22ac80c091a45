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
mod instances;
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
pub use self::pose::Animation;
use self::pose::Pose;
use self::schema::Document;
use self::skin::Skin;
use self::tree::Visit;
use super::context::Context;
use super::warnings::Cost;
use crate::error::{Error, Result};
use crate::scene::{Node, NodeId, Scene};

/// A parsed file, with the bytes that it points into.
struct Source<'a> {
    context: &'a Context<'a>,
    document: &'a Document,
    buffers: Buffers<'a>,
}

/// Also lists the file's `animations`.
pub(super) fn read(bytes: &[u8], context: &Context, animations: &mut Vec<Animation>) -> Result<Scene> {
    let (document, binary_chunk) = container::open(bytes, context)?;
    extensions::check(&document, context)?;
    extras::check(&document)?;
    buffers::mention_all(&document, context);
    let source = Source { context, document: &document, buffers: Buffers::read(&document, binary_chunk, context)? };
    *animations = pose::animations(&source);

    let named = document.scene.map(|index| index.of(&document.scenes, "scenes").map(|_| index.0)).transpose();
    let index = context.salvage(Cost::Setting, named)?.flatten().unwrap_or(0);
    let (chosen, parents) = (document.scenes.get(index), tree::parents(&document.nodes)?);
    let visits = tree::depth_first(&document.nodes, &parents, chosen.map(|scene| scene.nodes.as_slice()), context)?;
    tally::check(&source, &visits)?;

    let mut scene = Scene::new();
    add_nodes(&source, &parents, &visits, &mut scene)?;
    if let Some(entry) = chosen {
        let applied = extras::apply_to_scene(&entry.extras, &mut scene, context);
        applied.map_err(|error| error.within(format_args!("scenes[{index}]")))?;
    }
    Ok(scene)
}

fn add_nodes(source: &Source, parents: &[Option<usize>], visits: &[Visit], scene: &mut Scene) -> Result<()> {
    let (Source { document, context, .. }, pose) = (source, Pose::new(source)?);
    let worlds = if document.skins.is_empty() { Vec::new() } else { pose.worlds(parents) };
    // A node that is scaled to nothing cannot hold a skinned mesh, which then goes on a root of its own.
    let to_node = |node: usize| worlds.get(node).map(DAffine3::inverse).filter(DAffine3::is_finite);

    // For each visit that is not left out: its transform, and whether it places a mesh.
    let mut kept: Vec<Option<(DAffine3, bool)>> = Vec::with_capacity(visits.len());
    let (mut placed, mut skins) = (Vec::new(), BTreeMap::new());
    for &Visit { node, parent, is_visible } in visits {
        let (entry, in_node) = (&document.nodes[node], |error: Error| error.within(format_args!("nodes[{node}]")));
        let local = context.salvage(Cost::Placement, pose.local(node).map_err(in_node))?;
        let local = local.filter(|_| parent.is_none_or(|place| kept[place].is_some()));
        let mesh = entry.mesh.filter(|_| is_visible && local.is_some());
        let mesh = mesh.map(|index| index.of(&document.meshes, "meshes").map(|_| index)).transpose();
        let mesh = context.salvage(Cost::Placement, mesh.map_err(in_node))?.flatten();
        kept.push(local.map(|local| (local, mesh.is_some())));
        let Some(mesh) = mesh else { continue };
        let skin = entry.skin.map(|index| {
            let shared = skins.entry(index).or_insert_with(|| Skin::new(source, index, &worlds)).clone();
            shared.map(|skin| skin.within(to_node(node).unwrap_or_default()))
        });
        let skin = context.salvage(Cost::Attribute, skin.transpose().map_err(in_node))?.flatten();
        placed.push(Posed { mesh, weights: pose.weights(node, mesh), skin });
    }
    if !document.meshes.is_empty() && visits.iter().all(|visit| document.nodes[visit.node].mesh.is_none()) {
        context.warn(Cost::Remark, "the file has meshes, but its scene places none of them");
    }

    let mut meshes = mesh::add_all(source, &placed, scene)?.into_iter().zip(&placed);
    let mut added: Vec<Option<NodeId>> = Vec::with_capacity(visits.len());
    for (visit, kept) in visits.iter().zip(kept) {
        let (entry, place) = (&document.nodes[visit.node], format!("nodes[{}]", visit.node));
        let add = |(transform, has_mesh): (DAffine3, bool)| {
            let mut node = node::convert(source, entry, &place, visit.is_visible)?.with_transform(transform);
            node.parent = visit.parent.and_then(|place| added[place]);
            let Some((mesh, posed)) = has_mesh.then(|| meshes.next()).flatten() else { return scene.add_node(node) };
            node.mesh = Some(mesh);
            if let Some(copies) = &entry.extensions.instancing {
                instances::apply(source, copies, &place, &mut node, scene)?;
            }
            if let Some(shift) = posed.skin.as_ref().map(|skin| DAffine3::from_translation(skin.origin)) {
                node.instances.get_or_insert(vec![DAffine3::IDENTITY]).iter_mut().for_each(|copy| *copy *= shift);
                if to_node(visit.node).is_none() {
                    scene.add_node(Node::mesh(mesh).with_name(&node.name).with_transform(shift))?;
                    node.mesh = None;
                }
            }
            scene.add_node(node)
        };
        let id = kept.map(add).transpose().map_err(|error| error.within(&place))?;
        added.push(id);
    }
    Ok(())
}
