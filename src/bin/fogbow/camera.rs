//! Chooses the camera: the scene's first, or one that frames the scene, with the flags laid over it.

use fogbow::glam::DVec3;
use fogbow::{Camera, Lens, Projection, Scene};

use crate::Result;
use crate::arguments::CameraFlags;

/// From the middle of a framed scene toward the eye: in front, to the right and above.
const FRAMING_DIRECTION: DVec3 = DVec3::new(0.48, 0.36, 0.8);
/// How much room is left around a framed scene.
const FRAMING_MARGIN: f64 = 1.05;

pub fn choose(scene: &Scene, flags: &CameraFlags, aspect: f64) -> Result<Camera> {
    let mut camera = match scene.cameras().first() {
        Some(camera) => adjusted(camera, flags)?,
        None => framing(scene, flags, aspect)?,
    };
    camera.lens = camera.lens.with_range(flags.near.unwrap_or(camera.lens.near), flags.far.unwrap_or(camera.lens.far));
    camera.lens.validate()?;
    Ok(camera)
}

fn projection(flags: &CameraFlags) -> Option<Projection> {
    flags.fov.map(Lens::perspective).or(flags.ortho.map(Lens::orthographic)).map(|lens| lens.projection)
}

/// The scene's own camera, changed only in what the flags name.
fn adjusted(camera: &Camera, flags: &CameraFlags) -> Result<Camera> {
    let mut lens = camera.lens;
    lens.projection = projection(flags).unwrap_or(lens.projection);
    if flags.fov.is_some() && lens.near <= 0.0 {
        lens.near = Lens::default().near;
    }
    let eye = flags.eye.unwrap_or(camera.eye());
    let mut pose = match (flags.target, flags.up) {
        (Some(target), up) => aim(eye, target, up)?.pose,
        (None, Some(up)) => Camera::look_at(DVec3::ZERO, -camera.pose.matrix3.z_axis, up)?.pose,
        (None, None) => camera.pose,
    };
    pose.translation = eye;
    Ok(Camera::new(pose, lens))
}

/// A camera that sees the whole sphere around the scene's bounds.
fn framing(scene: &Scene, flags: &CameraFlags, aspect: f64) -> Result<Camera> {
    let sphere = scene.bounds().map(|bounds| (bounds.center(), FRAMING_MARGIN * bounds.size().length() / 2.0));
    let (center, radius) = sphere.filter(|&(_, radius)| radius > 0.0).unwrap_or((DVec3::ZERO, 1.0));
    let mut lens = Lens::default();
    lens.projection = projection(flags).unwrap_or(lens.projection);
    lens.validate()?;

    let target = flags.target.unwrap_or(center);
    let reach = radius + target.distance(center);
    let distance = match lens.projection {
        // A size of zero has no aspect ratio, and is for the renderer to refuse.
        Projection::Perspective { fov_degrees } if aspect > 0.0 => {
            let slope = libm::tan(fov_degrees.to_radians() / 2.0) * aspect.min(1.0);
            reach * (1.0 + slope * slope).sqrt() / slope
        }
        _ => 2.0 * reach,
    };
    let camera = aim(flags.eye.unwrap_or(target + FRAMING_DIRECTION * distance), target, flags.up)?;

    // The planes hug the sphere, unless a flag puts the other one beyond it.
    let away = camera.eye().distance(center);
    let depth = (camera.eye() - center).dot(camera.pose.matrix3.z_axis);
    let near = (depth - radius).max(radius * 1e-3);
    let near = flags.far.filter(|&far| far > 0.0 && far <= near).map_or(near, |far| far / 2.0);
    let far = if flags.near.is_some_and(|near| near >= away + radius) { f64::INFINITY } else { away + radius };
    Ok(camera.with_lens(lens.with_range(near, far)))
}

/// Up is +Y unless it is given. Seen straight from above or below, where it cannot be, it is -Z.
fn aim(eye: DVec3, target: DVec3, up: Option<DVec3>) -> Result<Camera> {
    Ok(match up {
        Some(up) => Camera::look_at(eye, target, up)?,
        None => Camera::look_at(eye, target, DVec3::Y).or_else(|_| Camera::look_at(eye, target, DVec3::NEG_Z))?,
    })
}
