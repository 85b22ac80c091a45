//! Many views in one call.

use fogbow::glam::{DAffine3, DVec3};
use fogbow::{Blend, Camera, Color, Cull, Geometry, Light, Material, Output, RenderSettings, Samples, Scene};

use crate::harness::{Outcome, assert_names, on_every_backend};

/// A ring of `count` slender triangles, by turns lit and solid, and translucent.
fn ring(count: u32) -> Scene {
    let blade = |k: u32| {
        let (sin, cos) = (k as f32 * 2.399).sin_cos();
        let height = k as f32 / count as f32 * 2.0 - 1.0;
        [[cos, height, sin], [cos + 0.3 * sin, height, sin - 0.3 * cos], [0.7 * cos, height + 0.5, 0.7 * sin]]
    };
    let materials = [
        Material::lambert(Color::srgb(220, 120, 40)),
        Material::unlit(Color::srgb(40, 120, 220)).with_blend(Blend::Alpha).with_opacity(0.2),
    ];
    let mut scene = Scene::new();
    for (material, first) in materials.into_iter().zip(0..) {
        let geometry =
            Geometry::builder((first..count).step_by(2).flat_map(blade).collect::<Vec<_>>()).build().unwrap();
        scene.add_shape(geometry, material.with_cull(Cull::None), DAffine3::IDENTITY).unwrap();
    }
    scene.add_light(Light::directional(DVec3::NEG_ONE, Color::WHITE, 3.0)).unwrap();
    scene
}

/// Every seventh looks away from the ring.
fn orbit(count: u32) -> Vec<Camera> {
    let camera = |k: u32| {
        let eye = DVec3::new((f64::from(k) * 0.7).sin(), 0.3, (f64::from(k) * 0.7).cos()) * (1.2 + f64::from(k % 5));
        Camera::look_at(eye, if k % 7 == 6 { eye * 2.0 } else { DVec3::ZERO }, DVec3::Y).unwrap()
    };
    (0..count).map(camera).collect()
}

#[test]
fn each_of_many_views_equals_the_same_view_drawn_alone() {
    // More views than share a submission; then more triangles than a view's lists start with room for.
    for (triangles, views) in [(60, 150), (5000, 5)] {
        let (scene, cameras, settings) = (ring(triangles), orbit(views), RenderSettings::new(45, 33));
        let frames = on_every_backend(|backend| {
            let together = backend.render_views(&scene, &cameras, &settings).unwrap();
            let alone: Vec<_> =
                cameras.iter().map(|camera| backend.render(&scene, camera, &settings).unwrap()).collect();
            together.assert_same(&alone);
            assert!(together.iter().zip(&alone).all(|(a, b)| a.stats() == b.stats()));
            together
        });
        assert!(frames.windows(2).all(|pair| pair[0].difference(&pair[1]).is_some()));
    }
}

#[test]
fn views_of_a_crowd_are_listed_together_and_follow_an_edit() {
    let (mut scene, mut cameras, settings) = (Scene::new(), orbit(120), RenderSettings::new(24, 20));
    let shard = Geometry::builder([[0.0; 3], [0.2, 0.0, 0.0], [0.0, 0.2, 0.1]]).build().unwrap();
    for color in [Color::WHITE, Color::srgb(200, 0, 0)] {
        for k in (0..100).map(f64::from) {
            let place =
                DAffine3::from_rotation_y(k + f64::from(color.g)) * DAffine3::from_translation(DVec3::ONE * k / 150.0);
            scene.add_shape(shard.clone(), Material::unlit(color).with_cull(Cull::None), place).unwrap();
        }
        on_every_backend(|backend| {
            let together = backend.render_views(&scene, &cameras, &settings).unwrap();
            together.assert_same(
                &cameras.iter().map(|camera| backend.render(&scene, camera, &settings).unwrap()).collect(),
            );
            together
        });
    }
    cameras[116].lens.near = -1.0;
    assert_names(
        &on_every_backend(|backend| backend.render_views(&scene, &cameras, &settings).unwrap_err()),
        &["view 116"],
    );
}

#[test]
fn many_views_keep_their_samples_and_outputs() {
    let settings = RenderSettings::new(45, 33).with_samples(Samples::Four);
    let settings = Output::ALL.iter().copied().fold(settings, RenderSettings::with_output);
    let (scene, cameras) = (ring(60), orbit(9));
    on_every_backend(|backend| {
        let together = backend.render_views(&scene, &cameras, &settings).unwrap();
        together
            .assert_same(&cameras.iter().map(|camera| backend.render(&scene, camera, &settings).unwrap()).collect());
        assert!(together.iter().all(|frame| frame.light().is_some() && frame.veil().is_some()));
        together
    });
}

#[test]
fn no_cameras_give_no_frames() {
    assert!(
        on_every_backend(|backend| backend.render_views(&ring(4), &[], &RenderSettings::new(8, 8)).unwrap()).is_empty()
    );
}

#[test]
fn views_come_in_order_until_the_caller_fails() {
    let (scene, cameras, settings) = (ring(20), orbit(140), RenderSettings::new(16, 16));
    on_every_backend(|backend| {
        let mut seen = Vec::new();
        let flow = backend.render_each(&scene, &cameras, &settings, &mut |index, _| {
            seen.push(index);
            if index == 3 { Err("enough".into()) } else { Ok(()) }
        });
        assert_eq!((flow.unwrap_err().to_string(), seen), ("enough".to_owned(), vec![0, 1, 2, 3]));
        backend.render(&scene, &cameras[0], &settings).unwrap()
    });
}

#[test]
fn a_bad_camera_is_named_after_the_views_before_it_are_shown() {
    let (scene, mut cameras) = (ring(20), orbit(9));
    cameras[5].lens.near = -1.0;
    let error = on_every_backend(|backend| {
        let mut shown = 0;
        let result = backend.render_each(&scene, &cameras, &RenderSettings::new(16, 16), &mut |_, _| {
            shown += 1;
            Ok(())
        });
        assert_eq!(shown, 5);
        *result.unwrap_err().downcast::<fogbow::Error>().unwrap()
    });
    assert_names(&error, &["view 5", "near"]);
}
