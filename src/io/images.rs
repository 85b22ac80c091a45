//! Decodes the images that models use as textures.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::error::{Error, Result};
use crate::scene::Texture;

/// Deflate shrinks by at most 1,032 to 1, and a PNG has at most 8 pixels in a byte. JPEG is far less dense.
const MAX_PIXELS_PER_BYTE: u64 = 1032 * 8;

/// The pixels of a PNG or JPEG file, or nothing if it is of another format.
pub(super) fn decode(bytes: &[u8]) -> Result<Option<RgbaImage>> {
    let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = image::guess_format(bytes) else { return Ok(None) };
    let broken = |error: ImageError| Error::invalid(format!("the image is damaged or cut off: {error}"));
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > Texture::MAX_SIDE {
        let limit = Texture::MAX_SIDE;
        return Err(Error::limit(format!("the image is {width}x{height}, past the limit of {limit} a side")));
    }
    if u64::from(width) * u64::from(height) > bytes.len() as u64 * MAX_PIXELS_PER_BYTE {
        return Err(Error::invalid(format!(
            "the image is cut off: {} bytes cannot hold {width}x{height}",
            bytes.len()
        )));
    }
    if format == ImageFormat::Jpeg && !jpeg_has_end(bytes) {
        return Err(Error::invalid("the image is cut off: the JPEG has no end marker"));
    }
    Ok(Some(DynamicImage::from_decoder(decoder).map_err(broken)?.into_rgba8()))
}

/// The decoder fills the rest of a JPEG that is cut off with grey, and reports nothing. Segments before the first
/// scan are stepped over, since one may hold a thumbnail with an end marker of its own.
fn jpeg_has_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = &bytes[2..];
    while let &[0xff, marker @ 0..=0xfe, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}
