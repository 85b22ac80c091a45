//! No output takes the place of a file that the run reads, or of a photograph that its camera list names.

use std::fs;

use serde_json::{Value, json};

use crate::checks::each;
use crate::file::Gltf;
use crate::folder::Folder;
use crate::samples::{self, frame, gltf_with_buffer, gltf_with_texture, lens, list, merged, mtl, obj, ply};

/// Models of each format with their side files, and other ways to reach `chair.png`.
pub fn workshop() -> Folder {
    let folder = samples::folder();
    for (model, texture) in [("chair", "chair.png"), ("shout", "C:\\maps\\CHAIR.PNG"), ("tiled", "tile0001.png")] {
        folder.write(&format!("{model}.obj"), obj(&format!("{model}.mtl")));
        folder.write(&format!("{model}.mtl"), mtl(texture));
    }
    for name in ["chair.png", "tile0001.png", "scan.jpg", "sub/a skin.png"] {
        folder.photograph(name, 2, 2);
    }
    folder.write("scan.ply", ply("scan.jpg"));
    folder.write("skinned.glb", gltf_with_texture("sub/a%20skin.png").glb());
    folder.write("linked.gltf", gltf_with_texture("soft-chair.png").text());
    folder.write("split.gltf", gltf_with_buffer("split.bin"));
    folder.write("split.bin", Gltf::quad().buffer);
    folder.write("list.json", list(lens(), &[frame(2.0, json!({}))]));
    folder.prepare("ln -s chair.png soft-chair.png; ln chair.png hard-chair.png; ln -s . here");
    folder.prepare("ln -s 'sub/a skin.png' skin.png");
    folder
}

#[test]
fn an_output_that_is_a_texture_of_the_model_is_refused() {
    let cases = [
        ("render chair.obj -o chair.png", "chair.png"),
        ("render chair.obj -o sub/../chair.png", "chair.png"),
        ("render chair.obj -o here/chair.png", "chair.png"),
        ("render chair.obj -o soft-chair.png", "chair.png"),
        ("render chair.obj -o hard-chair.png", "chair.png"),
        ("render chair.obj -o new.png --save-cameras new.json --out-normals chair.png", "chair.png"),
        ("render shout.obj -o chair.png", "chair.png"),
        ("render linked.gltf -o chair.png", "chair.png"),
        ("render skinned.glb -o skin.png", "skin.png"),
        ("render scan.ply -o scan.jpg", "scan.jpg"),
        ("render tiled.obj --turntable 3 -o tile{}.png --save-cameras new.json", "tile0001.png"),
        ("bench chair.obj --frames 1 --out-depth chair.png", "chair.png"),
    ];
    each(cases, |(arguments, name)| workshop().refuses(&format!("{arguments} --size 8x8"), &["reads", name]));
    let folder = workshop();
    let texture = folder.bytes("tile0001.png");
    let output = folder.run("bench quad.obj quad.obj tiled.obj --frames 1 --size 8x8 --out-ids tile{}.png");
    assert!(output.status.code() == Some(2) && crate::checks::stderr(&output).contains("reads"));
    assert_eq!(folder.bytes("tile0001.png"), texture);
}

#[test]
fn cameras_are_not_saved_over_a_file_that_the_run_reads() {
    let cases = [
        ("chair.obj", "chair.obj"),
        ("model.glb", "model.glb"),
        ("here/model.gltf", "model.gltf"),
        ("chair.obj", "chair.mtl"),
        ("split.gltf", "split.bin"),
        ("quad.obj --cameras list.json", "list.json"),
    ];
    each(cases, |(input, name)| {
        workshop().refuses(&format!("render {input} --size 8x8 -o new.png --save-cameras {name}"), &["reads", name]);
    });
}

#[test]
fn a_picture_of_fogbows_own_is_kept_only_from_a_run_that_reads_it() {
    let folder = workshop();
    folder.quietly("render model.glb --size 8x8 -o tile0001.png");
    folder.warnings("render tiled.obj --size 8x8 --turntable 5 --views 4.. -o tile{}.png");
    folder.refuses("render tiled.obj --size 8x8 -o tile0001.png", &["reads", "tile0001.png"]);
}

/// Writes `set/transforms.json`, whose two frames have a name under `key`, with their numbers for `{}`.
fn data_set(top: Value, key: &str, pattern: &str) -> Folder {
    let folder = samples::folder();
    let frames = ["0000", "0001"].map(|number| frame(2.0, json!({ key: pattern.replace("{}", number) })));
    folder.write("set/transforms.json", list(top, &frames));
    folder.prepare("mkdir set/images; ln -s set/images shortcut");
    folder
}

const DRAW_THE_SET: &str = "render quad.obj --cameras set/transforms.json";

#[test]
fn photographs_that_the_list_names_are_not_drawn_over() {
    let cases = [
        ("file_path", "images/{}.png", "0001.png", "-o set/images/{}.png"),
        ("file_path", "images/{}.jpg", "0001.jpg", "-o set/images/{}.jpg"),
        ("file_path", "images/{}.exr", "0001.exr", "-o set/images/{}.exr"),
        ("file_path", "./images/{}", "0001.png", "-o set/images/{}.png"),
        ("file_path", "../set/images/{}.png", "0001.png", "-o shortcut/{}.png"),
        ("file_path", "images/{}.png", "0001.png", "-o {}.png --out-depth set/images/{}.png"),
        ("file_path", "images/{}.png", "0001.png", "--views 0..1 -o set/images/0001.png"),
        ("file_path", "images/{}.png", "0001.png", "--save-cameras set/images/0001.png"),
        ("depth_file_path", "images/{}.png", "0001.png", "--out-depth set/images/{}.png"),
        ("depth_file_path", "images/{}.exr", "0001.exr", "--out-depth set/images/{}.exr"),
        ("mask_path", "images/{}.png", "0001.png", "--out-ids set/images/{}.png"),
    ];
    each(cases, |(key, pattern, photograph, flags)| {
        for top in [json!({}), json!({ "fogbow": { "version": 1, "near": 0.1 } })] {
            let folder = data_set(merged(lens(), &top), key, pattern);
            folder.photograph(&format!("set/images/{photograph}"), 32, 32);
            folder.refuses(&format!("{DRAW_THE_SET} {flags}"), &[photograph]);
        }
    });
}

#[test]
fn measured_depths_that_the_list_names_are_not_drawn_over() {
    let folder = data_set(lens(), "depth_file_path", "images/{}.npy");
    let header = format!("{:117}\n", "{'descr': '<f4', 'fortran_order': False, 'shape': (1, 1), }");
    folder.write("set/images/0001.npy", [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes(), &[0; 4]].concat());
    folder.refuses(&format!("{DRAW_THE_SET} --out-depth set/images/{{}}.npy"), &["0001.npy"]);
}

#[test]
fn fogbows_own_pictures_are_drawn_again_until_a_photograph_takes_the_place_of_one() {
    let cases = [
        (lens(), "file_path", "-o", "png"),
        (lens(), "file_path", "-o", "jpg"),
        (lens(), "file_path", "-o", "exr"),
        (lens(), "depth_file_path", "--out-depth", "exr"),
        (lens(), "mask_path", "--out-ids", "png"),
        // This list has its size from the pictures.
        (json!({ "fl_x": 20 }), "file_path", "-o", "png"),
    ];
    each(cases, |(top, key, flag, extension)| {
        let folder = data_set(top, key, &format!("images/{{}}.{extension}"));
        let (elsewhere, named) = (format!("first.{extension}"), format!("set/images/0001.{extension}"));
        // Only the file's own bytes can say who wrote it.
        folder.quietly(&format!("render arrow.obj --size 32x32 {flag} {elsewhere}"));
        for name in [&named, &named.replace("0001", "0000")] {
            folder.write(name, folder.bytes(&elsewhere));
        }
        let again = format!("{DRAW_THE_SET} {flag} set/images/{{}}.{extension}");
        folder.quietly(&again);
        assert!(folder.bytes(&named) != folder.bytes(&elsewhere));
        folder.photograph(&named, 32, 32);
        folder.refuses(&again, &[&format!("0001.{extension}")]);
    });
}

#[test]
fn a_list_that_fogbow_saved_does_not_vouch_for_the_pictures() {
    let folder = samples::folder();
    folder.quietly("render arrow.obj --size 8x8 --turntable 3 -o v{}.png --save-cameras t.json");
    let again = "render arrow.obj --cameras t.json -o v{}.png";
    folder.quietly(again);
    // The same pixels, as another program writes them.
    folder.image("v0002.png").save(folder.path("v0002.png")).unwrap();
    folder.refuses(again, &["v0002.png"]);
    fs::remove_file(folder.path("v0002.png")).unwrap();
    folder.quietly(again);
}
