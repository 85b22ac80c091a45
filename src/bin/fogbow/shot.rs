//! Joins a scene and the flags into all that a renderer needs.

use std::path::Path;

use fogbow::{Camera, FogKind, RenderSettings, Scene, Shading, Tone, no_fog};

use crate::arguments::{FogFlags, Picture};
use crate::{Result, camera};

pub struct Shot {
    pub scene: Scene,
    pub camera: Camera,
    pub settings: RenderSettings,
    /// Printed once the work is done, so that a failure is the only message.
    pub warnings: Vec<String>,
}

impl Shot {
    pub fn new(source: &Path, flags: &Picture) -> Result<Self> {
        let (mut scene, mut warnings) = open(source)?;
        scene.background = flags.background.or(scene.background);
        set_fog(&mut scene, &flags.fog);
        if scene.fog.kind == FogKind::None && flags.fog.curve.is_none() && flags.fog.color.is_some() {
            warnings.push("--fog-color changes nothing without fog: add --fog".to_owned());
        }
        if flags.view.is_none() && lacks_light(&scene) {
            warnings.push("there is no light, so lit materials are black: try --view normals".to_owned());
        }

        let (width, height) = flags.size;
        let mut settings = RenderSettings::new(width, height).with_tone(Tone::new(flags.exposure, flags.tone));
        settings.view = flags.view;
        let camera = camera::choose(&scene, &flags.camera, f64::from(width) / f64::from(height))?;
        Ok(Self { scene, camera, settings, warnings })
    }
}

/// A file's or a built-in scene, and what was left out of it.
pub fn open(source: &Path) -> Result<(Scene, Vec<String>)> {
    if let Some(name) = source.to_str().and_then(|text| text.strip_prefix("demo:")) {
        return Ok((fogbow::demo_scene(name)?, Vec::new()));
    }
    let model = fogbow::load(source)?;
    Ok((model.scene, model.warnings))
}

fn set_fog(scene: &mut Scene, flags: &FogFlags) {
    let fog = &mut scene.fog;
    let unset_color = if *fog == no_fog() { scene.background } else { None };
    fog.color = flags.color.or(unset_color).unwrap_or(fog.color);
    fog.metric = flags.metric.unwrap_or(fog.metric);
    if let Some(curve) = flags.curve {
        (fog.kind, fog.near, fog.far, fog.density) = (curve.kind, curve.near, curve.far, curve.density);
    }
}

fn lacks_light(scene: &Scene) -> bool {
    scene.nodes().all(|(_, node)| node.light.is_none())
        && scene.materials().any(|(_, material)| matches!(material.shading, Shading::Lambert | Shading::Standard))
}
