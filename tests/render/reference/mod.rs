//! A plain f64 rasterizer that shares no code with the library, so that it sees a mistake that all back ends make.
//!
//! It casts a ray for each pixel where they clip and snap. A renderer may differ from it by what snapping, rounding
//! and an approximate mip level can cause, and by no more. So it measures, for each fragment, how far those move the
//! result, and gives each pixel a range of bytes, which is mostly a single value. Where they could change which
//! surface shows, it is *unsure*, and the pixel is left out.

mod blend;
mod data;
mod encode;
mod fragment;
mod order;
mod ray;
mod shade;
mod texture;

use fogbow::glam::{DVec2, DVec3, Vec3, dvec2};
use fogbow::{Blend, Color, Frame, Samples, Tone};

use crate::harness::pixels;
use crate::stage::Stage;
pub use blend::veil;
pub use data::check_data;
pub use encode::{ByteRange, decode, encode, toned_bounds};
use fragment::{Cover, Fragment, Span, Verdict};
use order::rasterize;
use ray::Triangle;
use shade::Shader;

/// A range wider than this many levels comes from a jump, such as between nearest texels, and bounds nothing.
const WIDEST_SURE_RANGE: u8 = 8;

pub fn rgb(color: Color) -> DVec3 {
    Vec3::from(color.rgb()).as_dvec3().max(DVec3::ZERO)
}

#[derive(Clone)]
struct Sample {
    light: DVec3,
    slack: DVec3,
    depth: Span,
    is_data: bool,
    is_sure: bool,
}

impl Sample {
    /// Says whether the fragment is drawn.
    fn take(&mut self, fragment: &Fragment, shader: &Shader) -> Verdict {
        let (material, is_opaque) = (&shader.surface.material, shader.surface.blend() == Blend::Opaque);
        let depth = if is_opaque { fragment.depth } else { fragment.tying_depth() };
        let is_nearer = if material.depth_test { depth.is_below(self.depth) } else { Verdict::Yes };
        let writes_depth = material.depth_write.unwrap_or(is_opaque);
        let verdict = fragment.shows.min(is_nearer);
        match verdict {
            Verdict::No => {}
            Verdict::Maybe => {
                self.is_sure = false;
                if writes_depth {
                    let high =
                        if material.depth_test { self.depth.high } else { self.depth.high.max(fragment.depth.high) };
                    self.depth = Span { low: self.depth.low.min(fragment.depth.low), high };
                }
            }
            Verdict::Yes => {
                let (layer, slack) = (fragment.layer, fragment.slack);
                if self.is_data {
                    // Any light that encodes to the data's byte may have been stored.
                    self.slack += self.light.map(|light| decode((encode(light) + 0.5) / 255.0) - light);
                }
                let light = (layer.added + layer.kept * self.light).max(DVec3::ZERO);
                self.slack = slack.added + layer.kept * self.slack + slack.kept * (self.light + self.slack);
                if is_opaque {
                    (self.is_data, self.is_sure) = (shader.surface.shows_data(), true);
                } else if self.is_data {
                    // Only a change clears the mark.
                    self.is_sure &= (light - self.light).abs().cmpgt(self.slack + 1e-5).any();
                    self.is_data = false;
                }
                self.light = light;
                if writes_depth {
                    self.depth = fragment.depth;
                }
            }
        }
        verdict
    }
}

/// The bytes that each pixel may have, where the reference is sure.
pub struct Expected(Vec<Option<ByteRange>>);

/// Vulkan's standard positions, in sixteenths of a pixel: each is a digit for x and one for y.
fn sample_points(samples: Samples) -> Vec<DVec2> {
    let positions: &[u8] = match samples.count() {
        1 => &[0x88],
        4 => &[0x62, 0xe6, 0x2a, 0xae],
        _ => &[0x99, 0x75, 0x5a, 0xc7, 0x36, 0xad, 0xdb, 0xb3, 0x6e, 0x81, 0x42, 0x2c, 0x08, 0xf4, 0xef, 0x10],
    };
    positions.iter().map(|position| dvec2((position >> 4).into(), (position & 15).into()) / 16.0).collect()
}

/// A triangle's fragment at each of a pixel's `points` that it may cover.
fn fragments(triangle: &Triangle, shader: &Shader, (x, y): (u32, u32), points: &[DVec2]) -> Vec<Option<Fragment>> {
    let points: Vec<_> = points.iter().map(|point| dvec2(x.into(), y.into()) + *point).collect();
    let covers: Vec<_> = points.iter().map(|&point| Cover::new(triangle, shader, point)).collect();
    let covered: Vec<_> =
        points.iter().zip(&covers).filter(|(_, cover)| cover.is_some()).map(|(&point, _)| point).collect();
    let middle = match covered.len() == points.len() {
        true => dvec2(x.into(), y.into()) + 0.5,
        false => covered.iter().sum::<DVec2>() / covered.len() as f64,
    };
    // Each piece of a clipped triangle is shaded among its own samples.
    let is_whole = triangle.corners.iter().all(|corner| -corner.position.z > shader.stage.camera.lens.near);
    let is_certain = is_whole && covers.iter().flatten().all(|cover| cover.covers == Verdict::Yes);
    let others = if is_certain || points.len() == 1 { Vec::new() } else { covered };
    let shaded = covers.iter().flatten().next().map(|&cover| Fragment::new(triangle, shader, cover, middle, &others));
    covers.iter().map(|&cover| Some(shaded?.at(triangle, shader, cover?))).collect()
}

fn cleared(stage: &Stage, per_pixel: usize) -> Vec<Sample> {
    let (light, depth) = (rgb(stage.background), Span { low: f64::INFINITY, high: f64::INFINITY });
    let clear = Sample { light, slack: DVec3::ZERO, depth, is_data: false, is_sure: true };
    vec![clear; (stage.width * stage.height) as usize * per_pixel]
}

pub fn render(stage: &Stage) -> Expected {
    render_with(stage, Samples::One)
}

pub fn render_with(stage: &Stage, samples: Samples) -> Expected {
    let points = sample_points(samples);
    let mut samples = cleared(stage, points.len());
    let most_taps = stage.anisotropy.unwrap_or(if points.len() > 1 { 16 } else { 1 });
    rasterize(stage, &points, most_taps, |sample, fragment, shader, _| _ = samples[sample].take(fragment, shader));
    let range = |pixel: &[Sample]| {
        let bounds = |sample: &Sample| {
            let (light, tone) = (sample.light, if sample.is_data { Tone::default() } else { stage.tone });
            // Data in a mean has been rounded to a byte.
            let step = light.map(|light| decode((encode(light) + 1.0) / 255.0) - light);
            toned_bounds(
                light,
                sample.slack + light * 1e-4 + 1e-5 + step * f64::from(sample.is_data && pixel.len() > 1),
                tone,
            )
        };
        let mean = |end: usize| pixel.iter().map(|sample| bounds(sample)[end]).sum::<DVec3>() / pixel.len() as f64;
        let range = ByteRange::between([mean(0), mean(1)]);
        // The mean must not hide a sample whose own range bounds nothing.
        let is_bounded = |sample: &Sample| {
            pixel.len() == 1
                || ByteRange::of_light(sample.light, sample.slack, Tone::default()).width() <= WIDEST_SURE_RANGE
        };
        let is_sure = pixel.iter().all(|sample| sample.is_sure && is_bounded(sample));
        (is_sure && range.width() <= WIDEST_SURE_RANGE).then_some(range)
    };
    Expected(samples.chunks(points.len()).map(range).collect())
}

impl Expected {
    fn share(&self, counts: impl Fn(&Option<ByteRange>) -> bool) -> f64 {
        self.0.iter().filter(|range| counts(range)).count() as f64 / self.0.len() as f64
    }

    /// The share of pixels that are left out.
    pub fn unsure_share(&self) -> f64 {
        self.share(Option::is_none)
    }

    /// The share of pixels that are held to one value, or to two next to each other.
    pub fn tight_share(&self) -> f64 {
        self.share(|range| range.is_some_and(|range| range.width() <= 1))
    }

    /// The first pixel that is out of its range, if any is.
    pub fn fault(&self, frame: &Frame) -> Option<String> {
        let mut faults = pixels(frame.width(), frame.height())
            .zip(&self.0)
            .filter_map(|((x, y), range)| Some((x, y, range.filter(|range| !range.holds(frame.pixel(x, y)))?)));
        let (x, y, range) = faults.next()?;
        Some(format!("{x},{y} is {:?}, and not in {range:?}; {} more are wrong", frame.pixel(x, y), faults.count()))
    }
}
