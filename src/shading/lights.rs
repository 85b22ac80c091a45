//! What reaches a fragment from a directional, point or spot light, in the units of `KHR_lights_punctual`.

use super::features::LOCAL_LIGHTS;
use super::fragment::Incoming;
use super::records::*;
use crate::lanes::{Control, F, I, Lanes, Spread, Uniform, V3, choose};
use crate::rules::math::{HUGE, root, two_to};

/// That of a micrometre. With more, the brightest light would overflow.
const MOST_FALLOFF: f32 = two_to(40);

#[inline(always)]
pub(super) fn incoming<L: Control>(
    features: I<Uniform<L>>,
    light: LightRecord<Uniform<L>>,
    position: &V3<L>,
    normal: &V3<L>,
) -> Incoming<L> {
    let source = light.map::<L>(&Spread);
    choose! {
        features.has(LOCAL_LIGHTS) & light.kind.eq(LIGHT_POINT) => from_point(source, source.position - *position, *normal),
        features.has(LOCAL_LIGHTS) & light.kind.eq(LIGHT_SHAPED) => from_shaped(source, source.position - *position, normal),
        light.kind.eq(LIGHT_HEMISPHERE) => Incoming { cosine: F::splat(1.0), ..Incoming::zero() },
        _ => Incoming { toward: source.toward, light: source.color, cosine: normal.dot(source.toward) },
    }
}

#[inline(always)]
fn from_point<L: Lanes>(source: LightRecord<L>, offset: V3<L>, normal: V3<L>) -> Incoming<L> {
    let per_distance = root(offset.dot(offset)).recip();
    let (toward, light) = (offset * per_distance, source.color * (per_distance * per_distance).min(MOST_FALLOFF));
    Incoming { toward, light, cosine: normal.dot(toward) }
}

/// What a lamp's range and cone let through, at the square of a `share2` of that range and at a `cosine` with its axis.
#[inline(always)]
pub(super) fn shape<L: Lanes>(source: LightRecord<L>, share2: F<L>, cosine: F<L>) -> F<L> {
    let (cone, share2) = ((cosine * source.cone_scale + source.cone_offset).saturate(), share2.min(1.0));
    (1.0 - share2 * share2) * cone * cone
}

#[inline(always)]
fn from_shaped<L: Control>(source: LightRecord<L>, offset: V3<L>, normal: &V3<L>) -> Incoming<L> {
    let share2 = offset.dot(offset).min(HUGE) * source.per_range2;
    choose! {
        L::any(share2.lt(1.0)) => {
            let Incoming { toward, light, cosine } = from_point(source, offset, *normal);
            let share = shape(source, share2, toward.dot(source.toward));
            Incoming { toward, light: light * share, cosine: cosine.only(share.gt(0.0)) }
        },
        _ => Incoming::zero(),
    }
}
