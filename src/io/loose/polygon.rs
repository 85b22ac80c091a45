//! Cuts polygons into triangles.

use earcut::Earcut;
use glam::DVec3;

use crate::error::{Error, Result};

/// The time to cut a concave polygon can grow with the square of its corners.
const MOST_CONCAVE_CORNERS: usize = 1 << 15;

/// With more corners than this, a convex polygon's may lie closer together than a file has digits for.
const MOST_EXACT_CORNERS: usize = 1 << 10;

/// Twice the polygon's area, along its normal.
pub(super) fn area_vector(points: &[DVec3]) -> DVec3 {
    points.windows(2).skip(1).map(|edge| (edge[0] - points[0]).cross(edge[1] - points[0])).sum()
}

/// Whether, as seen from the first corner, none of the others lies further back than an earlier one by more than
/// rounding.
fn is_nearly_a_fan(points: &[DVec3], normal: DVec3) -> bool {
    let (spokes, normal) = (points[1..].iter().map(|point| point - points[0]), normal.normalize_or_zero());
    let share = if points.len() > MOST_CONCAVE_CORNERS { 1e-3 } else { 1e-5 };
    let (allowed, mut foremost) = (share * spokes.clone().map(DVec3::length).fold(0.0, f64::max), DVec3::ZERO);
    // The direction of a short spoke is mostly rounding.
    spokes.filter(|spoke| spoke.length() > 8.0 * allowed).all(|spoke| {
        let ahead = foremost.cross(spoke).dot(normal);
        let is_near = -ahead <= allowed * foremost.length().max(spoke.length());
        foremost = if ahead >= 0.0 { spoke } else { foremost };
        is_near
    })
}

#[derive(Default)]
pub(super) struct Cutter {
    earcut: Earcut<f64>,
    corners: Vec<u32>,
}

impl Cutter {
    /// The corners of two triangles fewer than the polygon has `points`, wound as it is.
    pub(super) fn cut(&mut self, points: &[DVec3]) -> Result<&[u32]> {
        let count = points.len();
        if count <= 3 {
            return Ok(if count == 3 { &[0, 1, 2] } else { &[] });
        }
        let normal = area_vector(points);
        let facing = |[a, b, c]: [usize; 3]| (points[b] - points[a]).cross(points[c] - points[a]).dot(normal);
        self.corners.clear();
        // A fan is right unless one of its blades is turned over.
        let is_turned_over = (2..count).any(|last| facing([0, last - 1, last]) < 0.0);
        if is_turned_over && normal.is_finite() && (count <= MOST_EXACT_CORNERS || !is_nearly_a_fan(points, normal)) {
            if count > MOST_CONCAVE_CORNERS {
                let limit = format!("the limit of {MOST_CONCAVE_CORNERS}");
                return Err(Error::limit(format!("a concave polygon of {count} corners is past {limit}")));
            }
            let axis = normal.abs().max_position();
            let flat = points.iter().map(|&point| [1, 2].map(|step| (point - points[0])[(axis + step) % 3]));
            self.earcut.earcut(flat, &[], &mut self.corners);
            for triangle in self.corners.as_chunks_mut::<3>().0 {
                if facing(triangle.map(|corner| corner as usize)) < 0.0 {
                    triangle.swap(1, 2);
                }
            }
        }
        if self.corners.is_empty() {
            self.corners.extend((2..count as u32).flat_map(|last| [0, last - 1, last]));
        }
        // Corners in line give no triangle. Empty ones take their place, so that later triangles keep their numbers.
        self.corners.resize(self.corners.len().max(3 * (count - 2)), 0);
        Ok(&self.corners)
    }
}
