//! A lake among spruces and larches on an autumn morning.
//!
//! The mist, the shadows in it and the fogbow all come from the fog and the low sun behind the camera. With no fog it is a
//! clear day.

mod canoe;
mod land;
mod sky;
mod trees;

use glam::{DVec3, Vec3};

use super::paint::hex;
use super::stage::Stage;
use crate::{FogPhase, InverseLength, Length, Lens, Light, Result, Scene, exp_fog};

const EYE: Vec3 = Vec3::new(0.0, 2.6, 0.0);

pub(super) fn scene() -> Result<Scene> {
    let fog =
        exp_fog(hex(0x6c8098).scaled(0.6), InverseLength::per_meter(0.0048))?.with_height(0.0, Length::meters(62.0));
    let fog = fog.with_scatter(1.0).with_phase(FogPhase::Droplets(36.0));
    let mut stage = Stage::new(fog, EYE, Vec3::new(0.0, 19.0, -100.0), Lens::perspective(57.0))?;
    stage.scene.add_light(Light::directional(DVec3::new(-0.03, -0.255, -1.0), hex(0xffe6c4), 18.0))?;
    (stage.scene.environment, stage.scene.shows_environment, stage.scene.shadows) =
        (Some(sky::environment()?), true, true);

    land::add(&mut stage)?;
    trees::add(&mut stage)?;
    canoe::add(&mut stage)?;
    stage.reflect()?;
    land::add_water(&mut stage)?;
    Ok(stage.scene)
}
