//! The truth for exp fog: its integrals along a ray in small steps, in f64, with the ray caster for shadows.

use std::f64::consts::PI;

use fogbow::glam::{DVec3, Vec3};
use fogbow::{FogPhase, Light, LightKind};

use crate::ray_caster::RayCaster;
use crate::stage::Stage;

/// A stage's fog, in view space.
pub struct Air<'a> {
    stage: &'a Stage,
    pub rays: RayCaster<'a>,
    lights: Vec<Light>,
    /// By the cosine of the angle, for red, green and blue.
    pub phase: Box<dyn Fn(f64) -> DVec3>,
}

/// The fog up to some distance.
#[derive(Clone, Copy)]
pub struct Path {
    pub veil: f64,
    /// H, its own light.
    pub light: DVec3,
}

impl Path {
    /// What a premultiplied `color` with that `alpha` becomes behind it.
    pub fn over(self, color: DVec3, alpha: f64) -> DVec3 {
        color * (1.0 - self.veil) + self.light * alpha
    }
}

pub fn rgb(color: fogbow::Color) -> DVec3 {
    Vec3::from(color.rgb()).as_dvec3()
}

impl<'a> Air<'a> {
    pub fn new(stage: &'a Stage) -> Self {
        let g = if let FogPhase::HenyeyGreenstein(g) = stage.fog.phase { f64::from(g) } else { f64::NAN };
        let phase = move |cos: f64| DVec3::splat((1.0 - g * g) / (4.0 * PI * (1.0 + g * g - 2.0 * g * cos).powf(1.5)));
        Self { stage, rays: RayCaster::new(stage), lights: stage.lights_in_view(), phase: Box::new(phase) }
    }

    fn density(&self, point: DVec3) -> f64 {
        let (fog, height) = (&self.stage.fog, self.stage.camera.pose.transform_point3(point).y);
        f64::from(fog.density.as_per_meter()) * (-(height - fog.base) / f64::from(fog.scale.as_meters())).exp()
    }

    /// By Simpson's rule, over so many `pairs` of steps.
    fn optical_depth(&self, from: DVec3, to: DVec3, pairs: u32) -> f64 {
        let pairs = if self.stage.fog.scale.as_meters().is_finite() { pairs } else { 1 };
        let weight = |k: u32| if k.is_multiple_of(2 * pairs) { 1.0 } else { f64::from(2 + 2 * (k % 2)) };
        let term = |k: u32| weight(k) * self.density(from.lerp(to, f64::from(k) / f64::from(2 * pairs)));
        (0..=2 * pairs).map(term).sum::<f64>() * from.distance(to) / f64::from(6 * pairs)
    }

    /// The unit vector toward a light, and the lux that arrive from it at a point.
    pub fn arriving(&self, light: &Light, point: DVec3) -> (DVec3, DVec3) {
        let (offset, color) = (light.position - point, rgb(light.color) * f64::from(light.intensity));
        let cone = match light.kind {
            LightKind::Directional => {
                return (-light.direction, color * self.open(light, point, -light.direction, f64::MAX));
            }
            LightKind::Point => 1.0,
            LightKind::Spot { inner_degrees, outer_degrees } => {
                let [inner, outer] = [inner_degrees, outer_degrees].map(|angle| f64::from(angle).to_radians().cos());
                ((-offset.normalize().dot(light.direction) - outer) / (inner - outer).max(1e-3)).clamp(0.0, 1.0).powi(2)
            }
            _ => return (DVec3::Y, DVec3::ZERO),
        };
        let shape = cone * (1.0 - (offset.length() / f64::from(light.range)).powi(4)).max(0.0);
        if shape == 0.0 {
            return (offset.normalize(), DVec3::ZERO);
        }
        let left = (-self.optical_depth(point, light.position, 4)).exp()
            * self.open(light, point, offset.normalize(), offset.length());
        (offset.normalize(), color * shape * left / offset.length_squared())
    }

    fn open(&self, light: &Light, point: DVec3, toward: DVec3, distance: f64) -> f64 {
        f64::from(!light.casts_shadow || self.rays.is_clear(point, toward, distance))
    }

    /// Along a pixel's ray, up to a `distance`, which may be infinite.
    pub fn path(&self, x: u32, y: u32, distance: f64) -> Path {
        let ((origin, along), fog) = (self.rays.ray(x, y), &self.stage.fog);
        let (origin, rise) = (origin.with_z(0.0), self.stage.camera.pose.transform_vector3(along).y);
        let lamps =
            || self.lights.iter().filter(|light| matches!(light.kind, LightKind::Point | LightKind::Spot { .. }));
        let has_edges = |light: &Light| light.casts_shadow || matches!(light.kind, LightKind::Spot { .. });
        let fineness = if self.lights.iter().any(has_edges) { 0.005 } else { 0.03 };
        let (mut at, mut depth, mut scattered) = (0.0, 0.0, DVec3::ZERO);
        while at < distance.min(1e12) && depth < 20.0 && (rise <= 0.0 || self.density(origin + along * at) > 1e-14) {
            let point = origin + along * at;
            let room = [1.0 + at, 2.0 / self.density(point), 4.0 * f64::from(fog.scale.as_meters()) / rise.abs()];
            let room = lamps().map(|lamp| lamp.position.distance(point) / 2.0).chain(room).fold(f64::MAX, f64::min);
            let step = (fineness * room).max(1e-6).min(distance - at);
            let more = self.optical_depth(point, point + along * step, 1);
            for light in self.lights.iter().filter(|_| fog.scatter > 0.0) {
                let (toward, lux) = self.arriving(light, point + along * (step / 2.0));
                scattered += lux * (self.phase)(toward.dot(along)) * f64::exp(-depth) * -(-more).exp_m1();
            }
            (at, depth) = (at + step, depth + more);
        }
        let veil = -(-depth).exp_m1();
        Path { veil, light: rgb(fog.color) * veil + scattered * f64::from(fog.scatter) }
    }

    /// Up to what the pixel shows, or else to infinity.
    pub fn whole_path(&self, x: u32, y: u32) -> Path {
        let behind_eye = self.rays.ray(x, y).0.z;
        self.path(x, y, self.rays.seen(x, y).map_or(f64::INFINITY, |hit| hit.distance - behind_eye))
    }
}
