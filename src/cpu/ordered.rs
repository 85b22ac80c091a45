//! Draws an ordered run: triangle by triangle, each shaded, fogged and blended before the next shows.

use super::fragments::{QUEUE, Shader};
use super::raster::Placed;
use super::record::{Group, RecordRef};
use super::worker::{Job, Scratch};
use crate::frame::look::style::*;
use crate::lanes::{Lane, SimdLanes};
use crate::rules::planes::depth_key;

#[inline(always)]
pub(super) fn draw_in_order<L: SimdLanes>(job: &Job, run: &[RecordRef], scratch: &mut Scratch<L>) {
    let Scratch { tile, fragments, surfaces, covered, .. } = scratch;
    let (mut current, surface): (Option<Shader>, _) = (None, &mut surfaces[0]);
    for records in run.chunks(L::COUNT) {
        let group = Group::<L>::load(records);
        let placed = Placed::new(job, tile, &group);
        let mut prepared = None;
        for (lane, record) in records.iter().enumerate() {
            let [source, _, _, style] = record[0].about;
            placed.cover(lane, tile, style, style & BLEND != BLEND_OPAQUE, covered);
            if covered.stamps().is_empty() {
                continue;
            }
            if let Some(other) = current.take_if(|shader| shader.source != source as usize) {
                fragments.shade(&other, tile);
            }
            let shader = current.get_or_insert_with(|| Shader::new(job, source as usize, style));
            if prepared.replace(source) != Some(source) {
                surface.set_up(shader, &group, records, placed.area);
            }
            for &(stamp, mask) in covered.stamps() {
                let (entry, pixels) = (fragments.push(stamp.into(), mask.into()), tile.pixels(stamp.into()));
                fragments.interpolate(entry, shader, surface, &Lane(lane), pixels, None);
                if style & DEPTH_WRITE != 0 {
                    fragments.keys[entry] = depth_key(surface.depth.map(&Lane(lane)), pixels);
                }
                if fragments.count == QUEUE {
                    fragments.shade(shader, tile);
                }
            }
            // The next triangle's depth test must see this one's depth.
            if style & DEPTH_WRITE != 0 {
                fragments.shade(shader, tile);
            }
        }
    }
    if let Some(shader) = current {
        fragments.shade(&shader, tile);
    }
}
