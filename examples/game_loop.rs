//! `cargo run --release --example game_loop` flies through spinning tiles in fog, and saves the last of 120 frames.

use fogbow::glam::{DVec3, Quat, Vec3, vec3};
use fogbow::{
    Batch, Color, Cull, DrawSettings, FogView, Frame, InverseLength, Light, Material, RasterVertex, Target, Tone,
};

fn main() -> Result<(), fogbow::Error> {
    let (sky, (width, height)) = (Color::srgb(160, 170, 190), (640, 360));
    let fog = FogView::new(&fogbow::exp2_fog(sky, InverseLength::per_meter(0.06))?)?;
    let settings = DrawSettings::default().with_fog(fog).with_light(Light::directional(DVec3::NEG_Z, Color::WHITE, 3.0));
    let [fx, fy, cx, cy] = settings.lens.intrinsics(width, height).map(|number| number as f32);
    let project =
        |point: Vec3| RasterVertex::new(cx + 0.5 - fx * point.x / point.z, cy + 0.5 + fy * point.y / point.z, -point.z);

    let clay = Material::lambert(Color::srgb(220, 90, 40)).with_cull(Cull::None);
    let (mut target, mut frame, mut vertices) = (Target::new(width, height, sky)?, Frame::default(), Vec::new());
    for tick in 0..120 {
        let seconds = tick as f32 / 60.0;
        vertices.clear();
        for tile in (0..200).map(|tile| tile as f32) {
            // Each stays over a metre from the eye, so none has to be clipped.
            let middle = vec3(3.0 * tile.cos(), 2.0 * tile.sin(), -2.0 - (0.2 * tile - 4.0 * seconds).rem_euclid(40.0));
            let turn = Quat::from_rotation_y(tile + seconds);
            let corners = [vec3(-0.5, -0.5, 0.0), vec3(0.5, -0.5, 0.0), vec3(0.0, 0.5, 0.0)];
            vertices.extend(corners.map(|corner| project(middle + turn * corner).with_normal((turn * Vec3::Z).into())));
        }
        target.clear(sky)?;
        fogbow::rasterize_all(&[Batch::new(&vertices, &clay)], &settings, &mut target)?;
        target.resolve_into(Tone::default(), &mut frame)?;
    }
    frame.save("game-loop.png")
}
