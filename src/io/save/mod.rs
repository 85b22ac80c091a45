//! Encodes frames as files.

mod numbers;
mod preview;
pub(super) mod signature;

use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageBuffer, ImageEncoder, Rgba};

use super::files::{unwritable, write_whole};
use crate::error::{Error, Result};
use crate::plan::{Frame, Output};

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
    /// the place of the file at `path`, with that one's permissions. A link or a pipe is written through. The same
    /// frame always gives the same bytes.
    ///
    /// # Errors
    /// Names the file, if the extension is unknown, the frame is empty or does not suit the format, the file is one
    /// that the frame's scene was loaded from, or it cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), &self.provenance, |extension| match extension {
            _ if self.bytes.is_empty() => Err(Error::invalid("the frame is empty, or has no colour")),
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
        write_whole(path.as_ref(), &self.provenance, |extension| match extension {
            "npy" => numbers::npy(self, output),
            "exr" => numbers::exr(self, output),
            "png" if output == Output::Light => self.png(&self.bytes),
            "png" => self.png(preview::pixels(output, self.words(output)?).as_flattened()),
            _ => Err(unknown_format(Self::OUTPUT_EXTENSIONS)),
        })
    }

    /// Writes depth in millimetres, or ids, as a PNG of 16-bit numbers, as [`save`](Self::save) writes the picture.
    ///
    /// # Errors
    /// Names the file, if it is no `.png` or cannot be written, the output is another or was not asked for, or a value does not
    /// fit. A surface's depth fits if it rounds to a number from 1 to 65,535.
    pub fn save_raw_png(&self, output: Output, path: impl AsRef<Path>) -> Result<()> {
        write_whole(path.as_ref(), &self.provenance, |extension| match extension {
            "png" => self.png_of(bytemuck::cast_slice(&numbers::shorts(self, output)?), ExtendedColorType::L16),
            _ => Err(unknown_format(&["png"])),
        })
    }

    fn words(&self, output: Output) -> Result<&[u32]> {
        let lacking =
            || Error::invalid(format!("the frame has no Output::{output:?}: ask for it in the RenderSettings"));
        self.plane(output).ok_or_else(lacking)
    }

    fn png(&self, pixels: &[u8]) -> Result<Vec<u8>> {
        self.png_of(pixels, ExtendedColorType::Rgba8)
    }

    fn png_of(&self, pixels: &[u8], kind: ExtendedColorType) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Adaptive);
        encoder.write_image(pixels, self.width, self.height, kind).map_err(unwritable)?;
        signature::sign_png(&mut bytes);
        Ok(bytes)
    }

    fn jpeg(&self) -> Result<Vec<u8>> {
        let image = ImageBuffer::<Rgba<u8>, _>::from_raw(self.width, self.height, &*self.bytes);
        let image = image.filter(|image| image.pixels().all(|pixel| pixel[3] == u8::MAX));
        let image =
            image.ok_or_else(|| Error::invalid("JPEG cannot hold a transparent background: use .png or .exr"))?;
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(&image).map_err(unwritable)?;
        signature::sign_jpeg(&mut bytes);
        Ok(bytes)
    }
}

fn unknown_format(extensions: &[&str]) -> Error {
    Error::invalid(format!("the format is unknown: the name must end in .{}", extensions.join(" or .")))
}
