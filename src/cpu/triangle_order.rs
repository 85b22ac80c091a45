//! Sorts the triangles of a sorted run in one tile, and finds those that are in order throughout it.

use glam::Vec4;

use super::cover::Placed;
use super::job::Job;
use super::record::{Group, RecordRef, rank};
use super::scratch::room;
use super::sort_keys::{SortKeys, order_of};
use super::tile::Tile;
use crate::error::Result;
use crate::lanes::{SimdLanes, V2, on_lanes};
use crate::plan::layout::TILE;
use crate::rules::depth::order_bits;
use crate::rules::edges::signed_area;

#[derive(Default)]
pub(super) struct TriangleOrder {
    /// Each triangle's key and id, and its place in the run.
    order: Vec<(u64, u32)>,
    /// By that place: bounds below and above its keys, at each of the tile's corners.
    bounds: Vec<[Vec4; 2]>,
    /// By the order: the least of the lower bounds from there on.
    least: Vec<Vec4>,
}

/// Whether two triangles lie on the two sides of an edge that they share, as a sprite's do, and so never overlap.
fn are_side_by_side(a: RecordRef, b: RecordRef) -> bool {
    let [own, other] = [a, b].map(|record| record[0].corners.map(|[x, y, ..]| [x, y]));
    let is_shared = |i: usize| (0..3).any(|j| own[i] == other[(j + 1) % 3] && own[(i + 1) % 3] == other[j]);
    let turn = |record: RecordRef| signed_area(record[0].triangle()).lt(0.0).0;
    (0..3).any(is_shared) && turn(a) == turn(b)
}

impl TriangleOrder {
    pub(super) fn make_room(&mut self, triangles: usize) -> Result<()> {
        room(&mut self.order, triangles)?;
        room(&mut self.bounds, triangles)?;
        room(&mut self.least, triangles)
    }

    /// Lists `all` of a run in order, and those that are `doubtful`: that may be out of order with another at some sample.
    pub(super) fn sort<'a, L: SimdLanes>(
        &mut self,
        job: &Job,
        run: &[RecordRef<'a>],
        tile: &Tile<L>,
        all: &mut Vec<RecordRef<'a>>,
        doubtful: &mut Vec<RecordRef<'a>>,
    ) {
        on_lanes!(self.measure(job, run, tile));
        self.order.sort_unstable_by_key(|&(order, _)| order);
        all.extend(self.order.iter().map(|&(_, slot)| run[slot as usize]));
        let bounds = self.order.iter().map(|&(_, slot)| self.bounds[slot as usize]);
        self.least.clear();
        self.least.extend(bounds.clone().rev().scan(Vec4::INFINITY, |least, [low, _]| {
            *least = least.min(low);
            Some(*least)
        }));
        self.least.reverse();
        let (mut greatest, mut first) = (Vec4::NEG_INFINITY, 0);
        for ([_, high], end) in bounds.zip(1..) {
            greatest = greatest.max(high);
            if self.least.get(end).is_none_or(|&least| greatest.cmplt(least).all()) {
                match all[std::mem::replace(&mut first, end)..end] {
                    [_] => {}
                    [a, b] if are_side_by_side(a, b) => {}
                    ref group => doubtful.extend(group),
                }
            }
        }
    }

    /// The order is by each triangle's plane at the tile's middle, which is right for all that are parallel.
    #[inline(always)]
    fn measure<L: SimdLanes>(&mut self, job: &Job, run: &[RecordRef], tile: &Tile<L>) {
        let (corner, side) = (V2::from([tile.corner.0, tile.corner.1].map(|at| at as f32 - 0.5)), TILE as f32);
        self.order.clear();
        self.bounds.clear();
        for records in run.chunks(L::COUNT) {
            let group = Group::<L>::load(records);
            let keys = SortKeys::new(job, group.state, Placed::new(job, tile, &group).plane);
            let (middle, ids) = (order_bits(keys.extended(corner + side / 2.0)[0]), rank(group.rank));
            let (a, b) = (keys.extended(corner), keys.extended(corner + [side, 0.0]));
            let (c, d) = (keys.extended(corner + [0.0, side]), keys.extended(corner + side));
            for lane in 0..records.len() {
                self.order.push((order_of(middle.lane(lane), ids.lane(lane)), self.order.len() as u32));
                self.bounds.push([1, 2].map(|end| [&a, &b, &c, &d].map(|keys| keys[end].lane(lane)).into()));
            }
        }
    }
}
