//! Plans the maps that block the *even* light, which is that of the environment, and ambient and hemisphere light.

use std::f64::consts::FRAC_1_PI;
use std::sync::LazyLock;

use glam::{DAffine3, DVec3};

use super::projector::{Projector, ROUNDING, Window, axes_along};
use crate::error::Result;
use crate::lanes::{F, I, Scalar, V4};
use crate::plan::uniforms::tame;
use crate::rules::math::{luminance, storable};
use crate::rules::transform::Rows;
use crate::scene::environment::{Direction, even_directions};
use crate::scene::ground::Ground;
use crate::scene::{Bounds, Color, Environment, Light, LightKind};
use crate::shading::ground::GROUND_SIDE;
use crate::shading::records::{GroundRecord, ShadowMap};

/// The texels along the diagonal of what casts.
const DIAGONAL_TEXELS: f64 = 250.0;
/// In texels: a point's four are at most this far from it.
const LIFT: f64 = 1.42;

fn texel(casters: &Bounds) -> f64 {
    casters.size().length() / DIAGONAL_TEXELS
}

/// As [`OcclusionTerms::lift`](crate::shading::records::OcclusionTerms), for points within `reach` metres of the eye.
pub(super) fn lift(casters: &Bounds, reach: f64) -> F<Scalar> {
    tame((LIFT * texel(casters) + ROUNDING * reach) as f32)
}

pub(super) struct EvenLight<'a> {
    pub(super) lights: &'a [Light],
    pub(super) environment: Option<&'a Environment>,
}

impl EvenLight<'_> {
    /// The luminance that the lights give a white surface that faces a direction. That also stands for their radiance from there.
    fn of_lights(&self, toward: DVec3) -> f64 {
        let of = |color: Color| f64::from(luminance::<Scalar>(color.rgb().into()).0.max(0.0));
        let each = self.lights.iter().map(|light| match light.kind {
            LightKind::Hemisphere { ground } if !light.follows_camera => {
                let sky = 0.5 - 0.5 * toward.dot(light.direction.normalize());
                (of(light.color) * sky + of(ground) * (1.0 - sky)) * f64::from(light.intensity)
            }
            LightKind::Hemisphere { ground } => (of(light.color) + of(ground)) / 2.0 * f64::from(light.intensity),
            LightKind::Ambient => of(light.color) * f64::from(light.intensity),
            _ => 0.0,
        });
        each.sum::<f64>() * FRAC_1_PI
    }

    /// The luminance that it all gives a white ground.
    pub(super) fn on_ground(&self) -> F<Scalar> {
        let around =
            self.environment.map_or(0.0, |environment| environment.maps.from_above * f64::from(environment.strength));
        storable(F((self.of_lights(DVec3::Y) + around) as f32))
    }

    /// Adds a map and its weight for each direction that light comes from, or with `from_above` for those that reach a ground.
    pub(super) fn add_maps(
        &self,
        [all, casters]: [Bounds; 2],
        from_above: bool,
        maps: &mut Vec<Projector>,
        weights: &mut Vec<f64>,
    ) {
        static EVEN: LazyLock<Vec<Direction>> = LazyLock::new(even_directions);
        let (directions, turn) =
            self.environment.map_or((&*EVEN, Default::default()), |own| (&own.maps.directions, own.to_world()));
        let strength = self.environment.map_or(0.0, |environment| environment.strength.into());
        for Direction { toward, share, luminance } in directions {
            let toward = turn * toward;
            let weight = share * (luminance * strength + self.of_lights(toward));
            if weight > 0.0 && (toward.y > 0.0 || !from_above) {
                let axes = axes_along(-toward);
                let window = Window::around(&casters, |corner| (axes.transpose() * corner).truncate());
                maps.push(Projector::parallel(axes, window, texel(&casters), &all));
                weights.push(weight);
            }
        }
        let total: f64 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight = (*weight / total).max(1e-6));
    }
}

/// The image of a ground's occlusion.
pub(super) struct GroundImage(pub(super) Ground);

impl GroundImage {
    fn pixel(&self) -> f64 {
        2.0 * self.0.occluded / GROUND_SIDE as f64
    }

    /// From its column, the height and its row, all in pixels.
    fn to_world(&self) -> DAffine3 {
        let corner = self.0.center - DVec3::new(1.0, 0.0, 1.0) * self.0.occluded;
        DAffine3::from_translation(corner) * DAffine3::from_scale(DVec3::splat(self.pixel()))
    }

    /// Adds the records of those of the `maps` that are above it.
    pub(super) fn add_records(
        &self,
        maps: &[Projector],
        weights: &[f64],
        records: &mut Vec<ShadowMap<Scalar>>,
    ) -> Result<()> {
        for (image, (map, &weight)) in
            maps.iter().zip(weights).enumerate().filter(|(_, (map, _))| map.camera.pose.z_axis.y > 0.0)
        {
            records.push(ShadowMap {
                weight: F(weight as f32),
                ..map.record(&self.to_world(), 4.0 * self.0.radius, image)?
            });
        }
        Ok(())
    }

    pub(super) fn rule(&self, source: usize) -> GroundRecord<Scalar> {
        let fade_start = F((0.7 * self.0.footprint / self.0.occluded) as f32);
        GroundRecord { source: I(source as i32), per_meter: tame(self.pixel().recip() as f32), fade_start }
    }

    /// The record by which points of a space that goes `to_world` find it, once that `pass` has made it.
    pub(super) fn record(&self, to_world: &DAffine3, pass: usize) -> ShadowMap<Scalar> {
        let DAffine3 { matrix3, translation } = self.to_world().inverse() * to_world;
        let row = |axis: usize| V4::from(matrix3.row(axis).extend(translation[axis]).as_vec4().to_array().map(tame));
        ShadowMap {
            rows: Rows { x: row(0), y: row(2), depth: V4::zero() },
            size: (GROUND_SIDE as f32).into(),
            image: I(pass as i32),
            weight: F((self.pixel() / self.0.radius) as f32),
            ..ShadowMap::zero()
        }
    }
}
