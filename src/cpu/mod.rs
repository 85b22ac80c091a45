//! The CPU rasterizer.
//!
//! A raster pass has two parallel phases. In the first, jobs take ranges of clusters through `setup`, `clip` and `bin`. In
//! the second, workers take tiles through `raster`, `shade`, `blend` and `encode`, in memory that stays in cache.
//! Every stage works on SIMD lanes: of triangles until a tile's are set up, and of pixels from there on.

mod bin;
mod buckets;
mod by_fragment;
mod canvas;
mod clip;
mod clock;
mod cover;
mod data;
mod encode;
mod executor;
mod images;
mod job;
mod maps;
mod numbering;
mod ordered;
mod pipeline;
mod point_depths;
mod queue;
mod raster;
mod record;
mod renderer;
mod resolve;
mod rule;
mod sample_buffer;
mod scratch;
mod setup;
mod shader;
mod slivers;
mod sort_keys;
mod sorted;
mod strokes;
mod surface;
mod texels;
mod tile;
mod triangle_order;
mod view;
mod views;
mod visible;
mod worker;

pub use renderer::{CpuOptions, Renderer, rasterize_all};
