//! What both rasterizers take and give.

mod batch;
mod compare;
pub(crate) mod draw_list;
pub(crate) mod input;
pub(crate) mod layout;
pub(crate) mod look;
pub(crate) mod output;
mod picture;
mod settings;
mod sight;
mod sighting;
mod skip;
mod stats;
pub(crate) mod target;
pub(crate) mod uniforms;

pub use batch::{Batch, RasterVertex};
pub use compare::{Comparison, compare};
pub use output::Output;
pub use picture::Frame;
pub(crate) use picture::keep_in;
pub(crate) use settings::MOST_SAMPLES;
#[cfg(feature = "io")]
pub(crate) use settings::check_size;
pub use settings::{DrawSettings, MAX_IMAGE_SIDE, Rect, RenderSettings, Samples, Tone, ToneCurve};
pub use stats::{StageTime, Stats};
pub use target::Target;
