//! The bytes behind buffers, buffer views and URIs.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::OnceLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use percent_encoding::percent_decode_str;

use super::Source;
use super::compression::unpack_view;
use super::schema::{Buffer, BufferView, Document, Whole};
use crate::error::{Error, Result};
use crate::io::files::unreadable;
use crate::io::{Context, extension};

/// Those that glTF advises.
const BUFFER_EXTENSIONS: [&str; 3] = ["bin", "glbin", "glbuf"];

pub(super) struct Buffers<'a> {
    /// The content of each of a document's buffers.
    stored: Vec<Cow<'a, [u8]>>,
    /// That of each compressed view, once it is needed.
    unpacked: Vec<OnceLock<Result<Vec<u8>>>>,
}

impl<'a> Buffers<'a> {
    pub(super) fn read(document: &Document, binary_chunk: Option<&'a [u8]>, context: &Context) -> Result<Self> {
        // A buffer that only compressed views lie in is a fallback, which need not exist.
        let holder = |view: &BufferView| view.extensions.meshopt.as_ref().map_or(view.buffer, |packed| packed.buffer).0;
        let needed: HashSet<_> = document.buffer_views.iter().map(holder).collect();
        let read = |(index, buffer): (usize, &Buffer)| match needed.contains(&index) {
            true => read_buffer(buffer, binary_chunk.filter(|_| index == 0), context)
                .map_err(|error| error.within(format_args!("buffers[{index}]"))),
            false => Ok(Cow::default()),
        };
        let stored = document.buffers.iter().enumerate().map(read).collect::<Result<_>>()?;
        Ok(Self { stored, unpacked: vec![OnceLock::new(); document.buffer_views.len()] })
    }

    pub(super) fn total_bytes(&self) -> usize {
        self.stored.iter().map(|bytes| bytes.len()).sum()
    }

    fn slice(&self, view: Whole, buffer: Whole, offset: Whole, length: Whole) -> Result<&[u8]> {
        let (buffer, end) = (buffer.of(&self.stored, "buffers")?, offset.0.saturating_add(length.0));
        buffer.get(offset.0..end).ok_or_else(|| {
            Error::invalid(format!("bufferViews[{view}] ends at byte {end}, but its buffer has {}", buffer.len()))
        })
    }
}

fn read_buffer<'a>(buffer: &Buffer, binary_chunk: Option<&'a [u8]>, context: &Context) -> Result<Cow<'a, [u8]>> {
    let bytes = match (&buffer.uri, binary_chunk) {
        (Some(uri), _) => Cow::Owned(read_uri(uri, context)?),
        (None, Some(chunk)) => Cow::Borrowed(chunk),
        (None, None) => return Err(Error::invalid("it has neither a uri nor a binary chunk")),
    };
    if bytes.len() < buffer.byte_length.0 {
        let (needed, found) = (buffer.byte_length, bytes.len());
        return Err(Error::invalid(format!("the data is cut off: its byteLength is {needed}, but it has {found}")));
    }
    Ok(bytes)
}

/// What a URI holds or names. The error is of the kind `Io` exactly when it names something that cannot be had.
pub(super) fn read_uri(uri: &str, context: &Context) -> Result<Vec<u8>> {
    if let Some(rest) = uri.strip_prefix("data:") {
        let (media_type, data) = rest.split_once(',').ok_or_else(|| Error::invalid("a data URI has no comma"))?;
        let data = Cow::from(percent_decode_str(data));
        if !media_type.ends_with(";base64") {
            return Ok(data.into_owned());
        }
        let bytes = STANDARD_PAD_INDIFFERENT.decode(data);
        return bytes.map_err(|error| Error::invalid(format!("a data URI is not valid base64: {error}")));
    }
    let name = percent_decode_str(uri).decode_utf8_lossy();
    let path = context.find(&name, context.path)?;
    // Any bytes will do as a buffer, so a model could otherwise show whatever file lies beside it.
    if context.options.root.is_none() && !BUFFER_EXTENSIONS.contains(&&*extension(&path)) {
        return Err(unreadable("without --root, a buffer must be a .bin, .glbin or .glbuf file").within(name));
    }
    context.read(&path).map_err(|error| error.within(name))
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
