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
mod factors;
mod instances;
mod material;
mod mesh;
mod node;
mod physical;
mod player;
mod pose;
mod primitive;
mod schema;
mod skin;
mod tally;
mod texture;
mod tree;

use std::sync::Arc;

use glam::DAffine3;

use self::buffers::Buffers;
use self::mesh::Posed;
use self::player::{Cast, Player};
pub use self::pose::Animation;
use self::pose::Pose;
use self::schema::Document;
use self::skin::Skins;
use self::tree::Visit;
use super::context::Context;
use super::warnings::Cost;
use crate::error::{Error, Result};
use crate::scene::graph::pick;
use crate::scene::{NodeId, Scene};

/// A parsed file, with the bytes that it points into.
struct Source<'a> {
    context: &'a Context<'a>,
    document: &'a Document,
    buffers: &'a Buffers,
    /// The variant of its materials that is chosen.
    variant: Option<usize>,
}

/// Also lists the file's `animations`, and the names of its `variants`.
pub(super) fn read(
    bytes: Vec<u8>,
    context: &Context,
    animations: &mut Vec<Animation>,
    variants: &mut Vec<String>,
) -> Result<Scene> {
    let (document, binary_chunk) = container::open(&bytes, context)?;
    extensions::check(&document, context)?;
    extras::check(&document)?;
    buffers::mention_all(&document, context);
    let names: Vec<_> = document.extensions.variants.variants.iter().map(|variant| variant.name.as_str()).collect();
    let variant = context.options.variant.as_ref().map(|choice| pick_by_name(choice, &names)).transpose()?;
    variants.extend(names.into_iter().map(String::from));
    let buffers = Buffers::read(&document, bytes, binary_chunk, context)?;
    let source = Source { context, document: &document, buffers: &buffers, variant };
    *animations = pose::animations(&source);

    let named = document.scene.map(|index| index.of(&document.scenes, "scenes").map(|_| index.0)).transpose();
    let index = context.salvage(Cost::Setting, named)?.flatten().unwrap_or(0);
    let (chosen, parents) = (document.scenes.get(index), tree::parents(&document.nodes)?);
    let visits = tree::depth_first(&document.nodes, &parents, chosen.map(|scene| scene.nodes.as_slice()), context)?;
    tally::check(&source, &visits)?;

    let mut scene = Scene::new();
    let cast = add_nodes(&source, &parents, &visits, &mut scene)?;
    if let Some(entry) = chosen {
        let applied = extras::apply_to_scene(&entry.extras, &mut scene, context);
        applied.map_err(|error| error.within(format_args!("scenes[{index}]")))?;
    }
    if !document.animations.is_empty() {
        let options = context.options.clone();
        scene.animator = Some(Arc::new(Player { document, buffers, variant, options, parents, cast }));
    }
    Ok(scene)
}

/// A shop may name its variants by numbers, so a name comes first.
fn pick_by_name(choice: &str, names: &[&str]) -> Result<usize> {
    names.iter().position(|&name| name == choice).map_or_else(|| pick("variant", choice, names), Ok)
}

fn add_nodes(source: &Source, parents: &[Option<usize>], visits: &[Visit], scene: &mut Scene) -> Result<Cast> {
    let (Source { document, context, .. }, pose) = (source, Pose::new(source)?);
    let (mut skins, mut cast) = (Skins::new(source, &pose, parents), Cast::new(document));

    // For each visit that is not left out: its transform, and whether it places a mesh.
    let mut kept: Vec<Option<(DAffine3, bool)>> = Vec::with_capacity(visits.len());
    let mut placed = Vec::new();
    for &Visit { node, parent, is_visible } in visits {
        let (entry, in_node) = (&document.nodes[node], |error: Error| error.within(format_args!("nodes[{node}]")));
        let local = context.salvage(Cost::Placement, pose.local(node).map_err(in_node))?;
        let local = local.filter(|_| parent.is_none_or(|place| kept[place].is_some()));
        let mesh = entry.mesh.filter(|_| is_visible && local.is_some());
        let mesh = mesh.map(|index| index.of(&document.meshes, "meshes").map(|_| index)).transpose();
        let mesh = context.salvage(Cost::Placement, mesh.map_err(in_node))?.flatten();
        kept.push(local.map(|local| (local, mesh.is_some())));
        let Some(mesh) = mesh else { continue };
        let skin = skins.of_node(node)?;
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
            let mut drawn = None;
            if let Some((mesh, posed)) = has_mesh.then(|| meshes.next()).flatten() {
                node.mesh = Some(mesh);
                if let Some(copies) = &entry.extensions.instancing {
                    instances::apply(source, copies, &place, &mut node, scene)?;
                }
                let copies = posed.skin.as_ref().and_then(|_| node.instances.take());
                posed.skin.iter().for_each(|skin| skin.place(&mut node, copies.as_deref(), context.options.up));
                drawn = Some((posed, copies));
            }
            scene.add_node(node).inspect(|&id| cast.add(visit, id, drawn))
        };
        let id = kept.map(add).transpose().map_err(|error| error.within(&place))?;
        added.push(id);
    }
    Ok(cast)
}
