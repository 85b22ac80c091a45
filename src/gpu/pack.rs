//! Lays a draw list out as the kernels read it: the *frame data*.
//!
//! It begins with the *tables* of materials and sources, which stay on the card and follow their resources' patches.

use std::ops::Range;

use bytemuck::{Pod, cast_slice};

use super::heap::Addresses;
use super::shared::*;
use crate::lanes::{I, Scalar};
use crate::plan::draw_list::DrawList;
use crate::plan::input::Input;
use crate::plan::layout::TILE;
use crate::plan::resources::Resources;
use crate::scene::assets::Change;
use crate::shading::image::ImageRecord;
use crate::shading::records::{RuleRecord, ShadowMap};

/// With more stretches rewritten than this, all from the first on is uploaded again.
const MOST_REWRITTEN: usize = 32;

#[derive(Default)]
pub(super) struct Packed {
    pub(super) vec4s: Vec<[i32; 4]>,
    pub(super) addresses: Addresses,
    /// The address of each material of the tables that were added last.
    materials: Vec<i32>,
    /// The tables that it begins with, and those that the next view reads.
    shared: Vec<Shared>,
    in_hand: Tables,
    /// The `vec4`s at the start that the card has, but for those that have been rewritten since.
    uploaded: usize,
    rewritten: Vec<Range<usize>>,
}

/// One list's materials and sources.
#[derive(Clone, Copy, Default)]
struct Tables {
    /// The id of its resources, and how many of their patches it has.
    version: (u64, usize),
    first_source: i32,
    environment: i32,
}

struct Shared {
    tables: Tables,
    materials: Vec<i32>,
    end: usize,
    is_scene: bool,
}

fn version(resources: &Resources) -> (u64, usize) {
    (resources.id, resources.patches.len())
}

/// The entry of the source with that `number`, which lies in the heap as `in_heap` says.
fn source_entry(resources: &Resources, number: usize, in_heap: Source<Scalar>, materials: &[i32]) -> Source<Scalar> {
    let usage = resources.usages[number];
    Source {
        material: I(materials[usage.record]),
        stroke: usage.stroke,
        triangles: I(resources.templates[number].triangles as i32),
        cluster_bounds: if usage.is_stroke() { I(0) } else { in_heap.cluster_bounds },
        ..in_heap
    }
}

/// Where one view's lists are in the frame data.
#[derive(Clone, Copy, Default)]
pub(super) struct PackedView {
    pub(super) parts: i32,
    pub(super) lights: i32,
    pub(super) labels: i32,
    pub(super) key_planes: i32,
    pub(super) light_grid: i32,
    pub(super) shadow_maps: i32,
    pub(super) environment: i32,
    pub(super) phases: i32,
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

    /// Drops the views, and says whether what is left holds what this list's views share.
    pub(super) fn go_back_to_shared(&mut self, list: &DrawList) -> bool {
        self.keep_shared(self.shared.len());
        let found = self.shared.iter().find(|shared| shared.tables.version.0 == list.resources.id);
        found.map(|shared| self.in_hand = shared.tables).is_some()
    }

    pub(super) fn has_in_hand(&self, list: &DrawList) -> bool {
        self.in_hand.version == version(&list.resources)
    }

    /// The patches that the shared tables in hand lack. Each is then to be [rewritten](Self::rewrite).
    pub(super) fn take_patches<'a>(&mut self, resources: &'a Resources) -> &'a [Change] {
        let (id, done) = std::mem::replace(&mut self.in_hand.version, version(resources));
        let own = self.shared.iter_mut().filter(|shared| shared.tables.version.0 == id);
        own.for_each(|shared| shared.tables = self.in_hand);
        &resources.patches[done..]
    }

    /// The heap must have filled in the addresses of what has changed, and no others.
    pub(super) fn rewrite(&mut self, resources: &Resources, change: Change) {
        let end = self.vec4s.len();
        let Some(own) = self.shared.iter().position(|shared| shared.tables.version.0 == resources.id) else { return };
        let at = match change {
            Change::Material(number) => {
                self.add_material(resources, number, 0);
                self.shared[own].materials[number]
            }
            Change::Primitive(number) => {
                self.add(&[source_entry(resources, number, self.addresses.sources[0], &self.shared[own].materials)]);
                self.in_hand.first_source + number as i32 * vec4s::<Source<Scalar>>()
            }
        } as usize;
        self.rewritten.push(at..at + self.vec4s.len() - end);
        self.vec4s.copy_within(end.., at);
        self.vec4s.truncate(end);
    }

    fn keep_shared(&mut self, count: usize) {
        self.shared.truncate(count);
        self.vec4s.truncate(self.shared.last().map_or(0, |shared| shared.end));
        self.uploaded = self.uploaded.min(self.vec4s.len());
    }

    /// Has each stretch that the card lacks `written` at its address, to a buffer that may be `new`.
    pub(super) fn upload(&mut self, is_new: bool, write: impl Fn(usize, &[[i32; 4]])) {
        let mut first = if is_new { 0 } else { self.uploaded };
        if self.rewritten.len() > MOST_REWRITTEN {
            first = self.rewritten.iter().map(|stretch| stretch.start).fold(first, usize::min);
        }
        let stretches = self.rewritten.drain(..).filter(|stretch| stretch.start < first);
        stretches
            .chain(std::iter::once(first..self.vec4s.len()))
            .for_each(|stretch| write(stretch.start, &self.vec4s[stretch]));
        self.uploaded = self.vec4s.len();
    }

    /// Adds what all of a list's views share. The heap must have filled in the addresses. If it has `kept` what it held,
    /// one scene's resources stay too, since those of its shadow maps and of its views take turns.
    pub(super) fn begin(&mut self, input: Input, list: &DrawList, kept: bool) {
        self.keep_shared(usize::from(kept && matches!(self.shared[..], [Shared { is_scene: true, .. }])));
        self.add_tables(&list.resources);
        let (materials, is_scene) = (std::mem::take(&mut self.materials), matches!(input, Input::Scene(_)));
        self.shared.push(Shared { tables: self.in_hand, materials, end: self.vec4s.len(), is_scene });
    }

    /// Adds a material whose maps' addresses begin at `first_map`, and gives their count.
    fn add_material(&mut self, resources: &Resources, number: usize, first_map: usize) -> usize {
        let record = &resources.materials.records[number];
        self.add(&[[record.variant.features.0, record.variant.maps.0, 0, 0]]);
        self.add(&[record.factors]);
        let mappings = resources.materials.mappings(record);
        for (&mapping, map) in mappings.iter().zip(first_map..) {
            self.add(&[GpuMapping { mapping, address: I(self.addresses.maps[map]) }]);
        }
        mappings.len()
    }

    /// Adds tables, and takes them in hand. The heap must have filled in the addresses.
    pub(super) fn add_tables(&mut self, resources: &Resources) {
        self.materials.clear();
        (0..resources.materials.records.len()).fold(0, |maps, number| {
            self.materials.push(self.vec4s.len() as i32);
            maps + self.add_material(resources, number, maps)
        });
        let (first_source, environment) = (self.vec4s.len() as i32, self.addresses.maps.last().copied().unwrap_or(0));
        for number in 0..self.addresses.sources.len() {
            self.add(&[source_entry(resources, number, self.addresses.sources[number], &self.materials)]);
        }
        self.in_hand = Tables { version: version(resources), first_source, environment };
    }

    /// Adds all that an image rule reads.
    pub(super) fn for_rule(
        &mut self,
        rule: RuleRecord<Scalar>,
        images: &[ImageRecord<Scalar>],
        maps: &[ShadowMap<Scalar>],
    ) -> PackedView {
        PackedView {
            shadow_maps: self.add(maps),
            rule: self.add(&[rule]),
            images: self.add(images),
            ..PackedView::default()
        }
    }

    pub(super) fn add_view(
        &mut self,
        list: &DrawList,
        images: &[ImageRecord<Scalar>],
        is_all_rare: bool,
    ) -> PackedView {
        let (sources, lights) = (self.in_hand.first_source, self.add(&list.lights));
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
        if list.outputs.has_labels() {
            self.vec4s.extend(list.parts.iter().flat_map(|part| list.labels(part)));
        }
        PackedView {
            parts,
            lights,
            labels,
            rare_tiles: if is_all_rare || list.is_all_rare { ALL_TILES } else { self.add_rare_tiles(list) },
            images: self.add(images),
            key_planes: self.add(&list.key_planes),
            light_grid: self.add_words(&list.light_grid.sets),
            shadow_maps: self.add(&list.shadow_maps),
            environment: self.in_hand.environment,
            phases: self.add(list.phases.as_deref().unwrap_or_default()),
            rule: 0,
        }
    }

    /// Gives their address, or -1 if there are none. A word of zeros follows them.
    fn add_words(&mut self, words: &[u32]) -> i32 {
        if words.is_empty() {
            return -1;
        }
        let at = self.vec4s.len();
        self.vec4s.resize(at + words.len() / 4 + 1, [0; 4]);
        self.vec4s[at..].as_flattened_mut()[..words.len()].copy_from_slice(cast_slice(words));
        at as i32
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
