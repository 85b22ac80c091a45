//! Writes frames to files, whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use super::{extension, in_file};
use crate::error::{Error, ErrorKind, Result};
use crate::frame::Frame;

impl Frame {
    /// Writes the frame as an image, in the format that the extension names: `.png`, in any case.
    ///
    /// The file appears whole or not at all: it is written under a temporary name in the same folder, and then takes
    /// the place of whatever was at `path`. The same frame always gives the same bytes.
    ///
    /// # Errors
    /// Names the file, if the extension is unknown, the frame is empty, or the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let saved = match extension(path).as_str() {
            _ if self.bytes.is_empty() => Err(Error::invalid("the frame is empty")),
            "png" => write_whole(path, |file| self.write_png(file)),
            _ => Err(Error::invalid("the format is unknown: an image's name must end in .png")),
        };
        saved.map_err(|error| in_file(path, error))
    }

    fn write_png(&self, file: &mut dyn Write) -> io::Result<()> {
        PngEncoder::new_with_quality(file, CompressionType::Fast, FilterType::Adaptive)
            .write_image(&self.bytes, self.width, self.height, ExtendedColorType::Rgba8)
            .map_err(io::Error::other)
    }
}

fn write_whole(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let attempt = || {
        // A file that tempfile opens itself is private to its owner; this one gets the permissions of any new file.
        let folder = path.parent().unwrap_or(Path::new(""));
        let temporary = tempfile::Builder::new().prefix(".fogbow-").make_in(folder, |name| File::create_new(name))?;
        let mut buffered = BufWriter::new(temporary.as_file());
        write(&mut buffered)?;
        buffered.into_inner()?;
        temporary.persist(path)?;
        Ok(())
    };
    attempt().map_err(|error: io::Error| Error::new(ErrorKind::Io, format!("cannot be written: {error}")))
}
