//! Light from an environment, by the split sum: the light in the GGX lobe, times what the lobe reflects of an even light.
//!
//! What a rough surface scatters more than once is added back as Fdez-Agüera has it, and the diffuse term gets what a
//! dielectric does not reflect. So a white surface under an even light is white, whatever its roughness and metal.

use super::context::Context;
use super::features::*;
use super::fragment::{Fragment, Lobes, Shares};
use super::maps::{TextureMemory, filter_floats, filter_level, plain_taps};
use super::records::{EnvironmentTerms, Uniforms};
use super::reflectance::DIELECTRIC_F0;
use super::stage::Stage;
use crate::lanes::{Control, F, I, Lanes, M, Spread, Uniform, V2, V3, V4, choose, only_if};
use crate::rules::environment::*;
use crate::rules::math::{LIGHT_CAP, root, storable, two_to};
use crate::rules::rays::{pixel_ray, toward_eye};
use crate::rules::texture::texel_value;

/// Where geometry blocks a reflection it shows in its place, as a surface of this albedo under the fragment's own diffuse
/// light. Else a metal would have black patches.
const MIRRORED_ALBEDO: f32 = 0.5;

pub(super) struct EnvironmentLight;

impl Stage for EnvironmentLight {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.is(ENVIRONMENT | PHYSICAL, ENVIRONMENT)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let light = &mut (diffuse(context, fragment.normal) * fragment.occlusion);
        only_if!(is_glossy(context.features()), light => {
            let (Shares { reflected, entering, grazing }, lobes) = (shares(context, fragment), &fragment.lobes);
            let arriving = unblocked(context, fragment, in_lobe(context, fragment.normal, lobes, grazing), *light);
            *light = *light * (lobes.diffuse * entering) + arriving * reflected;
        });
        fragment.sum = fragment.sum + *light;
    }
}

/// What a matte white surface with that `normal` gives back.
#[inline(always)]
pub(super) fn diffuse<L: Control>(context: &impl Context<L>, normal: V3<L>) -> V3<L> {
    let (texture, terms) = (&context.environment(), context.uniforms().environment.map::<L>(&Spread));
    radiance(terms, read(texture, I::splat(DIFFUSE_LEVEL as i32), 0, octahedral(turned(terms, normal))))
}

/// What is left of the light in a `lobe` at a fragment that gets so much `diffuse` light.
#[inline(always)]
pub(super) fn unblocked<L: Control>(
    context: &impl Context<L>,
    fragment: &Fragment<L>,
    lobe: V3<L>,
    diffuse: V3<L>,
) -> V3<L> {
    choose! {
        context.features().has(OCCLUDED) => {
            let of_map = (fragment.occlusion * fragment.open.x.max(two_to(-8)).recip()).min(1.0);
            lobe * (fragment.open.y * of_map) + diffuse * ((1.0 - fragment.open.y) * MIRRORED_ALBEDO)
        },
        _ => lobe * fragment.occlusion,
    }
}

/// What shows behind the scene at a `pixel`.
#[inline(always)]
pub(crate) fn background<L: Control>(
    texture: &impl TextureMemory<L>,
    uniforms: Uniforms<Uniform<L>>,
    pixel: V2<L>,
) -> V4<L> {
    let (view, terms) = (uniforms.view.map(&Spread), uniforms.environment.map::<L>(&Spread));
    let place = equirectangular(turned(terms, toward_eye(view, pixel_ray(view, pixel)) * -1.0));
    let V3 { x, y, z } = radiance(terms, read(texture, I::splat(PICTURE_LEVEL as i32), 0, place));
    V4 { x: storable(x), y: storable(y), z: storable(z), w: F::splat(1.0) }
}

#[inline(always)]
fn turned<L: Lanes>(terms: EnvironmentTerms<L>, direction: V3<L>) -> V3<L> {
    V3 { x: terms.x.dot(direction), y: terms.y.dot(direction), z: terms.z.dot(direction) }
}

#[inline(always)]
fn read<L: Control>(texture: &impl TextureMemory<L>, level: I<L>, further: usize, place: V2<L>) -> V3<L> {
    filter_floats(texture, &plain_taps(texture.level(level, further), place)).xyz()
}

#[inline(always)]
fn radiance<L: Lanes>(terms: EnvironmentTerms<L>, texel: V3<L>) -> V3<L> {
    (texel * terms.scale).clamp(0.0, LIGHT_CAP)
}

/// A rough lobe leans from the mirror's direction toward the normal, but for the share of it that is `grazing`. This is
/// fitted to the lobe's centre of mass.
#[inline(always)]
pub(super) fn in_lobe<L: Control>(context: &impl Context<L>, normal: V3<L>, lobes: &Lobes<L>, grazing: F<L>) -> V3<L> {
    let (texture, terms) = (&context.environment(), context.uniforms().environment.map::<L>(&Spread));
    let (mirrored, alpha) =
        (normal * (2.0 * normal.dot(lobes.to_eye)) - lobes.to_eye, lobes.roughness * lobes.roughness);
    let upright = (1.0 - alpha) * (root(1.0 - alpha) + alpha) * (1.0 - (1.0 - lobes.facing) * (1.5 * alpha).min(0.45));
    let place = octahedral(turned(terms, normal + (mirrored - normal) * (upright + (1.0 - upright) * grazing)));
    let level = level_of_roughness(lobes.roughness);
    let finer = level.truncate().min(ROUGHNESS_LEVELS as i32 - 2);
    let (sharp, blurred) = (read(texture, finer, 0, place), read(texture, finer, 1, place));
    radiance(terms, sharp + (blurred - sharp) * (level - finer.float()))
}

/// What a lobe with that `split_sum` reflects of an even light in all, if it reflects `f0` head on and `f90` at a grazing angle.
#[inline(always)]
pub(super) fn albedo<L: Lanes>(split_sum: V2<L>, f0: F<L>, f90: F<L>) -> F<L> {
    let (missing, mean_fresnel) = ((1.0 - split_sum.x - split_sum.y).clamp(0.0, 0.9), f0 + (f90 - f0) * (1.0 / 21.0));
    (f0 * split_sum.x + f90 * split_sum.y) * (1.0 - missing * mean_fresnel).recip()
}

#[inline(always)]
pub(super) fn albedos<L: Lanes>(split_sum: V2<L>, f0: V3<L>, f90: V3<L>) -> V3<L> {
    V3 { x: albedo(split_sum, f0.x, f90.x), y: albedo(split_sum, f0.y, f90.y), z: albedo(split_sum, f0.z, f90.z) }
}

/// The factor of what a lobe reflects head on, and that of what it reflects at a grazing angle.
#[inline(always)]
pub(super) fn split_sum<L: Control>(context: &impl Context<L>, lobes: &Lobes<L>) -> V2<L> {
    const SIDE: f32 = SPLIT_SUM_SIDE as f32;
    let place = V2 { x: root(lobes.facing), y: lobes.roughness } * ((SIDE - 1.0) / SIDE) + 0.5 / SIDE;
    let texture = &context.environment();
    let taps = plain_taps(texture.level(I::splat(SPLIT_SUM_LEVEL as i32), 0), place);
    let V4 { x, y, .. } = texel_value(filter_level(texture, I::zero().eq(0), &taps));
    V2 { x, y }
}

/// [`Shares::grazing`], for a lobe that reflects at most `f0` head on.
#[inline(always)]
pub(super) fn grazing_share<L: Lanes>(split_sum: V2<L>, f0: F<L>) -> F<L> {
    (split_sum.y * (split_sum.y + split_sum.x * f0).clamp(two_to(-20), 2.0).recip()).saturate()
}

#[inline(always)]
fn shares<L: Control>(context: &impl Context<L>, fragment: &Fragment<L>) -> Shares<L> {
    let (lobes, is_specular) = (&fragment.lobes, context.features().has(SPECULAR_GLOSSINESS));
    let split_sum = split_sum(context, lobes);
    let f0 = choose! {
        is_specular => lobes.f0,
        _ => fragment.color.xyz().clamp(0.0, 1.0),
    };
    let tinted = albedos(split_sum, f0, V3::from(1.0));
    let shares = choose! {
        // Its diffuse colour has been cut by its reflectance head on already.
        is_specular => tinted.extend((1.0 - tinted.largest()).max(0.0) * (1.0 - f0.largest()).max(two_to(-8)).recip()),
        _ => {
            let plain = albedo(split_sum, F::splat(DIELECTRIC_F0), F::splat(1.0));
            (tinted * lobes.metallic + plain * (1.0 - lobes.metallic)).extend((1.0 - plain).max(0.0))
        },
    };
    Shares { reflected: shares.xyz(), entering: shares.w, grazing: grazing_share(split_sum, lobes.f0.largest()) }
}
