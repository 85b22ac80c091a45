//! A scene: a tree of nodes that place meshes, lights and cameras.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use glam::DAffine3;

use super::assets::Assets;
use super::envelope::Envelope;
use super::node::{MaterialId, Mesh, MeshId, Node, NodeId};
use super::tree::Tree;
use super::world::{Presence, World};
use super::{Bounds, Camera, Color, Environment, Fog, Geometry, Light, Material, no_fog};
use crate::error::{Error, Result, require};
use crate::provenance::Provenance;

/// What plays a file's animations in the scene that was loaded from it.
pub(crate) trait Animator: Debug + Send + Sync + RefUnwindSafe {
    /// Gives the warnings.
    fn pose(&self, scene: &mut Scene, seconds: f64) -> Result<Vec<String>>;
}

/// One instance of a node's mesh.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object<'a> {
    /// What [`Output::Ids`](crate::Output::Ids) has for it: [its node's](Node::id), or else its place in scene order, from 1.
    /// One that has been removed still has its place.
    pub id: u32,
    /// Whether its node, or one above that, is [hidden](Node::is_hidden).
    pub is_hidden: bool,
    /// The node.
    pub node: NodeId,
    /// The node's name.
    pub name: &'a str,
    /// Which of the node's instances this is, from 0.
    pub instance: usize,
    /// The mesh's count of triangles.
    pub triangles: u64,
    /// The mesh, whose content [`Scene::primitives`] gives.
    pub mesh: MeshId,
    /// From the mesh's space to the world.
    pub transform: DAffine3,
}

/// Everything that a picture shows, apart from the camera.
///
/// *Scene order*, which decides between opaque fragments of equal depth, is by node (depth first, children in the
/// order they were added), then instance, primitive and triangle.
///
/// A scene can be edited between frames, and an edit of a node changes no other that shares its mesh or its materials.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The fog. A new scene has none.
    pub fog: Fog,
    /// What shows where nothing is drawn. Only exp fog hides it. If not set, it is the fog's colour, or with no fog
    /// `#30343c`.
    pub background: Option<Color>,
    /// Light from all around.
    pub environment: Option<Environment>,
    /// Whether the environment, if there is one, shows in the background's place.
    pub shows_environment: bool,
    /// Whether every directional, point and spot light casts shadows, and an environment's sun, whatever its own
    /// [switch](Light::casts_shadow).
    pub shadows: bool,
    /// Whether the scene's own geometry blocks environment, hemisphere and ambient light.
    pub occlusion: bool,
    /// Whether an unseen floor lies under the scene, and shows only the shadow of every light. It is in no data output.
    pub ground: bool,
    pub(crate) provenance: Provenance,
    pub(crate) assets: Assets,
    pub(crate) tree: Tree,
    pub(crate) animator: Option<Arc<dyn Animator>>,
    /// If set, framing and the ground go by this, and not by where things stand now.
    pub(super) envelope: Option<Arc<Envelope>>,
}

impl Default for Scene {
    fn default() -> Self {
        Self::new()
    }
}

impl Scene {
    /// An empty scene.
    pub fn new() -> Self {
        Self {
            fog: no_fog(),
            background: None,
            environment: None,
            shows_environment: false,
            shadows: false,
            occlusion: false,
            ground: false,
            provenance: Provenance::default(),
            assets: Assets::new(),
            tree: Tree::new(),
            animator: None,
            envelope: None,
        }
    }

    /// Adds a material. It is checked when the scene is drawn.
    pub fn add_material(&mut self, material: Material) -> MaterialId {
        self.assets.add_material(material, true)
    }

    /// Adds a mesh: a list of *primitives*, each a geometry with its material. Nodes then place it.
    ///
    /// # Errors
    /// If a material is not this scene's.
    pub fn add_mesh(&mut self, primitives: impl IntoIterator<Item = (Geometry, MaterialId)>) -> Result<MeshId> {
        self.assets.add_mesh(primitives.into_iter().collect(), true)
    }

    /// Adds a node.
    ///
    /// # Errors
    /// If its parent or mesh is not this scene's, a transform is not finite, or its light or id is not valid.
    pub fn add_node(&mut self, mut node: Node) -> Result<NodeId> {
        node.parent.map(|parent| parent.index_in(&self.tree.nodes)).transpose()?;
        // A caller may have copied a loaded node, and given it another mesh.
        if node.instance_meshes.first() != node.mesh.as_ref() {
            node.instance_meshes.clear();
        }
        node.meshes().try_for_each(|mesh| mesh.index_in(&self.assets.meshes).map(drop))?;
        check_transform(&node.transform)?;
        node.instances.as_deref().map(check_instances).transpose()?;
        check_id(node.id, node.objects())?;
        node.light.map(|light| light.validate().map_err(|error| error.within("light"))).transpose()?;
        node.meshes().for_each(|mesh| self.assets.use_mesh(*mesh));
        Ok(self.tree.add(node))
    }

    /// Adds a root node that draws one geometry with a material of its own. Its mesh and that material go when nothing uses them.
    ///
    /// # Errors
    /// If `transform` is not finite.
    pub fn add_shape(&mut self, geometry: Geometry, material: Material, transform: DAffine3) -> Result<NodeId> {
        check_transform(&transform)?;
        let material = self.assets.add_material(material, false);
        let mesh = self.assets.add_mesh(vec![(geometry, material)], false)?;
        self.add_node(Node::mesh(mesh).with_transform(transform))
    }

    /// Adds a root node that holds a light.
    ///
    /// # Errors
    /// As [`Light::validate`].
    pub fn add_light(&mut self, light: Light) -> Result<NodeId> {
        self.add_node(Node::light(light))
    }

    /// One node.
    ///
    /// # Errors
    /// If it is not this scene's.
    pub fn node(&self, node: NodeId) -> Result<&Node> {
        Ok(&self.tree.nodes[node.index_in(&self.tree.nodes)?])
    }

    /// Every node, in the order they were added.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = (NodeId, &Node)> {
        let nodes = &self.tree.nodes;
        nodes.in_order().into_iter().map(|index| (NodeId::of(nodes, index), &nodes[index]))
    }

    /// Every material, in the order they were added.
    pub fn materials(&self) -> impl ExactSizeIterator<Item = (MaterialId, &Material)> {
        let materials = &self.assets.materials;
        materials.in_order().into_iter().map(|index| (MaterialId::of(materials, index), &materials[index]))
    }

    /// A mesh's geometries, each with its material.
    ///
    /// # Errors
    /// If the mesh is not this scene's.
    pub fn primitives(&self, mesh: MeshId) -> Result<impl ExactSizeIterator<Item = (&Geometry, &Material)>> {
        let Assets { meshes, primitives, materials, .. } = &self.assets;
        let own = meshes[mesh.index_in(meshes)?].primitives.clone();
        Ok(primitives[own].iter().map(|(geometry, material)| (geometry, &materials[material.index])))
    }

    /// Whether nodes have been added or changed since their places in the world were last worked out. Whatever needs those
    /// next, such as a frame, works out the ones that have changed.
    pub fn is_stale(&self) -> bool {
        self.tree.is_stale()
    }

    /// Does that work now.
    pub fn update(&mut self) {
        self.world();
    }

    pub(crate) fn world(&self) -> &World {
        self.tree.world(&self.assets.meshes)
    }

    /// The count of triangles as drawn, with every instance counted.
    pub fn triangle_count(&self) -> u64 {
        self.count(|mesh| mesh.triangles)
    }

    /// Likewise of lines.
    pub fn line_count(&self) -> u64 {
        self.count(|mesh| mesh.lines)
    }

    /// Likewise of points.
    pub fn point_count(&self) -> u64 {
        self.count(|mesh| mesh.points)
    }

    fn count(&self, of: fn(&Mesh) -> u64) -> u64 {
        self.world().shown().map(|object| of(&self.assets.meshes[object.mesh])).sum()
    }

    /// A box around every triangle, line and point that is not hidden, if there are any.
    pub fn bounds(&self) -> Option<Bounds> {
        let shown = self.world().shown();
        shown
            .filter_map(|at| Some(self.assets.meshes[at.mesh].bounds?.transformed(&at.pose.transform)))
            .reduce(Bounds::union)
    }

    /// The lights of the nodes, in the world and in scene order.
    pub fn lights(&self) -> Vec<Light> {
        self.world().lights.clone()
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
        self.world().cameras.iter().map(|&(_, node)| &self.tree.nodes[node])
    }

    /// Every instance of every node's mesh, in scene order.
    pub fn objects(&self) -> Vec<Object<'_>> {
        let (nodes, meshes) = (&self.tree.nodes, &self.assets.meshes);
        let objects = self.world().objects.iter().filter(|at| at.presence != Presence::Removed).map(|at| Object {
            id: at.id,
            is_hidden: at.presence == Presence::Hidden,
            node: NodeId::of(nodes, at.node),
            name: &nodes[at.node].name,
            instance: at.instance,
            triangles: meshes[at.mesh].triangles,
            mesh: MeshId::of(meshes, at.mesh),
            transform: at.pose.transform,
        });
        objects.collect()
    }

    /// What shows where nothing is drawn: the [`background`](Self::background), or what stands in for it.
    pub fn background_color(&self) -> Color {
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

pub(crate) fn check_transform(transform: &DAffine3) -> Result<()> {
    require(transform.is_finite(), "a transform", transform.to_cols_array(), "finite")
}

/// Refuses a chosen `id` unless so many `objects` can count on from it.
pub(super) fn check_id(id: Option<u32>, objects: usize) -> Result<()> {
    let most = u64::from(u32::MAX).saturating_sub(objects.saturating_sub(1) as u64);
    id.map_or(Ok(()), |id| require((1..=most).contains(&id.into()), "the id", id, format_args!("from 1 to {most}")))
}

pub(super) fn check_instances(instances: &[DAffine3]) -> Result<()> {
    let check = |(k, transform)| check_transform(transform).map_err(|error| error.within(format_args!("instance {k}")));
    instances.iter().enumerate().try_for_each(check)
}
