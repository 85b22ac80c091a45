//! What is held against the CPU.

use crate::{
    Batch, Camera, DrawSettings, Frame, GpuRenderer, RenderSettings, Result, Scene, Target, WorldArrays, Worlds,
};

/// The calls of [`GpuRenderer`] that are checked.
pub(super) trait Side {
    fn render(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<Frame>;
    fn render_views(&mut self, scene: &Scene, cameras: &[Camera], settings: &RenderSettings) -> Result<Vec<Frame>>;
    fn render_batch(
        &mut self,
        scene: &Scene,
        worlds: &Worlds,
        settings: &RenderSettings,
        arrays: WorldArrays,
    ) -> Result<()>;
    fn draw(&mut self, batches: &[Batch], settings: &DrawSettings, target: &mut Target) -> Result<()>;
    fn draw_scene(&mut self, scene: &Scene, settings: &DrawSettings, target: &mut Target) -> Result<()>;
    fn keep_to_general_kernels(&mut self, _holds: bool) {}
}

impl Side for GpuRenderer {
    fn render(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<Frame> {
        self.render(scene, camera, settings)
    }

    fn render_views(&mut self, scene: &Scene, cameras: &[Camera], settings: &RenderSettings) -> Result<Vec<Frame>> {
        self.render_views(scene, cameras, settings)
    }

    fn render_batch(
        &mut self,
        scene: &Scene,
        worlds: &Worlds,
        settings: &RenderSettings,
        arrays: WorldArrays,
    ) -> Result<()> {
        self.render_batch(scene, worlds, settings, arrays)
    }

    fn draw(&mut self, batches: &[Batch], settings: &DrawSettings, target: &mut Target) -> Result<()> {
        self.draw(batches, settings, target)
    }

    fn draw_scene(&mut self, scene: &Scene, settings: &DrawSettings, target: &mut Target) -> Result<()> {
        self.draw_scene(scene, settings, target)
    }

    fn keep_to_general_kernels(&mut self, holds: bool) {
        self.keep_to_general_kernels(holds);
    }
}
