//! All that the command prints. `println!` panics on a closed pipe, so nothing else writes to the terminal.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::Serialize;

use crate::Result;

/// Whether the reader of an output has gone, as `head` does once it has enough.
pub static READER_IS_GONE: AtomicBool = AtomicBool::new(false);

pub fn lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
    write(|out| lines.into_iter().try_for_each(|line| writeln!(out, "{}", line.as_ref())))
}

pub fn bytes(bytes: &[u8]) -> Result<()> {
    write(|out| out.write_all(bytes))
}

fn write(fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = fill(&mut out).and_then(|()| out.flush());
    READER_IS_GONE.fetch_or(written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe), Relaxed);
    Ok(written.map_err(|error| format!("standard output cannot be written: {error}"))?)
}

/// What a command has to say, to programs as JSON and to people as text.
pub trait Report: Serialize {
    fn text(&self) -> Vec<String>;

    fn print(&self, as_json: bool) -> Result<()> {
        if as_json { lines([json(self)?]) } else { lines(self.text().iter().map(|line| plain(line))) }
    }
}

/// Prints an error or a warning. If standard error is closed there is nobody left to tell.
pub fn complain(level: &str, message: &str) {
    // A progress bar may be on the line.
    let clear = if io::stderr().is_terminal() { "\r\u{1b}[K" } else { "" };
    let _ = writeln!(io::stderr(), "{clear}fogbow: {level}: {}", plain(message));
}

/// Whether a character of a name could start a line, steer the terminal, reorder the text around it, or break XML.
fn is_active(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

pub fn plain(text: &str) -> String {
    text.replace(is_active, "\u{fffd}")
}

/// JSON on one line, with the escapes that the format leaves optional.
pub fn json(value: &(impl Serialize + ?Sized)) -> Result<String> {
    let json = serde_json::to_string(value)?;
    let mut text = String::with_capacity(json.len());
    for c in json.chars() {
        if is_active(c) { text += &format!("\\u{:04x}", u32::from(c)) } else { text.push(c) }
    }
    Ok(text)
}
