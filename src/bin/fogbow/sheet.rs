//! `--sheet`: one picture of all a run's, in a grid.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use fogbow::Frame;
use fogbow::image::RgbaImage;

use crate::Result;
use crate::files::require_format;
use crate::render::locked;
use crate::stop::uninterrupted;

/// Pictures are made smaller until the sheet is no wider or higher than this.
const MOST_SIDE: u32 = 4096;

pub struct Sheet {
    pub path: PathBuf,
    models: usize,
    /// By the numbers of the model and the view.
    cells: Mutex<BTreeMap<[usize; 2], RgbaImage>>,
    /// Why its file may not be written.
    refusal: OnceLock<String>,
}

fn columns(cells: usize) -> u32 {
    cells.saturating_sub(1).isqrt() as u32 + 1
}

impl Sheet {
    pub fn new(path: &Path, models: usize) -> Result<Self> {
        require_format(path, &["png", "jpg", "jpeg"])?;
        Ok(Self { path: path.to_owned(), models, cells: Mutex::default(), refusal: OnceLock::new() })
    }

    pub fn refuse(&self, cause: &fogbow::Error) {
        self.refusal.get_or_init(|| cause.to_string());
    }

    /// Adds one of a model's so many `views`.
    pub fn add(&self, place: [usize; 2], views: usize, frame: &Frame) -> Result<()> {
        let (most, longer) = (MOST_SIDE / columns(self.models * views), frame.width().max(frame.height()));
        let [width, height] = [frame.width(), frame.height()].map(|side| (side * most.min(longer) / longer).max(1));
        let mut cell = Frame::from(RgbaImage::new(width, height));
        cell.lay_over(&frame.clone().into())?;
        locked(&self.cells).insert(place, cell.into());
        Ok(())
    }

    /// Cells go in rows from the top left. What none covers is as the first one's corner.
    pub fn save(self) -> Result<()> {
        let cells = locked(&self.cells);
        let Some(first) = cells.values().next() else { return Ok(()) };
        self.refusal.get().map_or(Ok(()), |cause| Err(cause.as_str()))?;
        let (width, height) = cells.values().fold((1, 1), |(w, h), cell| (cell.width().max(w), cell.height().max(h)));
        let columns = columns(cells.len());
        let mut sheet =
            RgbaImage::from_pixel(columns * width, (cells.len() as u32).div_ceil(columns) * height, first[(0, 0)]);
        for (k, cell) in (0..).zip(cells.values()) {
            cell.enumerate_pixels()
                .for_each(|(x, y, &pixel)| sheet[(k % columns * width + x, k / columns * height + y)] = pixel);
        }
        uninterrupted(&self.path, || Frame::from(sheet).save(&self.path))
    }
}
