//! Lines, words and numbers.

use crate::error::Error;
use crate::io::text::{number, to_name};

/// Each line that is not blank, trimmed and after its number. A line ends in LF, CRLF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // DOS ends a file with Ctrl-Z, and some writers pad one with zeros.
    let all =
        text.trim_end_matches(['\0', '\u{1a}']).split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(all.map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// A line's first word, and the rest.
pub(super) fn keyword(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim_start()))
}

/// The words before any comment. The `#` in Windows's `-1.#IND` begins none.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let comment = text.match_indices('#').map(|(at, _)| at).find(|&at| !text[..at].ends_with(['.', ',']));
    text[..comment.unwrap_or(text.len())].split_whitespace()
}

/// A name without the quotes that some programs put around it.
pub(super) fn unquoted(name: &str) -> &str {
    name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name)
}

/// A word, cut short enough to quote in a message.
pub(super) fn excerpt(word: &str) -> String {
    format!("{:?}", to_name(&word.chars().take(60).collect::<String>()))
}

/// Up to `N` numbers, and their count. A word that is none is NaN, and so are any that are missing of the first
/// `least`. The rest are 0.
pub(super) fn numbers<const N: usize>(text: &str, least: usize) -> ([f64; N], usize) {
    let (mut values, mut count) = (std::array::from_fn(|k| if k < least { f64::NAN } else { 0.0 }), 0);
    for (value, word) in values.iter_mut().zip(words(text)) {
        (*value, count) = (number(word).unwrap_or(f64::NAN), count + 1);
    }
    (values, count)
}

/// A count or a place in a list, if the number is one.
pub(super) fn whole(value: f64) -> Option<usize> {
    (f64::from(value as u32) == value).then_some(value as usize)
}

/// Whether numbers can be drawn with.
pub(super) fn are_finite(values: &[f64]) -> bool {
    values.iter().all(|&value| (value as f32).is_finite())
}

pub(super) fn on_line(number: usize) -> impl Fn(Error) -> Error {
    move |error| error.within(format_args!("line {number}"))
}
