//! What is in the picture, and the warning when nothing is.

use std::process::Output;

use serde_json::{Value, json};

use crate::file::{CORNERS, F32, Gltf};
use crate::folder::{Folder, assert_fails};
use crate::model::*;

#[test]
fn all_that_a_camera_sees_is_in_a_picture_of_another_shape() {
    // Each sees 3.56 m by 2 m, where the quad is 3.4 m by 1.8 m.
    let lens = json!({ "yfov": 2.0 * 0.2f64.atan(), "aspectRatio": 16.0 / 9.0, "znear": 0.1 });
    let parallel = json!({ "xmag": 16.0 / 9.0, "ymag": 1, "znear": 0, "zfar": 10 });
    let cameras = [
        json!({ "type": "perspective", "perspective": lens }),
        json!({ "type": "orthographic", "orthographic": parallel }),
    ];
    let file = attribute(Gltf::quad(), "POSITION", &CORNERS.map(|[x, y, z]| [1.7 * x, 0.9 * y, z]));
    let file = file.with("nodes/1/translation", json!([0, 0, 5]));
    let sizes = [("200x200", [191, 101]), ("80x160", [76, 40]), ("160x90", [153, 81]), ("200x50", [85, 45])];
    each(cameras.iter().flat_map(|camera| sizes.map(|size| (camera, size))), |(camera, (size, expected))| {
        let drawn = Model::gltf(&file.clone().with("cameras/0", camera.clone())).draw(&format!("--size {size}"));
        let (width, height) = drawn.image.dimensions();
        let columns = (0..width).filter(|&x| drawn.at((x, height / 2))[3] > 0).count();
        let rows = (0..height).filter(|&y| drawn.at((width / 2, y))[3] > 0).count();
        assert!(columns.abs_diff(expected[0]) <= 1 && rows.abs_diff(expected[1]) <= 1, "{size}: {columns}x{rows}");
    });
}

/// The quad with no camera.
fn unframed() -> Gltf {
    Gltf::quad().with("scenes/0/nodes", json!([0]))
}

/// That quad, and far away another of this material and scale.
fn with_far_part(material: Value, scale: [i32; 3]) -> Gltf {
    with_node(with_second_mesh(unframed(), material), json!({ "mesh": 1, "translation": [30, 0, 0], "scale": scale }))
}

#[test]
fn a_part_that_can_draw_no_pixel_is_not_framed() {
    let clear = |mode: &str| json!({ "alphaMode": mode, "pbrMetallicRoughness": { "baseColorFactor": [1, 1, 1, 0] } });
    let mut nested = with_second_mesh(unframed(), json!({}));
    let child = nested.push("nodes", json!({ "mesh": 1 }));
    let instances = instanced(unframed(), "TRANSLATION", &[[0.0; 3], [30.0, 0.0, 0.0]]);
    let mut flattened = with_far_part(json!({}), [1; 3]);
    let line = flattened.accessor(F32, &[0f32, 1.0, 2.0, 3.0].map(|along| [along; 3]));
    let files = [
        with_far_part(json!({}), [0; 3]),
        with_far_part(json!({}), [0, 1, 0]),
        with_node(nested, json!({ "children": [child], "translation": [30, 0, 0], "scale": [0, 0, 0] })),
        instanced(instances, "SCALE", &[[1.0; 3], [0.0; 3]]),
        flattened.with("meshes/1/primitives/0/attributes/POSITION", json!(line)),
        with_far_part(clear("BLEND"), [1; 3]),
        with_far_part(clear("MASK"), [1; 3]),
    ];
    let far = "o far\nv 30 0 0\nv 31 0 0\nv 30 1 0";
    let ghost = Model::obj(&format!("mtllib model.mtl\n{far}\nusemtl ghost\nf 5 6 7\no quad\nusemtl paint"));
    let objs = [
        (Model::obj(&format!("{far}\nf 5 5 5\nf 5 6 6\no quad")), Model::obj("")),
        (ghost.with("model.mtl", "newmtl ghost\nd 0\nnewmtl paint\nKd 1 0 0\n"), Model::mtl("Kd 1 0 0")),
    ];
    let gltfs = files.map(|file| (Model::gltf(&file), Model::gltf(&unframed())));
    each(gltfs.into_iter().chain(objs), |(model, reference)| {
        model.draw("--size 32x32").assert_like(&reference.draw("--size 32x32"), 0);
    });
}

#[test]
fn a_part_that_can_be_seen_is_framed() {
    let faint = json!({ "alphaMode": "BLEND", "pbrMetallicRoughness": { "baseColorFactor": [1, 1, 1, 0.1] } });
    // An opaque material's alpha means nothing.
    let parts = [(json!({}), [1, 1, 0]), (faint, [1; 3]), (unlit([1.0, 1.0, 1.0, 0.0]), [1; 3])];
    each(parts, |(material, scale)| {
        let drawn = Model::gltf(&with_far_part(material, scale)).draw("--size 64x64");
        assert!((1..100).contains(&drawn.covered()), "{}", drawn.covered());
    });
}

/// The quad, beyond its camera's far plane.
fn too_far() -> Gltf {
    Gltf::quad().with("cameras/0/orthographic/zfar", json!(1))
}

#[track_caller]
fn assert_blank(output: &Output, is_too_far: bool) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(0), "{stderr}");
    // A GPU's driver may print lines of its own.
    let is_warning = |line: &str| line.starts_with("fogbow: warning: ") && line.contains("nothing is drawn");
    assert!(stderr.lines().any(is_warning), "no warning: {stderr:?}");
    assert_eq!(stderr.contains("far plane"), is_too_far, "{stderr}");
}

#[test]
fn a_picture_of_nothing_gives_a_warning_that_says_why() {
    let perspective = json!({ "type": "perspective", "perspective": { "yfov": 1, "znear": 0.1, "zfar": 1 } });
    let cases = [
        (too_far(), "", true),
        (Gltf::quad().with("cameras/0", perspective), "", true),
        (Gltf::quad(), "--far 1", true),
        (too_far(), "--fog exp2:0.5 --samples 1", true),
        (Gltf::quad(), "--target 0,0,9 --background transparent", false),
        (Gltf::quad(), "--eye 0,0,-2 --target 0,0,0", false),
        (Gltf::quad().with("nodes/0/translation", json!([9, 0, 0])), "", false),
        (Gltf::quad().with("scenes/0/nodes", json!([1])), "", false),
    ];
    each(cases, |(file, flags, is_too_far)| {
        let folder = Folder::with(&file);
        assert_blank(&folder.run(&format!("render model.glb -o out.png --size 8x8 {flags}")), is_too_far);
        assert_eq!(folder.image("out.png").dimensions(), (8, 8));
    });
}

#[test]
fn every_command_that_draws_warns_of_a_picture_of_nothing() {
    let folder = Folder::with(&too_far());
    let mut commands = vec!["bench model.glb --frames 1", "render model.glb --out-depth depth.npy"];
    if folder.json("info")["adapters"][0].is_null() {
        let required = std::env::var_os("FOGBOW_REQUIRE_GPU").is_some_and(|value| value == "1");
        assert!(!(required && cfg!(feature = "gpu")), "FOGBOW_REQUIRE_GPU is 1, but there is no GPU adapter");
    } else {
        commands.extend(["compare model.glb", "render model.glb -o out.png --backend gpu"]);
    }
    each(commands, |command| assert_blank(&folder.run(&format!("{command} --size 8x8")), true));
}

#[test]
fn a_picture_of_something_gives_no_such_warning() {
    let mut clear = unlit([1.0, 1.0, 1.0, 0.5]);
    clear["alphaMode"] = json!("BLEND");
    let cases = [
        (bulging(unlit([1.0; 4])), "--background #ffffff"),
        (bulging(clear), ""),
        (Gltf::quad().with("nodes/0/translation", json!([1.875, 1.875, 0])), ""),
    ];
    each(cases, |(file, flags)| {
        Model::gltf(&file).draw(flags).assert_quiet();
    });
}

#[test]
fn strict_refuses_to_write_a_picture_of_nothing() {
    let folder = Folder::with(&too_far());
    assert_fails(&folder.run("render model.glb -o out.png --size 8x8 --strict"), "nothing is drawn");
    assert!(!folder.0.path().join("out.png").exists());
}

#[test]
fn one_view_of_nothing_gives_a_warning_and_strict_stops_there() {
    let frame = |x: i32| json!({ "transform_matrix": [[1, 0, 0, x], [0, 1, 0, 0], [0, 0, 1, 2], [0, 0, 0, 1]] });
    let list = json!({ "fl_x": 8, "w": 8, "h": 8, "frames": [frame(0), frame(50), frame(0)] });
    let model = Model::gltf(&Gltf::quad()).with("views.json", list.to_string());
    let run = |flags: &str| {
        let folder = model.folder();
        let output = folder.run(&format!("render model.gltf --cameras views.json -o {{}}.png {flags}"));
        (output, ["0001.png", "0002.png"].map(|name| folder.0.path().join(name).exists()))
    };
    let (output, written) = run("");
    assert_blank(&output, false);
    assert_eq!(written, [true; 2]);
    let (output, written) = run("--strict");
    assert_fails(&output, "nothing is drawn");
    assert_eq!(written, [false; 2]);
}
