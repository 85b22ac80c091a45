//! The hills, the stones on the shore, and the lake, whose surface is y = 0.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::EYE;
use crate::demo::paint::{film, gradient, hex, picture, tint};
use crate::demo::random::{Random, noise, ramp};
use crate::demo::stage::{Stage, standing};
use crate::demo::surface::{Point, Surface, spread};
use crate::{Blend, Color, Material, Result, Sampler, Texture};

/// How far the land runs from the origin.
pub(super) const EXTENT_METERS: f32 = 740.0;

/// The x and z of each hill's middle, its two radii, and its height. They reach into the lake from either side by
/// turns, so that each stands out against a paler one.
const HILLS: [[f32; 5]; 10] = [
    [-42.0, -38.0, 29.0, 19.0, 3.0],
    [74.0, -96.0, 54.0, 17.0, 5.0],
    [-125.0, -150.0, 108.0, 34.0, 24.0],
    [165.0, -215.0, 150.0, 42.0, 42.0],
    [-180.0, -290.0, 210.0, 48.0, 66.0],
    [210.0, -375.0, 270.0, 55.0, 88.0],
    [-130.0, -490.0, 400.0, 70.0, 104.0],
    [-300.0, 20.0, 240.0, 170.0, 50.0],
    [330.0, 0.0, 230.0, 150.0, 50.0],
    [0.0, 210.0, 380.0, 170.0, 45.0],
];

/// The height of the ground, which is negative in the lake.
pub(super) fn height(at: Vec2) -> f32 {
    let rough = 0.16 * noise(at / 34.0, 3);
    let hill = |[x, z, radius_x, radius_z, top]: [f32; 5]| {
        let inland = 1.0 - ((at - Vec2::new(x, z)) / Vec2::new(radius_x, radius_z)).length() + rough;
        if inland < 0.0 { inland * 6.0 } else { top * (0.2 * inland + 0.8 * ramp(0.0, 1.0, inland)) }
    };
    HILLS.map(hill).into_iter().fold(-2.0, f32::max)
}

pub(super) fn add(stage: &mut Stage) -> Result<()> {
    let ground = Surface::grid(200, 200, |uv| {
        let at = spread(uv, EXTENT_METERS);
        let y = height(at).max(0.0);
        let moss = gradient(&[0x2c3a1c, 0x55592a, 0x8a6c30], 0.5 + noise(at / 4.0, 2));
        // The shore is wet, and the ground further in lies under trees.
        let color = tint(0x24261c).lerp(moss, ramp(0.0, 0.25, y)).lerp(tint(0x16241f), ramp(0.5, 2.5, y));
        Point { color, ..Point::at(Vec3::new(at.x, y, at.y)) }
    });
    stage.add("ground", ground.above(0.0), Material::lambert(Color::WHITE))?;
    add_stones(stage)
}

fn add_stones(stage: &mut Stage) -> Result<()> {
    let mut random = Random(7);
    let cuts: Vec<Vec3> = (0..22).map(|_| random.in_ball().normalize() / random.between(0.55, 0.85)).collect();
    let stone = Surface::ball(18, |direction| {
        let position = direction / cuts.iter().map(|cut| cut.dot(direction)).fold(0.9, f32::max);
        let uv = direction.xz() * 0.5 / (1.0 + direction.y.abs()) + 0.5;
        let color = tint(0x8a8882).lerp(tint(0x6c6e34), ramp(0.55, 0.8, position.y + 0.5 * noise(uv * 9.0, 2)));
        let dry = 0.12 + 0.88 * ramp(0.02, 0.3, position.y);
        Point { color: color * dry, uv, ..Point::at(position.with_y(position.y.max(0.0))) }
    });
    let grain = picture(192, 192, |uv| {
        let crack = ramp(0.0, 0.05, noise(uv * 6.0, 3).abs());
        let grey = (0.72 + 0.14 * noise(uv * 14.0, 2) + 0.14 * noise(uv * 70.0, 2)) * (0.7 + 0.3 * crack);
        [grey, grey, grey, 1.0]
    });
    let granite = Material::lambert(Color::WHITE).with_color_map(Texture::color(&grain, Sampler::TRILINEAR)?);
    let mesh = stage.mesh([(stone.above(0.0), granite)])?;

    let mut spots = vec![(-8.0, -17.5, 1.15), (-6.5, -16.6, 0.45), (-10.2, -19.0, 1.5), (-6.2, -21.0, 0.5)];
    for _ in 0..9000 {
        let (x, z, size) = (random.between(-60.0, 90.0), random.between(-150.0, -15.0), random.between(0.3, 1.2));
        if (-0.45..0.08).contains(&height(Vec2::new(x, z))) {
            spots.push((x, z, size * size * size + 0.15));
        }
    }
    let stand = |(x, z, size)| standing(Vec3::new(x, 0.0, z), random.angle(), Vec3::new(1.2, 0.9, 1.0) * size);
    stage.place("stones", mesh, spots.into_iter().map(stand))
}

/// The lake is a dark film over the reflections, thinnest where the view grazes it.
pub(super) fn add_water(stage: &mut Stage) -> Result<()> {
    let ripples = picture(256, 256, |uv| {
        let wave = |uv: Vec2| noise(uv * Vec2::new(9.0, 70.0), 3);
        // Folding the coordinates makes the tile's edges meet.
        let grey = 0.4 + 0.6 * ramp(0.0, 0.9, wave((uv * 2.0 - 1.0).abs()));
        [grey, grey, grey, 1.0]
    });
    let water = Surface::grid(48, 48, |uv| {
        let at = spread(uv, EXTENT_METERS);
        let alpha = 0.16 + 0.68 * ramp(55.0, 0.0, at.distance(EYE.xz()));
        Point { uv: at / 34.0, alpha, ..Point::at(Vec3::new(at.x, 0.0, at.y)) }
    });
    let ripples = Texture::color(&ripples, Sampler::TRILINEAR)?;
    stage.add("lake", water, film(hex(0x426a78), Blend::Alpha).with_color_map(ripples))
}
