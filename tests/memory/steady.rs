//! A steady frame on the CPU allocates nothing.

use std::sync::atomic::Ordering;

use fogbow::{Batch, Color, DrawSettings, Frame, Material, RasterVertex, RenderSettings, Renderer, Target, Tone};

use crate::ALLOCATIONS;

/// The allocations of the first of some frames, and of the five after the next.
fn count(mut frame: impl FnMut()) -> (usize, usize) {
    let mut frames = |count| {
        let before = ALLOCATIONS.load(Ordering::Relaxed);
        (0..count).for_each(|_| frame());
        ALLOCATIONS.load(Ordering::Relaxed) - before
    };
    (frames(1), [frames(1), frames(5)][1])
}

pub fn a_steady_frame_allocates_nothing() {
    // From outside a pool, rayon's queue of incoming work takes a small block now and then.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    pool.broadcast(|_| rayon::join(|| (), || ()));
    pool.install(|| {
        for name in fogbow::demo_names() {
            let scene = fogbow::demo_scene(name).unwrap();
            let (camera, settings) = (scene.cameras()[0], RenderSettings::new(320, 180));
            let (mut renderer, mut frame) = (Renderer::new(), Frame::default());
            let (first, steady) = count(|| renderer.render_into(&scene, &camera, &settings, &mut frame).unwrap());
            assert!(first > 0 && steady == 0, "{name}: {first} allocations at first, and {steady} later");
        }
        let corners = [(32.0, 4.0), (4.0, 60.0), (1e9, 60.0)].map(|(x, y)| RasterVertex::new(x, y, 1.0));
        let (material, mut target) = (Material::unlit(Color::WHITE), Target::new(64, 64, Color::BLACK).unwrap());
        let (batches, settings) = ([Batch::new(&corners, &material)], DrawSettings::default());
        let mut frame = Frame::default();
        let (first, steady) = count(|| {
            target.clear(Color::BLACK).unwrap();
            fogbow::rasterize_all(&batches, &settings, &mut target).unwrap();
        });
        target.resolve_into(Tone::default(), &mut frame).unwrap();
        let pixels = frame.pixels().as_ptr();
        target.resolve_into(Tone::default(), &mut frame).unwrap();
        assert_eq!((frame.pixels().as_ptr(), frame.as_bytes()), (pixels, target.resolve().as_bytes()));
        assert!(first > 0 && steady == 0, "batches: {first} allocations at first, and {steady} later");
    });
}
