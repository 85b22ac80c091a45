//! Plans many frames of a series at once, on all the threads. A card draws small ones faster than one thread lists them.

use std::ops::Range;

use super::RenderSettings;
use super::passes::Plan;
use super::series::Series;
use crate::scene::Scene;
use crate::threads;

/// With fewer objects than this in all the frames together, waking the threads takes longer than the work.
const LEAST_SHARED_OBJECTS: usize = 1 << 11;
/// The plans that are held at once list at most about this many, and are at most so many.
const MOST_OBJECTS: usize = 1 << 19;
const MOST_PLANS: usize = 512;

/// The plans of some frames in a row. Its memory is used again from call to call.
#[derive(Default)]
pub(crate) struct PlansAhead {
    /// Each with whether its frame could be planned.
    plans: Vec<(Plan, bool)>,
    frames: Range<usize>,
    /// Each thread's copy of the scene.
    copies: Vec<Option<Scene>>,
}

impl PlansAhead {
    /// This comes before frames of another series, or with other settings, are asked for.
    pub(crate) fn forget(&mut self) {
        self.frames = 0..0;
        self.copies.clear();
    }

    /// The plan of the frame with that `number`, unless that fails. Up to `ahead` frames from there on may be planned with it.
    pub(crate) fn get(
        &mut self,
        series: &Series,
        settings: &RenderSettings,
        number: usize,
        ahead: usize,
    ) -> Option<&Plan> {
        if !self.frames.contains(&number) {
            let objects = series.scene.world().objects.len().max(1);
            let count = ahead.min(series.count() - number).min(MOST_OBJECTS / objects).min(MOST_PLANS);
            let count = if count * objects < LEAST_SHARED_OBJECTS { 1 } else { count };
            if self.plans.len() < count {
                self.plans.resize_with(count, Default::default);
            }
            self.copies.resize_with(rayon::current_num_threads(), || None);
            let take = |(plan, is_made): &mut (Plan, bool), number: usize, copy: &mut Option<Scene>| {
                let (scene, camera) = series.get(number, copy);
                *is_made = plan.take_scene(scene, camera, settings, false).is_ok();
            };
            let (first, others) = self.plans[..count].split_first_mut()?;
            take(first, number, &mut self.copies[0]);
            if !others.is_empty() {
                let share = others.len().div_ceil(self.copies.len());
                let shares = others.chunks_mut(share).zip((number + 1..).step_by(share)).zip(&mut self.copies);
                threads::map(shares, |((plans, from), copy)| {
                    for (plan, number) in plans.iter_mut().zip(from..) {
                        if series.shares_materials() {
                            plan.0.share_resources(&first.0);
                        }
                        take(plan, number, copy);
                    }
                });
            }
            self.frames = number..number + count;
        }
        let (plan, is_made) = &self.plans[number - self.frames.start];
        is_made.then_some(plan)
    }
}
