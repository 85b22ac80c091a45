//! The rules of the image, each checked on every back end.
//!
//! Expected values come from algebra or from `reference`, never from the renderers. All subjects are one binary
//! because linking is slow and because they share the GPU's compiled kernels.

mod bsdf;
mod extremes;
mod harness;
mod quadrature;
mod random;
mod ray_caster;
mod reference;
mod stage;

mod agreement;
mod air;
mod bad_input;
mod batches_in_3d;
mod blending;
mod coverage;
mod cutouts;
mod data_views;
mod decals;
mod distortion;
mod edge_values;
mod edits;
mod encoding;
mod environments;
mod fog;
mod fog_api;
mod fog_skipping;
mod geometry;
mod glass;
mod immediate_api;
mod light_textures;
mod lights;
mod maps;
mod occlusion;
mod order;
mod outputs;
mod overlays;
mod physical;
mod platforms;
mod positions;
mod pyrender_look;
mod samples;
mod scene_api;
mod shading;
mod shadows;
mod shafts;
mod sizes;
mod slant;
mod sorting;
mod strokes;
mod targets;
mod views;
mod worlds;
