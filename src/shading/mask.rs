//! How much of a mask is solid at one sample.
//!
//! Close up, that is all or nothing, by the alpha at the sample's own place, so a cut edge is as smooth as a triangle's.
//! From afar, mips have averaged the alpha to below the cutoff, and a fence would dissolve. So the share then comes
//! from mips of the mask itself.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::stage::Stage;
use crate::lanes::{Control, F, I, Lanes, M};

/// Puts that share in place of an alpha that lacks the colour map's.
pub(super) struct SolidShare;

impl Stage for SolidShare {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.has(MASKED)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let (texel, cutoff, most) = (context.texel_or_white(COVERAGE_MAP), context.factors().cutoff, fragment.color.w);
        let (close, far) = (F::splat(1.0).only((most * texel.w).ge(cutoff)), texel.x.only(most.ge(cutoff)));
        fragment.color.w = far + (close - far) * texel.y;
    }
}
