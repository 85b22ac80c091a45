//! The tree, and what its nodes hold.

use std::f64::consts::FRAC_PI_2;

use fogbow::glam::DVec3;
use fogbow::{Color, Lens, Light};
use serde_json::{Value, json};

use super::file::{F32, Gltf, TEXELS};
use super::{assert_refused, assert_warned, load, picture};

fn tree(nodes: Value, roots: Value) -> Gltf {
    Gltf::quad().with("nodes", nodes).with("scenes/0/nodes", roots)
}

fn names(file: &Gltf) -> Vec<String> {
    load(file).scene.nodes().filter(|(_, node)| node.light.is_none()).map(|(_, node)| node.name.clone()).collect()
}

#[test]
fn the_chosen_scenes_nodes_come_depth_first_in_the_order_listed() {
    let nodes = json!([
        { "name": "a" }, { "name": "b", "children": [3, 0] }, { "name": "c" }, { "name": "d" }, { "name": "e" },
    ]);
    let mut file = tree(nodes, json!([2, 1]));
    assert_eq!(names(&file), ["c", "b", "d", "a"]);
    assert_eq!(names(&file.clone().with("scenes", Value::Null)), ["b", "d", "a", "c", "e"]);
    let second = file.push("scenes", json!({ "nodes": [4] }));
    assert_eq!(names(&file.with("scene", json!(second))), ["e"]);
}

#[test]
fn a_child_is_scaled_turned_and_moved_before_its_parents_matrix() {
    let parent = json!({ "matrix": [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 10, 20, 30, 1], "children": [1] });
    // A quarter turn about Z, rounded as files have it.
    let child = json!({ "mesh": 0, "scale": [3, 1, 1], "rotation": [0, 0, 0.707, 0.707], "translation": [1, 0, 0] });
    let bounds = load(&tree(json!([parent, child]), json!([0]))).scene.bounds().unwrap();
    assert!(bounds.min.abs_diff_eq(DVec3::new(10.0, 14.0, 30.0), 1e-12), "{bounds:?}");
    assert!(bounds.max.abs_diff_eq(DVec3::new(14.0, 26.0, 30.0), 1e-12), "{bounds:?}");
}

#[test]
fn transforms_keep_double_precision() {
    let x = 500_000_000.123_456_7;
    let file = Gltf::quad().with("nodes/0/translation", json!([x, 0, 0])).with("nodes/1/translation", json!([x, 0, 2]));
    assert_eq!(load(&file).scene.cameras()[0].eye().x, x);
    assert_eq!(picture(&file), TEXELS);
}

#[test]
fn instances_are_placed_within_their_node() {
    let mut file = Gltf::quad().with("nodes/0/scale", json!([10, 10, 10]));
    let translations = file.accessor(F32, &[[0f32; 3], [5.0, 0.0, 0.0], [0.0, 0.0, -3.0]]);
    let scales = file.accessor(F32, &[[1f32; 3], [2.0; 3], [1.0; 3]]);
    let path = "nodes/0/extensions/EXT_mesh_gpu_instancing/attributes";
    let file = file.with(path, json!({ "TRANSLATION": translations, "SCALE": scales }));
    let scene = load(&file).scene;
    let bounds = scene.bounds().unwrap();
    assert_eq!((scene.triangle_count(), scene.objects().len()), (6, 3));
    assert_eq!((bounds.min.to_array(), bounds.max.to_array()), ([-10.0, -20.0, -30.0], [70.0, 20.0, 0.0]));
    assert_refused(
        &file.clone().with(&format!("{path}/SCALE"), json!(file.json["accessors"].as_array().unwrap().len())),
        "SCALE: accessors[",
    );
}

#[test]
fn both_kinds_of_camera_are_read() {
    let lens = |file: &Gltf| load(file).scene.cameras()[0].lens;
    let shaped = |mut lens: Lens, aspect| {
        lens.aspect = Some(aspect);
        lens
    };
    assert_eq!(lens(&Gltf::quad()), shaped(Lens::orthographic(2.0).with_range(0.0, 10.0), 1.0));
    let endless =
        json!({ "type": "perspective", "perspective": { "yfov": FRAC_PI_2, "znear": 0.5, "aspectRatio": 3 } });
    assert_eq!(
        lens(&Gltf::quad().with("cameras/0", endless)),
        shaped(Lens::perspective(90.0).with_range(0.5, f64::INFINITY), 3.0)
    );
}

fn lit(light: Value) -> Gltf {
    let file = Gltf::quad().with("extensions/KHR_lights_punctual/lights", json!([light]));
    file.with("nodes/1/extensions/KHR_lights_punctual/light", json!(0))
}

#[test]
fn every_kind_of_light_is_read() {
    let read = |light| load(&lit(light)).scene.nodes().find_map(|(_, node)| node.light).unwrap();
    let spot = Light::spot(DVec3::ZERO, DVec3::NEG_Z, Color::WHITE, 1.0);
    assert_eq!(read(json!({ "type": "directional" })), Light::directional(DVec3::NEG_Z, Color::WHITE, 1.0));
    assert_eq!(
        read(json!({ "type": "point", "color": [1, 0.5, 0], "intensity": 20, "range": 7 })),
        Light::point(DVec3::ZERO, Color::linear(1.0, 0.5, 0.0), 20.0).with_range(7.0)
    );
    assert_eq!(read(json!({ "type": "spot", "spot": {} })), spot);
    let cone = json!({ "innerConeAngle": FRAC_PI_2 / 3.0, "outerConeAngle": FRAC_PI_2 });
    assert_eq!(read(json!({ "type": "spot", "spot": cone })), spot.with_cone(30.0, 90.0));
    assert_warned(&lit(json!({ "type": "area" })), "\"area\" is unknown");
    assert_warned(
        &lit(json!({ "type": "point", "intensity": -1 })),
        "nodes[1]: its light is left out: intensity is -1",
    );
}

#[test]
fn a_tree_ten_thousand_deep_loads() {
    let depth = 9_999;
    let link = |k: usize| json!({ "children": [k + 1], "translation": [1, 0, 0] });
    let nodes: Vec<_> = (0..depth).map(link).chain([json!({ "mesh": 0 })]).collect();
    assert_eq!(load(&tree(json!(nodes), json!([0]))).scene.bounds().unwrap().center().x, depth as f64);
}

#[test]
fn a_node_is_drawn_under_each_of_its_parents_and_a_cycle_is_refused() {
    let parent_of = |child: usize| json!({ "children": [child] });
    assert_refused(&tree(json!([parent_of(0)]), json!([0])), "cycle");
    assert_refused(&tree(json!([parent_of(1), parent_of(0)]), json!([])), "cycle");
    assert_refused(&tree(json!([parent_of(1), parent_of(0), parent_of(0)]), json!([2])), "cycle");
    let shared = json!([parent_of(2), { "children": [2, 2] }, { "mesh": 0 }]);
    assert_eq!(load(&tree(shared, json!([0, 1, 1, 2]))).scene.triangle_count(), 4);
    let doubling = (0..60).map(|k| json!({ "children": [k / 2 * 2 + 2, k / 2 * 2 + 3] })).chain([json!({}), json!({})]);
    assert_refused(&tree(doubling.collect(), json!([0])), "the limit on decompressed_bytes");
    assert_refused(&tree(json!([parent_of(5)]), json!([0])), "nodes[5] is out of range");
}

#[test]
fn a_bad_node_is_named() {
    for (path, value, cause) in [
        ("nodes/0/translation", json!([1, 2]), "nodes[0].translation"),
        ("nodes/0/matrix", json!([1, 0, 0, 5, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]), "column by column"),
    ] {
        assert_refused(&Gltf::quad().with(path, value), cause);
    }
    assert_warned(&Gltf::quad().with("nodes/1/camera", json!(4)), "cameras[4] is out of range");
    assert_warned(&Gltf::quad().with("scene", json!(1)), "scenes[1] is out of range");
    assert_eq!(super::picture(&Gltf::quad().with("nodes/0/rotation", json!([0, 0, 0, 0]))), super::file::TEXELS);
}
