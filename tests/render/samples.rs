//! Four and sixteen samples in a pixel, and transparent backgrounds.

use fogbow::glam::{DVec2, DVec3, DVec4, dvec2, dvec3};
use fogbow::{Blend, Color, Cull, Lens, Light, Material, Samples, Shading, Tone, ToneCurve};

use crate::harness::pixels;
use crate::random::Random;
use crate::reference::encode;
use crate::stage::{Shape, Stage, Vertex, grey, haze};

/// Vulkan's standard positions, in sixteenths of a pixel from its top left corner.
#[rustfmt::skip]
const PATTERNS: [(Samples, &[[i64; 2]]); 2] = [
    (Samples::Four, &[[6, 2], [14, 6], [2, 10], [10, 14]]),
    (Samples::Sixteen, &[
        [9, 9], [7, 5], [5, 10], [12, 7], [3, 6], [10, 13], [13, 11], [11, 3],
        [6, 14], [8, 1], [4, 2], [2, 12], [0, 8], [15, 4], [14, 15], [1, 0],
    ]),
];
const SIDE: u32 = 64;

/// A stage on which a metre is a pixel.
fn board() -> Stage {
    Stage::sized(SIDE, SIDE).with_lens(Lens::orthographic(SIDE.into()))
}

fn at_pixel(place: DVec2, depth: f64) -> Vertex {
    Vertex::at(dvec3(place.x - f64::from(SIDE / 2), f64::from(SIDE / 2) - place.y, -depth))
}

/// Covers the columns left of `x`.
fn left_of(x: f64, depth: f64) -> Shape {
    Shape::soup([dvec2(x, -500.0), dvec2(-500.0, 0.0), dvec2(x, 500.0)].map(|place| at_pixel(place, depth)))
}

/// The top-left rule, in 256ths of a pixel.
fn covers([a, b, c]: [[i64; 2]; 3], point: [i64; 2]) -> bool {
    let side = |a: [i64; 2], b: [i64; 2], p: [i64; 2]| (b[1] - a[1]) * (p[0] - a[0]) - (b[0] - a[0]) * (p[1] - a[1]);
    let (b, c) = if side(a, b, c) < 0 { (c, b) } else { (b, c) };
    let is_top_left = |from: [i64; 2], to: [i64; 2]| to[1] > from[1] || (to[1] == from[1] && to[0] < from[0]);
    let inside = |(from, to)| side(from, to, point) > 0 || (side(from, to, point) == 0 && is_top_left(from, to));
    side(a, b, c) != 0 && [(a, b), (b, c), (c, a)].into_iter().all(inside)
}

#[test]
fn samples_sit_at_vulkans_positions_and_follow_the_top_left_rule() {
    for (seed, (samples, pattern)) in (0..4).zip(PATTERNS.into_iter().cycle()) {
        let mut random = Random(seed);
        // Corners on the samples' own grid make many ties. The sizes run from under a pixel to several tiles.
        let mut triangle = |_| {
            let (step, reach) = (random.pick(&[1, 16, 16]), random.pick(&[200, 600, 3000, 30_000]));
            let middle = [(); 2].map(|()| random.below(SIDE * 256));
            [(); 3]
                .map(|()| middle.map(|at| (i64::from(at + random.below(2 * reach)) - i64::from(reach)) / step * step))
        };
        let triangles: Vec<_> = (0..150).map(&mut triangle).collect();
        let corners = triangles.iter().zip(1..).flat_map(|(corners, k)| {
            let color = DVec4::new(f64::from(k), 1.0, 0.0, 1.0);
            corners.map(|[x, y]| Vertex { color, ..at_pixel(dvec2(x as f64, y as f64) / 256.0, f64::from(k)) })
        });
        let (shape, white) = (Shape::soup(corners), Material::unlit(Color::WHITE).with_cull(Cull::None));
        let [summed, nearest, masked] =
            [white.clone().with_blend(Blend::Additive), white.clone(), white.with_mask(0.5)]
                .map(|material| board().with(shape.clone(), material).rendered_fully(samples));
        assert_eq!(masked.light(), nearest.light());
        for (index, (x, y)) in pixels(SIDE, SIDE).enumerate() {
            let (mut sum, mut first) = (0, 0);
            for [right, down] in pattern {
                let point = [i64::from(x) * 256 + right * 16, i64::from(y) * 256 + down * 16];
                let hits = || triangles.iter().zip(1..).filter(|&(&corners, _)| covers(corners, point)).map(|(_, k)| k);
                (sum, first) = (sum + hits().sum::<i32>(), first + hits().next().unwrap_or(0));
            }
            let found = [&summed, &nearest].map(|frame| frame.light().unwrap()[index][0] * pattern.len() as f32);
            assert_eq!(found, [sum as f32, first as f32], "at {x},{y} with seed {seed}");
        }
    }
}

#[test]
fn shading_never_extrapolates_past_an_edge() {
    // Red goes from 0 to 1 across a strip a third of a pixel wide, and green the other way.
    let vertex = |uv: DVec2| Vertex {
        color: DVec4::new(uv.x, 1.0 - uv.x, 1.0, 1.0),
        ..at_pixel(dvec2(10.0 + uv.x / 3.0 + 7.0 * uv.y, 64.0 * uv.y), 1.0)
    };
    for (samples, _) in PATTERNS {
        let frame = board().with(Shape::grid(1, 1, vertex), Material::unlit(Color::WHITE)).rendered_fully(samples);
        let lit: Vec<_> = frame.light().unwrap().iter().filter(|light| light[2] > 0.0).collect();
        assert!(lit.len() >= 64);
        assert!(
            lit.iter()
                .all(|[red, green, share, _]| (red + green - share).abs() < 1e-4 && red.max(*green) <= share + 1e-4)
        );
    }
}

#[test]
fn a_pixel_within_one_triangle_is_as_with_one_sample() {
    let floor = Shape::triangle([dvec3(-900.0, -500.0, -1.0), dvec3(900.0, -500.0, -4.0), dvec3(0.0, 900.0, -9.0)]);
    let lamp = Light::point(dvec3(0.0, 1.0, -1.0), Color::WHITE, 30.0);
    let stage = Stage::new().with(floor, Material::lambert(grey(0.6))).with_light(lamp).with_fog(haze(grey(0.3)));
    let one = stage.rendered_fully(Samples::One);
    for (samples, _) in PATTERNS {
        assert_eq!(stage.rendered_fully(samples).light(), one.light());
    }
}

#[test]
fn each_sample_goes_through_the_curve_so_that_a_bright_edge_is_smooth() {
    for (curve, toned) in [(ToneCurve::None, 1.0), (ToneCurve::Reinhard, 6.0 / 7.0)] {
        let stage = board().with(left_of(10.5, 1.0), Material::unlit(grey(6.0))).with_tone(Tone::new(1.0, curve));
        for (samples, _) in PATTERNS {
            let frame = stage.rendered_fully(samples);
            assert_eq!(frame.pixel(10, 5)[0], encode(toned / 2.0).round() as u8);
            assert_eq!(frame.light().unwrap()[10], [3.0, 3.0, 3.0, 1.0]);
            let over_nothing = stage.clone().with_background(Color::TRANSPARENT).rendered_fully(samples).pixel(10, 5);
            assert_eq!([over_nothing[0], over_nothing[3]], [encode(toned).round() as u8, 128]);
        }
    }
}

#[test]
fn samples_of_data_and_of_light_are_finished_apart_and_weighted_by_count() {
    // One sample of the four shows a normal, whose blue is 1. The exposure takes the others from 12 to 3.
    let stage = board().with(left_of(10.25, 1.0), Material::new(Shading::Normals, Color::WHITE));
    let stage = stage.with_background(grey(12.0)).with_tone(Tone::new(0.25, ToneCurve::Reinhard));
    let frame = stage.rendered_fully(Samples::Four);
    assert_eq!(frame.pixel(9, 5), [128, 128, 255, 255]);
    assert_eq!(frame.pixel(10, 5)[2], encode((1.0 + 3.0 * 0.75) / 4.0).round() as u8);
}

#[test]
fn white_over_a_transparent_background_has_no_fringe() {
    let corners = [dvec2(30.3, 2.1), dvec2(3.7, 50.9), dvec2(61.2, 60.4)].map(|place| at_pixel(place, 1.0));
    let stage =
        board().with_background(grey(0.2).with_alpha(0.0)).with(Shape::soup(corners), Material::unlit(Color::WHITE));
    for (samples, pattern) in PATTERNS {
        let frame = stage.rendered_fully(samples);
        assert!(frame.pixels().iter().all(|&[r, g, b, a]| [r, g, b] == [if a > 0 { 255 } else { 0 }; 3]));
        let alphas: std::collections::BTreeSet<_> = frame.pixels().iter().map(|pixel| pixel[3]).collect();
        assert_eq!(alphas.len(), pattern.len() + 1);
    }
}

#[test]
fn a_glow_over_a_transparent_background_survives_in_the_bytes_and_is_as_stored_in_the_light() {
    let glow = Material::unlit(Color::linear(0.5, 0.25, 0.0)).with_blend(Blend::Additive);
    let stage = board().with_background(grey(0.0).with_alpha(0.0)).with(Shape::square(1.0, 99.0), glow);
    let frame = stage.clone().rendered_fully(Samples::Four);
    assert_eq!(frame.pixel(3, 3), [255, 188, 0, 128]);
    let toned = stage.with_tone(Tone::new(9.0, ToneCurve::Aces)).rendered_fully(Samples::Four);
    assert_eq!([frame.light().unwrap()[0], toned.light().unwrap()[0]], [[0.5, 0.25, 0.0, 0.0]; 2]);
}

#[test]
fn a_closed_mesh_has_no_crack_between_its_samples() {
    let glow = Material::unlit(grey(0.25)).with_blend(Blend::Additive);
    for (seed, (samples, _)) in (0..8).zip(PATTERNS.into_iter().cycle()) {
        let stage = Stage::new()
            .looking(Random(seed).point(0.5), DVec3::ONE)
            .with(Shape::sphere(9, 7).reversed(), glow.clone());
        assert!(stage.rendered_fully(samples).light().unwrap().iter().all(|light| light[0] == 0.25), "seed {seed}");
    }
}
