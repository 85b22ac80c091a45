//! Puts the parts that follow the first visibility run in order.
//!
//! Opaque ones keep scene order, and blended ones follow from far to near. Where fragments are sorted, each stretch of
//! blended parts that test depth and do not write it is one *sorted run*. Any other part keeps its place between them.

use std::ops::Range;

use super::Order;
use super::coplanar::Coplanar;
use super::frustum::{Extent, Frustum};
use super::part::Part;
use super::skip::FogSkipper;
use crate::lanes::{I, Scalar};
use crate::rules::depth::KeyPlane;
use crate::rules::state::*;

struct Entry {
    part: Part,
    extent: Extent,
    /// Its place in scene order.
    number: usize,
    /// The same for the parts of one sorted run, and for no others.
    run: usize,
}

/// Its memory is used again from frame to frame.
#[derive(Default)]
pub(super) struct OrderedParts {
    entries: Vec<Entry>,
    pub(super) coplanar: Coplanar,
}

/// Whether a part in this state joins a sorted run.
pub(super) fn is_sorted(order: Order, state: i32) -> bool {
    order == Order::Pixel && could_be_sorted(state)
}

impl OrderedParts {
    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.coplanar.clear();
    }

    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Adds the next part in scene order, whose number is the count of those before it.
    pub(super) fn add(&mut self, part: Part, extent: Extent) {
        // The GPU shades these triangles before it tests their masks, and takes most in their own order, not by clusters.
        let part = Part { state: part.state & !(CULL_CLUSTERS | SAMPLED_MASK), ..part };
        self.entries.push(Entry { part, extent, number: self.entries.len(), run: 0 });
    }

    /// Decides on the order and the runs, which leaving parts out must not change. This comes once all are added.
    pub(super) fn arrange(&mut self, frustum: &Frustum, planes: &mut Vec<KeyPlane<Scalar>>) {
        for (number, bits) in self.coplanar.find(frustum, planes) {
            self.entries[number].part.state |= bits;
        }
        let depth = |entry: &Entry| if entry.part.state & BLENDED == 0 { f64::MIN } else { 0.0 - entry.extent.depth() };
        self.entries.sort_unstable_by(|a, b| depth(a).total_cmp(&depth(b)).then(a.number.cmp(&b.number)));
        let (mut run, mut was_sorted) = (0, false);
        for entry in &mut self.entries {
            let is_sorted = entry.part.state & SORTED != 0;
            run += usize::from(!(is_sorted && was_sorted));
            (entry.run, was_sorted) = (run, is_sorted);
        }
    }

    pub(super) fn keep_only_data(&mut self) {
        self.entries.retain(|entry| bears_on_data::<Scalar>(I(entry.part.state)).0);
    }

    pub(super) fn skip_fogged(&mut self, skipper: &mut FogSkipper) {
        self.entries.iter().for_each(|entry| skipper.note_ordered(&entry.part, &entry.extent));
        self.entries.retain(|entry| !skipper.skips_ordered(&entry.part, &entry.extent));
    }

    /// Appends the parts, and the places among `parts` of each sorted run.
    pub(super) fn append(&mut self, parts: &mut Vec<Part>, sorted_runs: &mut Vec<Range<usize>>) {
        for run in self.entries.chunk_by_mut(|a, b| a.run == b.run) {
            run.sort_unstable_by_key(|entry| entry.number);
            sorted_runs.extend((run[0].part.state & SORTED != 0).then_some(parts.len()..parts.len() + run.len()));
            parts.extend(run.iter().map(|entry| entry.part));
        }
    }
}
