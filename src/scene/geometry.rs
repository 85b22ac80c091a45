//! Triangles, lines or points, and their vertices.

use std::fmt;
use std::sync::{Arc, OnceLock};

use glam::{DVec3, Vec3, Vec3A};

use super::cluster::Clusters;
use super::outline::Outline;
use super::{Bounds, Color, Topology, Vertex, unique_id};
use crate::error::{Error, Result, require, require_all_finite};
use crate::lanes::{F, Scalar};
use crate::rules::math::{TINY, flush};
use crate::threads;

/// Triangles, lines or points, checked and prepared for drawing. It cannot change, and clones share it.
#[derive(Clone)]
pub struct Geometry(pub(crate) Arc<Triangles>);

/// A vertex's position, normal and uv, in that order: all that most shading needs, in half a cache line.
pub(crate) type PackedVertex = [f32; 8];

/// The most vertices in a geometry or a batch. With it, a vertex's place in words fits 31 bits.
const MAX_VERTICES: usize = 1 << 27;

/// The content of a [`Geometry`]. An attribute that is absent is empty.
pub(crate) struct Triangles {
    #[cfg_attr(not(feature = "gpu"), expect(dead_code))]
    pub(crate) id: u64,
    pub(crate) vertices: Vec<PackedVertex>,
    pub(crate) colors: Vec<[f32; 4]>,
    pub(crate) tangents: Vec<[f32; 4]>,
    pub(crate) second_uvs: Vec<[f32; 2]>,
    pub(crate) topology: Topology,
    /// The corners of triangles; or those of lines or points, unless they are the vertices in order.
    pub(crate) indices: Vec<[u32; 3]>,
    pub(crate) ends: Vec<u32>,
    /// The count of whichever it has.
    pub(crate) count: usize,
    pub(crate) has_normals: bool,
    /// Whether some vertex has a zero normal, in place of which its triangle's own is used.
    pub(crate) lacks_normals: bool,
    /// Whether each triangle has one normal at all its corners.
    pub(crate) is_faceted: bool,
    pub(crate) bounds: Option<Bounds>,
    /// Around all but the triangles that have no area.
    pub(crate) area_bounds: Option<Bounds>,
    pub(crate) clusters: Clusters,
    flat_span: OnceLock<Option<[DVec3; 3]>>,
    outline: OnceLock<Outline>,
}

impl Triangles {
    /// Three corners that are far apart, if all the others lie in their plane.
    pub(crate) fn flat_span(&self) -> Option<[DVec3; 3]> {
        *self.flat_span.get_or_init(|| {
            let corners = self.indices.as_flattened().iter();
            let mut points = corners.map(|&vertex| Vec3::from_slice(&self.vertices[vertex as usize]).as_dvec3());
            let farthest = |by: &dyn Fn(DVec3) -> f64| points.clone().max_by(|&a, &b| by(a).total_cmp(&by(b)));
            let a = points.clone().next()?;
            let b = farthest(&|point| point.distance_squared(a))?;
            let c = farthest(&|point| (point - a).cross(b - a).length_squared())?;
            let (normal, rounding) = ((b - a).cross(c - a).try_normalize()?, 1e-6 * (a.length() + a.distance(b)));
            points.all(|point| (point - a).dot(normal).abs() <= rounding).then_some([a, b, c])
        })
    }

    /// That of its lines or points, if it has any.
    pub(crate) fn outline(&self) -> Option<&Outline> {
        let bounds = self.bounds.filter(|_| self.topology != Topology::Triangles)?;
        let corners = self.count * self.topology.corners();
        Some(self.outline.get_or_init(|| Outline::new(end_points(&self.vertices, &self.ends, corners), bounds)))
    }

    pub(crate) fn corners(&self, triangle: usize) -> [[f32; 3]; 3] {
        self.indices[triangle].map(|k| Vec3::from_slice(&self.vertices[k as usize]).into())
    }
}

fn end_points(vertices: &[PackedVertex], ends: &[u32], corners: usize) -> impl ExactSizeIterator<Item = Vec3> {
    (0..corners).map(|k| Vec3::from_slice(&vertices[ends.get(k).map_or(k, |&end| end as usize)]))
}

pub(crate) fn has_area(corners: &[[f32; 3]; 3]) -> bool {
    let [a, b, c] = corners.map(|corner| Vec3::from(corner).as_dvec3());
    (b - a).cross(c - a) != DVec3::ZERO
}

/// The box around all the triangles, and that around those with an area.
fn bounds_of(triangles: impl Iterator<Item = [[f32; 3]; 3]>) -> [Option<Bounds>; 2] {
    let mut boxes = [(Vec3A::INFINITY, Vec3A::NEG_INFINITY); 2];
    for corners in triangles {
        let [a, b, c] = corners.map(Vec3A::from);
        let widened = |(low, high): (Vec3A, Vec3A)| (low.min(a).min(b).min(c), high.max(a).max(b).max(c));
        if widened(boxes[1]) != boxes[1] {
            boxes = [widened(boxes[0]), if has_area(&corners) { widened(boxes[1]) } else { boxes[1] }];
        }
    }
    boxes.map(|(low, high)| low.is_finite().then(|| Bounds { min: low.as_dvec3(), max: high.as_dvec3() }))
}

/// The attributes of a [`Geometry`] to be. Each that is given needs one entry for each position.
#[derive(Clone, Debug)]
#[must_use]
pub struct GeometryBuilder {
    pub(crate) positions: Vec<[f32; 3]>,
    pub(crate) topology: Topology,
    pub(crate) indices: Option<Vec<u32>>,
    pub(crate) normals: Option<Vec<[f32; 3]>>,
    pub(crate) uvs: Option<Vec<[f32; 2]>>,
    pub(crate) second_uvs: Option<Vec<[f32; 2]>>,
    pub(crate) colors: Option<Vec<[f32; 4]>>,
    pub(crate) tangents: Option<Vec<[f32; 4]>>,
}

impl Geometry {
    /// Begins a geometry with its vertices' positions, in metres. A coordinate below 2^-100 in size is 0.
    pub fn builder(positions: impl Into<Vec<[f32; 3]>>) -> GeometryBuilder {
        let positions = positions.into();
        GeometryBuilder {
            positions,
            topology: Topology::Triangles,
            indices: None,
            normals: None,
            uvs: None,
            second_uvs: None,
            colors: None,
            tangents: None,
        }
    }

    /// The count of triangles.
    pub fn triangle_count(&self) -> usize {
        self.0.indices.len()
    }

    /// What its corners make.
    pub fn topology(&self) -> Topology {
        self.0.topology
    }

    /// The box around what it draws, if anything.
    pub fn bounds(&self) -> Option<Bounds> {
        self.0.bounds
    }

    /// The vertices. One that was given no normal has a zero one, no uv (0, 0), and no colour white.
    pub fn vertices(&self) -> impl ExactSizeIterator<Item = Vertex> + '_ {
        self.0.vertices.iter().enumerate().map(|(index, &[x, y, z, nx, ny, nz, u, v])| {
            let color = self.0.colors.get(index).map_or(Color::WHITE, |&color| color.into());
            Vertex::new([x, y, z]).with_normal([nx, ny, nz]).with_uv([u, v]).with_color(color)
        })
    }

    /// Three vertex numbers for each triangle. For lines and points they are those that were given, if any.
    pub fn indices(&self) -> &[u32] {
        if self.0.topology == Topology::Triangles { self.0.indices.as_flattened() } else { &self.0.ends }
    }

    /// Each vertex's tangent, if they were given.
    pub fn tangents(&self) -> Option<&[[f32; 4]]> {
        Some(&self.0.tangents[..]).filter(|tangents| !tangents.is_empty())
    }

    /// Each vertex's second texture coordinates, if they were given.
    pub fn second_uvs(&self) -> Option<&[[f32; 2]]> {
        Some(&self.0.second_uvs[..]).filter(|uvs| !uvs.is_empty())
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Geometry").field("triangles", &self.triangle_count()).finish_non_exhaustive()
    }
}

impl GeometryBuilder {
    /// Three vertex numbers for each triangle, counter-clockwise. Without them every three vertices are a triangle.
    pub fn indices(self, indices: impl Into<Vec<u32>>) -> Self {
        Self { indices: Some(indices.into()), ..self }
    }

    /// Makes lines or points in place of triangles, of every two or each of the indices, or else of the vertices.
    pub fn topology(self, topology: Topology) -> Self {
        Self { topology, ..self }
    }

    /// Normals, of any length from 1e-11 to 1e14. Without them, or where one is zero, shading is flat.
    pub fn normals(self, normals: impl Into<Vec<[f32; 3]>>) -> Self {
        Self { normals: Some(normals.into()), ..self }
    }

    /// The first set of texture coordinates.
    pub fn uvs(self, uvs: impl Into<Vec<[f32; 2]>>) -> Self {
        Self { uvs: Some(uvs.into()), ..self }
    }

    /// The second set of texture coordinates.
    pub fn second_uvs(self, uvs: impl Into<Vec<[f32; 2]>>) -> Self {
        Self { second_uvs: Some(uvs.into()), ..self }
    }

    /// Linear colours with straight alpha.
    pub fn colors(self, colors: impl Into<Vec<[f32; 4]>>) -> Self {
        Self { colors: Some(colors.into()), ..self }
    }

    /// Tangents as glTF has them: a direction, then 1 or -1 for the bitangent's side.
    pub fn tangents(self, tangents: impl Into<Vec<[f32; 4]>>) -> Self {
        Self { tangents: Some(tangents.into()), ..self }
    }

    /// Checks the attributes and prepares them for drawing.
    ///
    /// # Errors
    /// Names the place, if a number is not finite, an attribute's length differs from the positions', an index is
    /// out of range, or corners are left over. Also if rayon's threads cannot be started.
    pub fn build(mut self) -> Result<Geometry> {
        threads::start()?;
        let count = self.positions.len();
        check_attribute("position", Some(&self.positions), count)?;
        check_attribute("normal", self.normals.as_deref(), count)?;
        check_attribute("uv", self.uvs.as_deref(), count)?;
        check_attribute("second uv", self.second_uvs.as_deref(), count)?;
        check_attribute("color", self.colors.as_deref(), count)?;
        check_attribute("tangent", self.tangents.as_deref(), count)?;
        check_indices(self.indices.as_deref(), count, self.topology)?;

        self.positions.as_flattened_mut().iter_mut().for_each(|meters| *meters = flush::<Scalar>(F(*meters), TINY).0);
        let (topology, corners) = (self.topology, self.indices.as_ref().map_or(count, Vec::len));
        let (indices, ends): (Vec<[u32; 3]>, _) = match topology {
            Topology::Triangles => {
                (self.indices.unwrap_or_else(|| (0..count as u32).collect()).as_chunks().0.to_vec(), Vec::new())
            }
            _ => (Vec::new(), self.indices.unwrap_or_default()),
        };
        let vertex = |(k, &[x, y, z]): (usize, &[f32; 3])| {
            let [nx, ny, nz] = self.normals.as_ref().map_or([0.0; 3], |normals| normals[k]);
            let [u, v] = self.uvs.as_ref().map_or([0.0; 2], |uvs| uvs[k]);
            [x, y, z, nx, ny, nz, u, v]
        };
        let survey = || {
            let vertices: Vec<PackedVertex> = self.positions.iter().enumerate().map(vertex).collect();
            if topology != Topology::Triangles {
                let each = end_points(&vertices, &ends, corners).map(|point| Bounds::of_point(point.as_dvec3()));
                let bounds = each.reduce(Bounds::union);
                return (vertices, false, [bounds; 2]);
            }
            let normal_of = |k: u32| &vertices[k as usize][3..6];
            let is_faceted =
                indices.iter().all(|corners| corners.iter().all(|&k| normal_of(k) == normal_of(corners[0])));
            (vertices, is_faceted, bounds_of(indices.iter().map(|corners| corners.map(|k| self.positions[k as usize]))))
        };
        let (clusters, (vertices, is_faceted, [bounds, area_bounds])) =
            rayon::join(|| Clusters::new(&self.positions, &indices), survey);
        Ok(Geometry(Arc::new(Triangles {
            id: unique_id(),
            topology,
            ends,
            count: corners / topology.corners(),
            has_normals: vertices.iter().any(|vertex| has_normal(vertex)),
            lacks_normals: !vertices.iter().all(|vertex| has_normal(vertex)),
            outline: OnceLock::new(),
            is_faceted,
            bounds,
            area_bounds,
            clusters,
            flat_span: OnceLock::new(),
            colors: self.colors.unwrap_or_default(),
            tangents: self.tangents.unwrap_or_default(),
            second_uvs: self.second_uvs.unwrap_or_default(),
            vertices,
            indices,
        })))
    }
}

/// Of a vertex that begins as a packed one does.
pub(crate) fn has_normal(vertex: &[f32]) -> bool {
    vertex[3..6].iter().any(|n| n.abs() >= 1e-11)
}

/// Refuses an attribute unless it has one finite entry for each vertex.
fn check_attribute<const N: usize>(name: &str, values: Option<&[[f32; N]]>, count: usize) -> Result<()> {
    let Some(values) = values else { return Ok(()) };
    check_count(name, values.len(), count)?;
    let check = |(k, value): (usize, &[f32; N])| {
        require_all_finite(name, value).map_err(|error| error.within(format_args!("vertex {k}")))
    };
    if all_finite(values) { Ok(()) } else { values.iter().enumerate().try_for_each(check) }
}

/// Refuses an attribute unless it has as many `entries` as there are vertices.
pub(crate) fn check_count(name: &str, entries: usize, count: usize) -> Result<()> {
    if entries == count {
        Ok(())
    } else {
        Err(Error::invalid(format!("there are {count} vertices, but {entries} {name}s")))
    }
}

/// It does not stop early, and so goes a vector at a time.
pub(crate) fn all_finite<const N: usize>(values: &[[f32; N]]) -> bool {
    values.as_flattened().iter().fold(true, |all, value| all & value.is_finite())
}

/// Refuses corners that are left over or that name no vertex.
pub(crate) fn check_indices(indices: Option<&[u32]>, vertex_count: usize, topology: Topology) -> Result<()> {
    if vertex_count > MAX_VERTICES {
        return Err(Error::limit(format!("{vertex_count} vertices are past the limit of {MAX_VERTICES} in one list")));
    }
    let each = topology.corners();
    let Some(indices) = indices else {
        return require(
            vertex_count.is_multiple_of(each),
            "the count of vertices",
            vertex_count,
            format_args!("a multiple of {each}"),
        );
    };
    require(
        indices.len().is_multiple_of(each),
        "the count of indices",
        indices.len(),
        format_args!("a multiple of {each}"),
    )?;
    if (indices.iter().fold(0, |most, &index| index.max(most)) as usize) < vertex_count {
        return Ok(());
    }
    match indices.iter().position(|&index| index as usize >= vertex_count) {
        Some(k) => Err(Error::invalid(format!(
            "index {k} is {}, which is out of range: there are {vertex_count} vertices",
            indices[k]
        ))),
        None => Ok(()),
    }
}
