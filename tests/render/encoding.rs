//! From light to bytes: exposure, the tone curves and sRGB.

use fogbow::glam::{DVec3, dvec3};
use fogbow::{Color, Lens, Material, Target, Tone, ToneCurve};

use crate::harness::assert_bytes;
use crate::random::{CURVES, Random};
use crate::reference::{decode, rgb};
use crate::stage::{Shape, Stage, grey, haze};

/// A stage with one unlit face for each pixel.
fn swatches(width: u32, height: u32, color: impl Fn(u32, u32) -> Color) -> Stage {
    let stage = Stage::sized(width, height).with_lens(Lens::orthographic(height.into()));
    let face = |(x, y)| {
        let face = Shape::quad(stage.point_at(x, y, 1.0), DVec3::X / 2.0, DVec3::Y / 2.0);
        face.edited(|vertex| vertex.color = rgb(color(x, y)).extend(1.0))
    };
    let faces = crate::harness::pixels(width, height).map(face).reduce(Shape::joined).unwrap();
    stage.with(faces, Material::unlit(Color::WHITE))
}

#[test]
fn unlit_faces_of_all_256_levels_come_out_as_the_bytes_that_went_in() {
    let bytes = |x: u32, _| [x as u8, 255 - x as u8, (x * 7) as u8];
    let color = |x, y| Color::srgb(bytes(x, y)[0], bytes(x, y)[1], bytes(x, y)[2]);
    swatches(256, 1, color).assert_bytes(bytes);

    let stage = Stage::sized(256, 1).with_lens(Lens::orthographic(1.0));
    let add = |stage: Stage, x| {
        let face = Shape::quad(stage.point_at(x, 0, 1.0), DVec3::X / 2.0, DVec3::Y);
        stage.with(face, Material::unlit(color(x, 0)))
    };
    (0..256).fold(stage, add).assert_bytes(bytes);
}

#[test]
fn a_background_comes_out_as_the_bytes_that_went_in() {
    for [r, g, b] in [[255; 3], [0; 3], [1, 128, 254]] {
        Stage::new().with_background(Color::srgb(r, g, b)).assert_flat([r, g, b]);
    }
    for level in 0..=255 {
        assert_bytes(&Target::new(3, 2, Color::srgb(level, level, level)).unwrap().resolve(), |_, _| [level; 3]);
    }
}

#[test]
fn colours_are_decoded_from_srgb() {
    for level in 0..=255 {
        let (light, exact) = (f64::from(Color::srgb(level, 0, 0).r), decode(f64::from(level) / 255.0));
        assert!((light - exact).abs() <= exact * 1e-7, "{level} is {light}, and not {exact}");
    }
}

#[test]
fn srgb_is_correctly_rounded_on_both_sides_of_every_step() {
    let first_of = |level: u32| {
        let step = decode((f64::from(level) - 0.5) / 255.0);
        if f64::from(step as f32) < step { (step as f32).next_up() } else { step as f32 }
    };
    let stage = swatches(255, 2, |x, y| grey(if y == 0 { first_of(x + 1).next_down() } else { first_of(x + 1) }));
    stage.assert_bytes(|x, y| [(x + y) as u8; 3]);
}

#[test]
fn half_fog_between_black_and_white_is_188() {
    Stage::new().with_fog(haze(Color::WHITE)).with_sheet(8.0, Material::unlit(Color::BLACK)).assert_flat([188; 3]);
}

#[test]
fn with_no_curve_light_above_one_is_clamped_channel_by_channel() {
    Stage::new().with_sheet(2.0, Material::unlit(Color::linear(70.0, 0.5, -3.0))).assert_flat([255, 188, 0]);
}

#[test]
fn exposure_comes_before_the_curve_and_applies_to_the_background() {
    for (tone, byte) in [
        (Tone::new(2.0, ToneCurve::None), 188),
        (Tone::new(4.0, ToneCurve::Reinhard), 188),
        (Tone::new(0.0, ToneCurve::None), 0),
    ] {
        let stage = Stage::new().with_tone(tone).with_background(grey(0.25));
        stage.with(Shape::square(2.0, 1.0), Material::unlit(grey(0.25))).assert_flat([byte; 3]);
    }
}

#[test]
fn each_tone_curve_is_that_of_three_js() {
    let light = |x: u32, y: u32| {
        let hue =
            if y == 0 { DVec3::ONE } else { (Random(y.into()).point(1.0) + dvec3(0.6, 0.7, 0.8)).max(DVec3::ZERO) };
        hue * 2f64.powf(f64::from(x) / 3.0 - 14.0)
    };
    let stage = swatches(80, 16, |x, y| light(x, y).as_vec3().to_array().into());
    for curve in CURVES {
        stage.clone().with_tone(Tone::new(1.3, curve)).assert_light_at(light);
    }
}

#[test]
fn every_curve_takes_the_brightest_light_to_white() {
    for curve in CURVES {
        let stage = Stage::new().with_tone(Tone::new(1e6, curve)).with_sheet(2.0, Material::unlit(grey(1e18)));
        stage.assert_light([1e18; 3]);
    }
}
