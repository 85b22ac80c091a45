//! The standard material under one light: diffuse, and a GGX highlight with height-correlated Smith visibility and
//! Schlick's Fresnel. The diffuse term is of the light that the surface lets in.

use super::features::SPECULAR_GLOSSINESS;
use super::fragment::{Incoming, Lobes};
use super::reflectance::DIELECTRIC_F0;
use crate::lanes::{Control, F, I, Lanes, Uniform, V3, choose};
use crate::rules::math::TINY;

/// Schlick's share of the way from what is reflected head on to all, at a `cosine`.
#[inline(always)]
pub(super) fn schlick<L: Lanes>(cosine: F<L>) -> F<L> {
    let glancing = 1.0 - cosine;
    (glancing * glancing) * (glancing * glancing) * glancing
}

/// What a white lobe reflects of light from `toward`, at a cosine that is `lit`, times pi; and [`schlick`]'s share for that.
#[inline(always)]
pub(super) fn highlight<L: Lanes>(normal: V3<L>, lobes: &Lobes<L>, toward: V3<L>, lit: F<L>) -> (F<L>, F<L>) {
    // The half vector is left at its length, which the one division takes out. Its cosine with the eye is half that.
    let (alpha2, half) = (lobes.alpha2, toward + lobes.to_eye);
    let (length2, along) = (half.dot(half).clamp(1e-6, 4.0), normal.dot(half).max(0.0));
    let spread = (along * along * (alpha2 - 1.0) + length2).max(alpha2 * length2);
    let smith = lit * lobes.smith + lobes.facing * (alpha2 + (1.0 - alpha2) * lit * lit).sqrt();
    let highlight = 0.5 * alpha2 * (length2 * length2) * (spread * spread * smith.max(1e-6)).max(TINY).recip();
    (highlight, schlick(0.5 * length2.sqrt()))
}

#[inline(always)]
pub(super) fn reflected<L: Control>(
    features: I<Uniform<L>>,
    normal: V3<L>,
    lobes: &Lobes<L>,
    incoming: Incoming<L>,
) -> V3<L> {
    let lit = incoming.cosine.saturate();
    let (highlight, fresnel) = highlight(normal, lobes, incoming.toward, lit);
    let white = fresnel * highlight;
    let entering = choose! {
        // Its diffuse colour has been cut by its reflectance already.
        features.has(SPECULAR_GLOSSINESS) => F::splat(1.0),
        _ => (1.0 - DIELECTRIC_F0) * (1.0 - fresnel),
    };
    incoming.light * lit * (lobes.diffuse * entering + lobes.f0 * (highlight - white) + white)
}
