//! A short queue of pixel blocks that share a material.
//!
//! The shading program goes over the queue stage by stage, with the lights outside. Each stage's loop is short and its
//! rounds are independent, so the processor has several texture reads or square roots in flight at once.

use super::cover::{Covered, SampleBits};
use super::data::{DataTile, Datum};
use super::maps::MapReader;
use super::shader::{MapValues, Shader};
use super::surface::Picked;
use super::tile::{Claim, Tile};
use crate::lanes::{F, Half, I, Lane, LaneMap, M, Pair, Scalar, SimdLanes, Splat, V2, each_bit, on_lanes};
use crate::memory::boxed;
use crate::plan::MOST_SAMPLES;
use crate::rules::attributes::{Planes, Surface, interpolate};
use crate::rules::planes::depth_key;
use crate::rules::samples::{mask_threshold, sample_point, shading_point};
use crate::rules::state::*;
use crate::shading::air::LitFog;
use crate::shading::blend::{BLEND_FEATURES, USUAL_BLENDS, blend, leaves_mark};
use crate::shading::fragment::Fragment;
use crate::shading::program;
use crate::shading::stage::{LightStage, Runner, Stage};

/// The blocks in a full queue. With more, a fully textured material's queue would outgrow the first cache.
pub(super) const QUEUE: usize = 16;

/// Each array has an entry for each block in the queue.
pub(super) struct Queue<L: SimdLanes> {
    pub(super) count: usize,
    blocks: [usize; QUEUE],
    /// A bit for each pixel that is drawn in any layer.
    masks: [u32; QUEUE],
    /// Likewise in each layer.
    layer_masks: [SampleBits; QUEUE],
    keys: [[F<L>; QUEUE]; MOST_SAMPLES],
    pub(super) claims: [Claim<Scalar>; QUEUE],
    /// Whether the claims have the blocks' ranks. If not, the tile has.
    pub(super) has_ranks: bool,
    tallies: [I<L>; QUEUE],
    /// For a block of one sample of a mask: its layer, and the share that must be solid.
    thresholds: [(usize, F<L>); QUEUE],

    fragments: Box<[Fragment<L>; QUEUE]>,
    maps: Box<MapReader<L, QUEUE>>,

    /// Where opaque fragments leave their data.
    pub(super) data: Box<DataTile<L>>,
}

/// Whether shading must write depth. A visibility run has done so already.
fn writes_depth(state: i32) -> bool {
    state & DEPTH_WRITE != 0 && !resolves_by_depth(state)
}

/// Whether a shader blends by these `features`, and has no more to do then.
fn is_usual(shader: &Shader, features: i32) -> bool {
    shader.variant.features.0 & BLEND_FEATURES == features
        && (resolves_by_depth(shader.state()) || shader.state() & (DISCARDS | DEPTH_WRITE) == 0)
}

/// Runs each stage over all of a queue.
struct OverQueue<'a, L: SimdLanes> {
    shader: &'a Shader<'a>,
    fragments: &'a mut [Fragment<L>],
    values: &'a [MapValues<L>],
}

impl<L: SimdLanes> Runner for OverQueue<'_, L> {
    #[inline(always)]
    fn stage<S: Stage>(&mut self) {
        if S::applies(self.shader.variant.features).0 {
            on_lanes!({
                let shader = *self.shader;
                for (fragment, values) in self.fragments.iter_mut().zip(self.values) {
                    S::run(&shader.with(values), fragment);
                }
            });
        }
    }

    #[inline(always)]
    fn for_each_light<S: LightStage>(&mut self) {
        if S::applies(self.shader.variant.features).0 {
            on_lanes!({
                let shader = *self.shader;
                for &light in shader.job.lights {
                    let mut lit = 0;
                    for (entry, (fragment, values)) in self.fragments.iter_mut().zip(self.values).enumerate() {
                        S::arrive(&shader.with(values), light, fragment);
                        lit |= u32::from(S::is_lit(fragment).any()) << entry;
                    }
                    if S::may_be_blocked(shader.variant.features, light).0 {
                        on_lanes!(for entry in each_bit(lit) {
                            S::block(&self.shader.with(&self.values[entry]), light, &mut self.fragments[entry]);
                        });
                    }
                    for entry in each_bit(lit) {
                        S::reflect(&shader.with(&self.values[entry]), light, &mut self.fragments[entry]);
                    }
                }
            });
        }
    }

    #[inline(always)]
    fn light_fog(&mut self) {
        if LitFog::applies(self.shader.variant.features).0 {
            on_lanes!(for pair in self.fragments.chunks_mut(2) {
                let (first, last) = (&pair[0].at, &pair[pair.len() - 1].at);
                let (points, depths) = (Pair::of_points(first.pixel, last.pixel), Pair::of(first.depth, last.depth));
                let colors = LitFog::color(&self.shader.job.view(), points, depths);
                for (half, fragment) in pair.iter_mut().enumerate() {
                    fragment.fog = colors.map(&Half(half));
                }
            });
        }
    }
}

impl<L: SimdLanes> Queue<L> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            count: 0,
            blocks: [0; _],
            masks: [0; _],
            layer_masks: [[0; _]; _],
            keys: [[F::zero(); _]; _],
            claims: [Claim::zero(); _],
            has_ranks: false,
            tallies: [I::zero(); _],
            thresholds: [(0, F::zero()); _],
            fragments: boxed(Fragment::zero()),
            maps: on_lanes!(Box::new(MapReader::new())),
            data: on_lanes!(Box::new(DataTile::new())),
        }
    }

    /// The numbers of the entries in use.
    #[inline(always)]
    fn entries(&self) -> std::ops::Range<usize> {
        0..self.count.min(QUEUE)
    }

    /// Adds a block that is shaded at these `points`, and whose attributes are yet to be interpolated. The queue must
    /// not be full.
    #[inline(always)]
    pub(super) fn push(&mut self, block: usize, mask: u32, points: V2<L>) -> usize {
        let entry = self.count % QUEUE;
        self.place(entry, block, mask, points);
        self.count += 1;
        entry
    }

    #[inline(always)]
    fn place(&mut self, entry: usize, block: usize, mask: u32, points: V2<L>) {
        (self.blocks[entry], self.masks[entry], self.fragments[entry].at.pixel) = (block, mask, points);
        self.layer_masks[entry][0] = mask as u16;
    }

    /// Adds the blocks that a triangle has `covered` after those `added`, with their attributes, and says whether it has
    /// stopped for a full queue. The triangle is one lane of `surface`.
    #[inline(always)]
    pub(super) fn add_covered(
        &mut self,
        shader: &Shader,
        (surface, lane): (&Surface<L>, usize),
        claim: Claim<Scalar>,
        (covered, added): (&Covered<L>, &mut usize),
        tile: &Tile<L>,
    ) -> bool {
        let (blocks, first, offsets) = (&covered.blocks()[*added..], self.count, shader.job.offsets);
        let entries = first..(first + blocks.len()).min(QUEUE);
        for (entry, &(block, mask)) in entries.clone().zip(blocks) {
            self.place(entry, block.into(), mask.into(), tile.pixels(block.into()));
            self.claims[entry] = claim;
        }
        if shader.state() & DEPTH_WRITE != 0 || offsets.len() > 1 {
            let plane = surface.depth.map(&Lane(lane));
            for (entry, samples) in entries.clone().zip(&covered.samples[*added..]) {
                let pixels = self.fragments[entry].at.pixel;
                if offsets.len() == 1 {
                    self.keys[0][entry] = depth_key(plane, pixels);
                    continue;
                }
                (self.layer_masks[entry], self.tallies[entry]) = *samples;
                self.fragments[entry].at.pixel = shading_point(pixels, samples.1, I::splat(offsets.len() as i32));
                for (keys, offset) in
                    self.keys.iter_mut().zip(if shader.state() & DEPTH_WRITE != 0 { offsets } else { &[] })
                {
                    keys[entry] = depth_key(plane, sample_point(pixels, offset.map(&Splat)));
                }
            }
        }
        let shader = *shader;
        for entry in entries.clone() {
            self.interpolate(entry, &shader, surface, &Lane(lane), None);
        }
        (self.count, *added) = (entries.end, *added + entries.len());
        self.count == QUEUE
    }

    /// Fills in an entry's attributes, in all lanes or `only` some, from the triangles of `surface` that `pick` gives
    /// each.
    #[inline(always)]
    pub(super) fn interpolate(
        &mut self,
        entry: usize,
        shader: &Shader,
        surface: &Surface<L>,
        pick: &impl LaneMap<L, L>,
        only: Option<M<L>>,
    ) {
        let (planes, fragment) = (Picked(surface, pick), &mut self.fragments[entry]);
        let is_even = shader.state() & EVEN_FACETS != 0;
        let state = if is_even { I(0) } else { shader.variant.state };
        interpolate(&planes, shader.is_perspective, state, only, &mut fragment.at);
        if is_even {
            let color = planes.color().at;
            fragment.color = if let Some(mask) = only { color.when(mask, fragment.color) } else { color };
        }
    }

    /// Reads the maps, and gives what runs the program's stages.
    #[inline(always)]
    fn start<'a>(&'a mut self, shader: &'a Shader) -> OverQueue<'a, L> {
        let fragments = &mut self.fragments[..self.count.min(QUEUE)];
        if shader.variant.maps.0 != 0 {
            self.maps.read(shader, fragments, &self.masks);
        }
        OverQueue { shader, fragments, values: &*self.maps.values }
    }

    /// Empties the queue: shades its blocks, fogs them and blends them into the layers, in order.
    pub(super) fn shade(&mut self, shader: &Shader, layers: &mut [Tile<L>]) {
        if self.count == 0 {
            return;
        }
        let runner = &mut self.start(shader);
        program::fog(runner);
        if shader.state() & EVEN_FACETS == 0 {
            program::surface(runner);
        }
        if shader.job.gives_data && shader.state() & (BLENDED | BLENDED_DATA) != BLENDED {
            on_lanes!(self.keep_data(shader, &layers[0]));
        }
        if leaves_mark(shader.variant.features.0) {
            layers.iter_mut().for_each(|tile| tile.may_hold_data = true);
        }
        match layers {
            _ if !shader.job.gives_light && !writes_depth(shader.state()) => {}
            [tile] if is_usual(shader, USUAL_BLENDS[0]) => on_lanes!(self.blend_usual(shader, USUAL_BLENDS[0], tile)),
            [tile] if is_usual(shader, USUAL_BLENDS[1]) => on_lanes!(self.blend_usual(shader, USUAL_BLENDS[1], tile)),
            [tile] if is_usual(shader, USUAL_BLENDS[2]) => on_lanes!(self.blend_usual(shader, USUAL_BLENDS[2], tile)),
            _ => on_lanes!(self.blend_into(*shader, layers)),
        }
        self.count = 0;
    }

    /// Those of an entry's pixels in one layer that are not discarded. A visibility run has none left that would be.
    #[inline(always)]
    fn kept(&self, shader: &Shader, entry: usize, layer: usize) -> M<L> {
        let mask = M::<L>::from_bits(self.layer_masks[entry][layer].into());
        if shader.state() & DISCARDS != 0 && !resolves_by_depth(shader.state()) {
            mask & program::is_kept(&shader.with(&self.maps.values[entry]), self.fragments[entry].color.w)
        } else {
            mask
        }
    }

    /// A loop in which all that it would branch on is constant has half the instructions.
    #[inline(always)]
    fn blend_usual(&self, shader: &Shader, features: i32, tile: &mut Tile<L>) {
        let mut shader = *shader;
        shader.variant.features = (shader.variant.features & !BLEND_FEATURES) | features;
        shader.variant.state = shader.variant.state & !(DISCARDS | DEPTH_WRITE);
        self.blend_into(shader, std::slice::from_mut(tile));
    }

    #[inline(always)]
    fn blend_into(&self, shader: Shader, layers: &mut [Tile<L>]) {
        let writes_depth = writes_depth(shader.state());
        for entry in self.entries() {
            let (context, block) = (shader.with(&self.maps.values[entry]), self.blocks[entry] % Tile::<L>::BLOCKS);
            let shaded = program::shaded(&context, &self.fragments[entry]);
            for (layer, tile) in layers.iter_mut().enumerate() {
                let sample = blend(&context, shaded, &tile.light[block], M(tile.may_hold_data));
                let mask = self.kept(&shader, entry, layer % MOST_SAMPLES);
                if writes_depth {
                    tile.keys[block] = self.keys[layer % MOST_SAMPLES][entry].when(mask, tile.keys[block]);
                }
                tile.light[block] = sample.when(mask, tile.light[block]);
                tile.touched[block] = true;
            }
        }
    }

    #[inline(always)]
    fn keep_data(&mut self, shader: &Shader, tile: &Tile<L>) {
        for entry in self.entries() {
            let (fragment, block) = (&self.fragments[entry], self.blocks[entry] % Tile::<L>::BLOCKS);
            let context = shader.with(&self.maps.values[entry]);
            let shaded = program::shaded(&context, fragment);
            let rank = if self.has_ranks { I::splat(self.claims[entry].rank.0) } else { tile.ranks[block] };
            let datum = Datum { depth: fragment.at.depth, normal: shaded.normal, veil: shaded.veil, rank };
            self.data.keep(block, datum, self.kept(shader, entry, 0) & program::is_surface(&context, shaded.color.w));
        }
    }

    /// Queues the blocks of a triangle of a visibility run that may be discarded. It is one lane of `surface`.
    pub(super) fn add_masked(
        &mut self,
        shader: &Shader,
        surface: &Surface<L>,
        lane: usize,
        claim: Claim<Scalar>,
        covered: &Covered<L>,
        layers: &mut [Tile<L>],
    ) {
        if shader.samples_mask() {
            return on_lanes!(self.add_samples(shader, (surface, lane), claim, covered, layers));
        }
        let mut added = 0;
        on_lanes!(while self.add_covered(shader, (surface, lane), claim, (covered, &mut added), &layers[0]) {
            self.test_alpha(shader, layers);
        });
    }

    /// Queues each sample of those blocks by itself.
    #[inline(always)]
    fn add_samples(
        &mut self,
        shader: &Shader,
        (surface, lane): (&Surface<L>, usize),
        claim: Claim<Scalar>,
        covered: &Covered<L>,
        layers: &mut [Tile<L>],
    ) {
        let (plane, samples) = (surface.depth.map::<L>(&Lane(lane)), I::splat(layers.len() as i32));
        for (&(block, _), (masks, tally)) in covered.blocks().iter().zip(&covered.samples) {
            let pixels = layers[0].pixels(block.into());
            for (layer, (offset, &mask)) in shader.job.offsets.iter().zip(masks).enumerate() {
                if mask == 0 {
                    continue;
                }
                let points = sample_point(pixels, offset.map(&Splat));
                let entry = self.push(block.into(), mask.into(), points);
                (self.claims[entry], self.tallies[entry], self.keys[0][entry]) =
                    (claim, *tally, depth_key(plane, points));
                self.thresholds[entry] = (layer, mask_threshold(plane.anchor, pixels, I::splat(layer as i32), samples));
                self.interpolate(entry, shader, surface, &Lane(lane), None);
                if self.count == QUEUE {
                    self.test_alpha(shader, layers);
                }
            }
        }
    }

    fn test_samples(&mut self, shader: &Shader, layers: &mut [Tile<L>]) {
        program::solid_share(&mut self.start(shader));
        on_lanes!(for entry in self.entries() {
            let (layer, threshold) = self.thresholds[entry];
            let kept = M::from_bits(self.masks[entry]) & self.fragments[entry].color.w.gt(threshold);
            let claim = Claim { note: self.tallies[entry], ..self.claims[entry].map(&Splat) };
            layers[layer].test_depth(self.blocks[entry], kept, self.keys[0][entry], &claim);
        });
        self.count = 0;
    }

    /// Empties a queue of such blocks: their pixels that are kept go on to the depth test of the layers' samples.
    pub(super) fn test_alpha(&mut self, shader: &Shader, layers: &mut [Tile<L>]) {
        if shader.samples_mask() {
            return self.test_samples(shader, layers);
        }
        program::alpha(&mut self.start(shader));
        on_lanes!(for entry in self.entries() {
            let kept = program::is_kept(&shader.with(&self.maps.values[entry]), self.fragments[entry].color.w);
            let (block, claim) = (self.blocks[entry], self.claims[entry].map(&Splat));
            if let [tile] = layers {
                tile.test_depth(block, M::from_bits(self.masks[entry]) & kept, self.keys[0][entry], &claim);
                continue;
            }
            let claim = Claim { note: self.tallies[entry], ..claim };
            for ((layer, &mask), keys) in layers.iter_mut().zip(&self.layer_masks[entry]).zip(&self.keys) {
                layer.test_depth(block, M::from_bits(mask.into()) & kept, keys[entry], &claim);
            }
        });
        self.count = 0;
    }
}
