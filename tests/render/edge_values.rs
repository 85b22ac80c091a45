//! Numbers at the ends of their ranges give the same bytes on every back end, and light that is never NaN.
//!
//! `FOGBOW_SEEDS` widens each search. No two of these tests share a scene.

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Blend, Color, ErrorKind, Frame, Light, Material, RasterVertex, Samples};

use crate::agreement::{for_seeds, wild_stage};
use crate::harness::{pixels, try_on_every_backend};
use crate::random::Random;
use crate::stage::{Shape, Stage, grey};

const LIGHT_CAP: f32 = (1u64 << 60) as f32;

/// Runs `check` on stages with a few edge values each.
fn for_spoiled_stages(series: u64, count: u64, check: impl Fn(&Stage, &mut Random) -> Result<(), String>) {
    for_seeds("FOGBOW_SEEDS", count, |random| {
        random.0 += series << 32;
        let mut stage = wild_stage(random);
        let changes: Vec<_> = (0..1 + random.below(5)).map(|_| random.spoil_stage(&mut stage)).collect();
        check(&stage, random).map_err(|fault| format!("with {changes:?}: {fault}"))
    });
}

fn check_numbers(frame: &Frame) -> Result<(), String> {
    let light = frame.light().unwrap_or_default().as_flattened();
    let data = [frame.depth(), frame.veil(), frame.normals().map(<[_]>::as_flattened)];
    let bad_light = light.iter().find(|light| !(0.0..=LIGHT_CAP).contains(*light));
    let bad = bad_light.or(data.into_iter().flatten().flatten().find(|value| !value.is_finite()));
    bad.map_or(Ok(()), |value| Err(format!("an output holds {value}")))
}

fn check_scenes(series: u64, count: u64, samples: Option<Samples>) {
    for_spoiled_stages(series, count, |stage, _| {
        let (scene, settings) = (stage.scene(), samples.map_or(stage.render_settings(), |n| stage.full_settings(n)));
        match try_on_every_backend(|backend| backend.render(&scene, &stage.camera, &settings))? {
            Ok(frame) => check_numbers(&frame),
            Err(error) if error.kind() == ErrorKind::Limit || stage.camera.lens.validate().is_err() => Ok(()),
            Err(error) => Err(error.to_string()),
        }
    });
}

#[test]
fn scenes_give_one_picture() {
    check_scenes(1, 45, None);
}

#[test]
fn scenes_give_the_same_outputs_with_one_sample() {
    check_scenes(2, 45, Some(Samples::One));
}

#[test]
fn scenes_give_the_same_outputs_with_four_samples() {
    check_scenes(3, 30, Some(Samples::Four));
}

#[test]
fn scenes_give_the_same_outputs_with_sixteen_samples() {
    check_scenes(4, 9, Some(Samples::Sixteen));
}

fn spoil_vertex(vertex: &mut RasterVertex, random: &mut Random) {
    for number in [&mut vertex.x, &mut vertex.y].into_iter().chain(&mut vertex.normal).chain(&mut vertex.uv) {
        if !number.is_finite() {
            *number = random.signed_extreme();
        }
    }
    vertex.view_depth = if vertex.view_depth.is_finite() { vertex.view_depth.max(1e-45) } else { f32::MAX };
    match random.below(200) {
        0 => vertex.x = random.signed_extreme(),
        1 => (vertex.x, vertex.y) = (random.signed_extreme(), random.signed_extreme()),
        2 => vertex.view_depth = random.extreme().max(1e-45),
        _ => {}
    }
}

#[test]
fn batches_give_the_same_light() {
    for_spoiled_stages(5, 45, |stage, random| {
        let mut projected = stage.projected();
        projected.iter_mut().flat_map(|part| &mut part.vertices).for_each(|vertex| spoil_vertex(vertex, random));
        let (batches, settings): (Vec<_>, _) =
            (projected.iter().map(|part| part.batch()).collect(), stage.draw_settings());
        let drawn = try_on_every_backend(|backend| {
            let mut target = stage.empty_target();
            backend.draw(&batches, &settings, &mut target).map(|()| target)
        })?;
        let light =
            drawn.iter().flat_map(|target| pixels(stage.width, stage.height).flat_map(|(x, y)| target.light(x, y)));
        light
            .into_iter()
            .find(|light| !(0.0..=LIGHT_CAP).contains(light))
            .map_or(Ok(()), |light| Err(format!("light of {light}")))
    });
}

fn middle_light(stage: &Stage) -> [f32; 4] {
    stage.rendered_fully(Samples::One).light().unwrap()[(stage.height / 2 * stage.width + stage.width / 2) as usize]
}

#[test]
fn light_stops_at_its_cap_and_fog_still_hides_it() {
    let blinding = Material::lambert(grey(f32::MAX)).with_emissive(grey(f32::MAX));
    let stage = Stage::new().with_sheet(20.0, blinding).with_light(Light::ambient(grey(f32::MAX), f32::MAX));
    let stage = stage.with_sheet(19.0, Material::unlit(grey(f32::MAX)).with_blend(Blend::Additive));
    assert_eq!(middle_light(&stage), [LIGHT_CAP, LIGHT_CAP, LIGHT_CAP, 1.0]);
    stage.with_fog(crate::stage::haze(grey(0.25))).assert_flat([137; 3]);
}

#[test]
fn a_light_on_a_surface_grazes_it() {
    let lamp = Light::point(dvec3(0.0, 0.0, -2.0), Color::WHITE, 1.0);
    Stage::new().with_sheet(2.0, Material::lambert(Color::WHITE)).with_light(lamp).assert_flat([0; 3]);
}

#[test]
fn a_flattened_cube_is_a_lit_square_and_one_scaled_to_nothing_is_not_drawn() {
    let lit = Stage::new().with_light(Light::directional(DVec3::NEG_Z, Color::WHITE, 1.0));
    for (scale, byte) in [(dvec3(9.0, 9.0, 0.0), 153), (dvec3(9.0, 0.0, 0.0), 0), (DVec3::ZERO, 0)] {
        let place = DAffine3::from_translation(DVec3::NEG_Z) * DAffine3::from_scale(scale);
        let stage = lit.clone().with_placed(Shape::cube(), Material::lambert(Color::WHITE), place);
        crate::harness::assert_bytes(&stage.rendered(), |_, _| [byte; 3]);
    }
}

#[test]
fn hundreds_of_blended_layers_keep_their_light() {
    let layers = (0..600).map(|_| Shape::sheet(1.0)).reduce(Shape::joined).unwrap();
    for (material, light) in [
        (
            Material::unlit(grey(8.0)).with_blend(Blend::Alpha).with_opacity(1.0 / 256.0),
            8.0 - 7.0 * (255f64 / 256.0).powi(600),
        ),
        (Material::unlit(grey(0.5)).with_blend(Blend::Additive), 301.0),
        (Material::unlit(grey(0.5)).with_blend(Blend::Multiply), 0.0),
        (Material::unlit(grey(2.0)).with_blend(Blend::Multiply), LIGHT_CAP.into()),
    ] {
        let [red, .., alpha] =
            middle_light(&Stage::sized(5, 5).with_background(Color::WHITE).with(layers.clone(), material));
        assert!((f64::from(red) - light).abs() <= 1e-5 * light && alpha == 1.0, "{red} against {light}");
    }
}
