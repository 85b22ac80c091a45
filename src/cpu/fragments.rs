//! A short queue of stamps that share a material.
//!
//! Shading goes over the queue stage by stage. Each stage's loop is short and its rounds are independent, so the
//! processor has several texture reads or square roots in flight at once.

use super::cover::{Covered, SampleBits};
use super::data::DataTile;
use super::sample::SharedTaps;
use super::surface::Surface;
use super::tile::{Claim, Tile};
use super::worker::Job;
use crate::frame::look::{Look, MAP_SLOTS, style::*};
use crate::frame::{MOST_SAMPLES, Output};
use crate::lanes::{F, I, Lane, LaneMap, M, Scalar, SimdLanes, Splat, V2, V3, V4, on_lanes};
use crate::rules::light::{Gloss, Lamp, kinds::*};
use crate::rules::planes::*;
use crate::rules::samples::{sample_point, shading_point};
use crate::rules::surface::{base_color, tint};
use crate::rules::texture::flags::MAP_SECOND_UV;

/// The stamps in a full queue. With more, a fully textured material's queue would outgrow the first cache.
pub(super) const QUEUE: usize = 16;

/// How one source's fragments are shaded.
pub(super) struct Shader<'a> {
    pub(super) job: &'a Job<'a>,
    pub(super) source: usize,
    pub(super) style: i32,
    pub(super) look: &'a Look,
}

impl<'a> Shader<'a> {
    pub(super) fn new(job: &'a Job, source: usize, mut style: i32) -> Self {
        let is_distant = |lamp: &Lamp<Scalar>| matches!(lamp.kind.0, LAMP_DIRECTIONAL | LAMP_HEMISPHERE);
        let wants_normals = job.gives_data && job.list.outputs.has(Output::Normals);
        if style & EVEN_FACETS != 0 && (wants_normals || !job.list.lamps.iter().all(is_distant)) {
            style &= !EVEN_FACETS;
        }
        if !job.gives_light {
            let color = if style & MASKED != 0 { 0 } else { COLOR_MAP | USES_COLOR };
            let normal = if wants_normals { 0 } else { USES_NORMAL | USES_TANGENT | NORMAL_MAP };
            style &= !(SHADING | EVEN_FACETS | METAL_MAP | OCCLUSION_MAP | EMISSIVE_MAP | color | normal);
        }
        Self { job, source, style, look: &job.list.looks[job.input.look(source)] }
    }

    /// This shader with only what decides alpha.
    pub(super) fn for_alpha(self) -> Self {
        let uv = if self.look.mappings[0].flags.0 & MAP_SECOND_UV != 0 { USES_SECOND_UV } else { USES_UV };
        Self { style: self.style & (COLOR_MAP | USES_COLOR | uv), ..self }
    }
}

/// Each array has an entry for each stamp in the queue. Only those that the style calls for are filled in.
pub(super) struct Fragments<L: SimdLanes> {
    pub(super) count: usize,
    pub(super) stamps: [usize; QUEUE],
    /// A bit for each pixel that is drawn in any layer.
    pub(super) masks: [u32; QUEUE],
    /// Likewise in each layer.
    pub(super) layer_masks: [SampleBits; QUEUE],
    /// Where each pixel is shaded.
    pub(super) points: [V2<L>; QUEUE],
    pub(super) keys: [[F<L>; QUEUE]; MOST_SAMPLES],
    pub(super) claims: [Claim<Scalar>; QUEUE],
    tallies: [I<L>; QUEUE],

    pub(super) depths: [F<L>; QUEUE],
    pub(super) slopes: [V2<L>; QUEUE],
    pub(super) footprints: [[Footprint<L>; QUEUE]; 2],
    pub(super) normals: [V3<L>; QUEUE],
    pub(super) tangents: [V4<L>; QUEUE],
    /// The vertex colour, or an even facet's shade.
    pub(super) colors: [V4<L>; QUEUE],

    pub(super) taps: SharedTaps<L>,
    pub(super) texels: [[V4<L>; QUEUE]; MAP_SLOTS],
    pub(super) glosses: [Gloss<L>; QUEUE],
    pub(super) occlusions: [F<L>; QUEUE],
    pub(super) sums: [V3<L>; QUEUE],
    pub(super) veils: [F<L>; QUEUE],

    /// Where opaque fragments leave their data.
    pub(super) data: DataTile<L>,
}

/// Sets a field of the queue, in all lanes or in those of a mask.
macro_rules! put {
    ($place:expr, $only:expr, $value:expr) => {{
        let value = $value;
        $place = match $only {
            Some(mask) => value.when(mask, $place),
            None => value,
        }
    }};
}

impl<L: SimdLanes> Fragments<L> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            count: 0,
            stamps: [0; _],
            masks: [0; _],
            layer_masks: [[0; _]; _],
            points: [V2::zero(); _],
            keys: [[F::zero(); _]; _],
            claims: [Claim::zero(); _],
            tallies: [I::zero(); _],
            depths: [F::zero(); _],
            slopes: [V2::zero(); _],
            footprints: [[Footprint::zero(); _]; _],
            normals: [V3::zero(); _],
            tangents: [V4::zero(); _],
            colors: [V4::zero(); _],
            taps: SharedTaps::new(),
            texels: [[V4::zero(); _]; _],
            glosses: [Gloss::zero(); _],
            occlusions: [F::zero(); _],
            sums: [V3::zero(); _],
            veils: [F::zero(); _],
            data: DataTile::new(),
        }
    }

    /// The numbers of the entries in use.
    #[inline(always)]
    pub(super) fn entries(&self) -> std::ops::Range<usize> {
        0..self.count.min(QUEUE)
    }

    /// Adds a stamp, whose attributes are yet to be interpolated. The queue must not be full.
    #[inline(always)]
    pub(super) fn push(&mut self, stamp: usize, mask: u32, points: V2<L>) -> usize {
        let entry = self.count % QUEUE;
        (self.stamps[entry], self.masks[entry], self.points[entry]) = (stamp, mask, points);
        self.layer_masks[entry][0] = mask as u16;
        self.count += 1;
        entry
    }

    /// Adds one of the stamps that a triangle has `covered`, with its attributes. The triangle is one lane of `surface`.
    #[inline(always)]
    pub(super) fn add_covered(
        &mut self,
        shader: &Shader,
        (surface, lane): (&Surface<L>, usize),
        (covered, index): (&Covered<L>, usize),
        tile: &Tile<L>,
        with_keys: bool,
    ) -> usize {
        let ((stamp, mask), offsets) = (covered.stamps()[index], shader.job.offsets);
        let (pixels, plane) = (tile.pixels(stamp.into()), surface.depth.map(&Lane(lane)));
        let (mut points, entry) = (pixels, self.push(stamp.into(), mask.into(), pixels));
        if offsets.len() > 1 {
            (self.layer_masks[entry], self.tallies[entry]) = covered.samples[index];
            points = shading_point(pixels, self.tallies[entry], I::splat(offsets.len() as i32));
            self.points[entry] = points;
            for (keys, offset) in self.keys.iter_mut().zip(if with_keys { offsets } else { &[] }) {
                keys[entry] = depth_key(plane, sample_point(pixels, offset.map(&Splat)));
            }
        } else if with_keys {
            self.keys[0][entry] = depth_key(plane, pixels);
        }
        self.interpolate(entry, shader, surface, &Lane(lane), points, None);
        entry
    }

    /// Fills in an entry's attributes at `pixels`, from the triangles of `surface` that `pick` gives each lane.
    #[inline(always)]
    pub(super) fn interpolate(
        &mut self,
        entry: usize,
        shader: &Shader,
        surface: &Surface<L>,
        pick: &impl LaneMap<L, L>,
        pixels: V2<L>,
        only: Option<M<L>>,
    ) {
        let (style, plane) = (shader.style, surface.depth.map(pick));
        let perspective = shader.job.list.uniforms.view.perspective.0 != 0;
        let point = if perspective { perspective_point(plane, pixels) } else { orthographic_point(plane, pixels) };
        put!(self.depths[entry], only, point.depth);
        if style & EVEN_FACETS != 0 {
            put!(self.colors[entry], only, surface.color.at.map(pick));
            return;
        }
        if style & USES_UV != 0 {
            put!(self.footprints[0][entry], only, footprint(surface.uv.map(pick), point));
        }
        if style & USES_SECOND_UV != 0 {
            put!(self.footprints[1][entry], only, footprint(surface.second_uv.map(pick), point));
        }
        if style & USES_COLOR != 0 {
            put!(self.colors[entry], only, interpolate4(surface.color.map(pick), point));
        }
        if style & USES_NORMAL != 0 {
            put!(self.normals[entry], only, interpolate3(surface.normal.map(pick), point));
            if style & USES_TANGENT != 0 {
                put!(self.tangents[entry], only, interpolate4(surface.tangent.map(pick), point));
            } else if style & NORMAL_MAP != 0 {
                put!(self.slopes[entry], only, point.slope);
                put!(self.tangents[entry].w, only, surface.tangent.at.w.map(pick));
            }
        }
    }

    /// An entry's base colour, once the colour map has been sampled. Even facets come lit already.
    #[inline(always)]
    pub(super) fn base_color(&self, entry: usize, shader: &Shader) -> V4<L> {
        if shader.style & EVEN_FACETS != 0 {
            return self.colors[entry];
        }
        let mut color = shader.look.paint.color.map(&Splat);
        if shader.style & USES_COLOR != 0 {
            color = base_color(color, self.colors[entry]);
        }
        if shader.style & COLOR_MAP != 0 {
            color = tint(color, self.texels[0][entry]);
        }
        color
    }

    /// Queues the stamps of a masked triangle of a visibility run, which is one lane of `surface`.
    pub(super) fn add_masked(
        &mut self,
        shader: &Shader,
        surface: &Surface<L>,
        lane: usize,
        claim: Claim<Scalar>,
        covered: &Covered<L>,
        layers: &mut [Tile<L>],
    ) {
        on_lanes!(for index in 0..covered.stamps().len() {
            let entry = self.add_covered(shader, (surface, lane), (covered, index), &layers[0], true);
            self.claims[entry] = claim;
            if self.count == QUEUE {
                self.test_alpha(shader, layers);
            }
        });
    }

    /// Empties a queue of masked stamps: their pixels that pass the alpha test contest the layers' samples.
    pub(super) fn test_alpha(&mut self, shader: &Shader, layers: &mut [Tile<L>]) {
        self.sample_maps(shader);
        on_lanes!(for entry in self.entries() {
            let solid = self.base_color(entry, shader).w.ge(shader.look.paint.cutoff.0);
            let (stamp, claim) = (self.stamps[entry], self.claims[entry].map(&Splat));
            if let [tile] = layers {
                tile.contest(stamp, M::from_bits(self.masks[entry]) & solid, self.keys[0][entry], &claim);
                continue;
            }
            let claim = Claim { note: self.tallies[entry], ..claim };
            for ((layer, &mask), keys) in layers.iter_mut().zip(&self.layer_masks[entry]).zip(&self.keys) {
                layer.contest(stamp, M::from_bits(mask.into()) & solid, keys[entry], &claim);
            }
        });
        self.count = 0;
    }
}

/// Whether all the lanes of `bits` hold one value, and the first of them's.
#[inline(always)]
pub(super) fn first_of<L: SimdLanes>(values: &I<L>, bits: u32) -> (bool, i32) {
    let first = values.lane(bits.trailing_zeros() as usize);
    (values.eq(first).bits() & bits == bits, first)
}
