//! What is the same for a whole frame, worked out once on the host so that both back ends start from the same bits.

use std::f32::consts::FRAC_1_PI;

use glam::{DVec2, DVec3};

use super::destination::Destination;
use super::frustum::Frustum;
use super::{Look, MAX_IMAGE_SIDE, Rect, RenderSettings, Samples, Tone, ToneCurve};
use crate::error::{Result, require};
use crate::lanes::{F, I, Lane, Portable, Scalar, Splat, V2, V3, V4};
use crate::rules::edges::GUARD_LIMIT_PIXELS;
use crate::rules::fog::FogCurve;
use crate::rules::math::{HUGE, TINY, flush, storable};
use crate::rules::tone::curves::*;
use crate::rules::transform::{PixelBox, SUBPIXELS, View};
use crate::scene::{Color, Environment, FogKind, FogView, Lens, Light, LightKind};
use crate::shading::encode::toned_sample;
use crate::shading::records::*;

/// The key of the depth test where nothing has been drawn: below that of any fragment.
pub(crate) const NO_DEPTH: f32 = f32::MIN;
/// The least half side of the guard band, in pixels, and its least margin around the viewport.
const GUARD_PIXELS: f32 = 8192.0;
const GUARD_MARGIN_PIXELS: f32 = 256.0;
const _: () = assert!(MAX_IMAGE_SIDE as f32 / 2.0 + GUARD_MARGIN_PIXELS < GUARD_LIMIT_PIXELS as f32);

pub(super) fn storable_light(rgb: [f32; 3]) -> V3<Scalar> {
    rgb.map(|channel| storable::<Scalar>(F(channel))).into()
}

/// A number of a user's, made safe for the GPU: flushed if tiny and clamped if huge.
pub(super) fn tame(value: f32) -> F<Scalar> {
    flush(F(value), TINY).clamp(-HUGE, HUGE)
}

pub(super) fn vector(v: DVec3) -> V3<Scalar> {
    v.as_vec3().to_array().map(tame).into()
}

pub(super) fn background_sample(color: Color) -> Result<V4<Scalar>> {
    color.validate("the background")?;
    let alpha = storable::<Scalar>(F(color.a)).min(1.0);
    Ok(storable_light(color.scaled(alpha.0).rgb()).extend(alpha))
}

impl ToneMap<Scalar> {
    pub(crate) fn new(tone: Tone, translucent: bool) -> Result<Self> {
        tone.validate()?;
        let curve = match tone.curve {
            ToneCurve::None => TONE_NONE,
            ToneCurve::Reinhard => TONE_REINHARD,
            ToneCurve::Aces => TONE_ACES,
            ToneCurve::Agx => TONE_AGX,
            ToneCurve::Neutral => TONE_NEUTRAL,
        };
        Ok(Self { exposure: tame(tone.exposure), curve: I(curve), translucent: I(translucent.into()) })
    }
}

impl Default for Uniforms<Scalar> {
    fn default() -> Self {
        Self::zero()
    }
}

impl Uniforms<Scalar> {
    /// For projected batches, whose vertices are divided and clipped in depth already. The lens and the fog must be
    /// valid.
    pub(super) fn new(lens: &Lens, fog: &FogView, into: &Destination, tone: Tone, samples: Samples) -> Result<Self> {
        let (Destination { viewport, scissor, .. }, tone) = (*into, ToneMap::new(tone, false)?);
        let size = [viewport.width as f32, viewport.height as f32];
        let guard = size.map(|side| GUARD_PIXELS.max(side / 2.0 + GUARD_MARGIN_PIXELS));
        let middle = V2::from(size) * 0.5;
        let (focal, principal) = lens.focal_and_principal(DVec2::from(size.map(f64::from)));
        let grey_far = if lens.far.is_finite() { lens.far } else { 1000f64.max(2.0 * lens.near) };
        let Rect { x, y, width, height } = scissor;
        let [left, top, right, bottom] = [x, y, x + width, y + height].map(|side| I(side as i32));
        let [x, y] = [viewport.x, viewport.y].map(|side| side.min(MAX_IMAGE_SIDE) as i32);
        let view = View {
            scissor: PixelBox { left, top, right, bottom },
            guard_low: middle - guard,
            guard_high: middle + guard,
            near: F(f32::MIN),
            far: F(f32::MAX),
            divides: I(0),
            perspective: I(lens.is_perspective().into()),
            origin_x: I(x * SUBPIXELS),
            origin_y: I(y * SUBPIXELS),
            axis: (principal + DVec2::new(x.into(), y.into()) - 0.5).as_vec2().to_array().into(),
            ray_step: (DVec2::new(1.0, -1.0) / focal).as_vec2().to_array().into(),
            grey_far: tame(grey_far as f32),
            grey_scale: tame((1.0 / (grey_far - lens.near)) as f32),
            spread: I(samples.spread()),
        };
        let kind = match fog.kind {
            FogKind::Linear => FOG_LINEAR,
            FogKind::Exp2 if fog.is_on() => FOG_EXP2,
            _ => FOG_NONE,
        };
        let color = storable_light(fog.color);
        let terms = FogTerms {
            curve: FogCurve::new(fog.near, fog.far, fog.density),
            color,
            kind: I(kind),
            display_color: toned_sample::<Portable>(tone, color.extend(1.0).map(&Splat)).map(&Lane(0)),
        };
        Ok(Self { view, fog: terms, far_key: F(NO_DEPTH), tone, ..Self::zero() })
    }

    /// The same for what is in 3D, and so is divided, and clipped by the lens's planes.
    pub(super) fn in_3d(mut self, lens: &Lens) -> Self {
        let far = tame(lens.far as f32);
        (self.view.near, self.view.far, self.view.divides) = (tame(lens.near as f32), far, self.view.perspective);
        // What holds a key wins its ties, so this is just past the far plane's.
        let far_key = if lens.is_perspective() { far.recip() } else { 0.0 - far };
        Self { far_key: (far_key - TINY).min(far_key.0.next_down()), ..self }
    }

    /// Adds what a new image starts as, and what its data outputs need.
    pub(super) fn over(mut self, background: Color, fog: &FogView, settings: &RenderSettings) -> Result<Self> {
        require((0.0..=1.0).contains(&settings.data_alpha), "the data alpha", settings.data_alpha, "from 0 to 1")?;
        (self.background, self.tone.translucent) = (background_sample(background)?, I((background.a < 1.0).into()));
        if settings.look == Look::Pyrender {
            (self.background, self.tone.curve) =
                (storable_light(background.rgb()).extend(self.background.w), I(TONE_SHOWN));
        }
        let empty_veil = F(f32::from(fog.is_on() && self.background_is_fog()));
        Ok(Self { data_alpha: tame(settings.data_alpha), empty_veil, ..self })
    }

    pub(super) fn background_is_fog(&self) -> bool {
        self.environment.shows.0 == 0
            && bytemuck::bytes_of(&self.background) == bytemuck::bytes_of(&self.fog.color.extend(1.0))
    }

    /// Adds a valid environment, but for its sun.
    pub(super) fn add_environment(&mut self, environment: &Environment, frustum: &Frustum) {
        let to_view = frustum.rotation() * environment.to_world();
        let [x, y, z] = [0, 1, 2].map(|axis| vector(to_view.col(axis)));
        let scale = storable(F(environment.maps.scale * environment.strength));
        self.environment = EnvironmentTerms { x, y, z, scale, ..EnvironmentTerms::zero() };
    }

    /// Adds a valid light in view space: ambient light to these uniforms, and any other to `records`.
    pub(super) fn add_light(&mut self, light: &Light, records: &mut Vec<LightRecord<Scalar>>) {
        let strength = |color: Color| storable_light(color.scaled(light.intensity).scaled(FRAC_1_PI).rgb());
        let mut record = LightRecord {
            color: strength(light.color),
            toward: vector(-light.direction.normalize_or(DVec3::NEG_Z)),
            position: vector(light.position),
            per_range2: tame(if light.is_local() { (light.range * light.range).recip() } else { 0.0 }),
            cone_offset: F(1.0),
            ..LightRecord::zero()
        };
        record.kind = I(match light.kind {
            LightKind::Ambient => return self.ambient = storable_light(bytemuck::cast(self.ambient + record.color)),
            LightKind::Hemisphere { ground } => {
                record.ground = strength(ground);
                LIGHT_HEMISPHERE
            }
            LightKind::Directional => LIGHT_DIRECTIONAL,
            LightKind::Point if light.range.is_infinite() => LIGHT_POINT,
            LightKind::Point => LIGHT_SHAPED,
            LightKind::Spot { inner_degrees, outer_degrees } => {
                let [inner, outer] =
                    [inner_degrees, outer_degrees].map(|angle| libm::cos(f64::from(angle).to_radians()));
                let scale = 1.0 / (inner - outer).max(0.001);
                (record.cone_scale, record.cone_offset) = (F(scale as f32), tame((-outer * scale) as f32));
                LIGHT_SHAPED
            }
        });
        records.push(record);
    }
}
