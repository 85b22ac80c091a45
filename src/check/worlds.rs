//! Holds a batch of worlds, and a scene that is edited from each to the next, against the CPU's frames of that scene.

use bytemuck::cast_slice;

use super::side::Side;
use super::trial::Trial;
use super::{ComparedView, GpuCall};
use crate::{Camera, Frame, Output, RenderSettings, Renderer, Result, Scene, WorldArrays, Worlds};

/// There is a world for each camera. The settings must ask for the light, and for no other output.
pub(super) fn compare_worlds(
    (cpu, side): (&mut Renderer, &mut dyn Side),
    trial: &mut Trial,
    (scene, cameras): (&Scene, &[Camera]),
    settings: &RenderSettings,
) -> Result<Vec<ComparedView>> {
    let nodes = Vec::from_iter(scene.nodes().filter(|(_, node)| node.instances.is_some()).map(|(id, _)| id));
    let (entries, all) = (0..cameras.len() * nodes.len(), Vec::from_iter(scene.materials().map(|(id, _)| id)));
    let poses = Vec::from_iter(entries.clone().map(|_| trial.place()));
    let colors = Vec::from_iter(entries.clone().map(|_| trial.color().with_alpha(0.7)));
    let materials = Vec::from_iter(entries.clone().map(|_| all[trial.random.index(all.len())]));
    let visible = Vec::from_iter(entries.map(|_| trial.random.unit() < 0.8));
    let worlds = Worlds::new(cameras.len(), cameras, &nodes).with_poses(&poses).with_visible(&visible);

    let size = settings.width as usize * settings.height as usize;
    let (mut pixels, mut light) = (vec![[0; 4]; cameras.len() * size], vec![[0.0; 4]; cameras.len() * size]);
    let arrays = WorldArrays { pixels: Some(&mut pixels), light: Some(&mut light), ..WorldArrays::default() };
    side.render_batch(scene, &worlds.with_materials(&materials).with_colors(&colors), settings, arrays)?;

    let (mut scene, mut views) = (scene.clone(), Vec::new());
    for (world, camera) in cameras.iter().enumerate() {
        for (entry, &node) in (world * nodes.len()..).zip(&nodes) {
            scene.set_transform(node, poses[entry])?;
            scene.set_material(node, materials[entry])?;
            scene.set_color(node, colors[entry])?;
            scene.set_visible(node, visible[entry])?;
        }
        let (expected, mut batched) = (cpu.render(&scene, camera, settings)?, Frame::default());
        batched.resize(settings.width, settings.height, settings.outputs)?;
        batched.bytes.copy_from_slice(pixels[world * size..][..size].as_flattened());
        batched.planes[Output::Light as usize].copy_from_slice(cast_slice(&light[world * size..][..size]));
        views.push(ComparedView::new(expected.clone(), side.render(&scene, camera, settings)?, GpuCall::Single)?);
        views.push(ComparedView::new(expected, batched, GpuCall::Batched)?);
    }
    Ok(views)
}
