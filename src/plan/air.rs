//! Exp fog as a view has it: relative to the eye, so that it is the same far from the origin.

use std::f64::consts::{LOG2_E, PI};

use glam::{DVec2, DVec3};

use super::Rect;
use super::frustum::{Extent, Frustum};
use super::layout::Grid;
use super::uniforms::{tame, vector};
use crate::lanes::{F, I, Scalar, V2};
use crate::rules::air::{EXP_REACH, FAR, Medium, density_at, mean_density};
use crate::rules::math::{flush, two_to};
use crate::scene::{Bounds, FogPhase, FogView};
use crate::shading::records::{AirTerms, ShaftGrid};
use crate::shading::shafts::SLICES;

/// No layer is taken as thinner than a micrometre.
const LEAST_SCALE: f64 = 1e-6;
/// The distance, in pixels, whose inverse is the mean inverse distance from the middle of a pixel.
const MEAN_MISS_PIXELS: f64 = 0.284;
/// About the most rays that shafts are found along. A small picture has one for each pixel.
const MOST_RAYS: f64 = 32768.0;

impl AirTerms<Scalar> {
    /// For valid exp fog. It hides no background, and has no shafts.
    pub(super) fn new(fog: &FogView, frustum: &Frustum) -> Self {
        let (per_height, eye) = (-LOG2_E / f64::from(fog.scale).max(LEAST_SCALE), frustum.to_world().translation);
        let at_eye =
            libm::log2(fog.density.into()) + if per_height == 0.0 { 0.0 } else { per_height * (eye.y - fog.base) };
        let medium = Medium {
            slope: vector(frustum.rotation() * DVec3::Y * per_height),
            at_eye: tame(at_eye.clamp(-1e18, 1e18) as f32),
        };
        let [fixed, at_a_meter] = [0.0, 1.0].map(|depth| MEAN_MISS_PIXELS * frustum.pixel_size(depth));
        let least_miss = V2 {
            x: F(fixed as f32).clamp(two_to(-30), FAR),
            y: F((at_a_meter - fixed) as f32)
                .clamp(if frustum.perspective { two_to(-12) } else { two_to(-20) }, two_to(-6)),
        };
        let g = if let FogPhase::HenyeyGreenstein(g) = fog.phase { g } else { 0.0 };
        Self {
            medium,
            scatter: flush(F((f64::from(fog.scatter) * PI) as f32), two_to(-30)),
            g: flush(F(g), two_to(-30)),
            has_table: I(matches!(fog.phase, FogPhase::Droplets(_)).into()),
            is_layered: I(fog.scale.is_finite().into()),
            least_miss,
            ..Self::zero()
        }
    }

    /// Adds the shafts of a scene within `all`, which that `pass` finds, and gives the size of its image: a row for each ray.
    pub(super) fn add_shafts(&mut self, frustum: &Frustum, viewport: Rect, all: &Bounds, pass: usize) -> Grid {
        let size = DVec2::new(viewport.width.into(), viewport.height.into());
        let cell = (size.element_product() / MOST_RAYS).sqrt().max(1.0);
        let [columns, rows] = (((size - 1.0) / cell).floor() + 2.0).as_ivec2().to_array();
        // Slices are finest around the middle, which is where most of the light is gathered that shadows can take.
        let farthest = all.center().distance(frustum.to_world().translation) + all.size().length() / 2.0;
        let middle = (farthest / 3.0).min(libm::exp2(-f64::from(self.medium.at_eye.0)) / 2.0);
        self.shafts = ShaftGrid {
            image: I(pass as i32),
            middle: F(middle as f32).clamp(two_to(-30), two_to(30)),
            corner: [viewport.x as f32, viewport.y as f32].into(),
            cell: F(cell as f32),
            per_cell: F(cell.recip() as f32),
            columns: I(columns),
            rows: I(rows),
        };
        Grid { width: SLICES, height: (columns * rows) as usize }
    }
}

impl Medium<Scalar> {
    /// A distance from which the veil is exactly 1, for every ray that ends in an `extent`.
    pub(super) fn reach(self, &Extent { center, half }: &Extent, perspective: bool) -> f64 {
        let downhill = DVec3::from(bytemuck::cast::<_, [f32; 3]>(self.slope).map(|slope| -f64::from(slope).signum()));
        let thinnest = center + half * downhill;
        let start = if perspective { DVec3::ZERO } else { thinnest.with_z(0.0) };
        let [start, end] = [start, thinnest].map(|point| density_at(self, vector(point)));
        // The margin is for the rounding of the logarithms.
        let margin = 1.01 * libm::exp2(1e-6 * f64::from(start.log.0.abs() + end.log.0.abs()));
        f64::from(EXP_REACH) * margin / f64::from(mean_density(start, end).0)
    }
}
