//! Finds blended parts that lie in one plane, such as stickers on a pane, or the layers of a flat drawing.
//!
//! Snapping gives each of their triangles a slightly different depth, so that sorting would shuffle them from pixel to
//! pixel. Each such plane gets one [`KeyPlane`], by which all that lies in it ties, and so keeps scene order.

use glam::{DAffine3, DVec3};

use super::frustum::Frustum;
use crate::lanes::Scalar;
use crate::rules::depth::KeyPlane;
use crate::rules::state::KEY_PLANE_SHIFT;

/// As many as the raster state can number.
const MOST_PLANES: usize = (i32::MAX >> KEY_PLANE_SHIFT) as usize;
/// Of the planes that are about as far from the eye, a part is held against this many.
const MOST_TRIES: usize = 16;
/// How far rounding may take a corner out of its plane, as a share of the distances that it was worked out from.
const ROUNDING: f64 = 1e-6;

/// A flat part in view space: the points x with `normal` . x = `distance`, which is not negative.
struct Flat {
    /// The caller's number for it.
    part: usize,
    corners: [DVec3; 3],
    normal: DVec3,
    distance: f64,
    /// Whether it has so many triangles that some may overlap.
    may_overlap: bool,
    /// The number from 1 of its key plane, once it has one.
    plane: usize,
}

impl Flat {
    fn holds(&self, other: &Self) -> bool {
        let size = self.corners.iter().chain(&other.corners).map(|corner| corner.length()).fold(0.0, f64::max);
        other.corners.iter().all(|corner| (corner.dot(self.normal) - self.distance).abs() <= ROUNDING * size)
    }

    fn size2(&self) -> f64 {
        self.corners[0].distance_squared(self.corners[1])
    }
}

/// Its memory is used again from frame to frame.
#[derive(Default)]
pub(super) struct Coplanar {
    flats: Vec<Flat>,
    /// For each flat, the first in its plane.
    firsts: Vec<usize>,
    /// For each plane, its first flat and its largest.
    groups: Vec<(usize, usize)>,
}

impl Coplanar {
    pub(super) fn clear(&mut self) {
        self.flats.clear();
    }

    /// Takes note of a part, all of whose `triangles` lie in the plane of these `corners`.
    pub(super) fn add(&mut self, part: usize, corners: [DVec3; 3], to_view: &DAffine3, triangles: u32) {
        let corners @ [a, b, c] = corners.map(|corner| to_view.transform_point3(corner));
        if let Some(normal) = (b - a).cross(c - a).try_normalize() {
            let (normal, distance) = (normal * normal.dot(a).signum(), normal.dot(a).abs());
            self.flats.push(Flat { part, corners, normal, distance, may_overlap: triangles > 2, plane: 0 });
        }
    }

    /// Adds the `planes` that are shared, and gives each part that lies in one with the bits that say so in its state.
    pub(super) fn find(
        &mut self,
        frustum: &Frustum,
        planes: &mut Vec<KeyPlane<Scalar>>,
    ) -> impl Iterator<Item = (usize, i32)> {
        let Self { flats, firsts, groups } = self;
        flats.sort_unstable_by(|a, b| a.distance.total_cmp(&b.distance).then(a.part.cmp(&b.part)));
        firsts.clear();
        groups.clear();
        for index in 0..flats.len() {
            let flat = &flats[index];
            let is_near = |&&mut (first, _): &&mut (usize, usize)| {
                flat.distance - flats[first].distance <= 1e-3 * flat.corners[0].length()
            };
            let mut near = groups.iter_mut().rev().take(MOST_TRIES).take_while(is_near);
            match near.find(|group| flats[group.1].holds(flat) || flat.holds(&flats[group.1])) {
                Some((first, largest)) => {
                    *largest = if flat.size2() > flats[*largest].size2() { index } else { *largest };
                    firsts.push(*first);
                    flats[*first].may_overlap = true;
                }
                None => {
                    groups.push((index, index));
                    firsts.push(index);
                }
            }
        }
        for &(first, largest) in &*groups {
            let is_wanted = flats[first].may_overlap && planes.len() < MOST_PLANES;
            if let Some(plane) =
                is_wanted.then(|| frustum.key_plane(flats[largest].normal, flats[largest].distance)).flatten()
            {
                planes.push(plane);
                flats[first].plane = planes.len();
            }
        }
        let flats = &*flats;
        flats.iter().zip(&*firsts).map(|(flat, &first)| (flat.part, (flats[first].plane as i32) << KEY_PLANE_SHIFT))
    }
}
