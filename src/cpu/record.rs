//! A triangle as it passes from the first phase to the second.

use crate::lanes::{F, I, Lanes, Scalar, SimdLanes, V2};
use crate::rules::edges::Triangle;
use crate::rules::planes::CornerWeights;
use crate::rules::state::PIECE;
use crate::rules::transform::Corner;

/// One cache line. A piece of a clipped triangle is followed by another, whose corners hold its weights.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Record {
    /// Each corner's x, y and depth, and the number of the mesh triangle's vertex in that place.
    pub(super) corners: [[i32; 4]; 3],
    /// The source, the placement, the rank and the state.
    pub(super) about: [i32; 4],
}

impl Record {
    #[inline(always)]
    pub(super) fn triangle(&self) -> Triangle<Scalar> {
        bytemuck::cast(self.corners.map(|[x, y, depth, _]| [x, y, depth]))
    }
}

/// A record and the one after it.
pub(super) type RecordRef<'a> = &'a [Record; 2];

/// A triangle's id as a number whose signed order is the order of drawing; or the other way round.
#[inline(always)]
pub(super) fn rank<L: Lanes>(id: I<L>) -> I<L> {
    id ^ i32::MIN
}

#[inline(always)]
pub(super) fn corner_from<L: Lanes>([x, y, depth, _]: [I<L>; 4]) -> Corner<L> {
    Corner { x, y, depth: depth.as_float() }
}

/// An empty list in the memory of `records`, for references that live for another time.
pub(super) fn recycle<'a>(mut records: Vec<RecordRef<'_>>) -> Vec<RecordRef<'a>> {
    records.clear();
    records.into_iter().map(|_| unreachable!("the list is empty")).collect()
}

/// Records in lanes. Lanes past the last record repeat it.
pub(super) struct Group<L: SimdLanes> {
    pub(super) triangle: Triangle<L>,
    pub(super) vertices: [I<L>; 3],
    pub(super) source: I<L>,
    pub(super) placement: I<L>,
    pub(super) rank: I<L>,
    pub(super) state: I<L>,
}

/// One vec4 of each lane's record.
macro_rules! vec4 {
    ($records:ident $($path:tt)*) => {
        I::<L>::transpose(
            #[inline(always)]
            |lane| &$records[lane.min($records.len() - 1)]$($path)*,
        )
    };
}

impl<L: SimdLanes> Group<L> {
    /// `records` must not be empty.
    #[inline(always)]
    pub(super) fn load(records: &[RecordRef]) -> Self {
        assert!(!records.is_empty());
        let (a, b, c) = (vec4!(records[0].corners[0]), vec4!(records[0].corners[1]), vec4!(records[0].corners[2]));
        let [source, placement, rank, state] = vec4!(records[0].about);
        let triangle = Triangle { a: corner_from(a), b: corner_from(b), c: corner_from(c) };
        Self { triangle, vertices: [a[3], b[3], c[3]], source, placement, rank, state }
    }

    /// The weights at the corners of the `records` that this group was loaded from.
    #[inline(always)]
    pub(super) fn weights(&self, records: &[RecordRef]) -> CornerWeights<L> {
        let pieces = (self.state & PIECE).gt(0);
        if !pieces.any() {
            return CornerWeights::whole();
        }
        let (first, second) = (vec4!(records[1].corners[0]), vec4!(records[1].corners[1]));
        let (a, b, c) = (pair(first[0], first[1]), pair(first[2], first[3]), pair(second[0], second[1]));
        CornerWeights { a, b, c }.when(pieces, CornerWeights::whole())
    }
}

#[inline(always)]
pub(super) fn pair<L: Lanes>(x: I<L>, y: I<L>) -> V2<L> {
    V2::<L>::from([x.as_float(), y.as_float()] as [F<L>; 2])
}
