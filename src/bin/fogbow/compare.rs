//! `fogbow compare`.

use std::process::ExitCode;

use fogbow::image::{Rgba, RgbaImage};
use fogbow::{FileLedger, Frame, Samples};
use serde::Serialize;

use crate::Result;
use crate::arguments::Compare;
use crate::backend::Backend;
use crate::files::Files;
use crate::output::Report;
use crate::shot::Shot;

#[derive(Default, Serialize)]
struct Verdict {
    scene: String,
    differing_pixels: u64,
    max_difference: u8,
    worst_pixel: Option<(u32, u32)>,
    adapter: String,
}

pub fn run(arguments: &Compare) -> Result<ExitCode> {
    let mut cpu = Backend::cpu(&arguments.machine)?;
    let (files, mut ledger) = (Files::new(None, &arguments.picture.data)?, FileLedger::default());
    let (mut shot, mut notices) = Shot::new(
        &arguments.scene,
        &arguments.picture,
        &arguments.views,
        &files,
        Samples::One,
        arguments.no_color,
        &mut ledger,
    )?;
    files.claim(shot.numbers(), &mut ledger)?;
    arguments.diff.iter().try_for_each(|path| ledger.claim(path))?;
    let mut gpu = Backend::gpu(&arguments.machine)?;
    let (scene, adapter) = (arguments.scene.display().to_string(), gpu.identity().adapter.unwrap_or_default());
    let (mut verdict, mut worst) = (Verdict { scene, adapter, ..Verdict::default() }, None);
    for place in shot.chosen.clone() {
        shot.take_view(place);
        let (from_cpu, from_gpu) = (cpu.render(&shot)?, gpu.render(&shot)?);
        let comparison = fogbow::compare(&from_cpu, &from_gpu)?;
        crate::blank::inspect(&mut notices, &shot, &shot.views[place], &from_cpu)?;
        files.write(shot.views[place].number, &from_cpu)?;
        verdict.differing_pixels += comparison.differing_pixels;
        if verdict.worst_pixel.is_none() || comparison.max_difference > verdict.max_difference {
            (verdict.max_difference, verdict.worst_pixel) = (comparison.max_difference, comparison.worst_pixel);
            worst = Some((from_cpu, from_gpu));
        }
    }
    if let Some((path, (from_cpu, from_gpu))) = arguments.diff.as_ref().zip(worst) {
        crate::stop::uninterrupted(path, || difference(&from_cpu, &from_gpu).save(path))?;
    }
    notices.finish()?;
    verdict.print(arguments.json)?;
    Ok(ExitCode::from(u8::from(verdict.differing_pixels > 0)))
}

/// Black where two frames agree and full red where they do not, since a difference of 1 matters as much as any.
fn difference(a: &Frame, b: &Frame) -> Frame {
    let mark = |x, y| Rgba([if a.pixel(x, y) == b.pixel(x, y) { 0 } else { 255 }, 0, 0, 255]);
    RgbaImage::from_fn(a.width(), a.height(), mark).into()
}

impl Report for Verdict {
    fn text(&self) -> Vec<String> {
        let Self { scene, differing_pixels, max_difference, adapter, .. } = self;
        let worst =
            self.worst_pixel.map(|(x, y)| format!(", by up to {max_difference} at {x},{y}")).unwrap_or_default();
        vec![format!("{scene}: {differing_pixels} pixels differ between the CPU and {adapter}{worst}")]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_difference_image_marks_a_pixel_that_is_one_level_off() {
        let flat = RgbaImage::from_pixel(2, 1, Rgba([9, 9, 9, 255]));
        let mut other = flat.clone();
        other.put_pixel(1, 0, Rgba([9, 9, 10, 255]));
        assert_eq!(difference(&flat.into(), &other.into()).pixels(), [[0, 0, 0, 255], [255, 0, 0, 255]]);
    }
}
