//! Many views of one scene. Small views share a submission, and each submission is copied out while the next is drawn.

use std::collections::VecDeque;

use super::budget::Budget;
use super::engine::{Engine, READBACK_BUFFERS, STATUS_BYTES, needed_by};
use super::readback::Pending;
use super::sampling::unpack;
use super::submission::{Lengths, Submission, Window};
use crate::error::Result;
use crate::plan::draw_list::DrawList;
use crate::plan::input::Input;
use crate::plan::{Frame, RenderSettings, Stats};
use crate::scene::{Camera, Scene};

/// A submission that has been sent.
struct Flight {
    pending: Pending,
    /// Of each of its views.
    stats: Vec<Stats>,
    pixels: usize,
    pixel_words: usize,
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
    /// takes several passes, or to report its error in its turn. The inner result is that of `each`.
    pub(super) fn stream<E>(
        &mut self,
        engine: &mut Engine,
        list: &mut DrawList,
        each: &mut impl FnMut(usize, &Frame) -> Result<(), E>,
    ) -> Result<Result<(), E>> {
        let (mut queue, mut frame) =
            (Queue { flights: VecDeque::new(), next: self.next, submissions: 0 }, Frame::default());
        loop {
            self.fill(&mut queue, engine, list)?;
            let Some(flight) = queue.flights.pop_front() else { return Ok(Ok(())) };
            let bytes = engine.gpu.wait(&flight.pending)?;
            let needed = needed_by(flight.stats.len(), &bytes);
            if !flight.lengths.holds(needed) {
                queue.restart(engine, self.next)?;
                if engine.view_lengths.grow(needed, &flight.budget) {
                    continue;
                }
                return Ok(Ok(()));
            }
            frame.resize(self.settings.width, self.settings.height, self.settings.outputs)?;
            for (stats, pixels) in flight.stats.iter().zip(bytes[STATUS_BYTES..].chunks(4 * flight.pixel_words)) {
                let mut copy = || unpack(pixels, flight.pixels, &mut frame, 0..self.settings.height as usize);
                if flight.stats.len() == 1 {
                    // A large view takes as long to copy as the next takes to list and record.
                    rayon::in_place_scope(|scope| {
                        scope.spawn(|_| copy());
                        self.fill(&mut queue, engine, list)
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
    fn fill(&self, queue: &mut Queue, engine: &mut Engine, list: &mut DrawList) -> Result<()> {
        while queue.flights.len() < READBACK_BUFFERS - 1 {
            let Some(flight) = self.send(engine, list, queue.next, queue.submissions % READBACK_BUFFERS)? else {
                break;
            };
            (queue.next, queue.submissions) = (queue.next + flight.stats.len(), queue.submissions + 1);
            queue.flights.push_back(flight);
        }
        Ok(())
    }

    /// Sends as many views from `first` on as can share a submission, if there are any.
    fn send(&self, engine: &mut Engine, list: &mut DrawList, first: usize, readback: usize) -> Result<Option<Flight>> {
        let (lengths, mut stats, mut begun) = (engine.view_lengths, Vec::new(), None);
        for camera in &self.cameras[first..] {
            let Ok(budget) =
                list.list_scene(self.scene, camera, self.settings).and_then(|()| Budget::new(&engine.gpu, list))
            else {
                break;
            };
            let span = budget.span(list, 0, list.clusters as usize);
            if budget.windows(list.grid).len() > 1 || span.clusters.end < list.clusters as usize {
                break;
            }
            let (submission, _) = match &mut begun {
                None => begun.insert((Submission::new(lengths, engine.admit(Input::Scene(self.scene), list)?), budget)),
                Some(begun) => begun,
            };
            let is_heavy = 8 * (engine.packed.vec4s.len() + 8 * list.parts.len()) > engine.gpu.binding_words;
            if submission.passes > 0 && (is_heavy || !submission.has_room(&engine.gpu, &span)) {
                break;
            }
            submission.add(
                list,
                engine.packed.add_view(list, submission.profile.is_all_rare()),
                &Window { rows: 0..list.grid.rows(), is_target: false },
                &span,
            );
            stats.push(list.stats.clone());
            if !submission.has_room(&engine.gpu, &span) {
                break;
            }
        }
        let Some((submission, budget)) = begun else { return Ok(None) };
        // Such a view is drawn alone, so that its error comes in its own turn.
        if engine.upload_packed().is_err() {
            return Ok(None);
        }
        let Submission { pixels, pixel_words, .. } = submission;
        Ok(Some(Flight { pending: engine.send(&submission, readback), stats, pixels, pixel_words, lengths, budget }))
    }
}
