//! Writes frames to files, whole or not at all.

mod numbers;
mod preview;

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageBuffer, ImageEncoder, Rgba};

use super::{extension, in_file};
use crate::error::{Error, ErrorKind, Result};
use crate::frame::{Frame, Output};

const JPEG_QUALITY: u8 = 92;

impl Frame {
    /// The extensions that [`save`](Self::save) takes, for checking a name before a long run.
    pub const PICTURE_EXTENSIONS: &[&str] = &["png", "jpg", "jpeg", "exr"];
    /// The extensions that [`save_output`](Self::save_output) takes.
    pub const OUTPUT_EXTENSIONS: &[&str] = &["npy", "exr", "png"];

    /// Writes the picture in the format that the extension names, in any case.
    ///
    /// | Extension | Holds |
    /// |---|---|
    /// | `.png` | The bytes, with straight alpha |
    /// | `.jpg`, `.jpeg` | The bytes, which must all be opaque |
    /// | `.exr` | [`Output::Light`], which must have been asked for |
    ///
    /// The file appears whole or not at all: it is written under a temporary name in the same folder, and then takes
    /// the place of whatever was at `path`. The same frame always gives the same bytes.
    ///
    /// # Errors
    /// Names the file, if the extension is unknown, the frame is empty or does not suit the format, or the file cannot
    /// be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), |extension| match extension {
            _ if self.bytes.is_empty() => Err(Error::invalid("the frame is empty")),
            "png" => self.png(&self.bytes),
            "jpg" | "jpeg" => self.jpeg(),
            "exr" => numbers::exr(self, Output::Light),
            _ => Err(unknown_format(Self::PICTURE_EXTENSIONS)),
        })
    }

    /// Writes an output, as [`save`](Self::save) writes the picture.
    ///
    /// | Extension | Holds |
    /// |---|---|
    /// | `.npy` | Its `f32`s or `u32`s, as a NumPy array of rows, columns and, if it has several, channels |
    /// | `.exr` | The same numbers. One channel is repeated as R, G and B |
    /// | `.png` | A picture of it to look at. Depth is stretched over each frame's own range, with white nearest |
    ///
    /// # Errors
    /// Names the file, if the extension is unknown, the output was not asked for, or the file cannot be written.
    pub fn save_output(&self, output: Output, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), |extension| match extension {
            "npy" => numbers::npy(self, output),
            "exr" => numbers::exr(self, output),
            "png" if output == Output::Light => self.png(&self.bytes),
            "png" => self.png(preview::pixels(output, self.words(output)?).as_flattened()),
            _ => Err(unknown_format(Self::OUTPUT_EXTENSIONS)),
        })
    }

    fn words(&self, output: Output) -> Result<&[u32]> {
        let lacking =
            || Error::invalid(format!("the frame has no Output::{output:?}: ask for it in the RenderSettings"));
        self.plane(output).ok_or_else(lacking)
    }

    fn png(&self, pixels: &[u8]) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Adaptive);
        encoder.write_image(pixels, self.width, self.height, ExtendedColorType::Rgba8).map_err(unwritable)?;
        Ok(bytes)
    }

    fn jpeg(&self) -> Result<Vec<u8>> {
        let image = ImageBuffer::<Rgba<u8>, _>::from_raw(self.width, self.height, &*self.bytes);
        let image = image.filter(|image| image.pixels().all(|pixel| pixel[3] == u8::MAX));
        let image =
            image.ok_or_else(|| Error::invalid("JPEG cannot hold a transparent background: use .png or .exr"))?;
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(&image).map_err(unwritable)?;
        Ok(bytes)
    }
}

fn unknown_format(extensions: &[&str]) -> Error {
    Error::invalid(format!("the format is unknown: the name must end in .{}", extensions.join(" or .")))
}

fn unwritable(error: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Io, format!("cannot be written: {error}"))
}

/// Puts at `path` the bytes that `encode` gives for its extension.
pub(super) fn write_whole(path: &Path, encode: impl FnOnce(&str) -> Result<Vec<u8>>) -> Result<()> {
    let write = |bytes: Vec<u8>| -> io::Result<()> {
        // A file that tempfile opens itself is private to its owner; this one gets the permissions of any new file.
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut temporary =
            tempfile::Builder::new().prefix(".fogbow-").make_in(folder, |name| File::create_new(name))?;
        temporary.as_file_mut().write_all(&bytes)?;
        temporary.persist(path)?;
        Ok(())
    };
    encode(&extension(path)).and_then(|bytes| write(bytes).map_err(unwritable)).map_err(|error| in_file(path, error))
}
