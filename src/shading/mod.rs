//! The shading program: a fragment's way from attributes to blended light, and a pixel's from light to bytes.
//!
//! It is written once, over a [`Context`](context::Context) that a back end supplies, so that a new material term needs
//! no edit to either. It is a list of [stages](program), and not one function, because the CPU is fast only if it runs
//! each stage over a queue of pixel blocks. The GPU's WGSL is recorded from the same list.

pub(crate) mod air;
pub(crate) mod blend;
pub(crate) mod context;
pub(crate) mod display;
pub(crate) mod encode;
pub(crate) mod environment;
pub(crate) mod features;
pub(crate) mod fragment;
pub(crate) mod ground;
pub(crate) mod image;
pub(crate) mod maps;
pub(crate) mod program;
mod pyrender;
pub(crate) mod records;
pub(crate) mod refraction;
pub(crate) mod scattering;
pub(crate) mod shadow;
pub(crate) mod shafts;
pub(crate) mod stage;
pub(crate) mod tables;
pub(crate) mod warp;

mod anisotropy;
mod base_color;
mod clearcoat;
mod data_view;
mod dielectric;
mod diffuse_transmission;
mod emission;
mod fog;
mod hemisphere;
mod iridescence;
mod lighting;
mod lights;
mod mask;
mod normal;
mod occlusion;
mod peel;
mod phase;
mod physical;
mod reflectance;
mod sheen;
mod specular;
mod transmission;
