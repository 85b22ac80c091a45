//! Cuts a triangle's edges at the near plane and the guard band.
//!
//! A corner here is homogeneous: all its numbers may be scaled together, and are, by powers of two. A cut is then a
//! few 2x2 determinants and no division. Each determinant is taken with its products exact, so an edge between
//! corners 1e30 pixels away still crosses the image where it should. A cut depends only on its edge's inside and
//! outside ends, so two triangles that share the edge cut it alike.

use super::math::{HUGE, SMALL, TINY, flush, two_to, unit_scale};
use super::transform::{Corner, View, snap};
use crate::lanes::{F, I, Lanes, M, V2, V3, V4, bundle};

/// The near plane, then the guard band's left, right, top and bottom.
pub(crate) const CLIP_PLANES: usize = 5;
/// Each plane adds at most one corner to a triangle's three.
pub(crate) const MAX_CLIP_CORNERS: usize = 3 + CLIP_PLANES;

bundle! {
    struct ClipCorner {
        /// x, y and what they are divided by; then the view depth times `weights.x`.
        place: V4,
        /// What the depth and the weights are divided by; then the weights of the second and third vertex; then 0.
        weights: V4,
    }

    /// A triangle that is ready to be clipped, and the range of its depths.
    struct ClipTriangle {
        a: ClipCorner,
        b: ClipCorner,
        c: ClipCorner,
        /// 1 if these corners run against the triangle's.
        reversed: I,
        nearest: F,
        farthest: F,
    }

    /// A vertex in image space, and the weights in it of the triangle's second and third.
    struct WeightedPoint { point: V3, weights: V2, }

    /// A corner seen from a plane. It is inside if `value >= limit * scale`.
    struct Side { value: F, scale: F, limit: F, }

    /// A corner of a piece of a triangle, and the weights in it of the triangle's second and third vertex.
    struct PieceCorner { corner: Corner, weights: V2, }
}

/// An order of points in which to clip them, so that the pieces do not depend on which corner came first.
#[inline(always)]
fn precedes<L: Lanes>(a: V3<L>, b: V3<L>) -> M<L> {
    a.x.lt(b.x) | (a.x.eq(b.x) & (a.y.lt(b.y) | (a.y.eq(b.y) & a.z.lt(b.z))))
}

/// A point of image space, ready to be clipped. `nearest` is the least depth of its triangle.
#[inline(always)]
fn first_corner<L: Lanes>(
    view: View<L>,
    WeightedPoint { point, weights }: WeightedPoint<L>,
    nearest: F<L>,
) -> ClipCorner<L> {
    // Across a batch's triangle, which is divided already, it is the reciprocal of depth that is linear.
    let reciprocal = view.is_perspective() & view.divides.eq(0);
    let scale = flush(nearest * point.z.max(TINY).recip(), TINY).when(reciprocal, 1.0);
    rescaled(ClipCorner {
        place: V4 { x: point.x, y: point.y, z: view.divisor(point.z), w: nearest.when(reciprocal, point.z) },
        weights: V3 { x: scale, y: weights.x * scale, z: weights.y * scale }.extend(0.0),
    })
}

/// The triangle between three points of image space.
#[inline(always)]
pub(crate) fn clip_start<L: Lanes>(view: View<L>, a: V3<L>, b: V3<L>, c: V3<L>) -> ClipTriangle<L> {
    let mut sorted = [(a, [0.0, 0.0]), (b, [1.0, 0.0]), (c, [0.0, 1.0])]
        .map(|(point, weights)| WeightedPoint { point, weights: weights.map(F::splat).into() });
    let mut reversed = I::zero();
    for first in [0, 1, 0] {
        let (earlier, later) = (sorted[first], sorted[first + 1]);
        let swaps = precedes(later.point, earlier.point);
        (sorted[first], sorted[first + 1]) = (later.when(swaps, earlier), earlier.when(swaps, later));
        reversed = (reversed ^ 1).when(swaps, reversed);
    }
    let [x, y, z] = sorted.map(|vertex| vertex.point.z);
    let (nearest, farthest) = (x.min(y).min(z), x.max(y).max(z));
    let [a, b, c] = sorted.map(|vertex| first_corner(view, vertex, nearest));
    ClipTriangle { a, b, c, reversed, nearest, farthest }
}

#[inline(always)]
fn numbers<L: Lanes>(ClipCorner { place, weights }: ClipCorner<L>) -> [F<L>; 8] {
    [place.x, place.y, place.z, place.w, weights.x, weights.y, weights.z, weights.w]
}

#[inline(always)]
fn of_numbers<L: Lanes>([a, b, c, d, e, f, g, h]: [F<L>; 8]) -> ClipCorner<L> {
    ClipCorner { place: [a, b, c, d].into(), weights: [e, f, g, h].into() }
}

/// The same corner, with numbers whose products neither overflow nor vanish.
#[inline(always)]
fn rescaled<L: Lanes>(corner: ClipCorner<L>) -> ClipCorner<L> {
    let largest = corner.place.xyz().abs().largest().max(corner.place.w.abs()).max(corner.weights.x.abs());
    let scale = unit_scale(largest.max(two_to(-70))) * two_to(30);
    of_numbers(numbers(corner).map(|number| flush(flush(number, TINY) * scale, TINY)))
}

/// A corner seen from one of the [`CLIP_PLANES`].
#[inline(always)]
fn clip_side<L: Lanes>(view: View<L>, plane: I<L>, corner: ClipCorner<L>) -> Side<L> {
    let V4 { x, y, z: scale, w: depth } = corner.place;
    let near = Side { value: depth, scale: corner.weights.x, limit: view.near };
    let left = Side { value: x, scale, limit: view.guard_low.x };
    let right = Side { value: -x, scale, limit: -view.guard_high.x };
    let top = Side { value: y, scale, limit: view.guard_low.y };
    let bottom = Side { value: -y, scale, limit: -view.guard_high.y };
    near.when(plane.eq(0), left.when(plane.eq(1), right.when(plane.eq(2), top.when(plane.eq(3), bottom))))
}

#[inline(always)]
pub(crate) fn is_inside<L: Lanes>(view: View<L>, plane: I<L>, corner: ClipCorner<L>) -> M<L> {
    let side = clip_side(view, plane, corner);
    side.value.ge(side.limit * side.scale)
}

/// `a b` rounded, and what the rounding left out. The halves of each factor have 12 bits, so their products are exact.
/// One so small that they might be subnormal is taken as 0.
#[inline(always)]
fn exact_product<L: Lanes>(a: F<L>, b: F<L>) -> (F<L>, F<L>) {
    let (a_high, b_high) = ((a.bits() & !0xfff).as_float(), (b.bits() & !0xfff).as_float());
    let (a_low, b_low, product) = (a - a_high, b - b_high, a * b);
    let (rest, counts) =
        (a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low, product.abs().ge(SMALL));
    (product.when(counts, 0.0), rest.when(counts, 0.0))
}

/// `a b - c d`, accurate however much cancels.
#[inline(always)]
fn determinant<L: Lanes>(a: F<L>, b: F<L>, c: F<L>, d: F<L>) -> F<L> {
    let ((first, first_rest), (second, second_rest)) = (exact_product(a, b), exact_product(c, d));
    (first - second) + (first_rest - second_rest)
}

/// One number of the corner at which an edge leaves a plane, from that number at the edge's two ends.
#[inline(always)]
fn clip_cut<L: Lanes>(inside: Side<L>, outside: Side<L>, at_inside: F<L>, at_outside: F<L>) -> F<L> {
    let by_value = determinant(inside.value, at_outside, outside.value, at_inside);
    let by_scale = determinant(inside.scale, at_outside, outside.scale, at_inside);
    at_inside.when(inside.value.eq(inside.limit * inside.scale), by_value - inside.limit * by_scale)
}

/// The corner at which the edge from an `inner` corner to an `outer` one leaves a plane.
#[inline(always)]
pub(crate) fn clip_crossing<L: Lanes>(
    view: View<L>,
    plane: I<L>,
    inner: ClipCorner<L>,
    outer: ClipCorner<L>,
) -> ClipCorner<L> {
    let (inside, outside) = (clip_side(view, plane, inner), clip_side(view, plane, outer));
    let (from, to) = (numbers(inner), numbers(outer));
    rescaled(of_numbers(std::array::from_fn(|k| clip_cut(inside, outside, from[k], to[k]))))
}

/// A clipped corner on the subpixel grid. Its depth stays within its triangle's `nearest` and `farthest`.
#[inline(always)]
pub(crate) fn clip_finish<L: Lanes>(
    view: View<L>,
    corner: ClipCorner<L>,
    nearest: F<L>,
    farthest: F<L>,
) -> PieceCorner<L> {
    let ClipCorner { place, weights } = corner;
    let (per_place, per_weight) = (place.z.clamp(TINY, HUGE).recip(), weights.x.clamp(TINY, HUGE).recip());
    let x = (place.x * per_place).clamp(view.guard_low.x, view.guard_high.x);
    let y = (place.y * per_place).clamp(view.guard_low.y, view.guard_high.y);
    let depth = flush(place.w * per_weight, TINY).clamp(nearest.max(view.near), farthest);
    let weights = (V2 { x: weights.y, y: weights.z } * per_weight).clamp(0.0, 1.0);
    let weights = V2 { x: flush(weights.x, TINY), y: flush(weights.y, TINY) };
    PieceCorner { corner: snap(&view, V2 { x, y }, depth), weights }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::{Lane, Portable, Scalar, Splat};

    /// The corners at which the first edge of a triangle crosses each plane.
    fn crossings<L: Lanes>(view: View<L>, [a, b, c]: [V3<L>; 3]) -> [PieceCorner<L>; CLIP_PLANES] {
        let whole = clip_start(view, a, b, c);
        [0, 1, 2, 3, 4].map(I::splat).map(|plane| {
            let (starts_inside, ends_inside) = (is_inside(view, plane, whole.a), is_inside(view, plane, whole.b));
            let crossing =
                clip_crossing(view, plane, whole.a.when(starts_inside, whole.b), whole.b.when(starts_inside, whole.a));
            let crosses = (starts_inside & !ends_inside) | (ends_inside & !starts_inside);
            clip_finish(view, crossing, whole.nearest, whole.farthest).when(crosses, PieceCorner::zero())
        })
    }

    /// The CPU clips on plain numbers, so no other test clips on lanes that flush.
    #[test]
    fn a_cut_is_the_same_if_subnormal_numbers_are_flushed() {
        let (guard, mut seed, mut cuts) = (V2::<Scalar>::from([8192.0; 2]), 1u32, 0);
        let view = View {
            guard_low: guard * -1.0,
            guard_high: guard,
            near: F(1e-3),
            perspective: I(1),
            divides: I(1),
            ..View::zero()
        };
        let mut number = || {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            F(f32::from_bits(seed & 0x807f_ffff | (30 + (seed >> 12) % 190) << 23))
        };
        for _ in 0..20_000 {
            let points = [(); 3].map(|()| V3::<Scalar> { x: number(), y: number(), z: number() });
            let flushed = crossings::<Portable>(view.map(&Splat), points.map(|point| point.map(&Splat)));
            let [plain, flushed] = [crossings(view, points), flushed.map(|corner| corner.map(&Lane(0)))]
                .map(bytemuck::cast::<_, [[i32; 5]; 5]>);
            assert_eq!(plain, flushed, "{:?}", bytemuck::cast::<_, [f32; 9]>(points));
            cuts += plain.iter().filter(|&&corner| corner != [0; 5]).count();
        }
        assert!(cuts > 20_000, "{cuts}");
    }
}
