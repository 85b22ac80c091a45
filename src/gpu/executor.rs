//! Carries out a plan's passes, all of whose images are in the arena on the card.

use std::time::Instant;

use super::budget::Budget;
use super::buffers::Slot;
use super::engine::Engine;
use super::shared::MOST_VIEWS;
use super::submission::{Submission, Window};
use super::unpack::copy_out;
use super::{shadow_maps, splits};
use crate::error::Result;
use crate::plan::input::Input;
use crate::plan::output::Outputs;
use crate::plan::passes::{Plan, Work};
use crate::plan::region::Region;
use crate::plan::schedule::{Arena, Schedule, Step};
use crate::plan::{Frame, Stages, Target, Tone, add_time};

/// A region comes back whole, through as much of the host's pinned memory.
const MOST_ARENA_WORDS: usize = 1 << 28;

/// Where a rendered frame's pixels are.
pub(super) enum Pixels {
    OnCard(Region),
    /// They were too many for the arena, so each band was copied out to make room for the next.
    OnHost(Box<Frame>),
}

/// Also gives the count of triangles that face away.
pub(super) fn render(engine: &mut Engine, input: Input, plan: &Plan, mut stages: Stages) -> Result<(Pixels, u64)> {
    let (schedule, mut frame, mut facing_away) =
        (run_early_passes(engine, input, plan, true, stages.as_deref_mut())?, Frame::default(), 0);
    for step @ Step { region, is_last, .. } in schedule.steps(plan, plan.early_passes()) {
        facing_away += run(engine, input, step, stages.as_deref_mut())?;
        if is_last && region.rows.len() == region.grid.rows() {
            return Ok((Pixels::OnCard(region.clone()), facing_away));
        } else if is_last {
            frame.resize(region.grid.width as u32, region.grid.height as u32, region.outputs)?;
            engine.download_region(region, &mut frame)?;
        }
    }
    Ok((Pixels::OnHost(Box::new(frame)), facing_away))
}

/// Fits a plan into the arena, which may hold its frame too, and runs the passes that come before the view's.
fn run_early_passes(
    engine: &mut Engine,
    input: Input,
    plan: &Plan,
    holds_frame: bool,
    mut stages: Stages,
) -> Result<Schedule> {
    let mut schedule = Schedule::default();
    schedule.fit(plan, Arena { most_words: engine.gpu.binding_words.min(MOST_ARENA_WORDS), holds_frame })?;
    let in_place = if engine.reserve_arena(schedule.words) { plan.kept_passes() } else { 0 };
    let steps: Vec<_> = schedule.steps(plan, in_place).take(plan.early_passes() - in_place).collect();
    let mut left = &steps[..];
    while let Some(&first) = left.first() {
        let maps = left
            .iter()
            .map_while(|step| if let Work::Raster(list) = step.work { Some((list, step.region)) } else { None })
            .take_while(|(list, _)| list.outputs == Outputs::KEYS);
        let maps: Vec<_> = maps.take(MOST_VIEWS as usize).collect();
        let drawn = if maps.is_empty() { 0 } else { shadow_maps::draw(engine, input, &maps, stages.as_deref_mut())? };
        if drawn == 0 {
            run(engine, input, first, stages.as_deref_mut())?;
        }
        left = &left[drawn.max(1)..];
    }
    Ok(schedule)
}

/// Gives the count of triangles that face away.
fn run(engine: &mut Engine, input: Input, Step { work, region, images, .. }: Step, mut stages: Stages) -> Result<u64> {
    match work {
        Work::Raster(list) => {
            let (start, prepared) = (Instant::now(), engine.prepare(input, list, images)?);
            stages.iter_mut().for_each(|stages| add_time(stages, "upload", start.elapsed()));
            let windows = prepared
                .budget
                .windows(list.grid, region.rows.clone())
                .map(|rows| Window { rows, region: Some(region) });
            windows.map(|window| splits::draw(engine, list, &prepared, &window, stages.as_deref_mut())).sum()
        }
        Work::Rule(rule, maps) => engine.run_rule(rule, images, maps, region, stages).map(|()| 0),
        Work::Sweep(list) => {
            let submission = Submission::for_sweep(list, engine.prepare(input, list, images)?.view, region);
            engine.run(&submission, stages).map(|_| 0)
        }
    }
}

/// Draws a plan's lists over a target. Each window of it goes to the card once, and comes back.
pub(super) fn draw(engine: &mut Engine, input: Input, plan: &Plan, tone: Tone, target: &mut Target) -> Result<()> {
    let draws = plan.draws(input).filter(|(_, list)| !list.parts.is_empty() || list.fogs_background());
    let budget = draws.clone().try_fold(None, |_, (_, list)| Budget::new(&engine.gpu, list).map(Some))?;
    let schedule =
        if plan.early_passes() > 0 { run_early_passes(engine, input, plan, false, None)? } else { Schedule::default() };
    plan.draws(input).for_each(|(_, list)| target.note(list, tone));
    let (grid, row) = (target.grid, target.grid.columns() * target.samples().count());
    for rows in budget.iter().flat_map(|budget| budget.windows(grid, 0..grid.rows())) {
        let tiles = rows.start * row..rows.end * row;
        engine.upload_samples(bytemuck::cast_slice(&target.tiles[tiles.clone()]));
        for (input, list) in draws.clone() {
            let (prepared, window) =
                (engine.prepare(input, list, schedule.images())?, Window { rows: rows.clone(), region: None });
            target.count_facing_away(splits::draw(engine, list, &prepared, &window, None)?);
        }
        let bytes = bytemuck::cast_slice_mut(&mut target.tiles[tiles]);
        engine.download(Slot::Samples, 0..bytes.len() / 4, |samples| copy_out(samples, bytes))?;
    }
    Ok(())
}

impl Pixels {
    pub(super) fn copy_to(&self, engine: &mut Engine, frame: &mut Frame) -> Result<()> {
        match self {
            Self::OnHost(whole) => frame.copy_from(whole),
            Self::OnCard(region) => {
                frame.resize(region.grid.width as u32, region.grid.height as u32, region.outputs)?;
                engine.download_region(region, frame)
            }
        }
    }
}
