//! Positions in each object's own space, and the objects' boxes.

use fogbow::glam::{DAffine3, DMat3, DVec2, DVec3, Vec3};
use fogbow::{Camera, Color, Cull, Distortion, Frame, Geometry, Lens, Material, Output, RenderSettings, Scene};

use crate::harness::{pixels, render};
use crate::random::Random;

const SIZE: (u32, u32) = (70, 45);

/// Seeded triangles, each in a space of its own, far from the origin. The first is flattened and the second mirrored.
fn scattered(lens: Lens) -> (Scene, Camera, Frame) {
    let (mut scene, mut random, far) = (Scene::new(), Random(5), DVec3::new(4e6, -1e5, 7e6));
    let mut point = || DVec3::from([0; 3].map(|_| random.between(-1.0, 1.0)));
    for k in 0..14 {
        let unit = [1.0, 1e-3, 50.0][k % 3];
        let corners =
            [0; 3].map(|_| (point() * DVec3::new(unit, unit, if k == 0 { 0.0 } else { unit })).as_vec3().into());
        let scale = DVec3::new(if k == 1 { -1.0 } else { 1.0 }, 1.7, if k == 0 { 0.0 } else { 0.6 }) / unit;
        let axes = DMat3::from_axis_angle(point().normalize(), 0.6) * DMat3::from_diagonal(scale);
        let place = DAffine3::from_mat3_translation(axes, far + if k == 0 { DVec3::Z * 2.0 } else { point() * 1.5 });
        let material = Material::unlit(Color::WHITE).with_cull(Cull::None);
        scene.add_shape(Geometry::builder(corners).build().unwrap(), material, place).unwrap();
    }
    let camera = Camera::look_at(far + DVec3::new(1.0, 0.5, 5.0), far, DVec3::Y).unwrap().with_lens(lens);
    let settings = RenderSettings::new(SIZE.0, SIZE.1).with_output(Output::Positions).with_output(Output::Ids);
    let frame = render(&scene, &camera, &settings.without_color());
    (scene, camera, frame)
}

#[test]
fn a_position_lies_in_its_triangle_and_projects_to_its_pixel() {
    let pinhole = Lens::pinhole(60.0, 64.0, 30.0, 20.0);
    let bent = pinhole.with_distortion(Distortion::new(-0.25, 0.0, 0.0, 0.0, 0.0));
    // Under distortion, data is that of the nearest pixel of a pinhole's image.
    for (lens, k1, slack) in [(pinhole, 0.0, 1e-3), (Lens::orthographic(5.0), 0.0, 1e-3), (bent, -0.25, 0.52)] {
        let (scene, camera, frame) = scattered(lens);
        let (objects, [fx, fy, cx, cy]) = (scene.objects(), lens.intrinsics(SIZE.0, SIZE.1));
        let each = frame.ids().unwrap().iter().zip(frame.positions().unwrap());
        assert!(frame.boxes().unwrap().len() > 9 && frame.ids().unwrap().contains(&1));
        for ((x, y), (&id, &position)) in pixels(SIZE.0, SIZE.1).zip(each) {
            let Some(object) = id.checked_sub(1).map(|place| &objects[place as usize]) else {
                assert_eq!(position, [0.0; 3]);
                continue;
            };
            let position = Vec3::from(position).as_dvec3();
            let seen = camera.pose.inverse().transform_point3(object.transform.transform_point3(position));
            let ray = DVec2::new(seen.x, -seen.y) / if lens == Lens::orthographic(5.0) { 1.0 } else { -seen.z };
            let pixel = ray * (1.0 + k1 * ray.length_squared()) * DVec2::new(fx, fy) + DVec2::new(cx, cy);
            assert!(pixel.abs_diff_eq(DVec2::new(x.into(), y.into()), slack), "{x},{y} of {id} projects to {pixel}");

            let geometry = scene.primitives(object.mesh).unwrap().next().unwrap().0;
            let corners = Vec::from_iter(geometry.vertices().map(|vertex| Vec3::from(vertex.position).as_dvec3()));
            let (u, v) = (corners[1] - corners[0], corners[2] - corners[0]);
            let shares = DMat3::from_cols(u, v, u.cross(v).normalize() * u.length().max(v.length())).inverse()
                * (position - corners[0]);
            assert!(
                shares.x.min(shares.y).min(1.0 - shares.x - shares.y) > -0.02 && shares.z.abs() < 2e-3,
                "{x},{y}: {shares}"
            );
        }
    }
}

#[test]
fn boxes_and_counts_are_those_of_the_ids() {
    let (.., frame) = scattered(Lens::perspective(30.0));
    let expected = (1..=14).filter_map(|id| {
        let own = pixels(SIZE.0, SIZE.1).zip(frame.ids().unwrap()).filter(|&(_, &found)| found == id);
        let (xs, ys): (Vec<_>, Vec<_>) = own.map(|(pixel, _)| pixel).unzip();
        let [left, top, right, bottom] = [xs.iter().min()?, ys.iter().min()?, xs.iter().max()?, ys.iter().max()?];
        Some((id, xs.len() as u64, fogbow::Rect::new(*left, *top, right - left + 1, bottom - top + 1)))
    });
    let found = Vec::from_iter(frame.boxes().unwrap().iter().map(|found| (found.id, found.pixels, found.rect)));
    assert!(found.len() > 5 && found == Vec::from_iter(expected), "{found:?}");
    assert_eq!(Frame::default().boxes(), None);
}
