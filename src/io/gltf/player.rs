//! Poses a loaded scene again. It takes the loader's own steps, so the outcome is that of loading at that time, but only for
//! what the animations can change.

use std::collections::HashSet;
use std::fmt;

use glam::DAffine3;

use super::Source;
use super::buffers::Buffers;
use super::mesh::Posed;
use super::pose::Pose;
use super::primitive::geometry;
use super::schema::{Document, Whole};
use super::skin::Skins;
use super::tree::Visit;
use crate::error::Result;
use crate::io::context::Context;
use crate::io::options::LoadOptions;
use crate::scene::graph::Animator;
use crate::scene::{NodeId, Scene};
use crate::threads;

/// The nodes of a scene that its file's animations can change.
#[derive(Default)]
pub(super) struct Cast {
    /// The file's nodes of which some channel sets the transform, and the weights.
    targets: [HashSet<usize>; 2],
    moved: Vec<Moved>,
    bent: Vec<Bent>,
}

struct Moved {
    /// In the file, and in the scene.
    node: usize,
    id: NodeId,
    is_root: bool,
}

struct Bent {
    node: usize,
    id: NodeId,
    mesh: Whole,
    /// With a skin, any instances that the file gives.
    copies: Option<Vec<DAffine3>>,
}

impl Cast {
    pub(super) fn new(document: &Document) -> Self {
        let mut cast = Self::default();
        for channel in document.animations.iter().flat_map(|animation| &animation.channels) {
            cast.targets[usize::from(channel.target.path == "weights")].extend(channel.target.node.map(|node| node.0));
        }
        cast
    }

    /// Takes note of a node that has been added, with any mesh that it has `drawn`.
    pub(super) fn add(&mut self, visit: &Visit, id: NodeId, drawn: Option<(&Posed, Option<Vec<DAffine3>>)>) {
        let (node, [moved, morphed]) = (visit.node, &self.targets);
        self.moved.extend(moved.contains(&node).then_some(Moved { node, id, is_root: visit.parent.is_none() }));
        let bent = drawn.filter(|(posed, _)| posed.skin.is_some() || morphed.contains(&node));
        self.bent.extend(bent.map(|(posed, copies)| Bent { node, id, mesh: posed.mesh, copies }));
    }
}

pub(super) struct Player {
    pub(super) document: Document,
    pub(super) buffers: Buffers,
    pub(super) variant: Option<usize>,
    pub(super) options: LoadOptions,
    pub(super) parents: Vec<Option<usize>>,
    pub(super) cast: Cast,
}

/// A node that has been removed is passed over.
impl Animator for Player {
    fn pose(&self, scene: &mut Scene, seconds: f64) -> Result<Vec<String>> {
        let options = self.options.clone().with_time(seconds);
        let context = Context::without_files(&options);
        let source =
            &Source { context: &context, document: &self.document, buffers: &self.buffers, variant: self.variant };
        let pose = Pose::new(source)?;
        for &Moved { node, id, is_root } in &self.cast.moved {
            if scene.node(id).is_ok() {
                let local = pose.local(node)?;
                scene.set_transform(id, options.up.turn().filter(|_| is_root).map_or(local, |turn| turn * local))?;
            }
        }
        let (mut skins, mut all) = (Skins::new(source, &pose, &self.parents), Vec::new());
        for bent @ &Bent { node, mesh, .. } in self.cast.bent.iter().filter(|bent| scene.node(bent.id).is_ok()) {
            all.push((bent, Posed { mesh, weights: pose.weights(node, mesh), skin: skins.of_node(node)? }));
        }
        let mut recipes = Vec::new();
        for (Bent { id, copies, .. }, posed) in &all {
            if let Some(skin) = &posed.skin {
                let mut placed = scene.node(*id)?.clone();
                skin.place(&mut placed, copies.as_deref(), options.up);
                scene.set_instances(*id, placed.instances.into_iter().flatten())?;
                scene.tree.edit(id.index).is_mesh_in_world = placed.is_mesh_in_world;
            }
            recipes.extend(
                posed.recipes(source)?.into_iter().enumerate().map(|(number, (recipe, _))| (*id, number, recipe)),
            );
        }
        let made = threads::map(recipes, |(id, number, recipe)| {
            (id, number, geometry(source, &recipe).map_err(|error| error.within(recipe.place)))
        });
        made.into_iter().try_for_each(|(id, number, geometry)| scene.set_geometry(id, number, geometry?))?;
        context.into_warnings()
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Player").finish_non_exhaustive()
    }
}
