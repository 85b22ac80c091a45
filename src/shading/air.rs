//! Exp fog, which is a real medium: its veil, the light that it takes from lamps, and what it does to the background.
//!
//! The light that it [scatters](super::scattering) goes into its colour, which then differs from fragment to fragment. So each
//! blend's rule for fog holds as it is.

use super::context::{Context, ViewContext};
use super::features::*;
use super::fragment::Fragment;
use super::records::Uniforms;
use super::stage::Stage;
use crate::lanes::{Control, F, I, Lanes, M, Spread, Uniform, V2, V3, V4, choose};
use crate::rules::air::*;
use crate::rules::blend::blend_premultiplied;
use crate::rules::math::root;
use crate::rules::transform::View;

#[inline(always)]
fn veil<L: Control>(uniforms: Uniforms<Uniform<L>>, pixel: V2<L>, depth: F<L>) -> F<L> {
    veil_of(optical_depth(uniforms, pixel, depth))
}

#[inline(always)]
fn optical_depth<L: Control>(uniforms: Uniforms<Uniform<L>>, pixel: V2<L>, depth: F<L>) -> F<L> {
    let (view, medium) = (uniforms.view.map::<L>(&Spread), uniforms.air.medium.map(&Spread));
    // Once it is known that all rays start at the eye, the density there is worked out once.
    choose! {
        uniforms.view.is_perspective() => depth_along(ray_of(View { perspective: I::splat(1), ..view }, medium, pixel), depth),
        _ => depth_along(ray_of(view, medium, pixel), depth),
    }
}

/// Puts the optical depth in the veil's place. As with [other fog](super::fog), the CPU overlaps two short chains best.
pub(super) struct OpticalDepth;

impl Stage for OpticalDepth {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.has(MEDIUM)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        fragment.veil = optical_depth(context.uniforms(), fragment.at.pixel, fragment.at.depth);
    }
}

pub(super) struct MediumVeil;

impl Stage for MediumVeil {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.has(MEDIUM)
    }

    #[inline(always)]
    fn run<L: Control>(_: &impl Context<L>, fragment: &mut Fragment<L>) {
        fragment.veil = veil_of(fragment.veil);
    }
}

pub(crate) struct LitFog;

impl LitFog {
    /// It takes the ray through the pixel's centre as the background does, so that what the fog hides leaves no outline.
    #[inline(always)]
    pub(crate) fn color<L: Control>(view: &impl ViewContext<L>, point: V2<L>, depth: F<L>) -> V3<L> {
        let V2 { x, y } = point + 0.5;
        view.fog_color(V2 { x: x.floor(), y: y.floor() }, depth)
    }
}

impl Stage for LitFog {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.is(FOGGED | SCATTERS, FOGGED | SCATTERS)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        fragment.fog = Self::color(context.around(), fragment.at.pixel, fragment.at.depth);
    }
}

/// The share of a lamp's light that gets from it to a point.
#[inline(always)]
pub(super) fn dimming<L: Lanes>(medium: Medium<L>, lamp: V3<L>, point: V3<L>) -> F<L> {
    let offset = (lamp - point).clamp(-FAR, FAR);
    transmittance(root(offset.dot(offset)) * mean_density(density_at(medium, lamp), density_at(medium, point)))
}

/// The veil output where there is no surface, in a frame with these `features`.
#[inline(always)]
pub(crate) fn empty_veil<L: Control>(uniforms: Uniforms<Uniform<L>>, features: I<Uniform<L>>, pixel: V2<L>) -> F<L> {
    choose! {
        features.has(MEDIUM) => veil(uniforms, pixel, F::splat(FAR)),
        _ => uniforms.empty_veil.map(&Spread),
    }
}

/// Whether a sample with that `key` is background, which this pass is to fog. It is asked once the visibility run is drawn.
#[inline(always)]
pub(crate) fn is_bare<L: Control>(uniforms: Uniforms<Uniform<L>>, pixel: V2<L>, key: F<L>, sample: V4<L>) -> M<L> {
    let within = uniforms.air.behind.map::<L>(&Spread);
    let is_within = (pixel.x.ge(within.left.float()) & pixel.x.lt(within.right.float()))
        & (pixel.y.ge(within.top.float()) & pixel.y.lt(within.bottom.float()));
    is_within & key.le(uniforms.far_key.map(&Spread)) & sample.w.le(1.0)
}

/// The colour and the veil of all the fog along a pixel's ray.
#[inline(always)]
pub(crate) fn whole_ray<L: Control>(view: &impl ViewContext<L>, features: I<Uniform<L>>, pixel: V2<L>) -> V4<L> {
    let color = choose! {
        features.has(SCATTERS) => view.fog_color(pixel, F::splat(FAR)),
        _ => view.uniforms().fog.color.map(&Spread),
    };
    color.extend(veil(view.uniforms(), pixel, F::splat(FAR)))
}

/// A `sample` of the background behind that `fog`.
#[inline(always)]
pub(crate) fn fogged_background<L: Lanes>(fog: V4<L>, sample: V4<L>) -> V4<L> {
    blend_premultiplied(sample, fog.xyz(), fog.w, V4::zero())
}
