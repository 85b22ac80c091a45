//! Chooses cameras for a scene: one for a thumbnail, or a ring of them.

mod fit;
mod motion;
mod reach;
mod side;

use std::f64::consts::TAU;

use glam::{DAffine3, DMat3, DVec2, DVec3};

use self::reach::Subject;
use super::camera::Fitted;
use super::{Camera, Lens, Projection, Scene};
use crate::error::{Error, Result, require};
use crate::memory::try_filled;

/// The field of view from an eye that framing places. It is narrow, so that boxes keep their shape.
const FOV_DEGREES: f64 = 30.0;

/// How to choose a camera for a scene. Whatever is left unset is taken from the scene's first camera, or if there is
/// none, chosen so that the scene's vertices fill the picture and lie between the near and far planes.
///
/// A solid model is then seen from in front, to the right and above, and a flat one from its face. What can draw no
/// pixel is left out of account: a triangle with no area, or a wholly clear material.
///
/// ```
/// use fogbow::{Framing, RenderSettings, Renderer};
///
/// let scene = fogbow::demo_scene("glass")?;
/// let camera = Framing::new(64, 64).camera(&scene)?;
/// let frame = Renderer::new().render(&scene, &camera, &RenderSettings::new(64, 64))?;
/// # Ok::<(), fogbow::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Framing {
    /// The image's width, in pixels.
    pub width: u32,
    /// The image's height, in pixels.
    pub height: u32,
    /// Where the camera is. Without a `target`, a scene's own camera keeps its heading, and any other looks at the
    /// middle of the scene's bounds.
    pub eye: Option<DVec3>,
    /// What the camera looks at, and what a turntable turns about.
    pub target: Option<DVec3>,
    /// What is up in the picture, and a turntable's axis. By default +Y; looking along that, -Z is up in the picture.
    pub up: Option<DVec3>,
    /// The projection. With no camera in the scene it is by default a perspective of 30 degrees, or of 45 from a
    /// given `eye`.
    pub projection: Option<Projection>,
    /// The near plane, in metres.
    pub near: Option<f64>,
    /// The far plane, in metres.
    pub far: Option<f64>,
    /// Whether the scene is framed even if it has a camera.
    pub reframe: bool,
    /// Which of the scene's [cameras](Scene::cameras) takes the place of the first. [`Scene::find_camera`] gives it.
    pub camera_number: Option<usize>,
}

impl Framing {
    /// Nothing set, for an image of this size.
    pub const fn new(width: u32, height: u32) -> Self {
        let (eye, target, up, projection, near, far) = (None, None, None, None, None, None);
        Self { width, height, eye, target, up, projection, near, far, reframe: false, camera_number: None }
    }

    /// Sets [`eye`](Self::eye).
    #[must_use]
    pub const fn with_eye(self, eye: DVec3) -> Self {
        Self { eye: Some(eye), ..self }
    }

    /// Sets [`target`](Self::target).
    #[must_use]
    pub const fn with_target(self, target: DVec3) -> Self {
        Self { target: Some(target), ..self }
    }

    /// Sets [`up`](Self::up).
    #[must_use]
    pub const fn with_up(self, up: DVec3) -> Self {
        Self { up: Some(up), ..self }
    }

    /// Sets [`projection`](Self::projection).
    #[must_use]
    pub const fn with_projection(self, projection: Projection) -> Self {
        Self { projection: Some(projection), ..self }
    }

    /// Sets [`reframe`](Self::reframe).
    #[must_use]
    pub const fn with_reframe(self, reframe: bool) -> Self {
        Self { reframe, ..self }
    }

    /// Sets [`camera_number`](Self::camera_number).
    #[must_use]
    pub const fn with_camera_number(self, number: usize) -> Self {
        Self { camera_number: Some(number), ..self }
    }

    /// The camera for one picture. An empty scene is framed as a ball of 1 m.
    ///
    /// # Errors
    /// Names the cause, if the size is 0, a number is not finite, the eye is at the target, up is along the line of
    /// sight, or the lens is not [valid](Lens::validate), as for a scene under 1e-15 or over 1e15 m across.
    pub fn camera(&self, scene: &Scene) -> Result<Camera> {
        self.first_view(&mut Subject::new(scene, self.target), false)
    }

    /// `views` cameras at even steps around the scene, counter-clockwise as seen from above. They share one lens, and
    /// turn about the upright line through the target, or through the middle of the scene's bounds.
    ///
    /// With an eye or a camera of the scene's own, the first stands where [`camera`](Self::camera) would. Otherwise
    /// they stand at the least distance from which all of the scene is in view all the way round.
    ///
    /// # Errors
    /// As [`camera`](Self::camera), and if `views` is 0 or there is no memory for so many.
    pub fn turntable(&self, scene: &Scene, views: usize) -> Result<Vec<Camera>> {
        require(views > 0, "the count of views", views, "at least 1")?;
        let mut subject = Subject::new(scene, self.target);
        let (first, axis) = (self.first_view(&mut subject, true)?, self.axis()?);
        let turned = |view: usize| {
            let turn = DMat3::from_axis_angle(axis, TAU * (view as f64 / views as f64));
            let eye = subject.origin + turn * (first.eye() - subject.origin);
            Camera::new(DAffine3::from_mat3_translation(turn * first.pose.matrix3, eye), first.lens)
        };
        let mut cameras = try_filled(views, first, "so many views")?;
        cameras.iter_mut().enumerate().skip(1).for_each(|(view, camera)| *camera = turned(view));
        Ok(cameras)
    }

    fn axis(&self) -> Result<DVec3> {
        let up = self.up.unwrap_or(DVec3::Y);
        up.try_normalize()
            .ok_or_else(|| Error::invalid(format!("up is {:?}, but must be finite and not zero", up.to_array())))
    }

    fn first_view(&self, subject: &mut Subject, turns: bool) -> Result<Camera> {
        let (width, height) = (self.width, self.height);
        require(width > 0 && height > 0, "the image's size", format_args!("{width}x{height}"), "at least 1x1")?;
        for (field, point) in [("the eye", self.eye), ("the target", self.target)] {
            let point = point.unwrap_or_default();
            require(point.is_finite(), field, point.to_array(), "finite")?;
        }
        require(subject.size.is_finite(), "the scene's size", subject.size, "finite")?;
        let (up, size) = (self.axis()?, DVec2::new(width.into(), height.into()));
        let (cameras, number) = (&subject.world.cameras, self.camera_number.unwrap_or(0));
        let exists = self.camera_number.is_none() || number < cameras.len();
        require(exists, "the camera's number", number, format_args!("below the scene's count, {}", cameras.len()))?;
        let own = cameras.get(number).map(|&(camera, _)| camera).filter(|_| !self.reframe);
        let usual = if self.eye.is_some() { Lens::default() } else { Lens::perspective(FOV_DEGREES) };
        let lens = own.map_or(usual, |camera| camera.lens);
        let mut lens = self.projection.map_or(lens, |projection| lens.with_projection(projection));
        lens.with_range(1.0, 2.0).validate()?;

        let spin = turns.then_some(up);
        let pose = match (own, self.eye) {
            (Some(own), _) => self.adjusted(&own)?,
            (None, Some(eye)) => self.aim(eye, subject.origin)?,
            (None, None) => {
                let side = side::best(subject, up);
                let side = if turns { side::for_turning(side, up) } else { side };
                let axes = aim_upright(side, DVec3::ZERO, up)?.matrix3;
                subject.spin = spin;
                let offset = fit::eye(subject, &axes, &lens, size, self.target.is_some());
                DAffine3::from_mat3_translation(axes, subject.origin + offset)
            }
        };
        subject.spin = spin;
        let axes = Camera::new(pose, lens).world_to_view()?.transpose();
        if own.is_none() {
            (lens.near, lens.far) = fit::range(subject, &Camera::new(pose, lens), axes.z_axis);
            lens.fitted = Fitted([self.near.is_none().then_some(lens.near), self.far.is_none().then_some(lens.far)]);
            lens = lens.yielding_to(self.near, self.far);
        } else if self.projection.is_some() && lens.is_perspective() && lens.near <= 0.0 {
            lens.near = Lens::default().near;
        }
        let lens = lens.with_range(self.near.unwrap_or(lens.near), self.far.unwrap_or(lens.far));
        lens.validate().map(|()| Camera::new(pose, lens))
    }

    /// The pose of the scene's own camera, changed only in what is set.
    fn adjusted(&self, own: &Camera) -> Result<DAffine3> {
        let eye = self.eye.unwrap_or(own.eye());
        let turned = match (self.target, self.up) {
            (Some(target), _) => self.aim(eye, target)?,
            (None, Some(_)) => self.aim(DVec3::ZERO, -own.pose.matrix3.z_axis)?,
            (None, None) => own.pose,
        };
        Ok(DAffine3 { translation: eye, ..turned })
    }

    fn aim(&self, eye: DVec3, target: DVec3) -> Result<DAffine3> {
        match self.up {
            Some(up) => Ok(Camera::look_at(eye, target, up)?.pose),
            None => aim_upright(eye, target, DVec3::Y),
        }
    }
}

/// Moves each plane that was fitted, to the scene in some other pose, and that now cuts it.
#[cfg(feature = "io")]
pub(crate) fn refit<'a>(scene: &Scene, cameras: impl Iterator<Item = &'a mut Camera>) {
    let mut subject = None;
    for camera in cameras.filter(|camera| camera.lens.fitted.0 != [None; 2]) {
        let subject = subject.get_or_insert_with(|| Subject::new(scene, None));
        let (Ok(axes), Lens { near, far, fitted: Fitted(fitted), .. }) = (camera.world_to_view(), camera.lens) else {
            continue;
        };
        if fitted[1].is_none() && near <= Lens::near_within(subject.size) {
            continue;
        }
        let (nearest, farthest) = fit::depths(subject, camera, axes.row(2));
        let (wide_near, wide_far) = fit::range(subject, camera, axes.row(2));
        camera.lens.near = if fitted[0].is_some() && nearest < near { near.min(wide_near) } else { near };
        camera.lens.far = if fitted[1].is_some() && farthest > far { wide_far } else { far };
        camera.lens.fitted = Fitted([fitted[0].and(Some(camera.lens.near)), fitted[1].and(Some(camera.lens.far))]);
    }
}

/// The box around what can show of a scene, and the height of its lowest vertex, unless it has no size.
pub(crate) fn lowest(scene: &Scene) -> Option<(super::Bounds, f64)> {
    let subject = Subject::new(scene, None);
    let bounds = subject.bounds.filter(|bounds| bounds.size().length().is_normal())?;
    Some((bounds, subject.origin.y - subject.reach(DVec3::NEG_Y)))
}

/// A pose that keeps `up` up, unless it looks along it.
fn aim_upright(eye: DVec3, target: DVec3, up: DVec3) -> Result<DAffine3> {
    let is_along = (eye - target).normalize_or_zero().cross(up).length() < 1e-6;
    let instead = if up.z.abs() < 0.9 { DVec3::NEG_Z } else { DVec3::Y };
    Ok(Camera::look_at(eye, target, if is_along { instead } else { up })?.pose)
}

impl Lens {
    /// This lens with the planes that are given. One that is not given moves out of the other's way.
    fn yielding_to(self, near: Option<f64>, far: Option<f64>) -> Self {
        let own_near = far.filter(|&far| far > 0.0 && far <= self.near).map_or(self.near, |far| far / 2.0);
        let own_far = if near.is_some_and(|near| near >= self.far) { f64::INFINITY } else { self.far };
        self.with_range(near.unwrap_or(own_near), far.unwrap_or(own_far))
    }
}
