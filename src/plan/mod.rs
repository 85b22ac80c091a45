//! What both rasterizers take and give. All that is decided for a frame as a whole is decided here, once, so that the
//! two cannot disagree about it.

#[cfg(feature = "gpu")]
pub(crate) mod ahead;
mod batch;
mod compare;
mod coplanar;
pub(crate) mod draw_list;
mod frustum;
pub(crate) mod input;
pub(crate) mod layout;
pub(crate) mod material;
mod order;
pub(crate) mod output;
pub(crate) mod passes;
mod picture;
pub(crate) mod region;
pub(crate) mod resources;
pub(crate) mod schedule;
mod settings;
mod skip;
mod stats;
pub(crate) mod target;
pub(crate) mod uniforms;
mod visible;
mod warp;

pub use batch::{Batch, RasterVertex};
pub use compare::{Comparison, compare};
pub use output::Output;
pub use picture::Frame;
pub(crate) use picture::keep_in;
pub(crate) use settings::MOST_SAMPLES;
#[cfg(feature = "io")]
pub(crate) use settings::check_size;
pub use settings::{DrawSettings, MAX_IMAGE_SIDE, Order, Rect, RenderSettings, Samples, Tone, ToneCurve};
pub use stats::{StageTime, Stats};
pub(crate) use stats::{Stages, add_time};
pub use target::Target;
