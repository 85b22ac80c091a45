//! Ways to fill a folder, to run the command in it, and to see what came of that.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output};

use fogbow::image::{Rgb, RgbImage};
use serde_json::Value;

use crate::folder::{Folder, assert_fails};

/// Checks every case, and then names all that failed.
#[track_caller]
pub fn each<T: Debug>(cases: impl IntoIterator<Item = T>, check: impl Fn(T)) {
    let failure =
        |case: T| Some(format!("{case:?}")).filter(|_| catch_unwind(AssertUnwindSafe(|| check(case))).is_err());
    let failed: Vec<_> = cases.into_iter().filter_map(failure).collect();
    assert!(failed.is_empty(), "these cases failed:\n{}", failed.join("\n"));
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// The error of a failure in which a driver or the standard library may have printed lines of its own.
#[track_caller]
pub fn error_line(output: &Output) -> String {
    let text = stderr(output);
    let errors: Vec<_> = text.lines().filter(|line| line.starts_with("fogbow: error: ")).collect();
    assert!(output.status.code() == Some(2) && errors.len() == 1, "{}: {text}", output.status);
    assert!(!text.contains("fault in fogbow itself") && !text.contains("panicked"), "{text}");
    errors[0].to_owned()
}

pub fn signal(run: &Child, name: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {}", run.id())]).status().unwrap().success());
}

impl Folder {
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The path of a new file, whose folder is made.
    pub fn place(&self, name: &str) -> PathBuf {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        self.path(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.place(name), content).unwrap();
    }

    /// Writes a red picture as another program would, in the format that the name gives.
    pub fn photograph(&self, name: &str, width: u32, height: u32) {
        if name.ends_with(".exr") {
            exr::prelude::write_rgb_file(self.place(name), width as usize, height as usize, |_, _| (1f32, 0f32, 0f32))
                .unwrap();
        } else {
            RgbImage::from_pixel(width, height, Rgb([255, 0, 0])).save(self.place(name)).unwrap();
        }
    }

    #[track_caller]
    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).expect(name)
    }

    #[track_caller]
    pub fn list(&self, name: &str) -> Value {
        serde_json::from_slice(&self.bytes(name)).unwrap()
    }

    /// A shell that runs this script, in which `$0` is the command.
    pub fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-ec", script, env!("CARGO_BIN_EXE_fogbow")]).current_dir(self.0.path());
        shell
    }

    #[track_caller]
    pub fn prepare(&self, script: &str) {
        assert!(self.shell(script).status().unwrap().success(), "{script}");
    }

    /// The bytes of every file, and the target of every link, at any depth.
    pub fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        fn walk(path: &Path) -> Vec<(PathBuf, Vec<u8>)> {
            match fs::read_link(path) {
                Ok(target) => vec![(path.into(), target.into_os_string().into_encoded_bytes())],
                _ if path.is_dir() => fs::read_dir(path).unwrap().flat_map(|at| walk(&at.unwrap().path())).collect(),
                _ => vec![(path.into(), fs::read(path).unwrap())],
            }
        }
        walk(self.0.path()).into_iter().collect()
    }

    /// Runs a command that must fail with all these words, and change no file.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, words: &[&str]) {
        let (before, output) = (self.contents(), self.run(arguments));
        for word in words {
            assert_fails(&output, word);
        }
        assert!(self.contents() == before, "{arguments}: a file was written");
    }

    /// What a command that must succeed prints on standard error.
    #[track_caller]
    pub fn warnings(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        let text = stderr(&output);
        assert_eq!(output.status.code(), Some(0), "{arguments}: {text}");
        assert!(text.lines().all(|line| line.starts_with("fogbow: warning: ")), "{arguments}: {text}");
        text
    }

    #[track_caller]
    pub fn quietly(&self, arguments: &str) {
        assert_eq!(self.warnings(arguments), "", "{arguments}");
    }

    #[track_caller]
    pub fn assert_same(&self, one: &str, other: &str) {
        assert!(self.bytes(one) == self.bytes(other), "{one} and {other} differ");
    }

    /// Waits until a run has written a file, or has ended.
    pub fn wait_for(&self, run: &mut Child, name: &str) {
        while !self.path(name).exists() && run.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
    }
}
