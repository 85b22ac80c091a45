//! Lists what casts a shadow into one map. Both sides of a triangle do, and all of it is one visibility run.

use std::sync::Arc;

use super::projector::Projector;
use crate::error::Result;
use crate::plan::RenderSettings;
use crate::plan::Strokes;
use crate::plan::destination::Destination;
use crate::plan::draw_list::{DrawList, Viewing};
use crate::plan::frustum::Extent;
use crate::plan::material::Demands;
use crate::plan::output::Outputs;
use crate::plan::part::Part;
use crate::plan::resources::Resources;
use crate::scene::cluster::CLUSTER_TRIANGLES;
use crate::scene::world::World;
use crate::scene::{FogView, Scene};

pub(super) fn demands(strokes: Strokes) -> Demands {
    Demands { is_colorless: true, are_casters: true, most_taps: 1, strokes, ..Demands::default() }
}

/// The `resources` must be the scene's, for those [`demands`].
pub(super) fn list(
    list: &mut DrawList,
    projector: &Projector,
    (scene, world): (&Scene, &World),
    resources: &Arc<Resources>,
) -> Result<()> {
    let (camera, [width, height]) = (&projector.camera, projector.size.to_array());
    let (into, settings) = (
        &Destination::frame(width, height),
        &RenderSettings { outputs: Outputs::KEYS, ..RenderSettings::new(width, height) },
    );
    let (frustum, _) =
        list.begin(Viewing { camera, fog: &FogView::default(), lights: &[], environment: None, into, settings })?;
    list.uniforms = list.uniforms.in_3d(&camera.lens);
    list.resources.clone_from(resources);
    for (object, sphere) in world.objects.iter().zip(&world.spheres) {
        let Some(center) = frustum.sees(sphere).filter(|&center| frustum.may_cover_pixel(center, sphere.radius)) else {
            continue;
        };
        let (sources, placement) =
            (scene.assets.meshes[object.mesh].primitives.clone(), frustum.placement(&object.pose, sphere, false)?);
        for source in sources.filter(|&source| resources.templates[source].triangles > 0) {
            let part = Part {
                depth: -center.z as f32,
                placement: list.placements.len() as u32,
                ..resources.templates[source]
            };
            let bounds =
                scene.assets.primitives[source].0.bounds().filter(|_| part.triangles as usize > CLUSTER_TRIANGLES);
            match bounds.map(|bounds| Extent::of(&bounds, &frustum.to_view(&object.pose.transform))) {
                None => list.parts.push(part),
                Some(extent) => list
                    .parts
                    .extend(frustum.may_see_box(&extent).then(|| Part { depth: extent.depth() as f32, ..part })),
            }
        }
        list.placements.push(placement);
    }
    list.finish(into)
}
