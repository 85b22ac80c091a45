//! The GPU rasterizer: compute passes only, on the CPU's tile layout and with the CPU's rules.
//!
//! The stages are in `kernels/`. `setup` transforms and culls, and draws small triangles itself; `bin` clips the rest
//! and bins them to tiles; `raster` draws those of the visibility run; `list`, `allot` and `sort` give each block of pixels
//! its other triangles in order; `shade` shades, fogs, blends and encodes; `image`
//! runs an image rule. The host does nothing for each triangle. It keeps meshes and textures on the card, and cuts a pass that is too large
//! for the adapter into splits.

mod adapter;
mod budget;
mod buffers;
mod device;
mod engine;
mod executor;
#[cfg(test)]
mod faults;
#[cfg(test)]
mod generate;
mod heap;
mod kernels;
mod known;
mod pack;
mod profile;
#[cfg(test)]
mod program;
mod ranges;
#[cfg(test)]
mod rare_paths;
mod readback;
mod renderer;
mod sampling;
mod seals;
mod shadow_maps;
mod shared;
mod specialize;
mod splits;
mod status;
mod store;
mod submission;
mod timer;
mod unpack;
mod upload;
mod views;

pub use adapter::{AdapterInfo, GpuOptions};
pub use renderer::GpuRenderer;
