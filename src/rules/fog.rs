//! The veil, and how it mixes the fog's colour in.

use std::f32::consts::LOG2_E;

use super::math::{HUGE, SMALL, exp2, two_to};
use crate::lanes::{F, Lanes, Scalar, bundle};

/// The product of density and distance from which the exp2 veil is exactly 1. There `exp(-x^2)` is under 2^-25, so
/// 1 minus it rounds to 1.
pub(crate) const EXP2_REACH: f32 = 4.2;

bundle! {
    /// The numbers of both curves.
    struct FogCurve {
        near: F,
        /// From `near` to `far`.
        span: F,
        /// Within this distance of `near` the linear veil is taken as 0, which keeps its quotient a normal number.
        onset: F,
        density: F,
    }
}

impl FogCurve<Scalar> {
    pub(crate) fn new(near: f32, far: f32, density: f32) -> Self {
        let span = F::<Scalar>(far - near).clamp(SMALL, HUGE);
        Self { near: F(near), span, onset: (span * two_to(-40)).max(SMALL), density: F(density) }
    }
}

/// A smoothstep from near to far.
#[inline(always)]
pub(crate) fn linear_veil<L: Lanes>(curve: FogCurve<L>, distance: F<L>) -> F<L> {
    let past = distance - curve.near;
    let t = (past.clamp(curve.onset, curve.span) / curve.span).only(past.ge(curve.onset));
    (t * t * (3.0 - 2.0 * t)).min(1.0)
}

/// `1 - exp(-(density distance)^2)`.
#[inline(always)]
pub(crate) fn exp2_veil<L: Lanes>(curve: FogCurve<L>, distance: F<L>) -> F<L> {
    let x = (curve.density * distance).clamp(0.0, EXP2_REACH);
    1.0 - exp2(x * x * -LOG2_E)
}

/// A weighted sum and not a lerp, so that at a veil of 1 the brightest surface is exactly `fog`.
#[inline(always)]
pub(crate) fn fog_mix<L: Lanes>(surface: F<L>, fog: F<L>, veil: F<L>) -> F<L> {
    surface * (1.0 - veil) + fog * veil
}
