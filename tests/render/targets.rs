//! A scene drawn into a target, and targets of several samples.

use fogbow::{Batch, Blend, DrawSettings, Material, Order, Output, Rect, Renderer, Samples, Target};

use crate::agreement::{for_seeds, wild_stage};
use crate::harness::{Outcome, assert_bytes, blank, draw_over, draw_scene_over, heavy, pixels, render};
use crate::reference;
use crate::stage::{BLUE, GREEN, Projected, RED, Stage, cover};

fn settings_of(stage: &Stage) -> DrawSettings {
    let mut settings = DrawSettings::default().with_camera(&stage.camera);
    settings.anisotropy = stage.anisotropy;
    settings
}

#[test]
fn a_scene_in_a_target_gives_its_frame() {
    for_seeds("FOGBOW_SEEDS", 45, |random| {
        let stage = Stage { view: None, order: Order::Pixel, ..wild_stage(random) };
        let (scene, samples) = (stage.scene(), random.pick(&[Samples::One, Samples::Four, Samples::Sixteen]));
        let empty = Target::with_samples(stage.width, stage.height, scene.background_color(), samples).unwrap();
        let draw = || draw_scene_over(&empty, &scene, &settings_of(&stage));
        let target = if samples == Samples::Sixteen { heavy(draw) } else { draw() };
        let frame = Renderer::new().render(&scene, &stage.camera, &stage.render_settings().with_samples(samples));
        target.resolve_with(stage.tone).difference(&frame).map_or(Ok(()), Err)
    });
}

#[test]
fn a_scene_in_a_viewport_has_the_picture_and_the_depth_of_a_frame_of_that_size() {
    for_seeds("FOGBOW_SEEDS", 12, |random| {
        let mut stage = Stage { view: None, order: Order::Pixel, ..random.stage(50.0) };
        for (_, surface) in stage.props.iter_mut().flat_map(|prop| &mut prop.primitives) {
            (surface.material.depth_write, surface.material.depth_test) = (None, true);
            surface.material.color.a *= 0.9;
        }
        let (scene, viewport) = (stage.scene(), Rect::new(37, 5, stage.width, stage.height));
        let target = draw_scene_over(
            &Target::new(140, 90, stage.background).unwrap(),
            &scene,
            &settings_of(&stage).with_viewport(viewport),
        );
        let alone = stage.render_settings().with_data_alpha(1.0).with_output(Output::Depth);
        let (frame, whole) =
            (Renderer::new().render(&scene, &stage.camera, &alone).unwrap(), target.resolve_with(stage.tone).unwrap());
        for ((x, y), &depth) in pixels(stage.width, stage.height).zip(frame.depth().unwrap()) {
            assert_eq!(whole.pixel(x + 37, y + 5), frame.pixel(x, y), "at {x},{y}");
            let held = target.depth(x + 37, y + 5).unwrap_or(0.0);
            assert!((held - depth).abs() <= 1e-6 * depth, "{held} against {depth} at {x},{y}");
        }
        assert_eq!((target.depth(36, 20), target.depth(50, 4)), (None, None));
        Ok(())
    });
}

#[test]
fn a_scene_and_batches_hide_each_other_by_depth() {
    let (glow, wall) = (Material::unlit(BLUE).with_blend(Blend::Additive), Material::unlit(GREEN));
    let stage = Stage::new().with_sheet(5.0, Material::unlit(RED));
    let (scene, settings, [near, far]) = (stage.scene(), settings_of(&stage), [4.0, 6.0].map(cover));
    let drawn = draw_scene_over(&stage.empty_target(), &scene, &settings);
    for (batch, bytes) in [(Batch::new(&near, &glow), [255, 0, 255]), (Batch::new(&far, &glow), [255, 0, 0])] {
        assert_bytes(&draw_over(&drawn, &[batch], &settings).resolve(), |_, _| bytes);
    }
    for (vertices, bytes) in [(&near, [0, 255, 0]), (&far, [255, 0, 0])] {
        let first = draw_over(&stage.empty_target(), &[Batch::new(vertices, &wall)], &settings);
        assert_bytes(&draw_scene_over(&first, &scene, &settings).resolve(), |_, _| bytes);
    }
}

#[test]
fn projected_batches_with_several_samples_match_the_reference() {
    for_seeds("FOGBOW_REFERENCE_SEEDS", 12, |random| {
        let mut stage = random.stage(50.0).by_part();
        // The test's own clipper cuts a triangle into pieces, each of which is shaded among its own samples.
        stage.camera.lens.far = f64::INFINITY;
        let (projected, empty) =
            (stage.projected(), Target::with_samples(stage.width, stage.height, stage.background, Samples::Four));
        let target = draw_over(
            &empty.unwrap(),
            &projected.iter().map(Projected::batch).collect::<Vec<_>>(),
            &stage.draw_settings(),
        );
        reference::render_with(&stage, Samples::Four)
            .fault(&target.resolve_with(stage.tone).unwrap())
            .map_or(Ok(()), Err)
    });
}

#[test]
fn a_pixel_of_several_samples_has_their_mean_light_and_their_nearest_depth() {
    // The edge runs down the middle of column 4, with two samples on each side.
    let half = [(4.5, -99.0), (-99.0, 0.0), (4.5, 99.0)].map(|(x, y)| fogbow::RasterVertex::new(x, y, 2.0));
    let (wall, green, red) = (cover(4.0), Material::unlit(GREEN), Material::unlit(RED));
    let empty = Target::with_samples(9, 9, BLUE, Samples::Four).unwrap();
    let target = draw_over(&empty, &[Batch::new(&half, &green), Batch::new(&wall, &red)], &DrawSettings::default());
    assert_eq!((target.light(4, 4), target.resolve().pixel(4, 4)), ([0.5, 0.5, 0.0, 1.0], [188, 188, 0, 255]));
    assert_eq!([3, 4, 5].map(|x| target.depth(x, 4)), [Some(2.0), Some(2.0), Some(4.0)]);
    assert_eq!(blank(9, 9).depth(4, 4), None);
}

#[test]
fn a_closed_mesh_has_about_half_of_its_triangles_facing_away_on_every_back_end() {
    let sphere = crate::stage::Shape::sphere(64, 32);
    let (count, place) =
        (sphere.triangles.len() as u64, fogbow::glam::DAffine3::from_translation([0.0, 0.0, -3.0].into()));
    let stage = Stage::sized(600, 600).with_placed(sphere, Material::unlit(RED), place);
    let (scene, settings) = (stage.scene(), stage.render_settings());
    let away = render(&scene, &stage.camera, &settings).stats().triangles_facing_away;
    assert!((count / 2..count * 3 / 4).contains(&away), "{away} of {count}");
    crate::harness::on_every_backend(|backend| {
        let frame = backend.render(&scene, &stage.camera, &settings).unwrap();
        assert_eq!(frame.stats().triangles_facing_away, away);
        frame
    });
}

#[test]
fn a_frame_gives_words_for_a_window() {
    let (frame, mut words) = (Target::new(2, 1, fogbow::Color::srgb(1, 2, 3)).unwrap().resolve(), [0; 3]);
    assert_eq!((frame.write_argb(&mut words[..2]), words), (Ok(()), [0xff01_0203, 0xff01_0203, 0]));
    crate::harness::assert_names(&frame.write_argb(&mut words).unwrap_err(), &["words", "3", "2"]);
}
