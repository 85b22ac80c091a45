//! The flags that were typed, for reporting them and passing them on. They come from the parser, so a new flag is
//! among them with no code of its own.

use std::ffi::{OsStr, OsString};

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, CommandFactory};

use crate::arguments::Arguments;

pub struct Flag {
    /// Without its dashes.
    pub name: String,
    /// A switch has none.
    pub value: Option<OsString>,
}

/// Those that do more than repeat a default.
pub struct Given(Vec<Flag>);

impl Given {
    pub fn of(matches: &ArgMatches) -> Self {
        let all = Arguments::command();
        let command = matches.subcommand().and_then(|(name, matches)| Some((all.find_subcommand(name)?, matches)));
        let of_command = |(command, matches): (&clap::Command, _)| {
            command.get_arguments().filter_map(|argument| typed(argument, matches)).flatten().collect()
        };
        Self(command.map(of_command).unwrap_or_default())
    }

    pub fn except(&self, names: &[&str]) -> impl Iterator<Item = &Flag> {
        self.0.iter().filter(move |flag| !names.contains(&flag.name.as_str()))
    }
}

fn typed(argument: &Arg, matches: &ArgMatches) -> Option<Vec<Flag>> {
    let (id, name) = (argument.get_id().as_str(), argument.get_long()?);
    let values = matches.get_raw(id).filter(|_| matches.value_source(id) == Some(ValueSource::CommandLine))?;
    // `--studio` has a curve of its own, so beside it the usual one is a choice.
    let is_choice = id == "tone" && matches.get_flag("studio");
    let is_new = |value: &&OsStr| is_choice || argument.get_default_values().iter().all(|default| default != value);
    let flag =
        |value: &OsStr| Flag { name: name.into(), value: argument.get_action().takes_values().then(|| value.into()) };
    Some(values.filter(is_new).map(flag).collect())
}

impl Flag {
    /// As one word of a command.
    pub fn word(&self) -> OsString {
        let mut word = OsString::from(format!("--{}", self.name));
        word.extend(self.value.iter().flat_map(|value| [OsStr::new("="), value]));
        word
    }

    /// The data output whose file it names, if it does.
    pub fn output(&self) -> Option<&str> {
        self.name.strip_prefix("out-")
    }
}
