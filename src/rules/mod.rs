//! What decides a pixel, written once.
//!
//! A rule is a branch-free function, generic over [`Lanes`](crate::lanes::Lanes). On one lane it is a public scalar
//! function, on SIMD lanes it is the CPU's inner loop, and on the recording lanes it writes `kernels/generated`.
//! The [shading program](crate::shading) says which rules a material calls for. Loops and memory belong to each back
//! end.

pub(crate) mod air;
pub(crate) mod anisotropy;
pub(crate) mod attributes;
pub(crate) mod blend;
pub(crate) mod clip;
pub(crate) mod cull;
pub(crate) mod depth;
pub(crate) mod distortion;
pub(crate) mod edges;
pub(crate) mod environment;
pub(crate) mod fog;
pub(crate) mod math;
pub(crate) mod phase;
pub(crate) mod planes;
pub(crate) mod rays;
pub(crate) mod samples;
pub(crate) mod spans;
pub(crate) mod srgb;
pub(crate) mod state;
pub(crate) mod stroke;
pub(crate) mod texture;
pub(crate) mod tone;
pub(crate) mod transform;

/// Declares integer constants. If they are `for_kernels`, it lists them in `ALL` for the WGSL writer.
macro_rules! constants {
    (for_kernels $($(#[$meta:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$meta])* #[allow(dead_code, reason = "some are for the kernels alone")] pub(crate) const $name: i32 = $value;)*
        #[cfg(all(test, feature = "gpu"))]
        pub(crate) const ALL: &[(&str, i32)] = &[$((stringify!($name), $name),)*];
    };
    ($($(#[$meta:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$meta])* pub(crate) const $name: i32 = $value;)*
    };
}
pub(crate) use constants;
