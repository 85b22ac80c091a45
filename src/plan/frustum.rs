//! What a camera sees, in f64. The eye is subtracted before anything is narrowed, so distance from the origin costs
//! no precision.

use glam::{DAffine3, DMat3, DVec2, DVec3, DVec4, Vec4};

use super::{Rect, Strokes};
use crate::error::{Error, Result};
use crate::lanes::{F, Scalar, V4};
use crate::rules::depth::KeyPlane;
use crate::rules::math::{HUGE, SMALL, TINY, flush};
use crate::rules::rays::coordinate;
use crate::rules::transform::{NormalRows, Placement, Rows};
use crate::scene::pose::{Pose, Sphere};
use crate::scene::{Bounds, Camera, Light};

/// A box around a part, along the axes of view space.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) center: DVec3,
    pub(super) half: DVec3,
}

impl Extent {
    /// The box has room for the rounding of the vertices' transform.
    #[inline]
    pub(super) fn of(bounds: &Bounds, to_view: &DAffine3) -> Self {
        let (middle, half) = (bounds.center(), bounds.size() * 0.5);
        let half =
            to_view.matrix3.abs() * (half + (middle.abs() + half) * ROUNDING) + to_view.translation.abs() * ROUNDING;
        Self { center: to_view.transform_point3(middle), half }
    }

    pub(super) fn depth(&self) -> f64 {
        -self.center.z
    }

    pub(super) fn nearest(&self) -> f64 {
        self.depth() - self.half.z
    }

    pub(super) fn farthest(&self) -> f64 {
        self.depth() + self.half.z
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Frustum {
    eye: DVec3,
    rotation: DMat3,
    /// From the world's axes to those of image space, and where the eye is there.
    to_image: DMat3,
    image_eye: DVec3,
    /// The rotation's rows, narrowed, with each entry in all four lanes.
    turn: [[Vec4; 3]; 3],
    pub(super) perspective: bool,
    /// Pixels per metre, under perspective at a depth of 1 m.
    pub(super) focal: DVec2,
    /// The image's corner in the target, and half the image, in pixels.
    origin: DVec2,
    middle: DVec2,
    /// Half the image in metres: its fixed part, and its part for each metre of depth.
    half_fixed: DVec2,
    half_per_depth: DVec2,
    /// How far the image's middle is off the axis: likewise.
    shift_fixed: DVec2,
    shift: DVec2,
    /// More than the pixels that a metre can become, in any direction.
    magnification: f64,
    /// How much further than its radius a sphere reaches sideways, for the tilt of the view's sides.
    widening: DVec2,
    near: f64,
    far: f64,
}

/// Rounding may move an f32 vertex by this share of its coordinates' size.
pub(super) const ROUNDING: f64 = 1e-6;

impl Frustum {
    /// The camera's lens must be valid.
    pub(super) fn new(camera: &Camera, viewport: Rect) -> Result<Self> {
        let (perspective, middle) =
            (camera.lens.is_perspective(), DVec2::new(viewport.width.into(), viewport.height.into()) / 2.0);
        let (focal, principal) = camera.lens.focal_and_principal(2.0 * middle);
        let shift = (middle - principal) / focal * DVec2::new(1.0, -1.0);
        let by_depth = |metres: DVec2| if perspective { (DVec2::ZERO, metres) } else { (metres, DVec2::ZERO) };
        let ((half_fixed, half_per_depth), (shift_fixed, shift)) = (by_depth(middle / focal), by_depth(shift));
        let (rotation, eye_pixel) = (camera.world_to_view()?, principal.extend(0.0));
        let backward = if perspective { -principal.extend(1.0) } else { DVec3::NEG_Z };
        Ok(Self {
            eye: camera.eye(),
            rotation,
            to_image: DMat3::from_cols(DVec3::X * focal.x, DVec3::NEG_Y * focal.y, backward) * rotation,
            image_eye: if perspective { DVec3::ZERO } else { eye_pixel },
            turn: [0, 1, 2].map(|row| rotation.row(row).as_vec3().to_array().map(Vec4::splat)),
            perspective,
            focal,
            origin: DVec2::new(viewport.x.into(), viewport.y.into()),
            middle,
            half_fixed,
            half_per_depth,
            shift_fixed,
            shift,
            magnification: 1.0 + focal.max_element() + principal.abs().element_sum(),
            widening: (half_per_depth + shift.abs()).map(|tangent| (1.0 + tangent * tangent).sqrt()),
            near: camera.lens.near,
            far: camera.lens.far,
        })
    }

    /// The same with room for any `strokes` whose ends are just out of view.
    pub(super) fn for_culling(mut self, strokes: Option<Strokes>) -> Self {
        if let Some(strokes) = strokes {
            let growth = 1.0 + strokes.margin() / self.middle;
            (self.half_fixed, self.half_per_depth) = (self.half_fixed * growth, self.half_per_depth * growth);
            self.widening *= growth;
        }
        self
    }

    /// The placement of projected batches, whose normals are in view space already.
    pub(super) fn identity() -> Placement<Scalar> {
        let [x, y, z] = [[1.0, 0.0, 0.0, 1.0], [0.0, 1.0, 0.0, 1.0], [0.0, 0.0, 1.0, 0.0]].map(V4::from);
        Placement { normal_rows: NormalRows { x, y, z }, ..Placement::zero() }
    }

    /// From the world's axes to those of view space.
    pub(super) fn rotation(&self) -> DMat3 {
        self.rotation
    }

    pub(super) fn to_world(self) -> DAffine3 {
        DAffine3::from_mat3_translation(self.rotation.transpose(), self.eye)
    }

    /// The planes around what is seen between two depths, in the world. Each is positive inside.
    pub(super) fn planes(&self, near: f64, far: f64) -> [DVec4; 6] {
        let side = |axis: DVec2| {
            let (fixed, slope) = (self.half_fixed.dot(axis.abs()), self.half_per_depth.dot(axis.abs()));
            (-axis).extend(-slope - self.shift.dot(axis)).extend(fixed + self.shift_fixed.dot(axis))
        };
        let [left, right, bottom, top] = [DVec2::NEG_X, DVec2::X, DVec2::NEG_Y, DVec2::Y].map(side);
        [left, right, bottom, top, DVec3::NEG_Z.extend(-near), DVec3::Z.extend(far)].map(|plane| {
            let normal = self.rotation.transpose() * plane.truncate();
            normal.extend(plane.w - normal.dot(self.eye))
        })
    }

    /// The metres that a pixel spans at a depth.
    pub(super) fn pixel_size(&self, depth: f64) -> f64 {
        (if self.perspective { depth } else { 1.0 }) / self.focal.max_element()
    }

    /// False if a sphere, whose `center` is in view space, lies between the centres of an orthographic picture's pixels.
    #[inline]
    pub(super) fn may_cover_pixel(&self, center: DVec3, radius: f64) -> bool {
        let place = (center.truncate() - self.shift_fixed) * self.focal + self.middle - 0.5;
        self.perspective || !(place - place.round()).abs().cmpgt(self.focal * radius + 0.02).any()
    }

    pub(super) fn light(&self, light: &Light) -> Light {
        if light.follows_camera {
            return *light;
        }
        Light {
            position: self.rotation * (light.position - self.eye),
            direction: self.rotation * light.direction,
            ..*light
        }
    }

    #[inline]
    pub(super) fn to_view(self, to_world: &DAffine3) -> DAffine3 {
        DAffine3::from_mat3_translation(
            self.rotation * to_world.matrix3,
            self.rotation * (to_world.translation - self.eye),
        )
    }

    /// The rows that take view space to that of an object. Along an axis that is scaled to nothing, they give 0.
    pub(super) fn to_object(self, to_world: &DAffine3) -> Rows<Scalar> {
        let DAffine3 { matrix3: linear, translation } = self.to_view(to_world);
        let (square, lengths) = (linear.transpose() * linear, [0, 1, 2].map(|axis| linear.col(axis).length()));
        let inverse = match linear.determinant().abs() > 1e-12 * lengths.iter().product::<f64>() {
            true => linear.inverse(),
            false => {
                (square + DMat3::IDENTITY * 1e-9 * DVec3::from(lengths).length_squared()).inverse() * linear.transpose()
            }
        };
        let row = |k: usize| inverse.row(k).extend(-inverse.row(k).dot(translation)).as_vec4();
        let [x, y, depth] = [0, 1, 2].map(|k| row(k).to_array().map(|entry| coordinate(F(entry))).into());
        Rows { x, y, depth }
    }

    /// Whether something reaches into the view from `center`, by at most `sideways` and `deep`. NaN does.
    #[inline]
    fn reaches(&self, center: DVec3, sideways: DVec2, deep: f64) -> bool {
        let (depth, slack) = (-center.z, (center.z.abs() + deep) * ROUNDING);
        let beside = (center.truncate() - self.shift_fixed - self.shift * depth).abs()
            - sideways
            - self.half_fixed
            - self.half_per_depth * depth;
        !((beside.x > 0.0) | (beside.y > 0.0) | (depth + deep + slack < self.near) | (depth - deep - slack > self.far))
    }

    /// A sphere's centre in view space, unless it is out of view.
    #[inline]
    pub(super) fn sees(&self, sphere: &Sphere) -> Option<DVec3> {
        let center = self.rotation * (sphere.center - self.eye);
        self.reaches(center, self.widening * sphere.radius, sphere.radius).then_some(center)
    }

    #[inline]
    pub(super) fn may_see_box(&self, extent: &Extent) -> bool {
        let tilt = self.half_per_depth + self.shift.abs();
        self.reaches(extent.center, extent.half.truncate() + tilt * extent.half.z, extent.half.z)
    }

    /// The lowest and highest corner of a box's picture, as shares of the image from its bottom left.
    pub(super) fn outline(&self, extent: &Extent) -> [DVec2; 2] {
        let depths = [extent.nearest().max(self.near), extent.farthest().max(self.near)];
        let shares = |corner: DVec3| {
            depths.map(|depth| {
                (corner.truncate() - self.shift_fixed - self.shift * depth)
                    / (self.half_fixed + self.half_per_depth * depth)
            })
        };
        let ([a, b], [c, d]) = (shares(extent.center - extent.half), shares(extent.center + extent.half));
        let pixel = self.middle.recip();
        [a.min(b) - pixel, c.max(d) + pixel].map(|share| share * 0.5 + 0.5)
    }

    /// The keys of the plane `normal` . x = `distance` of view space, unless it is seen edge on.
    pub(super) fn key_plane(&self, normal: DVec3, distance: f64) -> Option<KeyPlane<Scalar>> {
        // Along a pixel's ray, normal . x is (at + slope . pixel - normal.z) depth; or for parallel rays, only the last
        // term grows with depth.
        let step = DVec2::new(1.0, -1.0) / self.focal;
        let at = normal.truncate().dot((0.5 - self.middle - self.origin) * step + self.shift + self.shift_fixed);
        let slope = normal.truncate() * step;
        let keys = match self.perspective {
            true => slope.extend(at - normal.z) / distance,
            false => slope.extend(at - distance) / -normal.z,
        };
        let [x, y, at] = keys.as_vec3().to_array().map(|number| flush(F(number), SMALL));
        (keys.abs().element_sum() < 1e20).then(|| KeyPlane { at, slope: [x, y].into(), unused: F::zero() })
    }

    /// An object's placement. Its eye is left at zero, from which no cluster faces away, unless `with_eye` asks.
    #[inline]
    pub(super) fn placement(&self, object: &Pose, sphere: &Sphere, with_eye: bool) -> Result<Placement<Scalar>> {
        let offset = object.transform.translation - self.eye;
        let (linear, at) = (self.to_image * object.transform.matrix3, self.to_image * offset + self.image_eye);
        let span = (sphere.center - self.eye).abs().element_sum() + sphere.radius;
        let entries = (linear.x_axis.abs() + linear.y_axis.abs() + linear.z_axis.abs() + at.abs()).element_sum();
        let largest = entries + span * self.magnification;
        if largest.is_nan() || largest > f64::from(HUGE) {
            return Err(Error::limit("it is too large or too far to draw: past the limit of 1e30 pixels or metres"));
        }
        let narrow = |row: Vec4| V4::from(Vec4::select(row.abs().cmpge(Vec4::splat(TINY)), row, Vec4::ZERO).to_array());
        let row = |k: usize| {
            narrow(Vec4::new(linear.x_axis[k] as f32, linear.y_axis[k] as f32, linear.z_axis[k] as f32, at[k] as f32))
        };
        let ([x, y, z], handedness) = (object.normal_rows, if object.is_mirror { Vec4::NEG_W } else { Vec4::W });
        let normal_row = |[a, b, c]: [Vec4; 3], last: Vec4| narrow(a * x + b * y + c * z + last);
        Ok(Placement {
            rows: Rows { x: row(0), y: row(1), depth: row(2) },
            eye: narrow(if with_eye { self.eye_in(&object.transform.matrix3, offset) } else { Vec4::ZERO }),
            normal_rows: NormalRows {
                x: normal_row(self.turn[0], handedness),
                y: normal_row(self.turn[1], Vec4::W * object.scale),
                z: normal_row(self.turn[2], Vec4::ZERO),
            },
        })
    }

    /// The eye in the space of an object that is `offset` from it; zero if that is singular or out of range.
    fn eye_in(&self, linear: &DMat3, offset: DVec3) -> Vec4 {
        let inverse = linear.inverse();
        let eye = if self.perspective {
            (inverse * -offset).extend(1.0)
        } else {
            (inverse * self.rotation.row(2)).normalize().extend(0.0)
        };
        if eye.abs().element_sum() < 1e15 { eye.as_vec4() } else { Vec4::ZERO }
    }
}
