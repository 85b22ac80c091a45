//! Stands the knot of `demo:mesh` in a studio, as `fogbow render --studio` does with a model, and saves `studio.jpg`.

use fogbow::glam::{DAffine3, dvec3};
use fogbow::{Color, Environment, Framing, RenderSettings, Renderer, Samples, Scene, Tone, ToneCurve};

fn main() -> Result<(), fogbow::Error> {
    let (demo, mut scene) = (fogbow::demo_scene("mesh")?, Scene::new());
    for mesh in demo.nodes().filter(|(_, node)| node.name == "knot").filter_map(|(_, node)| node.mesh) {
        for (geometry, material) in demo.primitives(mesh)? {
            scene.add_shape(geometry.clone(), material.clone(), DAffine3::IDENTITY)?;
        }
    }
    scene.environment = Some(Environment::studio()?);
    (scene.shadows, scene.occlusion, scene.ground) = (true, true, true);
    scene.background = Some(Color::TRANSPARENT);
    scene.update();

    let camera = Framing::new(1280, 640).with_eye(dvec3(1.05, 3.5, 3.7)).camera(&scene)?;
    let settings = RenderSettings::new(1280, 640).with_samples(Samples::Sixteen);
    let mut frame = Renderer::new().render(&scene, &camera, &settings.with_tone(Tone::new(1.0, ToneCurve::Neutral)))?;
    // A white background would come out grey through the curve.
    frame.lay_over_color(Color::WHITE);
    frame.save("studio.jpg")
}
