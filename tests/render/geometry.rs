//! Conventions, cameras, clipping, interpolation and transforms.

use fogbow::glam::{DAffine3, DMat3, DVec3, DVec4, dvec2, dvec3};
use fogbow::{Batch, Blend, Camera, Color, Cull, Lens, Light, Material, Node, RasterVertex, Shading, Target};

use crate::harness::{Outcome, assert_bytes, blank, draw_over, pixels, render};
use crate::random::Random;
use crate::reference::encode;
use crate::stage::{GREEN, RED, Shape, Stage, grey, haze};

fn white() -> Material {
    Material::unlit(Color::WHITE)
}

fn white_if(is_covered: bool) -> [u8; 3] {
    [if is_covered { 255 } else { 0 }; 3]
}

#[test]
fn the_camera_looks_down_minus_z_with_x_to_the_right_and_y_toward_row_zero() {
    let up_and_right = Shape::quad(dvec3(1.0, 1.0, -4.0), DVec3::X, DVec3::Y);
    let behind = Shape::sheet(-4.0);
    let stage = Stage::sized(64, 32).with(up_and_right, white()).with(behind, white().with_cull(Cull::None));
    assert_bytes(&stage.rendered(), |x, y| white_if((32..40).contains(&x) && (8..16).contains(&y)));
}

#[test]
fn an_orthographic_camera_shows_one_size_at_every_depth() {
    for depth in [0.5, 7.0, 5000.0] {
        let stage = Stage::sized(64, 32).with_lens(Lens::orthographic(8.0)).with(Shape::square(depth, 1.0), white());
        stage.assert_bytes(|x, y| white_if((28..36).contains(&x) && (12..20).contains(&y)));
    }
}

#[test]
fn front_faces_are_counter_clockwise() {
    let counter_clockwise = Shape::triangle([dvec3(-9.0, -2.0, -1.0), dvec3(9.0, -2.0, -1.0), dvec3(0.0, 9.0, -1.0)]);
    for (cull, front, back) in [(Cull::Back, true, false), (Cull::Front, false, true), (Cull::None, true, true)] {
        Stage::new().with(counter_clockwise.clone(), white().with_cull(cull)).assert_flat(white_if(front));
        Stage::new().with(counter_clockwise.clone().reversed(), white().with_cull(cull)).assert_flat(white_if(back));
    }
}

#[test]
fn a_double_sided_material_flips_the_normal_on_back_faces() {
    for normal in [DVec3::ZERO, DVec3::NEG_Z] {
        let facing_away = Shape::sheet(2.0).reversed().edited(|vertex| vertex.normal = normal);
        let stage = Stage::new().with_light(Light::directional(DVec3::NEG_Z, Color::WHITE, 1.0));
        stage.with(facing_away, Material::lambert(Color::WHITE).with_cull(Cull::None)).assert_flat([153; 3]);
    }
}

#[test]
fn mirrored_parts_show_their_outsides_and_are_lit_alike() {
    let mirror = DAffine3::from_scale(dvec3(-1.0, 1.0, 1.0));
    for is_smooth in [false, true] {
        let cube = Shape::cube().edited(|vertex| vertex.normal = vertex.position * f64::from(is_smooth));
        let stage = Stage::sized(64, 48).looking(dvec3(1.9, 1.7, 2.6), DVec3::ZERO).with_light(Light::directional(
            dvec3(-1.0, -2.0, -3.0),
            Color::WHITE,
            3.0,
        ));
        let material = Material::lambert(Color::WHITE);
        let expected = crate::reference::render(&stage.clone().with(cube.clone(), material.clone()));
        for bits in 0..8 {
            let [parent, child, copy] = [1, 2, 4].map(|bit| if bits & bit > 0 { mirror } else { DAffine3::IDENTITY });
            let mut scene = stage.scene();
            let material = scene.add_material(material.clone());
            let mesh = scene.add_mesh([(cube.geometry(), material)]).unwrap();
            let parent = scene.add_node(Node::default().with_transform(parent)).unwrap();
            scene.add_node(Node::mesh(mesh).with_parent(parent).with_transform(child).with_instances([copy])).unwrap();
            let frame = render(&scene, &stage.camera, &stage.render_settings());
            assert_eq!(expected.fault(&frame), None, "with the mirrors {bits:03b}");
        }
    }
}

#[test]
fn normals_stay_square_to_a_surface_that_is_scaled_unevenly() {
    // Stretching x by 3 turns the plane with the normal (1, 0, 1) into one with the normal (1, 0, 3).
    let slope = Shape::quad(DVec3::NEG_Z * 4.0, dvec3(3.5, 0.0, -3.5), DVec3::Y * 20.0);
    let stretch = DAffine3::from_scale(dvec3(3.0, 1.0, 1.0));
    let stage = Stage::new().with_light(Light::directional(DVec3::NEG_Z, Color::WHITE, 1.0));
    let stage = stage.with_placed(
        slope.edited(|vertex| vertex.normal = dvec3(1.0, 0.0, 1.0)),
        Material::lambert(Color::WHITE),
        stretch,
    );
    stage.assert_light([3.0 / 10f64.sqrt() / std::f64::consts::PI; 3]);
}

/// The view depth of a floor 1 m below the eye in a row of `stage`; negative above the horizon.
fn floor_depth(stage: &Stage, y: u32) -> f64 {
    -1.0 / stage.point_at(0, y, 1.0).y
}

#[test]
fn a_triangle_is_clipped_at_the_near_plane_and_nothing_past_the_far_plane_is_drawn() {
    for (near, far) in [(0.001, 1e3), (1.7, 1e3), (0.1, 5.0), (2.2, 3.1)] {
        let stage = Stage::sized(48, 64).with_lens(Lens::perspective(90.0).with_range(near, far));
        let stage = stage.with(Shape::floor(-1.0, 100.0), white());
        stage.assert_bytes(|_, y| white_if((near..far).contains(&floor_depth(&stage, y))));
    }
}

#[test]
fn nothing_past_the_far_plane_is_drawn_even_with_no_depth_test() {
    for blend in [Blend::Opaque, Blend::Additive] {
        let mut material = white().with_blend(blend);
        material.depth_test = false;
        let stage = Stage::sized(48, 64).with_lens(Lens::perspective(90.0).with_range(0.1, 5.0));
        let stage = stage.with(Shape::floor(-1.0, 100.0), material);
        stage.assert_bytes(|_, y| white_if((0.1..5.0).contains(&floor_depth(&stage, y))));
    }
}

#[test]
fn an_orthographic_camera_clips_at_both_planes() {
    // The ramp's depth is its x.
    let ramp = Shape::quad(DVec3::ZERO, dvec3(50.0, 0.0, -50.0), DVec3::Y * 50.0);
    for (near, far) in [(3, 9), (-5, 2), (0, 40)] {
        let stage = Stage::sized(32, 32).with_lens(Lens::orthographic(32.0).with_range(near.into(), far.into()));
        stage.with(ramp.clone(), white()).assert_bytes(|x, _| white_if((near..far).contains(&(x as i32 - 16))));
    }
}

#[test]
fn the_far_plane_may_be_infinite() {
    Stage::new()
        .with_sheet(2e12, Material::unlit(RED))
        .with_sheet(1e12, Material::unlit(GREEN))
        .assert_flat([0, 255, 0]);
}

#[test]
fn a_vertex_in_the_plane_of_the_eye_loses_no_pixel() {
    let wedge = Shape::triangle([dvec3(0.0, -1.0, 0.0), dvec3(900.0, -1.0, -100.0), dvec3(-900.0, -1.0, -100.0)]);
    Stage::sized(48, 32).with(wedge, white()).assert_bytes(|_, y| white_if(y >= 16));
}

#[test]
fn a_floor_a_million_metres_wide_reaches_from_the_feet_to_the_horizon() {
    let mut random = Random(1);
    for _ in 0..20 {
        let eye = random.point(100.0).with_y(1.7);
        let stage = Stage::sized(48, 64).looking(eye, eye + random.point(1.0)).with(Shape::floor(0.0, 5e5), white());
        for frame in stage.frames() {
            for (x, y) in pixels(48, 64) {
                let rise = stage.camera.pose.transform_vector3(stage.point_at(x, y, 1.0)).y;
                assert!(rise.abs() < 1e-3 || frame.pixel(x, y)[..3] == white_if(rise < 0.0), "at {x},{y} from {eye}");
            }
        }
    }
}

#[test]
fn attributes_are_interpolated_with_perspective_correction() {
    // The colour is a function of the position, so it is known for any ray. The slope's corners snap exactly.
    let color = |position: DVec3| dvec3(-position.z / 8.0, 0.5 + position.y / 32.0, 0.5);
    let slope = Shape::quad(dvec3(2.0, 0.0, -5.0), dvec3(6.0, 0.0, -3.0), DVec3::Y * 16.0);
    let slope = slope.edited(|vertex| vertex.color = color(vertex.position).extend(1.0));
    let stage = Stage::sized(32, 32).with(slope.clone(), white());
    stage.assert_light_at(|x, y| color(stage.point_at(x, y, 4.0 / (1.0 - stage.point_at(x, y, 1.0).x / 2.0))));

    let stage = stage.with_lens(Lens::orthographic(8.0));
    stage.assert_light_at(|x, y| color(stage.point_at(x, y, 4.0 + stage.point_at(x, y, 1.0).x / 2.0)));
}

#[test]
fn an_attribute_that_is_equal_at_the_corners_is_exactly_that_everywhere() {
    let color = DVec4::new(0.3, 0.7, 0.123456, 1.0);
    let room = Shape::sphere(9, 7).reversed().edited(|vertex| vertex.color = color);
    let stage = Stage::new().looking(dvec3(0.3, 0.2, 0.1), DVec3::ONE).with(room.clone(), white());
    let target = stage.drawn();
    assert!(pixels(41, 35).all(|(x, y)| target.light(x, y) == color.as_vec4().to_array()));

    // Through the scene API it shows in a mask whose cutoff is that very value.
    let room = room.edited(|vertex| vertex.color = DVec4::ONE.with_w(0.3));
    let stage = Stage { props: Vec::new(), ..stage };
    stage.clone().with(room.clone(), white().with_mask(0.3)).assert_flat([255; 3]);
    stage.with(room, white().with_mask(0.3f32.next_up())).assert_flat([0; 3]);
}

#[test]
fn a_depth_of_eight_stays_eight() {
    let mut random = Random(2);
    let patchwork = Shape::grid(6, 6, |uv| {
        crate::stage::Vertex::at(((uv - 0.5) * dvec2(40.0, -40.0) + random.point(2.0).truncate()).extend(-8.0))
    });
    let target = Stage::new().with_fog(haze(Color::WHITE)).with(patchwork, Material::unlit(Color::BLACK)).drawn();
    assert!(pixels(41, 35).all(|(x, y)| target.light(x, y) == [0.5, 0.5, 0.5, 1.0]));
}

#[test]
fn a_scene_a_million_metres_from_the_origin_looks_as_it_does_at_the_origin() {
    // Places are multiples of 1/1024 m, so that f64 holds them exactly out there, where f32 steps by 1/16 m.
    let coarse = |point: &mut DVec3| *point = (*point * 1024.0).round() / 1024.0;
    for seed in 0..12 {
        let mut stage = Random(seed).stage(50.0);
        let mut frame_after = |step: DVec3| {
            let props = stage.props.iter_mut().map(|prop| &mut prop.transform.translation);
            let lights = stage.lights.iter_mut().map(|light| &mut light.position);
            for place in props.chain(lights).chain([&mut stage.camera.pose.translation]) {
                coarse(place);
                *place += step;
            }
            stage.props.iter_mut().for_each(|prop| prop.instances = None);
            stage.rendered()
        };
        frame_after(DVec3::ZERO).assert_same(&frame_after(dvec3(1e6, -1e6, 1e6)));
    }
}

#[test]
fn a_child_moves_with_its_parent_and_an_instance_with_its_node() {
    let stage = Stage::sized(32, 32).with_lens(Lens::orthographic(32.0));
    let mut scene = stage.scene();
    let material = scene.add_material(Material::new(Shading::Unlit, grey(0.5)));
    let mesh = scene.add_mesh([(Shape::square(1.0, 1.0).geometry(), material)]).unwrap();
    let [right, up] = [DVec3::X * 3.0, DVec3::Y * 2.0].map(DAffine3::from_translation);
    let parent = scene.add_node(Node::default().with_transform(DAffine3::from_scale(DVec3::splat(2.0)))).unwrap();
    let turn = DAffine3::from_rotation_z(90f64.to_radians());
    scene.add_node(Node::mesh(mesh).with_parent(parent).with_transform(right * turn).with_instances([up])).unwrap();
    // The square's centre goes to (0, 2), is turned to (-2, 0), moved to (1, 0), and scaled to (2, 0).
    let level = |x, y| if (16..20).contains(&x) && (14..18).contains(&y) { encode(0.5).round() as u8 } else { 0 };
    assert_bytes(&render(&scene, &stage.camera, &stage.render_settings()), |x, y| [level(x, y); 3]);
}

/// The depth of a black surface in white `haze`, by the inverse of its smoothstep.
fn depth_shown(target: &Target, x: u32, y: u32) -> f64 {
    16.0 * (0.5 - ((1.0 - 2.0 * f64::from(target.light(x, y)[0])).asin() / 3.0).sin())
}

#[test]
fn depth_in_a_room_is_within_a_thousandth_of_ray_plane_algebra() {
    let (half_size, fog) = (dvec3(3.0, 1.5, 6.0), haze(Color::WHITE));
    for seed in 0..60 {
        let mut random = Random(seed);
        let lens = Lens::perspective(random.between(20.0, 70.0)).with_range(random.magnitude(0.001, 0.1), 100.0);
        let mut stage = Stage::sized(96, 64).with_fog(fog);
        stage.camera = Camera::new(DAffine3::from_rotation_translation(random.rotation(), random.point(1.0)), lens);
        let stage =
            stage.with_placed(Shape::cube().reversed(), Material::unlit(Color::BLACK), DAffine3::from_scale(half_size));
        let target = stage.drawn();
        for (x, y) in pixels(96, 64) {
            let ray = stage.camera.pose.transform_vector3(stage.point_at(x, y, 1.0));
            let depth = ((half_size * ray.signum() - stage.camera.eye()) / ray).min_element();
            let shown = depth_shown(&target, x, y);
            assert!((shown / depth - 1.0).abs() < 1e-3, "{shown} m for {depth} m at {x},{y} from camera {seed}");
        }
    }
}

#[test]
fn depth_is_right_at_the_far_end_of_a_long_triangle_that_comes_close_to_the_eye() {
    let (black, settings) = (Material::unlit(Color::BLACK), Stage::new().with_fog(haze(Color::WHITE)).draw_settings());
    for nearest in [0.5, 0.025] {
        let corners = [dvec3(83.0, 9.25, 7.0), dvec3(10.5, 60.0, 8.3), dvec3(4607.0, 5811.0, nearest)];
        let vertices = corners.map(|corner| RasterVertex::new(corner.x as f32, corner.y as f32, corner.z as f32));
        let target = draw_over(&blank(96, 96), &[Batch::new(&vertices, &black)], &settings);
        let [a, b, c] = corners.map(|corner| corner.with_z(1.0) * corner.z);
        for (x, y) in pixels(96, 96) {
            let weights = DMat3::from_cols(a, b, c).inverse() * dvec3(f64::from(x) + 0.5, f64::from(y) + 0.5, 1.0);
            let (shown, depth) = (depth_shown(&target, x, y), 1.0 / weights.element_sum());
            assert!(
                weights.min_element() <= 0.0 || (shown / depth - 1.0).abs() < 1e-4,
                "{shown} m for {depth} m at {x},{y}"
            );
        }
    }
}
