//! How a shaded fragment is fogged and joins a sample.
//!
//! A sample is premultiplied light and alpha. Each blend fogs in its own way, and none changes the fragment's alpha.

use super::fog::fog_mix;
use super::math::{flush, storable, two_to};
use crate::lanes::{F, Lanes, M, V3, V4};

/// The alpha of a sample that holds data. It is opaque, and exposure and the tone curve leave it alone.
pub(crate) const DATA_MARK: f32 = 2.0;
/// A sample of [display light](crate::shading::display) holds this, less its alpha.
pub(super) const DISPLAY_MARK: f32 = 4.0;

#[inline(always)]
pub(crate) fn as_display<L: Lanes>(sample: V4<L>) -> V4<L> {
    V4 { w: DISPLAY_MARK - coverage(sample), ..sample }
}

#[inline(always)]
pub(crate) fn is_display<L: Lanes>(sample: V4<L>) -> M<L> {
    sample.w.gt(DATA_MARK)
}

#[inline(always)]
fn mix_fog<L: Lanes>(light: V3<L>, fog: V3<L>, veil: F<L>) -> V3<L> {
    V3 { x: fog_mix(light.x, fog.x, veil), y: fog_mix(light.y, fog.y, veil), z: fog_mix(light.z, fog.z, veil) }
}

#[inline(always)]
fn sample<L: Lanes>(light: V3<L>, alpha: F<L>) -> V4<L> {
    V4 { x: storable(light.x), y: storable(light.y), z: storable(light.z), w: alpha }
}

/// A sample's alpha without any mark of data.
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

/// Glass gives its own `color`, and what is `seen` through it times a `filter`. That holds the fog of the whole way, of which the
/// share in front of the glass is not filtered. If its alpha is negative, it is what is `behind`.
///
/// Over nothing, the glass covers as much as it takes of any colour, and shows the others as it would over white.
#[inline(always)]
pub(crate) fn blend_glass<L: Lanes>(
    color: V4<L>,
    (filter, seen): (V3<L>, V4<L>),
    fog: V3<L>,
    veil: F<L>,
    behind: V4<L>,
) -> V4<L> {
    // Deep in fog nothing may show of what a blur has taken from nearer things.
    let (behind, veil2) = (V4 { w: coverage(behind), ..behind }, flush(veil * veil, two_to(-10)));
    let faded = (veil2 * veil2) * (veil2 * veil2);
    let seen = (seen * (1.0 - faded) + behind * faded).when(seen.w.ge(0.0), behind);
    let filter =
        V3 { x: flush(filter.x, two_to(-30)), y: flush(filter.y, two_to(-30)), z: flush(filter.z, two_to(-30)) };
    let (in_front, open, least) = (fog * veil, 1.0 - seen.w, filter.x.min(filter.y).min(filter.z).min(1.0));
    let alpha = 1.0 - least * open;
    let own = (color.xyz() + (filter - least) * open) * (1.0 - veil) + in_front * alpha;
    let mixed = (own + filter * (seen.xyz() - in_front * seen.w)).extend(alpha) * color.w + behind * (1.0 - color.w);
    sample(mixed.xyz(), flush(mixed.w.min(1.0), two_to(-20)))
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
