//! One bad value costs only what it touches, and gives a warning.

use serde_json::json;

use crate::file::{CORNERS, F32, Gltf, RED, U16, data_uri};
use crate::folder::assert_fails;
use crate::model::*;

const NAN: f32 = f32::NAN;
const SPELLINGS: [&str; 8] = ["nan", "-nan", "NaN", "-nan(ind)", "-1.#IND", "1.#QNAN", "1.#INF", "inf"];
const PLY_CORNERS: &str = "-1 -1 0,1 -1 0,1 1 0,-1 1 0";

/// The first is drawn as the second is, with a warning.
fn assert_mended((model, reference): (Model, Model)) {
    model.draw("").assert_like(&reference.draw(""), 0).assert_warns(&[]);
}

/// The quad, with a fifth vertex and a face of these corners between its halves.
fn gltf_with_face(vertex: [f32; 3], [a, b, c]: [u16; 3]) -> Model {
    let file = attribute(Gltf::quad(), "POSITION", &[&CORNERS[..], &[vertex]].concat());
    let mut file = attribute(file, "TEXCOORD_0", &[[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0], [0.0, 0.0]]);
    let indices = file.accessor(U16, &[0, 1, 2, a, b, c, 0, 2, 3].map(|index| [index]));
    Model::gltf(&file.with("meshes/0/primitives/0/indices", json!(indices)))
}

fn ply_quad() -> Model {
    Model::ply("", PLY_CORNERS, "3 0 1 2,3 0 2 3")
}

#[test]
fn a_position_that_is_not_finite_costs_its_faces_in_binary_files() {
    let cases = [NAN, f32::INFINITY].into_iter().flat_map(|bad| {
        let vertices = [&[[bad; 3]], &CORNERS[..]].concat();
        let facets = [FACETS[0], [CORNERS[0], CORNERS[1], [0.0, bad, 1.0]], FACETS[1]];
        [
            // A scanner keeps the points that it missed, though no face has them.
            (Model::new("ply", binary_ply(&vertices, &[[1, 2, 3], [1, 3, 4]], 2)), ply_quad()),
            (Model::new("ply", binary_ply(&vertices, &[[1, 2, 3], [0, 1, 2], [1, 3, 4]], 3)), ply_quad()),
            (Model::new("stl", binary_stl(&facets, 3)), text_stl(&[])),
            (gltf_with_face([0.0, bad, 1.0], [0, 1, 4]), Model::gltf(&Gltf::quad())),
        ]
    });
    each(cases, assert_mended);
}

#[test]
fn a_position_that_is_not_finite_costs_its_faces_however_it_is_spelled() {
    let cases = SPELLINGS.into_iter().flat_map(|bad| {
        [
            (Model::obj(&format!("v 0 {bad} 1\nf 1 2 5")), Model::obj("")),
            (Model::ply("", &format!("0 {bad} 1,{PLY_CORNERS}"), "3 1 2 3,3 1 2 0,3 1 3 4"), ply_quad()),
            (text_stl(&["-1 -1 0", "1 -1 0", &format!("0 0 {bad}")]), text_stl(&[])),
        ]
    });
    each(cases, assert_mended);
}

#[test]
fn a_bad_vertex_in_obj_keeps_its_number() {
    let text = "v nan nan nan\nv -1 -1 0\nv 1 -1 0\nv 0 0 1.#INF\nv 1 1 0\nv -1 1 0\nf 2 3 5\nf -5 -2 -1\nf 2 3 4 5\n";
    assert_mended((Model::new("obj", text), ply_quad()));
}

#[test]
fn an_index_out_of_range_costs_its_face() {
    let obj = ["f 1 2 5", "f 1 2 -9", "f 0 1 2", "f 1 2 4294967295"].map(|face| (Model::obj(face), Model::obj("")));
    let ply = ["3 0 1 4", "3 0 1 -1", "4 0 1 2 99"]
        .map(|face| (Model::ply("", PLY_CORNERS, &format!("3 0 1 2,{face},3 0 2 3")), ply_quad()));
    let gltf = [5, u16::MAX].map(|index| (gltf_with_face([0.0; 3], [0, 1, index]), Model::gltf(&Gltf::quad())));
    each(obj.into_iter().chain(ply).chain(gltf), assert_mended);
}

/// A lit, flat quad with a colour map and a normal map.
fn mapped() -> Gltf {
    let pbr = json!({ "baseColorTexture": { "index": 0 }, "metallicFactor": 0 });
    let material = json!({ "pbrMetallicRoughness": pbr, "normalTexture": { "index": 1 } });
    let mut file = Gltf::quad().with("materials/0", material);
    file.push("images", json!({ "uri": data_uri(&swatch([200, 170, 220, 255])) }));
    file.push("textures", json!({ "source": 1 }));
    attribute(file, "NORMAL", &[[0.0, 0.0, 1.0]; 4])
}

#[test]
fn a_gltf_attribute_that_is_not_finite_is_as_if_absent() {
    let along = [1.0, 0.0, 0.0, 1.0];
    let without = |name: &str| mapped().with(&format!("meshes/0/primitives/0/attributes/{name}"), json!(null));
    let cases = [NAN, f32::NEG_INFINITY].into_iter().flat_map(|bad| {
        [
            (attribute(mapped(), "TANGENT", &[[bad, bad, bad, 1.0], along, along, along]), mapped()),
            (attribute(mapped(), "TANGENT", &[[bad; 4]; 4]), mapped()),
            (attribute(mapped(), "NORMAL", &[[bad; 3]; 4]), without("NORMAL")),
            (attribute(mapped(), "TEXCOORD_0", &[[bad; 2]; 4]), without("TEXCOORD_0")),
            (attribute(mapped(), "TEXCOORD_1", &[[bad; 2]; 4]), mapped()),
            (attribute(mapped(), "COLOR_0", &[[bad; 3], [1.0; 3], [1.0; 3], [1.0; 3]]), mapped()),
        ]
    });
    each(cases, |(file, reference)| {
        Model::gltf(&file).draw("").assert_like(&Model::gltf(&reference).draw(""), 1).assert_warns(&[]);
    });
}

#[test]
fn a_bad_attribute_leaves_the_faces_that_do_not_use_it() {
    // Only the bottom right half has the second vertex.
    fn gltf<const N: usize>(name: &str, good: [f32; N]) -> [Model; 2] {
        [[NAN; N], good].map(|second| Model::gltf(&attribute(mapped(), name, &[good, second, good, good])))
    }
    let ply = |properties: &str, good: &str, bad: &str| {
        [bad, good].map(|second| {
            let vertices = format!("-1 -1 0 {good},1 -1 0 {second},1 1 0 {good},-1 1 0 {good}");
            Model::ply(properties, &vertices, "3 0 1 2,3 0 2 3")
        })
    };
    let cases = [
        gltf("NORMAL", [0.6, 0.0, 0.8]),
        gltf("TANGENT", [0.0, 1.0, 0.0, 1.0]),
        gltf("TEXCOORD_0", [0.75, 0.25]),
        gltf("COLOR_0", [0.25, 0.5, 0.5]),
        ply("nx ny nz", "0.6 0 0.8", "nan nan nan"),
        ply("s t", "0.5 0.5", "inf nan"),
        ply("red green blue", "0.25 0.5 1", "nan nan nan"),
        ply("red green blue", "0.25 0.5 1", "1.#INF 1.#INF 1.#INF"),
    ];
    each(cases, |[model, clean]| {
        let drawn = model.draw(FRONT);
        assert_eq!((drawn.at(TOP_LEFT), drawn.covered()), (clean.draw(FRONT).at(TOP_LEFT), 256));
        drawn.assert_warns(&[]);
    });
}

#[test]
fn an_obj_attribute_that_is_not_finite_is_as_if_absent() {
    let [textured, ..] = Model::textured("map.png");
    let textured = textured.with("map.png", picture(8, 8, |x, y| [32 * x as u8, 32 * y as u8, 0, 255]));
    let colored = Model::obj("").replacing(" 0\nv ", " 0 1 0 0\nv ");
    let cases = ["nan", "-1.#IND", "inf"].into_iter().flat_map(|bad| {
        [
            (&textured, ("vn 0.64 -0.6 0.48", format!("vn {bad} {bad} {bad}")), ("2/2/2", "2/2")),
            (&textured, ("vt 1 0", format!("vt {bad} {bad}")), ("2/2/2", "2//2")),
            (&colored, ("v 1 -1 0 1 0 0", format!("v 1 -1 0 {bad} {bad} {bad}")), ("v 1 -1 0 1 0 0", "v 1 -1 0")),
        ]
    });
    each(cases, |(model, (good, bad), (present, absent))| {
        assert_mended((model.clone().replacing(good, &bad), model.clone().replacing(present, absent)));
    });
}

#[test]
fn a_bad_number_in_mtl_takes_its_default() {
    let bad = ["Kd nan nan nan", "Ke inf inf inf", "Ns -1.#IND", "Ns 1.#INF", "d nan", "Tr nan", "Pm nan", "Pr -nan"];
    each(bad, |statement| {
        let good = if statement.starts_with("Kd") { "Ns 50" } else { "Kd 0.8 0.2 0.2" };
        assert_mended((Model::mtl(&format!("{statement}\n{good}")), Model::mtl(good)));
    });
}

#[test]
fn a_bad_number_in_a_gltf_material_or_light_takes_its_default() {
    let file = with_light(mapped(), json!({ "type": "spot", "spot": {} }));
    let cases = [
        ("materials/0/pbrMetallicRoughness/roughnessFactor", json!("@NaN")),
        ("materials/0/pbrMetallicRoughness/baseColorFactor", json!(["@NaN", "@NaN", "@NaN", 1])),
        ("materials/0/emissiveFactor", json!(["@Infinity", 0, 0])),
        ("materials/0/normalTexture/scale", json!("@-Infinity")),
        ("materials/0/normalTexture/scale", json!(1e300)),
        ("extensions/KHR_lights_punctual/lights/0/intensity", json!("@NaN")),
        ("extensions/KHR_lights_punctual/lights/0/color", json!(["@NaN", "@NaN", "@NaN"])),
        ("extensions/KHR_lights_punctual/lights/0/spot/outerConeAngle", json!("@NaN")),
    ];
    each(cases, |(path, bad)| assert_mended((Model::gltf(&file.clone().with(path, bad)), Model::gltf(&file))));
}

#[test]
fn a_transform_that_is_not_finite_costs_its_node() {
    let nodes = [
        json!({ "mesh": 1, "translation": ["@NaN", 0, 1] }),
        json!({ "mesh": 1, "translation": [0, 0, 1], "scale": [1, "@Infinity", 1] }),
        json!({ "mesh": 1, "translation": [0, 0, 1], "rotation": ["@NaN", "@NaN", "@NaN", "@NaN"] }),
        json!({ "mesh": 1, "matrix": ["@NaN", 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1] }),
        json!({ "children": [2], "translation": ["@-Infinity", 0, 0] }),
    ];
    each(nodes, |node| {
        let mut file = with_second_mesh(Gltf::quad(), unlit([0.0, 0.0, 0.0, 1.0]));
        file.push("nodes", json!({ "mesh": 1, "translation": [0, 0, 1] }));
        assert_mended((Model::gltf(&with_node(file, node)), Model::gltf(&Gltf::quad())));
    });
}

#[test]
fn a_transform_that_is_not_finite_costs_its_instance() {
    let placed = || instanced(Gltf::quad(), "TRANSLATION", &[[0.5, 0.0, 1.0], [0.0; 3]]);
    let files = [
        instanced(placed(), "TRANSLATION", &[[0.5, NAN, 1.0], [0.0; 3]]),
        instanced(placed(), "SCALE", &[[f32::INFINITY; 3], [1.0; 3]]),
        instanced(placed(), "ROTATION", &[[NAN; 4], [0.0, 0.0, 0.0, 1.0]]),
    ];
    each(files, |file| assert_mended((Model::gltf(&file), Model::gltf(&Gltf::quad()))));
}

#[test]
fn a_morph_target_that_is_not_finite_costs_only_the_faces_that_it_moves() {
    let mut file = Gltf::quad().with("meshes/0/weights", json!([1]));
    let changes = file.accessor(F32, &[[0.0; 3], [NAN; 3], [0.0; 3], [0.0; 3]]);
    let drawn = Model::gltf(&file.with("meshes/0/primitives/0/targets", json!([{ "POSITION": changes }]))).draw("");
    assert_eq!(drawn.assert_warns(&[]).at(TOP_LEFT), RED);
}

#[test]
fn a_file_that_is_cut_off_is_still_refused() {
    let (glb, text) = (Gltf::quad().glb(), Gltf::quad().text());
    let cases = [
        (Model::new("stl", binary_stl(&FACETS, 3)), "cut off"),
        (text_stl(&[]).replacing("endsolid quad", ""), "cut off"),
        (Model::new("ply", binary_ply(&CORNERS, &[[0, 1, 2]], 2)), "cut off"),
        (ply_quad().replacing("3 0 2 3", "3 0"), "cut off"),
        (Model::new("glb", &glb[..glb.len() - 8]), "cut off"),
        (Model::new("gltf", &text[..text.len() - 1]), "cut off"),
        (Model::new("gltf", Gltf::quad().with("buffers/0/uri", json!("gone.bin")).json.to_string()), "gone.bin"),
    ];
    each(cases, |(model, cause)| {
        assert_fails(&model.folder().run(&format!("render {} -o out.png", model.name())), cause);
    });
}
