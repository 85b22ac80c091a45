//! How far a scene's vertices reach in a direction. Every question of framing is a few of these.
//!
//! Objects and clusters are opened only if their spheres reach past what has been found, so a dense mesh costs about
//! one step for each cluster, and a crowd one for each instance.

use glam::{DVec3, Vec3};

use crate::scene::cluster::CLUSTER_TRIANGLES;
use crate::scene::geometry::has_area;
use crate::scene::world::{PlacedObject, Presence, World};
use crate::scene::{Bounds, Geometry, MaterialId, Scene};

/// An object whose sphere is under this share of the scene's size is taken as that sphere.
const NEGLIGIBLE: f64 = 1e-3;
/// After so many clusters and vertices in one search, the objects that are left are taken as their spheres.
const MOST_STEPS: usize = 1 << 24;

/// A scene's vertices, as seen from an origin among them.
pub(super) struct Subject<'a> {
    pub(super) scene: &'a Scene,
    pub(super) world: &'a World,
    /// The places in the world's list of the objects that can show.
    pub(super) shown: Vec<usize>,
    pub(super) origin: DVec3,
    /// The diagonal of the bounds. It is 1 for a scene that is empty or a single point, which is taken as a ball.
    pub(super) size: f64,
    pub(super) bounds: Option<Bounds>,
    is_empty: bool,
    /// If set, each vertex stands for the circle that it draws as it turns about this unit axis through the origin.
    pub(super) spin: Option<DVec3>,
}

impl<'a> Subject<'a> {
    /// The origin is the middle of the bounds unless one is given.
    pub(super) fn new(scene: &'a Scene, origin: Option<DVec3>) -> Self {
        let mesh_bounds = |mesh| {
            shown_primitives(scene, mesh).filter_map(|(geometry, _)| geometry.0.area_bounds).reduce(Bounds::union)
        };
        let (world, meshes): (_, Vec<_>) = (scene.world(), (0..scene.assets.meshes.len()).map(mesh_bounds).collect());
        let placed = |object: &PlacedObject| {
            // The rows are the transform's cofactors, which are all zero if it leaves nothing but a line.
            let has_area = object.pose.normal_rows.iter().any(|row| *row != glam::Vec4::ZERO);
            meshes[object.mesh].filter(|_| has_area).map(|bounds| bounds.transformed(&object.pose.transform))
        };
        let (mut shown, objects) = (Vec::new(), world.objects.iter().enumerate());
        let objects = objects.filter(|(_, object)| object.presence == Presence::Shown);
        let bounds = objects.filter_map(|(k, object)| placed(object).inspect(|_| shown.push(k))).reduce(Bounds::union);
        let bounds = scene.envelope.as_ref().map_or(bounds, |envelope| Some(envelope.bounds));
        let size = bounds.map_or(0.0, |bounds| bounds.size().length());
        let origin = origin.or(bounds.map(|bounds| bounds.center())).unwrap_or_default();
        let is_empty = size == 0.0;
        Self { scene, world, shown, origin, size: if is_empty { 1.0 } else { size }, bounds, is_empty, spin: None }
    }

    /// The greatest `direction . (vertex - origin)`, or a little more.
    pub(super) fn reach(&self, direction: DVec3) -> f64 {
        self.reach_past(direction, f64::NEG_INFINITY)
    }

    /// That, or `least` if it is more.
    pub(super) fn reach_past(&self, direction: DVec3, least: f64) -> f64 {
        let slope = direction.length();
        if self.is_empty {
            return slope / 2.0;
        }
        let across = self.spin.map(|axis| (axis, direction.dot(axis), direction.cross(axis).length()));
        let height = |point: DVec3| match across {
            Some((axis, along, around)) => along * point.dot(axis) + around * point.cross(axis).length(),
            None => direction.dot(point),
        };
        if let Some(envelope) = &self.scene.envelope {
            return envelope.corners.iter().map(|corner| height(corner - self.origin)).fold(least, f64::max);
        }
        let candidates =
            self.shown.iter().map(|&k| (&self.world.objects[k], &self.world.spheres[k])).map(|(object, sphere)| {
                (object, sphere.radius, height(sphere.center - self.origin) + slope * sphere.radius)
            });
        // Starting with the likeliest leaves few others to open.
        let likeliest = candidates.clone().max_by(|a, b| a.2.total_cmp(&b.2));
        let mut search =
            Search { height, direction: across.is_none().then_some(direction), slope, best: least, steps: 0 };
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

/// Those of a mesh's primitives that can change a pixel.
pub(super) fn shown_primitives(scene: &Scene, mesh: usize) -> impl Iterator<Item = &(Geometry, MaterialId)> {
    let primitives = scene.assets.primitives[scene.assets.meshes[mesh].primitives.clone()].iter();
    primitives
        .filter(|(geometry, id)| geometry.0.area_bounds.is_some() && !scene.assets.materials[id.index].is_invisible())
}

struct Search<Height> {
    height: Height,
    /// Unless the scene spins, the height is the distance along this.
    direction: Option<DVec3>,
    /// The most that the height changes in a metre.
    slope: f64,
    best: f64,
    steps: usize,
}

impl<Height: Fn(DVec3) -> f64> Search<Height> {
    fn open(&mut self, subject: &Subject, object: &PlacedObject) {
        let (linear, offset) = (object.pose.transform.matrix3, object.pose.transform.translation - subject.origin);
        let height = |point: [f32; 3]| (self.height)(linear * Vec3::from(point).as_dvec3() + offset);
        // Turning the direction once saves turning every vertex.
        let level = self.direction.map(|direction| (linear.transpose() * direction, direction.dot(offset)));
        // No eigenvalue is greater than the greatest sum along a row.
        let stretch = ((linear.transpose() * linear).abs() * DVec3::ONE).max_element().sqrt();
        for (Geometry(geometry), _) in shown_primitives(subject.scene, object.mesh) {
            if let Some(outline) = geometry.outline() {
                self.steps += outline.points.len();
                let highest = outline.points.iter().map(|&point| height(point)).fold(f64::NEG_INFINITY, f64::max);
                self.best = self.best.max(highest + self.slope * stretch * outline.margin);
            }
            let clusters = &geometry.clusters;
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
                    let [xs, ys, zs] = clusters.positions.each_ref().map(|axis| &axis[vertices.clone()]);
                    let mut points = xs.iter().zip(ys).zip(zs).map(|((&x, &y), &z)| [x, y, z]);
                    let rises = match level {
                        Some((along, base)) => {
                            points.any(|point| along.dot(Vec3::from(point).as_dvec3()) + base > self.best)
                        }
                        None => points.any(|point| height(point) > self.best),
                    };
                    if rises {
                        let numbers =
                            &clusters.triangle_numbers[..geometry.indices.len()][cluster * CLUSTER_TRIANGLES..];
                        let triangles = numbers.iter().take(CLUSTER_TRIANGLES).map(|&k| geometry.corners(k as usize));
                        self.best = triangles.filter(has_area).flatten().map(height).fold(self.best, f64::max);
                    }
                }
            }
        }
    }
}
