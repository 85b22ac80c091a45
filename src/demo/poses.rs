//! Seeded poses for timing batches of worlds.

use glam::{DAffine3, DVec3};

use super::random::Random;
use crate::memory::try_reserve;
use crate::{NodeId, Result, Scene};

/// The most that a node which has a parent turns either way.
const JOINT_RADIANS: f32 = 0.45;

/// The nodes and the [poses](crate::Worlds::poses) that `fogbow bench --worlds` draws, which are the same in every run.
///
/// Every node that has a mesh moves, but for the one with the largest. One that has a parent turns a little about its own Y axis,
/// as a joint does. A root turns any way about that axis, and slides level by up to a third of its size.
///
/// # Errors
/// If there is no memory for so many.
pub fn bench_poses(scene: &Scene, worlds: usize) -> Result<(Vec<NodeId>, Vec<DAffine3>)> {
    let size = |node: &crate::Node| {
        Some(scene.assets.meshes[node.mesh?.index].bounds?.transformed(&node.transform).size().length())
    };
    let mut moving = Vec::from_iter(scene.nodes().filter_map(|(id, node)| Some((id, node, size(node)?))));
    let largest = moving.iter().max_by(|a, b| a.2.total_cmp(&b.2)).map(|&(id, ..)| id);
    moving.retain(|&(id, ..)| Some(id) != largest);
    let (mut random, mut poses) = (Random(1), Vec::new());
    try_reserve(&mut poses, worlds.saturating_mul(moving.len()), "the poses of so many worlds")?;
    for &(_, node, size) in (0..worlds).flat_map(|_| &moving) {
        let (radians, slide) = match node.parent {
            Some(_) => (random.between(-JOINT_RADIANS, JOINT_RADIANS), DVec3::ZERO),
            None => (random.angle(), random.in_ball().as_dvec3().with_y(0.0) * size / 3.0),
        };
        poses.push(DAffine3::from_translation(slide) * node.transform * DAffine3::from_rotation_y(radians.into()));
    }
    Ok((moving.into_iter().map(|(id, ..)| id).collect(), poses))
}
