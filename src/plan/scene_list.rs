//! Lists what a camera sees of a scene: it culls, orders, and skips what fog hides.

use glam::DAffine3;

use super::RenderSettings;
use super::destination::Destination;
use super::draw_list::{DrawList, Viewing};
use super::frustum::{Extent, Frustum};
use super::order::{OrderedParts, is_sorted};
use super::part::Part;
use super::resources::Resources;
use super::shadows::receiving;
use super::skip::FogSkipper;
use super::visible::{VisibleObject, VisibleObjects};
use crate::error::Result;
use crate::lanes::I;
use crate::rules::state::*;
use crate::scene::ground::{self, Ground};
use crate::scene::pose::Pose;
use crate::scene::world::World;
use crate::scene::{Camera, Color, FogView, Scene};
use crate::shading::features::*;

/// What a list is for.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// The picture itself, with any ground.
    View(Option<Ground>),
    /// Only the glass that refracts.
    GlassDepth,
    BehindGlass(Option<Ground>),
}

/// Its memory is used again from frame to frame.
#[derive(Default)]
pub(super) struct SceneLister {
    ordered: OrderedParts,
    visible: VisibleObjects,
    skipper: FogSkipper,
}

impl SceneLister {
    /// The size and the lens must be valid, and the rest is checked here.
    pub(super) fn list(
        &mut self,
        list: &mut DrawList,
        (scene, world): (&Scene, &World),
        camera: &Camera,
        settings: &RenderSettings,
        into: &Destination,
        role: Role,
    ) -> Result<Frustum> {
        let (ground, peeling) = match role {
            // Glass can show an image of what is behind it only if the scene is all that there is.
            Role::View(ground) => (
                ground,
                bits_if(settings.outputs.has_color() && (!into.is_target || into.background.is_some()), REFRACTS),
            ),
            Role::GlassDepth => (None, REFRACTS | PEELED),
            Role::BehindGlass(ground) => (ground, REFRACTS | PEELED),
        };
        let (Self { ordered, visible, skipper }, fog, environment) =
            (self, &FogView::new(&scene.fog)?, scene.environment.as_ref());
        let (frustum, mut demands) =
            list.begin(Viewing { camera, fog, lights: &world.lights, environment, into, settings })?;
        let shows_environment = scene.shows_environment
            && demands.features & ENVIRONMENT != 0
            && !into.is_target
            && into.background.is_none();
        list.uniforms.environment.shows = I(shows_environment.into());
        let background =
            if shows_environment { Color::BLACK } else { into.background.unwrap_or(scene.background_color()) };
        list.uniforms = list.uniforms.in_3d(&camera.lens).over(background, fog, settings)?;
        (demands.features, demands.has_ground) =
            (demands.features | peeling | receiving(scene, world, settings), ground.is_some());
        list.is_all_rare |= demands.features & SURROUNDINGS != 0 || demands.has_ground;
        Resources::keep_current(&mut list.resources, scene, demands)?;
        // Points and lines reach past their boxes.
        let has_strokes = list.resources.has_strokes;
        list.is_all_rare |= has_strokes && list.resources.materials.features & RARE_FEATURES != 0;
        let (outlined, culling) =
            (bits_if(!list.is_all_rare, RARE_FEATURES), frustum.for_culling(has_strokes.then_some(settings.strokes)));
        ordered.clear();
        let has_reach = skipper.begin(fog, &list.uniforms, &frustum, list.outputs.has_data());
        let skips =
            has_reach && settings.skip_fogged && !has_strokes && list.resources.materials.features & UNTONED == 0;

        // An opaque part with a depth state of its own ends the first run, so that scene order holds.
        let mut in_first_run = true;
        for &VisibleObject { placement, object, mesh, center, radius, has_clusters } in
            visible.find(scene, world, &culling)?
        {
            list.objects.push(object as u32);
            let (mesh, object) = (&scene.assets.meshes[mesh], &world.objects[object]);
            let in_fog = skips && skipper.may_be_past_reach(center, radius);
            let mut to_view = None;
            for source in mesh.primitives.clone() {
                let part = list.resources.templates[source].placed(list.placements.len(), &placement);
                if matches!(role, Role::GlassDepth) && part.features & REFRACTS == 0 {
                    continue;
                }
                let mut part = Part { depth: -center.z as f32, ..part };
                in_first_run &= resolves_by_depth(part.state) || part.state & BLENDED != 0;
                let joins_first_run = in_first_run && resolves_by_depth(part.state);
                // Most parts of a crowd of small objects are not worth a box of their own.
                if joins_first_run
                    && !has_clusters
                    && !in_fog
                    && (!skips || part.features & FOGGED != 0)
                    && part.features & outlined == 0
                    && part.triangles > 0
                {
                    list.parts.push(part);
                    continue;
                }
                let geometry = &scene.assets.primitives[source].0;
                let Some(bounds) = geometry.bounds() else { continue };
                let to_view = to_view.get_or_insert_with(|| frustum.to_view(&object.pose.transform));
                let extent = Extent::of(&bounds, to_view);
                if !culling.may_see_box(&extent) {
                    continue;
                }
                list.rare_outlines.extend((part.features & outlined != 0).then(|| frustum.outline(&extent)));
                if part.features & REFRACTS != 0 {
                    let own @ [low, high] = frustum.outline(&extent);
                    list.glass_outline = Some(list.glass_outline.map_or(own, |[a, b]| [a.min(low), b.max(high)]));
                }
                part.depth = extent.depth() as f32;
                if joins_first_run {
                    if skips {
                        skipper.note_first_run(list.parts.len(), &part, &extent);
                    }
                    list.parts.push(part);
                    continue;
                }
                if is_sorted(settings.order, part.state) {
                    part.state |= SORTED;
                    if let Some(corners) = geometry.0.flat_span().filter(|_| !settings.strokes.wireframe) {
                        ordered.coplanar.add(ordered.len(), corners, to_view, part.triangles);
                    }
                }
                ordered.add(part, extent);
            }
            list.place(placement, object.id, &object.pose.transform, &frustum);
        }

        let listed = list.parts.len() + ordered.len();
        list.stats.parts_culled = world.parts - listed as u64;
        if let Some(ground) = ground {
            let (pose, bounds) = (Pose::new(ground.transform()), ground::SQUARE.bounds());
            let placement = frustum.placement(&pose, &pose.sphere(bounds), false)?;
            let mut part =
                list.resources.templates[scene.assets.primitives.len()].placed(list.placements.len(), &placement);
            part.state |= bits_if(is_sorted(settings.order, part.state), SORTED);
            // Whole parts go by their middles, and all the others lie over this one.
            let mut extent = Extent::of(&ground.bounds(), &frustum.to_view(&DAffine3::IDENTITY));
            (extent.center.z, extent.half.z) = (-extent.farthest(), 2.0 * extent.half.z);
            ordered.add(part, extent);
            list.place(placement, 0, &pose.transform, &frustum);
        }
        ordered.arrange(&frustum, &mut list.key_planes);
        if demands.is_colorless {
            ordered.keep_only_data();
            list.stats.parts_culled = world.parts - (list.parts.len() + ordered.len()) as u64;
        }
        let listed = list.parts.len() + ordered.len();
        if skips {
            ordered.skip_fogged(skipper);
            skipper.skip_first_run(&mut list.parts);
        }
        ordered.append(&mut list.parts, &mut list.sorted_runs);
        list.stats.parts_fogged = (listed - list.parts.len()) as u64;
        list.finish(into).map(|()| frustum)
    }
}
