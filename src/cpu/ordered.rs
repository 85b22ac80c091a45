//! Draws an ordered run: triangle by triangle, each shaded, fogged and blended before the next shows.

use super::cover::Placed;
use super::job::Job;
use super::queue::QUEUE;
use super::record::{Group, RecordRef};
use super::scratch::Scratch;
use super::shader::Shader;
use super::surface::set_up;
use super::tile::Tile;
use crate::lanes::{I, Scalar, SimdLanes, on_lanes};
use crate::rules::state::*;

pub(super) fn draw_in_order<L: SimdLanes>(
    job: &Job,
    run: &[RecordRef],
    layers: &mut [Tile<L>],
    scratch: &mut Scratch<L>,
) {
    on_lanes!(draw_each(job, run, layers, scratch));
}

#[inline(always)]
fn draw_each<L: SimdLanes>(job: &Job, run: &[RecordRef], layers: &mut [Tile<L>], scratch: &mut Scratch<L>) {
    let Scratch { queue, surfaces, covered, .. } = scratch;
    let (mut current, surface): (Option<Shader>, _) = (None, &mut surfaces[0]);
    queue.has_ranks = true;
    for records in run.chunks(L::COUNT) {
        let group = Group::<L>::load(records);
        let placed = Placed::new(job, &layers[0], &group);
        let mut prepared = None;
        for (lane, record) in records.iter().enumerate() {
            let [source, _, rank, state] = record[0].about;
            if !job.gives_light && !bears_on_data::<Scalar>(I(state)).0 {
                continue;
            }
            placed.cover(lane, layers, state, false, covered);
            if covered.blocks().is_empty() {
                continue;
            }
            if let Some(other) = current.take_if(|shader| shader.source != source as usize) {
                queue.shade(&other, layers);
            }
            let shader = current.get_or_insert_with(|| Shader::new(job, source as usize, state));
            if prepared.replace(source) != Some(source) {
                set_up(shader, &group, records, placed.area, surface);
            }
            for index in 0..covered.blocks().len() {
                let entry =
                    queue.add_covered(shader, (surface, lane), (covered, index), &layers[0], state & DEPTH_WRITE != 0);
                queue.claims[entry].rank = I(rank);
                if queue.count == QUEUE {
                    queue.shade(shader, layers);
                }
            }
            // The next triangle's depth test must see this one's depth.
            if state & DEPTH_WRITE != 0 {
                queue.shade(shader, layers);
            }
        }
    }
    if let Some(shader) = current {
        queue.shade(&shader, layers);
    }
    queue.has_ranks = false;
}
