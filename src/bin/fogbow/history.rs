//! The file of `bench --history`: a line of JSON for each result, which is that of `bench --json` with a label and a
//! time. People keep it in version control and edit it, so it is read however it was saved.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::SystemTime;

use encoding_rs::{Encoding, UTF_8};
use fogbow::FileLedger;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::identity::Identity;
use crate::{Result, output, stop};

/// What is read of a line. Release 0.1.0 printed no settings, but gave the size and the samples beside them.
#[derive(Deserialize)]
pub struct Entry {
    pub scene: String,
    pub median_ms: f64,
    pub label: Option<String>,
    #[serde(flatten)]
    pub identity: Identity,
    #[serde(default)]
    settings: BTreeMap<String, Value>,
    width: Option<u32>,
    height: Option<u32>,
    samples: Option<u32>,
}

impl Entry {
    /// The scene and its settings.
    pub fn workload(&self) -> String {
        let size = self.width.zip(self.height).map(|(width, height)| format!("{width}x{height}"));
        let samples = self.samples.filter(|&count| count != 1).map(|count| format!("samples {count}"));
        let setting = |(name, value): (&String, &Value)| match value {
            Value::Bool(true) => name.clone(),
            Value::String(text) => format!("{name} {text}"),
            other => format!("{name} {other}"),
        };
        let others = self.settings.iter().filter(|(name, _)| !["size", "samples"].contains(&name.as_str()));
        [self.scene.clone()]
            .into_iter()
            .chain(size)
            .chain(samples)
            .chain(others.map(setting))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

fn in_file(path: &Path, cause: impl std::fmt::Display) -> String {
    format!("{}: {cause}", path.display())
}

pub fn read(path: &Path) -> Result<Vec<Entry>> {
    let bytes = fs::read(path).map_err(|error| in_file(path, format_args!("cannot be read: {error}")))?;
    Ok(parse(&bytes).map_err(|error| in_file(path, error))?)
}

fn parse(bytes: &[u8]) -> Result<Vec<Entry>> {
    let entry = |(number, line): (usize, &str)| match serde_json::from_str::<Entry>(line) {
        Ok(entry) if (1e-9..1e12).contains(&entry.median_ms) => Ok(entry),
        Ok(entry) => Err(format!("line {number}: median_ms is {:?}, which is no frame's time", entry.median_ms).into()),
        Err(error) => {
            let cause = error.to_string().replace(" at line 1 column", " at column");
            Err(format!("line {number} is not a result of `fogbow bench`: {cause}").into())
        }
    };
    // Files that are joined keep their byte order marks.
    let text = UTF_8.decode(bytes).0;
    let lines = (1..).zip(text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()));
    lines.filter(|(_, line)| !line.is_empty()).map(entry).collect()
}

/// Refuses, before anything is timed, a file that is no history or that cannot be added to.
pub fn claim(path: &Path, ledger: &mut FileLedger) -> Result<()> {
    ledger.claim(path)?;
    if path.is_file() {
        let (mut bytes, file) = (Vec::new(), File::options().read(true).append(true).open(path));
        file.and_then(|mut file| file.read_to_end(&mut bytes)).map_err(|error| unwritable(path, error))?;
        if Encoding::for_bom(&bytes).is_some_and(|(encoding, _)| encoding != UTF_8) {
            return Err(in_file(path, "is UTF-16: save it as UTF-8 to add to it").into());
        }
        parse(&bytes).map_err(|error| in_file(path, error))?;
    }
    Ok(())
}

fn unwritable(path: &Path, error: io::Error) -> String {
    in_file(path, format_args!("cannot be written: {error}"))
}

/// Adds all the results or none.
pub fn append<T: Serialize>(path: &Path, label: Option<&str>, results: &[T]) -> Result<()> {
    #[derive(Serialize)]
    struct Line<'a, T> {
        label: Option<&'a str>,
        time: u64,
        #[serde(flatten)]
        result: &'a T,
    }
    let time = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs());
    let lines = results.iter().map(|result| output::json(&Line { label, time, result })).collect::<Result<Vec<_>>>()?;
    stop::uninterrupted(path, || add_lines(path, &lines).map_err(|error| unwritable(path, error)))
}

fn add_lines(path: &Path, lines: &[String]) -> io::Result<()> {
    let (is_regular, mut older) = (path.metadata().map_or(true, |found| found.is_file()), Vec::new());
    let mut file = File::options().read(is_regular).append(true).create(true).open(path)?;
    if is_regular {
        // Other runs may be adding to it. A file system with no locks still appends.
        let _ = file.lock();
        file.read_to_end(&mut older)?;
    }
    let ending = if older.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
    let start = if older.last().is_some_and(|&last| last != b'\n') { ending } else { "" };
    let text = [start, &lines.join(ending), ending].concat();
    file.write_all(text.as_bytes()).inspect_err(|_| drop(file.set_len(older.len() as u64)))
}
