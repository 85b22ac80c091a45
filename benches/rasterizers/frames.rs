//! The built-in scenes at 1920x1080, whole and stage by stage.

use criterion::Criterion;
use fogbow::{Output, RenderSettings, Samples, demo_names, demo_scene};

use crate::backend::{Backend, Work};

pub fn whole(criterion: &mut Criterion, backend: &mut Backend) {
    let settings = RenderSettings::default();
    for name in demo_names() {
        let scene = demo_scene(name).unwrap();
        let (camera, work) = (scene.cameras()[0], Work::frame(scene.triangle_count(), &settings));
        backend.measure(criterion, &format!("frame/{name}"), work, |bencher, backend| {
            bencher.iter(|| backend.render(&scene, &camera, &settings));
        });
    }
}

/// To be held against the same scenes' whole frames.
pub fn with_more(criterion: &mut Criterion, backend: &mut Backend) {
    let (plain, data) =
        (RenderSettings::default, Output::ALL.iter().copied().filter(|&output| output != Output::Light));
    let cases = [
        ("samples-4", plain().with_samples(Samples::Four)),
        ("samples-16", plain().with_samples(Samples::Sixteen)),
        ("data", data.fold(plain(), RenderSettings::with_output)),
    ];
    for name in demo_names() {
        let scene = demo_scene(name).unwrap();
        for (case, settings) in &cases {
            let (camera, work) = (scene.cameras()[0], Work::frame(scene.triangle_count(), settings));
            backend.measure(criterion, &format!("{case}/{name}"), work, |bencher, backend| {
                bencher.iter(|| backend.render(&scene, &camera, settings));
            });
        }
    }
}

/// Each iteration renders a whole frame, and counts only the time that the renderer gives for one stage.
pub fn by_stage(criterion: &mut Criterion, backend: &mut Backend) {
    let timed = |mut settings: RenderSettings| {
        settings.time_stages = true;
        settings
    };
    let settings = timed(RenderSettings::default());
    for name in demo_names() {
        let scene = demo_scene(name).unwrap();
        let (camera, work) = (scene.cameras()[0], Work::frame(scene.triangle_count(), &settings));
        // A small frame tells which stages the scene goes through.
        let stages = backend.render(&scene, &camera, &timed(RenderSettings::new(160, 90))).stages;
        for stage in stages.iter().filter(|stage| !stage.time.is_zero()).map(|stage| stage.name) {
            backend.measure(criterion, &format!("stage/{name}/{stage}"), work, |bencher, backend| {
                bencher.iter_custom(|frames| {
                    let times = (0..frames).flat_map(|_| backend.render(&scene, &camera, &settings).stages);
                    times.filter(|timed| timed.name == stage).map(|timed| timed.time).sum()
                });
            });
        }
    }
}
