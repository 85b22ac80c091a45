//! Depth, normals, ids and veil.

use fogbow::glam::{DAffine3, DVec3, Vec3, dvec3};
use fogbow::{Blend, Color, Frame, Lens, Light, Material, RenderSettings, Samples, Shading};

use crate::harness::{one_in, pixels, render};
use crate::random::Random;
use crate::stage::{BLUE, GREEN, Prop, RED, Shape, Stage, Vertex, grey, haze};

/// Every data output of a frame.
pub fn data_of(frame: &Frame) -> impl PartialEq + std::fmt::Debug + Copy {
    (frame.depth(), frame.normals(), frame.ids(), frame.triangle_ids(), frame.veil())
}

fn white() -> Material {
    Material::unlit(Color::WHITE)
}

#[test]
fn a_frame_has_only_the_outputs_that_were_asked_for() {
    let stage = Stage::new().with_sheet(2.0, white());
    let frame =
        render(&stage.scene(), &stage.camera, &RenderSettings::new(5, 4).with_output(fogbow::Output::TriangleIds));
    assert_eq!(frame.triangle_ids().map(<[_]>::len), Some(20));
    assert!(frame.depth().is_none() && frame.normals().is_none() && frame.ids().is_none() && frame.light().is_none());
}

#[test]
fn depth_is_in_metres_under_both_projections_with_a_near_plane_of_a_millimetre() {
    for lens in [Lens::perspective(60.0), Lens::orthographic(3.0)] {
        for depth in [1.0, 2.0, 50.0] {
            let stage = Stage::new().with_lens(lens.with_range(0.001, 100.0)).with_sheet(depth, white());
            assert!(stage.rendered_fully(Samples::One).depth().unwrap().iter().all(|&found| f64::from(found) == depth));
        }
    }
}

#[test]
fn depth_back_projects_through_the_intrinsics_onto_a_sloping_plane() {
    let (fx, fy, cx, cy) = (520.0, 480.0, 300.25, 260.5);
    let height = |x: f64, y: f64| -3.0 + 0.5 * x - 0.375 * y;
    // The largest reaches behind the eye, and so is clipped at the near plane.
    for (near, half_side, cells) in [(0.1, 6.0, 1), (0.001, 6.0, 7), (0.001, 64.0, 1)] {
        let plane = Shape::grid(cells, cells, |uv| {
            let (x, y) = ((2.0 * uv.x - 1.0) * half_side, (1.0 - 2.0 * uv.y) * half_side);
            Vertex::at(dvec3(x, y, height(x, y)))
        });
        let lens = Lens::pinhole(fx, fy, cx, cy).with_range(near, f64::INFINITY);
        let stage = Stage::sized(640, 480).with_lens(lens).with(plane, white());
        let frame = one_in(7, cells.into(), || stage.rendered_fully(Samples::One));
        for ((u, v), &depth) in pixels(640, 480).zip(frame.depth().unwrap()) {
            let (right, up) = ((f64::from(u) - cx) / fx, (cy - f64::from(v)) / fy);
            let expected = 3.0 / (1.0 + 0.5 * right - 0.375 * up);
            assert!((f64::from(depth) / expected - 1.0).abs() < 2e-5, "{u},{v} is at {depth}, and not {expected}");
        }
    }
}

#[test]
fn depth_in_a_room_and_on_a_vast_floor_is_that_of_ray_plane_algebra() {
    let half_size = dvec3(3.0, 1.5, 6.0);
    for seed in 0..10 {
        let (eye, target) = (Random(seed).point(0.9) * half_size, Random(seed + 99).point(20.0));
        let room = Shape::cube().reversed().edited(|vertex| vertex.position *= half_size);
        let stage = Stage::new()
            .with_lens(Lens::perspective(90.0).with_range(0.01, 99.0))
            .looking(eye, target)
            .with(room, white());
        for ((x, y), &depth) in pixels(41, 35).zip(stage.rendered_fully(Samples::One).depth().unwrap()) {
            let ray = stage.camera.pose.transform_vector3(stage.point_at(x, y, 1.0));
            let expected = ((half_size * ray.signum() - eye) / ray).min_element();
            assert!((f64::from(depth) / expected - 1.0).abs() < 1e-3, "{x},{y} is at {depth}, and not {expected}");
        }
    }
    let stage = Stage::sized(40, 36).with(Shape::floor(-1.5, 5e5), white());
    for ((x, y), &depth) in pixels(40, 36).zip(stage.rendered_fully(Samples::One).depth().unwrap()) {
        let expected = (-1.5 / stage.point_at(x, y, 1.0).y).max(0.0);
        assert!((f64::from(depth) - expected).abs() <= 0.03 * expected, "{x},{y} is at {depth}, and not {expected}");
    }
}

#[test]
fn normals_are_unit_and_in_view_space_whatever_the_shading() {
    // From this camera the world's +X points at the viewer, and its +Z to the left.
    let room = Shape::cube().reversed().edited(|vertex| vertex.normal = dvec3(6.0, -2.0, 3.0));
    for shading in [Shading::Unlit, Shading::Lambert, Shading::Standard, Shading::Depth] {
        let stage = Stage::new().looking(DVec3::ZERO, DVec3::NEG_X).with(room.clone(), Material::new(shading, RED));
        let (frame, expected) = (stage.rendered_fully(Samples::One), Vec3::new(-3.0, -2.0, 6.0) / 7.0);
        assert!(
            frame.normals().unwrap().iter().all(|&normal| expected.abs_diff_eq(normal.into(), 1e-6)),
            "{shading:?}"
        );
    }
}

#[test]
fn ids_count_objects_in_scene_order_and_triangles_through_all_of_a_mesh() {
    // Each triangle has one pixel of a row. There are enough of them to be sorted into clusters.
    let speck =
        |x: u32| [(0.1, 0.9), (0.9, 0.9), (0.5, 0.1)].map(|(dx, dy)| dvec3(f64::from(x) + dx - 200.0, 2.0 - dy, -1.0));
    let specks = |numbers: std::ops::Range<u32>| Shape::soup(numbers.flat_map(|k| speck(k * 7 % 400)).map(Vertex::at));
    let mut unsorted = white();
    unsorted.depth_write = Some(false);
    let primitives = [
        (0..300, white()),
        (300..320, white().with_blend(Blend::Alpha).with_opacity(0.99)),
        (320..390, white()),
        (390..400, unsorted),
    ];
    let mut stage = Stage::sized(400, 4).with_lens(Lens::orthographic(4.0)).with_sheet(-5.0, white());
    stage.props.push(Prop {
        primitives: primitives.map(|(numbers, material)| (specks(numbers), material.into())).into(),
        transform: DAffine3::IDENTITY,
        instances: Some([0.0, -900.0, -2.0].map(|y| DAffine3::from_translation(DVec3::Y * y)).into()),
    });
    let frame = stage.rendered_fully(Samples::One);
    for (row, object) in [(0, 2), (1, 0), (2, 4)] {
        for k in 0..400 {
            let (at, shows) = (row * 400 + k as usize * 7 % 400, object != 0 && !(300..320).contains(&k));
            let found = (frame.ids().unwrap()[at], frame.triangle_ids().unwrap()[at]);
            assert_eq!(found, if shows { (object, k + 1) } else { (0, 0) }, "triangle {k} in row {row}");
        }
    }
}

fn still_life() -> Stage {
    let at = |x, z| DAffine3::from_translation(dvec3(x, 0.1, z));
    Stage::new()
        .with_light(Light::directional(DVec3::NEG_ONE, Color::WHITE, 3.0))
        .with_placed(Shape::sphere(12, 9), Material::lambert(RED), at(-0.4, -3.0))
        .with_placed(Shape::cube(), Material::lambert(GREEN), at(1.2, -4.2))
        .with_placed(Shape::cube(), Material::lambert(BLUE), at(-20.0, -30.0))
}

#[test]
fn neither_samples_nor_blending_change_the_data() {
    let stage = still_life().with_fog(haze(grey(0.4)));
    let plain = stage.rendered_fully(Samples::One);
    assert_eq!(plain.ids().unwrap().iter().collect::<std::collections::BTreeSet<_>>(), [&0, &1, &2, &3].into());
    let mut glass = Material::lambert(BLUE).with_blend(Blend::Alpha).with_opacity(0.5);
    glass.depth_write = Some(true);
    for samples in [Samples::One, Samples::Four, Samples::Sixteen] {
        assert_eq!(data_of(&stage.clone().with_sheet(1.0, glass.clone()).rendered_fully(samples)), data_of(&plain));
    }
}

#[test]
fn foggy_is_clear_and_fog_weighted_by_the_veil_in_the_sky_too() {
    let clear = still_life().with_background(grey(0.4));
    let [clear, foggy] =
        [clear.clone(), clear.with_fog(haze(grey(0.4)))].map(|stage| stage.rendered_fully(Samples::One));
    // The far cube is wholly past the reach, and is drawn all the same.
    assert_eq!((clear.depth(), clear.ids(), clear.normals()), (foggy.depth(), foggy.ids(), foggy.normals()));
    assert!(clear.veil().unwrap().iter().all(|&veil| veil == 0.0));
    for (index, &veil) in foggy.veil().unwrap().iter().enumerate() {
        let t = (foggy.depth().unwrap()[index] / 16.0).min(1.0);
        assert!((veil - if t == 0.0 { 1.0 } else { t * t * (3.0 - 2.0 * t) }).abs() < 1e-6);
        let [clear, foggy] = [&clear, &foggy].map(|frame| frame.light().unwrap()[index][0]);
        assert!((foggy - (clear * (1.0 - veil) + 0.4 * veil)).abs() < 1e-6);
    }
}

#[test]
fn the_veil_is_zero_over_another_background_and_on_a_material_without_fog() {
    let mut clear = white();
    clear.fog = false;
    let frame =
        Stage::new().with_fog(haze(grey(0.4))).with(Shape::square(8.0, 3.0), clear).rendered_fully(Samples::One);
    assert!(frame.veil().unwrap().iter().all(|&veil| veil == 0.0));
}

#[test]
fn data_is_seen_through_the_holes_of_a_mask() {
    let fading = Shape::square(2.0, 9.0).edited(|vertex| vertex.color.w = 0.5 + vertex.position.x / 18.0);
    let stage = Stage::sized(40, 8)
        .with_lens(Lens::orthographic(1.0))
        .with(fading, white().with_mask(0.5))
        .with_sheet(5.0, white());
    for samples in [Samples::One, Samples::Four] {
        let frame = stage.rendered_fully(samples);
        assert!(
            pixels(40, 8).zip(frame.depth().unwrap()).all(|((x, _), &depth)| depth == if x < 20 { 5.0 } else { 2.0 })
        );
    }
}

/// A software adapter draws so many layers in several passes.
fn assert_survives_many_layers(width: u32, height: u32) {
    let half_side = 4.0 / f64::from(height);
    let layers = (0..700).map(|k| Shape::square(1.0 + f64::from(k) / 4096.0, half_side)).reduce(Shape::joined).unwrap();
    let stage = Stage { width, height, ..still_life() };
    let glow = Material::unlit(grey(2f32.powi(-12))).with_blend(Blend::Additive);
    let frame = stage.clone().with(layers, glow).rendered_fully(Samples::Sixteen);
    assert_eq!(data_of(&frame), data_of(&stage.rendered_fully(Samples::One)));
    assert_eq!(frame.light().unwrap()[(height / 2 * width + width / 2) as usize][2], 700.0 * 2f32.powi(-12));
}

#[test]
fn samples_and_data_survive_a_frame_of_several_passes() {
    assert_survives_many_layers(40, 34);
}

#[test]
#[ignore = "slow on a software GPU"]
fn samples_and_data_survive_a_frame_of_several_windows() {
    assert_survives_many_layers(1024, 520);
}
