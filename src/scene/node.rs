//! The nodes of a scene's tree, and the handles by which they name things.

use std::ops::Range;

use glam::DAffine3;

use super::{Bounds, Camera, Lens, Light};
use crate::error::{Error, Result};

macro_rules! handle {
    ($name:ident, $noun:literal) => {
        #[doc = concat!("Names a ", $noun, " of the [`Scene`](crate::Scene) that gave it, and of that scene's clones.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name {
            pub(super) scene: u64,
            pub(crate) index: usize,
        }

        impl $name {
            pub(super) fn index_in(self, scene: u64, count: usize) -> Result<usize> {
                if self.scene == scene && self.index < count {
                    return Ok(self.index);
                }
                Err(Error::invalid(format!(concat!($noun, " {} belongs to another scene"), self.index)))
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
}

/// Geometries that are placed together, each with its material.
#[derive(Clone, Debug)]
pub(crate) struct Mesh {
    /// Its part of the scene's primitives.
    pub(crate) primitives: Range<usize>,
    pub(crate) bounds: Option<Bounds>,
    pub(crate) triangles: u64,
}
