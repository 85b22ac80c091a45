//! Files from strangers, on a machine that limits the command.

use std::fs;
use std::process::{Command, Output};

use serde_json::json;

use crate::file::{Gltf, data_uri, png_header};
use crate::folder::{Folder, assert_fails};

impl Folder {
    /// Runs the command under the shell's `ulimit` with these flags.
    fn run_under(&self, ulimit: &str, arguments: &str) -> Output {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit {ulimit} && exec \"$0\" {arguments}"), env!("CARGO_BIN_EXE_fogbow")]);
        // Each thread reserves addresses, which the limit counts.
        shell.env("RAYON_NUM_THREADS", "2").current_dir(self.0.path()).output().unwrap()
    }
}

const FOUR_GIBIBYTES: &str = "-v 4194304";

#[test]
fn a_file_that_is_cut_off_or_lies_is_refused_within_four_gibibytes() {
    let folder = Folder::with(&Gltf::quad());
    let gltf = |path: &str, value| Gltf::quad().with(path, value).text().into_bytes();
    let stl = |count: u32| [&[0; 80][..], &count.to_le_bytes(), &[0; 70]].concat();
    let ply = |format: &str, count: u64| {
        let properties = "property float x\nproperty float y\nproperty float z";
        format!("ply\nformat {format} 1.0\nelement vertex {count}\n{properties}\nend_header\n0 0 0\n1 0").into_bytes()
    };
    for (name, bytes, cause) in [
        ("m.glb", Gltf::quad().glb()[..300].to_vec(), "cut off"),
        ("m.gltf", Gltf::quad().text()[..300].into(), "cut off"),
        ("m.obj", b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2".to_vec(), "line 4: a face has 2 corners"),
        ("m.stl", stl(2), "cut off"),
        ("m.stl", b"solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\n".to_vec(), "cut off"),
        ("m.ply", ply("ascii", 2), "cut off"),
        ("m.ply", ply("binary_little_endian", 2), "cut off"),
        ("m.gltf", gltf("accessors/0/count", json!(2_000_000_000)), "2000000000"),
        ("m.gltf", gltf("accessors/2/count", json!(2_000_000_000)), "2000000000"),
        ("m.gltf", gltf("buffers/0/byteLength", json!(2_000_000_000)), "2000000000"),
        ("m.obj", b"v 0 0 0\nf 1 1 2000000000".to_vec(), "2000000000"),
        ("m.stl", stl(2_000_000_000), "cut off"),
        ("m.ply", ply("binary_big_endian", 2_000_000_000), "2000000000"),
        ("m.gltf", gltf("nodes/0/children", json!([0])), "cycle"),
        ("m.gltf", gltf("images/0/uri", json!(data_uri(&png_header(160_000, 160_000, 99)))), "texture_side"),
    ] {
        fs::write(folder.0.path().join(name), bytes).unwrap();
        assert_fails(&folder.run_under(FOUR_GIBIBYTES, &format!("render {name} -o out.png")), cause);
    }
    for (flags, cause) in [
        ("--size 900000x900000", "900000x900000"),
        ("--size 20000x20000", "image_pixels"),
        ("--size 32000x32000 --limit image_pixels=2000000000 --out-depth d.npy", "not enough memory"),
        ("--eye 1,2,3 --target 1,2,3", "apart from the target"),
    ] {
        assert_fails(&folder.run_under(FOUR_GIBIBYTES, &format!("render model.glb -o out.png {flags}")), cause);
    }
    assert!(!folder.0.path().join("out.png").exists());
}

#[test]
fn a_full_disk_leaves_no_file_and_keeps_an_older_one() {
    let folder = Folder::with(&Gltf::quad());
    fs::write(folder.0.path().join("d.npy"), "older").unwrap();
    for flags in ["--out-depth d.npy", "--turntable 9 --out-depth d{}.npy"] {
        assert_fails(
            &folder.run_under("-f 8", &format!("render model.glb --size 99x99 {flags}")),
            ".npy: cannot be written",
        );
        assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 3);
    }
    assert_eq!(fs::read(folder.0.path().join("d.npy")).unwrap(), b"older");
}

#[test]
fn memory_that_runs_out_within_the_limits_is_a_failure_and_not_an_abort() {
    let mut crowd = Gltf::quad();
    let zeros = crowd.push("accessors", json!({ "componentType": crate::file::F32, "type": "VEC3", "count": 60_000 }));
    let node = json!({ "mesh": 0, "extensions": { "EXT_mesh_gpu_instancing": { "attributes": { "SCALE": zeros } } } });
    let roots: Vec<_> = (0..150).map(|_| crowd.push("nodes", node.clone())).collect();
    let output = Folder::with(&crowd.with("scenes/0/nodes", json!(roots))).run_under("-v 500000", "info model.glb");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("memory"));
}

#[test]
fn flags_set_the_limits_and_the_root() {
    let folder = Folder::with(&Gltf::quad());
    fs::create_dir(folder.0.path().join("upload")).unwrap();
    folder.stdout("render model.glb -o a{}.png --size 2x2 --turntable 2 --limit views=2 --limit triangles=2 --root .");
    for (flags, cause) in [
        ("--limit triangles=1 --limit lights=9", "the limit on triangles, 1,"),
        ("--limit views=1 --turntable 2", "the limit on views, 1,"),
        ("--limit pixels=1", "image_pixels"),
        ("--limit views=many", "whole number"),
        ("--root upload", "outside the root"),
    ] {
        assert_fails(&folder.run(&format!("render model.glb -o b{{}}.png --size 2x2 {flags}")), cause);
    }
}

#[test]
fn a_name_stays_text_in_json_and_on_the_terminal() {
    let name = "a\"}\n\u{1b}[2J\u{9b}\u{202e}../é";
    let folder = Folder::with(&Gltf::quad().with("nodes/0/name", json!(name)));
    assert_eq!(folder.json("info model.glb")["objects"][0]["name"], name);
    for flags in ["", "--json"] {
        assert!(!folder.stdout(&format!("info model.glb {flags}")).contains(['\u{1b}', '\u{9b}', '\u{202e}']));
    }
}
