//! `fogbow render`: goes through its models. Several are loaded and written at once, and take turns at the renderer.

use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};

use fogbow::ErrorKind;

use crate::arguments::Render;
use crate::backend::Backend;
use crate::files::{File, Files, has_name, make_folders, named};
use crate::models::{self, Model};
use crate::render::{Run, locked, most_holders, progress_bar};
use crate::sheet::Sheet;
use crate::shot::{self, Opened, Shot};
use crate::{Result, lighting, output, stop, views};

/// All that the models in hand may unpack between them. One that needs more than its share is taken alone.
const SHARED_BYTES: u64 = 512 << 20;

pub fn run(arguments: &Render) -> Result<ExitCode> {
    let files = Files::new(arguments.output.as_deref(), &arguments.picture.data)?;
    let (models, faults) = models::list(&arguments.scenes);
    let has_many = arguments.scenes.len() > 1 || arguments.scenes[0].is_dir();
    let patterns = || files.0.iter().map(File::pattern).chain(arguments.save_cameras.as_deref());
    if let Some(pattern) = patterns().find(|pattern| models.len() > 1 && !has_name(pattern)) {
        let (name, count) = (pattern.display(), models.len());
        return Err(format!("{name}: with {count} models, the name needs {{name}} for theirs").into());
    } else if patterns().next().is_some() {
        models::require_distinct(&models)?;
    }
    let sheet = arguments.sheet.as_deref().map(|path| Sheet::new(path, models.len())).transpose()?;
    let backend = Mutex::new(Backend::new(arguments.backend, &arguments.machine)?);
    Shot::check(&arguments.picture, &arguments.views, &files)?;
    let run = Run { arguments, files, backend, ledger: Mutex::default(), sheet, has_many };

    if let Some(Sheet { path, .. }) = &run.sheet {
        // It may lie in a folder that is made for the pictures.
        let mut patterns = run.files.0.iter().map(File::pattern);
        let beside = patterns.find(|pattern| path.parent().is_some_and(|folder| pattern.starts_with(folder)));
        beside.map_or(Ok(()), |pattern| make_folders(pattern, path))?;
    }

    let mut failures = faults.len();
    if has_many {
        faults.iter().for_each(|fault| output::complain("error", fault));
        if may_replace(&run, &models) {
            protect_inputs(&run, &models)?;
        }
        run.sheet.iter().try_for_each(|sheet| locked(&run.ledger).claim(&sheet.path))?;
        failures += draw_all(&run, &models)?;
    } else {
        let flags = &arguments.picture;
        run.draw(0, &models[0], shot::open(&models[0].path, &flags.model, lighting::load_options(flags))?)?;
    }
    run.sheet.map_or(Ok(()), Sheet::save)?;
    Ok(if failures == 0 { ExitCode::SUCCESS } else { stop::FAILURE.into() })
}

/// Whether some output may be there already.
fn may_replace(Run { arguments, files, .. }: &Run, models: &[Model]) -> bool {
    let is_there = |Model { name, .. }: &Model| {
        files.of_model(name).0.iter().any(|file| file.is_numbered() || file.path(0).exists())
            || arguments.save_cameras.as_ref().is_some_and(|pattern| named(pattern, name).exists())
    };
    arguments.sheet.as_ref().is_some_and(|path| path.exists()) || models.iter().any(is_there)
}

/// Only loading a model tells what it reads.
fn protect_inputs(run: &Run, models: &[Model]) -> Result<()> {
    for_each(run, models, "models checked", &|_, Model { path, .. }, opened| {
        let mut ledger = locked(&run.ledger);
        ledger.add_file(path);
        match opened {
            Ok(Opened { scene, .. }) => ledger.add_scene(&scene),
            Err(_) => ledger
                .add_folder(run.arguments.picture.model.root.as_deref().or(path.parent()).unwrap_or(Path::new(""))),
        }
    })
}

/// Names each model that fails, and gives their count.
fn draw_all(run: &Run, models: &[Model]) -> Result<usize> {
    let failures = AtomicUsize::new(0);
    for_each(run, models, "models", &|number, model, opened| {
        if let Err(error) = opened.and_then(|opened| run.draw(number, model, opened)) {
            let (name, cause) = (format!("{}: ", model.path.display()), error.to_string());
            output::complain("error", &format!("{name}{}", cause.strip_prefix(&name).unwrap_or(&cause)));
            failures.fetch_add(1, Relaxed);
        }
    })?;
    Ok(failures.into_inner())
}

type Work<'a> = &'a (dyn Fn(usize, &Model, Result<Opened>) + Sync);

/// Opens each model and does `work` on it, on several threads.
fn for_each(Run { arguments, files, .. }: &Run, models: &[Model], noun: &str, work: Work) -> Result<()> {
    let flags = &arguments.picture;
    let workers = most_holders(files, views::size(flags)).min(models.len()).max(1);
    let (bar, next, memory, whole) =
        (progress_bar(models.len(), noun)?, AtomicUsize::new(0), RwLock::new(()), flags.model.limits());
    let share = whole.with_decompressed_bytes(whole.decompressed_bytes.min(SHARED_BYTES / workers as u64));
    let share = share.with_instances(whole.instances.min(share.decompressed_bytes / 256));
    let open =
        |limits, model: &Model| shot::open_within(limits, &model.path, &flags.model, lighting::load_options(flags));
    let take = |number: usize, model: &Model| {
        let shared = memory.read();
        match open(if workers == 1 { whole } else { share }, model) {
            Err(error) if workers > 1 && error.downcast_ref().map(fogbow::Error::kind) == Some(ErrorKind::Limit) => {
                drop(shared);
                let _alone = memory.write();
                work(number, model, open(whole, model));
            }
            opened => work(number, model, opened),
        }
        bar.inc(1);
    };
    let go_on = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        numbers.take_while(|&number| number < models.len()).for_each(|number| take(number, &models[number]));
    };
    std::thread::scope(|scope| {
        for _ in 1..workers {
            let spawned = std::thread::Builder::new().spawn_scoped(scope, go_on);
            spawned.map_err(|error| format!("the threads cannot be started: {error}"))?;
        }
        go_on();
        Ok(())
    })
}
