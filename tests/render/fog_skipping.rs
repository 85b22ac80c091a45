//! Parts past the fog's reach are skipped exactly where that cannot show.

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Blend, Camera, Color, FogMetric, Frame, Length, Material, RenderSettings, Shading, Tone};

use crate::harness::{Outcome, heavy, on_every_backend, one_in, render};
use crate::random::{BLENDS, CURVES, Random};
use crate::stage::{GREEN, RED, Shape, Stage, haze};

const SKY: Color = Color::linear(0.3, 0.4, 0.5);

fn foggy() -> Stage {
    Stage::new().with_fog(haze(SKY)).with_background(SKY)
}

fn paint(blend: Blend) -> Material {
    Material::unlit(RED).with_blend(blend).with_opacity(0.5)
}

fn unskipped(stage: &Stage) -> RenderSettings {
    let mut settings = stage.render_settings();
    settings.skip_fogged = false;
    settings
}

/// Asserts on each back end how many parts are skipped and drawn, and that the picture is the same with none skipped.
#[track_caller]
fn assert_skips(stage: &Stage, fogged: u64, drawn: u64) {
    let scene = stage.scene();
    let counts = |frame: &Frame| (frame.stats().parts_fogged, frame.stats().parts_drawn);
    let (skipping, whole) = on_every_backend(|backend| {
        let skipping = backend.render(&scene, &stage.camera, &stage.render_settings()).unwrap();
        let whole = backend.render(&scene, &stage.camera, &unskipped(stage)).unwrap();
        assert_eq!([counts(&skipping), counts(&whole)], [(fogged, drawn), (0, fogged + drawn)]);
        (skipping, whole)
    });
    skipping.assert_same(&whole);
}

#[test]
fn before_a_sky_of_the_fogs_colour_every_part_past_the_reach_is_skipped() {
    for blend in BLENDS.into_iter().chain([Blend::Opaque]) {
        assert_skips(
            &foggy().with(Shape::square(40.0, 5.0), paint(blend)).with(Shape::square(5.0, 0.5), paint(blend)),
            1,
            1,
        );
    }
}

#[test]
fn over_another_background_only_additive_parts_are_skipped() {
    for blend in BLENDS.into_iter().chain([Blend::Opaque]) {
        let skipped = u64::from(blend == Blend::Additive);
        assert_skips(
            &foggy().with_background(GREEN).with(Shape::square(40.0, 5.0), paint(blend)),
            skipped,
            1 - skipped,
        );
    }
}

#[test]
fn in_front_of_an_unfogged_part_only_additive_parts_are_skipped() {
    for beacon in [
        Material::unlit(GREEN).with_fog(false),
        paint(Blend::Additive).with_fog(false),
        Material::new(Shading::Normals, RED),
    ] {
        for blend in BLENDS.into_iter().chain([Blend::Opaque]) {
            let stage =
                foggy().with(Shape::square(40.0, 5.0), paint(blend)).with(Shape::square(80.0, 20.0), beacon.clone());
            let skipped = u64::from(blend == Blend::Additive);
            assert_skips(&stage, skipped, 2 - skipped);
        }
    }
}

#[test]
fn a_part_that_is_partly_within_the_reach_is_drawn() {
    assert_skips(
        &foggy().with(Shape::quad(dvec3(0.0, -2.0, -60.0), DVec3::X * 9.0, DVec3::NEG_Z * 50.0), paint(Blend::Opaque)),
        0,
        1,
    );
}

#[test]
fn the_reach_is_measured_by_the_fogs_own_metric() {
    let stage = foggy().with(Shape::quad(dvec3(13.0, 11.0, -13.0), DVec3::X, DVec3::Y), paint(Blend::Opaque));
    assert_skips(&stage, 0, 1);
    assert_skips(&stage.with_fog(haze(SKY).with_metric(FogMetric::Distance)), 1, 0);
}

/// Cubes and cards on both sides of the reach, with every blend and depth state.
fn scattered(random: &mut Random) -> Stage {
    let mut stage = Stage::sized(32, 24).with_fog(random.fog()).with_tone(Tone::new(1.0, random.pick(&CURVES)));
    stage.background = if random.chance(0.7) { stage.fog.color } else { random.color() };
    stage.background.a = random.pick(&[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.5, 0.0]);
    let odd = random.pick(&[0.0, 0.1, 0.3]);
    for _ in 0..2 + random.below(8) {
        let shading = if random.chance(odd / 3.0) { Shading::Normals } else { Shading::Unlit };
        let color = random.color().scaled(random.pick(&[1.0, 1.0, 1e6])).with_alpha(random.single(0.0, 1.0));
        let mut material = Material::new(shading, color).with_fog(!random.chance(odd));
        material.blend = if random.chance(0.6) { random.pick(&BLENDS) } else { Blend::Opaque };
        material.depth_test = !random.chance(odd);
        material.depth_write = random.chance(odd).then(|| random.chance(0.5));
        let depth = random.between(2.0, 50.0);
        let size = dvec3(depth * 0.3, depth * 0.3, random.magnitude(0.01, 20.0));
        let turn = if random.chance(0.3) { random.rotation() } else { Default::default() };
        let place = DAffine3::from_scale_rotation_translation(size, turn, random.point(depth * 0.5).with_z(-depth));
        stage = stage.with_placed(Shape::cube(), material, place);
    }
    stage
}

#[test]
fn skipping_changes_no_byte_in_a_thousand_scenes() {
    let mut skipped = 0;
    for seed in 0..1000 {
        let stage = scattered(&mut Random(seed));
        let scene = stage.scene();
        let [skipping, whole] = [stage.render_settings(), unskipped(&stage)]
            .map(|settings| one_in(25, seed, || render(&scene, &stage.camera, &settings)));
        assert_eq!(skipping.difference(&whole), None, "for seed {seed}");
        skipped += skipping.stats().parts_fogged;
    }
    assert!(skipped > 500, "only {skipped} parts were skipped");
}

#[test]
fn nothing_pops_at_the_far_plane_along_a_walk_through_the_forest() {
    let (mut forest, reach) = (fogbow::demo_scene("forest").unwrap(), 720.0);
    forest.fog = fogbow::linear_fog(forest.fog.color, Length::meters(0.0), Length::meters(reach as f32)).unwrap();
    (forest.fog.metric, forest.shadows, forest.shows_environment) = (FogMetric::Distance, false, false);
    let start = forest.cameras()[0];
    let ahead = -start.pose.matrix3.z_axis.with_y(0.0).normalize();
    let (mut first_pose, mut fastest) = (None, fogbow::Renderer::new());
    for step in (0..100).map(f64::from) {
        let mut pose = DAffine3::from_rotation_y((step / 9.0).sin() * 0.6) * start.pose;
        pose.translation = start.eye() + ahead * step * 0.37;
        let [clipped, endless] = [reach, f64::INFINITY].map(|far| {
            let (camera, settings) =
                (Camera::new(pose, start.lens.with_range(start.lens.near, far)), RenderSettings::new(64, 36));
            // Back ends agree on every frame, so most poses go to the fastest alone.
            match step % 20.0 {
                0.0 => heavy(|| render(&forest, &camera, &settings)),
                _ => fastest.render(&forest, &camera, &settings).unwrap(),
            }
        });
        assert_eq!(clipped.difference(&endless), None, "at step {step}");
        let first = first_pose.get_or_insert_with(|| clipped.clone());
        assert_eq!(first.difference(&clipped).is_some(), step > 0.0, "the view must change along the walk");
    }
}
