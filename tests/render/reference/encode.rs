//! Exposure, three.js's tone curves and sRGB.

use fogbow::glam::{BVec3, DMat3, DVec3};
use fogbow::{Tone, ToneCurve};

/// From an sRGB value, 0 to 1, to linear light.
pub fn decode(value: f64) -> f64 {
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

/// From linear light to 255 x its sRGB value, not yet rounded.
pub fn encode(light: f64) -> f64 {
    let light = light.clamp(0.0, 1.0);
    255.0 * if light <= 0.0031308 { light * 12.92 } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
}

fn times(columns: [[f64; 3]; 3], light: DVec3) -> DVec3 {
    DMat3::from_cols_array_2d(&columns) * light
}

fn aces(light: DVec3) -> DVec3 {
    let v = times([[0.59719, 0.07600, 0.02840], [0.35458, 0.90834, 0.13383], [0.04823, 0.01566, 0.83777]], light / 0.6);
    let fitted = (v * (v + 0.0245786) - 0.000090537) / (v * (0.983729 * v + 0.4329510) + 0.238081);
    times([[1.60475, -0.10208, -0.00327], [-0.53108, 1.10813, -0.07276], [-0.07367, -0.00605, 1.07602]], fitted)
}

fn agx(light: DVec3) -> DVec3 {
    const TO_REC2020: [[f64; 3]; 3] = [[0.6274, 0.0691, 0.0164], [0.3293, 0.9195, 0.0880], [0.0433, 0.0113, 0.8956]];
    const FROM_REC2020: [[f64; 3]; 3] =
        [[1.6605, -0.1246, -0.0182], [-0.5876, 1.1329, -0.1006], [-0.0728, -0.0083, 1.1187]];
    const INSET: [[f64; 3]; 3] = [
        [0.856627153315983, 0.137318972929847, 0.11189821299995],
        [0.0951212405381588, 0.761241990602591, 0.0767994186031903],
        [0.0482516061458583, 0.101439036467562, 0.811302368396859],
    ];
    const OUTSET: [[f64; 3]; 3] = [
        [1.1271005818144368, -0.1413297634984383, -0.14132976349843826],
        [-0.11060664309660323, 1.157823702216272, -0.11060664309660294],
        [-0.016493938717834573, -0.016493938717834257, 1.2519364065950405],
    ];
    let contrast = |light: f64| {
        let x = ((light.max(1e-10).log2() + 12.47393) / (4.026069 + 12.47393)).clamp(0.0, 1.0);
        [15.5, -40.14, 31.96, -6.868, 0.4298, 0.1191, -0.00232].into_iter().fold(0.0, |sum, factor| sum * x + factor)
    };
    let shaped = times(INSET, times(TO_REC2020, light)).map(contrast);
    times(FROM_REC2020, times(OUTSET, shaped).max(DVec3::ZERO).powf(2.2))
}

fn neutral(light: DVec3) -> DVec3 {
    const START: f64 = 0.8 - 0.04;
    let least = light.min_element();
    let light = light - if least < 0.08 { least - 6.25 * least * least } else { 0.04 };
    let peak = light.max_element();
    if peak < START {
        return light;
    }
    let new_peak = 1.0 - (1.0 - START).powi(2) / (peak + 1.0 - 2.0 * START);
    (light * new_peak / peak).lerp(DVec3::splat(new_peak), 1.0 - 1.0 / (0.15 * (peak - new_peak) + 1.0))
}

fn toned(light: DVec3, tone: Tone) -> DVec3 {
    let light = light * f64::from(tone.exposure);
    match tone.curve {
        ToneCurve::None => light,
        ToneCurve::Reinhard => light / (1.0 + light),
        ToneCurve::Aces => aces(light),
        ToneCurve::Agx => agx(light),
        ToneCurve::Neutral => neutral(light),
        other => unimplemented!("{other:?}"),
    }
}

/// The least and the greatest bytes that a pixel may have.
#[derive(Clone, Copy, Debug)]
pub struct ByteRange {
    low: [u8; 3],
    high: [u8; 3],
}

/// The least and the greatest that any light within `slack` of `light` can be after the curve, from 0 to 1. A curve
/// mixes channels, so it takes each corner of that box.
pub fn toned_bounds(light: DVec3, slack: DVec3, tone: Tone) -> [DVec3; 2] {
    let corners = [0, 1, 2, 3, 4, 5, 6, 7].map(|bits| {
        let corner = DVec3::select(BVec3::new(bits & 1 > 0, bits & 2 > 0, bits & 4 > 0), light + slack, light - slack);
        toned(corner.max(DVec3::ZERO), tone).clamp(DVec3::ZERO, DVec3::ONE)
    });
    [corners.into_iter().fold(DVec3::MAX, DVec3::min), corners.into_iter().fold(DVec3::MIN, DVec3::max)]
}

impl ByteRange {
    pub fn between([low, high]: [DVec3; 2]) -> Self {
        const LEVELS_LOST_IN_F32: f64 = 0.02;
        let bytes = |light: DVec3, margin: f64| light.to_array().map(|light| (encode(light) + margin).round() as u8);
        Self { low: bytes(low, -LEVELS_LOST_IN_F32), high: bytes(high, LEVELS_LOST_IN_F32) }
    }

    /// The bytes of any light within `slack` of `light`.
    pub fn of_light(light: DVec3, slack: DVec3, tone: Tone) -> Self {
        Self::between(toned_bounds(light, slack, tone))
    }

    pub fn holds(&self, pixel: [u8; 4]) -> bool {
        (0..3).all(|k| (self.low[k]..=self.high[k]).contains(&pixel[k])) && pixel[3] == 255
    }

    pub fn width(&self) -> u8 {
        (0..3).map(|k| self.high[k] - self.low[k]).max().unwrap()
    }
}
