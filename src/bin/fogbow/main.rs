//! The `fogbow` command: a thin client of the library's public API.

mod arguments;
mod backdrop;
mod backend;
mod bench;
mod blank;
mod boxes;
mod chart;
#[cfg(feature = "gpu")]
mod compare;
mod diff;
mod files;
mod folder;
mod gif;
mod given;
mod history;
mod identity;
mod info;
mod lighting;
mod models;
mod notices;
mod output;
mod relative;
mod render;
mod sheet;
mod shot;
mod stop;
mod usage;
mod values;
mod views;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::OnceLock;

use clap::{CommandFactory, FromArgMatches};

use crate::arguments::{Arguments, Command};
use crate::given::Given;

/// Every failure ends the same way, so only its message matters.
type Result<T, E = Box<dyn std::error::Error + Send + Sync>> = std::result::Result<T, E>;

/// The words of the command line, of which the first names the program. Python's package has its own.
static WORDS: OnceLock<Vec<OsString>> = OnceLock::new();

pub fn main() -> ExitCode {
    start()
}

fn start() -> ExitCode {
    #[cfg(all(target_os = "linux", feature = "gpu"))]
    quiet_wayland();
    stop::cleanly(run)
}

/// Runs the command within a program that does nothing else, and that another run starts by the first of these `words`.
pub fn main_with(words: Vec<OsString>) -> ExitCode {
    WORDS.get_or_init(|| words);
    start()
}

/// The file that starts another run.
fn own_file() -> std::io::Result<PathBuf> {
    WORDS.get().and_then(|words| words.first()).map_or_else(std::env::current_exe, std::path::absolute)
}

/// Mesa looks for a Wayland display as it lists adapters, and with no runtime folder its library complains on standard
/// error. Given a socket's whole path, it finds none and says nothing.
#[cfg(all(target_os = "linux", feature = "gpu"))]
#[allow(unsafe_code)]
fn quiet_wayland() {
    let is_a_path = |name| std::env::var_os(name).is_some_and(|value| std::path::Path::new(&value).is_absolute());
    if !is_a_path("XDG_RUNTIME_DIR") && !is_a_path("WAYLAND_DISPLAY") {
        // SAFETY: this is the first thing that the program does, so there is no other thread to read the environment.
        unsafe { std::env::set_var("WAYLAND_DISPLAY", "/dev/null") };
    }
}

fn run() -> Result<ExitCode> {
    let parse = |matches| Ok((Arguments::from_arg_matches(&matches)?.command, Given::of(&matches)));
    let words = WORDS.get().cloned().unwrap_or_else(|| std::env::args_os().collect());
    match Arguments::command().try_get_matches_from(words).and_then(parse) {
        Ok((Command::Render(arguments), _)) => return folder::run(&arguments),
        Ok((Command::Diff(arguments), _)) => return diff::run(&arguments),
        #[cfg(feature = "gpu")]
        Ok((Command::Compare(arguments), given)) => return compare::run(&arguments, &given),
        #[cfg(not(feature = "gpu"))]
        Ok((Command::Compare(arguments), _)) => drop(backend::Backend::gpu(&arguments.machine)?),
        Ok((Command::Bench(arguments), given)) => return bench::run(&arguments, &given),
        Ok((Command::Chart(arguments), _)) => chart::run(&arguments)?,
        Ok((Command::Info(arguments), _)) => info::run(&arguments)?,
        Ok((Command::Completions { shell }, _)) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "fogbow", &mut script);
            output::lines([String::from_utf8(script)?.trim_end()])?;
        }
        Err(error) if error.use_stderr() => return Err(usage::one_line(error).into()),
        Err(help) => output::lines([help.to_string().trim_end()])?,
    }
    Ok(ExitCode::SUCCESS)
}
