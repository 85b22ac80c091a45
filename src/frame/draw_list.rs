//! What a frame draws and in what order. All that is decided for each object is decided here, once, for both back
//! ends. The list's memory is used again from frame to frame, but nothing in it is.

use super::input::{Input, Streams};
use super::layout::Grid;
use super::look::{Look, bits_if, resolves_by_depth, style::*};
use super::output::Outputs;
use super::settings::check_size;
use super::sight::Sight;
use super::sighting::{Sighting, Sightings};
use super::skip::{Extent, FogSkipper};
use super::uniforms::Uniforms;
use super::{Batch, DrawSettings, Output, Rect, RenderSettings, Samples, Stats};
use crate::error::{Error, Result};
use crate::lanes::Scalar;
use crate::rules::light::Lamp;
use crate::rules::transform::Placement;
use crate::scene::cluster::CLUSTER_TRIANGLES;
use crate::scene::{Camera, Cull, FogView, Scene};

/// A triangle's id is its cluster's number times the size of a cluster, plus its own place, and has 32 bits.
const MAX_CLUSTERS: u64 = (1 << 32) / CLUSTER_TRIANGLES as u64 - 1;

/// One primitive of one object, or one batch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub(crate) source: u32,
    pub(crate) placement: u32,
    pub(crate) style: i32,
    pub(crate) triangles: u32,
    /// The clusters of all the parts before it in the list.
    pub(crate) first_cluster: u32,
    /// About the view depth of its middle.
    pub(crate) depth: f32,
}

impl Part {
    pub(crate) fn clusters(&self) -> u32 {
        self.triangles.div_ceil(CLUSTER_TRIANGLES as u32)
    }
}

#[derive(Default)]
pub(crate) struct DrawList {
    pub(crate) grid: Grid,
    pub(crate) samples: Samples,
    pub(crate) outputs: Outputs,
    pub(crate) uniforms: Uniforms<Scalar>,
    pub(crate) lamps: Vec<Lamp<Scalar>>,
    pub(crate) looks: Vec<Look>,
    pub(crate) placements: Vec<Placement<Scalar>>,
    /// Each placement's object, by its place in the scene's list.
    objects: Vec<u32>,
    /// The picture is as if these were drawn one by one, in this order.
    pub(crate) parts: Vec<Part>,
    /// How many parts at the start form a visibility run.
    pub(crate) first_run: usize,
    pub(crate) clusters: u32,
    pub(crate) stats: Stats,
    /// Each primitive's part, before it is placed.
    templates: Vec<Part>,
    /// For each primitive, the triangles of those before it in its mesh. Empty unless ids are asked for.
    triangles_before: Vec<u32>,
    /// The parts that are not in the first run, each after its place in the order.
    ordered: Vec<((bool, f64, usize), Part)>,
    sightings: Sightings,
    skipper: FogSkipper,
}

/// The part for a source that is drawn with a look and with that culling and depth state.
fn template(
    streams: &Streams,
    look_style: i32,
    cull: Cull,
    depth_test: bool,
    depth_write: Option<bool>,
) -> Result<Part> {
    let faces = match cull {
        Cull::Back => KEEP_COUNTER_CLOCKWISE,
        Cull::Front => KEEP_CLOCKWISE,
        Cull::None => KEEP_COUNTER_CLOCKWISE | KEEP_CLOCKWISE,
    };
    let depth_write = depth_write.unwrap_or(look_style & BLEND == BLEND_OPAQUE);
    let style =
        streams.narrow(look_style) | faces | bits_if(depth_test, DEPTH_TEST) | bits_if(depth_write, DEPTH_WRITE);
    let clustered = streams.clusters.is_some() && streams.triangles > CLUSTER_TRIANGLES && resolves_by_depth(style);
    let style = style | bits_if(clustered && cull == Cull::Back, CULL_CLUSTERS);
    let triangles = u32::try_from(streams.triangles).map_err(|_| too_many_triangles())?;
    Ok(Part { source: 0, placement: 0, style, triangles, first_cluster: 0, depth: 0.0 })
}

fn too_many_triangles() -> Error {
    Error::limit("the frame is past the limit of 2^32 triangles, with each part's rounded up to a multiple of 128")
}

/// A mirror turns clockwise into counter-clockwise.
fn mirrored(style: i32) -> i32 {
    let both = KEEP_COUNTER_CLOCKWISE | KEEP_CLOCKWISE;
    if style & both == both { style } else { style ^ both }
}

impl DrawList {
    fn clear(&mut self, grid: Grid, uniforms: Uniforms<Scalar>) {
        (self.grid, self.uniforms, self.stats) = (grid, uniforms, Stats::default());
        (self.samples, self.outputs) = Default::default();
        self.objects.clear();
        self.lamps.clear();
        self.looks.clear();
        self.placements.clear();
        self.parts.clear();
        self.templates.clear();
        self.triangles_before.clear();
        self.ordered.clear();
    }

    /// Lists `batches` for a target with that `grid`, having checked all that the caller gave.
    pub(crate) fn list_batches(&mut self, batches: &[Batch], settings: &DrawSettings, grid: Grid) -> Result<()> {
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
            self.uniforms.add_light(light, &mut self.lamps);
        }
        self.placements.push(Sight::identity());
        for (index, batch) in batches.iter().enumerate() {
            batch
                .validate(settings.lens.is_perspective())
                .map_err(|error| error.within(format_args!("batch {index}")))?;
            let look = Look::new(batch.material, batch.material.shading, settings.fog.is_on(), false);
            self.looks.push(look);
            let part =
                template(&Streams::of_batch(batch), look.style, batch.cull, batch.depth_test, batch.depth_write)?;
            if part.triangles > 0 && !scissor.is_empty() {
                self.parts.push(Part { source: index as u32, ..part });
            }
        }
        self.finish()
    }

    /// Lists what `camera` sees of `scene`, having checked all that the caller gave.
    pub(crate) fn list_scene(&mut self, scene: &Scene, camera: &Camera, settings: &RenderSettings) -> Result<()> {
        check_size("the image's size", settings.width, settings.height)?;
        camera.lens.validate()?;
        let (fog, gives_normals) = (FogView::new(&scene.fog)?, settings.outputs.has(Output::Normals));
        let uniforms = Uniforms::for_scene(&camera.lens, &fog, scene.background_color(), settings)?;
        self.clear(Grid::new(settings.width, settings.height), uniforms);
        (self.samples, self.outputs) = (settings.samples, settings.outputs);
        for (index, material) in scene.materials.iter().enumerate() {
            material.validate().map_err(|error| error.within(format_args!("material {index}")))?;
            self.looks.push(Look::new(material, settings.view.unwrap_or(material.shading), fog.is_on(), gives_normals));
        }
        for (source, (_, id)) in scene.primitives.iter().enumerate() {
            let (streams, material) = (Input::Scene(scene).streams(source), &scene.materials[id.index]);
            let look_style = self.looks[id.index].style;
            let part = template(&streams, look_style, material.cull, material.depth_test, material.depth_write)?;
            self.templates.push(Part { source: source as u32, ..part });
        }

        for mesh in scene.meshes.iter().filter(|_| self.outputs.has_ids()) {
            let counts = self.templates[mesh.primitives.clone()].iter().map(|part| part.triangles);
            let before = |sum: &mut u32, count: u32| Some(std::mem::replace(sum, sum.wrapping_add(count)));
            self.triangles_before.extend(counts.scan(0, before));
        }

        let (world, sight) = (scene.world(), Sight::new(camera, self.grid)?);
        for light in &world.lights {
            self.uniforms.add_light(&sight.light(light), &mut self.lamps);
        }
        let skips = self.skipper.begin(&fog, &self.uniforms, &sight, self.outputs.has_data()) && settings.skip_fogged;

        // An opaque part with a depth state of its own ends the first run, so that scene order holds.
        let mut in_first_run = true;
        let mut sightings = std::mem::take(&mut self.sightings);
        for &Sighting { placement, object, mesh, center, radius, has_clusters } in
            sightings.find(scene, &world, &sight)?
        {
            self.objects.push(object as u32);
            let (mesh, object) = (&scene.meshes[mesh], &world.objects[object]);
            let in_fog = skips && self.skipper.may_be_past_reach(center, radius);
            let mut to_view = None;
            for source in mesh.primitives.clone() {
                let mut part =
                    Part { placement: self.placements.len() as u32, depth: -center.z as f32, ..self.templates[source] };
                part.style = if placement.normal_rows.x.w.0 < 0.0 { mirrored(part.style) } else { part.style };
                in_first_run &= resolves_by_depth(part.style) || part.style & BLEND != BLEND_OPAQUE;
                let joins_first_run = in_first_run && resolves_by_depth(part.style);
                // Most parts of a crowd of small objects are not worth a box of their own.
                if joins_first_run
                    && !has_clusters
                    && !in_fog
                    && (!skips || part.style & FOGGED != 0)
                    && part.triangles > 0
                {
                    self.parts.push(part);
                    continue;
                }
                let Some(bounds) = scene.primitives[source].0.bounds() else { continue };
                let extent = Extent::of(&bounds, to_view.get_or_insert_with(|| sight.to_view(&object.transform)));
                if sight.may_see_box(&extent) {
                    self.add_part(Part { depth: extent.depth() as f32, ..part }, extent, joins_first_run, skips);
                }
            }
            self.placements.push(placement);
        }

        self.sightings = sightings;

        self.ordered.sort_unstable_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.cmp(&b.2)));
        let listed = self.parts.len() + self.ordered.len();
        self.stats.parts_culled = world.parts - listed as u64;
        if skips {
            self.ordered.retain(|(order, part)| !self.skipper.skips_ordered(order.2, part.style));
            self.skipper.skip_first_run(&mut self.parts);
        }
        self.parts.extend(self.ordered.iter().map(|&(_, part)| part));
        self.stats.parts_fogged = (listed - self.parts.len()) as u64;
        self.finish()
    }

    fn add_part(&mut self, part: Part, extent: Extent, joins_first_run: bool, skips: bool) {
        if joins_first_run {
            if skips {
                self.skipper.note_first_run(self.parts.len(), part.style, &extent);
            }
            self.parts.push(part);
        } else {
            let blended = part.style & BLEND != BLEND_OPAQUE;
            let order = (blended, if blended { 0.0 - extent.depth() } else { 0.0 }, self.ordered.len());
            self.skipper.ordered_extents.push(extent);
            // The GPU takes these triangles in their own order, and so cannot leave out their clusters.
            self.ordered.push((order, Part { style: part.style & !CULL_CLUSTERS, ..part }));
        }
    }

    /// The id of a scene's part's object, and what to add to the id in the frame of one of its triangles to have that
    /// triangle's id in the object.
    pub(crate) fn label(&self, part: &Part) -> [i32; 2] {
        let first = part.first_cluster.wrapping_mul(CLUSTER_TRIANGLES as u32);
        let in_object = self.triangles_before[part.source as usize].wrapping_add(1);
        [self.objects[part.placement as usize] + 1, in_object.wrapping_sub(first)].map(|word| word as i32)
    }

    /// The style of every source, in view or not.
    #[cfg(feature = "gpu")]
    pub(crate) fn styles(&self) -> impl Iterator<Item = i32> {
        if self.templates.is_empty() { &self.parts } else { &self.templates }.iter().map(|part| part.style)
    }

    fn finish(&mut self) -> Result<()> {
        let mut clusters = 0;
        for part in &mut self.parts {
            part.first_cluster = clusters as u32;
            clusters += u64::from(part.clusters());
            self.stats.triangles += u64::from(part.triangles);
        }
        self.clusters = clusters as u32;
        self.stats.parts_drawn = self.parts.len() as u64;
        self.first_run = self.parts.iter().take_while(|part| resolves_by_depth(part.style)).count();
        if clusters > MAX_CLUSTERS { Err(too_many_triangles()) } else { Ok(()) }
    }
}
