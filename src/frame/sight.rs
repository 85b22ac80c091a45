//! What a camera sees, in f64. The eye is subtracted before anything is narrowed, so distance from the origin costs
//! no precision.

use glam::{DAffine3, DMat3, DVec2, DVec3, DVec4};

use super::layout::Grid;
use super::skip::Extent;
use crate::error::{Error, Result};
use crate::lanes::{Scalar, V4};
use crate::rules::math::HUGE;
use crate::rules::transform::{NormalRows, Placement, Rows};
use crate::scene::world::Sphere;
use crate::scene::{Camera, Light};

#[derive(Clone, Copy, Default)]
pub(super) struct Sight {
    eye: DVec3,
    rotation: DMat3,
    pub(super) perspective: bool,
    /// Pixels per metre, under perspective at a depth of 1 m.
    pub(super) focal: f64,
    /// Half the image, in pixels.
    middle: DVec2,
    /// Half the image in metres: its fixed part, and its part for each metre of depth.
    half_fixed: DVec2,
    half_per_depth: DVec2,
    /// How much further than its radius a sphere reaches sideways, for the tilt of the view's sides.
    widening: DVec2,
    near: f64,
    far: f64,
}

/// Rounding may move an f32 vertex by this share of its coordinates' size.
pub(super) const ROUNDING: f64 = 1e-6;

impl Sight {
    /// The camera's lens must be valid.
    pub(super) fn new(camera: &Camera, grid: Grid) -> Result<Self> {
        let (perspective, focal) = (camera.lens.is_perspective(), camera.lens.focal_pixels(grid.height as u32));
        let middle = DVec2::new(grid.width as f64, grid.height as f64) / 2.0;
        let (half_fixed, half_per_depth) =
            if perspective { (DVec2::ZERO, middle / focal) } else { (middle / focal, DVec2::ZERO) };
        Ok(Self {
            eye: camera.eye(),
            rotation: camera.world_to_view()?,
            perspective,
            focal,
            middle,
            half_fixed,
            half_per_depth,
            widening: half_per_depth.map(|tangent| (1.0 + tangent * tangent).sqrt()),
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
        let beside = center.truncate().abs() - sideways - self.half_fixed - self.half_per_depth * depth;
        !((beside.x > 0.0) | (beside.y > 0.0) | (depth + deep + slack < self.near) | (depth - deep - slack > self.far))
    }

    #[inline]
    pub(super) fn may_see(&self, sphere: &Sphere) -> bool {
        self.reaches(self.rotation * (sphere.center - self.eye), self.widening * sphere.radius, sphere.radius)
    }

    #[inline]
    pub(super) fn may_see_box(&self, extent: &Extent) -> bool {
        self.reaches(extent.center, extent.half.truncate() + self.half_per_depth * extent.half.z, extent.half.z)
    }

    /// The lowest and highest corner of a box's picture, as shares of the image from its bottom left.
    pub(super) fn outline(&self, extent: &Extent) -> [DVec2; 2] {
        let depths = [extent.nearest().max(self.near), extent.farthest().max(self.near)];
        let shares =
            |corner: DVec3| depths.map(|depth| corner.truncate() / (self.half_fixed + self.half_per_depth * depth));
        let ([a, b], [c, d]) = (shares(extent.center - extent.half), shares(extent.center + extent.half));
        let pixel = self.middle.recip();
        [a.min(b) - pixel, c.max(d) + pixel].map(|share| share * 0.5 + 0.5)
    }

    /// An object's placement, and whether it is mirrored.
    #[inline]
    pub(super) fn placement(&self, to_view: &DAffine3, sphere: &Sphere) -> Result<(Placement<Scalar>, bool)> {
        let (linear, at) = (to_view.matrix3.transpose(), to_view.translation);
        let (x, y, depth) = (linear.x_axis.extend(at.x), linear.y_axis.extend(at.y), -linear.z_axis.extend(at.z));
        let w = if self.perspective { depth } else { DVec4::W };
        let (x, y) = (x * self.focal + w * self.middle.x, w * self.middle.y - y * self.focal);

        let span = (sphere.center - self.eye).abs().element_sum() + sphere.radius;
        let largest =
            x.abs().max(y.abs()).max(depth.abs()).element_sum() + span * (1.0 + self.focal + self.middle.max_element());
        if largest.is_nan() || largest > f64::from(HUGE) {
            return Err(Error::limit("it is too large or too far to draw: past the limit of 1e30 pixels or metres"));
        }

        // The cofactors turn normals as the inverse transpose does, and also exist for a flattened object.
        let cofactors = [
            linear.y_axis.cross(linear.z_axis),
            linear.z_axis.cross(linear.x_axis),
            linear.x_axis.cross(linear.y_axis),
        ];
        let determinant = linear.x_axis.dot(cofactors[0]);
        let handedness = if determinant < 0.0 { -1.0 } else { 1.0 };
        let size = cofactors[0].abs().max(cofactors[1].abs()).max(cofactors[2].abs()).max_element();
        let scale = handedness / size.max(1e-300);
        let eye = if self.perspective {
            ((cofactors[0] * at.x + cofactors[1] * at.y + cofactors[2] * at.z) * (-1.0 / determinant)).extend(1.0)
        } else {
            (cofactors[2] * scale).extend(0.0)
        };
        let narrow =
            |row: DVec4| V4::from(row.to_array().map(|number| if number.abs() < 1e-30 { 0.0 } else { number as f32 }));
        let [normal_x, normal_y, normal_z] = cofactors.map(|row| narrow((row * scale).extend(handedness)));
        let placement = Placement {
            rows: Rows { x: narrow(x), y: narrow(y), depth: narrow(depth) },
            // From a zero eye no cluster faces away.
            eye: narrow(if eye.abs().element_sum() < 1e15 { eye } else { DVec4::ZERO }),
            normal_rows: NormalRows { x: normal_x, y: normal_y, z: normal_z },
        };
        Ok((placement, determinant < 0.0))
    }
}
