//! What a frame's samples and outputs mean for the kernels and the buffers.

use std::ops::Range;

use rayon::prelude::*;

use super::shared::OutputPlaces;
use crate::lanes::{I, Scalar};
use crate::plan::draw_list::DrawList;
use crate::plan::output::{OUTPUTS, Outputs};
use crate::plan::{Frame, Output, Samples};

/// The points of a pixel at which triangles are tested. Kernels are compiled for each such set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Sampling {
    samples: Samples,
    has_data: bool,
    has_color: bool,
}

impl Sampling {
    pub(super) fn of(list: &DrawList) -> Self {
        Self { samples: list.samples, has_data: list.outputs.has_data(), has_color: list.outputs.has_color() }
    }

    /// The samples, and the centre if data is wanted and no sample is there.
    pub(super) fn layers(self) -> usize {
        self.samples.count() + usize::from(self.has_data && self.samples != Samples::One)
    }

    /// The same for a kernel that does not shade.
    pub(super) fn for_coverage(self) -> Self {
        Self { has_data: self.layers() > self.samples.count(), has_color: false, ..self }
    }

    /// What a kernel needs to know of it.
    pub(super) fn source(self) -> String {
        let offsets = self.samples.offsets().iter().chain(Samples::One.offsets());
        let offsets: String = offsets.map(|offset| format!("vec2i({}, {}), ", offset.x.0, offset.y.0)).collect();
        let (samples, layers, has_data) = (self.samples.count(), self.layers(), self.has_data);
        format!("const SAMPLES = {samples};\nconst LAYERS = {layers};\nconst HAS_DATA = {has_data};\n")
            + &format!("const HAS_COLOR = {};\nconst OFFSETS = array({offsets});\n", self.has_color)
    }
}

/// The words that a pixel has in the pixels buffer.
pub(super) fn pixel_words(outputs: Outputs) -> usize {
    usize::from(outputs.has_color()) + outputs.iter().map(Output::channels).sum::<usize>()
}

/// The places of a window's planes, each with room for so many `pixels`, from the word `first` on.
pub(super) fn planes(outputs: Outputs, first: usize, pixels: usize) -> OutputPlaces<Scalar> {
    let (mut places, mut next) = ([-1; 1 + OUTPUTS], first);
    let picture = outputs.has_color().then_some((0, 1));
    for (place, channels) in
        picture.into_iter().chain(outputs.iter().map(|output| (1 + output as usize, output.channels())))
    {
        places[place] = next as i32;
        next += channels * pixels;
    }
    bytemuck::cast(places.map(I::<Scalar>))
}

/// Copies the planes of a window of so many `pixels` to those `rows` of a frame with the same outputs.
pub(super) fn unpack(window: &[u8], pixels: usize, frame: &mut Frame, rows: Range<usize>) {
    let Range { start, end } = rows;
    let (start, end) = (start * frame.width as usize, end.min(frame.height as usize) * frame.width as usize);
    let outputs = frame.planes.iter_mut().zip(Output::ALL);
    let outputs = outputs.map(|(words, output)| (bytemuck::cast_slice_mut(words), 4 * output.channels()));
    let mut next = 0;
    for (bytes, size) in [(&mut frame.bytes[..], 4)].into_iter().chain(outputs).filter(|(bytes, _)| !bytes.is_empty()) {
        copy_out(&window[next..], &mut bytes[size * start..size * end]);
        next += size * pixels;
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
