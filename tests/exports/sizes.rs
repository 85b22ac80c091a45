//! Files with very many of one thing.

use std::f64::consts::{PI, TAU};

use serde_json::{Value, json};

use crate::file::{CORNERS, F32, GREEN, Gltf, U16};
use crate::folder::assert_fails;
use crate::model::*;

/// Room for the JSON, and for a few copies of [`large_map`].
const LIMIT: &str = "--limit decompressed_bytes=16000000";

/// It takes 1 MiB.
fn large_map() -> Vec<u8> {
    picture(512, 512, |_, _| GREEN)
}

/// So many quads in one place, each with a material, a texture and an image of its own.
fn many(mut file: Gltf, count: usize, material: impl Fn(usize) -> Value, image: impl Fn(usize) -> Value) -> Gltf {
    let primitive = |k| json!({ "attributes": { "POSITION": 0, "TEXCOORD_0": 1 }, "indices": 2, "material": k });
    file.json["materials"] = (0..count).map(material).collect();
    file.json["images"] = (0..count).map(image).collect();
    file.json["textures"] = (0..count).map(|k| json!({ "source": k })).collect();
    file.with("meshes/0/primitives", (0..count).map(primitive).collect())
}

fn mapped(texture: usize) -> Value {
    let pbr = json!({ "baseColorTexture": { "index": texture } });
    json!({ "pbrMetallicRoughness": pbr, "extensions": { "KHR_materials_unlit": {} } })
}

#[test]
fn an_image_that_is_named_many_times_counts_once() {
    let (map, mut embedded) = (large_map(), Gltf::quad());
    let view = embedded.view(&map);
    let files = [
        many(Gltf::quad(), 300, mapped, |_| json!({ "uri": "map.png" })),
        many(Gltf::quad(), 300, mapped, |k| json!({ "uri": "./".repeat(k % 50) + "map.png" })),
        many(embedded, 300, mapped, |_| json!({ "bufferView": view, "mimeType": "image/png" })),
    ];
    each(files, |file| {
        let model = Model::gltf(&file).with("map.png", &map);
        assert_eq!(model.draw(LIMIT).assert_quiet().at(TOP_LEFT), GREEN);
        let output = model.folder().run("info model.gltf --limit decompressed_bytes=1000000");
        assert_fails(&output, "decompressed_bytes");
    });
}

#[test]
fn an_image_that_mtl_or_ply_names_many_times_counts_once() {
    let uses: String = (0..50).map(|k| format!("usemtl m{k}\n{}", HALVES[0])).collect();
    let library: String = (0..50).map(|k| format!("newmtl m{k}\nmap_Kd {}map.png\n", "./".repeat(k))).collect();
    let [obj, ply, _] = Model::textured("map.png");
    let comment = "comment TextureFile map.png\n";
    let cases = [
        (Model::obj(&format!("mtllib model.mtl\n{uses}")).with("model.mtl", library), obj),
        (ply.clone().replacing(comment, &comment.repeat(50)), ply),
    ];
    let map = large_map();
    each(cases, |(model, once)| {
        model.with("map.png", &map).draw(LIMIT).assert_like(&once.with("map.png", &map).draw(""), 0);
    });
}

#[test]
fn a_map_that_many_glossy_materials_share_counts_once() {
    let materials: [fn(usize) -> Value; 3] = [
        |_| json!({ "specularGlossinessTexture": { "index": 0 } }),
        |_| json!({ "diffuseTexture": { "index": 0 }, "specularFactor": [0.5, 0.5, 0.5], "glossinessFactor": 0.5 }),
        |k| json!({ "specularGlossinessTexture": { "index": 0 }, "glossinessFactor": k as f64 / 100.0 }),
    ];
    let map = large_map();
    each(materials, |glossy| {
        let material = |k| json!({ "extensions": { "KHR_materials_pbrSpecularGlossiness": glossy(k) } });
        let file = many(Gltf::quad(), 100, material, |_| json!({ "uri": "map.png" }));
        assert_eq!(Model::gltf(&file).with("map.png", &map).draw(LIMIT).assert_quiet().covered(), 256);
    });
}

#[test]
fn a_sparse_morph_target_counts_for_what_it_changes() {
    const VERTICES: usize = 12_000;
    const TARGETS: usize = 2000;
    each([&["POSITION"][..], &["POSITION", "NORMAL"]], |names| {
        let file = attribute(Gltf::quad(), "POSITION", &CORNERS[..3].repeat(VERTICES / 3));
        let mut file = attribute(file, "NORMAL", &vec![[0.0, 0.0, 1.0]; VERTICES]);
        let attributes = json!({ "POSITION": 3, "NORMAL": 4 });
        let indices = json!({ "bufferView": file.view(&[5, 0]), "componentType": U16 });
        let values = json!({ "bufferView": file.view(bytemuck::bytes_of(&[0f32, 0.0, 1.0 / 1024.0])) });
        let sparse = json!({ "count": 1, "indices": indices, "values": values });
        let changes = json!({ "componentType": F32, "type": "VEC3", "count": VERTICES, "sparse": sparse });
        let mut target = |_| {
            let accessor = file.push("accessors", changes.clone());
            names.iter().map(|&name| (name, accessor)).collect::<Value>()
        };
        let targets: Value = (0..TARGETS).map(&mut target).collect();
        let primitive = json!({ "attributes": attributes, "targets": targets });
        let file = file.with("meshes/0", json!({ "primitives": [primitive], "weights": vec![0.5; TARGETS] }));
        assert_eq!(Model::gltf(&file).info(LIMIT)["bounds"]["max"], json!([1.0, 1.0, 1000.0 / 1024.0]));
    });
}

#[test]
fn a_convex_face_of_very_many_rounded_corners_is_drawn() {
    const COUNT: usize = 50_000;
    let ring = |start: &str, [height, slope, turn]: [f64; 3]| {
        let corner = |k: usize| {
            let (sin, cos) = (turn * TAU * (k as f64 / COUNT as f64 + 0.1)).sin_cos();
            format!("{start}{cos:.6} {:.6} {:.6}\n", height * sin, slope * (cos + sin))
        };
        (0..COUNT).map(corner).collect::<String>()
    };
    let face = |first: usize| (first..first + COUNT).map(|index| format!(" {index}")).collect::<String>();
    let obj = |shape| (Model::new("obj", format!("{}f{}\n", ring("v ", shape), face(1))), shape[0]);
    let header = ply_header("ascii", "", COUNT, 1).replace("uchar", "uint");
    let ply = Model::new("ply", format!("{header}{}{COUNT}{}\n", ring("", [1.0, 0.0, 1.0]), face(0)));
    each([obj([1.0, 0.0, 1.0]), obj([0.5, 0.3, -1.0]), (ply, 1.0)], |(model, height)| {
        assert_eq!(model.info("")["triangles"], COUNT - 2);
        let area = model.draw(&format!("{FRONT} --size 64x64")).assert_quiet().covered() as f64 / 1024.0;
        assert!((area - PI * height).abs() < 0.03, "{area}");
    });
}

#[test]
fn very_many_missing_files_give_a_few_names_and_a_count() {
    let lines = |count: usize, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let uses = lines(3000, |k| format!("usemtl gone{k}\n{}", HALVES[0]));
    let maps = lines(3000, |k| format!("newmtl gone{k}\nmap_Kd gone{k}.png\n"));
    let [_, ply, _] = Model::textured("gone0.png");
    let comments = lines(3000, |k| format!("comment TextureFile gone{k}.png\n"));
    let cases = [
        (Model::obj(&lines(100_000, |k| format!("mtllib gone{k}.mtl\n"))), 100_000),
        (Model::obj(&format!("mtllib model.mtl\n{uses}")).with("model.mtl", maps), 3000),
        (Model::obj(&uses), 3000),
        (ply.replacing("comment TextureFile gone0.png\n", &comments), 3000),
        (Model::gltf(&many(Gltf::quad(), 3000, mapped, |k| json!({ "uri": format!("gone{k}.png") }))), 3000),
    ];
    each(cases, |(model, count)| {
        let stderr = model.draw("").stderr;
        assert!(stderr.len() < 2000, "{} bytes", stderr.len());
        assert!(stderr.starts_with("fogbow: warning: ") && stderr.contains("gone"), "{stderr}");
        // The count may be of all, or of those that are not named.
        let text = stderr.replace(',', "");
        let mut numbers = text.split(|letter: char| !letter.is_alphanumeric()).flat_map(str::parse::<usize>);
        assert!(numbers.any(|number| (count - 20..=count).contains(&number)), "{stderr}");
    });
}
