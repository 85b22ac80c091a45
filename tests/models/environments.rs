//! Environments and backdrops from files, sound and not.

use std::io::Cursor;
use std::path::PathBuf;

use fogbow::image::{DynamicImage, ImageFormat, Rgb, Rgb32FImage, Rgba, RgbaImage};
use fogbow::{ErrorKind, FileLedger, Limits, LoadOptions, LoadedEnvironment, load_environment, load_picture};
use tempfile::TempDir;

use crate::assert_names;

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn gradient(width: u32, height: u32) -> Rgb32FImage {
    Rgb32FImage::from_fn(width, height, |x, y| Rgb([x as f32 / width as f32, y as f32 / height as f32, 0.5]))
}

fn exr(texel: impl Fn(usize, usize) -> (f32, f32, f32) + Sync) -> Vec<u8> {
    use exr::prelude::{Image, SpecificChannels, Vec2, WritableImage};
    let (mut bytes, channels) = (Cursor::new(Vec::new()), SpecificChannels::rgb(|Vec2(x, y)| texel(x, y)));
    Image::from_channels((8, 4), channels).write().to_buffered(&mut bytes).unwrap();
    bytes.into_inner()
}

fn written(name: &str, bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn try_load(name: &str, bytes: &[u8], options: &LoadOptions) -> fogbow::Result<LoadedEnvironment> {
    let (_folder, path) = written(name, bytes);
    load_environment(path, options)
}

fn sound_files() -> [(&'static str, Vec<u8>); 4] {
    let image = DynamicImage::from(gradient(16, 8));
    [
        ("a.hdr", encoded(image.clone(), ImageFormat::Hdr)),
        ("a.exr", exr(|x, y| (x as f32, y as f32, 2e5))),
        ("a.png", encoded(image.to_rgba8(), ImageFormat::Png)),
        ("grey.png", encoded(image.to_luma16(), ImageFormat::Png)),
    ]
}

#[test]
fn each_format_loads_without_a_warning() {
    for (name, bytes) in sound_files() {
        assert!(try_load(name, &bytes, &LoadOptions::default()).unwrap().warnings.is_empty(), "{name}");
    }
}

#[test]
fn a_damaged_file_is_an_error_that_names_it_and_the_cause() {
    let options = LoadOptions::default();
    for (name, bytes) in sound_files() {
        assert_names(try_load(name, &bytes[..bytes.len() / 2], &options), &format!("{name}: the image is damaged"));
    }
    assert_names(try_load("a.hdr", b"", &options), "a.hdr: it is not PNG");
    assert_names(try_load("a.hdr", b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 8000 +X 16000\n", &options), "cut off");
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(load_environment(folder.path().join("a.hdr"), &options).unwrap_err().kind(), ErrorKind::Io);
}

#[test]
fn values_that_are_no_light_are_mended() {
    let bytes = exr(|x, y| match (x, y) {
        (1, 2) => (f32::NAN, 1.0, 1.0),
        (_, 3) => (1.0, -0.5, f32::NEG_INFINITY),
        (5, 0) => (f32::INFINITY, 7.0, 1.0),
        _ => (1.0, 1.0, 1.0),
    });
    let expected = [
        "the environment is NaN at texel 1,2: 0 is taken",
        "the environment is infinite at texel 5,0: 7 is taken",
        "the environment is negative at texel 0,3 and 7 more: 0 is taken",
    ];
    assert_eq!(try_load("a.exr", &bytes, &LoadOptions::default()).unwrap().warnings, expected);
    assert_names(try_load("a.exr", &bytes, &LoadOptions::default().with_strict(true)), expected[0]);
}

#[test]
fn a_picture_of_another_shape_is_stretched() {
    let loaded = try_load("a.hdr", &encoded(gradient(5, 5), ImageFormat::Hdr), &LoadOptions::default());
    assert_eq!(loaded.unwrap().warnings, ["the environment is 5x5, which is not 2:1: it is stretched over the sphere"]);
}

#[test]
fn the_limits_the_root_and_the_ledger_hold() {
    let (_folder, path) = written("a.hdr", &encoded(gradient(16, 8), ImageFormat::Hdr));
    let limited = |limits| load_environment(&path, &LoadOptions::default().with_limits(limits));
    assert_names(limited(Limits::default().with_texture_side(15)), "texture_side");
    assert_names(limited(Limits::default().with_decompressed_bytes(3000)), "decompressed_bytes");
    let elsewhere = tempfile::tempdir().unwrap();
    assert_names(load_environment(&path, &LoadOptions::default().with_root(elsewhere.path())), "outside");
    let mut ledger = FileLedger::default();
    ledger.add_file(&path);
    assert_names(ledger.claim(&path), "this run reads it");
}

#[test]
fn a_backdrop_keeps_its_bytes_and_must_be_whole() {
    let image = RgbaImage::from_fn(5, 3, |x, y| Rgba([40 * x as u8, 90 * y as u8, 7, 200]));
    let (_folder, path) = written("a.png", &encoded(image.clone(), ImageFormat::Png));
    assert_eq!(load_picture(path, &LoadOptions::default()).unwrap(), image);
    let jpeg = encoded(DynamicImage::from(gradient(64, 64)).to_rgb8(), ImageFormat::Jpeg);
    let (_folder, path) = written("a.jpg", &jpeg[..jpeg.len() - 40]);
    assert_names(load_picture(path, &LoadOptions::default()), "cut off");
}
