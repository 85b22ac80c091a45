//! Lays a draw list out as the kernels read it.

use bytemuck::{Pod, cast_slice};

use super::shared::*;
use crate::frame::draw_list::DrawList;
use crate::frame::input::Input;
use crate::lanes::{I, Scalar};

/// The content of the frame buffer.
#[derive(Default)]
pub(super) struct Packed {
    pub(super) quads: Vec<[i32; 4]>,
    pub(super) sources: Vec<Source<Scalar>>,
    first_source: i32,
}

/// Where one view's lists are in the frame buffer.
#[derive(Clone, Copy)]
pub(super) struct PackedView {
    pub(super) parts: i32,
    pub(super) lamps: i32,
    pub(super) labels: i32,
}

impl Packed {
    /// Appends items that are whole quads, and gives the address of the first.
    fn add<T: Pod>(&mut self, items: &[T]) -> i32 {
        const { assert!(size_of::<T>().is_multiple_of(16)) };
        let at = self.quads.len() as i32;
        self.quads.extend_from_slice(cast_slice(items));
        at
    }

    /// Starts with what all views share. The heap must have listed the sources.
    pub(super) fn begin(&mut self, input: Input, list: &DrawList) {
        self.quads.clear();
        for look in &list.looks {
            self.add(&[look.paint]);
            self.add(&look.mappings);
        }
        self.first_source = self.quads.len() as i32;
        for index in 0..self.sources.len() {
            self.add(&[Source { look: I(input.look(index) as i32 * LOOK_QUADS), ..self.sources[index] }]);
        }
    }

    pub(super) fn add_view(&mut self, list: &DrawList) -> PackedView {
        let (sources, lamps) = (self.first_source, self.add(&list.lamps));
        let placements = self.add(&list.placements);
        let parts = self.quads.len() as i32;
        self.quads.extend(list.parts.iter().map(|part| {
            bytemuck::cast::<GpuPart<Scalar>, [i32; 4]>(GpuPart {
                first_cluster: I(part.first_cluster as i32),
                source: I(sources + part.source as i32 * quads::<Source<Scalar>>()),
                placement: I(placements + part.placement as i32 * PLACEMENT_QUADS),
                style: I(part.style),
            })
        }));
        let labels = self.quads.len() as i32;
        if list.outputs.has_ids() {
            self.quads
                .extend(list.parts.iter().map(|part| list.label(part)).map(|[object, shift]| [object, shift, 0, 0]));
        }
        PackedView { parts, lamps, labels }
    }
}
