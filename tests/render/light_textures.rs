//! Textures that hold light above 1, and mips that the caller supplies.

use fogbow::glam::DAffine3;
use fogbow::image::{Rgba, Rgba32FImage, RgbaImage};
use fogbow::{Camera, Color, Frame, Geometry, Material, Output, RenderSettings, Sampler, Scene, Texture};

use crate::harness::{assert_names, render};

/// An image of that `side`, which the texture just fills.
fn showing(side: u32, texture: Texture) -> Frame {
    let corners = [[-1.0, 1.0, -1.0], [-1.0, -3.0, -1.0], [3.0, 1.0, -1.0]];
    let geometry = Geometry::builder(corners).uvs([[0.0, 0.0], [0.0, 2.0], [2.0, 0.0]]).build().unwrap();
    let mut scene = Scene::new();
    scene.add_shape(geometry, Material::unlit(Color::WHITE).with_color_map(texture), DAffine3::IDENTITY).unwrap();
    let camera = Camera::default().with_lens(fogbow::Lens::orthographic(2.0));
    render(&scene, &camera, &RenderSettings::new(side, side).with_output(Output::Light))
}

fn flat(side: u32, texel: [f32; 4]) -> Rgba32FImage {
    Rgba32FImage::from_pixel(side, side, Rgba(texel))
}

#[track_caller]
fn assert_light(frame: &Frame, expected: impl Fn(usize) -> [f32; 3]) {
    for (at, light) in frame.light().unwrap().iter().enumerate() {
        let is_near = light.iter().zip(expected(at)).all(|(got, wanted)| (got - wanted).abs() <= wanted / 2000.0);
        assert!(is_near, "pixel {at} is {light:?}, and not {:?}", expected(at));
    }
}

#[test]
fn light_keeps_three_digits_from_a_billionth_to_eight_billion() {
    let value = |at: usize| [1e-9 * 1.185f32.powi(at as i32), 8e9 / 1.1f32.powi(at as i32), 0.0];
    let image = Rgba32FImage::from_fn(16, 16, |x, y| {
        let [r, g, b] = value((16 * y + x) as usize);
        Rgba([r, g, b, 1.0])
    });
    assert_light(&showing(16, Texture::light(&image, Sampler::NEAREST).unwrap()), value);
}

#[test]
fn a_sun_of_one_texel_keeps_its_energy_in_the_last_mip() {
    for side in [16, 21] {
        let mut image = flat(side, [0.0, 1.0, 0.25, 1.0]);
        image[(5, 9)][0] = 1e6;
        let frame = showing(1, Texture::light(&image, Sampler::TRILINEAR).unwrap());
        assert_light(&frame, |_| [1e6 / (side * side) as f32, 1.0, 0.25]);
    }
}

#[test]
fn the_callers_mips_are_shown_and_those_left_out_are_made_from_the_last() {
    let colors = [(16, [255, 0, 0, 255]), (8, [0, 255, 0, 255]), (4, [0, 0, 255, 255])];
    let bytes = colors.map(|(side, color)| RgbaImage::from_pixel(side, side, Rgba(color)));
    let lights = colors.map(|(side, color)| flat(side, color.map(|byte| f32::from(byte / 255))));
    let textures = [
        Texture::color_levels(&bytes, Sampler::TRILINEAR),
        Texture::data_levels(&bytes, Sampler::TRILINEAR),
        Texture::light_levels(&lights, Sampler::TRILINEAR),
    ];
    for texture in textures.map(Result::unwrap) {
        for (side, color) in colors.into_iter().chain([(1, colors[2].1)]) {
            assert!(showing(side, texture.clone()).pixels().iter().all(|&pixel| pixel == color), "at {side}");
        }
    }
}

#[test]
fn bad_levels_and_bad_light_are_named() {
    let error = |levels: &[Rgba32FImage]| Texture::light_levels(levels, Sampler::TRILINEAR).unwrap_err();
    assert_names(&error(&[]), &["levels", "at least 1"]);
    assert_names(&error(&[flat(8, [1.0; 4]), flat(3, [1.0; 4])]), &["level 1", "3x3", "4x4"]);
    for bad in [f32::NAN, f32::INFINITY, -1.0] {
        let mut second = flat(4, [1.0; 4]);
        second[(3, 2)][1] = bad;
        assert_names(&error(&[flat(8, [1.0; 4]), second]), &["texel 3,2 of level 1"]);
    }
    let mut material = Material::lambert(Color::WHITE);
    material.normal_map = Some(Texture::light(&flat(1, [1.0; 4]), Sampler::NEAREST).unwrap().into());
    assert_names(&material.validate().unwrap_err(), &["texture of light"]);
}
