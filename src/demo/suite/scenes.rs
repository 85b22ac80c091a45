//! The suite's scenes. The camera is at the origin and looks along -Z, and everything is in its view.

use glam::{DAffine3, DMat3, DVec3, Vec2, Vec3};

use super::textures;
use crate::demo::paint::{CARD, hex};
use crate::demo::random::Random;
use crate::demo::surface::{Point, Surface};
use crate::{
    Blend, Camera, Color, Cull, Geometry, InverseLength, Lens, Light, Material, Node, Result, Sampler, Scene, Texture,
    exp2_fog,
};

/// Half the width and height that a picture of 16:9 shows at a depth of 1.
const HALF_VIEW: Vec2 = Vec2::new(0.888, 0.5);

pub(super) fn empty() -> Result<Scene> {
    let mut scene = Scene::new();
    scene.fog = exp2_fog(hex(0xa0aabe), InverseLength::per_meter(0.03))?;
    // Twice the arctangent of a half.
    let lens = Lens::perspective(53.13).with_range(0.1, 100.0);
    scene.add_node(Node::camera(Camera::new(DAffine3::IDENTITY, lens)).with_name("camera"))?;
    scene.add_light(Light::ambient(Color::WHITE, 0.5))?;
    scene.add_light(Light::directional(DVec3::new(0.4, -0.6, -0.7), Color::WHITE, 2.0))?;
    Ok(scene)
}

/// The point at a depth that shows at `place`, which is from -1 to 1 across the picture and up it.
fn seen_at(place: Vec2, depth: f32) -> Vec3 {
    (place * HALF_VIEW).extend(-1.0) * depth
}

/// A point in view between two depths.
fn anywhere(random: &mut Random, near: f32, far: f32) -> Vec3 {
    seen_at(Vec2::new(random.between(-0.95, 0.95), random.between(-0.95, 0.95)), random.between(near, far))
}

/// Places things of a `size` anywhere in view. Each is rolled, and turned by up to 45 degrees from the camera.
fn scattered(random: &mut Random, count: usize, size: f64) -> Vec<DAffine3> {
    let place = |_| {
        let turn = DMat3::from_rotation_y(random.between(-0.785, 0.785).into());
        let axes = turn * DMat3::from_rotation_z(random.angle().into()) * size;
        DAffine3::from_mat3_translation(axes, anywhere(random, 8.0, 16.0).as_dvec3())
    };
    (0..count).map(place).collect()
}

fn bright(random: &mut Random) -> Color {
    Color::linear(random.between(0.1, 1.0), random.between(0.1, 1.0), random.between(0.1, 1.0))
}

fn add(scene: &mut Scene, geometry: &Geometry, material: Material, places: Vec<DAffine3>) -> Result<()> {
    let material = scene.add_material(material);
    let mesh = scene.add_mesh([(geometry.clone(), material)])?;
    scene.add_node(Node::mesh(mesh).with_instances(places)).map(drop)
}

/// A rectangle about the origin that faces +Z, with so many waves each way.
fn rippled([columns, rows]: [u32; 2], size: Vec2, waves: f32) -> Result<Geometry> {
    let point = |uv: Vec2| {
        let [across, down] = (uv * waves * std::f32::consts::TAU).to_array().map(libm::sinf);
        let flat = (uv - 0.5) * size * Vec2::new(1.0, -1.0);
        Point::at(flat.extend(0.08 * size.y / waves * across * down))
    };
    Surface::grid(columns, rows, point).without_colors().build()
}

pub(super) fn fill(scene: &mut Scene) -> Result<()> {
    let (mut random, card) = (Random(1), Surface::card().without_colors().build()?);
    // The farthest comes first, so that a renderer which keeps the order draws them all.
    (0..8).try_for_each(|layer| {
        let axes = DMat3::from_rotation_y(0.3) * DMat3::from_diagonal(DVec3::new(24.0, 13.0, 1.0));
        let place = DAffine3::from_mat3_translation(axes, DVec3::Z * f64::from(layer - 17));
        add(scene, &card, Material::lambert(bright(&mut random)), vec![place])
    })
}

pub(super) fn tiny_triangles(scene: &mut Scene) -> Result<()> {
    let size = Vec2::new(3.5, 1.75);
    let tile = |k: u8| ((Vec2::new(f32::from(k % 4), f32::from(k / 4)) - 1.5) * size).extend(-10.0).as_dvec3();
    let places = (0..16).map(tile).map(DAffine3::from_translation).collect();
    add(scene, &rippled([256, 128], size, 4.0)?, Material::lambert(hex(0xc8a05a)), places)
}

pub(super) fn slivers(scene: &mut Scene) -> Result<()> {
    let mut random = Random(2);
    let sliver = |_| {
        let (middle, along) = (anywhere(&mut random, 9.0, 11.0), Vec2::from_angle(random.angle()).extend(0.0));
        let base = middle - 0.9 * along;
        [base, middle + 0.9 * along, base + 0.018 * Vec3::Z.cross(along) + 0.01 * random.in_ball().z * Vec3::Z]
    };
    let corners: Vec<_> = (0..20_000).flat_map(sliver).map(<[f32; 3]>::from).collect();
    add(scene, &Geometry::builder(corners).build()?, Material::lambert(hex(0x8a6a3a)), vec![DAffine3::IDENTITY])
}

pub(super) fn cut_outs(scene: &mut Scene) -> Result<()> {
    let leaves = Material::lambert(Color::WHITE).with_color_map(Texture::color(&textures::leaves(), CARD)?);
    let card = Surface::card().without_colors().build()?;
    add(scene, &card, leaves.with_mask(0.5).with_cull(Cull::None), scattered(&mut Random(3), 3000, 0.4))
}

pub(super) fn blending(scene: &mut Scene) -> Result<()> {
    let (mut random, card) = (Random(4), Surface::card().without_colors().build()?);
    let puff = Texture::color(&textures::puff(), CARD)?;
    let smoke = Material::lambert(hex(0x70747c).with_alpha(0.6)).with_blend(Blend::Alpha);
    let glow = Material::unlit(hex(0x804010)).with_blend(Blend::Additive);
    add(scene, &card, smoke.with_color_map(puff.clone()), scattered(&mut random, 500, 0.9))?;
    add(scene, &card, glow.with_color_map(puff), scattered(&mut random, 100, 0.9))
}

pub(super) fn textures(scene: &mut Scene) -> Result<()> {
    let [color, reflectance, normals, occlusion, emission] = textures::maps();
    let mut material = Material::standard(Color::WHITE, 1.0, 1.0).with_emissive(Color::WHITE);
    material.color_map = Some(Texture::color(&color, Sampler::TRILINEAR)?.into());
    material.metallic_roughness_map = Some(Texture::data(&reflectance, Sampler::TRILINEAR)?.into());
    material.normal_map = Some(Texture::data(&normals, Sampler::TRILINEAR)?.into());
    material.occlusion_map = Some(Texture::data(&occlusion, Sampler::TRILINEAR)?.into());
    material.emissive_map = Some(Texture::color(&emission, Sampler::TRILINEAR)?.into());
    let floor = Surface::grid(1, 1, |uv| Point {
        uv: uv * Vec2::new(1.0, 10.0),
        ..Point::at(Vec3::new(4.0 * uv.x - 2.0, -2.0, 40.0 * uv.y - 41.0))
    });
    let sides = (0..4).map(|side| DAffine3::from_rotation_z(f64::from(side) * std::f64::consts::FRAC_PI_2));
    add(scene, &floor.without_colors().build()?, material, sides.collect())
}

pub(super) fn many_parts(scene: &mut Scene) -> Result<()> {
    let (mut random, ball) = (Random(5), Surface::ball(2, Point::at).without_colors().build()?);
    (0..100)
        .try_for_each(|_| add(scene, &ball, Material::lambert(bright(&mut random)), scattered(&mut random, 200, 0.06)))
}

pub(super) fn many_lights(scene: &mut Scene) -> Result<()> {
    let mut random = Random(6);
    for k in 0..64 {
        let light = Light::point(anywhere(&mut random, 8.5, 9.3).as_dvec3(), bright(&mut random), 2.0).with_range(4.0);
        let spot = Light::spot(light.position, DVec3::NEG_Z, light.color, 2.0).with_cone(20.0, 60.0).with_range(4.0);
        scene.add_light(if k % 4 == 0 { spot } else { light })?;
    }
    let (wall, place) = (rippled([128, 72], 21.0 * HALF_VIEW, 8.0)?, DAffine3::from_translation(DVec3::Z * -10.0));
    add(scene, &wall, Material::standard(hex(0x808080), 0.0, 0.35), vec![place])
}
