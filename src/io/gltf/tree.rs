//! Puts nodes in depth-first order. There is no recursion, and a node that is visited again counts toward the limits,
//! so that neither a deep tree nor a cycle can do harm.

use std::collections::HashSet;

use super::schema::{Node, Whole};
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::limits::Limit;
use crate::io::warnings::Cost;

/// What a further visit to a node counts for. A few shared nodes can stand for billions, which this stops early.
const REVISIT_BYTES: u64 = 16 << 10;

pub(super) struct Visit {
    /// The index in the document.
    pub(super) node: usize,
    /// The place of the parent's visit, which is earlier.
    pub(super) parent: Option<usize>,
    /// If not, its mesh and its light are hidden. Its camera is not.
    pub(super) is_visible: bool,
}

/// Each node's parent.
pub(super) fn parents(nodes: &[Node]) -> Result<Vec<Option<usize>>> {
    let mut parents = vec![None; nodes.len()];
    for (parent, node) in nodes.iter().enumerate() {
        for child in node.children.iter().filter(|child| child.0 < nodes.len()) {
            parents[child.0] = Some(parent);
        }
    }
    refuse_cycles(&parents).map(|()| parents)
}

/// The nodes from a scene's `roots` down. A file with no scene shows all its nodes.
///
/// A node should be in a scene once. One with two parents is visited under each; one that is listed again in the same
/// place, or as a root as well as a child, is not.
pub(super) fn depth_first(
    nodes: &[Node],
    parents: &[Option<usize>],
    roots: Option<&[Whole]>,
    context: &Context,
) -> Result<Vec<Visit>> {
    let orphans: Vec<_> = (0..nodes.len()).filter(|&node| parents[node].is_none()).map(Whole).collect();
    let roots = existing(roots.unwrap_or(&orphans), nodes, context);
    let (mut is_below, mut pending) = (vec![false; nodes.len()], roots.clone());
    while let Some(node) = pending.pop() {
        let children = existing(&nodes[node].children, nodes, context).into_iter();
        pending.extend(children.filter(|&child| !std::mem::replace(&mut is_below[child], true)));
    }

    let mut pending: Vec<_> =
        roots.into_iter().rev().filter(|&root| !is_below[root]).map(|root| (root, None, 1)).collect();
    let (mut visits, mut seen) = (Vec::<Visit>::new(), vec![false; nodes.len()]);
    while let Some((node, parent, depth)) = pending.pop() {
        if depth > nodes.len() as u64 {
            return Err(Error::invalid(format!("nodes[{node}] lies below a cycle of nodes")));
        }
        context.check(Limit::NodeDepth, depth)?;
        let entry = &nodes[node];
        if std::mem::replace(&mut seen[node], true) {
            context.spend(
                REVISIT_BYTES + 64 * entry.children.len() as u64 + entry.name.as_ref().map_or(0, String::len) as u64,
            )?;
        }
        pending.extend(
            existing(&entry.children, nodes, context)
                .into_iter()
                .rev()
                .map(|child| (child, Some(visits.len()), depth + 1)),
        );
        let is_visible = entry.extensions.visibility.visible != Some(false)
            && parent.is_none_or(|place: usize| visits[place].is_visible);
        visits.push(Visit { node, parent, is_visible });
    }
    Ok(visits)
}

/// Those of a list of nodes that there are, once each.
fn existing(list: &[Whole], nodes: &[Node], context: &Context) -> Vec<usize> {
    let mut seen = HashSet::new();
    let exists =
        |index: &&Whole| index.of(nodes, "nodes").inspect_err(|error| context.warn(Cost::Placement, error)).is_ok();
    list.iter().filter(exists).map(|index| index.0).filter(|&node| list.len() == 1 || seen.insert(node)).collect()
}

/// Climbs from each node until it meets a root or an earlier climb. Meeting its own trail is a cycle.
fn refuse_cycles(parents: &[Option<usize>]) -> Result<()> {
    let mut climbed_from = vec![None; parents.len()];
    for start in 0..parents.len() {
        for node in std::iter::successors(Some(start), |&node| parents[node]) {
            match climbed_from[node].replace(start) {
                None => {}
                Some(earlier) if earlier != start => break,
                Some(_) => {
                    return Err(Error::invalid(format!("nodes[{node}] is its own ancestor: nodes form a cycle")));
                }
            }
        }
    }
    Ok(())
}
