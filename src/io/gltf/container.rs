//! Finds the JSON and the binary chunk of a file. The content tells GLB from text, since names are often wrong.

use serde::Deserialize;

use super::schema::Document;
use crate::error::{Error, Result};
use crate::io::Context;

const GLB_HEADER_BYTES: usize = 12;
const CHUNK_HEADER_BYTES: usize = 8;
/// About the memory that an object of the JSON can take, however short its text.
const OBJECT_BYTES: u64 = 512;

/// The document, and a GLB's binary chunk.
pub(super) fn open<'a>(bytes: &'a [u8], context: &Context) -> Result<(Document, Option<&'a [u8]>)> {
    if bytes.is_empty() {
        return Err(Error::invalid("the file is empty"));
    }
    let (json, binary) = if bytes.starts_with(b"glTF") { split_glb(bytes)? } else { (bytes, None) };
    let (text, ..) = encoding_rs::UTF_8.decode(json);
    // Some writers pad the chunk with zeros, where the format asks for spaces.
    let text = text.trim_end_matches('\0');
    context.spend(OBJECT_BYTES * text.matches('{').count() as u64)?;
    let document = serde_json::from_str::<Document>(text).map_err(|error| explain(text, &error))?;
    check_version(&document.asset.version)?;
    Ok((document, binary))
}

fn check_version(version: &str) -> Result<()> {
    match version.split('.').next() {
        Some("2") => Ok(()),
        _ => Err(Error::invalid(format!("the file is glTF {version}, and only glTF 2 is supported"))),
    }
}

/// Parses a refused text again, more slowly, to say what is wrong with it and where.
fn explain(text: &str, error: &serde_json::Error) -> Error {
    #[derive(Deserialize)]
    struct Header {
        asset: super::schema::Asset,
    }
    if error.is_eof() {
        return Error::invalid(format!("the file is cut off: {error}"));
    }
    if let Ok(Err(old)) = serde_json::from_str::<Header>(text).map(|header| check_version(&header.asset.version)) {
        return old;
    }
    match serde_path_to_error::deserialize::<_, Document>(&mut serde_json::Deserializer::from_str(text)) {
        Err(placed) => Error::invalid(format!("not valid glTF: {placed}")),
        Ok(_) => Error::invalid(format!("not valid glTF: {error}")),
    }
}

fn split_glb(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>)> {
    let word = |at: usize| span(bytes, at, 4).map(|word| u32::from_le_bytes(word.as_chunks().0[0]) as usize);
    check_version(&word(4)?.to_string())?;
    let whole = span(bytes, 0, word(8)?)?;
    let (mut json, mut binary) = (None, None);
    let mut at = GLB_HEADER_BYTES;
    while at + CHUNK_HEADER_BYTES <= whole.len() {
        let data = span(whole, at + CHUNK_HEADER_BYTES, word(at)?)?;
        match &whole[at + 4..at + CHUNK_HEADER_BYTES] {
            b"JSON" => json = json.or(Some(data)),
            b"BIN\0" => binary = binary.or(Some(data)),
            _ => {}
        }
        at += CHUNK_HEADER_BYTES + data.len();
    }
    Ok((json.ok_or_else(|| Error::invalid("the file has no JSON chunk"))?, binary))
}

fn span(bytes: &[u8], start: usize, len: usize) -> Result<&[u8]> {
    let end = start.saturating_add(len);
    let cut_off = || Error::invalid(format!("the file is cut off: it needs {end} bytes, but has {}", bytes.len()));
    bytes.get(start..end).ok_or_else(cut_off)
}
