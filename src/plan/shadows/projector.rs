//! The camera of one shadow map.

use glam::{DAffine3, DMat3, DVec2, DVec3, UVec2};

use crate::error::Result;
use crate::lanes::{F, I, Scalar};
use crate::plan::Rect;
use crate::plan::frustum::Frustum;
use crate::plan::layout::TILE;
use crate::plan::uniforms::{tame, vector};
use crate::scene::pose::{Pose, Sphere};
use crate::scene::{Bounds, Camera, Lens};
use crate::shading::records::ShadowMap;
use crate::shading::shadow::RIM;

/// The most texels along a side, but for the rim.
const MOST_SIDE: f64 = 8000.0;
/// What rounding may do to a depth, as a share of the largest number that it was worked out from.
pub(super) const ROUNDING: f64 = 4e-6;

/// A rectangle in a light's own plane: in metres, or under perspective in metres at a depth of 1 m.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) low: DVec2,
    pub(super) high: DVec2,
}

impl Window {
    pub(super) fn of(bounds: Bounds) -> Self {
        Self { low: bounds.min.truncate(), high: bounds.max.truncate() }
    }

    /// That around what `map` makes of a box.
    pub(super) fn around(bounds: &Bounds, map: impl Fn(DVec3) -> DVec2) -> Self {
        let corners = bounds.corners().map(map);
        Self {
            low: corners.into_iter().fold(DVec2::MAX, DVec2::min),
            high: corners.into_iter().fold(DVec2::MIN, DVec2::max),
        }
    }

    pub(super) fn area(&self) -> f64 {
        (self.high - self.low).element_product()
    }

    /// The first texel and the size of a map that holds it, on the lattice of the light's plane. While the size of a
    /// `texel` stays the same, so do a shadow's edges.
    fn texels(&self, texel: f64) -> (DVec2, UVec2, f64) {
        let texel = texel.max((self.high - self.low).max_element() / MOST_SIDE).max(1e-12);
        let (low, high) = ((self.low / texel).floor() - f64::from(RIM), (self.high / texel).ceil() + f64::from(RIM));
        (
            low,
            (high - low).as_uvec2().map(|side| side.clamp(1, 2 * MOST_SIDE as u32).next_multiple_of(TILE as u32)),
            texel,
        )
    }
}

/// The next of a few sizes to each octave, so that a small move of the camera seldom changes a texel's.
pub(super) fn steady(texel: f64) -> f64 {
    libm::exp2((4.0 * libm::log2(texel)).ceil() / 4.0)
}

/// The axes of a camera that looks along a unit vector. Its rows are level.
pub(super) fn axes_along(ahead: DVec3) -> DMat3 {
    let right = ahead.cross(if ahead.y.abs() < 0.9999 { DVec3::Y } else { DVec3::NEG_Z }).normalize();
    DMat3::from_cols(right, right.cross(ahead), -ahead)
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::plan) struct Projector {
    pub(super) camera: Camera,
    pub(in crate::plan) size: UVec2,
    texel: f64,
}

impl Projector {
    /// One with parallel rays and these `axes`, before which lies `all` of the scene.
    pub(super) fn parallel(axes: DMat3, window: Window, texel: f64, all: &Bounds) -> Self {
        let ((low, size, texel), half) = (window.texels(texel), all.size() / 2.0);
        let back = axes.z_axis.dot(all.center()) + axes.z_axis.abs().dot(half) + 0.01 * half.length();
        let eye = axes * ((low + size.as_dvec2() / 2.0) * texel).extend(back);
        let lens = Lens::orthographic(f64::from(size.y) * texel).with_range(0.0, f64::INFINITY);
        Self { camera: Camera::new(DAffine3::from_mat3_translation(axes, eye), lens), size, texel }
    }

    pub(super) fn perspective(pose: DAffine3, window: Window, texel: f64, [near, far]: [f64; 2]) -> Self {
        let (low, size, texel) = window.texels(texel);
        let lens = Lens::pinhole(1.0 / texel, 1.0 / texel, -low.x - 0.5, low.y + f64::from(size.y) - 0.5);
        Self { camera: Camera::new(pose, lens.with_range(near, far)), size, texel }
    }

    pub(super) fn texels(&self) -> usize {
        self.size.element_product() as usize
    }

    /// Its record for points of a space that goes `to_world`, and that lie within about `reach` metres of that space's origin.
    /// The space may be scaled, but not sheared.
    pub(super) fn record(&self, to_world: &DAffine3, reach: f64, image: usize) -> Result<ShadowMap<Scalar>> {
        let frustum = Frustum::new(&self.camera, Rect::new(0, 0, self.size.x, self.size.y))?;
        let origin = Sphere { center: to_world.translation, radius: reach };
        let rows = frustum.placement(&Pose::new(*to_world), &origin, false)?.rows;
        let (DAffine3 { matrix3: axes, translation: eye }, scale) =
            (self.camera.pose, to_world.matrix3.x_axis.length());
        let (turn, offset) = (to_world.matrix3.transpose() / scale, eye - to_world.translation);
        Ok(ShadowMap {
            rows,
            right: vector(turn * axes.x_axis * self.texel),
            texel: tame(self.texel as f32),
            down: vector(turn * axes.y_axis * -self.texel),
            rounding: tame(
                (ROUNDING * if frustum.perspective { 8.0 } else { offset.dot(axes.z_axis).abs() + reach }) as f32,
            ),
            source: vector(turn * if frustum.perspective { offset / scale } else { axes.z_axis }),
            perspective: I(frustum.perspective.into()),
            size: self.size.as_vec2().to_array().into(),
            image: I(image as i32),
            weight: F(0.0),
        })
    }
}
