//! Many frames of one scene: views of it as it is, or worlds.
//!
//! A world is drawn from a copy of the scene that has been edited to its state, so it has every feature of a single frame,
//! and the same bytes. Each thread keeps one copy. All the meshes and materials that any world needs are made beforehand,
//! so from one world to the next only places and colours change.

use std::borrow::Cow;
use std::collections::HashMap;

use super::shadows::has_shadows;
use super::{RenderSettings, Worlds};
use crate::error::{Error, Result};
use crate::scene::{Camera, MeshId, Scene};

pub(crate) struct Series<'a> {
    /// It has the geometries of every frame, in their places.
    pub(crate) scene: Cow<'a, Scene>,
    worlds: Worlds<'a>,
    /// What the chosen nodes draw, as they are listed for materials; or with colours alone, in every world.
    meshes: Vec<Option<MeshId>>,
    noun: &'static str,
}

impl<'a> Series<'a> {
    pub(crate) fn of_views(scene: &'a Scene, cameras: &'a [Camera]) -> Self {
        let worlds = Worlds::new(cameras.len(), cameras, &[]);
        Self { scene: Cow::Borrowed(scene), worlds, meshes: Vec::new(), noun: "view" }
    }

    pub(crate) fn of_worlds(scene: &'a Scene, worlds: &Worlds<'a>) -> Result<Self> {
        worlds.validate(scene)?;
        // Its copies take this along.
        scene.world();
        let (mut scene, mut made, objects) = (Cow::Borrowed(scene), HashMap::new(), worlds.nodes.len());
        let mesh = |entry: usize| {
            let (node, material) = (worlds.nodes[entry % objects], worlds.materials.map(|materials| materials[entry]));
            let own = scene.tree.nodes[node.index].mesh?;
            Some(*made.entry((node.index, material.map(|material| material.index))).or_insert_with(|| {
                let assets = &mut scene.to_mut().assets;
                let copy = assets.copy_mesh(own);
                material.inspect(|&material| assets.set_material(copy, material));
                worlds.colors.inspect(|_| assets.own_materials(copy));
                copy
            }))
        };
        let entries = worlds.materials.map(<[_]>::len).or(worlds.colors.map(|_| objects));
        let meshes = (0..entries.unwrap_or(0)).map(mesh).collect();
        Ok(Self { scene, worlds: *worlds, meshes, noun: "world" })
    }

    pub(crate) fn count(&self) -> usize {
        self.worlds.count
    }

    /// Whether the frames differ in their cameras alone.
    pub(crate) fn is_still(&self) -> bool {
        self.worlds.nodes.is_empty()
    }

    /// Whether they have shadow maps in common, which are best drawn once.
    pub(crate) fn shares_shadows(&self, settings: &RenderSettings) -> bool {
        self.is_still() && has_shadows(&self.scene, settings)
    }

    /// Whether their materials are the same.
    #[cfg(feature = "gpu")]
    pub(crate) fn shares_materials(&self) -> bool {
        self.worlds.colors.is_none()
    }

    /// Says in which frame an error arose.
    pub(crate) fn blame(&self, number: usize, error: Error) -> Error {
        error.within(format_args!("{} {number}", self.noun))
    }

    /// The scene and the camera of the frame with that `number`. The `copy` is empty, or was last used for this series.
    pub(crate) fn get<'s>(&'s self, number: usize, copy: &'s mut Option<Scene>) -> (&'s Scene, &'s Camera) {
        let Worlds { cameras, nodes, poses, colors, visible, .. } = self.worlds;
        let camera = &cameras[number % cameras.len()];
        if self.is_still() {
            return (&self.scene, camera);
        }
        let scene = copy.get_or_insert_with(|| self.scene.as_ref().clone());
        for (entry, node) in (number * nodes.len()..).zip(nodes) {
            let node = scene.tree.edit(node.index);
            node.transform = poses.map_or(node.transform, |poses| poses[entry]);
            node.is_hidden = visible.map_or(node.is_hidden, |visible| !visible[entry]);
            if let Some(mesh) = entry.checked_rem(self.meshes.len()).and_then(|entry| self.meshes[entry]) {
                node.mesh = Some(mesh);
                node.instance_meshes.clear();
                colors.inspect(|colors| scene.assets.set_color(mesh, colors[entry]));
            }
        }
        (scene, camera)
    }
}
