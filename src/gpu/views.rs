//! Many views of one scene. Small views share a round, and each round is copied out while the next is drawn.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::device::Receipt;
use super::engine::{Engine, INBOXES, STATUS_BYTES, copy_out, needed_by};
use super::plan::Budget;
use super::round::{Lengths, Round, Window};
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
    lengths: Lengths,
    budget: Budget,
}

pub(super) struct Views<'a> {
    pub(super) scene: &'a Scene,
    pub(super) cameras: &'a [Camera],
    pub(super) settings: &'a RenderSettings,
    /// The first view that has not been handed over.
    pub(super) next: usize,
    pub(super) frame: Frame,
}

impl Views<'_> {
    /// Hands views to `each` in order, until it breaks, they run out, or the next has to be drawn alone: because it
    /// takes several passes, or to report its error in its turn.
    pub(super) fn stream<B>(
        &mut self,
        engine: &mut Engine,
        list: &mut DrawList,
        each: &mut impl FnMut(usize, &Frame) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>> {
        let (mut flights, mut sent, mut rounds) = (VecDeque::new(), self.next, 0);
        loop {
            while flights.len() < INBOXES {
                let Some(flight) = self.send(engine, list, sent, rounds % INBOXES)? else { break };
                (sent, rounds) = (sent + flight.stats.len(), rounds + 1);
                flights.push_back(flight);
            }
            let Some(Flight { receipt, stats, pixels, lengths, budget }) = flights.pop_front() else {
                return Ok(ControlFlow::Continue(()));
            };
            self.frame.resize(self.settings.width, self.settings.height)?;
            let outcome = engine.gpu.receive(receipt, |bytes| {
                let needed = needed_by(stats.len(), bytes);
                if !lengths.holds(needed) {
                    return Err(needed);
                }
                Ok(stats.into_iter().zip(bytes[STATUS_BYTES..].chunks(4 * pixels)).try_for_each(|(stats, bytes)| {
                    copy_out(bytes, &mut self.frame.bytes);
                    (self.frame.stats, self.next) = (stats, self.next + 1);
                    each(self.next - 1, &self.frame)
                }))
            })?;
            let (is_done, flow) = match outcome {
                Ok(ControlFlow::Continue(())) => continue,
                Ok(stop) => (true, stop),
                Err(needed) => (!engine.view_lengths.grow(needed, &budget), ControlFlow::Continue(())),
            };
            flights.drain(..).try_for_each(|flight| engine.gpu.receive(flight.receipt, |_| ()))?;
            if is_done {
                return Ok(flow);
            }
            sent = self.next;
        }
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
        Ok(Some(Flight { receipt: engine.send(&round, inbox), stats, pixels: round.pixels, lengths, budget }))
    }
}
