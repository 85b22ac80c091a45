//! `cargo run --release --example game_loop` flies through spinning tiles in fog, and saves the last of 120 frames.

use fogbow::glam::{DAffine3, DQuat, DVec3, dvec3};
use fogbow::{
    Batch, Camera, Color, Cull, DrawSettings, FogView, Frame, InverseLength, Light, Material, Target, Tone, Vertex,
};

fn main() -> Result<(), fogbow::Error> {
    let sky = Color::srgb(160, 170, 190);
    let fog = FogView::new(&fogbow::exp2_fog(sky, InverseLength::per_meter(0.06))?)?;
    let mut settings =
        DrawSettings::default().with_fog(fog).with_light(Light::directional(DVec3::NEG_Z, Color::WHITE, 3.0));
    let tile = [[-0.5, -0.5, 0.0], [0.5, -0.5, 0.0], [0.0, 0.5, 0.0]].map(Vertex::new);
    let clay = Material::lambert(Color::srgb(220, 90, 40)).with_cull(Cull::None);

    let (mut target, mut frame) = (Target::new(640, 360, sky)?, Frame::default());
    for seconds in (0..120).map(|tick| f64::from(tick) / 60.0) {
        let eye = DVec3::NEG_Z * 4.0 * seconds;
        settings = settings.with_camera(&Camera::look_at(eye, eye + DVec3::NEG_Z, DVec3::Y)?);
        let place = |k: f64| {
            DAffine3::from_rotation_translation(
                DQuat::from_rotation_y(k + seconds),
                dvec3(3.0 * k.cos(), 2.0 * k.sin(), -0.2 * k),
            )
        };
        let batches: Vec<_> = (0..250).map(|k| Batch::new_3d(&tile, &clay, place(k.into()))).collect();
        target.clear(sky)?;
        fogbow::rasterize_all(&batches, &settings, &mut target)?;
        target.resolve_into(Tone::default(), &mut frame)?;
    }
    frame.save("game-loop.png")
}
