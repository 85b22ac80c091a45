//! Where the picture is taken from, and through what lens.

use glam::{DAffine3, DMat3, DQuat, DVec2, DVec3};

use super::Distortion;
use crate::error::{Error, Result, require};

/// How view space maps to the image. But for `Pinhole` and `Parallel`, pixels are square and the axis passes through
/// the middle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Projection {
    /// Rays meet at the eye.
    Perspective {
        /// The angle from the image's top to its bottom, above 0 and below 180.
        fov_degrees: f64,
    },
    /// Rays are parallel.
    Orthographic {
        /// The metres from the image's top to its bottom.
        height: f64,
    },
    /// Perspective, by a camera's intrinsics as OpenCV has them: in pixels, with pixel centres on whole numbers and y
    /// downward. They are for one size of image, and are not scaled to another.
    Pinhole {
        /// The focal length, in columns.
        fx: f64,
        /// The focal length, in rows.
        fy: f64,
        /// The column that the axis passes through.
        cx: f64,
        /// The row that the axis passes through.
        cy: f64,
    },
    /// Orthographic, by intrinsics like those of `Pinhole`.
    Parallel {
        /// The columns in a metre.
        fx: f64,
        /// The rows in a metre.
        fy: f64,
        /// The column that the axis passes through.
        cx: f64,
        /// The row that the axis passes through.
        cy: f64,
    },
}

/// A projection and the range of view depth that it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lens {
    /// How view space maps to the image.
    pub projection: Projection,
    /// Triangles are clipped at this view depth, in metres. It must be positive under perspective.
    pub near: f64,
    /// Nothing past this view depth is drawn. It may be infinite.
    pub far: f64,
    /// The width over the height of what a `Perspective` or `Orthographic` lens must show, as a file's camera gives it.
    /// A narrower image then shows more above and below, and loses nothing at the sides.
    pub aspect: Option<f64>,
    /// How a perspective lens bends the picture of a scene. A target cannot be bent: projected batches take no notice,
    /// and for anything in 3D it is an error.
    pub distortion: Distortion,
    pub(crate) fitted: Fitted,
}

/// The near and far planes that framing chose. A plane that still has its value here is nobody's choice, and holds only
/// for the scene as it was posed then.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "io"), expect(dead_code))]
pub(crate) struct Fitted(pub(crate) [Option<f64>; 2]);

/// Where a plane came from is no part of a lens's value.
impl PartialEq for Fitted {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Lens {
    /// A perspective lens with a vertical field of view, from 0.1 m to infinity.
    pub const fn perspective(fov_degrees: f64) -> Self {
        Self {
            projection: Projection::Perspective { fov_degrees },
            near: 0.1,
            far: f64::INFINITY,
            aspect: None,
            distortion: Distortion::NONE,
            fitted: Fitted([None; 2]),
        }
    }

    /// An orthographic lens that shows `height` metres, from 0.1 m to infinity.
    pub const fn orthographic(height: f64) -> Self {
        Self { projection: Projection::Orthographic { height }, ..Self::perspective(0.0) }
    }

    /// A perspective lens with OpenCV's intrinsics, from 0.1 m to infinity.
    pub const fn pinhole(fx: f64, fy: f64, cx: f64, cy: f64) -> Self {
        Self { projection: Projection::Pinhole { fx, fy, cx, cy }, ..Self::perspective(0.0) }
    }

    /// This lens with other near and far planes, in metres.
    #[must_use]
    pub const fn with_range(self, near: f64, far: f64) -> Self {
        Self { near, far, ..self }
    }

    /// This lens with another projection, which shows what it says and need not hold an [`aspect`](Self::aspect).
    #[must_use]
    pub const fn with_projection(self, projection: Projection) -> Self {
        Self { projection, aspect: None, ..self }
    }

    /// Sets [`distortion`](Self::distortion).
    #[must_use]
    pub const fn with_distortion(self, distortion: Distortion) -> Self {
        Self { distortion, ..self }
    }

    /// Checks the fields, as every draw does.
    ///
    /// # Errors
    /// Names the field and its value, if the field of view is not between 0 and 180 degrees, the height or a
    /// focal length is not positive, the principal point is not finite, `near` is not finite (or under perspective not
    /// positive), `far` is not past `near`, the aspect is not positive, or a distortion is not finite or is on an
    /// orthographic lens.
    pub fn validate(&self) -> Result<()> {
        // Lengths outside this range leave f32 no room for the products that clipping takes.
        let usable = |meters: f64| (1e-15..=1e15).contains(&meters);
        match self.projection {
            Projection::Perspective { fov_degrees } => {
                let holds = (1e-6..180.0).contains(&fov_degrees);
                require(holds, "the field of view", fov_degrees, "between 0 and 180 degrees")?;
            }
            Projection::Pinhole { fx, fy, cx, cy } | Projection::Parallel { fx, fy, cx, cy } => {
                for (field, focal) in [("fx", fx), ("fy", fy)] {
                    require((1e-3..=1e12).contains(&focal), field, focal, "positive, from 0.001 to 1e12 pixels")?;
                }
                for (field, place) in [("cx", cx), ("cy", cy)] {
                    require(place.abs() <= 1e6, field, place, "within a million pixels of the image's corner")?;
                }
            }
            Projection::Orthographic { height } => {
                require(usable(height), "the orthographic height", height, "positive, from 1e-15 to 1e15 m")?;
            }
        }
        if self.is_perspective() {
            require(usable(self.near), "the near plane", self.near, "positive, from 1e-15 to 1e15 m")?;
        }
        require(self.near.abs() <= 1e15, "the near plane", self.near, "within 1e15 m of the eye")?;
        self.distortion.validate()?;
        if !self.is_perspective() && self.distortion != Distortion::NONE {
            return Err(Error::invalid("the lens is orthographic, and only a perspective one can have distortion"));
        }
        let aspect = self.aspect.unwrap_or(1.0);
        require((1e-4..=1e4).contains(&aspect), "the aspect", aspect, "positive, from 0.0001 to 10,000")?;
        require(self.far > self.near, "the far plane", self.far, format_args!("past the near plane, {:?}", self.near))
    }

    /// `[fx, fy, cx, cy]` for an image of this size, as [`Projection::Pinhole`] has them. A point (x, y) of view space
    /// at a view depth d is in column `cx + fx x / d` and row `cy - fy y / d`; for an orthographic lens, d is 1. That
    /// is before any distortion. A [`RasterVertex`](crate::RasterVertex) there has 0.5 added to each.
    pub fn intrinsics(&self, width: u32, height: u32) -> [f64; 4] {
        let (focal, principal) = self.focal_and_principal(DVec2::new(width.into(), height.into()));
        [focal.x, focal.y, principal.x - 0.5, principal.y - 0.5]
    }

    /// A near plane for a camera within a scene of that `size`. Depth is as exact with a close plane, and a vast floor
    /// must not push it away.
    pub(crate) fn near_within(size: f64) -> f64 {
        (1e-4 * size).min(1e-3).max(1e-9 * size)
    }

    pub(crate) fn require_no_distortion(&self) -> Result<()> {
        let refusal =
            || Error::invalid("the lens has distortion, which a target cannot show: render a frame, or take it off");
        (self.distortion == Distortion::NONE).then_some(()).ok_or_else(refusal)
    }

    pub(crate) fn is_perspective(&self) -> bool {
        !matches!(self.projection, Projection::Orthographic { .. } | Projection::Parallel { .. })
    }

    /// For an image of that `size`: its pixels per metre along each axis, under perspective at a depth of 1 m; and
    /// where the lens's axis meets it, in pixels from its top left corner.
    pub(crate) fn focal_and_principal(&self, size: DVec2) -> (DVec2, DVec2) {
        let span = match self.projection {
            Projection::Perspective { fov_degrees } => 2.0 * libm::tan(fov_degrees.to_radians() / 2.0),
            Projection::Orthographic { height } => height,
            Projection::Pinhole { fx, fy, cx, cy } | Projection::Parallel { fx, fy, cx, cy } => {
                return (DVec2::new(fx, fy), DVec2::new(cx, cy) + 0.5);
            }
        };
        // Files round their ratios, and 1.778 is meant as 16:9.
        let wider = self.aspect.filter(|aspect| aspect * size.y > 1.0005 * size.x);
        (DVec2::splat(wider.map_or(size.y, |aspect| size.x / aspect) / span), size / 2.0)
    }
}

/// Perspective with a field of view of 45 degrees.
impl Default for Lens {
    fn default() -> Self {
        Self::perspective(45.0)
    }
}

/// A lens at a place in the world. It looks down its own -Z, with +Y up. The default one is at the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    /// From the camera's space to the world. Any scale or shear in it is ignored.
    pub pose: DAffine3,
    /// The lens.
    pub lens: Lens,
}

impl Camera {
    /// A camera with a camera-to-world `pose`.
    pub const fn new(pose: DAffine3, lens: Lens) -> Self {
        Self { pose, lens }
    }

    /// A camera at `eye` that looks at `target`, with the default lens.
    ///
    /// # Errors
    /// If a number is not finite, `eye` equals `target`, or `up` is zero or along the line of sight.
    pub fn look_at(eye: DVec3, target: DVec3, up: DVec3) -> Result<Self> {
        for (field, point) in [("the eye", eye), ("the target", target), ("up", up)] {
            require(point.is_finite(), field, point.to_array(), "finite")?;
        }
        require(eye != target, "the eye", eye.to_array(), "apart from the target")?;
        let axes = orthonormal(eye - target, up).ok_or_else(|| {
            Error::invalid(format!("up is {:?}, but must not be zero or along the line of sight", up.to_array()))
        })?;
        Ok(Self::new(DAffine3::from_mat3_translation(axes, eye), Lens::default()))
    }

    /// A camera by OpenCV's `rvec` and `tvec`, which take the world to a space where x is to the right, y is down and z is
    /// ahead. It has the default lens.
    ///
    /// # Errors
    /// If a number is not finite.
    pub fn from_extrinsics(rotation: DVec3, translation: DVec3) -> Result<Self> {
        require(rotation.length().is_finite(), "the extrinsics' rotation", rotation.to_array(), "finite")?;
        require(translation.is_finite(), "the extrinsics' translation", translation.to_array(), "finite")?;
        let to_world = DMat3::from_quat(DQuat::from_scaled_axis(-rotation));
        let axes = DMat3::from_cols(to_world.x_axis, -to_world.y_axis, -to_world.z_axis);
        Ok(Self::new(DAffine3::from_mat3_translation(axes, to_world * -translation), Lens::default()))
    }

    /// This camera with another lens.
    #[must_use]
    pub const fn with_lens(self, lens: Lens) -> Self {
        Self { lens, ..self }
    }

    /// Where the camera is.
    pub fn eye(&self) -> DVec3 {
        self.pose.translation
    }

    /// The rotation from the world's axes to the camera's.
    pub(crate) fn world_to_view(&self) -> Result<DMat3> {
        require(self.pose.is_finite(), "the camera's pose", self.pose.to_cols_array(), "finite")?;
        let axes = orthonormal(self.pose.matrix3.z_axis, self.pose.matrix3.y_axis);
        Ok(axes.ok_or_else(|| Error::invalid("the camera's pose is singular: it has no direction"))?.transpose())
    }
}

fn orthonormal(back: DVec3, up: DVec3) -> Option<DMat3> {
    let back = back.try_normalize()?;
    let right = up.try_normalize()?.cross(back);
    let right = (right.length() > 1e-12).then(|| right.normalize())?;
    Some(DMat3::from_cols(right, back.cross(right), back))
}
