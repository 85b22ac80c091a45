//! Joins a scene and the flags into all that a renderer needs.

use std::ops::Range;
use std::path::Path;

use fogbow::{
    Camera, CameraList, CameraListOptions, FileLedger, FogKind, Framing, Lens, LoadOptions, RenderSettings, Samples,
    Scene, Tone, View, no_fog,
};

use crate::Result;
use crate::arguments::{CameraFlags, FogFlags, ModelFlags, Picture, ViewFlags};
use crate::files::Files;

pub struct Shot {
    pub scene: Scene,
    /// Every view, and those that are to be drawn, of which there is at least one.
    pub views: Vec<View>,
    pub chosen: Range<usize>,
    /// Those of the view in hand, which is at first the first that is chosen.
    pub camera: Camera,
    pub settings: RenderSettings,
    /// Printed once the work is done, so that a failure is the only message.
    pub warnings: Vec<String>,
    pub ledger: FileLedger,
}

impl Shot {
    /// `samples` is the command's default.
    pub fn new(source: &Path, flags: &Picture, many: &ViewFlags, files: &Files, samples: Samples) -> Result<Self> {
        if many.cameras.is_none() {
            let (width, height) = size(flags);
            flags.model.limits().check_views(many.turntable.map_or(1, Into::into), width, height)?;
        }
        let (mut scene, mut warnings) = open(source, &flags.model)?;
        scene.background = flags.background.or(scene.background);
        set_fog(&mut scene, &flags.fog);
        if scene.fog.kind == FogKind::None && flags.fog.curve.is_none() && flags.fog.color.is_some() {
            warnings.push("--fog-color changes nothing without fog: add --fog".to_owned());
        }

        let list = list_views(&scene, flags, many)?;
        let mut ledger = FileLedger::default();
        ledger.add_scene(&scene);
        ledger.add_cameras(&list);
        warnings.extend(list.warnings);
        let (views, Range { start, end }) = (list.views, many.views.clone().unwrap_or(0..usize::MAX));
        if start >= views.len() {
            return Err(format!("--views begins at {start}, but there are only {} views", views.len()).into());
        }
        let chosen = start..end.min(views.len());
        files.claim(chosen.clone(), &mut ledger)?;

        let settings = RenderSettings::default().with_tone(Tone::new(flags.exposure, flags.tone));
        let mut settings = files.outputs().fold(settings, RenderSettings::with_output);
        (settings.samples, settings.view) = (flags.samples.unwrap_or(samples), flags.view);
        let mut shot = Self { scene, views, chosen, camera: Camera::default(), settings, warnings, ledger };
        shot.take_view(start);
        Ok(shot)
    }

    pub fn take_view(&mut self, number: usize) {
        let View { camera, width, height, .. } = self.views[number];
        (self.camera, self.settings.width, self.settings.height) = (camera, width, height);
    }
}

/// A file's or a built-in scene, and what was left out of it.
pub fn open(source: &Path, flags: &ModelFlags) -> Result<(Scene, Vec<String>)> {
    let mut options = LoadOptions::default().with_up(flags.model_up);
    if let Some(name) = source.to_str().and_then(|text| text.strip_prefix("demo:")) {
        let ignored =
            (options != LoadOptions::default()).then(|| "--model-up does not turn a built-in scene".to_owned());
        return Ok((fogbow::demo_scene(name)?, ignored.into_iter().collect()));
    }
    (options.time, options.root, options.limits) = (flags.time, flags.root.clone(), flags.limits());
    let model = fogbow::load_with(source, &options)?;
    Ok((model.scene, model.warnings))
}

fn set_fog(scene: &mut Scene, flags: &FogFlags) {
    let fog = &mut scene.fog;
    let unset_color = if *fog == no_fog() { scene.background.filter(|color| color.a > 0.0) } else { None };
    fog.color = flags.color.or(unset_color).unwrap_or(fog.color);
    fog.metric = flags.metric.unwrap_or(fog.metric);
    if let Some(curve) = flags.curve {
        (fog.kind, fog.near, fog.far, fog.density) = (curve.kind, curve.near, curve.far, curve.density);
    }
}

fn size(flags: &Picture) -> (u32, u32) {
    let RenderSettings { width, height, .. } = RenderSettings::default();
    flags.size.unwrap_or((width, height))
}

fn list_views(scene: &Scene, flags: &Picture, many: &ViewFlags) -> Result<CameraList> {
    let CameraFlags { eye, target, up, fov, ortho, intrinsics, reframe, near, far } = flags.camera;
    let projection =
        fov.map(Lens::perspective).or(ortho.map(Lens::orthographic)).or(intrinsics).map(|lens| lens.projection);
    if let Some(path) = &many.cameras {
        let mut options = CameraListOptions::default().with_limits(flags.model.limits());
        options.size = flags.size;
        let mut list = CameraList::load_with(path, scene, &options)?;
        for lens in list.views.iter_mut().map(|view| &mut view.camera.lens) {
            *lens = lens.with_range(near.unwrap_or(lens.near), far.unwrap_or(lens.far));
            lens.projection = projection.unwrap_or(lens.projection);
        }
        return Ok(list);
    }
    let (width, height) = size(flags);
    let mut framing = Framing::new(width, height).with_reframe(reframe);
    (framing.eye, framing.target, framing.up) = (eye, target, up);
    (framing.projection, framing.near, framing.far) = (projection, near, far);
    let cameras = match many.turntable {
        Some(count) => framing.turntable(scene, count.get())?,
        None => vec![framing.camera(scene)?],
    };
    Ok(CameraList::new(cameras.into_iter().map(|camera| View::new(camera, width, height))))
}
