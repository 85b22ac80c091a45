//! Meshes in f64.

use std::f64::consts::{PI, TAU};

use fogbow::Geometry;
use fogbow::glam::{DVec2, DVec3, DVec4, dvec2, dvec3};

/// A zero normal or tangent stands for none.
#[derive(Clone, Copy)]
pub struct Vertex {
    pub position: DVec3,
    pub normal: DVec3,
    pub tangent: DVec4,
    pub uvs: [DVec2; 2],
    pub color: DVec4,
}

impl Vertex {
    pub fn at(position: DVec3) -> Self {
        Self { position, normal: DVec3::ZERO, tangent: DVec4::ZERO, uvs: [DVec2::ZERO; 2], color: DVec4::ONE }
    }

    /// The weighted sum of every attribute.
    pub fn weighted<const N: usize>(corners: &[Self; N], weights: [f64; N]) -> Self {
        let terms = || corners.iter().zip(weights);
        Self {
            position: terms().map(|(corner, weight)| corner.position * weight).sum(),
            normal: terms().map(|(corner, weight)| corner.normal * weight).sum(),
            tangent: terms().map(|(corner, weight)| corner.tangent * weight).sum(),
            uvs: [0, 1].map(|set| terms().map(|(corner, weight)| corner.uvs[set] * weight).sum()),
            color: terms().map(|(corner, weight)| corner.color * weight).sum(),
        }
    }
}

#[derive(Clone)]
pub struct Shape {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
}

impl Shape {
    /// Every three vertices are a triangle.
    pub fn soup(vertices: impl IntoIterator<Item = Vertex>) -> Self {
        let vertices: Vec<_> = vertices.into_iter().collect();
        Self { triangles: (0..vertices.len() as u32 / 3).map(|k| [3 * k, 3 * k + 1, 3 * k + 2]).collect(), vertices }
    }

    pub fn triangle(corners: [DVec3; 3]) -> Self {
        Self::soup(corners.map(Vertex::at))
    }

    /// A surface over the uv square, which faces the side from which u runs right and v down.
    pub fn grid(columns: u32, rows: u32, mut vertex: impl FnMut(DVec2) -> Vertex) -> Self {
        let uvs = crate::harness::pixels(columns + 1, rows + 1)
            .map(|(x, y)| dvec2(f64::from(x) / f64::from(columns), f64::from(y) / f64::from(rows)));
        let cell = |(x, y)| {
            let (top, bottom) = (y * (columns + 1) + x, (y + 1) * (columns + 1) + x);
            [[top, bottom, bottom + 1], [top, bottom + 1, top + 1]]
        };
        Self {
            vertices: uvs.map(|uv| Vertex { uvs: [uv, DVec2::ZERO], ..vertex(uv) }).collect(),
            triangles: crate::harness::pixels(columns, rows).flat_map(cell).collect(),
        }
    }

    /// The parallelogram from `center - right - up` to `center + right + up`, which faces `right x up`.
    pub fn quad(center: DVec3, right: DVec3, up: DVec3) -> Self {
        Self::grid(1, 1, |uv| Vertex::at(center + right * (2.0 * uv.x - 1.0) + up * (1.0 - 2.0 * uv.y)))
    }

    /// A square on the -Z axis that faces the origin.
    pub fn square(depth: f64, half_side: f64) -> Self {
        Self::quad(DVec3::NEG_Z * depth, DVec3::X * half_side, DVec3::Y * half_side)
    }

    /// A square that more than fills a stage's default view.
    pub fn sheet(depth: f64) -> Self {
        Self::square(depth, 2.0 * depth)
    }

    /// A square at that height that faces up.
    pub fn floor(height: f64, half_side: f64) -> Self {
        Self::quad(DVec3::Y * height, DVec3::X * half_side, DVec3::NEG_Z * half_side)
    }

    /// The flat-shaded cube from -1 to 1.
    pub fn cube() -> Self {
        let face = |out: DVec3| {
            let right = dvec3(out.y, out.z, out.x);
            Self::quad(out, right, out.cross(right))
        };
        DVec3::AXES.into_iter().flat_map(|axis| [face(axis), face(-axis)]).reduce(Self::joined).unwrap()
    }

    /// The smooth unit sphere. The vertices at its seam and poles coincide exactly, so it is closed.
    pub fn sphere(columns: u32, rows: u32) -> Self {
        Self::grid(columns, rows, |uv| {
            let ((sin, cos), radius) = ((uv.x.fract() * TAU).sin_cos(), (uv.y.fract() * PI).sin());
            let position = dvec3(radius * sin, (uv.y * PI).cos(), radius * cos);
            Vertex { normal: position, tangent: dvec3(cos, 0.0, -sin).extend(1.0), ..Vertex::at(position) }
        })
    }

    pub fn joined(mut self, other: Self) -> Self {
        let first = self.vertices.len() as u32;
        self.triangles.extend(other.triangles.iter().map(|triangle| triangle.map(|index| index + first)));
        self.vertices.extend(other.vertices);
        self
    }

    /// This shape with the other winding.
    pub fn reversed(mut self) -> Self {
        self.triangles.iter_mut().for_each(|triangle| triangle.reverse());
        self
    }

    pub fn edited(mut self, edit: impl FnMut(&mut Vertex)) -> Self {
        self.vertices.iter_mut().for_each(edit);
        self
    }

    /// The geometry, with only those attributes that some vertex sets.
    pub fn geometry(&self) -> Geometry {
        let mut builder = Geometry::builder(self.column(|vertex| vertex.position.as_vec3().to_array()))
            .indices(self.triangles.as_flattened())
            .uvs(self.column(|vertex| vertex.uvs[0].as_vec2().to_array()));
        if self.vertices.iter().any(|vertex| vertex.normal != DVec3::ZERO) {
            builder = builder.normals(self.column(|vertex| vertex.normal.as_vec3().to_array()));
        }
        if self.vertices.iter().any(|vertex| vertex.tangent != DVec4::ZERO) {
            builder = builder.tangents(self.column(|vertex| vertex.tangent.as_vec4().to_array()));
        }
        if self.vertices.iter().any(|vertex| vertex.uvs[1] != DVec2::ZERO) {
            builder = builder.second_uvs(self.column(|vertex| vertex.uvs[1].as_vec2().to_array()));
        }
        if self.vertices.iter().any(|vertex| vertex.color != DVec4::ONE) {
            builder = builder.colors(self.column(|vertex| vertex.color.as_vec4().to_array()));
        }
        builder.build().unwrap()
    }

    fn column<T>(&self, attribute: impl Fn(&Vertex) -> T) -> Vec<T> {
        self.vertices.iter().map(attribute).collect()
    }
}
