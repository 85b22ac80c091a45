//! Copies what has come back from the card to where it belongs.

use std::ops::Range;

use rayon::prelude::*;

use crate::plan::Frame;
use crate::plan::arrays::Planes;
use crate::plan::region::Region;
use crate::threads;

/// Copies the `bytes` of a region, from its start on, to its rows of a frame with the same size and outputs.
pub(super) fn unpack(mut bytes: &[u8], region: &Region, frame: &mut Frame) {
    let band = frame.band(region.rows.clone());
    let planes = std::iter::once(band.picture).chain(band.outputs.map(bytemuck::cast_slice_mut));
    for (plane, channels) in planes.zip(region.outputs.channels()) {
        copy_out(bytes, plane);
        bytes = &bytes[4 * channels * region.pixels()..];
    }
}

/// Copies the `bytes` of some `worlds`, which follow one another in whole regions like this one, to their places.
pub(super) fn unpack_worlds(bytes: &[u8], region: &Region, worlds: Range<usize>, planes: &mut Planes) {
    let (mut copies, mut start) = (Vec::new(), 0);
    for (plane, channels) in planes.0.iter_mut().zip(region.outputs.channels()) {
        if let Some((array, size)) = plane {
            let places = array[worlds.start * *size..worlds.end * *size].chunks_mut(*size);
            copies.extend(bytes[start..].chunks(4 * region.words()).zip(places));
        }
        start += 4 * channels * region.pixels();
    }
    threads::map(copies, |(from, into)| copy_out(from, into));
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
