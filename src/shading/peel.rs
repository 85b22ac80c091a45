//! Sorts a blended fragment into its *layer*, by the depths of the two nearest surfaces of refracting glass at its pixel.
//!
//! What is in front of the nearest is in layer 1, with that glass itself. Layer 2 ends with the second, and 3 is all the rest. The
//! image that a layer's glass shows is drawn with only the later layers, so nothing that is in front of glass is seen through it.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::image::{Images, pixel_number};
use super::stage::{Inputs, Stage};
use crate::lanes::{Control, F, I, Lanes, M, Spread, Uniform, V2, choose};
use crate::rules::math::two_to;
use crate::rules::state::{DISCARDS, USES_SLOPE};

/// Depths that are nearer than this share of themselves are of one surface.
const TOLERANCE: f32 = two_to(-13);

/// Where one of this pass's pixels is in the images.
#[inline(always)]
pub(super) fn in_images<L: Control>(context: &impl Context<L>, pixel: V2<L>) -> V2<L> {
    let terms = context.uniforms().glass.map::<L>(&Spread);
    (pixel * terms.scale + terms.shift).clamp(-1.0, two_to(16))
}

/// The depth that some `pass` has nearest to a `place`, or 0 if it has none.
#[inline(always)]
pub(super) fn depth_in<L: Control>(context: &impl Context<L>, pass: I<Uniform<L>>, place: V2<L>) -> F<L> {
    let image = context.around().image(pass);
    context.around().channel(image.planes.depth, 1, pixel_number(image, place.x.round(), place.y.round()), 0).as_float()
}

#[inline(always)]
pub(super) fn layer<L: Control>(context: &impl Context<L>, fragment: &Fragment<L>) -> F<L> {
    let (terms, at, view) = (context.uniforms().glass, &fragment.at, context.view());
    let place = in_images(context, at.pixel);
    let (nearest, second) = (depth_in(context, terms.nearest, place), depth_in(context, terms.second, place));
    // A sample is up to half a pixel from the centre, which those depths are of.
    let slant = (at.slope.x.abs() + at.slope.y.abs()) * at.depth.when(view.is_perspective(), 1.0) * 0.5;
    let depth = at.depth - at.depth.abs() * TOLERANCE;
    let (least, has_second) = (depth - slant.only(view.spread.gt(0)), !second.eq(0.0));
    choose! {
        context.features().has(REFRACTS) => {
            let is_later = has_second & depth.gt((nearest + second) * 0.5);
            F::splat(3.0).when(least.gt(second), 2.0).when(is_later, 1.0)
        },
        _ => {
            let is_later = nearest.eq(0.0) | least.gt(nearest);
            F::splat(2.0).when(has_second & least.le(second), 3.0).when(is_later, 1.0)
        },
    }
}

/// Discards what is in front of the pass's first layer.
pub(super) struct Peel;

impl Stage for Peel {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.has(PEELED)
    }

    fn inputs(_: i32, _: i32) -> Inputs {
        Inputs { maps: 0, attributes: USES_SLOPE | DISCARDS }
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let (terms, alpha) = (context.uniforms().glass, fragment.color.w.max(0.0));
        fragment.color.w = choose! {
            terms.nearest.lt(0) => alpha,
            _ => alpha.when(layer(context, fragment).ge(terms.first_drawn.map(&Spread)), -1.0),
        };
    }
}
