//! A hemisphere light: a sky over a ground, which a glossy surface also mirrors, so that metal is not black.

use super::fragment::Lobes;
use super::records::LightRecord;
use crate::lanes::{F, Lanes, V2, V3};
use crate::rules::math::exp2;

/// The mix of sky and ground along a direction whose cosine with the sky's is `upward`.
#[inline(always)]
fn sky<L: Lanes>(light: &LightRecord<L>, upward: F<L>) -> V3<L> {
    let share = (upward * 0.5 + 0.5).saturate();
    light.color * share + light.ground * (1.0 - share)
}

/// What a matte white surface gives back.
#[inline(always)]
pub(super) fn matte<L: Lanes>(light: &LightRecord<L>, normal: V3<L>) -> V3<L> {
    sky(light, normal.dot(light.toward))
}

/// What a lobe mirrors. Its horizon sharpens as the surface gets smoother.
#[inline(always)]
pub(super) fn mirrored<L: Lanes>(light: &LightRecord<L>, normal: V3<L>, lobes: &Lobes<L>) -> V3<L> {
    let (blur, smoothness) = (lobes.roughness * lobes.roughness, 1.0 - lobes.roughness);
    let mirrored = (normal * (2.0 * lobes.facing) - lobes.to_eye).dot(light.toward);
    sky(light, normal.dot(light.toward) * blur + mirrored * ((1.0 - blur) * (1.0 + 3.0 * smoothness * smoothness)))
}

/// Brian Karis's fit of a GGX lobe's integral: the factor of what it reflects head on, and what is added to that.
#[inline(always)]
pub(super) fn split_sum<L: Lanes>(lobes: &Lobes<L>) -> V2<L> {
    let (roughness, smoothness) = (lobes.roughness, 1.0 - lobes.roughness);
    let edge = (smoothness * smoothness).min(exp2(lobes.facing * -9.28)) * smoothness + (0.0425 - 0.0275 * roughness);
    V2 { x: (1.04 - 0.572 * roughness) - 1.04 * edge, y: (1.04 * edge + (0.022 * roughness - 0.04)).max(0.0) }
}

/// The diffuse light and the reflection.
#[inline(always)]
pub(super) fn glossy<L: Lanes>(light: &LightRecord<L>, normal: V3<L>, lobes: &Lobes<L>) -> V3<L> {
    let V2 { x: scale, y: bias } = split_sum(lobes);
    matte(light, normal) * lobes.diffuse + mirrored(light, normal, lobes) * (lobes.f0 * scale + bias)
}
