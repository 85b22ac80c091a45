//! Copies what has come back from the card to where it belongs.

use rayon::prelude::*;

use crate::plan::Frame;
use crate::plan::region::Region;

/// Copies the `bytes` of a region, from its start on, to its rows of a frame with the same size and outputs.
pub(super) fn unpack(mut bytes: &[u8], region: &Region, frame: &mut Frame) {
    let band = frame.band(region.rows.clone());
    let planes = std::iter::once(band.picture).chain(band.outputs.map(bytemuck::cast_slice_mut));
    for (plane, channels) in planes.zip(region.outputs.channels()) {
        copy_out(bytes, plane);
        bytes = &bytes[4 * channels * region.pixels()..];
    }
}

/// Copies out of mapped memory, which is not in any cache, so that one thread alone is slow at it.
pub(super) fn copy_out(from: &[u8], into: &mut [u8]) {
    const CHUNK: usize = 1 << 20;
    if into.len() <= CHUNK {
        return into.copy_from_slice(&from[..into.len()]);
    }
    into.par_chunks_mut(CHUNK)
        .zip(from.par_chunks(CHUNK))
        .for_each(|(into, from)| into.copy_from_slice(&from[..into.len()]));
}
