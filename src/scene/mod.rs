//! Plain data that says what to draw: geometry, materials, textures, lights, cameras and fog.

pub(crate) mod assets;
mod bounds;
pub(crate) mod camera;
pub(crate) mod cluster;
mod color;
pub(crate) mod cutout;
mod deform;
mod distortion;
mod edit;
mod envelope;
pub(crate) mod environment;
mod fog;
pub(crate) mod framing;
pub(crate) mod geometry;
pub(crate) mod graph;
pub(crate) mod ground;
mod light;
pub(crate) mod material;
pub(crate) mod mie;
pub(crate) mod mipmap;
mod node;
mod outline;
mod physical;
pub(crate) mod pose;
mod sampler;
mod slots;
mod sprite;
mod studio;
pub(crate) mod texture;
mod topology;
mod tree;
mod units;
mod vertex;
pub(crate) mod world;

pub use bounds::Bounds;
pub use camera::{Camera, Lens, Projection};
pub use color::Color;
pub use distortion::Distortion;
pub use environment::Environment;
pub use fog::{Fog, FogKind, FogMetric, FogPhase, FogView, exp_fog, exp2_fog, fog_factor, fog_mix, linear_fog, no_fog};
pub use framing::Framing;
pub use geometry::{Geometry, GeometryBuilder};
pub use graph::{Object, Scene};
pub use light::{Light, LightKind};
pub use material::{Blend, Cull, Map, Material, Shading, UvSet};
pub use node::{MaterialId, MeshId, Node, NodeId};
pub use physical::Physical;
pub use sampler::{Filter, Sampler, Wrap};
pub use sprite::SpriteLayout;
pub use texture::Texture;
pub use topology::Topology;
pub use units::{InverseLength, Length};
pub use vertex::Vertex;

use std::sync::atomic::{AtomicU64, Ordering};

/// A number that no other scene, geometry or texture of this process has.
pub(crate) fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
