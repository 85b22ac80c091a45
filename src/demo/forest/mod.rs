//! A lake among spruces and larches on an autumn morning, under a fogbow.
//!
//! Everything is fogged, the sky too, and the fog ends before the far plane: so nothing pops as a camera moves.

mod air;
mod canoe;
mod land;
mod trees;

use glam::{DVec3, Vec3};

use super::paint::hex;
use super::stage::Stage;
use crate::{FogMetric, Length, Lens, Light, Result, Scene, linear_fog};

const EYE: Vec3 = Vec3::new(0.0, 2.6, 0.0);
const FOG_COLOR: u32 = 0xb4c6d0;
const FOG_REACH_METERS: f32 = 720.0;

pub(super) fn scene() -> Result<Scene> {
    let fog = linear_fog(hex(FOG_COLOR), Length::meters(0.0), Length::meters(FOG_REACH_METERS))?;
    let lens = Lens::perspective(42.0).with_range(0.2, 900.0);
    let mut stage = Stage::new(fog.with_metric(FogMetric::Distance), EYE, Vec3::new(0.0, 12.5, -100.0), lens)?;
    // A level sun lights the reflections as it does the trees.
    stage.scene.add_light(Light::directional(DVec3::new(-0.85, -0.08, -0.5), hex(0xffd9a6), 4.6))?;
    stage.scene.add_light(Light::hemisphere(hex(0xa8cdf0), hex(0x7fa3b5), 2.3))?;

    land::add(&mut stage)?;
    trees::add(&mut stage)?;
    canoe::add(&mut stage)?;
    air::add(&mut stage)?;
    stage.reflect()?;
    land::add_water(&mut stage)?;
    Ok(stage.scene)
}
