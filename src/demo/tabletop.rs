//! A robot's arm among loose things on a wooden table. Every part is a node and a mesh of its own, and each joint turns about
//! its own Y axis.

use std::f32::consts::TAU;
use std::f64::consts::FRAC_PI_2;

use glam::{DAffine3, DVec3, Vec2, Vec3, dvec3, vec3};

use super::paint::{gradient, hex, picture};
use super::random::{Random, noise};
use super::stage::{Stage, standing};
use super::surface::{Point, Surface, heading};
use crate::{Color, Lens, Light, Material, Node, NodeId, Result, Sampler, Scene, Texture, no_fog};

const RINGS: u32 = 18;
const LOOSE_THINGS: usize = 16;

/// The powers that shape a [`solid`] about its Y axis, and along it.
const BALL: [f32; 2] = [2.0, 2.0];
const CAN: [f32; 2] = [2.0, 12.0];
const BOX: [f32; 2] = [9.0, 9.0];

pub(super) fn scene() -> Result<Scene> {
    let lens = Lens::perspective(42.0).with_range(0.05, 10.0);
    let mut stage = Stage::new(no_fog(), vec3(0.0, 0.92, 0.86), vec3(0.0, 0.07, -0.02), lens)?;
    stage.scene.background = Some(hex(0x2a2e36));
    let top = Surface::block(vec3(-1.5, -0.05, -1.2), vec3(1.5, 0.0, 0.7), Vec3::ONE);
    let wood = Material::standard(Color::WHITE, 0.0, 0.55).with_color_map(planks()?);
    let table = add_part(&mut stage, Node::default().with_name("table"), top, wood)?;
    add_arm(&mut stage, table)?;
    add_loose_things(&mut stage)?;
    stage.scene.add_light(Light::hemisphere(hex(0xdde6ff), hex(0x6a5040), 1.3))?;
    stage.scene.add_light(Light::directional(dvec3(0.5, -0.8, -0.4), hex(0xfff2e0), 2.3))?;
    Ok(stage.scene)
}

fn add_part(stage: &mut Stage, mut node: Node, surface: Surface, material: Material) -> Result<NodeId> {
    let material = stage.scene.add_material(material);
    node.mesh = Some(stage.scene.add_mesh([(surface.without_colors().build()?, material)])?);
    stage.scene.add_node(node)
}

fn planks() -> Result<Texture> {
    let image = picture(512, 512, |uv| {
        let (plank, across) = ((uv.y * 12.0).floor(), (uv.y * 12.0).fract());
        let grain =
            noise(Vec2::new(uv.x * 5.0 + plank * 7.0, uv.y * 110.0), 3) + 0.6 * noise(Vec2::splat(plank * 3.3), 1);
        let color =
            gradient(&[0x8a5a34, 0xb5824e, 0xd2a670], 0.5 + 0.45 * grain) * if across < 0.03 { 0.4 } else { 1.0 };
        color.map(|light| libm::powf(light, 1.0 / 2.2)).extend(1.0).into()
    });
    Texture::color(&image, Sampler::TRILINEAR)
}

/// A superellipsoid about a `middle`, which reaches so far along each axis.
fn solid(middle: Vec3, half: Vec3, [around, along]: [f32; 2]) -> Surface {
    let raised = |x: f32, power: f32| libm::powf(x.abs(), power).copysign(x);
    let length = |a: f32, b: f32, power: f32| raised(raised(a.abs(), power) + raised(b.abs(), power), power.recip());
    Surface::ball(RINGS, |toward| {
        let toward = vec3(toward.x, toward.z, -toward.y);
        let at = toward / length(length(toward.x, toward.z, around), toward.y, along);
        let level = raised(length(at.x, at.z, around), along - around);
        let normal =
            vec3(level * raised(at.x, around - 1.0), raised(at.y, along - 1.0), level * raised(at.z, around - 1.0));
        Point { normal: normal / half, uv: Vec2::new(at.x, at.y) * 0.5 + 0.5, ..Point::at(middle + at * half) }
    })
}

/// It lies on the table.
fn ring(radius: f32, thickness: f32) -> Surface {
    Surface::grid(2 * RINGS, RINGS, |uv| {
        let (out, turn) = (heading(uv.x * TAU), Vec2::from_angle(uv.y * TAU));
        let normal = out * turn.y + Vec3::Y * turn.x;
        Point { normal, ..Point::at(out * radius + (normal + Vec3::Y) * thickness) }
    })
}

fn add_arm(stage: &mut Stage, table: NodeId) -> Result<()> {
    let (paint, steel) = (Material::standard(hex(0xf0701c), 0.0, 0.35), Material::standard(hex(0xb8bcc4), 0.8, 0.4));
    let dark = Material::standard(hex(0x2c3038), 0.0, 0.5);
    let joint = |place: DVec3, radians: f64| DAffine3::from_translation(place) * DAffine3::from_rotation_y(radians);
    // A link runs along its X axis, with a hub at its joint.
    let link = |length: f32, radius: f32| {
        let mut link = solid(Vec3::X * length / 2.0, vec3(length / 2.0, 0.7 * radius, 0.7 * radius), [5.0, 4.0]);
        link.append(solid(Vec3::ZERO, vec3(radius, 1.15 * radius, radius), CAN));
        link
    };
    let upright = DAffine3::from_translation(DVec3::Y * 0.11) * DAffine3::from_rotation_x(FRAC_PI_2);
    let chain = [
        ("base", joint(dvec3(-0.24, 0.0, -0.24), -0.25), solid(Vec3::Y * 0.015, vec3(0.09, 0.015, 0.09), CAN), &dark),
        ("waist", joint(DVec3::Y * 0.03, -0.25), solid(Vec3::Y * 0.045, vec3(0.055, 0.05, 0.055), CAN), &steel),
        ("upper arm", upright * joint(DVec3::ZERO, 1.05), link(0.26, 0.045), &paint),
        ("forearm", joint(DVec3::X * 0.26, -1.1), link(0.22, 0.037), &paint),
        ("wrist", joint(DVec3::X * 0.22, -0.7), link(0.07, 0.027), &steel),
        ("hand", joint(DVec3::X * 0.07, 0.0), solid(Vec3::X * 0.01, vec3(0.016, 0.022, 0.045), BOX), &dark),
    ];
    let mut parent = table;
    for (name, transform, surface, material) in chain {
        let node = Node::default().with_name(name).with_parent(parent).with_transform(transform);
        parent = add_part(stage, node, surface, material.clone())?;
    }
    [("left finger", -0.032), ("right finger", 0.032)].into_iter().try_for_each(|(name, side)| {
        let node =
            Node::default().with_name(name).with_parent(parent).with_transform(joint(dvec3(0.02, 0.0, side), 0.0));
        add_part(stage, node, solid(Vec3::X * 0.03, vec3(0.035, 0.012, 0.006), BOX), steel.clone()).map(drop)
    })
}

fn add_loose_things(stage: &mut Stage) -> Result<()> {
    const COLORS: [u32; 7] = [0xd23c32, 0x3c8cdc, 0x58b048, 0xf0c430, 0xe8e4dc, 0x9058c0, 0x28b0a8];
    let stripes = picture(64, 64, |uv| if (uv.y * 5.0).fract() < 0.3 { [0.35, 0.35, 0.35, 1.0] } else { [1.0; 4] });
    let (stripes, mut random) = (Texture::color(&stripes, Sampler::TRILINEAR)?, Random(7));
    for k in 0..LOOSE_THINGS {
        let (size, paint) = (random.between(0.028, 0.04), Material::standard(hex(COLORS[k % COLORS.len()]), 0.0, 0.4));
        let lying = |half: Vec3, powers| solid(Vec3::Y * half.y * size, half * size, powers);
        let (name, surface, material) = match (k + k / 4) % 4 {
            0 => ("ball", lying(Vec3::ONE, BALL), paint),
            1 => ("can", lying(vec3(0.9, 1.5, 0.9), CAN), paint.with_color_map(stripes.clone())),
            2 => ("box", lying(vec3(1.3, 0.7, 0.8), BOX), paint),
            _ => ("ring", ring(size, 0.35 * size), paint),
        };
        let place = vec3(0.17 * ((k % 4) as f32 - 1.4), 0.0, 0.125 * (k / 4) as f32 - 0.07);
        let node = Node::default().with_name(format!("{name} {}", k / 4 + 1));
        add_part(stage, node.with_transform(standing(place, random.angle(), Vec3::ONE)), surface, material)?;
    }
    Ok(())
}
