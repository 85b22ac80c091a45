//! Parses the values of flags. Only their form is checked here; their ranges are the library's to check.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fogbow::glam::DVec3;
use fogbow::{
    Camera, Color, Distortion, Fog, FogMetric, FogPhase, InverseLength, Length, Lens, Light, Limits, ModelUp, Order,
    Samples, Shading, Simd, ToneCurve, exp_fog, exp2_fog, linear_fog, no_fog,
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

#[derive(Clone, Copy)]
pub enum Lights {
    File,
    Studio,
    Head,
    None,
}

pub const LIGHTS: Names<Lights> =
    &[("file", Lights::File), ("studio", Lights::Studio), ("head", Lights::Head), ("none", Lights::None)];

#[derive(Clone, Copy, PartialEq)]
pub enum Background {
    Color(Color),
    Environment,
}

/// What `--backdrop` names.
#[derive(Clone)]
pub enum Behind {
    Color(Color),
    File(PathBuf),
}

/// What `--time` gives, in seconds.
#[derive(Clone, Copy)]
pub struct Time {
    pub start: f64,
    pub end: Option<f64>,
}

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

pub fn percent(text: &str) -> Result<f64> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    Ok(number.filter(|number| (0.0..f64::INFINITY).contains(number)).ok_or("expected a number from 0 up")?)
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

pub fn background(text: &str) -> Result<Background> {
    Ok(match text {
        "environment" => Background::Environment,
        "transparent" => Background::Color(Color::TRANSPARENT),
        _ => Background::Color(text.parse()?),
    })
}

pub fn backdrop(word: OsString) -> Result<Behind> {
    Ok(match word.to_str() {
        Some("") => return Err("expected #rrggbb, in quotes for the shell, or a file".into()),
        Some(text) if text.starts_with('#') && !text.contains('.') => Behind::Color(text.parse()?),
        _ => Behind::File(word.into()),
    })
}

pub fn factor(text: &str) -> Result<f32> {
    Ok(text.parse().ok().filter(|number| (0.0..f32::INFINITY).contains(number)).ok_or("expected a number from 0 up")?)
}

pub fn degrees(text: &str) -> Result<f64> {
    Ok(text.parse().ok().filter(|number: &f64| number.is_finite()).ok_or("expected a finite number")?)
}

pub fn light(text: &str) -> Result<Light> {
    let form = "expected sun:DX,DY,DZ,LUX, point:X,Y,Z,CANDELA or ambient:LUX, which may end in ,#rrggbb";
    let (kind, rest) = text.split_once(':').ok_or(form)?;
    let (rest, color) = match rest.rsplit_once(',').filter(|(_, last)| last.contains('#')) {
        Some((rest, color)) => (rest, color.trim().parse()?),
        None => (rest, Color::WHITE),
    };
    let light = match (kind, numbers(rest, &[',']), numbers(rest, &[','])) {
        ("sun", Some([x, y, z, lux]), _) => Light::directional(DVec3::new(x, y, z), color, lux as f32),
        ("point", Some([x, y, z, candela]), _) => Light::point(DVec3::new(x, y, z), color, candela as f32),
        ("ambient", _, Some([lux])) => Light::ambient(color, lux),
        _ => return Err(form.into()),
    };
    Ok(light.validate().map(|()| light)?)
}

/// Either end may be left out.
pub fn range(text: &str) -> Result<Range<usize>> {
    let end = |text: &str, open: usize| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let range = text.split_once("..").and_then(|(first, last)| Some(end(first, 0)?..end(last, usize::MAX)?));
    Ok(range.filter(|range| !range.is_empty()).ok_or("expected A..B with A below B, as in 0..100")?)
}

pub fn time(text: &str) -> Result<Time> {
    let (start, end) = text.split_once("..").map_or((text, None), |(start, end)| (start, Some(end)));
    let parse = || Some(Time { start: start.parse().ok()?, end: end.map(str::parse).transpose().ok()? });
    let is_range = |start: f64, end: f64| start < end && (end - start).is_finite();
    let time = parse().filter(|time| time.end.is_none_or(|end| is_range(time.start, end)));
    Ok(time.ok_or("expected seconds, or A..B with A below B, as in 0..2.5")?)
}

pub fn rate(text: &str) -> Result<f64> {
    Ok(text
        .parse()
        .ok()
        .filter(|rate| (0.01..=1e6).contains(rate))
        .ok_or("expected a number from 0.01 to a million")?)
}

/// A fog of which only the kind and its numbers count.
pub fn fog(text: &str) -> Result<Fog> {
    let form = "expected none, linear, linear:NEAR,FAR, exp2, exp2:DENSITY, exp:DENSITY or visibility:METRES";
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
        Some(("exp", density)) => {
            let [density] = numbers(density, &[',']).ok_or(form)?.map(InverseLength::per_meter);
            exp_fog(color, density)?
        }
        Some(("visibility", meters)) => {
            let [meters] =
                numbers(meters, &[',']).filter(|&[meters]| meters > 0.0).ok_or("expected a visibility above 0")?;
            exp_fog(color, InverseLength::of_visibility(Length::meters(meters)))?
        }
        _ => return Err(form.into()),
    })
}

/// Gives `value` if the library takes the exp fog that `set` makes with it.
fn of_medium<T: Copy>(value: T, set: impl Fn(Fog, T) -> Fog) -> Result<T> {
    Ok(set(exp_fog(Color::WHITE, Fog::DEFAULT_DENSITY)?, value).validate().map(|()| value)?)
}

pub fn fog_height(text: &str) -> Result<(f64, Length)> {
    let [base, scale]: [f64; 2] = numbers(text, &[',']).ok_or("expected two numbers, as in 0,12")?;
    of_medium((base, Length::meters(scale as f32)), |fog, (base, scale)| fog.with_height(base, scale))
}

pub fn fog_scatter(text: &str) -> Result<f32> {
    of_medium(text.parse().map_err(|_| "expected a number from 0 to 1")?, Fog::with_scatter)
}

pub fn fog_phase(text: &str) -> Result<FogPhase> {
    let phase = match text.split_once(':').map(|(name, number)| (name, numbers(number, &[',']))) {
        Some(("hg", Some([g]))) => FogPhase::HenyeyGreenstein(g),
        Some(("droplets", Some([microns]))) => FogPhase::Droplets(microns),
        _ => return Err("expected hg:G or droplets:MICRONS, as in hg:0.6 or droplets:20".into()),
    };
    of_medium(phase, Fog::with_phase)
}
