//! `bench --against`. The other binary is a script that claims a time, so that no verdict depends on the clock.

use std::fs;

use serde_json::json;

use crate::file::Gltf;
use crate::folder::{Folder, assert_fails, json_lines};

const BENCH: &str = "bench model.glb --size 8x4 --frames 1 --rounds 6";

/// With a script called `other`, which notes its arguments and then runs `body`.
fn folder(body: &str) -> Folder {
    let folder = Folder::with(&Gltf::quad());
    fs::write(folder.0.path().join("text"), format!("#!/bin/sh\necho \"$*\" >> calls\n{body}\n")).unwrap();
    // A file that this process has had open for writing may still be open in another test's child, and could not run.
    let made = std::process::Command::new("install").args(["text", "other"]).current_dir(folder.0.path()).status();
    assert!(made.unwrap().success());
    folder
}

#[test]
fn being_surely_slower_is_exit_1_unless_the_margin_allows_it() {
    let folder = folder(r#"echo '{"median_ms": 1e-9}'"#);
    let output = folder.run(&format!("{BENCH} --against other --json"));
    let against = &json_lines(&output.stdout)[0]["against"];
    let facts = ["verdict", "rounds", "other_median_ms", "binary", "same_picture"].map(|key| &against[key]);
    assert_eq!((output.status.code(), json!(facts)), (Some(1), json!(["slower", 6, 1e-9, "other", null])));
    let numbers = [&against["interval"][0], &against["ratio"], &against["interval"][1]];
    assert!(numbers.map(|number| number.as_f64().unwrap()).is_sorted(), "{against}");
    assert!(folder.stdout(&format!("{BENCH} --against other --margin 1e30")).contains("no difference found"));
}

#[test]
fn the_other_gets_the_flags_that_shape_the_work_and_none_of_this_runs_files() {
    let folder = folder(r#"echo '{"median_ms": 1e9, "hash": "0", "version": "9.9"}'"#);
    let flags = "--eye -1,0,2 --order pixel --strict --out-depth depth.npy --history times.jsonl --label a --margin 3";
    let against = &folder.json(&format!("{BENCH} --against other {flags}"))["against"];
    assert_eq!(
        json!([against["verdict"], against["same_picture"], against["version"]]),
        json!(["faster", false, "9.9"])
    );
    let calls = fs::read_to_string(folder.0.path().join("calls")).unwrap();
    let (start, end) = calls.lines().next().unwrap().split_once(" --out-depth=/").unwrap();
    assert_eq!(start, "bench --eye=-1,0,2 --strict");
    assert!(end.ends_with("/depth.npy --backend=cpu --size=8x4 --frames=1 --json -- model.glb"), "{end}");
}

#[test]
fn a_bad_other_or_margin_is_named() {
    for (body, flags, cause) in [
        ("", "--against ./gone", "./gone: cannot be run"),
        ("", "--against model.gltf", "model.gltf: cannot be run"),
        ("echo hello", "--against other", "other: did not print a time"),
        (r#"echo '{"median_ms": 0}'"#, "--against other", "other: did not print a time"),
        ("echo 'fogbow: error: no such scene' >&2; exit 2", "--against other", "2): no such scene"),
        ("", "--against other --history other", "reads it"),
        ("", "--against other --margin -1", "--margin"),
        ("", "--against other --margin nan", "--margin"),
        ("", "--against other --rounds 5", "--rounds"),
        ("", "--margin 3", "--against"),
    ] {
        assert_fails(&folder(body).run(&format!("{BENCH} {flags}")), cause);
    }
}
