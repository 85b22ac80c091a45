//! A wet street on a foggy night. The halos, the cones under the lamps and the rays through the tree all come from the fog.

mod houses;
mod lamps;
mod shelter;

use glam::{Vec2, Vec3, vec3};

use super::paint::hex;
use super::random::{Random, noise, ramp};
use super::stage::Stage;
use super::surface::{Point, Surface};
use crate::{Blend, Color, FogPhase, InverseLength, Lens, Light, Material, Result, Scene, exp_fog};

/// The road runs along -Z, with its kerbs and the houses' fronts so far to each side.
const KERB_METERS: f32 = 3.8;
const FRONT_METERS: f32 = 7.6;
const LENGTH_METERS: f32 = 130.0;

pub(super) fn scene() -> Result<Scene> {
    let fog = exp_fog(hex(0x131c30), InverseLength::per_meter(0.046))?;
    let fog = fog.with_scatter(0.95).with_phase(FogPhase::HenyeyGreenstein(0.65));
    let mut stage = Stage::new(fog, vec3(-0.6, 1.5, 0.0), vec3(1.2, 3.4, -20.0), Lens::perspective(44.0))?;
    stage.scene.add_light(Light::hemisphere(hex(0x5470b0), hex(0x302820), 0.5))?;
    houses::add(&mut stage)?;
    let lamps = lamps::add_posts(&mut stage)?;
    shelter::add(&mut stage)?;
    add_tree(&mut stage)?;
    stage.reflect()?;
    // The road's own highlights are their reflections.
    lamps::add_globes(&mut stage, &lamps)?;
    add_road(&mut stage)?;
    Ok(stage.scene)
}

/// A bare tree, before the nearest lamp on the left.
fn add_tree(stage: &mut Stage) -> Result<()> {
    fn grow(wood: &mut Surface, random: &mut Random, from: Vec3, along: Vec3, radius: f32, forks: u32) {
        let to = from + along;
        wood.append(Surface::tube(from, to + along * 0.04, [radius, radius * 0.76]));
        for _ in 0..if forks == 0 { 0 } else { 2 + random.index(3) / 2 } {
            let bent = along.normalize() + along.normalize().cross(random.in_ball()).normalize() * 0.7 + Vec3::Y * 0.12;
            let length = along.length().min(1.25) * random.between(0.68, 0.9);
            grow(wood, random, to, bent.normalize() * length, radius * 0.72, forks - 1);
        }
    }
    let mut wood = Surface::default();
    grow(&mut wood, &mut Random(7), vec3(-4.1, 0.0, -14.3), vec3(0.06, 2.0, 0.0), 0.17, 8);
    stage.add("tree", wood, Material::lambert(hex(0x2c241c)))
}

/// The road is a film over the reflections, and thinnest in its puddles.
fn add_road(stage: &mut Stage) -> Result<()> {
    let road = Surface::grid(120, 200, |uv| {
        let at = Vec2::new((uv.x * 2.0 - 1.0) * FRONT_METERS, 2.0 - LENGTH_METERS * (1.0 - uv.y) * (1.0 - uv.y));
        let (dry, is_pavement) = (ramp(-0.3, 0.15, noise(at * Vec2::new(0.55, 0.4), 4)), at.x.abs() > KERB_METERS);
        let is_marked = at.x.abs() < 0.1 && (at.y / 6.0).rem_euclid(1.0) < 0.5;
        let grey = if is_marked {
            0.6
        } else if is_pavement {
            0.16
        } else {
            0.03 + 0.04 * dry
        };
        let alpha = if is_pavement || is_marked { 0.9 } else { 0.45 + 0.42 * dry };
        Point { color: Vec3::splat(grey), alpha, ..Point::at(vec3(at.x, 0.0, at.y)) }
    });
    stage.add("road", road, Material::standard(Color::WHITE, 0.0, 0.36).with_blend(Blend::Alpha))
}
