//! The glTF reader, on small files that the tests write themselves.
#![cfg(feature = "io")]

mod data;
mod extras;
mod file;
mod files;
mod materials;
mod nodes;

use fogbow::{Frame, Material, Model, RenderSettings, Renderer, Shading};

use crate::file::Gltf;

fn try_load_bytes(name: &str, bytes: &[u8]) -> fogbow::Result<Model> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    fogbow::load(folder.path().join(name))
}

fn load(file: &Gltf) -> Model {
    try_load_bytes("model.gltf", file.text().as_bytes()).unwrap()
}

#[track_caller]
fn assert_names<T: std::fmt::Debug>(result: fogbow::Result<T>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message:?} does not name {cause:?}");
}

#[track_caller]
fn assert_refused(file: &Gltf, cause: &str) {
    assert_names(try_load_bytes("model.gltf", file.text().as_bytes()), cause);
}

fn material(file: &Gltf) -> Material {
    load(file).scene.materials().next().unwrap().1.clone()
}

/// Two pixels by two from the file's camera, which the quad fills.
fn frame(model: &Model, view: Option<Shading>) -> Frame {
    let mut settings = RenderSettings::new(2, 2);
    settings.view = view;
    Renderer::new().render(&model.scene, &model.scene.cameras()[0], &settings).unwrap()
}

fn picture(file: &Gltf) -> Vec<[u8; 4]> {
    frame(&load(file), None).pixels().to_vec()
}
