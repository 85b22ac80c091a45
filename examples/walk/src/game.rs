//! A scene, particles of the game's own and an overlay, in one target.

use fogbow::glam::{DAffine3, DQuat, DVec3};
use fogbow::{
    Batch, Blend, Camera, Color, DrawSettings, Frame, Material, RasterVertex, Renderer, Result, Scene, Target, Tone,
    ToneCurve, Vertex,
};

const TONE: Tone = Tone::new(1.0, ToneCurve::Neutral);

pub struct Game {
    scene: Scene,
    camera: Camera,
    fireflies: Vec<DVec3>,
    seconds: f64,
    renderer: Renderer,
    target: Target,
    frame: Frame,
}

impl Game {
    pub fn new() -> Result<Self> {
        let mut scene = fogbow::demo_scene("forest")?;
        // The shadows of ten thousand trees take several times as long as the rest of a frame.
        scene.shadows = false;
        let camera = scene.cameras()[0];
        let around = |k: f64| camera.eye() + DVec3::new(k.sin() * k / 20.0, (3.0 * k).sin(), k.cos() * k / 20.0);
        let (fireflies, target) = ((40..400).map(f64::from).map(around).collect(), Target::new(1, 1, Color::BLACK)?);
        Ok(Self { scene, camera, fireflies, seconds: 0.0, renderer: Renderer::new(), target, frame: Frame::default() })
    }

    /// `walk` and `turn` are from -1 to 1.
    pub fn step(&mut self, seconds: f64, walk: f64, turn: f64) {
        let pose = &mut self.camera.pose;
        pose.matrix3 = DAffine3::from_quat(DQuat::from_rotation_y(turn * seconds)).matrix3 * pose.matrix3;
        pose.translation -= pose.matrix3.z_axis.with_y(0.0) * (8.0 * walk * seconds);
        self.seconds += seconds;
    }

    pub fn draw(&mut self, width: u32, height: u32) -> Result<&Frame> {
        if (self.target.width(), self.target.height()) != (width, height) {
            self.target = Target::new(width, height, Color::BLACK)?;
        }
        let settings = DrawSettings::for_scene(&self.scene, &self.camera)?.with_tone(TONE);
        self.target.clear(self.scene.background_color())?;
        self.renderer.draw_scene(&self.scene, &settings, &mut self.target)?;

        // Each firefly is a triangle that faces the camera.
        let spark = [[-0.03, -0.02, 0.0], [0.03, -0.02, 0.0], [0.0, 0.03, 0.0]].map(Vertex::new);
        let glow = Material::unlit(Color::linear(4.0, 3.0, 0.5)).with_blend(Blend::Additive);
        let place = |home: &DVec3| DAffine3 {
            translation: home + DVec3::Y * 0.2 * (self.seconds + home.x).sin(),
            ..self.camera.pose
        };
        let mut batches: Vec<_> = self.fireflies.iter().map(|home| Batch::new_3d(&spark, &glow, place(home))).collect();

        let (x, y) = (width as f32 / 2.0, height as f32 - 24.0);
        let arrow = [(x, y), (x - 12.0, y + 16.0), (x + 12.0, y + 16.0)].map(|(x, y)| RasterVertex::new(x, y, 1.0));
        let white = Material::unlit(Color::WHITE).with_fog(false).with_tone_mapping(false);
        batches.push(Batch::new(&arrow, &white).with_depth_test(false));

        self.renderer.draw(&batches, &settings, &mut self.target)?;
        self.target.resolve_into(TONE, &mut self.frame)?;
        Ok(&self.frame)
    }
}
