//! Depth and attributes across a triangle.
//!
//! Everything is measured from the triangle's *anchor*, its farthest corner. So a value that is equal at the three
//! corners is exactly that everywhere, the reciprocal of depth is never a small difference, and depth does not depend
//! on the order of the corners. A value depends only on its triangle and its pixel, never on a running sum.

use super::edges::Triangle;
use super::math::{SMALL, TINY, flush, two_to, unit_scale};
use super::transform::{Corner, SUBPIXELS, View};
use crate::lanes::{F, Lanes, M, V2, V3, V4, bundle};

bundle! {
    /// What is linear in the image: under perspective the anchor's depth over the pixel's, and otherwise minus the
    /// depth. Times `key_scale` it is the *key* of the depth test, which is greater for what is nearer.
    struct DepthPlane {
        /// In pixels, less a half, so that a pixel's own column and row can be measured from it.
        anchor: V2,
        slope: V2,
        /// The value at the anchor, which is the least; and the greatest.
        base: F,
        greatest: F,
        key_scale: F,
        anchor_depth: F,
    }

    /// A pixel on a triangle.
    struct Point {
        /// From the anchor in pixels, times `stretch`. Attributes are linear in this.
        offset: V2,
        /// The pixel's depth over the anchor's under perspective, and otherwise 1.
        stretch: F,
        depth: F,
        /// How fast depth falls from one pixel to the next: under perspective as a share of itself, else in metres.
        slope: V2,
        /// `slope` under perspective, and otherwise 0.
        bend: V2,
    }

    /// The weights of a mesh triangle's second and third vertex at each corner of what is drawn.
    struct CornerWeights { a: V2, b: V2, c: V2, }

    /// Texture coordinates, and their change from one pixel to the next.
    struct Footprint { uv: V2, right: V2, down: V2, }
}

impl<L: Lanes> CornerWeights<L> {
    /// Those of a triangle that was not clipped.
    #[inline(always)]
    pub(crate) fn whole() -> Self {
        Self { a: V2::zero(), b: [1.0, 0.0].into(), c: [0.0, 1.0].into() }
    }
}

#[inline(always)]
fn is_farther<L: Lanes>(a: Corner<L>, b: Corner<L>) -> M<L> {
    a.depth.gt(b.depth) | (a.depth.eq(b.depth) & (a.y.lt(b.y) | (a.y.eq(b.y) & a.x.lt(b.x))))
}

/// What both kinds of plane start from.
struct Basis<L: Lanes> {
    anchor: Corner<L>,
    b_beats_a: M<L>,
    c_is_anchor: M<L>,
    depths: V3<L>,
    /// One over each corner's depth under perspective, and otherwise 1.
    reciprocals: V3<L>,
    /// Each corner's share grows by these, times `per_area`, to the right and downward.
    right: V3<L>,
    down: V3<L>,
    per_area: F<L>,
}

impl<L: Lanes> Basis<L> {
    #[inline(always)]
    fn new(view: &View<L>, Triangle { a, b, c }: Triangle<L>, area: F<L>) -> Self {
        let b_beats_a = is_farther(b, a);
        let c_is_anchor = is_farther(c, b.when(b_beats_a, a));
        let depths = V3 { x: a.depth, y: b.depth, z: c.depth };
        let divisors = depths.when(view.is_perspective(), 1.0.into());
        Self {
            anchor: c.when(c_is_anchor, b.when(b_beats_a, a)),
            b_beats_a,
            c_is_anchor,
            depths,
            reciprocals: V3 { x: divisors.x.recip(), y: divisors.y.recip(), z: divisors.z.recip() },
            right: V3 { x: (c.y - b.y).float(), y: (a.y - c.y).float(), z: (b.y - a.y).float() },
            down: V3 { x: (b.x - c.x).float(), y: (c.x - a.x).float(), z: (a.x - b.x).float() },
            per_area: area.recip() * SUBPIXELS as f32,
        }
    }

    /// The slope of what rises by `rises` from the anchor to each corner. One of them is 0, so their order is moot.
    #[inline(always)]
    fn slope(&self, rises: V3<L>) -> V2<L> {
        V2 { x: rises.dot(self.right), y: rises.dot(self.down) } * self.per_area
    }
}

/// The depth across a triangle of that `area`, which must not be zero.
#[inline(always)]
pub(crate) fn depth_plane<L: Lanes>(view: View<L>, triangle: Triangle<L>, area: F<L>) -> DepthPlane<L> {
    let (basis, perspective) = (Basis::new(&view, triangle, area), view.is_perspective());
    let Basis { anchor, depths, reciprocals, .. } = basis;
    let slope = basis.slope((V3::from(anchor.depth) - depths) * reciprocals);
    let greatest_ratio = (anchor.depth * reciprocals.largest()).clamp(1.0, two_to(40));
    DepthPlane {
        anchor: V2 { x: anchor.x.float(), y: anchor.y.float() } * (1.0 / SUBPIXELS as f32) - 0.5,
        slope: V2 { x: flush(slope.x, SMALL), y: flush(slope.y, SMALL) },
        base: F::splat(1.0).when(perspective, 0.0 - anchor.depth),
        greatest: greatest_ratio.when(perspective, 0.0 - depths.x.min(depths.y).min(depths.z)),
        key_scale: reciprocals.x.min(reciprocals.y).min(reciprocals.z),
        anchor_depth: anchor.depth,
    }
}

/// The weights of the mesh triangle's second and third vertex across a triangle. Other planes are made from these.
#[inline(always)]
pub(crate) fn weight_plane<L: Lanes>(
    view: View<L>,
    triangle: Triangle<L>,
    area: F<L>,
    corners: CornerWeights<L>,
) -> Plane2<L> {
    let (basis, CornerWeights { a, b, c }) = (Basis::new(&view, triangle, area), corners);
    let at = c.when(basis.c_is_anchor, b.when(basis.b_beats_a, a));
    let ratios = basis.reciprocals * basis.anchor.depth.when(view.is_perspective(), 1.0);
    let second = basis.slope((V3 { x: a.x, y: b.x, z: c.x } - at.x) * ratios);
    let third = basis.slope((V3 { x: a.y, y: b.y, z: c.y } - at.y) * ratios);
    let right = V2 { x: flush(second.x, TINY), y: flush(third.x, TINY) };
    Plane2 { at, right, down: V2 { x: flush(second.y, TINY), y: flush(third.y, TINY) } }
}

impl<L: Lanes> DepthPlane<L> {
    #[inline(always)]
    pub(super) fn value(&self, pixel: V2<L>) -> F<L> {
        let offset = pixel - self.anchor;
        (self.base + self.slope.y * offset.y + self.slope.x * offset.x).clamp(self.base, self.greatest)
    }
}

/// The key of the depth test at a pixel, given as its column and row.
#[inline(always)]
pub(crate) fn depth_key<L: Lanes>(plane: DepthPlane<L>, pixel: V2<L>) -> F<L> {
    plane.value(pixel) * plane.key_scale
}

#[inline(always)]
pub(crate) fn perspective_point<L: Lanes>(plane: DepthPlane<L>, pixel: V2<L>) -> Point<L> {
    let stretch = plane.value(pixel).recip();
    let slope = plane.slope * stretch;
    Point { offset: (pixel - plane.anchor) * stretch, stretch, depth: plane.anchor_depth * stretch, slope, bend: slope }
}

#[inline(always)]
pub(crate) fn orthographic_point<L: Lanes>(plane: DepthPlane<L>, pixel: V2<L>) -> Point<L> {
    let depth = 0.0 - plane.value(pixel);
    Point { offset: pixel - plane.anchor, stretch: 1.0.into(), depth, slope: plane.slope, bend: V2::zero() }
}

macro_rules! attribute_plane {
    ($plane:ident, $vector:ident { $($field:ident),* }, $make:ident, $read:ident) => {
        bundle! {
            /// An attribute at the anchor, and its change with a [`Point`]'s offset.
            struct $plane { at: $vector, right: $vector, down: $vector, }
        }

        /// The plane of an attribute that is `a`, `b` and `c` at the mesh triangle's vertices.
        #[inline(always)]
        pub(crate) fn $make<L: Lanes>(weights: Plane2<L>, a: $vector<L>, b: $vector<L>, c: $vector<L>) -> $plane<L> {
            let Plane2 { at, right, down } = weights;
            let second = $vector { $($field: flush(b.$field - a.$field, SMALL)),* };
            let third = $vector { $($field: flush(c.$field - a.$field, SMALL)),* };
            $plane {
                at: a + (second * at.x + third * at.y),
                right: second * right.x + third * right.y,
                down: second * down.x + third * down.y,
            }
        }

        #[inline(always)]
        pub(crate) fn $read<L: Lanes>(plane: $plane<L>, point: Point<L>) -> $vector<L> {
            plane.at + (plane.right * point.offset.x + plane.down * point.offset.y)
        }
    };
}

attribute_plane!(Plane2, V2 { x, y }, plane2, interpolate2);
attribute_plane!(Plane3, V3 { x, y, z }, plane3, interpolate3);
attribute_plane!(Plane4, V4 { x, y, z, w }, plane4, interpolate4);

/// Texture coordinates at a point, with their analytic derivatives.
#[inline(always)]
pub(crate) fn footprint<L: Lanes>(plane: Plane2<L>, point: Point<L>) -> Footprint<L> {
    let change = plane.right * point.offset.x + plane.down * point.offset.y;
    Footprint {
        uv: interpolate2(plane, point),
        right: plane.right * point.stretch - change * point.bend.x,
        down: plane.down * point.stretch - change * point.bend.y,
    }
}

/// A vertex's `normal`, or if that is zero the normal of the triangle with corners `a`, `b` and `c`.
#[inline(always)]
pub(crate) fn normal_or_flat<L: Lanes>(normal: V3<L>, a: V3<L>, b: V3<L>, c: V3<L>) -> V3<L> {
    let (second, third) = (b - a, c - a);
    let flat = (second * unit_scale(second.abs().largest())).cross(third * unit_scale(third.abs().largest()));
    let flat = V3 { x: flush(flat.x, SMALL), y: flush(flat.y, SMALL), z: flush(flat.z, SMALL) };
    normal.when(normal.dot(normal).ge(SMALL), flat * unit_scale(flat.abs().largest()))
}

/// 1 for a front face and -1 for a back face, given its area and -1 if it is mirrored.
#[inline(always)]
pub(crate) fn facing<L: Lanes>(area: F<L>, handedness: F<L>) -> F<L> {
    handedness.when(area.gt(0.0), -handedness)
}
