//! `cargo run --release --example data_set` writes eight views, with their depth and cameras, to `target/data-set`.

use fogbow::{CameraList, Framing, Output, RenderSettings, Renderer, View};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (scene, folder) = (fogbow::demo_scene("glass")?, "target/data-set");
    std::fs::create_dir_all(folder)?;
    let cameras = Framing::new(640, 360).turntable(&scene, 8)?;
    CameraList::new(cameras.iter().map(|&camera| View::new(camera, 640, 360))).save(format!("{folder}/transforms.json"))?;

    let settings = RenderSettings::new(640, 360).with_output(Output::Depth);
    Renderer::new().render_each(&scene, &cameras, &settings, |view, frame| {
        frame.save(format!("{folder}/{view}.png"))?;
        frame.save_output(Output::Depth, format!("{folder}/{view}.npy"))
    })?;
    Ok(())
}
