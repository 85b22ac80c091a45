//! Joins a shaded fragment to a sample, by its material's blend and that blend's rule for fog.

use super::context::Context;
use super::features::*;
use super::fragment::Shaded;
use crate::lanes::{Condition, Control, Spread, V4, choose, only_if};
use crate::rules::blend::*;

/// Whether a material with these features marks its samples as data.
pub(crate) fn leaves_mark(features: i32) -> bool {
    features & SHOWS_DATA != 0
}

/// The sample that was `behind`, with the fragment drawn over it. Unless it `may_be_marked`, it must not hold data.
#[inline(always)]
pub(crate) fn blend<L: Control>(
    context: &impl Context<L>,
    Shaded { color, veil, .. }: Shaded<L>,
    behind: &V4<L>,
    may_be_marked: Condition<L>,
) -> V4<L> {
    let (features, fog) = (context.features(), context.uniforms().fog.color.map(&Spread));
    choose! {
        features.has(SHOWS_DATA) => color.xyz().extend(DATA_MARK),
        features.is(BLEND, BLEND_OPAQUE) => blend_opaque(color.xyz(), fog, veil),
        _ => {
            let behind = *behind;
            let blended = &mut choose! {
                features.is(BLEND, BLEND_ALPHA) => blend_alpha(color, fog, veil, behind),
                features.is(BLEND, BLEND_ADDITIVE) => blend_additive(color, veil, behind),
                features.is(BLEND, BLEND_PREMULTIPLIED) => blend_premultiplied(color, fog, veil, behind),
                _ => blend_multiply(color, fog, veil, behind),
            };
            only_if!(L::any(veil.eq(1.0)), blended => *blended = hold_fog(*blended, fog, veil, behind));
            only_if!(may_be_marked, blended => *blended = hold_mark(*blended, behind));
            *blended
        },
    }
}
