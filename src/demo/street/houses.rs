//! Two rows of houses, with a light in some of their windows.

use glam::{Vec3, vec3};

use super::{FRONT_METERS, KERB_METERS, LENGTH_METERS};
use crate::demo::paint::{gradient, tint};
use crate::demo::random::Random;
use crate::demo::stage::Stage;
use crate::demo::surface::Surface;
use crate::{Color, Material, Result};

const BAY_METERS: f32 = 2.4;
const STOREY_METERS: f32 = 3.1;

pub(super) fn add(stage: &mut Stage) -> Result<()> {
    let (mut random, mut walls, mut panes) = (Random(12), Surface::default(), Surface::default());
    for side in [-1.0, 1.0] {
        let (kerb, mut near) = (side * KERB_METERS, 0.0);
        walls.append(Surface::block(
            vec3(kerb, 0.0, 2.0),
            vec3(kerb + side * 0.2, 0.1, -LENGTH_METERS),
            Vec3::splat(0.2),
        ));
        while near < LENGTH_METERS {
            let (bays, storeys) = (3 + random.index(2), 3 + random.index(2));
            let (far, top) =
                (near + bays as f32 * BAY_METERS, storeys as f32 * STOREY_METERS + random.between(0.3, 1.0));
            // From how far out of the front, how high and how far along.
            let front = FRONT_METERS - random.between(0.0, 0.4);
            let block = |[out, low, from]: [f32; 3], [back, high, to]: [f32; 3], color| {
                Surface::block(vec3(side * (front - out), low, -from), vec3(side * (front - back), high, -to), color)
            };
            let (brick, trim) = (gradient(&[0x6c4034, 0x7c6c58, 0x505860], random.unit()), tint(0x8c8678));
            walls.append(block([0.0, 0.0, near], [-8.0, top, far], brick));
            walls.append(block([0.3, top - 0.3, near], [0.0, top, far], trim));
            walls.append(block([0.1, STOREY_METERS, near], [0.0, STOREY_METERS + 0.2, far], trim));
            walls.append(block([-1.0, top, near + 0.5], [-2.0, top + 1.4, near + 1.2], brick));
            for (bay, storey) in (0..bays).flat_map(|bay| (0..storeys).map(move |storey| (bay, storey))) {
                let (middle, sill) = (near + (bay as f32 + 0.5) * BAY_METERS, storey as f32 * STOREY_METERS + 0.95);
                let lit = gradient(&[0xff9440, 0xffc070, 0xffe4b8], random.unit()) * random.between(0.25, 1.3);
                let light = if random.unit() < 0.27 { lit } else { tint(0x0c1220) };
                panes.append(block([0.02, sill, middle - 0.55], [0.0, sill + 1.65, middle + 0.55], light));
                walls.append(block([0.12, sill - 0.1, middle - 0.68], [0.0, sill, middle + 0.68], trim));
                walls.append(block([0.08, sill + 1.65, middle - 0.64], [0.0, sill + 1.8, middle + 0.64], trim));
                walls.append(block([0.04, sill, middle - 0.03], [0.0, sill + 1.65, middle + 0.03], trim * 0.2));
                walls.append(block([0.04, sill + 1.1, middle - 0.55], [0.0, sill + 1.16, middle + 0.55], trim * 0.2));
            }
            near = far;
        }
    }
    stage.add("houses", walls, Material::lambert(Color::WHITE))?;
    stage.add("windows", panes, Material::unlit(Color::WHITE))
}
