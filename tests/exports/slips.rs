//! A writer's harmless slips, and counts that are too low.

use serde_json::json;

use crate::file::{CORNERS, F32, Gltf, U16};
use crate::model::*;

fn assert_read((model, reference): (Model, Model)) {
    model.draw("").assert_like(&reference.draw(""), 0);
}

/// The quad in glTF, with a piece of its text replaced.
fn edited(old: &str, new: &str) -> Model {
    Model::gltf(&Gltf::quad()).replacing(old, new)
}

fn assert_is_the_quad(model: Model) {
    assert_read((model, Model::gltf(&Gltf::quad())));
}

#[test]
fn a_face_of_too_few_corners_leaves_the_rest() {
    let ply = |faces: &str| Model::ply("", "-1 -1 0,1 -1 0,1 1 0,-1 1 0", faces);
    let mut gltf = Gltf::quad();
    let indices = gltf.accessor(U16, &[0u16, 1, 2, 0, 2, 3, 1, 3].map(|index| [index]));
    let cases = [
        (Model::obj("f 1 3"), Model::obj("")),
        (Model::obj("f 1/1/1 3/3/3"), Model::obj("")),
        (Model::obj("f 1"), Model::obj("")),
        (Model::obj("f"), Model::obj("")),
        (text_stl(&["-1 -1 0", "1 1 0"]), text_stl(&[])),
        (ply("3 0 1 2,2 0 2,0,3 0 2 3"), ply("3 0 1 2,3 0 2 3")),
        (Model::gltf(&gltf.with("meshes/0/primitives/0/indices", json!(indices))), Model::gltf(&Gltf::quad())),
    ];
    each(cases, |(model, reference)| {
        assert_eq!(model.info("")["triangles"], 2);
        assert_read((model, reference));
    });
}

#[test]
fn half_of_a_surrogate_pair_is_read() {
    let cases = [
        edited(r#""quad""#, r#""chair \ud83d""#),
        edited(r#""quad""#, r#""\uDE00 chair""#),
        edited(r#""quad""#, r#""\ud83d\ud83d\u0041""#),
        edited(r#""mesh": 0"#, r#""mesh": 0, "extras": { "note \ud83d": "\udc00" }"#),
    ];
    each(cases, assert_is_the_quad);
    let name = &edited(r#""quad""#, r#""\ud83d\ude00 \\ud83d \ud83d""#).info("")["objects"][0]["name"];
    assert!(name.as_str().unwrap().starts_with("\u{1f600} \\ud83d "), "{name}");
}

#[test]
fn an_instance_attribute_that_is_not_used_may_be_of_any_type() {
    each(["MAT4", "MAT3", "MAT2"], |kind| {
        let mut file = instanced(Gltf::quad(), "TRANSLATION", &[[0.0; 3]]);
        let view = file.view(&[0; 64]);
        let index =
            file.push("accessors", json!({ "bufferView": view, "componentType": F32, "type": kind, "count": 1 }));
        let path = "nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/_M";
        assert_is_the_quad(Model::gltf(&file.with(path, json!(index))));
    });
}

#[test]
fn of_two_keys_the_last_wins() {
    let cases = [
        (r#""name": "quad""#, r#""name": "other""#),
        (r#""mesh": 0"#, r#""mesh": 7"#),
        (r#""POSITION": 0"#, r#""POSITION": 1"#),
        (r#""scenes": ["#, r#""scenes": [{ "nodes": [1] }]"#),
        (r#""pbrMetallicRoughness": {"#, r#""pbrMetallicRoughness": { "baseColorFactor": [0, 0, 0, 1] }"#),
    ];
    each(cases, |(last, first)| {
        let model = edited(last, &format!("{first}, {last}"));
        assert_eq!(model.info("")["objects"][0]["name"], "quad");
        assert_is_the_quad(model);
    });
}

#[test]
fn json_may_have_bare_nan_and_null_for_what_is_optional() {
    let cases = [
        ("accessors/0/min", json!(["@NaN", "@-Infinity", "@Infinity"])),
        ("accessors/0/max", json!([null, null, null])),
        ("nodes/0/extras", json!({ "mass": "@NaN" })),
        ("nodes/0/children", json!("@null")),
        ("nodes/0/extensions", json!("@null")),
        ("nodes/0/scale", json!("@null")),
        ("animations", json!("@null")),
        ("accessors/0/byteOffset", json!("@null")),
        ("materials/0/alphaMode", json!("@null")),
        ("materials/0/doubleSided", json!("@null")),
        ("materials/0/pbrMetallicRoughness/baseColorTexture/texCoord", json!("@null")),
    ];
    each(cases, |(path, value)| assert_is_the_quad(Model::gltf(&Gltf::quad().with(path, value))));
}

#[test]
fn json_may_have_a_trailing_comma() {
    let cases = [
        edited(r#""version": "2.0""#, r#""version": "2.0","#),
        Model::gltf(&Gltf::quad().with("scenes/0/nodes", json!("@[0, 1,]"))),
        edited("\n}", ",\r\n}"),
    ];
    each(cases, assert_is_the_quad);
}

#[test]
fn what_looks_like_a_slip_within_a_string_stays() {
    let name = "NaN, Infinity \" null,] ,} \\";
    let file = Gltf::quad().with("nodes/0/name", json!(name)).with("scenes/0/extras", json!("@[NaN,]"));
    assert_eq!(Model::gltf(&file).info("")["objects"][0]["name"], name);
}

#[test]
fn whole_records_past_the_count_are_drawn_with_a_warning() {
    let ply = Model::ply("", "-1 -1 0,1 -1 0,1 1 0,-1 1 0", "3 0 1 2,3 0 2 3");
    let low = ply.clone().replacing("face 2", "face 1");
    let cases = [
        Model::new("stl", binary_stl(&FACETS, 1)),
        Model::new("stl", binary_stl(&FACETS, 0)),
        Model::new("stl", [b"solid", &binary_stl(&FACETS, 1)[5..]].concat()),
        low.clone(),
        low.replacing("\n", "\r\n"),
        Model::new("ply", binary_ply(&CORNERS, &[[0, 1, 2], [0, 2, 3]], 1)),
    ];
    each(cases, |model| {
        assert_eq!(model.info("")["triangles"], 2);
        model.draw("").assert_like(&ply.draw(""), 0).assert_warns(&[]);
    });
}

#[test]
fn padding_past_the_count_is_not_taken_for_records() {
    let ply = binary_ply(&CORNERS, &[[0, 1, 2], [0, 2, 3]], 1);
    let cases = [
        Model::new("stl", binary_stl(&[FACETS[0], [[0.0; 3]; 3], [[0.0; 3]; 3]], 1)),
        Model::new("stl", binary_stl(&[FACETS[0], FACETS[1], [[f32::NAN; 3]; 3]], 1)),
        Model::new("stl", [&binary_stl(&FACETS, 1)[..], b"end"].concat()),
        Model::new("ply", binary_ply(&CORNERS, &[[0, 1, 2]], 1).into_iter().chain([0; 13]).collect::<Vec<_>>()),
        Model::new("ply", [&ply[..], &[3, 1, 0]].concat()),
        Model::ply("", "-1 -1 0,1 -1 0,1 1 0,-1 1 0", "3 0 1 2\n3 0 2 3\n3 1"),
    ];
    each(cases, |model| assert_eq!(model.info("")["triangles"], 1));
}
