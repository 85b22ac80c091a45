//! Plans many frames of a series at once, on all the threads, while the caller sends the last ones to the card. A card draws
//! small frames faster than one thread lists them.

use std::ops::Range;

use super::RenderSettings;
use super::passes::Plan;
use super::series::Series;
use crate::scene::Scene;
use crate::threads;

/// With fewer objects than this in all the frames of a run, waking the threads takes longer than the work.
const LEAST_SHARED_OBJECTS: usize = 1 << 10;
/// The plans of a run list at most about this many.
const MOST_OBJECTS: usize = 1 << 18;

/// A plan, with whether its frame could be planned.
pub(crate) type Attempt = (Plan, bool);

/// The plans of some frames in a row.
#[derive(Default)]
struct Run {
    plans: Vec<Attempt>,
    frames: Range<usize>,
}

/// Its memory is used again from call to call.
#[derive(Default)]
pub(crate) struct PlansAhead {
    present: Run,
    next: Run,
    /// Each thread's copy of the scene.
    copies: Vec<Option<Scene>>,
}

impl PlansAhead {
    /// This comes before frames of another series, or with other settings, are asked for.
    pub(crate) fn forget(&mut self) {
        (self.present.frames, self.next.frames) = (0..0, 0..0);
        self.copies.clear();
    }

    /// Does some `work` with the plans of the frames from the `first` on, of which there are from one to `most`.
    pub(crate) fn with_plans<R>(
        &mut self,
        (series, settings): (&Series, &RenderSettings),
        first: usize,
        most: usize,
        work: impl FnOnce(&[Attempt]) -> R,
    ) -> R {
        let (Self { present, next, copies }, objects) = (self, series.scene.world().objects.len().max(1));
        let length = most.min(MOST_OBJECTS / objects).max(1);
        let is_shared = length * objects >= LEAST_SHARED_OBJECTS;
        let run_from = |first: usize| first..series.count().min(first + length);
        copies.resize_with(if is_shared { rayon::current_num_threads() } else { 1 }, || None);
        if next.frames.contains(&first) {
            std::mem::swap(present, next);
        } else if !present.frames.contains(&first) {
            present.plan((series, settings), run_from(first), None, copies);
        }
        let (plans, later) = (&present.plans[..present.frames.len()], run_from(present.frames.end));
        rayon::in_place_scope(|scope| {
            if is_shared && !later.is_empty() && next.frames != later {
                scope.spawn(|_| next.plan((series, settings), later, Some(&plans[0].0), copies));
            }
            work(&plans[first - present.frames.start..])
        })
    }
}

impl Run {
    /// Frames that can take the resources of a `model`, or else of their first, do so.
    fn plan(
        &mut self,
        (series, settings): (&Series, &RenderSettings),
        frames: Range<usize>,
        model: Option<&Plan>,
        copies: &mut [Option<Scene>],
    ) {
        let take = |(plan, is_made): &mut Attempt, number: usize, copy: &mut Option<Scene>| {
            let (scene, camera) = series.get(number, copy);
            *is_made = plan.take_scene(scene, camera, settings, false).is_ok();
        };
        self.plans.resize_with(self.plans.len().max(frames.len()), Default::default);
        let (own_model, others) = self.plans[..frames.len()].split_at_mut(model.is_none().into());
        own_model.iter_mut().for_each(|attempt| take(attempt, frames.start, &mut copies[0]));
        let (model, share) = (model.unwrap_or_else(|| &own_model[0].0), others.len().div_ceil(copies.len()).max(1));
        let shares = others.chunks_mut(share).zip((frames.start + own_model.len()..).step_by(share)).zip(copies);
        threads::map(shares, |((attempts, from), copy)| {
            for (attempt, number) in attempts.iter_mut().zip(from..) {
                if series.shares_materials() {
                    attempt.0.share_resources(model);
                }
                take(attempt, number, copy);
            }
        });
        self.frames = frames;
    }
}
