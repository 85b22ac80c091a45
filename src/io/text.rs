//! Bytes as text, words as numbers, and text as what may be shown.
//!
//! Text is UTF-8 unless a byte-order mark says otherwise; no other encoding is guessed. But names in a Windows code
//! page must stay apart, and must find their files. So a byte that is not UTF-8 is kept, as a private character.

use std::borrow::Cow;
use std::path::PathBuf;

use encoding_rs::{UTF_8, X_USER_DEFINED};

/// The longest message, in characters. A longer one quotes a file at length, and loses its middle.
const LONGEST_MESSAGE: usize = 800;

/// The text in `bytes`. Different bytes give different texts.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match UTF_8.decode(bytes) {
        (_, encoding, true) if encoding == UTF_8 => {
            let chunks = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks();
            let kept = |stray| X_USER_DEFINED.decode_without_bom_handling(stray).0;
            chunks.flat_map(|chunk| [chunk.valid().into(), kept(chunk.invalid())]).collect::<String>().into()
        }
        (text, ..) => text,
    }
}

/// A number in any spelling that has one meaning, finite or not.
#[inline]
pub(super) fn number(word: &str) -> Option<f64> {
    word.parse().ok().or_else(|| respelled(word).parse().ok())
}

/// A number that was written for a locale, for Fortran, for C, or by Windows's `printf`, as Rust writes it.
#[cold]
fn respelled(word: &str) -> String {
    let word = word.to_ascii_lowercase().replace('\u{2212}', "-");
    if word.contains(".#") || word.contains(",#") || word.contains("nan(") {
        return "nan".to_owned();
    }
    let word = word.trim_end_matches([',', ';', 'f']).replace('d', "e");
    let Some((whole, fraction)) = word.rsplit_once([',', '.']) else { return word };
    // Marks between thousands can only be told from the point if they are the other one.
    let mark = if word[whole.len()..].starts_with(',') { '.' } else { ',' };
    let has_thousands = whole.split(mark).skip(1).all(|group| group.len() == 3);
    format!("{}.{fraction}", if has_thousands { whole.replace(mark, "") } else { whole.to_owned() })
}

/// The byte that a character of [`decode`]'s stands for, if it is not text.
fn stray_byte(c: char) -> Option<u8> {
    matches!(c, '\u{f780}'..='\u{f7ff}').then_some(c as u8)
}

/// A decoded name with the bytes that it had.
pub(super) fn to_path(name: &str) -> PathBuf {
    #[cfg(unix)]
    if name.chars().any(|c| stray_byte(c).is_some()) {
        let bytes = name.chars().flat_map(|c| stray_byte(c).map_or_else(|| c.to_string().into(), |byte| vec![byte]));
        return <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes.collect()).into();
    }
    name.into()
}

/// A decoded name as users see it.
pub(super) fn to_name(name: &str) -> String {
    name.replace(|c| stray_byte(c).is_some(), "\u{fffd}")
}

/// A message as one plain line of bounded length, whatever it quotes from a file.
pub(super) fn printable(message: &str) -> String {
    let shown = |c: char| match stray_byte(c) {
        Some(byte) => format!("\\x{byte:02x}"),
        None if c.is_control() => c.escape_default().to_string(),
        None => c.to_string(),
    };
    let (count, half) = (message.chars().count(), LONGEST_MESSAGE / 2);
    if count <= LONGEST_MESSAGE {
        return message.chars().map(shown).collect();
    }
    message.chars().take(half).chain("...".chars()).chain(message.chars().skip(count - half)).map(shown).collect()
}
