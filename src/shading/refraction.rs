//! What thick or rough glass shows: an earlier pass's image of all that is behind it, bent, parted and blurred. That is
//! `KHR_materials_volume`'s and `KHR_materials_dispersion`'s share. Thin and smooth glass needs none of this, and only filters the
//! sample.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::image::{ImageRecord, Images, Pixel, pixel_number};
use super::peel::{depth_in, in_images, layer};
use super::stage::Stage;
use crate::lanes::{Control, F, I, Lanes, M, Spread, Uniform, V2, V3, V4, bundle, only_if};
use crate::rules::math::{exp2, flush, log2, root, storable, two_to};
use crate::rules::rays::view_position;

/// The most levels of such an image, each half the size of the last.
pub(crate) const MOST_LEVELS: usize = 12;
/// From no roughness to all, the blur's width grows by this many octaves.
pub(crate) const BLUR_OCTAVES: f32 = 10.0;

pub(super) struct Refraction;

bundle! {
    /// The colours that have been looked up so far, and the channels that the next is for.
    struct Parted { seen: V4, channels: V3, }

    struct Blurred { sum: V4, level: F, scale: F, }
}

impl Stage for Refraction {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        is_glass(features)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let (terms, none) = (context.uniforms().glass, V3::zero().extend(-1.0));
        fragment.glass.seen = none;
        only_if!(context.features().has(REFRACTS) & terms.levels.gt(0), fragment => {
            let is_first = layer(context, fragment).le(terms.first_drawn.map(&Spread));
            fragment.glass.seen = seen(context, fragment).when(is_first, none);
        });
    }
}

#[inline(always)]
fn seen<L: Control>(context: &impl Context<L>, fragment: &Fragment<L>) -> V4<L> {
    let (own, factors, terms) =
        (context.uniform_factors().physical, context.factors().physical, context.uniforms().glass);
    let roughness = (fragment.lobes.roughness - 0.0525) * (1.0 / 0.9475) * factors.blur;
    let level = log2(1.0 + terms.blur.map::<L>(&Spread) * (exp2(roughness * BLUR_OCTAVES) - 1.0).max(0.0));
    let (level, is_parted) = (level.min(terms.levels.map::<L>(&Spread).float() - 1.0), own.per_ior.z.lt(own.per_ior.x));
    let parted = &mut Parted {
        seen: V4::zero(),
        channels: V3::from([1.0, 0.0, 0.0]).when(factors.per_ior.z.lt(factors.per_ior.x), V3::from(1.0)),
    };
    L::repeat(
        I::splat(3).when(is_parted, 1),
        3,
        parted,
        #[inline(always)]
        |parted| {
            let Parted { seen, channels } = *parted;
            let light = blurred(context, exit(context, fragment, (factors.per_ior * channels).largest()), level);
            let seen = (seen.xyz() + light.xyz() * channels).extend(seen.w.max(light.w));
            *parted = Parted { seen, channels: V3 { x: F::zero(), y: channels.x, z: channels.y } };
        },
    );
    V4 { w: parted.seen.w.min(1.0), ..parted.seen }
}

/// The place in the images at which a ray leaves a solid that has one over that index. Where something is in front of the glass
/// there, the ray goes straight.
#[inline(always)]
fn exit<L: Control>(context: &impl Context<L>, fragment: &Fragment<L>, per_ior: F<L>) -> V2<L> {
    let (view, at, lobes) = (context.view(), &fragment.at, &fragment.lobes);
    let inside = root(1.0 - per_ior * per_ior * (1.0 - lobes.facing * lobes.facing));
    let bent = fragment.normal * (per_ior * lobes.facing - inside) - lobes.to_eye * per_ior;
    let point = view_position(view, context.ray(at), at.depth) + bent * fragment.terms.thickness;
    let ray = V2 { x: point.x, y: point.y }
        * (-point.z).clamp(two_to(-60), two_to(100)).recip().when(view.is_perspective(), 1.0);
    let moved = (ray - context.ray(at)) * V2 { x: view.ray_step.x.recip(), y: view.ray_step.y.recip() };
    let (straight, moved) = (in_images(context, at.pixel), in_images(context, at.pixel + moved));
    let depth = depth_in(context, context.uniforms().glass.behind, moved);
    moved.when(
        fragment.terms.thickness.gt(0.0) & (depth.eq(0.0) | depth.gt(at.depth - fragment.terms.thickness)),
        straight,
    )
}

/// The weights of three pixels in a row, for a point that is `past` the second: of a quadratic B-spline, or where it is `sharp`
/// of a tent.
#[inline(always)]
fn weights<L: Lanes>(past: F<L>, is_sharp: M<L>) -> [F<L>; 3] {
    let (before, after) = ((0.5 - past) * (0.5 - past) * 0.5, (0.5 + past) * (0.5 + past) * 0.5);
    let (before, after) = ((-past).max(0.0).when(is_sharp, before), past.max(0.0).when(is_sharp, after));
    let (before, after) = (flush(before, two_to(-12)), flush(after, two_to(-12)));
    [before, 1.0 - before - after, after]
}

#[inline(always)]
fn light_at<L: Control>(images: &impl Images<L>, image: ImageRecord<Uniform<L>>, x: I<L>, y: I<L>) -> V4<L> {
    images.floats(image.planes.light.map(&Spread) + (pixel_number(image, x, y) << 2))
}

/// The light at a `place`, between the two levels around one `level`.
#[inline(always)]
fn blurred<L: Control>(context: &impl Context<L>, place: V2<L>, level: F<L>) -> V4<L> {
    let (terms, blurred) = (context.uniforms().glass, &mut Blurred { scale: F::splat(1.0), ..Blurred::zero() });
    L::for_each_up_to(
        terms.levels,
        MOST_LEVELS,
        blurred,
        #[inline(always)]
        |number, blurred| {
            let share = flush((1.0 - (level - blurred.level).abs()).max(0.0), two_to(-12));
            only_if!(L::any(share.gt(0.0)), blurred => {
                let (image, at) = (context.around().image(terms.behind + number), (place + 0.5) * blurred.scale - 0.5);
                let (x, y, is_sharp) = (at.x.round(), at.y.round(), blurred.level.eq(0.0));
                let (across, down) = (weights(at.x - x.float(), is_sharp), weights(at.y - y.float(), is_sharp));
                for (row, weight) in (-1..).zip(down) {
                    let mut sum = V4::zero();
                    for (column, weight) in (-1..).zip(across) {
                        sum = sum + light_at(context.around(), image, x + column, y + row) * weight;
                    }
                    blurred.sum = blurred.sum + sum * (weight * share);
                }
            });
            (blurred.level, blurred.scale) = (blurred.level + 1.0, blurred.scale * 0.5);
        },
    );
    blurred.sum
}

/// A pixel of the next level after that of some `pass`, from 4x4 of its own.
#[inline(always)]
pub(super) fn halved<L: Control>(images: &impl Images<L>, pass: I<Uniform<L>>, x: I<L>, y: I<L>) -> Pixel<L> {
    const WEIGHTS: [f32; 4] = [0.125, 0.375, 0.375, 0.125];
    let (image, mut sum) = (images.image(pass), V4::zero());
    for (row, down) in (-1..).zip(WEIGHTS) {
        for (column, across) in (-1..).zip(WEIGHTS) {
            sum = sum + light_at(images, image, x + x + column, y + y + row) * (down * across);
        }
    }
    Pixel {
        light: V4 { x: storable(sum.x), y: storable(sum.y), z: storable(sum.z), w: storable(sum.w) },
        ..Pixel::zero()
    }
}
