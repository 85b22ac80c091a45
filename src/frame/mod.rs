//! What both rasterizers take and give.

mod batch;
mod compare;
mod picture;
mod settings;
mod stats;

pub use batch::{Batch, RasterVertex};
pub use compare::{Comparison, compare};
pub use picture::Frame;
pub use settings::{DrawSettings, MAX_IMAGE_SIDE, Rect, RenderSettings, Tone, ToneCurve};
pub use stats::{StageTime, Stats};
