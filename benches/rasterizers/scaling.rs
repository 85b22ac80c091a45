//! The same picture from ten times the work.

use std::cell::LazyCell;
use std::f32::consts::{PI, TAU};

use criterion::Criterion;
use fogbow::glam::{DAffine3, DVec3, Vec2, Vec3, dvec3};
use fogbow::{Camera, Color, Geometry, Light, Material, Node, Scene};

use crate::backend::Backend;
use crate::triangles::grid_indices;

const TREE_CELLS: [u32; 2] = [8, 6];

pub fn mesh(criterion: &mut Criterion, backend: &mut Backend) {
    for cells in [[1000, 500], [3125, 1600]] {
        let cells = cells.map(|count| count / backend.shrink());
        measure(criterion, backend, &format!("scaling/mesh/{}", triangles(cells)), triangles(cells), || melon(cells));
    }
}

pub fn forest(criterion: &mut Criterion, backend: &mut Backend) {
    for trees in [5_000, 50_000] {
        let trees = trees / backend.shrink().pow(2);
        let count = u64::from(trees) * triangles(TREE_CELLS) + 2;
        measure(criterion, backend, &format!("scaling/forest/{trees}"), count, || plantation(trees));
    }
}

/// Builds the scene only if the benchmark is run. It has so many triangles, whether or not they are in view.
fn measure(
    criterion: &mut Criterion,
    backend: &mut Backend,
    case: &str,
    triangles: u64,
    build: impl FnOnce() -> (Scene, Camera),
) {
    let checked =
        || Some(build()).filter(|(scene, _)| scene.triangle_count() == triangles).expect("the count is right");
    let (built, settings) = (LazyCell::new(checked), backend.settings());
    backend
        .measure(criterion, case, &[("triangles", triangles)], |backend| backend.render(&built.0, &built.1, &settings));
}

fn triangles([columns, rows]: [u32; 2]) -> u64 {
    2 * u64::from(columns) * u64::from(rows)
}

/// Turns a `profile` about +Y. It gives a radius and a height for each step from the top, 0, to the bottom, 1.
fn lathe([columns, rows]: [u32; 2], profile: impl Fn(f32) -> Vec2) -> Geometry {
    let position = |k: u32| {
        let turn = Vec2::from_angle((k % (columns + 1)) as f32 / columns as f32 * TAU);
        let at = profile((k / (columns + 1)) as f32 / rows as f32);
        [at.x * turn.x, at.y, -at.x * turn.y]
    };
    let positions: Vec<_> = (0..(columns + 1) * (rows + 1)).map(position).collect();
    let normals: Vec<_> = positions.iter().map(|&at| Vec3::from(at).normalize_or(Vec3::Y).into()).collect();
    Geometry::builder(positions).normals(normals).indices(grid_indices(columns, rows)).build().unwrap()
}

fn lit(mut scene: Scene, eye: DVec3, target: DVec3) -> (Scene, Camera) {
    scene.add_light(Light::ambient(Color::WHITE, 0.8)).unwrap();
    scene.add_light(Light::directional(dvec3(1.0, -1.0, -1.0), Color::WHITE, 2.5)).unwrap();
    scene.update();
    (scene, Camera::look_at(eye, target, DVec3::Y).unwrap())
}

/// A ribbed ball that fills the picture's height.
fn melon(cells: [u32; 2]) -> (Scene, Camera) {
    let ball = lathe(cells, |t| Vec2::new((t * PI).sin(), (t * PI).cos()) * (1.0 + 0.02 * (t * 20.0 * TAU).cos()));
    let mut scene = Scene::new();
    scene.add_shape(ball, Material::standard(Color::srgb(200, 160, 90), 0.0, 0.4), DAffine3::IDENTITY).unwrap();
    lit(scene, dvec3(0.0, 0.8, 2.7), DVec3::ZERO)
}

/// A round wood, seen from over its middle. Each tree has 16 square metres however many there are, so more trees
/// make the wood wider and leave the near ones where they were.
pub fn plantation(trees: u32) -> (Scene, Camera) {
    const GOLDEN_ANGLE: f64 = 2.399_963;
    let mut scene = Scene::new();
    let ground = Geometry::builder([[-1.0, 0.0, -1.0], [1.0, 0.0, -1.0], [-1.0, 0.0, 1.0], [1.0, 0.0, 1.0]]);
    let ground = ground.indices(grid_indices(1, 1)).build().unwrap();
    let wide = DAffine3::from_scale(DVec3::splat(600.0));
    scene.add_shape(ground, Material::lambert(Color::srgb(90, 80, 50)), wide).unwrap();

    let tree = lathe(TREE_CELLS, |t| Vec2::new(t * (1.3 - 0.4 * (t * 3.0 * TAU).cos()), 7.0 * (1.0 - t)));
    let needles = scene.add_material(Material::lambert(Color::srgb(50, 100, 60)));
    let mesh = scene.add_mesh([(tree, needles)]).unwrap();
    let place = |k: f64| {
        let radius = (16.0 * k / std::f64::consts::PI).sqrt();
        DAffine3::from_rotation_y(k * GOLDEN_ANGLE) * DAffine3::from_translation(DVec3::X * radius)
    };
    scene.add_node(Node::mesh(mesh).with_instances((0..trees).map(f64::from).map(place))).unwrap();
    lit(scene, dvec3(0.0, 14.0, 0.0), dvec3(0.0, 0.0, -60.0))
}
