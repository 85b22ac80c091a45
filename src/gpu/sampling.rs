//! What a pass's samples and outputs mean for the kernels.

use crate::plan::Samples;
use crate::plan::draw_list::DrawList;

/// The points of a pixel at which triangles are tested. Kernels are compiled for each such set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Sampling {
    samples: Samples,
    has_centre: bool,
    has_data: bool,
    has_color: bool,
}

impl Sampling {
    pub(super) fn of(list: &DrawList) -> Self {
        let (has_data, has_color) = (list.outputs.has_data(), list.outputs.has_color());
        Self { samples: list.samples, has_centre: list.has_own_data, has_data, has_color }
    }

    /// The samples, and the centre if the data outputs need fragments of their own.
    pub(super) fn layers(self) -> usize {
        self.samples.count() + usize::from(self.has_centre)
    }

    /// The same for a kernel that does not shade.
    pub(super) fn for_coverage(self) -> Self {
        Self { has_data: self.has_centre, has_color: false, ..self }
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
