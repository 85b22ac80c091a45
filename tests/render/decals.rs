//! Blended triangles that lie in the plane of a surface, or of each other.

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Color, Frame, Lens, Material, Samples};

use crate::harness::one_in;
use crate::order::{glass, painted};
use crate::random::Random;
use crate::stage::{BLUE, GREEN, RED, Shape, Stage};

/// A view from above a tilted plane, from head on to grazing, and what takes y = 0 to that plane.
fn view(seed: u64) -> (Stage, DAffine3) {
    let random = &mut Random(seed);
    let place = DAffine3::from_rotation_translation(random.rotation(), random.point(5.0));
    let (height, around) = (random.between(0.1, 0.99), random.between(0.0, 6.3));
    let eye = (dvec3(around.cos(), 0.0, around.sin()) * (1.0 - height * height).sqrt()).with_y(height)
        * random.between(1.5, 6.0);
    let lens = random.pick(&[Lens::perspective(40.0), Lens::perspective(80.0), Lens::orthographic(4.0)]);
    (Stage::sized(96, 72).with_lens(lens).looking(place.transform_point3(eye), place.translation), place)
}

fn sticker(x: f64, half: f64) -> Shape {
    Shape::quad(dvec3(x, 0.0, 0.1), dvec3(0.8, 0.0, 0.6) * half, dvec3(0.6, 0.0, -0.8) * half)
}

fn drawn(seed: u64, stage: &Stage) -> Frame {
    one_in(7, seed, || stage.rendered_fully([Samples::One, Samples::Four][seed as usize % 2]))
}

#[test]
fn a_decal_in_the_plane_of_a_floor_shows_whole_from_every_side() {
    for seed in 0..100 {
        let (stage, place) = view(seed);
        let alone = stage.with_placed(sticker(0.0, 1.0), glass(RED), place);
        let floor = Shape::floor(0.0, [2.0, 30.0][seed as usize / 2 % 2]);
        let [alone, on_floor] = [alone.clone(), alone.with_placed(floor, Material::unlit(Color::BLACK), place)]
            .map(|stage| drawn(seed, &stage));
        assert!(
            alone.pixels().iter().any(|pixel| pixel[0] > 0) && alone.as_bytes() == on_floor.as_bytes(),
            "seed {seed}"
        );
    }
}

#[test]
fn a_decal_a_thousandth_of_its_depth_behind_a_floor_never_shows() {
    for seed in 0..100 {
        let (stage, place) = view(seed);
        let below = DAffine3::from_translation(DVec3::NEG_Y * 1e-3 * stage.camera.eye().distance(place.translation));
        let stage = stage.with_placed(sticker(0.0, 0.3), glass(RED), place * below);
        let frame = drawn(seed, &stage.with_placed(Shape::floor(0.0, 3.0), Material::unlit(GREEN), place));
        assert!(frame.pixels().iter().all(|pixel| pixel[0] == 0), "seed {seed}");
    }
}

#[test]
fn blended_triangles_in_one_plane_keep_scene_order() {
    for seed in 0..60 {
        let (stage, place) = view(seed);
        let shapes = [(0.0, 1.0, RED), (0.3, 0.6, GREEN), (0.1, 0.5, BLUE)]
            .map(|(x, half, color)| painted(sticker(x, half), color));
        let whole = [shapes.clone().into_iter().reduce(Shape::joined).unwrap()];
        let add = |stage: Stage, shape: &Shape| stage.with_placed(shape.clone(), glass(Color::WHITE), place);
        // One part is drawn in the order of its triangles.
        let expected = drawn(seed, &whole.iter().fold(stage.clone(), add).by_part());
        for parts in [&shapes[..], &whole] {
            assert!(
                drawn(seed, &parts.iter().fold(stage.clone(), add)).as_bytes() == expected.as_bytes(),
                "seed {seed}"
            );
        }
    }
}
