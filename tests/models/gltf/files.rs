//! Containers, URIs and side files; and writing images.

use std::fs;

use fogbow::image::{self, RgbaImage};
use fogbow::{Camera, ErrorKind, Frame, Output, RenderSettings, Renderer, Scene};
use serde_json::{Value, json};

use super::file::{Gltf, TEXELS, WHITE, data_uri, png};
use super::{assert_names, assert_refused, assert_warned, frame, load, try_load_bytes};

#[test]
fn a_file_gives_one_picture_however_it_was_saved() {
    let mut packed = Gltf::quad();
    let view = packed.view(&png(TEXELS));
    let glb = packed.with("images/0", json!({ "bufferView": view })).glb();
    let text = Gltf::quad().text();
    for (name, bytes) in [
        ("model.glb", glb.clone()),
        ("MODEL.GLB", glb.clone()),
        ("really binary.gltf", glb),
        ("модель.glTF", text.clone().into_bytes()),
        ("bom.gltf", format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes()),
        ("utf16.gltf", format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ] {
        let model = try_load_bytes(name, &bytes).unwrap();
        assert!(model.warnings.is_empty() && !model.scene.is_stale(), "{name}");
        assert_eq!(frame(&model, None).pixels(), TEXELS, "{name}");
    }
}

#[test]
fn side_files_are_found_from_the_models_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model.gltf");
    fs::create_dir(folder.path().join("my maps")).unwrap();
    fs::write(folder.path().join("my maps/é.png"), png(TEXELS)).unwrap();
    fs::write(folder.path().join("100% data.bin"), Gltf::quad().buffer).unwrap();
    for (buffer, image) in [("100%25%20data.bin", "my%20maps/%C3%A9.png"), ("./100% data.bin", "my maps\\é.png")] {
        let file = Gltf::quad().with("buffers/0/uri", json!(buffer)).with("images/0/uri", json!(image));
        fs::write(&path, file.json.to_string()).unwrap();
        assert_eq!(frame(&fogbow::load(&path).unwrap(), None).pixels(), TEXELS, "{image}");
    }
}

#[test]
fn a_missing_texture_is_a_warning_and_a_missing_buffer_an_error() {
    for (uri, cause) in [("gone.png", "gone.png: cannot be read"), (&data_uri(b"DDS "), "is not PNG, JPEG")] {
        let model = load(&Gltf::quad().with("images/0/uri", json!(uri)));
        assert!(model.warnings.len() == 1 && model.warnings[0].contains(cause), "{:?}", model.warnings);
        assert_eq!(frame(&model, None).pixels(), [WHITE; 4]);
    }
    for (uri, cause) in [
        (json!("gone.bin"), "gone.bin: cannot be read"),
        (json!("."), "not a regular file"),
        (json!("scheme://a.bin"), "URLs are not fetched"),
        (json!("data:;base64,!!!!"), "base64"),
        (Value::Null, "neither a uri nor a binary chunk"),
    ] {
        let text = Gltf::quad().with("buffers/0/uri", uri).json.to_string();
        assert_names(try_load_bytes("model.gltf", text.as_bytes()), cause);
    }
}

#[test]
fn a_file_cut_off_anywhere_is_refused_as_such() {
    for bytes in [Gltf::quad().glb(), Gltf::quad().text().into_bytes()] {
        for len in (4..bytes.len()).step_by(13) {
            assert_names(try_load_bytes("model.glb", &bytes[..len]), "cut off");
        }
    }
    assert_names(try_load_bytes("model.glb", b""), "empty");
    assert_warned(&Gltf::quad().with("images/0/uri", json!(data_uri(&png(TEXELS)[..50]))), "images[0]: the image is");
}

#[test]
fn a_jpeg_that_may_be_cut_off_is_named() {
    let mut jpeg = Vec::new();
    let grey = image::RgbImage::from_pixel(64, 64, image::Rgb([200; 3]));
    image::codecs::jpeg::JpegEncoder::new(&mut jpeg).encode_image(&grey).unwrap();
    // A comment that holds an end marker, as a thumbnail does.
    jpeg.splice(2..2, [0xff, 0xfe, 0, 4, 0xff, 0xd9]);
    let with = |bytes: &[u8]| Gltf::quad().with("images/0/uri", json!(data_uri(bytes)));
    assert_eq!(frame(&load(&with(&jpeg)), None).pixels(), [[200, 200, 200, 255]; 4]);
    assert_warned(&with(&jpeg[..jpeg.len() - 40]), "cut off");
}

#[test]
fn a_damaged_file_is_an_error_or_a_scene_and_never_a_panic() {
    let whole = Gltf::quad().glb();
    let digits = (0..whole.len()).filter(|&at| at < 20 || whole[at].is_ascii_digit());
    let damaged =
        digits.flat_map(|at| [b'0', b'9', 0xff].map(|byte| [&whole[..at], &[byte], &whole[at + 1..]].concat()));
    let errors: Vec<_> = damaged.filter_map(|bytes| try_load_bytes("model.glb", &bytes).err()).collect();
    assert!(!errors.is_empty() && errors.iter().all(|error| error.to_string().contains("model.glb: ")));
}

#[test]
fn other_formats_versions_and_required_extensions_are_refused_by_name() {
    assert_names(try_load_bytes("model.fbx", b"x"), ".gltf, .glb, .obj, .ply, .stl");
    assert_names(try_load_bytes("model.gltf", b"<html>"), "not valid glTF");
    assert_names(try_load_bytes("model.gltf", br#"{"asset": {"version": "1.0"}, "nodes": {}}"#), "glTF 1.0");
    assert_refused(&Gltf::quad().with("extensionsRequired", json!(["ACME_teapots"])), "ACME_teapots");
    assert_eq!(fogbow::load("no such file.glb").unwrap_err().kind(), ErrorKind::Io);
}

#[test]
fn names_from_a_file_cannot_steer_the_terminal() {
    let name = json!(["ACME\n\u{1b}[2J"]);
    assert_refused(&Gltf::quad().with("extensionsRequired", name.clone()), r"ACME\n\u{1b}[2J");
    assert_eq!(
        load(&Gltf::quad().with("extensionsUsed", name)).warnings,
        [r"the extension ACME\n\u{1b}[2J is ignored"]
    );
}

fn small_frame() -> Frame {
    RgbaImage::from_raw(2, 1, vec![1, 2, 3, 255, 250, 128, 0, 77]).unwrap().into()
}

#[test]
fn a_saved_frame_has_its_bytes_and_an_ordinary_files_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.PNG");
    fs::write(&path, "an older file").unwrap();
    let ordinary = fs::metadata(&path).unwrap().permissions();
    small_frame().save(&path).unwrap();
    assert_eq!(image::open(&path).unwrap().as_bytes(), small_frame().as_bytes());
    assert_eq!(fs::metadata(&path).unwrap().permissions(), ordinary);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_frame_is_not_saved_over_a_file_of_its_scene() {
    let folder = tempfile::tempdir().unwrap();
    let [model, texture, link] = ["model.gltf", "model.png", "link.png"].map(|name| folder.path().join(name));
    fs::write(&model, Gltf::quad().with("images/0/uri", json!("model.png")).text()).unwrap();
    fs::write(&texture, png(TEXELS)).unwrap();
    fs::hard_link(&texture, &link).unwrap();
    let drawn = frame(&fogbow::load(&model).unwrap(), None);
    assert_names(drawn.save(&texture), "this run reads it");
    assert_names(drawn.clone().save(&link), "this run reads it");
    assert_eq!(fs::read(&texture).unwrap(), png(TEXELS));
    drawn.save(folder.path().join("other.png")).unwrap();
}

#[test]
fn a_failed_save_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("taken.png")).unwrap();
    assert_names(small_frame().save(folder.path().join("taken.png")), "taken.png: cannot be written");
    assert_names(small_frame().save(folder.path().join("gone/picture.png")), "picture.png: cannot be written");
    assert_names(small_frame().save(folder.path().join("picture.tiff")), ".png");
    assert_names(Frame::default().save(folder.path().join("picture.png")), "empty");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn each_listed_extension_can_be_saved() {
    let (folder, scene) = (tempfile::tempdir().unwrap(), Scene::new());
    let settings = RenderSettings::new(2, 2).with_output(Output::Light);
    let frame = Renderer::new().render(&scene, &Camera::default(), &settings).unwrap();
    for extension in Frame::PICTURE_EXTENSIONS {
        frame.save(folder.path().join("picture").with_extension(extension)).unwrap();
    }
    for extension in Frame::OUTPUT_EXTENSIONS {
        frame.save_output(Output::Light, folder.path().join("light").with_extension(extension)).unwrap();
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 7);
}
