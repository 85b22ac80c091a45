//! A scene's tree, flattened into world space in scene order. Nothing here depends on the view.

use glam::{DAffine3, DMat3, DVec3, Vec4};

use super::node::{Mesh, Node};
use super::{Camera, Light};

/// One instance of a node's mesh.
#[derive(Clone, Debug)]
pub(crate) struct PlacedObject {
    pub(crate) transform: DAffine3,
    /// The rows that turn normals, with no entry above 1 in size.
    pub(crate) normal_rows: [Vec4; 3],
    pub(crate) is_mirror: bool,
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
    /// Each with its node.
    pub(crate) cameras: Vec<(Camera, usize)>,
}

impl World {
    pub(super) fn new(nodes: &[Node], meshes: &[Mesh]) -> Self {
        let mut children = vec![Vec::new(); nodes.len()];
        let mut pending = Vec::new();
        for (index, node) in nodes.iter().enumerate().rev() {
            match node.parent {
                Some(parent) => children[parent.index].push(index),
                None => pending.push((index, DAffine3::IDENTITY)),
            }
        }
        let mut world = Self::default();
        while let Some((index, parent)) = pending.pop() {
            let node = &nodes[index];
            let transform = parent * node.transform;
            pending.extend(children[index].iter().map(|&child| (child, transform)));
            world.lights.extend(node.light.map(|light| light.transformed(&transform)));
            world.cameras.extend(node.camera.map(|lens| (Camera::new(transform, lens), index)));
            let Some(mesh) = node.mesh else { continue };
            for (instance, copy) in node.instances.as_deref().unwrap_or(&[DAffine3::IDENTITY]).iter().enumerate() {
                let (transform, mesh) = (transform * *copy, node.instance_meshes.get(instance).unwrap_or(&mesh));
                let (normals, is_mirror) = normal_matrix(&transform.matrix3);
                let normal_rows = [0, 1, 2].map(|row| normals.row(row).as_vec3().extend(0.0));
                world.place(
                    meshes,
                    PlacedObject { transform, normal_rows, is_mirror, node: index, instance, mesh: mesh.index },
                );
            }
        }
        world
    }

    fn place(&mut self, meshes: &[Mesh], object: PlacedObject) {
        let bounds = meshes[object.mesh].bounds;
        let (center, half) = bounds.map_or((DVec3::ZERO, DVec3::ZERO), |bounds| (bounds.center(), bounds.size() / 2.0));
        let diagonals = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, y)| half * DVec3::new(x, y, 1.0));
        let lengths = diagonals.map(|diagonal| object.transform.transform_vector3(diagonal).length_squared());
        let radius = lengths.into_iter().fold(0.0, f64::max).sqrt();
        self.spheres.push(Sphere { center: object.transform.transform_point3(center), radius });
        self.parts += meshes[object.mesh].primitives.len() as u64;
        self.objects.push(object);
    }
}

/// What turns normals, and whether `linear` mirrors. Cofactors turn them as the inverse transpose does, and also exist
/// for a flattened object.
pub(crate) fn normal_matrix(linear: &DMat3) -> (DMat3, bool) {
    let [x, y, z] = [linear.x_axis, linear.y_axis, linear.z_axis];
    let cofactors = [y.cross(z), z.cross(x), x.cross(y)];
    let is_mirror = x.dot(cofactors[0]) < 0.0;
    let size = cofactors.iter().fold(1e-300, |size: f64, column| size.max(column.abs().max_element()));
    (
        DMat3::from_cols(cofactors[0], cofactors[1], cofactors[2]) * (if is_mirror { -1.0 } else { 1.0 } / size),
        is_mirror,
    )
}
