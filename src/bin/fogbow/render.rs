//! Draws and writes one model's views. With many, other threads encode and write each while the next is drawn.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, mpsc};

use fogbow::{CameraList, FileLedger, Frame, Samples, View};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::Result;
use crate::arguments::Render;
use crate::backend::Backend;
use crate::files::{Files, make_folders, named};
use crate::models::Model;
use crate::relative::Namer;
use crate::sheet::Sheet;
use crate::shot::{Opened, Shot};

/// The frames that are being written take about this much memory at most, unless one alone takes more.
const MOST_WAITING_BYTES: usize = 1 << 30;

/// What all the models of a command share.
pub struct Run<'a> {
    pub arguments: &'a Render,
    pub files: Files,
    pub backend: Mutex<Backend>,
    /// Every model's outputs, and if any of those may be there already, every model's inputs.
    pub ledger: Mutex<FileLedger>,
    pub sheet: Option<Sheet>,
    pub has_many: bool,
}

/// A panic on another thread ends the run once this one has.
pub fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn progress_bar(count: usize, noun: &str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {noun}, {{eta}} left"))?;
    Ok(ProgressBar::new(count as u64).with_style(style).with_finish(ProgressFinish::AndClear))
}

/// The threads that may each hold a frame of that size.
pub fn most_holders(files: &Files, (width, height): (u32, u32)) -> usize {
    let words = 1 + files.outputs().map(fogbow::Output::channels).sum::<usize>();
    (MOST_WAITING_BYTES / (4 * words * width as usize * height as usize).max(1)).clamp(1, rayon::current_num_threads())
}

impl Run<'_> {
    /// Draws the model with that `number`.
    pub fn draw(&self, number: usize, Model { path, name }: &Model, opened: Opened) -> Result<()> {
        let (Render { picture, views, output, sheet, save_cameras: list, .. }, mut ledger) =
            (self.arguments, FileLedger::default());
        let (files, no_color) = (self.files.of_model(name), output.is_none() && sheet.is_none());
        let (mut shot, mut backdrop, mut notices) =
            Shot::of((path, opened), picture, views, &files, Samples::Four, no_color, &mut ledger)?;
        let list = list.as_deref().map(|pattern| (pattern, named(pattern, name)));
        list.iter().try_for_each(|(pattern, path)| make_folders(pattern, path))?;
        let claim = |ledger: &mut FileLedger| -> Result<()> {
            files.claim(shot.numbers(), ledger)?;
            Ok(list.iter().try_for_each(|(_, path)| ledger.claim(path))?)
        };
        claim(&mut ledger)?;
        if let Some(sheet) = &self.sheet {
            ledger.claim(&sheet.path).inspect_err(|error| sheet.refuse(error))?;
        }
        drop(ledger);
        if self.has_many {
            claim(&mut locked(&self.ledger))?;
        }

        // The list goes before the pictures, so that a run which is stopped leaves none beside an older list's poses.
        let mut list_path = list.map(|(_, path)| path);
        let mut save_list =
            |shot: &Shot| list_path.take().map_or(Ok(()), |path| save_cameras(shot, &files, self.arguments, &path));
        let mut admit = |shot: &Shot, view: &View, mut frame: Frame| {
            crate::blank::inspect(&mut notices, shot, view, &frame)?;
            backdrop.finish(view.number, &mut frame)?;
            self.sheet.iter().try_for_each(|sheet| sheet.add([number, view.number], shot.chosen.len(), &frame))?;
            save_list(shot).map(|()| frame)
        };
        let draws = !files.0.is_empty() || self.sheet.is_some();
        if draws && shot.chosen.len() == 1 {
            shot.take_view(shot.chosen.start)?;
            let (frame, view) = (locked(&self.backend).render(&shot)?, &shot.views[shot.chosen.start]);
            let frame = admit(&shot, view, frame)?;
            // The picture goes first, since it alone can be refused for what it holds.
            let (picture, data) = files.0.split_at(files.0.len().min(1));
            picture.iter().try_for_each(|file| file.write(view.number, &frame, &shot.names))?;
            data.par_iter().try_for_each(|file| file.write(view.number, &frame, &shot.names))?;
        } else if draws {
            let bar = if self.has_many { ProgressBar::hidden() } else { progress_bar(shot.chosen.len(), "views")? };
            render_many(&mut locked(&self.backend), &mut shot, &files, &bar, admit)?;
        }
        files.finish(views.views_per_second())?;
        save_list(&shot)?;
        notices.finish()
    }
}

/// Each frame is written as `admit` gives it back.
fn render_many(
    backend: &mut Backend,
    shot: &mut Shot,
    files: &Files,
    bar: &ProgressBar,
    mut admit: impl FnMut(&Shot, &View, Frame) -> Result<Frame>,
) -> Result<()> {
    let (size, names) = ((shot.settings.width, shot.settings.height), shot.names.clone());
    let writers = if files.are_in_order() { 1 } else { most_holders(files, size) };
    let (sender, receiver) = mpsc::sync_channel::<(usize, Frame)>(1);
    let (receiver, failure, spare) = (Mutex::new(receiver), OnceLock::new(), Mutex::new(Frame::default()));
    let write = || {
        for (view, frame) in std::iter::from_fn(|| receiver.lock().ok()?.recv().ok()) {
            match files.write(view, &frame, &names) {
                Ok(()) => bar.inc(1),
                Err(error) => drop(failure.set(error)),
            }
            *locked(&spare) = frame;
        }
    };
    let drawn = std::thread::scope(|scope| {
        let sender = sender;
        for _ in 0..writers {
            std::thread::Builder::new()
                .spawn_scoped(scope, write)
                .map_err(|error| format!("the threads cannot be started: {error}"))?;
        }
        let spare = || std::mem::take(&mut *locked(&spare));
        backend.render_chosen(shot, spare, |shot, view, frame| match failure.get() {
            None => admit(shot, view, frame).and_then(|frame| Ok(sender.send((view.number, frame))?)),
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
