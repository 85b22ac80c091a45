//! The street's lamps, and a traffic light.

use glam::{DVec3, Vec3, vec3};

use super::KERB_METERS;
use crate::demo::paint::{film, hex};
use crate::demo::stage::Stage;
use crate::demo::surface::{Point, Surface};
use crate::{Blend, Light, Material, Result};

/// A light, and the radius of the glass around it.
pub(super) struct Lamp(Light, f32);

/// The glass is additive, and so casts no shadow.
pub(super) fn add_globes(stage: &mut Stage, lamps: &[Lamp]) -> Result<()> {
    lamps.iter().try_for_each(|&Lamp(light, radius)| {
        let globe = Surface::ball(8, |toward| Point::at(light.position.as_vec3() + toward * radius));
        stage.add("globe", globe, film(light.color.scaled(6.0), Blend::Additive))?;
        stage.scene.add_light(light).map(drop)
    })
}

/// Gives the lamps that they hold.
pub(super) fn add_posts(stage: &mut Stage) -> Result<Vec<Lamp>> {
    let mut lamps = Vec::new();
    let (sodium, mut iron) = (hex(0xffb468), Surface::default());
    // On the left, globes on posts. The first throws the tree's shadow into the air.
    for k in 0..4 {
        let top = vec3(-KERB_METERS - 0.6, 4.7, -16.0 - 17.0 * k as f32);
        iron.append(Surface::tube(top.with_y(0.0), top - Vec3::Y * 0.5, [0.09, 0.04]));
        iron.append(Surface::tube(top.with_y(0.0), top.with_y(0.9), [0.15, 0.11]));
        iron.append(Surface::tube(top - Vec3::Y * 0.5, top - Vec3::Y * 0.18, [0.04, 0.02]));
        let light = Light::point(top.as_dvec3(), hex(0xffd8a0), 70.0);
        lamps.push(Lamp(light.with_range(22.0).with_shadow(k == 0), 0.2));
    }
    // On the right, hooded lamps that hang over the road.
    for k in 0..4 {
        let foot = vec3(KERB_METERS + 0.4, 0.0, -19.0 - 14.0 * k as f32);
        let (bend, hood) = (foot.with_y(6.2), foot + vec3(-1.7, 6.8, 0.0));
        iron.append(Surface::tube(foot, bend, [0.1, 0.05]));
        iron.append(Surface::tube(bend, hood, [0.05, 0.04]));
        iron.append(Surface::limb(hood + Vec3::X * 0.4, hood - Vec3::X * 0.4, 0.13));
        let lamp = Light::spot(hood.as_dvec3() - DVec3::Y * 0.12, DVec3::NEG_Y, sodium, 440.0).with_cone(22.0, 40.0);
        lamps.push(Lamp(lamp.with_range(11.0), 0.13));
    }
    let signal = vec3(KERB_METERS + 0.1, 3.1, -27.0);
    iron.append(Surface::tube(signal.with_y(0.0), signal, [0.06, 0.05]));
    iron.append(Surface::block(signal + vec3(-0.17, -0.75, -0.1), signal + vec3(0.17, 0.2, 0.1), Vec3::ONE));
    lamps.push(Lamp(Light::point(signal.as_dvec3() + DVec3::Z * 0.16, hex(0xff2814), 22.0).with_range(8.0), 0.1));
    stage.add("posts", iron, Material::standard(hex(0x14181c), 0.0, 0.45)).map(|()| lamps)
}
