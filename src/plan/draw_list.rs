//! What a frame draws and in what order. All that is decided for each object is decided here, once, for both back
//! ends. Its memory is used again from frame to frame.

use std::ops::Range;
use std::sync::Arc;

use glam::{DAffine3, DVec2};

use super::destination::Destination;
use super::frustum::Frustum;
use super::layout::Grid;
use super::light_grid::LightGrid;
use super::material::Demands;
use super::output::Outputs;
use super::part::{Part, too_many_triangles};
use super::resources::Resources;
use super::uniforms::tame;
use super::{Look, Output, RenderSettings, Samples, Stats, Tone};
use crate::error::Result;
use crate::lanes::{M, Scalar};
use crate::rules::depth::KeyPlane;
use crate::rules::state::*;
use crate::rules::stroke::{EDGES, NO_STROKE, triangles_each};
use crate::rules::transform::{Placement, Rows};
use crate::scene::cluster::CLUSTER_TRIANGLES;
use crate::scene::mie::{PhaseTable, droplets};
use crate::scene::{Camera, Environment, FogMetric, FogPhase, FogView, Light};
use crate::shading::features::*;
use crate::shading::records::{AirTerms, LightRecord, ShadowMap, Uniforms};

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
    /// Those of the fog, which bear on the background too.
    pub(crate) fog_features: i32,
    pub(crate) phases: Option<PhaseTable>,
    pub(crate) lights: Vec<LightRecord<Scalar>>,
    pub(crate) light_grid: LightGrid,
    pub(crate) shadow_maps: Vec<ShadowMap<Scalar>>,
    /// Whether rare features may show anywhere, and need no outlines.
    pub(crate) is_all_rare: bool,
    pub(crate) resources: Arc<Resources>,
    pub(crate) placements: Vec<Placement<Scalar>>,
    /// The objects in view, by their places in the world's list.
    pub(super) objects: Vec<u32>,
    /// If the outputs need them: each placement's id, and the rows that take view space to its own.
    pub(super) ids: Vec<u32>,
    pub(super) to_objects: Vec<Rows<Scalar>>,
    /// The picture is as if these were drawn one by one, in this order.
    pub(crate) parts: Vec<Part>,
    /// How many parts at the start form a visibility run.
    pub(crate) first_run: usize,
    /// The clusters of each run whose fragments are drawn from far to near at each sample.
    pub(super) sorted_runs: Vec<Range<usize>>,
    pub(crate) key_planes: Vec<KeyPlane<Scalar>>,
    pub(crate) clusters: u32,
    pub(crate) stats: Stats,
    /// The lowest and highest corner of each part that has rare features, as shares of the image from its bottom left.
    pub(crate) rare_outlines: Vec<[DVec2; 2]>,
    /// Likewise around all the glass that refracts.
    pub(super) glass_outline: Option<[DVec2; 2]>,
}

fn fog_features(fog: &FogView, outputs: Outputs) -> i32 {
    let kind = if fog.is_medium() { MEDIUM } else { bits_if(fog.metric == FogMetric::Distance, FOG_BY_DISTANCE) };
    bits_if(fog.is_on(), FOGGED | kind) | bits_if(fog.scatters() && outputs.has_color(), SCATTERS)
}

/// The `lights`, and then any sun of the environment's.
pub(super) fn with_sun(lights: &[Light], environment: Option<&Environment>) -> impl Iterator<Item = Light> + Clone {
    lights.iter().copied().chain(environment.and_then(Environment::sun))
}

/// What a list is begun with.
pub(super) struct Viewing<'a> {
    pub(super) camera: &'a Camera,
    pub(super) fog: &'a FogView,
    pub(super) lights: &'a [Light],
    pub(super) environment: Option<&'a Environment>,
    pub(super) into: &'a Destination,
    pub(super) settings: &'a RenderSettings,
}

impl DrawList {
    /// Empties the list, and gives what is seen and what that asks of materials. The lens, the fog and the lights must be
    /// valid.
    pub(super) fn begin(
        &mut self,
        Viewing { camera, fog, lights, environment, into, settings }: Viewing,
    ) -> Result<(Frustum, Demands)> {
        let ((samples, most_taps), outputs) = (settings.samples_and_taps()?, settings.outputs);
        settings.strokes.validate()?;
        self.uniforms = Uniforms::new(&camera.lens, fog, into, settings.tone, samples)?;
        (self.grid, self.samples, self.outputs, self.stats) = (into.grid, samples, outputs, Stats::default());
        self.has_own_data = outputs.has_data() && (samples != Samples::One || most_taps > 1);
        self.sorted_runs.clear();
        self.key_planes.clear();
        self.objects.clear();
        self.ids.clear();
        self.to_objects.clear();
        self.lights.clear();
        self.shadow_maps.clear();
        self.placements.clear();
        self.parts.clear();
        self.rare_outlines.clear();
        self.glass_outline = None;
        let frustum = Frustum::new(camera, into.viewport)?;
        environment.map(Environment::validate).transpose()?;
        let environment = environment.filter(|_| outputs.has_color());
        for light in with_sun(lights, environment) {
            self.uniforms.add_light(&frustum.light(&light), &mut self.lights);
        }
        environment.inspect(|environment| self.uniforms.add_environment(environment, &frustum));
        self.add_fog(fog, &frustum, into);
        self.is_all_rare = environment.is_some() || fog.is_medium();
        self.light_grid.build(&self.lights, &self.uniforms.view, self.grid)?;
        let features = self.fog_features
            | bits_if(lights.iter().any(Light::is_local), LOCAL_LIGHTS)
            | bits_if(outputs.has(Output::Normals), GIVES_NORMAL)
            | bits_if(outputs.has_data(), DATA_BY_ALPHA)
            | bits_if(environment.is_some(), ENVIRONMENT)
            | bits_if(most_taps > 1, ANISOTROPIC)
            | bits_if(
                into.is_target
                    || (outputs.has_color() && settings.tone != Tone::default() && settings.look == Look::Linear),
                UNTONED,
            )
            | bits_if(into.holds_display_light, DISPLAY_BLEND);
        let (view, is_colorless, data_alpha) = (settings.view, !outputs.has_color(), tame(settings.data_alpha).0);
        let environment = environment.map_or(0, |environment| environment.maps.texture.0.id);
        Ok((
            frustum,
            Demands {
                view,
                look: settings.look,
                features,
                is_colorless,
                samples,
                most_taps,
                data_alpha,
                environment,
                strokes: settings.strokes,
                ..Demands::default()
            },
        ))
    }

    fn add_fog(&mut self, fog: &FogView, frustum: &Frustum, into: &Destination) {
        self.fog_features = fog_features(fog, self.outputs);
        self.phases = match fog.phase {
            FogPhase::Droplets(microns) if self.fog_features & SCATTERS != 0 => Some(droplets(microns)),
            _ => None,
        };
        if fog.is_medium() {
            let behind = self.uniforms.view.scissor.only(M(into.has_clear_background && self.outputs.has_color()));
            self.uniforms.air = AirTerms { behind, ..AirTerms::new(fog, frustum) };
        }
    }

    /// Whether it changes the background, even with no parts.
    pub(crate) fn fogs_background(&self) -> bool {
        self.uniforms.air.behind.right.0 > 0
    }

    /// The clusters of the first sorted run that ends after a `cluster`, if any does.
    pub(crate) fn sorted_run_from(&self, cluster: usize) -> Option<Range<usize>> {
        self.sorted_runs.get(self.sorted_runs.partition_point(|run| run.end <= cluster)).cloned()
    }

    /// Of a scene's part: the id of its object, the id in that of its first primitive, the id in the frame of its first triangle,
    /// and its kind of stroke.
    fn label(&self, part: &Part) -> [i32; 4] {
        let first = part.first_cluster.wrapping_mul(CLUSTER_TRIANGLES as u32);
        let in_object = self.resources.triangles_before[part.source as usize].wrapping_add(1);
        let kind = self.resources.usages[part.source as usize].stroke.kind.0 as u32;
        [self.ids[part.placement as usize], in_object, first, kind].map(|word| word as i32)
    }

    /// The `vec4`s for each part that the outputs need: its label, and then any rows that lead to its object's space.
    pub(crate) fn label_vec4s(&self) -> usize {
        if self.outputs.has(Output::Positions) { 4 } else { self.outputs.has_labels().into() }
    }

    pub(crate) fn labels(&self, part: &Part) -> impl Iterator<Item = [i32; 4]> + Clone {
        let rows = self.to_objects.get(part.placement as usize).map(|&rows| bytemuck::cast::<_, [[i32; 4]; 3]>(rows));
        std::iter::once(self.label(part)).chain(rows.into_iter().flatten())
    }

    /// Adds the next placement, of an object with that `id` and `transform`.
    #[inline]
    pub(super) fn place(&mut self, placement: Placement<Scalar>, id: u32, transform: &DAffine3, frustum: &Frustum) {
        self.placements.push(placement);
        if self.outputs.has_labels() {
            self.ids.push(id);
            self.to_objects.extend(self.outputs.has(Output::Positions).then(|| frustum.to_object(transform)));
        }
    }

    /// Numbers the parts' clusters, once all are listed.
    pub(super) fn finish(&mut self, into: &Destination) -> Result<()> {
        if into.scissor.is_empty() {
            self.parts.clear();
            self.sorted_runs.clear();
        }
        if into.is_target && self.parts.iter().any(|part| part.features & RARE_FEATURES != 0) {
            self.rare_outlines.push([DVec2::ZERO, DVec2::ONE]);
        }
        let mut clusters = 0;
        for part in &mut self.parts {
            part.first_cluster = clusters as u32;
            clusters += u64::from(part.clusters());
            let kind = if self.resources.has_strokes {
                self.resources.usages[part.source as usize].stroke.kind.0
            } else {
                NO_STROKE
            };
            self.stats.triangles += match kind {
                NO_STROKE => u64::from(part.triangles),
                EDGES => u64::from(part.triangles) / triangles_each(EDGES) as u64,
                _ => 0,
            };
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
