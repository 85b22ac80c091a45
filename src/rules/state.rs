//! A part's *raster state*: one word that says how its triangles are culled, tested and interpolated. It travels with
//! each triangle. How its fragments are shaded is in its material's [features](crate::shading::features).

use crate::lanes::{I, Lanes, M};

super::constants! {
    for_kernels

    /// Which triangles are drawn, by the way that their corners run in the image.
    KEEP_COUNTER_CLOCKWISE = 1 << 0;
    KEEP_CLOCKWISE = 1 << 1;
    /// Clusters that face away are left out.
    CULL_CLUSTERS = 1 << 2;
    DEPTH_TEST = 1 << 3;
    DEPTH_WRITE = 1 << 4;
    /// Its fragments do not hide what is behind them, and pass the depth test at a [tie](super::depth).
    BLENDED = 1 << 5;
    /// The shading program may discard its fragments.
    DISCARDS = 1 << 6;

    /// Of one triangle on the CPU: it is a piece of a clipped one.
    PIECE = 1 << 7;
    /// Of one triangle on the GPU: it is drawn by its [spans](super::spans).
    SLIVER = PIECE;
    /// Of one triangle on the GPU: its edges would overflow if followed across its whole box.
    STEEP = 1 << 8;
    /// The shading program gives all of a triangle one colour, so it may be run once for each.
    EVEN_FACETS = 1 << 9;

    /// The attributes that are interpolated.
    USES_UV = 1 << 10;
    USES_SECOND_UV = 1 << 11;
    USES_COLOR = 1 << 12;
    USES_NORMAL = 1 << 13;
    /// Some vertices have no normal, and take their triangle's.
    FLAT_NORMALS = 1 << 14;
    /// A tangent frame: from the geometry's tangents if it has any, and else from derivatives.
    USES_FRAME = 1 << 15;
    USES_TANGENT = 1 << 16;

    /// It is blended, in a run whose fragments go from far to near at each sample.
    SORTED = 1 << 17;
    /// It is blended, and those of its fragments that are opaque enough count in the data outputs.
    BLENDED_DATA = 1 << 18;
    /// Its mask is tested at each sample, and not once for a pixel.
    SAMPLED_MASK = 1 << 19;
    /// The slope of depth is wanted as an attribute.
    USES_SLOPE = 1 << 20;
    /// From this bit up: the number from 1 of the [`KeyPlane`](super::depth::KeyPlane) that it is sorted by, if any.
    KEY_PLANE_SHIFT = 21;
}

/// Whether a part in this state can change the data outputs.
#[inline(always)]
pub(crate) fn bears_on_data<L: Lanes>(state: I<L>) -> M<L> {
    !state.is(BLENDED | BLENDED_DATA | DEPTH_WRITE, BLENDED)
}

/// Whether parts in this state form visibility runs: they are opaque, and test and write depth.
pub(crate) fn resolves_by_depth(state: i32) -> bool {
    state & (BLENDED | DEPTH_TEST | DEPTH_WRITE) == DEPTH_TEST | DEPTH_WRITE
}

/// Whether they are blended, and test depth and do not write it. Then no fragment decides whether another shows.
pub(crate) fn could_be_sorted(state: i32) -> bool {
    state & (BLENDED | DEPTH_TEST | DEPTH_WRITE) == BLENDED | DEPTH_TEST
}

/// `bits` if `condition` holds, and else none.
pub(crate) fn bits_if(condition: bool, bits: i32) -> i32 {
    if condition { bits } else { 0 }
}
