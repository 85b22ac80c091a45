//! The maps as shading reads them, against sums in f64 that share no code with the filter.

use std::f64::consts::{PI, TAU};
use std::sync::LazyLock;

use glam::{DVec3, Vec3};
use image::{Rgb, Rgb32FImage};

use super::octahedron::{direction, texel_of};
use super::{Environment, even_directions};
use crate::lanes::{F, I, Scalar, V2, V3};
use crate::rules::environment::*;
use crate::rules::texture::{Level, TEXEL_ONE, float_texel, linear_taps};

fn direction_at(u: f64, v: f64) -> DVec3 {
    let (azimuth, polar) = ((u - 0.5) * TAU, v * PI);
    DVec3::new(azimuth.cos() * polar.sin(), polar.cos(), azimuth.sin() * polar.sin())
}

/// The middle and the solid angle of each texel of a picture that is twice as wide as high.
fn cells(height: u32) -> impl Iterator<Item = (DVec3, f64)> {
    let step = 1.0 / f64::from(height);
    (0..height).map(f64::from).flat_map(move |y| {
        let solid_angle = PI * step * ((PI * y * step).cos() - (PI * (y + 1.0) * step).cos());
        (0..2 * height).map(move |x| (direction_at((f64::from(x) + 0.5) * step / 2.0, (y + 0.5) * step), solid_angle))
    })
}

fn picture(height: u32, light: impl Fn(DVec3) -> DVec3) -> Rgb32FImage {
    let values = cells(height).flat_map(|(toward, _)| light(toward).as_vec3().to_array());
    Rgb32FImage::from_raw(2 * height, height, values.collect()).unwrap()
}

fn rays(image: &Rgb32FImage) -> impl Iterator<Item = (DVec3, f64, DVec3)> {
    cells(image.height()).zip(image.pixels()).map(|((toward, size), texel)| (toward, size, Vec3::from(texel.0).into()))
}

fn luminance(light: DVec3) -> f64 {
    light.dot(DVec3::new(0.2126, 0.7152, 0.0722))
}

fn read(environment: &Environment, level: usize, toward: DVec3) -> DVec3 {
    let (texels, [x, y, z]) = (&environment.maps.texture.0, toward.normalize().as_vec3().to_array().map(F::<Scalar>));
    let place: V2<Scalar> = if level == PICTURE_LEVEL { equirectangular } else { octahedral }(V3 { x, y, z });
    let [width, height, start] =
        [texels.levels.widths, texels.levels.heights, texels.levels.starts].map(|all| all[level]);
    let taps = linear_taps(Level::new(I(width), I(height), I(start)), place);
    let texel = |offset: i32| {
        let word = |k: i32| I::<Scalar>(texels.words[(2 * (taps.texel.0 + offset) + k) as usize] as i32);
        let light = float_texel(word(0), word(1));
        Vec3::new(light.x.0, light.y.0, light.z.0).as_dvec3() * f64::from(environment.maps.scale)
    };
    let line = |offset: i32| texel(offset).lerp(texel(offset + 1), f64::from(taps.right.0) / 32768.0);
    line(0).lerp(line(width + 2), f64::from(taps.down.0) / 32768.0)
}

#[track_caller]
fn assert_near(found: DVec3, truth: DVec3, share: f64) {
    assert!((found - truth).abs().cmple(truth * share).all(), "{found} is not within {share} of {truth}");
}

/// Directions on the maps' edges, corners and folds, and between them.
fn probes() -> impl Iterator<Item = DVec3> {
    let axes = [DVec3::X, DVec3::Y, DVec3::Z, DVec3::new(0.6, -0.8, 0.0), DVec3::new(0.0, -0.6, 0.8)];
    axes.into_iter().flat_map(|axis| [axis, -axis]).chain((1..9).map(lamp).map(|(toward, _)| toward))
}

/// The direction and colour of one of a seeded sequence.
fn lamp(seed: u32) -> (DVec3, DVec3) {
    let random = |k: u32| f64::from((seed * 5 + k).pow(2).wrapping_mul(2_654_435_761) >> 8) / f64::from(1 << 24);
    (direction_at(random(0), 0.1 + 0.8 * random(1)), DVec3::new(random(2), random(3), random(4)))
}

/// Coloured lamps of which none is a sun.
static LAMPS: LazyLock<(Rgb32FImage, Environment)> = LazyLock::new(|| {
    let lamps: Vec<_> = (1..9).map(lamp).collect();
    let glow =
        |toward: DVec3, &(middle, color): &(DVec3, DVec3)| color * 30.0 * (60.0 * (toward.dot(middle) - 1.0)).exp();
    let image = picture(256, |toward| lamps.iter().map(|lamp| glow(toward, lamp)).sum::<DVec3>() + 0.6 + 0.4 * toward);
    let environment = Environment::new(&image).unwrap();
    (image, environment)
});

#[test]
fn each_level_is_the_light_in_its_lobe() {
    let (image, environment) = &*LAMPS;
    assert!(environment.maps.sun.is_none());
    let rays: Vec<_> = rays(image).collect();
    for level in [0, 1, 2, 4, 6, 9, DIFFUSE_LEVEL] {
        let (alpha2, masking) =
            if level == DIFFUSE_LEVEL { (1.0, 0.0) } else { (roughness_of_level(level).powi(4), 2.0) };
        let side = environment.maps.texture.0.levels.size(level).0;
        let middles =
            probes().map(|toward| texel_of(toward.as_vec3(), side)).map(|(x, y)| direction(x, y, side).into());
        // The first level lacks its lobe's tail. Across a fold, interpolation errs more than the filter does.
        let exact = if level == 0 { 0.05 } else { 0.02 };
        for (normal, error) in
            middles.map(|middle: DVec3| (middle, exact)).chain(probes().take(10).map(|edge| (edge, 0.1)))
        {
            let (mut sum, mut total) = (DVec3::ZERO, 0.0);
            for &(toward, size, light) in rays.iter().filter(|ray| ray.0.dot(normal) > 0.0) {
                let half = (toward + normal).normalize().dot(normal);
                let weight = toward.dot(normal) * size / (half * half * (alpha2 - 1.0) + 1.0).powi(2);
                let weight = weight / (1.0 + masking * toward.dot(normal));
                (sum, total) = (sum + light * weight, total + weight);
            }
            assert_near(read(environment, level, normal), sum / total, error);
        }
    }
}

#[test]
fn the_directions_share_out_the_sphere_and_its_light() {
    let (image, environment) = &*LAMPS;
    let mean = rays(image).map(|(_, size, light)| size * luminance(light)).sum::<f64>() / (4.0 * PI);
    let above = rays(image).map(|(toward, size, light)| toward.y.max(0.0) * size * luminance(light)).sum::<f64>() / PI;
    assert!((environment.maps.from_above / above - 1.0).abs() < 0.002);
    for (directions, mean) in [(&environment.maps.directions, mean), (&even_directions(), 1.0)] {
        assert_eq!(directions.len(), DIRECTIONS);
        assert!((directions.iter().map(|one| one.share).sum::<f64>() - 1.0).abs() < 1e-9);
        assert!((directions.iter().map(|one| one.share * one.luminance).sum::<f64>() / mean - 1.0).abs() < 0.002);
        for one in directions {
            assert!(one.toward.is_normalized() && one.toward.abs().max_element() < 0.9999);
            assert!(one.share * one.luminance < 2.1 * mean / DIRECTIONS as f64);
        }
    }
    let directions = &environment.maps.directions;
    let found: f64 = directions.iter().map(|one| 4.0 * one.toward.y.max(0.0) * one.share * one.luminance).sum();
    assert!((found / above - 1.0).abs() < 0.08, "{found} for {above}");
}

#[test]
fn an_even_light_is_the_same_at_every_level() {
    for (width, height, light) in [(1, 1, [1.0, 0.25, 3.0]), (3, 700, [0.0; 3]), (1500, 2, [2f32.powi(127); 3])] {
        let environment = Environment::new(&Rgb32FImage::from_pixel(width, height, Rgb(light))).unwrap();
        assert!(environment.maps.sun.is_none());
        assert!(environment.maps.directions.iter().all(|one| one.luminance.is_finite() && one.share > 0.0));
        for level in 0..=PICTURE_LEVEL {
            probes().for_each(|toward| assert_near(read(&environment, level, toward), Vec3::from(light).into(), 1e-12));
        }
    }
}

#[test]
fn a_sun_is_lifted_with_its_flux_and_stays_in_the_picture() {
    // It lies across the picture's seam.
    let (toward, sky, disc) = (DVec3::new(-0.8, 0.6, 0.0), DVec3::new(0.25, 0.5, 1.0), DVec3::new(2e5, 1e5, 5e4));
    let image = picture(128, |direction| if direction.distance(toward) < 0.04 { disc } else { sky });
    let environment = Environment::new(&image).unwrap();
    let sun = environment.maps.sun.unwrap();
    assert!(sun.direction.distance(-toward) < 0.01);
    let flux = rays(&image).map(|(_, size, light)| (light - sky) * size).sum();
    assert_near(Vec3::from(sun.color.scaled(sun.intensity).rgb()).into(), flux, 0.002);
    (0..PICTURE_LEVEL).for_each(|level| assert_near(read(&environment, level, toward), sky, 0.001));
    assert_near(read(&environment, PICTURE_LEVEL, toward), disc, 0.001);
}

#[test]
fn a_texel_of_a_coarse_picture_is_no_sun() {
    let image = Rgb32FImage::from_fn(8, 4, |x, y| Rgb([if (x, y) == (2, 0) { 1e5 } else { 0.0 }; 3]));
    assert!(Environment::new(&image).unwrap().maps.sun.is_none());
}

#[test]
fn the_split_sum_is_the_integral_of_the_highlight() {
    const STEPS: u32 = 400;
    let texels = &LAMPS.1.maps.texture.0;
    for (column, row) in [(31, 31), (31, 0), (20, 16), (10, 8), (4, 5), (2, 20), (6, 31), (14, 3), (27, 24), (1, 10)] {
        let (facing, alpha) = ((column as f64 / 31.0).powi(2), (row as f64 / 31.0).powi(2).max(1e-4));
        let eye = DVec3::new((1.0 - facing * facing).sqrt(), 0.0, facing);
        let lambda = |cosine: f64| ((1.0 + alpha * alpha * (1.0 / (cosine * cosine) - 1.0)).sqrt() - 1.0) / 2.0;
        let mut truth = [0.0; 2];
        // Over half vectors whose slope is alpha times the tangent of an angle.
        for step in 0..STEPS * STEPS {
            let [angle, azimuth] = [step / STEPS, step % STEPS].map(|k| (f64::from(k) + 0.5) / f64::from(STEPS) * PI);
            let slope = alpha * (angle / 2.0).tan();
            let half = DVec3::new(slope * azimuth.cos(), slope * azimuth.sin(), 1.0).normalize();
            let (along, share) = (eye.dot(half), angle.sin() * PI / 2.0 / f64::from(STEPS * STEPS));
            let lit = 2.0 * along * half.z - facing;
            if lit > 0.0 {
                let weight = share * along / (facing * half.z * (1.0 + lambda(facing) + lambda(lit)));
                let fresnel = (1.0 - along).powi(5);
                truth = [truth[0] + weight * (1.0 - fresnel), truth[1] + weight * fresnel];
            }
        }
        let words = &texels.words[2 * texels.levels.place(SPLIT_SUM_LEVEL, column, row)..];
        let found = [0, 1].map(|k| f64::from(words[k] & 0xffff) / f64::from(TEXEL_ONE));
        let error = (found[0] - truth[0]).abs().max((found[1] - truth[1]).abs());
        assert!(error < 0.003 * (truth[0] + truth[1]), "{found:?} for {truth:?} at {column},{row}");
    }
}

#[test]
fn the_studio_tells_a_cubes_faces_apart_and_the_sky_has_a_sun() {
    let (studio, sky) = (Environment::studio().unwrap(), Environment::sky().unwrap());
    assert!(studio.maps.sun.is_none() && studio == Environment::studio().unwrap());
    for (normal, white) in [(DVec3::Y, 0.95), (DVec3::Z, 0.8), (DVec3::X, 0.6), (DVec3::NEG_Y, 0.35)] {
        assert_near(read(&studio, DIFFUSE_LEVEL, normal), DVec3::splat(white), 0.06);
    }
    let sun = sky.maps.sun.unwrap();
    let sunlight = luminance(Vec3::from(sun.color.scaled(sun.intensity).rgb()).into()) * -sun.direction.y / PI;
    assert!((sky.maps.from_above + sunlight - 1.0).abs() < 0.05);
}

#[test]
fn a_picture_that_is_not_of_light_is_refused() {
    let error = |image: &Rgb32FImage| Environment::new(image).unwrap_err().to_string();
    for bad in [-1.0, f32::NAN, f32::INFINITY] {
        let image = Rgb32FImage::from_fn(4, 2, |x, y| Rgb([1.0, if (x, y) == (3, 1) { bad } else { 1.0 }, 1.0]));
        assert!(error(&image).contains("texel 3,1"));
    }
    assert!(error(&Rgb32FImage::new(0, 4)).contains("0x4"));
    assert!(error(&Rgb32FImage::new(16_385, 1)).contains("16385x1"));
}
