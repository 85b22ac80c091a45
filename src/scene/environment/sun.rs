//! Lifts a sun out of a panorama. As a light it has a sharp highlight and can cast a shadow, which no map could give it.

use glam::{DVec3, Vec3, Vec3A};

use super::panorama::{HEIGHT, Panorama, WIDTH, luminance};
use crate::scene::{Color, Light};

/// In radians: a sun lies within the first, and its surroundings reach from there to the second.
const RADIUS: f32 = 6f32.to_radians();
const SURROUNDINGS: f32 = 8f32.to_radians();
/// The least that the mean light within that radius is, as a multiple of its surroundings'.
const CONTRAST: f64 = 8.0;
/// The least share of all the flux that a sun has.
const SHARE: f64 = 0.1;
/// The search starts at the brightest square of this side, so that one hot texel does not mislead it.
const BLOCK: usize = 4;
const CENTRING_STEPS: usize = 4;

/// A texel near the sun.
struct Ray {
    index: usize,
    toward: DVec3,
    solid_angle: f64,
    light: Vec3A,
}

/// Takes the sun out, if there is one. The panorama's texels times `scale` are radiance.
pub(super) fn lift(panorama: &mut Panorama, scale: f32) -> Option<Light> {
    let mut middle = brightest(panorama);
    for _ in 0..CENTRING_STEPS {
        middle = centre(&between(panorama, middle, 0.0, RADIUS))?.as_vec3();
    }
    let (mut disc, ring) = (between(panorama, middle, 0.0, RADIUS), between(panorama, middle, RADIUS, SURROUNDINGS));
    let around = mean(&ring, |light| light);
    if luminance(mean(&disc, |light| light).as_vec3a()) < CONTRAST * luminance(around.as_vec3a()) {
        return None;
    }
    // What is no brighter than much of the ring stays, or a horizon that passes the sun would have a hole in it.
    let deviation = mean(&ring, |light| (light - around) * (light - around)).map(f64::sqrt);
    let ceiling = (around + 2.0 * deviation).as_vec3a();
    disc.iter_mut().for_each(|ray| ray.light -= ray.light.min(ceiling));
    let flux: DVec3 = disc.iter().map(|ray| ray.light.as_dvec3() * ray.solid_angle).sum();
    if luminance(flux.as_vec3a()) < SHARE * panorama.flux(0..HEIGHT, |_| 1.0) {
        return None;
    }
    let toward = centre(&disc)?;
    disc.iter().for_each(|ray| panorama.texels[ray.index] = panorama.texels[ray.index].min(ceiling));
    let color = Color::from((flux / flux.max_element()).as_vec3().to_array());
    Some(Light::directional(-toward, color, ((flux.max_element() * f64::from(scale)) as f32).min(f32::MAX)))
}

fn brightest(panorama: &Panorama) -> Vec3 {
    let light = |x: usize, y: usize| {
        luminance((y..y + BLOCK).flat_map(|y| &panorama.texels[y * WIDTH + x..][..BLOCK]).sum::<Vec3A>())
    };
    let blocks = (0..HEIGHT).step_by(BLOCK).flat_map(|y| (0..WIDTH).step_by(BLOCK).map(move |x| (light(x, y), x, y)));
    let (_, x, y) = blocks.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    panorama.grid.direction(x + BLOCK / 2, y + BLOCK / 2)
}

/// The texels from an `inner` to an `outer` distance from `middle`.
fn between(Panorama { grid, texels }: &Panorama, middle: Vec3, inner: f32, outer: f32) -> Vec<Ray> {
    let rows = (0..HEIGHT).filter(|&y| (grid.direction(0, y).y - middle.y).abs() < outer);
    let places = rows.flat_map(|y| (0..WIDTH).map(move |x| (y * WIDTH + x, grid.direction(x, y))));
    let ray = |(index, toward): (usize, Vec3)| {
        let solid_angle = grid.solid_angle(index / WIDTH).into();
        Ray { index, toward: toward.as_dvec3(), solid_angle, light: texels[index] }
    };
    places
        .filter(|(_, toward)| (inner * inner..outer * outer).contains(&toward.distance_squared(middle)))
        .map(ray)
        .collect()
}

/// Where the light comes from, if there is any.
fn centre(rays: &[Ray]) -> Option<DVec3> {
    rays.iter().map(|ray| ray.toward * (luminance(ray.light) * ray.solid_angle)).sum::<DVec3>().try_normalize()
}

fn mean(rays: &[Ray], value: impl Fn(DVec3) -> DVec3) -> DVec3 {
    let sum: DVec3 = rays.iter().map(|ray| value(ray.light.as_dvec3()) * ray.solid_angle).sum();
    sum / rays.iter().map(|ray| ray.solid_angle).sum::<f64>()
}
