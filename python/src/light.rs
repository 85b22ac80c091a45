//! Lights, fog and environments.

use std::path::PathBuf;

use fogbow::{Color, FogKind, FogMetric, FogPhase, InverseLength, Length, LightKind, LoadOptions};
use pyo3::prelude::*;

use crate::arrays::Array;
use crate::errors::{Result, choose};
use crate::material::image;
use crate::pool;

/// The attributes of a `fogbow.Light`.
#[derive(FromPyObject)]
pub struct Light {
    kind: String,
    color: [f32; 4],
    ground: [f32; 4],
    intensity: f32,
    position: [f64; 3],
    direction: [f64; 3],
    range: f32,
    cone: [f32; 2],
    shadow: bool,
}

impl Light {
    pub fn get(&self) -> Result<fogbow::Light> {
        let [inner_degrees, outer_degrees] = self.cone;
        let kinds = [
            ("sun", LightKind::Directional),
            ("head", LightKind::Directional),
            ("point", LightKind::Point),
            ("spot", LightKind::Spot { inner_degrees, outer_degrees }),
            ("ambient", LightKind::Ambient),
            ("hemisphere", LightKind::Hemisphere { ground: self.ground.into() }),
        ];
        let mut light =
            fogbow::Light::ambient(self.color.into(), self.intensity).with_range(self.range).with_shadow(self.shadow);
        (light.kind, light.follows_camera) = (choose("kind", &self.kind, &kinds)?, self.kind == "head");
        (light.position, light.direction) = (self.position.into(), self.direction.into());
        Ok(light.validate().map(|()| light)?)
    }
}

#[pyfunction]
pub fn check_light(light: Light) -> Result<()> {
    light.get().map(drop)
}

const FOG_KINDS: &[(&str, FogKind)] = &[("linear", FogKind::Linear), ("exp2", FogKind::Exp2), ("exp", FogKind::Exp)];

/// The attributes of a `fogbow.Fog`.
#[derive(FromPyObject, IntoPyObject)]
pub struct Fog {
    kind: String,
    color: [f32; 4],
    near: f32,
    far: f32,
    density: f32,
    metric: String,
    base: f64,
    scale: f32,
    scatter: f32,
    asymmetry: f32,
    droplets: Option<f32>,
}

impl Fog {
    pub fn get(&self) -> Result<fogbow::Fog> {
        let phase = self.droplets.map_or(FogPhase::HenyeyGreenstein(self.asymmetry), FogPhase::Droplets);
        let metric = choose("metric", &self.metric, &[("depth", FogMetric::Depth), ("distance", FogMetric::Distance)])?;
        let mut fog = fogbow::no_fog().with_height(self.base, Length::meters(self.scale)).with_scatter(self.scatter);
        (fog.kind, fog.color, fog.phase, fog.metric) =
            (choose("kind", &self.kind, FOG_KINDS)?, Color::from(self.color), phase, metric);
        (fog.near, fog.far, fog.density) =
            (Length::meters(self.near), Length::meters(self.far), InverseLength::per_meter(self.density));
        Ok(fog.validate().map(|()| fog)?)
    }

    pub fn of(fog: &fogbow::Fog) -> Option<Self> {
        Some(Self {
            kind: FOG_KINDS.iter().find(|(_, kind)| *kind == fog.kind)?.0.into(),
            color: fog.color.into(),
            near: fog.near.as_meters(),
            far: fog.far.as_meters(),
            density: fog.density.as_per_meter(),
            metric: if fog.metric == FogMetric::Depth { "depth" } else { "distance" }.into(),
            base: fog.base,
            scale: fog.scale.as_meters(),
            scatter: fog.scatter,
            asymmetry: if let FogPhase::HenyeyGreenstein(asymmetry) = fog.phase { asymmetry } else { 0.0 },
            droplets: if let FogPhase::Droplets(microns) = fog.phase { Some(microns) } else { None },
        })
    }
}

#[pyfunction]
pub fn check_fog(fog: Fog) -> Result<()> {
    fog.get().map(drop)
}

#[pyclass(frozen, module = "fogbow._native")]
pub struct Environment(pub fogbow::Environment);

#[pymethods]
impl Environment {
    #[new]
    fn new(py: Python, light: Array<f32>) -> Result<Self> {
        let image = image(&light)?;
        pool::run(py, || fogbow::Environment::new(&image)).map(Self)
    }

    #[staticmethod]
    fn built_in(py: Python, is_sky: bool) -> Result<Self> {
        pool::run(py, if is_sky { fogbow::Environment::sky } else { fogbow::Environment::studio }).map(Self)
    }

    /// It also gives the warnings.
    #[staticmethod]
    fn load(py: Python, path: PathBuf) -> Result<(Self, Vec<String>)> {
        let loaded = pool::run(py, || fogbow::load_environment(path, &LoadOptions::default()))?;
        Ok((Self(loaded.environment), loaded.warnings))
    }
}
