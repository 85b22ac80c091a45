//! Draws shadow maps, as many to a submission as fit. Most are small, and would cost less than the wait for each.

use super::budget::Budget;
use super::engine::Engine;
use super::submission::{Share, Submission, Window};
use crate::error::Result;
use crate::plan::Stages;
use crate::plan::draw_list::DrawList;
use crate::plan::input::Input;
use crate::plan::region::Region;

/// Draws some of the first `maps`, and gives their count. It is 0 if the first has to be cut into splits.
pub(super) fn draw(
    engine: &mut Engine,
    input: Input,
    maps: &[(&DrawList, &Region)],
    mut stages: Stages,
) -> Result<usize> {
    loop {
        let (mut submission, mut last_budget) =
            (Submission::new(engine.map_lengths, engine.admit(input, maps[0].0)?), None);
        for &(list, region) in maps {
            let (budget, window) =
                (Budget::new(&engine.gpu, list)?, Window { rows: region.rows.clone(), region: Some(region) });
            let span = budget.span(list, 0, list.clusters as usize);
            let is_whole = budget.windows(list.grid, window.rows.clone()).len() == 1
                && span.clusters.end == list.clusters as usize;
            let is_heavy = 8 * (engine.packed.vec4s.len() + 8 * list.parts.len()) > engine.gpu.binding_words;
            if !is_whole
                || is_heavy
                || (submission.splits > 0 && !submission.has_room(&engine.gpu, &span, region.pixels()))
            {
                break;
            }
            submission.add(
                list,
                engine.packed.add_view(list, &[], false),
                &budget,
                &window,
                &Share::first(list, &window, span),
            );
            last_budget = Some(budget);
        }
        let Some(budget) = last_budget else { return Ok(0) };
        engine.upload_packed()?;
        let needed = engine.run(&submission, stages.as_deref_mut())?.needed;
        if engine.map_lengths.holds(needed) {
            return Ok(submission.splits);
        } else if !engine.map_lengths.grow(needed, &budget) {
            return Ok(0);
        }
    }
}
