//! Finds which triangle of a visibility run is in front at each sample of a tile.

use super::cover::Placed;
use super::job::Job;
use super::record::{Group, RecordRef};
use super::scratch::Scratch;
use super::shader::Shader;
use super::slivers::are_slivers;
use super::surface::set_up;
use super::tile::{Claim, NO_SLOT, Tile};
use crate::lanes::{F, I, Lane, SimdLanes, each_bit, on_lanes};
use crate::plan::layout::TILE;
use crate::plan::output::Outputs;
use crate::rules::state::*;

/// The pixels drawn, by their boxes, after which the tile's farthest key is worth finding again.
const PIXELS_PER_REFRESH: i32 = (TILE * TILE) as i32;

/// Leaves in the layers the key and the claim of the front triangle of `run` at each sample.
pub(super) fn resolve_visibility<L: SimdLanes>(
    job: &Job,
    run: &[RecordRef],
    layers: &mut [Tile<L>],
    scratch: &mut Scratch<L>,
) {
    on_lanes!(resolve(job, run, layers, scratch));
}

#[inline(always)]
fn resolve<L: SimdLanes>(job: &Job, run: &[RecordRef], layers: &mut [Tile<L>], scratch: &mut Scratch<L>) {
    let Scratch { queue, surfaces, covered, slivers, .. } = scratch;
    for layer in &mut *layers {
        layer.slots[..Tile::<L>::BLOCKS].fill(I::splat(NO_SLOT));
    }
    let (mut farthest, mut pixels_drawn) = (F::<L>::splat(f32::MIN), 0);
    let mut masked: Option<Shader> = None;
    for (index, records) in run.chunks(L::COUNT).enumerate() {
        if pixels_drawn >= PIXELS_PER_REFRESH {
            (farthest, pixels_drawn) = (Tile::farthest_key(layers), 0);
        }
        let group = Group::<L>::load(records);
        let placed = Placed::new(job, &layers[0], &group);
        let live = I::lane_numbers().lt(records.len() as i32) & placed.key_range(&layers[0])[1].ge(farthest);
        let claims =
            Claim { rank: group.rank, slot: I::lane_numbers() + (index * L::COUNT) as i32, note: group.source };
        let (width, height) = (placed.pixels.right - placed.pixels.left, placed.pixels.bottom - placed.pixels.top);
        let (solid, sizes) = ((group.state & DISCARDS).eq(0), width * height);

        let tiny = live & solid & width.max(height).lt(3);
        if tiny.any() {
            placed.draw_tiny(tiny, &claims, layers);
        }
        let mut large = (live & solid & !tiny).bits();
        if large != 0 {
            let thin = live & solid & !tiny & are_slivers(&placed, layers.len());
            if thin.any() {
                on_lanes!(slivers.draw(&placed, thin, job.list.uniforms.view.spread, &claims, layers));
                (large, pixels_drawn) = (large & !thin.bits(), pixels_drawn + TILE as i32);
            }
        }
        if job.list.outputs == Outputs::KEYS {
            placed.draw_keys(large, &mut layers[0]);
        } else {
            placed.draw_solid(large, &claims, layers);
        }
        for lane in each_bit(large) {
            pixels_drawn += sizes.lane(lane);
        }

        let mut prepared = None;
        for lane in each_bit((live & !solid).bits()) {
            placed.cover(lane, layers, DEPTH_TEST, true, covered);
            pixels_drawn += sizes.lane(lane) / 2;
            if covered.blocks().is_empty() {
                continue;
            }
            let source = group.source.lane(lane) as usize;
            if let Some(other) = masked.take_if(|shader| shader.source != source) {
                queue.test_alpha(&other, layers);
            }
            let shader = masked.get_or_insert_with(|| Shader::new(job, source, group.state.lane(lane)).for_mask());
            if prepared.replace(source) != Some(source) {
                set_up(shader, &group, records, placed.area, &mut surfaces[0]);
            }
            queue.add_masked(shader, &surfaces[0], lane, claims.map(&Lane(lane)), covered, layers);
        }
    }
    if let Some(shader) = masked {
        queue.test_alpha(&shader, layers);
    }
}
