//! Many states of one scene, as a caller gives them.

use glam::DAffine3;

use crate::error::{Error, Result, require};
use crate::scene::graph::check_transform;
use crate::scene::{Camera, Color, MaterialId, NodeId, Scene};
use crate::threads;

/// The entries that one thread checks in one go.
const SHARE: usize = 1 << 12;

/// Copies of one scene that differ in their cameras, and in the state of some chosen nodes.
///
/// Each list that is set has an entry for each of the `nodes` in the first world, then for each in the second, and so on.
/// Whatever is not set stays as the scene has it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Worlds<'a> {
    /// How many there are.
    pub count: usize,
    /// One for all of them, or one for each.
    pub cameras: &'a [Camera],
    /// The nodes that differ, each once.
    pub nodes: &'a [NodeId],
    /// As [`Scene::set_transform`] takes them.
    pub poses: Option<&'a [DAffine3]>,
    /// As [`Scene::set_material`] takes them. A node with no mesh passes over its own.
    pub materials: Option<&'a [MaterialId]>,
    /// As [`Scene::set_color`] takes them, after any materials. A node with no mesh passes over its own.
    pub colors: Option<&'a [Color]>,
    /// As [`Scene::set_visible`] takes them.
    pub visible: Option<&'a [bool]>,
}

impl<'a> Worlds<'a> {
    /// So many worlds, in which nothing is set yet.
    pub const fn new(count: usize, cameras: &'a [Camera], nodes: &'a [NodeId]) -> Self {
        Self { count, cameras, nodes, poses: None, materials: None, colors: None, visible: None }
    }

    /// Sets [`poses`](Self::poses).
    #[must_use]
    pub const fn with_poses(self, poses: &'a [DAffine3]) -> Self {
        Self { poses: Some(poses), ..self }
    }

    /// Sets [`materials`](Self::materials).
    #[must_use]
    pub const fn with_materials(self, materials: &'a [MaterialId]) -> Self {
        Self { materials: Some(materials), ..self }
    }

    /// Sets [`colors`](Self::colors).
    #[must_use]
    pub const fn with_colors(self, colors: &'a [Color]) -> Self {
        Self { colors: Some(colors), ..self }
    }

    /// Sets [`visible`](Self::visible).
    #[must_use]
    pub const fn with_visible(self, visible: &'a [bool]) -> Self {
        Self { visible: Some(visible), ..self }
    }

    /// Checks all but the cameras' own values.
    pub(super) fn validate(&self, scene: &Scene) -> Result<()> {
        let (cameras, count) = (self.cameras.len(), self.count);
        require(
            cameras == 1 || cameras == count,
            "the count of cameras",
            cameras,
            format_args!("1, or that of the worlds, {count}"),
        )?;
        let mut is_chosen = vec![false; scene.tree.nodes.len()];
        for (object, node) in self.nodes.iter().enumerate() {
            let index =
                node.index_in(&scene.tree.nodes).map_err(|error| error.within(format_args!("object {object}")))?;
            if std::mem::replace(&mut is_chosen[index], true) {
                return Err(Error::invalid(format!("object {object} is a node that has been chosen before")));
            }
        }
        self.check(scene, "poses", self.poses, check_transform)?;
        self.check(scene, "materials", self.materials, |material| {
            material.index_in(&scene.assets.materials).map(drop)
        })?;
        self.check(scene, "colours", self.colors, |color| color.validate("the colour"))?;
        self.check(scene, "visibilities", self.visible, |_| Ok(()))
    }

    fn check<T: Sync>(
        &self,
        scene: &Scene,
        noun: &str,
        list: Option<&[T]>,
        check: impl Fn(&T) -> Result<()> + Sync,
    ) -> Result<()> {
        let (Some(list), objects) = (list, self.nodes.len()) else { return Ok(()) };
        let rule = format_args!("{} worlds times {objects} objects", self.count);
        require(
            Some(list.len()) == self.count.checked_mul(objects),
            &format!("the count of {noun}"),
            list.len(),
            rule,
        )?;
        // Thousands of worlds' poses are megabytes, which a pool's threads share. One thread then finds the first error.
        let holds = |share: &[T]| share.iter().all(|value| check(value).is_ok());
        if rayon::current_thread_index().is_some() && !threads::map(list.chunks(SHARE), holds).contains(&false) {
            return Ok(());
        }
        list.iter().enumerate().try_for_each(|(entry, value)| {
            check(value).map_err(|error| {
                let (world, object) = (entry / objects, entry % objects);
                let name = &scene.tree.nodes[self.nodes[object].index].name;
                error.within(format_args!("world {world}: object {object} ({name:?})"))
            })
        })
    }
}
