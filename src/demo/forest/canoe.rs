//! A canoe and its paddler, which give the lake its scale.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, vec3};

use crate::demo::paint::hex;
use crate::demo::stage::{Stage, standing};
use crate::demo::surface::{Point, Surface};
use crate::{Cull, Material, Result};

pub(super) fn add(stage: &mut Stage) -> Result<()> {
    let hull = Surface::grid(24, 8, |uv| {
        let (along, rib) = (uv.x * 2.0 - 1.0, Vec2::from_angle(uv.y * PI));
        let (taper, rise) = (1.0 - along * along, 1.0 - rib.y * rib.y * rib.y * rib.y);
        let position = vec3(along * (2.2 + 0.25 * rise), rise * (0.56 - 0.24 * taper.sqrt()), rib.x * 0.45 * taper);
        Point { color: Vec3::splat(0.45 + 0.55 * rise), ..Point::at(position) }
    });
    let mut coat = Surface::limb(vec3(-1.0, 0.05, 0.0), vec3(-0.88, 1.02, 0.0), 0.22);
    coat.append(Surface::limb(vec3(-0.95, 0.92, 0.16), vec3(-0.6, 0.58, 0.42), 0.07));
    coat.append(Surface::limb(vec3(-0.95, 0.88, -0.1), vec3(-0.36, 0.98, 0.25), 0.07));
    let mut wood = Surface::limb(vec3(-0.34, 1.08, 0.22), vec3(-1.1, 0.0, 0.7), 0.025);
    wood.append(Surface::limb(vec3(-0.88, 0.97, 0.0), vec3(-0.84, 1.23, 0.0), 0.11));
    wood.append(Surface::limb(vec3(-1.1, 1.15, 0.0), vec3(-0.6, 1.18, 0.0), 0.03));
    let paint = |code| Material::lambert(hex(code)).with_cull(Cull::None);
    let mesh = stage.mesh([(hull, paint(0xb03426)), (coat, paint(0x24384c)), (wood, paint(0x6a4a30))])?;
    stage.place("canoe", mesh, [standing(vec3(4.6, 0.0, -34.0), 0.3, vec3(-1.0, 1.0, 1.0))])
}
