//! The scenes of the suite that `fogbow bench` times.

use criterion::Criterion;
use fogbow::{Output, RenderSettings, Samples, bench_names, bench_scene};

use crate::backend::{Backend, pixels};

pub fn whole(criterion: &mut Criterion, backend: &mut Backend) {
    let settings = backend.settings();
    for name in bench_names() {
        let scene = bench_scene(name).unwrap();
        let (camera, units) = (scene.cameras()[0], [("triangles", scene.triangle_count()), pixels(&settings)]);
        backend
            .measure(criterion, &format!("frame/{name}"), &units, |backend| backend.render(&scene, &camera, &settings));
    }
}

/// To be held against the same scene's whole frame.
pub fn with_more(criterion: &mut Criterion, backend: &mut Backend) {
    let data = Output::ALL.iter().copied().filter(|&output| output != Output::Light);
    let cases = [
        ("samples-4", backend.settings().with_samples(Samples::Four)),
        ("samples-16", backend.settings().with_samples(Samples::Sixteen)),
        ("data", data.fold(backend.settings(), RenderSettings::with_output)),
    ];
    let scene = bench_scene("many-parts").unwrap();
    let camera = scene.cameras()[0];
    for (case, settings) in &cases {
        backend.measure(criterion, &format!("{case}/many-parts"), &[pixels(settings)], |backend| {
            backend.render(&scene, &camera, settings)
        });
    }
}
