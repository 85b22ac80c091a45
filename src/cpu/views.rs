//! Draws many small views or worlds, each on one thread. A small picture has too few tiles to share, and its phases are too short.

use std::ops::Range;
use std::sync::Mutex;

use rayon::ThreadPool;

use super::executor::Executor;
use crate::error::{Error, Result};
use crate::lanes::Simd;
use crate::plan::layout::Grid;
use crate::plan::passes::Plan;
use crate::plan::series::Series;
use crate::plan::{Frame, RenderSettings};
use crate::scene::Scene;

/// The threads share the tiles of a picture that has more than this.
const MOST_TILES: usize = 256;
/// A round has about this many tiles for each thread, so that little of it is spent waiting for the last view.
const ROUND_TILES: usize = 128;
const LEAST_VIEWS_PER_THREAD: usize = 2;

type Drawn = (Frame, Result<()>);

/// Its memory is used again from call to call.
#[derive(Default)]
pub(super) struct SmallViews {
    workers: Vec<(Plan, Executor)>,
    /// The frames of the round that is being drawn, and of the one before.
    rounds: [Vec<Drawn>; 2],
}

/// The views that there are to draw, and what draws them.
pub(super) struct Views<'a> {
    pub(super) series: &'a Series<'a>,
    pub(super) settings: &'a RenderSettings,
    pub(super) simd: Simd,
    pub(super) pool: Option<&'a ThreadPool>,
    pub(super) threads: usize,
}

impl Views<'_> {
    fn tiles(&self) -> usize {
        Grid::new(self.settings.width, self.settings.height).tiles().max(1)
    }

    /// Whether they are sooner drawn here than one after another.
    pub(super) fn are_small(&self) -> bool {
        // Shadow maps are large whatever the picture, and each thread would draw those that the views share.
        !self.series.shares_shadows(self.settings)
            && self.threads > 1
            && self.tiles() <= MOST_TILES
            && self.series.count() >= LEAST_VIEWS_PER_THREAD * self.threads
    }

    fn draw(
        &self,
        numbers: Range<usize>,
        (workers, copies): (&mut [(Plan, Executor)], &mut [Option<Scene>]),
        drawn: &mut Vec<Drawn>,
        meanwhile: &mut dyn FnMut(),
    ) {
        drawn.resize_with(numbers.len().max(drawn.len()), || (Frame::default(), Ok(())));
        let workers = workers.iter_mut().zip(copies).take(numbers.len());
        let waiting = Mutex::new(numbers.zip(drawn));
        let next = || waiting.lock().ok()?.next();
        let work = |((plan, executor), copy): (&mut (Plan, Executor), &mut Option<Scene>)| {
            while let Some((number, (frame, result))) = next() {
                let (scene, camera) = self.series.get(number, copy);
                *result = executor.render_view(plan, scene, camera, self.settings, false, frame);
            }
        };
        let work = &work;
        let in_scope = |scope: &_| {
            workers.for_each(|worker| rayon::Scope::spawn(scope, move |_| work(worker)));
            meanwhile();
        };
        match self.pool {
            Some(pool) => pool.in_place_scope(in_scope),
            None => rayon::in_place_scope(in_scope),
        }
    }
}

impl SmallViews {
    /// Draws them in rounds. The caller's thread shows `each` the views of one round while the pool draws the next.
    pub(super) fn render<E: From<Error>>(
        &mut self,
        views: &Views,
        mut each: impl FnMut(usize, Result<&Frame>) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { workers, rounds: [drawn, ready] } = self;
        workers.resize_with(views.threads, || (Plan::default(), Executor::for_one_thread(views.simd)));
        let round = views.threads * (ROUND_TILES / views.tiles()).max(LEAST_VIEWS_PER_THREAD);
        let (mut waiting, mut copies) = (0..0, vec![None; views.threads]);
        loop {
            let (numbers, mut result) = (waiting.end..views.series.count().min(waiting.end + round), Ok(()));
            views.draw(numbers.clone(), (workers, &mut copies), drawn, &mut || {
                let mut frames =
                    ready.iter().map(|(frame, result)| result.clone().map(|()| frame)).zip(waiting.clone());
                result = frames.try_for_each(|(frame, view)| each(view, frame));
            });
            if result.is_err() || numbers.is_empty() {
                return result;
            }
            waiting = numbers;
            std::mem::swap(drawn, ready);
        }
    }
}
