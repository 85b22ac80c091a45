//! Highlights that are drawn out one way, as on brushed metal: `KHR_materials_anisotropy`.

use super::context::Context;
use super::features::*;
use super::fragment::{Fragment, Incoming};
use super::maps::footprint_for;
use super::normal::{Frame, frame};
use crate::lanes::{Control, F, Lanes, V2, V3, V4, choose};
use crate::rules::math::{TINY, normalize, root};

pub(super) const MAPS: i32 = ANISOTROPY_MAP;

/// [`Terms::brush`](super::fragment::Terms::brush). With no tangent, the lobe stays round.
#[inline(always)]
pub(super) fn brush<L: Control>(context: &impl Context<L>, fragment: &Fragment<L>) -> V4<L> {
    let (factors, at, has_map) = (context.factors().physical, &fragment.at, context.variant().maps.has(ANISOTROPY_MAP));
    let Frame { tangent, bitangent } = frame(
        context,
        at,
        normalize(at.normal),
        #[inline(always)]
        || {
            choose! {
                has_map => footprint_for(context.mapping(ANISOTROPY_MAP), context.variant().state, at),
                _ => at.uv,
            }
        },
    );
    let V3 { x, y, z: share } = choose! {
        has_map => context.texel(ANISOTROPY_MAP).xyz() * [2.0, 2.0, 1.0] - [1.0, 1.0, 0.0],
        _ => V3::from([1.0, 0.0, 1.0]),
    };
    let V2 { x: cos, y: sin } = factors.anisotropy_turn;
    let along = tangent * (x * cos - y * sin) + bitangent * (x * sin + y * cos);
    let along = normalize(along - fragment.normal * along.dot(fragment.normal));
    along.extend((factors.anisotropy * share).only(along.dot(along).gt(0.5)))
}

/// The square of a vector's length, once its parts along the brush and across it are scaled by these two factors.
#[inline(always)]
fn stretched2<L: Lanes>(fragment: &Fragment<L>, vector: V3<L>, by: V2<L>) -> F<L> {
    let (along, up) = (fragment.terms.brush.xyz().dot(vector), fragment.normal.dot(vector));
    // What is left of the part in the surface, since a cross product would be 0 with no tangent.
    let across = vector - fragment.terms.brush.xyz() * along - fragment.normal * up;
    along * along * (by.x * by.x) + across.dot(across) * (by.y * by.y) + up * up
}

/// As [`specular::highlight`](super::specular::highlight).
#[inline(always)]
pub(super) fn highlight<L: Lanes>(fragment: &Fragment<L>, incoming: Incoming<L>) -> F<L> {
    let (lobes, lit) = (&fragment.lobes, incoming.cosine.saturate());
    let (strength, alpha) = (fragment.terms.brush.w, lobes.roughness * lobes.roughness);
    let (alphas, half) =
        (V2 { x: alpha + (1.0 - alpha) * (strength * strength), y: alpha }, incoming.toward + lobes.to_eye);
    let length2 = half.dot(half).clamp(1e-6, 4.0);
    let spread = stretched2(fragment, half, V2 { x: alphas.x.recip(), y: alphas.y.recip() }).max(length2);
    let smith = lit * root(stretched2(fragment, lobes.to_eye, alphas))
        + lobes.facing * root(stretched2(fragment, incoming.toward, alphas));
    0.5 * (length2 * length2) * (alphas.x * alphas.y * (spread * spread) * smith.max(1e-6)).max(TINY).recip()
}

/// The normal whose round lobe stands for this one under an environment. As the specification has it, that leans toward the eye
/// along the brush.
#[inline(always)]
pub(super) fn bent_normal<L: Lanes>(fragment: &Fragment<L>) -> V3<L> {
    let (brush, to_eye) = (fragment.terms.brush, fragment.lobes.to_eye);
    let across = fragment.normal.cross(brush.xyz());
    let (leaning, kept) =
        (normalize(to_eye - across * across.dot(to_eye)), 1.0 - brush.w * (1.0 - fragment.lobes.roughness));
    let kept = (kept * kept) * (kept * kept);
    normalize(leaning * (1.0 - kept) + fragment.normal * kept)
}
