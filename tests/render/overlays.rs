//! Materials that stay out of the tone curve, and sprites from 2D graphics libraries.

use fogbow::glam::DVec3;
use fogbow::{
    Batch, Blend, Color, DrawSettings, Material, Sampler, Samples, SpriteLayout, Target, Texture, Tone, ToneCurve,
};

use crate::agreement::{for_seeds, wild_stage};
use crate::harness::{Outcome, assert_bytes, assert_names, blank, draw_over, draw_scene_over, heavy, render};
use crate::random::{BLENDS, CURVES};
use crate::reference::{ByteRange, decode, encode, rgb, toned_bounds};
use crate::stage::{Stage, cover, grey, haze};

const ACES: Tone = Tone::new(1.0, ToneCurve::Aces);

fn overlay(color: Color) -> Material {
    Material::unlit(color).with_tone_mapping(false)
}

fn toned(color: Color, tone: Tone) -> DVec3 {
    toned_bounds(rgb(color), DVec3::ZERO, tone)[0]
}

#[track_caller]
fn assert_shows(stage: &Stage, light: DVec3) {
    let range = ByteRange::of_light(light, DVec3::splat(1e-4), Tone::default());
    for frame in stage.frames() {
        assert!(frame.pixels().iter().all(|&pixel| range.holds(pixel)), "{:?} is not in {range:?}", frame.pixel(0, 0));
    }
}

#[test]
fn an_opaque_overlay_comes_out_as_authored_under_any_tone() {
    Stage::new().with_tone(ACES).with_sheet(1.0, Material::unlit(Color::WHITE)).assert_flat([226; 3]);
    for (curve, [r, g, b]) in CURVES.into_iter().zip([[255; 3], [200, 60, 1], [255; 3], [0, 128, 255], [3, 2, 1]]) {
        let (tone, material) = (Tone::new(3.0, curve), overlay(Color::srgb(r, g, b)));
        Stage::new().with_tone(tone).with_sheet(1.0, material.clone()).assert_flat([r, g, b]);
        // Here the draw need not know the tone.
        let target = draw_over(&blank(9, 9), &[Batch::new(&cover(1.0), &material)], &DrawSettings::default());
        assert_bytes(&target.resolve_with(tone).unwrap(), |_, _| [r, g, b]);
    }
}

#[test]
fn a_blended_overlay_lies_over_the_picture_as_it_would_have_come_out() {
    let (wall, paint) = (Color::linear(6.0, 0.8, 0.05), Color::linear(0.1, 0.3, 0.2));
    for (blend, curve) in BLENDS.into_iter().zip(&CURVES[1..]) {
        let tone = Tone::new(0.5, *curve);
        let (behind, own) = (toned(wall, tone), rgb(paint));
        let expected = match blend {
            Blend::Alpha => own * 0.25 + behind * 0.75,
            Blend::Premultiplied => own + behind * 0.75,
            Blend::Additive => own * 0.25 + behind,
            _ => DVec3::ONE.lerp(own, 0.25) * behind,
        };
        let stage = Stage::new().with_tone(tone).with_sheet(2.0, Material::unlit(wall));
        assert_shows(&stage.with_sheet(1.0, overlay(paint).with_blend(blend).with_opacity(0.25)), expected);
    }
}

#[test]
fn smoke_before_an_overlay_goes_through_the_curve_by_itself() {
    let (label, smoke) = (Color::linear(0.5, 0.25, 0.1), Color::linear(0.2, 3.0, 0.4));
    for (opacity, blend) in [(0.001, Blend::Alpha), (0.4, Blend::Alpha), (0.4, Blend::Additive)] {
        let stage = Stage::new().with_tone(ACES).with_sheet(2.0, overlay(label));
        let kept = if blend == Blend::Alpha { 1.0 - opacity } else { 1.0 };
        let expected = toned(smoke, ACES) * opacity + rgb(label) * kept;
        assert_shows(
            &stage.with_sheet(1.0, Material::unlit(smoke).with_blend(blend).with_opacity(opacity as f32)),
            expected,
        );
    }
}

#[test]
fn a_clear_overlay_leaves_the_light_behind_it_as_it_was() {
    let glow = Material::unlit(grey(2.0)).with_blend(Blend::Additive);
    let stage = Stage::new().with_tone(ACES).with_sheet(3.0, Material::unlit(grey(0.7))).with_sheet(1.0, glow);
    let clear = overlay(Color::WHITE).with_blend(Blend::Alpha).with_opacity(0.0);
    Vec::from(stage.frames()).assert_same(&stage.with_sheet(2.0, clear).frames().into());
}

#[test]
fn an_overlay_fades_into_the_fog_as_that_comes_out() {
    let sky = Color::linear(0.3, 0.5, 2.0);
    let stage = Stage::new().with_tone(ACES).with_fog(haze(sky)).with_background(sky);
    assert_shows(&stage.clone().with_sheet(8.0, overlay(Color::WHITE)), toned(sky, ACES).lerp(DVec3::ONE, 0.5));
    assert_shows(&stage.with_sheet(20.0, overlay(Color::WHITE)), toned(sky, ACES));
}

#[test]
fn a_half_clear_overlay_over_nothing_keeps_its_colour_and_its_alpha() {
    let panel = overlay(Color::srgb(200, 100, 50)).with_blend(Blend::Alpha).with_opacity(0.4);
    for frame in Stage::new().with_tone(ACES).with_background(Color::TRANSPARENT).with_sheet(1.0, panel).frames() {
        assert_eq!(frame.pixel(5, 5), [200, 100, 50, 102]);
    }
}

#[test]
fn a_target_refuses_a_tone_other_than_the_one_that_an_overlay_was_blended_under() {
    let (vertices, panel) = (cover(1.0), overlay(Color::WHITE).with_blend(Blend::Alpha).with_opacity(0.5));
    let batches = [Batch::new(&vertices, &panel)];
    let mut target =
        draw_over(&Target::new(9, 9, grey(5.0)).unwrap(), &batches, &DrawSettings::default().with_tone(ACES));
    target.resolve().assert_same(&target.resolve_with(ACES).unwrap());
    assert_names(&target.resolve_with(Tone::default()).unwrap_err(), &["Aces", "with_tone"]);
    assert_names(&fogbow::rasterize_all(&batches, &DrawSettings::default(), &mut target).unwrap_err(), &["with_tone"]);
    target.clear(Color::BLACK).unwrap();
    assert_bytes(&target.resolve_with(Tone::default()).unwrap(), |_, _| [0; 3]);
}

#[test]
fn random_scenes_with_overlays_give_the_same_bytes_on_every_back_end_and_in_a_target() {
    for_seeds("FOGBOW_SEEDS", 45, |random| {
        let mut stage = Stage { view: None, order: Default::default(), anisotropy: None, ..wild_stage(random) };
        stage.tone = Tone::new(random.single(0.4, 2.5), random.pick(&CURVES));
        for (_, surface) in stage.props.iter_mut().flat_map(|prop| &mut prop.primitives) {
            surface.material.tone_mapped = random.chance(0.6);
        }
        let (scene, settings) =
            (stage.scene(), DrawSettings::default().with_camera(&stage.camera).with_tone(stage.tone));
        let check = |samples| {
            let empty = Target::with_samples(stage.width, stage.height, stage.background, samples).unwrap();
            let frame = render(&scene, &stage.camera, &stage.render_settings().with_samples(samples));
            draw_scene_over(&empty, &scene, &settings)
                .resolve_with(stage.tone)
                .unwrap()
                .difference(&frame)
                .map_or(Ok(()), Err)
        };
        check(Samples::One).and(heavy(|| check(Samples::Four)))
    });
}

#[test]
fn a_sprite_shows_as_it_was_drawn_and_fades_by_its_opacity() {
    let argb = |[r, g, b, a]: [u8; 4]| u32::from_be_bytes([a, r, g, b]).to_ne_bytes();
    for (pixel, straight) in [([128; 4], [255u8; 3]), ([51, 20, 0, 51], [255, 100, 0]), ([0; 4], [0; 3])] {
        for (bytes, layout, blend) in
            [(pixel, SpriteLayout::Rgba, Blend::Premultiplied), (argb(pixel), SpriteLayout::Argb32, Blend::Alpha)]
        {
            for opacity in [1.0, 0.5, 0.0] {
                let texture = Texture::sprite(&bytes.repeat(6), 3, 2, layout, Sampler::TRILINEAR).unwrap();
                let material =
                    Material::unlit(Color::WHITE).with_color_map(texture).with_blend(blend).with_opacity(opacity);
                let white = Target::new(9, 9, Color::WHITE).unwrap();
                let target = draw_over(&white, &[Batch::new(&cover(1.0), &material)], &DrawSettings::default());
                let alpha = f64::from(pixel[3]) / 255.0 * f64::from(opacity);
                let expected =
                    straight.map(|byte| encode(decode(f64::from(byte) / 255.0) * alpha + 1.0 - alpha).round() as u8);
                assert_bytes(&target.resolve(), |_, _| expected);
            }
        }
    }
    assert_names(&Texture::sprite(&[0; 20], 3, 2, SpriteLayout::Rgba, Sampler::TRILINEAR).unwrap_err(), &["20", "3x2"]);
}
