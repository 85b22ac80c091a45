//! A thin film, whose two reflections interfere: `KHR_materials_iridescence`, by Belcour and Barla's series. It is worked out
//! once, for the angle of the view.

use std::f32::consts::{LOG2_E, TAU};

use super::context::Context;
use super::features::*;
use super::specular::schlick;
use crate::lanes::{Control, F, Lanes, V3, V4};
use crate::rules::math::{exp2, root, smooth_step};

pub(super) const MAPS: i32 = IRIDESCENCE_MAP | IRIDESCENCE_THICKNESS_MAP;

/// The Gaussians that fit the eye's sensitivity, one for each of X, Y and Z and a second for X: the height of each one's Fourier
/// transform, its turns for each nanometre, and its variance for each square nanometre.
const GAUSSIANS: [[f32; 3]; 4] = [
    [0.846_590, 1.681_0e-3, 4.327_8e-9],
    [1.000_222, 1.795_3e-3, 9.304_6e-9],
    [1.001_123, 2.208_4e-3, 6.612_1e-9],
    [0.153_868, 2.239_9e-3, 4.528_2e-9],
];
const XYZ_TO_RGB: [[f32; 3]; 3] = [
    [3.240_454, -1.537_138_5, -0.498_531_4],
    [-0.969_266, 1.876_010_8, 0.041_556],
    [0.055_643_4, -0.204_025_9, 1.057_225_2],
];

/// The cosine of so many `turns`, within 1e-5.
#[inline(always)]
fn cosine<L: Lanes>(turns: F<L>) -> F<L> {
    let x = (0.25 - (turns - turns.round().float()).abs()) * TAU;
    let square = x * x;
    x * (1.0 + square * (-0.166_666_57 + square * (0.008_333_017 + square * (-1.980_66e-4 + square * 2.6e-6))))
}

#[inline(always)]
fn wave<L: Lanes>([height, turns, variance]: [f32; 3], nanometers: F<L>) -> F<L> {
    height * cosine(nanometers * turns) * exp2((nanometers * nanometers * (-variance * TAU * TAU * LOG2_E)).max(-40.0))
}

/// The colour of light that interferes over a path of so many `nanometers`, with the sign of each of X, Y and Z.
#[inline(always)]
fn sensitivity<L: Lanes>(nanometers: F<L>, signs: V3<L>) -> V3<L> {
    let x = wave(GAUSSIANS[0], nanometers) + wave(GAUSSIANS[3], nanometers);
    let xyz = V3 { x, y: wave(GAUSSIANS[1], nanometers), z: wave(GAUSSIANS[2], nanometers) } * signs;
    V3 { x: xyz.dot(XYZ_TO_RGB[0].into()), y: xyz.dot(XYZ_TO_RGB[1].into()), z: xyz.dot(XYZ_TO_RGB[2].into()) }
}

/// What an interface between two indices reflects, where [`schlick`]'s share is `glancing`.
#[inline(always)]
fn interface<L: Lanes>(a: F<L>, b: F<L>, glancing: F<L>) -> F<L> {
    let amplitude = (a - b) * (a + b).recip();
    amplitude * amplitude + (1.0 - amplitude * amplitude) * glancing
}

/// For one channel of a base that reflects `f0`: the mean of what the film reflects, the factors of the first two waves, and
/// the sign of the first.
#[inline(always)]
fn series<L: Lanes>(f0: F<L>, film_ior: F<L>, outer: F<L>, glancing_inside: F<L>) -> V4<L> {
    let amplitude = root(f0.min(0.9999));
    let base_ior = (1.0 + amplitude) * (1.0 - amplitude).recip();
    let (inner, entering) = (interface(base_ior, film_ior, glancing_inside), 1.0 - outer);
    let round_trip = (outer * inner).clamp(1e-5, 0.9999);
    let returned = entering * entering * inner * (1.0 - round_trip).recip();
    let first = (returned - entering) * root(round_trip) * 2.0;
    V4 {
        x: outer + returned,
        y: first,
        z: first * root(round_trip),
        w: F::splat(1.0).when(base_ior.lt(film_ior), -1.0),
    }
}

/// What the film reflects over a base that reflects `f0`, at a cosine that is `facing`; and its strength.
#[inline(always)]
pub(super) fn film<L: Control>(context: &impl Context<L>, f0: V3<L>, facing: F<L>) -> V4<L> {
    let factors = context.factors().physical;
    let (range, share) = (factors.film_nanometers, context.texel_or_white(IRIDESCENCE_THICKNESS_MAP).y);
    let nanometers = range.x + (range.y - range.x) * share;
    let ior = 1.0 + (factors.film_ior - 1.0) * smooth_step(nanometers * (1.0 / 0.03));
    let inside = root(1.0 - (1.0 - facing * facing) * (ior * ior).recip()).min(1.0);
    let (outer, glancing) = (interface(ior, F::splat(1.0), schlick(facing)), schlick(inside));
    let (r, g, b) =
        (series(f0.x, ior, outer, glancing), series(f0.y, ior, outer, glancing), series(f0.z, ior, outer, glancing));
    let path = (2.0 * ior * nanometers * inside).min(1e6);
    let first = sensitivity(path, V3 { x: r.w, y: g.w, z: b.w }) * V3 { x: r.y, y: g.y, z: b.y };
    let second = sensitivity(path + path, V3::from(1.0)) * V3 { x: r.z, y: g.z, z: b.z };
    let strength = (factors.iridescence * context.texel_or_white(IRIDESCENCE_MAP).x).only(nanometers.gt(0.0));
    (V3 { x: r.x, y: g.x, z: b.x } + first + second).clamp(0.0, 1.0).extend(strength)
}
