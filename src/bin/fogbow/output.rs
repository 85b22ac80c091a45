//! All that the command prints. `println!` panics on a closed pipe, so nothing else writes to the terminal.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;

use crate::Result;

pub fn lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = lines.into_iter().try_for_each(|line| writeln!(out, "{}", line.as_ref())).and_then(|()| out.flush());
    Ok(written.map_err(|error| format!("standard output cannot be written: {error}"))?)
}

/// What a command has to say, to programs as JSON and to people as text.
pub trait Report: Serialize {
    fn text(&self) -> Vec<String>;

    fn print(&self, as_json: bool) -> Result<()> {
        if as_json { lines([serde_json::to_string(self)?]) } else { lines(self.text().iter().map(|line| plain(line))) }
    }
}

/// Prints all of a scene's warnings as one.
pub fn warn(scene: &Path, warnings: &[String]) {
    if !warnings.is_empty() {
        complain("warning", &format!("{}: {}", scene.display(), warnings.join("; ")));
    }
}

/// Prints an error or a warning. If standard error is closed there is nobody left to tell.
pub fn complain(level: &str, message: &str) {
    let _ = writeln!(io::stderr(), "fogbow: {level}: {}", plain(message));
}

/// Keeps a name from a file or an argument from starting a line or steering the terminal.
fn plain(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}
