//! The unit that a draw list is made of.

use super::input::Streams;
use crate::error::{Error, Result};
use crate::lanes::{I, Scalar};
use crate::rules::state::*;
use crate::rules::stroke::{NO_STROKE, Stroke, triangles_each};
use crate::rules::transform::Placement;
use crate::scene::Cull;
use crate::scene::cluster::CLUSTER_TRIANGLES;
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
    /// Those that are set up, of which each point or line has two.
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

    /// This part with the `placement` that has a certain `number`. A mirror turns clockwise into counter-clockwise.
    #[inline]
    pub(super) fn placed(self, number: usize, placement: &Placement<Scalar>) -> Self {
        let both = KEEP_COUNTER_CLOCKWISE | KEEP_CLOCKWISE;
        let turned = bits_if(placement.normal_rows.x.w.0 < 0.0 && self.state & both != both, both);
        Self { placement: number as u32, state: self.state ^ turned, ..self }
    }
}

/// How a source is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Usage {
    /// The number of its material's record.
    pub(crate) record: usize,
    pub(crate) stroke: Stroke<Scalar>,
}

impl Usage {
    pub(crate) fn is_stroke(&self) -> bool {
        self.stroke.kind.0 != NO_STROKE
    }
}

pub(super) fn too_many_triangles() -> Error {
    Error::limit("the frame is past the limit of 2^32 triangles, with each part's rounded up to a multiple of 128")
}

/// A source's part, before it is placed.
pub(super) fn template(
    source: usize,
    streams: &Streams,
    (usage, variant): (Usage, Variant<Scalar>),
    cull: Cull,
    depth_test: bool,
    depth_write: Option<bool>,
) -> Result<Part> {
    let cull = if usage.is_stroke() { Cull::None } else { cull };
    let faces = match cull {
        Cull::Back => KEEP_COUNTER_CLOCKWISE,
        Cull::Front => KEEP_CLOCKWISE,
        Cull::None => KEEP_COUNTER_CLOCKWISE | KEEP_CLOCKWISE,
    };
    let depth_write = depth_write.unwrap_or(variant.state.0 & BLENDED == 0);
    let state =
        streams.narrow(variant.state.0) | faces | bits_if(depth_test, DEPTH_TEST) | bits_if(depth_write, DEPTH_WRITE);
    let is_even =
        streams.is_faceted && !usage.is_stroke() && program::is_by_normal_alone(Variant { state: I(state), ..variant });
    let clustered = streams.clusters.is_some() && streams.triangles > CLUSTER_TRIANGLES && resolves_by_depth(state);
    let state = state | bits_if(is_even, EVEN_FACETS) | bits_if(clustered && cull == Cull::Back, CULL_CLUSTERS);
    let (source, features) = (source as u32, variant.features.0);
    let most = if usage.is_stroke() { i32::MAX as u32 } else { u32::MAX };
    let triangles = u32::try_from(streams.count.saturating_mul(triangles_each(usage.stroke.kind.0)));
    let triangles = triangles.ok().filter(|&count| count <= most).ok_or_else(too_many_triangles)?;
    Ok(Part { source, placement: 0, state, features, triangles, first_cluster: 0, depth: 0.0 })
}
