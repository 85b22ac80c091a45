//! Plans the passes that come before a view's own: the maps for occlusion, the two images of a ground, and the lights' maps.
//!
//! Those that do not depend on the camera come first, so that the next view of a batch finds them in place.

mod casters;
mod even;
mod fit;
mod polytope;
mod projector;

use std::sync::Arc;

use glam::DVec3;
use rayon::prelude::*;

use self::even::{EvenLight, GroundImage};
use self::fit::Fit;
use self::projector::Projector;
use super::draw_list::{DrawList, with_sun};
use super::frustum::{Extent, Frustum};
use super::resources::Resources;
use super::{RenderSettings, Strokes};
use crate::error::{Error, Result};
use crate::lanes::{F, I, Scalar};
use crate::rules::state::bits_if;
use crate::scene::ground::Ground;
use crate::scene::world::World;
use crate::scene::{Bounds, Camera, FogView, Light, LightKind, Scene};
use crate::shading::features::{FOGGED, GROUND, OCCLUDED, SCATTERS, SHADOWED};
use crate::shading::records::*;

/// The texels that all the lights' maps may have. They share three quarters of that, since each map is rounded up.
const MOST_TEXELS: usize = 1 << 24;
/// A light's texels for a picture of 1920x1080. They go with the root of its pixels, since a small picture needs more for each.
const TEXELS_AT_1080: f64 = 3e6;
/// With fewer objects than this in all the maps together, waking the threads takes longer than listing them.
const LEAST_SHARED_OBJECTS: usize = 1 << 15;

/// Whether lights fall on anything with these settings.
fn is_lit(settings: &RenderSettings) -> bool {
    settings.outputs.has_color()
        && !settings.view.is_some_and(|view| view.shows_data() || view == crate::scene::Shading::Unlit)
}

fn can_cast(light: &Light) -> bool {
    (light.is_local() || light.kind == LightKind::Directional) && light.intensity > 0.0
}

/// The features with which a scene's lit materials receive shadows.
pub(super) fn receiving(scene: &Scene, world: &World, settings: &RenderSettings) -> i32 {
    let mut lights = with_sun(&world.lights, scene.environment.as_ref());
    let is_shadowed = lights.any(|light| can_cast(&light) && (scene.shadows || light.casts_shadow));
    bits_if(is_lit(settings), bits_if(is_shadowed, SHADOWED) | bits_if(scene.occlusion, OCCLUDED))
}

/// Whether a view of a scene may take such passes.
pub(crate) fn has_shadows(scene: &Scene, settings: &RenderSettings) -> bool {
    receiving(scene, scene.world(), settings) != 0 || (scene.ground && is_lit(settings))
}

/// Its memory is used again from frame to frame.
#[derive(Default)]
pub(super) struct Shadows {
    pub(super) ground: Option<Ground>,
    resources: Arc<Resources>,
    /// The maps in the order of their passes, each with its list. Those for occlusion have weights.
    maps: Vec<Projector>,
    lists: Vec<DrawList>,
    weights: Vec<f64>,
    ground_maps: Vec<ShadowMap<Scalar>>,
    /// The lights' maps as they are fitted, each with whether it serves this view alone and its light's record.
    fitted: Vec<(bool, usize, Projector)>,
    of_light: Vec<Projector>,
    /// The passes at the start that are the last view's too.
    pub(super) kept: usize,
}

/// One of those passes.
pub(super) enum Pass<'a> {
    Map(&'a DrawList),
    Rule(RuleRecord<Scalar>, &'a [ShadowMap<Scalar>]),
}

/// What a view's passes are planned from.
#[derive(Clone, Copy)]
pub(super) struct Viewed<'a> {
    pub(super) scene: &'a Scene,
    pub(super) world: &'a World,
    pub(super) camera: &'a Camera,
    pub(super) frustum: &'a Frustum,
    pub(super) settings: &'a RenderSettings,
}

impl Shadows {
    /// This comes before a frame, or before the first view of a batch.
    pub(super) fn begin(&mut self, scene: Option<(&Scene, &RenderSettings)>) {
        self.ground = scene.filter(|(_, settings)| is_lit(settings)).and_then(|(scene, _)| Ground::of(scene));
        self.maps.clear();
        self.weights.clear();
        self.kept = 0;
    }

    fn ground_passes(&self) -> usize {
        2 * usize::from(self.ground.is_some())
    }

    pub(super) fn passes(&self) -> usize {
        self.maps.len() + self.ground_passes()
    }

    pub(super) fn pass(&self, number: usize) -> Pass<'_> {
        let rule = |kind, ground| RuleRecord { kind: I(kind), ground, ..RuleRecord::zero() };
        match (number.checked_sub(self.weights.len()), self.ground.map(GroundImage)) {
            (Some(0), Some(image)) => {
                Pass::Rule(rule(RULE_GROUND, image.rule(self.ground_maps.len())), &self.ground_maps)
            }
            (Some(1), Some(image)) => Pass::Rule(rule(RULE_GROUND_BLUR, image.rule(number - 1)), &[]),
            (None, _) => Pass::Map(&self.lists[number]),
            _ => Pass::Map(&self.lists[number - self.ground_passes()]),
        }
    }

    /// Plans the passes for a view, and tells its `list` of them. It `follows` another view if nothing else has changed since.
    pub(super) fn plan(&mut self, list: &mut DrawList, viewed: Viewed, follows: bool) -> Result<()> {
        let Viewed { scene, world, frustum, settings, .. } = viewed;
        let features = receiving(scene, world, settings);
        if features == 0 && self.ground.is_none() {
            return Ok(());
        }
        // A ground is in no map, so a flat part that stands on it must be.
        let [all, casters] = [0, usize::from(self.ground.is_none())].map(|which| world.extents(&scene.assets)[which]);
        // Even a lone flat part shades the air.
        let in_air = all.filter(|_| list.fog_features & SCATTERS != 0);
        let (Some(all), Some(casters)) = (all, casters.or(in_air)) else { return Ok(()) };
        let even = EvenLight { lights: &world.lights, environment: scene.environment.as_ref() };
        if !follows && (features & OCCLUDED != 0 || self.ground.is_some()) {
            even.add_maps([all, casters], features & OCCLUDED == 0, &mut self.maps, &mut self.weights);
            self.ground_maps.clear();
            self.ground
                .map(|ground| GroundImage(ground).add_records(&self.maps, &self.weights, &mut self.ground_maps))
                .transpose()?;
        }
        self.fit_lights(list, viewed, [all, in_air.unwrap_or(casters)])?;

        let (first, fitted) = (self.weights.len(), self.fitted.iter().map(|&(.., map)| map));
        let same = first + fitted.clone().zip(&self.maps[first..]).take_while(|(map, last)| map == *last).count();
        self.maps.truncate(first);
        self.maps.extend(fitted);
        self.kept = if follows { same + self.ground_passes() } else { 0 };
        self.list_casters(scene, world, settings.strokes, if follows { same } else { 0 })?;

        let to_world = frustum.to_world();
        let reach = all.size().length() + all.center().distance(to_world.translation);
        let reach = reach + self.ground.map_or(0.0, |ground| ground.radius);
        for (number, map) in self.maps.iter().enumerate() {
            let record =
                map.record(&to_world, reach, number + if number < first { 0 } else { self.ground_passes() })?;
            list.shadow_maps
                .push(ShadowMap { weight: F(self.weights.get(number).map_or(0.0, |&weight| weight as f32)), ..record });
        }
        list.uniforms.occlusion = OcclusionTerms {
            maps: MapRange { first: I(0), count: I(first as i32) },
            lift: even::lift(&casters, reach),
        };
        for (number, &(_, light, _)) in self.fitted.iter().enumerate().rev() {
            let maps = &mut list.lights[light].maps;
            *maps = MapRange { first: I((first + number) as i32), count: maps.count + 1 };
        }
        if let Some(ground) = self.ground {
            list.uniforms.ground = GroundTerms { map: I(list.shadow_maps.len() as i32), even_light: even.on_ground() };
            list.shadow_maps.push(GroundImage(ground).record(&to_world, first + 1));
        }
        Ok(())
    }

    fn fit_lights(&mut self, list: &mut DrawList, viewed: Viewed, [all, casters]: [Bounds; 2]) -> Result<()> {
        let Viewed { scene, world, camera, frustum, .. } = viewed;
        let lights =
            with_sun(&world.lights, scene.environment.as_ref()).filter(|light| light.kind != LightKind::Ambient);
        let receivers = |light: &Light| {
            if scene.shadows || light.casts_shadow { SHADOWED } else { bits_if(self.ground.is_some(), GROUND) }
        };
        let lights = lights.enumerate().filter(|(_, light)| can_cast(light) && receivers(light) != 0);
        lights.clone().for_each(|(number, light)| list.lights[number].receivers = I(receivers(&light)));

        let is_all_fogged = list.parts.iter().all(|part| part.features & FOGGED != 0);
        let fog = FogView::new(&scene.fog)?;
        let mut receivers = self.ground.map_or(all, |ground| all.union(ground.bounds()));
        let mut depths = [camera.lens.near, camera.lens.far];
        if list.fog_features & SCATTERS != 0 {
            // The air receives too, from the eye to well past the scene, wherever the lens's planes are.
            let Bounds { min, max } = receivers.union(Bounds::of_point(camera.eye()));
            receivers = Bounds { min: min - all.size().length(), max: max + all.size().length() };
            depths = [depths[0].min(0.0), f64::INFINITY];
        }
        depths[1] = depths[1].min(if is_all_fogged { fog.reach() } else { f64::INFINITY });
        let fit = Fit { frustum, depths, nearest: nearest(list, viewed), all, casters, receivers };
        let (count, pixels) = (lights.clone().count(), (list.grid.width * list.grid.height) as f64);
        let mut texels =
            (TEXELS_AT_1080 * (pixels / (1920.0 * 1080.0)).sqrt()).min(0.75 * MOST_TEXELS as f64 / count.max(1) as f64);
        loop {
            self.fitted.clear();
            for (number, light) in lights.clone() {
                let placed = if light.follows_camera {
                    Light { follows_camera: false, ..light }.transformed(&frustum.to_world())
                } else {
                    light
                };
                let is_own = !fit.add(&placed, texels, &mut self.of_light) || light.follows_camera;
                self.fitted.extend(self.of_light.drain(..).map(|map| (is_own, number, map)));
            }
            if self.fitted.iter().map(|(.., map)| map.texels()).sum::<usize>() <= MOST_TEXELS {
                self.fitted.sort_by_key(|&(is_own, ..)| is_own);
                return Ok(());
            } else if texels < 256.0 {
                return Err(Error::limit(format!(
                    "the shadows of {count} lights are past the limit of {} MiB",
                    MOST_TEXELS >> 18
                )));
            }
            texels /= 2.0;
        }
    }

    /// Lists the maps from the `first` on.
    fn list_casters(&mut self, scene: &Scene, world: &World, strokes: Strokes, first: usize) -> Result<()> {
        let demands = casters::demands(strokes);
        if !self.resources.are_current(scene, demands) {
            // They can be patched only once no list shares them.
            let none = Arc::default();
            self.lists.iter_mut().for_each(|list| list.resources.clone_from(&none));
            Resources::keep_current(&mut self.resources, scene, demands)?;
        }
        self.lists.resize_with(self.lists.len().max(self.maps.len()), DrawList::default);
        let (lists, maps, resources) = (&mut self.lists[first..self.maps.len()], &self.maps[first..], &self.resources);
        let list = |(list, map)| casters::list(list, map, (scene, world), resources);
        let is_shared = maps.len() * world.objects.len() >= LEAST_SHARED_OBJECTS;
        // After a failure they are gone through in order, so that the error is always the first one.
        if is_shared && lists.par_iter_mut().zip(maps).try_for_each(list).is_ok() {
            return Ok(());
        }
        lists.iter_mut().zip(maps).try_for_each(|(list, map)| casters::list(list, map, (scene, world), resources))
    }
}

/// About the least view depth of what a `list` shows. An object around the eye is taken to be a hundredth of its size away.
fn nearest(list: &DrawList, Viewed { scene, world, frustum, .. }: Viewed) -> f64 {
    let (eye, mut nearest) = (frustum.to_world().translation, f64::INFINITY);
    for &object in &list.objects {
        let (sphere, object) = (&world.spheres[object as usize], &world.objects[object as usize]);
        let Some(bounds) = scene.assets.meshes[object.mesh]
            .bounds
            .filter(|_| 0.5 * sphere.center.distance(eye) - sphere.radius < nearest)
        else {
            continue;
        };
        let (extent, around) =
            (Extent::of(&bounds, &frustum.to_view(&object.pose.transform)), bounds.transformed(&object.pose.transform));
        let gap = (around.min - eye).max(eye - around.max).max(DVec3::ZERO).length();
        nearest = nearest.min(extent.nearest().max(if gap > 0.0 { 0.7 * gap } else { 0.02 * sphere.radius }));
    }
    nearest
}
