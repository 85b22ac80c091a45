//! Many views or worlds of one scene. Small ones share a submission, and each submission is copied out while the next is drawn.

use std::collections::VecDeque;

use super::budget::{Budget, Lengths};
use super::engine::{Engine, READBACK_BUFFERS};
use super::readback::Pending;
use super::shared::MOST_VIEWS;
use super::status::{Outcome, STATUS_BYTES, facing_away};
use super::submission::{MOST_SHARED_PIXELS, Share, Submission, Window};
use super::unpack::{unpack, unpack_worlds};
use crate::error::Result;
use crate::lanes::{Portable, SimdLanes};
use crate::plan::ahead::{Attempt, PlansAhead};
use crate::plan::arrays::Planes;
use crate::plan::input::Input;
use crate::plan::layout::{Grid, TILE_PIXELS};
use crate::plan::region::Region;
use crate::plan::series::Series;
use crate::plan::{Frame, RenderSettings, Stats};

/// Asks for the first 4 KiB. The processor foresees the rest by itself.
fn prefetch<T>(items: &[T]) {
    for offset in (0..size_of_val(items).min(4096)).step_by(64) {
        Portable::prefetch(items.as_ptr().wrapping_byte_add(offset));
    }
}

/// Where the frames go.
pub(super) enum Sink<'a, E> {
    Each(&'a mut dyn FnMut(usize, &Frame) -> Result<(), E>),
    Planes(Planes<'a>),
}

impl<E> Sink<'_, E> {
    pub(super) fn keeps_pixels(&self) -> bool {
        !matches!(self, Self::Planes(planes) if planes.is_empty())
    }

    pub(super) fn take(&mut self, number: usize, frame: &Frame) -> Result<(), E> {
        match self {
            Self::Each(each) => each(number, frame)?,
            Self::Planes(planes) => planes.put(number, frame),
        }
        Ok(())
    }
}

/// A submission that has been sent.
struct Flight {
    pending: Pending,
    /// Of each of its views.
    stats: Vec<Stats>,
    /// That of its first view. The others follow it.
    region: Region,
    lengths: Lengths,
    budget: Budget,
}

/// The submissions that are under way.
struct Queue {
    flights: VecDeque<Flight>,
    /// The first view that has not been sent.
    next: usize,
    submissions: usize,
    /// Whether their pixels come back.
    reads_back: bool,
}

impl Queue {
    /// Lets the submissions finish unread, to go on from view `next`.
    fn restart(&mut self, engine: &Engine, next: usize) -> Result<()> {
        self.next = next;
        self.flights.drain(..).try_for_each(|flight| engine.gpu.receive(flight.pending, |_| ()))
    }
}

pub(super) struct Views<'a> {
    pub(super) series: &'a Series<'a>,
    pub(super) settings: &'a RenderSettings,
    /// The first view that has not been handed over.
    pub(super) next: usize,
}

impl Views<'_> {
    /// Hands views to the `sink` in order, until it fails, they run out, or the next has to be drawn alone: because it
    /// takes several passes or splits, or to report its error in its turn. The inner result is the sink's.
    pub(super) fn stream<E>(
        &mut self,
        engine: &mut Engine,
        plans: &mut PlansAhead,
        sink: &mut Sink<E>,
    ) -> Result<Result<(), E>> {
        let (mut queue, mut frame) = (
            Queue { flights: VecDeque::new(), next: self.next, submissions: 0, reads_back: sink.keeps_pixels() },
            Frame::default(),
        );
        loop {
            self.fill(&mut queue, engine, plans)?;
            let Some(flight) = queue.flights.pop_front() else { return Ok(Ok(())) };
            let bytes = engine.gpu.wait(&flight.pending)?;
            let Outcome { needed, is_unfinished, .. } =
                Outcome::read(flight.stats.len(), &bytes, engine.gpu.info.is_software);
            if !flight.lengths.holds(needed) || is_unfinished {
                queue.restart(engine, self.next)?;
                if !is_unfinished && engine.view_lengths.grow(needed, &flight.budget) {
                    continue;
                }
                return Ok(Ok(()));
            }
            if let Sink::Planes(planes) = sink {
                let worlds = self.next..self.next + flight.stats.len();
                rayon::in_place_scope(|scope| {
                    if queue.reads_back {
                        scope.spawn(|_| unpack_worlds(&bytes[STATUS_BYTES..], &flight.region, worlds.clone(), planes));
                    }
                    self.fill(&mut queue, engine, plans)
                })?;
                self.next = worlds.end;
                continue;
            }
            frame.resize(self.settings.width, self.settings.height, self.settings.outputs)?;
            let each_view = flight.stats.iter().zip(bytes[STATUS_BYTES..].chunks(4 * flight.region.words()));
            for (split, (stats, pixels)) in each_view.enumerate() {
                let mut copy = || unpack(pixels, &flight.region, &mut frame);
                if flight.stats.len() == 1 {
                    // A large view takes as long to copy as the next takes to list and record.
                    rayon::in_place_scope(|scope| {
                        scope.spawn(|_| copy());
                        self.fill(&mut queue, engine, plans)
                    })?;
                } else {
                    copy();
                }
                frame.stats = Stats { triangles_facing_away: facing_away(&bytes, split), ..stats.clone() };
                frame.provenance.clone_from(&self.series.scene.provenance);
                self.next += 1;
                if let stop @ Err(_) = sink.take(self.next - 1, &frame) {
                    return queue.restart(engine, self.next).map(|()| stop);
                }
            }
        }
    }

    /// Sends submissions until only one read-back buffer is left.
    fn fill(&self, queue: &mut Queue, engine: &mut Engine, plans: &mut PlansAhead) -> Result<()> {
        let tiles = Grid::new(self.settings.width, self.settings.height).tiles().max(1);
        // Planning four submissions at a time is a third slower.
        let most = (MOST_SHARED_PIXELS / TILE_PIXELS / tiles).min(MOST_VIEWS as usize);
        while queue.flights.len() < READBACK_BUFFERS - 1 && queue.next < self.series.count() {
            let send = |plans: &[Attempt]| self.send(engine, plans, queue);
            let Some(flight) = plans.with_plans((self.series, self.settings), queue.next, most, send)? else {
                break;
            };
            (queue.next, queue.submissions) = (queue.next + flight.stats.len(), queue.submissions + 1);
            queue.flights.push_back(flight);
        }
        Ok(())
    }

    /// Sends as many of the next views as have `plans` and can share a submission.
    fn send(&self, engine: &mut Engine, plans: &[Attempt], queue: &Queue) -> Result<Option<Flight>> {
        let (lengths, mut stats, mut begun) = (engine.view_lengths, Vec::new(), None);
        let input = Input::Scene(&self.series.scene);
        let list_of = |index: usize| plans.get(index).filter(|(_, is_made)| *is_made)?.0.sole_list();
        for (index, list) in (0..).map_while(list_of).enumerate() {
            // Other threads wrote the lists, so each is asked for before it is packed.
            list_of(index + 2).inspect(|later| prefetch(std::slice::from_ref(*later)));
            if let Some(next) = list_of(index + 1) {
                prefetch(&next.parts);
                prefetch(&next.placements);
            }
            let Ok(budget) = Budget::new(&engine.gpu, list) else { break };
            let mut region = Region { grid: list.grid, outputs: list.outputs, rows: 0..list.grid.rows(), start: 0 };
            let span = budget.span(list, 0, list.clusters as usize);
            if budget.windows(list.grid, region.rows.clone()).len() > 1 || span.clusters.end < list.clusters as usize {
                break;
            }
            let (submission, ..) = match &mut begun {
                None => begun.insert((Submission::new(lengths, engine.admit(input, list)?), budget, region.clone())),
                Some(begun) => begun,
            };
            let is_heavy = 8 * (engine.packed.vec4s.len() + 8 * list.parts.len()) > engine.gpu.binding_words;
            if submission.splits > 0 && (is_heavy || !submission.has_room(&engine.gpu, &span, region.pixels())) {
                break;
            }
            if !engine.packed.has_in_hand(list) && engine.admit_beside(input, list) != Some(submission.profile) {
                break;
            }
            region.start = submission.splits * region.words();
            let packed = engine.packed.add_view(list, &[], submission.profile.is_all_rare());
            let window = Window { rows: region.rows.clone(), region: Some(&region) };
            submission.add(list, packed, &budget, &window, &Share::first(list, &window, span.clone()));
            stats.push(list.stats.clone());
            if !submission.has_room(&engine.gpu, &span, region.pixels()) {
                break;
            }
        }
        let Some((submission, budget, region)) = begun else { return Ok(None) };
        // Such a view is drawn alone, so that its error comes in its own turn.
        if engine.upload_packed().is_err() {
            return Ok(None);
        }
        let pending = engine.send(&submission, queue.submissions % READBACK_BUFFERS, queue.reads_back);
        Ok(Some(Flight { pending, stats, region, lengths, budget }))
    }
}
