//! The CPU's memory as the shading program sees it, for one source's fragments.

use super::job::Job;
use super::view::HostView;
use crate::lanes::{I, M, Scalar, SimdLanes, V4};
use crate::plan::material::MaterialRecord;
use crate::rules::state::SAMPLED_MASK;
use crate::rules::texture::Mapping;
use crate::scene::Texture;
use crate::scene::texture::Texels;
use crate::shading::context::{Context, ViewContext};
use crate::shading::features::{MAP_KINDS, Variant};
use crate::shading::maps::TextureMemory;
use crate::shading::program;
use crate::shading::records::MaterialFactors;

/// The value of each kind of map at one pixel block. Only those that are read are filled in.
pub(super) type MapValues<L> = [V4<L>; MAP_KINDS as usize];

#[derive(Clone, Copy)]
pub(super) struct Shader<'a> {
    pub(super) job: &'a Job<'a>,
    pub(super) source: usize,
    pub(super) variant: Variant<Scalar>,
    pub(super) is_perspective: M<Scalar>,
    view: HostView<'a>,
    material: &'a MaterialRecord,
    mappings: &'a [Mapping<Scalar>],
    textures: &'a [Texture],
}

impl<'a> Shader<'a> {
    /// For triangles in this raster `state`.
    pub(super) fn new(job: &'a Job, source: usize, state: i32) -> Self {
        let materials = &job.list.resources.materials;
        let material = &materials.records[job.list.resources.usages[source].record];
        let variant = Variant { state: I(state), ..material.variant };
        let variant = if job.gives_light { variant } else { program::for_data(variant) };
        let (mappings, textures) = (materials.mappings(material), materials.textures_from(material));
        Self {
            job,
            source,
            variant,
            is_perspective: job.list.uniforms.view.is_perspective(),
            view: job.view(),
            material,
            mappings,
            textures,
        }
    }

    /// Whether their fragments can share a queue.
    pub(super) fn shades_as(&self, other: &Self) -> bool {
        std::ptr::eq(self.material, other.material) && self.state() == other.state()
    }

    /// This shader with only what decides its mask.
    pub(super) fn for_mask(self) -> Self {
        let narrow = if self.samples_mask() { program::for_solid_share } else { program::for_alpha };
        Self { variant: narrow(self.variant), ..self }
    }

    /// Whether its mask is tested at each sample.
    #[inline(always)]
    pub(super) fn samples_mask(&self) -> bool {
        self.state() & SAMPLED_MASK != 0 && self.job.offsets.len() > 1
    }

    #[inline(always)]
    pub(super) fn state(&self) -> i32 {
        self.variant.state.0
    }

    #[inline(always)]
    fn place_of(&self, kind: i32) -> usize {
        (self.material.held_maps & (kind - 1)).count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn mapping(&self, kind: i32) -> &Mapping<Scalar> {
        &self.mappings[self.place_of(kind)]
    }

    #[inline(always)]
    pub(super) fn texture(&self, kind: i32) -> &'a Texels {
        &self.textures[self.place_of(kind)].0
    }

    /// The context of one pixel block.
    #[inline(always)]
    pub(super) fn with<L: SimdLanes>(&'a self, values: &'a MapValues<L>) -> BlockContext<'a, L> {
        BlockContext { shader: self, values }
    }
}

pub(super) struct BlockContext<'a, L: SimdLanes> {
    shader: &'a Shader<'a>,
    values: &'a MapValues<L>,
}

impl<L: SimdLanes> Context<L> for BlockContext<'_, L> {
    #[inline(always)]
    fn variant(&self) -> Variant<Scalar> {
        self.shader.variant
    }

    #[inline(always)]
    fn around(&self) -> &impl ViewContext<L> {
        &self.shader.view
    }

    #[inline(always)]
    fn uniform_factors(&self) -> MaterialFactors<Scalar> {
        self.shader.material.factors
    }

    #[inline(always)]
    fn mapping(&self, kind: i32) -> Mapping<Scalar> {
        *self.shader.mapping(kind)
    }

    #[inline(always)]
    fn texel(&self, kind: i32) -> V4<L> {
        self.values[kind.ilog2() as usize]
    }

    #[inline(always)]
    fn environment(&self) -> impl TextureMemory<L> {
        self.shader.job.environment::<L>()
    }
}
