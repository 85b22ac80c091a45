//! The readers, framing and the studio rig, on small files that the tests write themselves.
#![cfg(feature = "io")]

mod cameras;
mod clouds;
mod collada;
mod environments;
mod fuzzing;
mod gltf;
mod ktx2;
mod limits;
mod obj;
mod off;
mod ply;
mod stl;
mod stored;
mod three_mf;
mod thumbnails;

use fogbow::{Frame, Framing, LoadOptions, Model, Output, RenderSettings, Renderer, Scene, Shading};

/// Loads the first of these files from a folder that has them all.
fn try_load_files(files: &[(&str, &[u8])], options: &LoadOptions) -> fogbow::Result<Model> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    fogbow::load_with(folder.path().join(files[0].0), options)
}

fn try_load_bytes(name: &str, bytes: &[u8]) -> fogbow::Result<Model> {
    try_load_files(&[(name, bytes)], &LoadOptions::default())
}

#[track_caller]
fn load_bytes(name: &str, bytes: impl AsRef<[u8]>) -> Model {
    try_load_bytes(name, bytes.as_ref()).unwrap()
}

#[track_caller]
fn assert_names<T: std::fmt::Debug>(result: fogbow::Result<T>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message:?} does not name {cause:?}");
}

const SIDE: u32 = 48;

fn settings() -> RenderSettings {
    Output::ALL.iter().copied().fold(RenderSettings::new(SIDE, SIDE), RenderSettings::with_output)
}

/// The scene, framed and lit as it comes, with every output.
fn thumbnail(scene: &Scene) -> Frame {
    Renderer::new().render(scene, &Framing::new(SIDE, SIDE).camera(scene).unwrap(), &settings()).unwrap()
}

/// The scene unlit, from +Z, with a pixel for each square metre from the origin to `side` along X and Y.
fn plan(scene: &Scene, side: u32) -> Frame {
    let middle = fogbow::glam::DVec2::splat(f64::from(side) / 2.0);
    let camera = fogbow::Camera::look_at(middle.extend(9.0), middle.extend(0.0), fogbow::glam::DVec3::Y).unwrap();
    let mut settings = settings().with_view(Shading::Unlit);
    (settings.width, settings.height) = (side, side);
    Renderer::new().render(scene, &camera.with_lens(fogbow::Lens::orthographic(side.into())), &settings).unwrap()
}

#[track_caller]
fn assert_same(a: &Frame, b: &Frame) {
    assert!(a.ids().unwrap().iter().any(|&id| id != 0), "nothing is drawn");
    assert_eq!(fogbow::compare(a, b).unwrap().differing_pixels, 0);
}

/// A text as editors and other systems save it.
fn resaved(text: &str) -> [Vec<u8>; 6] {
    let wide = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        text.replace(' ', " \t").replace('\n', " \n\n  ").into(),
        text.trim_end().into(),
        wide,
    ]
}

/// The text with its numbers spelled in other ways. Each must be followed by `.0` or `.5`.
fn respelled(text: &str) -> [String; 3] {
    [
        text.replace(".0", ",0").replace(".5", ",5"),
        text.replace(".0", ".000E+00").replace(".5", ".5e0"),
        text.replace(".0", "."),
    ]
}

#[track_caller]
fn assert_bounds(scene: &Scene, min: [f64; 3], max: [f64; 3]) {
    let bounds = scene.bounds().unwrap();
    assert!(bounds.min.abs_diff_eq(min.into(), 1e-6) && bounds.max.abs_diff_eq(max.into(), 1e-6), "{bounds:?}");
}

const CUBE_CORNERS: [[f64; 3]; 8] =
    [[0., 0., 0.], [1., 0., 0.], [1., 1., 0.], [0., 1., 0.], [0., 0., 1.], [1., 0., 1.], [1., 1., 1.], [0., 1., 1.]];
const CUBE_FACES: [[usize; 4]; 6] =
    [[0, 3, 2, 1], [4, 5, 6, 7], [0, 1, 5, 4], [2, 3, 7, 6], [1, 2, 6, 5], [0, 4, 7, 3]];

/// A cube as OBJ, with each corner `placed`.
fn cube_obj(placed: impl Fn([f64; 3]) -> [f64; 3]) -> String {
    let corners = CUBE_CORNERS.map(placed).map(|[x, y, z]| format!("v {x} {y} {z}\n")).concat();
    corners + &CUBE_FACES.map(|face| face.map(|k| k + 1)).map(|[a, b, c, d]| format!("f {a} {b} {c} {d}\n")).concat()
}

/// What a 1 m cube looks like, whatever its format.
fn cube_thumbnail() -> Frame {
    thumbnail(&load_bytes("cube.obj", cube_obj(|corner| corner)).scene)
}
