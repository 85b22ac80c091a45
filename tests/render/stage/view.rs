//! A stage in view space and in drawing order, which is where the immediate API and the reference both begin.

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Blend, Light, Projection};

use super::{Shape, Stage, Surface, Vertex};

/// One primitive of one instance, in view space. Its front faces are counter-clockwise, mirrored or not.
pub struct Part {
    pub surface: Surface,
    pub triangles: Vec<[Vertex; 3]>,
    /// The ids of its object and of its first triangle.
    pub object: u32,
    pub first_triangle: u32,
    /// Its place in scene order.
    pub number: usize,
    center_depth: f64,
}

impl Part {
    fn new(shape: &Shape, surface: Surface, to_view: DAffine3) -> Self {
        let (normal_matrix, handedness) =
            (to_view.matrix3.inverse().transpose(), to_view.matrix3.determinant().signum());
        let moved = |index: u32| {
            let vertex = shape.vertices[index as usize];
            Vertex {
                position: to_view.transform_point3(vertex.position),
                normal: normal_matrix * vertex.normal,
                tangent: (to_view.matrix3 * vertex.tangent.truncate()).extend(vertex.tangent.w * handedness),
                ..vertex
            }
        };
        let triangle = |&[a, b, c]: &[u32; 3]| {
            let corners = if handedness < 0.0 { [a, c, b] } else { [a, b, c] }.map(moved);
            let [a, b, c] = corners.map(|corner| corner.position);
            let flat = (b - a).cross(c - a).normalize_or_zero();
            corners.map(|corner| if corner.normal == DVec3::ZERO { Vertex { normal: flat, ..corner } } else { corner })
        };
        let positions = || shape.vertices.iter().map(|vertex| vertex.position);
        let center = (positions().fold(DVec3::MAX, DVec3::min) + positions().fold(DVec3::MIN, DVec3::max)) / 2.0;
        let center_depth = -to_view.transform_point3(center).z;
        Self {
            surface,
            triangles: shape.triangles.iter().map(triangle).collect(),
            object: 0,
            first_triangle: 0,
            number: 0,
            center_depth,
        }
    }
}

impl Stage {
    /// Opaque and masked parts in scene order, then blended parts from far to near.
    pub fn parts(&self) -> Vec<Part> {
        let (mut parts, mut object) = (Vec::new(), 0);
        for prop in &self.props {
            for instance in prop.instances.as_deref().unwrap_or(&[DAffine3::IDENTITY]) {
                object += 1;
                let mut first_triangle = 1;
                for (shape, surface) in &prop.primitives {
                    let mut surface = surface.clone();
                    surface.material.shading = self.view.unwrap_or(surface.material.shading);
                    let to_view = self.camera.pose.inverse() * prop.transform * *instance;
                    parts.push(Part {
                        object,
                        first_triangle,
                        number: parts.len(),
                        ..Part::new(shape, surface, to_view)
                    });
                    first_triangle += shape.triangles.len() as u32;
                }
            }
        }
        let rank = |part: &Part| if part.surface.blend() == Blend::Opaque { f64::MAX } else { part.center_depth };
        parts.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        parts
    }

    pub fn lights_in_view(&self) -> Vec<Light> {
        let to_view = self.camera.pose.inverse();
        let moved = |mut light: Light| {
            light.position = to_view.transform_point3(light.position);
            light.direction = to_view.transform_vector3(light.direction).normalize();
            light
        };
        self.lights.iter().copied().map(moved).collect()
    }

    pub fn is_perspective(&self) -> bool {
        matches!(self.camera.lens.projection, Projection::Perspective { .. })
    }

    /// The pixels that a metre covers at that depth.
    pub fn pixels_per_meter(&self, depth: f64) -> f64 {
        f64::from(self.height)
            / match self.camera.lens.projection {
                Projection::Perspective { fov_degrees } => 2.0 * (fov_degrees.to_radians() / 2.0).tan() * depth,
                Projection::Orthographic { height } => height,
                other => unimplemented!("{other:?}"),
            }
    }

    /// A view-space point as (x w, y w, w), with x and y in pixels.
    pub fn homogeneous(&self, point: DVec3) -> DVec3 {
        let (w, focal) = (if self.is_perspective() { -point.z } else { 1.0 }, self.pixels_per_meter(1.0));
        dvec3(f64::from(self.width) / 2.0 * w + focal * point.x, f64::from(self.height) / 2.0 * w - focal * point.y, w)
    }

    /// The view-space point at that depth behind a pixel's centre.
    pub fn point_at(&self, x: u32, y: u32, depth: f64) -> DVec3 {
        let right = f64::from(x) + 0.5 - f64::from(self.width) / 2.0;
        let up = f64::from(self.height) / 2.0 - f64::from(y) - 0.5;
        (dvec3(right, up, 0.0) / self.pixels_per_meter(depth)).with_z(-depth)
    }
}
