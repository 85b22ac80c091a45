//! A clear varnish over all else: `KHR_materials_clearcoat`. It reflects a share of the light that depends only on the angle
//! of the view, and leaves the rest to what is under it.

use super::context::Context;
use super::features::*;
use super::fragment::{Fragment, Incoming, Terms};
use super::normal::mapped;
use super::reflectance::{DIELECTRIC_F0, lobe};
use super::specular::{highlight, schlick};
use crate::lanes::{Control, F, Lanes, only_if};
use crate::rules::math::normalize;

pub(super) const MAPS: i32 = CLEARCOAT_MAP | CLEARCOAT_ROUGHNESS_MAP | CLEARCOAT_NORMAL_MAP;

#[inline(always)]
pub(super) fn set_up<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
    let (factors, normal) = (context.factors().physical, &mut normalize(fragment.at.normal));
    only_if!(context.variant().maps.has(CLEARCOAT_NORMAL_MAP), normal => {
        *normal = mapped(context, &fragment.at, *normal, CLEARCOAT_NORMAL_MAP, factors.clearcoat_normal_scale);
    });
    let roughness = factors.clearcoat_roughness * context.texel_or_white(CLEARCOAT_ROUGHNESS_MAP).y;
    let (terms, strength) = (&mut fragment.terms, factors.clearcoat * context.texel_or_white(CLEARCOAT_MAP).x);
    (terms.coat, terms.coat_normal) = (lobe(*normal, fragment.lobes.to_eye, roughness), *normal);
    terms.coat_share = strength * (DIELECTRIC_F0 + (1.0 - DIELECTRIC_F0) * schlick(terms.coat.facing));
}

/// The share of one light that it reflects.
#[inline(always)]
pub(super) fn reflected<L: Lanes>(terms: &Terms<L>, incoming: Incoming<L>) -> F<L> {
    let lit = terms.coat_normal.dot(incoming.toward).saturate();
    highlight(terms.coat_normal, &terms.coat, incoming.toward, lit).0 * lit * terms.coat_share
}
