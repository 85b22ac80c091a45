//! Where a pixel's ray meets a triangle's plane. Homogeneous coordinates make clipping needless.

use fogbow::glam::{DMat3, DVec2, DVec3, dvec2};

use crate::harness::pixels;
use crate::stage::{Stage, Vertex};

pub struct Triangle<'a> {
    pub corners: &'a [Vertex; 3],
    pub faces_front: bool,
    /// From a point in the image to the corners' weights, each divided by w.
    to_weights: DMat3,
    /// The corners in pixels, unless one is behind the eye.
    on_screen: Option<[DVec2; 3]>,
}

impl<'a> Triangle<'a> {
    /// None if it is seen exactly edge on.
    pub fn new(stage: &Stage, corners: &'a [Vertex; 3]) -> Option<Self> {
        let points = corners.map(|corner| stage.homogeneous(corner.position));
        let matrix = DMat3::from_cols(points[0], points[1], points[2]);
        let is_line = (0..3).any(|k| points[k] == points[(k + 1) % 3]) || matrix.determinant() == 0.0;
        (!is_line).then(|| Self {
            corners,
            faces_front: matrix.determinant() < 0.0,
            to_weights: matrix.inverse(),
            on_screen: points.iter().all(|point| point.z > 0.0).then(|| points.map(|point| point.truncate() / point.z)),
        })
    }

    /// Every pixel that it might cover.
    pub fn candidates(&self, stage: &Stage) -> impl Iterator<Item = (u32, u32)> {
        let size = dvec2(stage.width.into(), stage.height.into());
        let (low, high) = self.on_screen.map_or((DVec2::ZERO, size), |[a, b, c]| (a.min(b).min(c), a.max(b).max(c)));
        let [low, high] =
            [low.floor(), high.ceil()].map(|corner| corner.clamp(DVec2::ZERO, size).to_array().map(|at| at as u32));
        pixels(high[0] - low[0], high[1] - low[1]).map(move |(x, y)| (low[0] + x, low[1] + y))
    }

    /// The pixels from a point to the line of the nearest edge: positive inside.
    pub fn inset(&self, at: DVec2) -> f64 {
        let distance = |edge: DVec3| edge.dot(at.extend(1.0)) / edge.truncate().length();
        (0..3).map(|k| distance(self.to_weights.row(k))).fold(f64::INFINITY, f64::min)
    }

    /// The pixels across the triangle where it is thinnest.
    pub fn thickness(&self) -> f64 {
        let thickness =
            |[a, b, c]: [DVec2; 3]| (b - a).perp_dot(c - a).abs() / a.distance(b).max(b.distance(c)).max(c.distance(a));
        self.on_screen.map_or(f64::INFINITY, thickness)
    }

    /// The attributes behind a point in the image.
    pub fn at(&self, at: DVec2) -> Vertex {
        let weights = self.to_weights * at.extend(1.0);
        Vertex::weighted(self.corners, (weights / weights.element_sum()).to_array())
    }

    /// The attributes' change for a step of one pixel along `direction`.
    pub fn slope(&self, at: DVec2, direction: DVec2) -> Vertex {
        let (weights, change) = (self.to_weights * at.extend(1.0), self.to_weights * direction.extend(0.0));
        let total = weights.element_sum();
        Vertex::weighted(self.corners, ((change - weights * change.element_sum() / total) / total).to_array())
    }
}
