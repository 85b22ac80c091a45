//! Carries out a plan's passes. The last writes straight into the frame, and the others into the arena.

use std::time::Instant;

use super::images::HostImages;
use super::pipeline::{NewPipeline, Pipeline};
use crate::error::Result;
use crate::lanes::Simd;
use crate::memory::Words;
use crate::plan::input::Input;
use crate::plan::passes::{Plan, Work};
use crate::plan::schedule::{Arena, Schedule, Step};
use crate::plan::{Frame, RenderSettings, StageTime, Stages, Target, Tone};
use crate::scene::{Camera, Scene};

pub(super) struct Executor {
    pipeline: Box<dyn Pipeline>,
    schedule: Schedule,
    arena: Words,
    most_words: usize,
}

impl Executor {
    pub(super) fn new(simd: Simd) -> Self {
        Self::with(simd, usize::MAX)
    }

    /// One that leaves the pool's other threads to other work.
    pub(super) fn for_one_thread(simd: Simd) -> Self {
        Self::with(simd, 1)
    }

    fn with(simd: Simd, most_threads: usize) -> Self {
        let (schedule, arena) = Default::default();
        Self { pipeline: simd.dispatch(NewPipeline { most_threads }), schedule, arena, most_words: i32::MAX as usize }
    }

    /// Plans a view and draws it. It `follows` as for [`Plan::take_scene`].
    pub(super) fn render_view(
        &mut self,
        plan: &mut Plan,
        scene: &Scene,
        camera: &Camera,
        settings: &RenderSettings,
        follows: bool,
        frame: &mut Frame,
    ) -> Result<()> {
        let start = settings.time_stages.then(Instant::now);
        plan.take_scene(scene, camera, settings, follows)?;
        frame.resize(settings.width, settings.height, settings.outputs)?;
        let mut stats = plan.view().stats.clone();
        stats.stages.extend(start.map(|start| StageTime { name: "list", time: start.elapsed() }));
        let drawn = self.render(Input::Scene(scene), plan, Some(frame), start.map(|_| &mut stats.stages));
        stats.triangles_facing_away = drawn.inspect_err(|_| *frame = Frame::default())?;
        (frame.stats, frame.provenance) = (stats, scene.provenance.clone());
        Ok(())
    }

    /// Draws a plan's lists over a target.
    pub(super) fn draw(&mut self, input: Input, plan: &Plan, tone: Tone, target: &mut Target) -> Result<()> {
        if plan.early_passes() > 0 {
            self.render(input, plan, None, None)?;
        }
        for (input, list) in plan.draws(input) {
            target.note(list, tone);
            let images = HostImages::new(self.schedule.images(), &self.arena, &list.shadow_maps);
            let facing_away = self.pipeline.draw(input, list, images, target)?;
            target.count_facing_away(facing_away);
        }
        Ok(())
    }

    /// Draws into a frame of the plan's size and outputs, and gives the count of triangles that face away. With no frame,
    /// it leaves out the last pass.
    fn render(&mut self, input: Input, plan: &Plan, mut frame: Option<&mut Frame>, mut stages: Stages) -> Result<u64> {
        let mut facing_away = 0;
        self.schedule.fit(plan, Arena { most_words: self.most_words, holds_frame: false })?;
        let is_kept = self.arena.len() >= self.schedule.words;
        let words = if is_kept {
            self.schedule.words
        } else {
            (self.schedule.words / 4 * 5).min(self.most_words).max(self.schedule.words)
        };
        self.arena.resize(words.max(self.arena.len()), "the images of the frame's passes")?;
        for Step { work, region, images, is_last } in
            self.schedule.steps(plan, if is_kept { plan.kept_passes() } else { 0 })
        {
            let (earlier, own) = self.arena.split_at_mut(region.start);
            let band = match &mut frame {
                _ if !is_last => region.band(own),
                Some(frame) => frame.band(region.rows.clone()),
                None => break,
            };
            let stages = stages.as_deref_mut();
            match work {
                Work::Raster(list) => {
                    facing_away = self.pipeline.render(
                        input,
                        list,
                        HostImages::new(images, earlier, &list.shadow_maps),
                        band,
                        stages,
                    )?;
                }
                Work::Rule(rule, maps) => {
                    self.pipeline.run_rule(rule, HostImages::new(images, earlier, maps), band, stages)
                }
                Work::Sweep(list) => {
                    self.pipeline.sweep(list, HostImages::new(images, earlier, &list.shadow_maps), band, stages)
                }
            }
        }
        Ok(facing_away)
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
        plan.take_scene(&scene, &camera, &settings, false).unwrap();
        let whole = Renderer::new().render(&scene, &camera, &settings).unwrap();
        let mut render = |most_words| {
            (executor.most_words, frame) = (most_words, Frame::default());
            frame.resize(settings.width, settings.height, settings.outputs)?;
            executor.render(Input::Scene(&scene), &plan, Some(&mut frame), None)?;
            assert!(executor.arena.len() <= most_words && executor.schedule.steps(&plan, 0).count() > 2);
            compare(&whole, &frame).map(|comparison| comparison.differing_pixels)
        };
        assert_eq!([render(300_000), render(500_000)], [Ok(0), Ok(0)]);
        assert!(render(50_000).unwrap_err().to_string().contains("the images of the frame's passes"));
    }
}
