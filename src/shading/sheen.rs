//! Fibres that catch the light, as on velvet: `KHR_materials_sheen`. The lobe is Estevez and Kulla's, and what it reflects is
//! taken from what lies under it.

use std::f32::consts::LOG2_E;

use super::context::Context;
use super::features::*;
use super::fragment::{Fragment, Incoming, Terms};
use crate::lanes::{Control, F, Lanes, V3};
use crate::rules::math::{exp2, log2, root, two_to};

pub(super) const MAPS: i32 = SHEEN_COLOR_MAP | SHEEN_ROUGHNESS_MAP;
/// The lobe's formula does not hold for less.
const LEAST_ROUGHNESS: f32 = 0.07;

/// What a white sheen gives back of an even light. It is a least-squares fit of the lobe's integral, to 0.011 in the mean.
#[inline(always)]
fn albedo<L: Lanes>(cosine: F<L>, roughness: F<L>) -> F<L> {
    const FIT: [[f32; 4]; 4] = [
        [2.9362, -6.9758, 7.379, -2.3394],
        [8.2427, -37.9658, 49.3494, -22.8834],
        [-28.2876, 98.4354, -114.6164, 50.4799],
        [17.1071, -53.0566, 59.6016, -29.581],
    ];
    let (x, y, mut sum) = (cosine * (cosine + roughness).recip(), root(roughness), F::zero());
    for [a, b, c, d] in FIT.into_iter().rev() {
        sum = sum * x + (a + y * (b + y * (c + y * d)));
    }
    sum.saturate()
}

#[inline(always)]
pub(super) fn set_up<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
    let factors = context.factors().physical;
    let roughness = (factors.sheen_roughness * context.texel_or_white(SHEEN_ROUGHNESS_MAP).w).max(LEAST_ROUGHNESS);
    fragment.terms.sheen = (factors.sheen * context.texel_or_white(SHEEN_COLOR_MAP).xyz()).extend(roughness);
    fragment.terms.sheen_albedo = albedo(fragment.lobes.facing, roughness);
}

/// The share of an even light that it leaves.
#[inline(always)]
pub(super) fn left_of_even<L: Lanes>(terms: &Terms<L>) -> F<L> {
    1.0 - terms.sheen.xyz().largest() * terms.sheen_albedo
}

/// That of a light at a `cosine`.
#[inline(always)]
pub(super) fn left_of_light<L: Lanes>(terms: &Terms<L>, cosine: F<L>) -> F<L> {
    1.0 - terms.sheen.xyz().largest() * terms.sheen_albedo.max(albedo(cosine, terms.sheen.w))
}

#[inline(always)]
fn power<L: Lanes>(base: F<L>, exponent: F<L>) -> F<L> {
    let octaves = log2(base.clamp(two_to(-60), 1.0)) * exponent;
    exp2(octaves.max(-40.0)).only(octaves.gt(-40.0))
}

/// The fitted curve that the masking is made of.
#[inline(always)]
fn curve<L: Lanes>(x: F<L>, alpha: F<L>) -> F<L> {
    let t = (1.0 - alpha) * (1.0 - alpha);
    let (a, b, c) = (21.5473 + 3.7772 * t, 3.82987 - 0.50552 * t, 0.19823 - 0.03022 * t);
    a * (1.0 + b * power(x, c)).recip() + (0.70367 * t - 1.9776) * x - (4.32054 + 0.53913 * t)
}

#[inline(always)]
fn masking<L: Lanes>(cosine: F<L>, alpha: F<L>, at_half: F<L>) -> F<L> {
    let own = curve(cosine.min(1.0 - cosine), alpha);
    exp2(own.when(cosine.lt(0.5), at_half + at_half - own) * LOG2_E)
}

/// The share of one light that it reflects.
#[inline(always)]
pub(super) fn reflected<L: Lanes>(fragment: &Fragment<L>, incoming: Incoming<L>) -> V3<L> {
    let (sheen, facing, lit) = (fragment.terms.sheen, fragment.lobes.facing, incoming.cosine.saturate());
    let (half, alpha) = (incoming.toward + fragment.lobes.to_eye, sheen.w * sheen.w);
    let (along, per_alpha) = (fragment.normal.dot(half), alpha.recip());
    let spread =
        (1.0 + 0.5 * per_alpha) * power(1.0 - along * along * half.dot(half).clamp(1e-6, 4.0).recip(), 0.5 * per_alpha);
    let at_half = curve(F::splat(0.5), alpha);
    let masked = 1.0 + masking(facing, alpha, at_half) + masking(lit, alpha, at_half);
    // The cosine with the light cancels.
    sheen.xyz() * (spread * (masked * 4.0 * facing.max(1e-4)).recip()).only(lit.gt(0.0))
}
