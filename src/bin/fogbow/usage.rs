//! Puts a usage error in one line, with only such tips as are true.

use clap::CommandFactory;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::arguments::Arguments;

pub fn one_line(mut error: clap::Error) -> String {
    // clap advises passing any unknown flag as a value, and may offer a similar one that means something else.
    if error.kind() == ErrorKind::UnknownArgument {
        error.remove(ContextKind::Suggested);
    }
    let flag = match error.get(ContextKind::InvalidArg).filter(|_| error.kind() == ErrorKind::UnknownArgument) {
        Some(ContextValue::String(flag)) => flag.clone(),
        _ => String::new(),
    };
    let owners = commands_with(&flag);
    if !owners.is_empty() {
        error.remove(ContextKind::SuggestedArg);
    }
    let text = error.to_string();
    let wanted = text.split("\n\n").take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    let mut parts: Vec<_> = wanted.map(|part| part.lines().map(str::trim).collect::<Vec<_>>().join(" ")).collect();
    parts.extend((!owners.is_empty()).then(|| format!("tip: it goes after {}", owners.join(" or "))));
    parts.retain(|part| !part.is_empty());
    parts.join("; ").trim_start_matches("error: ").to_owned()
}

/// The commands that have this flag, in quotes.
fn commands_with(flag: &str) -> Vec<String> {
    let is_it = |argument: &clap::Arg| {
        argument.get_long().is_some_and(|long| flag == format!("--{long}"))
            || argument.get_short().is_some_and(|short| flag == format!("-{short}"))
    };
    let all = Arguments::command();
    all.get_subcommands()
        .filter(|command| command.get_arguments().any(is_it))
        .map(|command| format!("'{}'", command.get_name()))
        .collect()
}
