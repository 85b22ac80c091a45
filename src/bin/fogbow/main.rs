//! The `fogbow` command: a thin client of the library's public API.

mod arguments;
mod backend;
mod bench;
mod blank;
mod compare;
mod files;
mod info;
mod notices;
mod output;
mod relative;
mod render;
mod shot;
mod stop;
mod usage;
mod values;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::arguments::{Arguments, Command};

/// Every failure ends the same way, so only its message matters.
type Result<T, E = Box<dyn std::error::Error + Send + Sync>> = std::result::Result<T, E>;

fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", feature = "gpu"))]
    quiet_wayland();
    stop::cleanly(run)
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
    match Arguments::try_parse().map(|arguments| arguments.command) {
        Ok(Command::Render(arguments)) => render::run(&arguments)?,
        Ok(Command::Compare(arguments)) => return compare::run(&arguments),
        Ok(Command::Bench(arguments)) => bench::run(&arguments)?,
        Ok(Command::Info(arguments)) => info::run(&arguments)?,
        Ok(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "fogbow", &mut script);
            output::lines([String::from_utf8(script)?.trim_end()])?;
        }
        Err(error) if error.use_stderr() => return Err(usage::one_line(error).into()),
        Err(help) => output::lines([help.to_string().trim_end()])?,
    }
    Ok(ExitCode::SUCCESS)
}
