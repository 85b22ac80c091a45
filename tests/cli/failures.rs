//! Every failure exits 2, with one line that names the cause, and leaves no file.

use std::fs;

use serde_json::json;

use crate::file::Gltf;
use crate::folder::{Folder, assert_fails};

#[test]
fn a_bad_flag_is_named_and_leaves_an_older_file_alone() {
    // The model has a warning, which must not come before the error.
    let folder = Folder::with(&Gltf::quad().with("images/0/uri", json!("gone.png")));
    let out = folder.0.path().join("out.png");
    fs::write(&out, "older").unwrap();
    for (flags, cause) in [
        ("--size 0x10", "0x10"),
        ("--size 900000x900000", "900000x900000"),
        ("--size 100", "--size"),
        ("--samples 3", "--samples"),
        ("--threads 0", "--threads"),
        ("--threads -1", "--threads"),
        ("--simd mmx", "portable"),
        ("--backend tpu", "tpu"),
        ("--adapter 0", "--backend gpu"),
        ("--plain", "--backend gpu"),
        ("--eye 1,2", "--eye"),
        ("--eye nan,0,0", "finite"),
        ("--eye 1,2,3 --target 1,2,3", "apart from the target"),
        ("--up 0,0,1", "line of sight"),
        ("--fov 180", "field of view"),
        ("--fov 40 --ortho 2", "--ortho"),
        ("--ortho -1", "orthographic height"),
        ("--fov 40 --near 0", "near plane"),
        ("--near 5 --far 4", "far plane"),
        ("--fog thick", "linear:NEAR,FAR"),
        ("--fog linear:5", "linear:NEAR,FAR"),
        ("--fog linear:5,2", "fog far is 2"),
        ("--fog exp2:-1", "fog density is -1"),
        ("--fog exp2:inf", "fog density is inf"),
        ("--fog-color red", "#rrggbb"),
        ("--fog-metric radial", "distance"),
        ("--background #12345", "#rrggbb"),
        ("--tone filmic", "agx"),
        ("--exposure -1", "exposure is -1"),
        ("--exposure nan", "exposure is NaN"),
        ("--view ids", "normals"),
        ("--sise 2x2", "--size"),
        ("-o out.tiff", "out.tiff"),
        ("-o gone/out.png", "gone/out.png"),
    ] {
        assert_fails(&folder.run(&format!("render model.gltf -o out.png --size 2x2 {flags}")), cause);
    }
    assert_eq!(fs::read(out).unwrap(), b"older");
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 3);
}

#[test]
fn a_bad_command_or_scene_is_named() {
    let folder = Folder::with(&Gltf::quad());
    fs::write(folder.0.path().join("cut.glb"), &Gltf::quad().glb()[..200]).unwrap();
    for (arguments, cause) in [
        ("", "render"),
        ("draw", "draw"),
        ("render model.gltf", "--output"),
        ("bench bench:nothing", fogbow::bench_names()[0]),
        ("bench model.gltf --frames 0", "--frames"),
        ("render gone.glb -o out.png", "gone.glb"),
        ("render cut.glb -o out.png", "cut off"),
        ("render demo:nothing -o out.png", fogbow::demo_names()[0]),
        ("compare cut.glb", if cfg!(feature = "gpu") { "cut off" } else { "`gpu` feature" }),
        ("bench cut.glb", "cut off"),
        ("info cut.glb", "cut off"),
        ("info two\nlines\u{1b}[2J.glb", "lines"),
    ] {
        assert_fails(&folder.run(arguments), cause);
    }
    assert!(!folder.0.path().join("out.png").exists());
}

#[test]
fn an_adapter_that_is_not_there_is_a_failure_and_not_a_difference() {
    let cause = if cfg!(feature = "gpu") { "adapter" } else { "`gpu` feature" };
    let output = Folder::with(&Gltf::quad()).run("compare model.gltf --size 2x2 --adapter no-such-card");
    // A driver may print lines of its own as it starts.
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && message.contains(cause), "{message}");
}
