//! A finished picture.

use std::fmt;
use std::ops::Range;

use bytemuck::cast_slice;
use image::RgbaImage;

use super::Stats;
use super::layout::Grid;
use super::output::{OUTPUTS, Output, Outputs};
use super::region::Band;
use super::settings::check_size;
use crate::error::{Result, require};
use crate::memory::{Words, try_reserve, try_resize};
use crate::provenance::Provenance;

/// A finished picture: sRGB bytes with straight alpha, and any [`Output`]s that were asked for. Each goes row by row
/// from the top. The default frame is empty.
#[derive(Clone, Default)]
pub struct Frame {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) bytes: Vec<u8>,
    /// The bits of each output's numbers. One that was not asked for is empty.
    pub(crate) planes: [Words; OUTPUTS],
    pub(crate) stats: Stats,
    pub(crate) provenance: Provenance,
}

impl Frame {
    /// The width, in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height, in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Red, green, blue and alpha at column `x` of row `y`.
    ///
    /// # Panics
    /// If that is outside the frame or the frame has no colour, as indexing a slice does.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        assert!(x < self.width && y < self.height, "pixel {x},{y} is outside {}x{}", self.width, self.height);
        self.pixels()[y as usize * self.width as usize + x as usize]
    }

    /// Every pixel, row by row; none if the frame was drawn [without colour](crate::RenderSettings::without_color).
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.bytes.as_chunks().0
    }

    /// Every pixel's four bytes, row by row.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Copies every pixel to a word with alpha highest and blue lowest, as a window's buffer takes it. A loop of your own
    /// would be slow in a build that is not optimised.
    ///
    /// # Errors
    /// Unless there is one word for each pixel.
    pub fn write_argb(&self, words: &mut [u32]) -> Result<()> {
        let (count, pixels) = (words.len(), self.pixels());
        require(
            count == pixels.len(),
            "the count of words",
            count,
            format_args!("that of the pixels, {}", pixels.len()),
        )?;
        words.iter_mut().zip(pixels).for_each(|(word, &pixel)| *word = u32::from_be_bytes(pixel).rotate_right(8));
        Ok(())
    }

    /// [`Output::Light`], if it was asked for.
    pub fn light(&self) -> Option<&[[f32; 4]]> {
        self.plane(Output::Light).map(cast_slice)
    }

    /// [`Output::Depth`], if it was asked for.
    pub fn depth(&self) -> Option<&[f32]> {
        self.plane(Output::Depth).map(cast_slice)
    }

    /// [`Output::Normals`], if it was asked for.
    pub fn normals(&self) -> Option<&[[f32; 3]]> {
        self.plane(Output::Normals).map(cast_slice)
    }

    /// [`Output::Ids`], if it was asked for.
    pub fn ids(&self) -> Option<&[u32]> {
        self.plane(Output::Ids)
    }

    /// [`Output::TriangleIds`], if it was asked for.
    pub fn triangle_ids(&self) -> Option<&[u32]> {
        self.plane(Output::TriangleIds)
    }

    /// [`Output::Veil`], if it was asked for.
    pub fn veil(&self) -> Option<&[f32]> {
        self.plane(Output::Veil).map(cast_slice)
    }

    /// [`Output::Positions`], if it was asked for.
    pub fn positions(&self) -> Option<&[[f32; 3]]> {
        self.plane(Output::Positions).map(cast_slice)
    }

    /// Gives the frame an output, from the bits of its numbers, so that one of your own can be saved or compared.
    ///
    /// # Errors
    /// Unless there is a word for each channel of each pixel, or if there is no memory for them.
    pub fn set_output(&mut self, output: Output, words: &[u32]) -> Result<()> {
        let count = self.width as usize * self.height as usize * output.channels();
        require(words.len() == count, "the count of words", words.len(), count)?;
        let plane = &mut self.planes[output as usize];
        plane.resize(count, "the image").map(|()| plane.copy_from_slice(words))
    }

    /// The outputs that it holds.
    pub fn outputs(&self) -> impl Iterator<Item = Output> {
        Output::ALL.iter().copied().filter(|&output| self.plane(output).is_some())
    }

    /// The bits of an output's numbers, if it was asked for.
    pub(crate) fn plane(&self, output: Output) -> Option<&[u32]> {
        Some(&*self.planes[output as usize]).filter(|words| !words.is_empty())
    }

    /// What rendering this frame took. It is all zeros for a frame that no scene was rendered into.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// Gives the frame a size and outputs, keeping its memory where that is enough. After an error it is empty.
    pub(crate) fn resize(&mut self, width: u32, height: u32, outputs: Outputs) -> Result<()> {
        check_size("the image's size", width, height)?;
        let pixels = width as usize * height as usize;
        let mut resize_all = || {
            for (plane, &output) in self.planes.iter_mut().zip(Output::ALL) {
                plane
                    .resize(pixels.saturating_mul(usize::from(outputs.has(output)) * output.channels()), "the image")?;
            }
            try_resize(&mut self.bytes, pixels.saturating_mul(4 * usize::from(outputs.has_color())), "the image")
        };
        resize_all().inspect_err(|_| *self = Self::default())?;
        (self.width, self.height) = (width, height);
        Ok(())
    }

    /// Some `rows` of its tiles, to be written.
    pub(crate) fn band(&mut self, rows: Range<usize>) -> Band<'_> {
        let outputs = self.planes.each_mut().map(|words| &mut **words);
        Band::of(Grid::new(self.width, self.height), rows, &mut self.bytes, outputs)
    }

    /// As `clone_from`, with an error in place of an abort when memory runs out.
    pub(crate) fn copy_from(&mut self, other: &Self) -> Result<()> {
        let none = if other.bytes.is_empty() { Outputs::default().without_color() } else { Outputs::default() };
        self.resize(other.width, other.height, other.outputs().fold(none, Outputs::with))?;
        self.bytes.copy_from_slice(&other.bytes);
        self.planes.iter_mut().zip(&other.planes).for_each(|(words, from)| words.copy_from_slice(from));
        (self.stats, self.provenance) = (other.stats.clone(), other.provenance.clone());
        Ok(())
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Frame").field("width", &self.width).field("height", &self.height).finish_non_exhaustive()
    }
}

/// Takes over the image's memory.
impl From<RgbaImage> for Frame {
    fn from(image: RgbaImage) -> Self {
        let (width, height) = image.dimensions();
        let mut bytes = image.into_raw();
        bytes.truncate(width as usize * height as usize * 4);
        Self { width, height, bytes, ..Self::default() }
    }
}

/// Takes over the frame's memory. One with no colour gives an empty image.
impl From<Frame> for RgbaImage {
    fn from(frame: Frame) -> Self {
        Self::from_raw(frame.width, frame.height, frame.bytes).unwrap_or_default()
    }
}

/// What `render_each` takes in order to keep every frame.
pub(crate) fn keep_in(frames: &mut Vec<Frame>) -> impl FnMut(usize, &Frame) -> Result<()> {
    |_, frame| {
        let mut kept = Frame::default();
        try_reserve(frames, 1, "so many frames").and_then(|()| kept.copy_from(frame)).map(|()| frames.push(kept))
    }
}
