//! Puts nodes in depth-first order. There is no recursion, and no node is visited twice, so that neither a deep
//! tree nor a cycle can do harm.

use super::schema::{Node, Whole};
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::limits::Limit;

pub(super) struct Visit {
    /// The index in the document.
    pub(super) node: usize,
    /// The place of the parent's visit, which is earlier.
    pub(super) parent: Option<usize>,
}

/// Each node's parent.
pub(super) fn parents(nodes: &[Node]) -> Result<Vec<Option<usize>>> {
    let mut parents = vec![None; nodes.len()];
    for (parent, node) in nodes.iter().enumerate() {
        for child in &node.children {
            child.of(nodes, "nodes").map_err(|error| error.within(format_args!("nodes[{parent}].children")))?;
            parents[child.0] = Some(parent);
        }
    }
    refuse_cycles(&parents).map(|()| parents)
}

/// The nodes from a scene's `roots` down. A file with no scene shows all its nodes.
pub(super) fn depth_first(
    nodes: &[Node],
    parents: &[Option<usize>],
    roots: Option<&[Whole]>,
    context: &Context,
) -> Result<Vec<Visit>> {
    let orphans: Vec<_> = (0..nodes.len()).filter(|&node| parents[node].is_none()).map(Whole).collect();

    let mut pending: Vec<_> = roots.unwrap_or(&orphans).iter().rev().map(|&root| (root, None, 1)).collect();
    let mut seen = vec![false; nodes.len()];
    let mut visits = Vec::new();
    while let Some((index, parent, depth)) = pending.pop() {
        let node = index.of(nodes, "nodes")?;
        if std::mem::replace(&mut seen[index.0], true) {
            return Err(Error::invalid(format!("nodes[{index}] is in the scene twice, by a cycle or two parents")));
        }
        context.check(Limit::NodeDepth, depth)?;
        pending.extend(node.children.iter().rev().map(|&child| (child, Some(visits.len()), depth + 1)));
        visits.push(Visit { node: index.0, parent });
    }
    Ok(visits)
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
