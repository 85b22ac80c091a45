//! Lines, words and numbers.

use std::str::FromStr;

use crate::error::{Error, Result};

/// Each line that is not blank, trimmed and after its number. A line ends in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let all = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(all.map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// A line's first word, and the rest.
pub(super) fn keyword(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim_start()))
}

/// The words before any comment.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split('#').next().unwrap_or_default().split_whitespace()
}

/// A name without the quotes that some programs put around it.
pub(super) fn unquoted(name: &str) -> &str {
    name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name)
}

/// A word, cut short enough to quote in a message.
pub(super) fn excerpt(word: &str) -> String {
    format!("{:?}", word.chars().take(40).collect::<String>())
}

/// Programs that follow their user's locale write a comma for the point.
pub(super) fn number(word: &str) -> Result<f64> {
    let parsed = f64::from_str(word).or_else(|_| word.replacen(',', ".", 1).parse());
    parsed.map_err(|_| Error::invalid(format!("{} is not a number", excerpt(word))))
}

/// Up to `N` numbers, of which there must be `least`, and their count. The rest are 0.
pub(super) fn numbers<const N: usize>(text: &str, least: usize) -> Result<([f64; N], usize)> {
    let (mut values, mut count) = ([0.0; N], 0);
    for (value, word) in values.iter_mut().zip(words(text)) {
        (*value, count) = (number(word)?, count + 1);
    }
    if count < least {
        return Err(Error::invalid(format!("it has {count} of the {least} numbers that it needs")));
    }
    Ok((values, count))
}

pub(super) fn on_line(number: usize) -> impl Fn(Error) -> Error {
    move |error| error.within(format_args!("line {number}"))
}
