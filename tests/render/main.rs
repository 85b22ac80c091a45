//! The rules of the image, each checked on every back end.
//!
//! Expected values come from algebra or from `reference`, never from the renderers. All subjects are one binary
//! because linking is slow and because they share the GPU's compiled kernels.

mod extremes;
mod harness;
mod random;
mod reference;
mod stage;

mod agreement;
mod bad_input;
mod blending;
mod coverage;
mod cutouts;
mod data_views;
mod decals;
mod distortion;
mod edge_values;
mod encoding;
mod fog;
mod fog_api;
mod fog_skipping;
mod geometry;
mod immediate_api;
mod light_textures;
mod lights;
mod maps;
mod order;
mod outputs;
mod platforms;
mod samples;
mod scene_api;
mod shading;
mod sizes;
mod slant;
mod sorting;
mod views;
