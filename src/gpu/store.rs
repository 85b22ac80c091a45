//! The heap's memory on the card.

use bytemuck::cast_slice;
use wgpu::{BufferUsages, TextureUsages};

use super::device::Gpu;
use super::shared::PAGE_SIDE;

const SIDE: usize = PAGE_SIDE as usize;

/// One binding if that is enough, and otherwise a texture array, which may be far larger.
pub(super) enum Store {
    Buffer(wgpu::Buffer),
    Pages(wgpu::Texture, wgpu::TextureView),
}

impl Store {
    /// The most `vec4`s that a store can hold.
    pub(super) fn limit(gpu: &Gpu) -> usize {
        (gpu.device.limits().max_texture_array_layers as usize * SIDE * SIDE).min(i32::MAX as usize)
    }

    /// A store and its capacity, which is what is `needed` at least, and if it can be, what is `wanted`.
    pub(super) fn new(gpu: &Gpu, needed: usize, wanted: usize) -> (Self, usize) {
        let in_buffer = gpu.binding_words / 4;
        if needed > in_buffer {
            return (pages(gpu, wanted), wanted);
        }
        let capacity = wanted.min(in_buffer);
        (Self::Buffer(gpu.buffer("heap", 4 * capacity, BufferUsages::STORAGE | BufferUsages::COPY_DST)), capacity)
    }

    pub(super) fn write(&self, gpu: &Gpu, at: usize, vec4s: &[[i32; 4]]) {
        match self {
            Self::Buffer(buffer) => gpu.queue.write_buffer(buffer, 16 * at as u64, cast_slice(vec4s)),
            Self::Pages(texture, _) => write_pages(gpu, texture, at, vec4s),
        }
    }
}

fn pages(gpu: &Gpu, vec4s: usize) -> Store {
    let layers = vec4s.div_ceil(SIDE * SIDE) as u32;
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

/// Writes a run of `vec4`s as rectangles: parts of a row, or whole rows of one layer.
fn write_pages(gpu: &Gpu, texture: &wgpu::Texture, mut at: usize, mut vec4s: &[[i32; 4]]) {
    while !vec4s.is_empty() {
        let (x, y, layer) = (at % SIDE, at / SIDE % SIDE, at / (SIDE * SIDE));
        let width = vec4s.len().min(SIDE - x);
        let height = if width == SIDE { (vec4s.len() / SIDE).min(SIDE - y) } else { 1 };
        let (rectangle, rest) = vec4s.split_at(width * height);
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: x as u32, y: y as u32, z: layer as u32 },
                ..texture.as_image_copy()
            },
            cast_slice(rectangle),
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(16 * width as u32), rows_per_image: None },
            wgpu::Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 },
        );
        (at, vec4s) = (at + rectangle.len(), rest);
    }
}
