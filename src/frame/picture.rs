//! A finished picture.

use std::convert::Infallible;
use std::fmt;
use std::ops::ControlFlow;

use image::RgbaImage;

use super::Stats;
use super::settings::check_size;
use crate::error::Result;
use crate::memory::try_filled;

/// A finished picture: sRGB bytes with straight alpha, row by row from the top. The default one is empty.
#[derive(Clone, Default)]
pub struct Frame {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) bytes: Vec<u8>,
    pub(crate) stats: Stats,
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
    /// If that is outside the frame, as indexing a slice does.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        assert!(x < self.width && y < self.height, "pixel {x},{y} is outside {}x{}", self.width, self.height);
        self.pixels()[y as usize * self.width as usize + x as usize]
    }

    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.bytes.as_chunks().0
    }

    /// Every pixel's four bytes, row by row.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What rendering this frame took. It is all zeros for a frame that no scene was rendered into.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// Gives the frame a size, keeping its memory where that is enough.
    pub(crate) fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        check_size("the image's size", width, height)?;
        let len = (width as usize * height as usize).saturating_mul(4);
        if len > self.bytes.capacity() {
            self.bytes = try_filled(len, 0, "the image")?;
        }
        self.bytes.resize(len, 0);
        (self.width, self.height) = (width, height);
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
        Self { width, height, bytes, stats: Stats::default() }
    }
}

/// Takes over the frame's memory.
impl From<Frame> for RgbaImage {
    fn from(frame: Frame) -> Self {
        Self::from_raw(frame.width, frame.height, frame.bytes).expect("a frame has four bytes for each pixel")
    }
}

/// What `render_each` takes in order to keep every frame.
pub(crate) fn keep_in(frames: &mut Vec<Frame>) -> impl FnMut(usize, &Frame) -> ControlFlow<Infallible> {
    |_, frame| {
        frames.push(frame.clone());
        ControlFlow::Continue(())
    }
}
