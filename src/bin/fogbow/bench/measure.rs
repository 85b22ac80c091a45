//! Times one scene on one back end. Timing the stages slows a frame, so whole frames and stages are timed apart.

use std::hash::Hasher;
use std::path::Path;
use std::time::{Duration, Instant};

use fogbow::Frame;
use fogbow::glam::DMat3;
use serde::Serialize;
use twox_hash::XxHash64;

use super::against::Contest;
use super::settings::Settings;
use super::statistics::{median_seconds, quantile};
use super::turns::Taker;
use super::worlds::{self, WorldRates};
use crate::arguments::Bench;
use crate::backend::{Backend, Timing};
use crate::identity::Identity;
use crate::output::Report;
use crate::{Result, shot::Shot};

const DEFAULT_FRAMES: usize = 15;
/// These frames upload the scene and grow the renderer's buffers.
const WARM_UP_FRAMES: usize = 3;
/// Frames are drawn for this much longer before any is timed, since cores that were idle are slow at first.
const WARM_UP_TIME: Duration = Duration::from_millis(250);

#[derive(Serialize)]
pub struct Measurement {
    scene: String,
    #[serde(flatten)]
    pub identity: Identity,
    width: u32,
    height: u32,
    samples: usize,
    settings: Settings,
    frames: usize,
    triangles: u64,
    /// Of the parts that were neither culled nor hidden by fog.
    triangles_in_view: u64,
    pub median_ms: f64,
    min_ms: f64,
    /// From the first quartile to the third.
    spread_ms: f64,
    pub hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    readback_ms: Option<f64>,
    /// The whole of `--run`'s call.
    #[serde(skip_serializing_if = "Option::is_none")]
    run_ms: Option<f64>,
    #[serde(flatten)]
    worlds: Option<WorldRates>,
    triangles_per_second: f64,
    pixels_per_second: f64,
    stages: Vec<Stage>,
    /// The CPU's median over this one, when both back ends are timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ratio: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Contest>,
}

#[derive(Serialize)]
struct Stage {
    name: &'static str,
    median_ms: f64,
}

/// `first` is a frame that the back end has already drawn of it.
pub fn measure(
    backend: &mut Backend,
    scene: &Path,
    shot: &mut Shot,
    first: &Frame,
    settings: Settings,
    arguments: &Bench,
) -> Result<Measurement> {
    let (frames, mut frame) = (arguments.frames.map_or(DEFAULT_FRAMES, Into::into), Frame::default());
    let mut draw = |backend: &mut Backend, shot: &Shot, count: usize| -> Result<Vec<Timing>> {
        (0..count).map(|_| backend.time_frame(shot, &mut frame)).collect()
    };
    let (last, start) = (draw(backend, shot, WARM_UP_FRAMES)?[WARM_UP_FRAMES - 1].frame, Instant::now());
    // A run that takes turns has cores that the other keeps warm, and only its whole frames are wanted.
    let mut turns = Taker::if_asked();
    while turns.is_none() && last + start.elapsed() < WARM_UP_TIME {
        draw(backend, shot, 1)?;
    }
    let mut whole = Vec::new();
    for _ in 0..frames {
        turns.iter_mut().for_each(Taker::wait);
        whole.extend(draw(backend, shot, 1)?);
    }
    shot.settings.time_stages = true;
    let staged = draw(backend, shot, if turns.is_none() { frames } else { 0 })?;
    // The first copy allocates the frame.
    backend.time_read_back(&mut frame)?;
    let copies: Option<Vec<_>> = (0..frames).map(|_| backend.time_read_back(&mut frame)).collect::<Result<_>>()?;

    shot.settings.time_stages = false;
    let run_ms = arguments.run.map(|views| time_runs(backend, shot, views.get(), arguments.turn)).transpose()?;

    let times = Vec::from_iter(whole.iter().map(|timing| milliseconds(timing.frame)));
    let [min_ms, low_ms, median_ms, high_ms] = [0.0, 0.25, 0.5, 0.75].map(|share| quantile(times.clone(), share));
    let triangles_in_view = whole[0].stats.triangles;
    let (width, height, triangles) = (shot.settings.width, shot.settings.height, shot.scene.triangle_count());
    Ok(Measurement {
        scene: scene.display().to_string(),
        identity: backend.identity(),
        width,
        height,
        samples: shot.settings.samples.count(),
        settings,
        frames,
        triangles,
        triangles_in_view,
        median_ms,
        min_ms,
        spread_ms: high_ms - low_ms,
        hash: hash(first),
        readback_ms: copies.map(median_milliseconds),
        run_ms,
        worlds: arguments.worlds.map(|count| worlds::measure(backend, shot, first, count.get())).transpose()?,
        triangles_per_second: (triangles_in_view as f64 * 1e3 / median_ms).round(),
        pixels_per_second: (f64::from(width) * f64::from(height) * 1e3 / median_ms).round(),
        stages: stage_medians(&staged),
        ratio: None,
        against: None,
    })
}

/// Of the picture's bytes; or if it has none, of the data outputs.
fn hash(frame: &Frame) -> String {
    let mut hasher = XxHash64::default();
    hasher.write(frame.as_bytes());
    if frame.as_bytes().is_empty() {
        let floats = [
            frame.depth(),
            frame.normals().map(<[_]>::as_flattened),
            frame.veil(),
            frame.positions().map(<[_]>::as_flattened),
        ];
        let ids = [frame.ids(), frame.triangle_ids()].into_iter().flatten().flatten().copied();
        let words = floats.into_iter().flatten().flatten().map(|value| value.to_bits()).chain(ids);
        words.for_each(|word| hasher.write(&word.to_le_bytes()));
    }
    format!("{:016x}", hasher.finish())
}

/// The median time of a call with so many views, over which the camera turns where it stands.
fn time_runs(backend: &mut Backend, shot: &Shot, views: usize, turn_degrees: i32) -> Result<f64> {
    let turned = |view: usize| {
        let mut camera = shot.camera;
        let degrees = f64::from(turn_degrees) * view as f64 / views as f64;
        camera.pose.matrix3 = DMat3::from_rotation_y(degrees.to_radians()) * camera.pose.matrix3;
        camera
    };
    let cameras: Vec<_> = (0..views).map(turned).collect();
    Ok(1e3 * median_seconds(|| backend.render_each(shot, &cameras, |_, _| Ok(())))?)
}

/// The stages in the order that they first ran. One that runs several times in a frame is summed.
fn stage_medians(frames: &[Timing]) -> Vec<Stage> {
    let mut stages: Vec<Stage> = Vec::new();
    for name in frames.iter().flat_map(|timing| &timing.stats.stages).map(|stage| stage.name) {
        if stages.iter().all(|stage| stage.name != name) {
            let total = |timing: &Timing| timing.stats.stages.iter().filter(|s| s.name == name).map(|s| s.time).sum();
            stages.push(Stage { name, median_ms: median_milliseconds(frames.iter().map(total)) });
        }
    }
    stages
}

/// There must be at least one time.
fn median_milliseconds(times: impl IntoIterator<Item = Duration>) -> f64 {
    quantile(times.into_iter().map(milliseconds).collect(), 0.5)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

impl Report for Measurement {
    fn text(&self) -> Vec<String> {
        let Self { scene, width, height, triangles, frames, spread_ms, .. } = self;
        let row = |name: &str, time_ms: f64| format!("  {name:<14}{time_ms:>10.3} ms");
        let (triangle_rate, pixel_rate) = (self.triangles_per_second / 1e6, self.pixels_per_second / 1e6);
        let mut lines = vec![
            format!("{scene}: {triangles} triangles at {width}x{height} on the {}", self.identity.text()),
            format!(
                "{}  median of {frames}, spread {spread_ms:.3}: {triangle_rate:.2} M triangles/s, {pixel_rate:.1} M pixels/s",
                row("frame", self.median_ms)
            ),
        ];
        lines.extend(self.stages.iter().map(|stage| row(&format!("  {}", stage.name), stage.median_ms)));
        lines.extend(self.readback_ms.map(|time_ms| row("read-back", time_ms)));
        lines.extend(self.run_ms.map(|time_ms| row("run", time_ms)));
        lines.extend(self.worlds.as_ref().map(WorldRates::text));
        lines.extend(self.ratio.map(|ratio| format!("  the CPU takes {ratio:.3} times as long as the GPU")));
        lines.extend(self.against.iter().flat_map(Contest::text));
        lines
    }
}
