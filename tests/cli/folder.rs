//! A folder of files in which the command runs.
#![allow(dead_code, reason = "each test program uses some of it")]

use std::fs;
use std::process::{Command, Output};

use fogbow::image::{self, RgbaImage};
use serde_json::Value;
use tempfile::TempDir;

use crate::file::Gltf;

/// A folder that holds `model.gltf` and `model.glb`, in which commands run.
pub struct Folder(pub TempDir);

impl Folder {
    pub fn with(model: &Gltf) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("model.gltf"), model.text()).unwrap();
        fs::write(folder.path().join("model.glb"), model.glb()).unwrap();
        Self(folder)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fogbow"));
        command.args(arguments.split(' ').filter(|word| !word.is_empty())).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    #[track_caller]
    pub fn stdout(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert_eq!(output.status.code(), Some(0), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.stdout(&format!("{arguments} --json"))).unwrap()
    }

    /// Whether there is a GPU adapter. If not, the caller's test is skipped, unless one is required.
    pub fn has_adapter(&self) -> bool {
        let is_there = !self.json("info")["adapters"][0].is_null();
        if !is_there {
            let required = std::env::var_os("FOGBOW_REQUIRE_GPU").is_some_and(|value| value == "1");
            assert!(!(required && cfg!(feature = "gpu")), "FOGBOW_REQUIRE_GPU is 1, but there is no GPU adapter");
            eprintln!("skipped: there is no GPU adapter");
        }
        is_there
    }

    pub fn image(&self, name: &str) -> RgbaImage {
        image::open(self.0.path().join(name)).unwrap().into_rgba8()
    }

    /// The model's pixels, two by two and of one sample unless the flags say otherwise.
    #[track_caller]
    pub fn render(&self, flags: &str) -> Vec<[u8; 4]> {
        assert_eq!(self.stdout(&format!("render model.gltf -o out.png --size 2x2 --samples 1 {flags}")), "");
        self.image("out.png").pixels().map(|pixel| pixel.0).collect()
    }
}

/// An object for each line.
pub fn json_lines(text: impl AsRef<[u8]>) -> Vec<Value> {
    serde_json::Deserializer::from_slice(text.as_ref()).into_iter().map(Result::unwrap).collect()
}

#[track_caller]
pub fn assert_fails(output: &Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{cause}: {message}");
    assert!(output.stdout.is_empty() && message.starts_with("fogbow: error: "), "{cause}: {message}");
    assert!(!message.trim_end().contains(char::is_control) && message.contains(cause), "{cause}: {message}");
}
