//! The depth test, its ties, and the order in which parts are drawn.

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Blend, Color, Cull, Lens, Material, Node};

use crate::harness::{Outcome, assert_bytes, render};
use crate::random::Random;
use crate::stage::{BLUE, GREEN, Prop, RED, Shape, Stage, Vertex};

pub fn glass(color: Color) -> Material {
    Material::unlit(color).with_blend(Blend::Alpha).with_opacity(0.5)
}

pub fn painted(shape: Shape, color: Color) -> Shape {
    shape.edited(|vertex| vertex.color = crate::reference::rgb(color).extend(1.0))
}

#[test]
fn the_nearest_opaque_surface_shows_whatever_the_order() {
    for lens in [Lens::perspective(90.0), Lens::orthographic(1.0)] {
        for depths in [[5.0, 5.0001, 9.0], [9.0, 5.0, 5.0001], [5.0001, 9.0, 5.0]] {
            let add =
                |stage: Stage, depth| stage.with_sheet(depth, Material::unlit(if depth == 5.0 { GREEN } else { RED }));
            depths.into_iter().fold(Stage::new().with_lens(lens), add).assert_flat([0, 255, 0]);
        }
    }
}

#[test]
fn surfaces_that_cross_meet_along_their_true_line() {
    let blade = |slope: f64| Shape::quad(dvec3(0.75, 0.0, -6.0), dvec3(20.0, 0.0, 20.0 * slope), DVec3::Y * 40.0);
    let stage = Stage::sized(64, 32).with(blade(0.1), Material::unlit(RED)).with(blade(-0.2), Material::unlit(GREEN));
    stage.assert_bytes(|x, _| if x >= 34 { [255, 0, 0] } else { [0, 255, 0] });
}

#[test]
fn at_equal_depth_the_first_node_wins_however_the_parts_are_sorted() {
    // The later sheets have stray triangles off to the side that bring their bounds nearer or push them away.
    let with_stray = |depth: f64| Shape::sheet(8.0).joined(Shape::quad(dvec3(900.0, 0.0, -depth), DVec3::X, DVec3::Y));
    for first in [Material::unlit(GREEN), Material::unlit(GREEN).with_mask(0.5)] {
        let stage = Stage::new().with(Shape::square(8.0, 1e5), first);
        let stage = stage
            .with(with_stray(0.5), Material::unlit(RED))
            .with(with_stray(90.0), Material::unlit(BLUE).with_mask(0.5));
        stage.assert_flat([0, 255, 0]);
    }
}

#[test]
fn at_equal_depth_the_first_triangle_wins_among_thousands() {
    let mut random = Random(1);
    let scrap = |_| {
        let (center, size) = (random.point(8.0).with_z(-8.0), random.magnitude(0.1, 4.0));
        [(); 3].map(|()| Vertex::at(center + random.point(size).with_z(0.0)))
    };
    let scraps = painted(Shape::soup((0..3000).flat_map(scrap)), RED);
    let tiles = painted(Shape::grid(30, 30, |uv| Vertex::at(dvec3(uv.x - 0.5, 0.5 - uv.y, -0.4) * 20.0)), GREEN);
    Stage::new()
        .with(tiles.joined(scraps), Material::unlit(Color::WHITE).with_cull(Cull::None))
        .assert_flat([0, 255, 0]);
}

#[test]
fn at_equal_depth_an_earlier_instance_beats_an_earlier_primitive() {
    // Only the first instance's second and third primitives, and the second instance's first, are in view.
    let aside = Shape::sheet(8.0).edited(|vertex| vertex.position.x -= 100.0);
    let primitives = [(aside, RED), (Shape::sheet(8.0), GREEN), (Shape::sheet(8.0), BLUE)];
    let prop = Prop {
        primitives: primitives.map(|(shape, color)| (shape, Material::unlit(color).into())).into(),
        transform: DAffine3::IDENTITY,
        instances: Some(vec![DAffine3::IDENTITY, DAffine3::from_translation(DVec3::X * 100.0)]),
    };
    Stage { props: vec![prop], ..Stage::new() }.assert_flat([0, 255, 0]);
}

#[test]
fn scene_order_is_depth_first() {
    let stage = Stage::new();
    let mut scene = stage.scene();
    let [red, green] = [RED, GREEN].map(|color| {
        let material = scene.add_material(Material::unlit(color));
        scene.add_mesh([(Shape::sheet(8.0).geometry(), material)]).unwrap()
    });
    let first_root = scene.add_node(Node::default()).unwrap();
    scene.add_node(Node::mesh(red)).unwrap();
    let first_child = scene.add_node(Node::default().with_parent(first_root)).unwrap();
    scene.add_node(Node::mesh(red).with_parent(first_root)).unwrap();
    scene.add_node(Node::mesh(green).with_parent(first_child)).unwrap();
    assert_bytes(&render(&scene, &stage.camera, &stage.render_settings()), |_, _| [0, 255, 0]);
}

#[test]
fn depth_does_not_depend_on_the_order_of_the_corners_even_when_clipped() {
    for seed in 0..24 {
        let mut random = Random(seed);
        let reach = random.pick(&[3.0, 10.0, 3000.0]);
        let [a, b, c] = [(); 3].map(|()| random.point(reach).with_z(random.between(-9.0, 3.0)));
        let orders = [[b, c, a], [c, a, b], [a, c, b], [c, b, a], [b, a, c]];
        let copies = Shape::soup(orders.into_iter().flatten().map(Vertex::at));
        let first = |color| Stage::new().with(Shape::triangle([a, b, c]), Material::unlit(color).with_cull(Cull::None));
        let alone = first(GREEN).rendered();

        first(GREEN).with(copies.clone(), Material::unlit(RED).with_cull(Cull::None)).rendered().assert_same(&alone);
        // Each blended copy must pass, for five fifths make the whole.
        let fifth = Material::unlit(GREEN.scaled(0.2)).with_blend(Blend::Additive).with_cull(Cull::None);
        first(Color::BLACK).with(copies, fifth).rendered().assert_same(&alone);
    }
}

#[test]
fn a_blended_fragment_passes_at_equal_depth_and_fails_behind() {
    let wall = || Stage::new().with_sheet(8.0, Material::unlit(RED));
    wall().with_sheet(8.0, glass(GREEN)).assert_light([0.5, 0.5, 0.0]);
    wall().with_sheet(8.001, glass(GREEN)).assert_light([1.0, 0.0, 0.0]);
}

#[test]
fn opaque_and_masked_parts_come_before_blended_ones() {
    for wall in [Material::unlit(RED), Material::unlit(RED).with_mask(0.5)] {
        Stage::new().with_sheet(2.0, glass(GREEN)).with_sheet(8.0, wall).assert_light([0.5, 0.5, 0.0]);
    }
}

#[test]
fn blended_parts_of_every_blend_are_one_list_from_far_to_near() {
    let glow = Material::unlit(BLUE).with_blend(Blend::Additive);
    let stage = Stage::new().with_sheet(2.0, glass(GREEN)).with_sheet(6.0, glass(RED)).with_sheet(4.0, glow);
    stage.assert_light([0.25, 0.5, 0.5]);
}

#[test]
fn by_part_they_sort_by_the_view_depth_of_their_bounds_centres() {
    // The green sheet is the farther one, and so is its part's centre by distance and its mean vertex; but by view
    // depth that centre is at 3.5 m.
    let stray = Shape::triangle([dvec3(900.0, 0.0, -1.0), dvec3(901.0, 0.0, -1.0), dvec3(900.0, 1.0, -1.0)]);
    let green = Shape::grid(4, 4, |uv| Vertex::at(dvec3(uv.x - 0.5, 0.5 - uv.y, -0.25) * 24.0)).joined(stray);
    Stage::new().with(green, glass(GREEN)).with_sheet(4.0, glass(RED)).by_part().assert_light([0.25, 0.5, 0.0]);
}

#[test]
fn each_primitive_of_each_instance_is_sorted_on_its_own() {
    let prop = Prop {
        primitives: vec![
            (Shape::square(2.0, 30.0), glass(GREEN).into()),
            (Shape::square(6.0, 30.0), glass(RED).into()),
        ],
        transform: DAffine3::IDENTITY,
        instances: Some(vec![DAffine3::IDENTITY, DAffine3::from_translation(DVec3::NEG_Z * 2.0)]),
    };
    // Red at 8 m and 6 m, then green at 4 m and 2 m.
    Stage { props: vec![prop], ..Stage::new() }.assert_light([0.1875, 0.75, 0.0]);
}

#[test]
fn blended_parts_at_one_depth_keep_scene_order() {
    let stage = Stage::new().with_sheet(4.0, glass(RED)).with_sheet(4.0, glass(GREEN)).with_sheet(4.0, glass(BLUE));
    stage.assert_light([0.125, 0.25, 0.5]);
}

#[test]
fn by_part_a_blended_mesh_draws_its_triangles_in_index_order_and_writes_no_depth() {
    let layers = (0..300).map(|k| painted(Shape::sheet(1.0 + f64::from(k)), [RED, GREEN, BLUE][k as usize % 3]));
    let stage = Stage::new().with(layers.reduce(Shape::joined).unwrap(), glass(Color::WHITE));
    stage.by_part().assert_light([1.0 / 7.0, 2.0 / 7.0, 4.0 / 7.0]);
}

#[test]
fn a_blended_material_may_write_depth() {
    let near_then_far = painted(Shape::sheet(2.0), GREEN).joined(painted(Shape::sheet(3.0), RED));
    let mut material = glass(Color::WHITE);
    material.depth_write = Some(true);
    Stage::new().with(near_then_far, material).assert_light([0.0, 0.5, 0.0]);
}

#[test]
fn an_opaque_material_may_skip_the_depth_test_or_the_depth_write() {
    let (mut untested, mut unwritten) = (Material::unlit(GREEN), Material::unlit(RED));
    (untested.depth_test, unwritten.depth_write) = (false, Some(false));
    Stage::new().with_sheet(2.0, Material::unlit(RED)).with_sheet(8.0, untested).assert_flat([0, 255, 0]);
    Stage::new().with_sheet(2.0, unwritten).with_sheet(8.0, Material::unlit(GREEN)).assert_flat([0, 255, 0]);
}

/// Such a part ends the run of parts that the rasterizers may draw in any order.
fn after_a_part_that_writes_no_depth(stage: Stage) -> Stage {
    let mut unwritten = Material::unlit(RED);
    unwritten.depth_write = Some(false);
    stage.with(Shape::square(1.0, 0.25), unwritten)
}

#[test]
fn a_part_with_no_depth_test_keeps_its_tie_with_a_later_one() {
    let mut untested = Material::unlit(GREEN);
    untested.depth_test = false;
    Stage::new().with_sheet(8.0, untested).with_sheet(8.0, Material::unlit(RED)).assert_flat([0, 255, 0]);
}

#[test]
fn a_surface_exactly_at_the_far_plane_is_drawn_whatever_came_before_it() {
    for lens in [Lens::perspective(90.0), Lens::orthographic(1.0)] {
        let stage = || Stage::new().with_lens(lens.with_range(0.5, 10.0));
        for before in [stage(), after_a_part_that_writes_no_depth(stage())] {
            before.with_sheet(10.0, Material::unlit(GREEN)).assert_flat([0, 255, 0]);
        }
    }
}

#[test]
fn back_faces_that_snapping_may_flip_are_alike_on_every_back_end_whatever_came_before_them() {
    let mut random = Random(5);
    let mut sliver = || {
        let at = dvec3(random.between(-1.0, 1.0), random.between(-1.0, 1.0), -2.0);
        let along = dvec3(random.between(0.5, 1.0), random.between(0.5, 1.0), 0.0);
        Shape::quad(at, along, dvec3(1e-4, -1e-4, 0.0))
    };
    let slivers = (0..2000).fold(sliver(), |all, _| all.joined(sliver()));
    for before in [Stage::new(), after_a_part_that_writes_no_depth(Stage::new())] {
        let stage = before.with(slivers.clone(), Material::unlit(GREEN));
        let frame = render(&stage.scene(), &stage.camera, &stage.render_settings());
        let flipped = frame.pixels().iter().filter(|pixel| pixel[1] == 255).count();
        assert!(flipped < frame.pixels().len() / 10, "{flipped} pixels show back faces");
    }
}
