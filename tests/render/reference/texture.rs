//! Texture filtering as OpenGL defines it, with mips that average by area, and taps along a slanted pixel.

use fogbow::glam::{DVec2, DVec3, DVec4, dvec2};
use fogbow::image::{Rgba, RgbaImage};
use fogbow::{Filter, UvSet, Wrap};

use super::decode;
use super::shade::Hit;
use crate::harness::pixels;
use crate::stage::{Picture, Slot};

/// A deliberate error, to measure its effect.
#[derive(Clone, Copy, Default)]
pub struct Nudge {
    pub levels: f64,
    pub texels: DVec2,
    /// Added to the filtered texels of data maps.
    pub value: DVec3,
}

struct Level {
    width: u32,
    height: u32,
    texels: Vec<DVec4>,
}

fn wrapped(index: f64, size: u32, wrap: Wrap) -> u32 {
    let size = f64::from(size);
    (match wrap {
        Wrap::Repeat => index.rem_euclid(size),
        Wrap::Mirror => size - 0.5 - (index.rem_euclid(2.0 * size) + 0.5 - size).abs(),
        Wrap::Clamp => index.clamp(0.0, size - 1.0),
        other => unimplemented!("{other:?}"),
    }) as u32
}

impl Level {
    fn halved(&self, by_alpha: bool) -> Option<Self> {
        let (width, height) = ((self.width / 2).max(1), (self.height / 2).max(1));
        let share = |small: u32, small_size: u32, large: u32, large_size: u32| {
            let overlap = ((small + 1) * large_size).min((large + 1) * small_size);
            f64::from(overlap.saturating_sub((small * large_size).max(large * small_size))) / f64::from(large_size)
        };
        let average = |(x, y)| {
            let near =
                pixels(4, 4).map(|(i, j)| (2 * x + i, 2 * y + j)).filter(|&(i, j)| i < self.width && j < self.height);
            let shares = near
                .map(|(i, j)| (self.texel(i, j), share(x, width, i, self.width) * share(y, height, j, self.height)));
            let (plain, weighted) = shares.fold((DVec4::ZERO, DVec3::ZERO), |(plain, weighted), (texel, share)| {
                (plain + texel * share, weighted + texel.truncate() * texel.w * share)
            });
            if by_alpha && plain.w > 0.0 { (weighted / plain.w).extend(plain.w) } else { plain }
        };
        (self.texels.len() > 1).then(|| Self { width, height, texels: pixels(width, height).map(average).collect() })
    }

    fn texel(&self, x: u32, y: u32) -> DVec4 {
        self.texels[(y * self.width + x) as usize]
    }

    fn size(&self) -> DVec2 {
        dvec2(self.width.into(), self.height.into())
    }
}

pub struct Mips<'a> {
    picture: &'a Picture,
    is_srgb: bool,
    most_taps: f64,
    levels: Vec<Level>,
}

impl<'a> Mips<'a> {
    pub fn new(slot: Slot, picture: &'a Picture, by_alpha: bool, most_taps: u32) -> Self {
        let value = |texel: &Rgba<u8>| {
            let values = DVec4::from(texel.0.map(f64::from)) / 255.0;
            let plain = if slot.is_srgb() { values.truncate().map(decode).extend(values.w) } else { values };
            picture.light_of(texel.0).map_or(plain, |light| light.map(f64::from).into())
        };
        let level = |image: &RgbaImage| Level {
            width: image.width(),
            height: image.height(),
            texels: image.pixels().map(value).collect(),
        };
        let mut levels: Vec<_> = picture.levels().map(level).collect();
        levels.extend(std::iter::successors(levels[levels.len() - 1].halved(by_alpha), |level| level.halved(by_alpha)));
        let takes_taps = picture.sampler.mip.is_some() && picture.sampler.minify == Filter::Linear;
        Self { picture, is_srgb: slot.is_srgb(), most_taps: if takes_taps { most_taps.into() } else { 1.0 }, levels }
    }

    /// This map's coordinates at a hit, and their change for a pixel to the right and a pixel up.
    pub fn coordinates(&self, hit: &Hit) -> [DVec2; 3] {
        let (set, transform) =
            (usize::from(self.picture.uv_set == UvSet::Second), self.picture.transform.as_daffine2());
        let [right, up] = [hit.right, hit.up].map(|slope| transform.transform_vector2(slope.uvs[set]));
        [transform.transform_point2(hit.point.uvs[set]), right, up]
    }

    /// The level at which one tap is as wide as the pixel is long.
    fn level_for(&self, right: DVec2, up: DVec2) -> f64 {
        (right * self.levels[0].size()).length().max((up * self.levels[0].size()).length()).log2()
    }

    /// The first level's alpha, if one of so many `samples` in a pixel takes no other level.
    pub fn alpha_from_close(&self, hit: &Hit, samples: usize, nudge: Nudge) -> Option<f64> {
        let [uv, right, up] = self.coordinates(hit);
        let level = self.level_for(right, up) - (samples as f64).log2() / 2.0 + nudge.levels;
        (level <= 0.0 || self.picture.sampler.mip.is_none()).then(|| self.tap(uv, level, nudge).w)
    }

    pub fn sample(&self, hit: &Hit, nudge: Nudge) -> DVec4 {
        let ([uv, right, up], size) = (self.coordinates(hit), self.levels[0].size());
        if self.most_taps == 1.0 {
            return self.tap(uv, self.level_for(right, up) + nudge.levels, nudge);
        }
        // The pixel's circle is an ellipse in the texture, whose axes come from two directions at right angles.
        let angle =
            (2.0 * (right * size).dot(up * size)).atan2((right * size).length_squared() - (up * size).length_squared());
        let way = DVec2::from_angle(angle / 2.0);
        let [long, short] = [way, way.perp()].map(|way| right * way.x + up * way.y);
        let length = (long * size).length();
        let width = (short * size).length().max(length / self.most_taps);
        // An error in the slopes may also change the count of taps.
        let taps = (length / width.max(1.0) / nudge.levels.exp2() * 0.51).floor() + 1.0;
        let width = width.max(length / taps / 1.5) * nudge.levels.exp2();
        let tap = |tap: u32| self.tap(uv + long * ((f64::from(tap) + 0.5) / taps - 0.5), width.log2(), nudge);
        (0..taps as u32).map(tap).sum::<DVec4>() / taps
    }

    fn tap(&self, uv: DVec2, level: f64, nudge: Nudge) -> DVec4 {
        let sampler = self.picture.sampler;
        let filter = if level > 0.0 { sampler.minify } else { sampler.magnify };
        let within =
            |level: f64| self.filtered(&self.levels[(level as usize).min(self.levels.len() - 1)], uv, filter, nudge);
        let value = match sampler.mip.filter(|_| level > 0.0) {
            None => within(0.0),
            Some(Filter::Nearest) => within(level.round()),
            Some(_) => within(level.floor()).lerp(within(level.ceil()), level.fract()),
        };
        match self.picture.light {
            // Its mips keep three bits more than a byte.
            Some(_) => value * (1.0 + nudge.value.extend(nudge.value.x) / 8.0),
            None if self.is_srgb => value,
            None => value + nudge.value.extend(0.0),
        }
    }

    fn filtered(&self, level: &Level, uv: DVec2, filter: Filter, nudge: Nudge) -> DVec4 {
        let (sampler, at) = (self.picture.sampler, uv * level.size() + nudge.texels);
        let texel = |at: DVec2| {
            level.texel(wrapped(at.x, level.width, sampler.wrap_u), wrapped(at.y, level.height, sampler.wrap_v))
        };
        if filter == Filter::Nearest {
            return texel(at.floor());
        }
        let corner = (at - 0.5).floor();
        let weight = at - 0.5 - corner;
        let row = |left: DVec2| texel(left).lerp(texel(left + DVec2::X), weight.x);
        row(corner).lerp(row(corner + DVec2::Y), weight.y)
    }
}
