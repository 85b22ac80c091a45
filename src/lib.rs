//! A software rasterizer with correct fog: SIMD on the CPU, compute on the GPU, and the same bytes from both.
//!
//! There are two ways in. [`Renderer::render`] takes a [`Scene`] and a [`Camera`] and gives a [`Frame`].
//! [`rasterize_all`] takes [`Batch`]es of your own triangles, in 3D or already projected, and draws them over a
//! [`Target`], which a scene can share. `GpuRenderer` has both, and [`compare`] finds where two frames differ.
//!
//! **Put this in your `Cargo.toml`**, or a plain `cargo run` draws hundreds of times slower:
//!
//! ```toml
//! [profile.dev.package."*"]
//! opt-level = 3
//! debug = false
//! debug-assertions = false
//! ```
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
//! | `gpu` | `GpuRenderer`, and `compare_views` and `self_test`, which hold it against the CPU |
//! | `io` | `load`, `load_environment`, `CameraList`, `FileLedger`, `Limits`, `Frame::save` and `Frame::save_output` |
//! | `cli` | The `fogbow` command |
//!
//! All three are on by default.

#![warn(missing_docs, missing_debug_implementations, unreachable_pub, clippy::missing_errors_doc)]

#[cfg(feature = "gpu")]
mod check;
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

#[cfg(feature = "gpu")]
pub use check::{ComparedView, GpuCall, Mismatch, compare_views, self_test};
pub use cpu::{CpuOptions, Renderer, rasterize_all};
pub use demo::{bench_names, bench_poses, bench_scene, demo_names, demo_scene};
pub use error::{Error, ErrorKind, Result};
#[cfg(feature = "gpu")]
pub use gpu::{AdapterInfo, GpuOptions, GpuRenderer};
#[cfg(feature = "io")]
pub use io::{
    Animation, CameraList, CameraListOptions, FileLedger, Limits, LoadOptions, LoadedEnvironment, Model, ModelUp, View,
    load, load_environment, load_picture, load_with,
};
pub use lanes::Simd;
pub use plan::{
    Batch, Comparison, DrawSettings, Frame, Look, MAX_IMAGE_SIDE, ObjectBox, Order, Output, RasterVertex, Rect,
    RenderSettings, Samples, StageTime, Stats, Strokes, Target, Tone, ToneCurve, WorldArrays, Worlds, compare,
    difference,
};
pub use scene::{
    Blend, Bounds, Camera, Color, Cull, Distortion, Environment, Filter, Fog, FogKind, FogMetric, FogPhase, FogView,
    Framing, Geometry, GeometryBuilder, InverseLength, Length, Lens, Light, LightKind, Map, Material, MaterialId,
    MeshId, Node, NodeId, Object, Physical, Projection, Sampler, Scene, Shading, SpriteLayout, Texture, Topology,
    UvSet, Vertex, Wrap, exp_fog, exp2_fog, fog_factor, fog_mix, linear_fog, no_fog,
};
pub use {glam, image};

/// The programs in the manual are tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/immediate-api.md")]
#[doc = include_str!("../docs/materials.md")]
#[doc = include_str!("../docs/worlds.md")]
struct Manual;
