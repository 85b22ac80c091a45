//! Morph targets, skins and animations.

use fogbow::glam::{DVec3, Mat4, Vec3};
use fogbow::{Bounds, Framing, LoadOptions, ModelUp, Output, RenderSettings, Renderer, Scene};
use serde_json::json;

use super::file::{F32, Gltf, TEXELS, U16, animate};
use super::{assert_warned, picture};
use crate::try_load_files;

fn bounds_at(file: &Gltf, time: Option<f64>) -> Bounds {
    let mut options = LoadOptions::default();
    options.time = time;
    try_load_files(&[("m.glb", &file.glb())], &options).unwrap().scene.bounds().unwrap()
}

#[track_caller]
fn assert_near(found: DVec3, expected: [f64; 3]) {
    assert!(found.abs_diff_eq(expected.into(), 1e-5), "{found} is not {expected:?}");
}

#[test]
fn an_animation_is_posed_at_the_time_and_stands_still_outside_its_keys() {
    let moving = |interpolation, values: &[[f32; 3]]| animate(Gltf::quad(), 0, "translation", interpolation, values);
    let (from, to) = ([2.0, 0.0, 0.0], [6.0, 0.0, 0.0]);
    let spline = moving("CUBICSPLINE", &[[9.0; 3], from, [0.0, 4.0, 0.0], [0.0; 3], to, [9.0; 3]]);
    for (time, x) in [(None, 0.0), (Some(-5.0), 2.0), (Some(1.5), 3.0), (Some(3.0), 6.0), (Some(99.0), 6.0)] {
        assert_near(bounds_at(&moving("LINEAR", &[from, to]), time).center(), [x, 0.0, 0.0]);
    }
    assert_near(bounds_at(&moving("STEP", &[from, to]), Some(2.9)).center(), [2.0, 0.0, 0.0]);
    // Half way, Hermite's curve has an eighth of the slope times the interval.
    assert_near(bounds_at(&spline, Some(2.0)).center(), [4.0, 1.0, 0.0]);
    assert_strictly_refused_at_a_time(
        &moving("LINEAR", &[from]),
        "animations[0].channels[0]: a sampler's count of values",
    );
}

fn assert_strictly_refused_at_a_time(file: &Gltf, cause: &str) {
    crate::assert_names(
        try_load_files(&[("m.glb", &file.glb())], &LoadOptions::default().with_time(2.0).with_strict(true)),
        cause,
    );
}

#[test]
fn a_rotation_turns_evenly_by_the_short_way() {
    let half = std::f32::consts::FRAC_1_SQRT_2;
    let file = animate(Gltf::quad(), 0, "rotation", "LINEAR", &[[0.0, 0.0, 0.0, 1.0], [0.0, -half, 0.0, -half]]);
    let (sin, cos) = 22.5f64.to_radians().sin_cos();
    assert_near(bounds_at(&file, Some(1.5)).max, [cos, 1.0, sin]);
}

#[test]
fn animations_play_together_unless_one_is_another_choice_for_the_same_motion() {
    let file = animate(Gltf::quad(), 0, "translation", "STEP", &[[1.0, 0.0, 0.0]; 2]);
    let file = animate(animate(file, 0, "translation", "STEP", &[[50.0; 3]; 2]), 0, "scale", "STEP", &[[3.0; 3]; 2]);
    assert_near(bounds_at(&file, Some(2.0)).max, [4.0, 3.0, 0.0]);
}

#[test]
fn morph_weights_come_from_the_animation_or_else_the_node_or_else_the_mesh() {
    let mut file = Gltf::quad();
    let targets =
        [[4f32, 0.0, 0.0], [0.0, 0.0, 8.0]].map(|change| json!({ "POSITION": file.accessor(F32, &[change; 4]) }));
    let file = file.with("meshes/0/primitives/0/targets", json!(targets));
    assert_near(bounds_at(&file, None).center(), [0.0; 3]);
    let file = file.with("meshes/0/weights", json!([0.5, 0.25]));
    assert_near(bounds_at(&file, None).center(), [2.0, 0.0, 2.0]);
    let file =
        animate(file.with("nodes/0/weights", json!([-1, 0])), 0, "weights", "LINEAR", &[[0f32], [0.0], [1.0], [2.0]]);
    assert_near(bounds_at(&file, None).center(), [-4.0, 0.0, 0.0]);
    assert_near(bounds_at(&file, Some(2.0)).center(), [2.0, 0.0, 8.0]);

    let both = file.with("nodes/1", json!({ "mesh": 0 }));
    assert_eq!([bounds_at(&both, None).min.x, bounds_at(&both, None).max.x], [-5.0, 3.0]);
}

/// The quad's bottom follows node 2, and its top that and its child, node 3, by halves. They were bound 1 m apart.
fn skinned() -> Gltf {
    let mut file = Gltf::quad();
    let joints = file.accessor(U16, &[[0u16, 1, 7, 7]; 4]);
    let weights =
        file.accessor(F32, &[[1f32, 0.0, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0], [0.5, 0.5, 0.0, 0.0], [0.5, 0.5, 0.0, 0.0]]);
    let view = file.view(bytemuck::cast_slice(
        &[Mat4::IDENTITY, Mat4::from_translation(Vec3::NEG_Y)].map(|bind| bind.to_cols_array()),
    ));
    let binds = file.push("accessors", json!({ "bufferView": view, "componentType": F32, "type": "MAT4", "count": 2 }));
    file.push("nodes", json!({ "children": [3] }));
    file.push("nodes", json!({ "translation": [0, 1, 0] }));
    file.with("meshes/0/primitives/0/attributes/JOINTS_0", json!(joints))
        .with("meshes/0/primitives/0/attributes/WEIGHTS_0", json!(weights))
        .with("skins", json!([{ "joints": [2, 3], "inverseBindMatrices": binds }]))
        .with("nodes/0/skin", json!(0))
}

#[test]
fn joints_alone_place_a_skinned_mesh() {
    assert_eq!(picture(&skinned()), TEXELS);
    for scale in [3.0, 0.0] {
        let file =
            skinned().with("nodes/0/translation", json!([5, 5, 5])).with("nodes/0/scale", json!([scale, scale, scale]));
        let file = animate(
            file.with("nodes/2/translation", json!([1e7, 0, 0])),
            3,
            "translation",
            "STEP",
            &[[0.0, 5.0, 0.0]; 2],
        );
        let bounds = bounds_at(&file, Some(2.0));
        assert_near(bounds.min, [1e7 - 1.0, -1.0, 0.0]);
        assert_near(bounds.max, [1e7 + 1.0, 3.0, 0.0]);
    }
    assert_warned(&skinned().with("skins/0/joints", json!([2])), "has joint 1");
}

/// Nodes that move, share a mesh that morphs for one of them, and have a skin while they shrink to nothing.
fn lively() -> Gltf {
    let mut file = skinned();
    let target = json!([{ "POSITION": file.accessor(F32, &[[0f32; 3], [1.0, 0.0, 0.0], [0.0; 3], [0.0, 0.5, 0.0]]) }]);
    let plain = [-3, 3].map(|x| file.push("nodes", json!({ "mesh": 0, "translation": [x, 0, 0] })));
    let file =
        file.with("meshes/0/primitives/0/targets", target).with("scenes/0/nodes", json!([0, plain[0], plain[1]]));
    let file =
        animate(file.with("materials/0/doubleSided", json!(true)), plain[0], "weights", "LINEAR", &[[0f32], [2.0]]);
    let file = animate(file, plain[1], "translation", "LINEAR", &[[3.0, 0.0, 0.0], [6.0, -4.0, 2.0]]);
    let file = animate(file, 0, "scale", "LINEAR", &[[1.0; 3], [0.0; 3]]);
    animate(file, 3, "rotation", "LINEAR", &[[0.0, 0.0, 0.0, 1.0], [0.0, 0.0, 0.6, 0.8]])
}

fn scene_of(file: &Gltf, options: &LoadOptions) -> Scene {
    try_load_files(&[("m.glb", &file.glb())], options).unwrap().scene
}

#[test]
fn a_scene_that_is_posed_again_is_the_one_that_is_loaded_at_that_time() {
    let settings = Output::ALL.iter().copied().fold(RenderSettings::new(60, 40), RenderSettings::with_output);
    for options in [ModelUp::Y, ModelUp::Z].map(|up| LoadOptions::default().with_up(up)) {
        let (mut scene, mut renderer) = (scene_of(&lively(), &options), Renderer::new());
        for time in [2.0, 9.0, 0.0, 2.7, 3.0, 1.2] {
            assert_eq!(scene.set_time(time), Ok(Vec::new()));
            let loaded = scene_of(&lively(), &options.clone().with_time(time));
            let camera = Framing::new(60, 40).camera(&loaded).unwrap();
            let frames =
                [renderer.render(&scene, &camera, &settings), Renderer::new().render(&loaded, &camera, &settings)];
            let [posed, expected] = frames.map(Result::unwrap);
            assert_eq!(
                (fogbow::compare(&posed, &expected).unwrap().differing_pixels, posed.boxes().unwrap().len()),
                (0, 3),
                "{time}"
            );
        }
    }
    let mut scene = scene_of(&lively(), &LoadOptions::default());
    scene.remove_node(scene.objects()[0].node).and_then(|()| scene.set_time(2.0)).unwrap();
    assert_near(scene.bounds().unwrap().max, [5.5, 1.5, 1.0]);
    assert!(scene.set_time(f64::NAN).is_err());
}

#[test]
fn one_framing_holds_every_time_and_is_not_much_wider() {
    let (mut scene, times) =
        (scene_of(&lively(), &LoadOptions::default()), Vec::from_iter((0..70).map(|k| f64::from(k) / 20.0)));
    scene.hold_times(&times).unwrap();
    let (camera, mut widest) = (Framing::new(100, 100).camera(&scene).unwrap(), 0f64);
    let [fx, fy, cx, cy] = camera.lens.intrinsics(100, 100);
    for &time in &times {
        scene.set_time(time).unwrap();
        assert_eq!(Framing::new(100, 100).camera(&scene), Ok(camera));
        for object in scene.objects() {
            for vertex in scene.primitives(object.mesh).unwrap().flat_map(|(geometry, _)| geometry.vertices()) {
                let seen =
                    (camera.pose.inverse() * object.transform).transform_point3(Vec3::from(vertex.position).into());
                assert!((camera.lens.near..camera.lens.far).contains(&-seen.z));
                widest =
                    widest.max((cx - fx * seen.x / seen.z - 49.5).abs()).max((cy + fy * seen.y / seen.z - 49.5).abs());
            }
        }
    }
    assert!((42.0..45.1).contains(&widest), "{widest}");
}
