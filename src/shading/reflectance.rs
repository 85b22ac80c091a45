//! A standard material's diffuse colour, reflectance and roughness, from either of glTF's two ways to give them.

use super::context::Context;
use super::features::*;
use super::fragment::{Fragment, Lobes};
use crate::lanes::{Control, F, V3, bundle, choose};
use crate::rules::rays::toward_eye;

/// What a surface that is no metal reflects head on.
pub(super) const DIELECTRIC_F0: f32 = 0.04;

bundle! {
    struct Reflectance { diffuse: V3, f0: V3, roughness: F, }
}

#[inline(always)]
pub(super) fn lobes<L: Control>(context: &impl Context<L>, fragment: &Fragment<L>) -> Lobes<L> {
    let (factors, base, texel) = (context.factors(), fragment.color.xyz(), context.texel_or_white(REFLECTANCE_MAP));
    let Reflectance { diffuse, f0, roughness } = choose! {
        context.features().has(SPECULAR_GLOSSINESS) => {
            let f0 = factors.specular * texel.xyz();
            Reflectance { diffuse: base * (1.0 - f0.largest()), f0, roughness: 1.0 - factors.glossiness * texel.w }
        },
        _ => {
            let metallic = factors.metallic * texel.z;
            let f0 = base * metallic + DIELECTRIC_F0 * (1.0 - metallic);
            Reflectance { diffuse: base * (1.0 - metallic), f0, roughness: factors.roughness * texel.y }
        },
    };
    let (roughness, to_eye) = (roughness.max(0.0525), toward_eye(context.view(), context.ray(&fragment.at)));
    let (alpha, facing) = (roughness * roughness, fragment.normal.dot(to_eye).saturate());
    let alpha2 = alpha * alpha;
    Lobes { to_eye, diffuse, f0, roughness, alpha2, facing, smith: (alpha2 + (1.0 - alpha2) * facing * facing).sqrt() }
}
