//! Where a direction lies in an environment's texture.
//!
//! Its first levels are *octahedral* maps, which take no trigonometry to read: +Y is in the middle, -Y in the corners, u runs
//! with x and v with z. Each is the light in a GGX lobe of one roughness, and one more is the diffuse light.

use std::f32::consts::{FRAC_1_PI, FRAC_PI_2, PI};

use super::math::{SMALL, root};
use crate::lanes::{F, Lanes, V2, V3};

pub(crate) const ROUGHNESS_LEVELS: usize = 10;
pub(crate) const DIFFUSE_LEVEL: usize = ROUGHNESS_LEVELS;
/// The picture as it was given.
pub(crate) const PICTURE_LEVEL: usize = DIFFUSE_LEVEL + 1;
/// In wide texels, by the root of the cosine with the eye along u and the roughness along v: what a GGX lobe reflects of an
/// even light is red times its reflectance head on, plus green. Its first and last texels are at 0 and 1.
pub(crate) const SPLIT_SUM_LEVEL: usize = PICTURE_LEVEL + 1;
pub(crate) const SPLIT_SUM_SIDE: usize = 32;
/// The directions from which occlusion is found.
pub(crate) const DIRECTIONS: usize = 128;

/// The steps of the root of the roughness that come before the first level's.
const SKIPPED_STEPS: usize = 3;
const STEPS: usize = SKIPPED_STEPS + ROUGHNESS_LEVELS - 1;

pub(crate) fn roughness_of_level(level: usize) -> f64 {
    ((level + SKIPPED_STEPS) as f64 / STEPS as f64).powi(2)
}

/// The inverse, with a fraction.
#[inline(always)]
pub(crate) fn level_of_roughness<L: Lanes>(roughness: F<L>) -> F<L> {
    (root(roughness) * STEPS as f32 - SKIPPED_STEPS as f32).clamp(0.0, (ROUGHNESS_LEVELS - 1) as f32)
}

/// The place of a direction of any length, from 0 to 1.
#[inline(always)]
pub(crate) fn octahedral<L: Lanes>(direction: V3<L>) -> V2<L> {
    let size = direction.abs();
    let scale = (size.x + size.y + size.z).clamp(SMALL, 4.0).recip() * 0.5;
    let (upper, below) = (V2 { x: size.x, y: size.z } * scale, direction.y.lt(0.0));
    let out = V2 { x: 0.5 - upper.y, y: 0.5 - upper.x }.when(below, upper);
    let (x, y) = ((-out.x).when(direction.x.lt(-SMALL), out.x), (-out.y).when(direction.z.lt(-SMALL), out.y));
    (V2 { x, y } + 0.5).clamp(0.0, 1.0)
}

/// The angle of a point from the x axis toward the y axis, within 1e-5.
#[inline(always)]
fn angle<L: Lanes>(x: F<L>, y: F<L>) -> F<L> {
    let ratio = x.abs().min(y.abs()) * x.abs().max(y.abs()).max(SMALL).recip();
    let square = ratio * ratio;
    let tail = 0.180_141 + square * (-0.085_133 + square * 0.020_835_1);
    let least = ratio * (0.999_866 + square * (-0.330_299_5 + square * tail));
    let quadrant = (FRAC_PI_2 - least).when(y.abs().gt(x.abs().max(SMALL)), least);
    let half = (PI - quadrant).when(x.lt(-SMALL), quadrant);
    (-half).when(y.lt(-SMALL), half)
}

/// The place of a direction of about unit length in the picture, from 0 to 1.
#[inline(always)]
pub(crate) fn equirectangular<L: Lanes>(V3 { x, y, z }: V3<L>) -> V2<L> {
    V2 { x: angle(x, z) * (0.5 * FRAC_1_PI) + 0.5, y: angle(y, root(x * x + z * z)) * FRAC_1_PI }.clamp(0.0, 1.0)
}
