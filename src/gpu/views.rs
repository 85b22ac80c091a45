//! Many views of one scene. Small views share a round, and each round is copied out while the next is drawn.

use std::collections::VecDeque;

use super::engine::{Engine, INBOXES, STATUS_BYTES, needed_by};
use super::plan::Budget;
use super::receipt::Receipt;
use super::round::{Lengths, Round, Window};
use super::sampling::unpack;
use crate::error::Result;
use crate::frame::draw_list::DrawList;
use crate::frame::input::Input;
use crate::frame::{Frame, RenderSettings, Stats};
use crate::scene::{Camera, Scene};

/// A round that has been sent.
struct Flight {
    receipt: Receipt,
    /// Of each of its views.
    stats: Vec<Stats>,
    pixels: usize,
    pixel_words: usize,
    lengths: Lengths,
    budget: Budget,
}

/// The rounds that are under way.
struct Queue {
    flights: VecDeque<Flight>,
    /// The first view that has not been sent.
    next: usize,
    rounds: usize,
}

impl Queue {
    /// Lets the rounds finish unread, to go on from view `next`.
    fn restart(&mut self, engine: &Engine, next: usize) -> Result<()> {
        self.next = next;
        self.flights.drain(..).try_for_each(|flight| engine.gpu.receive(flight.receipt, |_| ()))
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
        let (mut queue, mut frame) = (Queue { flights: VecDeque::new(), next: self.next, rounds: 0 }, Frame::default());
        loop {
            self.fill(&mut queue, engine, list)?;
            let Some(flight) = queue.flights.pop_front() else { return Ok(Ok(())) };
            let bytes = engine.gpu.wait(&flight.receipt)?;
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

    /// Sends rounds until only one inbox is left.
    fn fill(&self, queue: &mut Queue, engine: &mut Engine, list: &mut DrawList) -> Result<()> {
        while queue.flights.len() < INBOXES - 1 {
            let Some(flight) = self.send(engine, list, queue.next, queue.rounds % INBOXES)? else { break };
            (queue.next, queue.rounds) = (queue.next + flight.stats.len(), queue.rounds + 1);
            queue.flights.push_back(flight);
        }
        Ok(())
    }

    /// Sends as many views from `first` on as can share a round, if there are any.
    fn send(&self, engine: &mut Engine, list: &mut DrawList, first: usize, inbox: usize) -> Result<Option<Flight>> {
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
            let (round, _) = match &mut begun {
                None => begun.insert((Round::new(lengths, engine.admit(Input::Scene(self.scene), list)?), budget)),
                Some(begun) => begun,
            };
            let is_heavy = 8 * (engine.packed.quads.len() + 8 * list.parts.len()) > engine.gpu.binding_words;
            if round.passes > 0 && (is_heavy || !round.has_room(&engine.gpu, &span)) {
                break;
            }
            round.add(
                list,
                engine.packed.add_view(list),
                &Window { rows: 0..list.grid.rows(), is_target: false },
                &span,
            );
            stats.push(list.stats.clone());
            if !round.has_room(&engine.gpu, &span) {
                break;
            }
        }
        let Some((round, budget)) = begun else { return Ok(None) };
        engine.upload_packed()?;
        let Round { pixels, pixel_words, .. } = round;
        Ok(Some(Flight { receipt: engine.send(&round, inbox), stats, pixels, pixel_words, lengths, budget }))
    }
}
