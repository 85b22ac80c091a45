//! Light from an environment, against sums over its picture.

use std::f64::consts::{PI, TAU};
use std::sync::LazyLock;

use fogbow::glam::{DAffine3, DQuat, DVec3, dvec3};
use fogbow::image::Rgb32FImage;
use fogbow::{Batch, Color, DrawSettings, Environment, Frame, Lens, Material, Samples, Vertex};

use crate::harness::{assert_names, draw_over, on_every_backend, pixels, render};
use crate::stage::{Shape, Stage};

/// The direction at the middle of a texel of a picture of 64x32.
fn direction(x: u32, y: u32) -> DVec3 {
    let (around, down) = (((f64::from(x) + 0.5) / 64.0 - 0.5) * TAU, (f64::from(y) + 0.5) / 32.0 * PI);
    dvec3(around.cos() * down.sin(), down.cos(), around.sin() * down.sin())
}

pub fn environment(radiance: impl Fn(DVec3) -> DVec3) -> Environment {
    Environment::new(&Rgb32FImage::from_fn(64, 32, |x, y| radiance(direction(x, y)).as_vec3().to_array().into()))
        .unwrap()
}

/// Its colour tells the direction.
static COMPASS: LazyLock<Environment> = LazyLock::new(|| environment(|toward| toward * 0.5 + 0.5));

/// A unit ball that is seen in parallel from the `eye`'s side.
pub fn ball(material: Material, eye: DVec3) -> Stage {
    Stage::sized(40, 40)
        .with_lens(Lens::orthographic(2.1))
        .looking(eye, DVec3::ZERO)
        .with(Shape::sphere(96, 64), material)
}

fn lit(stage: &Stage, environment: &Environment, shows: bool) -> Frame {
    let mut scene = stage.scene();
    (scene.environment, scene.shows_environment) = (Some(environment.clone()), shows);
    render(&scene, &stage.camera, &stage.full_settings(Samples::One))
}

/// The normal in the world and the light, at each pixel of such a ball but for its very rim.
pub fn on_ball(stage: &Stage, environment: &Environment) -> Vec<(DVec3, DVec3)> {
    let frame = lit(stage, environment, false);
    let each = pixels(40, 40).zip(frame.light().unwrap()).filter_map(|((x, y), &[r, g, b, _])| {
        let across = stage.point_at(x, y, 1.0).truncate();
        let normal = stage.camera.pose.transform_vector3(across.extend((1.0 - across.length_squared()).sqrt()));
        (across.length() < 0.98).then_some((normal, dvec3(r.into(), g.into(), b.into())))
    });
    each.collect()
}

#[test]
fn in_a_white_furnace_a_white_surface_is_white_whatever_its_roughness_and_metal() {
    let furnace = environment(|_| DVec3::splat(0.25)).with_strength(4.0);
    let standard =
        pixels(3, 5).map(|(metal, rough)| Material::standard(Color::WHITE, metal as f32 / 2.0, rough as f32 / 4.0));
    for material in standard.chain([Material::lambert(Color::WHITE)]) {
        let name = format!("{}, {}", material.metallic, material.roughness);
        for (normal, light) in on_ball(&ball(material, DVec3::Z * 3.0), &furnace) {
            assert!(light.abs_diff_eq(DVec3::ONE, 0.005), "{light} at {normal}, for a metal and roughness of {name}");
        }
    }
}

#[test]
fn a_mirror_ball_shows_each_direction_in_its_place_however_the_environment_is_turned() {
    for (eye, degrees) in [(dvec3(0.0, 0.0, 3.0), 0.0), (dvec3(2.0, 1.5, -1.0), 0.0), (dvec3(-1.0, -2.0, 2.0), 70.0f64)]
    {
        let stage = ball(Material::standard(Color::WHITE, 1.0, 0.0), eye);
        for (normal, light) in on_ball(&stage, &COMPASS.clone().with_turn(degrees)) {
            let expected = DQuat::from_rotation_y(-degrees.to_radians()) * (-eye.normalize()).reflect(normal);
            assert!(
                (light * 2.0 - 1.0).distance(expected) < 0.07,
                "{light} at {normal}, and not the colour of {expected}"
            );
        }
    }
}

/// What a surface gives back of a picture's light, by a `brdf` of the light's direction.
fn summed(radiance: impl Fn(DVec3) -> DVec3, normal: DVec3, brdf: impl Fn(DVec3) -> f64) -> DVec3 {
    let texel = |(x, y)| {
        let toward = direction(x, y);
        let solid_angle = (1.0 - toward.y * toward.y).sqrt() * (TAU / 64.0) * (PI / 32.0);
        if normal.dot(toward) > 0.0 {
            radiance(toward) * brdf(toward) * normal.dot(toward) * solid_angle
        } else {
            DVec3::ZERO
        }
    };
    pixels(64, 32).map(texel).sum()
}

fn window(toward: DVec3) -> DVec3 {
    dvec3(0.1, 0.2, 0.3) + dvec3(4.0, 3.0, 2.0) * toward.dot(dvec3(0.48, 0.6, 0.64)).max(0.0).powi(6)
}

#[test]
fn a_matte_surface_gives_back_the_light_that_falls_on_it() {
    for (normal, light) in on_ball(&ball(Material::lambert(Color::WHITE), dvec3(-2.0, 1.0, 2.0)), &environment(window))
    {
        let expected = summed(window, normal, |_| 1.0 / PI);
        assert!(light.abs_diff_eq(expected, 0.03), "{light} at {normal}, and not {expected}");
    }
}

#[test]
fn a_rough_metal_is_near_the_sum_of_its_lobe() {
    let (eye, alpha2, f0) = (DVec3::Z, 0.5f64.powi(4), 0.3);
    let stage = ball(Material::standard(Color::linear(0.3, 0.3, 0.3), 1.0, 0.5), eye * 3.0);
    let (mut error, mut total) = (0.0, 0.0);
    for (normal, light) in on_ball(&stage, &environment(window)) {
        let ggx = |toward: DVec3| {
            let (half, [facing, lit]) = ((toward + eye).normalize(), [eye, toward].map(|way| normal.dot(way)));
            let smith = |a: f64, b: f64| a * (alpha2 + (1.0 - alpha2) * b * b).sqrt();
            let spread = alpha2 / PI / (normal.dot(half).powi(2) * (alpha2 - 1.0) + 1.0).powi(2);
            spread * 0.5 / (smith(lit, facing) + smith(facing, lit)) * (f0 + (1.0 - f0) * (1.0 - half.dot(eye)).powi(5))
        };
        let expected = summed(window, normal, ggx);
        (error, total) = (error + (light - expected).abs().element_sum(), total + expected.element_sum());
    }
    assert!(error < 0.12 * total, "{}", error / total);
}

#[test]
fn the_background_shows_each_direction_in_its_place() {
    for target in [DVec3::NEG_Z, DVec3::NEG_X, dvec3(0.3, 0.9, 0.4)] {
        let stage = Stage::new().looking(DVec3::ZERO, target).with_background(Color::TRANSPARENT);
        let frame = lit(&stage, &COMPASS, true);
        for ((x, y), &[r, g, b, a]) in pixels(41, 35).zip(frame.light().unwrap()) {
            let expected = stage.camera.pose.transform_vector3(stage.point_at(x, y, 1.0).normalize());
            let shown = dvec3(r.into(), g.into(), b.into()) * 2.0 - 1.0;
            assert!(
                a == 1.0 && shown.distance(expected) < if expected.y > 0.99 { 0.06 } else { 0.01 },
                "{shown} at {x},{y}"
            );
        }
    }
}

#[test]
fn a_sun_in_the_picture_gives_its_light_and_casts_a_shadow() {
    // One texel, of 1 in 512x256, at 45 degrees from the zenith toward +X.
    let picture = Rgb32FImage::from_fn(512, 256, |x, y| [if (x, y) == (256, 63) { 150_000.0 } else { 0.0 }; 3].into());
    let lux = 150_000.0 * (TAU / 512.0) * (PI / 256.0) * (63.5 / 256.0 * PI).sin();
    let stage = Stage::new()
        .looking(dvec3(0.0, 2.0, 0.001), DVec3::ZERO)
        .with(Shape::floor(0.0, 9.0), Material::lambert(Color::WHITE));
    let roof = DAffine3::from_translation(dvec3(5.0, 0.0, 0.0));
    let mut scene = stage.clone().with_placed(Shape::floor(5.0, 1.0), Material::lambert(Color::WHITE), roof).scene();
    (scene.environment, scene.shadows) = (Some(Environment::new(&picture).unwrap()), true);
    let frame = render(&scene, &stage.camera, &stage.full_settings(Samples::One));
    let [middle, corner] = [17 * 41 + 20, 0].map(|pixel| f64::from(frame.light().unwrap()[pixel][0]));
    assert!(
        middle < 1e-3 && (corner / (lux * (63.5 / 256.0 * PI).cos() / PI) - 1.0).abs() < 0.01,
        "{middle}, {corner}"
    );
}

#[test]
fn a_batch_is_lit_as_a_scene_is() {
    let (shape, material) = (Shape::sphere(12, 8), Material::standard(Color::WHITE, 0.5, 0.4));
    let stage = Stage::new().looking(DVec3::ONE, DVec3::ZERO).with(shape.clone(), material.clone());
    let mut scene = stage.scene();
    scene.environment = Some(COMPASS.clone());
    let geometry = shape.geometry();
    let vertices: Vec<Vertex> = geometry.vertices().collect();
    let batch = Batch::new_3d(&vertices, &material, DAffine3::IDENTITY).with_indices(shape.triangles.as_flattened());
    let target = draw_over(&stage.empty_target(), &[batch], &DrawSettings::for_scene(&scene, &stage.camera).unwrap());
    assert_eq!(target.resolve().as_bytes(), lit(&stage, &COMPASS, false).as_bytes());
}

#[test]
fn a_strength_or_a_turn_that_is_no_number_is_an_error() {
    let (stage, mut scene) = (Stage::new(), Stage::new().scene());
    for (environment, name) in
        [(COMPASS.clone().with_strength(-1.0), "strength"), (COMPASS.clone().with_turn(f64::NAN), "turn")]
    {
        scene.environment = Some(environment);
        assert_names(
            &on_every_backend(|backend| backend.render(&scene, &stage.camera, &stage.render_settings()).unwrap_err()),
            &[name],
        );
    }
}
