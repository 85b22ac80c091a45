//! Failures of the card, which only a test inside the crate can bring about.

use glam::DAffine3;

use super::readback::ReadbackBuffer;
use crate::{Camera, Color, Error, ErrorKind, Frame, Geometry, GpuRenderer, Material, RenderSettings, Scene};

pub(super) const GREEN: [u8; 4] = [0, 255, 0, 255];

pub(super) fn green_scene() -> Scene {
    let (mut scene, corners) = (Scene::new(), [[-9.0, -9.0, -1.0], [9.0, -9.0, -1.0], [0.0, 9.0, -1.0]]);
    let geometry = Geometry::builder(corners).build().unwrap();
    scene.add_shape(geometry, Material::unlit(Color::srgb(0, 255, 0)), DAffine3::IDENTITY).unwrap();
    scene
}

pub(super) fn renderer() -> Option<GpuRenderer> {
    match GpuRenderer::new() {
        Err(error) if error.kind() == ErrorKind::NoAdapter && std::env::var_os("FOGBOW_REQUIRE_GPU").is_none() => {
            println!("SKIPPED: there is no adapter");
            None
        }
        renderer => Some(renderer.unwrap()),
    }
}

fn pixel(gpu: &mut GpuRenderer) -> Result<[u8; 4], Error> {
    Ok(gpu.render(&green_scene(), &Camera::default(), &RenderSettings::new(4, 4))?.pixel(3, 3))
}

#[track_caller]
fn assert_failed<T: std::fmt::Debug>(result: Result<T, Error>, cause: &str) {
    let error = result.unwrap_err();
    assert!(error.kind() == ErrorKind::Gpu && error.to_string().contains(cause), "{error}");
}

#[test]
fn a_buffer_that_the_card_refuses_is_an_error_and_the_next_frame_is_right() {
    let Some(mut gpu) = renderer() else { return };
    let card = &gpu.engine.gpu;
    card.buffer("too large", card.device.limits().max_buffer_size as usize / 4 + 1, wgpu::BufferUsages::STORAGE);
    assert_failed(pixel(&mut gpu), "too large");
    assert_eq!(pixel(&mut gpu), Ok(GREEN));
}

#[test]
fn a_submission_that_ends_without_its_seal_is_an_error() {
    let Some(mut gpu) = renderer() else { return };
    let card = &gpu.engine.gpu;
    card.queue.write_buffer(&card.seals.buffer, 0, &vec![0; card.seals.buffer.size() as usize]);
    let empty = gpu.render(&Scene::new(), &Camera::default(), &RenderSettings::new(4, 4));
    assert_failed(empty, "stopped before the end");
}

#[test]
fn a_device_lost_in_the_middle_of_a_frame_gives_errors_and_no_blank_frame() {
    let Some(mut gpu) = renderer() else { return };
    let (scene, camera, settings) = (Scene::new(), Camera::default(), RenderSettings::new(4, 4));
    gpu.render_on_device(&scene, &camera, &settings).unwrap();
    let card = &gpu.engine.gpu;
    let under_way = card.submit(
        card.device.create_command_encoder(&Default::default()),
        ReadbackBuffer::default().holding(card, 4),
        4,
    );
    card.device.destroy();
    assert_failed(card.receive(under_way, |_| ()), "");
    assert_failed(gpu.read_back(&mut Frame::default()), "");
    assert_failed(gpu.render_each(&scene, &[camera; 3], &settings, |view, _| panic!("view {view} is shown")), "lost");
    assert_failed(pixel(&mut gpu), "lost");
}
