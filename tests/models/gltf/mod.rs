//! The glTF reader, on small files that the tests write themselves.

mod compressed;
mod data;
mod extras;
pub mod file;
mod files;
mod glare;
mod materials;
mod nodes;
mod poses;

use fogbow::{Frame, Material, Model, RenderSettings, Renderer, Shading};

use self::file::Gltf;
use crate::{assert_names, try_load_bytes};

fn load(file: &Gltf) -> Model {
    try_load_bytes("model.gltf", file.text().as_bytes()).unwrap()
}

#[track_caller]
fn assert_refused(file: &Gltf, cause: &str) {
    assert_names(try_load_bytes("model.gltf", file.text().as_bytes()), cause);
}

/// The file is drawn, with a warning that names the cause.
#[track_caller]
fn assert_warned(file: &Gltf, cause: &str) {
    let Model { scene, warnings, .. } = load(file);
    assert!(scene.triangle_count() > 0 && warnings.iter().any(|line| line.contains(cause)), "{cause}: {warnings:?}");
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
