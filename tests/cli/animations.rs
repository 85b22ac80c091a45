//! Ranges of time, files that hold all the views, and the outputs for pose data sets.

use std::io::Cursor;

use fogbow::image::codecs::gif::GifDecoder;
use fogbow::image::{self, AnimationDecoder};
use serde_json::{Value, json};

use crate::file::{Gltf, animate};
use crate::folder::{Folder, assert_fails};

/// From 1 s to 3 s, the quad goes 2 m to the right.
pub fn sliding() -> Gltf {
    animate(Gltf::quad(), 0, "translation", "LINEAR", &[[0.0; 3], [2.0, 0.0, 0.0]])
}

impl Folder {
    pub fn json_file(&self, name: &str) -> Value {
        serde_json::from_slice(&self.bytes(name)).unwrap()
    }
}

#[test]
fn each_step_of_a_range_is_the_picture_at_its_time() {
    let folder = Folder::with(&sliding().with("nodes/0/name", json!("a \"quad\"\n")));
    folder.stdout("render model.glb --size 8x8 --time 1..3 --fps 2 -o a{}.png --out-boxes b{}.json --strict");
    assert_eq!(folder.written().len(), 8);
    for step in 0..4 {
        folder.stdout(&format!("render model.glb --size 8x8 --time {} -o one.png", 1.0 + f64::from(step) / 2.0));
        assert_eq!(folder.bytes(&format!("a000{step}.png")), folder.bytes("one.png"));
        let (mut boxes, width) = (folder.json_file(&format!("b000{step}.json")), 8 - 2 * step);
        assert_eq!(
            boxes[0].as_object_mut().unwrap().remove("name").as_ref(),
            Some(&folder.json("info model.glb")["objects"][0]["name"])
        );
        assert_eq!(boxes, json!([{ "id": 1, "pixels": 8 * width, "box": [2 * step, 0, width, 8] }]));
    }
    // 0.1 times 30 is a little over 3.
    let folder = Folder::with(&sliding());
    folder.stdout("render model.glb --size 2x2 --time 1..1.1 --views 1.. -o {}.png");
    assert_eq!(folder.written(), ["0001.png", "0002.png"]);
}

#[test]
fn a_files_camera_moves_and_a_framing_stays_and_both_can_be_saved() {
    let folder = Folder::with(&animate(sliding(), 1, "translation", "LINEAR", &[[0.0, 0.0, 2.0], [2.0, 0.0, 2.0]]));
    let run = "render model.glb --time 1..3 --fps 2 --samples 1 --strict";
    folder.stdout(&format!("{run} --size 4x4 -o a{{}}.png"));
    assert_eq!(folder.bytes("a0000.png"), folder.bytes("a0003.png"));

    folder.stdout(&format!("{run} --size 64x32 --reframe -o b{{}}.png --out-boxes b{{}}.json --save-cameras t.json"));
    let frames = &folder.json_file("t.json")["frames"];
    assert!(
        frames[3]["file_path"] == "b0003.png" && frames[0]["transform_matrix"] == frames[3]["transform_matrix"],
        "{frames}"
    );
    let [first, last] = ["b0000.json", "b0003.json"].map(|name| folder.json_file(name)[0]["box"].clone());
    let [first, last]: [[u32; 4]; 2] = [first, last].map(|it| serde_json::from_value(it).unwrap());
    assert!(0 < first[0] && first[0] + 9 < last[0] && last[0] + last[2] < 64, "{first:?} {last:?}");
    folder.stdout(&format!("{run} --cameras t.json -o c{{}}.png"));
    assert_eq!(folder.bytes("b0002.png"), folder.bytes("c0002.png"));
}

#[test]
fn a_gif_and_standard_output_have_all_the_views_in_order() {
    let (folder, run) =
        (Folder::with(&sliding()), "render model.glb --size 9x8 --time 1..2 --samples 1 --background transparent");
    folder.stdout(&format!("{run} -o a{{}}.png"));
    let pictures = Vec::from_iter((0..30).map(|view| folder.image(&format!("a{view:04}.png"))));
    assert_eq!(
        folder.run(&format!("{run} -o - --out-depth d{{}}.npy")).stdout,
        pictures.iter().flat_map(|it| it.to_vec()).collect::<Vec<_>>()
    );

    folder.stdout(&format!("{run} -o a.gif"));
    let frames = GifDecoder::new(Cursor::new(folder.bytes("a.gif"))).unwrap().into_frames().collect_frames().unwrap();
    assert_eq!(frames.iter().map(|frame| std::time::Duration::from(frame.delay()).as_millis()).sum::<u128>(), 1000);
    assert_eq!(Vec::from_iter(frames.into_iter().map(image::Frame::into_buffer)), pictures);
}

#[test]
fn raw_png_holds_millimetres_and_ids_or_refuses() {
    let folder = Folder::with(&Gltf::quad());
    let run = "render model.glb --size 3x1 --far 99 --raw-png --out-depth d.png --out-ids i.png";
    assert_fails(&folder.run(&format!("{run} --eye 0,0,65.6")), "d.png: the depth at 1,0 is 65.6");
    assert_fails(&folder.run(&format!("{run} --eye 0,0,0.0002")), "16 bits hold 0.001 to 65.535");
    assert!(folder.written().is_empty());
    folder.stdout(&format!("{run} --eye 0,0,41.2346"));
    for (name, value) in [("d.png", 41235), ("i.png", 1)] {
        assert_eq!(image::open(folder.0.path().join(name)).unwrap().as_luma16().unwrap().to_vec(), [0, value, 0]);
    }
}

#[test]
fn positions_are_in_the_objects_own_space() {
    let folder = Folder::with(&sliding());
    folder.stdout("render model.glb --size 2x2 --time 2 --out-positions p.npy --strict");
    let bytes = folder.bytes("p.npy");
    assert!(String::from_utf8_lossy(&bytes[..128]).contains("'<f4', 'fortran_order': False, 'shape': (2, 2, 3)"));
    let numbers = Vec::from_iter(bytes[128..].as_chunks().0.iter().map(|&word| f32::from_le_bytes(word)));
    assert_eq!(numbers, [0.0, 0.0, 0.0, -0.5, 0.5, 0.0, 0.0, 0.0, 0.0, -0.5, -0.5, 0.0]);
}

#[test]
fn flags_that_do_not_fit_are_refused() {
    let folder = Folder::with(&sliding());
    for (arguments, cause) in [
        ("render model.glb -o a{}.png --time 2..1", "A below B"),
        ("render model.glb -o a{}.png --time 0..inf", "A below B"),
        ("render model.glb -o a{}.png --time 0..1e12", "views"),
        ("render model.glb -o a{}.png --time 0..1 --fps 0", "--fps"),
        ("render model.glb -o a{}.png --time 0..1 --turntable 4", "--turntable has 4 views and --time has 30 steps"),
        ("render model.glb -o a.png --time 0..1", "with 30 views, the name needs {}"),
        ("render model.glb -o a.png --fps 10", "--fps needs"),
        ("render model.glb -o a.png --views 0..1", "--views needs"),
        ("render model.glb -o a.png --raw-png", "--raw-png needs"),
        ("render model.glb -o a{}.gif", "holds all the views"),
        ("render model.glb -o a.gif --fps 60", "at most 50"),
        ("render model.glb --out-boxes b.txt", ".json"),
        ("render demo:glass -o a{}.png --time 0..1 --strict", "there is no animation"),
        ("info model.glb --time 0..1", "one --time"),
        ("bench model.glb --time 0..1", "one --time"),
    ] {
        assert_fails(&folder.run(arguments), cause);
    }
    assert!(folder.written().is_empty());
}

#[test]
fn both_back_ends_play_a_range_and_draw_worlds() {
    let mut file = sliding();
    let second = file.push("nodes", json!({ "mesh": 0, "scale": [0.5, 0.5, 0.5], "translation": [0, 0, 1] }));
    let folder = Folder::with(&file.with("scenes/0/nodes", json!([0, 1, second])));
    let bench = |flags: &str| folder.json(&format!("bench model.glb --size 8x8 --frames 1 {flags}"));
    let (cpu, fewer) = (bench("--worlds 9"), bench("--worlds 8"));
    assert!(cpu["worlds_per_second"].as_f64() > Some(0.0) && cpu["worlds_per_second_read_back"].is_null(), "{cpu}");
    assert!(cpu["worlds"] == 9 && cpu["worlds_hash"] != fewer["worlds_hash"], "{cpu}");
    if folder.has_adapter() {
        let gpu = bench("--worlds 9 --backend gpu");
        assert!(
            gpu["worlds_per_second_read_back"].as_f64() > Some(0.0) && gpu["worlds_hash"] == cpu["worlds_hash"],
            "{gpu}"
        );
        assert_eq!(folder.json("compare model.glb --size 8x8 --time 1..2 --fps 5")["views"], 5);
    }
}
