//! What decides a pixel, written once.
//!
//! A rule is a branch-free function, generic over [`Lanes`](crate::lanes::Lanes). On one lane it is a public scalar
//! function, on SIMD lanes it is the CPU's inner loop, and on the recording lanes it writes `kernels/rules.wgsl`.

pub(crate) mod cull;
pub(crate) mod fog;
pub(crate) mod math;
pub(crate) mod srgb;
pub(crate) mod texture;
