//! Joins a scene and the flags into all that a renderer needs.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use fogbow::{
    Animation, Camera, FileLedger, Fog, FogKind, Limits, LoadOptions, Model, ModelUp, RenderSettings, Samples, Scene,
    Tone, View, no_fog,
};

use crate::arguments::{FogFlags, ModelFlags, Picture, ViewFlags};
use crate::backdrop::Backdrop;
use crate::boxes::Names;
use crate::files::Files;
use crate::gif::Gif;
use crate::notices::Notices;
use crate::{Result, blank, lighting, views};

/// Each time may have warnings of its own, of which so many are given.
const MOST_TIMED_WARNINGS: usize = 8;

pub struct Shot {
    pub scene: Scene,
    /// Every view, and the places among them of those that are to be drawn.
    pub views: Vec<View>,
    pub chosen: Range<usize>,
    /// The second of each view, by its number, if they differ.
    times: Vec<f64>,
    /// Empty unless a file needs them.
    pub names: Arc<Names>,
    /// Those of the view in hand, which is at first the first of all.
    pub camera: Camera,
    pub settings: RenderSettings,
}

impl Shot {
    /// `samples` is the command's default, and with `no_color` only data is drawn. What is read goes in the `ledger`.
    pub fn new(
        source: &Path,
        flags: &Picture,
        many: &ViewFlags,
        files: &Files,
        samples: Samples,
        no_color: bool,
        ledger: &mut FileLedger,
    ) -> Result<(Self, Backdrop, Notices)> {
        Self::check(flags, many, files)?;
        let opened = open(source, &flags.model, lighting::load_options(flags))?;
        Self::of((source, opened), flags, many, files, samples, no_color, ledger)
    }

    /// Refuses what no scene could be drawn with.
    pub fn check(flags: &Picture, many: &ViewFlags, files: &Files) -> Result<()> {
        Backdrop::check(flags, files)?;
        files.gif().map_or(Ok(()), |file| Gif::check(file.pattern(), many.views_per_second()))?;
        let is_timed = !views::times(flags, many)?.is_empty();
        if many.views.is_some() && !is_timed && many.cameras.is_none() && many.turntable.is_none() {
            return Err("--views needs --turntable, --cameras or --time A..B".into());
        } else if many.fps.is_some() && !is_timed && files.gif().is_none() {
            return Err("--fps needs --time A..B or a .gif".into());
        } else if many.cameras.is_none() {
            let (width, height) = views::size(flags);
            flags.model.limits().check_views(many.turntable.map_or(1, Into::into), width, height)?;
        }
        Ok(())
    }

    /// As [`new`](Self::new), once the flags are checked and the scene is open.
    pub fn of(
        (source, Opened { mut scene, mut warnings, animations, .. }): (&Path, Opened),
        flags: &Picture,
        many: &ViewFlags,
        files: &Files,
        samples: Samples,
        no_color: bool,
        ledger: &mut FileLedger,
    ) -> Result<(Self, Backdrop, Notices)> {
        let mut notices = Notices::new(source, flags.model.strict);
        lighting::set_lights(&mut scene, &flags.light)?;
        lighting::set_environment(&mut scene, flags, &mut notices, ledger)?;
        lighting::set_background(&mut scene, flags.background)?;
        if flags.backdrop.is_some() {
            // The file's is not drawn, so the fog must not take its colour.
            scene.background = None;
        }
        set_fog(&mut scene, &flags.fog);
        let backdrop = Backdrop::new(flags, &mut scene);
        warnings.extend(idle_fog_flags(&scene.fog, &flags.fog));
        warnings.extend(blank::darkness(&scene).filter(|_| !no_color && flags.view.is_none()));
        let times = views::times(flags, many)?;
        if !times.is_empty() {
            let mut more = scene.hold_times(&times)?;
            more.retain(|line| !warnings.contains(line));
            warnings.extend(more.into_iter().take(MOST_TIMED_WARNINGS));
            warnings.extend(animations.is_empty().then(|| "there is no animation, so --time moves nothing".into()));
        }
        notices.add(None, &warnings)?;

        // Framing takes the ground into account, so this comes after the light's flags.
        let list = views::list(&mut scene, flags, many, &times)?;
        notices.add(many.cameras.as_deref(), &list.warnings)?;
        ledger.add_scene(&scene);
        ledger.add_cameras(&list);
        let (views, Range { start, end }) = (list.views, many.views.clone().unwrap_or(0..usize::MAX));
        let count = views.last().map_or(0, |view| view.number + 1);
        if start >= count {
            return Err(format!("--views begins at {start}, but there are only {count} views").into());
        }
        let [start, end] = [start, end].map(|number| views.partition_point(|view| view.number < number));

        let settings = RenderSettings::default().with_tone(Tone::new(flags.exposure.unwrap_or(1.0), flags.tone));
        let settings = if no_color { settings.without_color() } else { settings };
        let mut settings = files.outputs().fold(settings, RenderSettings::with_output);
        (settings.samples, settings.view) = (flags.samples.unwrap_or(samples), flags.view);
        (settings.order, settings.anisotropy, settings.data_alpha) = (flags.order, flags.anisotropy, flags.data_alpha);
        let strokes = &mut settings.strokes;
        (strokes.point_size, strokes.line_width, strokes.wireframe) =
            (flags.point_size, flags.line_width, flags.wireframe);
        files.check_sizes(&views[start..end])?;
        let names = Arc::new(if files.need_names() { Names::of(&scene) } else { Names::default() });
        let mut shot = Self { scene, views, chosen: start..end, times, names, camera: Camera::default(), settings };
        shot.take_view(0)?;
        backdrop.protect(shot.numbers(), ledger)?;
        Ok((shot, backdrop, notices))
    }

    pub fn take_view(&mut self, place: usize) -> Result<()> {
        let View { camera, width, height, number, .. } = self.views[place];
        (self.camera, self.settings.width, self.settings.height) = (camera, width, height);
        Ok(self.times.get(number).map_or(Ok(()), |&time| self.scene.set_time(time).map(drop))?)
    }

    /// The places of the chosen views, in runs of one size and time and of numbers in a row, which can share a call.
    pub fn runs(&self) -> Vec<Range<usize>> {
        let follows = |a: &View, b: &View| {
            self.times.is_empty() && (a.width, a.height, a.number + 1) == (b.width, b.height, b.number)
        };
        let place = |next: &mut usize, run: &[View]| Some(std::mem::replace(next, *next + run.len())..*next);
        self.views[self.chosen.clone()].chunk_by(follows).scan(self.chosen.start, place).collect()
    }

    /// Takes the first view of such a run, and has `draw` draw all its cameras.
    pub fn draw_run(
        &mut self,
        run: Range<usize>,
        draw: impl FnOnce(&Self, &[View], &[Camera]) -> Result<()>,
    ) -> Result<()> {
        self.take_view(run.start)?;
        let views = &self.views[run];
        // The library counts from the first view of its call.
        draw(self, views, &Vec::from_iter(views.iter().map(|view| view.camera))).map_err(|error| {
            match views[0].number {
                number if number > 0 && error.is::<fogbow::Error>() => format!("from view {number} on: {error}").into(),
                _ => error,
            }
        })
    }

    /// Those of the views that are to be drawn.
    pub fn numbers(&self) -> impl ExactSizeIterator<Item = usize> {
        self.views[self.chosen.clone()].iter().map(|view| view.number)
    }
}

/// A file's or a built-in scene.
pub struct Opened {
    pub scene: Scene,
    pub animations: Vec<Animation>,
    pub variants: Vec<String>,
    pub has_own_lights: bool,
    pub light_scale: f64,
    pub warnings: Vec<String>,
}

/// The kind and the name of a built-in scene.
pub fn built_in(source: &Path) -> Option<(&str, &str)> {
    source.to_str()?.split_once(':').filter(|(kind, _)| matches!(*kind, "demo" | "bench"))
}

/// The `options` say what becomes of a file's lights, and the `flags` all else.
pub fn open(source: &Path, flags: &ModelFlags, options: LoadOptions) -> Result<Opened> {
    open_within(flags.limits(), source, flags, options)
}

pub fn open_within(limits: Limits, source: &Path, flags: &ModelFlags, options: LoadOptions) -> Result<Opened> {
    if let Some((kind, name)) = built_in(source) {
        for (noun, choice) in [("animation", &flags.animation), ("variant", &flags.variant)] {
            if let Some(choice) = choice {
                return Err(format!("there is no {noun} {choice:?} in a built-in scene").into());
            }
        }
        let ignored = (flags.model_up != ModelUp::Y).then(|| "--model-up does not turn a built-in scene".to_owned());
        return Ok(Opened {
            scene: if kind == "demo" { fogbow::demo_scene(name)? } else { fogbow::bench_scene(name)? },
            animations: Vec::new(),
            variants: Vec::new(),
            has_own_lights: true,
            light_scale: 1.0,
            warnings: ignored.into_iter().collect(),
        });
    }
    let mut options = options.with_up(flags.model_up).with_limits(limits);
    (options.time, options.animation, options.root) =
        (flags.time.map(|time| time.start), flags.animation.clone(), flags.root.clone());
    options.variant.clone_from(&flags.variant);
    let Model { scene, animations, variants, has_own_lights, light_scale, warnings, .. } =
        fogbow::load_with(source, &options)?;
    Ok(Opened { scene, animations, variants, has_own_lights, light_scale, warnings })
}

fn set_fog(scene: &mut Scene, flags: &FogFlags) {
    let fog = &mut scene.fog;
    let unset_color = if *fog == no_fog() { scene.background.filter(|color| color.a > 0.0) } else { None };
    fog.color = flags.color.or(unset_color).unwrap_or(fog.color);
    fog.metric = flags.metric.unwrap_or(fog.metric);
    if let Some(curve) = flags.curve {
        (fog.kind, fog.near, fog.far, fog.density) = (curve.kind, curve.near, curve.far, curve.density);
    }
    (fog.base, fog.scale) = flags.height.unwrap_or((fog.base, fog.scale));
    (fog.scatter, fog.phase) = (flags.scatter.unwrap_or(fog.scatter), flags.phase.unwrap_or(fog.phase));
}

/// Warns of each flag that this `fog` makes no use of. After `--fog none` that is meant.
fn idle_fog_flags(fog: &Fog, flags: &FogFlags) -> impl Iterator<Item = String> {
    let (is_exp, is_meant) = (fog.kind == FogKind::Exp, fog.kind == FogKind::None && flags.curve.is_some());
    let needs_exp = "without exp fog: add --fog exp:DENSITY or --fog visibility:METRES";
    let each = [
        ("color", flags.color.is_some() && fog.kind == FogKind::None, "without fog: add --fog"),
        ("metric", flags.metric.is_some() && is_exp, "in exp fog, which always follows the ray"),
        ("height", flags.height.is_some() && !is_exp, needs_exp),
        ("scatter", flags.scatter.is_some() && !is_exp, needs_exp),
        ("phase", flags.phase.is_some() && !is_exp, needs_exp),
        (
            "phase",
            flags.phase.is_some() && is_exp && fog.scatter == 0.0,
            "in fog that scatters no light: add --fog-scatter",
        ),
    ];
    let idle = each.into_iter().filter(move |&(_, is_idle, _)| is_idle && !is_meant);
    idle.map(|(name, _, reason)| format!("--fog-{name} changes nothing {reason}"))
}
