//! An avenue of coloured glass on wet ground at sunset, with a lamp in each of its bubbles.
//!
//! The panes multiply, their frosted rims and the ground are alpha, the bubbles are premultiplied, and the glows add.

use std::f32::consts::{PI, TAU};

use glam::{DAffine3, Vec2, Vec3, Vec3Swizzles};

use super::paint::{film, gradient, halo, hex, tint};
use super::random::{Random, bell, ramp};
use super::stage::{Stage, facing, standing};
use super::surface::{Point, Surface};
use crate::{Blend, Color, FogMetric, InverseLength, Lens, Material, Result, Scene, exp2_fog};

const EYE: Vec3 = Vec3::new(0.0, 1.35, 0.0);
const SUN: Vec3 = Vec3::new(0.06, 0.075, -1.0);
const SKY_METERS: f32 = 180.0;
const SPECTRUM: [u32; 7] = [0xff5a78, 0xff9a3c, 0xffe24a, 0x62e88a, 0x3cd0f0, 0x6a8cff, 0xd070ff];

pub(super) fn scene() -> Result<Scene> {
    let fog = exp2_fog(hex(0xd9a08f), InverseLength::per_meter(0.03))?.with_metric(FogMetric::Distance);
    let mut stage = Stage::new(fog, EYE, Vec3::new(0.0, 1.5, -10.0), Lens::perspective(40.0))?;
    stage.add("sky", sky(), film(Color::WHITE, Blend::Opaque).with_fog(false))?;
    add_panes(&mut stage)?;
    add_lamps(&mut stage)?;
    stage.reflect()?;

    add_ground(&mut stage)?;
    Ok(stage.scene)
}

/// The ground lies over the reflections and under the glass. It is cut into strips, since blended parts are sorted
/// whole.
fn add_ground(stage: &mut Stage) -> Result<()> {
    const STRIPS: u32 = 150;
    let edge = |k: f32| if k == 0.0 { -SKY_METERS } else { 3.5 * libm::powf(SKY_METERS / 3.5, k / STRIPS as f32) };
    let strip = |k: u32| {
        let surface = Surface::grid(1, 1, |uv| {
            let depth = edge(k as f32 + uv.y);
            let position = Vec3::new((uv.x * 2.0 - 1.0) * SKY_METERS, 0.0, -depth);
            Point { alpha: 0.5 + 0.34 * ramp(18.0, 3.0, depth), ..Point::at(position) }
        });
        (surface, film(hex(0x14142c), Blend::Alpha))
    };
    let mesh = stage.mesh((0..STRIPS).map(strip))?;
    stage.place("ground", mesh, [DAffine3::IDENTITY])
}

fn sky() -> Surface {
    Surface::grid(160, 48, |uv| {
        let (level, up) = (Vec2::from_angle(uv.x * TAU), Vec2::from_angle(uv.y * uv.y * PI / 2.0));
        let direction = Vec3::new(level.x * up.x, up.y, level.y * up.x);
        let dusk = gradient(&[0xd9a08f, 0xa87c94, 0x58568c, 0x2c3668, 0x18204c, 0x101638], up.y / 0.45);
        let from_sun = ((direction - SUN.normalize()) * Vec3::new(1.0, 1.7, 1.0)).length();
        let glow = tint(0xffc890) * (0.3 * bell(from_sun / 0.28) + 0.7 * bell(from_sun / 0.1));
        Point { color: dusk + glow * ramp(0.0, 0.05, up.y), ..Point::at(direction * SKY_METERS) }
    })
}

/// A point on a round-headed pane 1 m wide and 2.4 m tall: `around` its outline from 0 to 1, and `inset` from it.
fn arch(around: f32, inset: f32) -> Vec3 {
    const SHOULDER_METERS: f32 = 1.9;
    let turn = (around * 34.0 - 1.0) / 32.0;
    let rim = Vec2::from_angle(turn.clamp(0.0, 1.0) * PI) * (0.5 - inset);
    let is_foot = !(-0.01..1.01).contains(&turn);
    Vec3::new(rim.x, if is_foot { 0.0 } else { SHOULDER_METERS + rim.y }, 0.0)
}

fn add_panes(stage: &mut Stage) -> Result<()> {
    const PANES: usize = 21;
    let band = |from: f32, to: f32, alpha: fn(f32) -> f32| {
        Surface::grid(34, 6, |uv| Point { alpha: alpha(uv.y), ..Point::at(arch(uv.x, from + (to - from) * uv.y)) })
    };
    for (k, code) in SPECTRUM.into_iter().enumerate() {
        let mesh = stage.mesh([
            (band(0.0, 0.5, |_| 0.92), film(hex(code), Blend::Multiply)),
            (band(0.0, 0.5, |t| 0.06 + 0.3 * bell(t * 3.5)), film(hex(code), Blend::Alpha)),
            (band(-0.012, 0.016, |t| bell(t * 4.0 - 2.0)), film(hex(code).scaled(2.2), Blend::Additive)),
        ])?;
        let stand = |(pane, side): (usize, f32)| {
            let depth = 8.6 + 0.8 * pane as f32 + 0.09 * (pane * pane) as f32 + 0.9 * side;
            let x = 0.06 * depth + side * (2.0 + 2.4 * libm::expf(-0.3 * pane as f32));
            standing(Vec3::new(x, 0.0, -depth), -0.25 * side, Vec3::splat(1.25))
        };
        let left = (k..PANES).step_by(SPECTRUM.len()).map(|pane| (pane, -1.0));
        let right = ((11 - k) % SPECTRUM.len()..PANES).step_by(SPECTRUM.len()).map(|pane| (pane, 1.0));
        stage.place("panes", mesh, left.chain(right).map(stand))?;
    }
    Ok(())
}

/// A bubble as seen along -Z. Its highlights are brighter than its alpha, which only premultiplied colour can say.
fn bubble() -> Surface {
    Surface::ball(28, |normal| {
        let grazing = 1.0 - normal.z.abs();
        let rim = grazing * grazing * grazing;
        let film = gradient(&SPECTRUM, 0.5 + 0.5 * libm::sinf(5.0 * grazing + 2.5 * normal.y + normal.x));
        let glint = |x: f32, y: f32, size: f32| bell(normal.xy().distance(Vec2::new(x, y)) / size);
        let color = (film + 0.35) * (0.015 + 0.9 * rim) + 1.3 * glint(-0.42, 0.52, 0.1) + 0.3 * glint(0.5, -0.55, 0.16);
        Point { color, alpha: 0.14 + 0.6 * rim, ..Point::at(normal) }
    })
}

fn add_lamps(stage: &mut Stage) -> Result<()> {
    let mut random = Random(5);
    let mut lamps = vec![(Vec3::new(-0.55, 0.4, -7.0), 0.4), (Vec3::new(1.25, 0.26, -8.2), 0.26)];
    for k in 0..44 {
        let depth = 6.5 + 0.75 * k as f32;
        let across = random.between(-1.0, 1.0) * (1.0 + 0.25 * depth);
        lamps.push((Vec3::new(across, random.between(2.2, 1.6 + 0.32 * depth), -depth), random.between(0.1, 0.3)));
    }
    let turned = |scale: f32| lamps.iter().map(move |&(at, radius)| facing(EYE, at, 0.0, radius * scale));
    let shell = stage.mesh([(bubble(), Material::unlit(Color::WHITE).with_blend(Blend::Premultiplied))])?;
    stage.place("bubbles", shell, turned(1.0))?;

    let light = film(hex(0xffb05c).scaled(3.2), Blend::Additive).with_color_map(halo()?);
    let glow = stage.mesh([(Surface::card(), light)])?;
    stage.place("lamps", glow, turned(1.35))?;
    let spark = |_| {
        let at = Vec3::new(0.0, 2.6, -13.0) + random.in_ball() * Vec3::new(9.0, 2.5, 9.0);
        facing(EYE, at, 0.0, random.between(0.03, 0.09))
    };
    stage.place("sparks", glow, (0..180).map(spark))
}
