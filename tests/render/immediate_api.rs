//! `rasterize_all` and `draw`: batches, viewports and targets.

use fogbow::{
    Batch, Blend, Color, Cull, DrawSettings, FogMetric, FogView, Length, Lens, Material, RasterVertex, Rect, Target,
    Tone, ToneCurve, linear_fog, rasterize_all,
};

use crate::harness::{Outcome, assert_bytes, blank, draw_over, pixels};
use crate::random::Random;
use crate::stage::{BLUE, GREEN, Projected, RED, cover, grey, haze};

/// The light that the batches leave at the centre of a black target.
#[track_caller]
fn light(batches: &[Batch]) -> [f32; 4] {
    draw_over(&blank(9, 9), batches, &DrawSettings::default()).light(4, 4)
}

#[test]
fn glass_before_a_wall_in_fog_gives_the_documented_pixels() {
    let sky = Color::srgb(160, 170, 190);
    let fog = linear_fog(sky, Length::meters(2.0), Length::meters(30.0)).unwrap();
    let settings = DrawSettings::default().with_fog(FogView::new(&fog).unwrap());
    let [wall, pane] =
        [16.0, 9.0].map(|depth| [(32.0, 4.0), (4.0, 60.0), (60.0, 60.0)].map(|(x, y)| RasterVertex::new(x, y, depth)));
    let brick = Material::unlit(Color::srgb(200, 60, 40));
    let glass = Material::unlit(Color::srgb(150, 200, 240)).with_blend(Blend::Alpha).with_opacity(0.3);
    let batches = [Batch::new(&wall, &brick), Batch::new(&pane, &glass)];

    let mut target = Target::new(64, 64, sky).unwrap();
    let on_every_backend = draw_over(&target, &batches, &settings);
    rasterize_all(&batches, &settings, &mut target).unwrap();
    target.assert_same(&on_every_backend);
    assert_eq!(
        [(0, 0), (32, 40)].map(|(x, y)| target.resolve().pixel(x, y)),
        [[160, 170, 190, 255], [173, 154, 176, 255]]
    );
}

#[test]
fn no_batches_and_empty_batches_draw_nothing() {
    let red = Material::unlit(RED);
    assert_eq!(light(&[]), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!(light(&[Batch::new(&[], &red), Batch::new(&cover(1.0), &red).with_indices(&[])]), [0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn indices_choose_the_vertices() {
    let vertices = [cover(1.0).map(|vertex| vertex.with_color(RED)), cover(2.0).map(|vertex| vertex.with_color(GREEN))];
    let white = Material::unlit(Color::WHITE);
    assert_eq!(
        light(&[Batch::new(vertices.as_flattened(), &white).with_indices(&[4, 5, 3, 0, 2, 1])]),
        [0.0, 1.0, 0.0, 1.0]
    );
}

#[test]
fn a_batch_may_override_culling_the_depth_test_and_the_depth_write() {
    let (near, far, red, green) = (cover(1.0), cover(2.0), Material::unlit(RED), Material::unlit(GREEN));
    let (front, back) = (Batch::new(&near, &red), Batch::new(&far, &green));
    assert_eq!(light(&[front, back]), [1.0, 0.0, 0.0, 1.0]);
    for batches in [
        [front.with_cull(Cull::Front), back],
        [front, back.with_depth_test(false)],
        [front.with_depth_write(false), back],
    ] {
        assert_eq!(light(&batches), [0.0, 1.0, 0.0, 1.0]);
    }
    let glow = Material::unlit(BLUE).with_blend(Blend::Additive);
    assert_eq!(light(&[Batch::new(&near, &glow).with_depth_write(true), back]), [0.0, 0.0, 1.0, 1.0]);
}

#[test]
fn batches_are_drawn_in_the_order_given_whatever_their_blend() {
    let (depths, wall) = ([1.0, 2.0, 3.0].map(cover), Material::unlit(RED));
    let [green, blue] = [GREEN, BLUE].map(|color| Material::unlit(color).with_blend(Blend::Alpha).with_opacity(0.5));
    let [near, middle, far] =
        [(0, &green), (1, &blue), (2, &wall)].map(|(k, material)| Batch::new(&depths[k], material));
    assert_eq!(light(&[near, middle, far]), [1.0, 0.0, 0.0, 1.0]);
    assert_eq!(light(&[near, far, middle]), [0.5, 0.0, 0.5, 1.0]);
    assert_eq!(light(&[far, near, middle]), [0.25, 0.25, 0.5, 1.0]);
}

#[test]
fn an_opaque_tie_goes_to_the_earlier_batch_and_to_the_earlier_call() {
    let [a, b, c] =
        [(-1.0, -1.0, 1.3), (-1.0, 99.0, 7.1), (99.0, -1.0, 2.9)].map(|(x, y, depth)| RasterVertex::new(x, y, depth));
    let (first, later, settings) = ([a, b, c], [b, c, a, c, a, b, c, b, a], DrawSettings::default());
    let (green, red) = (Material::unlit(GREEN), Material::unlit(RED).with_cull(Cull::None));
    let target = draw_over(&blank(40, 40), &[Batch::new(&first, &green), Batch::new(&later, &red)], &settings);
    assert_bytes(&draw_over(&target, &[Batch::new(&later, &red)], &settings).resolve(), |_, _| [0, 255, 0]);
}

#[test]
fn the_lens_decides_whether_depth_is_interpolated_with_perspective() {
    // Half way across, a slope from 1 m to 3 m is at 1.5 m under perspective, and else at 2 m.
    let slope =
        [(0.0, -90.0, 1.0), (0.0, 90.0, 1.0), (9.0, 4.5, 3.0)].map(|(x, y, depth)| RasterVertex::new(x, y, depth));
    let (wall, green, red) = (cover(1.75), Material::unlit(GREEN), Material::unlit(RED));
    let batches = [Batch::new(&slope, &green), Batch::new(&wall, &red)];
    for (lens, winner) in [(Lens::default(), GREEN), (Lens::orthographic(1.0), RED)] {
        assert_eq!(
            draw_over(&blank(9, 9), &batches, &DrawSettings::default().with_lens(lens)).light(4, 4),
            <[f32; 4]>::from(winner)
        );
    }
}

#[test]
fn the_lens_planes_clip_nothing_and_an_orthographic_depth_may_be_negative() {
    let (green, red) = (Material::unlit(GREEN), Material::unlit(RED));
    for (lens, nearer, farther) in [
        (Lens::default(), 1e-6, 2e-6),
        (Lens::default(), 1e20, 2e20),
        (Lens::orthographic(1.0), -2.0, -1.0),
        (Lens::orthographic(1.0), -1.0, 0.0),
    ] {
        let [nearer, farther] = [nearer, farther].map(cover);
        let batches = [Batch::new(&farther, &red), Batch::new(&nearer, &green), Batch::new(&farther, &red)];
        let target = draw_over(&blank(9, 9), &batches, &DrawSettings::default().with_lens(lens.with_range(1.0, 2.0)));
        assert_bytes(&target.resolve(), |_, _| [0, 255, 0]);
    }
}

#[test]
fn a_viewport_holds_the_picture_that_a_target_of_its_size_would() {
    for seed in 0..8 {
        let stage = Random(seed).stage(50.0).with_fog(haze(RED).with_metric(FogMetric::Distance));
        let (alone, projected) = (stage.drawn(), stage.projected());
        let batches: Vec<_> = projected.iter().map(Projected::batch).collect();
        let settings = stage.draw_settings().with_viewport(Rect::new(37, 5, stage.width, stage.height));
        let empty = Target::new(110, 60, stage.background).unwrap();
        let target = draw_over(&empty, &batches, &settings);
        for (x, y) in pixels(110, 60) {
            let is_inside = (37..37 + stage.width).contains(&x) && (5..5 + stage.height).contains(&y);
            let expected = if is_inside { alone.light(x - 37, y - 5) } else { empty.light(x, y) };
            assert_eq!(target.light(x, y), expected, "at {x},{y} for seed {seed}");
        }
    }
}

#[test]
fn a_scissor_limits_colour_and_depth_to_pixels_of_the_target() {
    let (near, far, red, green) = (cover(1.0), cover(2.0), Material::unlit(RED), Material::unlit(GREEN));
    let viewport = DrawSettings::default().with_viewport(Rect::new(10, 0, 100, 100));
    for (x, y, width, height) in [(3, 31, 30, 2), (33, 5, u32::MAX, u32::MAX), (20, 20, 0, 9), (900, 0, 5, 5)] {
        let target = draw_over(
            &blank(70, 40),
            &[Batch::new(&near, &red)],
            &viewport.clone().with_scissor(Rect::new(x, y, width, height)),
        );
        let target = draw_over(&target, &[Batch::new(&far, &green)], &DrawSettings::default());
        let is_inside = |i: u32, j: u32| i >= x.max(10) && i - x < width && j >= y && j - y < height;
        assert_bytes(&target.resolve(), |i, j| if is_inside(i, j) { [255, 0, 0] } else { [0, 255, 0] });
    }
}

#[test]
fn a_target_can_be_cleared_wholly_or_in_depth_alone() {
    let (near, far, settings) = (cover(1.0), cover(2.0), DrawSettings::default());
    let (wall, glow) = (Material::unlit(RED), Material::unlit(GREEN).with_blend(Blend::Additive));
    let then_a_glow_behind = |target: &Target| draw_over(target, &[Batch::new(&far, &glow)], &settings).resolve();
    let mut target = draw_over(&blank(40, 40), &[Batch::new(&near, &wall)], &settings);
    assert_bytes(&then_a_glow_behind(&target), |_, _| [255, 0, 0]);

    let mut cleared = target.clone();
    cleared.clear(BLUE).unwrap();
    assert_bytes(&then_a_glow_behind(&cleared), |_, _| [0, 255, 255]);
    target.clear_depth();
    assert_bytes(&then_a_glow_behind(&target), |_, _| [255, 255, 0]);
}

#[test]
fn a_target_keeps_the_data_mark_between_calls_until_it_is_cleared() {
    let (vertices, tone) = (cover(1.0).map(|vertex| vertex.with_uv([0.2, 0.4])), Tone::new(2.0, ToneCurve::None));
    let [uv, nothing] =
        [Material::new(fogbow::Shading::Uv, RED), Material::unlit(Color::BLACK).with_blend(Blend::Additive)];
    let draw =
        |target: Target, material| draw_over(&target, &[Batch::new(&vertices, material)], &DrawSettings::default());
    let mut target = [&uv, &nothing].into_iter().fold(blank(40, 40), draw);
    target.clear_depth();
    assert_bytes(&target.resolve_with(tone).unwrap(), |_, _| [51, 102, 0]);
    target.clear(grey(0.25)).unwrap();
    assert_bytes(&target.resolve_with(tone).unwrap(), |_, _| [188; 3]);
}
