//! How a shaded fragment is fogged and joins a sample.
//!
//! A sample is premultiplied light and alpha. Each blend fogs in its own way, and none changes the fragment's alpha.

use super::fog::fog_mix;
use super::math::{flush, storable, two_to};
use crate::lanes::{F, Lanes, V3, V4};

/// The alpha of a sample that holds data. It is opaque, and exposure and the tone curve leave it alone.
pub(crate) const DATA_MARK: f32 = 2.0;

#[inline(always)]
fn mix_fog<L: Lanes>(light: V3<L>, fog: V3<L>, veil: F<L>) -> V3<L> {
    V3 { x: fog_mix(light.x, fog.x, veil), y: fog_mix(light.y, fog.y, veil), z: fog_mix(light.z, fog.z, veil) }
}

#[inline(always)]
fn sample<L: Lanes>(light: V3<L>, alpha: F<L>) -> V4<L> {
    V4 { x: storable(light.x), y: storable(light.y), z: storable(light.z), w: alpha }
}

/// A sample's alpha without its mark.
#[inline(always)]
pub(crate) fn coverage<L: Lanes>(sample: V4<L>) -> F<L> {
    sample.w.min(1.0)
}

#[inline(always)]
pub(crate) fn blend_opaque<L: Lanes>(light: V3<L>, fog: V3<L>, veil: F<L>) -> V4<L> {
    sample(mix_fog(light, fog, veil), 1.0.into())
}

/// The fog's colour is weighted by alpha too, so what covers little takes little fog.
#[inline(always)]
pub(crate) fn blend_premultiplied<L: Lanes>(color: V4<L>, fog: V3<L>, veil: F<L>, behind: V4<L>) -> V4<L> {
    let through = 1.0 - color.w;
    let alpha = flush(color.w + coverage(behind) * through, two_to(-40));
    sample(mix_fog(color.xyz(), fog * color.w, veil) + behind.xyz() * through, alpha)
}

#[inline(always)]
pub(crate) fn blend_alpha<L: Lanes>(color: V4<L>, fog: V3<L>, veil: F<L>, behind: V4<L>) -> V4<L> {
    blend_premultiplied((color.xyz() * color.w).extend(color.w), fog, veil, behind)
}

/// A glow covers nothing, so it takes no fog and fades to black.
#[inline(always)]
pub(crate) fn blend_additive<L: Lanes>(color: V4<L>, veil: F<L>, behind: V4<L>) -> V4<L> {
    sample(color.xyz() * (color.w * (1.0 - veil)) + behind.xyz(), coverage(behind))
}

/// A filter cannot darken the fog that lies in front of it, so it gives back what it took of that.
#[inline(always)]
pub(crate) fn blend_multiply<L: Lanes>(color: V4<L>, fog: V3<L>, veil: F<L>, behind: V4<L>) -> V4<L> {
    let filter = color.xyz() * color.w + (1.0 - color.w);
    let in_front = fog * (veil * coverage(behind));
    sample(filter * behind.xyz() + (V3::from(1.0) - filter) * in_front, coverage(behind))
}

/// Fog blended over fog is fog. This removes the rounding from that, so that skipping such a fragment changes no bit.
#[inline(always)]
pub(crate) fn hold_fog<L: Lanes>(blended: V4<L>, fog: V3<L>, veil: F<L>, behind: V4<L>) -> V4<L> {
    let is_fog = behind.x.eq(fog.x) & behind.y.eq(fog.y) & behind.z.eq(fog.z) & behind.w.eq(1.0);
    behind.when(is_fog & veil.eq(1.0), blended)
}

/// A blended fragment clears a sample's mark only if it changes the sample.
#[inline(always)]
pub(crate) fn hold_mark<L: Lanes>(blended: V4<L>, behind: V4<L>) -> V4<L> {
    let unchanged = blended.x.eq(behind.x) & blended.y.eq(behind.y) & blended.z.eq(behind.z);
    V4 { w: behind.w.when(unchanged & behind.w.eq(DATA_MARK), blended.w), ..blended }
}
