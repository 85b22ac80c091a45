//! A medium whose density falls exponentially with height: how much of it lies along a ray, in closed form.
//!
//! The logarithm of the density is linear in the position. So the mean density of a straight path depends only on the
//! densities at its two ends.

use std::f32::consts::{LN_2, LOG2_E};

use super::math::{HUGE, TINY, exp2, log2, root, two_to};
use super::rays::pixel_ray;
use super::transform::View;
use crate::lanes::{F, Lanes, V2, V3, bundle};

/// The metres that stand for infinity.
pub(crate) const FAR: f32 = two_to(40);
/// The optical depth from which the veil is exactly 1. There the transmittance is under 2^-25.
pub(crate) const EXP_REACH: f32 = 17.5;
/// That past which scattered light is left out. It is short of the reach, so all that lies past the reach looks alike.
const SCATTERING_REACH: f32 = 16.0;
/// Air that is this many octaves thinner than a ray's densest scatters nothing.
const THINNEST_OCTAVES: f32 = 14.0;

bundle! {
    /// The base-2 logarithm of the density per metre, at the eye and for each metre of view space from it.
    struct Medium { slope: V3, at_eye: F, }

    /// A density, and that logarithm. The first is kept in range, and the second is not.
    struct Density { value: F, log: F, }

    /// A pixel's ray through a medium.
    struct Ray {
        origin: V3,
        /// A unit vector.
        along: V3,
        /// Its length for each metre of view depth.
        stretch: F,
        start: Density,
        /// The change of the logarithm for each metre.
        slope: F,
    }
}

#[inline(always)]
fn density<L: Lanes>(log: F<L>) -> Density<L> {
    Density { value: exp2(log.clamp(-60.0, 40.0)), log }
}

#[inline(always)]
pub(crate) fn density_at<L: Lanes>(medium: Medium<L>, point: V3<L>) -> Density<L> {
    density(medium.at_eye + medium.slope.dot(point.clamp(-FAR, FAR)))
}

#[inline(always)]
pub(crate) fn density_along<L: Lanes>(ray: Ray<L>, distance: F<L>) -> Density<L> {
    density(ray.start.log + ray.slope * distance)
}

/// The mean density between two points: the difference of theirs over that of their logarithms, or a series where that
/// would cancel.
#[inline(always)]
pub(crate) fn mean_density<L: Lanes>(a: Density<L>, b: Density<L>) -> F<L> {
    const LEAST: f32 = 1.0 / 16.0;
    let span = (a.log - b.log).abs() * LN_2;
    let (small, apart) = (span.min(LEAST), (a.value - b.value).abs() * span.clamp(LEAST, HUGE).recip());
    ((a.value + b.value) * (0.5 - small * small * (1.0 / 24.0))).when(span.lt(LEAST), apart.max(a.value.min(b.value)))
}

/// The share of light that gets through an optical `depth`. It is 0, or at least 2^-39.
#[inline(always)]
pub(crate) fn transmittance<L: Lanes>(depth: F<L>) -> F<L> {
    exp2(depth.clamp(0.0, 27.0) * -LOG2_E).only(depth.lt(27.0))
}

#[inline(always)]
pub(crate) fn ray_of<L: Lanes>(view: View<L>, medium: Medium<L>, pixel: V2<L>) -> Ray<L> {
    let (ray, is_perspective) = (pixel_ray(view, pixel).clamp(-FAR, FAR), view.is_perspective());
    let (across, beside) = (ray.only(is_perspective), ray.only(!is_perspective));
    let (origin, stretch) = (V3 { x: beside.x, y: beside.y, z: F::zero() }, root(across.dot(across) + 1.0));
    let along = V3 { x: across.x, y: across.y, z: F::splat(-1.0) } * stretch.recip();
    Ray { origin, along, stretch, start: density_at(medium, origin), slope: medium.slope.dot(along) }
}

/// A ray's length up to a view `depth`. What lies behind an orthographic eye is in no fog.
#[inline(always)]
pub(crate) fn length_to<L: Lanes>(ray: Ray<L>, depth: F<L>) -> F<L> {
    (depth.clamp(0.0, FAR) * ray.stretch).min(FAR)
}

#[inline(always)]
pub(crate) fn veil_of<L: Lanes>(optical_depth: F<L>) -> F<L> {
    1.0 - transmittance(optical_depth)
}

/// The optical depth of a ray up to a view `depth`.
#[inline(always)]
pub(crate) fn depth_along<L: Lanes>(ray: Ray<L>, depth: F<L>) -> F<L> {
    let distance = length_to(ray, depth);
    distance * mean_density(ray.start, density_along(ray, distance))
}

/// The distances between which a ray gathers scattered light on its way to a view `depth`.
#[inline(always)]
pub(crate) fn scattering_stretch<L: Lanes>(ray: Ray<L>, depth: F<L>) -> V2<L> {
    // The density rises by this much over the scattering reach.
    let (rise, per_slope) = (ray.slope * (SCATTERING_REACH * LN_2), ray.slope.abs().max(two_to(-60)).recip());
    let (last, thinning) = (ray.start.value + rise, per_slope * THINNEST_OCTAVES);
    let sloped = ((log2(last.max(TINY)) - ray.start.log).abs() * per_slope).when(last.gt(TINY), FAR);
    let reach =
        (ray.start.value.recip() * SCATTERING_REACH).when(rise.abs().lt(ray.start.value * (1.0 / 64.0)), sloped);
    let end = length_to(ray, depth).min(reach).min(thinning.when(ray.slope.lt(0.0), FAR));
    V2 { x: (end - thinning).max(0.0), y: end }
}
