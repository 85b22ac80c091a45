//! What the command does unasked: it loses no file, leaks none, ends well, and reads camera lists as they are meant.
#![cfg(all(feature = "cli", target_os = "linux"))]

mod checks;
mod choices;
#[path = "../models/gltf/file.rs"]
mod file;
#[path = "../cli/folder.rs"]
mod folder;
#[cfg(feature = "gpu")]
mod gpu;
mod inputs;
mod lists;
mod outputs;
mod process;
mod root;
mod samples;
mod saved_lists;
