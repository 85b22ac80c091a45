//! Finds the samples that a tile's triangles cover, and for a visibility run which triangle is in front at each.

use super::fragments::Shader;
use super::record::{Group, RecordRef};
use super::tile::{Claim, MAX_STAMPS, NO_SLOT, Tile};
use super::worker::{Job, Scratch};
use crate::frame::layout::{QUAD, TILE, tile_place};
use crate::frame::look::style::*;
use crate::lanes::{F, I, Lane, M, Scalar, SimdLanes, Splat, V2, each_bit};
use crate::rules::edges::{Edges, covers, edges_at, sample_box, signed_area};
use crate::rules::planes::{DepthPlane, depth_key, depth_plane};
use crate::rules::transform::PixelBox;

/// A group's triangles, set up for one tile.
pub(super) struct Placed<L: SimdLanes> {
    pub(super) area: F<L>,
    /// Counted from the tile's first pixel, at which the edges are set up.
    pub(super) pixels: PixelBox<L>,
    edges: Edges<L>,
    pub(super) plane: DepthPlane<L>,
}

/// The stamps that one triangle covers, each with a bit for each pixel.
pub(super) struct Covered {
    stamps: [(u16, u16); MAX_STAMPS + 1],
    count: usize,
}

impl Covered {
    pub(super) fn new() -> Self {
        Self { stamps: [(0, 0); _], count: 0 }
    }

    #[inline(always)]
    pub(super) fn stamps(&self) -> &[(u16, u16)] {
        &self.stamps[..self.count]
    }
}

/// Runs `$body` for each stamp in the box of one lane's triangle, with the pixels `$covered` and their `$key`.
macro_rules! walk {
    ($placed:expr, $lane:expr, $tile:expr, |$stamp:ident, $covered:ident, $key:ident| $body:block) => {{
        let (Edges { a, b, c }, plane) = ($placed.edges.map::<L>(&Lane($lane)), $placed.plane.map::<L>(&Lane($lane)));
        let PixelBox { left, top, right, bottom } = $placed.pixels.map::<Scalar>(&Lane($lane));
        let (left, top) = (left.0 as usize / QUAD * QUAD, top.0 as usize / Tile::<L>::STAMP_ROWS * Tile::<L>::STAMP_ROWS);
        let (columns, rows) = Tile::<L>::lane_places();
        let (i, j) = (columns + left as i32, rows + top as i32);
        let mut row_values = [a.value(i, j), b.value(i, j), c.value(i, j)];
        let (step_x, step_y) = (QUAD as i32, Tile::<L>::STAMP_ROWS as i32);
        let mut y = top;
        while y < bottom.0 as usize {
            let (mut values, mut $stamp, mut x) = (row_values, Tile::<L>::stamp_at(left, y), left);
            let mut pixel = $tile.pixels($stamp);
            while x < right.0 as usize {
                let ($covered, $key) = ((values[0] | values[1] | values[2]).gt(-1), depth_key(plane, pixel));
                $body
                values = [values[0] + a.right * step_x, values[1] + b.right * step_x, values[2] + c.right * step_x];
                (pixel.x, $stamp, x) = (pixel.x + QUAD as f32, $stamp + Tile::<L>::STAMP_STEP, x + QUAD);
            }
            row_values = [row_values[0] + a.down * step_y, row_values[1] + b.down * step_y, row_values[2] + c.down * step_y];
            y += Tile::<L>::STAMP_ROWS;
        }
    }};
}

impl<L: SimdLanes> Placed<L> {
    #[inline(always)]
    pub(super) fn new(job: &Job, tile: &Tile<L>, group: &Group<L>) -> Self {
        let (view, (x, y), area) = (job.list.uniforms.view, tile.corner, signed_area(group.triangle));
        let PixelBox { left, top, right, bottom } = sample_box(group.triangle, tile.within(view.scissor).map(&Splat));
        Self {
            area,
            pixels: PixelBox { left: left - x, top: top - y, right: right - x, bottom: bottom - y },
            edges: edges_at(group.triangle, area, I::splat(x), I::splat(y)),
            plane: depth_plane(view.map(&Splat), group.triangle, area),
        }
    }

    /// Lists the pixels of one lane's triangle that pass the depth test of `style`. In a visibility run, whose ties go
    /// by rank, `ties_pass` is set; otherwise it is for blended triangles.
    #[inline(always)]
    pub(super) fn cover(&self, lane: usize, tile: &Tile<L>, style: i32, ties_pass: bool, out: &mut Covered) {
        let always = M::<L>::from_bits(if style & DEPTH_TEST == 0 { L::ALL } else { 0 });
        let ties = M::<L>::from_bits(if ties_pass { L::ALL } else { 0 });
        let (far_key, mut count) = (tile.far_key, 0);
        walk!(self, lane, tile, |stamp, covered, key| {
            let held = tile.keys[stamp % Tile::<L>::STAMPS];
            let bits = (covered & (key.gt(held) | (key.eq(held) & ties) | (always & key.ge(far_key)))).bits();
            out.stamps[count % MAX_STAMPS] = (stamp as u16, bits as u16);
            count += usize::from(bits != 0);
        });
        out.count = count;
    }

    /// Draws the `tiny` triangles, whose boxes have at most 2x2 pixels, a pixel of every triangle at a time.
    #[inline(always)]
    fn draw_tiny(&self, tiny: M<L>, claims: &Claim<L>, tile: &mut Tile<L>) {
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let (i, j) = (self.pixels.left + right, self.pixels.top + down);
            let hits = (tiny & i.lt(self.pixels.right) & j.lt(self.pixels.bottom) & covers(self.edges, i, j)).bits();
            if hits != 0 {
                let keys = depth_key(self.plane, V2 { x: (i + tile.corner.0).float(), y: (j + tile.corner.1).float() });
                let places = tile_place(i, j);
                for lane in each_bit(hits) {
                    tile.contest_pixel(places.lane(lane) as usize, keys.lane(lane), claims.map(&Lane(lane)));
                }
            }
        }
    }
}

/// The pixels drawn, by their boxes, after which the tile's farthest key is worth finding again.
const PIXELS_PER_REFRESH: i32 = (TILE * TILE) as i32;

/// Leaves in the tile the key and the slot of the front triangle of `run` at each sample.
#[inline(always)]
pub(super) fn resolve_visibility<L: SimdLanes>(job: &Job, run: &[RecordRef], scratch: &mut Scratch<L>) {
    let Scratch { tile, fragments, surfaces, covered, .. } = scratch;
    tile.slots[..Tile::<L>::STAMPS].fill(I::splat(NO_SLOT));
    let (mut farthest, mut pixels_drawn) = (F::<L>::splat(f32::MIN), 0);
    let mut masked: Option<Shader> = None;
    for (index, records) in run.chunks(L::COUNT).enumerate() {
        if pixels_drawn >= PIXELS_PER_REFRESH {
            (farthest, pixels_drawn) = (tile.farthest_key(), 0);
        }
        let group = Group::<L>::load(records);
        let placed = Placed::new(job, tile, &group);
        let live = I::lane_numbers().lt(records.len() as i32) & placed.plane.nearest_key().ge(farthest);
        let claims =
            Claim { rank: group.rank, slot: I::lane_numbers() + (index * L::COUNT) as i32, source: group.source };
        let (width, height) = (placed.pixels.right - placed.pixels.left, placed.pixels.bottom - placed.pixels.top);
        let (solid, sizes) = ((group.style & MASKED).eq(0), width * height);

        let tiny = live & solid & width.max(height).lt(3);
        if tiny.any() {
            placed.draw_tiny(tiny, &claims, tile);
        }
        for lane in each_bit((live & solid & !tiny).bits()) {
            let claim = claims.map::<L>(&Lane(lane));
            walk!(placed, lane, tile, |stamp, covered, key| { tile.contest(stamp, covered, key, &claim) });
            pixels_drawn += sizes.lane(lane);
        }

        let mut prepared = None;
        for lane in each_bit((live & !solid).bits()) {
            placed.cover(lane, tile, DEPTH_TEST, true, covered);
            pixels_drawn += sizes.lane(lane) / 2;
            if covered.count == 0 {
                continue;
            }
            let source = group.source.lane(lane) as usize;
            if let Some(other) = masked.take_if(|shader| shader.source != source) {
                fragments.test_alpha(&other, tile);
            }
            let shader = masked.get_or_insert_with(|| Shader::new(job, source, group.style.lane(lane)).for_alpha());
            if prepared.replace(source) != Some(source) {
                surfaces[0].set_up(shader, &group, records, placed.area);
            }
            fragments.add_masked(shader, &surfaces[0], lane, claims.map(&Lane(lane)), covered.stamps(), tile);
        }
    }
    if let Some(shader) = masked {
        fragments.test_alpha(&shader, tile);
    }
}
