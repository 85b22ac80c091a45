//! The standard material under one light: diffuse, and a GGX highlight with height-correlated Smith visibility and
//! Schlick's Fresnel. The diffuse term is of the light that the surface lets in.

use super::features::SPECULAR_GLOSSINESS;
use super::fragment::{Incoming, Lobes};
use super::reflectance::DIELECTRIC_F0;
use crate::lanes::{Control, F, I, Uniform, V3, choose};
use crate::rules::math::TINY;

#[inline(always)]
pub(super) fn reflected<L: Control>(
    features: I<Uniform<L>>,
    normal: V3<L>,
    lobes: &Lobes<L>,
    incoming: Incoming<L>,
) -> V3<L> {
    let (alpha2, lit) = (lobes.alpha2, normal.dot(incoming.toward).saturate());
    // The half vector is left at its length, which the one division takes out. Its cosine with the eye is half that.
    let half = incoming.toward + lobes.to_eye;
    let (length2, along) = (half.dot(half).clamp(1e-6, 4.0), normal.dot(half).max(0.0));
    let spread = (along * along * (alpha2 - 1.0) + length2).max(alpha2 * length2);
    let smith = lit * lobes.smith + lobes.facing * (alpha2 + (1.0 - alpha2) * lit * lit).sqrt();
    let highlight = 0.5 * alpha2 * (length2 * length2) * (spread * spread * smith.max(1e-6)).max(TINY).recip();
    let glancing = 1.0 - 0.5 * length2.sqrt();
    let glancing2 = glancing * glancing;
    let fresnel = glancing2 * glancing2 * glancing;
    let white = fresnel * highlight;
    let entering = choose! {
        // Its diffuse colour has been cut by its reflectance already.
        features.has(SPECULAR_GLOSSINESS) => F::splat(1.0),
        _ => (1.0 - DIELECTRIC_F0) * (1.0 - fresnel),
    };
    incoming.light * lit * (lobes.diffuse * entering + lobes.f0 * (highlight - white) + white)
}
