//! Builds a scene, renders it on the CPU, and saves `pyramids.png`.

use fogbow::glam::{DAffine3, DVec3, dvec3};
use fogbow::{Camera, Color, Geometry, InverseLength, Light, Material, Node, RenderSettings, Renderer, Scene, exp2_fog};

fn main() -> Result<(), fogbow::Error> {
    let mut scene = Scene::new();
    // With no background of its own, a scene takes the fog's colour.
    scene.fog = exp2_fog(Color::srgb(236, 214, 190), InverseLength::per_meter(0.04))?;
    scene.add_light(Light::hemisphere(Color::srgb(150, 180, 255), Color::srgb(90, 60, 40), 1.2))?;
    scene.add_light(Light::directional(dvec3(1.0, -0.7, -0.2), Color::WHITE, 3.0))?;

    let square = [[-1.0, 0.0, 1.0], [1.0, 0.0, 1.0], [1.0, 0.0, -1.0], [-1.0, 0.0, -1.0]];
    let ground = Geometry::builder(square).indices([0, 1, 2, 0, 2, 3]).build()?;
    scene.add_shape(ground, Material::lambert(Color::srgb(200, 150, 100)), DAffine3::from_scale(DVec3::splat(200.0)))?;

    let corners = [&square[..], &[[0.0, 1.5, 0.0]]].concat();
    let pyramid = Geometry::builder(corners).indices([0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4]).build()?;
    let clay = scene.add_material(Material::standard(Color::srgb(200, 80, 50), 0.0, 0.6));
    let mesh = scene.add_mesh([(pyramid, clay)])?;
    let places = (0..400).map(|k| dvec3(f64::from(k % 20 - 10), 0.0, f64::from(-k / 20)) * 5.0);
    scene.add_node(Node::mesh(mesh).with_instances(places.map(DAffine3::from_translation)))?;
    scene.update();

    let camera = Camera::look_at(dvec3(-3.0, 2.5, 7.0), dvec3(1.0, 1.0, -3.0), DVec3::Y)?;
    Renderer::new().render(&scene, &camera, &RenderSettings::new(1280, 720))?.save("pyramids.png")
}
