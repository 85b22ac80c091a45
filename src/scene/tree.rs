//! A scene's nodes, and the [`World`] that they make. That is worked out when it is first needed after an edit, and only
//! as far as the edit reaches.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::node::{Mesh, Node, NodeId};
use super::slots::Slots;
use super::world::World;

#[derive(Debug, Default)]
pub(crate) struct Tree {
    pub(crate) nodes: Slots<Node>,
    /// The ids of objects that came after all the others, and have been removed.
    skipped_ids: u32,
    /// Absent while the scene is stale.
    world: OnceLock<World>,
    stale: Mutex<Stale>,
}

/// The last world, unless it is of no use, and the nodes that have been edited or added since.
#[derive(Debug, Default)]
struct Stale {
    world: Option<World>,
    nodes: Vec<usize>,
}

impl Clone for Tree {
    fn clone(&self) -> Self {
        let (nodes, world) = (self.nodes.clone(), self.world.clone());
        Self { nodes, skipped_ids: self.skipped_ids, world, stale: Mutex::default() }
    }
}

impl Tree {
    pub(super) fn new() -> Self {
        Self { world: World::default().into(), ..Self::default() }
    }

    pub(super) fn is_stale(&self) -> bool {
        self.world.get().is_none()
    }

    pub(super) fn world(&self, meshes: &[Mesh]) -> &World {
        self.world.get_or_init(|| {
            let Stale { world, nodes } = &mut *self.stale.lock().unwrap_or_else(PoisonError::into_inner);
            let Some(mut world) = world.take() else { return World::new(&self.nodes, meshes) };
            world.follow(nodes, &self.nodes, meshes);
            world
        })
    }

    fn stale(&mut self) -> &mut Stale {
        let stale = self.stale.get_mut().unwrap_or_else(PoisonError::into_inner);
        if let Some(world) = self.world.take() {
            stale.world = Some(world);
            stale.nodes.clear();
        }
        stale
    }

    /// Every node, to change in any way but its parent.
    pub(super) fn edit_all(&mut self) -> &mut [Node] {
        self.stale().world = None;
        &mut self.nodes
    }

    /// A node to change. It must keep its parent, its counts of objects and parts, and whether it has a light or a camera.
    pub(crate) fn edit(&mut self, index: usize) -> &mut Node {
        let (most, stale) = (2 * self.nodes.len(), self.stale());
        if stale.nodes.len() > most {
            stale.world = None;
        } else if stale.world.is_some() {
            stale.nodes.push(index);
        }
        &mut self.nodes[index]
    }

    /// A root comes after all the others, and so leaves them as they are.
    pub(super) fn add(&mut self, node: Node) -> NodeId {
        let is_root = node.parent.is_none();
        let skipped_ids = if is_root { std::mem::take(&mut self.skipped_ids) } else { 0 };
        let index = self.nodes.add(Node { skipped_ids, ..node });
        if is_root {
            self.edit(index);
        } else {
            self.edit_all();
        }
        NodeId::of(&self.nodes, index)
    }

    /// Takes out a node and all below it.
    pub(super) fn remove(&mut self, index: usize, meshes: &[Mesh]) -> Vec<Node> {
        self.world(meshes);
        let world = self.world.get_mut().expect("it has just been worked out");
        let (places, next) = world.remove(index, &self.nodes, meshes);
        let removed = Vec::from_iter(places.into_iter().map(|index| self.nodes.remove(index, Node::default())));
        let ids = |sum: u32, node: &Node| sum.wrapping_add(node.skipped_ids).wrapping_add(node.objects() as u32);
        let skipped = next.map_or(&mut self.skipped_ids, |next| &mut self.nodes[next].skipped_ids);
        *skipped = removed.iter().fold(*skipped, ids);
        if world.is_mostly_removed() {
            self.edit_all();
        }
        removed
    }
}
