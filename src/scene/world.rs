//! A scene's tree, flattened into world space in scene order. Nothing here depends on the view.

use glam::{DAffine3, DVec3};

use super::{Camera, Light, Scene};

/// One instance of a node's mesh.
#[derive(Clone, Debug)]
pub(crate) struct PlacedObject {
    pub(crate) transform: DAffine3,
    pub(crate) node: usize,
    pub(crate) instance: usize,
    pub(crate) mesh: usize,
}

/// A sphere around an object. These are kept apart from the objects, since most are read only to be culled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sphere {
    pub(crate) center: DVec3,
    pub(crate) radius: f64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct World {
    pub(crate) objects: Vec<PlacedObject>,
    pub(crate) spheres: Vec<Sphere>,
    /// The primitives of all the objects.
    pub(crate) parts: u64,
    pub(crate) lights: Vec<Light>,
    pub(crate) cameras: Vec<Camera>,
}

impl World {
    pub(super) fn new(scene: &Scene) -> Self {
        let mut children = vec![Vec::new(); scene.nodes.len()];
        let mut pending = Vec::new();
        for (index, node) in scene.nodes.iter().enumerate().rev() {
            match node.parent {
                Some(parent) => children[parent.index].push(index),
                None => pending.push((index, DAffine3::IDENTITY)),
            }
        }
        let mut world = Self::default();
        while let Some((index, parent)) = pending.pop() {
            let node = &scene.nodes[index];
            let transform = parent * node.transform;
            pending.extend(children[index].iter().map(|&child| (child, transform)));
            world.lights.extend(node.light.map(|light| light.transformed(&transform)));
            world.cameras.extend(node.camera.map(|lens| Camera::new(transform, lens)));
            let Some(mesh) = node.mesh else { continue };
            for (instance, copy) in node.instances.as_deref().unwrap_or(&[DAffine3::IDENTITY]).iter().enumerate() {
                world.place(
                    scene,
                    PlacedObject { transform: transform * *copy, node: index, instance, mesh: mesh.index },
                );
            }
        }
        world
    }

    fn place(&mut self, scene: &Scene, object: PlacedObject) {
        let bounds = scene.meshes[object.mesh].bounds;
        let (center, half) = bounds.map_or((DVec3::ZERO, DVec3::ZERO), |bounds| (bounds.center(), bounds.size() / 2.0));
        let diagonals = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, y)| half * DVec3::new(x, y, 1.0));
        let lengths = diagonals.map(|diagonal| object.transform.transform_vector3(diagonal).length_squared());
        let radius = lengths.into_iter().fold(0.0, f64::max).sqrt();
        self.spheres.push(Sphere { center: object.transform.transform_point3(center), radius });
        self.parts += scene.meshes[object.mesh].primitives.len() as u64;
        self.objects.push(object);
    }
}
