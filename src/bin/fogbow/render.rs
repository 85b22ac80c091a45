//! `fogbow render`. With many views, other threads encode and write each while the next is drawn.

use std::path::Path;
use std::sync::{Mutex, OnceLock, mpsc};

use fogbow::{CameraList, Frame, Samples};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::arguments::Render;
use crate::backend::Backend;
use crate::files::Files;
use crate::shot::Shot;
use crate::{Result, output};

/// The frames that are being written take about this much memory at most, unless one alone takes more.
const MOST_WAITING_BYTES: usize = 1 << 30;

pub fn run(arguments: &Render) -> Result<()> {
    let files = Files::new(arguments.output.as_deref(), &arguments.picture.data)?;
    let mut backend = Backend::new(arguments.backend, &arguments.machine)?;
    let mut shot = Shot::new(&arguments.scene, &arguments.picture, &arguments.views, &files, Samples::Four)?;
    arguments.save_cameras.iter().try_for_each(|path| shot.ledger.claim(path))?;
    if let [picture, data @ ..] = &files.0[..]
        && shot.chosen.len() == 1
    {
        // The picture goes first, since it alone can be refused for what it holds.
        let frame = backend.render(&shot)?;
        picture.write(shot.chosen.start, &frame)?;
        data.par_iter().try_for_each(|file| file.write(shot.chosen.start, &frame))?;
    } else if !files.0.is_empty() {
        render_many(&mut backend, &mut shot, &files)?;
    }
    if let Some(path) = &arguments.save_cameras {
        save_cameras(&shot, &files, path)?;
    }
    output::warn(&arguments.scene, &shot.warnings);
    Ok(())
}

fn render_many(backend: &mut Backend, shot: &mut Shot, files: &Files) -> Result<()> {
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
            std::thread::Builder::new().spawn_scoped(scope, write)?;
        }
        backend.render_chosen(shot, |view, frame| match failure.get() {
            None => Ok(sender.send((view, frame.clone()))?),
            Some(_) => Err("a file was not written".into()),
        })
    });
    failure.into_inner().map_or(drawn, Err)
}

/// Saves every view, drawn here or not, with the name of its first file as seen from the list's folder.
fn save_cameras(shot: &Shot, files: &Files, path: &Path) -> Result<()> {
    let mut list = CameraList::new(shot.views.iter().cloned());
    let folder = std::path::absolute(path)?.with_file_name("");
    for (number, view) in list.views.iter_mut().enumerate() {
        if let Some(file) = files.0.first() {
            let image = std::path::absolute(file.path(number))?;
            view.name = image.strip_prefix(&folder).unwrap_or(&image).to_string_lossy().into_owned();
        }
    }
    crate::stop::uninterrupted(|| list.save(path))
}
