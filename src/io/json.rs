//! Reads JSON as programs really write it.
//!
//! Valid text of the expected types is read at full speed. Only what that refuses is mended and read again, as a tree
//! in which the last of two keys wins and a value of a neighbouring type will do.

use std::cell::OnceCell;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::lenient;
use crate::error::{Error, Result};

/// About the memory that a value of the tree takes.
const VALUE_BYTES: usize = 96;

pub(super) struct Json<'a> {
    text: &'a str,
    /// What the text should be, for an error.
    format: &'static str,
    tree: OnceCell<Result<Value>>,
}

impl<'a> Json<'a> {
    pub(super) fn new(text: &'a str, format: &'static str) -> Self {
        // Some writers pad with zeros.
        Self { text: text.trim_end_matches(['\0', '\u{1a}']), format, tree: OnceCell::new() }
    }

    /// The text as a `T`. If a tree is needed, its size in bytes must be `allowed`.
    pub(super) fn read<T: DeserializeOwned>(&self, allowed: impl FnOnce(u64) -> Result<()>) -> Result<T> {
        let invalid = |cause: &dyn std::fmt::Display| Error::invalid(format!("not {}: {cause}", self.format));
        let grow = || {
            allowed((self.text.len() + VALUE_BYTES * self.text.matches([',', '[', '{']).count()) as u64)?;
            serde_json::from_str(&mended(self.text)).map_err(|error| match error.is_eof() {
                true => Error::invalid(format!("the file is cut off: {error}")),
                false => invalid(&error),
            })
        };
        serde_json::from_str(self.text).or_else(|_| {
            let tree = self.tree.get_or_init(grow).as_ref().map_err(Clone::clone)?;
            lenient::read(tree).map_err(|cause| invalid(&cause))
        })
    }
}

/// Valid JSON, if the only faults are comments, commas after a last entry, words such as `NaN`, and bad escapes.
fn mended(mut text: &str) -> String {
    let (mut json, mut last_comma) = (String::with_capacity(text.len()), None);
    while let Some(first) = text.chars().next() {
        let length = match first {
            _ if first.is_whitespace() => {
                json.push(if first == '\n' { first } else { ' ' });
                first.len_utf8()
            }
            '/' if text.starts_with("//") => text.find(['\n', '\r']).unwrap_or(text.len()),
            '/' if text.starts_with("/*") => text.find("*/").map_or(text.len(), |end| end + 2),
            '{' | '[' | ':' | ',' | ']' | '}' => {
                if let Some(place) = last_comma.take().filter(|_| matches!(first, ']' | '}')) {
                    json.replace_range(place..=place, " ");
                }
                last_comma = (first == ',').then_some(json.len());
                json.push(first);
                1
            }
            _ => {
                last_comma = None;
                if first == '"' { copy_string(text, &mut json) } else { copy_word(text, &mut json) }
            }
        };
        text = &text[length..];
    }
    json
}

/// Copies the word that `text` begins with, as a string unless JSON has it, and gives its length.
fn copy_word(text: &str, json: &mut String) -> usize {
    let word = text.split(|c: char| c.is_whitespace() || "{}[]:,\"".contains(c)).next().unwrap_or(text);
    match word {
        "None" => json.push_str("null"),
        _ if serde_json::from_str::<Value>(word).is_ok() => json.push_str(word),
        _ => json.push_str(&Value::from(word).to_string()),
    }
    word.len()
}

/// Likewise a string. Half a surrogate pair becomes U+FFFD, and the backslash of a Windows path stays one.
fn copy_string(text: &str, json: &mut String) -> usize {
    let unit = |rest: &str| {
        u16::from_str_radix(rest.strip_prefix("\\u")?.get(..4).filter(|hex| !hex.starts_with('+'))?, 16).ok()
    };
    let mut rest = &text[1..];
    json.push('"');
    while let Some(place) = rest.find(|c| matches!(c, '"' | '\\' | ..' ')) {
        json.push_str(&rest[..place]);
        rest = &rest[place..];
        let (taken, instead) = match (rest.as_bytes(), unit(rest)) {
            ([b'"', ..], _) => {
                json.push('"');
                return text.len() - rest.len() + 1;
            }
            (_, Some(0xd800..0xdc00)) if matches!(unit(&rest[6..]), Some(0xdc00..0xe000)) => (12, None),
            (_, Some(0xd800..0xe000)) => (6, Some("\u{fffd}")),
            (_, Some(_)) => (6, None),
            ([b'\\', escaped, ..], _) if b"\"\\/bfnrt".contains(escaped) => (2, None),
            ([b'\\', ..], _) => (1, Some("\\\\")),
            _ => (1, Some(" ")),
        };
        json.push_str(instead.unwrap_or(&rest[..taken]));
        rest = &rest[taken..];
    }
    text.len()
}
