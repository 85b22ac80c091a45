//! The formats that keep an output's numbers exactly.

use std::io::Cursor;

use exr::prelude::{AnyChannel, AnyChannels, Encoding, FlatSamples, Image, WritableImage};

use super::{signature, unwritable};
use crate::error::{Error, Result};
use crate::plan::{Frame, Output};

fn is_whole(output: Output) -> bool {
    matches!(output, Output::Ids | Output::TriangleIds)
}

/// Ids, or depth in millimetres.
pub(super) fn shorts(frame: &Frame, output: Output) -> Result<Vec<u16>> {
    if output != Output::Depth && !is_whole(output) {
        return Err(Error::invalid(format!("16 bits hold only depth and ids, and not {}", output.name())));
    }
    let number = |word: u32| if is_whole(output) { word } else { (f64::from(f32::from_bits(word)) * 1e3 + 0.5) as u32 };
    let words = frame.words(output)?;
    let Some(index) = words.iter().position(|&word| word != 0 && !(1..=u16::MAX.into()).contains(&number(word))) else {
        return Ok(words.iter().map(|&word| number(word) as u16).collect());
    };
    let (x, y) = (index % frame.width as usize, index / frame.width as usize);
    let value = match is_whole(output) {
        true => format!("id at {x},{y} is {}, and 16 bits end at 65535", words[index]),
        false => format!("depth at {x},{y} is {} m, and 16 bits hold 0.001 to 65.535", f32::from_bits(words[index])),
    };
    Err(Error::invalid(format!("the {value}: use .npy or .exr")))
}

pub(super) fn npy(frame: &Frame, output: Output) -> Result<Vec<u8>> {
    const START: &[u8] = b"\x93NUMPY\x01\x00";
    const HEADER_BYTES: u16 = 118;
    let (words, kind) = (frame.words(output)?, if is_whole(output) { "<u4" } else { "<f4" });
    let channels = if output.channels() > 1 { format!(", {}", output.channels()) } else { String::new() };
    let shape = format!("({}, {}{channels})", frame.height, frame.width);
    let header = format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': {shape}, }}");
    let header = format!("{header:<width$}\n", width = usize::from(HEADER_BYTES) - 1);
    let mut bytes = [START, &HEADER_BYTES.to_le_bytes(), header.as_bytes()].concat();
    bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
    Ok(bytes)
}

pub(super) fn exr(frame: &Frame, output: Output) -> Result<Vec<u8>> {
    let (words, count) = (frame.words(output)?, output.channels());
    // Many programs read only an image that has R, G and B.
    let channel = |(k, name): (usize, &str)| {
        let words = words.iter().copied().skip(k % count).step_by(count);
        let samples = match is_whole(output) {
            true => FlatSamples::U32(words.collect()),
            false => FlatSamples::F32(words.map(f32::from_bits).collect()),
        };
        AnyChannel::new(name, samples)
    };
    let channels =
        AnyChannels::sort(["R", "G", "B", "A"].into_iter().enumerate().take(count.max(3)).map(channel).collect());
    let mut image =
        Image::from_encoded_channels((frame.width as usize, frame.height as usize), Encoding::SMALL_LOSSLESS, channels);
    image.layer_data.attributes.software_name = Some(signature::SOFTWARE.into());
    let mut bytes = Cursor::new(Vec::new());
    // In parallel, the blocks would be written in an order of chance.
    image.write().non_parallel().to_buffered(&mut bytes).map_err(unwritable)?;
    Ok(bytes.into_inner())
}
