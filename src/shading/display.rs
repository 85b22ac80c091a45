//! *Display light* has been through the exposure and the tone curve, or is to stay out of them, as an overlay is.
//!
//! A sample holds one kind of light, and is marked if that is display light. Where a blended fragment and its sample are
//! of different kinds, the other one goes through the curve first. So a half-clear panel lies over the picture as it
//! would have come out, and the picture beside it is left as it was.

use super::context::Context;
use super::encode::toned_sample;
use super::features::*;
use super::records::ToneMap;
use crate::lanes::{Control, I, Spread, V3, V4, bundle, choose};
use crate::rules::blend::{as_display, is_display};
use crate::rules::samples::{are_alike, unmarked};

bundle! {
    /// What a blend joins: the fragment's colour, the fog's, and the sample.
    struct Operands { color: V4, fog: V3, behind: V4, }
}

/// Whether drawing a material with these features puts some light through the curve.
pub(crate) fn needs_tone(features: i32) -> bool {
    features & DISPLAY_BLEND != 0 || features & (UNTONED | FOGGED) == UNTONED | FOGGED
}

/// The colour of a fragment's `fog`, as display light.
#[inline(always)]
pub(super) fn fog_color<L: Control>(context: &impl Context<L>, fog: V3<L>) -> V3<L> {
    choose! {
        context.features().has(SCATTERS) => toned_sample(context.uniforms().tone, fog.extend(1.0)).xyz(),
        _ => context.uniforms().fog.display_color.map(&Spread).xyz(),
    }
}

/// The operands in display light, wherever one of them is.
#[inline(always)]
pub(super) fn operands<L: Control>(context: &impl Context<L>, own: Operands<L>) -> Operands<L> {
    let (features, uniforms, Operands { color, behind, .. }) = (context.features(), context.uniforms(), own);
    let other = choose! {
        features.has(UNTONED) => behind,
        features.is(BLEND, BLEND_PREMULTIPLIED) => color,
        _ => color.xyz().extend(1.0),
    };
    let toned = toned_sample(ToneMap { translucent: I::splat(1), ..uniforms.tone }, other);
    let shown = Operands { color, fog: fog_color(context, own.fog), behind: unmarked(behind) };
    choose! {
        features.has(UNTONED) => Operands { behind: shown.behind.when(is_display(behind), toned), ..shown },
        // A filter's colour is no light.
        features.is(BLEND, BLEND_MULTIPLY) => shown.when(is_display(behind), own),
        _ => Operands { color: toned.xyz().extend(color.w), ..shown }.when(is_display(behind), own),
    }
}

/// What is stored of a sample that was `blended` from such `operands`, and was `before`.
#[inline(always)]
pub(super) fn stored<L: Control>(
    context: &impl Context<L>,
    blended: V4<L>,
    operands: &Operands<L>,
    before: V4<L>,
) -> V4<L> {
    let shown = before.when(are_alike(blended, operands.behind), as_display(blended));
    shown.when(context.features().map::<L>(&Spread).has(UNTONED) | is_display(before), blended)
}
