//! Signals, closed pipes, and a machine that has too little to give.

use std::fs;
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Output, Stdio};

use serde_json::json;

use crate::checks::{each, error_line, signal, stderr};
use crate::file::{F32, Gltf};
use crate::folder::Folder;
use crate::samples;

#[test]
fn a_hang_up_that_was_ignored_at_the_start_does_not_stop_the_run() {
    each(["exec nohup", "trap '' HUP; exec"], |start| {
        let folder = samples::folder();
        let script = format!("{start} \"$0\" render arrow.obj --size 16x16 --turntable 2000 -o v{{}}.png");
        let mut run = folder.shell(&script).stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap();
        folder.wait_for(&mut run, "v0000.png");
        if run.try_wait().unwrap().is_none() {
            signal(&run, "HUP");
        }
        assert_eq!(run.wait().unwrap().code(), Some(0));
        assert!((0..2000).all(|view| folder.path(&format!("v{view:04}.png")).exists()));
    });
}

#[test]
fn a_reader_that_closes_the_pipe_ends_the_run_quietly() {
    let folder = samples::folder();
    let cases = [
        "info model.glb",
        "info quad.obj --json",
        "bench quad.obj --size 8x8 --frames 1",
        "completions bash",
        "--help",
    ];
    each(cases, |arguments| {
        let (reader, mut writer) = std::io::pipe().unwrap();
        drop(reader);
        // A process that another test is starting may have the reader's end for a moment more.
        while writer.write(b" ").is_ok() {}
        let output = folder.command(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), stderr(&output).as_str()), (Some(141), ""));
    });
}

#[test]
fn an_abort_is_not_passed_off_as_a_lack_of_memory() {
    each([("-o v{}.png", "v0000.png"), ("--threads 1 --out-depth v{}.npy", "v0000.npy")], |(flags, first)| {
        let folder = samples::folder();
        let script = format!("ulimit -c 0; exec \"$0\" render arrow.obj --size 64x64 --turntable 50000 {flags}");
        let mut run = folder.shell(&script).stderr(Stdio::piped()).spawn().unwrap();
        folder.wait_for(&mut run, first);
        signal(&run, "ABRT");
        let output = run.wait_with_output().unwrap();
        assert!(output.status.signal() == Some(6) || output.status.code() == Some(128 + 6), "{}", output.status);
        assert!(!stderr(&output).contains("memory"), "{}", stderr(&output));
    });
}

impl Folder {
    /// Runs the command with so many kibibytes of addresses, of which each thread takes some.
    fn run_within(&self, kibibytes: u32, threads: u32, arguments: &str) -> Output {
        let mut shell = self.shell(&format!("ulimit -c 0; ulimit -v {kibibytes}; exec \"$0\" {arguments}"));
        shell.env("RAYON_NUM_THREADS", threads.to_string()).output().unwrap()
    }
}

#[test]
fn a_scene_too_large_for_memory_is_an_error_that_says_so() {
    let mut crowd = Gltf::quad();
    let places = crowd.accessor(F32, &vec![[0f32; 3]; 60_000]);
    let instances = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": places } } });
    let roots: Vec<_> = (0..150).map(|_| crowd.push("nodes", json!({ "mesh": 0, "extensions": instances }))).collect();
    let folder = Folder::with(&crowd.with("scenes/0/nodes", json!(roots)));
    each(["info model.glb", "render model.glb --size 8x8 -o out.png", "bench model.glb --size 8x8"], |arguments| {
        let error = error_line(&folder.run_within(300_000, 2, arguments));
        assert!(error.contains("memory") && !folder.path("out.png").exists(), "{error}");
    });
}

#[test]
fn a_frame_that_barely_fits_in_memory_is_written_or_is_an_error_that_says_so() {
    // A frame has 144 MB, or with its depth twice that, so there is room for one and not for a copy of it.
    let cases = [(350_000, "--turntable 2 -o v{}.png", "v0000.png"), (480_000, "--out-depth d.npy", "d.npy")];
    each(cases, |(kibibytes, flags, name)| {
        let folder = samples::folder();
        let output = folder.run_within(kibibytes, 1, &format!("render arrow.obj --size 6000x6000 --samples 1 {flags}"));
        if output.status.success() {
            assert!(fs::metadata(folder.path(name)).unwrap().len() > 0);
        } else {
            assert!(error_line(&output).contains("memory"), "{}", stderr(&output));
        }
    });
}

#[test]
fn threads_that_cannot_start_are_an_error_that_says_so() {
    let cases = [
        (512, "render model.glb -o out.png"),
        (512, "render arrow.obj --turntable 3 -o v{}.png"),
        (512, "bench demo:glass --frames 1"),
        (2, "render model.glb -o out.png --threads 512"),
    ];
    each(cases, |(threads, arguments)| {
        let error = error_line(&samples::folder().run_within(300_000, threads, &format!("{arguments} --size 8x8")));
        assert!(error.contains("threads"), "{error}");
    });
}
