//! Light that goes through glass, and what a solid takes of it: `KHR_materials_transmission` and `KHR_materials_volume`.
//! [`refraction`](super::refraction) finds where it comes from.

use super::context::Context;
use super::features::*;
use super::fragment::{Fragment, Incoming};
use super::reflectance::lobe;
use super::specular::highlight;
use crate::lanes::{Control, F, Lanes, V3};
use crate::rules::math::{exp2, flush, root, two_to};

pub(super) const MAPS: i32 = TRANSMISSION_MAP;
pub(super) const VOLUME_MAPS: i32 = THICKNESS_MAP;

/// Moves a share of the diffuse light to the glass.
#[inline(always)]
pub(super) fn set_up<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
    let (share, terms) =
        (context.factors().physical.transmission * context.texel_or_white(TRANSMISSION_MAP).x, &mut fragment.terms);
    terms.clear = fragment.lobes.diffuse.clamp(0.0, 1.0) * share;
    (terms.diffuse, terms.translucent) = (terms.diffuse * (1.0 - share), terms.translucent * (1.0 - share));
}

#[inline(always)]
fn left<L: Lanes>(octaves: F<L>) -> F<L> {
    exp2(octaves.clamp(-30.0, 0.0)).only(octaves.gt(-30.0))
}

/// Takes from all that goes through what a solid's thickness does, by Beer's law.
#[inline(always)]
pub(super) fn attenuate<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
    let (factors, terms) = (context.factors().physical, &mut fragment.terms);
    terms.thickness =
        flush(factors.thickness * context.texel_or_white(THICKNESS_MAP).y * fragment.at.scale, two_to(-40))
            .min(two_to(40));
    let V3 { x, y, z } = factors.attenuation * terms.thickness;
    let left = V3 { x: left(x), y: left(y), z: left(z) };
    (terms.clear, terms.translucent) = (terms.clear * left, terms.translucent * left);
}

/// The share of a light behind glass that its roughness spreads toward the eye: the highlight of that light's mirror image.
#[inline(always)]
pub(super) fn glow<L: Control>(context: &impl Context<L>, fragment: &Fragment<L>, incoming: Incoming<L>) -> F<L> {
    let (blur, behind) = (context.factors().physical.blur, (-incoming.cosine).saturate());
    let lobes = lobe(fragment.normal, fragment.lobes.to_eye, fragment.lobes.roughness * root(blur));
    (highlight(fragment.normal, &lobes, incoming.toward + fragment.normal * (behind + behind), behind).0 * behind)
        .only(blur.gt(0.0))
}
