//! Lists a caller's batches, in the order given.
//!
//! Projected batches and those in 3D need different uniforms, so each stretch of one kind has a list of its own. So has
//! a mask that is tested at each sample, if it would else come after the list's visibility run.

use super::batch_check::{bounds, check};
use super::destination::Destination;
use super::draw_list::{DrawList, Viewing};
use super::frustum::Frustum;
use super::material::Demands;
use super::part::Part;
use super::resources::Resources;
use super::{Batch, DrawSettings, RenderSettings, Samples};
use crate::error::Result;
use crate::rules::state::*;
use crate::scene::Blend;
use crate::scene::pose::Pose;
use crate::shading::features::DISPLAY_BLEND;

/// Lists as many of the `batches` from `first` on as can share a list, and gives their end. The settings must be valid.
pub(super) fn list_batches(
    list: &mut DrawList,
    batches: &[Batch],
    first: usize,
    (settings, picture): (&DrawSettings, &RenderSettings),
    into: &mut Destination,
) -> Result<usize> {
    let (camera, fog, lights) = (&settings.camera(), &settings.fog, &settings.lights);
    let environment = settings.environment.as_ref();
    let (frustum, mut demands) = list.begin(Viewing { camera, fog, lights, environment, into, settings: picture })?;
    let is_3d = batches.get(first).is_some_and(|batch| batch.transform.is_some());
    if is_3d {
        camera.lens.require_no_distortion()?;
        list.uniforms = list.uniforms.in_3d(&camera.lens);
    } else {
        list.placements.push(Frustum::identity());
    }
    Resources::emptied(&mut list.resources);
    let (mut end, mut in_first_run) = (first, true);
    for batch in batches[first..].iter().take_while(|batch| batch.transform.is_some() == is_3d) {
        if !in_first_run && list.samples != Samples::One && may_sample_mask(batch) {
            break;
        }
        demands = demands.after(batch.material);
        let repeats = end > first && std::ptr::eq(batch.material, batches[end - 1].material);
        let part =
            add(list, batch, repeats, &frustum, demands).map_err(|error| error.within(format_args!("batch {end}")))?;
        if let Some(part) = part {
            in_first_run &= resolves_by_depth(part.state);
            list.parts.push(Part { state: part.state & !bits_if(!in_first_run, SAMPLED_MASK), ..part });
        }
        end += 1;
    }
    Resources::own(&mut list.resources).add_environment(environment, demands);
    into.holds_display_light = demands.features & DISPLAY_BLEND != 0;
    into.has_clear_background = false;
    list.finish(into).map(|()| end)
}

fn may_sample_mask(Batch { material, .. }: &Batch) -> bool {
    material.alpha_cutoff.is_some() && (material.blend == Blend::Opaque || material.shading.shows_data())
}

/// Gives a batch's part, unless it has no triangles or is out of view. It `repeats` if it has the last one's material, as
/// particles do.
fn add(list: &mut DrawList, batch: &Batch, repeats: bool, frustum: &Frustum, demands: Demands) -> Result<Option<Part>> {
    if !repeats {
        batch.material.validate().map_err(|error| error.within("material"))?;
    }
    check(batch, frustum.perspective)?;
    let part = Resources::own(&mut list.resources).add_batch(batch, repeats, demands)?;
    let Some(pose) = batch.transform.filter(|_| part.triangles > 0).map(Pose::new) else {
        return Ok(Some(part).filter(|part| part.triangles > 0));
    };
    let sphere = pose.sphere(bounds(batch));
    let Some(center) = frustum.for_culling(list.resources.has_strokes.then_some(demands.strokes)).sees(&sphere) else {
        list.stats.parts_culled += 1;
        return Ok(None);
    };
    let (placement, number) = (frustum.placement(&pose, &sphere, false)?, list.placements.len());
    list.placements.push(placement);
    Ok(Some(Part { depth: -center.z as f32, ..part.placed(number, &placement) }))
}
