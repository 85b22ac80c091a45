//! A frame that there is no memory for.

use std::sync::atomic::Ordering::Relaxed;

use fogbow::{
    Batch, Camera, Color, DrawSettings, ErrorKind, Material, RasterVertex, RenderSettings, Renderer, Scene, Target,
};

use crate::MOST_BYTES;

pub fn a_frame_with_no_room_is_refused_and_the_next_is_right() {
    let cover = [(-1.0, -1.0), (-1.0, 4096.0), (4096.0, -1.0)].map(|(x, y)| RasterVertex::new(x, y, 1.0));
    let (layers, white, settings) = (cover.repeat(20_000), Material::unlit(Color::WHITE), DrawSettings::default());
    let (mut renderer, mut target) = (Renderer::new(), Target::new(1024, 1024, Color::BLACK).unwrap());

    let cameras = vec![Camera::default(); 20_000];
    MOST_BYTES.store(1 << 20, Relaxed);
    let errors = [
        renderer.draw(&[Batch::new(&layers, &white)], &settings, &mut target).err(),
        renderer.render(&Scene::new(), &Camera::default(), &RenderSettings::default()).err(),
        renderer.render_views(&Scene::new(), &cameras, &RenderSettings::new(1, 1)).err(),
        target.resolve_with(Default::default()).err(),
    ];
    MOST_BYTES.store(usize::MAX, Relaxed);
    for error in errors.map(Option::unwrap) {
        assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("not enough memory"), "{error}");
    }
    assert!(target.resolve().pixels().iter().all(|pixel| *pixel == [0, 0, 0, 255]));
    renderer.draw(&[Batch::new(&cover, &white)], &settings, &mut target).unwrap();
    assert!(target.resolve().as_bytes().iter().all(|&byte| byte == 255));
}
