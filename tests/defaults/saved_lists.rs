//! What `--save-cameras` writes is true, for fogbow and for other programs, from the first picture on.

use std::fs::{self, File};
use std::path::Path;

use serde_json::{Value, json};

use crate::checks::{each, signal};
use crate::file::Gltf;
use crate::folder::Folder;
use crate::samples::{self, ARROW, animate, frame, lens, list, merged};

/// Each frame's value for a key, or null.
fn of_frames(list: &Value, key: &str) -> Vec<Value> {
    list["frames"].as_array().unwrap().iter().map(|frame| frame[key].clone()).collect()
}

#[test]
fn the_list_and_the_warnings_come_before_the_pictures() {
    const VIEWS: usize = 5000;
    let cases = [
        ("bare.obj --turntable 5000 -o v{}.png", "v0000.png", "gone.mtl", "INT"),
        ("arrow.obj --cameras long.json --out-depth v{}.npy", "v0000.npy", "distortion", "TERM"),
    ];
    each(cases, |(arguments, first, warning, stop)| {
        let folder = samples::folder();
        folder.write("bare.obj", format!("mtllib gone.mtl\nusemtl skin\n{ARROW}"));
        folder.write("long.json", list(merged(lens(), &json!({ "k4": 0.1 })), &vec![frame(2.0, json!({})); VIEWS]));
        folder.quietly("render arrow.obj --size 8x8 --turntable 3 --save-cameras t.json");
        let mut command = folder.command(&format!("render {arguments} --size 128x128 --save-cameras t.json"));
        let mut run = command.stderr(File::create(folder.path("log")).unwrap()).spawn().unwrap();
        folder.wait_for(&mut run, first);
        let (saved, log) = (folder.bytes("t.json"), String::from_utf8(folder.bytes("log")).unwrap());
        if run.try_wait().unwrap().is_none() {
            signal(&run, stop);
        }
        run.wait().unwrap();
        assert_eq!(of_frames(&serde_json::from_slice(&saved).unwrap(), "transform_matrix").len(), VIEWS);
        assert!(log.starts_with("fogbow: warning: ") && log.contains(warning), "{log}");
        assert!(folder.bytes("t.json") == saved);
    });
}

#[test]
fn a_pictures_path_leads_to_it_from_the_lists_folder() {
    // `TOP` is the folder in which the command runs, and `door` is a link to `deep/lists`.
    let cases = [
        ("images/{}.png", "lists/t.json", Some("../images/0001.png")),
        ("{}.png", "deep/lists/t.json", Some("../../0001.png")),
        ("TOP/images/{}.jpg", "lists/t.json", Some("../images/0001.jpg")),
        ("images/{}.png", "TOP/t.json", Some("images/0001.png")),
        ("images/{}.png", "lists/../deep/t.json", Some("../images/0001.png")),
        ("images/{}.png", "door/t.json", None),
        ("door/../{}.png", "t.json", None),
    ];
    each(cases, |(pictures, list, expected)| {
        let folder = samples::folder();
        folder.prepare("mkdir -p images lists deep/lists; ln -s deep/lists door");
        let [pictures, list] = [pictures, list].map(|name| name.replace("TOP", folder.0.path().to_str().unwrap()));
        let mut command = folder.command("render arrow.obj --size 8x8 --turntable 2");
        assert!(command.args(["-o", &pictures, "--save-cameras", &list]).status().unwrap().success());
        let saved = folder.list(&list);
        let path = saved["frames"][1]["file_path"].as_str().unwrap();
        assert!(Path::new(path).is_relative() && expected.is_none_or(|expected| path == expected), "{path}");
        let picture = folder.path(&pictures.replace("{}", "0001")).canonicalize().unwrap();
        assert_eq!(folder.path(&list).with_file_name(path).canonicalize().ok(), Some(picture), "{path}");
    });
}

#[test]
fn a_frame_whose_picture_has_no_name_has_no_path() {
    let cases = [
        ("--views 1..2 -o a.png", json!([null, "a.png", null])),
        ("--views 2.. -o a.jpg --out-depth d{}.npy", json!([null, null, "a.jpg"])),
        ("", json!([null, null, null])),
    ];
    each(cases, |(flags, expected)| {
        let folder = samples::folder();
        folder.quietly(&format!("render arrow.obj --size 8x8 --turntable 3 --save-cameras t.json {flags}"));
        assert_eq!(json!(of_frames(&folder.list("t.json"), "file_path")), expected);
    });
}

#[test]
fn a_path_that_is_kept_from_another_list_is_still_true() {
    each([("", None), ("--views 1.. -o a.png", Some("../a.png"))], |(flags, drawn)| {
        let folder = samples::folder();
        let frames = ["images/0.png", "images/1.png"].map(|path| frame(2.0, json!({ "file_path": path })));
        folder.write("set/t.json", list(lens(), &frames));
        for name in ["set/images/0.png", "set/images/1.png"] {
            folder.photograph(name, 32, 32);
        }
        fs::create_dir(folder.path("new")).unwrap();
        folder.quietly(&format!("render quad.obj --cameras set/t.json --save-cameras new/t.json {flags}"));
        for (view, path) in of_frames(&folder.list("new/t.json"), "file_path").into_iter().enumerate() {
            match drawn.filter(|_| view == 1) {
                Some(drawn) => assert_eq!(path, drawn),
                None => assert!(path.is_null() || path == format!("../set/images/{view}.png"), "{path}"),
            }
        }
    });
}

#[test]
fn a_lens_is_at_the_top_only_if_all_frames_share_it() {
    let first =
        json!({ "camera_model": "OPENCV", "fl_x": 50.0, "fl_y": 50.0, "cx": 32.0, "cy": 32.0, "w": 64, "h": 64 });
    let changes = [
        json!({ "fl_x": 100.0, "fl_y": 100.0 }),
        json!({ "cx": 30.0 }),
        json!({ "w": 48, "h": 40 }),
        json!({ "camera_model": "ORTHOPHOTO" }),
        json!({}),
    ];
    each(changes, |change| {
        let (folder, lenses) = (samples::folder(), [first.clone(), first.clone(), merged(first.clone(), &change)]);
        folder.write("list.json", list(json!({}), &lenses.clone().map(|lens| frame(4.0, lens))));
        folder.quietly("render quad.obj --cameras list.json -o a{}.png --save-cameras saved.json");
        let saved = folder.list("saved.json");
        for (view, lens) in lenses.iter().enumerate() {
            for (key, value) in lens.as_object().unwrap() {
                // As nerfstudio reads it.
                let found = saved.get(key).unwrap_or(&saved["frames"][view][key]);
                let is_near = found.as_f64().zip(value.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-9);
                assert!(found == value || is_near, "{key} of frame {view} is {found}, and not {value}");
            }
        }
        // NeRF reads only this key, and only at the top.
        if change.get("cx").is_none() {
            assert_eq!(saved.get("camera_angle_x").is_some(), change == json!({}));
        }
        folder.quietly("render quad.obj --cameras saved.json -o b{}.png");
        (0..3).for_each(|view| folder.assert_same(&format!("a000{view}.png"), &format!("b000{view}.png")));
    });
}

#[test]
fn cameras_saved_for_one_pose_do_not_slice_the_model_in_another() {
    each([("", -3.0), ("", 1.5), ("--turntable 1", -1.0), ("--ortho 3", -5.0), ("--eye 0,0,9", 5.0)], |(flags, z)| {
        let quad = Gltf::quad().with("nodes/1/camera", Value::Null);
        let folder = Folder::with(&animate(quad, "move", "translation", 1.0, [[0.0; 3], [0.0, 0.0, z]]));
        folder.quietly(&format!("render model.glb --size 16x16 --time 0 --save-cameras t.json {flags}"));
        folder.warnings("render model.glb --cameras t.json --time 1 --background transparent -o out.png");
        assert_eq!(folder.image("out.png").get_pixel(8, 8)[3], 255);
    });
}

/// A folder with `camera.glb` too, whose camera's planes are close about its quad.
fn with_camera() -> Folder {
    let lens = json!({ "type": "perspective", "perspective": { "yfov": 1.2, "znear": 1.5, "zfar": 2.5 } });
    let (folder, model) = (samples::folder(), Gltf::quad().with("materials/0/doubleSided", json!(true)));
    folder.write("camera.glb", model.with("cameras/0", lens).glb());
    folder
}

#[test]
fn planes_are_saved_if_they_were_chosen_and_not_if_they_were_fitted() {
    let cases = [
        ("arrow.obj", json!([null, null])),
        ("arrow.obj --turntable 2", json!([null, null])),
        ("arrow.obj --cameras plain.json", json!([null, null])),
        ("camera.glb --reframe", json!([null, null])),
        ("arrow.obj --near 0.25", json!([0.25, null])),
        ("arrow.obj --far 50", json!([null, 50.0])),
        ("arrow.obj --turntable 2 --near 0.25 --far 50", json!([0.25, 50.0])),
        ("arrow.obj --cameras plain.json --far 50", json!([null, 50.0])),
        ("arrow.obj --cameras planes.json", json!([0.5, 7.0])),
        ("camera.glb", json!([1.5, 2.5])),
    ];
    each(cases, |(arguments, expected)| {
        let (folder, frames) = (with_camera(), [frame(2.0, json!({}))]);
        folder.write("plain.json", list(lens(), &frames));
        folder.write("planes.json", list(merged(lens(), &json!({ "fogbow": { "near": 0.5, "far": 7 } })), &frames));
        folder.quietly(&format!("render {arguments} --size 8x8 --save-cameras t.json"));
        let saved = folder.list("t.json");
        for own in of_frames(&saved, "fogbow") {
            let planes = if own.is_null() { &saved["fogbow"] } else { &own };
            assert_eq!(json!([planes["near"], planes["far"]]), expected);
        }
    });
}

#[test]
fn a_saved_turntable_draws_the_same_bytes_again() {
    let cases = [
        ("arrow.obj", ""),
        ("arrow.obj", "--ortho 2"),
        ("arrow.obj", "--far 50"),
        ("arrow.obj", "--eye 0.1,0.5,0.2"),
        ("camera.glb", ""),
        ("camera.glb", "--reframe"),
        ("demo:glass", "--reframe"),
    ];
    each(cases, |(model, flags)| {
        let folder = with_camera();
        let first = "--size 24x16 --turntable 3 -o a{}.png --out-depth a{}.npy --save-cameras t.json";
        folder.warnings(&format!("render {model} {first} {flags}"));
        folder.warnings(&format!("render {model} --cameras t.json -o b{{}}.png --out-depth b{{}}.npy"));
        for name in (0..3).flat_map(|view| ["png", "npy"].map(|extension| format!("000{view}.{extension}"))) {
            folder.assert_same(&format!("a{name}"), &format!("b{name}"));
        }
    });
}
