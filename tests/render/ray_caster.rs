//! The truth for shadows and occlusion: rays against every triangle of a stage, in f64.

use std::f64::consts::PI;

use fogbow::glam::DVec3;
use fogbow::{Light, LightKind};

use crate::stage::Stage;

/// A stage's triangles, in view space.
pub struct RayCaster<'a> {
    stage: &'a Stage,
    triangles: Vec<[DVec3; 3]>,
}

/// A point of a surface, and its triangle's unit normal on the side from which it was met.
#[derive(Clone, Copy)]
pub struct Hit {
    pub point: DVec3,
    pub normal: DVec3,
    pub distance: f64,
}

impl Hit {
    /// Just off the surface.
    fn origin(&self) -> DVec3 {
        self.point + self.normal * 1e-9 * self.point.length()
    }
}

impl<'a> RayCaster<'a> {
    pub fn new(stage: &'a Stage) -> Self {
        let triangles = stage.parts().into_iter().flat_map(|part| part.triangles);
        Self { stage, triangles: triangles.map(|corners| corners.map(|corner| corner.position)).collect() }
    }

    fn hits(&self, origin: DVec3, along: DVec3) -> impl Iterator<Item = Hit> {
        self.triangles.iter().filter_map(move |&[a, b, c]| {
            let normal = (b - a).cross(c - a);
            let distance = normal.dot(a - origin) / normal.dot(along);
            let point = origin + along * distance;
            let is_inside = || {
                [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| (to - from).cross(point - from).dot(normal) >= 0.0)
            };
            (distance > 0.0 && distance.is_finite() && is_inside()).then(|| Hit {
                point,
                normal: normal.normalize() * -normal.dot(along).signum(),
                distance,
            })
        })
    }

    /// The origin and the unit direction of the ray through a pixel's centre.
    pub fn ray(&self, x: u32, y: u32) -> (DVec3, DVec3) {
        let ahead = self.stage.point_at(x, y, 1.0);
        if self.stage.is_perspective() {
            (DVec3::ZERO, ahead.normalize())
        } else {
            (ahead.with_z(-self.stage.camera.lens.near), DVec3::NEG_Z)
        }
    }

    /// What a pixel shows.
    pub fn seen(&self, x: u32, y: u32) -> Option<Hit> {
        let (origin, along) = self.ray(x, y);
        self.hits(origin, along).min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    /// Whether nothing lies between a surface and a `light` of view space.
    pub fn is_lit(&self, hit: &Hit, light: &Light) -> bool {
        let (toward, distance) = match light.kind {
            LightKind::Directional => (-light.direction, f64::INFINITY),
            _ => ((light.position - hit.point).normalize(), light.position.distance(hit.point)),
        };
        self.is_clear(hit.origin(), toward, distance)
    }

    /// Whether a ray meets nothing within a `distance`.
    pub fn is_clear(&self, origin: DVec3, along: DVec3, distance: f64) -> bool {
        !self.hits(origin, along).any(|blocker| blocker.distance < distance)
    }

    /// The share of an even light that reaches a surface, by so many `rays` that are spread by the cosine.
    pub fn openness(&self, hit: &Hit, rays: usize) -> f64 {
        let (across, along) = hit.normal.any_orthonormal_pair();
        let is_open = |&k: &usize| {
            let (height2, (sin, cos)) =
                ((k as f64 + 0.5) / rays as f64, (k as f64 * PI * (3.0 - 5f64.sqrt())).sin_cos());
            let ray = hit.normal * height2.sqrt() + (across * cos + along * sin) * (1.0 - height2).sqrt();
            self.hits(hit.origin(), ray).next().is_none()
        };
        (0..rays).filter(is_open).count() as f64 / rays as f64
    }
}
