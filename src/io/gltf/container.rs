//! Finds the JSON and the binary chunk of a file. The content tells GLB from text, since names are often wrong.

use std::ops::Range;

use serde::Deserialize;

use super::schema::{Asset, Document};
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::json::Json;
use crate::io::text::{decode, number};

const GLB_HEADER_BYTES: usize = 12;
const CHUNK_HEADER_BYTES: usize = 8;
/// About the memory that an object of the JSON can take, however short its text.
const OBJECT_BYTES: u64 = 512;

/// The document, and where a GLB's binary chunk is.
pub(super) fn open(bytes: &[u8], context: &Context) -> Result<(Document, Option<Range<usize>>)> {
    if bytes.is_empty() {
        return Err(Error::invalid("the file is empty"));
    }
    let (json, binary) = if bytes.starts_with(b"glTF") { split_glb(bytes)? } else { (bytes, None) };
    let text = decode(json);
    context.spend(OBJECT_BYTES * text.matches('{').count() as u64)?;
    let (json, spend) = (Json::new(&text, "valid glTF"), |bytes| context.spend(bytes));
    let document = json.read::<Document>(spend).or_else(|error| {
        // Another version explains any other fault.
        json.read::<Header>(spend).map_or(Ok(()), |header| check_asset(&header.asset)).and(Err(error))
    })?;
    check_asset(&document.asset).map(|()| (document, binary))
}

#[derive(Deserialize)]
struct Header {
    asset: Asset,
}

/// A later minor version can be read, unless the file says that it cannot.
fn check_asset(asset: &Asset) -> Result<()> {
    check_version(asset.version.as_deref().unwrap_or("2.0"))?;
    match asset.min_version.as_deref().filter(|least| number(least.trim()).is_none_or(|least| least > 2.0)) {
        Some(least) if least != "2.0.0" => {
            Err(Error::invalid(format!("the file needs glTF {least}, and only 2.0 is supported")))
        }
        _ => Ok(()),
    }
}

fn check_version(version: &str) -> Result<()> {
    match version.trim().split('.').next() {
        Some("2") => Ok(()),
        _ => Err(Error::invalid(format!("the file is glTF {version}, and only glTF 2 is supported"))),
    }
}

fn split_glb(bytes: &[u8]) -> Result<(&[u8], Option<Range<usize>>)> {
    let word = |at: usize| span(bytes, at, 4).map(|word| u32::from_le_bytes(word.as_chunks().0[0]) as usize);
    check_version(&word(4)?.to_string())?;
    // Writers miscount the total, so it only tells a file that is cut off from one that has something appended.
    let (total, mut json, mut at) = (word(8)?, None, GLB_HEADER_BYTES);
    loop {
        let is_binary = |at: usize| bytes.get(at + 4..).is_some_and(|rest| rest.starts_with(b"BIN\0"));
        // A chunk's length may lack its padding.
        at = if is_binary(at.next_multiple_of(4)) { at.next_multiple_of(4) } else { at };
        if let Some(json) = json.filter(|_| !is_binary(at) && total <= at + CHUNK_HEADER_BYTES) {
            return Ok((json, None));
        }
        let start = at + CHUNK_HEADER_BYTES;
        let data = span(bytes, start, word(at)?)?;
        match (&bytes[at + 4..start], json) {
            (b"JSON", None) => json = Some(data),
            (b"BIN\0", Some(json)) => return Ok((json, Some(start..start + data.len()))),
            (_, None) => return Err(Error::invalid("the file does not begin with a JSON chunk")),
            _ => {}
        }
        at = start + data.len();
    }
}

fn span(bytes: &[u8], start: usize, len: usize) -> Result<&[u8]> {
    let end = start.saturating_add(len);
    let cut_off = || Error::invalid(format!("the file is cut off: it needs {end} bytes, but has {}", bytes.len()));
    bytes.get(start..end).ok_or_else(cut_off)
}
