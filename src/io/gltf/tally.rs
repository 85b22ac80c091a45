//! Adds up what a scene places before any of it is decoded, so that a file past a limit is refused at once.
//!
//! What cannot be counted is taken as nothing. Its error comes when it is decoded.

use super::accessor::Accessor;
use super::primitive::Mode;
use super::schema::{Primitive, Whole};
use super::tree::Visit;
use super::{Source, instances};
use crate::error::Result;
use crate::io::limits::Limit;

fn count(source: &Source, accessor: Option<&Whole>) -> Option<u64> {
    Some(Accessor::count(source, *accessor?).unwrap_or(0) as u64)
}

/// The triangles, lines or points of a primitive, and the most vertices that they use. Draco's are known only once it is decoded.
pub(super) fn size_of_primitive(source: &Source, primitive: &Primitive, mode: Mode) -> (u64, u64) {
    let vertices = count(source, primitive.attributes.get("POSITION")).unwrap_or(0);
    let corners = count(source, primitive.indices.as_ref()).unwrap_or(vertices);
    if primitive.extensions.draco.is_some() || vertices == 0 {
        return (0, 0);
    }
    (mode.count(corners as usize) as u64, vertices.min(corners))
}

pub(super) fn check(source: &Source, visits: &[Visit]) -> Result<()> {
    let (Source { context, document, .. }, mut meshes) = (source, vec![None; source.document.meshes.len()]);
    let size = |primitive| Some(size_of_primitive(source, primitive, Mode::of(source, primitive).ok()??));
    let (mut lights, mut parts, mut triangles) = (0, 0u64, 0u64);
    for node in visits.iter().filter(|visit| visit.is_visible).map(|visit| &document.nodes[visit.node]) {
        lights += u64::from(node.extensions.punctual.is_some());
        let Some((index, mesh)) = node.mesh.and_then(|index| Some((index.0, document.meshes.get(index.0)?))) else {
            continue;
        };
        let copies = node.extensions.instancing.as_ref().and_then(|copies| instances::count(source, copies));
        let copies = copies.unwrap_or(1) as u64;
        let each: u64 = *meshes[index]
            .get_or_insert_with(|| mesh.primitives.iter().filter_map(size).map(|(triangles, _)| triangles).sum());
        parts = parts.saturating_add(copies.saturating_mul(mesh.primitives.len().max(1) as u64));
        triangles = triangles.saturating_add(copies.saturating_mul(each));
        context.check(Limit::Instances, parts)?;
        // Each instance is an object with the node's name, and each node has the mesh's weights.
        context.spend(copies.saturating_mul(node.name.as_ref().map_or(0, String::len) as u64))?;
        context.spend(size_of_val(&*mesh.weights) as u64)?;
    }
    context.check(Limit::Lights, lights)?;
    context.check(Limit::Triangles, triangles)
}
