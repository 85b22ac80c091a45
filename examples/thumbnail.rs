//! `cargo run --release --example thumbnail -- MODEL OUT.png`

use fogbow::{Color, Framing, RenderSettings, Renderer, Samples};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [model, image] = &arguments[..] else { return Err("give a model and an image to write".into()) };
    let mut model = fogbow::load(model)?;
    for warning in &model.warnings {
        eprintln!("{warning}");
    }
    model.scene.background = Some(Color::TRANSPARENT);
    let camera = Framing::new(512, 512).with_reframe(true).camera(&model.scene)?;
    let settings = RenderSettings::new(512, 512).with_samples(Samples::Sixteen);
    Ok(Renderer::new().render(&model.scene, &camera, &settings)?.save(image)?)
}
