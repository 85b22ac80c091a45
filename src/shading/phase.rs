//! Reads the fog's [phase function](crate::rules::phase).

use super::context::ViewContext;
use crate::lanes::{Control, F, Spread, V3, choose};
use crate::rules::math::{log2, two_to};
use crate::rules::phase::*;

/// Between two of the table's `entries`, which begin at one `first` entry and at one `first_octave`.
#[inline(always)]
fn look_up<L: Control>(
    view: &impl ViewContext<L>,
    first: usize,
    entries: usize,
    first_octave: i32,
    octave: F<L>,
) -> V3<L> {
    // The octave is split before it is moved, which would round it.
    let (least, steps) = (first_octave * STEPS_PER_OCTAVE as i32, octave * STEPS_PER_OCTAVE as f32);
    let steps = steps.clamp(least as f32, (least + entries as i32 - 2) as f32);
    let index = steps.floor().truncate() + (first as i32 - least);
    let (before, after) = (view.phase_entry(index), view.phase_entry(index + 1));
    before + (after - before) * (steps - steps.floor())
}

/// Its value for a ray `along` one unit vector, with the light `toward` another.
#[inline(always)]
pub(super) fn phase<L: Control>(view: &impl ViewContext<L>, along: V3<L>, toward: V3<L>) -> V3<L> {
    let terms = view.uniforms().air;
    choose! {
        terms.has_table.gt(0) => {
            let (apart, together) = (along - toward, along + toward);
            let tangent2 = apart.dot(apart).max(two_to(-30)) * together.dot(together).max(two_to(-30)).recip();
            look_up(view, 0, PHASE_ENTRIES, -(PHASE_OCTAVES as i32), log2(tangent2) * 0.5)
        },
        _ => henyey_greenstein(terms.g.map(&Spread), along.dot(toward)).into(),
    }
}

/// The integral of a table's function over the angle, from an `octave` up to a half turn.
#[inline(always)]
pub(super) fn integral_from<L: Control>(view: &impl ViewContext<L>, octave: F<L>) -> V3<L> {
    look_up(view, PHASE_ENTRIES, INTEGRAL_ENTRIES, INTEGRAL_OCTAVES[0], octave)
}
