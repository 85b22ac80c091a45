//! Occlusion and the ground, against the ray caster.

use std::f32::consts::PI;

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Color, Environment, Frame, Framing, Lens, Light, Samples, Scene};

use crate::harness::{heavy, one_in, pixels, render};
use crate::outputs::data_of;
use crate::ray_caster::{Hit, RayCaster};
use crate::shadows::{matte, yard};
use crate::stage::{Shape, Stage};

fn lights_of(frame: &Frame) -> impl Iterator<Item = ((u32, u32), [f32; 4])> {
    pixels(frame.width(), frame.height()).zip(frame.light().unwrap().iter().copied())
}

fn draw(scene: &Scene, stage: &Stage) -> Frame {
    render(scene, &stage.camera, &stage.full_settings(Samples::One))
}

#[test]
fn occlusion_is_the_share_of_the_sky_that_is_hidden_at_any_scale_under_any_even_light() {
    let white = Environment::new(&fogbow::image::Rgb32FImage::from_pixel(8, 4, [1.0; 3].into())).unwrap();
    for (round, (meters, light)) in [
        (1.0, Some(Light::ambient(Color::WHITE, PI))),
        (1e-3, None),
        (1e3, Some(Light::hemisphere(Color::WHITE, Color::WHITE, PI))),
    ]
    .into_iter()
    .enumerate()
    {
        let stage = Stage { lights: Vec::from_iter(light), ..yard(48, 36, meters) };
        let (mut scene, rays) = (stage.scene(), RayCaster::new(&stage));
        (scene.occlusion, scene.environment) = (true, light.is_none().then(|| white.clone()));
        let frame = one_in(3, round as u64, || draw(&scene, &stage));
        let pairs: Vec<_> = lights_of(&frame)
            .filter_map(|((x, y), [red, ..])| Some((rays.openness(&rays.seen(x, y)?, 200), f64::from(red))))
            .collect();
        let mean = |of: &dyn Fn(&(f64, f64)) -> f64| pairs.iter().map(of).sum::<f64>() / pairs.len() as f64;
        let (error, hidden) = (mean(&|(truth, drawn)| (truth - drawn).abs()), mean(&|(truth, _)| 1.0 - truth));
        assert!(error < 0.025 && hidden > 0.12, "at {meters} m the mean error is {error}, where {hidden} is hidden");
    }
}

#[test]
fn a_convex_body_does_not_occlude_itself() {
    let stage =
        Stage::new().with_placed(Shape::sphere(24, 16), matte(), DAffine3::from_translation(DVec3::NEG_Z * 1.6));
    let stage = stage.with_light(Light::ambient(Color::WHITE, PI));
    let mut scene = stage.scene();
    scene.occlusion = true;
    assert!(lights_of(&heavy(|| draw(&scene, &stage))).all(|(_, [red, ..])| red == 0.0 || red > 0.98));
}

/// A turned cube with nothing under it, over a clear background.
/// So many objects are listed for their maps on all the threads.
#[test]
fn a_roof_of_two_thousand_objects_hides_as_much_as_one_mesh_of_them() {
    let tile = |(x, z): (u32, u32)| {
        let middle = dvec3(f64::from(x) / 16.0 - 1.5, 1.0, f64::from(z) / 16.0 - 1.25);
        Shape::quad(middle, DVec3::X / 40.0, DVec3::Z / 40.0)
    };
    let open =
        Stage::sized(24, 18).looking(dvec3(0.0, 0.8, 1.0), DVec3::ZERO).with_light(Light::ambient(Color::WHITE, PI));
    let open = open.with(Shape::floor(0.0, 2.0), matte());
    let many = pixels(50, 40).map(tile).fold(open.clone(), |stage, tile| stage.with(tile, matte()));
    let one = open.with(pixels(50, 40).map(tile).reduce(Shape::joined).unwrap(), matte());
    let [many, one] = [many, one].map(|stage| {
        let mut scene = stage.scene();
        scene.occlusion = true;
        heavy(|| draw(&scene, &stage)).light().unwrap()[9 * 24 + 12][0]
    });
    assert!(one < 0.7 && (many - one).abs() < 0.02, "{many} for {one}");
}

fn lone_cube(light: Light) -> Stage {
    let stage = Stage::sized(96, 72).with_lens(Lens::perspective(50.0)).looking(dvec3(2.0, 6.0, 6.0), DVec3::ZERO);
    let stage = stage.with_background(Color::TRANSPARENT).with_light(light);
    stage.with_placed(Shape::cube(), matte(), DAffine3::from_rotation_y(0.4))
}

/// The ground's alpha at each pixel that shows it, with its point there and that point's distance from the cube's axis.
fn ground_of(stage: &Stage) -> Vec<(f64, Hit, f64)> {
    let (mut scene, rays, plain) = (stage.scene(), RayCaster::new(stage), stage.rendered_fully(Samples::One));
    scene.ground = true;
    let frame = draw(&scene, stage);
    assert!(data_of(&frame) == data_of(&plain));
    let to_view = stage.camera.pose.inverse();
    let (center, normal) = (to_view.transform_point3(DVec3::NEG_Y), to_view.transform_vector3(DVec3::Y));
    let each = lights_of(&frame).zip(lights_of(&plain)).filter_map(|(((x, y), light), (_, without))| {
        if without[3] > 0.0 {
            assert_eq!(light, without, "the ground changes the model at {x},{y}");
            return None;
        }
        assert_eq!(light[..3], [0.0; 3]);
        let along = rays.ray(x, y).1;
        let distance = center.dot(normal) / along.dot(normal);
        Some((
            f64::from(light[3]),
            Hit { point: along * distance, normal, distance },
            center.distance(along * distance),
        ))
    });
    each.collect()
}

#[test]
fn the_grounds_alpha_is_the_share_of_a_suns_light_that_it_loses() {
    // Half of the light is the sun's, and half is of one that comes from straight above.
    let stage = lone_cube(Light::directional(dvec3(0.8, -0.6, 0.0), Color::WHITE, 1.0));
    let stage = stage.with_light(Light::directional(DVec3::NEG_Y, Color::WHITE, 0.6));
    let (rays, ground) = (RayCaster::new(&stage), ground_of(&stage));
    let lost = |hit: &Hit| {
        stage.lights_in_view().iter().map(|light| if rays.is_lit(hit, light) { 0.0 } else { 0.5 }).sum::<f64>()
    };
    let wrong = ground.iter().filter(|(alpha, hit, _)| (alpha - lost(hit)).abs() > 0.26).count();
    let shaded = ground.iter().filter(|(alpha, ..)| (alpha - 0.5).abs() < 1e-3).count();
    assert!(shaded > 250 && wrong * 15 < shaded, "{wrong} pixels are wrong, and {shaded} in the shadow");
}

#[test]
fn the_ground_is_dark_where_a_model_hides_the_sky_and_clear_far_from_it() {
    let stage = lone_cube(Light::ambient(Color::WHITE, 1.0));
    let (rays, ground) = (RayCaster::new(&stage), ground_of(&stage));
    let near: Vec<_> = ground
        .iter()
        .filter(|&&(.., out)| out < 1.7)
        .map(|(alpha, hit, _)| (alpha, 1.0 - rays.openness(hit, 200)))
        .collect();
    assert!(near.len() > 50 && near.iter().all(|(_, hidden)| *hidden > 0.1));
    let error = near.iter().map(|(alpha, hidden)| (*alpha - hidden).abs()).sum::<f64>() / near.len() as f64;
    assert!(error < 0.05, "{error}");
    assert!(ground.iter().all(|&(alpha, _, out)| out < 4.0 || alpha == 0.0));
}

#[test]
fn framing_keeps_the_ground_between_its_planes() {
    let mut scene = lone_cube(Light::ambient(Color::WHITE, 1.0)).scene();
    let alone = Framing::new(64, 64).camera(&scene).unwrap();
    scene.ground = true;
    let camera = Framing::new(64, 64).camera(&scene).unwrap();
    assert!(camera.pose == alone.pose && camera.lens.far > alone.lens.far + 4.0 && camera.lens.near < alone.lens.near);
}
