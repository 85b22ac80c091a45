//! Lays a draw list out as the kernels read it: the *frame data*.

use bytemuck::{Pod, cast_slice};

use super::heap::Addresses;
use super::shared::*;
use crate::lanes::{I, Scalar};
use crate::plan::draw_list::DrawList;
use crate::plan::input::Input;
use crate::plan::layout::TILE;
use crate::shading::image::ImageRecord;
use crate::shading::records::RuleRecord;

#[derive(Default)]
pub(super) struct Packed {
    pub(super) vec4s: Vec<[i32; 4]>,
    pub(super) addresses: Addresses,
    materials: Vec<i32>,
    first_source: i32,
}

/// Where one view's lists are in the frame data.
#[derive(Clone, Copy, Default)]
pub(super) struct PackedView {
    pub(super) parts: i32,
    pub(super) lights: i32,
    pub(super) labels: i32,
    pub(super) key_planes: i32,
    /// As [`Split::rare_tiles`].
    pub(super) rare_tiles: i32,
    pub(super) images: i32,
    pub(super) rule: i32,
}

impl Packed {
    /// Appends items that are whole `vec4`s, and gives the address of the first.
    fn add<T: Pod>(&mut self, items: &[T]) -> i32 {
        const { assert!(size_of::<T>().is_multiple_of(16)) };
        let at = self.vec4s.len() as i32;
        self.vec4s.extend_from_slice(cast_slice(items));
        at
    }

    /// Starts with what all views share. The heap must have filled in the addresses.
    pub(super) fn begin(&mut self, input: Input, list: &DrawList) {
        self.vec4s.clear();
        self.materials.clear();
        let (materials, mut maps) = (&list.resources.materials, 0..);
        for record in &materials.records {
            let at = self.add(&[[record.variant.features.0, record.variant.maps.0, 0, 0]]);
            self.materials.push(at);
            self.add(&[record.factors]);
            for (&mapping, map) in materials.mappings(record).iter().zip(&mut maps) {
                self.add(&[GpuMapping { mapping, address: I(self.addresses.maps[map]) }]);
            }
        }
        self.first_source = self.vec4s.len() as i32;
        for index in 0..self.addresses.sources.len() {
            self.add(&[Source {
                material: I(self.materials[input.material_of(index)]),
                ..self.addresses.sources[index]
            }]);
        }
    }

    /// Starts again, with all that an image rule reads.
    pub(super) fn for_rule(&mut self, rule: RuleRecord<Scalar>, images: &[ImageRecord<Scalar>]) -> PackedView {
        self.vec4s.clear();
        PackedView { rule: self.add(&[rule]), images: self.add(images), ..PackedView::default() }
    }

    pub(super) fn add_view(
        &mut self,
        list: &DrawList,
        images: &[ImageRecord<Scalar>],
        is_all_rare: bool,
    ) -> PackedView {
        let (sources, lights) = (self.first_source, self.add(&list.lights));
        let placements = self.add(&list.placements);
        let parts = self.vec4s.len() as i32;
        self.vec4s.extend(
            list.parts.iter().map(|part| {
                bytemuck::cast::<GpuPart<Scalar>, [i32; 4]>(GpuPart {
                    first_cluster: I(part.first_cluster as i32),
                    source: I(sources + part.source as i32 * vec4s::<Source<Scalar>>()),
                    placement: I(
                        placements + part.placement as i32 * vec4s::<crate::rules::transform::Placement<Scalar>>()
                    ),
                    state: I(part.state),
                })
            }),
        );
        let labels = self.vec4s.len() as i32;
        if list.outputs.has_ids() {
            self.vec4s
                .extend(list.parts.iter().map(|part| list.label(part)).map(|[object, shift]| [object, shift, 0, 0]));
        }
        PackedView {
            parts,
            lights,
            labels,
            rare_tiles: if is_all_rare { ALL_TILES } else { self.add_rare_tiles(list) },
            images: self.add(images),
            key_planes: self.add(&list.key_planes),
            rule: 0,
        }
    }

    /// Adds a bit for each tile, set if a part with rare features may show there.
    fn add_rare_tiles(&mut self, list: &DrawList) -> i32 {
        if list.rare_outlines.is_empty() {
            return NO_TILES;
        }
        let (grid, at) = (list.grid, self.vec4s.len());
        self.vec4s.resize(at + (grid.columns() * grid.rows()).div_ceil(128), [0; 4]);
        let words = self.vec4s[at..].as_flattened_mut();
        // A sample may be half a pixel from its pixel's centre, and a corner is rounded.
        let tiles = |low: f64, high: f64, pixels: usize| {
            let tile = |share: f64, margin: f64| ((share * pixels as f64 + margin) as usize).min(pixels - 1) / TILE;
            if low <= high { tile(low, -2.0)..=tile(high, 2.0) } else { 0..=(pixels - 1) / TILE }
        };
        for [low, high] in &list.rare_outlines {
            for row in tiles(1.0 - high.y, 1.0 - low.y, grid.height) {
                for tile in tiles(low.x, high.x, grid.width).map(|column| row * grid.columns() + column) {
                    words[tile / 32] |= 1 << (tile % 32);
                }
            }
        }
        at as i32
    }
}
