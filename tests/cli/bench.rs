//! The suite, and what `bench --json` says of a run.

use serde_json::json;

use crate::file::Gltf;
use crate::folder::{Folder, json_lines};

#[test]
fn with_no_scene_the_suite_is_timed_and_its_names_are_scenes_anywhere() {
    let folder = Folder::with(&Gltf::quad());
    let reports = json_lines(folder.stdout("bench --size 32x18 --frames 1 --json"));
    let names = folder.json("info")["suite"].as_array().unwrap().clone();
    let names = Vec::from_iter(names.iter().map(|name| format!("bench:{}", name.as_str().unwrap())));
    assert_eq!(Vec::from_iter(reports.iter().map(|report| report["scene"].as_str().unwrap())), names);
    assert_eq!(folder.json("info bench:fill")["triangles"], reports[0]["triangles"]);
    folder.stdout("render bench:fill --size 32x18 --samples 1 -o fill.png");
    let hash = twox_hash::XxHash64::oneshot(0, &folder.image("fill.png"));
    assert_eq!(reports[0]["hash"], format!("{hash:016x}"));
}

#[test]
fn a_report_names_the_release_the_processor_and_the_settings() {
    let folder = Folder::with(&Gltf::quad());
    let flags = "--size 8x4 --frames 4 --threads 1 --order pixel --tone aces --tone agx --eye -1,0,2 --out-ids i.npy";
    let report = folder.json(&format!("bench model.glb {flags}"));
    let settings = json!({ "size": "8x4", "samples": 1, "tone": "agx", "eye": "-1,0,2", "out_ids": true });
    assert_eq!(json!([report["version"], report["settings"]]), json!([env!("CARGO_PKG_VERSION"), settings]));
    assert!(!report["cpu"].as_str().unwrap().is_empty() && report["spread_ms"].as_f64().unwrap() >= 0.0, "{report}");
}

#[test]
fn with_no_colour_the_hash_is_of_the_data() {
    let folder = Folder::with(&Gltf::quad());
    let hash = |eye| {
        folder.json(&format!("bench model.glb --size 2x2 --no-color --out-depth d.npy --eye {eye}"))["hash"].clone()
    };
    assert_ne!(hash("0,0,2"), hash("0,0,3"));
}

#[test]
fn a_blank_picture_has_no_triangles_a_second() {
    let report = Folder::with(&Gltf::quad()).json("bench model.glb --size 8x4 --frames 1 --eye 0,0,2 --target 0,0,9");
    let counts = ["triangles", "triangles_in_view", "triangles_per_second"].map(|key| &report[key]);
    assert_eq!(json!(counts), json!([2, 0, 0.0]));
}
