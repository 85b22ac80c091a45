//! `EXT_mesh_gpu_instancing`: the transforms of a node's instances, and their colours.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use glam::{DAffine3, DVec3, Vec4};

use super::Source;
use super::accessor::Accessor;
use super::node::compose;
use super::schema::Instancing;
use crate::error::{Result, require};
use crate::io::warnings::Cost;
use crate::scene::{MeshId, Node, Scene};

const COLOR: &str = "_COLOR_0";
/// What a primitive in a material of its own counts for among all that a load unpacks.
const TINTED_BYTES: u64 = 1024;

/// That of the first attribute that is read, or else of any other.
pub(super) fn count(source: &Source, entry: &Instancing) -> Option<usize> {
    let known = ["TRANSLATION", "ROTATION", "SCALE", COLOR].into_iter().filter_map(|name| entry.attributes.get(name));
    known.chain(entry.attributes.values()).next().map(|&index| Accessor::count(source, index).unwrap_or(0))
}

fn element<const N: usize>(accessor: &Option<Accessor>, k: usize) -> Option<[f64; N]> {
    accessor.as_ref().map(|accessor| accessor.get(k).map(f64::from))
}

/// Gives a node that has a mesh its instances. `place` is the node's in the file.
pub(super) fn apply(
    source: &Source,
    entry: &Instancing,
    place: &str,
    node: &mut Node,
    scene: &mut Scene,
) -> Result<()> {
    let (Some(count), Some(mesh), context) = (count(source, entry), node.mesh, source.context) else { return Ok(()) };
    let open = |name: &str, widths: RangeInclusive<usize>| {
        let opened = entry.attributes.get(name).map(|&index| {
            let accessor = Accessor::open(source, index, widths)?;
            require(accessor.count >= count, "its count", accessor.count, format_args!("{count}, as the others"))
                .map(|()| accessor)
        });
        opened.transpose().map_err(|error| error.within(name))
    };
    let (translations, rotations, scales) =
        (open("TRANSLATION", 3..=3)?, open("ROTATION", 4..=4)?, open("SCALE", 3..=3)?);
    let mut transforms = Vec::with_capacity(count);
    for k in 0..count {
        let transform = compose(element(&translations, k), element(&rotations, k), element(&scales, k));
        let transform = transform.map_err(|error| error.within(format_args!("{place}: instance {k}")));
        // One that is left out keeps its place, and so later ones their ids.
        transforms.push(context.salvage(Cost::Placement, transform)?.unwrap_or(DAffine3::from_scale(DVec3::ZERO)));
    }
    node.instances = Some(transforms);

    let colors = context.salvage(Cost::Attribute, open(COLOR, 3..=4).map_err(|error| error.within(place)))?;
    let Some(colors) = colors.flatten().map(Accessor::normalized) else { return Ok(()) };
    let mut meshes = HashMap::new();
    for k in 0..count {
        let color =
            context.finite(format_args!("{place}: instance {k}: {COLOR}"), Some(colors.get(k))).unwrap_or([1.0; 4]);
        let known = meshes.entry(color.map(f32::to_bits)).or_insert_with(|| tinted(source, mesh, color.into(), scene));
        node.instance_meshes.push(known.clone()?);
    }
    node.mesh = node.instance_meshes.first().copied().or(node.mesh);
    Ok(())
}

/// The mesh with its materials' colours multiplied. It shares the geometries and the textures.
fn tinted(source: &Source, mesh: MeshId, tint: Vec4, scene: &mut Scene) -> Result<MeshId> {
    let range = scene.assets.meshes[mesh.index].primitives.clone();
    source.context.spend(TINTED_BYTES * (1 + range.len() as u64))?;
    let mut primitives = scene.assets.primitives[range].to_vec();
    for (_, id) in &mut primitives {
        let mut material = scene.assets.materials[id.index].clone();
        material.color =
            (Vec4::from(<[f32; 4]>::from(material.color)) * tint).clamp(Vec4::MIN, Vec4::MAX).to_array().into();
        *id = scene.add_material(material);
    }
    scene.add_mesh(primitives)
}
