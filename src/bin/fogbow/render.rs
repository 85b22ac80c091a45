//! `fogbow render`. With many views, other threads encode and write each while the next is drawn.

use std::path::Path;
use std::sync::{Mutex, OnceLock, mpsc};

use fogbow::{CameraList, FileLedger, Frame, Samples, View};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::Result;
use crate::arguments::Render;
use crate::backend::Backend;
use crate::files::Files;
use crate::relative::Namer;
use crate::shot::Shot;

/// The frames that are being written take about this much memory at most, unless one alone takes more.
const MOST_WAITING_BYTES: usize = 1 << 30;

pub fn run(arguments: &Render) -> Result<()> {
    let (files, mut ledger) =
        (Files::new(arguments.output.as_deref(), &arguments.picture.data)?, FileLedger::default());
    let mut backend = Backend::new(arguments.backend, &arguments.machine)?;
    let (mut shot, mut notices) = Shot::new(
        &arguments.scene,
        &arguments.picture,
        &arguments.views,
        &files,
        Samples::Four,
        arguments.output.is_none(),
        &mut ledger,
    )?;
    files.claim(shot.numbers(), &mut ledger)?;
    arguments.save_cameras.iter().try_for_each(|path| ledger.claim(path))?;
    drop(ledger);

    // The list goes before the pictures, so that a run which is stopped leaves none beside an older list's poses.
    let mut list_path = arguments.save_cameras.as_deref();
    let mut save_list =
        |shot: &Shot| list_path.take().map_or(Ok(()), |path| save_cameras(shot, &files, arguments, path));
    let mut admit = |shot: &Shot, view: &View, frame: &Frame| {
        crate::blank::inspect(&mut notices, shot, view, frame).and_then(|()| save_list(shot))
    };
    if let [picture, data @ ..] = &files.0[..]
        && shot.chosen.len() == 1
    {
        shot.take_view(shot.chosen.start);
        let (frame, view) = (backend.render(&shot)?, &shot.views[shot.chosen.start]);
        admit(&shot, view, &frame)?;
        // The picture goes first, since it alone can be refused for what it holds.
        picture.write(view.number, &frame)?;
        data.par_iter().try_for_each(|file| file.write(view.number, &frame))?;
    } else if !files.0.is_empty() {
        render_many(&mut backend, &mut shot, &files, admit)?;
    }
    save_list(&shot)?;
    notices.finish()
}

/// Each frame is written once `admit` has seen it.
fn render_many(
    backend: &mut Backend,
    shot: &mut Shot,
    files: &Files,
    mut admit: impl FnMut(&Shot, &View, &Frame) -> Result<()>,
) -> Result<()> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} views, {eta} left")?;
    let bar = ProgressBar::new(shot.chosen.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    let words = 1 + files.outputs().map(fogbow::Output::channels).sum::<usize>();
    let frame_bytes = 4 * words * shot.settings.width as usize * shot.settings.height as usize;
    let writers = (MOST_WAITING_BYTES / frame_bytes.max(1)).clamp(1, rayon::current_num_threads());

    let (sender, receiver) = mpsc::sync_channel::<(usize, Frame)>(1);
    let (receiver, failure) = (Mutex::new(receiver), OnceLock::new());
    let write = || {
        for (view, frame) in std::iter::from_fn(|| receiver.lock().ok()?.recv().ok()) {
            match files.write(view, &frame) {
                Ok(()) => bar.inc(1),
                Err(error) => drop(failure.set(error)),
            }
        }
    };
    let drawn = std::thread::scope(|scope| {
        let sender = sender;
        for _ in 0..writers {
            std::thread::Builder::new()
                .spawn_scoped(scope, write)
                .map_err(|error| format!("the threads cannot be started: {error}"))?;
        }
        backend.render_chosen(shot, |shot, view, frame| match failure.get() {
            None => admit(shot, view, frame).and_then(|()| Ok(sender.send((view.number, frame.clone()))?)),
            Some(_) => Err("a file was not written".into()),
        })
    });
    failure.into_inner().map_or(drawn, Err)
}

/// Saves every view, drawn here or not, with the name of its picture where it has one.
fn save_cameras(shot: &Shot, files: &Files, arguments: &Render, path: &Path) -> Result<()> {
    let mut list = CameraList::new(shot.views.iter().cloned());
    list.up = arguments.views.cameras_up;
    let mut namer = Namer::new(path)?;
    for (place, view) in list.views.iter_mut().enumerate() {
        let drawn = files
            .picture()
            .filter(|file| file.is_numbered() || shot.chosen.contains(&place))
            .map(|file| file.path(view.number));
        let listed = || {
            Some(
                arguments
                    .views
                    .cameras
                    .as_ref()
                    .filter(|_| !view.name.is_empty())?
                    .with_file_name(view.name.replace('\\', "/")),
            )
        };
        view.name = drawn.or_else(listed).map_or(Ok(String::new()), |picture| namer.name(&picture))?;
    }
    crate::stop::uninterrupted(path, || list.save(path))
}
