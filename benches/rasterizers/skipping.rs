//! What skipping fogged parts saves, in a forest that runs on far past the fog's reach.

use criterion::Criterion;
use fogbow::{Color, Length, linear_fog};

use crate::backend::{Backend, pixels};
use crate::scaling::plantation;

pub fn on_and_off(criterion: &mut Criterion, backend: &mut Backend) {
    let (mut scene, camera) = plantation(50_000 / backend.shrink());
    scene.fog = linear_fog(Color::srgb(160, 170, 190), Length::meters(0.0), Length::meters(120.0)).unwrap();
    let camera = camera.with_lens(camera.lens.with_range(0.1, 1000.0));
    for (case, skip_fogged) in [("skipping/on", true), ("skipping/off", false)] {
        let mut settings = backend.settings();
        settings.skip_fogged = skip_fogged;
        backend.measure(criterion, case, &[pixels(&settings)], |backend| {
            let fogged = backend.render(&scene, &camera, &settings).parts_fogged;
            assert_eq!(fogged > 0, skip_fogged, "{fogged} parts were skipped");
        });
    }
}
