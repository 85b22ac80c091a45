//! Sorts one job's triangles into tiles.
//!
//! Each job has bins of its own, and a tile reads the jobs in order. So there are no locks, order is kept, and the
//! only bound on a list is memory.

use super::buckets::Buckets;
use super::record::{Record, RecordRef};
use crate::lanes::{I, MAX_LANES, Scalar, SimdLanes, Splat, each_bit, on_lanes};
use crate::plan::draw_list::DrawList;
use crate::plan::layout::TILE_BITS;
use crate::rules::spans::columns_in;
use crate::rules::transform::PixelBox;

/// A dense mesh writes more records than the cache holds, so their memory is asked for this far ahead.
const RECORDS_AHEAD: usize = 32;

#[derive(Default)]
#[repr(align(128))]
pub(super) struct Bins {
    pub(super) records: Vec<Record>,
    /// The numbers of the records that may cover part of each tile.
    tiles: Buckets<u32>,
    /// The most records in one tile.
    pub(super) fullest: u32,
    /// As [`Stats::triangles_facing_away`](crate::Stats::triangles_facing_away).
    pub(super) facing_away: u64,
    /// Whether memory ran out, so that some triangles are missing.
    pub(super) is_short: bool,
}

impl Bins {
    pub(super) fn clear(&mut self) {
        self.records.clear();
        self.tiles.found.clear();
        self.tiles.starts.clear();
        (self.fullest, self.facing_away) = (0, 0);
    }

    /// Whether there is room for a triangle in so many `tiles`, and then for a vector of those that lie within one.
    #[inline(always)]
    pub(super) fn has_room(&mut self, tiles: usize) -> bool {
        let pairs = tiles + MAX_LANES;
        self.is_short = self.is_short
            || self.tiles.found.len() + pairs > u32::MAX as usize
            || self.tiles.found.try_reserve(pairs).is_err()
            || self.records.try_reserve(MAX_LANES + 3).is_err();
        !self.is_short
    }

    /// Adds a triangle that lies within one tile, and gives its record to fill in. One that was put together on the
    /// stack would be copied here in wider pieces than it was written in, which stalls the processor.
    #[inline(always)]
    pub(super) fn add_to<L: SimdLanes>(&mut self, tile: u32) -> &mut Record {
        L::prefetch(self.records.as_ptr().wrapping_add(self.records.len() + RECORDS_AHEAD));
        let index = self.records.len();
        self.tiles.found.push((tile, index as u32));
        self.records.push(Record::default());
        &mut self.records[index]
    }

    /// Adds a triangle to those of the tiles around its `pixels` that it may cover.
    #[inline(always)]
    pub(super) fn add<L: SimdLanes>(&mut self, record: Record, pixels: PixelBox<Scalar>, list: &DrawList) {
        let (columns, spread) = (list.grid.columns() as i32, list.uniforms.view.spread);
        let [left, top, right, bottom] =
            [pixels.left, pixels.top, pixels.right - 1, pixels.bottom - 1].map(|side| side.0 >> TILE_BITS);
        if !self.has_room(((right - left + 1) * (bottom - top + 1)) as usize) {
            return;
        }
        let index = self.records.len() as u32;
        self.records.push(record);
        if left == right || top == bottom {
            let step = if left == right { columns } else { 1 };
            return self.tiles.found.extend(
                (0..right - left + bottom - top + 1).map(|k| ((top * columns + left + k * step) as u32, index)),
            );
        }
        let triangle = record.triangle();
        on_lanes!(for first in (top..bottom + 1).step_by(L::COUNT) {
            let rows = I::<L>::lane_numbers() + first;
            let band = PixelBox { top: rows << TILE_BITS, bottom: (rows + 1) << TILE_BITS, ..pixels.map(&Splat) };
            let (left, right) = columns_in(triangle.map(&Splat), band, spread.map(&Splat));
            let (starts, ends) =
                (rows * columns + (left >> TILE_BITS), rows * columns + ((right - 1) >> TILE_BITS) + 1);
            for lane in each_bit((rows.lt(bottom + 1) & left.lt(right)).bits()) {
                self.tiles.found.extend((starts.lane(lane)..ends.lane(lane)).map(|tile| (tile as u32, index)));
            }
        });
    }

    /// Ends the job.
    pub(super) fn sort(&mut self, tiles: usize) {
        let Buckets { found, sorted, starts } = &mut self.tiles;
        self.is_short |= sorted.try_reserve(found.len().saturating_sub(sorted.len())).is_err();
        self.is_short |= starts.try_reserve(tiles + 2).is_err();
        if !found.is_empty() && !self.is_short {
            self.records.push(Record::default());
            self.fullest = self.tiles.sort(tiles);
        }
    }

    /// The triangles of a tile, in order.
    #[inline]
    pub(super) fn of(&self, tile: usize) -> impl Iterator<Item = RecordRef<'_>> {
        let record = |&index: &u32| self.records[index as usize..].first_chunk().expect("a spare record is last");
        self.tiles.sorted[self.tiles.range(tile)].iter().map(record)
    }
}
