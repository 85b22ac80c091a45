//! Shadows in the air: the share of the scattered light that they leave, from the eye up to any depth.
//!
//! A *sweep* walks a coarse grid of rays through the shadow maps, and keeps that share after each slice of depth. A fragment
//! multiplies its own exact light by it. So halos and bows stay sharp, air in full light or in full shadow is exact, and
//! nothing is kept from frame to frame or jittered.

use super::context::ViewContext;
use super::lights::shape;
use super::phase::phase;
use super::records::*;
use super::scattering::flushed;
use super::shadow::open_at;
use crate::lanes::{Control, F, I, Lanes, Spread, V2, V3, V4, bundle, choose, only_if};
use crate::rules::air::*;
use crate::rules::math::{HUGE, TINY, flush, root, two_to};

/// Those of each ray. They are even in `depth / (depth + middle)`, so the last reaches infinity.
pub(crate) const SLICES: usize = 256;
/// A slice's word has the square root of each channel's share in ten bits, and then this, if any light has reached the ray yet.
const HAS_LIGHT: i32 = 1 << 30;
const LEVELS: f32 = 1023.0;

bundle! {
    /// A stretch of a ray: the light that it sends to its start, and the share of the light from beyond that it lets through.
    struct Slice { gathered: Gathered, transmittance: F, }

    /// Light, and that which there would be with no shadows.
    struct Gathered { lit: V3, all: V3, }
}

/// The ray with that `number`.
#[inline(always)]
pub(crate) fn ray<L: Control>(view: &impl ViewContext<L>, number: I<L>) -> Ray<L> {
    let (lens, air) = (view.uniforms().view.map(&Spread), view.uniforms().air.map::<L>(&Spread));
    let row = ((number.float() + 0.5) / air.shafts.columns.float()).truncate();
    let pixel =
        air.shafts.corner + V2 { x: (number - row * air.shafts.columns).float(), y: row.float() } * air.shafts.cell;
    ray_of(lens, air.medium, pixel)
}

/// The stretch before a ray's first slice.
#[inline(always)]
pub(crate) fn empty<L: Lanes>() -> Slice<L> {
    Slice { transmittance: F::splat(1.0), ..Slice::zero() }
}

#[inline(always)]
fn distance_after<L: Lanes>(ray: Ray<L>, middle: F<L>, slices: F<L>) -> F<L> {
    length_to(ray, middle * slices * (SLICES as f32 - slices).max(two_to(-30)).recip())
}

#[inline(always)]
fn packed<L: Lanes>(lit: F<L>, all: F<L>) -> I<L> {
    (root((lit * all.clamp(TINY, HUGE).recip()).when(all.gt(0.0), 1.0).min(1.0)) * LEVELS).round()
}

/// The slice of a ray with that `number`, which is lit as its middle is. It needs no other, so a GPU works many out at once.
#[inline(always)]
pub(crate) fn slice<L: Control>(view: &impl ViewContext<L>, ray: Ray<L>, number: F<L>) -> Slice<L> {
    let air = view.uniforms().air.map::<L>(&Spread);
    let (start, middle) =
        (distance_after(ray, air.shafts.middle, number), distance_after(ray, air.shafts.middle, number + 0.5));
    let (end, here) = (distance_after(ray, air.shafts.middle, number + 1.0), density_along(ray, middle));
    let (length, point) = (end - start, ray.origin + ray.along * middle);
    let depth = flush(length * here.value, two_to(-50)).min(2.0);
    let stopped = (depth * (1.0 + 0.5 * depth).recip()).min(1.0);
    let gathered = &mut Gathered::zero();
    view.for_each_light(
        gathered,
        #[inline(always)]
        |light, gathered| {
            only_if!((light.receivers & SHAFT_RECEIVERS).gt(0), gathered => {
                let source = light.map::<L>(&Spread);
                // The way to the light, and the share of it that arrives.
                let arriving = choose! {
                    light.kind.eq(LIGHT_DIRECTIONAL) => source.toward.extend(1.0),
                    _ => {
                        let offset = (source.position - point).clamp(-FAR, FAR);
                        let (distance2, distance) = (offset.dot(offset), root(offset.dot(offset)));
                        let (toward, at_lamp) = (offset * distance.recip(), density_at(air.medium, source.position));
                        // A slice that passes the lamp is no nearer to it in the mean than a share of its length.
                        let falloff = (distance2 + length * length * 0.1).max(two_to(-40)).recip();
                        let share = shape(source, distance2 * source.per_range2, toward.dot(source.toward));
                        toward.extend(falloff * share * transmittance(distance * mean_density(at_lamp, here)))
                    },
                };
                let strength = flush(arriving.w * stopped, two_to(-60));
                only_if!(L::any(strength.gt(0.0)), gathered => {
                    let share = flushed(phase(view, ray.along, arriving.xyz()) * strength, two_to(-60));
                    let light_here = (share * source.color).clamp(0.0, two_to(70));
                    let open = flush(open_at(view, light.maps, point), two_to(-12));
                    *gathered = Gathered { lit: gathered.lit + light_here * open, all: gathered.all + light_here };
                });
            });
        },
    );
    let gathered = Gathered { lit: flushed(gathered.lit, two_to(-90)), all: flushed(gathered.all, two_to(-90)) };
    Slice { gathered, transmittance: 1.0 - stopped }
}

/// A stretch, and the slice that comes `next`.
#[inline(always)]
pub(crate) fn extended<L: Lanes>(Slice { gathered, transmittance }: Slice<L>, next: Slice<L>) -> Slice<L> {
    let Gathered { lit, all } = next.gathered;
    let gathered = Gathered { lit: gathered.lit + lit * transmittance, all: gathered.all + all * transmittance };
    Slice { gathered, transmittance: flush(transmittance * next.transmittance, two_to(-30)) }
}

/// What is kept of a stretch from the eye.
#[inline(always)]
pub(crate) fn word<L: Lanes>(stretch: Slice<L>) -> I<L> {
    let Gathered { lit, all } = stretch.gathered;
    let word = packed(lit.x, all.x) | packed(lit.y, all.y) << 10 | packed(lit.z, all.z) << 20;
    (word | HAS_LIGHT).only(all.largest().gt(0.0))
}

/// The squares of a word's levels, and its weight.
#[inline(always)]
fn unpacked<L: Lanes>(word: I<L>) -> V4<L> {
    let levels = V3 { x: (word & 1023).float(), y: ((word >> 10) & 1023).float(), z: ((word >> 20) & 1023).float() };
    (levels * levels).extend((word >> 30).float())
}

/// The share for a pixel's ray up to a `depth`. It comes from slices that were sampled before that depth, and is carried on from
/// them, so no light from behind a surface gets in.
#[inline(always)]
pub(super) fn open_share<L: Control>(view: &impl ViewContext<L>, pixel: V2<L>, depth: F<L>) -> V3<L> {
    let (image, grid) = (view.uniforms().air.shafts.image, view.uniforms().air.shafts.map::<L>(&Spread));
    let V2 { x, y } = (pixel - grid.corner) * grid.per_cell;
    let (x, y) = (x.clamp(0.0, grid.columns.float() - 1.01), y.clamp(0.0, grid.rows.float() - 1.01));
    let slice = (depth * (depth + grid.middle).recip() * SLICES as f32 - 1.5).clamp(1.0, SLICES as f32 - 2.01);
    let (past, stride) =
        (V3 { x: x - x.floor(), y: y - y.floor(), z: slice - slice.floor() }, grid.columns * SLICES as i32);
    let first = view.image(image).planes.depth.map(&Spread) + y.truncate() * stride + x.truncate() * SLICES as i32;
    let (first, mut sum) = (first + slice.truncate() - 1, V4::zero());
    for (row, down) in [(first, 1.0 - past.y), (first + stride, past.y)] {
        for (index, weight) in [(row, down * (1.0 - past.x)), (row + SLICES as i32, down * past.x)] {
            let words = view.words(index);
            let earlier = unpacked(words[0]) * (0.5 * past.z - 0.5) + unpacked(words[1]) * (1.5 - 2.0 * past.z);
            sum = sum + (earlier + unpacked(words[2]) * (1.5 * past.z)) * flush(weight, two_to(-20));
        }
    }
    let share = sum.xyz() * (sum.w.max(two_to(-30)) * (LEVELS * LEVELS)).recip();
    share.clamp(0.0, 1.0).when(sum.w.gt(two_to(-30)), V3::from(1.0))
}
