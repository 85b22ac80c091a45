//! Draws one window of a raster pass, in as many splits as it takes.
//!
//! Whether a split fits is known only once it has been tried. If it does not, it has changed nothing, and is tried again
//! with longer lists, with fewer triangles, or for a sorted run in each half of its scissor.

use super::budget::Span;
use super::device::gpu_error;
use super::engine::{Engine, Prepared};
use super::shared::{START_RESUME, START_SPLIT};
use super::submission::{Share, Submission, Window};
use crate::error::{Error, Result};
use crate::lanes::Scalar;
use crate::plan::Stages;
use crate::plan::draw_list::DrawList;
use crate::rules::transform::PixelBox;

struct Splits<'a> {
    engine: &'a mut Engine,
    list: &'a DrawList,
    prepared: &'a Prepared,
    window: &'a Window<'a>,
    stages: Stages<'a>,
    /// What the next split's samples start as.
    start: i32,
    is_encoded: bool,
    facing_away: u64,
}

/// Draws all of the list in one window, and returns once that is finished on the card. It gives the count of
/// triangles that face away there.
pub(super) fn draw(
    engine: &mut Engine,
    list: &DrawList,
    prepared: &Prepared,
    window: &Window,
    stages: Stages,
) -> Result<u64> {
    let (all, share) = (list.clusters as usize, |span| Share::first(list, window, span));
    let start = share(Span::empty(0)).start;
    let mut splits = Splits { engine, list, prepared, window, stages, start, is_encoded: false, facing_away: 0 };
    let (mut first, mut most) = (0, all);
    while first < all {
        let span = prepared.budget.span(list, first, most);
        if splits.try_to_draw(share(span.clone()))? {
            first = span.clusters.end;
        } else if list.sorted_run_from(first).is_some_and(|run| run.start == first) {
            first = span.clusters.end;
            splits.draw_halves(Share { encodes: false, ..share(span) })?;
        } else if span.clusters.len() > 1 {
            most = span.clusters.len() / 2;
        } else {
            return Err(gpu_error("one cluster of triangles does not fit the adapter's buffers"));
        }
    }
    // A list with nothing in it may still fog the background.
    if all == 0 || (window.region.is_some() && !splits.is_encoded) {
        splits.try_to_draw(share(Span::empty(all)))?;
    }
    Ok(splits.facing_away)
}

fn too_deep() -> Error {
    Error::limit("the blended triangles over one pixel are past this adapter's limit")
}

impl Splits<'_> {
    /// False if the share is past the budget.
    fn try_to_draw(&mut self, share: Share) -> Result<bool> {
        let (Prepared { budget, profile, view }, mut share) = (self.prepared, Share { start: self.start, ..share });
        let mut facing_away = None;
        loop {
            let mut submission = Submission::new(self.engine.lengths, *profile);
            submission.add(self.list, *view, budget, self.window, &share);
            let outcome = self.engine.run(&submission, self.stages.as_deref_mut())?;
            if !self.engine.lengths.holds(outcome.needed) {
                if !self.engine.lengths.grow(outcome.needed, budget) {
                    return Ok(false);
                }
                continue;
            }
            let facing_away = *facing_away.get_or_insert(outcome.facing_away);
            if !outcome.is_unfinished {
                self.facing_away += facing_away;
                (self.start, self.is_encoded) = (START_SPLIT, share.encodes);
                return Ok(true);
            } else if share.encodes {
                // It kept no samples to go on from.
                share.encodes = false;
            } else if outcome.has_advanced {
                (share.start, share.span.clusters) = (START_RESUME, share.span.ordered.clone());
            } else {
                return Err(too_deep());
            }
        }
    }

    fn draw_halves(&mut self, share: Share) -> Result<()> {
        for scissor in halves(share.scissor).ok_or_else(too_deep)? {
            let half = Share { scissor, ..share.clone() };
            if !self.try_to_draw(half.clone())? {
                self.draw_halves(half)?;
            }
        }
        Ok(())
    }
}

/// Cuts across the longer side, unless it is one pixel.
fn halves(whole: PixelBox<Scalar>) -> Option<[PixelBox<Scalar>; 2]> {
    let (width, height) = ((whole.right - whole.left).0, (whole.bottom - whole.top).0);
    let (x, y) = (whole.left + width / 2, whole.top + height / 2);
    match width.max(height) {
        ..=1 => None,
        longer if longer == width => Some([PixelBox { right: x, ..whole }, PixelBox { left: x, ..whole }]),
        _ => Some([PixelBox { bottom: y, ..whole }, PixelBox { top: y, ..whole }]),
    }
}
