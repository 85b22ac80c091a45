//! Many views of one scene. Small views share a submission, and each submission is copied out while the next is drawn.

use std::collections::VecDeque;

use super::budget::{Budget, Lengths};
use super::engine::{Engine, READBACK_BUFFERS};
use super::readback::Pending;
use super::shared::MOST_VIEWS;
use super::status::{Outcome, STATUS_BYTES};
use super::submission::{MOST_SHARED_PIXELS, Share, Submission, Window};
use super::unpack::unpack;
use crate::error::Result;
use crate::plan::ahead::PlansAhead;
use crate::plan::input::Input;
use crate::plan::layout::{Grid, TILE_PIXELS};
use crate::plan::passes::Plan;
use crate::plan::region::Region;
use crate::plan::{Frame, RenderSettings, Stats};
use crate::scene::{Camera, Scene};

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
}

impl Queue {
    /// Lets the submissions finish unread, to go on from view `next`.
    fn restart(&mut self, engine: &Engine, next: usize) -> Result<()> {
        self.next = next;
        self.flights.drain(..).try_for_each(|flight| engine.gpu.receive(flight.pending, |_| ()))
    }
}

pub(super) struct Views<'a> {
    pub(super) scene: &'a Scene,
    pub(super) cameras: &'a [Camera],
    pub(super) settings: &'a RenderSettings,
    /// The first view that has not been handed over.
    pub(super) next: usize,
}

impl Views<'_> {
    /// Hands views to `each` in order, until it fails, they run out, or the next has to be drawn alone: because it
    /// takes several passes or splits, or to report its error in its turn. The inner result is that of `each`.
    pub(super) fn stream<E>(
        &mut self,
        engine: &mut Engine,
        plans: &mut PlansAhead,
        each: &mut impl FnMut(usize, &Frame) -> Result<(), E>,
    ) -> Result<Result<(), E>> {
        let (mut queue, mut frame) =
            (Queue { flights: VecDeque::new(), next: self.next, submissions: 0 }, Frame::default());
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
            frame.resize(self.settings.width, self.settings.height, self.settings.outputs)?;
            for (stats, pixels) in flight.stats.iter().zip(bytes[STATUS_BYTES..].chunks(4 * flight.region.words())) {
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
                frame.stats.clone_from(stats);
                frame.provenance.clone_from(&self.scene.provenance);
                self.next += 1;
                if let stop @ Err(_) = each(self.next - 1, &frame) {
                    return queue.restart(engine, self.next).map(|()| stop);
                }
            }
        }
    }

    /// Sends submissions until only one read-back buffer is left.
    fn fill(&self, queue: &mut Queue, engine: &mut Engine, plans: &mut PlansAhead) -> Result<()> {
        while queue.flights.len() < READBACK_BUFFERS - 1 {
            let Some(flight) = self.send(engine, plans, queue.next, queue.submissions % READBACK_BUFFERS)? else {
                break;
            };
            (queue.next, queue.submissions) = (queue.next + flight.stats.len(), queue.submissions + 1);
            queue.flights.push_back(flight);
        }
        Ok(())
    }

    /// Sends as many views from `first` on as can share a submission, if there are any.
    fn send(
        &self,
        engine: &mut Engine,
        plans: &mut PlansAhead,
        first: usize,
        readback: usize,
    ) -> Result<Option<Flight>> {
        let (lengths, mut stats, mut begun) = (engine.view_lengths, Vec::new(), None);
        let tiles = Grid::new(self.settings.width, self.settings.height).tiles().max(1);
        let ahead = (MOST_SHARED_PIXELS / TILE_PIXELS / tiles).clamp(1, MOST_VIEWS as usize);
        for view in first..self.cameras.len() {
            let plan = plans.get(self.scene, self.cameras, self.settings, view, ahead);
            let Some(list) = plan.and_then(Plan::sole_list) else { break };
            let Ok(budget) = Budget::new(&engine.gpu, list) else { break };
            let mut region = Region { grid: list.grid, outputs: list.outputs, rows: 0..list.grid.rows(), start: 0 };
            let span = budget.span(list, 0, list.clusters as usize);
            if budget.windows(list.grid, region.rows.clone()).len() > 1 || span.clusters.end < list.clusters as usize {
                break;
            }
            let (submission, ..) = match &mut begun {
                None => begun.insert((
                    Submission::new(lengths, engine.admit(Input::Scene(self.scene), list)?),
                    budget,
                    region.clone(),
                )),
                Some(begun) => begun,
            };
            let is_heavy = 8 * (engine.packed.vec4s.len() + 8 * list.parts.len()) > engine.gpu.binding_words;
            if submission.splits > 0 && (is_heavy || !submission.has_room(&engine.gpu, &span)) {
                break;
            }
            region.start = submission.splits * region.words();
            let packed = engine.packed.add_view(list, &[], submission.profile.is_all_rare());
            let window = Window { rows: region.rows.clone(), region: Some(&region) };
            submission.add(list, packed, &budget, &window, &Share::first(list, &window, span.clone()));
            stats.push(list.stats.clone());
            if !submission.has_room(&engine.gpu, &span) {
                break;
            }
        }
        let Some((submission, budget, region)) = begun else { return Ok(None) };
        // Such a view is drawn alone, so that its error comes in its own turn.
        if engine.upload_packed().is_err() {
            return Ok(None);
        }
        Ok(Some(Flight { pending: engine.send(&submission, readback), stats, region, lengths, budget }))
    }
}
