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
mod stop;
mod values;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::arguments::{Arguments, Command};

/// Every failure ends the same way, so only its message matters.
type Result<T, E = Box<dyn std::error::Error + Send + Sync>> = std::result::Result<T, E>;

fn main() -> ExitCode {
    stop::cleanly(run).unwrap_or_else(|error| {
        output::complain("error", &error.to_string());
        ExitCode::from(stop::FAILURE)
    })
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
        Err(error) if error.use_stderr() => return Err(arguments::one_line(&error).into()),
        Err(help) => output::lines([help.to_string().trim_end()])?,
    }
    Ok(ExitCode::SUCCESS)
}
