//! Each sample's blended fragments go from far to near, and count in the data if they are opaque enough.

use fogbow::glam::{DAffine3, DVec3, DVec4, dvec3};
use fogbow::{Blend, Color, Cull, Lens, Material, Output, Samples, no_fog};

use crate::harness::{Outcome, assert_bytes, heavy, one_in, render};
use crate::order::{glass, painted};
use crate::outputs::data_of;
use crate::random::{BLENDS, Random};
use crate::reference::{self, encode};
use crate::stage::{BLUE, GREEN, RED, Shape, Stage, Vertex};

fn two_sided(color: Color) -> Material {
    glass(color).with_cull(Cull::None)
}

#[test]
fn a_cube_that_is_nearly_opaque_shows_its_outside() {
    let cube = Shape::cube().edited(|vertex| vertex.color = (vertex.position * 0.5 + 0.5).extend(1.0));
    for seed in 0..6 {
        let stage = Stage::new().looking(Random(seed).point(1.0).normalize() * 3.0, DVec3::ZERO);
        let [solid, clear] = [Material::unlit(Color::WHITE), two_sided(Color::WHITE).with_opacity(0.9999)]
            .map(|material| stage.clone().with(cube.clone(), material).rendered());
        assert!(fogbow::compare(&solid, &clear).unwrap().max_difference <= 1, "seed {seed}");
    }
}

#[test]
fn panes_that_cross_are_each_in_front_where_they_are_nearer() {
    let blade = |slope: f64| Shape::quad(dvec3(0.75, 0.0, -6.0), dvec3(20.0, 0.0, 20.0 * slope), DVec3::Y * 40.0);
    let stage = Stage::sized(64, 32).with(blade(0.1), glass(RED)).with(blade(-0.2), glass(GREEN));
    let [half, quarter] = [0.5, 0.25].map(|light| encode(light).round() as u8);
    for samples in [Samples::One, Samples::Four, Samples::Sixteen] {
        let frame = stage.rendered_fully(samples);
        assert_eq!([frame.pixel(33, 9), frame.pixel(34, 9)], [[quarter, half, 0, 255], [half, quarter, 0, 255]]);
    }
    assert_bytes(&stage.rendered(), |x, _| if x >= 34 { [half, quarter, 0] } else { [quarter, half, 0] });
}

/// Meshes of every blend whose triangles, large or tiny, pass through each other.
fn tangle(random: &mut Random) -> Stage {
    let lens = random.pick(&[Lens::perspective(50.0), Lens::perspective(50.0), Lens::orthographic(3.0)]);
    let mut stage = Stage::sized(36, 20).with_lens(lens).with_background(random.color());
    stage = stage.with_fog(if random.chance(0.8) { random.fog() } else { no_fog() });
    for part in 0..2 + random.below(4) {
        let (count, size) = random.pick(&[(3, 1.5), (3, 1.5), (8, 0.8), (150, 0.15)]);
        let shape = random.soup(count, size).edited(|vertex| vertex.color = (random.point(0.4) + 0.6).extend(0.9));
        let blend = if part == 2 { Blend::Opaque } else { random.pick(&BLENDS) };
        let material = two_sided(random.color()).with_opacity(random.single(0.2, 1.0)).with_blend(blend);
        let place = DAffine3::from_translation(random.point(0.5) - DVec3::Z * 3.5);
        stage = stage.with_placed(shape, material.with_fog(random.chance(0.9)), place);
    }
    stage
}

#[test]
fn a_thousand_tangles_match_a_reference_that_sorts_each_sample() {
    let (mut unsure, mut unlike_by_part) = (0.0, 0);
    for seed in 0..1000 {
        let (stage, samples) = (tangle(&mut Random(seed)), if seed % 8 == 3 { Samples::Four } else { Samples::One });
        let expected = reference::render_with(&stage, samples);
        assert_eq!(expected.fault(&one_in(11, seed, || stage.rendered_fully(samples))), None, "seed {seed}");
        let by_part = fogbow::Renderer::new().render(
            &stage.scene(),
            &stage.camera,
            &stage.clone().by_part().full_settings(samples),
        );
        unlike_by_part += usize::from(expected.fault(&by_part.unwrap()).is_some());
        unsure += expected.unsure_share() / 1000.0;
    }
    assert!(unsure < 0.05 && unlike_by_part > 900, "{unsure} is unsure, and {unlike_by_part} need the sorting");
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    (1..items.len()).rev().for_each(|last| items.swap(last, random.below(last as u32 + 1) as usize));
}

#[test]
fn shuffling_a_meshs_triangles_changes_no_byte() {
    for seed in 0..40 {
        let (stage, samples) = (tangle(&mut Random(seed)), [Samples::One, Samples::Four][seed as usize % 2]);
        let mut shuffled = stage.clone();
        for (shape, _) in shuffled.props.iter_mut().flat_map(|prop| &mut prop.primitives) {
            shuffle(&mut shape.triangles, &mut Random(!seed));
        }
        let [one, other] = [stage, shuffled].map(|stage| one_in(5, seed, || stage.rendered_fully(samples)));
        assert!(one.as_bytes() == other.as_bytes() && one.light() == other.light(), "seed {seed}");
    }
}

#[test]
fn three_thousand_layers_in_a_pixel_are_in_order() {
    // Each layer is a plane, at `depth + slope . place`. Steep ones all cross within the picture.
    for (steepness, samples) in
        [(0.0, Samples::One), (0.0, Samples::Sixteen), (8.0, Samples::One), (8.0, Samples::Four)]
    {
        let mut random = Random(7);
        let mut layers: Vec<_> = (0..3000)
            .map(|layer| {
                let slope = random.point(steepness + 1e-9).truncate();
                (200.0 + f64::from(layer) / 16.0, slope, (random.point(0.5) + 0.5).extend(1.0 / 512.0))
            })
            .collect();
        shuffle(&mut layers, &mut random);
        let corners = layers.iter().flat_map(|&(depth, slope, color)| {
            [(-9.0, -4.0), (9.0, -4.0), (0.0, 9.0)]
                .map(|(x, y)| Vertex { color, ..Vertex::at(dvec3(x, y, -depth - slope.x * x - slope.y * y)) })
        });
        let material = glass(Color::WHITE).with_opacity(1.0);
        let stage = Stage::sized(3, 3).with_lens(Lens::orthographic(3.0)).with(Shape::soup(corners), material);
        // A GPU goes round once for every few samples of layers that all cross.
        let draw = || stage.rendered_fully(samples);
        let frame = if samples == Samples::Four { heavy(draw) } else { draw() };
        let points: &[_] = if samples == Samples::Four { &[(-2, 6), (6, 2), (-6, -2), (2, -6)] } else { &[(0, 0)] };
        let mut expected = DVec3::ZERO;
        for &(x, y) in points {
            let depth = |&(depth, slope, _): &(f64, fogbow::glam::DVec2, DVec4)| {
                depth + (slope.x * f64::from(x) + slope.y * f64::from(y)) / 16.0
            };
            layers.sort_by(|a, b| depth(b).total_cmp(&depth(a)));
            expected += layers.iter().fold(DVec3::ZERO, |behind, (.., color)| behind.lerp(color.truncate(), color.w))
                / points.len() as f64;
        }
        let light = DVec4::from(frame.light().unwrap()[4].map(f64::from)).truncate();
        assert!(
            light.abs_diff_eq(expected, 1e-5),
            "{light} for {expected}, with {samples:?} samples and slopes to {steepness}"
        );
    }
}

#[test]
fn three_thousand_layers_at_one_depth_keep_scene_order() {
    let triangle = Shape::triangle([dvec3(-9.0, -4.0, -2.0), dvec3(9.0, -4.0, -2.0), dvec3(0.0, 9.0, -2.0)]);
    let layers = (0..3000).map(|layer| painted(triangle.clone(), [RED, GREEN, BLUE][layer % 3]));
    let frame = Stage::sized(2, 2)
        .with(layers.reduce(Shape::joined).unwrap(), glass(Color::WHITE))
        .rendered_fully(Samples::Sixteen);
    assert_bytes(&frame, |_, _| [1.0, 2.0, 4.0].map(|sevenths| encode(sevenths / 7.0).round() as u8));
}

#[test]
fn a_part_that_writes_depth_or_skips_the_test_keeps_its_place_between_the_others() {
    let (mut writes, mut untested) = (glass(GREEN), glass(GREEN));
    (writes.depth_write, untested.depth_test) = (Some(true), false);
    // By its bounds the blue part is at 3 m, and so comes last, though what shows of it is at 5 m.
    let stray = Shape::triangle([dvec3(900.0, 0.0, -1.0), dvec3(901.0, 0.0, -1.0), dvec3(900.0, 1.0, -1.0)]);
    let stage = |middle| {
        Stage::new()
            .with(Shape::sheet(5.0).joined(stray.clone()), glass(BLUE))
            .with_sheet(4.0, middle)
            .with_sheet(4.5, glass(RED))
    };
    stage(writes).assert_light([0.25, 0.5, 0.0]);
    stage(untested).assert_light([0.125, 0.25, 0.5]);
}

#[test]
fn a_blend_with_an_alpha_of_one_gives_the_picture_and_the_data_of_an_opaque_mesh() {
    let shape = painted(Shape::sphere(12, 9), RED)
        .joined(painted(Shape::cube(), GREEN).edited(|vertex| vertex.position *= 0.7));
    for (blend, samples) in [(Blend::Alpha, Samples::One), (Blend::Premultiplied, Samples::Four)] {
        let stage = Stage::new().looking(dvec3(1.3, 0.9, 1.7), DVec3::ZERO);
        let [opaque, blended] = [Blend::Opaque, blend].map(|blend| {
            stage.clone().with(shape.clone(), Material::unlit(Color::WHITE).with_cull(Cull::None).with_blend(blend))
        });
        let frame = blended.rendered_fully(samples);
        frame.assert_same(&opaque.rendered_fully(samples));
        let outputs =
            Output::ALL[1..].iter().copied().fold(blended.render_settings(), fogbow::RenderSettings::with_output);
        assert!(data_of(&render(&blended.scene(), &blended.camera, &outputs.without_color())) == data_of(&frame));
    }
}

#[test]
fn the_nearest_fragment_with_the_data_alpha_is_the_surface_but_never_a_glow_or_a_filter() {
    let mut stage = Stage::new().with_sheet(4.0, glass(RED).with_opacity(0.4)).with_sheet(9.0, Material::unlit(RED));
    stage = stage.with_sheet(6.0, glass(GREEN).with_opacity(0.8).with_blend(Blend::Premultiplied));
    for blend in [Blend::Additive, Blend::Multiply] {
        stage = stage.with_sheet(2.0, Material::unlit(BLUE).with_blend(blend));
    }
    for (data_alpha, depth, id) in [(1.0, 9.0, 2), (0.8, 6.0, 3), (0.41, 6.0, 3), (0.4, 4.0, 1), (0.0, 4.0, 1)] {
        for samples in [Samples::One, Samples::Four] {
            let frame = Stage { data_alpha, ..stage.clone() }.rendered_fully(samples);
            assert!(frame.depth().unwrap().iter().all(|&own| own == depth), "{data_alpha}");
            assert!(frame.ids().unwrap().iter().all(|&own| own == id), "{data_alpha}");
        }
    }
}
