//! A plain f64 rasterizer that shares no code with the library, so that it sees a mistake that all back ends make.
//!
//! It casts a ray for each pixel where they clip and snap. A renderer may differ from it by what snapping, rounding
//! and an approximate mip level can cause, and by no more. So it measures, for each fragment, how far those move the
//! result, and gives each pixel a range of bytes, which is mostly a single value. Where they could change which
//! surface shows, it is *unsure*, and the pixel is left out.

mod blend;
mod encode;
mod fragment;
mod ray;
mod shade;
mod texture;

use fogbow::glam::{DVec3, Vec3};
use fogbow::{Blend, Color, Frame};

use crate::harness::pixels;
use crate::stage::Stage;
pub use blend::veil;
pub use encode::{ByteRange, decode, encode};
use fragment::{Fragment, Span, Verdict};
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
    fn take(&mut self, fragment: &Fragment, shader: &Shader) {
        let (material, is_opaque) = (&shader.surface.material, shader.surface.blend() == Blend::Opaque);
        let is_nearer = if material.depth_test { fragment.depth.is_below(self.depth) } else { Verdict::Yes };
        let writes_depth = material.depth_write.unwrap_or(is_opaque);
        match fragment.shows.min(is_nearer) {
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
    }
}

/// The bytes that each pixel may have, where the reference is sure.
pub struct Expected(Vec<Option<ByteRange>>);

pub fn render(stage: &Stage) -> Expected {
    let (light, depth) = (rgb(stage.background), Span { low: f64::INFINITY, high: f64::INFINITY });
    let clear = Sample { light, slack: DVec3::ZERO, depth, is_data: false, is_sure: true };
    let mut samples = vec![clear; (stage.width * stage.height) as usize];
    for part in stage.parts() {
        let shader = Shader::new(stage, &part.surface);
        for triangle in part.triangles.iter().filter_map(|corners| Triangle::new(stage, corners)) {
            for (x, y) in triangle.candidates(stage) {
                if let Some(fragment) = Fragment::new(&triangle, &shader, x, y) {
                    samples[(y * stage.width + x) as usize].take(&fragment, &shader);
                }
            }
        }
    }
    let range = |sample: &Sample| {
        let slack = sample.slack + sample.light * 1e-4 + 1e-5;
        let range = match sample.is_data {
            true => ByteRange::of_data(sample.light, slack),
            false => ByteRange::of_light(sample.light, slack, stage.tone),
        };
        (sample.is_sure && range.width() <= WIDEST_SURE_RANGE).then_some(range)
    };
    Expected(samples.iter().map(range).collect())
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
