//! What a surface reflects where it is not metal: `KHR_materials_ior` and `KHR_materials_specular`.

use super::context::Context;
use super::features::*;
use crate::lanes::{Control, V3, V4};

pub(super) const MAPS: i32 = SPECULAR_MAP | SPECULAR_COLOR_MAP;

/// Head on, at full strength.
#[inline(always)]
pub(super) fn full_f0<L: Control>(context: &impl Context<L>) -> V3<L> {
    (context.factors().physical.f0 * context.texel_or_white(SPECULAR_COLOR_MAP).xyz()).clamp(0.0, 1.0)
}

/// That, and then what it reflects at a grazing angle, at its own strength.
#[inline(always)]
pub(super) fn reflectance<L: Control>(context: &impl Context<L>, full_f0: V3<L>) -> V4<L> {
    let factors = context.factors().physical;
    full_f0.extend(factors.f90) * (factors.specular * context.texel_or_white(SPECULAR_MAP).w)
}
