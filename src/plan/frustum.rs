//! What a camera sees, in f64. The eye is subtracted before anything is narrowed, so distance from the origin costs
//! no precision.

use glam::{DAffine3, DMat3, DVec2, DVec3, Vec4};

use super::layout::Grid;
use crate::error::{Error, Result};
use crate::lanes::{F, Scalar, V4};
use crate::rules::depth::KeyPlane;
use crate::rules::math::{HUGE, SMALL, TINY, flush};
use crate::rules::transform::{NormalRows, Placement, Rows};
use crate::scene::world::{PlacedObject, Sphere};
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
    /// Half the image, in pixels.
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
    pub(super) fn new(camera: &Camera, grid: Grid) -> Result<Self> {
        let (perspective, middle) =
            (camera.lens.is_perspective(), DVec2::new(grid.width as f64, grid.height as f64) / 2.0);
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

    /// The placement of batches, whose normals are in view space already.
    pub(super) fn identity() -> Placement<Scalar> {
        let [x, y, z] = [[1.0, 0.0, 0.0, 1.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0]].map(V4::from);
        Placement { normal_rows: NormalRows { x, y, z }, ..Placement::zero() }
    }

    pub(super) fn light(&self, light: &Light) -> Light {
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
        let at = normal.truncate().dot((0.5 - self.middle) * step + self.shift + self.shift_fixed);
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
    pub(super) fn placement(
        &self,
        object: &PlacedObject,
        sphere: &Sphere,
        with_eye: bool,
    ) -> Result<Placement<Scalar>> {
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
        let normal_row = |[a, b, c]: [Vec4; 3]| narrow(a * x + b * y + c * z + handedness);
        Ok(Placement {
            rows: Rows { x: row(0), y: row(1), depth: row(2) },
            eye: narrow(if with_eye { self.eye_in(&object.transform.matrix3, offset) } else { Vec4::ZERO }),
            normal_rows: NormalRows {
                x: normal_row(self.turn[0]),
                y: normal_row(self.turn[1]),
                z: normal_row(self.turn[2]),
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
