//! Diffuse light that goes through a surface, as through a leaf: `KHR_materials_diffuse_transmission`.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use crate::lanes::Control;

pub(super) const MAPS: i32 = DIFFUSE_TRANSMISSION_MAP | DIFFUSE_TRANSMISSION_COLOR_MAP;

/// Moves a share of the diffuse light to the other side.
#[inline(always)]
pub(super) fn set_up<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
    let (factors, terms) = (context.factors().physical, &mut fragment.terms);
    let share = factors.diffuse_transmission * context.texel_or_white(DIFFUSE_TRANSMISSION_MAP).w;
    let color = factors.diffuse_transmission_color * context.texel_or_white(DIFFUSE_TRANSMISSION_COLOR_MAP).xyz();
    (terms.diffuse, terms.translucent) =
        (terms.diffuse * (1.0 - share), color * (share * (1.0 - fragment.lobes.metallic)));
}
