//! How a mesh or a texture lies in the heap.

use bytemuck::cast_slice;

use super::device::Gpu;
use super::shared::Source;
use super::store::Store;
use crate::lanes::{I, Scalar};
use crate::plan::input::Streams;
use crate::rules::texture::Level;
use crate::scene::mipmap::MAX_LEVELS;
use crate::scene::texture::Texels;

/// Uploads are submitted after this many `vec4`s, so that their staging memory is given back.
const VEC4S_PER_SUBMIT: usize = 1 << 22;

/// Writes one thing after another from an address on. With no store it only adds up their size.
pub(super) struct Writer<'a> {
    into: Option<(&'a Gpu, &'a Store)>,
    pub(super) next: usize,
    unsubmitted: usize,
}

impl<'a> Writer<'a> {
    pub(super) fn new(gpu: &'a Gpu, store: &'a Store) -> Self {
        Self { into: Some((gpu, store)), next: 0, unsubmitted: 0 }
    }

    /// The `vec4`s that `write` would write.
    pub(super) fn measure<R>(write: impl FnOnce(&mut Self) -> R) -> usize {
        let mut writer = Self { into: None, next: 0, unsubmitted: 0 };
        write(&mut writer);
        writer.next
    }

    fn write(&mut self, vec4s: &[[i32; 4]]) {
        for chunk in vec4s.chunks(VEC4S_PER_SUBMIT) {
            if let Some((gpu, store)) = self.into {
                store.write(gpu, self.next, chunk);
                self.unsubmitted += chunk.len();
                if self.unsubmitted >= VEC4S_PER_SUBMIT {
                    self.unsubmitted = 0;
                    gpu.queue.submit([]);
                    gpu.poll(wgpu::PollType::wait_indefinitely());
                }
            }
            self.next += chunk.len();
        }
    }

    /// The address of `words`, or 0 if there are none.
    pub(super) fn add(&mut self, words: &[i32]) -> I<Scalar> {
        let (at, (whole, rest)) = (self.next, words.as_chunks());
        self.write(whole);
        if !rest.is_empty() {
            self.write(&[std::array::from_fn(|k| rest.get(k).copied().unwrap_or(0))]);
        }
        I(if words.is_empty() { 0 } else { at as i32 })
    }

    /// As `add`, for `count` words that are only worked out if they are to be written.
    fn add_made(&mut self, count: usize, words: impl Iterator<Item = i32>) -> I<Scalar> {
        if self.into.is_some() {
            return self.add(&words.take(count).collect::<Vec<_>>());
        }
        self.next += count.div_ceil(4);
        I(0)
    }

    /// A texture's levels, and then its texels.
    pub(super) fn texture(&mut self, texels: &Texels) -> i32 {
        let levels = &texels.levels;
        let level = |k: usize| Level::<Scalar>::new(I(levels.widths[k]), I(levels.heights[k]), I(levels.starts[k]));
        let address = self.add(cast_slice(&std::array::from_fn::<_, MAX_LEVELS, _>(level))).0;
        self.add(cast_slice(&texels.words));
        address
    }

    pub(super) fn source(&mut self, streams: &Streams) -> Source<Scalar> {
        let vertices = I(self.next as i32);
        self.add(streams.vertices);
        let mut source = Source {
            vertices,
            vertex_vec4s: I(streams.vertex_words / 4),
            indices: self.add(streams.indices),
            colors: if streams.clusters.is_some() { self.add(streams.colors) } else { vertices + 2 },
            color_vec4s: I(streams.color_words / 4),
            tangents: self.add(streams.tangents),
            second_uvs: self.add(streams.second_uvs),
            is_projected: I(streams.is_projected.into()),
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
