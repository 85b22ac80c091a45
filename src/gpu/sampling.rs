//! What a frame's samples and outputs mean for the kernels and the buffers.

use std::ops::Range;

use super::engine::copy_out;
use super::shared::Planes;
use crate::frame::draw_list::DrawList;
use crate::frame::output::{OUTPUTS, Outputs};
use crate::frame::{Frame, Output, Samples};
use crate::lanes::{I, Scalar};

/// The points of a pixel at which triangles are tested. Kernels are compiled for each such set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Sampling {
    samples: Samples,
    has_data: bool,
}

impl Sampling {
    pub(super) fn of(list: &DrawList) -> Self {
        Self { samples: list.samples, has_data: list.outputs.has_data() }
    }

    /// The samples, and the centre if data is wanted and no sample is there.
    pub(super) fn layers(self) -> usize {
        self.samples.count() + usize::from(self.has_data && self.samples != Samples::One)
    }

    /// The same for a kernel that does not shade.
    pub(super) fn for_coverage(self) -> Self {
        Self { has_data: self.layers() > self.samples.count(), ..self }
    }

    /// What a kernel needs to know of it.
    pub(super) fn source(self) -> String {
        let offsets = self.samples.offsets().iter().chain(Samples::One.offsets());
        let offsets: String = offsets.map(|offset| format!("vec2i({}, {}), ", offset.x.0, offset.y.0)).collect();
        let (samples, layers, has_data) = (self.samples.count(), self.layers(), self.has_data);
        format!("const SAMPLES = {samples};\nconst LAYERS = {layers};\nconst HAS_DATA = {has_data};\n")
            + &format!("const OFFSETS = array({offsets});\n")
    }
}

/// The words that a pixel has in the pixels buffer.
pub(super) fn pixel_words(outputs: Outputs) -> usize {
    1 + outputs.iter().map(Output::channels).sum::<usize>()
}

/// The places of a window's planes, each with room for so many `pixels`, from the word `first` on.
pub(super) fn planes(outputs: Outputs, first: usize, pixels: usize) -> Planes<Scalar> {
    let (mut places, mut next) = ([-1; 1 + OUTPUTS], first + pixels);
    places[0] = first as i32;
    for output in outputs.iter() {
        places[1 + output as usize] = next as i32;
        next += output.channels() * pixels;
    }
    bytemuck::cast(places.map(I::<Scalar>))
}

/// Copies the planes of a window of so many `pixels` to those `rows` of a frame with the same outputs.
pub(super) fn unpack(window: &[u8], pixels: usize, frame: &mut Frame, rows: Range<usize>) {
    let Range { start, end } = rows;
    let (start, end) = (start * frame.width as usize, end.min(frame.height as usize) * frame.width as usize);
    let outputs = frame.planes.iter_mut().zip(Output::ALL).filter(|(words, _)| !words.is_empty());
    let outputs = outputs.map(|(words, output)| (bytemuck::cast_slice_mut(words), 4 * output.channels()));
    let mut next = 0;
    for (bytes, size) in [(&mut frame.bytes[..], 4)].into_iter().chain(outputs) {
        copy_out(&window[next..], &mut bytes[size * start..size * end]);
        next += size * pixels;
    }
}
