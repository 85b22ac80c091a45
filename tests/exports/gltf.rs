//! What glTF and its extensions ask of a reader.

use std::fs;

use serde_json::{Value, json};

use crate::file::{BLUE, CORNERS, F32, GREEN, Gltf, RED, data_uri};
use crate::folder::{Folder, assert_fails};
use crate::model::*;

const UVS: [[f32; 2]; 4] = [[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]];

fn draw(file: &Gltf) -> Drawn {
    Model::gltf(file).draw("")
}

fn visible(is_visible: bool) -> Value {
    json!({ "KHR_node_visibility": { "visible": is_visible } })
}

#[test]
fn a_hidden_node_and_its_descendants_are_neither_drawn_nor_framed() {
    let nodes = [
        json!({ "mesh": 1, "translation": [0, 0, 1], "extensions": visible(false) }),
        json!({ "children": [2], "extensions": visible(false) }),
        json!({ "children": [3], "extensions": visible(false) }),
    ];
    let cases = nodes.iter().flat_map(|node| ["extensionsUsed", "extensionsRequired"].map(|list| (node, list)));
    each(cases, |(node, list)| {
        let mut file = with_second_mesh(Gltf::quad(), unlit([0.0, 0.0, 0.0, 1.0]));
        file.push("nodes", json!({ "mesh": 1, "translation": [0, 0, 1], "extensions": visible(true) }));
        file.push("nodes", json!({ "children": [4], "scale": [9, 9, 1] }));
        file.push("nodes", json!({ "mesh": 1, "translation": [0, 0, 1] }));
        let file = with_node(file, node.clone()).with("nodes/0/extensions", visible(true));
        let model = Model::gltf(&file.with(list, json!(["KHR_node_visibility"])));
        for flags in ["", "--reframe"] {
            model.draw(flags).assert_like(&Model::gltf(&Gltf::quad()).draw(flags), 0).assert_quiet();
        }
    });
}

#[test]
fn a_hidden_light_does_not_shine() {
    let plastic = json!({ "pbrMetallicRoughness": { "metallicFactor": 0 } });
    let dim = bulging(plastic).with("scenes/0/extras/fogbow/ambient", json!([0.5, 0.5, 0.5]));
    let lit = with_light(dim.clone(), json!({ "type": "directional" }));
    let file = lit.with("nodes/2/extensions/KHR_node_visibility/visible", json!(false));
    draw(&file.with("extensionsUsed", json!(["KHR_node_visibility"]))).assert_like(&draw(&dim), 0);
}

#[test]
fn instances_have_their_own_colours() {
    let pair = |color: [f32; 4]| {
        let file = instanced(bulging(unlit(color)), "TRANSLATION", &[[-1.1, 0.0, 0.0], [1.1, 0.0, 0.0]]);
        instanced(file, "_COLOR_0", &[[1.0, 0.0, 0.0], [0.0, 0.0, 1.0]])
    };
    let mut bytes = pair([1.0; 4]);
    let colors = bytes.accessor(5121, &[RED, BLUE]);
    let bytes = bytes.with(&format!("accessors/{colors}/normalized"), json!(true));
    let halved = [[188, 0, 0, 255], [0, 0, 188, 255]];
    let cases = [
        (pair([1.0; 4]), [RED, BLUE]),
        (bytes.with("nodes/0/extensions/EXT_mesh_gpu_instancing/attributes/_COLOR_0", json!(colors)), [RED, BLUE]),
        (pair([0.5, 0.5, 0.5, 1.0]), halved),
        (attribute(pair([1.0; 4]), "COLOR_0", &[[0.5; 3]; 4]), halved),
    ];
    each(cases, |(file, expected)| {
        let drawn = draw(&file);
        assert_eq!([drawn.at(TOP_LEFT), drawn.at(BOTTOM_RIGHT)], expected);
        drawn.assert_quiet();
    });
}

#[test]
fn a_map_may_take_any_set_of_uvs() {
    // Each set lies within one texel: red, blue, green and white.
    let sets = [[0.25, 0.25], [0.25, 0.75], [0.75, 0.25], [0.75, 0.75]].into_iter().enumerate();
    let file = sets.fold(Gltf::quad(), |file, (set, uv)| attribute(file, &format!("TEXCOORD_{set}"), &[uv; 4]));
    let map = "materials/0/pbrMetallicRoughness/baseColorTexture";
    let moved = json!({ "index": 0, "extensions": { "KHR_texture_transform": { "texCoord": 2 } } });
    let glowing = json!({
        "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } },
        "emissiveTexture": { "index": 0, "texCoord": 2 },
        "emissiveFactor": [1, 1, 1],
    });
    let dark = file.clone().with("scenes/0/extras/fogbow/ambient", json!([0, 0, 0]));
    let yellow = file.clone().with("materials/0/pbrMetallicRoughness/baseColorFactor", json!([1, 1, 0, 1]));
    let cases = [
        (file.clone().with(map, json!({ "index": 0, "texCoord": 2 })), GREEN),
        (yellow.with(map, json!({ "index": 0, "texCoord": 3 })), [255, 255, 0, 255]),
        (file.with(map, moved), GREEN),
        (dark.with("materials/0", glowing), GREEN),
    ];
    each(cases, |(file, expected)| assert_eq!(draw(&file).assert_quiet().at(TOP_LEFT), expected));
}

#[test]
fn a_specular_map_has_its_own_uvs() {
    let mirror = json!({ "KHR_texture_transform": { "offset": [1, 0], "scale": [-1, 1] } });
    // Both maps are placed so that the red half is on the right.
    let file = |diffuse: Value, specular: Value, is_stored_left: bool| {
        let glossy = json!({ "diffuseTexture": diffuse, "specularGlossinessTexture": specular });
        let material = json!({ "extensions": { "KHR_materials_pbrSpecularGlossiness": glossy } });
        let shine = picture(16, 1, |x, _| [if (x < 8) == is_stored_left { 255 } else { 0 }, 0, 0, 100]);
        let images = [picture(1, 1, |_, _| [0, 0, 0, 255]), shine].map(|image| json!({ "uri": data_uri(&image) }));
        let file = attribute(Gltf::quad(), "TEXCOORD_1", &UVS.map(|[u, v]| [1.0 - u, v]));
        let file = file.with("materials/0", material).with("images", json!(images));
        let file = file.with("textures", json!([{ "source": 0 }, { "source": 1 }]));
        with_light(file, json!({ "type": "directional", "intensity": 2 }))
    };
    let reference = draw(&file(json!({ "index": 0 }), json!({ "index": 1 }), false));
    assert!(reference.at(BOTTOM_RIGHT)[0] > reference.at(TOP_LEFT)[0].saturating_add(100));
    let cases = [
        file(json!({ "index": 0 }), json!({ "index": 1, "texCoord": 1 }), true),
        file(json!({ "index": 0 }), json!({ "index": 1, "extensions": mirror }), true),
        file(json!({ "index": 0, "texCoord": 1 }), json!({ "index": 1 }), false),
        file(json!({ "index": 0, "extensions": mirror }), json!({ "index": 1 }), false),
    ];
    each(cases, |file| {
        let drawn = draw(&file);
        for at in [TOP_LEFT, BOTTOM_RIGHT] {
            assert!(is_near(drawn.at(at), reference.at(at), 2), "{:?} is not {:?}", drawn.at(at), reference.at(at));
        }
    });
}

#[test]
fn a_file_that_needs_a_later_version_is_refused() {
    let asking = |version: &str, least: Value| {
        Gltf::quad().with("asset", json!({ "version": version, "minVersion": "" })).with("asset/minVersion", least)
    };
    each([("2.1", "gltf"), ("2.1", "glb"), ("2.10", "gltf")], |(version, extension)| {
        let folder = Folder::with(&asking(version, json!(version)));
        assert_fails(&folder.run(&format!("render model.{extension} -o out.png --size 2x2")), version);
    });
    for least in [json!(null), json!("2.0")] {
        draw(&asking("2.1", least)).assert_like(&draw(&Gltf::quad()), 0);
    }
}

#[test]
fn a_morphed_colour_is_clamped() {
    let morphed = |material: Value, change: [f32; 4], weights: &[f32]| {
        let mut file = attribute(bulging(material), "COLOR_0", &[[0.5; 4]; 4]).with("meshes/0/weights", json!(weights));
        let target = json!({ "COLOR_0": file.accessor(F32, &[change; 4]) });
        file.with("meshes/0/primitives/0/targets", json!(vec![target; weights.len()]))
    };
    let (grey, mut clear) = (unlit([0.5, 0.5, 0.5, 1.0]), unlit([1.0, 1.0, 1.0, 0.4]));
    clear["alphaMode"] = json!("BLEND");
    let cases = [
        (morphed(grey.clone(), [1.0, 1.0, 1.0, 0.0], &[1.0]), [188, 188, 188, 255]),
        (morphed(grey.clone(), [0.5, 0.0, -0.5, 0.0], &[1.0, 1.0]), [188, 137, 0, 255]),
        // Only the sum is clamped.
        (morphed(grey, [1.0, 1.0, 1.0, 0.0], &[1.0, -1.0]), [137, 137, 137, 255]),
        (morphed(clear, [0.5, 0.5, 0.5, 1.5], &[1.0]), [255, 255, 255, 102]),
    ];
    each(cases, |(file, expected)| assert_eq!(draw(&file).at(TOP_LEFT), expected));
}

/// A flat quad whose normal map is this texel throughout.
fn bumped(texel: [u8; 4]) -> Gltf {
    let file = attribute(Gltf::quad(), "NORMAL", &[[0.0, 0.0, 1.0]; 4]);
    let file = file.with("materials/0", json!({ "doubleSided": true, "normalTexture": { "index": 0 } }));
    file.with("images/0/uri", json!(data_uri(&swatch(texel))))
}

#[test]
fn mirroring_a_skinned_node_leaves_its_tangents_alone() {
    let mut skinned = attribute(bumped([200, 170, 220, 255]), "WEIGHTS_0", &[[1.0, 0.0, 0.0, 0.0]; 4]);
    let joints = skinned.accessor(5121, &[[0u8; 4]; 4]);
    let skinned = with_node(skinned, json!({})).with("meshes/0/primitives/0/attributes/JOINTS_0", json!(joints));
    let skinned = skinned.with("skins", json!([{ "joints": [2] }])).with("nodes/0/skin", json!(0));
    let under_parent = with_node(skinned.clone().with("scenes/0/nodes", json!([1, 2])), json!({ "children": [0] }));
    let cases = [
        skinned.clone().with("nodes/0/scale", json!([-1, 1, 1])),
        skinned.with("nodes/0/scale", json!([1, -1, 1])),
        under_parent.with("nodes/3/scale", json!([-1, 1, 1])),
    ];
    each(cases, |file| {
        let drawn = draw(&attribute(file.clone(), "TANGENT", &[[1.0, 0.0, 0.0, 1.0]; 4]));
        let red = drawn.assert_like(&draw(&file), 1).at(TOP_LEFT)[0];
        assert!(red.abs_diff(183) <= 1, "{red}");
    });
}

#[test]
fn stretched_uvs_do_not_bend_a_normal_map() {
    let texel = [191, 191, 218, 255];
    let stretched = |[x, y]: [f32; 2]| attribute(bumped(texel), "TEXCOORD_0", &UVS.map(|[u, v]| [x * u, y * v]));
    let obj = "mtllib model.mtl\nusemtl paint\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 8 0\nvt 8 1\nvt 0 1\n\
        f 1/1 2/2 3/3 4/4\n";
    let obj = Model::new("obj", obj).with("model.mtl", "newmtl paint\nnorm map.png\n").with("map.png", swatch(texel));
    let cases = [
        (Model::gltf(&stretched([8.0, 1.0])), 0.498),
        (Model::gltf(&stretched([0.5, 20.0])), 0.498),
        (Model::gltf(&stretched([-8.0, 1.0])), -0.498),
        (Model::gltf(&attribute(bumped(texel), "POSITION", &CORNERS.map(|[x, y, z]| [5.0 * x, y, z]))), 0.498),
        (obj, 0.498),
    ];
    each(cases, |(model, x)| {
        let drawn = model.draw(&format!("{FRONT} --out-normals normals.npy"));
        let bytes = fs::read(drawn.folder.0.path().join("normals.npy")).unwrap();
        for normal in bytes[bytes.len() - 256 * 12..].as_chunks::<12>().0 {
            let normal = bytemuck::cast::<_, [[u8; 4]; 3]>(*normal).map(f32::from_le_bytes);
            assert!(normal.iter().zip([x, 0.498, 0.710]).all(|(a, b)| (a - b).abs() < 0.005), "{normal:?}");
        }
    });
}
