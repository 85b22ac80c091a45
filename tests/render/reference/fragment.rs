//! One triangle at one pixel, with a measure of how far a correct renderer may be from it.

use fogbow::Cull;
use fogbow::glam::{DVec2, DVec3, dvec2, dvec3};

use super::blend::Layer;
use super::ray::Triangle;
use super::shade::{Hit, Shader};
use super::texture::Nudge;

/// Snapping moves a corner by at most 1/512 pixel along each axis, and a clipped corner is snapped too.
const SNAP_PIXELS: f64 = 1.0 / 256.0;
/// What f32 arithmetic may lose of a position, as a share of the triangle's distance from the eye.
const ROUNDING: f64 = 4.0 * f32::EPSILON as f64;
/// How far a mip level may be from the exact one.
const LEVEL_ERROR: f64 = 0.05;
/// The step of a filter's weights, in texels, and of the 8-bit mips of a data map.
const BYTE_STEP: f64 = 1.0 / 255.0;

const DIAGONALS: [DVec2; 4] = [dvec2(1.0, 1.0), dvec2(1.0, -1.0), dvec2(-1.0, 1.0), dvec2(-1.0, -1.0)];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    No,
    Maybe,
    Yes,
}

#[derive(Clone, Copy)]
pub struct Span {
    pub low: f64,
    pub high: f64,
}

fn exactly(value: f64) -> Span {
    Span::around(value, 0.0)
}

impl Span {
    fn around(center: f64, radius: f64) -> Self {
        Self { low: center - radius, high: center + radius }
    }

    pub fn is_below(self, other: Self) -> Verdict {
        match () {
            () if self.high < other.low => Verdict::Yes,
            () if self.low > other.high => Verdict::No,
            () => Verdict::Maybe,
        }
    }
}

/// A triangle at one sample's point.
#[derive(Clone, Copy)]
pub struct Cover {
    /// Whether the point is within the triangle, and behind the near plane.
    pub covers: Verdict,
    /// Whether it also is before the far plane.
    shows: Verdict,
    depth: Span,
    point: DVec2,
    error_pixels: f64,
}

impl Cover {
    /// None if it surely is not covered.
    pub fn new(triangle: &Triangle, shader: &Shader, center: DVec2) -> Option<Self> {
        let (stage, material) = (shader.stage, &shader.surface.material);
        let inset = triangle.inset(center);
        if inset < -0.5 {
            return None;
        }
        let (lens, depth) = (stage.camera.lens, -triangle.at(center).position.z);
        let error_meters =
            ROUNDING * triangle.corners.iter().map(|corner| corner.position.length()).fold(0.0, f64::max);
        let error_pixels = SNAP_PIXELS + error_meters * stage.pixels_per_meter(depth.max(lens.near));
        let shifted = DIAGONALS.map(|diagonal| center + diagonal * error_pixels);
        let depth_error = shifted.iter().map(|&at| (triangle.at(at).position.z + depth).abs()).fold(0.0, f64::max);
        let depth = Span::around(depth, depth_error + error_meters);

        // Snapping can turn a sliver over.
        let is_culled = material.cull == if triangle.faces_front { Cull::Front } else { Cull::Back };
        let covers = exactly(0.0).is_below(Span::around(inset, error_pixels));
        let covers = covers.min(exactly(lens.near).is_below(depth));
        if covers == Verdict::No || is_culled && triangle.thickness() > 2.0 * error_pixels {
            return None;
        }
        Some(Self { covers, shows: covers.min(depth.is_below(exactly(lens.far))), depth, point: center, error_pixels })
    }
}

#[derive(Clone, Copy)]
pub struct Fragment {
    /// Whether it passes coverage, culling, the near and far planes and the mask.
    pub shows: Verdict,
    passes_mask: Verdict,
    pub depth: Span,
    pub layer: Layer,
    /// How far each number of `layer` may be off.
    pub slack: Layer,
}

impl Fragment {
    /// It is shaded at `center`, unless a renderer has reason to take one of the `other_points`.
    pub fn new(triangle: &Triangle, shader: &Shader, cover: Cover, center: DVec2, other_points: &[DVec2]) -> Self {
        let (Cover { shows, depth, error_pixels, .. }, material) = (cover, &shader.surface.material);
        let shifted = [&DIAGONALS.map(|diagonal| center + diagonal * error_pixels), other_points].concat();
        let hit = Hit::new(triangle, center);
        let layer = shader.layer(&hit, Nudge::default());
        let spread = |others: &mut dyn Iterator<Item = Layer>| {
            others.fold(Layer::default(), |most, other| {
                most.combine(other.combine(layer, |a, b| (a - b).abs()), DVec3::max)
            })
        };
        let mut slack = spread(&mut shifted.iter().map(|&at| shader.layer(&Hit::new(triangle, at), Nudge::default())));
        if !shader.surface.pictures.is_empty() {
            // Snapping also changes the slopes of a small triangle, and with them its mip level and its tangents.
            let slope_error = 2.0 * error_pixels / triangle.thickness();
            let (levels, value) = (LEVEL_ERROR + (1.0 + slope_error).log2(), BYTE_STEP + slope_error / 4.0);
            let causes: [&[Nudge]; 3] = [
                &[-levels, levels].map(|levels| Nudge { levels, ..Nudge::default() }),
                &DIAGONALS.map(|diagonal| Nudge { texels: diagonal * BYTE_STEP, ..Nudge::default() }),
                &DIAGONALS
                    .map(|diagonal| Nudge { value: dvec3(diagonal.x, diagonal.y, 1.0) * value, ..Nudge::default() }),
            ];
            for nudges in causes {
                slack = slack.combine(spread(&mut nudges.iter().map(|&nudge| shader.layer(&hit, nudge))), |a, b| a + b);
            }
        }
        let alpha = Span::around(layer.alpha.x, slack.alpha.x + 1e-4);
        let passes_mask = material.alpha_cutoff.map_or(Verdict::Yes, |cutoff| exactly(cutoff.into()).is_below(alpha));
        Self { shows: shows.min(passes_mask), passes_mask, depth, layer, slack }
    }

    /// The same fragment at another sample of its pixel.
    pub fn at(self, triangle: &Triangle, shader: &Shader, cover: Cover) -> Self {
        let passes_mask = match shader.surface.material.alpha_cutoff.filter(|_| shader.mask_samples > 1) {
            None => self.passes_mask,
            Some(cutoff) => match passes_at_sample(triangle, shader, cover, cutoff.into()) {
                verdict if shader.surely_samples_mask || verdict == self.passes_mask => verdict,
                _ => Verdict::Maybe,
            },
        };
        Self { shows: cover.shows.min(passes_mask), depth: cover.depth, ..self }
    }

    /// Whether its alpha is at least so much.
    pub fn is_as_opaque_as(&self, least: f32) -> Verdict {
        exactly(least.into()).is_below(Span::around(self.layer.alpha.x, self.slack.alpha.x + 1e-4))
    }

    /// The depths that a blended fragment ties with reach nearer than its own.
    pub fn tying_depth(&self) -> Span {
        let Span { low, high } = self.depth;
        Span { low: low - (high - low) / 2.0 - 4e-5 * low.abs(), high }
    }
}

fn passes_at_sample(triangle: &Triangle, shader: &Shader, cover: Cover, cutoff: f64) -> Verdict {
    let levels = LEVEL_ERROR + (1.0 + 2.0 * cover.error_pixels / triangle.thickness()).log2();
    let mut alpha = Span { low: f64::MAX, high: f64::MIN };
    for (shift, texels) in DIAGONALS.into_iter().flat_map(|shift| DIAGONALS.map(|texels| (shift, texels))) {
        let (hit, texels) = (Hit::new(triangle, cover.point + shift * cover.error_pixels), texels * BYTE_STEP);
        for levels in [-levels, levels] {
            let Some(own) = shader.sample_alpha(&hit, Nudge { levels, texels, ..Nudge::default() }) else {
                return Verdict::Maybe;
            };
            alpha = Span { low: alpha.low.min(own - BYTE_STEP), high: alpha.high.max(own + BYTE_STEP) };
        }
    }
    exactly(cutoff).is_below(alpha)
}
