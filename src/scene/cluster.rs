//! Splits a geometry into clusters: small groups of triangles that lie together.
//!
//! A cluster is culled as a whole, and its vertices are transformed once into a table that fits the fastest memory.
//! Triangles keep their numbers, so the order in which clusters hold them shows nowhere.

use glam::{DVec3, Vec3};
use rayon::prelude::*;

use crate::lanes::{F, Scalar, V3};
use crate::rules::cull::ClusterBounds;
use crate::threads;

/// The triangles in every cluster but a geometry's last.
pub(crate) const CLUSTER_TRIANGLES: usize = 128;
/// Triangles are reordered only within blocks of this many clusters, so that a range of clusters holds a bounded
/// range of triangle numbers.
pub(crate) const BLOCK_CLUSTERS: usize = 1 << 15;
/// The most vertices that a cluster has.
pub(crate) const CLUSTER_VERTICES: usize = 3 * CLUSTER_TRIANGLES;
/// The bits of one corner in a word of [`Clusters::corners`].
pub(crate) const CORNER_BITS: u32 = 10;
const _: () = assert!(CLUSTER_VERTICES <= 1 << CORNER_BITS);
/// The zeros after each list, so that a whole vector can be read from any entry.
const PADDING: usize = 16;
/// The fewest items that are worth handing to another thread.
pub(crate) const SHARE: usize = 1 << 14;

/// The clusters of one geometry. Cluster `k` has the triangles from `k * CLUSTER_TRIANGLES` on.
#[derive(Default)]
pub(crate) struct Clusters {
    pub(crate) bounds: Vec<ClusterBounds<Scalar>>,
    /// Where each cluster's vertices begin, and at last where they end.
    pub(crate) vertex_starts: Vec<u32>,
    /// The vertices' x, y and z, each in a list of its own.
    pub(crate) positions: [Vec<f32>; 3],
    /// Each vertex's number in the geometry.
    pub(crate) vertex_numbers: Vec<i32>,
    /// Each triangle's three corners, counted from its cluster's first vertex.
    pub(crate) corners: Vec<i32>,
    /// Each triangle's number in the geometry.
    pub(crate) triangle_numbers: Vec<i32>,
}

#[derive(Clone, Copy)]
struct Member {
    centroid: Vec3,
    triangle: u32,
}

impl Clusters {
    pub(super) fn new(positions: &[[f32; 3]], indices: &[[u32; 3]]) -> Self {
        let centroid = |corners: &[u32; 3]| corners.iter().map(|&k| Vec3::from(positions[k as usize]) / 4.0).sum();
        let member = |(corners, triangle)| Member { centroid: centroid(corners), triangle };
        let mut members: Vec<Member> =
            indices.par_iter().zip(0..indices.len() as u32).with_min_len(SHARE).map(member).collect();
        members.chunks_mut(BLOCK_CLUSTERS * CLUSTER_TRIANGLES).for_each(split);

        let mut clusters = Self { vertex_starts: vec![0], ..Self::default() };
        // Where each vertex was last listed. A place before the cluster's start belongs to an earlier cluster.
        let mut places = vec![None::<u32>; positions.len()];
        for group in members.chunks(CLUSTER_TRIANGLES) {
            let start = clusters.vertex_numbers.len() as u32;
            for member in group {
                let [a, b, c] = indices[member.triangle as usize].map(|vertex| {
                    let place = &mut places[vertex as usize];
                    if place.is_none_or(|place| place < start) {
                        *place = Some(clusters.vertex_numbers.len() as u32);
                        clusters.vertex_numbers.push(vertex as i32);
                    }
                    place.map_or(0, |place| place - start)
                });
                clusters.corners.push((a | b << CORNER_BITS | c << (2 * CORNER_BITS)) as i32);
                clusters.triangle_numbers.push(member.triangle as i32);
            }
            clusters.vertex_starts.push(clusters.vertex_numbers.len() as u32);
        }
        clusters.bounds = members.par_chunks(CLUSTER_TRIANGLES).map(|group| bound(group, positions, indices)).collect();
        clusters.positions = [0, 1, 2].map(|axis| {
            let mut along = vec![0.0; clusters.vertex_numbers.len() + PADDING];
            threads::map(along.chunks_mut(SHARE).zip(clusters.vertex_numbers.chunks(SHARE)), |(along, numbers)| {
                along.iter_mut().zip(numbers).for_each(|(place, &k)| *place = positions[k as usize][axis]);
            });
            along
        });
        for list in [&mut clusters.vertex_numbers, &mut clusters.corners, &mut clusters.triangle_numbers] {
            list.extend([0; PADDING]);
            list.shrink_to_fit();
        }
        clusters
    }
}

/// Halves `members` along their longest axis, at a multiple of a cluster, until each half is one cluster.
fn split(members: &mut [Member]) {
    if members.len() <= CLUSTER_TRIANGLES {
        members.sort_unstable_by_key(|member| member.triangle);
        return;
    }
    let widen = |(low, high): (Vec3, Vec3), member: &Member| (low.min(member.centroid), high.max(member.centroid));
    let (low, high) = members.iter().fold((Vec3::INFINITY, Vec3::NEG_INFINITY), widen);
    let axis = (high - low).max_position();
    let middle = members.len().div_ceil(CLUSTER_TRIANGLES) / 2 * CLUSTER_TRIANGLES;
    members.select_nth_unstable_by(middle, |a, b| {
        a.centroid[axis].total_cmp(&b.centroid[axis]).then(a.triangle.cmp(&b.triangle))
    });
    let (first, second) = members.split_at_mut(middle);
    rayon::join(|| split(first), || split(second));
}

/// The box around a cluster, and the cone around its triangles' normals.
fn bound(group: &[Member], positions: &[[f32; 3]], indices: &[[u32; 3]]) -> ClusterBounds<Scalar> {
    let corners =
        |member: &Member| indices[member.triangle as usize].map(|k| Vec3::from(positions[k as usize]).as_dvec3());
    let widen = |(low, high): (DVec3, DVec3), corner| (low.min(corner), high.max(corner));
    let (low, high) = group.iter().flat_map(corners).fold((DVec3::INFINITY, DVec3::NEG_INFINITY), widen);
    let center = ((low + high) / 2.0).as_vec3().as_dvec3();
    let radius =
        group.iter().flat_map(corners).map(|corner| corner.distance_squared(center)).fold(0.0, f64::max).sqrt();

    let normals: Vec<DVec3> =
        group.iter().map(corners).filter_map(|[a, b, c]| (b - a).cross(c - a).try_normalize()).collect();
    let axis = normals.iter().sum::<DVec3>().normalize_or_zero();
    let cosine = normals.iter().map(|normal| normal.dot(axis)).fold(1.0, f64::min);
    // The margin keeps triangles that are nearly edge on, which snapping may turn to face the eye.
    let sine = if cosine > 0.0 { (1.0 - cosine * cosine).max(0.0).sqrt() + 0.02 } else { 2.0 };
    ClusterBounds {
        center: V3::from(center.as_vec3().to_array()),
        radius: F(radius as f32),
        half_size: V3::from((high - center).max(center - low).as_vec3().to_array()),
        cone_sine: F(sine as f32),
        cone_axis: V3::from(axis.as_vec3().to_array()),
        unused: F(0.0),
    }
}
