//! A trial's materials, lights, fog and lens through the immediate API.

use glam::{DAffine3, Vec3};

use super::trial::Trial;
use crate::{
    Batch, Camera, DrawSettings, Frame, Material, Output, RasterVertex, Rect, Result, Samples, Scene, Target, Vertex,
};

const TRIANGLES_PER_BATCH: usize = 8;

/// What one call draws.
pub(super) enum Drawn<'a> {
    Batches(&'a [Batch<'a>]),
    Scene(&'a Scene),
}

/// A material's triangles: some projected, and some in 3D with their place.
struct Triangles {
    material: Material,
    projected: Vec<RasterVertex>,
    in_3d: (Vec<Vertex>, DAffine3),
}

/// Calls on one target. The later ones have a viewport and a scissor, and meet the depth that the first has left.
pub(super) struct Drawing<'a> {
    target: Target,
    scene: &'a Scene,
    triangles: Vec<Triangles>,
    whole: DrawSettings,
    part: DrawSettings,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(trial: &mut Trial, scene: &'a Scene, camera: &Camera, samples: Samples) -> Result<Self> {
        let (width, height) = (trial.settings.width, trial.settings.height);
        let whole = DrawSettings { strokes: trial.settings.strokes, ..DrawSettings::for_scene(scene, camera)? };
        let whole = whole.with_tone(trial.settings.tone);
        let part = whole.clone().with_viewport(Rect::new(9, 5, width - 20, height));
        let materials = trial.materials.clone();
        let triangles = |material| Triangles {
            material,
            projected: (0..3 * TRIANGLES_PER_BATCH).map(|_| vertex(trial)).collect(),
            in_3d: ((0..3 * TRIANGLES_PER_BATCH).map(|_| vertex_in_3d(trial)).collect(), trial.place()),
        };
        Ok(Self {
            triangles: materials.into_iter().map(triangles).collect(),
            target: Target::with_samples(width, height, scene.background_color(), samples)?,
            part: part.with_scissor(Rect::new(3, 11, width - 18, height - 13)),
            scene,
            whole,
        })
    }

    /// The picture that `draw` makes of it, with the target's light and depth as outputs.
    pub(super) fn frame(&self, mut draw: impl FnMut(Drawn, &DrawSettings, &mut Target) -> Result<()>) -> Result<Frame> {
        let mut target = self.target.clone();
        let indices: Vec<u32> = (0..3 * TRIANGLES_PER_BATCH as u32).rev().skip(1).take(12).collect();
        let projected = || self.triangles.iter().map(|each| Batch::new(&each.projected, &each.material));
        let in_3d = self.triangles.iter().map(|each| Batch::new_3d(&each.in_3d.0, &each.material, each.in_3d.1));
        draw(Drawn::Batches(&Vec::from_iter(projected())), &self.whole, &mut target)?;
        draw(Drawn::Scene(self.scene), &self.part, &mut target)?;
        let indexed = Vec::from_iter(in_3d.chain(projected()).map(|batch| batch.with_indices(&indices)));
        draw(Drawn::Batches(&indexed), &self.part, &mut target)?;

        let mut frame = target.resolve_with(self.whole.tone)?;
        let pixels = || (0..target.height()).flat_map(|y| (0..target.width()).map(move |x| (x, y)));
        let light = Vec::from_iter(pixels().flat_map(|(x, y)| target.light(x, y)).map(f32::to_bits));
        let depth = Vec::from_iter(pixels().map(|(x, y)| target.depth(x, y).unwrap_or(0.0).to_bits()));
        for (output, words) in [(Output::Light, light), (Output::Depth, depth)] {
            let plane = &mut frame.planes[output as usize];
            plane.resize(words.len(), "the image")?;
            plane.copy_from_slice(&words);
        }
        Ok(frame)
    }
}

/// Far enough out that some pass behind the eye.
fn vertex_in_3d(trial: &mut Trial) -> Vertex {
    let RasterVertex { normal, uv, color, .. } = vertex(trial);
    Vertex::new((trial.random.in_ball() * 5.0).into()).with_normal(normal).with_uv(uv).with_color(color)
}

/// In the target or a little outside it.
fn vertex(trial: &mut Trial) -> RasterVertex {
    let color = trial.color().with_alpha(trial.random.between(0.5, 1.0));
    let (random, size) = (&mut trial.random, [trial.settings.width, trial.settings.height]);
    let [x, y] = size.map(|side| random.between(-0.2, 1.2) * side as f32);
    let vertex = RasterVertex::new(x, y, random.between(1.0, 8.0)).with_color(color);
    vertex
        .with_uv([random.between(-1.0, 2.0), random.between(-1.0, 2.0)])
        .with_normal((random.in_ball() + Vec3::Z).into())
}
