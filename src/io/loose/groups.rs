//! Places meshes by groups that may hold one another many times over, as 3MF's components and COLLADA's nodes do.

use glam::{DAffine3, DVec3};

use super::piece::Placed;
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::limits::Limit;
use crate::io::options::ModelUp;
use crate::io::text::to_name;
use crate::io::warnings::Cost;
use crate::scene::{Node, Scene};

#[derive(Default)]
pub(super) struct Group {
    pub(super) name: String,
    /// The numbers of meshes and of groups, each with its transform.
    pub(super) meshes: Vec<(usize, DAffine3)>,
    pub(super) children: Vec<(usize, DAffine3)>,
}

/// From a file's own units and `up` to metres and +Y. A caller who says that +Z is up has the last word.
pub(super) fn to_world(meters: f64, up: Option<DAffine3>, context: &Context) -> DAffine3 {
    up.filter(|_| context.options.up == ModelUp::Y).unwrap_or(DAffine3::IDENTITY)
        * DAffine3::from_scale(DVec3::splat(meters))
}

/// The groups and meshes that the first group comes to, as often as it does. Each group is gone through once.
fn count(groups: &[Group], context: &Context) -> Result<u64> {
    let (mut counts, mut is_open) = (vec![None::<u64>; groups.len()], vec![false; groups.len()]);
    let mut path = vec![(0, groups[0].children.iter())];
    while let Some((number, ahead)) = path.last_mut() {
        is_open[*number] = true;
        match ahead.find(|&&(child, _)| counts[child].is_none()) {
            Some(&(child, _)) if is_open[child] => {
                return Err(Error::invalid(format!("{:?} holds itself", to_name(&groups[child].name))));
            }
            Some(&(child, _)) => path.push((child, groups[child].children.iter())),
            None => {
                let Group { meshes, children, .. } = &groups[*number];
                let below = children.iter().filter_map(|&(child, _)| counts[child]);
                counts[*number] = Some(below.fold(meshes.len() as u64, u64::saturating_add).max(1));
                path.pop();
            }
        }
        context.check(Limit::NodeDepth, path.len().saturating_sub(1) as u64)?;
    }
    Ok(counts[0].unwrap_or(0))
}

/// Adds a node for each mesh that the first of the `groups` comes to.
pub(super) fn place(
    scene: &mut Scene,
    groups: &[Group],
    meshes: &[(String, Option<Placed>)],
    to_world: DAffine3,
    context: &Context,
) -> Result<()> {
    context.check(Limit::Instances, count(groups, context)?)?;
    let mut ahead = vec![(0, to_world)];
    while let Some((number, outer)) = ahead.pop() {
        let Group { name, meshes: own, children } = &groups[number];
        context.spend((size_of::<Node>() * (1 + own.len()) + name.len() * own.len()) as u64)?;
        for (Placed { mesh, transform }, inner) in
            own.iter().filter_map(|&(mesh, inner)| Some((meshes[mesh].1?, inner)))
        {
            let node = Node::mesh(mesh).with_name(to_name(name)).with_transform(outer * inner * transform);
            context.salvage(Cost::Placement, scene.add_node(node).map_err(|error| error.within(to_name(name))))?;
        }
        ahead.extend(children.iter().rev().map(|&(child, inner)| (child, outer * inner)));
    }
    Ok(())
}
