//! The `fogbow` command, run as its users run it.
#![cfg(feature = "cli")]

mod data_sets;
mod failures;
#[path = "../models/gltf/file.rs"]
mod file;
mod folder;
mod render;
mod reports;
#[cfg(target_os = "linux")]
mod unattended;
