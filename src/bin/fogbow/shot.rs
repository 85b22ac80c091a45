//! Joins a scene and the flags into all that a renderer needs.

use std::path::Path;

use fogbow::{Camera, FogKind, Framing, Lens, RenderSettings, Scene, Tone, no_fog};

use crate::Result;
use crate::arguments::{CameraFlags, FogFlags, Picture};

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

        let (width, height) = flags.size;
        let mut settings = RenderSettings::new(width, height).with_tone(Tone::new(flags.exposure, flags.tone));
        settings.view = flags.view;
        let camera = framing(&flags.camera, width, height).camera(&scene)?;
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

fn framing(flags: &CameraFlags, width: u32, height: u32) -> Framing {
    let mut framing = Framing::new(width, height);
    (framing.eye, framing.target, framing.up) = (flags.eye, flags.target, flags.up);
    (framing.near, framing.far) = (flags.near, flags.far);
    framing.projection =
        flags.fov.map(Lens::perspective).or(flags.ortho.map(Lens::orthographic)).map(|lens| lens.projection);
    framing
}
