//! The zip archive that a 3MF file is.

use std::collections::HashMap;
use std::io::Read;

use flate2::read::DeflateDecoder;
use percent_encoding::percent_decode_str;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};

use crate::error::{Error, Result};
use crate::io::context::Context;
use crate::io::loose::xml::{Step, walk};
use crate::io::text::decode;
use crate::memory::try_reserve;

pub(super) struct Package<'a> {
    archive: ZipSliceArchive<&'a [u8]>,
    parts: HashMap<String, (ZipArchiveEntryWayfinder, CompressionMethod)>,
}

fn broken(cause: impl std::fmt::Display) -> Error {
    Error::invalid(format!("the zip archive is damaged or cut off: {cause}"))
}

/// What is the same in every spelling of a part's name.
pub(super) fn part_name(name: &str) -> String {
    percent_decode_str(name).decode_utf8_lossy().replace('\\', "/").trim_start_matches('/').to_lowercase()
}

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self> {
        let (archive, mut parts) = (ZipArchive::from_slice(bytes).map_err(broken)?, HashMap::new());
        let mut entries = archive.entries();
        while let Some(entry) = entries.next_entry().map_err(broken)? {
            parts.insert(
                part_name(&decode(entry.file_path().as_ref())),
                (entry.wayfinder(), entry.compression_method()),
            );
        }
        Ok(Self { archive, parts })
    }

    /// A part is held against the limits by the size that it states, and is damaged if it has another.
    pub(super) fn read(&self, name: &str, context: &Context) -> Result<Vec<u8>> {
        let &(place, method) =
            self.parts.get(&part_name(name)).ok_or_else(|| Error::invalid("the archive has no such part"))?;
        let (entry, size, mut bytes) =
            (self.archive.get_entry(place).map_err(broken)?, place.uncompressed_size_hint(), Vec::new());
        context.spend(size)?;
        try_reserve(&mut bytes, usize::try_from(size).unwrap_or(usize::MAX), "what it inflates to")?;
        let inflated: Box<dyn Read> = match method {
            CompressionMethod::STORE => Box::new(entry.data()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.data())),
            _ => return Err(Error::invalid("it is compressed in a way that 3MF does not allow")),
        };
        entry.verifying_reader(inflated.take(size.saturating_add(1))).read_to_end(&mut bytes).map_err(broken)?;
        Ok(bytes)
    }

    /// The name of the part that says what is built.
    pub(super) fn main_part(&self, context: &Context) -> Result<String> {
        const RELATIONS: &str = "_rels/.rels";
        let mut name = None;
        if self.parts.contains_key(RELATIONS) {
            walk(&decode(&self.read(RELATIONS, context)?), &mut |step| {
                if let Step::Open(tag) = step
                    && name.is_none()
                    && tag.get("Type").is_some_and(|kind| kind.ends_with("/3dmodel"))
                {
                    name = tag.get("Target");
                }
                Ok(())
            })
            .map_err(|error| error.within(RELATIONS))?;
        }
        Ok(name.unwrap_or_else(|| "3D/3dmodel.model".to_owned()))
    }
}
