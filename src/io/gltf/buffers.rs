//! The bytes behind buffers, buffer views and URIs.

use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::OnceLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use percent_encoding::percent_decode_str;

use super::Source;
use super::compression::unpack_view;
use super::schema::{Buffer, BufferView, Document, Whole};
use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::extension;
use crate::io::files::unreadable;
use crate::io::text::decode;

/// Those that glTF advises.
const BUFFER_EXTENSIONS: [&str; 3] = ["bin", "glbin", "glbuf"];

pub(super) struct Buffers {
    /// The content of each file, chunk and data URI, as a part of some bytes; and which of those each of a document's buffers is.
    contents: Vec<(Vec<u8>, Range<usize>)>,
    places: Vec<usize>,
    /// That of each compressed view, once it is needed.
    unpacked: Vec<OnceLock<Result<Vec<u8>>>>,
}

impl Buffers {
    /// The model's own `file` has any `binary_chunk`.
    pub(super) fn read(
        document: &Document,
        file: Vec<u8>,
        binary_chunk: Option<Range<usize>>,
        context: &Context,
    ) -> Result<Self> {
        // A buffer that only compressed views lie in is a fallback, which need not exist.
        let holder = |view: &BufferView| view.extensions.meshopt.as_ref().map_or(view.buffer, |packed| packed.buffer).0;
        let needed: HashSet<_> = document.buffer_views.iter().map(holder).collect();
        let (mut contents, mut files) = (vec![Default::default()], HashMap::new());
        let mut binary_chunk = binary_chunk.map(|chunk| (file, chunk));
        let mut place = |index: usize, buffer: &Buffer| {
            let place =
                match (buffer.uri.as_deref().filter(|uri| !uri.is_empty()), binary_chunk.take_if(|_| index == 0)) {
                    (Some(uri), _) if is_data(uri) => push(&mut contents, whole(data_of(uri)?)),
                    (Some(uri), _) => match files.entry(find_buffer(uri, context)?) {
                        Entry::Occupied(known) => *known.get(),
                        Entry::Vacant(new) => {
                            let bytes = context.read(new.key()).map_err(|error| error.within(uri))?;
                            *new.insert(push(&mut contents, whole(bytes)))
                        }
                    },
                    (None, Some(chunk)) => push(&mut contents, chunk),
                    (None, None) => return Err(Error::invalid("it has neither a uri nor a binary chunk")),
                };
            // The length may count padding that was not written.
            let (needed, found) = (buffer.byte_length, contents[place].1.len());
            if found.next_multiple_of(4) < needed.0 {
                return Err(Error::invalid(format!(
                    "the data is cut off: its byteLength is {needed}, but it has {found}"
                )));
            }
            Ok(place)
        };
        let read = |(index, buffer): (usize, &Buffer)| match needed.contains(&index) {
            true => place(index, buffer).map_err(|error| error.within(format_args!("buffers[{index}]"))),
            false => Ok(0),
        };
        let places = document.buffers.iter().enumerate().map(read).collect::<Result<_>>()?;
        Ok(Self { contents, places, unpacked: vec![OnceLock::new(); document.buffer_views.len()] })
    }

    pub(super) fn total_bytes(&self) -> usize {
        self.contents.iter().map(|(_, part)| part.len()).sum()
    }

    fn slice(&self, view: Whole, buffer: Whole, offset: Whole, length: Whole) -> Result<&[u8]> {
        let (bytes, part) = &self.contents[*buffer.of(&self.places, "buffers")?];
        let (buffer, end) = (&bytes[part.clone()], offset.0.saturating_add(length.0));
        buffer.get(offset.0..end).ok_or_else(|| {
            Error::invalid(format!("bufferViews[{view}] ends at byte {end}, but its buffer has {}", buffer.len()))
        })
    }
}

fn whole(bytes: Vec<u8>) -> (Vec<u8>, Range<usize>) {
    let all = 0..bytes.len();
    (bytes, all)
}

fn push<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}

fn find_buffer(uri: &str, context: &Context) -> Result<PathBuf> {
    let path = find(uri, context)?;
    // Any bytes will do as a buffer, so a model could otherwise show whatever file lies beside it.
    if context.options.root.is_none() && !BUFFER_EXTENSIONS.contains(&&*extension(&path)) {
        return Err(unreadable("without --root, a buffer must be a .bin, .glbin or .glbuf file").within(uri));
    }
    Ok(path)
}

pub(super) fn is_data(uri: &str) -> bool {
    uri.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:"))
}

/// What a data URI holds.
pub(super) fn data_of(uri: &str) -> Result<Vec<u8>> {
    let (media_type, data) = uri.split_once(',').ok_or_else(|| Error::invalid("a data URI has no comma"))?;
    let data = Cow::from(percent_decode_str(data));
    if !media_type.to_ascii_lowercase().ends_with(";base64") {
        return Ok(data.into_owned());
    }
    // Some encoders break their lines.
    let unbroken = || data.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect::<Vec<_>>();
    let bytes = STANDARD_PAD_INDIFFERENT.decode(&data).or_else(|_| STANDARD_PAD_INDIFFERENT.decode(unbroken()));
    bytes.map_err(|error| Error::invalid(format!("a data URI is not valid base64: {error}")))
}

fn unescaped(uri: &str) -> String {
    decode(&Cow::from(percent_decode_str(uri))).into_owned()
}

/// The file that a URI names, whether or not its writer percent-encoded it.
pub(super) fn find(uri: &str, context: &Context) -> Result<PathBuf> {
    let (name, find) = (unescaped(uri), |name| context.find(name, context.home()));
    find(&name).or_else(|error| if name == uri { Err(error) } else { find(uri).or(Err(error)) })
}

/// Notes every file that the document names, used or not.
pub(super) fn mention_all(document: &Document, context: &Context) {
    let uris = document.images.iter().map(|image| &image.uri).chain(document.buffers.iter().map(|buffer| &buffer.uri));
    uris.flatten().filter(|uri| !is_data(uri)).for_each(|uri| context.mention(&unescaped(uri), context.home()));
}

impl Source<'_> {
    /// The bytes of a buffer view, and its stride if it has one.
    pub(super) fn view(&self, index: Whole) -> Result<(&[u8], Option<usize>)> {
        let view = index.of(&self.document.buffer_views, "bufferViews")?;
        let bytes = match &view.extensions.meshopt {
            None => self.buffers.slice(index, view.buffer, view.byte_offset, view.byte_length)?,
            Some(packed) => {
                let bytes = self.buffers.slice(index, packed.buffer, packed.byte_offset, packed.byte_length)?;
                let unpacked = self.buffers.unpacked[index.0].get_or_init(|| unpack_view(packed, bytes, self.context));
                unpacked.as_ref().map_err(|error| error.clone().within(format_args!("bufferViews[{index}]")))?
            }
        };
        Ok((bytes, Some(view.byte_stride.0).filter(|&stride| stride > 0)))
    }
}
