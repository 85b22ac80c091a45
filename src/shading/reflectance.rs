//! A standard material's diffuse colour, reflectance and roughness, from either of glTF's two ways to give them.

use super::context::Context;
use super::features::*;
use super::fragment::{Fragment, Lobes};
use crate::lanes::{Control, F, Lanes, V3, bundle, choose};
use crate::rules::rays::toward_eye;

/// What a surface that is no metal reflects head on.
pub(super) const DIELECTRIC_F0: f32 = 0.04;

bundle! {
    struct Reflectance { diffuse: V3, f0: V3, roughness: F, metallic: F, }
}

#[inline(always)]
pub(super) fn lobes<L: Control>(context: &impl Context<L>, fragment: &Fragment<L>) -> Lobes<L> {
    let (factors, base, texel) = (context.factors(), fragment.color.xyz(), context.texel_or_white(REFLECTANCE_MAP));
    let Reflectance { diffuse, f0, roughness, metallic } = choose! {
        context.features().has(SPECULAR_GLOSSINESS) => {
            let f0 = factors.specular * texel.xyz();
            Reflectance { diffuse: base * (1.0 - f0.largest()), f0, roughness: 1.0 - factors.glossiness * texel.w, metallic: F::zero() }
        },
        _ => {
            let metallic = factors.metallic * texel.z;
            let f0 = base * metallic + DIELECTRIC_F0 * (1.0 - metallic);
            Reflectance { diffuse: base * (1.0 - metallic), f0, roughness: factors.roughness * texel.y, metallic }
        },
    };
    let to_eye = toward_eye(context.view(), context.ray(&fragment.at));
    Lobes { diffuse, f0, metallic, ..lobe(fragment.normal, to_eye, roughness) }
}

/// The shape of a lobe around a `normal`, with no colours.
#[inline(always)]
pub(super) fn lobe<L: Lanes>(normal: V3<L>, to_eye: V3<L>, roughness: F<L>) -> Lobes<L> {
    let (roughness, facing) = (roughness.max(0.0525), normal.dot(to_eye).saturate());
    let alpha2 = (roughness * roughness) * (roughness * roughness);
    Lobes {
        to_eye,
        roughness,
        alpha2,
        facing,
        smith: (alpha2 + (1.0 - alpha2) * facing * facing).sqrt(),
        ..Lobes::zero()
    }
}
