//! Geometry from functions: every shape in the built-in scenes is one or more bent grids.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};
use rayon::prelude::*;

use crate::{Geometry, GeometryBuilder, Result};

/// A vertex to be.
#[derive(Clone, Copy)]
pub(crate) struct Point {
    pub(crate) position: Vec3,
    /// Where this is zero, the normal is that of the triangles around it.
    pub(crate) normal: Vec3,
    pub(crate) uv: Vec2,
    pub(crate) color: Vec3,
    pub(crate) alpha: f32,
}

impl Point {
    /// An opaque white point.
    pub(crate) fn at(position: Vec3) -> Self {
        Self { position, normal: Vec3::ZERO, uv: Vec2::ZERO, color: Vec3::ONE, alpha: 1.0 }
    }
}

/// Triangles under construction.
#[derive(Default)]
pub(crate) struct Surface {
    points: Vec<Point>,
    triangles: Vec<[u32; 3]>,
}

impl Surface {
    /// A grid of cells, with a point for each (u, v) from 0 to 1. From its front, u runs right and v runs down.
    pub(crate) fn grid(columns: u32, rows: u32, point: impl Fn(Vec2) -> Point + Sync) -> Self {
        Self::any_grid(columns, rows, &point)
    }

    /// It takes no closure by type, so that it is compiled once for all shapes.
    fn any_grid(columns: u32, rows: u32, point: &(dyn Fn(Vec2) -> Point + Sync)) -> Self {
        let stride = columns + 1;
        let uv = |k: u32| Vec2::new((k % stride) as f32 / columns as f32, (k / stride) as f32 / rows as f32);
        let points = (0..stride * (rows + 1)).into_par_iter().with_min_len(1024).map(|k| point(uv(k))).collect();
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| row * stride + column));
        Self {
            points,
            triangles: cells.flat_map(|k| [[k, k + stride, k + 1], [k + 1, k + stride, k + stride + 1]]).collect(),
        }
    }

    /// A square from -1 to 1 that faces +Z.
    pub(crate) fn card() -> Self {
        Self::grid(1, 1, |uv| Point { uv, ..Point::at(Vec3::new(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0)) })
    }

    /// A closed shape with a point for each direction from its middle. Its poles are on the Z axis.
    pub(crate) fn ball(rings: u32, point: impl Fn(Vec3) -> Point + Sync) -> Self {
        Self::grid(2 * rings, rings, |uv| {
            let slope = Vec2::from_angle(uv.y * PI);
            point((Vec2::from_angle(uv.x * TAU) * slope.y).extend(slope.x))
        })
    }

    /// An ellipsoid between two points.
    pub(super) fn limb(from: Vec3, to: Vec3, radius: f32) -> Self {
        let (right, up) = (to - from).normalize().any_orthonormal_pair();
        Self::ball(6, |at| Point::at(from.lerp(to, 0.5 + 0.5 * at.z) + (right * at.x + up * at.y) * radius))
    }

    /// An open tube between two points, with a radius at each.
    pub(super) fn tube(from: Vec3, to: Vec3, radii: [f32; 2]) -> Self {
        let (right, up) = (to - from).normalize().any_orthonormal_pair();
        Self::grid(8, 1, |uv| {
            let around = Vec2::from_angle(uv.x * TAU);
            let normal = right * around.x + up * around.y;
            Point { normal, ..Point::at(to.lerp(from, uv.y) + normal * (radii[1] + (radii[0] - radii[1]) * uv.y)) }
        })
    }

    /// A box between two corners, of one `color`.
    pub(super) fn block(a: Vec3, b: Vec3, color: Vec3) -> Self {
        let (middle, half, mut block) = ((a + b) / 2.0, (b - a).abs() / 2.0, Self::default());
        for (normal, right) in [(Vec3::X, Vec3::Z), (Vec3::Y, Vec3::X), (Vec3::Z, Vec3::X)] {
            for normal in [normal, -normal] {
                let corner = |uv: Vec2| normal + right * (uv.x * 2.0 - 1.0) + right.cross(normal) * (uv.y * 2.0 - 1.0);
                block.append(Self::grid(1, 1, |uv| Point { uv, color, ..Point::at(middle + corner(uv) * half) }));
            }
        }
        block
    }

    pub(super) fn append(&mut self, other: Self) {
        let first = self.points.len() as u32;
        self.triangles.extend(other.triangles.iter().map(|corners| corners.map(|k| first + k)));
        self.points.extend(other.points);
    }

    /// Gives each triangle a back with the same normals, so that a leaf is lit alike from both sides.
    pub(super) fn with_backs(mut self) -> Self {
        self.triangles = self.triangles.iter().flat_map(|&[a, b, c]| [[a, b, c], [a, c, b]]).collect();
        self
    }

    /// Leaves out the triangles that have no corner above `height`.
    pub(super) fn above(mut self, height: f32) -> Self {
        self.triangles.retain(|corners| corners.iter().any(|&k| self.points[k as usize].position.y > height));
        self
    }

    pub(super) fn build(self) -> Result<Geometry> {
        self.with_colors().build()
    }

    /// A geometry to be, with all that the points have.
    pub(crate) fn with_colors(self) -> GeometryBuilder {
        let colors = self.points.iter().map(|Point { color, alpha, .. }| [color.x, color.y, color.z, *alpha]);
        let colors = Vec::from_iter(colors);
        self.without_colors().colors(colors)
    }

    /// The same without colours, as most meshes are.
    pub(super) fn without_colors(self) -> GeometryBuilder {
        let mut normals = vec![Vec3::ZERO; self.points.len()];
        for corners in &self.triangles {
            let [a, b, c] = corners.map(|k| self.points[k as usize].position);
            let area = (b - a).cross(c - a);
            corners.iter().for_each(|&k| normals[k as usize] += area);
        }
        let normal = |(point, around): (&Point, Vec3)| point.normal.normalize_or(around.normalize_or(Vec3::Y)).into();
        let points = || self.points.iter();
        Geometry::builder(Vec::from_iter(points().map(|point| point.position.into())))
            .normals(Vec::from_iter(points().zip(normals).map(normal)))
            .uvs(Vec::from_iter(points().map(|point| point.uv.into())))
            .indices(self.triangles.into_flattened())
    }
}

/// The level direction at `radians` from +X, counter-clockwise from above.
pub(super) fn heading(radians: f32) -> Vec3 {
    Vec3::new(libm::cosf(radians), 0.0, -libm::sinf(radians))
}

/// Maps a grid's (u, v) to x and z within `reach` of the origin, with its cells smallest in the middle.
pub(super) fn spread(uv: Vec2, reach: f32) -> Vec2 {
    let centered = uv * 2.0 - 1.0;
    centered * (0.08 + 0.92 * centered * centered) * reach
}
