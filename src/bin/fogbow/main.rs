//! The `fogbow` command: a thin client of the library's public API.

mod arguments;
mod backend;
mod bench;
mod compare;
mod files;
mod info;
mod output;
mod render;
mod shot;
mod values;

use std::process::ExitCode;

use clap::Parser;

use crate::arguments::{Arguments, Command};

/// Every failure ends the same way, so only its message matters.
type Result<T, E = Box<dyn std::error::Error + Send + Sync>> = std::result::Result<T, E>;

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        output::complain("error", &error.to_string());
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode> {
    files::stop_cleanly_on_signals()?;
    match Arguments::try_parse().map(|arguments| arguments.command) {
        Ok(Command::Render(arguments)) => render::run(&arguments)?,
        Ok(Command::Compare(arguments)) => return compare::run(&arguments),
        Ok(Command::Bench(arguments)) => bench::run(&arguments)?,
        Ok(Command::Info(arguments)) => info::run(&arguments)?,
        Err(error) if error.use_stderr() => return Err(arguments::one_line(&error).into()),
        Err(help) => output::lines([help.to_string().trim_end()])?,
    }
    Ok(ExitCode::SUCCESS)
}
