//! Which pixels a triangle covers: snapping, the top-left rule, and edges that triangles share.

use std::f64::consts::TAU;

use fogbow::glam::{DAffine3, DVec2, DVec3, dvec2, dvec3};
use fogbow::{Batch, Blend, Camera, Color, Cull, DrawSettings, Lens, Material, RasterVertex, RenderSettings, Target};
use num_bigint::{BigInt, Sign};

use crate::harness::{Outcome, assert_bytes, blank, draw_over, one_in, pixels, render};
use crate::random::Random;
use crate::stage::{Shape, Stage, Vertex, grey};

const SIZE: (u32, u32) = (70, 45);

/// Each hit adds this material's light, so one hit gives `ONCE`, none 0 and two 188.
fn counter() -> Material {
    Material::unlit(grey(0.25)).with_blend(Blend::Additive).with_cull(Cull::None)
}

const ONCE: [u8; 3] = [137; 3];

/// Whether the triangle covers the pixel by the top-left rule, in exact arithmetic on its snapped corners.
/// None if the pixel's centre is closer to an edge than `margin_subpixels`.
fn covers(corners: &[[BigInt; 2]; 3], x: u32, y: u32, margin_subpixels: u32) -> Option<bool> {
    let side = |[ax, ay]: &[BigInt; 2], [bx, by]: &[BigInt; 2], [px, py]: &[BigInt; 2]| {
        (by - ay) * (px - ax) - (bx - ax) * (py - ay)
    };
    let [a, b, c] = corners;
    let [a, b, c] = match side(a, b, c).sign() {
        Sign::NoSign => return Some(false),
        Sign::Plus => [a, b, c],
        Sign::Minus => [a, c, b],
    };
    let center = [x, y].map(|pixel| BigInt::from(256 * pixel + 128));
    let mut inside = true;
    for (from, to) in [(a, b), (b, c), (c, a)] {
        let (value, across, down) = (side(from, to, &center), &to[0] - &from[0], &to[1] - &from[1]);
        if margin_subpixels > 0 && *value.magnitude() < (across.magnitude() + down.magnitude()) * margin_subpixels {
            return None;
        }
        // Counter-clockwise in the image, a left edge runs down and a top edge runs left.
        let is_top_left = down.sign() == Sign::Plus || down.sign() == Sign::NoSign && across.sign() == Sign::Minus;
        inside &= value.sign() == Sign::Plus || value.sign() == Sign::NoSign && is_top_left;
    }
    Some(inside)
}

/// Asserts the coverage of each triangle as a blended one, and of the whole list as opaque ones.
fn assert_coverage(triangles: &[[[f32; 2]; 3]], margin_subpixels: u32) {
    const GROUP: usize = 16;
    let (width, height) = SIZE;
    let (mut unjudged, mut hits) = (0, 0);
    for group in triangles.chunks(GROUP) {
        // Triangle k has the light 2^k, so a sum shows which ones hit. The first is the nearest.
        let vertex = |(k, [x, y]): (usize, &[f32; 2])| {
            RasterVertex::new(*x, *y, (1 + k / 3) as f32).with_color(grey((1 << (k / 3)) as f32))
        };
        let vertices: Vec<_> = group.as_flattened().iter().enumerate().map(vertex).collect();
        let [summed, nearest] = [Blend::Additive, Blend::Opaque].map(|blend| {
            let material = Material::unlit(Color::WHITE).with_blend(blend).with_cull(Cull::None);
            draw_over(&blank(width, height), &[Batch::new(&vertices, &material)], &DrawSettings::default())
        });
        let bits = |target: &Target, x, y| target.light(x, y)[0] as u32;
        for (k, triangle) in group.iter().enumerate() {
            let snap = |pixels: f32| format!("{:.0}", f64::from(pixels) * 256.0).parse::<BigInt>().unwrap();
            let corners = triangle.map(|corner| corner.map(snap));
            for (x, y) in pixels(width, height) {
                let is_hit = bits(&summed, x, y) >> k & 1 == 1;
                match covers(&corners, x, y, margin_subpixels) {
                    Some(expected) => assert_eq!(is_hit, expected, "{triangle:?} at {x},{y}"),
                    None => unjudged += 1,
                }
                hits += usize::from(is_hit);
            }
        }
        for (x, y) in pixels(width, height) {
            let sum = bits(&summed, x, y);
            assert_eq!(bits(&nearest, x, y), sum & sum.wrapping_neg(), "the opaque triangle at {x},{y} of {group:?}");
        }
    }
    assert!(hits > 0 && unjudged * 20 < hits, "{unjudged} pixels are too near an edge to judge, and {hits} are hit");
}

/// Triangles around points of the image, whose corners lie on multiples of `step` but for `jitter`.
fn triangles_on_grid(seed: u64, reach: f64, step: f64, jitter: f64) -> Vec<[[f32; 2]; 3]> {
    let mut random = Random(seed);
    let triangle = |_| {
        let center = [SIZE.0, SIZE.1].map(|side| random.between(0.0, side.into()));
        let mut near =
            |at: f64| ((at + random.between(-reach, reach)) / step).round() * step + random.between(-jitter, jitter);
        [(); 3].map(|()| center.map(|at| near(at) as f32))
    };
    (0..48).map(triangle).collect()
}

#[test]
fn edges_and_corners_on_pixel_centres_follow_the_top_left_rule() {
    for (seed, reach) in [(1, 1.5), (2, 5.0), (3, 40.0)] {
        assert_coverage(&triangles_on_grid(seed, reach, 0.5, 0.0), 0);
    }
}

#[test]
fn vertices_snap_to_the_nearest_256th_of_a_pixel() {
    assert_coverage(&triangles_on_grid(4, 4.0, 0.5, 0.45 / 256.0), 0);
    assert_coverage(&triangles_on_grid(5, 4.0, 0.5, 1.45 / 256.0), 0);
}

#[test]
fn coverage_is_exact_for_triangles_of_every_size() {
    for (seed, reach) in [(6, 0.8), (7, 12.0), (8, 200.0), (9, 4000.0)] {
        assert_coverage(&triangles_on_grid(seed, reach, 1.0 / 256.0, 0.0), 0);
    }
}

/// Triangles of up to that `length` at every angle, from a few subpixels to three pixels wide.
fn slivers(seed: u64, count: usize, length: f64) -> Vec<[[f32; 2]; 3]> {
    let mut random = Random(seed);
    let sliver = |k: usize| {
        let middle = dvec2(random.between(0.0, SIZE.0.into()), random.between(0.0, SIZE.1.into()));
        let angle = if k.is_multiple_of(4) { (k / 4) as f64 * TAU / 8.0 } else { random.between(0.0, TAU) };
        let (along, width) = (DVec2::from_angle(angle), random.magnitude(0.01, 3.0));
        let (half, side) = (along * random.between(0.2, 0.5) * length, along.perp() * width);
        let corners = [middle - half, middle + half, middle + half * random.between(-1.0, 1.0) + side];
        corners.map(|corner| ((corner * 256.0).round() / 256.0).as_vec2().to_array())
    };
    (0..count).map(sliver).collect()
}

#[test]
fn coverage_is_exact_for_slivers_at_every_angle() {
    for (seed, length) in [(12, 12.0), (13, 60.0), (14, 900.0)] {
        assert_coverage(&slivers(seed, 96, length), 0);
    }
}

/// The GPU draws slivers in another way when there are many triangles. Blended ones are never drawn as slivers.
#[test]
fn solid_slivers_cover_the_samples_that_blended_ones_do_among_few_triangles_or_many() {
    let corners = slivers(15, 40, 14.0).into_iter().chain(slivers(16, 40, 60.0)).flatten();
    let few = Vec::from_iter(corners.map(|[x, y]| RasterVertex::new(x, y, 1.0)));
    let many = [few.clone(), vec![RasterVertex::new(0.0, 0.0, 1.0); 3 << 17]].concat();
    for samples in [fogbow::Samples::One, fogbow::Samples::Four] {
        let drawn = |vertices: &[RasterVertex], blend| {
            let material = Material::unlit(Color::WHITE).with_blend(blend).with_cull(Cull::None);
            let target = Target::with_samples(SIZE.0, SIZE.1, Color::BLACK, samples).unwrap();
            draw_over(&target, &[Batch::new(vertices, &material)], &DrawSettings::default()).resolve()
        };
        let expected = drawn(&few, Blend::Alpha);
        assert!(expected.pixels().iter().filter(|pixel| pixel[0] > 0).count() > 200);
        expected.assert_same(&drawn(&few, Blend::Opaque));
        expected.assert_same(&drawn(&many, Blend::Opaque));
    }
}

#[test]
fn any_finite_x_and_y_is_right() {
    let mut random = Random(10);
    let mut triangles = Vec::new();
    for far in [2e4, 1e6, 1e9, 1e15, 1e30, f32::MAX] {
        let mut near = || [random.single(0.0, 70.0), random.single(0.0, 45.0)];
        triangles.extend([
            [near(), near(), [far, far * 0.3]],
            [near(), [-far * 0.7, far], near()],
            [near(), [-far, far * 0.1], [far * 0.2, -far]],
            [[-far, 10.0], [far, 30.25], [0.0, far]],
            [[20.25, -far], [20.25, far], [-far, 0.0]],
            [[-far, -far * 0.5], [far, far * 0.5], [-far, far]],
            [[-far, -far], [far, -far], [0.0, far]],
            [[far * 0.5, 0.0], [far, 0.0], [far, far]],
        ]);
    }
    assert_coverage(&triangles, 2);
}

#[test]
fn a_fan_of_enormous_triangles_hits_each_pixel_once() {
    let mut random = Random(11);
    for far in [1e4, 1e7, 1e20, 1e30] {
        let hub = dvec2(random.between(5.0, 60.0), random.between(5.0, 40.0));
        let rim = [0, 1, 2, 3, 4, 5, 6]
            .map(|k| DVec2::from_angle((f64::from(k) + random.between(0.0, 0.9)) * TAU / 7.0) * far);
        let corners = (0..7).flat_map(|k| [hub, rim[k], rim[(k + 1) % 7]]);
        let vertices: Vec<_> = corners.map(|at| RasterVertex::new(at.x as f32, at.y as f32, 1.0)).collect();
        let target = draw_over(&blank(70, 45), &[Batch::new(&vertices, &counter())], &DrawSettings::default());
        assert_bytes(&target.resolve(), |_, _| ONCE);
    }
}

/// A stage on which a metre is a pixel, and the point at a column and row of it.
fn drawing_board(side: u32) -> (Stage, impl Fn(f64, f64) -> DVec3) {
    let half = f64::from(side) / 2.0;
    (Stage::sized(side, side).with_lens(Lens::orthographic(side.into())), move |x, y| dvec3(x - half, half - y, -2.0))
}

#[test]
fn a_rectangle_on_pixel_centres_has_its_top_row_and_left_column_only() {
    let (stage, at) = drawing_board(64);
    let rectangle = Shape::quad(at(20.5, 33.5), DVec3::X * 12.0, DVec3::Y * 2.0);
    let inside = |x, y| (8..32).contains(&x) && (31..35).contains(&y);
    stage.with(rectangle, Material::unlit(Color::WHITE)).assert_bytes(|x, y| [if inside(x, y) { 255 } else { 0 }; 3]);
}

#[test]
fn a_half_clear_fan_on_pixel_centres_and_tile_borders_is_one_flat_colour() {
    let spokes =
        [(1, 0), (2, 1), (1, 1), (1, 3), (0, 1), (-1, 1), (-3, 1), (-1, 0), (-1, -1), (0, -1), (1, -2), (1, -1)];
    for (x, y) in [(32.5, 32.5), (32.0, 32.0), (31.5, 64.0), (0.5, 0.5)] {
        let (stage, at) = drawing_board(96);
        let rim = spokes.map(|(right, down)| at(x + 256.0 * f64::from(right), y + 256.0 * f64::from(down)));
        let fan = Shape::soup((0..12).flat_map(|k| [at(x, y), rim[(k + 1) % 12], rim[k]]).map(Vertex::at));
        stage.with(fan, Material::unlit(Color::WHITE).with_blend(Blend::Alpha).with_opacity(0.5)).assert_flat([188; 3]);
    }
}

/// Renders a closed shape from cameras inside it, and asserts that each pixel is hit once.
fn assert_sealed(shape: Shape, material: Material, cameras: u64) {
    let scene = Stage::new().with_placed(shape, material, DAffine3::from_scale(dvec3(3.0, 2.0, 5.0))).scene();
    for seed in 0..cameras {
        let mut random = Random(seed);
        let lens =
            Lens::perspective(random.magnitude(2.0, 140.0)).with_range(random.magnitude(1e-4, 0.05), f64::INFINITY);
        let camera = Camera::new(DAffine3::from_rotation_translation(random.rotation(), random.point(0.6)), lens);
        let frame = one_in(10, seed, || render(&scene, &camera, &RenderSettings::new(48, 32)));
        assert_eq!(frame.pixels().iter().position(|pixel| pixel[..3] != ONCE), None, "from camera {seed}");
    }
}

#[test]
fn a_coarse_closed_mesh_has_no_hole_from_a_thousand_cameras_inside_it() {
    assert_sealed(Shape::sphere(7, 5).reversed(), Material::unlit(grey(0.25)), 1000);
}

#[test]
fn clipped_triangles_that_share_an_edge_have_no_crack_and_no_double_hit() {
    assert_sealed(Shape::sphere(5, 4), counter(), 150);
    assert_sealed(Shape::cube(), counter(), 100);
}

#[test]
fn a_camera_in_a_room_of_twelve_triangles_sees_no_background() {
    assert_sealed(Shape::cube().reversed(), Material::unlit(grey(0.25)), 100);
}
