//! Composes the terms of the shading model: first for ambient light, and then for each other light.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::records::{LIGHT_HEMISPHERE, LIGHT_POINT, LIGHT_SHAPED, LightRecord};
use super::stage::{Inputs, LightStage, Stage};
use super::{air, ground, hemisphere, lights, reflectance, shadow, specular};
use crate::lanes::{Control, F, I, Lanes, M, Spread, Uniform, V3, choose, only_if};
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
        only_if!(context.features().has(OCCLUDED), fragment => fragment.occlusion = fragment.occlusion.min(fragment.open.x));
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

#[inline(always)]
fn is_shadowed<U: Lanes>(features: I<U>, light: LightRecord<U>) -> M<U> {
    features.has(SHADOWED) & (features & light.receivers).gt(0)
}

#[inline(always)]
fn is_dimmed<U: Lanes>(features: I<U>, light: LightRecord<U>) -> M<U> {
    features.is(SCATTERS | LOCAL_LIGHTS, SCATTERS | LOCAL_LIGHTS)
        & (light.kind.eq(LIGHT_POINT) | light.kind.eq(LIGHT_SHAPED))
}

/// Takes from the light in hand what fog and shadows do. It falls on the side of that `facet`.
#[inline(always)]
pub(super) fn block<L: Control>(
    context: &impl Context<L>,
    light: LightRecord<Uniform<L>>,
    facet: V3<L>,
    fragment: &mut Fragment<L>,
) {
    only_if!(is_dimmed(context.features(), light), fragment => {
        let (medium, lamp) = (context.uniforms().air.medium.map(&Spread), light.position.map(&Spread));
        fragment.incoming.light = fragment.incoming.light * air::dimming(medium, lamp, fragment.position);
    });
    only_if!(is_shadowed(context.features(), light), fragment => {
        let share = shadow::lit_share(context.around(), light.maps, fragment.position, facet);
        only_if!(context.features().has(GROUND), fragment => ground::lose(fragment, share));
        fragment.incoming.light = fragment.incoming.light * share;
    });
}

/// Adds what a fragment with no physical terms reflects of one light.
pub(super) struct Lights;

impl LightStage for Lights {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        is_lit(features) & !features.has(PHYSICAL) & !is_pyrender(features)
    }

    #[inline(always)]
    fn arrive<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>) {
        fragment.incoming = lights::incoming(context.features(), light, &fragment.position, &fragment.normal);
    }

    #[inline(always)]
    fn may_be_blocked<U: Lanes>(features: I<U>, light: LightRecord<U>) -> M<U> {
        is_shadowed(features, light) | is_dimmed(features, light)
    }

    #[inline(always)]
    fn block<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>) {
        block(context, light, fragment.facet, fragment);
    }

    #[inline(always)]
    fn reflect<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>) {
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
            is_glossy => specular::reflected(context.features(), normal, lobes, fragment.incoming),
            _ => fragment.incoming.light * fragment.incoming.cosine.clamp(0.0, 2.0),
        };
        fragment.sum = fragment.sum + reflected;
    }
}
