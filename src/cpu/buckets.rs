//! A counting sort, which puts triangles into tiles and fragments into samples.

use std::ops::Range;

#[derive(Default)]
pub(super) struct Buckets<T> {
    /// Each item after the number of its bucket, as they were found.
    pub(super) found: Vec<(u32, T)>,
    /// The items, by bucket.
    pub(super) sorted: Vec<T>,
    /// Where each bucket's begin there, and at last where they end. It needs room for two more than the buckets.
    pub(super) starts: Vec<u32>,
}

impl<T: Copy + Default> Buckets<T> {
    /// Sorts what was found into so many buckets, each in the order of finding, and gives the most that one has.
    pub(super) fn sort(&mut self, buckets: usize) -> u32 {
        self.starts.clear();
        self.starts.resize(buckets + 2, 0);
        for &(bucket, _) in &self.found {
            self.starts[bucket as usize + 2] += 1;
        }
        let (mut total, mut most) = (0, 0);
        for start in &mut self.starts {
            (total, most) = (total + *start, most.max(*start));
            *start = total;
        }
        self.sorted.resize(self.found.len(), T::default());
        for &(bucket, item) in &self.found {
            let next = &mut self.starts[bucket as usize + 1];
            self.sorted[*next as usize] = item;
            *next += 1;
        }
        most
    }

    /// Where a bucket's items are. With no `starts`, all are empty.
    #[inline]
    pub(super) fn range(&self, bucket: usize) -> Range<usize> {
        self.starts.get(bucket..bucket + 2).map_or(0..0, |ends| ends[0] as usize..ends[1] as usize)
    }
}
