//! Rows of an image: where they lie in the *arena*, the run of words in which passes hand on their images, and the
//! right to write them.

use std::ops::Range;

use super::Output;
use super::layout::{Grid, TILE, TILE_PIXELS};
use super::output::{OUTPUTS, Outputs};
use crate::lanes::{I, Scalar};
use crate::shading::image::{ImageRecord, OutputPlaces};

/// Some rows of tiles of an image, in the arena. The picture comes first and then each output, row by row as in a frame.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Region {
    pub(crate) grid: Grid,
    pub(crate) outputs: Outputs,
    pub(crate) rows: Range<usize>,
    /// Its first word.
    pub(crate) start: usize,
}

/// The memory of some rows of tiles of an image. A plane that the image lacks is empty.
pub(crate) struct Band<'a> {
    pub(crate) grid: Grid,
    pub(crate) rows: Range<usize>,
    pub(crate) picture: &'a mut [u8],
    pub(crate) outputs: [&'a mut [u32]; OUTPUTS],
}

impl Region {
    /// Those that each plane has room for.
    pub(crate) fn pixels(&self) -> usize {
        self.rows.len() * self.grid.columns() * TILE_PIXELS
    }

    pub(crate) fn words(&self) -> usize {
        self.pixels().saturating_mul(self.outputs.words())
    }

    pub(crate) fn end(&self) -> usize {
        self.start.saturating_add(self.words())
    }

    /// Where each plane's part begins that starts with one `row` of tiles.
    pub(crate) fn places(&self, row: usize) -> OutputPlaces<Scalar> {
        let (before, mut next) = ((row - self.rows.start) * TILE * self.grid.width, self.start);
        bytemuck::cast(self.outputs.channels().map(|channels| {
            let place = if channels == 0 { -1 } else { (next + channels * before) as i32 };
            next += channels * self.pixels();
            place
        }))
    }

    pub(super) fn record(&self) -> ImageRecord<Scalar> {
        let [top, width, height] =
            [self.rows.start * TILE, self.grid.width, self.grid.height].map(|side| I(side as i32));
        ImageRecord { planes: self.places(self.rows.start), top, width, height, ..ImageRecord::zero() }
    }

    /// Its planes, among the arena's `words` from its start on.
    pub(crate) fn band<'a>(&self, mut words: &'a mut [u32]) -> Band<'a> {
        let pixels = self.grid.pixels_in(self.rows.clone()).len();
        let [picture, outputs @ ..] = self.outputs.channels().map(|channels| {
            let plane = words.split_off_mut(..channels * self.pixels()).expect("the arena holds every region");
            &mut plane[..channels * pixels]
        });
        Band { grid: self.grid, rows: self.rows.clone(), picture: bytemuck::cast_slice_mut(picture), outputs }
    }
}

impl<'a> Band<'a> {
    /// Those `rows` of an image whose planes are whole.
    pub(super) fn of(grid: Grid, rows: Range<usize>, picture: &'a mut [u8], outputs: [&'a mut [u32]; OUTPUTS]) -> Self {
        fn part<'a, T>(plane: &'a mut [T], pixels: &Range<usize>, size: usize) -> &'a mut [T] {
            plane.get_mut(size * pixels.start..size * pixels.end).unwrap_or_default()
        }
        let (pixels, mut channels) = (grid.pixels_in(rows.clone()), Output::ALL.iter().map(|output| output.channels()));
        let outputs = outputs.map(|words| part(words, &pixels, channels.next().unwrap_or_default()));
        Self { grid, rows, picture: part(picture, &pixels, 4), outputs }
    }
}
