//! Many states of one scene in one call.

use bytemuck::cast_slice;
use fogbow::glam::{DAffine3, DVec3};
use fogbow::{
    Blend, Camera, Color, Distortion, Environment, ErrorKind, InverseLength, Material, MaterialId, NodeId, Output,
    RenderSettings, Renderer, Result, Samples, Scene, WorldArrays, Worlds, bench_poses, demo_scene, exp_fog,
};

use crate::harness::{Backend, Outcome, assert_names, heavy, on_every_backend};
use crate::random::Random;

/// The bits of the picture and of every output, for some worlds.
#[derive(Default)]
struct Drawn([Vec<u32>; 8]);

impl Outcome for Drawn {
    fn difference(&self, other: &Self) -> Option<String> {
        let plane = (0..8).find(|&plane| self.0[plane] != other.0[plane])?;
        let (own, other) = (&self.0[plane], &other.0[plane]);
        Some(format!(
            "plane {plane} differs at word {:?} of {}",
            own.iter().zip(other).position(|(a, b)| a != b),
            own.len()
        ))
    }
}

fn batch(backend: &mut dyn Backend, scene: &Scene, worlds: &Worlds, settings: &RenderSettings) -> Result<Drawn> {
    fn array<T: bytemuck::Pod>(words: &mut [u32]) -> Option<&mut [T]> {
        Some(bytemuck::cast_slice_mut(words))
    }
    let pixels = worlds.count * (settings.width * settings.height) as usize;
    let (mut drawn, mut to) =
        (Drawn([1, 4, 1, 3, 1, 1, 1, 3].map(|channels| vec![7; channels * pixels])), WorldArrays::default());
    let [a, b, c, d, e, f, g, h] = &mut drawn.0;
    (to.pixels, to.light, to.depth, to.normals) = (array(a), array(b), array(c), array(d));
    (to.ids, to.triangle_ids, to.veil, to.positions) = (array(e), array(f), array(g), array(h));
    backend.render_batch(scene, worlds, settings, to).map(|()| drawn)
}

/// Each world from a scene of its own, on a renderer of its own.
fn one_by_one(scene: &Scene, worlds: &Worlds, settings: &RenderSettings) -> Drawn {
    let mut drawn = Drawn::default();
    for world in 0..worlds.count {
        let mut scene = scene.clone();
        for (entry, &node) in (world * worlds.nodes.len()..).zip(worlds.nodes) {
            worlds.poses.inspect(|poses| scene.set_transform(node, poses[entry]).unwrap());
            worlds.materials.inspect(|materials| scene.set_material(node, materials[entry]).unwrap());
            worlds.colors.inspect(|colors| scene.set_color(node, colors[entry]).unwrap());
            worlds.visible.inspect(|visible| scene.set_visible(node, visible[entry]).unwrap());
        }
        let frame = Renderer::new().render(&scene, &worlds.cameras[world % worlds.cameras.len()], settings).unwrap();
        drawn.0[0].extend(frame.pixels().iter().map(|&pixel| u32::from_ne_bytes(pixel)));
        let planes: [&[u32]; 7] = [
            cast_slice(frame.light().unwrap()),
            cast_slice(frame.depth().unwrap()),
            cast_slice(frame.normals().unwrap()),
            frame.ids().unwrap(),
            frame.triangle_ids().unwrap(),
            cast_slice(frame.veil().unwrap()),
            cast_slice(frame.positions().unwrap()),
        ];
        drawn.0[1..].iter_mut().zip(planes).for_each(|(all, own)| all.extend(own));
    }
    drawn
}

/// `demo:tabletop`, and seeded states of it.
struct Table {
    scene: Scene,
    cameras: Vec<Camera>,
    nodes: Vec<NodeId>,
    poses: Vec<DAffine3>,
    materials: Vec<MaterialId>,
    colors: Vec<Color>,
    visible: Vec<bool>,
    settings: RenderSettings,
}

impl Table {
    fn new(count: usize, more: Material) -> Self {
        let (mut scene, mut random) = (demo_scene("tabletop").unwrap(), Random(3));
        let more = scene.add_material(more);
        let choices = [scene.materials().next().unwrap().0, scene.materials().nth(3).unwrap().0, more];
        let ((nodes, poses), own) = (bench_poses(&scene, count).unwrap(), scene.cameras()[0]);
        let moved =
            |k: usize| Camera::new(DAffine3::from_translation(DVec3::X * 0.002 * k as f64) * own.pose, own.lens);
        let mut channel = || random.between(0.2, 1.0) as f32;
        let colors =
            poses.iter().map(|_| Color::linear(channel(), channel(), channel()).with_alpha(channel())).collect();
        let materials = poses.iter().map(|_| choices[random.below(3) as usize]).collect();
        let visible = poses.iter().map(|_| random.below(10) > 0).collect();
        let settings = Output::ALL.iter().copied().fold(RenderSettings::new(37, 33), RenderSettings::with_output);
        Self { scene, cameras: (0..count).map(moved).collect(), nodes, poses, materials, colors, visible, settings }
    }

    fn posed(&self) -> Worlds<'_> {
        Worlds::new(self.cameras.len(), &self.cameras, &self.nodes).with_poses(&self.poses)
    }

    fn varied(&self) -> Worlds<'_> {
        self.posed().with_materials(&self.materials).with_colors(&self.colors).with_visible(&self.visible)
    }

    #[track_caller]
    fn assert_as_alone(&self, worlds: &Worlds) {
        let drawn = on_every_backend(|backend| batch(backend, &self.scene, worlds, &self.settings).unwrap());
        drawn.assert_same(&one_by_one(&self.scene, worlds, &self.settings));
        let pictures = Vec::from_iter(drawn.0[0].chunks(drawn.0[0].len() / worlds.count));
        assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

fn film() -> Material {
    Material::lambert(Color::WHITE).with_blend(Blend::Alpha)
}

#[test]
fn each_world_has_the_bytes_of_its_state_drawn_alone() {
    // More than share a submission, or than are planned alone.
    let table = Table::new(120, film());
    table.assert_as_alone(&table.varied());
    let table = Table::new(11, film());
    let still = Worlds::new(11, &table.cameras[..1], &table.nodes);
    for worlds in [
        table.posed(),
        still.with_colors(&table.colors),
        still.with_materials(&table.materials),
        still.with_visible(&table.visible),
    ] {
        table.assert_as_alone(&worlds);
    }
}

#[test]
fn worlds_have_the_features_of_a_single_frame() {
    let mut table = Table::new(5, film());
    table.scene.shadows = true;
    table.assert_as_alone(&table.varied());
    table.scene.shadows = false;
    table.cameras[2].lens.distortion = Distortion::new(-0.3, 0.1, 0.0, 0.0, 0.0);
    table.assert_as_alone(&table.varied());

    let mut glass = Material::standard(Color::WHITE, 0.0, 0.2);
    (glass.physical_mut().transmission, glass.physical_mut().thickness) = (1.0, 0.05);
    let mut table = Table::new(5, glass);
    let scene = &mut table.scene;
    (scene.shadows, scene.occlusion, scene.ground, scene.environment) =
        (true, true, true, Some(Environment::sky().unwrap()));
    scene.fog = exp_fog(Color::WHITE, InverseLength::per_meter(0.2)).unwrap();
    (scene.fog.scatter, table.settings.samples) = (0.5, Samples::Four);
    heavy(|| table.assert_as_alone(&table.varied()));
}

#[test]
fn only_what_has_an_array_is_drawn() {
    let table = Table::new(5, film());
    let expected = one_by_one(&table.scene, &table.posed(), &table.settings);
    let drawn = on_every_backend(|backend| {
        backend.render_batch(&table.scene, &table.posed(), &table.settings, WorldArrays::default()).unwrap();
        let (mut depth, mut to) = (vec![0; expected.0[2].len()], WorldArrays::default());
        to.depth = Some(bytemuck::cast_slice_mut(&mut depth));
        backend.render_batch(&table.scene, &table.posed(), &table.settings, to).unwrap();
        Drawn([depth, vec![], vec![], vec![], vec![], vec![], vec![], vec![]])
    });
    assert_eq!(drawn.0[0], expected.0[2]);
}

#[test]
fn an_error_names_its_world_and_its_object() {
    let refusal = |table: &Table, worlds: &Worlds| {
        on_every_backend(|backend| batch(backend, &table.scene, worlds, &table.settings).err().unwrap())
    };
    let mut table = Table::new(12, film());
    let forearm = 7 * table.nodes.len() + 3;
    table.poses[forearm].translation.y = f64::NAN;
    assert_names(&refusal(&table, &table.posed()), &["world 7: object 3 (\"forearm\"): a transform", "finite"]);
    table.poses[forearm] = DAffine3::from_scale(DVec3::splat(1e200));
    let error = refusal(&table, &table.posed());
    assert!(
        error.kind() == ErrorKind::Limit && error.to_string().starts_with("world 7: node 5 (\"forearm\")"),
        "{error}"
    );

    let table = Table::new(3, film());
    let twice = [table.nodes[0]; 2];
    for (worlds, cause) in [
        (table.posed().with_visible(&[true]), "the count of visibilities is 1, but must be 3 worlds times 24 objects"),
        (Worlds::new(3, &table.cameras[..2], &[]), "the count of cameras is 2"),
        (Worlds::new(3, &table.cameras, &twice), "object 1 is a node that has been chosen before"),
    ] {
        assert_names(&refusal(&table, &worlds), &[cause]);
    }
    let (mut ids, mut to) = ([0; 5], WorldArrays::default());
    to.ids = Some(&mut ids);
    let error = Renderer::new().render_batch(&table.scene, &table.posed(), &table.settings, to).unwrap_err();
    assert_names(&error, &["array of ids is 5, but must be 3 worlds times 37x33 pixels"]);
    assert!(
        on_every_backend(|backend| batch(backend, &table.scene, &Worlds::new(0, &[], &[]), &table.settings).unwrap()).0
            [0]
        .is_empty()
    );
}

#[test]
fn the_tabletop_is_as_heavy_as_it_says() {
    let scene = demo_scene("tabletop").unwrap();
    let frame = Renderer::new()
        .render(&scene, &scene.cameras()[0], &RenderSettings::new(128, 128).with_output(Output::Ids))
        .unwrap();
    let boxes = frame.boxes().unwrap();
    assert!(bench_poses(&scene, 1).unwrap().0.len() >= 20 && boxes.len() > 20 && frame.stats().triangles >= 30_000);
    assert!(boxes.iter().map(|found| found.pixels).sum::<u64>() > 128 * 128 * 9 / 10);
}
