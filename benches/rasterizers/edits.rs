//! A small frame of a scene of many objects, with and without an edit before it.

use criterion::Criterion;
use fogbow::glam::{DAffine3, DVec3};
use fogbow::{Camera, Color, Geometry, Material, Node, RenderSettings, Scene};

use crate::backend::{Backend, pixels};

const OBJECTS: u32 = 50_000;

/// Few of the objects are in view, so that their drawing does not hide the edit.
pub fn a_move(criterion: &mut Criterion, backend: &mut Backend) {
    let place = |k: u32| DAffine3::from_translation(DVec3::new(f64::from(k % OBJECTS), 0.0, -9.0));
    let (mut scene, settings) = (Scene::new(), RenderSettings::new(64, 64));
    let shard = Geometry::builder([[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]).build().unwrap();
    let white = scene.add_material(Material::unlit(Color::WHITE));
    let mesh = scene.add_mesh([(shard, white)]).unwrap();
    let nodes =
        Vec::from_iter((0..OBJECTS).map(|k| scene.add_node(Node::mesh(mesh).with_transform(place(k))).unwrap()));
    for (case, moves) in [("edit/none", false), ("edit/move", true)] {
        let mut step = 0;
        backend.measure(criterion, case, &[pixels(&settings)], |backend| {
            if moves {
                step += 1;
                scene.set_transform(nodes[0], place(step)).unwrap();
            }
            backend.render(&scene, &Camera::default(), &settings)
        });
    }
}
