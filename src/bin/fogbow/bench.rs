//! `fogbow bench`. Timing the stages slows a frame, so whole frames and stages are timed in separate runs.

use std::path::Path;
use std::time::{Duration, Instant};

use fogbow::glam::DMat3;
use fogbow::{FileLedger, Frame, Samples};
use serde::Serialize;

use crate::arguments::{Bench, ViewFlags};
use crate::backend::{Backend, Identity, Timing};
use crate::files::Files;
use crate::output::Report;
use crate::{Result, shot::Shot};

/// These frames upload the scene and grow the renderer's buffers.
const WARM_UP_FRAMES: usize = 3;
/// Frames are drawn for this much longer before any is timed, since cores that were idle are slow at first.
const WARM_UP_TIME: Duration = Duration::from_millis(250);
/// The calls of `--run` that are timed, after one that is not.
const TIMED_RUNS: usize = 5;

#[derive(Serialize)]
struct Measurement {
    scene: String,
    #[serde(flatten)]
    identity: Identity,
    width: u32,
    height: u32,
    samples: usize,
    frames: usize,
    triangles: u64,
    /// Of the parts that were neither culled nor hidden by fog.
    triangles_in_view: u64,
    median_ms: f64,
    min_ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    readback_ms: Option<f64>,
    /// The whole of `--run`'s call.
    #[serde(skip_serializing_if = "Option::is_none")]
    run_ms: Option<f64>,
    triangles_per_second: f64,
    pixels_per_second: f64,
    stages: Vec<Stage>,
}

#[derive(Serialize)]
struct Stage {
    name: &'static str,
    median_ms: f64,
}

pub fn run(arguments: &Bench) -> Result<()> {
    arguments.picture.model.limits().check_views(arguments.run.map_or(1, Into::into), 1, 1)?;
    let mut backend = Backend::new(arguments.backend, &arguments.machine)?;
    let (files, mut ledger, mut kept) = (Files::new(None, &arguments.picture.data)?, FileLedger::default(), Vec::new());
    // Each scene is a view. Its outputs are claimed again and again, and written last, since any scene may read them.
    let claim = |ledger: &FileLedger| files.claim(0..arguments.scenes.len(), &mut ledger.clone());
    for scene in &arguments.scenes {
        let (mut shot, mut notices) = Shot::new(
            scene,
            &arguments.picture,
            &ViewFlags::default(),
            &files,
            Samples::One,
            arguments.no_color,
            &mut ledger,
        )?;
        claim(&ledger)?;
        let frame = backend.render(&shot)?;
        crate::blank::inspect(&mut notices, &shot, &shot.views[0], &frame)?;
        kept.extend((!files.0.is_empty()).then_some(frame));
        measure(&mut backend, scene, &mut shot, arguments)?.print(arguments.json)?;
    }
    kept.iter().enumerate().try_for_each(|(number, frame)| files.write(number, frame))
}

fn measure(backend: &mut Backend, scene: &Path, shot: &mut Shot, arguments: &Bench) -> Result<Measurement> {
    let (frames, mut frame) = (arguments.frames.get(), Frame::default());
    let mut draw = |backend: &mut Backend, shot: &Shot, count: usize| -> Result<Vec<Timing>> {
        (0..count).map(|_| backend.time_frame(shot, &mut frame)).collect()
    };
    let (last, start) = (draw(backend, shot, WARM_UP_FRAMES)?[WARM_UP_FRAMES - 1].frame, Instant::now());
    while last + start.elapsed() < WARM_UP_TIME {
        draw(backend, shot, 1)?;
    }
    let whole = draw(backend, shot, frames)?;
    shot.settings.time_stages = true;
    let staged = draw(backend, shot, frames)?;
    // The first copy allocates the frame.
    backend.time_read_back(&mut frame)?;
    let copies: Option<Vec<_>> = (0..frames).map(|_| backend.time_read_back(&mut frame)).collect::<Result<_>>()?;

    shot.settings.time_stages = false;
    let run_ms = arguments.run.map(|views| time_runs(backend, shot, views.get(), arguments.turn)).transpose()?;

    let median_ms = median_milliseconds(whole.iter().map(|timing| timing.frame));
    let (width, height, triangles) = (shot.settings.width, shot.settings.height, shot.scene.triangle_count());
    Ok(Measurement {
        scene: scene.display().to_string(),
        identity: backend.identity(),
        width,
        height,
        samples: shot.settings.samples.count(),
        frames,
        triangles,
        triangles_in_view: whole[0].stats.triangles,
        median_ms,
        min_ms: whole.iter().map(|timing| timing.frame).min().map_or(0.0, milliseconds),
        readback_ms: copies.map(median_milliseconds),
        run_ms,
        triangles_per_second: (triangles as f64 * 1e3 / median_ms).round(),
        pixels_per_second: (f64::from(width) * f64::from(height) * 1e3 / median_ms).round(),
        stages: stage_medians(&staged),
    })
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
    let times = (0..=TIMED_RUNS).map(|_| backend.time_run(shot, &cameras)).collect::<Result<Vec<_>>>()?;
    Ok(median_milliseconds(times.into_iter().skip(1)))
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
    let mut times: Vec<_> = times.into_iter().collect();
    times.sort_unstable();
    milliseconds((times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2)
}

fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

impl Report for Measurement {
    fn text(&self) -> Vec<String> {
        let Self { scene, width, height, triangles, frames, .. } = self;
        let row = |name: &str, time_ms: f64| format!("  {name:<14}{time_ms:>10.3} ms");
        let (triangle_rate, pixel_rate) = (self.triangles_per_second / 1e6, self.pixels_per_second / 1e6);
        let mut lines = vec![
            format!("{scene}: {triangles} triangles at {width}x{height} on the {}", self.identity.text()),
            format!(
                "{}  median of {frames}: {triangle_rate:.2} M triangles/s, {pixel_rate:.1} M pixels/s",
                row("frame", self.median_ms)
            ),
        ];
        lines.extend(self.stages.iter().map(|stage| row(&format!("  {}", stage.name), stage.median_ms)));
        lines.extend(self.readback_ms.map(|time_ms| row("read-back", time_ms)));
        lines.extend(self.run_ms.map(|time_ms| row("run", time_ms)));
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_is_the_middle_time_or_the_mean_of_the_middle_two() {
        assert_eq!(median_milliseconds([90, 1, 3].map(Duration::from_millis)), 3.0);
        assert_eq!(median_milliseconds([90, 1, 3, 4].map(Duration::from_millis)), 3.5);
    }
}
