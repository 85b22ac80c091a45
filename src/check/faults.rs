//! The self-test, on a renderer with one wrong bit in the GPU's place.

use std::collections::HashSet;

use super::self_test::Case;
use super::side::Side;
use super::{ComparedView, GpuCall};
use crate::plan::layout::place_in_tile;
use crate::{
    Batch, Camera, DrawSettings, Frame, Output, RenderSettings, Renderer, Result, Scene, Target, WorldArrays, Worlds,
};

const PIXEL: (u32, u32) = (13, 29);

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    Color,
    Depth,
    /// In the colour of a batch's last view.
    Batched,
    Draw,
}

struct Faulty(Renderer, Fault);

fn index(frame: &Frame) -> usize {
    (PIXEL.1 * frame.width + PIXEL.0) as usize
}

fn flip_color(frame: &mut Frame) {
    let green = 4 * index(frame) + 1;
    frame.bytes.get_mut(green).into_iter().for_each(|byte| *byte ^= 1);
}

impl Side for Faulty {
    fn render(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<Frame> {
        let mut frame = self.0.render(scene, camera, settings)?;
        let index = index(&frame);
        match self.1 {
            Fault::Color => flip_color(&mut frame),
            Fault::Depth => frame.planes[Output::Depth as usize].get_mut(index).into_iter().for_each(|bits| *bits ^= 1),
            _ => (),
        }
        Ok(frame)
    }

    fn render_views(&mut self, scene: &Scene, cameras: &[Camera], settings: &RenderSettings) -> Result<Vec<Frame>> {
        let mut frames = self.0.render_views(scene, cameras, settings)?;
        frames.last_mut().filter(|_| self.1 == Fault::Batched).into_iter().for_each(flip_color);
        Ok(frames)
    }

    fn render_batch(
        &mut self,
        scene: &Scene,
        worlds: &Worlds,
        settings: &RenderSettings,
        arrays: WorldArrays,
    ) -> Result<()> {
        self.0.render_batch(scene, worlds, settings, arrays)
    }

    fn draw(&mut self, batches: &[Batch], settings: &DrawSettings, target: &mut Target) -> Result<()> {
        self.0.draw(batches, settings, target)?;
        if self.1 == Fault::Draw && settings.scissor.is_some() {
            let red = &mut target.tiles[0].light[0][place_in_tile(PIXEL.0 as usize, PIXEL.1 as usize)];
            *red = f32::from_bits(red.to_bits() ^ 1);
        }
        Ok(())
    }

    fn draw_scene(&mut self, scene: &Scene, settings: &DrawSettings, target: &mut Target) -> Result<()> {
        self.0.draw_scene(scene, settings, target)
    }
}

fn run(case: &Case, fault: Fault) -> Vec<ComparedView> {
    case.run(&mut Renderer::new(), &mut Faulty(Renderer::new(), fault)).unwrap()
}

/// Each view of the first case and the last, with its case's name.
fn views_with(fault: Fault) -> Vec<(String, ComparedView)> {
    let cases = Case::all().take(1).chain(Case::all().last());
    cases.flat_map(|case| run(&case, fault).into_iter().map(move |view| (case.name.clone(), view))).collect()
}

#[test]
fn one_wrong_bit_is_found_and_its_pixel_and_output_are_named() {
    for (fault, call, output, report, count) in [
        (Fault::Color, GpuCall::Single, None, "color at 13,29", 12),
        (Fault::Depth, GpuCall::Single, Some(Output::Depth), "depth at 13,29", 12),
        (Fault::Batched, GpuCall::Batched, None, "color at 13,29", 4),
        (Fault::Draw, GpuCall::Draw, Some(Output::Light), "light at 13,29", 2),
    ] {
        let mut views = views_with(fault);
        views.retain(|(_, view)| view.comparison.differing_pixels > 0);
        assert_eq!(views.len(), count, "{report}");
        for (case, view) in views {
            let [mismatch] = &view.mismatches[..] else { panic!("{case}: {:?}", view.mismatches) };
            let found = (view.comparison.differing_pixels, view.call, mismatch.output, mismatch.pixel);
            assert_eq!(found, (1, call, output, PIXEL), "{case}");
            let text = mismatch.to_string();
            let (cpu, gpu) = text.split_once(": CPU ").unwrap().1.split_once("; GPU ").unwrap();
            assert!(text.starts_with(report) && cpu != gpu, "{case}: {text}");
        }
    }
}

#[test]
fn a_mismatch_has_both_values_and_the_ids_of_its_surface() {
    let mut on_surfaces = 0;
    for (case, ComparedView { cpu, gpu, mismatches, .. }) in views_with(Fault::Depth) {
        let Some(mismatch) = mismatches.first() else { continue };
        let index = index(&cpu);
        let depths = [&cpu, &gpu].map(|frame| vec![f64::from(frame.depth().unwrap()[index])]);
        assert_eq!([&mismatch.cpu, &mismatch.gpu], depths.each_ref(), "{case}");
        let ids = [cpu.ids(), cpu.triangle_ids()].map(|ids| ids.unwrap()[index]);
        assert_eq!([mismatch.object, mismatch.triangle].map(Option::unwrap_or_default), ids, "{case}");
        on_surfaces += usize::from(mismatch.object.is_some());
    }
    assert!(on_surfaces > 2, "{on_surfaces}");
}

#[test]
fn with_no_fault_nothing_differs_and_every_case_draws_pictures_of_its_own() {
    let mut seen = HashSet::new();
    for case in Case::all() {
        let views = run(&case, Fault::None);
        for ComparedView { cpu, comparison, mismatches, .. } in &views {
            assert!(comparison.differing_pixels == 0 && mismatches.is_empty(), "{}", case.name);
            assert!(
                cpu.pixels().is_empty() || HashSet::<_>::from_iter(cpu.pixels()).len() > 2,
                "{} is flat",
                case.name
            );
        }
        assert!(seen.insert(Vec::from_iter(views.into_iter().map(|view| view.cpu.bytes))), "{}", case.name);
    }
}
