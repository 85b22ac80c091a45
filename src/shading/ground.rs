//! The ground: a black floor whose alpha is the share of its light that the scene takes away.
//!
//! On so even a surface the shadow of each direction would show by itself. So its occlusion is worked out once in an image,
//! which is then blurred, more where what blocks the light is further off.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::image::{Images, Pixel, pixel_number};
use super::occlusion::blockage;
use super::records::GroundRecord;
use super::shadow::{mapped, texel_index};
use super::stage::Stage;
use crate::lanes::{Control, F, I, Lanes, M, Spread, Uniform, V2, V3, bundle};
use crate::rules::math::{FAINT, HUGE, flush, luminance, root, smooth_step, two_to};
use crate::rules::transform::transform;

/// The side of that image, in pixels.
pub(crate) const GROUND_SIDE: usize = 192;
const MIDDLE: f32 = GROUND_SIDE as f32 / 2.0;
const BLUR_TAPS: usize = 48;
/// The blur's radius for each pixel of distance, and its least and most.
const BLUR_SPREAD: f32 = 0.35;
const BLUR_RADII: [f32; 2] = [1.5, 18.0];
/// A tap that differs from its pixel by this much has no weight, so the dark under a model does not leak out.
const BLUR_CONTRAST: f32 = 0.35;
/// The share of the ground's radius over which the shadows of lights fade out.
const RIM_SHARE: f32 = 0.2;

/// Reads that image.
pub(super) struct GroundOcclusion;

impl Stage for GroundOcclusion {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.has(GROUND)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let terms = context.uniforms().ground;
        let map = context.around().shadow_map(terms.map);
        let at = mapped(map, fragment.position);
        let (x, y) = (at.place.x.truncate(), at.place.y.truncate());
        let (past, (first, stride)) = (at.place - [x.float(), y.float()], texel_index(context.around(), map, x, y));
        let (upper, lower) = (context.around().floats(first), context.around().floats(first + stride));
        let column = upper + (lower - upper) * past.y;
        let blocked = (column.x + (column.y - column.x) * past.x).saturate().only(at.reach.gt(0.0));
        (fragment.open, fragment.lost) = (V2::from(1.0 - blocked), blocked * terms.even_light.map(&Spread));
    }
}

/// Takes note of the light in hand, of which only a `share` arrives.
#[inline(always)]
pub(super) fn lose<L: Lanes>(fragment: &mut Fragment<L>, share: F<L>) {
    fragment.lost =
        fragment.lost + luminance(fragment.incoming.light) * fragment.incoming.cosine.saturate() * (1.0 - share);
}

/// Puts the shadow in the place of the light.
pub(super) struct GroundShadow;

impl Stage for GroundShadow {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.has(GROUND)
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let map = context.around().shadow_map(context.uniforms().ground.map).map::<L>(&Spread);
        let (place, lost) = (transform(map.rows, fragment.position), fragment.lost.min(HUGE));
        // This map's weight is one over the ground's radius in its pixels.
        let out = (V2 { x: place.x, y: place.y } - MIDDLE) * map.weight;
        let fade = smooth_step((1.0 - root(out.dot(out))) * (1.0 / RIM_SHARE));
        let alpha = lost * (lost + luminance(fragment.sum)).clamp(FAINT, HUGE).recip();
        fragment.color = V3::zero().extend(flush(alpha.min(1.0) * fade, two_to(-12)));
    }
}

/// A pixel of the image: its depth is the share that is blocked, and its veil the mean distance in pixels of what blocks.
#[inline(always)]
pub(super) fn occluded<L: Control>(
    images: &impl Images<L>,
    ground: GroundRecord<Uniform<L>>,
    x: I<L>,
    y: I<L>,
) -> Pixel<L> {
    let point = V3 { x: x.float() + 0.5, y: F::zero(), z: y.float() + 0.5 };
    let sums = &mut V3::zero();
    L::for_each_map(
        ground.source,
        sums,
        #[inline(always)]
        |number, sums| {
            let map = images.shadow_map(number);
            let (above, weight) = (map.source.y.map::<L>(&Spread), map.weight.map::<L>(&Spread));
            let blocked = blockage(images, map, point);
            *sums = *sums + V3 { x: blocked.x, y: blocked.y, z: F::splat(1.0) } * (above * weight);
        },
    );
    let distance = sums.y * ground.per_meter.map(&Spread) * sums.x.max(two_to(-40)).recip();
    Pixel { depth: sums.x * sums.z.max(two_to(-40)).recip(), veil: distance.min(two_to(20)), ..Pixel::zero() }
}

bundle! {
    /// Taps lie on a sunflower's spiral, and weigh less toward its rim.
    struct Spiral { direction: V2, taken: F, sum: F, weight: F, }
}

/// A pixel of that image once it is blurred, and faded toward its rim.
#[inline(always)]
pub(super) fn blurred<L: Control>(
    images: &impl Images<L>,
    ground: GroundRecord<Uniform<L>>,
    x: I<L>,
    y: I<L>,
) -> Pixel<L> {
    /// The cosine and the sine of the golden angle.
    const TURN: [f32; 2] = [-0.737_368_9, 0.675_490_3];
    let (source, pixel) = (images.image(ground.source), V2 { x: x.float(), y: y.float() });
    let distance = images.channel(source.planes.veil, 1, pixel_number(source, x, y), 0).as_float();
    let own = images.channel(source.planes.depth, 1, pixel_number(source, x, y), 0).as_float();
    let radius = (distance * BLUR_SPREAD).clamp(BLUR_RADII[0], BLUR_RADII[1]);
    let spiral = &mut Spiral { direction: [1.0, 0.0].into(), ..Spiral::zero() };
    L::repeat(
        I::splat(BLUR_TAPS as i32),
        BLUR_TAPS,
        spiral,
        #[inline(always)]
        |spiral| {
            let Spiral { direction: V2 { x: cos, y: sin }, taken, sum, weight } = *spiral;
            let share = (taken + 0.5) * (1.0 / BLUR_TAPS as f32);
            let at = pixel + spiral.direction * (root(share) * radius);
            let blocked = images.channel(source.planes.depth, 1, pixel_number(source, at.x.round(), at.y.round()), 0);
            let blocked = blocked.as_float();
            let tap = (1.0 - share) * (1.0 - (blocked - own).abs() * (1.0 / BLUR_CONTRAST)).max(two_to(-10));
            *spiral = Spiral {
                direction: V2 { x: cos * TURN[0] - sin * TURN[1], y: cos * TURN[1] + sin * TURN[0] },
                taken: taken + 1.0,
                sum: sum + blocked * tap,
                weight: weight + tap,
            };
        },
    );
    let (out, start) = ((pixel + (0.5 - MIDDLE)) * (1.0 / (MIDDLE - 3.0)), ground.fade_start.map::<L>(&Spread));
    let fade = smooth_step((1.0 - root(out.dot(out))) * (1.0 - start).recip());
    Pixel { depth: spiral.sum * spiral.weight.recip() * fade, ..Pixel::zero() }
}
