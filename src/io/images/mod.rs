//! Decodes the images that models use as textures, in two steps: a header is held against the limits before any
//! pixel is decoded. An image that cannot be had costs only its map, unless it is past a limit.

mod exr;
pub(super) mod holes;
mod ktx2;
mod samples;

use std::borrow::Cow;
use std::io::Cursor;
use std::path::Path;

use image::imageops::{FilterType, resize};
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb32FImage, RgbaImage};
use tiff::tags::Tag;

pub(super) use self::samples::Content;
use self::samples::Samples;
use super::context::{Context, guarded};
use super::limits::Limit;
use super::warnings::Cost;
use crate::error::{Error, Result};
use crate::memory::try_filled;

const FORMATS: [ImageFormat; 9] = {
    use ImageFormat::{Bmp, Gif, Hdr, Jpeg, OpenExr, Png, Pnm, Tiff, WebP};
    [Png, Jpeg, WebP, Bmp, Gif, Tiff, OpenExr, Hdr, Pnm]
};

/// Deflate shrinks by at most 1,032 to 1, and a PNG has at most 8 pixels in a byte. JPEG is far less dense.
const MAX_PIXELS_PER_BYTE: u64 = 1032 * 8;

/// What a decoder may allocate for itself, beyond the size of the pixels.
const WORKING_BYTES: u64 = 256 << 20;

const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";

/// An image that is within the limits, and whose pixels have been counted towards them.
pub(super) struct Encoded<'a> {
    bytes: Cow<'a, [u8]>,
    /// None for KTX2.
    format: Option<ImageFormat>,
    name: String,
    pub(super) size: (u32, u32),
    /// Whether its samples are floats, which hold linear light.
    pub(super) is_linear: bool,
}

impl<'a> Encoded<'a> {
    /// Opens a file that was found under a `name`. Open all of a model's images before decoding any, so that a limit is
    /// met quickly.
    pub(super) fn open_file(path: &Path, name: &str, context: &Context) -> Result<Option<Self>> {
        Self::open(context.read(path).map(Cow::Owned), format_by_name(path), name, context)
    }

    /// Opens the file that the load is of. With no model to go on with, any fault is an error.
    pub(super) fn open_alone(context: &Context) -> Result<Self> {
        Self::new(context.read_model()?.into(), format_by_name(context.path), "the image", context)
    }

    /// Reads the header. The `format` is taken if the bytes do not tell one.
    pub(super) fn open(
        bytes: Result<Cow<'a, [u8]>>,
        format: Option<ImageFormat>,
        name: &str,
        context: &Context,
    ) -> Result<Option<Self>> {
        let opened = bytes.and_then(|bytes| Self::new(bytes, format, name, context));
        context.salvage(Cost::Map, opened.map_err(|error| error.within(name)))
    }

    fn new(mut bytes: Cow<'a, [u8]>, format: Option<ImageFormat>, name: &str, context: &Context) -> Result<Self> {
        let unknown = || Error::invalid("it is not PNG, JPEG, WebP, BMP, TGA, GIF, TIFF, EXR, HDR, PNM or KTX2");
        let is_ktx2 = bytes.starts_with(ktx2::SIGNATURE);
        let format = (!is_ktx2).then(|| format_of(&bytes).or(format).ok_or_else(unknown)).transpose()?;
        if format == Some(ImageFormat::Png) && !bytes.ends_with(PNG_END) {
            end_png(bytes.to_mut());
        }
        let image = Self { bytes, format, name: name.to_owned(), size: (0, 0), is_linear: false };
        guarded("the image", || image.checked(context))
    }

    fn checked(self, context: &Context) -> Result<Self> {
        let (size, bytes_per_pixel, is_linear) = match self.format {
            Some(format) => header(&self.bytes, format)?,
            None => (ktx2::header(&self.bytes)?, 5, false),
        };
        let ((width, height), length) = (size, self.bytes.len() as u64);
        let sized = |error: Error| error.within(format_args!("the image is {width}x{height}"));
        context.check(Limit::TextureSide, width.max(height).into()).map_err(sized)?;
        let pixels = u64::from(width) * u64::from(height);
        // These can say that a whole image is one colour in a few bytes.
        let is_dense = matches!(self.format, None | Some(ImageFormat::WebP | ImageFormat::Gif | ImageFormat::Tiff));
        if !is_dense && pixels > length * MAX_PIXELS_PER_BYTE {
            return Err(Error::invalid(format!("the image is cut off: {length} bytes cannot hold {width}x{height}")));
        }
        if self.format == Some(ImageFormat::Jpeg) && !jpeg_has_end(&self.bytes) {
            context.warn(
                Cost::Remark,
                format_args!("{} has no end marker: if it is cut off, the rest is grey", self.name),
            );
        }
        context.spend(pixels.saturating_mul(bytes_per_pixel.max(4))).map_err(sized)?;
        Ok(Self { size, is_linear, ..self })
    }

    /// The pixels, with straight alpha.
    pub(super) fn decode(&self, content: Content, context: &Context) -> Result<Option<RgbaImage>> {
        context.salvage(Cost::Map, self.pixels(content).map_err(|error| error.within(&self.name)))
    }

    /// As [`decode`](Self::decode), but a fault is an error.
    pub(super) fn pixels(&self, content: Content) -> Result<RgbaImage> {
        let bytes = guarded("the image", || self.samples()?.into_rgba(content))?;
        RgbaImage::from_raw(self.size.0, self.size.1, bytes).filter(|image| !image.is_empty()).ok_or_else(no_pixels)
    }

    /// The pixels as linear light, without alpha. Floats are as the file has them, and may be no light at all.
    pub(super) fn light(&self, context: &Context) -> Result<Rgb32FImage> {
        context.spend(3 * decoded_bytes(self.size))?;
        let floats = guarded("the image", || self.samples()?.into_light())?;
        Rgb32FImage::from_raw(self.size.0, self.size.1, floats).filter(|image| !image.is_empty()).ok_or_else(no_pixels)
    }

    fn samples(&self) -> Result<Samples> {
        let Some(format) = self.format else { return ktx2::samples(&self.bytes, self.size) };
        if format == ImageFormat::OpenExr {
            return exr::samples(&self.bytes);
        }
        let decoder = decoder(&self.bytes, format, 4 * decoded_bytes(self.size))?;
        let (color, mut bytes) = (decoder.color_type(), try_filled(decoder.total_bytes() as usize, 0, "the image")?);
        decoder.read_image(&mut bytes).map_err(broken)?;
        let is_premultiplied = format == ImageFormat::Tiff && color.has_alpha() && tiff_is_premultiplied(&self.bytes);
        let channels = usize::from(color.channel_count());
        Ok(Samples { bytes, channels, size: usize::from(color.bytes_per_pixel()) / channels, is_premultiplied })
    }
}

fn no_pixels() -> Error {
    Error::invalid("the image has no pixels")
}

/// TGA alone has no signature.
fn format_by_name(path: &Path) -> Option<ImageFormat> {
    ImageFormat::from_path(path).ok().filter(|&format| format == ImageFormat::Tga)
}

fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().filter(|format| FORMATS.contains(format))
}

/// The width and height of an image, from the first bytes of its file.
pub(super) fn size_of_image(start: &[u8]) -> Option<(u32, u32)> {
    let format = format_of(start)?;
    guarded("the image", || header(start, format)).ok().map(|(size, ..)| size)
}

/// The size, the bytes that a pixel takes as it is decoded, and whether those are floats.
fn header(bytes: &[u8], format: ImageFormat) -> Result<((u32, u32), u64, bool)> {
    if format == ImageFormat::OpenExr {
        return exr::header(bytes).map(|(size, bytes)| (size, bytes, true));
    }
    let decoder = decoder(bytes, format, 0)?;
    let color = decoder.color_type();
    Ok((decoder.dimensions(), color.bytes_per_pixel().into(), color.bytes_per_pixel() == 4 * color.channel_count()))
}

fn decoder(bytes: &[u8], format: ImageFormat, room: u64) -> Result<impl ImageDecoder> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(WORKING_BYTES + room);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    reader.into_decoder().map_err(broken)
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

/// Puts an end chunk after a PNG's last whole one. The decoder insists on it, and still notices if pixels are missing.
fn end_png(bytes: &mut Vec<u8>) {
    let next = |&at: &usize| {
        let length = u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?) as usize;
        at.checked_add(length)?.checked_add(PNG_END.len()).filter(|&end| end <= bytes.len())
    };
    let end = std::iter::successors(Some(8), next).last().unwrap_or_default();
    bytes.truncate(end);
    bytes.extend(PNG_END);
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
    rest.windows(2).rev().any(|pair| pair == END_OF_IMAGE)
}

/// The `image` crate does not pass this tag on.
fn tiff_is_premultiplied(bytes: &[u8]) -> bool {
    const ASSOCIATED_ALPHA: u16 = 1;
    let extra =
        tiff::decoder::Decoder::new(Cursor::new(bytes)).and_then(|mut tiff| tiff.get_tag_u16_vec(Tag::ExtraSamples));
    extra.is_ok_and(|kinds| kinds.first() == Some(&ASSOCIATED_ALPHA))
}
