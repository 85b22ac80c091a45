//! Bends vertices by a skin's joints.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{DAffine3, DMat3, DMat4, DVec3, Vec3, Vec4};

use super::Source;
use super::accessor::Accessor;
use super::pose::Pose;
use super::schema::Whole;
use crate::error::{Result, require};
use crate::io::options::ModelUp;
use crate::io::warnings::Cost;
use crate::scene::Node;
use crate::scene::pose::normal_matrix;

/// A file's skins in one pose. Each is worked out when it is first needed.
pub(super) struct Skins<'a> {
    source: &'a Source<'a>,
    /// Every node's transform in the world.
    worlds: Vec<DAffine3>,
    known: BTreeMap<Whole, Result<Skin>>,
}

impl<'a> Skins<'a> {
    pub(super) fn new(source: &'a Source, pose: &Pose, parents: &[Option<usize>]) -> Self {
        let worlds = if source.document.skins.is_empty() { Vec::new() } else { pose.worlds(parents) };
        Self { source, worlds, known: BTreeMap::new() }
    }

    /// That of a `node`, which must exist, if it has a good one.
    pub(super) fn of_node(&mut self, node: usize) -> Result<Option<Skin>> {
        let Some(index) = self.source.document.nodes[node].skin else { return Ok(None) };
        let skin = self.known.entry(index).or_insert_with(|| Skin::new(self.source, index, &self.worlds)).clone();
        let skin = skin.map(|skin| skin.within(self.worlds[node].inverse()));
        self.source.context.salvage(Cost::Attribute, skin.map_err(|error| error.within(format_args!("nodes[{node}]"))))
    }
}

/// A skin in its pose, for one node.
#[derive(Clone)]
pub(super) struct Skin {
    /// In the world, but measured from the first. All the nodes that have the skin share them.
    joints: Arc<[DAffine3]>,
    /// From the world's axes to the node's.
    to_node: DMat3,
    /// Within the node, what the bent vertices are measured from. It keeps them small, wherever the joints are.
    origin: DVec3,
    /// Whether those two are of the world instead, since the node is scaled to nothing and so cannot hold a mesh.
    is_in_world: bool,
}

impl Skin {
    /// The skin for a node that stands at the world's origin.
    fn new(source: &Source, index: Whole, worlds: &[DAffine3]) -> Result<Self> {
        let entry = index.of(&source.document.skins, "skins")?;
        let binds = entry.inverse_bind_matrices.map(|index| Accessor::open(source, index, 16..=16)).transpose()?;
        let (count, needed) = (binds.as_ref().map_or(usize::MAX, |binds| binds.count), entry.joints.len());
        require(count >= needed, "the count of inverseBindMatrices", count, format_args!("at least {needed}"))?;
        source.context.spend((needed * size_of::<DAffine3>()) as u64)?;
        let joint = |(k, node): (usize, &Whole)| {
            let bind =
                binds.as_ref().map_or(DMat4::IDENTITY, |binds| DMat4::from_cols_array(&binds.get(k).map(f64::from)));
            Ok(*node.of(worlds, "nodes")? * DAffine3::from_mat4(bind))
        };
        let mut joints: Vec<_> = entry.joints.iter().enumerate().map(joint).collect::<Result<_>>()?;
        let origin = joints.iter().map(|joint| joint.translation).find(|place| place.is_finite()).unwrap_or_default();
        joints.iter_mut().for_each(|joint| joint.translation -= origin);
        Ok(Self { joints: joints.into(), to_node: DMat3::IDENTITY, origin, is_in_world: true })
    }

    /// The joints alone place a skinned mesh, so `to_node` undoes the transform of the node that draws it.
    fn within(self, to_node: DAffine3) -> Self {
        if !to_node.is_finite() {
            return self;
        }
        let origin = to_node.transform_point3(self.origin);
        Self { to_node: to_node.matrix3 * self.to_node, origin, is_in_world: false, ..self }
    }

    /// Gives the `node` that draws the bent mesh its instances, from any `copies` that the file has.
    pub(super) fn place(&self, node: &mut Node, copies: Option<&[DAffine3]>, up: ModelUp) {
        let (shift, turn) = (DAffine3::from_translation(self.origin), up.turn().filter(|_| self.is_in_world));
        let place = |&copy: &DAffine3| turn.map_or(copy, |turn| turn * copy) * shift;
        node.instances = Some(copies.unwrap_or(&[DAffine3::IDENTITY]).iter().map(place).collect());
        node.is_mesh_in_world = self.is_in_world;
    }

    /// The transform of a vertex with these joints and weights. One with no weight follows the first joint. A pair
    /// that is bad counts for nothing, and is shown to `stray`.
    pub(super) fn blend(&self, influences: impl Iterator<Item = (f32, f32)>, mut stray: impl FnMut(f32, f32)) -> Bend {
        let (mut matrix, mut translation, mut total) = (DMat3::ZERO, DVec3::ZERO, 0.0);
        for (joint, weight) in influences.filter(|&(_, weight)| weight != 0.0) {
            let Some(joint) = self.joints.get(joint as usize).filter(|_| joint >= 0.0 && weight.is_finite()) else {
                stray(joint, weight);
                continue;
            };
            let weight = f64::from(weight);
            (matrix, translation, total) =
                (matrix + joint.matrix3 * weight, translation + joint.translation * weight, total + weight);
        }
        let in_world = match total {
            0.0 => self.joints.first().copied().unwrap_or_default(),
            _ => DAffine3::from_mat3_translation(matrix / total, translation / total),
        };
        Bend(DAffine3::from_mat3(self.to_node) * in_world)
    }
}

pub(super) struct Bend(DAffine3);

impl Bend {
    pub(super) fn position(&self, position: &mut [f32; 3]) {
        *position = self.0.transform_point3(Vec3::from(*position).into()).as_vec3().into();
    }

    pub(super) fn normal(&self, normal: &mut [f32; 3]) {
        let (turn, _) = normal_matrix(&self.0.matrix3);
        *normal = unit(turn, Vec3::from(*normal)).into();
    }

    pub(super) fn tangent(&self, tangent: &mut [f32; 4]) {
        // A mirror turns the faces over, and with them the frame, as it does one that is derived from the uvs.
        let side = if self.0.matrix3.determinant() < 0.0 { -1.0 } else { 1.0 };
        *tangent = (unit(self.0.matrix3, Vec4::from(*tangent).truncate()).extend(tangent[3]) * side).into();
    }
}

/// A direction turned and at unit length. One that is not finite stays so, and is reported with the others.
fn unit(turn: DMat3, direction: Vec3) -> Vec3 {
    if direction.is_finite() { (turn * direction.as_dvec3()).normalize_or_zero().as_vec3() } else { direction }
}
