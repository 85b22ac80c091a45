//! The kinds of SIMD lanes. [`dispatch`](super::dispatch) says which of them this processor has.

/// The instructions that the CPU rasterizer uses. All give the same bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Simd {
    /// The best that this processor has.
    #[default]
    Auto,
    /// Eight lanes on what every processor of the build's target has, such as SSE2 or NEON.
    Portable,
    /// Eight lanes on x86-64's AVX2.
    Avx2,
    /// Sixteen lanes on x86-64's AVX-512.
    Avx512,
}
