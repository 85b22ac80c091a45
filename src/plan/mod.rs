//! What both rasterizers take and give. All that is decided for a frame as a whole is decided here, once, so that the
//! two cannot disagree about it.

#[cfg(feature = "gpu")]
pub(crate) mod ahead;
mod air;
pub(crate) mod arrays;
mod backdrop;
mod batch;
mod batch_check;
mod batch_list;
mod boxes;
pub(crate) mod compare;
mod coplanar;
mod destination;
pub(crate) mod draw_list;
mod draw_settings;
mod frustum;
mod glass;
pub(crate) mod input;
pub(crate) mod layout;
mod light_grid;
pub(crate) mod material;
mod order;
pub(crate) mod output;
pub(crate) mod part;
pub(crate) mod passes;
mod physical;
mod picture;
mod raster_vertex;
pub(crate) mod region;
pub(crate) mod resources;
mod scene_list;
pub(crate) mod schedule;
pub(crate) mod series;
mod settings;
pub(crate) mod shadows;
mod skip;
mod stats;
mod strokes;
pub(crate) mod target;
pub(crate) mod uniforms;
mod visible;
mod warp;
mod worlds;

pub use arrays::WorldArrays;
pub use batch::Batch;
pub use boxes::ObjectBox;
pub use compare::{Comparison, compare, difference};
pub use draw_settings::{DrawSettings, Rect};
pub use output::Output;
pub use picture::Frame;
pub(crate) use picture::keep_in;
pub use raster_vertex::RasterVertex;
pub(crate) use settings::MOST_SAMPLES;
#[cfg(feature = "io")]
pub(crate) use settings::check_size;
pub use settings::{Look, MAX_IMAGE_SIDE, Order, RenderSettings, Samples, Tone, ToneCurve};
pub use stats::{StageTime, Stats};
pub(crate) use stats::{Stages, add_time};
pub use strokes::Strokes;
pub use target::Target;
pub use worlds::Worlds;
