//! The light that fog scatters toward the eye, for each fragment at its own depth. docs/fog.md derives it.
//!
//! A sun's has a closed form. A lamp's is an integral over the angle at which the ray sees it, in which the inverse square
//! cancels. It is cut to the lamp's range and cone, and taken by Gauss's rule over [octaves](crate::rules::phase), in which both
//! the phase function's peak and the fog's fading are smooth. Shadows are a [share](super::shafts) of the result.

use std::f32::consts::LN_2;

use super::context::ViewContext;
use super::lights::shape;
use super::phase::{integral_from, phase};
use super::records::*;
use super::shafts;
use crate::lanes::{Control, F, I, Lanes, Spread, Uniform, V2, V3, bundle, choose, only_if};
use crate::rules::air::*;
use crate::rules::math::{HUGE, TINY, exp2, flush, log2, root, storable, two_to};
use crate::rules::phase::henyey_greenstein;

/// The integral has at most this many panels, of four nodes each.
const PANELS: usize = 4;
/// One will do for so many octaves of the angle, or so much optical depth, or so many octaves of density.
const PANEL_OCTAVES: f32 = 3.0;
const PANEL_DEPTH: f32 = 2.5;
const PANEL_DENSITY_OCTAVES: f32 = 5.0;
/// Gauss's outer and inner nodes in a panel's first half, and their weights.
const NODES: [f32; 2] = [0.069_431_84, 0.330_009_5];
const WEIGHTS: [f32; 2] = [0.173_927_42, 0.326_072_58];
/// Once a ray has passed a lamp, what it has yet to gather halves with each octave. So many are taken, in a uniform fog and in one
/// that may grow denser.
const TAIL_OCTAVES: [f32; 2] = [10.0, 14.0];

/// The colour that the fog must have, for its veil at that `depth` to give all of its light.
#[inline(always)]
pub(crate) fn fog_color<L: Control>(view: &impl ViewContext<L>, pixel: V2<L>, depth: F<L>) -> V3<L> {
    let (uniforms, air) = (view.uniforms(), view.uniforms().air);
    let ray = ray_of(uniforms.view.map(&Spread), air.medium.map(&Spread), pixel);
    let stretch = scattering_stretch(ray, depth);
    let open = choose! {
        air.shafts.columns.gt(0) => shafts::open_share(view, pixel, stretch.y * ray.stretch.recip()),
        _ => V3::from(1.0),
    };
    let (per_veil, sum) = (veil_of(depth_along(ray, depth)).max(two_to(-24)).recip(), &mut V3::zero());
    view.for_each_light(
        sum,
        #[inline(always)]
        |light, sum| {
            let source = light.map::<L>(&Spread);
            let share = choose! {
                light.kind.eq(LIGHT_DIRECTIONAL) => phase(view, ray.along, source.toward),
                light.kind.eq(LIGHT_HEMISPHERE) => V3::zero(),
                _ => halo(view, light, ray, stretch) * per_veil,
            };
            let share = share * open.when((source.receivers & SHAFT_RECEIVERS).gt(0), V3::from(1.0));
            *sum = *sum + flushed(share.clamp(0.0, two_to(40)), two_to(-80)) * source.color;
        },
    );
    let V3 { x, y, z } = uniforms.fog.color.map(&Spread) + *sum * air.scatter.map::<L>(&Spread);
    V3 { x: storable(x), y: storable(y), z: storable(z) }
}

#[inline(always)]
pub(super) fn flushed<L: Lanes>(light: V3<L>, least: f32) -> V3<L> {
    V3 { x: flush(light.x, least), y: flush(light.y, least), z: flush(light.z, least) }
}

bundle! {
    /// How a ray passes a lamp.
    struct Passing {
        /// The distance along the ray to where it is nearest, and how near that is.
        ahead: F,
        miss: F,
        /// The way to the lamp is within its cone by `facing` times the cosine and the sine of the angle.
        facing: V2,
    }

    /// The integral so far.
    struct Partial { sum: V3, round: I, octave: F, integral: V3, }

    /// The octaves at which the integrand bends, and the ends of panels that are moved there. One that is -1 is none.
    struct Bends { octaves: V2, ends: V2, }
}

/// The tangent of half the angle, so far `past` the nearest point. Each form is the one that does not cancel.
#[inline(always)]
fn tangent<L: Lanes>(miss: F<L>, past: F<L>) -> F<L> {
    let sum = (past.abs() + root(past * past + miss * miss)) * miss.recip();
    sum.when(past.gt(0.0), sum.max(1.0).recip())
}

/// The first and the last such tangent that lie where a spot's cone lets through at least a `share`, before it is
/// squared. The last is less if there are none.
#[inline(always)]
fn in_cone<L: Lanes>(source: LightRecord<L>, V2 { x: cos, y: sin }: V2<L>, share: f32) -> V2<L> {
    let edge = (share - source.cone_offset) * source.cone_scale.max(0.5).recip();
    let discriminant = cos * cos + sin * sin - edge * edge;
    let middle = (sin + root(discriminant)).min(4.0);
    let first = (edge - cos) * middle.max(two_to(-40)).recip();
    let is_met = discriminant.gt(0.0) & middle.gt(two_to(-40));
    V2 { x: first, y: (middle * (cos + edge).max(two_to(-80)).recip()).only(is_met) }
}

/// What a `ray` gathers over a `stretch`, for each unit of a lamp's colour and of the albedo.
#[inline(always)]
fn halo<L: Control>(view: &impl ViewContext<L>, light: LightRecord<Uniform<L>>, ray: Ray<L>, stretch: V2<L>) -> V3<L> {
    let (source, air) = (light.map::<L>(&Spread), view.uniforms().air.map::<L>(&Spread));
    let offset = (source.position - ray.origin).clamp(-FAR, FAR);
    let (ahead, beside) = (offset.dot(ray.along), offset - ray.along * offset.dot(ray.along));
    let miss = root(beside.dot(beside)).max(air.least_miss.x + air.least_miss.y * ahead.abs());
    let facing = V2 { x: ray.along.dot(source.toward), y: beside.dot(source.toward) * miss.recip() };
    let half_chord2 = source.per_range2.clamp(two_to(-90), HUGE).recip() - miss * miss;
    let half_chord = root(half_chord2);
    let tangents = &mut V2 {
        x: tangent(miss, (stretch.x - ahead).max(-half_chord)),
        y: tangent(miss, (stretch.y - ahead).min(half_chord)).only(half_chord2.gt(0.0)),
    };
    only_if!(light.cone_scale.gt(0.0), tangents => {
        let cone = in_cone(source, facing, 0.0);
        *tangents = V2 { x: tangents.x.max(cone.x), y: tangents.y.min(cone.y) };
    });
    let (is_met, tangents) = (tangents.x.lt(tangents.y), tangents.clamp(two_to(-30), two_to(80)));
    choose! {
        L::any(is_met) => {
            let (first, tail) = (log2(tangents.x), F::splat(TAIL_OCTAVES[1]).when(air.is_layered.gt(0), TAIL_OCTAVES[0]));
            let octaves = V2 { x: first, y: log2(tangents.y).min(first.max(0.0) + tail).max(first) };
            integrate(view, light, ray, Passing { ahead, miss, facing }, octaves, stretch.only(is_met)).only(is_met)
        },
        _ => V3::zero(),
    }
}

/// Where a ray enters and leaves the full light of a spot's inner cone, among panels of that width from the first of the
/// `octaves`.
#[inline(always)]
fn bends<L: Lanes>(source: LightRecord<L>, facing: V2<L>, octaves: V2<L>, panel: F<L>) -> Bends<L> {
    let inner = in_cone(source, facing, 1.0).clamp(two_to(-40), two_to(90));
    let (first, last, per_panel) = (log2(inner.x), log2(inner.y), panel.max(two_to(-30)).recip());
    let (has_first, has_last) = (first.gt(octaves.x) & first.lt(octaves.y), last.gt(octaves.x) & last.lt(octaves.y));
    let nearest = ((V2 { x: first, y: last } - octaves.x) * per_panel + 0.5).clamp(1.0, PANELS as f32 - 1.0);
    let entry = nearest
        .x
        .floor()
        .min(F::splat(PANELS as f32 - 2.0).when(has_last, PANELS as f32))
        .when(has_first & first.lt(last), -1.0);
    let exit = nearest.y.floor().max(entry + 1.0).when(has_last & first.lt(last), -1.0);
    Bends { octaves: V2 { x: first, y: last }, ends: V2 { x: entry, y: exit } }
}

/// The octave at which so many panels have ended.
#[inline(always)]
fn panel_end<L: Lanes>(first: F<L>, panel: F<L>, bends: Bends<L>, count: F<L>) -> F<L> {
    bends.octaves.x.when(count.eq(bends.ends.x), bends.octaves.y.when(count.eq(bends.ends.y), first + count * panel))
}

/// The panels that a `stretch` of a ray needs, in which it turns by so many `octaves` as a lamp sees it.
#[inline(always)]
fn panels<L: Lanes>(ray: Ray<L>, at_lamp: Density<L>, octaves: F<L>, stretch: V2<L>) -> F<L> {
    let densest = ray.start.value.max(density_along(ray, stretch.y).value).max(at_lamp.value);
    let per_meter = densest * (1.0 / PANEL_DEPTH) + ray.slope.abs() * (1.0 / PANEL_DENSITY_OCTAVES);
    let need = octaves * (1.0 / PANEL_OCTAVES) + (stretch.y - stretch.x) * per_meter;
    need.clamp(0.0, PANELS as f32 - 1.0).floor() + 1.0
}

#[inline(always)]
fn integrate<L: Control>(
    view: &impl ViewContext<L>,
    light: LightRecord<Uniform<L>>,
    ray: Ray<L>,
    Passing { ahead, miss, facing }: Passing<L>,
    octaves: V2<L>,
    stretch: V2<L>,
) -> V3<L> {
    let (source, air) = (light.map::<L>(&Spread), view.uniforms().air);
    let (at_lamp, partial) = (density_at(air.medium.map(&Spread), source.position), &mut Partial::zero());
    // A cone's edges and a table's peaks are sharp however short the ray is.
    let panels = choose! {
        light.cone_scale.gt(0.0) | air.has_table.gt(0) => F::splat(PANELS as f32),
        _ => panels(ray, at_lamp, octaves.y - octaves.x, stretch),
    };
    let (panel, per_miss) = ((octaves.y - octaves.x) * panels.recip(), miss.recip());
    partial.octave = octaves.x;
    let bends = choose! {
        light.cone_scale.gt(0.0) => bends(source, facing, octaves, panel),
        _ => Bends { ends: V2::from(-1.0), ..Bends::zero() },
    };
    only_if!(air.has_table.gt(0), partial => partial.integral = integral_from(view, octaves.x));
    L::repeat(
        I::splat(4 * PANELS as i32),
        4 * PANELS,
        partial,
        #[inline(always)]
        |partial| {
            only_if!(L::any((partial.round >> 2).float().lt(panels)), partial => {
                let (round, is_outer) = (partial.round, ((partial.round + 1) & 2).eq(0));
                let (node, weight) =
                    (F::splat(NODES[0]).when(is_outer, NODES[1]), F::splat(WEIGHTS[0]).when(is_outer, WEIGHTS[1]));
                let start = panel_end(octaves.x, panel, bends, (round >> 2).float());
                let panel = panel_end(octaves.x, panel, bends, (round >> 2).float() + 1.0) - start;
                let tangent = exp2(start + (1.0 - node).when(round.has(2), node) * panel);
                let (sum, difference) = (tangent + tangent.recip(), tangent - tangent.recip());
                let (distance, from_lamp) =
                    ((ahead + miss * difference * 0.5).clamp(0.0, FAR), (miss * sum * 0.5).min(FAR));
                let (cos, sin) = (-difference * sum.recip(), sum.recip() * 2.0);
                // The density here, and the optical depth of the light's whole way.
                let fog = choose! {
                    air.is_layered.gt(0) => {
                        let here = density_along(ray, distance);
                        V2 { x: here.value, y: distance * mean_density(ray.start, here) + from_lamp * mean_density(at_lamp, here) }
                    },
                    _ => V2 { x: ray.start.value, y: (distance + from_lamp) * ray.start.value },
                };
                let passed = choose! {
                    light.kind.eq(LIGHT_SHAPED) => {
                        let share = shape(source, from_lamp * from_lamp * source.per_range2, facing.x * cos + facing.y * sin);
                        transmittance(fog.y) * flush(share, two_to(-30))
                    },
                    _ => transmittance(fog.y),
                };
                let strength = flush(fog.x * per_miss * passed, two_to(-60)).only((round >> 2).float().lt(panels));
                let width = weight * panel;
                partial.round = round + 1;
                // A table's function is too fine to sample, so each node takes its integral over the node's own width.
                *partial = choose! {
                    air.has_table.gt(0) => {
                        let (octave, before) = (partial.octave + width, partial.integral);
                        let integral = integral_from(view, octave);
                        Partial { sum: partial.sum + (before - integral) * strength, octave, integral, ..*partial }
                    },
                    _ => {
                        let share = henyey_greenstein(air.g.map(&Spread), cos) * flush(sin * width * LN_2, two_to(-50));
                        Partial { sum: partial.sum + share * strength, ..*partial }
                    },
                };
            })
        },
    );
    flushed(partial.sum.clamp(0.0, HUGE), TINY)
}
