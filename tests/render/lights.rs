//! The five lights, in the units of `KHR_lights_punctual`.

use std::f64::consts::PI;

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Color, Light, Material, Node};

use crate::harness::{pixels, render};
use crate::reference;
use crate::stage::{BLUE, RED, Shape, Stage};

/// A white matte wall 4 m away, whose corners snap exactly.
fn wall_under(light: Light) -> Stage {
    Stage::sized(40, 40).with_light(light).with_sheet(4.0, Material::lambert(Color::WHITE))
}

/// Asserts the wall's light under a lamp 2 m in front of it, given the lux at a distance and an angle's cosine.
#[track_caller]
fn assert_lux(stage: &Stage, lux: impl Fn(f64, f64) -> f64) {
    stage.assert_light_at(|x, y| {
        let meters = stage.point_at(x, y, 4.0).distance(LAMP);
        DVec3::splat(lux(meters, 2.0 / meters) * (2.0 / meters) / PI)
    });
}

const LAMP: DVec3 = dvec3(0.5, -0.25, -2.0);

#[test]
fn a_lit_material_with_no_light_is_black() {
    Stage::new().with_background(RED).with_sheet(4.0, Material::standard(Color::WHITE, 0.0, 0.5)).assert_flat([0; 3]);
}

#[test]
fn ambient_light_reaches_the_diffuse_term_alone() {
    let stage = Stage::new().with_light(Light::ambient(Color::linear(1.0, 0.5, 0.25), 2.0));
    stage.with_sheet(4.0, Material::standard(Color::WHITE, 0.75, 0.5)).assert_light([0.5 / PI, 0.25 / PI, 0.125 / PI]);
}

#[test]
fn a_directional_light_gives_its_lux_times_the_cosine() {
    wall_under(Light::directional(dvec3(12.0, 0.0, -5.0), Color::WHITE, 2.6)).assert_light([1.0 / PI; 3]);
}

#[test]
fn a_point_light_falls_off_with_the_square_of_distance() {
    assert_lux(&wall_under(Light::point(LAMP, Color::WHITE, 10.0)), |meters, _| 10.0 / meters.powi(2));
}

#[test]
fn a_point_light_keeps_to_the_inverse_square_at_any_scale() {
    for meters in [1e-5, 0.03, 1.0, 1e4] {
        let lamp = Light::point(DVec3::NEG_Z * meters, Color::WHITE, (meters * meters) as f32);
        let stage = Stage::new().with_lens(fogbow::Lens::perspective(90.0).with_range(meters / 8.0, f64::INFINITY));
        let stage = stage.with_sheet(2.0 * meters, Material::lambert(Color::WHITE)).with_light(lamp);
        for light in
            [stage.drawn().light(20, 17), stage.rendered_fully(fogbow::Samples::One).light().unwrap()[17 * 41 + 20]]
        {
            assert!((f64::from(light[0]) - 1.0 / PI).abs() < 1e-4, "{light:?} at {meters} m");
        }
    }
}

#[test]
fn the_diffuse_term_is_of_the_light_that_the_surface_does_not_reflect() {
    // Head on, 4% is reflected, and a rough highlight gives back a quarter of that.
    let sun = Light::directional(DVec3::NEG_Z, Color::WHITE, 2.0);
    let stage = Stage::new().with_lens(fogbow::Lens::orthographic(1.0)).with_light(sun);
    stage.with_sheet(3.0, Material::standard(Color::WHITE, 0.0, 1.0)).assert_flat([206; 3]);
}

#[test]
fn a_light_fades_to_nothing_at_its_range() {
    let stage = wall_under(Light::point(LAMP, Color::WHITE, 10.0).with_range(3.5));
    assert_lux(&stage, |meters, _| 10.0 / meters.powi(2) * (1.0 - (meters / 3.5).powi(4)).max(0.0));
}

#[test]
fn a_spot_light_fades_between_its_cones() {
    for (inner, outer, range) in [(0.0, 45.0, f64::INFINITY), (20.0, 50.0, 2.8), (60.0, 90.0, f64::INFINITY)] {
        let spot =
            Light::spot(LAMP, DVec3::NEG_Z * 7.0, Color::WHITE, 10.0).with_cone(inner, outer).with_range(range as f32);
        let [inner, outer] = [inner, outer].map(|degrees| f64::from(degrees).to_radians().cos());
        assert_lux(&wall_under(spot), |meters, cosine| {
            let cone = ((cosine - outer) / (inner - outer)).clamp(0.0, 1.0).powi(2);
            10.0 / meters.powi(2) * cone * (1.0 - (meters / range).powi(4)).max(0.0)
        });
    }
}

#[test]
fn a_hemisphere_light_mixes_ground_and_sky_by_the_normal_in_the_world() {
    for (normal, sky) in [(DVec3::Y, 1.0), (DVec3::NEG_Y, 0.0), (DVec3::X, 0.5), (dvec3(0.0, 0.6, 0.8), 0.8)] {
        let room = Shape::cube().reversed().edited(|vertex| vertex.normal = normal);
        let stage =
            Stage::new().looking(DVec3::ZERO, dvec3(1.0, -2.0, 3.0)).with_light(Light::hemisphere(BLUE, RED, 2.0));
        stage.with(room, Material::lambert(Color::WHITE)).assert_light([2.0 * (1.0 - sky) / PI, 0.0, 2.0 * sky / PI]);
    }
}

#[test]
fn metal_is_not_black_under_a_hemisphere_light() {
    for roughness in [0.0, 0.5, 1.0] {
        let stage = Stage::new().with_light(Light::hemisphere(Color::WHITE, Color::WHITE, PI as f32));
        for frame in stage.with_sheet(4.0, Material::standard(Color::WHITE, 1.0, roughness)).frames() {
            assert!(pixels(41, 35).all(|(x, y)| frame.pixel(x, y)[0] > 100), "at a roughness of {roughness}");
        }
    }
}

#[test]
fn a_hundred_lights_add_up() {
    let mut stage = wall_under(Light::ambient(Color::BLACK, 0.0));
    stage.lights = vec![Light::point(LAMP, Color::WHITE, 0.1); 100];
    assert_lux(&stage, |meters, _| 10.0 / meters.powi(2));
}

#[test]
fn a_light_moves_and_turns_with_its_node_but_does_not_scale() {
    let spot = |position, direction| Light::spot(position, direction, Color::WHITE, 10.0).with_range(4.0);
    let mut stage = wall_under(spot(LAMP, DVec3::NEG_Z));
    let expected = reference::render(&stage);
    stage.lights.clear();
    let mut scene = stage.scene();
    let turn = DAffine3::from_rotation_y(PI / 2.0) * DAffine3::from_scale(DVec3::splat(3.0));
    let parent = scene.add_node(Node::default().with_transform(DAffine3::from_translation(LAMP))).unwrap();
    scene.add_node(Node::light(spot(DVec3::ZERO, DVec3::X)).with_parent(parent).with_transform(turn)).unwrap();
    assert_eq!(expected.fault(&render(&scene, &stage.camera, &stage.render_settings())), None);
}

#[test]
fn each_of_many_lights_with_a_range_reaches_all_that_it_should() {
    for (seed, lens) in [(1, fogbow::Lens::perspective(90.0)), (2, fogbow::Lens::orthographic(8.0))] {
        let mut random = crate::random::Random(seed);
        let mut stage = Stage::sized(150, 110).with_lens(lens).with_sheet(4.0, Material::lambert(Color::WHITE));
        // Some are beside the picture, one is behind the eye, and one has no range.
        let near_wall = |_| (random.point(1.0) * dvec3(7.0, 5.0, 0.5) - DVec3::Z * 3.4, random.between(0.3, 2.0));
        let mut lamps = Vec::from_iter((0..70).map(near_wall));
        lamps.extend([(dvec3(1.0, 1.0, 0.5), 6.0), (LAMP, f64::INFINITY)]);
        stage.lights =
            lamps.iter().map(|&(at, range)| Light::point(at, Color::WHITE, 0.3).with_range(range as f32)).collect();
        stage.assert_light_at(|x, y| {
            let lux = |&(at, range): &(DVec3, f64)| {
                let meters = stage.point_at(x, y, 4.0).distance(at);
                0.3 * (at.z + 4.0) / meters.powi(3) * (1.0 - (meters / range).powi(4)).max(0.0)
            };
            DVec3::splat(lamps.iter().map(lux).sum::<f64>() / PI)
        });
    }
}
