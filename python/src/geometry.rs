//! Geometry from arrays, and back.

use std::collections::HashMap;

use fogbow::Topology;
use fogbow::glam::Vec3;
use pyo3::prelude::*;

use crate::arrays::{Array, NewArray, copied, items, new_rows};
use crate::errors::{Result, choose, invalid};
use crate::pool;

const TOPOLOGIES: &[(&str, Topology)] =
    &[("triangles", Topology::Triangles), ("lines", Topology::Lines), ("points", Topology::Points)];

#[pyclass(frozen, module = "fogbow._native")]
pub struct Geometry(pub fogbow::Geometry);

#[pymethods]
impl Geometry {
    /// The `attributes` are those that [`attributes`](Self::attributes) names.
    #[new]
    fn new(
        py: Python,
        topology: &str,
        indices: Option<Array<u32>>,
        mut attributes: HashMap<String, Array<f32>>,
    ) -> Result<Self> {
        let mut take = |name: &str| attributes.remove(name);
        let positions: Vec<[f32; 3]> = copied(&take("vertices"))?.unwrap_or_default();
        let mut builder = fogbow::Geometry::builder(positions).topology(choose("topology", topology, TOPOLOGIES)?);
        macro_rules! set {
            ($($name:ident: $item:ty = $array:expr),*) => {$(
                if let Some(values) = copied::<_, $item>(&$array)? {
                    builder = builder.$name(values);
                }
            )*};
        }
        set!(indices: u32 = indices, normals: [f32; 3] = take("normals"), uvs: [f32; 2] = take("uvs"));
        set!(second_uvs: [f32; 2] = take("second_uvs"), colors: [f32; 4] = take("colors"), tangents: [f32; 4] = take("tangents"));
        pool::run(py, || builder.build()).map(Self)
    }

    fn with_positions(&self, py: Python, positions: Array<f32>) -> Result<Self> {
        let positions: Vec<[f32; 3]> = items(&positions)?.into();
        pool::run(py, || self.0.with_positions(positions)).map(Self)
    }

    fn topology(&self) -> Option<&'static str> {
        TOPOLOGIES.iter().find(|(_, topology)| *topology == self.0.topology()).map(|&(name, _)| name)
    }

    fn count(&self) -> usize {
        self.0.vertices().len()
    }

    fn indices<'py>(&self, py: Python<'py>) -> PyResult<NewArray<'py, u32>> {
        new_rows(py, self.0.indices().iter().map(|&index| [index]).collect())
    }

    fn positions<'py>(&self, py: Python<'py>) -> PyResult<NewArray<'py, f32>> {
        new_rows(py, self.0.vertices().map(|vertex| vertex.position).collect())
    }

    /// All that makes the same geometry again.
    fn attributes<'py>(&self, py: Python<'py>) -> PyResult<HashMap<&'static str, NewArray<'py, f32>>> {
        let mut all = HashMap::from([
            ("vertices", self.positions(py)?),
            ("normals", new_rows(py, self.0.vertices().map(|vertex| vertex.normal).collect())?),
            ("uvs", new_rows(py, self.0.vertices().map(|vertex| vertex.uv).collect())?),
        ]);
        all.extend(colors(&self.0).map(|colors| new_rows(py, colors).map(|array| ("colors", array))).transpose()?);
        all.extend(self.0.tangents().map(|it| new_rows(py, it.into()).map(|array| ("tangents", array))).transpose()?);
        all.extend(
            self.0.second_uvs().map(|it| new_rows(py, it.into()).map(|array| ("second_uvs", array))).transpose()?,
        );
        Ok(all)
    }
}

/// Those of the vertices, unless all are white.
pub fn colors(geometry: &fogbow::Geometry) -> Option<Vec<[f32; 4]>> {
    let colors = || geometry.vertices().map(|vertex| vertex.color.into());
    colors().any(|color: [f32; 4]| color != [1.0; 4]).then(|| colors().collect())
}

/// The mean of the normals of the triangles around each vertex, weighted by their angles there.
#[pyfunction]
pub fn vertex_normals<'py>(py: Python<'py>, positions: Array<f32>, indices: Array<u32>) -> Result<NewArray<'py, f32>> {
    let (positions, triangles): (&[[f32; 3]], &[[u32; 3]]) = (items(&positions)?, items(&indices)?);
    let mut sums = vec![Vec3::ZERO; positions.len()];
    for corners in triangles {
        let [Some(a), Some(b), Some(c)] =
            corners.map(|k| positions.get(k as usize).map(|&at| Vec3::from(at).as_dvec3()))
        else {
            return Err(invalid(format!("faces has {corners:?}, but there are only {} vertices", positions.len())));
        };
        let area = (b - a).cross(c - a);
        let (normal, sine) = (area.normalize_or_zero().as_vec3(), area.length());
        for (&vertex, cosine) in corners.iter().zip([(b - a).dot(c - a), (c - b).dot(a - b), (a - c).dot(b - c)]) {
            sums[vertex as usize] += normal * (sine as f32).atan2(cosine as f32);
        }
    }
    Ok(new_rows(py, sums.into_iter().map(|sum| sum.normalize_or_zero().to_array()).collect())?)
}
