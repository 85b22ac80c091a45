//! Plans many views of a scene at once, on all the threads. A card draws small views faster than one thread lists them.

use std::ops::Range;

use rayon::prelude::*;

use super::RenderSettings;
use super::passes::Plan;
use crate::scene::{Camera, Scene};

/// With fewer objects than this in all the views together, waking the threads takes longer than the work.
const LEAST_SHARED_OBJECTS: usize = 1 << 11;
/// The plans that are held at once list at most about this many.
const MOST_OBJECTS: usize = 1 << 19;

/// The plans of some views in a row. Its memory is used again from call to call.
#[derive(Default)]
pub(crate) struct PlansAhead {
    /// Each with whether its view could be planned.
    plans: Vec<(Plan, bool)>,
    views: Range<usize>,
}

impl PlansAhead {
    /// This comes before views of another scene, or with other cameras or settings, are asked for.
    pub(crate) fn forget(&mut self) {
        self.views = 0..0;
    }

    /// The plan of one `view`, unless that fails. Up to `ahead` views from there on may be planned with it.
    pub(crate) fn get(
        &mut self,
        scene: &Scene,
        cameras: &[Camera],
        settings: &RenderSettings,
        view: usize,
        ahead: usize,
    ) -> Option<&Plan> {
        if !self.views.contains(&view) {
            let objects = scene.world().objects.len().max(1);
            let count = ahead.min(cameras.len() - view).min(MOST_OBJECTS / objects);
            let count = if count * objects < LEAST_SHARED_OBJECTS { 1 } else { count };
            if self.plans.len() < count {
                self.plans.resize_with(count, Default::default);
            }
            let (first, others) = self.plans[..count].split_first_mut()?;
            first.1 = first.0.take_scene(scene, &cameras[view], settings).is_ok();
            if !others.is_empty() {
                others.par_iter_mut().zip(&cameras[view + 1..]).for_each(|((plan, is_made), camera)| {
                    plan.share_resources(&first.0);
                    *is_made = plan.take_scene(scene, camera, settings).is_ok();
                });
            }
            self.views = view..view + count;
        }
        let (plan, is_made) = &self.plans[view - self.views.start];
        is_made.then_some(plan)
    }
}
