//! The shadows of lights, against the ray caster.

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Blend, Color, DrawSettings, ErrorKind, Frame, Lens, Light, Material, Sampler, Samples, Scene};

use crate::harness::{Outcome, draw_scene_over, on_every_backend, one_in, pixels, render};
use crate::ray_caster::RayCaster;
use crate::stage::{Picture, Shape, Slot, Stage, Surface};

pub fn matte() -> Material {
    Material::lambert(Color::WHITE)
}

/// A box, a ball, a thin post and a table top on a floor, all in a yard of about that many `meters`.
pub fn yard(width: u32, height: u32, meters: f64) -> Stage {
    let place = |at: DVec3, size: DVec3| DAffine3::from_translation(at * meters) * DAffine3::from_scale(size * meters);
    Stage::sized(width, height)
        .with_lens(Lens::perspective(45.0).with_range(meters * 1e-3, f64::INFINITY))
        .looking(dvec3(0.5, 0.55, 0.9) * meters, DVec3::ZERO)
        .with_placed(Shape::floor(0.0, 0.6), matte(), place(DVec3::ZERO, DVec3::ONE))
        .with_placed(Shape::cube(), matte(), place(dvec3(-0.2, 0.1, 0.1), DVec3::splat(0.1)))
        .with_placed(
            Shape::sphere(12, 8).edited(|vertex| vertex.normal = DVec3::ZERO),
            matte(),
            place(dvec3(0.2, 0.1, 0.15), DVec3::splat(0.1)),
        )
        .with_placed(Shape::cube(), matte(), place(dvec3(0.0, 0.15, -0.05), dvec3(0.012, 0.15, 0.012)))
        .with_placed(Shape::floor(0.0, 0.12), matte(), place(dvec3(0.2, 0.2, -0.25), DVec3::ONE))
}

fn red(frame: &Frame, x: u32, y: u32) -> f64 {
    frame.light().unwrap()[(y * frame.width() + x) as usize][0].into()
}

fn with_shadows(stage: &Stage) -> Scene {
    let mut scene = stage.scene();
    scene.shadows = true;
    scene
}

fn shadowed(stage: &Stage) -> Frame {
    render(&with_shadows(stage), &stage.camera, &stage.full_settings(Samples::One))
}

/// Asserts that under 0.2% of the pixels that the stage's one light could reach are wrong, more than 3 pixels from an edge.
#[track_caller]
fn assert_shadows(stage: &Stage, what: &str) {
    let (plain, frame, rays, light) =
        (stage.rendered_fully(Samples::One), shadowed(stage), RayCaster::new(stage), stage.lights_in_view()[0]);
    let brightest = pixels(stage.width, stage.height).map(|(x, y)| red(&plain, x, y)).fold(0.0, f64::max);
    let truth =
        |(x, y)| rays.seen(x, y).filter(|_| red(&plain, x, y) > 1e-3 * brightest).map(|hit| rays.is_lit(&hit, &light));
    let truth: Vec<_> = pixels(stage.width, stage.height).map(truth).collect();
    let at = |x: u32, y: u32| truth[(y.min(stage.height - 1) * stage.width + x.min(stage.width - 1)) as usize];
    let (mut wrong, mut judged) = (0, [0; 2]);
    for (x, y) in pixels(stage.width, stage.height) {
        let Some(is_lit) = at(x, y) else { continue };
        if pixels(7, 7).all(|(i, j)| at((x + i).saturating_sub(3), (y + j).saturating_sub(3)) != Some(!is_lit)) {
            judged[usize::from(is_lit)] += 1;
            wrong += usize::from((red(&frame, x, y) / red(&plain, x, y) - f64::from(is_lit)).abs() > 0.1);
        }
    }
    assert!(judged[0] > 100 && judged[1] > 1000, "{what}: {judged:?} pixels are dark and lit");
    assert!(
        wrong * 500 < judged[0] + judged[1],
        "{what}: {wrong} pixels are wrong, of {judged:?} that are dark and lit"
    );
}

#[test]
fn a_sun_a_point_and_a_spot_cast_true_shadows_from_a_millimetre_to_a_kilometre() {
    for (round, meters) in [1.0, 1e-3, 1e3].into_iter().enumerate() {
        let (above, among, candela) =
            (dvec3(-0.5, 0.7, -0.4) * meters, dvec3(0.03, 0.25, 0.1) * meters, (meters * meters) as f32);
        for (name, light) in [
            ("a sun", Light::directional(dvec3(0.6, -0.7, 0.3), Color::WHITE, 2.0)),
            ("a low sun", Light::directional(dvec3(-0.9, -0.25, 0.2), Color::WHITE, 2.0)),
            ("a point", Light::point(above, Color::WHITE, candela)),
            ("a point among them", Light::point(among, Color::WHITE, candela)),
            ("a spot", Light::spot(above, -above, Color::WHITE, candela).with_cone(25.0, 30.0)),
            ("a wide spot", Light::spot(among, DVec3::NEG_Y, Color::WHITE, candela).with_cone(70.0, 85.0)),
        ] {
            one_in(3, round as u64, || {
                assert_shadows(&yard(240, 180, meters).with_light(light), &format!("{name} at {meters} m"))
            });
        }
    }
}

#[test]
fn shadows_are_sharp_near_and_far_on_a_vast_floor_and_far_from_the_origin() {
    let origin = dvec3(4e6, 100.0, -7e5);
    let mut stage = Stage::sized(240, 180)
        .with_lens(Lens::perspective(60.0).with_range(0.01, f64::INFINITY))
        .looking(origin + dvec3(0.0, 1.7, 0.0), origin + dvec3(0.0, 0.0, -6.0))
        .with_placed(Shape::floor(0.0, 2000.0), matte(), DAffine3::from_translation(origin))
        .with_light(Light::directional(dvec3(0.8, -0.5, 0.3), Color::WHITE, 2.0));
    // The last is behind the eye.
    for (x, z, size) in
        [(-0.8, -3.0, 0.2), (-3.0, -9.0, 1.0), (-20.0, -60.0, 6.0), (-100.0, -500.0, 60.0), (-3.0, 0.5, 1.0)]
    {
        let place = DAffine3::from_translation(origin + dvec3(x, size, z)) * DAffine3::from_scale(DVec3::splat(size));
        stage = stage.with_placed(Shape::cube(), matte(), place);
    }
    assert_shadows(&stage, "in perspective");
    assert_shadows(&stage.with_lens(Lens::orthographic(5.0).with_range(-20.0, 100.0)), "in parallel");
}

/// A floor that is seen from above, under a sun, with a roof of this `surface` behind the eye.
fn under_roof(surface: impl Into<Surface>) -> Stage {
    Stage::new().with_sheet(4.0, matte()).with(Shape::square(-1.0, 9.0), surface).with_light(Light::directional(
        DVec3::NEG_Z,
        Color::WHITE,
        std::f32::consts::PI,
    ))
}

#[test]
fn opaque_and_masked_fragments_and_those_of_alpha_one_cast_from_outside_the_view() {
    let halves = Picture::new(2, 1, Sampler::NEAREST, |x, _| [255, 255, 255, if x == 0 { 255 } else { 100 }]);
    let blended = matte().with_blend(Blend::Alpha);
    for (surface, expected) in [
        (matte().into(), [0.0, 0.0]),
        (Material::unlit(Color::WHITE).into(), [0.0, 0.0]),
        (Surface::mapped(matte().with_mask(0.5), Slot::Color, halves.clone()), [0.0, 1.0]),
        (Surface::mapped(blended.clone(), Slot::Color, halves), [0.0, 1.0]),
        (blended.clone().into(), [0.0, 0.0]),
        (blended.with_opacity(0.99).into(), [1.0, 1.0]),
        (matte().with_blend(Blend::Additive).into(), [1.0, 1.0]),
    ] {
        let frame = shadowed(&under_roof(surface));
        assert_eq!([5, 35].map(|x| (red(&frame, x, 17) * 1e4).round() / 1e4), expected);
    }
}

#[test]
fn a_light_casts_by_its_own_switch_and_blended_parts_receive() {
    let mut stage = under_roof(matte()).with_sheet(3.0, matte().with_opacity(0.5));
    stage.lights.push(Light::directional(DVec3::NEG_Z, Color::WHITE, 100.0).with_shadow(true));
    assert!((red(&stage.rendered_fully(Samples::One), 20, 17) - 1.0).abs() < 1e-5);
}

#[test]
fn none_of_many_lights_loses_its_shadow() {
    let mut stage = under_roof(matte());
    stage.lights = (0..200).map(|k| Light::point(dvec3(f64::from(k) / 100.0, 0.5, 2.0), Color::WHITE, 50.0)).collect();
    let frame = crate::harness::heavy(|| shadowed(&stage));
    assert!(pixels(41, 35).all(|(x, y)| red(&frame, x, y) == 0.0));

    stage.lights = vec![Light::point(DVec3::NEG_Z, Color::WHITE, 1.0); 20_000];
    let error = on_every_backend(|backend| {
        backend.render(&with_shadows(&stage), &stage.camera, &stage.render_settings()).unwrap_err()
    });
    assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("20000 lights"), "{error}");
}

fn lit_yard() -> Stage {
    let sun = Light::directional(dvec3(0.6, -0.7, 0.3), Color::WHITE, 2.0);
    let mut head = Light::spot(dvec3(0.1, 0.1, 0.0), DVec3::NEG_Z, Color::WHITE, 0.5);
    head.follows_camera = true;
    yard(48, 40, 1.0).with_light(head).with_light(sun).with_light(Light::point(dvec3(0.0, 0.3, 0.1), Color::WHITE, 0.1))
}

#[test]
fn each_view_of_a_batch_has_the_shadows_that_it_has_alone() {
    let stage = lit_yard();
    let (mut scene, settings) = (with_shadows(&stage), stage.full_settings(Samples::One));
    let eyes = [
        dvec3(1.0, 1.0, 2.0),
        dvec3(-2.0, 1.0, 1.0),
        dvec3(0.1, 0.03, 0.3),
        dvec3(2.0, 1.5, 0.0),
        dvec3(2.0, 1.5, 0.1),
    ];
    let cameras = eyes.map(|eye| stage.clone().looking(eye, DVec3::ZERO).camera);
    for is_occluded in [false, true] {
        (scene.occlusion, scene.ground) = (is_occluded, is_occluded);
        one_in(2, is_occluded.into(), || {
            on_every_backend(|backend| {
                let together = backend.render_views(&scene, &cameras, &settings).unwrap();
                together.assert_same(
                    &cameras.iter().map(|camera| backend.render(&scene, camera, &settings).unwrap()).collect(),
                );
                together
            })
        });
    }
}

#[test]
fn a_scene_has_its_shadows_in_a_target_and_none_in_its_data() {
    let stage = lit_yard();
    let (scene, frame) = (with_shadows(&stage), shadowed(&stage));
    let target = draw_scene_over(&stage.empty_target(), &scene, &DrawSettings::default().with_camera(&stage.camera));
    assert_eq!(target.resolve().as_bytes(), frame.as_bytes());
    let plain = stage.rendered_fully(Samples::One);
    assert!(plain.as_bytes() != frame.as_bytes() && crate::outputs::data_of(&plain) == crate::outputs::data_of(&frame));
}
