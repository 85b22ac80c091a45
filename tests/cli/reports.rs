//! What `info`, `bench` and `compare` print.

use serde_json::{Value, json};

use crate::file::Gltf;
use crate::folder::{Folder, json_lines};

#[test]
fn help_and_version_succeed() {
    let folder = Folder::with(&Gltf::quad());
    assert!(folder.stdout("render --help").contains("--fog-metric"));
    assert_eq!(folder.stdout("--version"), format!("fogbow {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn info_describes_a_scene_and_keeps_its_names_text() {
    let name = "a \"quad\"\n\u{1b}[2J";
    let folder = Folder::with(&Gltf::quad().with("nodes/0/name", json!(name)));
    let camera = json!({
        "name": "", "eye": [0.0, 0.0, 2.0], "forward": [0.0, 0.0, -1.0], "up": [0.0, 1.0, 0.0],
        "ortho": 2.0, "near": 0.0, "far": 10.0,
    });
    let expected = json!({
        "scene": "model.glb",
        "triangles": 2,
        "lines": 0,
        "points": 0,
        "variants": [],
        "bounds": { "min": [-1.0, -1.0, 0.0], "max": [1.0, 1.0, 0.0] },
        "cameras": [camera],
        "animations": [],
        "lights": [],
        "light_scale": 1.0,
        "lighting": [],
        "objects": [{ "id": 1, "name": name, "instance": 0, "triangles": 2 }],
        "warnings": [],
    });
    assert_eq!(folder.json("info model.glb"), expected);
    let text = folder.stdout("info model.glb");
    assert!(text.contains("triangles: 2\nbounds: -1,-1,0 to 1,1,0\n") && !text.contains('\u{1b}'), "{text}");
}

#[test]
fn info_names_instruction_sets_that_the_simd_flag_takes() {
    let folder = Folder::with(&Gltf::quad());
    let machine = folder.json("info");
    assert_eq!(machine["simd"], machine["simd_available"][0]);
    for set in machine["simd_available"].as_array().unwrap() {
        let flags = format!("--size 2x2 --frames 1 --simd {}", set.as_str().unwrap());
        assert_eq!(&folder.json(&format!("bench model.glb {flags}"))["simd"], set);
    }
    assert!(folder.stdout("info").contains(machine["simd"].as_str().unwrap()));
}

#[test]
fn bench_prints_a_line_of_json_for_each_scene() {
    let folder = Folder::with(&Gltf::quad());
    let arguments = "bench model.gltf model.glb --size 8x4 --frames 2 --threads 2";
    let text = folder.stdout(&format!("{arguments} --json"));
    assert_eq!(text.lines().count(), 2);
    for (line, scene) in text.lines().zip(["model.gltf", "model.glb"]) {
        let report: Value = serde_json::from_str(line).unwrap();
        let facts = ["scene", "backend", "triangles", "threads", "frames", "readback_ms"].map(|key| &report[key]);
        assert_eq!(json!(facts), json!([scene, "cpu", 2, 2, 2, null]));
        let seconds = report["median_ms"].as_f64().unwrap() / 1e3;
        assert!((report["pixels_per_second"].as_f64().unwrap() - 32.0 / seconds).abs() <= 1.0, "{report}");
        assert!((report["triangles_per_second"].as_f64().unwrap() - 2.0 / seconds).abs() <= 1.0, "{report}");
        assert!(report["stages"][0]["median_ms"].is_f64(), "{report}");
    }
    assert!(folder.stdout(arguments).contains("model.glb: 2 triangles at 8x4 on the cpu"));
}

#[test]
fn the_gpu_draws_the_same_picture_and_names_its_adapter() {
    let folder = Folder::with(&Gltf::quad());
    if !folder.has_adapter() {
        return;
    }
    let adapter = &folder.json("info")["adapters"][0]["name"];
    assert_eq!(folder.render("--backend gpu --plain"), crate::file::TEXELS);

    let verdict = folder.json("compare model.glb --size 8x4 --adapter 0 --diff diff.png");
    assert_eq!(
        json!([verdict["differing_pixels"], verdict["max_difference"], verdict["adapter"]]),
        json!([0, 0, adapter])
    );
    assert_eq!(folder.image("diff.png").into_raw(), [0, 0, 0, 255].repeat(32));

    let report = folder.json("bench model.glb --size 8x4 --frames 1 --backend gpu --adapter 0");
    assert_eq!(json!([report["backend"], report["adapter"]]), json!(["gpu", adapter]));
    assert!(report["median_ms"].is_f64() && report["readback_ms"].is_f64(), "{report}");

    let both = json_lines(folder.stdout("bench model.glb --size 8x4 --frames 1 --backend both --adapter 0 --json"));
    let [cpu, gpu] = &both[..] else { panic!("{both:?}") };
    assert_eq!(
        json!([cpu["backend"], cpu["driver"], gpu["backend"], gpu["hash"]]),
        json!(["cpu", null, "gpu", cpu["hash"]])
    );
    assert_eq!(gpu["ratio"], cpu["median_ms"].as_f64().unwrap() / gpu["median_ms"].as_f64().unwrap());
    assert!(gpu["driver"].is_string(), "{gpu}");
}

#[test]
fn completions_know_the_flags() {
    let folder = Folder::with(&Gltf::quad());
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(folder.stdout(&format!("completions {shell}")).contains("fog-metric"), "{shell}");
    }
}
