//! Exp fog with no shadows, against quadrature.

use std::f64::consts::PI;

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{
    Blend, Color, DrawSettings, Fog, FogPhase, FogView, Frame, InverseLength, Length, Lens, Light, Material, Rect,
    Samples, exp_fog,
};

use crate::harness::{Outcome, assert_names, draw_over, draw_scene_over, one_in, pixels, render};
use crate::quadrature::{Air, rgb};
use crate::random::Random;
use crate::stage::{Shape, Stage, grey};

pub fn medium(color: Color, density: f32) -> Fog {
    exp_fog(color, InverseLength::per_meter(density)).unwrap()
}

pub fn black() -> Material {
    Material::unlit(Color::BLACK).with_cull(fogbow::Cull::None)
}

pub fn light_at(frame: &Frame, x: u32, y: u32) -> DVec3 {
    let [r, g, b, _] = frame.light().unwrap()[(y * frame.width() + x) as usize];
    dvec3(r.into(), g.into(), b.into())
}

/// Asserts that a `share` of a frame's pixels are within a `tolerance` of what is `expected` of them. Light that is under a
/// thousandth of the mean counts as that much.
#[track_caller]
pub fn assert_near(frame: &Frame, [tolerance, share]: [f64; 2], what: &str, expected: impl Fn(u32, u32) -> DVec3) {
    let pairs: Vec<_> =
        pixels(frame.width(), frame.height()).map(|(x, y)| (light_at(frame, x, y), expected(x, y))).collect();
    let mean = pairs.iter().map(|(_, truth)| truth.max_element()).sum::<f64>() / pairs.len() as f64;
    let error =
        |&(own, truth): &(DVec3, DVec3)| ((own - truth).abs() / truth.max(DVec3::splat(1e-3 * mean))).max_element();
    let mut errors: Vec<_> = pairs.iter().map(error).collect();
    errors.sort_by(f64::total_cmp);
    let error = errors[((errors.len() - 1) as f64 * share) as usize];
    println!("{what}: {share} of the pixels are within {error:.5}");
    assert!(
        mean > 1e-4 && error <= tolerance,
        "{what}: {share} of the pixels are within {error}, with a mean of {mean}"
    );
}

/// A black floor and a wall on it, around an `origin`, seen by an eye that looks level from that `height`.
fn field(origin: DVec3, height: f64) -> Stage {
    let eye = origin + DVec3::Y * height;
    let wall = Shape::quad(dvec3(-4.0, 2.0, -9.0), DVec3::X * 4.1, DVec3::Y * 4.1);
    Stage::new()
        .with_lens(Lens::perspective(60.0).with_range(0.1, f64::INFINITY))
        .looking(eye, eye + DVec3::NEG_Z)
        .with_placed(Shape::floor(-6.0, 40.3), black(), DAffine3::from_translation(origin))
        .with_placed(wall, black(), DAffine3::from_translation(origin))
}

#[test]
fn the_veil_is_exact_from_above_below_and_within_a_layer_and_on_level_rays() {
    for (round, origin) in [DVec3::ZERO, dvec3(3e6, 2e5, -8e5)].into_iter().enumerate() {
        for (height, scale) in [(1.0, 3.0), (25.0, 2.0), (-5.0, 2.5), (1.0, 1e5), (2.0, f32::INFINITY)] {
            for lens in [Lens::perspective(60.0), Lens::orthographic(13.0)] {
                let fog = medium(grey(0.5), 0.05).with_height(origin.y + 0.5, Length::meters(scale));
                let stage = field(origin, height).with_lens(lens.with_range(0.1, f64::INFINITY)).with_fog(fog);
                let (frame, air) = (one_in(2, round as u64, || stage.rendered_fully(Samples::One)), Air::new(&stage));
                // The middle row is level. The depth is the frame's own, since snapping moves it by more than the tolerance.
                for (index, (x, y)) in pixels(stage.width, stage.height).enumerate().filter(|(_, (x, _))| x % 4 == 0) {
                    let depth = f64::from(frame.depth().unwrap()[index]);
                    let distance = if depth == 0.0 { f64::INFINITY } else { depth / -air.rays.ray(x, y).1.z };
                    let (veil, truth) = (f64::from(frame.veil().unwrap()[index]), air.path(x, y, distance).veil);
                    assert!(
                        (veil - truth).abs() < 1e-4,
                        "from {height} m in {fog:?}, {x},{y} is {veil} and not {truth}"
                    );
                    assert!((light_at(&frame, x, y).x - 0.5 * truth).abs() < 1e-4);
                }
            }
        }
    }
}

#[test]
fn a_visibility_is_the_distance_over_which_a_twentieth_is_left() {
    let fog = exp_fog(Color::BLACK, InverseLength::of_visibility(Length::meters(50.0))).unwrap();
    let stage = Stage::new().with_lens(Lens::orthographic(4.0)).with_sheet(50.0, Material::unlit(Color::WHITE));
    stage.with_fog(fog).assert_light([0.05; 3]);
    assert!((FogView::new(&fog).unwrap().factor_at(50.0) - 0.95).abs() < 1e-6);
}

fn lamps() -> Vec<(String, Light)> {
    let places = [
        ("in view", dvec3(1.5, 2.0, -6.0)),
        ("behind the eye", dvec3(0.4, 2.0, 3.0)),
        ("behind a wall", dvec3(-4.0, 3.0, -12.0)),
    ];
    let each = places.into_iter().flat_map(|(place, at)| {
        let (color, aim) = (Color::linear(1.0, 0.7, 0.4), dvec3(0.5, -1.0, -8.5) - at);
        [
            ("a sun", Light::directional(-at, color, 3.0)),
            ("a point", Light::point(at, color, 100.0)),
            ("a point with a range", Light::point(at, color, 100.0).with_range(9.0)),
            ("a spot", Light::spot(at, aim, color, 300.0).with_cone(20.0, 45.0)),
            ("a hard spot", Light::spot(at, aim, color, 300.0).with_cone(33.0, 35.0).with_range(30.0)),
        ]
        .map(|(kind, light)| (format!("{kind} {place}"), light))
    });
    each.collect()
}

#[test]
fn scattered_light_is_right_for_each_kind_of_light_wherever_it_is() {
    let uniform = medium(Color::BLACK, 0.05).with_scatter(0.8);
    let fogs = [
        ("uniform", uniform),
        ("layered", uniform.with_height(0.0, Length::meters(2.5))),
        ("thick", medium(Color::BLACK, 0.4).with_scatter(1.0).with_phase(FogPhase::HenyeyGreenstein(0.9))),
        ("thin", medium(Color::BLACK, 0.004).with_scatter(1.0).with_phase(FogPhase::HenyeyGreenstein(-0.3))),
    ];
    for (round, (name, light)) in lamps().into_iter().enumerate() {
        for (kind, fog) in fogs {
            let stage = field(DVec3::ZERO, 1.0).with_fog(fog).with_light(light);
            let (frame, air) = (one_in(4, round as u64, || stage.rendered_fully(Samples::One)), Air::new(&stage));
            assert_near(&frame, [0.02, 0.99], &format!("{name}, in {kind} fog"), |x, y| air.whole_path(x, y).light);
        }
    }
}

#[test]
fn halos_are_right_in_any_fog_before_a_wall_at_any_depth() {
    for seed in 0..60 {
        let random = &mut Random(seed);
        let (depth, scale) = (random.magnitude(0.5, 40.0), random.magnitude(1.5, 300.0) as f32);
        let fog = medium(Color::BLACK, random.magnitude(0.003, 0.3) as f32).with_height(0.0, Length::meters(scale));
        let fog = fog.with_scatter(1.0).with_phase(FogPhase::HenyeyGreenstein(random.single(-0.5, 0.9)));
        let lamp = Light::point(random.point(4.0) + DVec3::NEG_Z * random.between(0.0, 8.0), Color::WHITE, 1e3);
        let lamp = if random.chance(0.4) { lamp.with_range(random.single(12.0, 20.0)) } else { lamp };
        let stage = Stage::sized(16, 12).with_sheet(depth, black()).with_fog(fog).with_light(lamp);
        let (frame, air) = (one_in(20, seed, || stage.rendered_fully(Samples::One)), Air::new(&stage));
        assert_near(&frame, [0.02, 0.99], &format!("seed {seed}"), |x, y| air.whole_path(x, y).light);
    }
}

#[test]
fn halos_are_right_through_an_orthographic_lens_and_far_from_the_origin() {
    let origin = dvec3(-5e6, 3e4, 2e6);
    let fog = medium(grey(0.01), 0.06).with_height(origin.y, Length::meters(4.0)).with_scatter(0.7);
    let stage =
        field(origin, 1.0).with_fog(fog).with_light(Light::point(origin + dvec3(2.1, 1.2, -7.0), Color::WHITE, 60.0));
    for stage in [stage.clone(), stage.with_lens(Lens::orthographic(13.0))] {
        let air = Air::new(&stage);
        assert_near(&stage.rendered_fully(Samples::One), [0.02, 0.99], "a point", |x, y| air.whole_path(x, y).light);
    }
}

/// The phase function of droplets, as the light of a sun of 1 lux gives it in an endless fog. It goes by the angle.
fn phase_of_droplets(microns: f32, degrees: impl Iterator<Item = f64>) -> Vec<DVec3> {
    let fog = medium(Color::BLACK, 1.0).with_scatter(1.0).with_phase(FogPhase::Droplets(microns));
    let (mut renderer, stage) = (fogbow::Renderer::new(), Stage::sized(1, 1).with_fog(fog));
    let at = |degrees: f64| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let stage = stage.clone().with_light(Light::directional(dvec3(sin, 0.0, cos), Color::WHITE, 1.0));
        light_at(&renderer.render(&stage.scene(), &stage.camera, &stage.full_settings(Samples::One)).unwrap(), 0, 0)
    };
    degrees.map(at).collect()
}

#[test]
fn droplets_scatter_as_mie_has_it_and_make_a_bow() {
    for (microns, bow) in [(20.0, 141.0), (10.0, 143.3)] {
        let angles = || (1200..1600).map(|tenths| f64::from(tenths) / 10.0);
        let greens = phase_of_droplets(microns, angles()).into_iter().map(|light| light.y);
        let (brightest, _) = angles().zip(greens).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        assert!((brightest - bow).abs() < 0.5, "the bow of {microns} microns is at {brightest}");
    }
    for microns in [2.0, 20.0, 100.0] {
        // The steps are finest in the forward peak.
        let (steps, angle) = (2000, |step: f64| PI * (step / 2000.0).powi(3));
        let middles = (0..steps).map(|step| angle(f64::from(step) + 0.5).to_degrees());
        let ring = |step: u32| 2.0 * PI * (angle(step.into()).cos() - angle((step + 1).into()).cos());
        let sum: DVec3 =
            phase_of_droplets(microns, middles).into_iter().zip(0..).map(|(phase, step)| phase * ring(step)).sum();
        assert!((sum - 1.0).abs().max_element() < 0.01, "{microns} microns scatter {sum} in all");
    }
    // By miepython, as perf/air.py has it.
    let truths = [
        (0.5, dvec3(434.6, 489.2, 568.4)),
        (5.0, dvec3(1.275, 1.214, 1.124)),
        (30.0, dvec3(0.1819, 0.1819, 0.1821)),
        (100.0, dvec3(0.001544, 0.001472, 0.00139)),
        (141.0, dvec3(0.02726, 0.02837, 0.03013)),
        (179.0, dvec3(0.03035, 0.03162, 0.03322)),
    ];
    for ((degrees, truth), own) in
        truths.into_iter().zip(phase_of_droplets(20.0, truths.into_iter().map(|pair| pair.0)))
    {
        assert!((own / truth - 1.0).abs().max_element() < 0.03, "at {degrees} degrees it is {own}, and not {truth}");
    }
}

#[test]
fn halos_in_droplets_are_right() {
    let fog = medium(Color::BLACK, 0.05).with_scatter(1.0).with_phase(FogPhase::Droplets(12.0));
    let table = phase_of_droplets(12.0, (0..=1800).map(|tenths| f64::from(tenths) / 10.0));
    for (round, (name, light)) in lamps().into_iter().enumerate() {
        let stage = field(DVec3::ZERO, 1.0).with_fog(fog).with_light(light);
        let (mut air, table) = (Air::new(&stage), table.clone());
        air.phase = Box::new(move |cos: f64| {
            let tenths = (cos.clamp(-1.0, 1.0).acos().to_degrees() * 10.0).min(1799.99);
            table[tenths as usize].lerp(table[tenths as usize + 1], tenths.fract())
        });
        let frame = one_in(4, round as u64, || stage.rendered_fully(Samples::One));
        assert_near(&frame, [0.02, 0.99], &format!("{name}, in droplets"), |x, y| air.whole_path(x, y).light);
    }
}

#[test]
fn fog_that_scatters_dims_lamps_on_their_way_to_surfaces_and_not_the_sun() {
    let lights = [
        Light::point(dvec3(1.0, 2.0, -2.0), Color::WHITE, 40.0),
        Light::directional(dvec3(0.3, -0.2, -1.0), Color::WHITE, 1.0),
    ];
    for scatter in [0.0, 0.5] {
        let fog = medium(Color::BLACK, 0.2).with_height(0.0, Length::meters(5.0)).with_scatter(scatter);
        let mut stage = Stage::new().with_sheet(6.0, Material::lambert(Color::WHITE).with_fog(false)).with_fog(fog);
        stage.lights = lights.into();
        let clear = stage.clone().with_fog(medium(Color::BLACK, 0.0));
        let air = Air::new(if scatter > 0.0 { &stage } else { &clear });
        let reflected = |light: &Light, point| {
            let (toward, lux) = air.arriving(light, point);
            lux * toward.z / PI
        };
        let expected =
            |x, y| stage.lights_in_view().iter().map(|light| reflected(light, stage.point_at(x, y, 6.0))).sum();
        assert_near(&stage.rendered_fully(Samples::One), [1e-3, 1.0], "a wall", expected);
    }
}

#[test]
fn the_background_is_a_surface_at_infinity_and_stays_as_clear_as_it_was() {
    let fog = medium(grey(0.3), 0.02).with_height(0.0, Length::meters(10.0)).with_scatter(1.0);
    for alpha in [1.0, 0.4, 0.0] {
        let color = Color::linear(0.1, 0.5, 0.9);
        let stage = Stage::new().with_fog(fog).with_background(color.with_alpha(alpha));
        let stage = stage.with_light(Light::directional(DVec3::Z, Color::WHITE, 1.0));
        let (frame, air, alpha) = (stage.rendered_fully(Samples::Four), Air::new(&stage), f64::from(alpha));
        assert!(frame.light().unwrap().iter().all(|light| f64::from(light[3]) == alpha));
        for (x, y) in pixels(stage.width, stage.height) {
            let (own, truth) = (light_at(&frame, x, y), air.whole_path(x, y).over(rgb(color) * alpha, alpha));
            assert!(own.abs_diff_eq(truth, 1e-3), "{x},{y} is {own}, and not {truth}");
        }
    }
    let none = Stage::new().with_background(grey(0.2));
    none.clone().with_fog(medium(Color::WHITE, 0.0).with_scatter(1.0)).rendered().assert_same(&none.rendered());
}

#[test]
fn a_target_gets_all_of_it_and_its_background_is_fogged_once() {
    let fog = medium(grey(0.05), 0.05).with_height(0.0, Length::meters(4.0)).with_scatter(0.8);
    let stage = field(DVec3::ZERO, 1.0).with_fog(fog).with_background(Color::linear(0.1, 0.3, 0.6));
    let stage = stage.with_light(Light::point(dvec3(1.5, 2.0, -6.0), Color::WHITE, 50.0));
    let stage =
        stage.with(Shape::square(4.0, 1.0), Material::unlit(grey(0.5)).with_blend(Blend::Alpha).with_opacity(0.5));
    let (scene, frame) = (stage.scene(), stage.rendered());
    let settings = DrawSettings::for_scene(&scene, &stage.camera).unwrap();
    assert_eq!(draw_scene_over(&stage.empty_target(), &scene, &settings).resolve().as_bytes(), frame.as_bytes());

    let geometries = stage.props.iter().map(|prop| (prop.primitives[0].0.geometry(), prop));
    let meshes: Vec<_> =
        geometries.map(|(geometry, prop)| (Vec::from_iter(geometry.vertices()), geometry, prop)).collect();
    let batches = meshes.iter().map(|(vertices, geometry, prop)| {
        fogbow::Batch::new_3d(vertices, &prop.primitives[0].1.material, prop.transform).with_indices(geometry.indices())
    });
    let mut target = stage.empty_target();
    for half in [Rect::new(0, 0, 17, 35), Rect::new(17, 0, 24, 35)] {
        let settings = settings.clone().with_scissor(half);
        target = draw_over(&target, &[], &settings);
        target = batches.clone().fold(target, |target, batch| draw_over(&target, &[batch], &settings));
    }
    assert_eq!(target.resolve().as_bytes(), frame.as_bytes());
}

#[test]
fn what_the_fog_hides_is_skipped_and_that_changes_nothing() {
    let uniform = medium(grey(0.2), 1.0).with_scatter(0.9);
    // The cube high above is clear of a layer.
    for (fog, hidden) in [(uniform, 3), (uniform.with_height(0.0, Length::meters(4.0)), 2)] {
        let mut stage = Stage::new().with_fog(fog).with_background(Color::WHITE);
        stage.lights.push(Light::point(dvec3(1.0, 0.0, -3.0), Color::WHITE, 1e3));
        for (at, blend) in [
            (dvec3(0.0, -3.0, -30.0), Blend::Opaque),
            (dvec3(9.0, -3.0, -26.0), Blend::Alpha),
            (dvec3(0.0, 26.0, -30.0), Blend::Opaque),
        ] {
            let place = DAffine3::from_translation(at) * DAffine3::from_scale(DVec3::splat(3.0));
            stage = stage.with_placed(Shape::cube(), Material::unlit(Color::BLACK).with_blend(blend), place);
        }
        let mut settings = stage.render_settings().with_samples(Samples::Four);
        let skipped = render(&stage.scene(), &stage.camera, &settings);
        settings.skip_fogged = false;
        skipped.assert_same(&render(&stage.scene(), &stage.camera, &settings));
        assert_eq!(skipped.stats().parts_fogged, hidden);
    }
}

#[test]
fn a_bad_value_is_an_error_that_names_it() {
    let fog = medium(Color::WHITE, 0.1);
    for (fog, words) in [
        (fog.with_scatter(1.5), ["scatter", "1.5"]),
        (fog.with_scatter(f32::NAN), ["scatter", "NaN"]),
        (fog.with_height(f64::INFINITY, Length::meters(1.0)), ["base", "inf"]),
        (fog.with_height(0.0, Length::meters(0.0)), ["scale", "0"]),
        (fog.with_phase(FogPhase::HenyeyGreenstein(1.0)), ["hg", "1"]),
        (fog.with_phase(FogPhase::Droplets(101.0)), ["droplets", "101"]),
    ] {
        assert_names(&fog.validate().unwrap_err(), &words);
    }
    assert_names(&exp_fog(Color::WHITE, InverseLength::per_meter(-1.0)).unwrap_err(), &["density", "-1"]);
}
