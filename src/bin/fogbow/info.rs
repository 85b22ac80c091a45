//! `fogbow info`.

use fogbow::{Camera, Light, LightKind, LoadOptions, Projection, Renderer, Simd};
use serde::Serialize;

use crate::Result;
use crate::arguments::Info;
use crate::backend::{self, Adapter};
use crate::notices::Notices;
use crate::output::Report;
use crate::shot::{self, Opened};

pub fn run(arguments: &Info) -> Result<()> {
    let Some(source) = &arguments.scene else { return MachineFacts::new()?.print(arguments.json) };
    arguments.model.require_one_time("info")?;
    let opened = shot::open(source, &arguments.model, LoadOptions::default())?;
    let mut notices = Notices::new(source, arguments.model.strict);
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
    suite: &'static [&'static str],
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
            suite: fogbow::bench_names(),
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
        lines.push(format!("benchmark suite: bench:{}", self.suite.join(", bench:")));
        lines
    }
}

#[derive(Serialize)]
struct SceneFacts<'a> {
    scene: String,
    triangles: u64,
    lines: u64,
    points: u64,
    bounds: Option<BoundsFacts>,
    cameras: Vec<CameraFacts<'a>>,
    animations: Vec<AnimationFacts<'a>>,
    variants: &'a [String],
    lights: Vec<LightFacts>,
    light_scale: f64,
    /// Which of an environment, shadows, occlusion and a ground the scene has.
    lighting: Vec<&'static str>,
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
struct LightFacts {
    kind: &'static str,
    color: [f32; 3],
    intensity: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<[f64; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    direction: Option<[f64; 3]>,
    shadow: bool,
}

#[derive(Serialize)]
struct ObjectFacts<'a> {
    id: u32,
    name: &'a str,
    instance: usize,
    triangles: u64,
}

impl<'a> SceneFacts<'a> {
    fn new(
        name: String,
        Opened { scene, animations, variants, has_own_lights, light_scale, warnings }: &'a Opened,
    ) -> Self {
        let lighting = [
            ("environment", scene.environment.is_some()),
            ("shadows", scene.shadows),
            ("occlusion", scene.occlusion),
            ("ground", scene.ground),
        ];
        let object =
            |fogbow::Object { id, name, instance, triangles, .. }| ObjectFacts { id, name, instance, triangles };
        Self {
            scene: name,
            triangles: scene.triangle_count(),
            lines: scene.line_count(),
            points: scene.point_count(),
            bounds: scene.bounds().map(|bounds| BoundsFacts { min: bounds.min.into(), max: bounds.max.into() }),
            cameras: scene.cameras().iter().zip(scene.camera_names()).map(CameraFacts::new).collect(),
            variants,
            animations: animations
                .iter()
                .map(|entry| AnimationFacts { name: &entry.name, duration: entry.duration })
                .collect(),
            lights: scene.lights().iter().filter(|_| *has_own_lights).map(LightFacts::new).collect(),
            light_scale: *light_scale,
            lighting: lighting.into_iter().filter_map(|(name, is_on)| is_on.then_some(name)).collect(),
            objects: scene.objects().into_iter().map(object).collect(),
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

impl LightFacts {
    fn new(light: &Light) -> Self {
        let (position, direction) =
            (Some(light.position.into()), Some((light.direction.normalize_or_zero() + 0.0).into()));
        let (kind, position, direction) = match light.kind {
            LightKind::Directional => ("directional", None, direction),
            LightKind::Point => ("point", position, None),
            LightKind::Spot { .. } => ("spot", position, direction),
            LightKind::Hemisphere { .. } => ("hemisphere", None, direction),
            _ => ("ambient", None, None),
        };
        let (color, intensity, shadow) = (light.color.rgb(), light.intensity, light.casts_shadow);
        Self { kind, color, intensity, position, direction, shadow }
    }

    fn text(&self) -> String {
        let unit = if self.position.is_some() { "candela" } else { "lux" };
        let mut words = vec![format!("{} {} {unit}", self.kind, self.intensity)];
        words.push(format!("color {}", point(self.color.map(f64::from))));
        words.extend(self.position.map(|position| format!("at {}", point(position))));
        words.extend(self.direction.map(|direction| format!("along {}", point(direction))));
        words.extend(self.shadow.then(|| "shadow".into()));
        words.join("  ")
    }
}

impl Report for SceneFacts<'_> {
    fn text(&self) -> Vec<String> {
        let mut lines = vec![self.scene.clone(), format!("triangles: {}", self.triangles)];
        let others = [("lines", self.lines), ("points", self.points)].into_iter().filter(|&(_, count)| count > 0);
        lines.extend(others.map(|(name, count)| format!("{name}: {count}")));
        lines
            .extend(self.bounds.iter().map(|bounds| format!("bounds: {} to {}", point(bounds.min), point(bounds.max))));
        lines.push(format!("cameras: {}", self.cameras.len()));
        lines.extend(self.cameras.iter().enumerate().map(|(k, camera)| format!("  {k}: {}", camera.text())));
        lines.extend((!self.variants.is_empty()).then(|| format!("variants: {}", self.variants.len())));
        lines.extend(self.variants.iter().enumerate().map(|(k, name)| format!("  {k}: {name:?}")));
        lines.push(format!("animations: {}", self.animations.len()));
        lines.extend(
            self.animations
                .iter()
                .enumerate()
                .map(|(k, AnimationFacts { name, duration })| format!("  {k}: {name:?}, {} s", number(*duration))),
        );
        lines.push(format!("lights: {}", self.lights.len()));
        lines.extend(self.lights.iter().enumerate().map(|(k, light)| format!("  {k}: {}", light.text())));
        lines.extend((!self.lighting.is_empty()).then(|| format!("lighting: {}", self.lighting.join(", "))));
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
