//! Adds up a worker's time by stage, when that is asked for.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Raster,
    Shade,
    Blend,
    Encode,
}

/// The names of the [`Stage`]s.
pub(super) const STAGE_NAMES: [&str; 4] = ["raster", "shade", "blend", "encode"];

#[derive(Default)]
pub(super) struct Clock {
    last: Option<Instant>,
    pub(super) totals: [Duration; 4],
}

impl Clock {
    pub(super) fn new(running: bool) -> Self {
        Self { last: running.then(Instant::now), ..Self::default() }
    }

    /// Gives `stage` the time since the last lap.
    #[inline]
    pub(super) fn lap(&mut self, stage: Stage) {
        if let Some(last) = &mut self.last {
            let now = Instant::now();
            self.totals[stage as usize] += now - std::mem::replace(last, now);
        }
    }
}
