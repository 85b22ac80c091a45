//! Morph targets, skins and animations.

use fogbow::glam::{DVec3, Mat4, Vec3};
use fogbow::{Bounds, LoadOptions};
use serde_json::{Value, json};

use super::file::{F32, Gltf, TEXELS, U16};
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

/// Adds an animation of a node, with keys at 1 and 3 seconds.
fn animate<const N: usize>(mut file: Gltf, node: usize, path: &str, interpolation: &str, values: &[[f32; N]]) -> Gltf {
    let (input, output) = (file.accessor(F32, &[[1f32], [3.0]]), file.accessor(F32, values));
    let mut file = if file.json["animations"] == Value::Null { file.with("animations", json!([])) } else { file };
    let channel = json!({ "sampler": 0, "target": { "node": node, "path": path } });
    file.push("animations", json!({ "channels": [channel], "samplers": [{ "input": input, "output": output, "interpolation": interpolation }] }));
    file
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
