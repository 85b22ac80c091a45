//! Puts things into a scene, and their reflections with them.
//!
//! A rasterizer has no mirrors. What looks like one is a second copy of everything, upside down below y = 0, seen
//! through a blended floor. Fog is right for it too, since a copy is as far away as the reflected ray is long.

use glam::{DAffine3, DMat3, DVec3, Vec3};

use super::surface::Surface;
use crate::{Camera, Fog, Lens, Material, MeshId, Node, Result, Scene};

/// A scene under construction.
pub(super) struct Stage {
    pub(super) scene: Scene,
}

impl Stage {
    /// A scene whose background is the fog's colour, with a camera at `eye` that looks at `target`.
    pub(super) fn new(fog: Fog, eye: Vec3, target: Vec3, lens: Lens) -> Result<Self> {
        let mut scene = Scene::new();
        (scene.fog, scene.background) = (fog, Some(fog.color));
        let camera = Camera::look_at(eye.as_dvec3(), target.as_dvec3(), DVec3::Y)?.with_lens(lens);
        scene.add_node(Node::camera(camera).with_name("camera"))?;
        Ok(Self { scene })
    }

    pub(super) fn mesh(&mut self, parts: impl IntoIterator<Item = (Surface, Material)>) -> Result<MeshId> {
        let add = |(surface, material): (Surface, _)| Ok((surface.build()?, self.scene.add_material(material)));
        let primitives = parts.into_iter().map(add).collect::<Result<Vec<_>>>()?;
        self.scene.add_mesh(primitives)
    }

    pub(super) fn place(&mut self, name: &str, mesh: MeshId, places: impl IntoIterator<Item = DAffine3>) -> Result<()> {
        self.scene.add_node(Node::mesh(mesh).with_name(name).with_instances(places)).map(drop)
    }

    /// Adds a surface where it is.
    pub(super) fn add(&mut self, name: &str, surface: Surface, material: Material) -> Result<()> {
        let mesh = self.mesh([(surface, material)])?;
        self.scene.add_node(Node::mesh(mesh).with_name(name)).map(drop)
    }

    /// Adds the reflection in y = 0 of every mesh so far.
    pub(super) fn reflect(&mut self) -> Result<()> {
        let originals: Vec<Node> = self.scene.nodes().map(|(_, node)| node.clone()).collect();
        let flip = DAffine3::from_scale(DVec3::new(1.0, -1.0, 1.0));
        let mirror = self.scene.add_node(Node::default().with_name("mirror").with_transform(flip))?;
        for node in originals.into_iter().filter(|node| node.mesh.is_some()) {
            let name = format!("{} reflected", node.name);
            self.scene.add_node(node.with_name(name).with_parent(mirror))?;
        }
        Ok(())
    }
}

/// Scales by `size`, turns about +Y, and moves to `position`.
pub(super) fn standing(position: Vec3, turn_radians: f32, size: Vec3) -> DAffine3 {
    placed(position, DMat3::from_rotation_y(turn_radians.into()), size)
}

/// Scales by `size`, rolls about +Z, points +Z at `eye`, and moves to `position`.
pub(super) fn facing(eye: Vec3, position: Vec3, roll_radians: f32, size: f32) -> DAffine3 {
    let back = (eye - position).as_dvec3().normalize();
    let right = DVec3::Y.cross(back).normalize();
    let axes = DMat3::from_cols(right, back.cross(right), back) * DMat3::from_rotation_z(roll_radians.into());
    placed(position, axes, Vec3::splat(size))
}

fn placed(position: Vec3, axes: DMat3, size: Vec3) -> DAffine3 {
    DAffine3::from_mat3_translation(axes * DMat3::from_diagonal(size.as_dvec3()), position.as_dvec3())
}
