//! Fits a plan's images into an arena. Nearly always they fit whole, and each pass runs once.
//!
//! If they do not, the frame is made in bands of rows. For each band, every pass draws just the rows that later passes
//! read, so a rule can read its pixels' neighbours however the frame is cut. An image that is in place already, such as
//! one that every band reads whole, is not drawn again.

use std::ops::Range;

use super::passes::{Plan, Work};
use super::region::Region;
use crate::error::{Error, Result};
use crate::lanes::Scalar;
use crate::shading::image::ImageRecord;

/// What a back end has for images.
#[derive(Clone, Copy)]
pub(crate) struct Arena {
    /// No more than an `i32` can count.
    pub(crate) most_words: usize,
    /// Whether the last pass writes there too, and not straight into the frame.
    pub(crate) holds_frame: bool,
}

/// One run of a pass.
#[derive(Clone, Copy)]
pub(crate) struct Step<'a> {
    pub(crate) work: Work<'a>,
    /// What it writes. The images that it may read all lie before this.
    pub(crate) region: &'a Region,
    /// Those of the passes before it.
    pub(crate) images: &'a [ImageRecord<Scalar>],
    /// Whether its image is the frame.
    pub(crate) is_last: bool,
}

/// Its memory is used again from frame to frame.
#[derive(Default)]
pub(crate) struct Schedule {
    /// For each band, each pass's.
    regions: Vec<Region>,
    images: Vec<ImageRecord<Scalar>>,
    /// The size that the arena must have from the first step on.
    pub(crate) words: usize,
}

impl Schedule {
    pub(crate) fn fit(&mut self, plan: &Plan, arena: Arena) -> Result<()> {
        self.regions.clear();
        self.words = 0;
        let all_rows = plan.passes.last().map_or(0, |pass| pass.grid.rows());
        let (mut first, mut count) = (0, all_rows);
        while first < all_rows {
            let (before, rows) = (self.regions.len(), first..(first + count).min(all_rows));
            let last = self.add_band(plan, rows.clone());
            let words = if arena.holds_frame { last.end() } else { last.start };
            if words <= arena.most_words {
                (first, self.words) = (rows.end, self.words.max(words));
            } else if rows.len() > 1 {
                self.regions.truncate(before);
                count = rows.len().div_ceil(2);
            } else {
                let sizes = format!("{} MiB at once, past the limit of {} MiB", words >> 18, arena.most_words >> 18);
                return Err(Error::limit(format!("the images of the frame's passes take {sizes}")));
            }
        }
        self.images.clear();
        self.images.extend(self.regions.iter().map(Region::record));
        Ok(())
    }

    /// Adds what some `rows` of the frame need of each pass, and gives the last one's.
    fn add_band(&mut self, plan: &Plan, rows: Range<usize>) -> &Region {
        let (before, last) = (self.regions.len(), plan.passes.len() - 1);
        let unread =
            plan.passes.iter().map(|pass| Region { grid: pass.grid, outputs: pass.outputs, rows: 0..0, start: 0 });
        self.regions.extend(unread);
        let band = &mut self.regions[before..];
        band[last].rows = rows;
        for (number, pass) in plan.passes.iter().enumerate().rev() {
            for source in pass.reads.clone() {
                let read = pass.rows_read(band[number].rows.clone(), band[source].grid);
                let held = &mut band[source].rows;
                *held = if held.start == held.end { read } else { held.start.min(read.start)..held.end.max(read.end) };
            }
        }
        for number in 1..band.len() {
            band[number].start = band[number - 1].end();
        }
        &band[last]
    }

    /// The images that the last pass of a plan of one band reads.
    pub(crate) fn images(&self) -> &[ImageRecord<Scalar>] {
        &self.images
    }

    /// The steps in order, for the `plan` that was fitted, but for so many passes that are `in_place` from the start.
    pub(crate) fn steps<'a>(&'a self, plan: &'a Plan, in_place: usize) -> impl Iterator<Item = Step<'a>> {
        let passes = plan.passes.len();
        let is_in_place = move |at: usize| at >= passes && self.regions[at] == self.regions[at - passes];
        (in_place..self.regions.len()).filter(move |&at| !is_in_place(at)).map(move |at| Step {
            work: plan.work(at % passes),
            region: &self.regions[at],
            images: &self.images[at - at % passes..at],
            is_last: at % passes == passes - 1,
        })
    }
}
