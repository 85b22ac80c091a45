//! The shading normal, and how a normal map turns it.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::maps::footprint_for;
use super::stage::{Inputs, Stage};
use crate::lanes::{Control, F, I, Lanes, M, V2, V3, bundle, choose, only_if};
use crate::rules::attributes::Attributes;
use crate::rules::math::{TINY, normalize};
use crate::rules::planes::Footprint;
use crate::rules::state::*;
use crate::rules::transform::View;

/// A unit normal in view space.
pub(super) struct Normal;

impl Stage for Normal {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        is_lit(features) | features.is(SHADING, SHADE_NORMALS) | features.has(GIVES_NORMAL)
    }

    fn inputs(_: i32, maps: i32) -> Inputs {
        Inputs {
            maps: NORMAL_MAP,
            attributes: USES_NORMAL | bits_if(maps & NORMAL_MAP != 0, USES_FRAME | USES_TANGENT),
        }
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let normal = &mut normalize(fragment.at.normal);
        only_if!(context.variant().maps.has(NORMAL_MAP), normal => {
            *normal = mapped(context, &fragment.at, *normal, NORMAL_MAP, context.factors().normal_scale);
        });
        fragment.normal = *normal;
    }
}

bundle! {
    /// The axes of tangent space beside the normal.
    struct Frame { tangent: V3, bitangent: V3, }
}

/// Those around a unit `normal`: from the geometry's tangents, or else from the `footprint` of some uvs.
#[inline(always)]
pub(super) fn frame<L: Control>(
    context: &impl Context<L>,
    at: &Attributes<L>,
    normal: V3<L>,
    footprint: impl FnOnce() -> Footprint<L>,
) -> Frame<L> {
    choose! {
        context.variant().state.has(USES_TANGENT) => {
            let tangent = normalize(at.tangent.xyz());
            Frame { tangent, bitangent: normal.cross(tangent) * at.tangent.w.clamp(-1.0, 1.0) }
        },
        _ => derived_frame(normal, surface_steps(context.view(), context.ray(at), at.slope, at.tangent.w), footprint()),
    }
}

/// A unit `normal` as the map of one `kind` turns it.
#[inline(always)]
pub(super) fn mapped<L: Control>(
    context: &impl Context<L>,
    at: &Attributes<L>,
    normal: V3<L>,
    kind: i32,
    scale: F<L>,
) -> V3<L> {
    let Frame { tangent, bitangent } = frame(
        context,
        at,
        normal,
        #[inline(always)]
        || footprint_for(context.mapping(kind), context.variant().state, at),
    );
    let local = context.texel(kind).xyz() * 2.0 - 1.0;
    normalize(tangent * (local.x * scale) + bitangent * (local.y * scale) + normal * local.z)
}

bundle! {
    /// How a fragment's place changes to the next pixel on the right and below, but for a common scale.
    struct Steps { right: V3, down: V3, }
}

/// `slope` is that of the fragment's [`Point`](crate::rules::planes::Point), and `side` is -1 on a back face.
#[inline(always)]
fn surface_steps<L: Lanes>(view: View<L>, ray: V2<L>, slope: V2<L>, side: F<L>) -> Steps<L> {
    let across = ray.only(view.is_perspective());
    let back = V3 { x: -across.x, y: -across.y, z: 1.0.into() };
    let (right, down) = (back * slope.x, back * slope.y);
    let (right, down) = (V3 { x: right.x + view.ray_step.x, ..right }, V3 { y: down.y + view.ray_step.y, ..down });
    Steps { right: right * side, down: down * side }
}

/// The frame is MikkTSpace's, which maps are baked for: the tangent is the way that u grows, and the bitangent is square to it,
/// however the uvs are stretched or sheared.
#[inline(always)]
fn derived_frame<L: Lanes>(normal: V3<L>, steps: Steps<L>, footprint: Footprint<L>) -> Frame<L> {
    let Footprint { right, down, .. } = footprint;
    let bitangent = normalize((steps.down * right.y - steps.right * down.y).cross(normal));
    // The gradient of u is this step crossed with the normal, and the tangent lies on its side of the bitangent.
    let is_mirrored = (steps.right * down.x - steps.down * right.x).dot(bitangent).lt(-TINY);
    Frame { tangent: bitangent.cross(normal) * F::splat(-1.0).when(is_mirrored, 1.0), bitangent }
}
