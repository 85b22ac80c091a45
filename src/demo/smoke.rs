//! A volcano at nightfall. Its plume is some thousands of blended cards, lit by the crater and by the moon.

use std::f32::consts::TAU;

use glam::{DVec3, Vec2, Vec3};

use super::paint::{CARD, film, gradient, halo, hex, picture, tint};
use super::random::{Random, bell, noise, ramp};
use super::stage::{Stage, facing};
use super::surface::{Point, Surface, heading};
use crate::{Blend, Color, InverseLength, Lens, Light, Material, Result, Scene, Texture, exp2_fog};

const EYE: Vec3 = Vec3::new(42.0, 24.0, 250.0);
const CRATER: Vec3 = Vec3::new(0.0, 42.0, 0.0);
const CRATER_RADIUS_METERS: f32 = 7.0;

pub(super) fn scene() -> Result<Scene> {
    let fog = exp2_fog(hex(0x56577a), InverseLength::per_meter(0.0014))?;
    let mut stage = Stage::new(fog, EYE, Vec3::new(42.0, 78.0, 0.0), Lens::perspective(38.0).with_range(1.0, 4000.0))?;
    for light in [
        Light::hemisphere(hex(0x6f88c8), hex(0x40242c), 1.0),
        Light::directional(DVec3::new(0.7, -0.65, -0.15), hex(0xb4ccff), 2.6).with_shadow(true),
        Light::point((CRATER + Vec3::new(10.0, 9.0, 13.0)).as_dvec3(), hex(0xff6a1c), 9000.0),
    ] {
        stage.scene.add_light(light)?;
    }
    let sky = Surface::grid(1, 24, |uv| {
        let color = gradient(&[0x0a1028, 0x141e44, 0x2c3662, 0x5c5678, 0xb07c78], uv.y * 1.1);
        Point { color, ..Point::at(Vec3::new(uv.x * 8000.0 - 4000.0, 1250.0 * (1.0 - uv.y) - 50.0, -1500.0)) }
    });
    stage.add("sky", sky, Material::unlit(Color::WHITE).with_fog(false))?;
    add_mountain(&mut stage)?;
    let mut random = Random(2);
    add_plume(&mut stage, &mut random)?;
    add_fire(&mut stage, &mut random)?;
    Ok(stage.scene)
}

/// The ground in a direction from the crater and at a distance from it, and how deep in a gully that is, from 0 to 1.
fn ground(out: Vec3, meters: f32) -> (Vec3, f32) {
    let (around, at) = (Vec2::new(out.x, out.z), Vec2::new(out.x, out.z) * meters);
    let gully = 1.0 - (noise(around * 5.0 + 0.35 * noise(at / 14.0, 2), 3).abs() * 2.5).min(1.0);
    let past_rim = meters - CRATER_RADIUS_METERS;
    let cone = CRATER.y * libm::expf(-past_rim.abs() / 52.0);
    let ranges = ramp(260.0, 700.0, meters) * 70.0 * (1.0 - 2.0 * noise(at / 260.0, 5).abs());
    let rough = 0.9 * noise(at / 9.0, 3) - 2.6 * gully * ramp(-8.0, 25.0, past_rim) * ramp(150.0, 60.0, meters);
    (out * meters + Vec3::Y * (cone + ranges + rough), gully)
}

fn add_mountain(stage: &mut Stage) -> Result<()> {
    let rock = Surface::grid(420, 110, |uv| {
        let (position, gully) = ground(heading(uv.x * TAU), 4.0 * libm::expf(5.8 * uv.y));
        Point { color: tint(0x38343e) * (1.0 - 0.7 * gully), ..Point::at(position) }
    });
    stage.add("mountain", rock, Material::lambert(Color::WHITE))?;
    let lava = Surface::grid(420, 60, |uv| {
        let out = heading(uv.x * TAU);
        let (position, gully) = ground(out, 6.0 + 80.0 * uv.y * uv.y);
        let run = 0.95 + 0.3 * noise(Vec2::new(out.x, out.z) * 3.0, 1);
        let heat = (ramp(0.6, 1.0, gully) * ramp(run, 0.1, uv.y) + bell(uv.y * 7.0)).min(1.0);
        Point { color: Vec3::new(2.6, 0.1 + 0.5 * heat, 0.03), alpha: heat, ..Point::at(position + Vec3::Y * 0.9) }
    });
    stage.add("lava", lava, Material::unlit(Color::WHITE).with_blend(Blend::Additive))
}

/// A puff is a heap of balls, of which the card keeps the outline and the normals.
fn puff(random: &mut Random) -> Result<Material> {
    let balls: Vec<(Vec3, f32)> = (0..46).map(|_| (random.in_ball() * 0.58, random.between(0.14, 0.36))).collect();
    // A texel's normal, weighted toward the nearest ball, and how thick the heap is there.
    let heap = |uv: Vec2| {
        let at = Vec2::new(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0);
        let at = at + 0.07 * Vec2::new(noise(at * 7.0, 3), noise(at * 7.0 + 40.0, 3));
        balls.iter().fold((Vec3::Z * 1e-4, 0.0), |(normal, thickness), &(middle, radius)| {
            let offset = (at - middle.truncate()) / radius;
            let bulge = (1.0 - offset.length_squared()).max(0.0);
            let weight = if bulge > 0.0 { bulge * libm::expf(9.0 * (middle.z + radius * bulge)) } else { 0.0 };
            (normal + (offset * 0.7 + at).extend(0.35 + 0.6 * bulge) * weight, thickness + bulge * bulge)
        })
    };
    let outline = picture(96, 96, |uv| [1.0, 1.0, 1.0, ramp(0.0, 1.3, heap(uv).1)]);
    let normals = picture(96, 96, |uv| (heap(uv).0.normalize() * 0.5 + 0.5).extend(1.0).into());
    let mut material = Material::lambert(Color::WHITE).with_blend(Blend::Alpha);
    material.normal_map = Some(Texture::data(&normals, CARD)?.into());
    Ok(material.with_color_map(Texture::color(&outline, CARD)?))
}

fn add_plume(stage: &mut Stage, random: &mut Random) -> Result<()> {
    const BILLOWS: u32 = 110;
    const PUFFS_PER_BILLOW: u32 = 18;
    // Puffs on the side of a billow that is turned from the moon take the darker shades.
    const SHADES: [u32; 5] = [0x3e3a42, 0x55515a, 0x6e6a72, 0x8a868c, 0xa8a4a8];
    let mut shades = SHADES.map(|_| Vec::new());
    for billow in 0..BILLOWS {
        let age = billow as f32 / BILLOWS as f32;
        let width = 3.5 + 34.0 * age;
        let drift = Vec3::new(165.0 * age * age * age + 14.0 * age, 3.0 + 150.0 * age - 62.0 * age * age, 0.0);
        let (from_axis, size) = (random.in_ball(), width * random.between(0.35, 0.6));
        for _ in 0..PUFFS_PER_BILLOW {
            let from_middle = random.in_ball();
            let position = CRATER + drift + from_axis * width + from_middle * size;
            let exposure = 0.5 + (from_axis + from_middle).dot(Vec3::new(-0.25, 0.38, 0.0));
            let card = facing(EYE, position, random.angle(), size * random.between(0.55, 1.0));
            shades[((exposure * SHADES.len() as f32) as usize).min(SHADES.len() - 1)].push(card);
        }
    }
    let puff = puff(random)?;
    for (shade, cards) in SHADES.into_iter().zip(shades) {
        let mut material = puff.clone();
        material.color = hex(shade).with_alpha(0.62);
        let mesh = stage.mesh([(Surface::card(), material)])?;
        stage.place("plume", mesh, cards)?;
    }
    Ok(())
}

/// The glare over the crater, and embers along the arcs of a fountain.
fn add_fire(stage: &mut Stage, random: &mut Random) -> Result<()> {
    let halo = halo()?;
    let mut glow =
        |color: Color| stage.mesh([(Surface::card(), film(color, Blend::Additive).with_color_map(halo.clone()))]);
    let (glare, ember) = (glow(Color::linear(1.1, 0.26, 0.04))?, glow(Color::linear(5.0, 0.9, 0.1))?);
    stage.place("glare", glare, [facing(EYE, CRATER.lerp(EYE, 0.5) + Vec3::Y * 1.5, 0.0, 21.0)])?;
    let mut embers = Vec::new();
    for _ in 0..110 {
        let velocity = Vec3::Y * 19.0 + random.in_ball() * Vec3::new(10.0, 9.0, 10.0);
        let seconds = random.between(0.5, 3.8);
        embers.extend((0..16).map(|step| {
            let t = seconds - 0.022 * step as f32;
            facing(EYE, CRATER + velocity * t - Vec3::Y * 4.9 * t * t, 0.0, 0.5 - 0.022 * step as f32)
        }));
    }
    stage.place("embers", ember, embers)
}
