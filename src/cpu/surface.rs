//! Fetches the attributes of triangles that have turned out to be visible, and makes their planes.

use super::fragments::Shader;
use super::record::{Group, RecordRef, pair};
use super::shade::facet_shade;
use crate::frame::look::style::*;
use crate::lanes::{F, I, Scalar, SimdLanes, Splat, V2, V3, V4, bundle, on_lanes};
use crate::rules::planes::*;
use crate::rules::transform::{NormalRows, Placement, turn_normal, turn_tangent};

bundle! {
    /// The planes of a group of triangles. Only those that their style uses are filled in.
    struct Surface {
        depth: DepthPlane,
        uv: Plane2,
        second_uv: Plane2,
        /// Flipped on back faces.
        normal: Plane3,
        /// Flipped too. With no tangents, `at.w` is still -1 on a back face and 1 on a front face.
        tangent: Plane4,
        color: Plane4,
    }
}

/// The eight words that every vertex has.
struct Vertex<L: SimdLanes> {
    position: V3<L>,
    normal: V3<L>,
    uv: V2<L>,
}

impl<L: SimdLanes> Surface<L> {
    /// Sets up the triangles of `group` that belong to the shader's source. Other lanes come out as nonsense.
    pub(super) fn set_up(&mut self, shader: &Shader, group: &Group<L>, records: &[RecordRef], area: F<L>) {
        on_lanes!({
            let (view, style) = (shader.job.list.uniforms.view.map(&Splat), shader.style);
            self.depth = depth_plane(view, group.triangle, area);
            if style & (USES_UV | USES_SECOND_UV | USES_NORMAL | USES_COLOR) != 0 {
                self.set_attributes(
                    shader,
                    group,
                    weight_plane(view, group.triangle, area, group.weights(records)),
                    area,
                );
            }
        });
    }

    #[inline(always)]
    fn set_attributes(&mut self, shader: &Shader, group: &Group<L>, weights: Plane2<L>, area: F<L>) {
        let (streams, style, [a, b, c]) = (shader.job.input.streams(shader.source), shader.style, group.vertices);
        if style & USES_COLOR != 0 {
            let (words, stride) = (streams.colors, streams.color_words);
            self.color =
                plane4(weights, vector(a * stride, words), vector(b * stride, words), vector(c * stride, words));
        }
        if style & USES_SECOND_UV != 0 {
            let words = if streams.second_uvs.is_empty() { &[0; 2] } else { streams.second_uvs };
            let [[au, av], [bu, bv], [cu, cv]] =
                [(a << 1).gather_pairs(words), (b << 1).gather_pairs(words), (c << 1).gather_pairs(words)];
            self.second_uv = plane2(weights, pair(au, av), pair(bu, bv), pair(cu, cv));
        }
        if style & (USES_UV | USES_NORMAL) == 0 {
            return;
        }
        let (words, stride) = (streams.vertices, streams.vertex_words);
        let [first, second, third] = [vertex(a * stride, words), vertex(b * stride, words), vertex(c * stride, words)];
        if style & USES_UV != 0 {
            self.uv = plane2(weights, first.uv, second.uv, third.uv);
        }
        if style & USES_NORMAL == 0 {
            return;
        }
        let rows = normal_rows(&shader.job.list.placements, group.placement);
        let side = facing(area, rows.x.w);
        let mut normals = [first.normal, second.normal, third.normal];
        for normal in &mut normals {
            if style & FLAT_NORMALS != 0 {
                *normal = normal_or_flat(*normal, first.position, second.position, third.position);
            }
            *normal = turn_normal(rows, *normal, side);
        }
        if style & EVEN_FACETS != 0 {
            self.color.at = facet_shade(shader, normals[0]);
            return;
        }
        self.normal = plane3(weights, normals[0], normals[1], normals[2]);
        self.tangent.at.w = side;
        if style & USES_TANGENT != 0 {
            let words = streams.tangents;
            let [a, b, c] = [vector(a << 2, words), vector(b << 2, words), vector(c << 2, words)];
            self.tangent =
                plane4(weights, turn_tangent(rows, a, side), turn_tangent(rows, b, side), turn_tangent(rows, c, side));
        }
    }
}

#[inline(always)]
fn vector<L: SimdLanes>(at: I<L>, words: &[i32]) -> V4<L> {
    at.gather_floats(words).into()
}

#[inline(always)]
fn vertex<L: SimdLanes>(at: I<L>, words: &[i32]) -> Vertex<L> {
    let ([x, y, z, nx], [ny, nz, u, v]) = (at.gather_floats(words), (at + 4).gather_floats(words));
    Vertex { position: [x, y, z].into(), normal: [nx, ny, nz].into(), uv: [u, v].into() }
}

#[inline(always)]
fn normal_rows<L: SimdLanes>(placements: &[Placement<Scalar>], index: I<L>) -> NormalRows<L> {
    if index.eq(index.lane(0)).bits() == L::ALL {
        return placements[index.lane(0) as usize].normal_rows.map(&Splat);
    }
    let words: &[i32] = bytemuck::cast_slice(placements);
    let at = index * (size_of::<Placement<Scalar>>() / 4) as i32
        + (std::mem::offset_of!(Placement<Scalar>, normal_rows) / 4) as i32;
    NormalRows { x: vector(at, words), y: vector(at + 4, words), z: vector(at + 8, words) }
}
