//! How a real lens bends straight lines.

use crate::error::{Result, require};

/// A lens's distortion, by the five coefficients that OpenCV's calibration gives. The default is none.
///
/// A point that a pinhole would show at (x, y), in focal lengths from the axis and with y downward, shows at
/// `x f + 2 p1 x y + p2 (r² + 2 x²)` and `y f + p1 (r² + 2 y²) + 2 p2 x y`, where `f = 1 + k1 r² + k2 r⁴ + k3 r⁶`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Distortion {
    /// k1, k2 and k3.
    pub radial: [f64; 3],
    /// p1 and p2.
    pub tangential: [f64; 2],
}

impl Distortion {
    /// That of a pinhole.
    pub const NONE: Self = Self::new(0.0, 0.0, 0.0, 0.0, 0.0);

    /// From coefficients in OpenCV's order.
    pub const fn new(k1: f64, k2: f64, p1: f64, p2: f64, k3: f64) -> Self {
        Self { radial: [k1, k2, k3], tangential: [p1, p2] }
    }

    pub(crate) fn validate(&self) -> Result<()> {
        let mut terms = ["k1", "k2", "k3", "p1", "p2"].into_iter().zip(self.radial.into_iter().chain(self.tangential));
        terms.try_for_each(|(name, term)| require(term.abs() <= 1e6, name, term, "within a million of 0"))
    }
}
