//! A scene: a tree of nodes that place meshes, lights and cameras.

use std::borrow::Cow;

use glam::DAffine3;

use super::node::{MaterialId, Mesh, MeshId, Node, NodeId};
use super::world::World;
use super::{Bounds, Camera, Color, Fog, Geometry, Light, Material, no_fog, unique_id};
use crate::error::{Error, Result, require};
use crate::provenance::Provenance;

/// One instance of a node's mesh.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object<'a> {
    /// The node.
    pub node: NodeId,
    /// The node's name.
    pub name: &'a str,
    /// Which of the node's instances this is, from 0.
    pub instance: usize,
    /// The mesh's count of triangles.
    pub triangles: u64,
}

/// Everything that a picture shows, apart from the camera.
///
/// *Scene order*, which decides between opaque fragments of equal depth, is by node (depth first, children in the
/// order they were added), then instance, primitive and triangle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The fog. A new scene has none.
    pub fog: Fog,
    /// What shows where nothing is drawn; it is never fogged. If not set, it is the fog's colour, or with no fog
    /// `#30343c`.
    pub background: Option<Color>,
    id: u64,
    /// Changes with the materials and the meshes. Scenes that share one have the same.
    pub(crate) revision: u64,
    pub(crate) provenance: Provenance,
    pub(crate) materials: Vec<Material>,
    pub(crate) primitives: Vec<(Geometry, MaterialId)>,
    pub(crate) meshes: Vec<Mesh>,
    pub(crate) nodes: Vec<Node>,
    /// Absent while the scene is stale.
    world: Option<World>,
}

impl Default for Scene {
    fn default() -> Self {
        Self::new()
    }
}

impl Scene {
    /// An empty scene.
    pub fn new() -> Self {
        let (materials, primitives, meshes, nodes) = Default::default();
        Self {
            fog: no_fog(),
            background: None,
            id: unique_id(),
            revision: unique_id(),
            provenance: Provenance::default(),
            materials,
            primitives,
            meshes,
            nodes,
            world: Some(World::default()),
        }
    }

    /// Adds a material. It is checked when the scene is drawn.
    pub fn add_material(&mut self, material: Material) -> MaterialId {
        self.revision = unique_id();
        self.materials.push(material);
        MaterialId { scene: self.id, index: self.materials.len() - 1 }
    }

    /// Adds a mesh: a list of *primitives*, each a geometry with its material. Nodes then place it.
    ///
    /// # Errors
    /// If a material belongs to another scene.
    pub fn add_mesh(&mut self, primitives: impl IntoIterator<Item = (Geometry, MaterialId)>) -> Result<MeshId> {
        let primitives: Vec<_> = primitives.into_iter().collect();
        for (_, material) in &primitives {
            material.index_in(self.id, self.materials.len())?;
        }
        let bounds = primitives.iter().filter_map(|(geometry, _)| geometry.bounds()).reduce(Bounds::union);
        let triangles = primitives.iter().map(|(geometry, _)| geometry.triangle_count() as u64).sum();
        let first = self.primitives.len();
        self.revision = unique_id();
        self.primitives.extend(primitives);
        self.meshes.push(Mesh { primitives: first..self.primitives.len(), bounds, triangles });
        Ok(MeshId { scene: self.id, index: self.meshes.len() - 1 })
    }

    /// Adds a node, and makes the scene stale.
    ///
    /// # Errors
    /// If its parent or mesh belongs to another scene, a transform is not finite, or its light is not valid.
    pub fn add_node(&mut self, mut node: Node) -> Result<NodeId> {
        node.parent.map(|parent| parent.index_in(self.id, self.nodes.len())).transpose()?;
        node.mesh.map(|mesh| mesh.index_in(self.id, self.meshes.len())).transpose()?;
        // A caller may have copied a loaded node, and given it another mesh.
        if node.instance_meshes.first() != node.mesh.as_ref() {
            node.instance_meshes.clear();
        }
        check_transform(&node.transform)?;
        node.instances.as_deref().map(check_instances).transpose()?;
        node.light.map(|light| light.validate().map_err(|error| error.within("light"))).transpose()?;
        self.nodes.push(node);
        self.world = None;
        Ok(NodeId { scene: self.id, index: self.nodes.len() - 1 })
    }

    /// Adds a root node that draws one geometry with a material of its own.
    ///
    /// # Errors
    /// If `transform` is not finite.
    pub fn add_shape(&mut self, geometry: Geometry, material: Material, transform: DAffine3) -> Result<NodeId> {
        check_transform(&transform)?;
        let material = self.add_material(material);
        let mesh = self.add_mesh([(geometry, material)])?;
        self.add_node(Node::mesh(mesh).with_transform(transform))
    }

    /// Adds a root node that holds a light.
    ///
    /// # Errors
    /// As [`Light::validate`].
    pub fn add_light(&mut self, light: Light) -> Result<NodeId> {
        self.add_node(Node::light(light))
    }

    /// Moves a node, and makes the scene stale.
    ///
    /// # Errors
    /// If the node belongs to another scene or `transform` is not finite.
    pub fn set_transform(&mut self, node: NodeId, transform: DAffine3) -> Result<()> {
        check_transform(&transform)?;
        self.edit(node).map(|node| node.transform = transform)
    }

    /// Replaces a node's instances, and makes the scene stale.
    ///
    /// # Errors
    /// If the node belongs to another scene or a transform is not finite.
    pub fn set_instances(&mut self, node: NodeId, instances: impl IntoIterator<Item = DAffine3>) -> Result<()> {
        let instances: Vec<_> = instances.into_iter().collect();
        check_instances(&instances)?;
        self.edit(node).map(|node| node.instances = Some(instances))
    }

    fn edit(&mut self, node: NodeId) -> Result<&mut Node> {
        let index = node.index_in(self.id, self.nodes.len())?;
        self.world = None;
        Ok(&mut self.nodes[index])
    }

    /// Every node, in the order they were added.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = (NodeId, &Node)> {
        self.nodes.iter().enumerate().map(|(index, node)| (NodeId { scene: self.id, index }, node))
    }

    /// Every material, in the order they were added.
    pub fn materials(&self) -> impl ExactSizeIterator<Item = (MaterialId, &Material)> {
        self.materials.iter().enumerate().map(|(index, material)| (MaterialId { scene: self.id, index }, material))
    }

    /// A material to change. The scene does not become stale.
    ///
    /// # Errors
    /// If the material belongs to another scene.
    pub fn material_mut(&mut self, material: MaterialId) -> Result<&mut Material> {
        let index = material.index_in(self.id, self.materials.len())?;
        self.revision = unique_id();
        Ok(&mut self.materials[index])
    }

    /// Whether nodes have been added or moved since the last [`update`](Self::update). A stale scene renders right,
    /// but works out its world transforms again for every frame.
    pub fn is_stale(&self) -> bool {
        self.world.is_none()
    }

    /// Works out every node's world transform, and keeps them.
    pub fn update(&mut self) {
        if self.is_stale() {
            self.world = Some(World::new(&self.nodes, &self.meshes));
        }
    }

    pub(crate) fn world(&self) -> Cow<'_, World> {
        self.world.as_ref().map_or_else(|| Cow::Owned(World::new(&self.nodes, &self.meshes)), Cow::Borrowed)
    }

    /// The count of triangles as drawn, with every instance counted.
    pub fn triangle_count(&self) -> u64 {
        let copies = |node: &Node| node.instances.as_ref().map_or(1, Vec::len) as u64;
        self.nodes.iter().filter_map(|node| Some(self.meshes[node.mesh?.index].triangles * copies(node))).sum()
    }

    /// A box around every triangle, if there are any.
    pub fn bounds(&self) -> Option<Bounds> {
        let world = self.world();
        let boxes = world.objects.iter().filter_map(|at| Some(self.meshes[at.mesh].bounds?.transformed(&at.transform)));
        boxes.reduce(Bounds::union)
    }

    /// The cameras of the nodes, in scene order.
    pub fn cameras(&self) -> Vec<Camera> {
        self.world().cameras.iter().map(|&(camera, _)| camera).collect()
    }

    /// The name of each of the [`cameras`](Self::cameras): its node's, or else its own in its file.
    pub fn camera_names(&self) -> Vec<&str> {
        self.camera_nodes().map(|node| if node.name.is_empty() { &*node.camera_name } else { &node.name }).collect()
    }

    /// The place among the [`cameras`](Self::cameras) of the one with this number, from 0, or else with this name.
    ///
    /// # Errors
    /// If there is none.
    pub fn find_camera(&self, choice: &str) -> Result<usize> {
        let own_name = self.camera_nodes().position(|node| node.camera_name == choice && !choice.is_empty());
        pick("camera", choice, &self.camera_names()).or_else(|error| own_name.ok_or(error))
    }

    fn camera_nodes(&self) -> impl Iterator<Item = &Node> {
        self.world().cameras.iter().map(|&(_, node)| &self.nodes[node]).collect::<Vec<_>>().into_iter()
    }

    /// Every instance of every node's mesh, in scene order.
    pub fn objects(&self) -> Vec<Object<'_>> {
        let world = self.world();
        let objects = world.objects.iter().map(|at| Object {
            node: NodeId { scene: self.id, index: at.node },
            name: &self.nodes[at.node].name,
            instance: at.instance,
            triangles: self.meshes[at.mesh].triangles,
        });
        objects.collect()
    }

    pub(crate) fn background_color(&self) -> Color {
        let unset = || if self.fog.is_on() { self.fog.color.with_alpha(1.0) } else { Color::srgb(0x30, 0x34, 0x3c) };
        self.background.unwrap_or_else(unset)
    }
}

/// The place among `names` that a user means by a number from 0, or else by a name.
pub(crate) fn pick(noun: &str, choice: &str, names: &[&str]) -> Result<usize> {
    let by_number = choice.parse().ok().filter(|&number| number < names.len());
    by_number.or_else(|| names.iter().position(|&name| name == choice)).ok_or_else(|| {
        let (count, first) = (names.len(), &names[..names.len().min(8)]);
        Error::invalid(format!(
            "there is no {noun} {choice:?}: there are {count}, numbered from 0, and named {first:?}"
        ))
    })
}

fn check_transform(transform: &DAffine3) -> Result<()> {
    require(transform.is_finite(), "a transform", transform.to_cols_array(), "finite")
}

fn check_instances(instances: &[DAffine3]) -> Result<()> {
    let check = |(k, transform)| check_transform(transform).map_err(|error| error.within(format_args!("instance {k}")));
    instances.iter().enumerate().try_for_each(check)
}
