//! Lambert and metallic-roughness lighting. Every light's colour here is already divided by pi.

use super::math::{HUGE, LIGHT_CAP, TINY, exp2, root};
use super::surface::Paint;
use crate::lanes::{F, I, Lanes, V3, V4, bundle};

/// The values of [`Lamp::kind`].
pub(crate) mod kinds {
    crate::rules::constants! {
        LAMP_DIRECTIONAL = 0;
        LAMP_POINT = 1;
        /// A point light with a range or a cone.
        LAMP_SHAPED = 2;
        LAMP_HEMISPHERE = 3;
    }
}

bundle! {
    /// A light in view space.
    struct Lamp {
        color: V3,
        kind: I,
        /// The unit vector against the way that the light travels.
        toward: V3,
        /// One over the square of the range.
        per_range2: F,
        position: V3,
        /// The cone lets through the square of `cosine * cone_scale + cone_offset`, clamped.
        cone_scale: F,
        ground: V3,
        cone_offset: F,
    }

    /// The light that reaches a fragment from one direction.
    struct Incoming { toward: V3, light: V3, }

    /// What the standard material needs of a fragment for every light.
    struct Gloss {
        to_eye: V3,
        diffuse: V3,
        /// The reflectance head on.
        f0: V3,
        roughness: F,
        /// The fourth power of the roughness.
        alpha2: F,
        /// The cosine between the normal and `to_eye`, not below 0.
        facing: F,
        /// The viewer's half of Smith's term.
        smith: F,
    }
}

#[inline(always)]
pub(crate) fn from_afar<L: Lanes>(lamp: Lamp<L>) -> Incoming<L> {
    Incoming { toward: lamp.toward, light: lamp.color }
}

#[inline(always)]
pub(crate) fn from_point<L: Lanes>(lamp: Lamp<L>, position: V3<L>) -> Incoming<L> {
    let offset = lamp.position - position;
    let per_distance = root(offset.dot(offset)).recip();
    Incoming { toward: offset * per_distance, light: lamp.color * (per_distance * per_distance).min(100.0) }
}

#[inline(always)]
pub(crate) fn from_shaped<L: Lanes>(lamp: Lamp<L>, position: V3<L>) -> Incoming<L> {
    let (offset, Incoming { toward, light }) = (lamp.position - position, from_point(lamp, position));
    let share2 = offset.dot(offset).min(HUGE) * lamp.per_range2;
    let cone = (toward.dot(lamp.toward) * lamp.cone_scale + lamp.cone_offset).saturate();
    Incoming { toward, light: light * ((1.0 - share2 * share2).max(0.0) * cone * cone) }
}

/// `sum` with the light that a matte white surface gives back.
#[inline(always)]
pub(crate) fn add_matte<L: Lanes>(sum: V3<L>, normal: V3<L>, incoming: Incoming<L>) -> V3<L> {
    sum + incoming.light * normal.dot(incoming.toward).max(0.0)
}

/// A hemisphere light's mix of sky and ground, along a direction whose cosine with the sky's is `upward`.
#[inline(always)]
fn sky<L: Lanes>(lamp: &Lamp<L>, upward: F<L>) -> V3<L> {
    let share = (upward * 0.5 + 0.5).saturate();
    lamp.color * share + lamp.ground * (1.0 - share)
}

#[inline(always)]
pub(crate) fn add_matte_sky<L: Lanes>(sum: V3<L>, normal: V3<L>, lamp: Lamp<L>, occlusion: F<L>) -> V3<L> {
    sum + sky(&lamp, normal.dot(lamp.toward)) * occlusion
}

/// `texel` is the metallic-roughness map's, or white.
#[inline(always)]
pub(crate) fn gloss<L: Lanes>(paint: Paint<L>, base: V3<L>, texel: V4<L>, normal: V3<L>, to_eye: V3<L>) -> Gloss<L> {
    let metallic = paint.metallic * texel.z;
    let (diffuse, f0) = (base * (1.0 - metallic), base * metallic + 0.04 * (1.0 - metallic));
    lobes(diffuse, f0, paint.roughness * texel.y, normal, to_eye)
}

/// As [`gloss`], for a specular-glossiness material and its map.
#[inline(always)]
pub(crate) fn specular_gloss<L: Lanes>(
    paint: Paint<L>,
    base: V3<L>,
    texel: V4<L>,
    normal: V3<L>,
    to_eye: V3<L>,
) -> Gloss<L> {
    let f0 = paint.specular * texel.xyz();
    lobes(base * (1.0 - f0.largest()), f0, 1.0 - paint.glossiness * texel.w, normal, to_eye)
}

#[inline(always)]
fn lobes<L: Lanes>(diffuse: V3<L>, f0: V3<L>, roughness: F<L>, normal: V3<L>, to_eye: V3<L>) -> Gloss<L> {
    let roughness = roughness.max(0.0525);
    let (alpha, facing) = (roughness * roughness, normal.dot(to_eye).saturate());
    let alpha2 = alpha * alpha;
    Gloss { to_eye, diffuse, f0, roughness, alpha2, facing, smith: (alpha2 + (1.0 - alpha2) * facing * facing).sqrt() }
}

/// `sum` with the diffuse light and the GGX highlight, with height-correlated Smith and Schlick's Fresnel.
#[inline(always)]
pub(crate) fn add_glossy<L: Lanes>(sum: V3<L>, normal: V3<L>, gloss: Gloss<L>, incoming: Incoming<L>) -> V3<L> {
    let (alpha2, lit) = (gloss.alpha2, normal.dot(incoming.toward).saturate());
    // The half vector is left at its length, which the one division takes out. Its cosine with the eye is half that.
    let half = incoming.toward + gloss.to_eye;
    let (length2, along) = (half.dot(half).clamp(1e-6, 4.0), normal.dot(half).max(0.0));
    let spread = (along * along * (alpha2 - 1.0) + length2).max(alpha2 * length2);
    let smith = lit * gloss.smith + gloss.facing * (alpha2 + (1.0 - alpha2) * lit * lit).sqrt();
    let highlight = 0.5 * alpha2 * (length2 * length2) * (spread * spread * smith.max(1e-6)).max(TINY).recip();
    let glancing = 1.0 - 0.5 * length2.sqrt();
    let glancing2 = glancing * glancing;
    let white = glancing2 * glancing2 * glancing * highlight;
    sum + incoming.light * lit * (gloss.diffuse + gloss.f0 * (highlight - white) + white)
}

/// `sum` with a hemisphere light's diffuse light and its reflection. The reflection is weighted by Brian Karis's fit
/// of the GGX lobe's integral, and its horizon sharpens as the surface gets smoother.
#[inline(always)]
pub(crate) fn add_glossy_sky<L: Lanes>(
    sum: V3<L>,
    normal: V3<L>,
    gloss: Gloss<L>,
    lamp: Lamp<L>,
    occlusion: F<L>,
) -> V3<L> {
    let (roughness, smoothness) = (gloss.roughness, 1.0 - gloss.roughness);
    let mirrored = (normal * (2.0 * gloss.facing) - gloss.to_eye).dot(lamp.toward);
    let upward = normal.dot(lamp.toward);
    let blur = roughness * roughness;
    let reflected = sky(&lamp, upward * blur + mirrored * ((1.0 - blur) * (1.0 + 3.0 * smoothness * smoothness)));
    let edge = (smoothness * smoothness).min(exp2(gloss.facing * -9.28)) * smoothness + (0.0425 - 0.0275 * roughness);
    let (scale, bias) = ((1.04 - 0.572 * roughness) - 1.04 * edge, 1.04 * edge + (0.022 * roughness - 0.04));
    sum + (sky(&lamp, upward) * gloss.diffuse + reflected * (gloss.f0 * scale + bias.max(0.0))) * occlusion
}

/// Where the sum of a lambert surface's light starts.
#[inline(always)]
pub(crate) fn ambient_matte<L: Lanes>(ambient: V3<L>, occlusion: F<L>) -> V3<L> {
    ambient * occlusion
}

/// Where the sum of a standard surface's light starts.
#[inline(always)]
pub(crate) fn ambient_glossy<L: Lanes>(ambient: V3<L>, occlusion: F<L>, gloss: Gloss<L>) -> V3<L> {
    ambient * occlusion * gloss.diffuse
}

/// A lit fragment's light. `reflectance` is the base colour for lambert and white for standard; `texel` is the
/// emissive map's, or white.
#[inline(always)]
pub(crate) fn radiance<L: Lanes>(paint: Paint<L>, sum: V3<L>, reflectance: V3<L>, texel: V4<L>) -> V3<L> {
    (sum * reflectance + paint.emissive * texel.xyz()).clamp(0.0, LIGHT_CAP)
}
