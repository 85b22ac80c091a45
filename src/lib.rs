//! A software rasterizer with correct fog: SIMD on the CPU, compute on the GPU, and the same bytes from both.
//!
//! There are two ways in. [`Renderer::render`] takes a [`Scene`] and a [`Camera`] and gives a [`Frame`].
//! [`rasterize_all`] takes triangles that are already projected and draws them over a [`Target`]. `GpuRenderer` has
//! both, and [`compare`] finds where two frames differ.
//!
//! ```
//! use fogbow::glam::{DAffine3, DVec3};
//! use fogbow::{Camera, Color, Geometry, Length, Material, RenderSettings, Renderer, Scene, linear_fog};
//!
//! let mut scene = Scene::new();
//! scene.fog = linear_fog(Color::WHITE, Length::meters(0.0), Length::meters(8.0))?;
//! let triangle = Geometry::builder([[-1.0, -1.0, 0.0], [1.0, -1.0, 0.0], [0.0, 1.0, 0.0]]).build()?;
//! scene.add_shape(triangle, Material::unlit(Color::BLACK), DAffine3::IDENTITY)?;
//!
//! let camera = Camera::look_at(DVec3::new(0.0, 0.0, 4.0), DVec3::ZERO, DVec3::Y)?;
//! let frame = Renderer::new().render(&scene, &camera, &RenderSettings::new(64, 64))?;
//! assert_eq!(frame.pixel(32, 32), [188, 188, 188, 255]); // Half way to the fog's colour, in linear light.
//! # Ok::<(), fogbow::Error>(())
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | `gpu` | `GpuRenderer` |
//! | `io` | `load`, `CameraList`, `FileLedger`, `Limits`, `Frame::save` and `Frame::save_output` |
//! | `cli` | The `fogbow` command |
//!
//! All three are on by default.

#![warn(missing_docs, missing_debug_implementations, unreachable_pub, clippy::missing_errors_doc)]

mod cpu;
mod demo;
mod error;
#[cfg(feature = "gpu")]
mod gpu;
#[cfg(feature = "io")]
mod io;
mod lanes;
mod memory;
mod plan;
mod provenance;
mod rules;
mod scene;
mod shading;
mod threads;

pub use cpu::{CpuOptions, Renderer, rasterize_all};
pub use demo::{demo_names, demo_scene};
pub use error::{Error, ErrorKind, Result};
#[cfg(feature = "gpu")]
pub use gpu::{AdapterInfo, GpuOptions, GpuRenderer};
#[cfg(feature = "io")]
pub use io::{
    Animation, CameraList, CameraListOptions, FileLedger, Limits, LoadOptions, Model, ModelUp, View, load, load_with,
};
pub use lanes::Simd;
pub use plan::{
    Batch, Comparison, DrawSettings, Frame, MAX_IMAGE_SIDE, Order, Output, RasterVertex, Rect, RenderSettings, Samples,
    StageTime, Stats, Target, Tone, ToneCurve, compare,
};
pub use scene::{
    Blend, Bounds, Camera, Color, Cull, Distortion, Filter, Fog, FogKind, FogMetric, FogView, Framing, Geometry,
    GeometryBuilder, InverseLength, Length, Lens, Light, LightKind, Map, Material, MaterialId, MeshId, Node, NodeId,
    Object, Projection, Sampler, Scene, Shading, Texture, UvSet, Wrap, exp2_fog, fog_factor, fog_mix, linear_fog,
    no_fog,
};
pub use {glam, image};
