//! What a frame draws with, apart from where things stand and where they are seen from: its materials, and a part for
//! each source that has yet to be placed. A scene's are checked and worked out again only when they, or what the frame
//! asks of them, have changed. So a view costs nothing for each material.

use std::sync::Arc;

use super::Batch;
use super::input::{Input, Streams};
use super::material::{Demands, MaterialRecord, Materials};
use crate::error::{Error, Result};
use crate::lanes::{I, Scalar};
use crate::rules::state::*;
use crate::scene::cluster::CLUSTER_TRIANGLES;
use crate::scene::{Cull, Scene};
use crate::shading::features::Variant;
use crate::shading::program;

/// One primitive of one object, or one batch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub(crate) source: u32,
    pub(crate) placement: u32,
    /// Its [raster state](crate::rules::state), and its material's [features](crate::shading::features).
    pub(crate) state: i32,
    pub(crate) features: i32,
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
pub(crate) struct Resources {
    pub(crate) materials: Materials,
    /// Each source's part, before it is placed.
    pub(crate) templates: Vec<Part>,
    /// For each of a scene's primitives, the triangles of those before it in its mesh.
    pub(super) triangles_before: Vec<u32>,
    /// The revision of the scene that these are of, and what was asked.
    made_for: Option<(u64, Demands)>,
}

pub(super) fn too_many_triangles() -> Error {
    Error::limit("the frame is past the limit of 2^32 triangles, with each part's rounded up to a multiple of 128")
}

impl Resources {
    /// Those of all the sources of the `input` that these are of, in view or not.
    #[cfg(feature = "gpu")]
    pub(crate) fn variants(&self, input: Input) -> impl Iterator<Item = Variant<Scalar>> + Clone {
        self.templates.iter().map(move |part| Variant {
            state: I(part.state),
            ..self.materials.records[input.material_of(part.source as usize)].variant
        })
    }

    /// Makes `shared` empty and no other list's, in the memory that it has if it is that already.
    pub(super) fn emptied(shared: &mut Arc<Self>) -> &mut Self {
        if Arc::get_mut(shared).is_none() {
            *shared = Arc::default();
        }
        let own = Arc::get_mut(shared).expect("no other list has these");
        own.made_for = None;
        own.materials.clear();
        own.templates.clear();
        own.triangles_before.clear();
        own
    }

    /// Makes `shared` those of `scene`, unless they are.
    pub(super) fn keep_current(shared: &mut Arc<Self>, scene: &Scene, demands: Demands) -> Result<()> {
        if shared.made_for == Some((scene.revision, demands)) {
            return Ok(());
        }
        Self::emptied(shared).add_scene(scene, demands)
    }

    fn add_scene(&mut self, scene: &Scene, demands: Demands) -> Result<()> {
        for (index, material) in scene.materials.iter().enumerate() {
            material.validate().map_err(|error| error.within(format_args!("material {index}")))?;
            self.materials.add(material, demands)?;
        }
        for (source, (_, id)) in scene.primitives.iter().enumerate() {
            let (streams, material) = (Input::Scene(scene).streams(source), &scene.materials[id.index]);
            let MaterialRecord { mut variant, factors, .. } = self.materials.records[id.index];
            // Only a vertex's alpha can raise the material's.
            if factors.color.w.0 < demands.data_alpha && streams.colors.is_empty() {
                variant.state = variant.state & !BLENDED_DATA;
            }
            self.add_template(&streams, variant, material.cull, material.depth_test, material.depth_write)?;
        }
        for mesh in &scene.meshes {
            let counts = self.templates[mesh.primitives.clone()].iter().map(|part| part.triangles);
            let before = |sum: &mut u32, count: u32| Some(std::mem::replace(sum, sum.wrapping_add(count)));
            self.triangles_before.extend(counts.scan(0, before));
        }
        self.made_for = Some((scene.revision, demands));
        Ok(())
    }

    /// Adds a valid batch.
    pub(super) fn add_batch(&mut self, batch: &Batch, demands: Demands) -> Result<()> {
        let variant = self.materials.add(batch.material, demands)?;
        self.add_template(&Streams::of_batch(batch), variant, batch.cull, batch.depth_test, batch.depth_write)
    }

    fn add_template(
        &mut self,
        streams: &Streams,
        variant: Variant<Scalar>,
        cull: Cull,
        depth_test: bool,
        depth_write: Option<bool>,
    ) -> Result<()> {
        let faces = match cull {
            Cull::Back => KEEP_COUNTER_CLOCKWISE,
            Cull::Front => KEEP_CLOCKWISE,
            Cull::None => KEEP_COUNTER_CLOCKWISE | KEEP_CLOCKWISE,
        };
        let depth_write = depth_write.unwrap_or(variant.state.0 & BLENDED == 0);
        let state = streams.narrow(variant.state.0)
            | faces
            | bits_if(depth_test, DEPTH_TEST)
            | bits_if(depth_write, DEPTH_WRITE);
        let is_even = streams.is_faceted && program::is_by_normal_alone(Variant { state: I(state), ..variant });
        let clustered = streams.clusters.is_some() && streams.triangles > CLUSTER_TRIANGLES && resolves_by_depth(state);
        let state = state | bits_if(is_even, EVEN_FACETS) | bits_if(clustered && cull == Cull::Back, CULL_CLUSTERS);
        let (source, features) = (self.templates.len() as u32, variant.features.0);
        let triangles = u32::try_from(streams.triangles).map_err(|_| too_many_triangles())?;
        self.templates.push(Part { source, placement: 0, state, features, triangles, first_cluster: 0, depth: 0.0 });
        Ok(())
    }
}
