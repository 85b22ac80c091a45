//! What reaches a fragment from a directional, point or spot light, in the units of `KHR_lights_punctual`.

use super::features::LOCAL_LIGHTS;
use super::fragment::Incoming;
use super::records::*;
use crate::lanes::{Control, I, Lanes, Spread, Uniform, V3, choose};
use crate::rules::math::{HUGE, root, two_to};

/// That of a micrometre. With more, the brightest light would overflow.
const MOST_FALLOFF: f32 = two_to(40);

#[inline(always)]
pub(super) fn incoming<L: Control>(
    features: I<Uniform<L>>,
    light: LightRecord<Uniform<L>>,
    position: &V3<L>,
) -> Incoming<L> {
    let source = light.map(&Spread);
    choose! {
        !features.has(LOCAL_LIGHTS) | light.kind.eq(LIGHT_DIRECTIONAL) => Incoming { toward: source.toward, light: source.color },
        light.kind.eq(LIGHT_POINT) => from_point(source, *position),
        _ => from_shaped(source, *position),
    }
}

#[inline(always)]
fn from_point<L: Lanes>(source: LightRecord<L>, position: V3<L>) -> Incoming<L> {
    let offset = source.position - position;
    let per_distance = root(offset.dot(offset)).recip();
    Incoming { toward: offset * per_distance, light: source.color * (per_distance * per_distance).min(MOST_FALLOFF) }
}

#[inline(always)]
fn from_shaped<L: Lanes>(source: LightRecord<L>, position: V3<L>) -> Incoming<L> {
    let (offset, Incoming { toward, light }) = (source.position - position, from_point(source, position));
    let share2 = offset.dot(offset).min(HUGE) * source.per_range2;
    let cone = (toward.dot(source.toward) * source.cone_scale + source.cone_offset).saturate();
    Incoming { toward, light: light * ((1.0 - share2 * share2).max(0.0) * cone * cone) }
}
