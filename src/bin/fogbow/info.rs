//! `fogbow info`.

use fogbow::{Camera, Projection, Renderer, Simd};
use serde::Serialize;

use crate::Result;
use crate::arguments::Info;
use crate::backend::{self, Adapter};
use crate::notices::Notices;
use crate::output::Report;
use crate::shot::{self, Opened};

pub fn run(arguments: &Info) -> Result<()> {
    let Some(source) = &arguments.scene else { return MachineFacts::new()?.print(arguments.json) };
    let (opened, mut notices) = (shot::open(source, &arguments.model)?, Notices::new(source, arguments.model.strict));
    notices.add(None, &opened.warnings)?;
    SceneFacts::new(source.display().to_string(), &opened).print(arguments.json)?;
    notices.finish()
}

#[derive(Serialize)]
struct MachineFacts {
    version: &'static str,
    simd: &'static str,
    simd_available: Vec<&'static str>,
    threads: usize,
    adapters: Vec<Adapter>,
    adapters_left_out: Vec<String>,
    demos: &'static [&'static str],
}

impl MachineFacts {
    fn new() -> Result<Self> {
        let (renderer, (adapters, adapters_left_out)) = (Renderer::new(), backend::adapters());
        if renderer.threads() == 0 {
            return Err("the threads cannot be started; RAYON_NUM_THREADS asks for fewer".into());
        }
        Ok(Self {
            version: env!("CARGO_PKG_VERSION"),
            simd: renderer.simd().name(),
            simd_available: Simd::available().into_iter().map(Simd::name).collect(),
            threads: renderer.threads(),
            adapters,
            adapters_left_out,
            demos: fogbow::demo_names(),
        })
    }
}

impl Report for MachineFacts {
    fn text(&self) -> Vec<String> {
        let mut lines = vec![
            format!("fogbow {}", self.version),
            format!("instruction set: {} (available: {})", self.simd, self.simd_available.join(", ")),
            format!("threads: {}", self.threads),
            format!("adapters: {}", self.adapters.len()),
        ];
        lines.extend(self.adapters.iter().enumerate().map(
            |(index, Adapter { name, backend, driver, is_software })| {
                format!("  {index}: {name} ({backend}, {driver}{})", if *is_software { ", software" } else { "" })
            },
        ));
        lines.extend(self.adapters_left_out.iter().map(|cause| format!("  {cause}")));
        lines.push(format!("built-in scenes: demo:{}", self.demos.join(", demo:")));
        lines
    }
}

#[derive(Serialize)]
struct SceneFacts<'a> {
    scene: String,
    triangles: u64,
    bounds: Option<BoundsFacts>,
    cameras: Vec<CameraFacts<'a>>,
    animations: Vec<AnimationFacts<'a>>,
    objects: Vec<ObjectFacts<'a>>,
    warnings: &'a [String],
}

#[derive(Serialize)]
struct BoundsFacts {
    min: [f64; 3],
    max: [f64; 3],
}

#[derive(Serialize)]
struct AnimationFacts<'a> {
    name: &'a str,
    duration: f64,
}

#[derive(Serialize)]
struct CameraFacts<'a> {
    name: &'a str,
    eye: [f64; 3],
    forward: [f64; 3],
    up: [f64; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    fov: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ortho: Option<f64>,
    near: f64,
    /// JSON has no infinity, and gets null for it.
    far: f64,
}

#[derive(Serialize)]
struct ObjectFacts<'a> {
    id: usize,
    name: &'a str,
    instance: usize,
    triangles: u64,
}

impl<'a> SceneFacts<'a> {
    fn new(name: String, Opened { scene, animations, warnings }: &'a Opened) -> Self {
        let object =
            |(id, fogbow::Object { name, instance, triangles, .. })| ObjectFacts { id, name, instance, triangles };
        Self {
            scene: name,
            triangles: scene.triangle_count(),
            bounds: scene.bounds().map(|bounds| BoundsFacts { min: bounds.min.into(), max: bounds.max.into() }),
            cameras: scene.cameras().iter().zip(scene.camera_names()).map(CameraFacts::new).collect(),
            animations: animations
                .iter()
                .map(|entry| AnimationFacts { name: &entry.name, duration: entry.duration })
                .collect(),
            objects: (1..).zip(scene.objects()).map(object).collect(),
            warnings,
        }
    }
}

impl<'a> CameraFacts<'a> {
    fn new((camera, name): (&Camera, &'a str)) -> Self {
        let (axes, lens) = (camera.pose.matrix3, camera.lens);
        Self {
            name,
            eye: camera.eye().into(),
            // Subtracting from zero gives 0 where negating would give -0.
            forward: (0.0 - axes.z_axis.normalize_or_zero()).into(),
            up: axes.y_axis.normalize_or_zero().into(),
            fov: if let Projection::Perspective { fov_degrees } = lens.projection { Some(fov_degrees) } else { None },
            ortho: if let Projection::Orthographic { height } = lens.projection { Some(height) } else { None },
            near: lens.near,
            far: lens.far,
        }
    }

    fn text(&self) -> String {
        let fov = self.fov.map(|degrees| format!("fov {}", number(degrees)));
        let lens = fov.or(self.ortho.map(|height| format!("ortho {}", number(height)))).unwrap_or_default();
        let (eye, forward, near, far) = (point(self.eye), point(self.forward), number(self.near), number(self.far));
        format!("{:?}  eye {eye}  forward {forward}  {lens}  near {near}  far {far}", self.name)
    }
}

impl Report for SceneFacts<'_> {
    fn text(&self) -> Vec<String> {
        let mut lines = vec![self.scene.clone(), format!("triangles: {}", self.triangles)];
        lines
            .extend(self.bounds.iter().map(|bounds| format!("bounds: {} to {}", point(bounds.min), point(bounds.max))));
        lines.push(format!("cameras: {}", self.cameras.len()));
        lines.extend(self.cameras.iter().enumerate().map(|(k, camera)| format!("  {k}: {}", camera.text())));
        lines.push(format!("animations: {}", self.animations.len()));
        lines.extend(
            self.animations
                .iter()
                .enumerate()
                .map(|(k, AnimationFacts { name, duration })| format!("  {k}: {name:?}, {} s", number(*duration))),
        );
        lines.push(format!("objects: {}", self.objects.len()));
        lines.extend(self.objects.iter().map(|ObjectFacts { id, name, instance, triangles }| {
            format!("  {id}: {name:?}, instance {instance}, {triangles} triangles")
        }));
        lines
    }
}

/// To a micrometre, with no trailing zeros.
fn number(value: f64) -> String {
    ((value * 1e6).round() / 1e6 + 0.0).to_string()
}

/// In the form that `--eye` takes.
fn point(point: [f64; 3]) -> String {
    point.map(number).join(",")
}
