//! From a triangle's vertices to the planes of its attributes, and from those to a fragment's attributes.
//!
//! A back end supplies the memory. Only what a part's [state](super::state) uses is read or filled in.

use super::planes::*;
use super::state::*;
use super::transform::{NormalRows, turn_normal, turn_tangent};
use crate::lanes::{Condition, Control, F, I, M, Uniform, V2, V3, V4, bundle, choose, only_if};

bundle! {
    /// The planes of a triangle.
    struct Surface {
        depth: DepthPlane,
        uv: Plane2,
        second_uv: Plane2,
        normal: NormalPlane,
        /// Flipped too. With no tangents, `at.w` is still -1 on a back face and 1 on a front face.
        tangent: Plane4,
        color: Plane4,
    }

    struct NormalPlane {
        /// Flipped on a back face.
        plane: Plane3,
        /// The metres in one of the mesh's own units.
        scale: F,
    }

    /// A triangle's attributes at one point of the image.
    struct Attributes {
        pixel: V2,
        depth: F,
        uv: Footprint,
        color: V4,
        normal: V3,
        tangent: V4,
        /// That of the [`Point`], for a frame with no tangents and for shadows.
        slope: V2,
        second_uv: Footprint,
        /// That of the [`NormalPlane`]. It comes with the slope.
        scale: F,
    }

    /// A value at each corner.
    struct CornerVectors { a: V4, b: V4, c: V4, }
    /// In view space, on the `side` that is seen: 1 for the front and -1 for the back.
    struct CornerNormals { a: V3, b: V3, c: V3, side: F, scale: F, }
}

/// Four words of a vertex.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    /// The position, and the normal's x.
    First,
    /// The rest of the normal, and uv.
    Second,
    Color,
    Tangent,
    /// In x and y.
    SecondUv,
}

/// Where a back end keeps a triangle's vertices.
pub(crate) trait Vertices<L: Control> {
    fn read(&self, stream: Stream) -> CornerVectors<L>;
    fn normal_rows(&self) -> NormalRows<L>;
}

/// Where it keeps a triangle's planes.
pub(crate) trait Planes<L: Control> {
    fn depth(&self) -> DepthPlane<L>;
    fn uv(&self) -> Plane2<L>;
    fn second_uv(&self) -> Plane2<L>;
    fn normal(&self) -> NormalPlane<L>;
    fn tangent(&self) -> Plane4<L>;
    fn color(&self) -> Plane4<L>;
}

/// `second` is the [`Stream::Second`].
#[inline(always)]
pub(crate) fn corner_normals<L: Control>(
    vertices: &impl Vertices<L>,
    second: CornerVectors<L>,
    state: I<Uniform<L>>,
    area: F<L>,
) -> CornerNormals<L> {
    let (CornerVectors { a, b, c }, rows) = (vertices.read(Stream::First), vertices.normal_rows());
    let normals = &mut CornerNormals {
        a: V3 { x: a.w, y: second.a.x, z: second.a.y },
        b: V3 { x: b.w, y: second.b.x, z: second.b.y },
        c: V3 { x: c.w, y: second.c.x, z: second.c.y },
        side: facing(area, rows.x.w),
        scale: rows.y.w,
    };
    only_if!(state.has(FLAT_NORMALS), normals => {
        normals.a = normal_or_flat(normals.a, a.xyz(), b.xyz(), c.xyz());
        normals.b = normal_or_flat(normals.b, a.xyz(), b.xyz(), c.xyz());
        normals.c = normal_or_flat(normals.c, a.xyz(), b.xyz(), c.xyz());
    });
    let CornerNormals { a, b, c, side, scale } = *normals;
    CornerNormals {
        a: turn_normal(rows, a, side),
        b: turn_normal(rows, b, side),
        c: turn_normal(rows, c, side),
        side,
        scale,
    }
}

/// Fills in all of a surface but its depth, given the plane of its corners' `weights`.
#[inline(always)]
pub(crate) fn set_up<L: Control>(
    vertices: &impl Vertices<L>,
    state: I<Uniform<L>>,
    weights: Plane2<L>,
    area: F<L>,
    surface: &mut Surface<L>,
) {
    only_if!(state.has(USES_COLOR), surface => {
        let CornerVectors { a, b, c } = vertices.read(Stream::Color);
        surface.color = plane4(weights, a, b, c);
    });
    only_if!(state.has(USES_SECOND_UV), surface => {
        let CornerVectors { a, b, c } = vertices.read(Stream::SecondUv);
        surface.second_uv = plane2(weights, [a.x, a.y].into(), [b.x, b.y].into(), [c.x, c.y].into());
    });
    only_if!(state.has(USES_UV | USES_NORMAL), surface => {
        let second @ CornerVectors { a, b, c } = vertices.read(Stream::Second);
        only_if!(state.has(USES_UV), surface => {
            surface.uv = plane2(weights, [a.z, a.w].into(), [b.z, b.w].into(), [c.z, c.w].into());
        });
        only_if!(state.has(USES_NORMAL), surface => {
            let CornerNormals { a, b, c, side, scale } = corner_normals(vertices, second, state, area);
            (surface.normal, surface.tangent.at.w) = (NormalPlane { plane: plane3(weights, a, b, c), scale }, side);
            only_if!(state.has(USES_TANGENT), surface => {
                let (CornerVectors { a, b, c }, rows) = (vertices.read(Stream::Tangent), vertices.normal_rows());
                let [a, b, c] = [turn_tangent(rows, a, side), turn_tangent(rows, b, side), turn_tangent(rows, c, side)];
                surface.tangent = plane4(weights, a, b, c);
            });
        });
    });
}

/// Sets a field in all lanes, or in those of a mask.
macro_rules! put {
    ($place:expr, $only:expr, $value:expr) => {{
        let value = $value;
        $place = match $only {
            Some(mask) => value.when(mask, $place),
            None => value,
        }
    }};
}

/// Fills in the attributes at `out.pixel`, in all lanes or `only` in some.
#[inline(always)]
pub(crate) fn interpolate<L: Control>(
    planes: &impl Planes<L>,
    is_perspective: Condition<L>,
    state: I<Uniform<L>>,
    only: Option<M<L>>,
    out: &mut Attributes<L>,
) {
    let (plane, pixel) = (planes.depth(), out.pixel);
    let point = choose! {
        is_perspective => perspective_point(plane, pixel),
        _ => orthographic_point(plane, pixel),
    };
    put!(out.depth, only, point.depth);
    only_if!(state.has(USES_UV), out => put!(out.uv, only, footprint(planes.uv(), point)));
    only_if!(state.has(USES_SECOND_UV), out => put!(out.second_uv, only, footprint(planes.second_uv(), point)));
    only_if!(state.has(USES_COLOR), out => put!(out.color, only, interpolate4(planes.color(), point)));
    only_if!(state.has(USES_NORMAL), out => put!(out.normal, only, interpolate3(planes.normal().plane, point)));
    only_if!(state.has(USES_TANGENT), out => put!(out.tangent, only, interpolate4(planes.tangent(), point)));
    only_if!(state.has(USES_FRAME | USES_SLOPE), out => put!(out.slope, only, point.slope));
    only_if!(state.is(USES_NORMAL | USES_SLOPE, USES_NORMAL | USES_SLOPE), out => put!(out.scale, only, planes.normal().scale));
    only_if!(state.is(USES_FRAME | USES_TANGENT, USES_FRAME), out => put!(out.tangent.w, only, planes.tangent().at.w));
}
