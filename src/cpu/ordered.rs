//! Draws an ordered run: triangle by triangle, each shaded, fogged and blended before the next shows.

use super::cover::Placed;
use super::job::Job;
use super::record::{Group, RecordRef};
use super::scratch::Scratch;
use super::shader::Shader;
use super::surface::set_up;
use super::tile::{Claim, Tile};
use crate::lanes::{F, I, Scalar, SimdLanes, on_lanes};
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
    let mut nearest = if let [tile] = layers { tile.nearest_key() } else { F::splat(f32::INFINITY) };
    for records in run.chunks(L::COUNT) {
        let group = Group::<L>::load(records);
        let placed = Placed::new(job, &layers[0], &group);
        let (mut prepared, mut unhidden) = (None, placed.key_range(&layers[0])[0].gt(nearest).bits());
        for (lane, record) in records.iter().enumerate() {
            let [source, _, rank, state] = record[0].about;
            if !job.gives_light && !bears_on_data::<Scalar>(I(state)).0 {
                continue;
            }
            if unhidden >> lane & 1 != 0 {
                placed.cover_unhidden(lane, &layers[0], covered);
            } else {
                on_lanes!(placed.cover(lane, layers, state, false, covered));
            }
            if covered.blocks().is_empty() {
                continue;
            }
            if current.as_ref().is_none_or(|shader| shader.source != source as usize) {
                let next = Shader::new(job, source as usize, state);
                if let Some(other) = current.replace(next).filter(|other| !other.shades_as(&next)) {
                    queue.shade(&other, layers);
                }
            }
            let shader = current.as_ref().expect("it has been set");
            if prepared.replace(source) != Some(source) {
                set_up(shader, &group, records, placed.area, surface);
            }
            let (claim, mut added) = (Claim { rank: I(rank), ..Claim::zero() }, 0);
            while queue.add_covered(shader, (surface, lane), claim, (covered, &mut added), &layers[0]) {
                queue.shade(shader, layers);
            }
            // The next triangle's depth test must see this one's depth.
            if state & DEPTH_WRITE != 0 {
                queue.shade(shader, layers);
                (nearest, unhidden) = (F::splat(f32::INFINITY), 0);
            }
        }
    }
    if let Some(shader) = current {
        queue.shade(&shader, layers);
    }
    queue.has_ranks = false;
}
