//! Shadows in exp fog, against quadrature with the ray caster.

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Blend, Color, DrawSettings, Length, Lens, Light, Material, Order, Samples};

use crate::air::{assert_near, black, light_at, medium};
use crate::harness::{Outcome, draw_scene_over, on_every_backend, one_in, pixels};
use crate::quadrature::{Air, rgb};
use crate::stage::{Shape, Stage, grey};

/// A floor under a roof of three slats, in fog.
fn arbor() -> Stage {
    let mut stage = Stage::sized(72, 48)
        .with_lens(Lens::perspective(55.0).with_range(0.1, f64::INFINITY))
        .looking(dvec3(0.0, 1.5, 0.0), dvec3(0.0, 2.0, -8.0))
        .with_fog(medium(Color::BLACK, 0.08).with_scatter(0.9))
        .with(Shape::floor(0.0, 14.0), black());
    for x in [-3.1, 0.1, 3.2] {
        stage = stage.with(Shape::quad(dvec3(x, 4.0, -8.0), DVec3::X * 0.9, DVec3::Z * 3.0), black());
    }
    stage
}

fn sun() -> Light {
    Light::directional(dvec3(0.4, -1.0, 0.3), Color::linear(1.0, 0.8, 0.6), 8.0).with_shadow(true)
}

#[test]
fn shafts_are_right_for_a_sun_a_point_and_a_spot() {
    let (above, blue) = (dvec3(-0.8, 7.0, -9.0), Color::linear(0.2, 0.5, 1.0));
    let point = Light::point(above, blue, 400.0).with_shadow(true);
    let cases = [
        ("a sun", vec![sun()]),
        ("a point", vec![point]),
        (
            "a spot",
            vec![Light::spot(above, dvec3(0.1, -1.0, 0.1), blue, 900.0).with_cone(35.0, 55.0).with_shadow(true)],
        ),
        ("a sun behind the eye", vec![Light::directional(dvec3(0.2, -0.6, -1.0), Color::WHITE, 8.0).with_shadow(true)]),
        ("all at once", vec![sun(), point, Light::point(dvec3(2.0, 1.0, -5.0), Color::WHITE, 10.0)]),
    ];
    for (round, (name, lights)) in cases.into_iter().enumerate() {
        let mut stage = Stage { lights, ..arbor() };
        stage.fog = if round % 2 == 0 { stage.fog } else { stage.fog.with_height(1.0, Length::meters(5.0)) };
        let (frame, air) = (one_in(4, round as u64, || stage.rendered_fully(Samples::One)), Air::new(&stage));
        assert_near(&frame, [0.05, 0.95], name, |x, y| air.whole_path(x, y).light);

        stage.lights.iter_mut().for_each(|light| light.casts_shadow = false);
        let plain = crate::harness::heavy(|| stage.rendered_fully(Samples::One));
        let shadowed = pixels(72, 48).filter(|&(x, y)| light_at(&frame, x, y).z < 0.85 * light_at(&plain, x, y).z);
        assert!(shadowed.count() > 100, "{name} casts too little to be judged");
    }
}

#[test]
fn shafts_are_right_where_their_grid_is_coarser_than_the_picture_and_in_parallel_rays() {
    let large = Stage { width: 960, height: 640, ..arbor() }.with_light(sun());
    let (frame, air) = (crate::harness::heavy(|| large.rendered_fully(Samples::One)), Air::new(&large));
    let error = |(x, y)| (light_at(&frame, 17 * x, 17 * y).x / air.whole_path(17 * x, 17 * y).light.x - 1.0).abs();
    let wrong = pixels(56, 37).map(error).filter(|&error| error > 0.05).count();
    assert!(wrong * 20 < 56 * 37, "{wrong} pixels are wrong");

    let parallel = arbor()
        .with_light(sun())
        .with_lens(Lens::orthographic(7.0))
        .looking(dvec3(0.0, 3.6, 0.0), dvec3(0.0, 2.0, -8.0));
    let air = Air::new(&parallel);
    assert_near(&parallel.rendered_fully(Samples::One), [0.05, 0.95], "in parallel", |x, y| air.whole_path(x, y).light);
}

#[test]
fn a_pane_a_glow_and_a_filter_in_a_shaft_are_each_fogged_at_their_own_depth() {
    let (bare, color) = (arbor().with_light(sun()), Color::linear(0.6, 0.3, 0.1));
    let (air, tint) = (Air::new(&bare), rgb(color));
    for (round, (blend, depth)) in
        [(Blend::Alpha, 6.0), (Blend::Additive, 7.0), (Blend::Multiply, 8.0), (Blend::Premultiplied, 5.0)]
            .into_iter()
            .enumerate()
    {
        let material = Material::unlit(color.with_alpha(0.5)).with_blend(blend);
        let mut stage = bare.clone().with_placed(Shape::square(depth, 9.0), material, bare.camera.pose);
        stage.order = [Order::Pixel, Order::Part][round % 2];
        let frame = one_in(3, round as u64, || stage.rendered_fully(Samples::One));
        assert_near(&frame, [0.05, 0.95], &format!("{blend:?}"), |x, y| {
            let (distance, behind) = (depth / -air.rays.ray(x, y).1.z, air.whole_path(x, y).light);
            let (own, filter) = (air.path(x, y, distance), 0.5 + 0.5 * tint);
            match blend {
                _ if air.rays.seen(x, y).is_some_and(|hit| hit.distance < distance) => behind,
                Blend::Alpha => own.over(tint * 0.5, 0.5) + behind * 0.5,
                Blend::Premultiplied => own.over(tint, 0.5) + behind * 0.5,
                Blend::Additive => own.over(tint * 0.5, 0.0) + behind,
                _ => filter * behind + (1.0 - filter) * own.light,
            }
        });
    }
    let sprite = Material::unlit(Color::BLACK).with_blend(Blend::Additive);
    let with_sprite = bare.clone().with_placed(Shape::square(6.0, 1.0), sprite, bare.camera.pose);
    assert_eq!(with_sprite.rendered_fully(Samples::One).as_bytes(), bare.rendered_fully(Samples::One).as_bytes());
}

#[test]
fn no_light_leaks_round_a_near_object_before_a_bright_shaft() {
    // The eye and a post are under a roof, and the air just past them is in full sun.
    let stage = Stage::sized(720, 480)
        .with_fog(medium(Color::BLACK, 0.2).with_scatter(1.0))
        .with_light(Light::directional(DVec3::NEG_Y, Color::WHITE, 1e3).with_shadow(true))
        .with(Shape::quad(dvec3(0.0, 3.0, 0.0), DVec3::X * 6.0, DVec3::Z * 2.1), black())
        .with_placed(Shape::square(2.0, 0.5), black(), DAffine3::from_rotation_z(0.3));
    let frame = crate::harness::heavy(|| stage.rendered_fully(Samples::One));
    let on_post = |&(x, y): &(u32, u32)| frame.ids().unwrap()[(y * 720 + x) as usize] == 2;
    let (post, around): (Vec<_>, Vec<_>) = pixels(200, 200).map(|(x, y)| (260 + x, 140 + y)).partition(on_post);
    assert!(post.len() > 10_000 && post.iter().all(|&(x, y)| light_at(&frame, x, y) == DVec3::ZERO));
    assert!(around.iter().all(|&(x, y)| light_at(&frame, x, y).x > 10.0));
}

#[test]
fn shafts_are_the_same_in_a_batch_of_views_and_in_a_target() {
    let stage = Stage { width: 40, height: 30, ..arbor() }.with_light(sun()).with_background(grey(0.3));
    let (scene, settings) = (stage.scene(), stage.full_settings(Samples::One));
    let cameras = [-3.0, 0.0, 9.0].map(|x| stage.clone().looking(dvec3(x, 1.5, 0.0), dvec3(0.0, 2.0, -8.0)).camera);
    let frames = on_every_backend(|backend| {
        let together = backend.render_views(&scene, &cameras, &settings).unwrap();
        together
            .assert_same(&cameras.iter().map(|camera| backend.render(&scene, camera, &settings).unwrap()).collect());
        together
    });
    let target = draw_scene_over(&stage.empty_target(), &scene, &DrawSettings::default().with_camera(&cameras[1]));
    assert_eq!(target.resolve().as_bytes(), frames[1].as_bytes());
}
