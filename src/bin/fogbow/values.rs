//! Parses the values of flags. Only their form is checked here; their ranges are the library's to check.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fogbow::glam::DVec3;
use fogbow::{
    Camera, Color, Distortion, Fog, FogMetric, InverseLength, Length, Lens, Limits, ModelUp, Order, Samples, Shading,
    Simd, ToneCurve, exp2_fog, linear_fog, no_fog,
};

use crate::Result;

type Names<T> = &'static [(&'static str, T)];

pub const INSTRUCTION_SETS: Names<Simd> =
    &[("auto", Simd::Auto), ("portable", Simd::Portable), ("avx2", Simd::Avx2), ("avx512", Simd::Avx512)];

pub const SAMPLES: Names<Samples> = &[("1", Samples::One), ("4", Samples::Four), ("16", Samples::Sixteen)];

pub const ORDERS: Names<Order> = &[("pixel", Order::Pixel), ("part", Order::Part)];

pub const UP_AXES: Names<ModelUp> = &[("y", ModelUp::Y), ("z", ModelUp::Z)];

pub const FOG_METRICS: Names<FogMetric> = &[("depth", FogMetric::Depth), ("distance", FogMetric::Distance)];

pub const TONE_CURVES: Names<ToneCurve> = &[
    ("none", ToneCurve::None),
    ("reinhard", ToneCurve::Reinhard),
    ("aces", ToneCurve::Aces),
    ("agx", ToneCurve::Agx),
    ("neutral", ToneCurve::Neutral),
];

pub const VIEWS: Names<Option<Shading>> = &[
    ("color", None),
    ("uv", Some(Shading::Uv)),
    ("normals", Some(Shading::Normals)),
    ("depth", Some(Shading::Depth)),
    ("distance", Some(Shading::Distance)),
];

pub type LimitField = fn(&mut Limits) -> &mut u64;

const LIMITS: Names<LimitField> = &[
    ("triangles", |limits| &mut limits.triangles),
    ("instances", |limits| &mut limits.instances),
    ("texture_side", |limits| &mut limits.texture_side),
    ("decompressed_bytes", |limits| &mut limits.decompressed_bytes),
    ("node_depth", |limits| &mut limits.node_depth),
    ("lights", |limits| &mut limits.lights),
    ("image_pixels", |limits| &mut limits.image_pixels),
    ("views", |limits| &mut limits.views),
];

pub fn one_of<T: Copy + Send + Sync>(names: Names<T>) -> impl TypedValueParser<Value = T> {
    let value = move |text: String| names.iter().find(|(name, _)| *name == text).map(|pair| pair.1).ok_or("unknown");
    PossibleValuesParser::new(names.iter().map(|(name, _)| *name)).try_map(value)
}

/// Exactly `N` numbers between `separators`.
fn numbers<T: FromStr, const N: usize>(text: &str, separators: &[char]) -> Option<[T; N]> {
    let numbers: Option<Vec<T>> = text.split(separators).map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

pub fn count(text: &str) -> Result<NonZeroUsize> {
    Ok(text.parse().map_err(|_| "expected a whole number from 1 up")?)
}

pub fn limit(text: &str) -> Result<(LimitField, u64)> {
    let (name, value) = text.split_once('=').unwrap_or_default();
    let names = || LIMITS.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    let (_, field) = LIMITS
        .iter()
        .find(|(known, _)| *known == name)
        .ok_or_else(|| format!("expected NAME=N, with one of {}", names()))?;
    Ok((*field, value.parse().map_err(|_| "expected a whole number after the =")?))
}

pub fn size(text: &str) -> Result<(u32, u32)> {
    Ok(numbers(text, &['x', 'X', '×']).ok_or("expected a width and a height in pixels, as in 1920x1080")?.into())
}

pub fn point(text: &str) -> Result<DVec3> {
    Ok(numbers(text, &[',']).ok_or("expected three numbers, as in -9,2,0.5")?.into())
}

pub fn intrinsics(text: &str) -> Result<Lens> {
    let [fx, fy, cx, cy] = numbers(text, &[',']).ok_or("expected four numbers, as in 525,525,319.5,239.5")?;
    Ok(Lens::pinhole(fx, fy, cx, cy))
}

pub fn distortion(text: &str) -> Result<Distortion> {
    let terms = numbers(text, &[',']).or_else(|| numbers(text, &[',']).map(|[k1, k2, p1, p2]| [k1, k2, p1, p2, 0.0]));
    let [k1, k2, p1, p2, k3] = terms.ok_or("expected four or five numbers, as in -0.12,0.03,0,0")?;
    Ok(Distortion::new(k1, k2, p1, p2, k3))
}

pub fn extrinsics(text: &str) -> Result<Camera> {
    let [rx, ry, rz, tx, ty, tz] = numbers(text, &[',']).ok_or("expected six numbers, as in 3.14,0,0,0,0,4")?;
    Ok(Camera::from_extrinsics(DVec3::new(rx, ry, rz), DVec3::new(tx, ty, tz))?)
}

pub fn background(text: &str) -> Result<Color> {
    Ok(if text == "transparent" { Color::TRANSPARENT } else { text.parse()? })
}

/// Either end may be left out.
pub fn range(text: &str) -> Result<Range<usize>> {
    let end = |text: &str, open: usize| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let range = text.split_once("..").and_then(|(first, last)| Some(end(first, 0)?..end(last, usize::MAX)?));
    Ok(range.filter(|range| !range.is_empty()).ok_or("expected A..B with A below B, as in 0..100")?)
}

/// A fog of which only the kind and its numbers count.
pub fn fog(text: &str) -> Result<Fog> {
    let form = "expected none, linear, linear:NEAR,FAR, exp2 or exp2:DENSITY";
    let color = no_fog().color;
    Ok(match text.split_once(':') {
        None if text == "none" => no_fog(),
        None if text == "linear" => linear_fog(color, Fog::DEFAULT_NEAR, Fog::DEFAULT_FAR)?,
        None if text == "exp2" => exp2_fog(color, Fog::DEFAULT_DENSITY)?,
        Some(("linear", range)) => {
            let [near, far] = numbers(range, &[',']).ok_or(form)?.map(Length::meters);
            linear_fog(color, near, far)?
        }
        Some(("exp2", density)) => {
            let [density] = numbers(density, &[',']).ok_or(form)?.map(InverseLength::per_meter);
            exp2_fog(color, density)?
        }
        _ => return Err(form.into()),
    })
}
