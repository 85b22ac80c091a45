//! Looks a point up in a shadow map.
//!
//! Each texel is held against the plane of the fragment's own triangle, and not against its one depth. So a surface does not
//! shade itself however it slants, and no offset has to move the shadow away from what casts it.

use super::context::Context;
use super::features::*;
use super::fragment::Fragment;
use super::image::Images;
use super::records::{MapRange, ShadowMap};
use super::stage::{Inputs, Stage};
use crate::lanes::{Control, F, I, Lanes, M, Spread, Uniform, V2, V3, V4, bundle, choose, only_if};
use crate::rules::math::{HUGE, TINY, normalize, two_to};
use crate::rules::rays::view_position;
use crate::rules::state::USES_SLOPE;
use crate::rules::transform::transform;

/// The texels at a map's rim that only the filter reads.
pub(crate) const RIM: f32 = 2.0;
/// How far above the plane, in texels, a surface may lie and cast nothing. That is room for curves and for snapping.
const CLEARANCE: f32 = 0.6;
/// A triangle that is more nearly edge on to the light is taken as at this cosine.
const LEAST_COSINE: f32 = 0.05;

/// Finds where a fragment is, and the plane that it lies in.
pub(super) struct Receiver;

impl Stage for Receiver {
    #[inline(always)]
    fn applies<U: Lanes>(features: I<U>) -> M<U> {
        features.has(SHADOWED | OCCLUDED)
    }

    fn inputs(_: i32, _: i32) -> Inputs {
        Inputs { maps: 0, attributes: USES_SLOPE }
    }

    #[inline(always)]
    fn run<L: Control>(context: &impl Context<L>, fragment: &mut Fragment<L>) {
        let (view, ray) = (context.view(), context.ray(&fragment.at));
        let per_step = V2 { x: view.ray_step.x.recip(), y: view.ray_step.y.recip() };
        let tilt = (fragment.at.slope * per_step).clamp(-two_to(16), two_to(16));
        fragment.position = view_position(view, ray, fragment.at.depth);
        fragment.facet = normalize(V3 { x: -tilt.x, y: -tilt.y, z: 1.0 - tilt.dot(ray.only(view.is_perspective())) });
    }
}

bundle! {
    /// A point as a map has it.
    struct Mapped {
        /// In texels, with their centres on whole numbers.
        place: V2,
        key: F,
        /// What a ray of the map's is long there, about. It is 0 for a point that the map does not hold.
        reach: F,
    }

    /// A point's plane in a map: its key, with the clearance, and the change of that from texel to texel.
    struct Plane { key: F, slope: V2, }
}

#[inline(always)]
pub(super) fn mapped<L: Control>(map: ShadowMap<Uniform<L>>, point: V3<L>) -> Mapped<L> {
    let (image, last) = (transform(map.rows.map(&Spread), point), map.size.map::<L>(&Spread) - (RIM + 0.5));
    let Mapped { place, key, reach } = choose! {
        map.perspective.gt(0) => {
            let key = image.z.clamp(TINY, HUGE).recip();
            Mapped { place: V2 { x: image.x, y: image.y } * key - 0.5, key, reach: image.z.only(image.z.gt(two_to(-60))) }
        },
        _ => Mapped { place: V2 { x: image.x, y: image.y } - 0.5, key: -image.z, reach: F::splat(1.0) },
    };
    let held = V2 { x: place.x.clamp(RIM - 0.5, last.x), y: place.y.clamp(RIM - 0.5, last.y) };
    Mapped { place: held, key, reach: reach.only(held.x.eq(place.x) & held.y.eq(place.y)) }
}

/// `toward` is the unit `normal` times the way from the point to the light, which is about `at.reach` long.
#[inline(always)]
fn plane<L: Control>(map: ShadowMap<Uniform<L>>, at: Mapped<L>, normal: V3<L>, toward: F<L>) -> Plane<L> {
    let (own, per_toward) = (map.map::<L>(&Spread), toward.max(at.reach * LEAST_COSINE).clamp(TINY, HUGE).recip());
    let rounding = choose! {
        map.perspective.gt(0) => own.rounding * at.key,
        _ => own.rounding,
    };
    let slope = V2 { x: normal.dot(own.right), y: normal.dot(own.down) } * -per_toward;
    Plane { key: at.key + (own.texel * CLEARANCE * per_toward + rounding), slope }
}

/// The index in the arena of a map's texel.
#[inline(always)]
pub(super) fn texel_index<L: Control>(
    images: &impl Images<L>,
    map: ShadowMap<Uniform<L>>,
    x: I<L>,
    y: I<L>,
) -> (I<L>, I<L>) {
    let image = images.image(map.image).map::<L>(&Spread);
    (image.planes.depth + y * image.width + x, image.width)
}

/// How much the plane rises at so many texels from the point. Where it falls it is taken as level, since a rough surface
/// does not keep to its triangles' planes.
#[inline(always)]
fn rise<L: Lanes>(slope: F<L>, texels: F<L>) -> F<L> {
    (slope * texels).max(0.0)
}

/// The weights of a cubic B-spline, for a point that is `past` the second of four texels.
#[inline(always)]
fn spline<L: Lanes>(past: F<L>) -> V4<L> {
    let (before, sixth) = (1.0 - past, 1.0 / 6.0);
    let (x, w) = (before * before * before * sixth, past * past * past * sixth);
    V4 { x, y: (4.0 * sixth - past * past) + 3.0 * w, z: (4.0 * sixth - before * before) + 3.0 * x, w }
}

/// The share of 4x4 texels that hide the plane.
#[inline(always)]
fn hidden_share<L: Control>(
    images: &impl Images<L>,
    map: ShadowMap<Uniform<L>>,
    place: V2<L>,
    plane: Plane<L>,
) -> F<L> {
    let (x, y) = (place.x.truncate(), place.y.truncate());
    let (past, (first, stride)) = (place - [x.float(), y.float()], texel_index(images, map, x - 1, y - 1));
    let (across, down, texels) = (spline(past.x), spline(past.y), V4::from([-1.0, 0.0, 1.0, 2.0]) - past.x);
    let slope = plane.slope.x;
    let keys =
        V4 { x: rise(slope, texels.x), y: rise(slope, texels.y), z: rise(slope, texels.z), w: rise(slope, texels.w) }
            + plane.key;
    let (mut hidden, mut index) = (F::zero(), first);
    for (row, weight) in [(-1.0, down.x), (0.0, down.y), (1.0, down.z), (2.0, down.w)] {
        let (held, keys) = (images.floats(index), keys + rise(plane.slope.y, row - past.y));
        let left = across.x.only(held.x.gt(keys.x)) + across.y.only(held.y.gt(keys.y));
        let right = across.z.only(held.z.gt(keys.z)) + across.w.only(held.w.gt(keys.w));
        (hidden, index) = (hidden + (left + right) * weight, index + stride);
    }
    hidden
}

/// The share of 2x2 texels that hide a point, and that times the difference of their keys.
#[inline(always)]
pub(super) fn blockage<L: Control>(images: &impl Images<L>, map: ShadowMap<Uniform<L>>, at: Mapped<L>) -> V2<L> {
    let (x, y) = (at.place.x.truncate(), at.place.y.truncate());
    let (past, (first, stride)) = (at.place - [x.float(), y.float()], texel_index(images, map, x, y));
    let mut sums = V2::zero();
    for (index, weight) in [(first, 1.0 - past.y), (first + stride, past.y)] {
        let held = images.floats(index);
        let (left, right) = ((1.0 - past.x).only(held.x.gt(at.key)), past.x.only(held.y.gt(at.key)));
        let distance = left * (held.x - at.key).max(0.0) + right * (held.y - at.key).max(0.0);
        sums = sums + V2 { x: left + right, y: distance } * weight;
    }
    sums
}

/// The share of a light that reaches a point, by what is `hidden_in` the first of its `maps` to hold the point. What none of
/// them holds is in no shadow.
#[inline(always)]
fn share_by<L: Control>(
    images: &impl Images<L>,
    maps: MapRange<Uniform<L>>,
    point: V3<L>,
    hidden_in: impl Fn(ShadowMap<Uniform<L>>, Mapped<L>) -> F<L>,
) -> F<L> {
    // It is negative until a map has held the point.
    let hidden = &mut F::splat(-1.0);
    L::for_each_map(
        maps.count,
        hidden,
        #[inline(always)]
        |number, hidden| {
            only_if!(L::any(hidden.lt(0.0)), hidden => {
                let map = images.shadow_map(maps.first + number);
                let at = mapped(map, point);
                let is_held = hidden.lt(0.0) & at.reach.gt(0.0);
                only_if!(L::any(is_held), hidden => *hidden = hidden_in(map, at).when(is_held, *hidden));
            });
        },
    );
    // The weights add up to 1 only nearly, and a full shadow must let nothing through.
    (1.0 - *hidden * (1.0 + two_to(-16))).saturate()
}

/// The share of a light with these `maps` that reaches a point of a triangle, on the side of that `facet`.
#[inline(always)]
pub(super) fn lit_share<L: Control>(
    images: &impl Images<L>,
    maps: MapRange<Uniform<L>>,
    position: V3<L>,
    facet: V3<L>,
) -> F<L> {
    share_by(
        images,
        maps,
        position,
        #[inline(always)]
        |map, at| {
            let source = map.source.map::<L>(&Spread);
            let toward = choose! {
                map.perspective.gt(0) => source - position,
                _ => source,
            };
            hidden_share(images, map, at.place, plane(map, at, facet, facet.dot(toward)))
        },
    )
}

/// The share that reaches a point of the air, which has no surface to shade itself. One texel will do, since a ray
/// takes the mean of many points.
#[inline(always)]
pub(super) fn open_at<L: Control>(images: &impl Images<L>, maps: MapRange<Uniform<L>>, point: V3<L>) -> F<L> {
    share_by(
        images,
        maps,
        point,
        #[inline(always)]
        |map, at| {
            let (index, _) = texel_index(images, map, at.place.x.round(), at.place.y.round());
            F::splat(1.0).only(images.word(index).as_float().gt(at.key))
        },
    )
}
