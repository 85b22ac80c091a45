//! `fogbow compare`.

mod evidence;
mod self_test;
mod verdict;

use std::path::Path;
use std::process::ExitCode;

use fogbow::{FileLedger, GpuRenderer, Renderer, Samples};
use serde::Serialize;

use self::evidence::Evidence;
use self::verdict::Verdict;
use crate::Result;
use crate::arguments::Compare;
use crate::backdrop::Backdrop;
use crate::backend::{open_cpu, open_gpu};
use crate::files::Files;
use crate::given::Given;
use crate::notices::Notices;
use crate::output::Report;
use crate::shot::Shot;

#[derive(Serialize)]
struct SceneReport {
    scene: String,
    adapter: String,
    #[serde(flatten)]
    verdict: Verdict,
}

impl Report for SceneReport {
    fn text(&self) -> Vec<String> {
        self.verdict.text(&self.scene, &format!(" between the CPU and {}", self.adapter))
    }
}

pub fn run(arguments: &Compare, given: &Given) -> Result<ExitCode> {
    let mut cpu = open_cpu(&arguments.machine)?;
    let evidence = match arguments.scenes.is_empty() {
        true => self_test::run(&mut cpu, arguments, given)?,
        false => compare_scenes(&mut cpu, arguments)?,
    };
    Ok(ExitCode::from(u8::from(evidence.has_difference())))
}

fn compare_scenes<'a>(cpu: &mut Renderer, arguments: &'a Compare) -> Result<Evidence<'a>> {
    let (files, mut ledger) = (Files::new(None, &arguments.picture.data)?, FileLedger::default());
    let load = |scene: &Path, ledger: &mut FileLedger| {
        Shot::new(scene, &arguments.picture, &arguments.views, &files, Samples::One, arguments.no_color, ledger)
    };
    let first = load(&arguments.scenes[0], &mut ledger)?;
    // Every scene has the same views' numbers.
    let (numbers, count) = (Vec::from_iter(first.0.numbers()), first.0.views.last().map_or(0, |view| view.number + 1));
    // Nothing is written until it is known what every scene reads. They are loaded again, so as to hold one at a time.
    if !files.0.is_empty() || arguments.diff.is_some() || arguments.keep.is_some() {
        arguments.scenes[1..].iter().try_for_each(|scene| load(scene, &mut ledger).map(drop))?;
    }
    // The numbers in outputs' names run on from scene to scene.
    let all = (0..arguments.scenes.len()).flat_map(|scene| numbers.iter().map(move |number| scene * count + number));
    files.claim(Vec::from_iter(all).into_iter(), &mut ledger)?;
    let mut evidence = Evidence::new(arguments, ledger)?;

    let (mut gpu, mut first) = (open_gpu(&arguments.machine)?, Some(first));
    for (place, scene) in arguments.scenes.iter().enumerate() {
        let (mut shot, mut backdrop, mut notices) =
            first.take().map_or_else(|| load(scene, &mut FileLedger::default()), Ok)?;
        let name = format!("{place}-{}", scene.file_stem().unwrap_or_default().display());
        let names = shot.names.clone();
        let verdict = compare_shot(cpu, &mut gpu, &mut shot, &mut backdrop, &mut notices, |number, view| {
            files.write(place * count + number, &view.cpu, &names)?;
            evidence.add(&name, number, view)
        })?;
        notices.finish()?;
        if place + 1 == arguments.scenes.len() {
            evidence.write_diff()?;
        }
        SceneReport { scene: scene.display().to_string(), adapter: gpu.adapter().name.clone(), verdict }
            .print(arguments.json)?;
    }
    Ok(evidence)
}

/// Gives `each` every chosen view, with its number.
fn compare_shot(
    cpu: &mut Renderer,
    gpu: &mut GpuRenderer,
    shot: &mut Shot,
    backdrop: &mut Backdrop,
    notices: &mut Notices,
    mut each: impl FnMut(usize, fogbow::ComparedView) -> Result<()>,
) -> Result<Verdict> {
    let mut verdict = Verdict::default();
    for run in shot.runs() {
        shot.draw_run(run, |shot, views, cameras| {
            fogbow::compare_views(cpu, gpu, &shot.scene, cameras, &shot.settings, |index, view| {
                crate::blank::inspect(notices, shot, &views[index], &view.cpu)?;
                verdict.add(None, views[index].number, &view);
                // The backdrop could only hide a difference, so it is checked and not laid.
                backdrop.picture(views[index].number, &view.cpu)?;
                each(views[index].number, view)
            })
        })?;
    }
    Ok(verdict)
}
