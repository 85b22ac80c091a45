//! Lenses that bend the picture, against OpenCV's formula in f64.

use fogbow::glam::{DAffine3, DVec2, DVec3, dvec2};
use fogbow::{Camera, Color, Distortion, Frame, Geometry, Lens, Material, Output, RenderSettings, Samples, Scene};

use crate::harness::{Outcome, assert_names, on_every_backend, pixels, render};

const FOCAL: DVec2 = dvec2(125.0, 130.0);
const AXIS: DVec2 = dvec2(83.2, 57.9);
const SIZE: (u32, u32) = (160, 120);
/// A barrel, a pincushion, a moustache, and a lens that is only tilted.
const LENSES: [[f64; 5]; 4] = [
    [-0.28, 0.09, 0.001, -0.002, 0.0],
    [0.2, 0.05, 0.0, 0.0, 0.01],
    [0.2, -0.5, 0.003, 0.0, 0.3],
    [0.0, 0.0, 0.03, -0.02, 0.0],
];

fn camera([k1, k2, p1, p2, k3]: [f64; 5]) -> Camera {
    let pinhole = Lens::pinhole(FOCAL.x, FOCAL.y, AXIS.x, AXIS.y);
    Camera::default().with_lens(pinhole.with_distortion(Distortion::new(k1, k2, p1, p2, k3)))
}

/// The pixel that shows the ray through `x` and `y`, a metre away and with y downward.
fn projected([k1, k2, p1, p2, k3]: [f64; 5], DVec2 { x, y }: DVec2) -> DVec2 {
    let r2 = x * x + y * y;
    let radial = 1.0 + k1 * r2 + k2 * r2.powi(2) + k3 * r2.powi(3);
    let bent_x = x * radial + 2.0 * p1 * x * y + p2 * (r2 + 2.0 * x * x);
    let bent_y = y * radial + p1 * (r2 + 2.0 * y * y) + 2.0 * p2 * x * y;
    dvec2(bent_x, bent_y) * FOCAL + AXIS
}

/// Adds a square that faces the camera, around a ray.
fn add_square(scene: &mut Scene, ray: DVec2, half: f32, depth: f64, color: Color) {
    let corners =
        [[-1, -1], [1, -1], [1, 1], [-1, -1], [1, 1], [-1, 1]].map(|[x, y]| [x as f32 * half, y as f32 * half, 0.0]);
    let place = DAffine3::from_translation(DVec3::new(ray.x, -ray.y, -1.0) * depth);
    scene.add_shape(Geometry::builder(corners).build().unwrap(), Material::unlit(color), place).unwrap();
}

fn on(background: Color) -> Scene {
    let mut scene = Scene::new();
    scene.background = Some(background);
    scene
}

fn with_all_outputs(samples: Samples) -> RenderSettings {
    Output::ALL
        .iter()
        .copied()
        .fold(RenderSettings::new(SIZE.0, SIZE.1).with_samples(samples), RenderSettings::with_output)
}

/// The middle of the `weights` within 7 pixels of a point.
fn centroid(near: DVec2, weight: impl Fn(usize) -> f64) -> DVec2 {
    let places = pixels(SIZE.0, SIZE.1).map(|(x, y)| dvec2(x.into(), y.into())).enumerate();
    let sum: DVec3 =
        places.filter(|(_, at)| at.distance(near) < 7.0).map(|(pixel, at)| at.extend(1.0) * weight(pixel)).sum();
    sum.truncate() / sum.z
}

#[test]
fn points_land_within_a_tenth_of_a_pixel_of_where_opencv_projects_them() {
    let rays: Vec<_> =
        pixels(5, 4).map(|(i, j)| dvec2(f64::from(i) * 0.26 - 0.55, f64::from(j) * 0.25 - 0.36)).collect();
    let mut scene = on(Color::BLACK);
    rays.iter().for_each(|&ray| add_square(&mut scene, ray, 0.04, 2.0, Color::WHITE));
    for terms in LENSES {
        let frame = render(&scene, &camera(terms), &with_all_outputs(Samples::Sixteen));
        for (id, &ray) in (1..).zip(&rays) {
            let wanted = projected(terms, ray);
            let by_light = centroid(wanted, |pixel| frame.light().unwrap()[pixel][0].into());
            let by_bytes =
                centroid(wanted, |pixel| crate::reference::decode(f64::from(frame.pixels()[pixel][0]) / 255.0));
            assert!(
                by_light.distance(wanted).max(by_bytes.distance(wanted)) < 0.1,
                "{terms:?}: {by_light} for {wanted}"
            );
            assert_eq!(
                frame.ids().unwrap()[wanted.y.round() as usize * SIZE.0 as usize + wanted.x.round() as usize],
                id
            );
        }
    }
}

fn wall_and_card() -> Scene {
    let mut scene = on(Color::BLACK);
    add_square(&mut scene, DVec2::ZERO, 1000.0, 8.0, Color::srgb(200, 30, 90));
    add_square(&mut scene, dvec2(0.3, 0.1), 0.4, 2.0, Color::WHITE);
    scene
}

#[test]
fn no_corner_is_blank_and_data_is_never_mixed() {
    // The last folds back before the corners.
    for terms in LENSES.into_iter().chain([[-0.5, 0.0, 0.0, 0.0, 0.0]]) {
        let frame = render(&wall_and_card(), &camera(terms), &with_all_outputs(Samples::Four));
        let (ids, depth) = (frame.ids().unwrap(), frame.depth().unwrap());
        assert!(ids.contains(&2) && ids.iter().zip(depth).all(|pair| matches!(pair, (1, 8.0) | (2, 2.0))), "{terms:?}");
        assert!(frame.normals().unwrap().iter().all(|&normal| normal == [0.0, 0.0, 1.0]));
        let is_card_or_edge = |pixel: &&[u8; 4]| **pixel != [200, 30, 90, 255];
        assert!(
            frame.pixels().iter().filter(is_card_or_edge).all(|pixel| pixel[0] >= 200 && pixel[1] > 30),
            "{terms:?}"
        );
        let data = RenderSettings::new(SIZE.0, SIZE.1).with_output(Output::Depth).without_color();
        assert_eq!(render(&wall_and_card(), &camera(terms), &data).depth(), frame.depth());
    }
}

#[test]
fn an_edge_over_a_clear_background_keeps_its_colour() {
    let mut scene = on(Color::TRANSPARENT);
    add_square(&mut scene, dvec2(0.3, 0.1), 0.4, 2.0, Color::srgb(250, 180, 20));
    let frame = render(&scene, &camera(LENSES[0]), &RenderSettings::new(SIZE.0, SIZE.1));
    assert!(frame.pixels().iter().filter(|pixel| (1..255).contains(&pixel[3])).count() > 50);
    assert!(frame.pixels().iter().all(|pixel| pixel[3] == 0 || pixel[..3] == [250, 180, 20]));
}

#[test]
fn a_distortion_too_slight_to_show_blurs_nothing() {
    let [slight, none] = [1e-8, 0.0]
        .map(|k1| render(&wall_and_card(), &camera([k1, 0.0, 0.0, 0.0, 0.0]), &RenderSettings::new(SIZE.0, SIZE.1)));
    slight.assert_same(&none);
}

#[test]
fn views_with_and_without_distortion_can_share_a_call() {
    let (scene, settings) = (wall_and_card(), RenderSettings::new(SIZE.0, SIZE.1));
    let cameras = [[0.0; 5], LENSES[0], LENSES[1], [0.0; 5], [0.0; 5]].map(camera);
    let alone: Vec<Frame> = cameras.iter().map(|camera| render(&scene, camera, &settings)).collect();
    on_every_backend(|backend| backend.render_views(&scene, &cameras, &settings).unwrap()).assert_same(&alone);
}

#[test]
fn a_distortion_that_cannot_be_drawn_is_named() {
    let error = |camera: Camera| {
        on_every_backend(|backend| {
            backend.render(&Scene::new(), &camera, &RenderSettings::new(SIZE.0, SIZE.1)).unwrap_err()
        })
    };
    assert_names(&error(camera([0.0, f64::NAN, 0.0, 0.0, 0.0])), &["k2", "NaN"]);
    assert_names(&error(camera([0.0, 0.0, 5.0, 0.0, 0.0])), &["0,0,5,0,0", "too strong"]);
    let flat = Lens::orthographic(1.0).with_distortion(camera(LENSES[0]).lens.distortion);
    assert_names(&error(Camera::default().with_lens(flat)), &["orthographic", "distortion"]);
}
