//! Finds the objects in view and places them. A crowd is shared among the threads, if this is one of a pool's.

use glam::DVec3;
use rayon::prelude::*;

use super::frustum::Frustum;
use crate::error::Result;
use crate::lanes::Scalar;
use crate::rules::transform::Placement;
use crate::scene::Scene;
use crate::scene::cluster::CLUSTER_TRIANGLES;
use crate::scene::world::World;

/// The objects that one thread looks at in one go.
const SHARE: usize = 512;

/// An object in view.
pub(super) struct VisibleObject {
    pub(super) placement: Placement<Scalar>,
    /// Its place in the world's list, and its mesh.
    pub(super) object: usize,
    pub(super) mesh: usize,
    /// Its sphere in view space.
    pub(super) center: DVec3,
    pub(super) radius: f64,
    /// Whether its mesh has more than one cluster's triangles.
    pub(super) has_clusters: bool,
}

/// The visible of each share of the objects.
#[derive(Default)]
pub(super) struct VisibleObjects(Vec<Vec<VisibleObject>>);

impl VisibleObjects {
    /// The objects in view, in scene order.
    pub(super) fn find(
        &mut self,
        scene: &Scene,
        world: &World,
        frustum: &Frustum,
    ) -> Result<impl Iterator<Item = &VisibleObject>> {
        let look = |(share, found): (usize, &mut Vec<VisibleObject>)| {
            found.clear();
            for (index, sphere) in world.spheres.iter().enumerate().skip(share * SHARE).take(SHARE) {
                let Some(center) = frustum.sees(sphere) else { continue };
                let object = &world.objects[index];
                let has_clusters = scene.assets.meshes[object.mesh].triangles > CLUSTER_TRIANGLES as u64;
                let placement = frustum.placement(&object.pose, sphere, has_clusters).map_err(|error| {
                    error.within(format_args!("node {} ({:?})", object.node, scene.tree.nodes[object.node].name))
                })?;
                found.push(VisibleObject {
                    placement,
                    object: index,
                    mesh: object.mesh,
                    center,
                    radius: sphere.radius,
                    has_clusters,
                });
            }
            Ok(())
        };
        self.0.resize_with(world.spheres.len().div_ceil(SHARE), Vec::new);
        // From outside a pool, waking its threads would take longer than the work. After a failure the shares are gone
        // through in order, so that the error is always the first one.
        let in_pool = rayon::current_thread_index().is_some();
        if !in_pool || self.0.par_iter_mut().enumerate().try_for_each(look).is_err() {
            self.0.iter_mut().enumerate().try_for_each::<_, Result<()>>(look)?;
        }
        Ok(self.0.iter().flatten())
    }
}
