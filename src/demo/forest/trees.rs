//! Conifers, 1 m tall before they are placed. Those by the near shores are made of boughs; the rest are three
//! crossed cards. Either way the normals point out of the crown and the colours darken into it, which stands in for
//! shadows.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::land::{EXTENT_METERS, height};
use crate::demo::paint::{Canvas, hex};
use crate::demo::random::{Random, noise, ramp};
use crate::demo::stage::{Stage, standing};
use crate::demo::surface::{Point, Surface, heading};
use crate::{Material, Result, Texture};

/// Each kind's name and the colour of its needles. The spruces come first.
const KINDS: [(&str, u32); 5] = [
    ("spruces", 0x3b6040),
    ("blue spruces", 0x325a50),
    ("young spruces", 0x55703a),
    ("larches", 0xd4a23c),
    ("late larches", 0xbe7630),
];
const SPRUCE_KINDS: usize = 3;
/// Trees within this distance of the origin have boughs.
const NEAR_METERS: f32 = 135.0;
const CROWN_RADIUS: f32 = 0.19;

pub(super) fn add(stage: &mut Stage) -> Result<()> {
    let mut random = Random(3);
    let mut stands = KINDS.map(|_| [Vec::new(), Vec::new()]);
    for at in sites(&mut random) {
        let ground = height(at);
        if ground < 0.12 {
            continue;
        }
        let is_larch = noise(at / 30.0 + 5.0, 2) + random.between(-0.7, 0.7) > 0.38;
        let kind = if is_larch { SPRUCE_KINDS + random.index(3) / 2 } else { random.index(SPRUCE_KINDS) };
        let tall = random.between(9.0, 21.0) * (0.4 + 0.6 * ramp(0.0, 1.2, ground));
        let wide = tall * random.between(0.85, 1.2);
        let place = standing(Vec3::new(at.x, ground - 0.1, at.y), random.angle(), Vec3::new(wide, tall, wide));
        stands[kind][usize::from(at.length() > NEAR_METERS)].push(place);
    }

    let (bough, outline) = (bough_texture(&mut random)?, outline_texture(&mut random)?);
    for ((name, color), [near, far]) in KINDS.into_iter().zip(stands) {
        let needles = |texture: &Texture| Material::lambert(hex(color)).with_color_map(texture.clone()).with_mask(0.42);
        let full = stage.mesh([(crown(&mut random), needles(&bough)), (trunk(), Material::lambert(hex(0x4a392c)))])?;
        let plain = stage.mesh([(crossed_cards(), needles(&outline))])?;
        stage.place(name, full, near)?;
        stage.place(&format!("far {name}"), plain, far)?;
    }
    Ok(())
}

/// Places for trees, on rings around the origin. They thin out with distance, where each hides more ground.
fn sites(random: &mut Random) -> Vec<Vec2> {
    let mut sites = Vec::new();
    let mut radius = 20.0;
    while radius < EXTENT_METERS {
        let spacing = 3.3 + radius / 130.0;
        let count = (TAU * radius / spacing) as u32;
        for k in 0..count {
            let at = (heading(k as f32 / count as f32 * TAU) * radius + random.in_ball() * spacing * 0.6).xz();
            let is_in_view = at.x.abs() < 30.0 - 0.8 * at.y;
            if is_in_view || random.unit() < 0.15 {
                sites.push(at);
            }
        }
        radius += spacing;
    }
    sites
}

fn trunk() -> Surface {
    Surface::grid(6, 1, |uv| Point::at(heading(uv.x * TAU) * (0.001 + 0.013 * uv.y) + Vec3::Y * (1.0 - uv.y)))
}

fn crown(random: &mut Random) -> Surface {
    const BOUGHS: u32 = 170;
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let mut crown = Surface::default();
    for k in 0..BOUGHS {
        let down = libm::powf((k as f32 + 0.5) / BOUGHS as f32, 1.15);
        let out = heading(k as f32 * GOLDEN_ANGLE + random.between(-0.4, 0.4));
        let length = (0.012 + CROWN_RADIUS * down) * random.between(0.65, 1.15);
        let (rise, shade) = (0.55 - 1.15 * down.sqrt() + random.between(-0.12, 0.12), random.between(0.7, 1.2));
        // A bough is a roof: its twigs hang from a ridge, so it has some height from every side.
        crown.append(Surface::grid(1, 2, |uv| {
            let side = uv.y * 2.0 - 1.0;
            let offset = out * uv.x + out.cross(Vec3::Y) * side * 0.3 + Vec3::Y * (rise * uv.x - 0.3 * side.abs());
            let color = Vec3::splat(shade * (0.12 + 1.1 * uv.x) * (1.15 - 0.6 * down));
            let position = Vec3::Y * (0.99 - 0.86 * down) + offset * length;
            Point { normal: out + Vec3::Y * 0.35, uv, color, ..Point::at(position) }
        }));
    }
    crown.with_backs()
}

fn crossed_cards() -> Surface {
    let mut cards = Surface::default();
    for k in 0..6 {
        let right = heading(k as f32 * PI / 3.0);
        cards.append(Surface::grid(1, 1, |uv| {
            let side = right * (uv.x * 2.0 - 1.0);
            let normal = side * 1.6 + right.cross(Vec3::Y) * 0.6 + Vec3::Y * 0.3;
            let position = side * 0.25 + Vec3::Y * (1.0 - uv.y);
            Point { normal, uv, color: Vec3::splat(1.1 - 0.95 * uv.y), ..Point::at(position) }
        }));
    }
    cards
}

/// A bough from above, growing to the right.
fn bough_texture(random: &mut Random) -> Result<Texture> {
    let mut canvas = Canvas::new(256, 192);
    let (root, tip) = (Vec2::new(0.0, 96.0), Vec2::new(250.0, 96.0));
    canvas.stroke(root, tip, 6.0, 0.6);
    for k in 0..30 {
        let along = 0.1 + 0.85 * k as f32 / 30.0;
        let start = root.lerp(tip, along);
        let direction = Vec2::from_angle(random.between(0.7, 1.05) * if k % 2 == 0 { 1.0 } else { -1.0 });
        let length = (14.0 + 125.0 * (1.0 - along)) * ramp(-0.25, 0.35, along) * random.between(0.7, 1.1);
        for step in 0..(length / 1.5) as u32 {
            let from = start + direction * step as f32 * 1.5;
            let needle = Vec2::from_angle(random.between(-0.9, 0.9)).rotate(direction) * random.between(7.0, 15.0);
            canvas.stroke(from, from + needle, 2.0, random.between(0.65, 1.0));
        }
    }
    canvas.texture()
}

/// A whole tree from the side.
fn outline_texture(random: &mut Random) -> Result<Texture> {
    let mut canvas = Canvas::new(128, 256);
    canvas.stroke(Vec2::new(64.0, 256.0), Vec2::new(64.0, 2.0), 3.0, 0.5);
    for k in (0..170).rev() {
        let down = k as f32 / 170.0;
        let root = Vec2::new(64.0, 9.0 + 205.0 * down);
        let length = (4.0 + 256.0 * CROWN_RADIUS * down) * random.between(0.7, 1.15);
        let reach = Vec2::new(libm::cosf(random.angle()), 0.7 * down.sqrt() - 0.25) * length;
        let grey = random.between(0.7, 1.0);
        for step in 0..12 {
            let along = step as f32 / 12.0;
            let from = root + reach * along;
            let twig = Vec2::new(reach.x * 0.1, 1.5 + length * random.between(0.05, 0.3) * (1.1 - along));
            canvas.stroke(from, from + twig, 1.6, grey * (0.6 + 0.4 * along));
        }
    }
    canvas.texture()
}
