//! Ends a lit fragment's light: what it reflects, and what it gives off.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::stage::{Inputs, Stage};
use crate::lanes::{Control, I, Lanes, M, only_if};
use crate::rules::math::LIGHT_CAP;

/// A lambert surface's sum is of white, and gets its colour here.
pub(super) struct Emission;

impl Stage for Emission {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        is_lit(features) & !is_pyrender(features)
    }

    fn inputs(_: i32, _: i32) -> Inputs {
        Inputs { maps: EMISSIVE_MAP, attributes: 0 }
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let (reflected, emitted) = (&mut { fragment.sum }, &mut context.factors().emissive);
        only_if!(!is_glossy(context.features()), reflected => *reflected = *reflected * fragment.color.xyz());
        only_if!(context.variant().maps.has(EMISSIVE_MAP), emitted => *emitted = *emitted * context.texel(EMISSIVE_MAP).xyz());
        only_if!(has_term(context.features(), CLEARCOAT), emitted => *emitted = *emitted * (1.0 - fragment.terms.coat_share));
        fragment.color = (*reflected + *emitted).clamp(0.0, LIGHT_CAP).extend(fragment.color.w);
    }
}
