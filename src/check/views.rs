//! Draws a scene's views on both back ends, and compares them.

use super::side::Side;
use super::{GpuCall, Mismatch};
use crate::{Camera, Comparison, Error, Frame, GpuRenderer, Output, RenderSettings, Renderer, Result, Scene, compare};

/// Views are batched until their frames would take more than this.
const MOST_BATCH_BYTES: usize = 1 << 28;
/// The least alpha that can change a byte of the picture.
const FAINTEST_ALPHA: f32 = 1.0 / 255.0;

/// One view, as the CPU and the GPU drew it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ComparedView {
    /// The CPU's frame.
    pub cpu: Frame,
    /// The GPU's. If it was drawn in two ways, this is the one with more pixels that differ.
    pub gpu: Frame,
    /// The way in which that frame was drawn.
    pub call: GpuCall,
    /// How the two frames differ.
    pub comparison: Comparison,
    /// The first few differences, row by row.
    pub mismatches: Vec<Mismatch>,
}

impl ComparedView {
    pub(super) fn new(cpu: Frame, gpu: Frame, call: GpuCall) -> Result<Self> {
        Ok(Self { comparison: compare(&cpu, &gpu)?, mismatches: Mismatch::between(&cpu, &gpu)?, cpu, gpu, call })
    }

    /// Finds each mismatch's object and triangle, by drawing the view's ids.
    fn identify(&mut self, cpu: &mut Renderer, scene: &Scene, camera: &Camera, drawn: &RenderSettings) -> Result<()> {
        let mut settings = RenderSettings::new(drawn.width, drawn.height).without_color();
        settings = settings.with_output(Output::Ids).with_output(Output::TriangleIds).with_order(drawn.order);
        settings.view = drawn.view;
        let (of_color, of_data): (Vec<_>, Vec<_>) =
            self.mismatches.iter_mut().partition(|mismatch| matches!(mismatch.output, None | Some(Output::Light)));
        for (mismatches, data_alpha) in [(of_color, FAINTEST_ALPHA), (of_data, drawn.data_alpha)] {
            if mismatches.is_empty() {
                continue;
            }
            let frame = cpu.render(scene, camera, &settings.clone().with_data_alpha(data_alpha))?;
            for mismatch in mismatches {
                let index = mismatch.pixel.1 as usize * frame.width() as usize + mismatch.pixel.0 as usize;
                let id = |ids: Option<&[u32]>| ids.map(|ids| ids[index]).filter(|&id| id != 0);
                (mismatch.object, mismatch.triangle) = (id(frame.ids()), id(frame.triangle_ids()));
            }
        }
        Ok(())
    }
}

/// Draws `scene` from each of `cameras` on the CPU, and twice on the GPU: as a single view, and in a batch. `each` is
/// given every view in order, with its index, whether or not it differs.
///
/// # Errors
/// The first from `each`, or from either renderer.
pub fn compare_views<E: From<Error>>(
    cpu: &mut Renderer,
    gpu: &mut GpuRenderer,
    scene: &Scene,
    cameras: &[Camera],
    settings: &RenderSettings,
    each: impl FnMut(usize, ComparedView) -> Result<(), E>,
) -> Result<(), E> {
    compare_side(cpu, gpu, scene, cameras, settings, each)
}

pub(super) fn compare_side<E: From<Error>>(
    cpu: &mut Renderer,
    side: &mut dyn Side,
    scene: &Scene,
    cameras: &[Camera],
    settings: &RenderSettings,
    mut each: impl FnMut(usize, ComparedView) -> Result<(), E>,
) -> Result<(), E> {
    let pixels = (settings.width as usize).saturating_mul(settings.height as usize);
    let at_once = (MOST_BATCH_BYTES / (4 * settings.outputs.words().max(1)) / pixels.max(1)).max(1);
    for (first, cameras) in (0..).step_by(at_once).zip(cameras.chunks(at_once)) {
        // The renderer counts from the first view of its call.
        let from_first =
            |error: Error| if first > 0 { error.within(format_args!("from view {first} on")) } else { error };
        let batch = side.render_views(scene, cameras, settings).map_err(from_first)?;
        for (index, (camera, batched)) in (first..).zip(cameras.iter().zip(batch)) {
            let (expected, single) = (cpu.render(scene, camera, settings)?, side.render(scene, camera, settings)?);
            let mut view = ComparedView::new(expected, single, GpuCall::Single)?;
            if compare(&view.cpu, &batched)?.differing_pixels > view.comparison.differing_pixels {
                view = ComparedView::new(view.cpu, batched, GpuCall::Batched)?;
            }
            view.identify(cpu, scene, camera, settings)?;
            each(index, view)?;
        }
    }
    Ok(())
}
