//! Fetches the vertices of triangles that have turned out to be visible, a triangle to a lane, and has their planes
//! made.

use super::record::{Group, RecordRef};
use super::shader::Shader;
use crate::lanes::{F, I, LaneMap, Scalar, SimdLanes, Splat, V4, on_lanes};
use crate::plan::input::Streams;
use crate::rules::attributes::{self, CornerVectors, NormalPlane, Planes, Stream, Surface, Vertices, corner_normals};
use crate::rules::planes::{DepthPlane, Plane2, Plane4};
use crate::rules::planes::{depth_plane, weight_plane};
use crate::rules::state::*;
use crate::rules::transform::{NormalRows, Placement};
use crate::shading::fragment::Fragment;
use crate::shading::program;
use crate::shading::stage::{LightStage, Runner, Stage};

/// Sets up the triangles of `group` that belong to the shader's source. Other lanes come out as nonsense.
///
/// Even facets are shaded here, once each, and their colour takes the place of their vertices'.
pub(super) fn set_up<L: SimdLanes>(
    shader: &Shader,
    group: &Group<L>,
    records: &[RecordRef],
    area: F<L>,
    surface: &mut Surface<L>,
) {
    on_lanes!({
        let (view, state) = (shader.job.list.uniforms.view.map(&Splat), shader.variant.state);
        surface.depth = depth_plane(view, group.triangle, area);
        if state.has(USES_UV | USES_SECOND_UV | USES_NORMAL | USES_COLOR).0 {
            let vertices = Gathered {
                streams: shader.job.input.streams(shader.source),
                placements: &shader.job.list.placements,
                group,
            };
            if state.has(EVEN_FACETS).0 {
                let mut facets = Facets { shader: *shader, fragment: Fragment::zero() };
                facets.shader.variant = program::BY_NORMAL_ALONE;
                facets.fragment.at.normal = corner_normals(&vertices, vertices.read(Stream::Second), state, area).a;
                program::surface(&mut facets);
                surface.color.at = facets.fragment.color;
            } else {
                let weights = weight_plane(view, group.triangle, area, group.weights(records));
                attributes::set_up(&vertices, state, weights, area, surface);
            }
        }
    });
}

/// Runs the program on a fragment whose lanes are triangles.
struct Facets<'a, L: SimdLanes> {
    shader: Shader<'a>,
    fragment: Fragment<L>,
}

/// A build that is not optimised keeps the stages that never apply, so there each has a stack frame of its own.
macro_rules! in_facets {
    ($stage:expr) => {
        if cfg!(debug_assertions) { on_lanes!($stage) } else { $stage }
    };
}

impl<L: SimdLanes> Runner for Facets<'_, L> {
    #[inline(always)]
    fn stage<S: Stage>(&mut self) {
        if S::applies(program::BY_NORMAL_ALONE.features).0 {
            in_facets!(S::run(&self.shader.with(&[V4::zero(); _]), &mut self.fragment));
        }
    }

    #[inline(always)]
    fn for_each_light<S: LightStage>(&mut self) {
        for &light in self.shader.job.lights.iter().filter(|_| S::applies(self.shader.variant.features).0) {
            in_facets!({
                S::arrive(&self.shader.with(&[V4::zero(); _]), light, &mut self.fragment);
                S::reflect(&self.shader.with(&[V4::zero(); _]), light, &mut self.fragment);
            });
        }
    }
}

struct Gathered<'a, L: SimdLanes> {
    streams: Streams<'a>,
    placements: &'a [Placement<Scalar>],
    group: &'a Group<L>,
}

#[inline(always)]
fn vector<L: SimdLanes>(at: I<L>, words: &[i32]) -> V4<L> {
    at.gather_floats(words).into()
}

impl<L: SimdLanes> Gathered<'_, L> {
    #[inline(always)]
    fn of_vertex(&self, stream: Stream, vertex: I<L>) -> V4<L> {
        let streams = &self.streams;
        match stream {
            Stream::First => vector(vertex * streams.vertex_words, streams.vertices),
            Stream::Second => vector(vertex * streams.vertex_words + 4, streams.vertices),
            Stream::Color => vector(vertex * streams.color_words, streams.colors),
            Stream::Tangent => vector(vertex << 2, streams.tangents),
            Stream::SecondUv => {
                let [u, v] = (vertex << 1).gather_pairs(if streams.second_uvs.is_empty() {
                    &[0; 2]
                } else {
                    streams.second_uvs
                });
                V4 { x: u.as_float(), y: v.as_float(), ..V4::zero() }
            }
        }
    }
}

impl<L: SimdLanes> Vertices<L> for Gathered<'_, L> {
    #[inline(always)]
    fn read(&self, stream: Stream) -> CornerVectors<L> {
        let [a, b, c] = self.group.vertices;
        CornerVectors { a: self.of_vertex(stream, a), b: self.of_vertex(stream, b), c: self.of_vertex(stream, c) }
    }

    #[inline(always)]
    fn normal_rows(&self) -> NormalRows<L> {
        let (placements, index) = (self.placements, self.group.placement);
        if index.eq(index.lane(0)).bits() == L::ALL {
            return placements[index.lane(0) as usize].normal_rows.map(&Splat);
        }
        let words: &[i32] = bytemuck::cast_slice(placements);
        let at = index * (size_of::<Placement<Scalar>>() / 4) as i32
            + (std::mem::offset_of!(Placement<Scalar>, normal_rows) / 4) as i32;
        NormalRows { x: vector(at, words), y: vector(at + 4, words), z: vector(at + 8, words) }
    }
}

/// For each pixel of a block, the planes of the triangle that a map picks.
pub(super) struct Picked<'a, L: SimdLanes, Pick>(pub(super) &'a Surface<L>, pub(super) &'a Pick);

macro_rules! picked {
    ($($plane:ident: $type:ident),*) => {$(
        #[inline(always)]
        fn $plane(&self) -> $type<L> {
            self.0.$plane.map(self.1)
        }
    )*};
}

impl<L: SimdLanes, Pick: LaneMap<L, L>> Planes<L> for Picked<'_, L, Pick> {
    picked!(depth: DepthPlane, uv: Plane2, second_uv: Plane2, normal: NormalPlane, tangent: Plane4, color: Plane4);
}
