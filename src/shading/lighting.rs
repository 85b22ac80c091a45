//! Composes the terms of the shading model: first for ambient light, and then for each other light.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::records::{LIGHT_HEMISPHERE, LightRecord};
use super::stage::{Inputs, LightStage, Stage};
use super::{hemisphere, lights, reflectance, specular};
use crate::lanes::{Control, F, I, Lanes, M, Spread, Uniform, choose, only_if};
use crate::rules::rays::view_position;
use crate::rules::state::bits_if;

/// Starts the sum, and works out what is the same for every light.
pub(super) struct Ambient;

impl Stage for Ambient {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        is_lit(features)
    }

    fn inputs(features: i32, _: i32) -> Inputs {
        Inputs { maps: OCCLUSION_MAP | bits_if(features & SHADING == SHADE_STANDARD, REFLECTANCE_MAP), attributes: 0 }
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        fragment.occlusion = choose! {
            context.variant().maps.has(OCCLUSION_MAP) => {
                1.0 + context.factors().occlusion_strength * (context.texel(OCCLUSION_MAP).x - 1.0)
            },
            _ => F::splat(1.0),
        };
        fragment.sum = context.uniforms().ambient.map(&Spread) * fragment.occlusion;
        only_if!(is_glossy(context.features()), fragment => {
            fragment.lobes = reflectance::lobes(context, fragment);
            fragment.sum = fragment.sum * fragment.lobes.diffuse;
        });
        only_if!(context.features().has(LOCAL_LIGHTS), fragment => {
            fragment.position = view_position(context.view(), context.ray(&fragment.at), fragment.at.depth);
        });
    }
}

/// Adds what a fragment reflects of one light.
pub(super) struct Lights;

impl LightStage for Lights {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        is_lit(features)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>) {
        let (is_glossy, normal, lobes) = (is_glossy(context.features()), fragment.normal, &fragment.lobes);
        let reflected = choose! {
            light.kind.eq(LIGHT_HEMISPHERE) => {
                let light = light.map(&Spread);
                let reflected = choose! {
                    is_glossy => hemisphere::glossy(&light, normal, lobes),
                    _ => hemisphere::matte(&light, normal),
                };
                reflected * fragment.occlusion
            },
            _ => {
                let incoming = lights::incoming(context.features(), light, &fragment.position);
                choose! {
                    is_glossy => specular::reflected(context.features(), normal, lobes, incoming),
                    _ => incoming.light * normal.dot(incoming.toward).max(0.0),
                }
            },
        };
        fragment.sum = fragment.sum + reflected;
    }
}
