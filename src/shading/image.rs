//! The images that passes hand on, as a later pass reads them.

use super::records::ShadowMap;
use super::tables::Tables;
use crate::lanes::{Control, F, I, Spread, Uniform, V3, V4, bundle};

bundle! {
    /// Where an image's picture and outputs begin among the arena's words. One that is absent is at -1.
    struct OutputPlaces { picture: I, light: I, depth: I, normals: I, ids: I, triangle_ids: I, veil: I, positions: I, }

    struct ImageRecord {
        planes: OutputPlaces,
        /// The first row that the arena holds.
        top: I,
        width: I,
        height: I,
        unused: I,
    }

    /// What an image holds for one pixel, if it has every plane.
    struct Pixel { picture: I, light: V4, depth: F, normal: V3, id: I, triangle_id: I, veil: F, position: V3, }
}

/// Where a back end keeps the images of the passes before this one.
pub(crate) trait Images<L: Control>: Tables<L> {
    /// That of the pass with this `number`.
    fn image(&self, number: I<Uniform<L>>) -> ImageRecord<Uniform<L>>;
    fn word(&self, index: I<L>) -> I<L>;
    /// That word and the three after it.
    fn words(&self, index: I<L>) -> [I<L>; 4];
    /// One of this pass's.
    fn shadow_map(&self, number: I<Uniform<L>>) -> ShadowMap<Uniform<L>>;

    #[inline(always)]
    fn floats(&self, index: I<L>) -> V4<L> {
        let [x, y, z, w] = self.words(index);
        V4 { x: x.as_float(), y: y.as_float(), z: z.as_float(), w: w.as_float() }
    }

    /// One word of the pixel with that [`number`](pixel_number), in a `plane` that has so many `channels`.
    #[inline(always)]
    fn channel(&self, plane: I<Uniform<L>>, channels: i32, number: I<L>, channel: i32) -> I<L> {
        self.word(plane.map(&Spread) + number * channels + channel)
    }
}

/// The number of the pixel in column `x` of row `y`, or of the nearest that is in the image. The plan must have told
/// the schedule that this row is read.
#[inline(always)]
pub(super) fn pixel_number<L: Control>(image: ImageRecord<Uniform<L>>, x: I<L>, y: I<L>) -> I<L> {
    let ImageRecord::<L> { top, width, height, .. } = image.map(&Spread);
    (y.max(0).min(height - 1) - top) * width + x.max(0).min(width - 1)
}
