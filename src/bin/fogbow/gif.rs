//! All of a run's views as one GIF. Each is encoded on the thread that has it, with a palette of its own.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use fogbow::Frame;
use gif::{DisposalMethod, Encoder, Repeat};

use crate::Result;

/// A GIF counts in hundredths of a second, and viewers slow down a frame that has only one.
const MOST_PER_SECOND: f64 = 50.0;
/// The palette is learnt from one pixel in so many.
const SAMPLING: i32 = 10;

/// Its frames, by their views' numbers.
#[derive(Default)]
pub struct Gif(Mutex<BTreeMap<usize, gif::Frame<'static>>>);

impl Gif {
    pub fn check(path: &Path, per_second: f64) -> Result<()> {
        match per_second <= MOST_PER_SECOND {
            true => Ok(()),
            false => Err(format!("{}: a GIF shows at most {MOST_PER_SECOND} views a second", path.display()).into()),
        }
    }

    /// A pixel is clear or opaque, whichever is nearer.
    pub fn add(&self, view: usize, frame: &Frame) -> Result<()> {
        let mut pixels =
            Vec::from_iter(frame.pixels().iter().map(|&pixel| if pixel[3] < 128 { [0; 4] } else { pixel }));
        let (width, height) = (frame.width().try_into()?, frame.height().try_into()?);
        let mut encoded = gif::Frame::from_rgba_speed(width, height, pixels.as_flattened_mut(), SAMPLING);
        encoded.dispose = DisposalMethod::Background;
        encoded.make_lzw_pre_encoded();
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(view, encoded);
        Ok(())
    }

    /// The file, which plays for ever. The frames must have one size.
    pub fn encode(&self, per_second: f64) -> Result<Vec<u8>> {
        let frames = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        let (width, height) = frames.values().next().map_or((1, 1), |frame| (frame.width, frame.height));
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let start = |place: usize| (100.0 * place as f64 / per_second).round();
        for (place, frame) in frames.into_values().enumerate() {
            encoder.write_lzw_pre_encoded_frame(&gif::Frame {
                delay: (start(place + 1) - start(place)) as u16,
                ..frame
            })?;
        }
        Ok(encoder.into_inner()?)
    }
}
