//! A knot of glazed rope with gold beads in its grooves: one mesh of a million triangles.
//!
//! Its shadows are baked into vertex colours, by treating the rope as a string of balls.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::paint::{gradient, hex, picture, tint};
use super::random::ramp;
use super::stage::Stage;
use super::surface::{Point, Surface, heading, spread};
use crate::{Color, FogMetric, Length, Lens, Light, Material, Result, Sampler, Scene, Texture, Wrap, linear_fog};

const RINGS: u32 = 2400;
const RING_CELLS: u32 = 210;
const ROPE_RADIUS_METERS: f32 = 0.25;
const STRANDS: f32 = 5.0;
/// How often the strands wind around the rope, and how many beads lie in a groove. Whole numbers close the loop.
const TWISTS: f32 = 8.0;
const BEADS: f32 = 240.0;

pub(super) fn scene() -> Result<Scene> {
    let fog = linear_fog(hex(0x161c28), Length::meters(6.0), Length::meters(15.0))?.with_metric(FogMetric::Distance);
    let mut stage = Stage::new(fog, Vec3::new(1.6, 5.3, 4.6), Vec3::new(0.05, 0.4, 0.12), Lens::perspective(29.0))?;
    for light in [
        Light::hemisphere(hex(0xe4ecff), hex(0x2a2420), 1.5),
        Light::directional(Vec3::new(0.5, -0.75, -0.55).as_dvec3(), hex(0xfff0dc), 3.2).with_shadow(true),
        Light::directional(Vec3::new(-0.8, -0.25, 0.6).as_dvec3(), hex(0x8cbcff), 2.4),
    ] {
        stage.scene.add_light(light)?;
    }

    let balls: Vec<Vec3> = (0..120).map(|k| spine(k as f32 / 120.0)).collect();
    // u runs from glaze to gold.
    let finish = picture(2, 1, |uv| if uv.x < 0.5 { [0.0, 0.24, 0.0, 1.0] } else { [0.0, 0.4, 0.85, 1.0] });
    let mut material = Material::standard(Color::WHITE, 1.0, 1.0);
    material.metallic_roughness_map = Some(Texture::data(&finish, Sampler::BILINEAR.with_wrap(Wrap::Clamp))?.into());
    stage.add("knot", rope(&balls), material)?;

    let floor = Surface::grid(110, 110, |uv| {
        let at = spread(uv, 24.0);
        let position = Vec3::new(at.x, 0.0, at.y);
        let light = 1.0 / (1.0 + 1.2 * crowding(&balls, position).y);
        let pool = 0.12 + 0.88 * ramp(4.4, 0.5, at.length());
        Point { color: tint(0x585e6c) * light * pool, ..Point::at(position) }
    });
    stage.add("floor", floor, Material::lambert(Color::WHITE))?;
    Ok(stage.scene)
}

/// The middle of the rope, a (2, 5) torus knot, at `t` from 0 to 1.
fn spine(t: f32) -> Vec3 {
    let coil = Vec2::from_angle(5.0 * TAU * t);
    heading(2.0 * TAU * t) * (1.3 + 0.42 * coil.x) + Vec3::Y * (0.3 * coil.y + 0.3 + ROPE_RADIUS_METERS)
}

/// Points from `at` toward the rope around it, and is longer the more of the view that rope hides.
fn crowding(balls: &[Vec3], at: Vec3) -> Vec3 {
    let pull = |ball: &Vec3| {
        let distance = ball.distance(at).max(ROPE_RADIUS_METERS);
        (*ball - at) * (0.5 * ROPE_RADIUS_METERS * ROPE_RADIUS_METERS / (distance * distance * distance))
    };
    balls.iter().map(pull).sum()
}

fn rope(balls: &[Vec3]) -> Surface {
    let ring = |k: u32| {
        let t = k as f32 / RINGS as f32;
        let (middle, forward) = (spine(t), (spine(t + 1e-3) - spine(t - 1e-3)).normalize());
        let right = forward.cross(Vec3::Y).normalize();
        let swing = 0.5 - 0.5 * libm::cosf(TAU * t);
        let glaze = gradient(&[0x0a8c80, 0x08688c, 0x1c3a8c, 0x54247c, 0x9c1c3c], swing);
        (middle, right, right.cross(forward), crowding(balls, middle), glaze)
    };
    let (rings, gold): (Vec<_>, _) = ((0..=RINGS).map(ring).collect(), tint(0xffcb6b));
    Surface::grid(RING_CELLS, RINGS, |uv| {
        let (middle, right, up, crowd, glaze) = rings[(uv.y * RINGS as f32 + 0.5) as usize];
        let turn = Vec2::from_angle((uv.x + TWISTS * uv.y) * TAU);
        let out = right * turn.x + up * turn.y;
        // From -1 to 1: across a strand, with the grooves at the ends; and along a bead.
        let [across, along] = [uv.x * STRANDS + 0.5, uv.y * BEADS].map(|x| (x - x.floor()) * 2.0 - 1.0);
        let fluting = 0.012 * libm::cosf(across * 3.0 * TAU);
        let strand = 0.7 + 0.3 * (1.0 - across * across).sqrt() + fluting;
        let from_groove = (1.0 - across.abs()) / 0.32;
        let bead = 0.74 + 0.2 * (1.0 - from_groove * from_groove - along * along * 0.9).max(0.0).sqrt();
        let gilt = ramp(-0.012, 0.012, bead - strand);
        let radius = strand.max(bead);
        let open = (0.08 + 0.92 * ramp(0.76, 1.0 - 0.1 * gilt, radius)) / (1.0 + 4.0 * crowd.dot(out).max(0.0));
        let position = middle + out * radius * ROPE_RADIUS_METERS;
        Point { uv: Vec2::new(gilt, 0.5), color: glaze.lerp(gold, gilt) * open, ..Point::at(position) }
    })
}
