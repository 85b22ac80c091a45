//! A scene, whose nodes Python knows by number.
//!
//! A frame holds the scene that it draws, and an edit meanwhile works on a copy. So no thread waits for another, and no lock can be
//! lost in a fork.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use fogbow::{Color, Framing, Limits, LoadOptions, Node, NodeId};
use pyo3::prelude::*;

use crate::arrays::{Array, Rows, affines, one_affine, rows};
use crate::camera::{Camera, up_axis};
use crate::errors::{Result, invalid};
use crate::geometry::Geometry;
use crate::light::{Environment, Fog, Light};
use crate::material::Material;
use crate::{bake, pool};

#[pyclass(module = "fogbow._native")]
pub struct Scene {
    scene: Arc<fogbow::Scene>,
    /// Those that were loaded come first, in their order.
    nodes: HashMap<u64, NodeId>,
}

/// The items of a dictionary of `fogbow.load`'s arguments.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    time: Option<f64>,
    animation: Option<String>,
    variant: Option<String>,
    up: String,
    root: Option<PathBuf>,
    strict: bool,
    rig: bool,
    dim_lights: bool,
    limits: HashMap<String, u64>,
}

impl Options {
    fn get(self) -> Result<LoadOptions> {
        let mut options =
            LoadOptions::default().with_up(up_axis(&self.up)?).with_studio(self.rig).with_dim_lights(self.dim_lights);
        (options.time, options.animation, options.variant) = (self.time, self.animation, self.variant);
        (options.root, options.strict) = (self.root, self.strict);
        for (name, value) in self.limits {
            let Limits { triangles, instances, texture_side, decompressed_bytes, node_depth, lights, .. } =
                &mut options.limits;
            *match &*name {
                "triangles" => triangles,
                "instances" => instances,
                "texture_side" => texture_side,
                "decompressed_bytes" => decompressed_bytes,
                "node_depth" => node_depth,
                "lights" => lights,
                _ => return Err(invalid(format!("limits has '{name}', which is no limit of a model"))),
            } = value;
        }
        Ok(options)
    }
}

/// What a load has found besides its scene.
#[derive(IntoPyObject)]
struct Facts {
    animations: Vec<(String, f64)>,
    variants: Vec<String>,
    files: Vec<PathBuf>,
    warnings: Vec<String>,
}

/// The items of a dictionary of `Scene.framing`'s arguments.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Wishes {
    size: (u32, u32),
    eye: Option<[f64; 3]>,
    target: Option<[f64; 3]>,
    up: Option<[f64; 3]>,
    fov: Option<f64>,
    reframe: bool,
}

fn placed(pose: Array<f64>, instances: Option<Array<f64>>, id: Option<u32>, name: String) -> Result<Node> {
    let mut node = Node::default().with_name(name).with_transform(one_affine(&pose)?);
    (node.id, node.instances) = (id, instances.as_ref().map(affines).transpose()?);
    Ok(node)
}

impl Scene {
    fn of(scene: fogbow::Scene) -> Self {
        Self { nodes: (0..).zip(scene.nodes().map(|(node, _)| node)).collect(), scene: Arc::new(scene) }
    }

    pub fn shared(&self) -> Arc<fogbow::Scene> {
        self.scene.clone()
    }

    pub fn node(&self, key: u64) -> Result<NodeId> {
        self.nodes.get(&key).copied().ok_or_else(|| invalid("the object has been removed from its scene"))
    }

    fn edit(&mut self) -> &mut fogbow::Scene {
        Arc::make_mut(&mut self.scene)
    }

    /// Makes an edit that may need the pool. It keeps the GIL, so that no other thread finds the scene in use.
    fn edit_in_pool<T: Send>(
        &mut self,
        py: Python,
        edit: impl FnOnce(&mut fogbow::Scene) -> fogbow::Result<T> + Send,
    ) -> Result<T> {
        let scene = self.edit();
        Ok(pool::pool(py)?.install(|| edit(scene))?)
    }

    /// Its mesh and materials go with the node.
    fn add_primitives(
        &mut self,
        key: u64,
        primitives: Vec<(fogbow::Geometry, fogbow::Material)>,
        mut node: Node,
    ) -> Result<()> {
        let scene = self.edit();
        let primitives =
            Vec::from_iter(primitives.into_iter().map(|(geometry, material)| (geometry, scene.add_material(material))));
        let mesh = scene.add_mesh(primitives.iter().cloned())?;
        node.mesh = Some(mesh);
        let added = scene.add_node(node)?;
        scene.remove_mesh(mesh)?;
        primitives.into_iter().try_for_each(|(_, material)| scene.remove_material(material))?;
        self.nodes.insert(key, added);
        Ok(())
    }
}

#[pymethods]
impl Scene {
    #[new]
    fn new() -> Self {
        Self::of(fogbow::Scene::new())
    }

    #[staticmethod]
    fn load(py: Python, path: PathBuf, options: Options) -> Result<(Self, Facts)> {
        let options = options.get()?;
        let model = pool::run(py, || fogbow::load_with(path, &options))?;
        let animations = model.animations.into_iter().map(|animation| (animation.name, animation.duration)).collect();
        Ok((
            Self::of(model.scene),
            Facts { animations, variants: model.variants, files: model.files, warnings: model.warnings },
        ))
    }

    /// The `name` begins with `demo:` or `bench:`.
    #[staticmethod]
    fn built_in(py: Python, name: &str) -> Result<Self> {
        let bench = || fogbow::bench_scene(name.trim_start_matches("bench:"));
        let scene = pool::run(py, || name.strip_prefix("demo:").map_or_else(bench, fogbow::demo_scene))?;
        Ok(Self::of(scene))
    }

    fn copy(&self) -> Self {
        Self { scene: self.shared(), nodes: self.nodes.clone() }
    }

    /// For a scene as it was loaded: each node's name, the id of its first object, and whether it has a light. Also the count of ids.
    fn survey(&self) -> (Vec<(String, Option<u32>, bool)>, usize) {
        let objects = self.scene.objects();
        let ids = HashMap::<_, _>::from_iter(objects.iter().rev().map(|object| (object.node, object.id)));
        (
            self.scene
                .nodes()
                .map(|(id, node)| (node.name.clone(), ids.get(&id).copied(), node.light.is_some()))
                .collect(),
            objects.len(),
        )
    }

    #[pyo3(signature = (key, primitives, pose, instances=None, id=None, name=String::new()))]
    fn add_mesh(
        &mut self,
        key: u64,
        primitives: Vec<(PyRef<Geometry>, PyRef<Material>)>,
        pose: Array<f64>,
        instances: Option<Array<f64>>,
        id: Option<u32>,
        name: String,
    ) -> Result<()> {
        let node = placed(pose, instances, id, name)?;
        self.add_primitives(
            key,
            primitives.iter().map(|(geometry, material)| (geometry.0.clone(), material.0.clone())).collect(),
            node,
        )
    }

    fn add_scene(
        &mut self,
        key: u64,
        other: PyRef<Self>,
        pose: Array<f64>,
        instances: Option<Array<f64>>,
        id: Option<u32>,
        name: String,
    ) -> Result<()> {
        let (pool, other, node) = (pool::pool(other.py())?, other.shared(), placed(pose, instances, id, name)?);
        self.add_primitives(key, pool.install(|| bake::primitives(&other))?, node)
    }

    fn add_light(&mut self, key: u64, light: Light, pose: Array<f64>) -> Result<()> {
        let added = self.edit().add_node(Node::light(light.get()?).with_transform(one_affine(&pose)?))?;
        self.nodes.insert(key, added);
        Ok(())
    }

    fn add_rig(&mut self, key: u64) {
        let added = self.edit().add_studio_lights();
        self.nodes.insert(key, added);
    }

    /// Gives the keys of all that have gone with it.
    fn remove(&mut self, py: Python, key: u64, may_have_children: bool) -> Result<Vec<u64>> {
        let node = self.node(key)?;
        self.edit_in_pool(py, |scene| scene.remove_node(node))?;
        self.nodes.remove(&key);
        let below = may_have_children.then(|| self.nodes.extract_if(|_, node| self.scene.node(*node).is_err()));
        Ok(below.into_iter().flatten().map(|(key, _)| key).chain([key]).collect())
    }

    fn pose(&self, key: u64) -> Result<Rows> {
        Ok(rows(self.scene.node(self.node(key)?)?.transform))
    }

    fn set_pose(&mut self, key: u64, pose: Array<f64>) -> Result<()> {
        let node = self.node(key)?;
        Ok(self.edit().set_transform(node, one_affine(&pose)?)?)
    }

    fn set_visible(&mut self, key: u64, is_visible: bool) -> Result<()> {
        let node = self.node(key)?;
        Ok(self.edit().set_visible(node, is_visible)?)
    }

    fn set_id(&mut self, key: u64, id: u32) -> Result<()> {
        let node = self.node(key)?;
        Ok(self.edit().set_id(node, id)?)
    }

    fn set_color(&mut self, py: Python, key: u64, color: [f32; 4]) -> Result<()> {
        let node = self.node(key)?;
        self.edit_in_pool(py, |scene| scene.set_color(node, color.into()))
    }

    fn set_material(&mut self, py: Python, key: u64, material: &Material) -> Result<()> {
        let node = self.node(key)?;
        self.edit_in_pool(py, |scene| {
            let material = scene.add_material(material.0.clone());
            let result = scene.set_material(node, material);
            scene.remove_material(material).and(result)
        })
    }

    fn geometries(&self, key: u64) -> Result<Vec<Geometry>> {
        let mesh = self.scene.node(self.node(key)?)?.mesh.ok_or_else(|| invalid("the object has no mesh"))?;
        Ok(self.scene.primitives(mesh)?.map(|(geometry, _)| Geometry(geometry.clone())).collect())
    }

    fn set_geometry(&mut self, py: Python, key: u64, primitive: usize, geometry: &Geometry) -> Result<()> {
        let node = self.node(key)?;
        self.edit_in_pool(py, |scene| scene.set_geometry(node, primitive, geometry.0.clone()))
    }

    fn set_time(&mut self, py: Python, seconds: f64) -> Result<Vec<String>> {
        self.edit_in_pool(py, |scene| scene.set_time(seconds))
    }

    fn hold_times(&mut self, py: Python, times: Vec<f64>) -> Result<Vec<String>> {
        self.edit_in_pool(py, |scene| scene.hold_times(&times))
    }

    fn fog(&self) -> Option<Fog> {
        Fog::of(&self.scene.fog)
    }

    fn set_fog(&mut self, fog: Option<Fog>) -> Result<()> {
        self.edit().fog = fog.map_or(Ok(fogbow::no_fog()), |fog| fog.get())?;
        Ok(())
    }

    /// Its colour, and whether the environment shows in its place.
    fn background(&self) -> (Option<[f32; 4]>, bool) {
        (self.scene.background.map(Into::into), self.scene.shows_environment)
    }

    fn set_background(&mut self, color: Option<[f32; 4]>, shows_environment: bool) {
        let scene = self.edit();
        (scene.background, scene.shows_environment) = (color.map(Color::from), shows_environment);
    }

    fn set_environment(&mut self, environment: Option<&Environment>, strength: f32, turn_degrees: f64) {
        self.edit().environment = environment.map(|it| it.0.clone().with_strength(strength).with_turn(turn_degrees));
    }

    /// Shadows, occlusion and the ground.
    fn switches(&self) -> [bool; 3] {
        [self.scene.shadows, self.scene.occlusion, self.scene.ground]
    }

    fn set_switches(&mut self, switches: [bool; 3]) {
        let scene = self.edit();
        [scene.shadows, scene.occlusion, scene.ground] = switches;
    }

    fn remove_lights(&mut self) {
        self.edit().remove_lights();
    }

    /// Whether it has something to light, and nothing to light it with.
    fn is_dark(&self) -> bool {
        let needs_light = |material: &fogbow::Material| {
            matches!(material.shading, fogbow::Shading::Standard | fogbow::Shading::Lambert)
                && material.emissive.rgb() == [0.0; 3]
        };
        self.scene.environment.is_none()
            && self.scene.lights().is_empty()
            && self.scene.materials().any(|(_, it)| needs_light(it))
    }

    fn bounds(&self) -> Option<[[f64; 3]; 2]> {
        self.scene.bounds().map(|bounds| [bounds.min.into(), bounds.max.into()])
    }

    fn triangle_count(&self) -> u64 {
        self.scene.triangle_count()
    }

    fn cameras(&self) -> Vec<Camera> {
        self.scene.cameras().into_iter().map(Camera).collect()
    }

    /// One camera, or a turntable of so many `views`.
    fn framing(&self, wishes: Wishes, views: Option<usize>) -> Result<Vec<Camera>> {
        let mut framing = Framing::new(wishes.size.0, wishes.size.1).with_reframe(wishes.reframe);
        [framing.eye, framing.target, framing.up] =
            [wishes.eye, wishes.target, wishes.up].map(|point| point.map(Into::into));
        framing.projection = wishes.fov.map(|degrees| fogbow::Lens::perspective(degrees).projection);
        let cameras = views.map_or_else(
            || framing.camera(&self.scene).map(|camera| vec![camera]),
            |views| framing.turntable(&self.scene, views),
        )?;
        Ok(cameras.into_iter().map(Camera).collect())
    }
}
