//! Chooses the side from which a scene is seen.

use glam::{DMat3, DQuat, DVec3, Vec3};

use super::reach::{Subject, shown_primitives};
use crate::scene::Cull;

/// From a solid model toward the eye, if +Y is up: in front, to the right and above.
const USUAL: DVec3 = DVec3::new(0.48, 0.36, 0.8);
/// A model whose thickness is under the first share of its breadth is seen head on. From there to the second share,
/// the eye moves to the usual side.
const SHEET: f64 = 0.01;
const SOLID: f64 = 0.2;
/// The sine of the steepest that a turntable looks down.
const STEEPEST: f64 = 0.7;
/// About how many objects, and primitives of each, and triangles of each of those, are asked which way they face.
const SAMPLED: usize = 32;

/// The unit vector from the scene toward the eye. `up` is a unit vector too.
pub(super) fn best(subject: &Subject, up: DVec3) -> DVec3 {
    let axes = upright(up);
    let usual = axes * USUAL;
    let facets = sample_facets(subject);
    let largest = facets.iter().map(|facet| facet.0).max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
    let upright = flattest(subject, [DVec3::Z, DVec3::Y, DVec3::X]);
    let tilted = largest.and_then(DVec3::try_normalize).filter(|normal| normal.abs().max_element() < 1.0 - 1e-9);
    let tilted = tilted.map(|normal| (normal, normal.any_orthonormal_pair()));
    let tilted = tilted.map(|(normal, (u, v))| flattest(subject, [normal, u, v]));
    let (normal, thickness) = tilted.filter(|tilted| tilted.1 < upright.1 / 2.0).unwrap_or(upright);
    if thickness.is_nan() || thickness >= SOLID {
        return usual;
    }

    // A sheet that shows one side is seen from there. So is a wall that shows both, lest its picture be mirrored.
    let normal = if normal.dot(usual) < 0.0 { -normal } else { normal };
    let is_wall = normal.dot(up).abs() < 0.5;
    let shown = |&(area, cull): &(DVec3, Cull)| match cull {
        Cull::Front => -area.dot(normal),
        Cull::None if !is_wall => area.dot(normal).abs() * normal.dot(up).signum(),
        _ => area.dot(normal),
    };
    let total: f64 = facets.iter().map(|facet| facet.0.dot(normal).abs()).sum();
    let side = if facets.iter().map(shown).sum::<f64>() < -0.75 * total { -1.0 } else { 1.0 };
    let oblique = if side < 0.0 { usual.reflect(normal) } else { usual };
    (normal * side).lerp(oblique, ((thickness - SHEET).max(0.0) / (SOLID - SHEET)).sqrt()).normalize()
}

/// `side`, raised or lowered to suit a full turn about `up`.
pub(super) fn for_turning(side: DVec3, up: DVec3) -> DVec3 {
    let level = side.reject_from_normalized(up);
    let level = if level.length() > 1e-6 { level.normalize() } else { upright(up).z_axis };
    let rise = if side.dot(up) < -0.5 { -STEEPEST } else { side.dot(up).clamp(USUAL.y, STEEPEST) };
    level * (1.0 - rise * rise).sqrt() + up * rise
}

/// The least turn that takes +Y to `up`.
fn upright(up: DVec3) -> DMat3 {
    let half = (up + DVec3::Y).try_normalize().unwrap_or(DVec3::X);
    let axis = DVec3::Y.cross(half);
    DMat3::from_quat(DQuat::from_xyzw(axis.x, axis.y, axis.z, half.y))
}

/// The one of three axes along which the scene is thinnest, and that thickness over the next least.
fn flattest(subject: &Subject, axes: [DVec3; 3]) -> (DVec3, f64) {
    let mut widths = axes.map(|axis| (axis, subject.width(axis)));
    widths.sort_by(|a, b| a.1.total_cmp(&b.1));
    (widths[0].0, widths[0].1 / widths[1].1)
}

/// Evenly spread triangles: for each its front's normal, as long as the area that it stands for, and its culling.
fn sample_facets(subject: &Subject) -> Vec<(DVec3, Cull)> {
    fn spread<T>(list: &[T]) -> impl Iterator<Item = (&T, f64)> {
        let step = list.len() / SAMPLED + 1;
        list.iter().step_by(step).map(move |entry| (entry, step as f64))
    }
    let (scene, mut facets) = (subject.scene, Vec::new());
    for object in spread(&subject.shown).map(|(&k, _)| &subject.world.objects[k]) {
        for ((geometry, material), parts) in spread(&shown_primitives(scene, object.mesh).collect::<Vec<_>>()) {
            let place = |k: u32| Vec3::from_slice(&geometry.0.vertices[k as usize]).as_dvec3();
            for (corners, triangles) in spread(&geometry.0.indices) {
                let [a, b, c] = corners.map(|k| object.pose.transform.transform_vector3(place(k)));
                let weight = parts * triangles * if object.pose.is_mirror { -1.0 } else { 1.0 };
                facets.push(((b - a).cross(c - a) * weight, scene.assets.materials[material.index].cull));
            }
        }
    }
    facets
}
