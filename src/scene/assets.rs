//! A scene's materials and meshes, who uses each, and what has changed of late.
//!
//! Those that a caller adds by name are *kept* until they are removed. One that is made for a node goes with its last user.
//! An edit of a node changes in place only what that node alone has, and copies the rest.

use std::collections::{BTreeMap, VecDeque};
use std::sync::LazyLock;

use super::node::{MaterialId, Mesh, MeshId};
use super::slots::Slots;
use super::{Bounds, Color, Geometry, Material, Topology, unique_id};
use crate::error::Result;

/// A renderer that has missed more changes than this starts afresh.
const MOST_CHANGES: usize = 1 << 10;

/// It stands in the place of a primitive that has been freed.
static NOTHING: LazyLock<Geometry> =
    LazyLock::new(|| Geometry::builder([]).build().expect("it is valid, and the threads have been started"));

/// An edit that leaves everything in its place, and every primitive its count and topology.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    Material(usize),
    Primitive(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Users {
    count: usize,
    is_kept: bool,
}

const ONE_USER: Users = Users { count: 1, is_kept: false };

#[derive(Clone, Debug)]
pub(crate) struct Assets {
    pub(crate) materials: Slots<Material>,
    pub(crate) meshes: Slots<Mesh>,
    pub(crate) primitives: Vec<(Geometry, MaterialId)>,
    material_users: Vec<Users>,
    mesh_users: Vec<Users>,
    /// The starts of the runs of primitives that are free, by their length.
    free_runs: BTreeMap<usize, Vec<usize>>,
    /// It changes with every edit. Scenes that share one have the same assets.
    pub(crate) revision: u64,
    /// The last edits, each with the revision before it.
    changes: VecDeque<(u64, Change)>,
}

fn begin_users(users: &mut Vec<Users>, index: usize, is_kept: bool) {
    users.resize(users.len().max(index + 1), Users::default());
    users[index] = Users { count: 0, is_kept };
}

impl Assets {
    pub(super) fn new() -> Self {
        let (materials, meshes, primitives, material_users, mesh_users, free_runs, changes) = Default::default();
        Self { materials, meshes, primitives, material_users, mesh_users, free_runs, revision: unique_id(), changes }
    }

    /// All that has happened since an earlier `revision`, if that is known and can be told as changes.
    pub(crate) fn changes_since(&self, revision: u64) -> Option<impl Iterator<Item = Change>> {
        let first = self.changes.binary_search_by_key(&revision, |&(before, _)| before).ok()?;
        Some(self.changes.range(first..).map(|&(_, change)| change))
    }

    /// Notes an edit, which may be no mere change.
    fn note(&mut self, change: Option<Change>) {
        let before = std::mem::replace(&mut self.revision, unique_id());
        let Some(change) = change else { return self.changes.clear() };
        if self.changes.len() == MOST_CHANGES {
            self.changes.pop_front();
        }
        self.changes.push_back((before, change));
    }

    pub(super) fn add_material(&mut self, material: Material, is_kept: bool) -> MaterialId {
        let index = self.materials.add(material);
        begin_users(&mut self.material_users, index, is_kept);
        self.note(None);
        MaterialId::of(&self.materials, index)
    }

    pub(super) fn material_mut(&mut self, index: usize) -> &mut Material {
        self.note(Some(Change::Material(index)));
        &mut self.materials[index]
    }

    pub(super) fn add_mesh(&mut self, primitives: Vec<(Geometry, MaterialId)>, is_kept: bool) -> Result<MeshId> {
        primitives.iter().try_for_each(|(_, material)| material.index_in(&self.materials).map(drop))?;
        Ok(self.add_valid_mesh(primitives, is_kept))
    }

    fn add_valid_mesh(&mut self, primitives: Vec<(Geometry, MaterialId)>, is_kept: bool) -> MeshId {
        primitives.iter().for_each(|(_, material)| self.material_users[material.index].count += 1);
        let (count, end) = (primitives.len(), self.primitives.len());
        let first = self.free_runs.get_mut(&count).and_then(Vec::pop).unwrap_or(end);
        self.primitives.splice(first..end.min(first + count), primitives);
        let index = self.meshes.add(Mesh { primitives: first..first + count, ..Mesh::default() });
        begin_users(&mut self.mesh_users, index, is_kept);
        self.measure(index);
        self.note(None);
        MeshId::of(&self.meshes, index)
    }

    /// Works out a mesh's box and counts.
    fn measure(&mut self, index: usize) {
        let mesh = &mut self.meshes[index];
        let geometries = || self.primitives[mesh.primitives.clone()].iter().map(|(geometry, _)| geometry);
        let count = |topology| geometries().filter(|it| it.topology() == topology).map(|it| it.0.count as u64).sum();
        (mesh.bounds, [mesh.triangles, mesh.lines, mesh.points]) = (
            geometries().filter_map(Geometry::bounds).reduce(Bounds::union),
            [Topology::Triangles, Topology::Lines, Topology::Points].map(count),
        );
    }

    pub(super) fn use_mesh(&mut self, mesh: MeshId) {
        self.mesh_users[mesh.index].count += 1;
    }

    pub(super) fn release_mesh(&mut self, mesh: MeshId) {
        self.mesh_users[mesh.index].count -= 1;
        self.free_mesh_if_unused(mesh.index);
    }

    pub(super) fn stop_keeping_mesh(&mut self, index: usize) {
        self.mesh_users[index].is_kept = false;
        self.free_mesh_if_unused(index);
    }

    fn free_mesh_if_unused(&mut self, index: usize) {
        if self.mesh_users[index] != Users::default() {
            return;
        }
        let run = self.meshes.remove(index, Mesh::default()).primitives;
        for primitive in run.clone() {
            self.primitives[primitive].0 = NOTHING.clone();
            self.release_material(self.primitives[primitive].1);
        }
        self.free_runs.entry(run.len()).or_default().push(run.start);
        self.note(None);
    }

    fn release_material(&mut self, material: MaterialId) {
        self.material_users[material.index].count -= 1;
        self.free_material_if_unused(material.index);
    }

    pub(super) fn stop_keeping_material(&mut self, index: usize) {
        self.material_users[index].is_kept = false;
        self.free_material_if_unused(index);
    }

    fn free_material_if_unused(&mut self, index: usize) {
        if self.material_users[index] == Users::default() {
            self.materials.remove(index, Material::unlit(Color::BLACK));
            self.note(None);
        }
    }

    /// A new mesh with the same primitives, and one user.
    pub(crate) fn copy_mesh(&mut self, mesh: MeshId) -> MeshId {
        let copy = self.add_valid_mesh(self.primitives[self.meshes[mesh.index].primitives.clone()].to_vec(), false);
        self.use_mesh(copy);
        copy
    }

    /// Makes a user's `mesh` one that no other has.
    pub(super) fn own_mesh(&mut self, mesh: &mut MeshId) {
        if self.mesh_users[mesh.index] != ONE_USER {
            let copy = self.copy_mesh(*mesh);
            self.release_mesh(std::mem::replace(mesh, copy));
        }
    }

    /// Replaces the geometry of the primitive with that `number` in a mesh.
    pub(super) fn set_geometry(&mut self, mesh: MeshId, number: usize, geometry: Geometry) {
        let primitive = self.meshes[mesh.index].primitives.start + number;
        let shape = |geometry: &Geometry| (geometry.topology(), geometry.0.count);
        let is_alike = shape(&geometry) == shape(&self.primitives[primitive].0);
        self.primitives[primitive].0 = geometry;
        self.measure(mesh.index);
        self.note(is_alike.then_some(Change::Primitive(primitive)));
    }

    /// Gives all of a mesh's primitives one `material`.
    pub(crate) fn set_material(&mut self, mesh: MeshId, material: MaterialId) {
        self.meshes[mesh.index].primitives.clone().for_each(|primitive| self.assign(primitive, material));
    }

    fn assign(&mut self, primitive: usize, material: MaterialId) {
        self.material_users[material.index].count += 1;
        let old = std::mem::replace(&mut self.primitives[primitive].1, material);
        self.note(Some(Change::Primitive(primitive)));
        self.release_material(old);
    }

    /// Makes the materials of a mesh ones that nothing else has.
    pub(crate) fn own_materials(&mut self, mesh: MeshId) {
        for primitive in self.meshes[mesh.index].primitives.clone() {
            let index = self.primitives[primitive].1.index;
            if self.material_users[index] != ONE_USER {
                let copy = self.add_material(self.materials[index].clone(), false);
                self.assign(primitive, copy);
            }
        }
    }

    /// Gives all of a mesh's materials one `color`.
    pub(crate) fn set_color(&mut self, mesh: MeshId, color: Color) {
        for primitive in self.meshes[mesh.index].primitives.clone() {
            self.material_mut(self.primitives[primitive].1.index).color = color;
        }
    }
}
