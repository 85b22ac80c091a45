//! Points and lines, against polygons that are tested at each pixel's centre in whole numbers.

use fogbow::glam::{DAffine3, DVec2, DVec3, IVec2, dvec3};
use fogbow::{
    Batch, Blend, Camera, Color, DrawSettings, Frame, Geometry, InverseLength, Lens, Light, Material, Node, Output,
    RasterVertex, RenderSettings, Renderer, Samples, Scene, Topology, Vertex, exp2_fog,
};

use crate::agreement::{for_seeds, wild_stage};
use crate::harness::{Outcome, blank, draw_over, heavy, pixels, render, try_on_every_backend};
use crate::random::Random;

/// Past two borders of tiles each way.
const WIDTH: u32 = 80;
const HEIGHT: u32 = 72;
const FOCAL: f64 = 64.0;
const NEAR: f64 = 0.5;

fn camera() -> Camera {
    Camera::new(DAffine3::IDENTITY, Lens::pinhole(FOCAL, FOCAL, -0.5, -0.5).with_range(NEAR, 100.0))
}

/// What that camera sees at a place in 256ths of a pixel. At a depth that is a power of two, nothing is rounded.
fn seen_at(place: IVec2, depth: f64) -> [f32; 3] {
    (dvec3(place.x as f64, -place.y as f64, -256.0 * FOCAL) * depth / (256.0 * FOCAL)).as_vec3().into()
}

fn settings(size: f32) -> RenderSettings {
    let mut settings =
        Output::ALL.iter().copied().fold(RenderSettings::new(WIDTH, HEIGHT), RenderSettings::with_output);
    (settings.strokes.point_size, settings.strokes.line_width) = (size, size);
    settings
}

fn scene_of(geometry: Geometry, material: Material) -> Scene {
    let mut scene = Scene::new();
    scene.add_shape(geometry, material, DAffine3::IDENTITY).unwrap();
    scene
}

fn white() -> Material {
    Material::unlit(Color::WHITE)
}

fn strokes(topology: Topology, positions: &[[f32; 3]]) -> Geometry {
    Geometry::builder(positions).topology(topology).build().unwrap()
}

/// Often on a pixel's centre or its edge, and at times just outside the picture.
fn place(random: &mut Random) -> IVec2 {
    let step = random.pick(&[1, 1, 128]);
    IVec2::from([WIDTH, HEIGHT].map(|side| (random.below(256 * (side + 4)) as i32 - 512) / step * step))
}

/// Clockwise in the image.
fn outline(from: IVec2, to: Option<IVec2>, size: f32) -> [IVec2; 4] {
    let half = (f64::from(size) * 128.0).round();
    let Some(to) = to else {
        return [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|way| from + IVec2::from(way) * half as i32);
    };
    let aside = ((to - from).as_dvec2().normalize_or_zero().perp() * half).round().as_ivec2();
    [from - aside, to - aside, to + aside, from + aside]
}

/// A centre on an edge counts if that is a top or a left one.
fn covers(corners: [IVec2; 4], x: u32, y: u32) -> bool {
    let center = IVec2::new(x as i32, y as i32) * 256 + 128;
    (0..4).all(|k| {
        let along = corners[(k + 1) % 4] - corners[k];
        let side = along.perp_dot(center - corners[k]);
        side > 0 || (side == 0 && (along.y < 0 || (along.y == 0 && along.x > 0)))
    })
}

/// Asserts that each pixel has the nearest of the shapes, and of those the first.
#[track_caller]
fn assert_shows(frame: &Frame, shapes: &[([IVec2; 4], f64)], id_of: impl Fn(usize) -> usize) {
    for (at, (x, y)) in pixels(WIDTH, HEIGHT).enumerate() {
        let over = shapes.iter().enumerate().filter(|(_, (corners, _))| covers(*corners, x, y));
        let expected = over
            .min_by(|a, b| a.1.1.total_cmp(&b.1.1))
            .map_or((0, 0.0), |(k, shape)| (id_of(k) as u32 + 1, shape.1 as f32));
        assert_eq!((frame.triangle_ids().unwrap()[at], frame.depth().unwrap()[at]), expected, "at {x},{y}");
    }
}

#[test]
fn points_and_lines_cover_exactly_their_squares_and_rectangles() {
    let random = &mut Random(1);
    // The larger clouds are so dense that the CPU leaves out the points that are hidden.
    for (size, points) in [(1.0, 3000), (2.0, 300), (2.0, 6000), (0.4, 2000), (3.3, 2000), (17.0, 40)] {
        let cloud: Vec<_> = (0..points).map(|_| (place(random), random.pick(&[1.0, 2.0, 4.0]))).collect();
        let positions: Vec<_> = cloud.iter().map(|&(place, depth)| seen_at(place, depth)).collect();
        let frame = render(&scene_of(strokes(Topology::Points, &positions), white()), &camera(), &settings(size));
        assert_shows(&frame, &Vec::from_iter(cloud.iter().map(|&(at, depth)| (outline(at, None, size), depth))), |k| k);

        let lines: Vec<_> =
            (0..30).map(|k| ([place(random), place(random)], k % 3, random.pick(&[1.0, 2.0, 4.0]))).collect();
        let level = |&([from, to], kind, depth): &([IVec2; 2], _, f64)| {
            ([from, [to, to.with_x(from.x), to.with_y(from.y)][kind]], depth)
        };
        let lines: Vec<_> = lines.iter().map(level).collect();
        let positions: Vec<_> = lines.iter().flat_map(|&(ends, depth)| ends.map(|end| seen_at(end, depth))).collect();
        let frame = render(&scene_of(strokes(Topology::Lines, &positions), white()), &camera(), &settings(size));
        assert_shows(
            &frame,
            &Vec::from_iter(lines.iter().map(|&([from, to], depth)| (outline(from, Some(to), size), depth))),
            |k| k,
        );
    }
}

#[test]
fn a_wireframe_is_each_triangles_edges_under_its_id_from_either_side() {
    let random = &mut Random(2);
    let triangles: Vec<_> = (0..12).map(|_| ([0; 3].map(|_| place(random)), random.pick(&[1.0, 2.0]))).collect();
    let positions: Vec<_> =
        triangles.iter().flat_map(|&(corners, depth)| corners.map(|at| seen_at(at, depth))).collect();
    let edges = triangles
        .iter()
        .flat_map(|&(at, depth)| [0, 1, 2].map(|k| (outline(at[k], Some(at[(k + 1) % 3]), 1.5), depth)));
    let mut settings = settings(1.5);
    settings.strokes.wireframe = true;
    let frame = render(&scene_of(Geometry::builder(positions).build().unwrap(), white()), &camera(), &settings);
    assert_shows(&frame, &Vec::from_iter(edges), |k| k / 3);
    assert_eq!(frame.stats().triangles, 12);
}

#[test]
fn a_line_is_cut_squarely_at_the_near_plane_and_a_point_before_it_is_gone() {
    let random = &mut Random(3);
    for round in 0..12 {
        let (far, cut) = (place(random), place(random));
        let [far_end, at_plane] = [seen_at(far, 4.0), seen_at(cut, NEAR)].map(|end| DVec3::from(end.map(f64::from)));
        let behind = far_end.lerp(at_plane, [1.0625, 8.0 / 7.0, 4.0][round % 3]).as_vec3().to_array();
        let mut ends = [far_end.as_vec3().to_array(), behind];
        let (mut reds, length) = ([[0.0, 0.0, 0.0, 1.0], [1.0, 0.0, 0.0, 1.0]], 4.0 + f64::from(ends[1][2]));
        ends.rotate_left(round % 2);
        reds.rotate_left(round % 2);
        let mut scene =
            scene_of(Geometry::builder(ends).topology(Topology::Lines).colors(reds).build().unwrap(), white());
        scene.add_shape(strokes(Topology::Points, &[behind, seen_at(cut, 0.49)]), white(), DAffine3::IDENTITY).unwrap();
        let frame = render(&scene, &camera(), &settings(5.0));
        let shape = outline(far, Some(cut), 5.0);
        // Where the plane cuts an edge is rounded once more.
        let nudged = |x, y| {
            [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|by| covers(shape.map(|corner| corner + IVec2::from(by)), x, y))
        };
        for (at, (x, y)) in pixels(WIDTH, HEIGHT).enumerate() {
            assert!(nudged(x, y).contains(&(frame.ids().unwrap()[at] != 0)), "round {round} at {x},{y}");
            let along = (DVec2::new(x.into(), y.into()) * 256.0 + 128.0 - far.as_dvec2()).dot((cut - far).as_dvec2());
            let share = along / (cut - far).length_squared() as f64;
            let depth = f64::from(frame.depth().unwrap()[at]);
            assert!(depth == 0.0 || (1.0 / depth - (0.25 + share * 1.75)).abs() < 0.01, "round {round} at {x},{y}");
            assert!(depth == 0.0 || (f64::from(frame.light().unwrap()[at][0]) - (4.0 - depth) / length).abs() < 1e-3);
        }
    }
}

#[test]
fn leaving_out_hidden_points_changes_no_sample() {
    let random = &mut Random(4);
    let positions: Vec<_> = (0..20_000).map(|_| seen_at(place(random), random.between(1.0, 1.001))).collect();
    let colors: Vec<_> = positions.iter().map(|_| [0, 1, 2, 3].map(|_| random.single(0.5, 1.0))).collect();
    let cloud = Geometry::builder(positions).topology(Topology::Points).colors(colors).build().unwrap();
    for (samples, lens) in [(Samples::Four, camera().lens), (Samples::Sixteen, Lens::orthographic(3.0))] {
        // Points with a mask are all set up, and this one passes them all.
        let [thinned, whole] = [white(), white().with_mask(0.1)].map(|material| {
            heavy(|| {
                render(
                    &scene_of(cloud.clone(), material),
                    &camera().with_lens(lens),
                    &settings(2.0).with_samples(samples),
                )
            })
        });
        thinned.assert_same(&whole);
    }
}

#[test]
fn they_are_lit_only_with_normals_and_are_fogged_and_blended_once() {
    let (middle, grey) = (IVec2::splat(20 * 256 + 128), Color::linear(0.5, 0.5, 0.5));
    let ends = [seen_at(middle - 2560, 2.0), seen_at(middle + 2560, 2.0)];
    let light_of =
        |scene: &Scene| render(scene, &camera(), &settings(4.0)).light().unwrap()[20 * WIDTH as usize + 20][0];
    for (topology, positions) in [(Topology::Points, &[seen_at(middle, 2.0)][..]), (Topology::Lines, &ends)] {
        let lit = |geometry, material, mirror: f64| {
            let mut scene = Scene::new();
            scene.add_shape(geometry, material, DAffine3::from_scale(dvec3(1.0, 1.0, mirror))).unwrap();
            scene.add_light(Light::directional(dvec3(0.0, 0.6, -0.8), Color::WHITE, std::f32::consts::PI)).unwrap();
            scene.background = Some(Color::BLACK);
            scene
        };
        for mirror in [1.0, -1.0] {
            let placed = Vec::from_iter(positions.iter().map(|&[x, y, z]| [x, y, z * mirror as f32]));
            let with_normals =
                Geometry::builder(placed).topology(topology).normals(vec![[0.0, 0.0, mirror as f32]; positions.len()]);
            assert!(
                (light_of(&lit(with_normals.build().unwrap(), Material::lambert(grey), mirror)) - 0.4).abs() < 1e-5
            );
        }
        let mut scene =
            lit(strokes(topology, positions), Material::lambert(grey).with_opacity(0.5).with_blend(Blend::Alpha), 1.0);
        assert_eq!(light_of(&scene), 0.25);
        scene.fog = exp2_fog(Color::WHITE, InverseLength::per_meter(0.5)).unwrap();
        assert!((light_of(&scene) - 0.5 * (1.0 - 0.5 * (-1f32).exp())).abs() < 1e-4);
    }
}

#[test]
fn they_cast_no_shadows() {
    let wall = Geometry::builder([[-9.0, 9.0, -4.0], [-9.0, -30.0, -4.0], [30.0, 9.0, -4.0]]).build().unwrap();
    let mut scene = scene_of(wall, Material::lambert(Color::WHITE));
    scene.add_light(Light::directional(dvec3(0.5, 0.0, -1.0), Color::WHITE, 2.0).with_shadow(true)).unwrap();
    let bare = heavy(|| render(&scene, &camera(), &settings(9.0)));
    scene
        .add_shape(strokes(Topology::Lines, &[[0.5, 0.0, -2.0], [0.5, -2.0, -2.0]]), white(), DAffine3::IDENTITY)
        .unwrap();
    let frame = heavy(|| render(&scene, &camera(), &settings(9.0)));
    let ids = frame.ids().unwrap();
    assert!(ids.contains(&2) && (0..ids.len()).all(|at| ids[at] == 2 || frame.pixels()[at] == bare.pixels()[at]));
}

#[test]
fn batches_of_both_kinds_give_what_a_scene_does() {
    let (random, material) =
        (&mut Random(5), Material::unlit(Color::WHITE).with_blend(Blend::Additive).with_opacity(0.25));
    let places: Vec<_> = (0..60).map(|_| place(random)).collect();
    let in_3d: Vec<_> = places.iter().map(|&at| Vertex::new(seen_at(at, 2.0))).collect();
    let projected: Vec<_> =
        places.iter().map(|at| RasterVertex::new(at.x as f32 / 256.0, at.y as f32 / 256.0, 2.0)).collect();
    let mut settings = DrawSettings::default().with_camera(&camera());
    (settings.strokes.point_size, settings.strokes.line_width) = (3.0, 3.0);
    for (topology, each) in [(Topology::Points, 1), (Topology::Lines, 2)] {
        for batch in [Batch::new(&projected, &material), Batch::new_3d(&in_3d, &material, DAffine3::IDENTITY)] {
            let target = draw_over(&blank(WIDTH, HEIGHT), &[batch.with_topology(topology)], &settings);
            for (x, y) in pixels(WIDTH, HEIGHT) {
                let layers = places
                    .chunks(each)
                    .filter(|ends| covers(outline(ends[0], ends.get(1).copied(), 3.0), x, y))
                    .count();
                assert_eq!(target.light(x, y)[0], 0.25 * layers as f32, "at {x},{y}");
            }
        }
    }
}

#[test]
fn a_point_whose_middle_is_out_of_view_shows_its_edge() {
    let scene = scene_of(strokes(Topology::Points, &[seen_at(IVec2::new(-3 * 256, 2560), 2.0)]), white());
    assert_eq!(render(&scene, &camera(), &settings(8.0)).ids().unwrap().iter().sum::<u32>(), 8);
}

#[test]
fn a_bad_size_or_a_spare_end_is_an_error_that_names_it() {
    for size in [0.0, -1.0, 129.0, f32::NAN] {
        let error = Renderer::new().render(&Scene::new(), &camera(), &settings(size)).unwrap_err();
        assert!(error.to_string().contains("point size"), "{error}");
    }
    let error = Geometry::builder([[0.0; 3]; 3]).topology(Topology::Lines).build().unwrap_err();
    assert!(error.to_string().contains("a multiple of 2"), "{error}");
}

#[test]
fn random_scenes_with_them_give_the_same_outputs_on_every_back_end() {
    for_seeds("FOGBOW_SEEDS", 45, |random| {
        let stage = wild_stage(random);
        let mut scene = stage.scene();
        let materials: Vec<_> = scene.materials().map(|(id, _)| id).collect();
        for (topology, &material) in [Topology::Points, Topology::Lines].into_iter().zip(materials.iter().cycle()) {
            let mut points = |reach| Vec::from_iter((0..200).map(|_| random.point(reach).as_vec3().to_array()));
            let (builder, normals) = (Geometry::builder(points(8.0)).topology(topology), points(1.0));
            let builder = if random.chance(0.5) { builder.normals(normals) } else { builder };
            let mesh = scene.add_mesh([(builder.build().unwrap(), material)]).unwrap();
            let scale = DAffine3::from_scale(DVec3::splat(random.pick(&[1.0, -1.0, 1e-9, 1e9])));
            scene.add_node(Node::mesh(mesh).with_transform(stage.camera.pose * scale)).unwrap();
        }
        let mut settings = stage.full_settings(random.pick(&[Samples::One, Samples::Four]));
        (settings.strokes.point_size, settings.strokes.line_width) = (random.single(0.1, 6.0), random.single(0.1, 3.0));
        settings.strokes.wireframe = random.chance(0.3);
        try_on_every_backend(|backend| backend.render(&scene, &stage.camera, &settings).unwrap()).map(drop)
    });
}
