//! A bus shelter of lit glass, and someone who waits by it.

use glam::{DVec3, Vec3, vec3};

use super::KERB_METERS;
use crate::demo::paint::{film, gradient, hex};
use crate::demo::random::{bell, ramp};
use crate::demo::stage::Stage;
use crate::demo::surface::{Point, Surface};
use crate::{Blend, Color, Cull, Light, Material, Result};

pub(super) fn add(stage: &mut Stage) -> Result<()> {
    const HEIGHT: f32 = 2.5;
    let ([left, right], [near, far]) = ([KERB_METERS + 0.7, KERB_METERS + 2.4], [-10.5, -14.5]);
    let mut frame =
        Surface::block(vec3(left - 0.3, HEIGHT, near + 0.2), vec3(right + 0.1, HEIGHT + 0.1, far - 0.2), Vec3::ONE);
    for (x, z) in [(left, near), (right, near), (left, far), (right, far), (right, (near + far) / 2.0)] {
        frame.append(Surface::tube(vec3(x, 0.0, z), vec3(x, HEIGHT, z), [0.04; 2]));
    }
    frame.append(Surface::block(vec3(right - 0.5, 0.48, near - 0.6), vec3(right - 0.1, 0.54, far + 0.6), Vec3::ONE));
    stage.add("shelter", frame, Material::standard(hex(0x30383c), 0.0, 0.4))?;

    // The glass is misted at its foot, and has a frosted band.
    let pane = |from: Vec3, to: Vec3| {
        Surface::grid(1, 60, |uv| {
            let alpha = 0.1 + 0.4 * ramp(0.5, 1.0, uv.y) + 0.35 * ramp(0.03, 0.015, (uv.y - 0.45).abs());
            Point { alpha, ..Point::at(from.lerp(to, uv.x).with_y(HEIGHT - (HEIGHT - 0.15) * uv.y)) }
        })
    };
    let mut glass = pane(vec3(left, 0.0, near), vec3(right, 0.0, near));
    glass.append(pane(vec3(right, 0.0, far), vec3(right, 0.0, near)));
    let tinted = Material::standard(hex(0x9ce0dc), 0.0, 0.15).with_emissive(hex(0x58b0b0).scaled(0.5));
    stage.add("glass", glass, tinted.with_blend(Blend::Alpha).with_cull(Cull::None))?;

    let poster = Surface::grid(40, 60, |uv| {
        let sun = bell((uv - glam::Vec2::new(0.5, 0.42)).length() * 5.0);
        let color =
            gradient(&[0x2850c8, 0xa850c0, 0xff7860, 0x20284c], uv.y) + Vec3::new(1.0, 0.8, 0.4) * ramp(0.3, 0.4, sun);
        Point { color, ..Point::at(vec3(left + 0.1 + (right - left - 0.2) * uv.x, 2.3 - 2.0 * uv.y, far)) }
    });
    stage.add("poster", poster, Material::unlit(Color::WHITE))?;

    let (middle, cold) = (vec3((left + right) / 2.0, HEIGHT - 0.06, (near + far) / 2.0), hex(0xb0f4f0));
    let tube = Surface::tube(middle + Vec3::Z * 1.3, middle - Vec3::Z * 1.3, [0.035; 2]);
    stage.add("tube", tube, film(cold.scaled(3.0), Blend::Additive))?;
    let light = Light::spot(middle.as_dvec3(), DVec3::NEG_Y, cold, 26.0).with_cone(50.0, 85.0).with_range(5.0);
    stage.scene.add_light(light)?;
    add_figure(stage, vec3(KERB_METERS - 1.2, 0.0, -16.5))
}

/// With an umbrella.
fn add_figure(stage: &mut Stage, foot: Vec3) -> Result<()> {
    let limb =
        |from: [f32; 3], to: [f32; 3], radius| Surface::limb(foot + Vec3::from(from), foot + Vec3::from(to), radius);
    let mut figure = Surface::tube(foot + Vec3::Y * 0.55, foot + Vec3::Y * 1.42, [0.29, 0.19]);
    figure.append(limb([0.0, 1.05, 0.0], [0.0, 1.56, 0.0], 0.24));
    figure.append(limb([0.0, 1.5, 0.0], [0.0, 1.78, 0.0], 0.105));
    figure.append(limb([-0.1, -0.1, 0.1], [-0.08, 1.0, 0.0], 0.08));
    figure.append(limb([0.13, -0.1, -0.1], [0.08, 1.0, 0.0], 0.08));
    figure.append(limb([0.15, 1.1, 0.1], [0.03, 2.22, 0.0], 0.015));
    figure.append(Surface::grid(8, 4, |uv| {
        let rim = crate::demo::surface::heading(uv.x * std::f32::consts::TAU) * (0.58 * uv.y);
        Point::at(foot + rim + Vec3::Y * (2.12 - 0.26 * uv.y * uv.y - 0.12 * rim.x))
    }));
    stage.add("figure", figure, Material::lambert(hex(0x1c181c)).with_cull(Cull::None))
}
