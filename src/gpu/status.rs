//! What comes back from a submission before any pixels: every view's counters, the progress flags, and the kernels' times.

use bytemuck::pod_read_unaligned;

use super::budget::Lengths;
use super::shared::*;
use super::timer::TIME_WORDS;

pub(super) const COUNTER_BYTES: usize = 4 * (MOST_VIEWS * COUNTERS) as usize;
/// Only a software adapter writes the flags.
pub(super) const PROGRESS_AT: usize = COUNTER_BYTES;
pub(super) const TIMES_AT: usize = PROGRESS_AT + 4 * PROGRESS_WORDS as usize;
/// A binding may start at any multiple of 256.
pub(super) const STATUS_BYTES: usize = (TIMES_AT + 4 * TIME_WORDS).next_multiple_of(256);

/// How a submission's splits went.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// The longest lists that any needed. If it had less room, `shade` has changed nothing.
    pub(super) needed: Lengths,
    /// Whether a software adapter had to stop short of some pixel's ordered triangles, and whether it drew any.
    pub(super) is_unfinished: bool,
    pub(super) has_advanced: bool,
    /// The first split's.
    pub(super) facing_away: u64,
}

fn count(status: &[u8], split: usize, which: i32) -> usize {
    pod_read_unaligned::<u32>(&status[4 * (split * COUNTERS as usize + which as usize)..][..4]) as usize
}

/// The triangles of one `split` that face away.
pub(super) fn facing_away(status: &[u8], split: usize) -> u64 {
    count(status, split, COUNT_FACING_AWAY) as u64
}

impl Outcome {
    pub(super) fn read(splits: usize, status: &[u8], is_software: bool) -> Self {
        let needed_by = |split: usize| {
            let count = |which: i32| count(status, split, which);
            let records = count(COUNT_WAITING).max(count(COUNT_RECORDS));
            Lengths { records, items: count(COUNT_ITEMS), entries: count(COUNT_ENTRIES), longest: count(COUNT_LONGEST) }
        };
        let each = (0..splits).map(needed_by);
        let flag = |which: i32| {
            is_software && pod_read_unaligned::<u32>(&status[PROGRESS_AT + 4 * which as usize..][..4]) != 0
        };
        Self {
            needed: each.fold(Lengths::default(), |most, needed| most.each(needed, usize::max)),
            is_unfinished: flag(PROGRESS_UNFINISHED),
            has_advanced: flag(PROGRESS_ADVANCED),
            facing_away: facing_away(status, 0),
        }
    }
}
