//! The sky, the banks of mist, and the fogbow.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use super::FOG_REACH_METERS;
use crate::demo::paint::{CARD, film, gradient, hex, picture, tint};
use crate::demo::random::{Random, bell, noise, ramp};
use crate::demo::stage::{Stage, standing};
use crate::demo::surface::{Point, Surface};
use crate::{Blend, Color, Result, Texture};

pub(super) fn add(stage: &mut Stage) -> Result<()> {
    add_sky(stage)?;
    add_mist(stage)?;
    add_bow(stage)
}

/// The sky is a blue ceiling. The fog alone makes it pale toward the horizon.
fn add_sky(stage: &mut Stage) -> Result<()> {
    const HEIGHT_METERS: f32 = 132.0;
    let ceiling = Surface::grid(110, 110, |uv| {
        let at = (uv * 2.0 - 1.0) * FOG_REACH_METERS;
        let cloud = ramp(-0.15, 0.9, noise(at / Vec2::new(130.0, 60.0) + 3.0, 4));
        let color = tint(0x1f5c9c).lerp(tint(0xf4dcc4), 0.55 * cloud);
        Point { color, ..Point::at(Vec3::new(at.x, HEIGHT_METERS, at.y)) }
    });
    stage.add("sky", ceiling, film(Color::WHITE, Blend::Opaque))
}

/// Upright cards between the hills, so that each hill's foot is paler than the tree tops before it.
fn add_mist(stage: &mut Stage) -> Result<()> {
    let bank = picture(256, 64, |uv| {
        let wisps = noise(uv * Vec2::new(7.0, 3.5), 4);
        let thickness = ramp(0.0, 1.0, uv.y * (0.9 + 0.6 * wisps));
        [1.0, 1.0, 1.0, thickness * thickness * ramp(0.5, 0.1, (uv.x - 0.5).abs())]
    });
    let card = Surface::grid(1, 1, |uv| Point { uv, ..Point::at(Vec3::new(uv.x - 0.5, 1.0 - uv.y, 0.0)) });
    let material = film(hex(0xe6e2dc).with_alpha(0.42), Blend::Alpha).with_color_map(Texture::color(&bank, CARD)?);
    let mesh = stage.mesh([(card, material)])?;

    let mut random = Random(11);
    // The x and z of each bank's middle, its width and its height.
    let banks = [
        [18.0, -77.0, 80.0, 2.2],
        [-35.0, -112.0, 130.0, 7.0],
        [70.0, -168.0, 220.0, 17.0],
        [-60.0, -236.0, 260.0, 30.0],
        [90.0, -250.0, 260.0, 24.0],
        [110.0, -318.0, 280.0, 38.0],
        [-70.0, -395.0, 280.0, 52.0],
    ];
    let stand = |[x, z, wide, tall]: [f32; 4]| {
        standing(Vec3::new(x, 0.0, z), PI * random.index(2) as f32, Vec3::new(wide, tall, 1.0))
    };
    stage.place("mist", mesh, banks.map(stand))
}

/// A fogbow is a broad white arc, faintly red outside and blue inside, with a weak second band within it.
fn add_bow(stage: &mut Stage) -> Result<()> {
    const MIDDLE: Vec3 = Vec3::new(14.0, -6.0, -255.0);
    const RADIUS_METERS: f32 = 98.0;
    let arc = Surface::grid(72, 36, |uv| {
        let across = 2.4 - 8.0 * uv.y;
        let position = MIDDLE + (Vec2::from_angle((1.0 - uv.x) * PI) * (RADIUS_METERS + 7.5 * across)).extend(0.0);
        let color = gradient(&[0xa8c4ff, 0xe8f2ff, 0xfff4e0, 0xffb880], 0.5 + across / 2.8);
        let light =
            bell(across) + 0.2 * bell((across + 2.9) * 1.5) + 0.04 * ramp(-5.6, -1.0, across) * ramp(0.0, -1.0, across);
        Point { color, alpha: light * ramp(-10.0, 70.0, position.y), ..Point::at(position) }
    });
    stage.add("fogbow", arc, film(Color::WHITE.scaled(0.54), Blend::Additive))
}
