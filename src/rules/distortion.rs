//! OpenCV's model of a lens, and its inverse. Points are in focal lengths from the axis, with y downward.

use super::math::{HUGE, two_to};
use crate::lanes::{F, Lanes, V2, V3, bundle};

/// No point is taken as farther from the axis than this, which keeps every product finite.
const FARTHEST: f32 = 64.0;

bundle! {
    struct LensCurve {
        radial: V3,
        /// The square of the radius past which the radial factor stays as it is. A fitted polynomial often folds back
        /// outside the part of the image that it was fitted to, and no ray would then reach the corners.
        reach2: F,
        tangential: V2,
    }

    /// Where a point shows, and the derivatives of that: each coordinate by its own, and either by the other.
    struct Bent { point: V2, stretch: V2, shear: F, }
}

#[inline(always)]
pub(crate) fn bend<L: Lanes>(curve: LensCurve<L>, point: V2<L>) -> Bent<L> {
    let (V2 { x, y }, V3 { x: k1, y: k2, z: k3 }, V2 { x: p1, y: p2 }) = (point, curve.radial, curve.tangential);
    let (radius2, crossed) = (point.dot(point), V2 { x: p2, y: p1 });
    let held = radius2.min(curve.reach2);
    let factor = 1.0 + held * (k1 + held * (k2 + held * k3)) + 2.0 * crossed.dot(point);
    let growth = (2.0 * k1 + held * (4.0 * k2 + held * (6.0 * k3))).when(radius2.lt(curve.reach2), 0.0);
    Bent {
        point: point * factor + crossed * radius2,
        stretch: (point * growth + crossed * 4.0) * point + factor,
        shear: x * y * growth + 2.0 * (p1 * x + p2 * y),
    }
}

/// One step of Newton's method, from a `guess` toward the point that shows at `shown`.
#[inline(always)]
pub(crate) fn unbend_step<L: Lanes>(curve: LensCurve<L>, shown: V2<L>, guess: V2<L>) -> V2<L> {
    let Bent { point, stretch, shear } = bend(curve, guess);
    let (miss, determinant) = (point - shown, stretch.x * stretch.y - shear * shear);
    let step = V2 { x: stretch.y * miss.x - shear * miss.y, y: stretch.x * miss.y - shear * miss.x };
    in_range(guess - step * determinant.clamp(two_to(-10), HUGE).recip())
}

#[inline(always)]
pub(crate) fn in_range<L: Lanes>(point: V2<L>) -> V2<L> {
    point.clamp(-FARTHEST, FARTHEST)
}
