//! The card's copy of meshes and textures, which stays there between frames.
//!
//! When something does not fit, what the frame in hand does not use is freed, and its room is used again. If that is
//! not enough, or the heap has under twice what the frame needs, it starts again, larger.
//! Batches last for one draw, and are freed at the next.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use bytemuck::cast_slice;

use super::device::Gpu;
use super::ranges::FreeRanges;
use super::shared::*;
use super::store::Store;
use super::upload::Writer;
use crate::error::{Error, Result};
use crate::lanes::Scalar;
use crate::plan::input::{Input, Streams};
use crate::plan::material::Materials;
use crate::rules::srgb;
use crate::scene::geometry::Triangles;
use crate::scene::texture::Texels;

/// The `vec4`s of the smallest heap.
const LEAST_VEC4S: usize = 1 << 18;

/// Where a frame's meshes and textures are.
#[derive(Default)]
pub(super) struct Addresses {
    pub(super) sources: Vec<Source<Scalar>>,
    /// The texture of each map that is read, in the order of the materials.
    pub(super) maps: Vec<i32>,
}

/// Things of one kind that are on the card, by their ids.
struct Resident<T>(HashMap<u64, (T, Range<usize>)>);

impl<T: Copy> Resident<T> {
    /// What `write` gave for this `id`, now or earlier; or nothing if there is no room.
    fn admit(&mut self, id: u64, room: &mut Room, write: impl Fn(&mut Writer) -> T) -> Option<T> {
        if let Some(&(address, _)) = self.0.get(&id) {
            return Some(address);
        }
        let placed = room.place(write)?;
        Some(self.0.entry(id).or_insert(placed).0)
    }

    fn keep_only(&mut self, ids: impl Iterator<Item = u64>, free: &mut FreeRanges) {
        let ids: HashSet<u64> = ids.collect();
        self.0.extract_if(|id, _| !ids.contains(id)).for_each(|(_, (_, range))| free.give_back(range));
    }
}

struct Room<'a> {
    free: &'a mut FreeRanges,
    writer: Writer<'a>,
}

impl Room<'_> {
    fn place<T>(&mut self, mut write: impl FnMut(&mut Writer) -> T) -> Option<(T, Range<usize>)> {
        let range = self.free.take(Writer::measure(|writer| write(writer)))?;
        self.writer.next = range.start;
        Some((write(&mut self.writer), range))
    }
}

/// What a frame needs on the card.
#[derive(Clone, Copy)]
struct Needs<'a> {
    input: Input<'a>,
    materials: &'a Materials,
}

impl<'a> Needs<'a> {
    fn textures(self) -> impl Iterator<Item = &'a Texels> {
        self.materials.textures.iter().map(|texture| &*texture.0)
    }

    fn geometries(self) -> impl Iterator<Item = &'a Triangles> {
        let primitives = if let Input::Scene(scene) = self.input { &scene.primitives[..] } else { &[] };
        primitives.iter().map(|(geometry, _)| &*geometry.0)
    }

    fn write_batches(self, writer: &mut Writer) -> Vec<Source<Scalar>> {
        let batches = if let Input::Batches(batches) = self.input { batches } else { &[] };
        batches.iter().map(|batch| writer.source(&Streams::of_batch(batch))).collect()
    }

    fn vec4s(self) -> usize {
        let (mut textures, mut geometries) = (HashSet::new(), HashSet::new());
        Writer::measure(|writer| {
            write_tables(writer);
            self.textures().filter(|texels| textures.insert(texels.id)).for_each(|texels| _ = writer.texture(texels));
            for geometry in self.geometries().filter(|geometry| geometries.insert(geometry.id)) {
                writer.source(&Streams::of_geometry(geometry));
            }
            self.write_batches(writer)
        })
    }
}

fn write_tables(writer: &mut Writer) {
    writer.add(&[&[0; HEAP_DECODED as usize], cast_slice(&*srgb::DECODED), &srgb::ENCODED[..]].concat());
}

pub(super) struct Heap {
    pub(super) store: Store,
    /// Counts the stores there have been, so that bindings can tell when theirs is gone.
    pub(super) generation: u64,
    /// In `vec4`s. It is 0 until the store can be used.
    capacity: usize,
    free: FreeRanges,
    sources: Resident<Source<Scalar>>,
    textures: Resident<i32>,
    batches: Range<usize>,
}

impl Heap {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self::with_store(Store::new(gpu, 0, 0), 0)
    }

    fn with_store((store, capacity): (Store, usize), generation: u64) -> Self {
        let (sources, textures, mut free) = (Resident(HashMap::new()), Resident(HashMap::new()), FreeRanges::default());
        free.give_back(0..capacity);
        Self { store, generation, capacity, free, sources, textures, batches: 0..0 }
    }

    /// Makes sure that all of `input` is on the card, and says where.
    pub(super) fn admit(
        &mut self,
        gpu: &Gpu,
        input: Input,
        materials: &Materials,
        addresses: &mut Addresses,
    ) -> Result<()> {
        let needs = Needs { input, materials };
        self.free.give_back(std::mem::take(&mut self.batches));
        if self.capacity == 0 || self.add_missing(gpu, needs, addresses).is_none() {
            self.sources.keep_only(needs.geometries().map(|geometry| geometry.id), &mut self.free);
            self.textures.keep_only(needs.textures().map(|texels| texels.id), &mut self.free);
            // A heap gets room to spare, so that taking turns between two scenes settles down.
            let needed = needs.vec4s();
            let is_ample = self.capacity >= (2 * needed).min(gpu.binding_words / 4).max(1);
            if !is_ample || self.add_missing(gpu, needs, addresses).is_none() {
                self.start_again(gpu, needed)?;
                self.add_missing(gpu, needs, addresses).expect("the heap was made for this frame");
            }
        }
        gpu.check().inspect_err(|_| self.capacity = 0)
    }

    fn add_missing(&mut self, gpu: &Gpu, needs: Needs, Addresses { sources, maps }: &mut Addresses) -> Option<()> {
        let room = &mut Room { free: &mut self.free, writer: Writer::new(gpu, &self.store) };
        maps.clear();
        for texels in needs.textures() {
            maps.push(self.textures.admit(texels.id, room, |writer| writer.texture(texels))?);
        }
        sources.clear();
        for geometry in needs.geometries() {
            sources
                .push(self.sources.admit(geometry.id, room, |writer| writer.source(&Streams::of_geometry(geometry)))?);
        }
        if let Input::Batches(_) = needs.input {
            (*sources, self.batches) = room.place(|writer| needs.write_batches(writer))?;
        }
        Some(())
    }

    fn start_again(&mut self, gpu: &Gpu, needed: usize) -> Result<()> {
        let most = Store::limit(gpu);
        if needed >= most {
            let sizes = format!("{} MiB, past this adapter's limit of {} MiB", needed >> 16, most >> 16);
            return Err(Error::limit(format!("the meshes and textures take {sizes}")));
        }
        let wanted = (needed + needed / 8 + self.capacity.min(2 * needed)).clamp(LEAST_VEC4S, most);
        *self = Self::with_store(Store::new(gpu, needed + 1, wanted), self.generation + 1);
        gpu.check().inspect_err(|_| self.capacity = 0)?;
        Room { free: &mut self.free, writer: Writer::new(gpu, &self.store) }.place(write_tables);
        Ok(())
    }
}
