//! Hands out ranges of the heap's addresses, and takes them back.

use std::collections::BTreeMap;
use std::ops::Range;

/// The ranges that are not in use, none of which touches another.
#[derive(Default)]
pub(super) struct FreeRanges {
    /// Each one's end, by its start.
    ends: BTreeMap<usize, usize>,
}

impl FreeRanges {
    /// The lowest range of that `length` that is free, which it then no longer is.
    pub(super) fn take(&mut self, length: usize) -> Option<Range<usize>> {
        let (&start, &end) = self.ends.iter().find(|&(start, end)| end - start >= length)?;
        self.ends.remove(&start);
        self.give_back(start + length..end);
        Some(start..start + length)
    }

    pub(super) fn give_back(&mut self, range: Range<usize>) {
        if !range.is_empty() {
            let before = self.ends.range(..range.start).next_back().filter(|&(_, &end)| end == range.start);
            let start = before.map_or(range.start, |(&start, _)| start);
            let end = self.ends.remove(&range.end).unwrap_or(range.end);
            self.ends.insert(start, end);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_never_overlap_and_join_up_again() {
        let (mut free, mut taken, mut in_use) = (FreeRanges::default(), Vec::<Range<usize>>::new(), [false; 500]);
        free.give_back(0..500);
        for step in (0..2000usize).map(|step| step.wrapping_mul(2_654_435_761) >> 7) {
            let length = 1 + step % 40;
            if let Some(range) = free.take(length) {
                assert!(range.len() == length && !in_use[range.clone()].contains(&true));
                in_use[range.clone()].fill(true);
                taken.push(range);
            } else {
                assert!(in_use.windows(length).all(|window| window.contains(&true)));
                let range = taken.swap_remove(step % taken.len());
                in_use[range.clone()].fill(false);
                free.give_back(range);
            }
        }
        taken.into_iter().for_each(|range| free.give_back(range));
        assert_eq!(free.take(500), Some(0..500));
    }
}
