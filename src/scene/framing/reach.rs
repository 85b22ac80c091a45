//! How far a scene's vertices reach in a direction. Every question of framing is a few of these.
//!
//! Objects and clusters are opened only if their spheres reach past what has been found, so a dense mesh costs about
//! one step for each cluster, and a crowd one for each instance.

use std::borrow::Cow;

use glam::{DVec3, Vec3};

use crate::scene::Scene;
use crate::scene::world::{PlacedObject, World};

/// An object whose sphere is under this share of the scene's size is taken as that sphere.
const NEGLIGIBLE: f64 = 1e-3;
/// After so many clusters and vertices in one search, the objects that are left are taken as their spheres.
const MOST_STEPS: usize = 1 << 24;

/// A scene's vertices, as seen from an origin among them.
pub(super) struct Subject<'a> {
    pub(super) scene: &'a Scene,
    pub(super) world: Cow<'a, World>,
    pub(super) origin: DVec3,
    /// The diagonal of the bounds. It is 1 for a scene that is empty or a single point, which is taken as a ball.
    pub(super) size: f64,
    is_empty: bool,
    /// If set, each vertex stands for the circle that it draws as it turns about this unit axis through the origin.
    pub(super) spin: Option<DVec3>,
}

impl<'a> Subject<'a> {
    /// The origin is the middle of the bounds unless one is given.
    pub(super) fn new(scene: &'a Scene, origin: Option<DVec3>) -> Self {
        let bounds = scene.bounds();
        let size = bounds.map_or(0.0, |bounds| bounds.size().length());
        let origin = origin.or(bounds.map(|bounds| bounds.center())).unwrap_or_default();
        let is_empty = size == 0.0;
        Self { scene, world: scene.world(), origin, size: if is_empty { 1.0 } else { size }, is_empty, spin: None }
    }

    /// The greatest `direction . (vertex - origin)`, or a little more.
    pub(super) fn reach(&self, direction: DVec3) -> f64 {
        let slope = direction.length();
        if self.is_empty {
            return slope / 2.0;
        }
        let across = self.spin.map(|axis| (axis, direction.dot(axis), direction.cross(axis).length()));
        let height = |point: DVec3| match across {
            Some((axis, along, around)) => along * point.dot(axis) + around * point.cross(axis).length(),
            None => direction.dot(point),
        };
        let objects = self.world.objects.iter().zip(&self.world.spheres);
        let candidates =
            objects.filter(|(object, _)| self.scene.meshes[object.mesh].bounds.is_some()).map(|(object, sphere)| {
                (object, sphere.radius, height(sphere.center - self.origin) + slope * sphere.radius)
            });
        // Starting with the likeliest leaves few others to open.
        let likeliest = candidates.clone().max_by(|a, b| a.2.total_cmp(&b.2));
        let mut search = Search { height, slope, best: f64::NEG_INFINITY, steps: 0 };
        for (object, radius, most) in likeliest.into_iter().chain(candidates) {
            if radius < NEGLIGIBLE * self.size || search.steps > MOST_STEPS {
                search.best = search.best.max(most);
            } else if most > search.best {
                search.open(self, object);
            }
        }
        search.best
    }

    /// The distance between the two planes that face along a unit `direction` and hold the scene between them.
    pub(super) fn width(&self, direction: DVec3) -> f64 {
        self.reach(direction) + self.reach(-direction)
    }
}

struct Search<Height> {
    height: Height,
    /// The most that the height changes in a metre.
    slope: f64,
    best: f64,
    steps: usize,
}

impl<Height: Fn(DVec3) -> f64> Search<Height> {
    fn open(&mut self, subject: &Subject, object: &PlacedObject) {
        let (linear, offset) = (object.transform.matrix3, object.transform.translation - subject.origin);
        let height = |point: [f32; 3]| (self.height)(linear * Vec3::from(point).as_dvec3() + offset);
        // No eigenvalue is greater than the greatest sum along a row.
        let stretch = ((linear.transpose() * linear).abs() * DVec3::ONE).max_element().sqrt();
        let primitives = &subject.scene.primitives[subject.scene.meshes[object.mesh].primitives.clone()];
        for clusters in primitives.iter().map(|(geometry, _)| &geometry.0.clusters) {
            self.steps += clusters.bounds.len();
            let candidates = clusters.bounds.iter().enumerate().map(|(cluster, bounds)| {
                (cluster, height(bytemuck::cast(bounds.center)) + self.slope * stretch * f64::from(bounds.radius.0))
            });
            let likeliest = candidates.clone().max_by(|a, b| a.1.total_cmp(&b.1));
            for (cluster, most) in likeliest.into_iter().chain(candidates) {
                if most > self.best {
                    let vertices =
                        clusters.vertex_starts[cluster] as usize..clusters.vertex_starts[cluster + 1] as usize;
                    self.steps += vertices.len();
                    let heights = vertices.map(|k| height(clusters.positions.each_ref().map(|axis| axis[k])));
                    self.best = heights.fold(self.best, f64::max);
                }
            }
        }
    }
}
