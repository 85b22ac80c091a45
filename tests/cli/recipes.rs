//! Runs the commands of docs/recipes.md.

use std::fs;
use std::sync::LazyLock;

use crate::file::Gltf;
use crate::folder::{Folder, json_lines};
use crate::history::lines_of;

static RECIPES: LazyLock<String> = LazyLock::new(|| include_str!("../../docs/recipes.md").replace("\\\n", ""));

/// The arguments of each `fogbow` command under a heading.
fn commands(heading: &str) -> Vec<&'static str> {
    let section = RECIPES.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    section.lines().filter_map(|line| line.strip_prefix("fogbow ")).collect()
}

#[test]
fn a_product_shot() {
    let [white, clear] = commands("A product shot")[..] else { panic!("it has other commands") };
    let folder = Folder::with(&Gltf::quad());
    for (command, name, corner) in [(white, "chair.jpg", [255; 4]), (clear, "chair.png", [0; 4])] {
        folder.stdout(&format!("{} --size 128x8 --strict", command.replace("chair.glb", "model.glb")));
        assert_eq!(folder.image(name)[(0, 0)].0, corner);
    }
}

#[test]
fn a_folder_of_thumbnails() {
    let [command] = commands("A folder of thumbnails")[..] else { panic!("it has other commands") };
    let folder = Folder::with(&Gltf::quad());
    fs::create_dir_all(folder.0.path().join("models/seats")).unwrap();
    for (from, to) in [("model.glb", "models/seats/chair.glb"), ("model.gltf", "models/table.gltf")] {
        fs::rename(folder.0.path().join(from), folder.0.path().join(to)).unwrap();
    }
    folder.stdout(&command.replace('\'', ""));
    assert_eq!(folder.image("thumbnails/seats/chair.png"), folder.image("thumbnails/table.png"));
    assert_eq!(folder.image("sheet.jpg").dimensions(), (512, 256));
}

#[test]
fn a_visual_test_in_ci() {
    let [draw, check] = commands("A visual test in CI")[..] else { panic!("it has other commands") };
    let (folder, draw) = (Folder::with(&Gltf::quad()), draw.replace("chair.glb", "model.glb"));
    folder.stdout(&draw.replace("actual.png", "expected.png"));
    for (change, code) in [("", 0), ("--exposure 0.5", 1)] {
        folder.stdout(&format!("{draw} {change}"));
        assert_eq!(folder.run(check).status.code(), Some(code));
    }
    assert!(folder.image("changed.png").pixels().any(|pixel| pixel[0] == 255));
}

#[test]
fn clear_and_foggy_pairs() {
    let folder = Folder::with(&Gltf::quad().with("nodes/1/translation", serde_json::json!([0, 0, 9])));
    let [clear, foggy] = commands("Clear and foggy pairs")[..] else { panic!("it has other commands") };
    for command in [clear.to_owned(), foggy.replace("$v", "50")] {
        folder.stdout(&format!(
            "{} --size 2x2 --strict",
            command.replace("town.glb", "model.glb").replace(['\'', '"'], "")
        ));
    }
    let [clear, foggy] = ["clear.png", "foggy50.png"].map(|name| {
        let [r, g, b, _] = folder.image(name)[(0, 0)].0;
        fogbow::Color::srgb(r, g, b)
    });
    let (left, fog) = (0.05f32.powf(9.0 / 50.0), fogbow::Color::srgb(0xc8, 0xcc, 0xd2));
    assert!(
        (foggy.r - (clear.r * left + fog.r * (1.0 - left))).abs() < 0.005
            && (foggy.g - fog.g * (1.0 - left)).abs() < 0.005
    );
}

#[test]
fn an_animated_data_set() {
    let [set, gif] = commands("An animated data set")[..] else { panic!("it has other commands") };
    let folder = Folder::with(&crate::animations::sliding().with("nodes/1/camera", serde_json::Value::Null));
    fs::create_dir(folder.0.path().join("set")).unwrap();
    for command in [set, gif] {
        folder
            .stdout(&format!("{} --size 16x12 --strict", command.replace("robot.glb", "model.glb").replace('\'', "")));
    }
    assert_eq!(fs::read_dir(folder.0.path().join("set")).unwrap().count(), 4 * 400 + 1);
    assert_eq!(folder.json_file("set/boxes0399.json")[0]["name"], "quad");
    assert_eq!(folder.image("walk.gif").dimensions(), (16, 12));
}

#[test]
fn an_overlay_on_a_photograph() {
    let [command] = commands("An overlay on a photograph")[..] else { panic!("it has other commands") };
    let folder = Folder::with(&Gltf::quad().with("nodes/0/scale", serde_json::json!([0.1, 0.1, 0.1])));
    fogbow::image::RgbImage::from_pixel(640, 480, [90; 3].into()).save(folder.0.path().join("photo.jpg")).unwrap();
    folder.stdout(&format!("{} --strict", command.replace("part.glb", "model.glb")));
    // The origin projects to 320 + 600 * 0.1 / 1.5 and 240 + 600 * 0.05 / 1.5, and the quad reaches 40 pixels from there.
    let picture = folder.image("overlay.png");
    let found = [(340, 240), (380, 280), (310, 260)].map(|pixel| picture[pixel].0);
    assert_eq!(found, [crate::file::RED, crate::file::WHITE, [90, 90, 90, 255]]);
}

#[test]
fn track_speed_over_commits() {
    let [record, chart, against] = commands("Track speed over commits")[..] else { panic!("it has other commands") };
    let folder = Folder::with(&Gltf::quad());
    for commit in ["first", "second"] {
        let record = record.replace("\"$(git rev-parse --short HEAD)\"", commit);
        folder.stdout(&format!("{record} --size 32x18 --frames 1"));
    }
    folder.stdout(chart);
    let svg = fs::read_to_string(folder.0.path().join("speed.svg")).unwrap();
    assert_eq!(Vec::from_iter(lines_of(&svg).iter().map(Vec::len)), vec![2; fogbow::bench_names().len()]);

    // No noise reaches this margin.
    let against = against.replace("../main/target/release/fogbow", env!("CARGO_BIN_EXE_fogbow"));
    let report = folder.json(&format!("{against} bench:fill --size 32x18 --rounds 6 --margin 1e9"));
    assert!(report["against"]["verdict"] == "same" && report["against"]["same_picture"] == true, "{report}");
}

#[test]
fn check_a_new_gpu_or_driver() {
    let [self_test, models, speed] = commands("Check a new GPU or driver")[..] else { panic!("it has other commands") };
    let folder = Folder::with(&Gltf::quad());
    if !folder.has_adapter() {
        return;
    }
    let (report, adapter) = (folder.stdout(self_test), &folder.json("info")["adapters"][0]);
    for fact in [env!("CARGO_PKG_VERSION"), adapter["name"].as_str().unwrap(), adapter["driver"].as_str().unwrap()] {
        assert!(report.contains(fact), "{report}");
    }
    assert!(report.contains("\nblends: 0 pixels differ in 10 views\n") && report.contains("\npassed: "), "{report}");

    let models = models.replace("chair.glb table.glb", "model.glb model.gltf");
    let reports = json_lines(folder.stdout(&format!("{models} --size 8x4 --json")));
    assert!(reports.len() == 2 && reports.iter().all(|report| report["views"] == 8), "{reports:?}");
    assert!(!folder.0.path().join("differences").exists());

    assert!(folder.stdout(&format!("{speed} model.glb --size 8x4 --frames 1")).contains("times as long as the GPU"));
}
