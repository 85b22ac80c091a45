//! Runs the cases.
//!
//! Nearly all the time goes in compiling kernels, of which there is a set for each count of samples and kind of output,
//! and for each mix of materials. So cases share a few [`Mode`]s, and but for two use the kernels for any material. A
//! further case then costs only its frames. A dry run finds all the kernels, which are then compiled at once, on every core.

use super::cases::{FEATURES, Feature, LONE_FEATURES};
use super::drawing::{Drawing, Drawn};
use super::side::Side;
use super::trial::Trial;
use super::views::compare_side;
use super::worlds::compare_worlds;
use super::{ComparedView, GpuCall};
use crate::demo::random::Random;
use crate::{Error, GpuRenderer, Output, RenderSettings, Renderer, Result, Samples};

const RANDOM_SCENES: u64 = 8;
const FEATURES_PER_RANDOM_SCENE: usize = 5;

/// A way to draw a trial. Each has a set of kernels, except that the first three share one when there is one sample.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// One sample of colour.
    Color,
    /// The same in a batch of worlds, and in a scene that is edited.
    Worlds,
    /// The immediate API, into a target with so many samples.
    Draw(Samples),
    /// Four samples, and every output.
    Multisampled,
    /// The data outputs alone.
    Data,
    /// Every output with so many samples, by kernels that are compiled for the trial's own materials.
    OwnKernels(Samples),
}

impl Mode {
    /// Those of every one of the [`FEATURES`].
    const SHARED: &[Self] = &[Self::Color, Self::Draw(Samples::One), Self::Multisampled, Self::Data];

    /// The settings of a scene. The light is compared too, since most faults are too small to change a byte.
    fn settings(self, settings: RenderSettings) -> RenderSettings {
        let data = Output::ALL.iter().copied().filter(|&output| output != Output::Light);
        let with_data = data.fold(settings.clone(), RenderSettings::with_output);
        match self {
            Self::Color | Self::Worlds => settings.with_output(Output::Light),
            Self::Draw(samples) => settings.with_samples(samples),
            Self::Multisampled => with_data.with_output(Output::Light).with_samples(Samples::Four),
            Self::Data => with_data.without_color(),
            Self::OwnKernels(samples) => with_data.with_output(Output::Light).with_samples(samples),
        }
    }
}

pub(super) struct Case {
    pub(super) name: String,
    seed: u64,
    features: Vec<Feature>,
    modes: &'static [Mode],
}

impl Case {
    /// Each feature alone, and then seeded mixes of them.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let shared = FEATURES.iter().map(|&(name, feature)| (name, Mode::SHARED, feature));
        let alone = shared.chain(LONE_FEATURES.iter().copied());
        let mix = |seed| {
            let mut random = Random(seed);
            let features = (0..FEATURES_PER_RANDOM_SCENE).map(|_| FEATURES[random.index(FEATURES.len())].1).collect();
            Self { name: format!("random-{seed}"), seed, features, modes: Mode::SHARED }
        };
        let alone =
            alone.map(|(name, modes, feature)| Self { name: name.into(), seed: 0, features: vec![feature], modes });
        alone.chain((1..=RANDOM_SCENES).map(mix))
    }

    fn trial(&self) -> Result<Trial> {
        let mut trial = Trial::new(self.seed);
        self.features.iter().try_for_each(|feature| feature(&mut trial)).map(|()| trial)
    }

    pub(super) fn run(&self, cpu: &mut Renderer, side: &mut dyn Side) -> Result<Vec<ComparedView>> {
        let (mut trial, mut views) = (self.trial()?, Vec::new());
        let (scene, cameras) = trial.staged()?;
        for &mode in self.modes {
            side.keep_to_general_kernels(!matches!(mode, Mode::OwnKernels(_)));
            if let Mode::Draw(samples) = mode {
                let drawing = Drawing::new(&mut trial, &scene, &cameras[2], samples)?;
                let expected = drawing.frame(|drawn, settings, target| match drawn {
                    Drawn::Batches(batches) => cpu.draw(batches, settings, target),
                    Drawn::Scene(scene) => cpu.draw_scene(scene, settings, target),
                })?;
                let drawn = drawing.frame(|drawn, settings, target| match drawn {
                    Drawn::Batches(batches) => side.draw(batches, settings, target),
                    Drawn::Scene(scene) => side.draw_scene(scene, settings, target),
                })?;
                views.push(ComparedView::new(expected, drawn, GpuCall::Draw)?);
            } else if mode == Mode::Worlds {
                let settings = mode.settings(trial.settings.clone());
                views.extend(compare_worlds((cpu, side), &mut trial, (&scene, &cameras), &settings)?);
            } else {
                compare_side(cpu, side, &scene, &cameras, &mode.settings(trial.settings.clone()), |_, view| {
                    views.push(view);
                    Ok::<_, Error>(())
                })?;
            }
        }
        Ok(views)
    }
}

/// Checks an adapter and its driver against the CPU: every feature alone and in seeded mixes, in single and batched
/// views and through the immediate API. `each` is given each case's name and views as it ends. The cases are the same
/// in every run, and change between releases.
///
/// ```no_run
/// use fogbow::{GpuRenderer, Renderer};
///
/// fogbow::self_test(&mut Renderer::new(), &mut GpuRenderer::new()?, |case, views| {
///     views.iter().flat_map(|view| &view.mismatches).for_each(|mismatch| println!("{case}: {mismatch}"));
///     Ok::<(), fogbow::Error>(())
/// })?;
/// # Ok::<(), fogbow::Error>(())
/// ```
///
/// # Errors
/// The first from `each`; or if the card fails, naming the case. A difference is no error.
pub fn self_test<E: From<Error>>(
    cpu: &mut Renderer,
    gpu: &mut GpuRenderer,
    mut each: impl FnMut(&str, Vec<ComparedView>) -> Result<(), E>,
) -> Result<(), E> {
    let mut run = |case: &Case, is_dry: bool| {
        gpu.set_dry_run(is_dry);
        let views = case.run(cpu, gpu);
        gpu.set_dry_run(false);
        gpu.keep_to_general_kernels(false);
        views.map_err(|error| error.within(format_args!("case {}", case.name)))
    };
    Case::all().try_for_each(|case| run(&case, true).map(drop))?;
    Case::all().try_for_each(|case| each(&case.name, run(&case, false)?))
}
