//! What a frame draws and in what order. All that is decided for each object is decided here, once, for both back
//! ends. Its memory is used again from frame to frame.

use std::ops::Range;
use std::sync::Arc;

use glam::DVec2;

use super::frustum::{Extent, Frustum};
use super::layout::Grid;
use super::material::Demands;
use super::order::{OrderedParts, is_sorted};
use super::output::Outputs;
use super::resources::{Part, Resources, too_many_triangles};
use super::settings::check_size;
use super::skip::FogSkipper;
use super::visible::{VisibleObject, VisibleObjects};
use super::{Batch, DrawSettings, Output, Rect, RenderSettings, Samples, Stats};
use crate::error::Result;
use crate::lanes::Scalar;
use crate::rules::depth::KeyPlane;
use crate::rules::state::*;
use crate::rules::transform::Placement;
use crate::scene::cluster::CLUSTER_TRIANGLES;
use crate::scene::{Camera, FogMetric, FogView, Light, LightKind, Scene};
use crate::shading::features::*;
use crate::shading::records::{LightRecord, Uniforms};

/// A triangle's id is its cluster's number times the size of a cluster, plus its own place, and has 32 bits.
const MAX_CLUSTERS: u64 = (1 << 32) / CLUSTER_TRIANGLES as u64 - 1;

#[derive(Default)]
pub(crate) struct DrawList {
    pub(crate) grid: Grid,
    pub(crate) samples: Samples,
    pub(crate) outputs: Outputs,
    /// Whether the data outputs need fragments of their own, since those of the colour have several samples or taps.
    pub(crate) has_own_data: bool,
    pub(crate) uniforms: Uniforms<Scalar>,
    pub(crate) lights: Vec<LightRecord<Scalar>>,
    pub(crate) resources: Arc<Resources>,
    pub(crate) placements: Vec<Placement<Scalar>>,
    /// Each placement's object, by its place in the scene's list.
    objects: Vec<u32>,
    /// The picture is as if these were drawn one by one, in this order.
    pub(crate) parts: Vec<Part>,
    /// How many parts at the start form a visibility run.
    pub(crate) first_run: usize,
    /// The clusters of each run whose fragments are drawn from far to near at each sample.
    sorted_runs: Vec<Range<usize>>,
    pub(crate) key_planes: Vec<KeyPlane<Scalar>>,
    pub(crate) clusters: u32,
    pub(crate) stats: Stats,
    /// The lowest and highest corner of each part that has rare features, as shares of the image from its bottom left.
    pub(crate) rare_outlines: Vec<[DVec2; 2]>,
    ordered: OrderedParts,
    visible: VisibleObjects,
    skipper: FogSkipper,
}

/// The features that a frame's fog and lights call for.
fn frame_features(fog: &FogView, lights: &[Light]) -> i32 {
    let is_local = |light: &Light| matches!(light.kind, LightKind::Point | LightKind::Spot { .. });
    let fogged = FOGGED | bits_if(fog.metric == FogMetric::Distance, FOG_BY_DISTANCE);
    bits_if(fog.is_on(), fogged) | bits_if(lights.iter().any(is_local), LOCAL_LIGHTS)
}

/// A mirror turns clockwise into counter-clockwise.
fn mirrored(state: i32) -> i32 {
    let both = KEEP_COUNTER_CLOCKWISE | KEEP_CLOCKWISE;
    if state & both == both { state } else { state ^ both }
}

impl DrawList {
    fn clear(&mut self, grid: Grid, uniforms: Uniforms<Scalar>) {
        (self.grid, self.uniforms, self.stats) = (grid, uniforms, Stats::default());
        (self.samples, self.outputs, self.has_own_data) = Default::default();
        self.sorted_runs.clear();
        self.key_planes.clear();
        self.objects.clear();
        self.lights.clear();
        self.placements.clear();
        self.parts.clear();
        self.rare_outlines.clear();
        self.ordered.clear();
    }

    /// Lists `batches` for a target with that `grid`, having checked all that the caller gave.
    pub(super) fn list_batches(&mut self, batches: &[Batch], settings: &DrawSettings, grid: Grid) -> Result<()> {
        settings.fog.validate()?;
        settings.lens.validate()?;
        let whole = Rect::new(0, 0, grid.width as u32, grid.height as u32);
        let viewport = settings.viewport.unwrap_or(whole);
        check_size("the viewport's size", viewport.width, viewport.height)?;
        let scissor = settings.scissor.unwrap_or(whole).intersection(viewport).intersection(whole);
        let scissor = if scissor.is_empty() { Rect::new(0, 0, 0, 0) } else { scissor };
        self.clear(grid, Uniforms::for_batches(&settings.lens, &settings.fog, viewport, scissor));
        for (index, light) in settings.lights.iter().enumerate() {
            light.validate().map_err(|error| error.within(format_args!("light {index}")))?;
            self.uniforms.add_light(light, &mut self.lights);
        }
        self.placements.push(Frustum::identity());
        let resources = Resources::emptied(&mut self.resources);
        let demands = Demands { features: frame_features(&settings.fog, &settings.lights), ..Demands::default() };
        for (index, batch) in batches.iter().enumerate() {
            batch
                .validate(settings.lens.is_perspective())
                .map_err(|error| error.within(format_args!("batch {index}")))?;
            resources.add_batch(batch, demands)?;
        }
        self.parts.extend(self.resources.templates.iter().filter(|part| part.triangles > 0 && !scissor.is_empty()));
        if self.parts.iter().any(|part| part.features & RARE_FEATURES != 0) {
            self.rare_outlines.push([DVec2::ZERO, DVec2::ONE]);
        }
        self.finish()
    }

    /// Lists what `camera` sees of `scene`. The size and the lens must be valid, and the rest is checked here.
    pub(super) fn list_scene(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<()> {
        let (fog, outputs) = (FogView::new(&scene.fog)?, settings.outputs);
        let (samples, most_taps) = settings.samples_and_taps()?;
        let uniforms = Uniforms::for_scene(&camera.lens, &fog, scene.background_color(), settings, samples)?;
        self.clear(Grid::new(settings.width, settings.height), uniforms);
        (self.samples, self.outputs) = (samples, outputs);
        self.has_own_data = outputs.has_data() && (samples != Samples::One || most_taps > 1);
        let world = scene.world();
        let features = frame_features(&fog, &world.lights)
            | bits_if(outputs.has(Output::Normals), GIVES_NORMAL)
            | bits_if(outputs.has_data(), DATA_BY_ALPHA)
            | bits_if(most_taps > 1, ANISOTROPIC);
        let (view, is_colorless, data_alpha) = (settings.view, !outputs.has_color(), self.uniforms.data_alpha.0);
        let demands = Demands { view, features, is_colorless, samples, most_taps, data_alpha };
        Resources::keep_current(&mut self.resources, scene, demands)?;

        let frustum = Frustum::new(camera, self.grid)?;
        for light in &world.lights {
            self.uniforms.add_light(&frustum.light(light), &mut self.lights);
        }
        let skips = self.skipper.begin(&fog, &self.uniforms, &frustum, self.outputs.has_data()) && settings.skip_fogged;

        // An opaque part with a depth state of its own ends the first run, so that scene order holds.
        let mut in_first_run = true;
        let mut visible = std::mem::take(&mut self.visible);
        for &VisibleObject { placement, object, mesh, center, radius, has_clusters } in
            visible.find(scene, &world, &frustum)?
        {
            self.objects.push(object as u32);
            let (mesh, object) = (&scene.meshes[mesh], &world.objects[object]);
            let in_fog = skips && self.skipper.may_be_past_reach(center, radius);
            let mut to_view = None;
            for source in mesh.primitives.clone() {
                let mut part = Part {
                    placement: self.placements.len() as u32,
                    depth: -center.z as f32,
                    ..self.resources.templates[source]
                };
                part.state = if placement.normal_rows.x.w.0 < 0.0 { mirrored(part.state) } else { part.state };
                in_first_run &= resolves_by_depth(part.state) || part.state & BLENDED != 0;
                let joins_first_run = in_first_run && resolves_by_depth(part.state);
                // Most parts of a crowd of small objects are not worth a box of their own.
                if joins_first_run
                    && !has_clusters
                    && !in_fog
                    && (!skips || part.features & FOGGED != 0)
                    && part.features & RARE_FEATURES == 0
                    && part.triangles > 0
                {
                    self.parts.push(part);
                    continue;
                }
                let geometry = &scene.primitives[source].0;
                let Some(bounds) = geometry.bounds() else { continue };
                let to_view = to_view.get_or_insert_with(|| frustum.to_view(&object.transform));
                let extent = Extent::of(&bounds, to_view);
                if !frustum.may_see_box(&extent) {
                    continue;
                }
                self.rare_outlines.extend((part.features & RARE_FEATURES != 0).then(|| frustum.outline(&extent)));
                part.depth = extent.depth() as f32;
                if joins_first_run {
                    if skips {
                        self.skipper.note_first_run(self.parts.len(), &part, &extent);
                    }
                    self.parts.push(part);
                    continue;
                }
                if is_sorted(settings.order, part.state) {
                    part.state |= SORTED;
                    if let Some(corners) = geometry.0.flat_span() {
                        self.ordered.coplanar.add(self.ordered.len(), corners, to_view, part.triangles);
                    }
                }
                self.ordered.add(part, extent);
            }
            self.placements.push(placement);
        }

        self.visible = visible;

        self.ordered.arrange(&frustum, &mut self.key_planes);
        if is_colorless {
            self.ordered.keep_only_data();
        }
        let listed = self.parts.len() + self.ordered.len();
        self.stats.parts_culled = world.parts - listed as u64;
        if skips {
            self.ordered.skip_fogged(&mut self.skipper);
            self.skipper.skip_first_run(&mut self.parts);
        }
        self.ordered.append(&mut self.parts, &mut self.sorted_runs);
        self.stats.parts_fogged = (listed - self.parts.len()) as u64;
        self.finish()
    }

    /// The clusters of the first sorted run that ends after a `cluster`, if any does.
    pub(crate) fn sorted_run_from(&self, cluster: usize) -> Option<Range<usize>> {
        self.sorted_runs.get(self.sorted_runs.partition_point(|run| run.end <= cluster)).cloned()
    }

    /// The id of a scene's part's object, and what to add to the id in the frame of one of its triangles to have that
    /// triangle's id in the object.
    pub(crate) fn label(&self, part: &Part) -> [i32; 2] {
        let first = part.first_cluster.wrapping_mul(CLUSTER_TRIANGLES as u32);
        let in_object = self.resources.triangles_before[part.source as usize].wrapping_add(1);
        [self.objects[part.placement as usize] + 1, in_object.wrapping_sub(first)].map(|word| word as i32)
    }

    fn finish(&mut self) -> Result<()> {
        let mut clusters = 0;
        for part in &mut self.parts {
            part.first_cluster = clusters as u32;
            clusters += u64::from(part.clusters());
            self.stats.triangles += u64::from(part.triangles);
        }
        self.clusters = clusters as u32;
        let first_cluster =
            |part: usize| self.parts.get(part).map_or(self.clusters, |part| part.first_cluster) as usize;
        self.sorted_runs.iter_mut().for_each(|run| *run = first_cluster(run.start)..first_cluster(run.end));
        self.stats.parts_drawn = self.parts.len() as u64;
        self.first_run = self.parts.iter().take_while(|part| resolves_by_depth(part.state)).count();
        if clusters > MAX_CLUSTERS { Err(too_many_triangles()) } else { Ok(()) }
    }
}
