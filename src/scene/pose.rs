//! Where a mesh stands in the world, with all that follows from that for any view.

use glam::{DAffine3, DMat3, DVec3, Vec4};

use super::Bounds;

#[derive(Clone, Debug)]
pub(crate) struct Pose {
    pub(crate) transform: DAffine3,
    /// The rows that turn normals, with no entry above 1 in size.
    pub(crate) normal_rows: [Vec4; 3],
    pub(crate) is_mirror: bool,
    /// The mean factor of its lengths.
    pub(crate) scale: f32,
}

/// A sphere around an object. These are kept apart from the objects, since most are read only to be culled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sphere {
    pub(crate) center: DVec3,
    pub(crate) radius: f64,
}

impl Pose {
    pub(crate) fn new(transform: DAffine3) -> Self {
        let (normals, is_mirror) = normal_matrix(&transform.matrix3);
        let normal_rows = [0, 1, 2].map(|row| normals.row(row).as_vec3().extend(0.0));
        Self {
            transform,
            normal_rows,
            is_mirror,
            scale: libm::cbrt(transform.matrix3.determinant().abs()).min(1e12) as f32,
        }
    }

    /// The sphere around a mesh with these `bounds`.
    pub(crate) fn sphere(&self, bounds: Option<Bounds>) -> Sphere {
        let (center, half) = bounds.map_or((DVec3::ZERO, DVec3::ZERO), |bounds| (bounds.center(), bounds.size() / 2.0));
        let diagonals = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, y)| half * DVec3::new(x, y, 1.0));
        let lengths = diagonals.map(|diagonal| self.transform.transform_vector3(diagonal).length_squared());
        Sphere {
            center: self.transform.transform_point3(center),
            radius: lengths.into_iter().fold(0.0, f64::max).sqrt(),
        }
    }
}

/// What turns normals, and whether `linear` mirrors. Cofactors turn them as the inverse transpose does, and also exist
/// for a flattened object.
pub(crate) fn normal_matrix(linear: &DMat3) -> (DMat3, bool) {
    let [x, y, z] = [linear.x_axis, linear.y_axis, linear.z_axis];
    let cofactors = [y.cross(z), z.cross(x), x.cross(y)];
    let is_mirror = x.dot(cofactors[0]) < 0.0;
    let size = cofactors.iter().fold(1e-300, |size: f64, column| size.max(column.abs().max_element()));
    (
        DMat3::from_cols(cofactors[0], cofactors[1], cofactors[2]) * (if is_mirror { -1.0 } else { 1.0 } / size),
        is_mirror,
    )
}
