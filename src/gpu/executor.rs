//! Carries out a plan's passes, all of whose images are in the arena on the card.

use std::time::Instant;

use super::engine::Engine;
use super::splits;
use super::submission::Window;
use crate::error::Result;
use crate::plan::input::Input;
use crate::plan::passes::{Plan, Work};
use crate::plan::region::Region;
use crate::plan::schedule::{Arena, Schedule, Step};
use crate::plan::{Frame, Stages, add_time};

/// A region comes back whole, through as much of the host's pinned memory.
const MOST_ARENA_WORDS: usize = 1 << 28;

/// Where a rendered frame's pixels are.
pub(super) enum Pixels {
    OnCard(Region),
    /// They were too many for the arena, so each band was copied out to make room for the next.
    OnHost(Box<Frame>),
}

pub(super) fn render(engine: &mut Engine, input: Input, plan: &Plan, mut stages: Stages) -> Result<Pixels> {
    let (mut schedule, mut frame) = (Schedule::default(), Frame::default());
    schedule.fit(plan, Arena { most_words: engine.gpu.binding_words.min(MOST_ARENA_WORDS), holds_frame: true })?;
    engine.reserve_arena(schedule.words);
    for Step { work, region, images, is_last } in schedule.steps(plan) {
        match work {
            Work::Raster(list) => {
                let (start, prepared) = (Instant::now(), engine.prepare(input, list, images)?);
                stages.iter_mut().for_each(|stages| add_time(stages, "upload", start.elapsed()));
                for rows in prepared.budget.windows(list.grid, region.rows.clone()) {
                    splits::draw(
                        engine,
                        list,
                        &prepared,
                        &Window { rows, region: Some(region) },
                        stages.as_deref_mut(),
                    )?;
                }
            }
            Work::Rule(rule) => engine.run_rule(rule, images, region, stages.as_deref_mut())?,
        }
        if is_last && region.rows.len() == region.grid.rows() {
            return Ok(Pixels::OnCard(region.clone()));
        } else if is_last {
            frame.resize(region.grid.width as u32, region.grid.height as u32, region.outputs)?;
            engine.download_region(region, &mut frame)?;
        }
    }
    Ok(Pixels::OnHost(Box::new(frame)))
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
