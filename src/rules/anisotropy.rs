//! Where a texture that is seen at a slant is sampled.
//!
//! A pixel is an ellipse in the texture. One tap must be as wide as that is long, and so blurs it across. Several taps
//! along its length need only be as wide as it is.

use super::math::{flush, root, two_to};
use super::planes::Footprint;
use super::texture::{Mapping, detail_of, level_of_detail};
use crate::lanes::{I, Lanes, V2, V4, bundle};

pub(crate) const MOST_TAPS: u32 = 16;
/// The most that taps are apart, in widths of the ellipse. A trilinear tap reaches over two to three.
const SPACING: f32 = 1.5;
/// There is one tap, and this many more for each width in the ellipse's length. Where that leaves them too far apart,
/// they are made wider, by at most a third.
const TAPS_PER_WIDTH: f32 = 0.51;

bundle! {
    /// Taps at even steps along a line.
    struct TapLine { middle: V2, whole: V2, count: I, detail: I, }
}

/// Within a range whose fourth powers are normal numbers.
#[inline(always)]
fn tamed<L: Lanes>(v: V2<L>) -> V2<L> {
    let v = v.clamp(-two_to(20), two_to(20));
    V2 { x: flush(v.x, two_to(-30)), y: flush(v.y, two_to(-30)) }
}

/// With J the change of texels with pixels, the squares of the ellipse's axes are the eigenvalues of J'J, and the
/// greater one's eigenvector is the way in the image along which it is long.
#[inline(always)]
pub(crate) fn tap_line<L: Lanes>(mapping: Mapping<L>, footprint: Footprint<L>) -> TapLine<L> {
    let (uv_right, uv_down) = (tamed(footprint.right), tamed(footprint.down));
    let (right, down) = (tamed(uv_right * mapping.size), tamed(uv_down * mapping.size));
    let (across, shear, along) = (right.dot(right), right.dot(down), down.dot(down));
    let (mean, half) = ((across + along) * 0.5, (across - along) * 0.5);
    let radius = root(half * half + shear * shear);
    let width2 = (mean - radius).max((mean + radius) * mapping.least_width2).max(1.0);
    let count = (root((mean + radius) * width2.recip()) * TAPS_PER_WIDTH).truncate() + 1;
    let width2 = width2.max((mean + radius) * ((count * count).float() * (SPACING * SPACING)).recip());
    let way = V2 { x: radius + half, y: shear }.when(half.ge(0.0), V2 { x: shear, y: radius - half });
    let way = way * root(way.dot(way)).recip();
    TapLine {
        middle: footprint.uv,
        whole: uv_right * way.x + uv_down * way.y,
        count,
        detail: detail_of(width2).when(mapping.least_width2.lt(1.0), level_of_detail(mapping.size, footprint)),
    }
}

/// The coordinates of one `tap`, counted from 0.
#[inline(always)]
pub(crate) fn tap_point<L: Lanes>(line: TapLine<L>, tap: I<L>) -> V2<L> {
    line.middle + line.whole * (((tap << 1) + 1 - line.count).float() * (line.count << 1).float().recip())
}

/// The `mean` of the taps before one, with that one's `value` if the line has it. Equal values give exactly theirs.
#[inline(always)]
pub(crate) fn with_tap<L: Lanes>(line: TapLine<L>, tap: I<L>, mean: V4<L>, value: V4<L>) -> V4<L> {
    mean + (value - mean) * (tap + 1).float().recip().only(tap.lt(line.count))
}
