//! A texture's memory, as the shading program reads it.

use crate::lanes::{I, SimdLanes, Texel, V2};
use crate::rules::texture::Level;
use crate::scene::mipmap::MAX_LEVELS;
use crate::scene::texture::Texels;
use crate::shading::maps::{LevelTaps, TextureMemory};

/// A texture, as the pixels of `mask` read it.
pub(super) struct Memory<'a> {
    texture: &'a Texels,
    words: &'a [i32],
    mask: u32,
}

impl<'a> Memory<'a> {
    #[inline(always)]
    pub(super) fn new(texture: &'a Texels, mask: u32) -> Self {
        Self { texture, words: bytemuck::cast_slice(&texture.words), mask }
    }
}

impl<L: SimdLanes> TextureMemory<L> for Memory<'_> {
    #[inline(always)]
    fn level(&self, number: I<L>, further: usize) -> Level<L> {
        let [x, y, stride, start] = &self.texture.level_table;
        let [x, y, stride, start] = match if L::COUNT < 16 { number.first_of(self.mask) } else { (false, 0) } {
            (true, number) => {
                let k = number as usize % MAX_LEVELS + further;
                [I::splat(x[k]), I::splat(y[k]), I::splat(stride[k]), I::splat(start[k])]
            }
            _ => {
                let [x, y, stride, start] =
                    [x, y, stride, start].map(|row| row[further..].first_chunk().expect("one is spare"));
                [number.look_up(x), number.look_up(y), number.look_up(stride), number.look_up(start)]
            }
        };
        Level { scale: V2 { x: x.as_float(), y: y.as_float() }, stride, start }
    }

    #[inline(always)]
    fn wide_columns(&self, at: &LevelTaps<L>) -> [Texel<L>; 2] {
        let [a, b, c, d] = L::mix_pairs(self.words.as_chunks().0, at.taps.texel.0, at.below.0, at.taps.down.0);
        [Texel([a, b]), Texel([c, d])]
    }

    #[inline(always)]
    fn wide_pair(&self, texel: I<L>) -> [I<L>; 4] {
        (texel << 1).gather_vec4s(self.words)
    }

    #[inline(always)]
    fn narrow_pair(&self, texel: I<L>) -> [I<L>; 2] {
        // Whole vec4s take fewer instructions than pairs. The texture ends in spare words.
        let [a, b, ..] = texel.gather_vec4s(self.words);
        [a, b]
    }
}
