//! A convex shape around all the poses of an animation, from how far they reach in some fixed directions.

use glam::{DMat3, DVec3, IVec3};

use super::Bounds;

#[derive(Debug)]
pub(super) struct Envelope {
    pub(super) bounds: Bounds,
    pub(super) corners: Vec<DVec3>,
}

/// The 98 directions whose coordinates are whole and at most 2. The axes are among them, so the lowest point is exact.
pub(super) fn directions() -> Vec<DVec3> {
    let all = (0..125).map(|k| IVec3::new(k % 5, k / 5 % 5, k / 25) - 2);
    all.filter(|direction| *direction % 2 != IVec3::ZERO).map(|direction| direction.as_dvec3()).collect()
}

impl Envelope {
    /// Each of the `reaches` is the greatest `direction . (point - origin)`.
    pub(super) fn new(bounds: Bounds, origin: DVec3, reaches: &[f64]) -> Self {
        let planes = Vec::from_iter(directions().into_iter().zip(reaches.iter().copied()));
        let (slack, mut corners) = (1e-9 * (bounds.size().length() + bounds.center().distance(origin)), Vec::new());
        for (i, a) in planes.iter().enumerate() {
            for (j, b) in planes[..i].iter().enumerate() {
                for c in &planes[..j] {
                    let volume = DMat3::from_cols(a.0, b.0, c.0).determinant();
                    let corner = (b.0.cross(c.0) * a.1 + c.0.cross(a.0) * b.1 + a.0.cross(b.0) * c.1) / volume;
                    if volume != 0.0 && planes.iter().all(|(direction, reach)| direction.dot(corner) <= reach + slack) {
                        corners.push(origin + corner);
                    }
                }
            }
        }
        Self { bounds, corners }
    }
}
