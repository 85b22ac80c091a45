//! Decodes the images that models use as textures, in two steps: a header is held against the limits before any
//! pixel is decoded.

use std::borrow::Cow;
use std::io::Cursor;

use image::imageops::{FilterType, resize};
use image::{ColorType, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::context::{Context, guarded};
use super::limits::Limit;
use crate::error::{Error, Result};
use crate::memory::try_filled;

const FORMATS: [ImageFormat; 7] = {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tga, Tiff, WebP};
    [Png, Jpeg, WebP, Bmp, Tga, Gif, Tiff]
};

/// Deflate shrinks by at most 1,032 to 1, and a PNG has at most 8 pixels in a byte. JPEG is far less dense.
const MAX_PIXELS_PER_BYTE: u64 = 1032 * 8;

/// What a decoder may allocate for itself, beyond the size of the pixels.
const WORKING_BYTES: u64 = 256 << 20;

/// An image that is within the limits, and whose pixels have been counted towards them.
pub(super) struct Encoded<'a> {
    bytes: Cow<'a, [u8]>,
    format: ImageFormat,
    name: String,
    pub(super) size: (u32, u32),
}

impl<'a> Encoded<'a> {
    /// Reads the header. An image of an unknown format is left out with a warning. Errors begin with the `name`.
    pub(super) fn open(bytes: Cow<'a, [u8]>, name: &str, context: &Context) -> Result<Option<Self>> {
        // TGA alone has no signature.
        let by_name = ImageFormat::from_path(name).ok().filter(|&format| format == ImageFormat::Tga);
        let by_content = image::guess_format(&bytes).ok().filter(|format| FORMATS.contains(format));
        let Some(format) = by_content.or(by_name) else {
            context.warn(format!("a texture is left out: {name} is not PNG, JPEG, WebP, BMP, TGA, GIF or TIFF"));
            return Ok(None);
        };
        let image = Self { bytes, format, name: name.to_owned(), size: (0, 0) };
        let size = guarded("the image", || image.check(context)).map_err(|error| error.within(name))?;
        Ok(Some(Self { size, ..image }))
    }

    fn decoder(&self) -> Result<impl ImageDecoder> {
        let mut limits = Limits::default();
        limits.max_alloc = Some(WORKING_BYTES + 4 * decoded_bytes(self.size));
        let mut reader = ImageReader::with_format(Cursor::new(&*self.bytes), self.format);
        reader.limits(limits);
        reader.into_decoder().map_err(broken)
    }

    fn check(&self, context: &Context) -> Result<(u32, u32)> {
        let (width, height) = self.decoder()?.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        let sized = |error: Error| error.within(format_args!("the image is {width}x{height}"));
        context.check(Limit::TextureSide, width.max(height).into()).map_err(sized)?;
        let size = self.bytes.len() as u64;
        // WebP, GIF and TIFF can say that a whole image is one colour in a few bytes.
        let is_dense = matches!(self.format, ImageFormat::WebP | ImageFormat::Gif | ImageFormat::Tiff);
        if !is_dense && pixels > size * MAX_PIXELS_PER_BYTE {
            return Err(Error::invalid(format!("the image is cut off: {size} bytes cannot hold {width}x{height}")));
        }
        if self.format == ImageFormat::Jpeg && !jpeg_has_end(&self.bytes) {
            return Err(Error::invalid("the image is cut off: the JPEG has no end marker"));
        }
        context.spend(decoded_bytes((width, height))).map_err(sized).map(|()| (width, height))
    }

    /// The pixels. Errors begin with the image's name.
    pub(super) fn decode(&self) -> Result<RgbaImage> {
        let decode = || {
            let decoder = self.decoder()?;
            let ((width, height), color) = (decoder.dimensions(), decoder.color_type());
            let mut stored = try_filled(decoder.total_bytes() as usize, 0, "the image")?;
            decoder.read_image(&mut stored).map_err(broken)?;
            let image = RgbaImage::from_raw(width, height, to_rgba(stored, color)?).filter(|image| !image.is_empty());
            image.ok_or_else(|| Error::invalid("the image has no pixels"))
        };
        guarded("the image", decode).map_err(|error| error.within(&self.name))
    }
}

/// What an image of this size counts for among all that a load unpacks.
pub(super) fn decoded_bytes((width, height): (u32, u32)) -> u64 {
    4 * u64::from(width) * u64::from(height)
}

/// Counts what [`resized`] takes, in floats, to bring an image of one size to another.
pub(super) fn spend_on_resizing(from: (u32, u32), to: (u32, u32), context: &Context) -> Result<()> {
    context.spend(if from == to { 0 } else { (16 * u64::from(from.0) + 4 * u64::from(to.0)) * u64::from(to.1) })
}

pub(super) fn resized(image: RgbaImage, (width, height): (u32, u32)) -> RgbaImage {
    if image.dimensions() == (width, height) { image } else { resize(&image, width, height, FilterType::Triangle) }
}

fn broken(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => Error::limit(format!("the image is past its decoder's limit: {error}")),
        ImageError::Unsupported(_) => Error::invalid(format!("the image cannot be decoded: {error}")),
        _ => Error::invalid(format!("the image is damaged or cut off: {error}")),
    }
}

/// The `image` crate's own conversion aborts the process when memory runs out.
fn to_rgba(mut stored: Vec<u8>, color: ColorType) -> Result<Vec<u8>> {
    fn spread<const N: usize>(bytes: &[u8], texel: impl Fn([u8; N]) -> [u8; 4]) -> Result<Vec<u8>> {
        let pixels = bytes.as_chunks::<N>().0;
        let mut texels = try_filled(pixels.len(), [0; 4], "the image")?;
        texels.iter_mut().zip(pixels).for_each(|(place, &pixel)| *place = texel(pixel));
        Ok(texels.into_flattened())
    }
    let size = usize::from(color.bytes_per_pixel() / color.channel_count());
    if size > 1 {
        for k in 0..stored.len() / size {
            stored[k] = match stored[k * size..][..size] {
                [a, b, c, d] => (f32::from_ne_bytes([a, b, c, d]) * 255.0 + 0.5) as u8,
                _ => ((u32::from(u16::from_ne_bytes([stored[2 * k], stored[2 * k + 1]])) + 128) / 257) as u8,
            };
        }
        stored.truncate(stored.len() / size);
    }
    match color.channel_count() {
        1 => spread(&stored, |[grey]| [grey, grey, grey, 255]),
        2 => spread(&stored, |[grey, alpha]| [grey, grey, grey, alpha]),
        3 => spread(&stored, |[red, green, blue]| [red, green, blue, 255]),
        _ => Ok(stored),
    }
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
