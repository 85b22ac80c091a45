//! A software rasterizer with correct fog: SIMD on the CPU, compute on the GPU, and the same bytes from both.

#![warn(missing_docs)]

mod cpu;
mod demo;
mod error;
mod frame;
#[cfg(feature = "gpu")]
mod gpu;
#[cfg(feature = "io")]
mod io;
mod lanes;
mod memory;
mod rules;
mod scene;

pub use cpu::{CpuOptions, Renderer, rasterize_all};
pub use demo::{demo_names, demo_scene};
pub use error::{Error, ErrorKind, Result};
pub use frame::*;
#[cfg(feature = "gpu")]
pub use gpu::{AdapterInfo, GpuOptions, GpuRenderer};
#[cfg(feature = "io")]
pub use io::{Model, load};
pub use lanes::Simd;
pub use scene::{
    Blend, Bounds, Camera, Color, Cull, Filter, Fog, FogKind, FogMetric, FogView, Geometry, GeometryBuilder,
    InverseLength, Length, Lens, Light, LightKind, Map, Material, MaterialId, MeshId, Node, NodeId, Object, Projection,
    Sampler, Scene, Shading, Texture, UvSet, Wrap, exp2_fog, fog_factor, fog_mix, linear_fog, no_fog,
};
pub use {glam, image};
