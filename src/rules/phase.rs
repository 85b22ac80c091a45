//! The share of light that fog scatters by an angle, for each steradian: Henyey and Greenstein's formula, and the layout of
//! a table for any other function.
//!
//! The table goes by *octaves*, the base-2 logarithm of the tangent of half the angle. That is fine enough for the forward peak
//! of the largest droplets, and is what the integral of a lamp's halo runs over.

use std::f32::consts::PI;

use super::math::root;
use crate::lanes::{F, Lanes};

pub(crate) const STEPS_PER_OCTAVE: usize = 64;
/// The table has an entry of four floats for each step from minus this to this: the function in red, green and blue.
pub(crate) const PHASE_OCTAVES: usize = 12;
pub(crate) const PHASE_ENTRIES: usize = 2 * PHASE_OCTAVES * STEPS_PER_OCTAVE + 1;
/// Its integrals over the angle follow, from each step between these two up to a half turn.
pub(crate) const INTEGRAL_OCTAVES: [i32; 2] = [-14, 28];
pub(crate) const INTEGRAL_ENTRIES: usize = (INTEGRAL_OCTAVES[1] - INTEGRAL_OCTAVES[0]) as usize * STEPS_PER_OCTAVE + 1;

#[inline(always)]
pub(crate) fn henyey_greenstein<L: Lanes>(g: F<L>, cosine: F<L>) -> F<L> {
    let base = ((1.0 - g) * (1.0 - g) + (g + g) * (1.0 - cosine)).max(1e-5);
    (1.0 - g * g) * (0.25 / PI) * (base * root(base)).recip()
}
