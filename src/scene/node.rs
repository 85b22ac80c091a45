//! The nodes of a scene's tree, and the handles by which they name things.

use std::ops::Range;

use glam::DAffine3;

use super::slots::Slots;
use super::{Bounds, Camera, Lens, Light};
use crate::error::{Error, Result};

macro_rules! handle {
    ($name:ident, $noun:literal) => {
        #[doc = concat!("Names a ", $noun, " of the [`Scene`](crate::Scene) that gave it, and of that scene's clones.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name {
            stamp: Option<u64>,
            pub(crate) index: usize,
        }

        impl $name {
            /// That of a place that is taken.
            pub(super) fn of<T>(slots: &Slots<T>, index: usize) -> Self {
                Self { stamp: slots.stamp(index), index }
            }

            pub(crate) fn index_in<T>(self, slots: &Slots<T>) -> Result<usize> {
                if slots.stamp(self.index) == self.stamp {
                    return Ok(self.index);
                }
                let cause = "belongs to another scene, or has been removed";
                Err(Error::invalid(format!("{} {} {cause}", $noun, self.index)))
            }
        }
    };
}

handle!(MaterialId, "material");
handle!(MeshId, "mesh");
handle!(NodeId, "node");

/// A place in a scene's tree, and what is there. The default one is an empty root at the origin.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// Any text; it need not be unique.
    pub name: String,
    /// The node that this one moves with.
    pub parent: Option<NodeId>,
    /// From this node's space to its parent's.
    pub transform: DAffine3,
    /// The mesh to draw here.
    pub mesh: Option<MeshId>,
    /// If set, the mesh is drawn once for each of these, which lead from a copy's space to this node's.
    pub instances: Option<Vec<DAffine3>>,
    /// A light, in this node's space.
    pub light: Option<Light>,
    /// The lens of a camera at this node.
    pub camera: Option<Lens>,
    /// Whether the meshes and lights of this node, and of all below it, are left out. Their objects keep their ids.
    pub is_hidden: bool,
    /// If set, the [id](crate::Object::id) of its object, from which further instances count on. It must not be 0.
    pub id: Option<u32>,
    /// The ids of objects that came just before its own, and have been removed.
    pub(super) skipped_ids: u32,
    /// Whether its instances lead to the world, and not to this node's space.
    pub(crate) is_mesh_in_world: bool,
    /// The camera's own name in its file.
    pub(crate) camera_name: String,
    /// For the first instances, if they differ in colour: the mesh, and then copies of it in other materials.
    pub(crate) instance_meshes: Vec<MeshId>,
}

impl Node {
    /// A node that draws `mesh`.
    pub fn mesh(mesh: MeshId) -> Self {
        Self { mesh: Some(mesh), ..Self::default() }
    }

    /// A node that holds `light`.
    pub fn light(light: Light) -> Self {
        Self { light: Some(light), ..Self::default() }
    }

    /// A node with the pose and the lens of `camera`.
    pub fn camera(camera: Camera) -> Self {
        Self { transform: camera.pose, camera: Some(camera.lens), ..Self::default() }
    }

    /// Sets [`name`](Self::name).
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Sets [`parent`](Self::parent).
    #[must_use]
    pub fn with_parent(self, parent: NodeId) -> Self {
        Self { parent: Some(parent), ..self }
    }

    /// Sets [`transform`](Self::transform).
    #[must_use]
    pub fn with_transform(self, transform: DAffine3) -> Self {
        Self { transform, ..self }
    }

    /// Sets [`instances`](Self::instances).
    #[must_use]
    pub fn with_instances(self, instances: impl IntoIterator<Item = DAffine3>) -> Self {
        Self { instances: Some(instances.into_iter().collect()), ..self }
    }

    /// Sets [`id`](Self::id).
    #[must_use]
    pub fn with_id(self, id: u32) -> Self {
        Self { id: Some(id), ..self }
    }

    /// The count of its objects.
    pub(crate) fn objects(&self) -> usize {
        self.mesh.map_or(0, |_| self.instances.as_ref().map_or(1, Vec::len))
    }

    /// Each mention of a mesh.
    pub(super) fn meshes(&mut self) -> impl Iterator<Item = &mut MeshId> {
        self.mesh.iter_mut().chain(&mut self.instance_meshes)
    }
}

/// Geometries that are placed together, each with its material.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mesh {
    /// Its part of the scene's primitives.
    pub(crate) primitives: Range<usize>,
    pub(crate) bounds: Option<Bounds>,
    pub(crate) triangles: u64,
    pub(crate) lines: u64,
    pub(crate) points: u64,
}
