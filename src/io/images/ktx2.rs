//! Reads the largest level of a KTX2 texture that is compressed by Basis Universal.

use basisu::{DecodeFlags, TargetFormat, Transcoder};

use super::samples::Samples;
use crate::error::{Error, Result};
use crate::memory::try_reserve;

pub(super) const SIGNATURE: &[u8] = b"\xabKTX 20\xbb\r\n\x1a\n";

/// Where the header has the width, the height, the counts of layers, faces and levels, and what the first level inflates to.
const FIELDS: [usize; 5] = [20, 24, 32, 36, 40];
/// Where it has that level's offset and length.
const LEVEL: [usize; 2] = [80, 88];
const INFLATED_BYTES: usize = 96;
/// Basis Universal takes at most a byte for a texel, in blocks of up to this many a side.
const BLOCK: u64 = 12;

fn field<const N: usize>(bytes: &[u8], at: usize) -> Result<[u8; N]> {
    bytes.get(at..).and_then(<[u8]>::first_chunk).copied().ok_or_else(|| Error::invalid("the image is cut off"))
}

/// The size. The transcoder allocates what the header asks for, so that is checked here.
pub(super) fn header(bytes: &[u8]) -> Result<(u32, u32)> {
    let [width, height, layers, faces, levels] = FIELDS.map(|at| field(bytes, at).map(u32::from_le_bytes));
    let ((width, height), inflated) = ((width?, height?), u64::from_le_bytes(field(bytes, INFLATED_BYTES)?));
    if layers? > 1 || faces? > 1 || levels? > u32::BITS {
        return Err(Error::invalid("it is an array or a cube, and not one picture"));
    } else if inflated > (u64::from(width) + BLOCK).saturating_mul(u64::from(height) + BLOCK).saturating_mul(16) {
        return Err(Error::limit(format!(
            "it inflates to {inflated} bytes, past the limit for {width}x{height} texels"
        )));
    }
    Ok((width, height))
}

pub(super) fn samples(bytes: &[u8], (width, height): (u32, u32)) -> Result<Samples> {
    let broken = |cause| Error::invalid(format!("the image is damaged, or is KTX2 without Basis Universal: {cause:?}"));
    let inflated = u64::from_le_bytes(field(bytes, INFLATED_BYTES)?) as usize;
    let [offset, length] = LEVEL.map(|at| field(bytes, at).map(u64::from_le_bytes));
    if offset?.saturating_add(length?) > bytes.len() as u64 {
        return Err(Error::invalid("the image is damaged: its largest level lies past its end"));
    }
    // The transcoder aborts if memory runs out.
    try_reserve(&mut Vec::<u8>::new(), inflated + 4 * width as usize * height as usize, "the image")?;
    let texture = Transcoder::new(bytes).map_err(broken)?;
    let bytes = texture.transcode(0, TargetFormat::Rgba32, DecodeFlags::NONE).map_err(broken)?;
    Ok(Samples { bytes, channels: 4, size: 1, is_premultiplied: false })
}
