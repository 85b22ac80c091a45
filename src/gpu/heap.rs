//! The card's copy of meshes and textures, which stays there between frames.
//!
//! Things are added one after another. When the heap is full it starts again, larger if need be, with only what the
//! frame in hand uses; that is also how it forgets what was dropped.

use std::collections::HashMap;

use bytemuck::cast_slice;
use wgpu::{BufferUsages, TextureUsages};

use super::device::Gpu;
use super::shared::*;
use crate::error::{Error, Result};
use crate::frame::input::{Input, Streams};
use crate::frame::look::Look;
use crate::lanes::{I, Scalar};
use crate::rules::srgb;
use crate::rules::texture::Level;
use crate::scene::texture::{MAX_LEVELS, Texels};

const SIDE: usize = PAGE_SIDE as usize;
/// The quads of the smallest heap.
const LEAST_QUADS: usize = 1 << 18;
/// Uploads are submitted after this many quads, so that their staging memory is given back.
const QUADS_PER_SUBMIT: usize = 1 << 22;

/// One binding if that is enough, and otherwise a texture array, which may be far larger.
pub(super) enum Store {
    Buffer(wgpu::Buffer),
    Pages(wgpu::Texture, wgpu::TextureView),
}

pub(super) struct Heap {
    pub(super) store: Store,
    /// Counts the stores there have been, so that bindings can tell when theirs is gone.
    pub(super) generation: u64,
    capacity: usize,
    used: usize,
    unsubmitted: usize,
    /// By the ids of geometries and textures.
    sources: HashMap<u64, Source<Scalar>>,
    textures: HashMap<u64, i32>,
}

/// Where uploads go. Without a card it only adds up their size.
struct Writer<'a> {
    gpu: Option<&'a Gpu>,
    heap: &'a mut Heap,
}

impl Heap {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let store = Store::Buffer(gpu.buffer("heap", 0, BufferUsages::STORAGE));
        Self {
            store,
            generation: 0,
            capacity: 0,
            used: 0,
            unsubmitted: 0,
            sources: HashMap::new(),
            textures: HashMap::new(),
        }
    }

    /// Makes sure that all of `input` is on the card. It lists the `sources`, and gives the `looks` their addresses.
    pub(super) fn admit(
        &mut self,
        gpu: &Gpu,
        input: Input,
        looks: &mut [Look],
        sources: &mut Vec<Source<Scalar>>,
    ) -> Result<()> {
        // A first try finds that all is there already, or how much is missing.
        let before = self.used;
        Writer { gpu: None, heap: self }.add_all(input, looks, sources);
        let needed = std::mem::replace(&mut self.used, before);
        if needed == before && self.capacity > 0 {
            return Ok(());
        }
        self.sources.retain(|_, source| (source.vertices.0 as usize) < before);
        self.textures.retain(|_, &mut address| (address as usize) < before);
        if needed > self.capacity || self.capacity == 0 {
            self.start_again(gpu, input, looks, sources)?;
        }
        Writer { gpu: Some(gpu), heap: self }.add_all(input, looks, sources);
        gpu.check().inspect_err(|_| self.capacity = 0)
    }

    fn start_again(
        &mut self,
        gpu: &Gpu,
        input: Input,
        looks: &mut [Look],
        sources: &mut Vec<Source<Scalar>>,
    ) -> Result<()> {
        self.forget();
        Writer { gpu: None, heap: self }.add_all(input, looks, sources);
        let needed = self.used + HEAP_TABLES_END as usize;
        self.forget();
        let most = (gpu.device.limits().max_texture_array_layers as usize * SIDE * SIDE).min(i32::MAX as usize);
        if needed > most {
            self.capacity = 0;
            let sizes = format!("{} MiB, past this adapter's limit of {} MiB", needed >> 16, most >> 16);
            return Err(Error::limit(format!("the meshes and textures take {sizes}")));
        }
        // A heap that has filled up gets room to spare, so that taking turns between two scenes settles down.
        let wanted = (needed + needed / 8 + self.capacity.min(needed)).clamp(LEAST_QUADS, most);
        let in_buffer = gpu.binding_words / 4;
        self.capacity = if needed <= in_buffer { wanted.min(in_buffer) } else { wanted };
        self.store = if needed <= in_buffer {
            Store::Buffer(gpu.buffer("heap", 4 * self.capacity, BufferUsages::STORAGE | BufferUsages::COPY_DST))
        } else {
            pages(gpu, self.capacity)
        };
        self.generation += 1;
        let tables = [&[0; HEAP_DECODED as usize], cast_slice(&*srgb::DECODED), &srgb::ENCODED[..]].concat();
        gpu.check().inspect_err(|_| self.capacity = 0)?;
        Writer { gpu: Some(gpu), heap: self }.add(&tables);
        Ok(())
    }

    fn forget(&mut self) {
        self.used = 0;
        self.sources.clear();
        self.textures.clear();
    }

    fn write(&mut self, gpu: &Gpu, at: usize, quads: &[[i32; 4]]) {
        for (chunk, at) in quads.chunks(QUADS_PER_SUBMIT).zip((at..).step_by(QUADS_PER_SUBMIT)) {
            match &self.store {
                Store::Buffer(buffer) => gpu.queue.write_buffer(buffer, 16 * at as u64, cast_slice(chunk)),
                Store::Pages(texture, _) => write_pages(gpu, texture, at, chunk),
            }
            self.unsubmitted += chunk.len();
            if self.unsubmitted >= QUADS_PER_SUBMIT {
                self.unsubmitted = 0;
                gpu.queue.submit([]);
                gpu.poll(wgpu::PollType::wait_indefinitely());
            }
        }
    }
}

fn pages(gpu: &Gpu, quads: usize) -> Store {
    let layers = quads.div_ceil(SIDE * SIDE) as u32;
    let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
        label: Some("heap"),
        size: wgpu::Extent3d { width: SIDE as u32, height: SIDE as u32, depth_or_array_layers: layers },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: wgpu::TextureFormat::Rgba32Sint,
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
        view_formats: &[],
        texture_binding_view_dimension: Some(wgpu::TextureViewDimension::D2Array),
    });
    let dimension = Some(wgpu::TextureViewDimension::D2Array);
    let view = texture.create_view(&wgpu::TextureViewDescriptor { dimension, ..Default::default() });
    Store::Pages(texture, view)
}

/// Writes a run of quads as rectangles: parts of a row, or whole rows of one layer.
fn write_pages(gpu: &Gpu, texture: &wgpu::Texture, mut at: usize, mut quads: &[[i32; 4]]) {
    while !quads.is_empty() {
        let (x, y, layer) = (at % SIDE, at / SIDE % SIDE, at / (SIDE * SIDE));
        let width = quads.len().min(SIDE - x);
        let height = if width == SIDE { (quads.len() / SIDE).min(SIDE - y) } else { 1 };
        let (rectangle, rest) = quads.split_at(width * height);
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: x as u32, y: y as u32, z: layer as u32 },
                ..texture.as_image_copy()
            },
            cast_slice(rectangle),
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(16 * width as u32), rows_per_image: None },
            wgpu::Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 },
        );
        (at, quads) = (at + rectangle.len(), rest);
    }
}

impl Writer<'_> {
    /// The address of `words`, or 0 if there are none.
    fn add(&mut self, words: &[i32]) -> I<Scalar> {
        let (at, (whole, rest)) = (self.heap.used, words.as_chunks());
        if let Some(gpu) = self.gpu {
            self.heap.write(gpu, at, whole);
            if !rest.is_empty() {
                self.heap.write(gpu, at + whole.len(), &[std::array::from_fn(|k| rest.get(k).copied().unwrap_or(0))]);
            }
        }
        self.heap.used += words.len().div_ceil(4);
        I(if words.is_empty() { 0 } else { at as i32 })
    }

    /// As `add`, for `count` words that are only worked out if they are to be written.
    fn add_made(&mut self, count: usize, words: impl Iterator<Item = i32>) -> I<Scalar> {
        if self.gpu.is_some() {
            return self.add(&words.take(count).collect::<Vec<_>>());
        }
        self.heap.used += count.div_ceil(4);
        I(0)
    }

    fn add_all(&mut self, input: Input, looks: &mut [Look], sources: &mut Vec<Source<Scalar>>) {
        for (index, look) in looks.iter_mut().enumerate() {
            for (slot, map) in input.material(index).maps().into_iter().enumerate() {
                if let Some(map) = map.filter(|_| look.style & 1 << slot != 0) {
                    look.mappings[slot].address = I(self.texture(&map.texture.0));
                }
            }
        }
        sources.clear();
        match input {
            Input::Scene(scene) => sources.extend(scene.primitives.iter().map(|(geometry, _)| {
                self.heap.sources.get(&geometry.0.id).copied().unwrap_or_else(|| {
                    let source = self.source(&Streams::of_geometry(&geometry.0));
                    *self.heap.sources.entry(geometry.0.id).or_insert(source)
                })
            })),
            Input::Batches(batches) => {
                // Batches last for one draw, so what comes next goes over them.
                let kept = self.heap.used;
                sources.extend(batches.iter().map(|batch| self.source(&Streams::of_batch(batch))));
                if self.gpu.is_some() {
                    self.heap.used = kept;
                }
            }
        }
    }

    fn texture(&mut self, texels: &Texels) -> i32 {
        if let Some(&address) = self.heap.textures.get(&texels.id) {
            return address;
        }
        let levels = &texels.levels;
        let level = |k: usize| Level::<Scalar>::new(I(levels.widths[k]), I(levels.heights[k]), I(levels.starts[k]));
        let address = self.add(cast_slice(&std::array::from_fn::<_, MAX_LEVELS, _>(level))).0;
        self.add(cast_slice(&texels.words));
        *self.heap.textures.entry(texels.id).or_insert(address)
    }

    fn source(&mut self, streams: &Streams) -> Source<Scalar> {
        let vertices = I(self.heap.used as i32);
        self.add(streams.vertices);
        let mut source = Source {
            vertices,
            vertex_quads: I(streams.vertex_words / 4),
            indices: self.add(streams.indices),
            triangles: I(streams.triangles as i32),
            colors: if streams.clusters.is_some() { self.add(streams.colors) } else { vertices + 2 },
            color_quads: I(streams.color_words / 4),
            tangents: self.add(streams.tangents),
            second_uvs: self.add(streams.second_uvs),
            ..Source::zero()
        };
        if let Some(clusters) = streams.clusters {
            let ([xs, ys, zs], count) = (&clusters.positions, clusters.vertex_starts[clusters.bounds.len()] as usize);
            let positions =
                xs.iter().zip(ys).zip(zs).flat_map(|((x, y), z)| [x, y, z, &0.0].map(|v| v.to_bits() as i32));
            let triangles = clusters.corners.iter().zip(&clusters.triangle_numbers).flat_map(|(&a, &b)| [a, b]);
            source.cluster_bounds = self.add(cast_slice(&clusters.bounds));
            source.cluster_starts = self.add(cast_slice(&clusters.vertex_starts));
            source.cluster_vertices = self.add_made(4 * count, positions);
            source.cluster_triangles = self.add_made(2 * streams.triangles, triangles);
        }
        source
    }
}
