//! Long runs: the last frame is the first, and memory stays level.

use std::sync::atomic::Ordering::Relaxed;

use fogbow::glam::DAffine3;
use fogbow::{Camera, Color, CpuOptions, Frame, Geometry, Material, RenderSettings, Renderer, Scene};

use crate::HELD_BYTES;

/// Each is new, so that what a renderer keeps of geometry would pile up.
fn scene() -> Scene {
    let (mut scene, corners) = (Scene::new(), [[-1.0, -1.0, -4.0], [1.0, -1.0, -4.0], [0.0, 1.0, -4.0]]);
    let geometry = Geometry::builder(corners).build().unwrap();
    scene.add_shape(geometry, Material::unlit(Color::WHITE), DAffine3::IDENTITY).unwrap();
    scene
}

/// Gives a scene that is edited in every way for each frame, and always looks the same.
fn editor() -> impl FnMut(&mut dyn FnMut(&Scene) -> Frame) -> Frame {
    let (mut scene, corners) = (Scene::new(), [[-1.0, -1.0, -4.0], [1.0, -1.0, -4.0], [0.0, 1.0, -4.0]].repeat(30));
    let (geometry, black) =
        (move || Geometry::builder(corners.clone()).build().unwrap(), Material::unlit(Color::BLACK));
    let [lasting, mut passing] =
        [0; 2].map(|_| scene.add_shape(geometry(), black.clone(), DAffine3::IDENTITY).unwrap());
    move |draw| {
        scene.remove_node(passing).unwrap();
        passing = scene.add_shape(geometry(), black.clone(), DAffine3::IDENTITY).unwrap();
        scene
            .set_instances(passing, [DAffine3::IDENTITY; 20])
            .and_then(|()| scene.set_visible(passing, false))
            .unwrap();
        draw(&scene);
        scene.set_geometry(lasting, 0, geometry()).and_then(|()| scene.set_color(lasting, Color::WHITE)).unwrap();
        scene.set_transform(lasting, DAffine3::IDENTITY).unwrap();
        draw(&scene)
    }
}

/// What Rust holds, and on Linux all that is resident, which takes in the GPU's driver.
fn memory() -> [usize; 2] {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB")?.trim().parse().ok());
    [HELD_BYTES.load(Relaxed), 1024 * resident.unwrap_or(0)]
}

/// Asserts that `step` always gives one picture, and that memory does not grow after the first quarter of the run.
fn assert_level(what: &str, steps: usize, mut step: impl FnMut() -> Frame) {
    const SLACK_BYTES: [usize; 2] = [1 << 20, 32 << 20];
    let (first, mut early) = (step(), [0; 2]);
    for number in 1..steps {
        assert_eq!(step().as_bytes(), first.as_bytes(), "{what}: number {number}");
        if number == steps / 4 {
            early = memory();
        }
    }
    let late = memory();
    println!("{steps} {what}: from {early:?} bytes to {late:?}");
    assert!((0..2).all(|k| late[k] <= early[k] + SLACK_BYTES[k]), "{what}: from {early:?} bytes to {late:?}");
}

pub fn on_the_cpu(frames: usize, renderers: usize) {
    let draw = |cpu: &mut Renderer| cpu.render(&scene(), &Camera::default(), &RenderSettings::new(8, 8)).unwrap();
    let new = || Renderer::with_options(&CpuOptions::default().with_threads(2)).unwrap();
    let mut cpu = new();
    assert_eq!(draw(&mut cpu).pixel(4, 4), [255; 4]);
    assert_level("frames on the CPU", frames, || draw(&mut cpu));
    let (mut edit, settings) = (editor(), RenderSettings::new(8, 8));
    assert_level("edits on the CPU", frames, || {
        edit(&mut |scene| cpu.render(scene, &Camera::default(), &settings).unwrap())
    });
    assert_level("renderers on the CPU", renderers, || draw(&mut new()));
}

#[cfg(feature = "gpu")]
pub fn on_the_gpu(frames: usize, renderers: usize) {
    use fogbow::GpuRenderer;
    if GpuRenderer::adapters().is_empty() && std::env::var_os("FOGBOW_REQUIRE_GPU").is_none() {
        return println!("SKIPPED: the long runs on the GPU, since there is no adapter");
    }
    let draw =
        |gpu: &mut GpuRenderer, scene| gpu.render(&scene, &Camera::default(), &RenderSettings::new(8, 8)).unwrap();
    let mut gpu = GpuRenderer::new().unwrap();
    assert_eq!(draw(&mut gpu, scene()).pixel(4, 4), [255; 4]);
    assert_level("frames on the GPU", frames, || draw(&mut gpu, scene()));
    let (mut edit, settings) = (editor(), RenderSettings::new(8, 8));
    assert_level("edits on the GPU", frames, || {
        edit(&mut |scene| gpu.render(scene, &Camera::default(), &settings).unwrap())
    });
    // Each renderer compiles its own kernels, and an empty scene needs only one.
    let renderers = if gpu.adapter().is_software { renderers / 4 } else { renderers };
    assert_level("renderers on the GPU", renderers, || draw(&mut GpuRenderer::new().unwrap(), Scene::new()));
}
