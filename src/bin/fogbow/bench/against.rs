//! `bench --against`. Both binaries run as child processes with the same flags, so neither has an advantage, and the
//! other needs no more than `bench --json` has always had. Each round has new processes, since where one lies in
//! memory changes its speed.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use fogbow::RenderSettings;
use serde::{Deserialize, Serialize};

use super::measure::Measurement;
use super::rounds::{self, Outcome, Verdict};
use super::settings::passed_on;
use super::turns::Giver;
use crate::Result;
use crate::arguments::Bench;
use crate::given::Given;

/// A run's timed frames take about this long.
const RUN_MS: f64 = 200.0;

#[derive(Serialize)]
pub struct Contest {
    binary: String,
    /// The other's, if it says.
    version: Option<String>,
    same_picture: Option<bool>,
    margin: f64,
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// What is read of a run's report.
#[derive(Default, Deserialize)]
struct Answer {
    median_ms: f64,
    version: Option<String>,
    hash: Option<String>,
}

/// A bare name is that of a file here if there is one, and is otherwise looked for as a shell would.
fn locate(other: &Path) -> PathBuf {
    if other.is_file() { Path::new(".").join(other) } else { other.to_owned() }
}

/// Plays rounds of the work that this process has just `measured`.
pub fn contest(
    other: &Path,
    scene: &Path,
    measured: &Measurement,
    drawn: &RenderSettings,
    arguments: &Bench,
    given: &Given,
) -> Result<Contest> {
    let this = crate::own_file().map_err(|error| format!("this program's file cannot be found: {error}"))?;
    let scratch = tempfile::tempdir().map_err(|error| format!("a temporary folder cannot be made: {error}"))?;
    let frames = arguments.frames.map_or((RUN_MS / measured.median_ms).clamp(3.0, 1000.0) as usize, Into::into);
    let mut words = passed_on(given, &measured.identity.backend, drawn, scratch.path());
    words.extend([format!("--frames={frames}").into(), "--json".into(), "--".into(), scene.into()]);

    let (binaries, mut last) = ([this, locate(other)], [Answer::default(), Answer::default()]);
    let blame = |side: usize| {
        let name = [&binaries[0], other][side].display();
        move |error| format!("{name}: {error}")
    };
    let mut both_take_turns = true;
    let outcome = rounds::play(arguments.rounds.into(), arguments.margin, |first| {
        let start = |side: usize| Run::start(&binaries[side], &words, both_take_turns).map_err(blame(side));
        let mut runs = [start(first)?, start(1 - first)?];
        both_take_turns &= runs.iter().all(|run| run.is_waiting);
        while runs.iter().any(|run| run.is_waiting) {
            runs.iter_mut().for_each(|run| run.is_waiting = run.is_waiting && run.turns.give());
        }
        for (side, run) in [first, 1 - first].into_iter().zip(&mut runs) {
            last[side] = run.answer().map_err(blame(side))?;
        }
        Ok([last[0].median_ms, last[1].median_ms])
    })?;
    let [_, Answer { version, hash, .. }] = last;
    let same_picture = hash.map(|hash| hash == measured.hash);
    Ok(Contest { binary: other.display().to_string(), version, same_picture, margin: arguments.margin, outcome })
}

struct Run {
    child: Child,
    turns: Giver,
    /// For its next turn.
    is_waiting: bool,
    /// Its standard output and error. A pipe could fill while it is not read.
    printed: [File; 2],
}

impl Run {
    /// Returns once it is ready for its first turn, or has exited.
    fn start(binary: &Path, words: &[OsString], takes_turns: bool) -> Result<Self> {
        let spawn = || -> io::Result<Self> {
            let (mut command, printed) = (Command::new(binary), [tempfile::tempfile()?, tempfile::tempfile()?]);
            command.arg("bench").args(words).stdout(printed[0].try_clone()?).stderr(printed[1].try_clone()?);
            let turns = Giver::new(&mut command, takes_turns)?;
            Ok(Self { child: command.spawn()?, turns, is_waiting: false, printed })
        };
        let mut run = spawn().map_err(|error| format!("cannot be run: {error}"))?;
        run.is_waiting = run.turns.wait();
        if !run.is_waiting {
            run.child.wait()?;
        }
        Ok(run)
    }

    fn answer(&mut self) -> Result<Answer> {
        let (status, mut texts) = (self.child.wait()?, [Vec::new(), Vec::new()]);
        for (file, text) in self.printed.iter_mut().zip(&mut texts) {
            file.rewind().and_then(|()| file.read_to_end(text))?;
        }
        if !status.success() {
            let complaints = String::from_utf8_lossy(&texts[1]);
            let cause = complaints.lines().last().unwrap_or("it gave no cause").trim_start_matches("fogbow: error: ");
            return Err(format!("failed ({status}): {cause}").into());
        }
        let answer = serde_json::from_slice(&texts[0]).ok().filter(|answer: &Answer| answer.median_ms > 0.0);
        Ok(answer.ok_or("did not print a time as `fogbow bench --json` does")?)
    }
}

/// One that is left waiting, because the other could not be run, is ended.
impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Contest {
    pub fn text(&self) -> Vec<String> {
        let Self { binary, margin, .. } = self;
        let Outcome { rounds, median_ms, other_median_ms, ratio, interval: [low, high], verdict } = self.outcome;
        let verdict = match verdict {
            Verdict::Slower => format!("SLOWER by more than {margin}%"),
            Verdict::Faster => format!("faster by more than {margin}%"),
            Verdict::Same => format!("no difference found: not slower by more than {margin}%"),
            Verdict::Unsure => {
                format!("no difference found, but it may be slower by more than {margin}%: add --rounds")
            }
        };
        let mut lines = vec![
            format!("  against {binary}: {median_ms:.3} ms to its {other_median_ms:.3}, in {rounds} rounds"),
            format!("    {ratio:.3} times its time (95% interval: {low:.3} to {high:.3}); {verdict}"),
        ];
        lines.extend((self.same_picture == Some(false)).then(|| "    the two pictures differ".into()));
        lines
    }
}
