//! `render`: scenes that change, frames, and comparing them.

use fogbow::glam::{DAffine3, DVec3};
use fogbow::image::{Rgba, RgbaImage};
use fogbow::{Camera, Color, Frame, Material, RenderSettings, Scene, compare};

use crate::harness::{Outcome, assert_bytes, assert_names, on_every_backend, render};
use crate::random::Random;
use crate::stage::{GREEN, RED, Shape, Stage, haze};

#[track_caller]
fn assert_flat(scene: &Scene, bytes: [u8; 3]) {
    assert_bytes(&render(scene, &Camera::default(), &RenderSettings::new(20, 12)), |_, _| bytes);
}

#[test]
fn the_background_is_by_default_the_fogs_colour_or_else_dark_grey() {
    let mut scene = Scene::new();
    assert_flat(&scene, [0x30, 0x34, 0x3c]);
    scene.fog = haze(Color::srgb(9, 99, 199));
    assert_flat(&scene, [9, 99, 199]);
}

#[test]
fn editing_a_transform_makes_a_scene_stale_until_it_is_updated_and_it_renders_right_meanwhile() {
    let mut scene = Stage::new().with_sheet(5.0, Material::unlit(RED)).scene();
    let node = scene.add_shape(Shape::sheet(9.0).geometry(), Material::unlit(GREEN), DAffine3::IDENTITY).unwrap();
    scene.update();
    assert!(!scene.is_stale());
    assert_flat(&scene, [255, 0, 0]);

    scene.set_transform(node, DAffine3::from_translation(DVec3::Z * 6.0)).unwrap();
    assert!(scene.is_stale());
    assert_flat(&scene, [0, 255, 0]);
    scene.update();
    assert!(!scene.is_stale());
    assert_flat(&scene, [0, 255, 0]);

    scene.set_instances(node, []).unwrap();
    assert!(scene.is_stale());
    assert_flat(&scene, [255, 0, 0]);
}

#[test]
fn setting_the_fog_or_a_material_shows_at_once_and_does_not_make_a_scene_stale() {
    let mut scene = Stage::new().with_sheet(8.0, Material::unlit(Color::BLACK)).scene();
    assert_flat(&scene, [0; 3]);
    scene.fog = haze(RED);
    assert_flat(&scene, [188, 0, 0]);
    let material = scene.materials().next().unwrap().0;
    scene.material_mut(material).unwrap().color = GREEN;
    assert_flat(&scene, [188, 188, 0]);
    assert!(!scene.is_stale());
}

#[test]
fn a_frame_can_go_into_the_callers_memory_whatever_it_held() {
    let stage = Random(1).stage(50.0);
    let scene = stage.scene();
    let reused = on_every_backend(|backend| {
        let mut frame = Frame::from(RgbaImage::from_pixel(200, 100, Rgba([7; 4])));
        let address = frame.as_bytes().as_ptr();
        backend.render_into(&scene, &stage.camera, &stage.render_settings(), &mut frame).unwrap();
        assert_eq!(frame.as_bytes().as_ptr(), address);
        frame
    });
    reused.assert_same(&stage.rendered());
}

#[test]
fn a_frame_that_is_used_again_keeps_no_data_where_nothing_is_drawn() {
    use fogbow::Output::{Depth, Ids, Normals, Positions, TriangleIds};
    let (empty, material) = (Stage::sized(100, 70), Material::unlit(GREEN));
    let outputs = [Depth, Normals, Ids, TriangleIds, Positions];
    let settings = outputs.into_iter().fold(empty.render_settings(), fogbow::RenderSettings::with_output);
    let full = empty.clone().with_sheet(2.0, material);
    let frame = on_every_backend(|backend| {
        let mut frame = backend.render(&full.scene(), &full.camera, &settings).unwrap();
        assert!(frame.ids().unwrap().iter().all(|&id| id != 0));
        backend.render_into(&empty.scene(), &empty.camera, &settings, &mut frame).unwrap();
        frame
    });
    let floats =
        [frame.depth().unwrap(), frame.normals().unwrap().as_flattened(), frame.positions().unwrap().as_flattened()];
    assert!(floats.concat().iter().all(|&value| value == 0.0));
    assert!([frame.ids().unwrap(), frame.triangle_ids().unwrap()].concat().iter().all(|&id| id == 0));
}

#[cfg(feature = "gpu")]
#[test]
fn a_frame_left_on_the_card_reads_back_as_the_same_bytes() {
    let Some(mut gpu) = crate::harness::gpu(&fogbow::GpuOptions::default()) else { return };
    let (stage, mut frame) = (Random(2).stage(50.0), Frame::default());
    gpu.render_on_device(&stage.scene(), &stage.camera, &stage.render_settings()).unwrap();
    gpu.read_back(&mut frame).unwrap();
    frame.assert_same(&stage.rendered());
}

#[test]
fn a_frames_statistics_count_parts_and_triangles() {
    let behind = DAffine3::from_translation(DVec3::Z * 9.0);
    let stage =
        Stage::new().with_sheet(3.0, Material::unlit(RED)).with_placed(Shape::cube(), Material::unlit(RED), behind);
    on_every_backend(|backend| {
        let frame = backend.render(&stage.scene(), &stage.camera, &stage.render_settings()).unwrap();
        assert_eq!((frame.stats().parts_drawn, frame.stats().parts_culled, frame.stats().triangles), (1, 1, 2));
        frame
    });
}

#[test]
fn compare_gives_the_count_of_differing_pixels_the_largest_difference_and_its_place() {
    let plain = RgbaImage::from_pixel(5, 4, Rgba([100; 4]));
    let mut marked = plain.clone();
    marked.put_pixel(1, 0, Rgba([103, 99, 100, 100]));
    marked.put_pixel(3, 2, Rgba([100, 100, 100, 60]));
    let [plain, marked] = [plain, marked].map(Frame::from);
    let summary =
        |other| compare(&plain, other).map(|found| (found.differing_pixels, found.max_difference, found.worst_pixel));
    assert_eq!(summary(&marked), Ok((2, 40, Some((3, 2)))));
    assert_eq!(summary(&plain), Ok((0, 0, None)));
    assert_names(&summary(&RgbaImage::new(4, 5).into()).unwrap_err(), &["5x4", "4x5"]);
}

#[test]
fn a_frame_converts_to_and_from_an_image() {
    let image = RgbaImage::from_fn(7, 3, |x, y| Rgba([x as u8, y as u8, 9, 200]));
    let frame = Frame::from(image.clone());
    assert_eq!((frame.width(), frame.height(), frame.pixel(6, 1)), (7, 3, [6, 1, 9, 200]));
    assert_eq!(RgbaImage::from(frame), image);
}
