//! What a case of the self-test sets, and the scene that is made of it.

use glam::{DAffine3, DMat3, DVec3, Vec2, Vec3};

use crate::demo::paint::picture;
use crate::demo::random::Random;
use crate::demo::surface::{Point, Surface};
use crate::{Camera, Color, Geometry, Lens, Light, Material, Node, RenderSettings, Result, Sampler, Scene, Texture};

/// Over one tile each way, and no multiple of any block.
const SIZE: (u32, u32) = (51, 43);

/// It begins as a grey floor under a sun. A case adds its feature.
pub(super) struct Trial {
    pub(super) random: Random,
    /// Each is put on a few shapes of the scene, and on a batch of the immediate API.
    pub(super) materials: Vec<Material>,
    pub(super) lights: Vec<Light>,
    /// For the fog, the background, and any nodes of the case's own. Things are within 3 m of the origin.
    pub(super) scene: Scene,
    pub(super) lens: Lens,
    pub(super) settings: RenderSettings,
}

impl Trial {
    pub(super) fn new(seed: u64) -> Self {
        let sun = Light::directional(DVec3::new(0.3, -0.8, -0.5), Color::WHITE, 2.0);
        Self {
            random: Random(seed),
            materials: vec![Material::lambert(Color::linear(0.5, 0.5, 0.5))],
            lights: vec![Light::ambient(Color::WHITE, 0.6), sun],
            scene: Scene::new(),
            lens: Lens::perspective(50.0).with_range(0.5, 30.0),
            settings: RenderSettings::new(SIZE.0, SIZE.1),
        }
    }

    /// Any colour, with an alpha of 1.
    pub(super) fn color(&mut self) -> Color {
        Color::linear(self.random.unit(), self.random.unit(), self.random.unit())
    }

    /// An image of noise in all four channels, whose sides are seldom powers of two.
    pub(super) fn image(&mut self) -> image::RgbaImage {
        let ([width, height], seed) = ([0; 2].map(|_| 3 + self.random.index(30) as u32), self.random.index(1 << 20));
        picture(width, height, |uv| {
            let mut texel = Random((u64::from(uv.x.to_bits()) << 32 | u64::from(uv.y.to_bits())) ^ seed as u64);
            [0; 4].map(|_| texel.unit())
        })
    }

    pub(super) fn color_texture(&mut self) -> Result<Texture> {
        Texture::color(&self.image(), Sampler::TRILINEAR)
    }

    pub(super) fn data_texture(&mut self) -> Result<Texture> {
        Texture::data(&self.image(), Sampler::TRILINEAR)
    }

    /// Anywhere about the origin, turned any way, and at times mirrored.
    pub(super) fn place(&mut self) -> DAffine3 {
        let random = &mut self.random;
        let turn = DMat3::from_rotation_y(random.angle().into()) * DMat3::from_rotation_x(random.angle().into());
        let size = Vec3::new(if random.unit() < 0.3 { -0.8 } else { 0.8 }, random.between(0.4, 1.0), 0.7);
        let axes = turn * DMat3::from_diagonal(size.as_dvec3());
        DAffine3::from_mat3_translation(axes, (random.in_ball() * Vec3::new(2.2, 1.2, 2.2)).as_dvec3())
    }

    /// The whole scene, and cameras: two that see it all, and one among its shapes, which the near plane cuts.
    pub(super) fn staged(&mut self) -> Result<(Scene, Vec<Camera>)> {
        let (mut scene, shapes) = (self.scene.clone(), shapes()?);
        for (index, material) in self.materials.clone().into_iter().enumerate() {
            let material = scene.add_material(material);
            for shape in &shapes {
                let mesh = scene.add_mesh([(shape.clone(), material)])?;
                scene.add_node(Node::mesh(mesh).with_instances([self.place(), self.place()]))?;
            }
            // It passes under the eye and through the far plane. The second material is a decal on it.
            if let Some(&reach) = [40.0, 1.5].get(index) {
                let axes = DMat3::from_cols(DVec3::X * reach, DVec3::NEG_Z * reach, DVec3::Y);
                let mesh = scene.add_mesh([(shapes[0].clone(), material)])?;
                scene.add_node(Node::mesh(mesh).with_transform(DAffine3::from_mat3_translation(axes, DVec3::NEG_Y)))?;
            }
        }
        self.lights.iter().try_for_each(|&light| scene.add_light(light).map(drop))?;
        scene.update();
        let eyes = [DVec3::new(0.5, 1.5, 5.0), DVec3::new(-4.0, 3.5, -2.0), DVec3::new(1.2, -0.3, 1.1)];
        let camera = |eye| Ok(Camera::look_at(eye, DVec3::ZERO, DVec3::Y)?.with_lens(self.lens));
        Ok((scene, eyes.into_iter().map(camera).collect::<Result<_>>()?))
    }
}

/// A card, a ball with every attribute, and a facet with none.
fn shapes() -> Result<[Geometry; 3]> {
    const RINGS: u32 = 7;
    const POINTS: u32 = (RINGS + 1) * (2 * RINGS + 1);
    let ball = Surface::ball(RINGS, |at| Point {
        uv: at.truncate() * 1.5,
        color: at.abs().max(Vec3::splat(0.4)),
        alpha: 0.8 + 0.2 * at.x,
        ..Point::at(at)
    });
    let turns = || (0..POINTS).map(|k| Vec2::from_angle(k as f32 * 0.1));
    let tangents = Vec::from_iter(turns().map(|turn| [turn.x, turn.y, 0.0, turn.x.signum()]));
    let ball = ball.with_colors().tangents(tangents).second_uvs(Vec::from_iter(turns().map(Vec2::into)));
    let facet = Geometry::builder([[-1.0, -1.0, 0.0], [1.0, -0.8, 0.3], [0.0, 1.0, 0.0]]);
    Ok([Surface::card().with_colors().build()?, ball.build()?, facet.build()?])
}
