//! Draws an ordered run: triangle by triangle, each shaded, fogged and blended before the next shows.

use super::cover::Placed;
use super::fragments::{QUEUE, Shader};
use super::record::{Group, RecordRef};
use super::tile::Tile;
use super::worker::{Job, Scratch};
use crate::frame::look::style::*;
use crate::lanes::{I, SimdLanes};

#[inline(always)]
pub(super) fn draw_in_order<L: SimdLanes>(
    job: &Job,
    run: &[RecordRef],
    layers: &mut [Tile<L>],
    scratch: &mut Scratch<L>,
) {
    let Scratch { fragments, surfaces, covered, .. } = scratch;
    let (mut current, surface): (Option<Shader>, _) = (None, &mut surfaces[0]);
    for records in run.chunks(L::COUNT) {
        let group = Group::<L>::load(records);
        let placed = Placed::new(job, &layers[0], &group);
        let mut prepared = None;
        for (lane, record) in records.iter().enumerate() {
            let [source, _, rank, style] = record[0].about;
            placed.cover(lane, layers, style, style & BLEND != BLEND_OPAQUE, covered);
            if covered.stamps().is_empty() {
                continue;
            }
            if let Some(other) = current.take_if(|shader| shader.source != source as usize) {
                fragments.shade(&other, layers);
            }
            let shader = current.get_or_insert_with(|| Shader::new(job, source as usize, style));
            if prepared.replace(source) != Some(source) {
                surface.set_up(shader, &group, records, placed.area);
            }
            for index in 0..covered.stamps().len() {
                let entry = fragments.add_covered(
                    shader,
                    (surface, lane),
                    (covered, index),
                    &layers[0],
                    style & DEPTH_WRITE != 0,
                );
                fragments.claims[entry].rank = I(rank);
                if fragments.count == QUEUE {
                    fragments.shade(shader, layers);
                }
            }
            // The next triangle's depth test must see this one's depth.
            if style & DEPTH_WRITE != 0 {
                fragments.shade(shader, layers);
            }
        }
    }
    if let Some(shader) = current {
        fragments.shade(&shader, layers);
    }
}
