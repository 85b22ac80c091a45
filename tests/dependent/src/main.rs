//! Draws scenes and batches, with each instruction set, on stacks of 1 MB, which is what Windows gives a main thread.

use fogbow::glam::DAffine3;
use fogbow::{
    Batch, Color, CpuOptions, Distortion, DrawSettings, Geometry, Lens, Material, Output, RasterVertex, RenderSettings,
    Renderer, Result, Samples, Scene, Simd, Target, Tone, ToneCurve, Vertex,
};

const TONE: Tone = Tone::new(1.0, ToneCurve::Agx);
const WIDTH: u32 = 16;
const HEIGHT: u32 = 9;

/// One triangle that crosses the near plane, and one that is already projected.
fn draw_batches(renderer: &mut Renderer, settings: &DrawSettings, pose: DAffine3, target: &mut Target) -> Result<()> {
    let floor = [[0.0, -0.1, 2.0], [2.0, -0.1, -2.0], [-2.0, -0.1, -2.0]].map(Vertex::new);
    let badge = [(0.0, 0.0), (0.0, 4.0), (4.0, 0.0)].map(|(x, y)| RasterVertex::new(x, y, 1.0));
    let white = Material::unlit(Color::WHITE).with_fog(false).with_tone_mapping(false);
    let batches = [Batch::new_3d(&floor, &white, pose), Batch::new(&badge, &white).with_depth_test(false)];
    renderer.draw(&batches, settings, target)?;
    let frame = target.resolve_with(TONE)?;
    assert_eq!([frame.pixel(0, 0), frame.pixel(WIDTH / 2, HEIGHT - 1)], [[255; 4]; 2]);
    Ok(())
}

/// One that has every physical term.
fn add_physical_pane(scene: &mut Scene, pose: DAffine3) -> Result<()> {
    let mut material = Material::standard(Color::WHITE, 0.0, 0.5);
    let terms = material.physical_mut();
    (terms.clearcoat, terms.sheen_color, terms.iridescence, terms.anisotropy) = (0.5, Color::WHITE, 0.5, 0.5);
    (terms.transmission, terms.thickness, terms.diffuse_transmission) = (0.5, 0.1, 0.5);
    let pane = Geometry::builder([[-1.0, 0.0, -3.0], [1.0, 0.0, -3.0], [0.0, 1.0, -3.0]]).build()?;
    scene.add_shape(pane, material, pose).map(drop)
}

fn draw_everything() -> Result<()> {
    for name in ["glass", "smoke", "forest", "street"] {
        let mut scene = fogbow::demo_scene(name)?;
        let mut camera = scene.cameras()[0];
        // Time goes by the triangles in view, and far trees or more cards would take the same paths.
        match name {
            "forest" => {
                (camera.lens.far, scene.shadows, scene.shows_environment) = (30.0, false, false);
                add_physical_pane(&mut scene, camera.pose)?;
            }
            "smoke" => camera.lens = Lens::perspective(5.0),
            _ => {}
        }
        for simd in Simd::available() {
            let mut renderer = Renderer::with_options(&CpuOptions::default().with_simd(simd))?;
            for samples in [Samples::One, Samples::Four] {
                let plain = RenderSettings::new(WIDTH, HEIGHT).with_samples(samples).with_tone(TONE);
                let every_output = Output::ALL.iter().copied().fold(plain, RenderSettings::with_output);
                let frame = renderer.render(&scene, &camera, &every_output)?;
                assert!(frame.stats().parts_drawn > 10, "{name} is in view");
                if name == "forest" {
                    let settings = DrawSettings::for_scene(&scene, &camera)?.with_tone(TONE);
                    let mut target = Target::with_samples(WIDTH, HEIGHT, scene.background_color(), samples)?;
                    renderer.draw_scene(&scene, &settings, &mut target)?;
                    assert_eq!(target.resolve_with(TONE)?.as_bytes(), frame.as_bytes());
                    draw_batches(&mut renderer, &settings, camera.pose, &mut target)?;
                }
            }
        }
        if name == "forest" {
            camera.lens.distortion = Distortion::new(0.1, 0.0, 0.0, 0.0, 0.0);
            Renderer::new().render(&scene, &camera, &RenderSettings::new(WIDTH, HEIGHT))?;
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    assert_eq!(std::env::var("RUST_MIN_STACK").as_deref(), Ok("1000000"), "this sets the stack of every new thread");
    std::thread::spawn(draw_everything).join().expect("nothing panics")
}
