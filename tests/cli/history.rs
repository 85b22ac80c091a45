//! `bench --history`, and `chart`.

use std::fs;

use serde_json::json;

use crate::file::Gltf;
use crate::folder::{Folder, assert_fails, json_lines};

const BENCH: &str = "bench model.glb --size 8x4 --frames 1";

fn line(scene: &str, cpu: &str, label: Option<&str>, median_ms: f64) -> String {
    json!({ "scene": scene, "backend": "cpu", "cpu": cpu, "label": label, "median_ms": median_ms }).to_string()
}

fn chart(history: impl AsRef<[u8]>) -> String {
    let folder = Folder::with(&Gltf::quad());
    fs::write(folder.0.path().join("times.jsonl"), history).unwrap();
    folder.stdout("chart times.jsonl -o times.svg");
    fs::read_to_string(folder.0.path().join("times.svg")).unwrap()
}

/// The points of each line of results, in pixels.
pub fn lines_of(svg: &str) -> Vec<Vec<[i32; 2]>> {
    let point = |text: &str| [0, 1].map(|axis| text.split(',').nth(axis).unwrap().parse().unwrap());
    let lines =
        svg.lines().filter(|element| element.starts_with("<polyline") && element.contains(r#"stroke-width="2""#));
    lines.map(|element| element.split('"').rev().nth(1).unwrap().split_whitespace().map(point).collect()).collect()
}

#[test]
fn results_are_added_to_a_history_however_it_was_saved() {
    let old = line("old", "A", None, 2.0);
    for (saved, ending) in
        [(old.clone(), "\n"), (format!("\u{feff}{old}\r\n\r\n{old}"), "\r\n"), (format!("\n{old}\n"), "\n")]
    {
        let folder = Folder::with(&Gltf::quad());
        let path = folder.0.path().join("times.jsonl");
        fs::write(&path, &saved).unwrap();
        let mut report = folder.json(&format!("{BENCH} --history times.jsonl --label a\"b\n"));
        let text = fs::read_to_string(&path).unwrap();
        let added = text.strip_prefix(&saved).unwrap();
        assert!(
            added.ends_with(&format!("}}{ending}")) && added.starts_with(ending) != saved.ends_with('\n'),
            "{added}"
        );
        let added = json_lines(added);
        (report["label"], report["time"]) = (json!("a\"b\n"), json!(added[0]["time"].as_u64().unwrap()));
        assert_eq!(added, [report]);
        assert_eq!(lines_of(&chart(text)).len(), 2);
    }
}

#[test]
fn a_run_that_fails_adds_nothing_and_another_file_is_never_added_to() {
    let folder = Folder::with(&Gltf::quad());
    let model = fs::read(folder.0.path().join("model.gltf")).unwrap();
    fs::write(folder.0.path().join("wide.jsonl"), [0xff, 0xfe, b'\n', 0]).unwrap();
    assert_eq!(folder.run(&format!("{BENCH} gone.glb --history times.jsonl")).status.code(), Some(2));
    for (flags, cause) in [
        ("--history model.glb", "reads it"),
        ("--history model.gltf", "line 1 is not a result"),
        ("--history wide.jsonl", "UTF-16"),
        ("--history gone/times.jsonl", "does not exist"),
        ("--history .", "folder"),
        ("--label a", "--history"),
    ] {
        assert_fails(&folder.run(&format!("{BENCH} {flags}")), cause);
    }
    assert!(!folder.0.path().join("times.jsonl").exists());
    assert_eq!(fs::read(folder.0.path().join("model.gltf")).unwrap(), model);
}

#[test]
fn a_chart_has_a_line_for_each_workload_and_machine_and_a_place_for_each_label() {
    let results = [
        line("a", "Desk", Some("one"), 1.0),
        line("b", "Desk", Some("one"), 4.0),
        line("a", "Desk", Some("two"), 2.0),
        line("a", "Desk", Some("three"), 4.0),
        line("a", "Laptop", Some("two"), 9.0),
        line("a", "Laptop", Some("three"), 9.0),
    ];
    let svg = chart(results.join("\n"));
    let [a, b, laptop] = &lines_of(&svg)[..] else { panic!("{svg}") };
    assert_eq!([b[0], [laptop[0][0], laptop[1][0]]], [[a[0][0], a[2][1]], [a[1][0], a[2][0]]]);
    // Each doubling is as high as the last.
    assert!(a[1][1] < a[0][1] && (a[0][1] + a[2][1] - 2 * a[1][1]).abs() <= 2, "{a:?}");
    assert!(
        ["one", "two", "three", "cpu (Desk)", "cpu (Laptop)"].iter().all(|text| svg.contains(&format!("\n{text}\n"))),
        "{svg}"
    );
}

#[test]
fn other_settings_are_another_workload_and_runs_need_no_label() {
    let folder = Folder::with(&Gltf::quad());
    let history = ["", "--tone agx", ""].map(|flags| folder.stdout(&format!("{BENCH} {flags} --json"))).concat();
    let as_powershell_saves = [0xfeff].into_iter().chain(history.encode_utf16()).flat_map(u16::to_le_bytes);
    let svg = chart(Vec::from_iter(as_powershell_saves));
    assert_eq!(Vec::from_iter(lines_of(&svg).iter().map(Vec::len)), [2, 1]);
    assert!(svg.contains("model.glb, 8x4, tone agx"), "{svg}");
}

#[test]
fn names_stay_text_in_a_chart() {
    let name = "<script>&\u{1b}\u{ffff}";
    let svg = chart(line(name, name, Some(name), 1.0));
    assert_eq!(svg.matches("&lt;script&gt;&amp;\u{fffd}\u{fffd}").count(), 3, "{svg}");
}

#[test]
fn a_bad_history_is_named_and_no_chart_is_written() {
    let good = line("a", "A", None, 1.0);
    for (history, arguments, cause) in [
        ("\n".into(), "times.svg -o out.svg", "has no results"),
        (format!("{good}\n\n{{\"scene\": "), "times.svg -o out.svg", "times.svg: line 3 "),
        (r#"{"scene": "a"}"#.into(), "times.svg -o out.svg", "median_ms"),
        (line("a", "A", None, -1.0), "times.svg -o out.svg", "median_ms is -1"),
        (good.clone(), "gone.jsonl -o out.svg", "gone.jsonl: cannot be read"),
        (good.clone(), "times.svg -o out.png", "must end in .svg"),
        (good.clone(), "times.svg -o ./times.svg", "reads it"),
    ] {
        let folder = Folder::with(&Gltf::quad());
        fs::write(folder.0.path().join("times.svg"), &history).unwrap();
        assert_fails(&folder.run(&format!("chart {arguments}")), cause);
        assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 3);
        assert_eq!(fs::read_to_string(folder.0.path().join("times.svg")).unwrap(), history);
    }
}
