//! The `fogbow` command, run as its users run it.
#![cfg(feature = "cli")]

#[cfg(unix)]
mod against;
mod air_and_glass;
mod animations;
mod backdrops;
mod bench;
mod data_sets;
mod failures;
#[path = "../models/gltf/file.rs"]
mod file;
mod folder;
mod history;
mod lights;
mod many_models;
mod recipes;
mod render;
mod reports;
#[cfg(target_os = "linux")]
mod unattended;
