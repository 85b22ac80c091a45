//! The card's copy of meshes and textures, which stays there between frames.
//!
//! When something does not fit, what the host has dropped is freed, and then what the frame in hand does not use. If that is
//! not enough, or the heap has under twice what the frame needs, it starts again, larger.
//! Batches last for one draw, and are freed at the next.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::{Arc, Weak};

use bytemuck::cast_slice;

use super::device::Gpu;
use super::ranges::FreeRanges;
use super::shared::*;
use super::store::Store;
use super::upload::Writer;
use crate::error::{Error, Result};
use crate::lanes::Scalar;
use crate::plan::input::{Input, Streams};
use crate::plan::resources::Resources;
use crate::rules::srgb;
use crate::scene::assets::Change;
use crate::scene::geometry::Triangles;
use crate::scene::ground;
use crate::scene::texture::Texels;

/// The `vec4`s of the smallest heap.
const LEAST_VEC4S: usize = 1 << 18;

/// Where a frame's meshes and textures are.
#[derive(Default)]
pub(super) struct Addresses {
    pub(super) sources: Vec<Source<Scalar>>,
    /// The texture of each map that is read, in the order of the materials, and last any environment's.
    pub(super) maps: Vec<i32>,
}

/// Things of one kind that are on the card, by their ids.
struct Resident<Of, T>(HashMap<u64, (T, Range<usize>, Weak<Of>)>);

impl<Of, T: Copy> Resident<Of, T> {
    /// What `write` gave for the `thing` with this `id`, now or earlier; or nothing if there is no room.
    fn admit(&mut self, id: u64, thing: &Arc<Of>, room: &mut Room, write: impl Fn(&mut Writer) -> T) -> Option<T> {
        if let Some(&(address, ..)) = self.0.get(&id) {
            return Some(address);
        }
        let (address, range) = room.place(write)?;
        self.0.insert(id, (address, range, Arc::downgrade(thing)));
        Some(address)
    }

    fn keep_only(&mut self, ids: impl Iterator<Item = u64>, free: &mut FreeRanges) {
        let ids: HashSet<u64> = ids.collect();
        self.0.extract_if(|id, _| !ids.contains(id)).for_each(|(_, (_, range, _))| free.give_back(range));
    }

    fn free_dropped(&mut self, free: &mut FreeRanges) {
        self.0
            .extract_if(|_, (.., thing)| thing.strong_count() == 0)
            .for_each(|(_, (_, range, _))| free.give_back(range));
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
    resources: &'a Resources,
    /// If set, it needs only what this has changed.
    only: Option<Change>,
}

impl<'a> Needs<'a> {
    fn textures(self) -> impl Iterator<Item = &'a Arc<Texels>> {
        let materials = &self.resources.materials;
        let textures = match self.only {
            None => &materials.textures[..],
            Some(Change::Material(number)) => {
                let record = &materials.records[number];
                &materials.textures_from(record)[..materials.mappings(record).len()]
            }
            Some(Change::Primitive(_)) => &[],
        };
        textures.iter().map(|texture| &texture.0)
    }

    fn geometries(self) -> impl Iterator<Item = &'a Arc<Triangles>> {
        let (primitives, has_ground) = match (self.input, self.only) {
            (Input::Scene(scene), None) => {
                (&scene.assets.primitives[..], self.resources.templates.len() > scene.assets.primitives.len())
            }
            (Input::Scene(scene), Some(Change::Primitive(number))) => {
                (&scene.assets.primitives[number..=number], false)
            }
            _ => (&[][..], false),
        };
        primitives
            .iter()
            .map(|(geometry, _)| geometry)
            .chain(has_ground.then(|| &*ground::SQUARE))
            .map(|geometry| &geometry.0)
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
    sources: Resident<Triangles, Source<Scalar>>,
    textures: Resident<Texels, i32>,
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

    /// Makes sure that all of `input` is on the card, and says where. It gives whether all other meshes and textures that the host still has have stayed.
    pub(super) fn admit(
        &mut self,
        gpu: &Gpu,
        input: Input,
        resources: &Resources,
        addresses: &mut Addresses,
    ) -> Result<bool> {
        let needs = Needs { input, resources, only: None };
        self.free.give_back(std::mem::take(&mut self.batches));
        let had_room = self.add_in_place(gpu, needs, addresses).is_some();
        if !had_room {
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
        gpu.check().inspect_err(|_| self.capacity = 0).map(|()| had_room)
    }

    /// As [`admit`](Self::admit), for what one `change` has brought alone, and only if all else can stay.
    pub(super) fn admit_change(
        &mut self,
        gpu: &Gpu,
        input: Input,
        resources: &Resources,
        change: Change,
        addresses: &mut Addresses,
    ) -> Option<()> {
        self.add_in_place(gpu, Needs { input, resources, only: Some(change) }, addresses)
    }

    /// As [`admit`](Self::admit), right after it and only if nothing at all has to be freed.
    pub(super) fn admit_beside(
        &mut self,
        gpu: &Gpu,
        input: Input,
        resources: &Resources,
        addresses: &mut Addresses,
    ) -> Option<()> {
        self.add_missing(gpu, Needs { input, resources, only: None }, addresses)
    }

    fn add_in_place(&mut self, gpu: &Gpu, needs: Needs, addresses: &mut Addresses) -> Option<()> {
        (self.capacity > 0).then_some(())?;
        self.add_missing(gpu, needs, addresses).or_else(|| {
            self.sources.free_dropped(&mut self.free);
            self.textures.free_dropped(&mut self.free);
            self.add_missing(gpu, needs, addresses)
        })
    }

    fn add_missing(&mut self, gpu: &Gpu, needs: Needs, Addresses { sources, maps }: &mut Addresses) -> Option<()> {
        let room = &mut Room { free: &mut self.free, writer: Writer::new(gpu, &self.store) };
        maps.clear();
        for texels in needs.textures() {
            maps.push(self.textures.admit(texels.id, texels, room, |writer| writer.texture(texels))?);
        }
        sources.clear();
        for geometry in needs.geometries() {
            sources.push(
                self.sources
                    .admit(geometry.id, geometry, room, |writer| writer.source(&Streams::of_geometry(geometry)))?,
            );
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
