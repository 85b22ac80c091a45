//! `fogbow bench`.

mod against;
mod measure;
mod rounds;
mod settings;
mod statistics;
mod turns;
mod worlds;

use std::path::PathBuf;
use std::process::ExitCode;

use fogbow::{FileLedger, Samples};

use self::measure::{Measurement, measure};
use self::rounds::Verdict;
use crate::arguments::{BackendKind, Backends, Bench, ViewFlags};
use crate::backend::Backend;
use crate::files::Files;
use crate::given::Given;
use crate::output::Report;
use crate::{Result, history, shot::Shot};

/// The suite's default size on a software GPU, where a frame of the usual size takes seconds.
const SOFTWARE_SIZE: (u32, u32) = (320, 180);

pub fn run(arguments: &Bench, given: &Given) -> Result<ExitCode> {
    arguments.picture.model.limits().check_views(arguments.run.map_or(1, Into::into), 1, 1)?;
    arguments.picture.model.limits().check_views(arguments.worlds.map_or(1, Into::into), 1, 1)?;
    arguments.picture.model.require_one_time("bench")?;
    let suite = Vec::from_iter(fogbow::bench_names().iter().map(|name| PathBuf::from(format!("bench:{name}"))));
    let scenes = if arguments.scenes.is_empty() { &suite } else { &arguments.scenes };
    let mut backends = open(arguments)?;
    let is_small = arguments.scenes.is_empty()
        && arguments.picture.size.is_none()
        && backends.iter().any(Backend::is_software_gpu);

    let (files, mut ledger, mut kept) = (Files::new(None, &arguments.picture.data)?, FileLedger::default(), Vec::new());
    arguments.against.iter().for_each(|other| ledger.add_file(other));
    // Each scene is a view. Its outputs are claimed again and again, and written last, since any scene may read them.
    let claim = |mut ledger: FileLedger| -> Result<()> {
        files.claim(0..scenes.len(), &mut ledger)?;
        arguments.history.iter().try_for_each(|path| history::claim(path, &mut ledger))
    };
    let mut results: Vec<Measurement> = Vec::new();
    for (number, scene) in scenes.iter().enumerate() {
        let (picture, views) = (&arguments.picture, ViewFlags::default());
        let (mut shot, mut backdrop, mut notices) =
            Shot::new(scene, picture, &views, &files, Samples::One, arguments.no_color, &mut ledger)?;
        claim(ledger.clone())?;
        if is_small {
            (shot.views[0].width, shot.views[0].height) = SOFTWARE_SIZE;
            shot.take_view(0)?;
        }
        for (place, backend) in backends.iter_mut().enumerate() {
            // Only a renderer's first few scenes get kernels of their own, and a time must not depend on its place.
            if number > 0 && !matches!(backend, Backend::Cpu(_)) {
                *backend = Backend::gpu(&arguments.machine)?;
            }
            let mut frame = backend.render(&shot)?;
            if place == 0 {
                crate::blank::inspect(&mut notices, &shot, &shot.views[0], &frame)?;
                kept.extend((!files.0.is_empty()).then(|| (frame.clone(), shot.names.clone())));
            }
            backdrop.finish(0, &mut frame)?;
            let settings = settings::settings(given, &backend.identity().backend, &shot.settings);
            let mut result = measure(backend, scene, &mut shot, &frame, settings, arguments)?;
            result.ratio = results.last().filter(|_| place > 0).map(|cpu| cpu.median_ms / result.median_ms);
            if let Some(other) = &arguments.against {
                result.against = Some(against::contest(other, scene, &result, &shot.settings, arguments, given)?);
            }
            result.print(arguments.json)?;
            results.push(result);
        }
    }
    kept.iter().enumerate().try_for_each(|(number, (frame, names))| files.write(number, frame, names))?;
    arguments.history.iter().try_for_each(|path| history::append(path, arguments.label.as_deref(), &results))?;
    let mut verdicts = results.iter().flat_map(|result| &result.against).map(|contest| contest.outcome.verdict);
    Ok(ExitCode::from(u8::from(verdicts.any(|verdict| verdict == Verdict::Slower))))
}

/// The CPU comes first.
fn open(Bench { backend, machine, .. }: &Bench) -> Result<Vec<Backend>> {
    Ok(match backend {
        Backends::Cpu => vec![Backend::new(BackendKind::Cpu, machine)?],
        Backends::Gpu => vec![Backend::gpu(machine)?],
        Backends::Both => vec![Backend::cpu(machine)?, Backend::gpu(machine)?],
    })
}
