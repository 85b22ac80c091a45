//! A scene's tree, flattened into world space in scene order. Nothing here depends on the view.

use std::sync::OnceLock;

use glam::{DAffine3, DVec3};

use super::assets::Assets;
use super::node::{Mesh, Node};
use super::pose::{Pose, Sphere};
use super::slots::Slots;
use super::{Bounds, Camera, Light};

/// One instance of a node's mesh.
#[derive(Clone, Debug)]
pub(crate) struct PlacedObject {
    pub(crate) pose: Pose,
    pub(crate) node: usize,
    pub(crate) instance: usize,
    pub(crate) mesh: usize,
    pub(crate) id: u32,
    pub(crate) presence: Presence,
}

/// One that has been removed keeps its place for a while, but its node and its mesh may be gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Shown,
    Hidden,
    Removed,
}

/// A node at its place in scene order.
#[derive(Clone, Debug)]
struct Visit {
    node: usize,
    /// The place of its parent, and the place after all that is below it.
    parent: Option<usize>,
    end: usize,
    first_object: usize,
    /// The ids that come before its own.
    ids_before: u32,
    transform: DAffine3,
    presence: Presence,
}

/// That of an object that is not shown. No frustum sees it.
const NO_SPHERE: Sphere = Sphere { center: DVec3::ZERO, radius: f64::NEG_INFINITY };

#[derive(Clone, Debug, Default)]
pub(crate) struct World {
    pub(crate) objects: Vec<PlacedObject>,
    pub(crate) spheres: Vec<Sphere>,
    /// The primitives of all the objects.
    pub(crate) parts: u64,
    pub(crate) lights: Vec<Light>,
    /// Each with its node.
    pub(crate) cameras: Vec<(Camera, usize)>,
    extents: OnceLock<Extents>,
    visits: Vec<Visit>,
    /// The place there of each node, those of the nodes that have a light or a camera, and the count of visits and objects that are removed.
    places: Vec<Option<usize>>,
    fixtures: Vec<usize>,
    removed: usize,
    /// The ids up to the end of the last node's.
    ids: u32,
}

/// The box around everything, and that around all that can take part in a shadow. The second leaves out the largest part if
/// that is flat, as a floor is, since a shadow that falls on it or from it has another part in line.
pub(crate) type Extents = [Option<Bounds>; 2];

impl World {
    pub(super) fn new(nodes: &Slots<Node>, meshes: &[Mesh]) -> Self {
        let mut children = vec![Vec::new(); nodes.len()];
        let mut pending = Vec::new();
        for index in nodes.in_order().into_iter().rev() {
            match nodes[index].parent {
                Some(parent) => children[parent.index].push(index),
                None => pending.push((index, None)),
            }
        }
        let mut world = Self::default();
        while let Some((index, parent)) = pending.pop() {
            pending.extend(children[index].iter().map(|&child| (child, Some(world.visits.len()))));
            world.append(index, parent, nodes, meshes);
        }
        for place in (0..world.visits.len()).rev() {
            if let Visit { parent: Some(parent), end, .. } = world.visits[place] {
                world.visits[parent].end = world.visits[parent].end.max(end);
            }
        }
        world.list_fixtures(nodes);
        world
    }

    fn append(&mut self, index: usize, parent: Option<usize>, nodes: &[Node], meshes: &[Mesh]) {
        let (node, place) = (&nodes[index], self.visits.len());
        let ids_before = self.ids.wrapping_add(node.skipped_ids);
        self.ids = ids_before.wrapping_add(node.objects() as u32);
        self.parts += parts_of(node, meshes);
        self.places.resize(nodes.len(), None);
        self.places[index] = Some(place);
        self.fixtures.extend(is_fixture(node).then_some(place));
        let (first_object, transform, presence) = (self.objects.len(), DAffine3::IDENTITY, Presence::Shown);
        self.visits.push(Visit { node: index, parent, end: place + 1, first_object, ids_before, transform, presence });
        self.work_out(place, node, meshes);
    }

    /// Works out the `node` at a `place`, after its parent.
    fn work_out(&mut self, place: usize, node: &Node, meshes: &[Mesh]) {
        let parent = self.visits[place].parent.map(|parent| &self.visits[parent]);
        let transform = parent.map_or(DAffine3::IDENTITY, |parent| parent.transform) * node.transform;
        let is_hidden = node.is_hidden || parent.is_some_and(|parent| parent.presence == Presence::Hidden);
        let (visit, presence) = (&mut self.visits[place], if is_hidden { Presence::Hidden } else { Presence::Shown });
        (visit.transform, visit.presence) = (transform, presence);
        let Some(mesh) = node.mesh else { return };
        let first_id = node.id.unwrap_or(visit.ids_before.wrapping_add(1));
        for (instance, copy) in node.instances.as_deref().unwrap_or(&[DAffine3::IDENTITY]).iter().enumerate() {
            let pose = Pose::new(if node.is_mesh_in_world { *copy } else { transform * *copy });
            let (mesh, id) =
                (node.instance_meshes.get(instance).unwrap_or(&mesh).index, first_id.wrapping_add(instance as u32));
            let (at, sphere) =
                (visit.first_object + instance, if is_hidden { NO_SPHERE } else { pose.sphere(meshes[mesh].bounds) });
            let object = PlacedObject { pose, node: visit.node, instance, mesh, id, presence };
            if at < self.objects.len() {
                (self.objects[at], self.spheres[at]) = (object, sphere);
            } else {
                self.objects.push(object);
                self.spheres.push(sphere);
            }
        }
    }

    fn list_fixtures(&mut self, nodes: &[Node]) {
        self.lights.clear();
        self.cameras.clear();
        for &Visit { node, transform, presence, .. } in self.fixtures.iter().map(|&place| &self.visits[place]) {
            let light = nodes[node].light.filter(|_| presence == Presence::Shown);
            self.lights.extend(light.map(|light| light.transformed(&transform)));
            self.cameras.extend(nodes[node].camera.map(|lens| (Camera::new(transform, lens), node)));
        }
    }

    /// Catches up with the nodes that were `edited`, among which the new ones are roots. That list is used up.
    pub(super) fn follow(&mut self, edited: &mut Vec<usize>, nodes: &[Node], meshes: &[Mesh]) {
        let (known, mut has_fixture) = (self.visits.len(), false);
        for index in edited.iter_mut() {
            if self.places.get(*index).is_none_or(Option::is_none) {
                self.append(*index, None, nodes, meshes);
                has_fixture |= is_fixture(&nodes[*index]);
            }
            *index = self.places[*index].unwrap_or(known);
        }
        edited.sort_unstable();
        let mut done = 0;
        for first in edited.drain(..).take_while(|&place| place < known) {
            for place in first.max(done)..self.visits[first].end {
                if self.visits[place].presence != Presence::Removed {
                    let node = &nodes[self.visits[place].node];
                    self.work_out(place, node, meshes);
                    has_fixture |= is_fixture(node);
                }
                done = place + 1;
            }
        }
        if has_fixture {
            self.list_fixtures(nodes);
        }
        self.extents = OnceLock::new();
    }

    /// Takes out a node and all below it. It gives those, and the node that comes next.
    pub(super) fn remove(&mut self, index: usize, nodes: &[Node], meshes: &[Mesh]) -> (Vec<usize>, Option<usize>) {
        let first = self.places[index].expect("every node has a place");
        let (end, mut removed) = (self.visits[first].end, Vec::new());
        let ids_before = self.visits[first].ids_before.wrapping_sub(nodes[index].skipped_ids);
        for visit in self.visits[first..end].iter_mut().filter(|visit| visit.presence != Presence::Removed) {
            let node = &nodes[visit.node];
            let objects = visit.first_object..visit.first_object + node.objects();
            self.objects[objects.clone()].iter_mut().for_each(|object| object.presence = Presence::Removed);
            self.spheres[objects].fill(NO_SPHERE);
            (visit.presence, self.places[visit.node]) = (Presence::Removed, None);
            (self.parts, self.removed) = (self.parts - parts_of(node, meshes), self.removed + 1 + node.objects());
            removed.push(visit.node);
        }
        if removed.iter().any(|&index| is_fixture(&nodes[index])) {
            self.fixtures.retain(|place| !(first..end).contains(place));
            self.list_fixtures(nodes);
        }
        let next = self.visits[end..].iter().find(|visit| visit.presence != Presence::Removed).map(|visit| visit.node);
        self.ids = if next.is_none() { ids_before } else { self.ids };
        self.extents = OnceLock::new();
        (removed, next)
    }

    /// Whether it is time for a new one, with no gaps.
    pub(super) fn is_mostly_removed(&self) -> bool {
        2 * self.removed > self.visits.len() + self.objects.len()
    }

    pub(crate) fn shown(&self) -> impl Iterator<Item = &PlacedObject> + Clone {
        self.objects.iter().filter(|object| object.presence == Presence::Shown)
    }

    /// These must be the `assets` of its scene.
    pub(crate) fn extents(&self, assets: &Assets) -> Extents {
        *self.extents.get_or_init(|| {
            let parts = self.shown().flat_map(|object| {
                let geometries = assets.primitives[assets.meshes[object.mesh].primitives.clone()]
                    .iter()
                    .map(|(geometry, _)| &geometry.0);
                geometries
                    .filter_map(|geometry| Some((geometry.area_bounds?.transformed(&object.pose.transform), geometry)))
            });
            let size = |(bounds, _): &(Bounds, _)| bounds.size().length();
            let largest = parts.clone().enumerate().max_by(|(_, a), (_, b)| size(a).total_cmp(&size(b)));
            let floor = largest.filter(|(_, (_, geometry))| geometry.flat_span().is_some()).map(|(number, _)| number);
            let boxes = parts.map(|(bounds, _)| bounds);
            let others = boxes.clone().enumerate().filter(|&(number, _)| Some(number) != floor);
            [boxes.reduce(Bounds::union), others.map(|(_, bounds)| bounds).reduce(Bounds::union)]
        })
    }
}

fn is_fixture(node: &Node) -> bool {
    node.light.is_some() || node.camera.is_some()
}

fn parts_of(node: &Node, meshes: &[Mesh]) -> u64 {
    node.mesh.map_or(0, |mesh| meshes[mesh.index].primitives.len() as u64 * node.objects() as u64)
}
