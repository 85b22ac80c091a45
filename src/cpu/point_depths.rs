//! Finds the points of a dense cloud that others hide, so that they are never set up or binned. It changes no byte.
//!
//! Each pixel keeps the nearest point that covers all its samples. A point that is behind that one in every pixel which it
//! touches cannot show.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::error::Result;
use crate::lanes::{I, Scalar, SimdLanes, Splat, Vec4s};
use crate::memory::try_reserve_pages;
use crate::plan::draw_list::DrawList;
use crate::plan::part::Part;
use crate::rules::edges::{Triangle, sample_box};
use crate::rules::state::DISCARDS;
use crate::rules::stroke::POINTS;
use crate::rules::transform::{Corner, OUTSIDE, PixelBox, SUBPIXELS, View};

/// Larger points would take about as long here as they do to draw.
const MOST_REACH: i32 = 4 * SUBPIXELS;
/// With more pixels than this for each point, few are hidden.
const MOST_PIXELS_PER_POINT: usize = 4;

/// Of one point: its first pixel, its columns and rows in 16 bits each, and the halves of its [`standing`].
pub(super) type Footprint = [i32; 4];

pub(super) struct PointDepths {
    /// The [`standing`] of that point at each pixel, or 0.
    pixels: Vec<AtomicU64>,
    width: usize,
    view: View<Scalar>,
    reach: i32,
}

impl Default for PointDepths {
    fn default() -> Self {
        Self { pixels: Vec::new(), width: 0, view: View::zero(), reach: 0 }
    }
}

/// Whether a part of the first run is of small, solid points.
pub(super) fn takes_part(list: &DrawList, part: &Part) -> bool {
    let stroke = list.resources.usages[part.source as usize].stroke;
    stroke.kind.0 == POINTS && stroke.reach.0 <= MOST_REACH && part.state & DISCARDS == 0
}

impl PointDepths {
    /// Says whether the list has enough points, and if so makes ready for them.
    pub(super) fn begin(&mut self, list: &DrawList) -> Result<bool> {
        let parts = &list.parts[..if list.resources.has_strokes { list.first_run } else { 0 }];
        let mut clouds = parts.iter().filter(|part| takes_part(list, part));
        let (points, pixels) =
            (clouds.clone().map(|part| part.triangles as usize / 2).sum::<usize>(), list.grid.width * list.grid.height);
        let Some(part) = clouds.next().filter(|_| points * MOST_PIXELS_PER_POINT >= pixels) else { return Ok(false) };
        (self.width, self.view) = (list.grid.width, list.uniforms.view);
        self.reach = list.resources.usages[part.source as usize].stroke.reach.0;
        self.pixels.clear();
        try_reserve_pages(&mut self.pixels, pixels, "the depths of points")?;
        self.pixels.resize_with(pixels, AtomicU64::default);
        Ok(true)
    }

    /// Points with these middles and first triangles' `ids`: the pixels whose samples they cover all of, or else touch.
    #[inline(always)]
    pub(super) fn footprints<L: SimdLanes>(&self, center: Corner<L>, ids: I<L>, are_whole: bool) -> Vec4s<L> {
        let (view, reach) = (self.view.map::<L>(&Splat), I::splat(self.reach));
        let a = Corner { x: center.x - reach, y: center.y - reach, ..center };
        let b = Corner { x: center.x + reach, y: center.y + reach, ..center };
        let spread = if are_whole { 0 - view.spread } else { view.spread };
        let PixelBox { left, top, right, bottom } = sample_box(Triangle { a, b, c: b }, view.scissor, spread);
        let is_seen = left.lt(right) & top.lt(bottom) & !center.x.eq(OUTSIDE);
        let key = center.depth.recip().when(view.is_perspective(), 0.0 - center.depth).bits();
        let (first, size) = (top * self.width as i32 + left, (right - left) | ((bottom - top) << 16));
        Vec4s::new([first.only(is_seen), size.only(is_seen), ids ^ -1, key ^ ((key >> 31) | i32::MIN)])
    }

    /// A pixel is most often in another core's cache, or in none.
    #[inline(always)]
    pub(super) fn prefetch<L: SimdLanes>(&self, [first, ..]: Footprint) {
        let pixel = self.pixels.as_ptr().wrapping_add(first as usize);
        L::prefetch(pixel);
        L::prefetch(pixel.wrapping_add(self.width));
    }

    /// Folds over the pixels of a footprint. Those of the default size go with no loop.
    #[inline(always)]
    fn fold<T>(&self, [first, size, ..]: Footprint, start: T, each: impl Fn(T, &AtomicU64) -> T) -> T {
        let row = |k: usize, columns: usize| &self.pixels[first as usize + k * self.width..][..columns];
        if size == 2 | 2 << 16 {
            return row(1, 2).iter().fold(row(0, 2).iter().fold(start, &each), &each);
        }
        (0..size as usize >> 16).fold(start, |all, k| row(k, size as usize & 0xffff).iter().fold(all, &each))
    }

    /// Whether a point is not behind those that have been noted in all of its pixels.
    #[inline(always)]
    pub(super) fn may_show(&self, point: Footprint) -> bool {
        self.fold(point, u64::MAX, |least, pixel| least.min(pixel.load(Relaxed))) <= standing(point)
    }

    /// Two threads may race for a pixel. It then keeps the farther point, which hides less.
    #[inline(always)]
    pub(super) fn note(&self, point: Footprint) {
        if self.may_show(point) {
            self.fold(point, (), |(), pixel| pixel.store(pixel.load(Relaxed).max(standing(point)), Relaxed));
        }
    }
}

/// A number that is greater for the point that wins the depth test.
#[inline(always)]
fn standing([.., low, high]: Footprint) -> u64 {
    u64::from(high as u32) << 32 | u64::from(low as u32)
}
