//! Scenes that change between frames.

use fogbow::glam::{DAffine3, DVec3, Vec3};
use fogbow::image::{Rgba, RgbaImage};
use fogbow::{
    Blend, Camera, Color, Cull, Frame, Geometry, Light, Material, MaterialId, MeshId, Node, NodeId, Output,
    RenderSettings, Renderer, Sampler, Scene, Texture,
};

use crate::harness::{Backend, Outcome, assert_names};
use crate::random::Random;

fn settings() -> RenderSettings {
    Output::ALL.iter().copied().fold(RenderSettings::new(48, 32), RenderSettings::with_output)
}

fn camera() -> Camera {
    Camera::look_at(DVec3::Z * 6.0, DVec3::ZERO, DVec3::Y).unwrap()
}

fn draw(scene: &Scene) -> Frame {
    Renderer::new().render(scene, &camera(), &settings()).unwrap()
}

fn at(x: f64) -> DAffine3 {
    DAffine3::from_translation(DVec3::X * x)
}

fn card() -> Geometry {
    let corners = [[-0.5, -0.5, 0.0], [0.5, -0.5, 0.0], [0.5, 0.5, 0.0], [-0.5, 0.5, 0.0]];
    Geometry::builder(corners).indices([0, 1, 2, 0, 2, 3]).build().unwrap()
}

/// Three white cards in a row, which share a mesh. The last is a child of the second.
fn row() -> (Scene, [NodeId; 3]) {
    let mut scene = Scene::new();
    let white = scene.add_material(Material::unlit(Color::WHITE));
    let mesh = scene.add_mesh([(card(), white)]).unwrap();
    let [a, b] = [-2.0, 0.0].map(|x| scene.add_node(Node::mesh(mesh).with_transform(at(x))).unwrap());
    let c = scene.add_node(Node::mesh(mesh).with_transform(at(2.0)).with_parent(b)).unwrap();
    (scene, [a, b, c])
}

/// The id and the red byte in the middle of each of those places.
fn seen(scene: &Scene) -> [(u32, u8); 3] {
    let frame = draw(scene);
    [11, 24, 37].map(|x| (frame.ids().unwrap()[16 * 48 + x], frame.pixel(x as u32, 16)[0]))
}

const EMPTY: (u32, u8) = (0, 0x30);

#[test]
fn an_edit_of_one_node_leaves_those_that_share_its_mesh() {
    let (mut scene, [a, b, c]) = row();
    let grey = scene.add_material(Material::unlit(Color::srgb(100, 100, 100)));
    scene.set_color(a, Color::srgb(7, 0, 0)).unwrap();
    scene.set_material(b, grey).unwrap();
    assert_eq!(seen(&scene), [(1, 7), (2, 100), (3, 255)]);
    scene.set_material(c, grey).unwrap();
    scene.set_color(b, Color::srgb(9, 0, 0)).unwrap();
    scene.set_geometry(a, 0, card().with_positions([[0.0; 3]; 4]).unwrap()).unwrap();
    assert_eq!(seen(&scene), [EMPTY, (2, 9), (3, 100)]);
}

#[test]
fn hiding_and_removing_take_all_below_a_node_and_renumber_nothing() {
    let (mut scene, [a, b, c]) = row();
    scene.add_node(Node::light(Light::ambient(Color::WHITE, 1.0)).with_parent(c)).unwrap();
    scene.set_visible(b, false).unwrap();
    assert_eq!((seen(&scene), scene.lights().len(), scene.triangle_count()), ([(1, 255), EMPTY, EMPTY], 0, 2));
    assert_eq!(scene.bounds().unwrap().max.x, -1.5);
    assert_eq!(
        Vec::from_iter(scene.objects().iter().map(|it| (it.id, it.is_hidden))),
        [(1, false), (2, true), (3, true)]
    );
    scene.set_visible(b, true).unwrap();
    scene.remove_node(a).unwrap();
    assert_eq!((seen(&scene), scene.lights().len()), ([EMPTY, (2, 255), (3, 255)], 1));
    scene.set_id(b, 700).unwrap();
    assert_eq!(seen(&scene), [EMPTY, (700, 255), (3, 255)]);
    scene.remove_node(b).unwrap();
    scene.add_shape(card(), Material::unlit(Color::WHITE), at(0.0)).unwrap();
    assert_eq!((seen(&scene), scene.lights().len(), scene.nodes().len()), ([EMPTY, (4, 255), EMPTY], 0, 1));
    for gone in [a, b, c] {
        assert_names(&scene.set_visible(gone, true).unwrap_err(), &["node", "removed"]);
    }
}

#[test]
fn a_bad_edit_is_named_and_changes_nothing() {
    let (mut scene, [a, ..]) = row();
    let (bare, before) = (scene.add_node(Node::default().with_name("bare")).unwrap(), draw(&scene));
    let foreign = Scene::new().add_material(Material::unlit(Color::BLACK));
    for (result, cause) in [
        (scene.set_id(a, 0), "the id is 0"),
        (scene.set_color(a, Color::linear(f32::NAN, 0.0, 0.0)), "colour"),
        (scene.set_color(bare, Color::WHITE), "(\"bare\") has no mesh"),
        (scene.set_material(a, foreign), "another scene"),
        (scene.set_geometry(a, 1, card()), "the primitive's number is 1"),
        (card().with_positions([[0.0; 3]]).map(drop), "4 vertices, but 1 positions"),
        (card().with_positions([[f32::NAN; 3]; 4]).map(drop), "vertex 0"),
    ] {
        assert_names(&result.unwrap_err(), &[cause]);
    }
    draw(&scene).assert_same(&before);
}

#[test]
fn a_mesh_and_a_material_that_are_removed_last_as_long_as_their_users() {
    let (mut scene, [a, b, _]) = row();
    let (mesh, white) = (scene.node(a).unwrap().mesh.unwrap(), scene.materials().next().unwrap().0);
    scene.remove_mesh(mesh).and_then(|()| scene.remove_material(white)).and_then(|()| scene.remove_node(b)).unwrap();
    assert_eq!(seen(&scene), [(1, 255), EMPTY, EMPTY]);
    scene.remove_node(a).unwrap();
    assert!(scene.materials().len() == 0 && scene.primitives(mesh).is_err());
}

#[test]
fn normals_turn_with_moved_vertices() {
    let tilted = [0.6, 0.0, 0.8];
    let flat =
        Geometry::builder([[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]).normals([tilted; 3]).uvs([[0.3, 0.4]; 3]);
    let lying = flat.build().unwrap().with_positions([[0.0; 3], [2.0, 0.0, 0.0], [0.0, 0.0, -2.0]]).unwrap();
    for vertex in lying.vertices() {
        assert!(
            Vec3::from(vertex.normal).abs_diff_eq(Vec3::new(0.6, 0.8, 0.0), 1e-6) && vertex.uv == [0.3, 0.4],
            "{vertex:?}"
        );
    }
}

/// What the test knows of a node that has not been removed, in the order of their adding.
#[derive(Clone)]
struct Known {
    node: NodeId,
    parent: Option<NodeId>,
    transform: DAffine3,
    is_hidden: bool,
    light: Option<Light>,
    /// With its object's id.
    shape: Option<(u32, Geometry, Material)>,
}

/// A scene under edits, beside a plain record of what it should have.
struct Editor {
    random: Random,
    scene: Scene,
    known: Vec<Known>,
    /// One of each kind, and a mesh in each that any node may share.
    kinds: Vec<(MaterialId, MeshId)>,
    next_id: u32,
}

impl Editor {
    /// These nodes stay, so that a GPU needs one set of kernels.
    const LASTING: usize = 4;

    fn new() -> Self {
        let mut editor =
            Self { random: Random(20), scene: Scene::new(), known: Vec::new(), kinds: Vec::new(), next_id: 1 };
        editor.scene.shadows = true;
        for kind in 0..3 {
            let (geometry, material) = (editor.geometry(3), editor.material(kind));
            let material = editor.scene.add_material(material);
            editor.kinds.push((material, editor.scene.add_mesh([(geometry, material)]).unwrap()));
            editor.add_shared(kind, None);
        }
        editor.add_light();
        editor
    }

    fn pick(&mut self, count: usize) -> usize {
        self.random.below(count as u32) as usize
    }

    fn point(&mut self) -> DVec3 {
        DVec3::from([0; 3].map(|_| self.random.between(-1.0, 1.0)))
    }

    fn color(&mut self) -> Color {
        let [r, g, b] = self.point().abs().as_vec3().into();
        Color::linear(r, g, b).with_alpha([0.6, 0.6, 0.7, 1.0][self.pick(4)])
    }

    fn transform(&mut self) -> DAffine3 {
        DAffine3::from_translation(self.point() * 1.5) * DAffine3::from_rotation_z(self.point().x * 3.0)
    }

    fn positions(&mut self, triangles: usize) -> Vec<[f32; 3]> {
        (0..3 * triangles).map(|_| self.point().as_vec3().into()).collect()
    }

    fn geometry(&mut self, triangles: usize) -> Geometry {
        let uvs = Vec::from_iter(self.positions(triangles).iter().map(|&[u, v, _]| [u, v]));
        Geometry::builder(self.positions(triangles)).uvs(uvs).build().unwrap()
    }

    fn material(&mut self, kind: usize) -> Material {
        let (plain, tint) = (Material::lambert(self.color()).with_cull(Cull::None), self.pick(256) as u8);
        let image = RgbaImage::from_fn(4, 4, |x, y| Rgba([tint, 60 * x as u8, 60 * y as u8, 255]));
        match kind {
            0 => plain,
            1 => plain.with_blend(Blend::Alpha),
            _ => plain.with_color_map(Texture::color(&image, Sampler::TRILINEAR).unwrap()),
        }
    }

    fn note(&mut self, node: NodeId, id: u32) {
        let added = self.scene.node(node).unwrap();
        let shape = added.mesh.and_then(|mesh| self.scene.primitives(mesh).unwrap().next());
        let shape = shape.map(|(geometry, material)| (id, geometry.clone(), material.clone()));
        self.next_id += u32::from(shape.is_some());
        self.known.push(Known {
            node,
            parent: added.parent,
            transform: added.transform,
            is_hidden: false,
            light: added.light,
            shape,
        });
    }

    fn add_shared(&mut self, kind: usize, parent: Option<NodeId>) {
        let mut node = Node::mesh(self.kinds[kind].1).with_transform(self.transform());
        node.parent = parent;
        // A child comes before later roots, which then count on from it.
        if parent.is_some() {
            node.id = Some(self.next_id);
            for known in &self.known {
                known.shape.iter().for_each(|&(id, ..)| self.scene.set_id(known.node, id).unwrap());
            }
        }
        let node = self.scene.add_node(node).unwrap();
        self.note(node, self.next_id);
    }

    fn add_light(&mut self) {
        let light = Light::directional(self.point() - 2.0 * DVec3::Z, self.color(), 1.5);
        let node = self.scene.add_light(light).unwrap();
        self.note(node, 0);
    }

    fn remove(&mut self, node: NodeId) {
        self.scene.remove_node(node).unwrap();
        let mut gone = vec![node];
        self.known.retain(|known| {
            gone.extend(known.parent.filter(|parent| gone.contains(parent)).map(|_| known.node));
            !gone.contains(&known.node)
        });
    }

    fn edit(&mut self) {
        let (choice, kind) = (self.pick(24), self.pick(3));
        let place = Self::LASTING + self.pick(self.known.len() - Self::LASTING + 1);
        let (transform, color, material) = (self.transform(), self.color(), self.material(kind));
        let count =
            self.known.get(place).and_then(|known| known.shape.as_ref()).map_or(1, |shape| shape.1.triangle_count());
        let (positions, geometry) = (self.positions(count), self.geometry(1 + kind));
        let Some(known) = self.known.get_mut(place) else {
            let node = self.scene.add_shape(geometry, material, transform).unwrap();
            return self.note(node, self.next_id);
        };
        let (node, scene) = (known.node, &mut self.scene);
        match (choice, &mut known.shape) {
            (0, _) => self.add_shared(kind, None),
            (1, _) => self.add_shared(kind, Some(node)),
            (2, Some(_)) => self.add_light(),
            (2..6, _) => self.remove(node),
            (6, _) => {
                known.is_hidden = !known.is_hidden;
                scene.set_visible(node, !known.is_hidden).unwrap();
            }
            (7..11, Some((_, _, own))) => {
                own.color = color;
                scene.set_color(node, color).unwrap();
            }
            (11..13, Some((_, _, own))) => {
                *own = scene.materials().nth(kind).unwrap().1.clone();
                scene.set_material(node, self.kinds[kind].0).unwrap();
            }
            (13, Some((_, _, own))) => {
                *own = material;
                let id = scene.add_material(own.clone());
                scene.set_material(node, id).and_then(|()| scene.remove_material(id)).unwrap();
                *own = own.clone().with_opacity(0.5);
                *scene.material_mut(id).unwrap() = own.clone();
            }
            (14..19, Some((_, own, _))) => {
                *own = if choice == 14 { geometry } else { own.with_positions(positions).unwrap() };
                scene.set_geometry(node, 0, own.clone()).unwrap();
            }
            _ => {
                known.transform = transform;
                scene.set_transform(node, transform).unwrap();
            }
        }
    }

    /// It has nothing of what is hidden.
    fn afresh(&self) -> Scene {
        let (mut scene, mut added) = (Scene::new(), Vec::<(NodeId, NodeId)>::new());
        scene.shadows = true;
        for known in self.known.iter().filter(|known| !known.is_hidden) {
            let mut node = Node::default().with_transform(known.transform);
            node.parent = added.iter().find(|(old, _)| Some(*old) == known.parent).map(|&(_, new)| new);
            if node.parent.is_some() == known.parent.is_some() {
                if let Some((id, geometry, material)) = known.shape.clone() {
                    let material = scene.add_material(material);
                    (node.mesh, node.id) = (Some(scene.add_mesh([(geometry, material)]).unwrap()), Some(id));
                }
                node.light = known.light;
                added.push((known.node, scene.add_node(node).unwrap()));
            }
        }
        scene
    }
}

/// The renderers are this test's own, since only one that sees a scene's frames in a row follows its edits.
#[test]
fn after_each_of_a_thousand_edits_a_scene_has_the_bytes_of_one_built_afresh() {
    let mut followers: Vec<(Box<dyn Backend>, usize)> =
        vec![(Box::new(Renderer::new()), 1), (Box::new(Renderer::new()), 7)];
    #[cfg(feature = "gpu")]
    followers.extend(crate::harness::gpu(&fogbow::GpuOptions::default()).map(|gpu| (Box::new(gpu) as _, 2)));
    let (mut editor, mut last, mut changes) = (Editor::new(), None::<Frame>, 0);
    for step in 1..=1000 {
        editor.edit();
        let expected = draw(&editor.afresh());
        for (follower, every) in followers.iter_mut().filter(|(_, every)| step % every == 0) {
            let frame = follower.render(&editor.scene, &camera(), &settings()).unwrap();
            assert_eq!(frame.difference(&expected), None, "edit {step}, drawn after every {every}");
        }
        changes += usize::from(last.is_some_and(|last| last.difference(&expected).is_some()));
        last = Some(expected);
    }
    assert!(changes > 600, "{changes}");
}
