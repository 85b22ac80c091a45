//! Carries out a plan's passes. The last writes straight into the frame, and the others into the arena.

use super::images::HostImages;
use super::pipeline::{NewPipeline, Pipeline};
use crate::error::Result;
use crate::lanes::Simd;
use crate::memory::Words;
use crate::plan::input::Input;
use crate::plan::passes::{Plan, Work};
use crate::plan::schedule::{Arena, Schedule, Step};
use crate::plan::{Frame, Stages};

pub(super) struct Executor {
    pub(super) pipeline: Box<dyn Pipeline>,
    schedule: Schedule,
    arena: Words,
    most_words: usize,
}

impl Executor {
    pub(super) fn new(simd: Simd) -> Self {
        let (schedule, arena) = Default::default();
        Self { pipeline: simd.dispatch(NewPipeline), schedule, arena, most_words: i32::MAX as usize }
    }

    /// Draws into a frame of the plan's size and outputs.
    pub(super) fn render(&mut self, input: Input, plan: &Plan, frame: &mut Frame, mut stages: Stages) -> Result<()> {
        self.schedule.fit(plan, Arena { most_words: self.most_words, holds_frame: false })?;
        self.arena.resize(self.schedule.words, "the images of the frame's passes")?;
        for Step { work, region, images, is_last } in self.schedule.steps(plan) {
            let (earlier, own) = self.arena.split_at_mut(region.start);
            let band = if is_last { frame.band(region.rows.clone()) } else { region.band(own) };
            let (images, stages) = (HostImages::new(images, earlier), stages.as_deref_mut());
            match work {
                Work::Raster(list) => self.pipeline.render(input, list, images, band, stages)?,
                Work::Rule(rule) => self.pipeline.run_rule(rule, images, band, stages),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::*;

    #[test]
    fn a_frame_is_the_same_in_bands_until_one_row_of_tiles_is_too_much() {
        let scene = demo_scene("glass").unwrap();
        let mut camera = scene.cameras()[0];
        camera.lens.distortion = Distortion::new(-0.6, 0.2, 0.02, -0.01, 0.0);
        let settings = Output::ALL.iter().copied().fold(RenderSettings::new(150, 333), RenderSettings::with_output);
        let (mut plan, mut executor, mut frame) = (Plan::default(), Executor::new(Simd::best()), Frame::default());
        plan.take_scene(&scene, &camera, &settings).unwrap();
        let whole = Renderer::new().render(&scene, &camera, &settings).unwrap();
        let mut render = |most_words| {
            (executor.most_words, frame) = (most_words, Frame::default());
            frame.resize(settings.width, settings.height, settings.outputs)?;
            executor.render(Input::Scene(&scene), &plan, &mut frame, None)?;
            assert!(executor.arena.len() <= most_words && executor.schedule.steps(&plan).count() > 2);
            compare(&whole, &frame).map(|comparison| comparison.differing_pixels)
        };
        assert_eq!([render(500_000), render(300_000)], [Ok(0), Ok(0)]);
        assert!(render(50_000).unwrap_err().to_string().contains("the images of the frame's passes"));
    }
}
