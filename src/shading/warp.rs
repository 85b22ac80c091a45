//! The rule that bends a pinhole's image as a real lens does. Colour is filtered in linear light. Data is one source
//! pixel's, so that it belongs to one surface.

use super::encode::encode;
use super::image::{ImageRecord, Images, Pixel, pixel_number};
use super::records::WarpRecord;
use super::tables::Table;
use crate::lanes::{Control, F, I, Lanes, Spread, Uniform, V2, V3, V4, only_if};
use crate::rules::distortion::{bend, in_range, unbend_step};
use crate::rules::math::{storable, two_to};

/// The most steps that [`WarpRecord::steps`] may ask for.
pub(crate) const MOST_STEPS: usize = 16;

/// The farthest that the filter reaches, in the source's pixels, so that three taps along each axis hold it.
const WIDEST_RADIUS: f32 = 1.5;

/// A tent filter as wide as the frame's pixel is in the source. A narrower one would weigh the source's pixels
/// unevenly where the lens shrinks them, and shift small things by a tenth of a pixel.
struct Tent<L: Lanes> {
    /// The source's pixel that is nearest.
    x: I<L>,
    y: I<L>,
    /// Along each axis, of the pixel before that one, of itself, and of the one after.
    weights: [V2<L>; 3],
}

#[inline(always)]
fn tent<L: Control>(warp: WarpRecord<Uniform<L>>, pixel: V2<L>) -> Tent<L> {
    let lens: WarpRecord<L> = warp.map(&Spread);
    let shown = (pixel - lens.axis) * lens.per_focal;
    let ray = &mut in_range(shown);
    L::repeat(
        warp.steps,
        MOST_STEPS,
        ray,
        #[inline(always)]
        |ray| *ray = unbend_step(lens.curve, shown, *ray),
    );
    let point = (*ray * lens.source_focal + lens.source_axis).clamp(0.0, two_to(16));
    let (x, y, scale) = (point.x.round(), point.y.round(), lens.source_focal * lens.per_focal);
    let per_radius = bend(lens.curve, *ray).stretch * V2 { x: scale.x.recip(), y: scale.y.recip() };
    let (per_radius, past) = (per_radius.clamp(1.0 / WIDEST_RADIUS, 1.0), point - [x.float(), y.float()]);
    let one = V2::from(1.0);
    let (before, own, after) =
        ((one + past) * per_radius, V2 { x: past.x.abs(), y: past.y.abs() } * per_radius, (one - past) * per_radius);
    let (before, own, after) = ((one - before).clamp(0.0, 1.0), one - own, (one - after).clamp(0.0, 1.0));
    let total = before + own + after;
    let share = V2 { x: total.x.recip(), y: total.y.recip() };
    Tent { x, y, weights: [before * share, own * share, after * share] }
}

/// Filters what `read` gives for each pixel's number. Equal pixels give exactly their value.
#[inline(always)]
fn filtered<L: Control>(source: ImageRecord<Uniform<L>>, tent: &Tent<L>, read: impl Fn(I<L>) -> V4<L>) -> V4<L> {
    let (own, mut change) = (read(pixel_number(source, tent.x, tent.y)), V4::zero());
    for (i, j) in [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)] {
        let other = read(pixel_number(source, tent.x + (i as i32 - 1), tent.y + (j as i32 - 1)));
        change = change + (other - own) * (tent.weights[i].x * tent.weights[j].y);
    }
    own + change
}

/// A picture's pixel, as premultiplied light.
#[inline(always)]
fn decoded<L: Control>(images: &impl Images<L>, plane: I<Uniform<L>>, number: I<L>) -> V4<L> {
    let bytes = images.channel(plane, 1, number, 0);
    let straight = V3 {
        x: images.gather(Table::Decoded, bytes & 255).as_float(),
        y: images.gather(Table::Decoded, (bytes >> 8) & 255).as_float(),
        z: images.gather(Table::Decoded, (bytes >> 16) & 255).as_float(),
    };
    straight.extend(1.0) * (((bytes >> 24) & 255).float() * (1.0 / 255.0))
}

#[inline(always)]
fn three<L: Control>(images: &impl Images<L>, plane: I<Uniform<L>>, channels: i32, number: I<L>) -> V3<L> {
    V3 {
        x: images.channel(plane, channels, number, 0).as_float(),
        y: images.channel(plane, channels, number, 1).as_float(),
        z: images.channel(plane, channels, number, 2).as_float(),
    }
}

#[inline(always)]
fn light<L: Control>(images: &impl Images<L>, plane: I<Uniform<L>>, number: I<L>) -> V4<L> {
    three(images, plane, 4, number).extend(images.channel(plane, 4, number, 3).as_float())
}

/// The pixel in column `x` of row `y`, with the planes that the source has.
#[inline(always)]
pub(super) fn run<L: Control>(images: &impl Images<L>, warp: WarpRecord<Uniform<L>>, x: I<L>, y: I<L>) -> Pixel<L> {
    let (source, tent) = (images.image(warp.source), &tent(warp, V2 { x: x.float(), y: y.float() }));
    let (planes, nearest) = (source.planes, pixel_number(source, tent.x, tent.y));
    let pixel = &mut Pixel::zero();
    only_if!(planes.picture.gt(-1), pixel => {
        let mixed = filtered(source, tent, #[inline(always)] |number| decoded(images, planes.picture, number));
        let straight = mixed.xyz() * mixed.w.max(two_to(-20)).recip();
        pixel.picture = encode(images, straight.extend(mixed.w.saturate()));
    });
    only_if!(planes.light.gt(-1), pixel => {
        let mixed = filtered(source, tent, #[inline(always)] |number| light(images, planes.light, number));
        pixel.light = V4::from([storable(mixed.x), storable(mixed.y), storable(mixed.z), storable::<L>(mixed.w)]);
    });
    only_if!(planes.depth.gt(-1), pixel => pixel.depth = number(images, planes.depth, nearest));
    only_if!(planes.normals.gt(-1), pixel => pixel.normal = three(images, planes.normals, 3, nearest));
    only_if!(planes.ids.gt(-1), pixel => pixel.id = images.channel(planes.ids, 1, nearest, 0));
    only_if!(planes.triangle_ids.gt(-1), pixel => pixel.triangle_id = images.channel(planes.triangle_ids, 1, nearest, 0));
    only_if!(planes.veil.gt(-1), pixel => pixel.veil = number(images, planes.veil, nearest));
    only_if!(planes.positions.gt(-1), pixel => pixel.position = three(images, planes.positions, 3, nearest));
    *pixel
}

#[inline(always)]
fn number<L: Control>(images: &impl Images<L>, plane: I<Uniform<L>>, pixel: I<L>) -> F<L> {
    images.channel(plane, 1, pixel, 0).as_float()
}
