//! The four blends, each with its own rule for fog.

use fogbow::glam::DVec3;
use fogbow::{Batch, Blend, Color, DrawSettings, FogView, Material, Target};

use crate::harness::{Outcome, draw_over};
use crate::random::Random;
use crate::stage::{Shape, Stage, cover, grey, haze};

const BEHIND: [f64; 3] = [0.2, 0.4, 0.8];
const FOG: [f64; 3] = [0.5, 0.3, 0.1];
const SURFACE: [f64; 3] = [0.9, 0.6, 0.25];
const ALPHA: f64 = 0.4;

fn color(light: [f64; 3]) -> Color {
    light.map(|light| light as f32).into()
}

/// Asserts a blend's result, given the surface, what is behind, the fog's colour and the veil.
#[track_caller]
fn assert_blend(blend: Blend, result: impl Fn(f64, f64, f64, f64) -> f64) {
    for (depth, is_fogged, veil) in [(8.0, false, 0.0), (4.0, true, 0.15625), (8.0, true, 0.5), (20.0, true, 1.0)] {
        let material = Material::unlit(color(SURFACE)).with_opacity(ALPHA as f32).with_blend(blend).with_fog(is_fogged);
        let stage = Stage::new().with_background(color(BEHIND)).with_fog(haze(color(FOG))).with_sheet(depth, material);
        stage.assert_light([0, 1, 2].map(|k| result(SURFACE[k], BEHIND[k], FOG[k], veil)));
    }
}

#[test]
fn alpha_covers_by_its_alpha_with_a_fogged_colour() {
    assert_blend(Blend::Alpha, |rgb, dst, f, v| (rgb * (1.0 - v) + f * v) * ALPHA + dst * (1.0 - ALPHA));
}

#[test]
fn premultiplied_takes_its_colour_as_it_is_and_fog_by_its_alpha() {
    assert_blend(Blend::Premultiplied, |rgb, dst, f, v| rgb * (1.0 - v) + f * ALPHA * v + dst * (1.0 - ALPHA));
}

#[test]
fn additive_fades_to_nothing_in_fog() {
    assert_blend(Blend::Additive, |rgb, dst, _, v| dst + rgb * ALPHA * (1.0 - v));
}

#[test]
fn multiply_fades_into_the_fog() {
    assert_blend(Blend::Multiply, |rgb, dst, f, v| {
        let m = 1.0 + (rgb - 1.0) * ALPHA;
        m * dst + (1.0 - m) * f * v
    });
}

#[test]
fn a_filter_in_full_fog_leaves_the_fog_as_it_is() {
    let fog = Color::srgb(160, 170, 190);
    let filter = Material::unlit(color(SURFACE)).with_blend(Blend::Multiply);
    Stage::new().with_background(fog).with_fog(haze(fog)).with_sheet(30.0, filter).assert_flat([160, 170, 190]);
}

#[test]
fn a_hundred_black_additive_quads_in_grey_fog_change_no_byte() {
    let clear = Stage::new().with_fog(haze(grey(0.5))).with_background(grey(0.5));
    let clear = clear.with(Shape::square(12.0, 7.0), Material::unlit(color(SURFACE)));
    let mut random = Random(1);
    let add = |stage: Stage, _| {
        let sprite = Shape::quad(random.point(3.0).with_z(random.between(-20.0, -2.0)), DVec3::X * 2.0, DVec3::Y * 2.0);
        stage.with(sprite, Material::unlit(Color::BLACK).with_blend(Blend::Additive))
    };
    let crowded = (0..100).fold(clear.clone(), add);
    (crowded.rendered(), crowded.drawn()).assert_same(&(clear.rendered(), clear.drawn()));
}

#[test]
fn an_additive_half_at_half_veil_adds_a_quarter() {
    let glow = Material::unlit(grey(0.5)).with_blend(Blend::Additive);
    Stage::new().with_fog(haze(grey(0.5))).with_background(grey(0.5)).with_sheet(8.0, glow).assert_light([0.75; 3]);
}

/// The light of one layer at a veil of a half in fog of 0.5, over that background.
fn stored(layer: [f32; 4], blend: Blend, background: Color) -> [f32; 4] {
    let (material, vertices) = (Material::unlit(layer.into()).with_blend(blend), cover(8.0));
    let settings = DrawSettings::default().with_fog(FogView::new(&haze(grey(0.5))).unwrap());
    draw_over(&Target::new(9, 9, background).unwrap(), &[Batch::new(&vertices, &material)], &settings).light(4, 4)
}

#[test]
fn clear_premultiplied_texels_pick_up_no_fog() {
    let cases = [
        ([0.0; 4], [0.0; 3]),
        ([1.0, 0.5, 0.0, 0.0], [0.5, 0.25, 0.0]),
        ([0.2, 0.0, 0.0, 0.25], [0.1625, 0.0625, 0.0625]),
    ];
    for (texel, fogged) in cases {
        let material = Material::unlit(texel.into()).with_blend(Blend::Premultiplied);
        Stage::new().with_fog(haze(grey(0.5))).with_sheet(8.0, material).assert_light(fogged);
    }
}

#[test]
fn fog_leaves_alpha_alone() {
    let (layer, half_clear) = ([1.0, 0.5, 0.0, 0.25], Color::BLACK.with_alpha(0.5));
    assert_eq!(stored(layer, Blend::Opaque, Color::TRANSPARENT), [0.75, 0.5, 0.25, 1.0]);
    assert_eq!(stored(layer, Blend::Alpha, Color::TRANSPARENT), [0.1875, 0.125, 0.0625, 0.25]);
    assert_eq!(stored(layer, Blend::Premultiplied, half_clear), [0.5625, 0.3125, 0.0625, 0.625]);
    assert_eq!(stored(layer, Blend::Additive, half_clear), [0.125, 0.0625, 0.0, 0.5]);
}

#[test]
fn multiply_keeps_the_alpha_behind_it_and_adds_fog_by_that_alpha() {
    let filter = [1.0, 0.5, 0.0, 1.0];
    assert_eq!(stored(filter, Blend::Multiply, Color::TRANSPARENT), [0.0; 4]);
    assert_eq!(stored(filter, Blend::Multiply, Color::WHITE.with_alpha(0.5)), [0.5, 0.3125, 0.125, 0.5]);
}

#[test]
fn blending_is_in_linear_light_and_is_not_clamped_between_layers() {
    let stage = Stage::new().with_sheet(3.0, Material::unlit(grey(8.0)));
    stage.with_sheet(2.0, Material::unlit(grey(0.0625)).with_blend(Blend::Multiply)).assert_flat([188; 3]);
}
