//! Files as exporters write them, drawn by the `fogbow` command.
#![cfg(feature = "cli")]

mod bad_values;
#[path = "../models/gltf/file.rs"]
mod file;
#[path = "../cli/folder.rs"]
mod folder;
mod framing;
mod gltf;
mod images;
mod materials;
mod model;
mod sizes;
mod slips;
