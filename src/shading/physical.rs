//! Composes glTF's material extensions over the standard material. From the outside in: clearcoat, sheen, the reflection with any
//! film and brush, and then what enters, which comes back diffusely or goes through.
//!
//! Such a material has stages of its own, so that a plain one's stay as short as they were.

use super::context::Context;
use super::environment::{self, albedos, grazing_share, in_lobe, unblocked};
use super::features::*;
use super::fragment::{Fragment, Incoming, Shares};
use super::lighting::{Lights, block};
use super::records::{LIGHT_HEMISPHERE, LightRecord};
use super::stage::{Inputs, LightStage, Stage};
use super::{
    anisotropy, clearcoat, dielectric, diffuse_transmission, hemisphere, iridescence, sheen, specular, transmission,
};
use crate::lanes::{Condition, Control, F, I, Lanes, M, Scalar, Spread, Uniform, V3, V4, choose, only_if};
use crate::rules::state::*;

/// Whether light from behind counts.
#[inline(always)]
fn lets_through<U: Lanes>(features: I<U>) -> M<U> {
    is_glass(features) | features.has(DIFFUSE_TRANSMISSION)
}

#[inline(always)]
fn has<L: Control>(context: &impl Context<L>, term: i32) -> Condition<L> {
    context.features().has(term)
}

/// Works out what is the same for every light, and starts the sum again.
pub(super) struct PhysicalTerms;

impl Stage for PhysicalTerms {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.has(PHYSICAL)
    }

    fn inputs(features: i32, held: i32) -> Inputs {
        let [is_glass, lets_through] = [is_glass::<Scalar>, lets_through].map(|holds| holds(I(features)).0);
        let each = [
            (CLEARCOAT, clearcoat::MAPS),
            (SHEEN, sheen::MAPS),
            (IRIDESCENCE, iridescence::MAPS),
            (BRUSHED, anisotropy::MAPS),
            (DIFFUSE_TRANSMISSION, diffuse_transmission::MAPS),
        ];
        let maps =
            each.into_iter().fold(dielectric::MAPS, |all, (term, maps)| all | bits_if(features & term != 0, maps))
                | bits_if(is_glass, transmission::MAPS)
                | bits_if(lets_through, transmission::VOLUME_MAPS);
        let is_brushed = features & BRUSHED != 0;
        let frame = bits_if(is_brushed || maps & held & CLEARCOAT_NORMAL_MAP != 0, USES_FRAME | USES_TANGENT);
        Inputs { maps, attributes: frame | bits_if(is_brushed, USES_UV) | bits_if(lets_through, USES_SLOPE) }
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let (full_f0, base, lobes) =
            (dielectric::full_f0(context), fragment.color.xyz().clamp(0.0, 1.0), fragment.lobes);
        let (reflectance, terms) = (dielectric::reflectance(context, full_f0), &mut fragment.terms);
        (terms.f0, terms.f90, terms.diffuse) = (reflectance.xyz(), reflectance.w, lobes.diffuse);
        (terms.translucent, terms.clear, terms.coat_share) = (V3::zero(), V3::zero(), F::zero());
        (terms.film, terms.sheen, terms.sheen_albedo) = (V4::zero(), V4::zero(), F::zero());
        only_if!(has(context, IRIDESCENCE), fragment => {
            fragment.terms.film = iridescence::film(context, mixed(full_f0, base, lobes.metallic), lobes.facing);
        });
        only_if!(has(context, BRUSHED), fragment => fragment.terms.brush = anisotropy::brush(context, fragment));
        only_if!(has(context, SHEEN), fragment => sheen::set_up(context, fragment));
        only_if!(has(context, CLEARCOAT), fragment => clearcoat::set_up(context, fragment));
        only_if!(has(context, DIFFUSE_TRANSMISSION), fragment => diffuse_transmission::set_up(context, fragment));
        only_if!(is_glass(context.features()), fragment => transmission::set_up(context, fragment));
        only_if!(lets_through(context.features()), fragment => transmission::attenuate(context, fragment));

        let split_sum = choose! {
            has(context, ENVIRONMENT) => environment::split_sum(context, &lobes),
            _ => hemisphere::split_sum(&lobes),
        };
        let (plain, film) = (albedos(split_sum, reflectance.xyz(), reflectance.w.into()), fragment.terms.film);
        let shares =
            &mut mixed(plain, albedos(split_sum, base, V3::from(1.0)), lobes.metallic).extend(1.0 - plain.largest());
        only_if!(has(context, IRIDESCENCE), shares => *shares = under_film(*shares, albedos(split_sum, film.xyz(), film.xyz()), film.w));
        let grazing = grazing_share(split_sum, mixed(reflectance.xyz(), base, lobes.metallic).largest());
        let terms = &mut fragment.terms;
        terms.even = Shares { reflected: shares.xyz(), entering: shares.w.max(0.0), grazing };

        let (uncoated, left) = (1.0 - terms.coat_share, sheen::left_of_even(terms));
        fragment.glass.tint = terms.clear * (terms.even.entering * left * uncoated);
        let matte = ((terms.diffuse + terms.translucent) * left + terms.sheen.xyz() * terms.sheen_albedo) * uncoated;
        fragment.sum = context.uniforms().ambient.map(&Spread) * fragment.occlusion * matte;
    }
}

#[inline(always)]
fn mixed<L: Lanes>(from: V3<L>, to: V3<L>, share: F<L>) -> V3<L> {
    from * (1.0 - share) + to * share
}

/// What is reflected and what enters, where a film of that `strength` takes the place of the surface's own `shares`.
#[inline(always)]
fn under_film<L: Lanes>(shares: V4<L>, film: V3<L>, strength: F<L>) -> V4<L> {
    shares * (1.0 - strength) + film.extend(1.0 - film.largest()) * strength
}

/// What a fragment gives back of an even light, given that in `front` and `behind` it, in its lobe and in its coat's. So much of the
/// first two is `entering`.
#[inline(always)]
fn of_even_light<L: Lanes>(fragment: &Fragment<L>, [front, behind, lobe, coat]: [V3<L>; 4], entering: F<L>) -> V3<L> {
    let terms = &fragment.terms;
    let base = (front * terms.diffuse + behind * terms.translucent) * entering + lobe * terms.even.reflected;
    mixed(base * sheen::left_of_even(terms) + front * terms.sheen.xyz() * terms.sheen_albedo, coat, terms.coat_share)
}

pub(super) struct PhysicalEnvironment;

impl Stage for PhysicalEnvironment {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        has_term(features, ENVIRONMENT)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let (front, terms) = (environment::diffuse(context, fragment.normal) * fragment.occlusion, &fragment.terms);
        let behind = choose! {
            has(context, DIFFUSE_TRANSMISSION) => environment::diffuse(context, fragment.normal * -1.0) * fragment.occlusion,
            _ => V3::zero(),
        };
        let normal = choose! {
            has(context, BRUSHED) => anisotropy::bent_normal(fragment),
            _ => fragment.normal,
        };
        let lobe = unblocked(context, fragment, in_lobe(context, normal, &fragment.lobes, terms.even.grazing), front);
        let coat = choose! {
            has(context, CLEARCOAT) => unblocked(context, fragment, in_lobe(context, terms.coat_normal, &terms.coat, F::zero()), front),
            _ => V3::zero(),
        };
        fragment.sum = fragment.sum + of_even_light(fragment, [front, behind, lobe, coat], terms.even.entering);
    }
}

/// Adds what such a fragment gives of one light.
pub(super) struct PhysicalLights;

impl LightStage for PhysicalLights {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.has(PHYSICAL)
    }

    #[inline(always)]
    fn arrive<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>) {
        Lights::arrive(context, light, fragment);
        // A coat may face a light that the base does not.
        only_if!(!(lets_through(context.features()) | has(context, CLEARCOAT)), fragment => {
            fragment.incoming.cosine = fragment.incoming.cosine.max(0.0);
        });
    }

    #[inline(always)]
    fn is_lit<L: Control>(fragment: &Fragment<L>) -> M<L> {
        fragment.incoming.cosine.abs().gt(1e-20)
    }

    #[inline(always)]
    fn may_be_blocked<U: Lanes>(features: I<U>, light: LightRecord<U>) -> M<U> {
        Lights::may_be_blocked(features, light)
    }

    #[inline(always)]
    fn block<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>) {
        let side = F::splat(-1.0).when(fragment.incoming.cosine.lt(0.0), 1.0);
        block(context, light, fragment.facet * side, fragment);
    }

    #[inline(always)]
    fn reflect<L: Control>(context: &impl Context<L>, light: LightRecord<Uniform<L>>, fragment: &mut Fragment<L>) {
        let (normal, terms) = (fragment.normal, &fragment.terms);
        let given = choose! {
            light.kind.eq(LIGHT_HEMISPHERE) => {
                let light = &light.map(&Spread);
                let (front, behind) = (hemisphere::matte(light, normal), hemisphere::matte(light, normal * -1.0));
                let coat = choose! {
                    has(context, CLEARCOAT) => hemisphere::mirrored(light, terms.coat_normal, &terms.coat),
                    _ => V3::zero(),
                };
                let lobe = hemisphere::mirrored(light, normal, &fragment.lobes);
                of_even_light(fragment, [front, behind, lobe, coat], F::splat(1.0)) * fragment.occlusion
            },
            _ => fragment.incoming.light * share_of_light(context, fragment, fragment.incoming),
        };
        fragment.sum = fragment.sum + given.only(Self::is_lit(fragment));
    }
}

/// The share of a directional, point or spot light that goes to the eye, times pi.
#[inline(always)]
fn share_of_light<L: Control>(context: &impl Context<L>, fragment: &Fragment<L>, incoming: Incoming<L>) -> V3<L> {
    let (lobes, terms, lit, behind) =
        (&fragment.lobes, &fragment.terms, incoming.cosine.saturate(), (-incoming.cosine).saturate());
    // Light from behind meets the surface as its mirror image would.
    let (round, glancing) =
        specular::highlight(fragment.normal, lobes, incoming.toward + fragment.normal * (behind + behind), lit);
    let highlight = choose! {
        has(context, BRUSHED) => anisotropy::highlight(fragment, incoming),
        _ => round,
    };
    let plain = mixed(terms.f0, terms.f90.into(), glancing);
    let metal = mixed(fragment.color.xyz().clamp(0.0, 1.0), V3::from(1.0), glancing);
    let shares =
        under_film(mixed(plain, metal, lobes.metallic).extend(1.0 - plain.largest()), terms.film.xyz(), terms.film.w);
    let inside = &mut (terms.diffuse * lit + terms.translucent * behind);
    only_if!(is_glass(context.features()), inside => *inside = *inside + terms.clear * transmission::glow(context, fragment, incoming));
    let share = &mut (*inside * shares.w + shares.xyz() * (highlight * lit));
    only_if!(has(context, SHEEN), share => {
        *share = *share * sheen::left_of_light(terms, lit + behind) + sheen::reflected(fragment, incoming);
    });
    only_if!(has(context, CLEARCOAT), share => *share = *share * (1.0 - terms.coat_share) + clearcoat::reflected(terms, incoming));
    share.clamp(0.0, 1e7)
}
