//! From a picture to all that shading reads of it.

use std::f64::consts::PI;

use glam::Vec3A;
use image::Rgb32FImage;

use super::gather::Tree;
use super::octahedron::Octahedron;
use super::panorama::{HEIGHT, Panorama, WIDTH};
use super::split_sum::SPLIT_SUM;
use super::{Maps, directions, sun};
use crate::error::{Error, Result, require};
use crate::rules::environment::{DIFFUSE_LEVEL, PICTURE_LEVEL, SPLIT_SUM_LEVEL, SPLIT_SUM_SIDE, roughness_of_level};
use crate::rules::texture::{TEXEL_ONE, short_float};
use crate::scene::mipmap::{Levels, TexelFormat};
use crate::scene::{Sampler, Texture, Wrap};
use crate::threads;

/// The rough ones are finer than their lobes need, since a read across a fold of the map is off by part of a texel.
const SIDES: [usize; PICTURE_LEVEL] = [512, 160, 112, 64, 48, 48, 48, 40, 40, 32, 64];
const SIDES_OF_SMALL_PICTURE: [usize; PICTURE_LEVEL] = [256, 96, 80, 56, 48, 48, 48, 40, 40, 32, 64];
/// That of a rough surface that is seen at 60 degrees.
const MASKING: f32 = 2.0;
/// The level that is about as blurred as the directions are far apart.
const DIRECTIONS_LEVEL: usize = 3;
/// The brightest texel is brought below 2 to this power, which leaves the short floats 47 stops under it.
const PEAK_EXPONENT: i32 = 16;
/// Keeps the scale and its inverse ordinary floats.
const LEAST_SCALE_EXPONENT: i32 = -100;

impl Maps {
    pub(super) fn new(image: &Rgb32FImage) -> Result<Self> {
        crate::threads::start()?;
        let scale = libm::ldexpf(1.0, (libm::frexpf(peak(image)?).1 - PEAK_EXPONENT).max(LEAST_SCALE_EXPONENT));
        let mut panorama = Panorama::new(image, scale.recip())?;
        let sun = sun::lift(&mut panorama, scale);
        let is_small = image.width() as usize <= WIDTH / 2 && image.height() as usize <= HEIGHT / 2;
        let maps = filtered(&panorama, if is_small { SIDES_OF_SMALL_PICTURE } else { SIDES })?;
        let mean = panorama.flux(0..HEIGHT, |_| 1.0) * f64::from(scale) / (4.0 * PI);
        let from_above = panorama.flux(0..HEIGHT / 2, |up| up) * f64::from(scale) / PI;
        let directions = directions::toward_light(&maps[DIRECTIONS_LEVEL], mean);
        Ok(Self { texture: texture(&maps, image, scale.recip())?, scale, sun, directions, from_above })
    }
}

/// The greatest value in a picture, if that is one of light.
fn peak(image: &Rgb32FImage) -> Result<f32> {
    let ((width, height), limit) = (image.dimensions(), Texture::MAX_SIDE);
    require(width > 0 && height > 0, "an environment's size", format_args!("{width}x{height}"), "at least 1x1")?;
    if width.max(height) > limit {
        return Err(Error::limit(format!("an environment of {width}x{height} is past the limit of {limit} a side")));
    }
    let mut peak = Vec3A::ZERO;
    for (x, y, texel) in image.enumerate_pixels() {
        let light = Vec3A::from(texel.0);
        if !(light.cmpge(Vec3A::ZERO) & light.cmplt(Vec3A::INFINITY)).all() {
            require(false, &format!("texel {x},{y} of the environment"), texel.0, "finite and not negative")?;
        }
        peak = peak.max(light);
    }
    Ok(peak.max_element())
}

/// A map for each roughness, and the diffuse one. The first lobe is narrower than a texel.
fn filtered(panorama: &Panorama, sides: [usize; PICTURE_LEVEL]) -> Result<Vec<Octahedron>> {
    let tree = Tree::new(panorama)?;
    let map = |(level, roughness): (usize, f64)| match level {
        0 => Octahedron::resampled(panorama, sides[0]),
        DIFFUSE_LEVEL => tree.convolved(1.0, 0.0, sides[level]),
        _ => tree.convolved((roughness * roughness) as f32, MASKING, sides[level]),
    };
    threads::map(0..PICTURE_LEVEL, |level| map((level, roughness_of_level(level)))).into_iter().collect()
}

fn texture(maps: &[Octahedron], image: &Rgb32FImage, gain: f32) -> Result<Texture> {
    let square = |side: usize| (side as u32, side as u32);
    let sizes = maps.iter().map(|map| square(map.side)).chain([image.dimensions(), square(SPLIT_SUM_SIDE)]);
    let levels = Levels::of_sizes(&sizes.collect::<Vec<_>>());
    let mut words = levels.blank(TexelFormat::Float)?;
    let short = |light: Vec3A| light.extend(1.0).to_array().map(short_float);
    for (level, map) in maps.iter().enumerate() {
        fill(&mut words, &levels, level, |x, y| short(map.bordered(x, y)));
    }
    let ((width, height), source) = (levels.size(PICTURE_LEVEL), image.as_raw().as_chunks::<3>().0);
    fill(&mut words, &levels, PICTURE_LEVEL, |x, y| {
        let column = if x > width { 0 } else { x.checked_sub(1).unwrap_or(width - 1) };
        short(Vec3A::from(source[(y.clamp(1, height) - 1) * width + column]) * gain)
    });
    let table = &*SPLIT_SUM;
    fill(&mut words, &levels, SPLIT_SUM_LEVEL, |x, y| {
        let [factor, bias] = table[y.clamp(1, SPLIT_SUM_SIDE) - 1][x.clamp(1, SPLIT_SUM_SIDE) - 1];
        [factor, bias, 0.0, 1.0].map(|value| (value.min(1.0) * TEXEL_ONE as f32 + 0.5) as u16)
    });
    let count = levels.count;
    Ok(Texture::of(TexelFormat::Float, Sampler::TRILINEAR.with_wrap(Wrap::Clamp), levels, count, words))
}

/// Sets red, green, blue and alpha throughout a level. Column and row 0 are its border.
fn fill(words: &mut [u32], levels: &Levels, level: usize, texel: impl Fn(usize, usize) -> [u16; 4] + Sync) {
    let (width, height) = levels.size(level);
    let stored = &mut words.as_chunks_mut::<2>().0[levels.starts[level] as usize..][..(width + 2) * (height + 2)];
    threads::map(stored.chunks_mut(width + 2).enumerate(), |(y, row)| {
        for (x, pair) in row.iter_mut().enumerate() {
            let [red, green, blue, alpha] = texel(x, y).map(u32::from);
            *pair = [red | blue << 16, green | alpha << 16];
        }
    });
}
