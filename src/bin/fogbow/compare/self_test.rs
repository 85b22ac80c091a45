//! `compare` with no scene. Its report has all that a maintainer needs to know of the machine, and no path or user's
//! name.

use std::env::consts::{ARCH, OS};

use fogbow::{FileLedger, Renderer};
use serde::Serialize;

use super::evidence::Evidence;
use super::verdict::Verdict;
use crate::Result;
use crate::arguments::Compare;
use crate::backend::open_gpu;
use crate::given::Given;
use crate::identity::Identity;
use crate::output::{self, Report};

/// The flags that need no scene.
const FLAGS: &[&str] = &["diff", "keep", "json", "threads", "simd", "adapter", "plain"];

#[derive(Serialize)]
struct SelfTest {
    #[serde(flatten)]
    identity: Identity,
    platform: String,
    plain: bool,
    #[serde(flatten)]
    verdict: Verdict,
    cases: Vec<Case>,
}

#[derive(Serialize)]
struct Case {
    name: String,
    #[serde(flatten)]
    verdict: Verdict,
}

pub fn run<'a>(cpu: &mut Renderer, arguments: &'a Compare, given: &Given) -> Result<Evidence<'a>> {
    if let Some(flag) = given.except(FLAGS).next() {
        return Err(format!("--{} needs a SCENE: the self-test has its own settings", flag.name).into());
    }
    let (mut evidence, mut gpu) = (Evidence::new(arguments, FileLedger::default())?, open_gpu(&arguments.machine)?);
    let (Identity { threads, simd, .. }, adapter) = (Identity::of_cpu(cpu), Identity::of_gpu(&gpu));
    let (platform, plain) = (format!("{OS} {ARCH}"), arguments.machine.plain);
    let (identity, verdict) = (Identity { threads, simd, ..adapter }, Verdict::default());
    let mut report = SelfTest { identity, platform, plain, verdict, cases: Vec::new() };
    // Text comes as it is known, since the run is long, and a bad driver may end it.
    let say =
        |lines: Vec<String>| output::lines(lines.iter().filter(|_| !arguments.json).map(|line| output::plain(line)));
    say(report.heading())?;
    fogbow::self_test(cpu, &mut gpu, |name, views| {
        let mut verdict = Verdict::default();
        for (number, view) in views.into_iter().enumerate() {
            verdict.add(None, number, &view);
            report.verdict.add(Some(name), number, &view);
            evidence.add(name, number, view)?;
        }
        say(verdict.text(name, &format!(" in {} views", verdict.views)))
            .map(|()| report.cases.push(Case { name: name.into(), verdict }))
    })?;
    evidence.write_diff()?;
    report.print(arguments.json).map(|()| evidence)
}

impl SelfTest {
    fn heading(&self) -> Vec<String> {
        let Identity { version, cpu, simd, adapter, driver, .. } = &self.identity;
        let [simd, adapter, driver] = [simd, adapter, driver].map(|text| text.as_deref().unwrap_or_default());
        vec![
            format!("fogbow {version} self-test on {}", self.platform),
            format!("CPU: {cpu}, {simd}"),
            format!("GPU: {adapter}{}", if self.plain { ", with --plain" } else { "" }),
            format!("driver: {driver}"),
        ]
    }
}

impl Report for SelfTest {
    /// The last line.
    fn text(&self) -> Vec<String> {
        let failed = self.cases.iter().filter(|case| case.verdict.differing_pixels > 0).count();
        vec![match (failed, self.cases.len()) {
            (0, cases) => format!("passed: all {} views of {cases} cases are identical", self.verdict.views),
            (_, cases) => format!("FAILED: {failed} of {cases} cases differ"),
        }]
    }
}
