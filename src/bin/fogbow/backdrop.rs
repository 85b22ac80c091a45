//! `--backdrop`: what each finished picture is laid over.

use std::path::PathBuf;

use fogbow::image::RgbaImage;
use fogbow::{Color, FileLedger, Frame, LoadOptions, Scene};

use crate::Result;
use crate::arguments::Picture;
use crate::files::{Files, numbered};
use crate::values::{Background, Behind};

pub struct Backdrop {
    behind: Option<Behind>,
    options: LoadOptions,
    /// The last file that was read, at the size of its frame.
    fitted: Option<(PathBuf, RgbaImage)>,
}

impl Backdrop {
    /// Refuses flags that it cannot go with, before the scene is loaded.
    pub fn check(flags: &Picture, files: &Files) -> Result<()> {
        if flags.backdrop.is_none() {
            Ok(())
        } else if flags.background.is_some_and(|background| background != Background::Color(Color::TRANSPARENT)) {
            Err("--backdrop and --background both say what is behind the scene: give one".into())
        } else if files.holds_light() {
            Err("--backdrop needs .png or .jpg: .exr holds light, and no finished bytes to lay over it".into())
        } else {
            Ok(())
        }
    }

    /// If there is one, the `scene`'s background becomes transparent. That of `--studio` is white, unless the scene has a
    /// background or fog by now.
    pub fn new(flags: &Picture, scene: &mut Scene) -> Self {
        let is_bare = scene.background.is_none() && !scene.shows_environment && !scene.fog.is_on();
        let behind = flags.backdrop.clone().or((flags.light.studio && is_bare).then_some(Behind::Color(Color::WHITE)));
        if behind.is_some() {
            (scene.background, scene.shows_environment) = (Some(Color::TRANSPARENT), false);
        }
        Self { behind, options: LoadOptions::default().with_limits(flags.model.limits()), fitted: None }
    }

    /// Finds and protects the files of these views, before any picture is written.
    pub fn protect(&self, views: impl Iterator<Item = usize>, ledger: &mut FileLedger) -> Result<()> {
        let Some(Behind::File(pattern)) = &self.behind else { return Ok(()) };
        for path in views.map(|view| numbered(pattern, view)) {
            path.metadata().map_err(|error| format!("{}: the backdrop cannot be read: {error}", path.display()))?;
            ledger.add_file(path);
        }
        Ok(())
    }

    /// Lays the `frame` of the view with that number over its backdrop, if there is one.
    pub fn finish(&mut self, view: usize, frame: &mut Frame) -> Result<()> {
        if let Some(Behind::Color(color)) = self.behind {
            frame.lay_over_color(color);
        }
        Ok(self.picture(view, frame)?.map_or(Ok(()), |picture| frame.lay_over(picture))?)
    }

    /// That view's file, if it has one, at the size of its `frame`.
    pub fn picture(&mut self, view: usize, frame: &Frame) -> Result<Option<&RgbaImage>> {
        let (Some(Behind::File(pattern)), false) = (&self.behind, frame.pixels().is_empty()) else { return Ok(None) };
        let (path, size) = (numbered(pattern, view), (frame.width(), frame.height()));
        if self.fitted.as_ref().is_none_or(|(last, picture)| *last != path || picture.dimensions() != size) {
            let picture = fogbow::load_picture(&path, &self.options)?;
            let mut clear = Frame::from(RgbaImage::new(size.0, size.1));
            clear.lay_over(&picture)?;
            self.fitted = Some((path, clear.into()));
        }
        Ok(self.fitted.as_ref().map(|(_, picture)| picture))
    }
}
