//! Joins a shaded fragment to a sample, by its material's blend and that blend's rule for fog.

use super::context::Context;
use super::display::{self, Operands};
use super::features::*;
use super::fragment::Shaded;
use crate::lanes::{Condition, Control, F, Spread, V4, choose, only_if};
use crate::rules::blend::*;

/// The features that [`blend`] branches on, and the values that those mostly have.
pub(crate) const BLEND_FEATURES: i32 = SHOWS_DATA | BLEND | UNTONED | DISPLAY_BLEND | SCATTERS;
pub(crate) const USUAL_BLENDS: [i32; 3] = [BLEND_OPAQUE, BLEND_ALPHA, BLEND_ADDITIVE];

/// Whether a material with these features marks its samples as data.
pub(crate) fn leaves_mark(features: i32) -> bool {
    features & SHOWS_DATA != 0
}

/// The sample that was `behind`, with the fragment drawn over it. Unless it `may_be_marked`, it must not hold data.
#[inline(always)]
pub(crate) fn blend<L: Control>(
    context: &impl Context<L>,
    Shaded { color, veil, fog, glass, .. }: Shaded<L>,
    behind: &V4<L>,
    may_be_marked: Condition<L>,
) -> V4<L> {
    let features = context.features();
    choose! {
        features.has(SHOWS_DATA) => color.xyz().extend(DATA_MARK),
        features.is(BLEND | UNTONED, BLEND_OPAQUE) => blend_opaque(color.xyz(), fog, veil),
        features.is(BLEND, BLEND_OPAQUE) => as_display(blend_opaque(color.xyz(), display::fog_color(context, fog), veil)),
        _ => {
            let (before, operands) = (*behind, &mut Operands { color, fog, behind: *behind });
            only_if!(features.has(DISPLAY_BLEND), operands => *operands = display::operands(context, *operands));
            let Operands { color, fog, behind } = *operands;
            let blended = &mut choose! {
                features.is(BLEND, BLEND_ALPHA) => blend_alpha(color, fog, veil, behind),
                features.is(BLEND, BLEND_ADDITIVE) => blend_additive(color, veil, behind),
                features.is(BLEND, BLEND_PREMULTIPLIED) => blend_premultiplied(color, fog, veil, behind),
                is_glass(features) => {
                    let alpha = F::splat(1.0).when(features.map::<L>(&Spread).is(BLEND, BLEND_GLASS), color.w);
                    blend_glass(color.xyz().extend(alpha), (glass.tint, glass.seen), fog, veil, behind)
                },
                _ => blend_multiply(color, fog, veil, behind),
            };
            only_if!(L::any(veil.eq(1.0)), blended => *blended = hold_fog(*blended, fog, veil, behind));
            only_if!(may_be_marked, blended => *blended = hold_mark(*blended, behind));
            only_if!(features.has(DISPLAY_BLEND), blended => *blended = display::stored(context, *blended, operands, before));
            *blended
        },
    }
}
