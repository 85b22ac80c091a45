//! The shading of [pyrender's look](crate::Look::Pyrender). A fragment ends as the value that is shown, so blending and the mean
//! of a pixel's samples come after the gamma, as they do in its framebuffer.
//!
//! It is GGX with Schlick's fit of Smith's term. The vertex colour and the occlusion scale all of the light, and colour maps
//! are decoded only once they are filtered.

use super::context::Context;
use super::features::*;
use super::fragment::{Fragment, Lobes};
use super::lighting::Lights;
use super::records::{LIGHT_HEMISPHERE, LightRecord};
use super::reflectance::DIELECTRIC_F0;
use super::specular::schlick;
use super::stage::{Inputs, LightStage, Stage};
use super::{hemisphere, lights};
use crate::lanes::{Control, F, I, Lanes, M, Spread, Uniform, V3, choose, only_if};
use crate::rules::math::{LIGHT_CAP, exp2, log2, normalize, two_to};
use crate::rules::rays::view_position;
use crate::rules::state::USES_COLOR;

const GAMMA: f32 = 2.2;
/// No cosine is taken as less.
const LEAST_COSINE: f32 = 0.001;

/// For a `base` up to 1. One that could not show is raised to where it still does not.
#[inline(always)]
fn power<L: Lanes>(base: F<L>, exponent: f32) -> F<L> {
    exp2(log2(base.clamp(two_to(-30), 1.0)) * exponent)
}

#[inline(always)]
fn decoded<L: Lanes>(value: F<L>) -> F<L> {
    (value * (1.0 / 12.92)).when(value.lt(0.04045), power((value + 0.055) * (1.0 / 1.055), 2.4))
}

/// A `factor` times the material's sRGB map of one `kind`, if it has that.
#[inline(always)]
fn with_map<L: Control>(context: &impl Context<L>, factor: V3<L>, kind: i32) -> V3<L> {
    choose! {
        context.variant().maps.has(kind) => {
            let texel = context.texel(kind);
            factor * V3 { x: decoded(texel.x), y: decoded(texel.y), z: decoded(texel.z) }
        },
        _ => factor,
    }
}

/// A point or a line that has no normal faces the eye.
#[inline(always)]
fn normal_of<L: Lanes>(fragment: &Fragment<L>) -> V3<L> {
    fragment.normal.when(fragment.normal.dot(fragment.normal).gt(0.0), fragment.lobes.to_eye)
}

/// Schlick's share of a lobe that is not masked, at a `cosine`.
#[inline(always)]
fn unmasked<L: Lanes>(cosine: F<L>, roughness: F<L>) -> F<L> {
    let k = (roughness + 1.0) * (roughness + 1.0) * 0.125;
    cosine * (cosine * (1.0 - k) + k).recip()
}

/// Gives the even light its colour, and works out what is the same for every other.
pub(super) struct PyrenderTerms;

impl Stage for PyrenderTerms {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        is_pyrender(features)
    }

    fn inputs(_: i32, _: i32) -> Inputs {
        Inputs { maps: COLOR_MAP | REFLECTANCE_MAP, attributes: 0 }
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let (factors, texel) = (context.factors(), context.texel_or_white(REFLECTANCE_MAP));
        let (base, metallic) =
            (with_map(context, factors.color.xyz().clamp(0.0, 1.0), COLOR_MAP), factors.metallic * texel.z);
        // The eye is a point under an orthographic lens too.
        fragment.lobes.to_eye =
            normalize(V3::zero() - view_position(context.view(), context.ray(&fragment.at), fragment.at.depth));
        let (roughness, facing) = (
            (factors.roughness * texel.y).max(0.04),
            normal_of(fragment).dot(fragment.lobes.to_eye).abs().clamp(LEAST_COSINE, 1.0),
        );
        fragment.lobes = Lobes {
            diffuse: base * ((1.0 - DIELECTRIC_F0) * (1.0 - metallic)),
            f0: base * metallic + DIELECTRIC_F0 * (1.0 - metallic),
            roughness,
            metallic,
            alpha2: (roughness * roughness) * (roughness * roughness),
            facing,
            smith: unmasked(facing, roughness),
            ..fragment.lobes
        };
        fragment.sum = fragment.sum * base;
    }
}

pub(super) struct PyrenderLights;

impl LightStage for PyrenderLights {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        is_pyrender(features)
    }

    #[inline(always)]
    fn arrive<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>) {
        fragment.incoming = lights::incoming(context.features(), light, &fragment.position, &normal_of(fragment));
        // So a side that is turned away gets a little, which the gamma makes visible.
        fragment.incoming.cosine = fragment.incoming.cosine.clamp(LEAST_COSINE, 1.0);
    }

    #[inline(always)]
    fn may_be_blocked<U: Lanes>(features: I<U>, light: LightRecord<U>) -> M<U> {
        Lights::may_be_blocked(features, light)
    }

    #[inline(always)]
    fn block<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>) {
        Lights::block(context, light, fragment);
    }

    #[inline(always)]
    fn reflect<L: Control>(_: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>) {
        let (normal, lobes, incoming) = (normal_of(fragment), &fragment.lobes, &fragment.incoming);
        let reflected = choose! {
            light.kind.eq(LIGHT_HEMISPHERE) => hemisphere::matte(&light.map(&Spread), normal) * (lobes.diffuse + lobes.f0),
            _ => {
                let (lit, half) = (incoming.cosine, normalize(incoming.toward + lobes.to_eye));
                let along = normal.dot(half).clamp(LEAST_COSINE, 1.0);
                let fresnel = lobes.f0 + (V3::from(1.0) - lobes.f0) * schlick(lobes.to_eye.dot(half).clamp(LEAST_COSINE, 1.0));
                let spread = ((along * lobes.alpha2 - along) * along + 1.0).max(lobes.alpha2);
                let highlight = lobes.alpha2 * lobes.smith * unmasked(lit, lobes.roughness)
                    * (spread * spread * (4.0 * lit * lobes.facing + LEAST_COSINE)).recip();
                incoming.light * lit * ((V3::from(1.0) - fresnel) * lobes.diffuse + fresnel * highlight)
            },
        };
        fragment.sum = fragment.sum + reflected * fragment.occlusion;
    }
}

/// Ends a fragment's light, in place of [`Emission`](super::emission::Emission).
pub(super) struct PyrenderGamma;

impl Stage for PyrenderGamma {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        is_pyrender(features)
    }

    fn inputs(_: i32, _: i32) -> Inputs {
        Inputs { maps: EMISSIVE_MAP, attributes: USES_COLOR }
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let light =
            &mut (fragment.sum + with_map(context, context.factors().emissive, EMISSIVE_MAP)).clamp(0.0, LIGHT_CAP);
        only_if!(context.variant().state.has(USES_COLOR), light => *light = *light * fragment.at.color.xyz().clamp(0.0, 1.0));
        let shown =
            V3 { x: power(light.x, 1.0 / GAMMA), y: power(light.y, 1.0 / GAMMA), z: power(light.z, 1.0 / GAMMA) };
        fragment.color = shown.extend(fragment.color.w);
    }
}
