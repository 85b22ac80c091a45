//! Lists the views that the flags ask for: their cameras, their sizes and their times.

use fogbow::{Camera, CameraList, CameraListOptions, Distortion, Framing, Lens, RenderSettings, Scene, View};

use crate::Result;
use crate::arguments::{CameraFlags, Picture, ViewFlags};
use crate::values::Time;

/// The second of each view, by its number, if `--time` is a range.
pub fn times(flags: &Picture, many: &ViewFlags) -> Result<Vec<f64>> {
    let Some(Time { start, end: Some(end) }) = flags.model.time else { return Ok(Vec::new()) };
    let per_second = many.views_per_second();
    // A step that is at the end but for rounding is left out.
    let count = (((end - start) * per_second - 1e-6).ceil() as usize).max(1);
    flags.model.limits().check_views(count, 1, 1)?;
    Ok((0..count).map(|step| start + step as f64 / per_second).collect())
}

/// With `times`, the `scene` stands at the first, holds them all, and may be left at another.
pub fn list(scene: &mut Scene, flags: &Picture, many: &ViewFlags, times: &[f64]) -> Result<CameraList> {
    let mut list = of_pose(scene, flags, many)?;
    let count = list.views.last().map_or(0, |view| view.number + 1);
    if times.is_empty() || (count == times.len() && count > 1) {
        return Ok(list);
    } else if count != 1 {
        let (flag, steps) = (if many.cameras.is_some() { "cameras" } else { "turntable" }, times.len());
        return Err(
            format!("--{flag} has {count} views and --time has {steps} steps: give it one, or one for each").into()
        );
    }
    let may_move = many.cameras.is_none() && !flags.camera.reframe && !scene.cameras().is_empty();
    for (number, &time) in times.iter().enumerate().skip(1) {
        let mut view = list.views[0].clone();
        if may_move {
            scene.set_time(time)?;
            view.camera = of_pose(scene, flags, many)?.views[0].camera;
        }
        view.number = number;
        list.views.push(view);
    }
    Ok(list)
}

pub fn size(flags: &Picture) -> (u32, u32) {
    let RenderSettings { width, height, .. } = RenderSettings::default();
    flags.size.unwrap_or((width, height))
}

/// The views of the scene as it stands.
fn of_pose(scene: &Scene, flags: &Picture, many: &ViewFlags) -> Result<CameraList> {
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
