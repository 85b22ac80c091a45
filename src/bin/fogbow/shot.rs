//! Joins a scene and the flags into all that a renderer needs.

use std::ops::Range;
use std::path::Path;

use fogbow::{
    Animation, Camera, CameraList, CameraListOptions, Distortion, FileLedger, FogKind, Framing, Lens, LoadOptions,
    Model, ModelUp, RenderSettings, Samples, Scene, Tone, View, no_fog,
};

use crate::Result;
use crate::arguments::{CameraFlags, FogFlags, ModelFlags, Picture, ViewFlags};
use crate::files::Files;
use crate::notices::Notices;

pub struct Shot {
    pub scene: Scene,
    /// Every view, and the places among them of those that are to be drawn.
    pub views: Vec<View>,
    pub chosen: Range<usize>,
    /// Those of the view in hand, which is at first the first of all.
    pub camera: Camera,
    pub settings: RenderSettings,
}

impl Shot {
    /// `samples` is the command's default, and with `no_color` only data is drawn. What is read goes in the `ledger`.
    pub fn new(
        source: &Path,
        flags: &Picture,
        many: &ViewFlags,
        files: &Files,
        samples: Samples,
        no_color: bool,
        ledger: &mut FileLedger,
    ) -> Result<(Self, Notices)> {
        if many.cameras.is_none() {
            let (width, height) = size(flags);
            flags.model.limits().check_views(many.turntable.map_or(1, Into::into), width, height)?;
        }
        let Opened { mut scene, mut warnings, .. } = open(source, &flags.model)?;
        scene.background = flags.background.or(scene.background);
        set_fog(&mut scene, &flags.fog);
        if scene.fog.kind == FogKind::None && flags.fog.curve.is_none() && flags.fog.color.is_some() {
            warnings.push("--fog-color changes nothing without fog: add --fog".to_owned());
        }
        let mut notices = Notices::new(source, flags.model.strict);
        notices.add(None, &warnings)?;

        let list = list_views(&scene, flags, many)?;
        notices.add(many.cameras.as_deref(), &list.warnings)?;
        ledger.add_scene(&scene);
        ledger.add_cameras(&list);
        let (views, Range { start, end }) = (list.views, many.views.clone().unwrap_or(0..usize::MAX));
        let count = views.last().map_or(0, |view| view.number + 1);
        if start >= count {
            return Err(format!("--views begins at {start}, but there are only {count} views").into());
        }
        let [start, end] = [start, end].map(|number| views.partition_point(|view| view.number < number));

        let settings = RenderSettings::default().with_tone(Tone::new(flags.exposure, flags.tone));
        let settings = if no_color { settings.without_color() } else { settings };
        let mut settings = files.outputs().fold(settings, RenderSettings::with_output);
        (settings.samples, settings.view) = (flags.samples.unwrap_or(samples), flags.view);
        (settings.order, settings.anisotropy, settings.data_alpha) = (flags.order, flags.anisotropy, flags.data_alpha);
        let mut shot = Self { scene, views, chosen: start..end, camera: Camera::default(), settings };
        shot.take_view(0);
        Ok((shot, notices))
    }

    pub fn take_view(&mut self, place: usize) {
        let View { camera, width, height, .. } = self.views[place];
        (self.camera, self.settings.width, self.settings.height) = (camera, width, height);
    }

    /// Those of the views that are to be drawn.
    pub fn numbers(&self) -> impl ExactSizeIterator<Item = usize> {
        self.views[self.chosen.clone()].iter().map(|view| view.number)
    }
}

/// A file's or a built-in scene.
pub struct Opened {
    pub scene: Scene,
    pub animations: Vec<Animation>,
    pub warnings: Vec<String>,
}

pub fn open(source: &Path, flags: &ModelFlags) -> Result<Opened> {
    if let Some(name) = source.to_str().and_then(|text| text.strip_prefix("demo:")) {
        if let Some(choice) = &flags.animation {
            return Err(format!("there is no animation {choice:?} in a built-in scene").into());
        }
        let ignored = (flags.model_up != ModelUp::Y).then(|| "--model-up does not turn a built-in scene".to_owned());
        return Ok(Opened {
            scene: fogbow::demo_scene(name)?,
            animations: Vec::new(),
            warnings: ignored.into_iter().collect(),
        });
    }
    let mut options = LoadOptions::default().with_up(flags.model_up).with_limits(flags.limits());
    (options.time, options.animation, options.root) = (flags.time, flags.animation.clone(), flags.root.clone());
    let Model { scene, animations, warnings, .. } = fogbow::load_with(source, &options)?;
    Ok(Opened { scene, animations, warnings })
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
    let CameraFlags { ref camera, eye, target, up, extrinsics, fov, ortho, intrinsics, distortion, reframe, near, far } =
        flags.camera;
    let projection =
        fov.map(Lens::perspective).or(ortho.map(Lens::orthographic)).or(intrinsics).map(|lens| lens.projection);
    if let Some(path) = &many.cameras {
        let mut options = CameraListOptions::default().with_up(many.cameras_up).with_limits(flags.model.limits());
        (options.size, options.root) = (flags.size, flags.model.root.clone());
        let mut list = CameraList::load_with(path, scene, &options)?;
        for lens in list.views.iter_mut().map(|view| &mut view.camera.lens) {
            *lens = lens.with_range(near.unwrap_or(lens.near), far.unwrap_or(lens.far));
            *lens = projection.map_or(*lens, |projection| lens.with_projection(projection));
            lens.distortion = distortion.or(ortho.map(|_| Distortion::NONE)).unwrap_or(lens.distortion);
        }
        return Ok(list);
    }
    let (width, height) = size(flags);
    let mut framing = Framing::new(width, height).with_reframe(reframe);
    (framing.eye, framing.target, framing.up) = (eye, target, up);
    if let Some(Camera { pose, .. }) = extrinsics {
        // The target is as far off as the model is, so that a turntable goes round that.
        let reach = scene.bounds().map_or(0.0, |bounds| bounds.center().distance(pose.translation));
        let target = pose.translation - pose.z_axis * if reach > 0.0 { reach } else { 1.0 };
        framing = framing.with_eye(pose.translation).with_target(target).with_up(pose.y_axis);
    }
    (framing.projection, framing.near, framing.far) = (projection, near, far);
    framing.camera_number = camera.as_ref().map(|choice| scene.find_camera(choice)).transpose()?;
    let cameras = match many.turntable {
        Some(count) => framing.turntable(scene, count.get())?,
        None => vec![framing.camera(scene)?],
    };
    let bent = |camera: Camera| camera.with_lens(camera.lens.with_distortion(distortion.unwrap_or_default()));
    Ok(CameraList::new(cameras.into_iter().map(|camera| View::new(bent(camera), width, height))))
}
