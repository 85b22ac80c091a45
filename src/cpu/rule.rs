//! Runs the passes that draw no triangles: an image rule at every pixel, or a sweep along every row.

use super::canvas::Canvas;
use super::encode::write_block;
use super::images::HostImages;
use super::tile::Tile;
use super::view::HostView;
use crate::lanes::{F, I, Scalar, SimdLanes, on_lanes};
use crate::plan::Output;
use crate::plan::layout::{Grid, TILE_PIXELS, tile_pixel};
use crate::shading::image::Pixel;
use crate::shading::program::image_rule;
use crate::shading::records::RuleRecord;
use crate::shading::shafts::{self, SLICES};

/// Takes tiles until the canvas, whose image has that `grid`, has none left.
pub(super) fn run_rule<L: SimdLanes>(rule: RuleRecord<Scalar>, images: HostImages, grid: Grid, canvas: &Canvas) {
    let mut words = [[0; TILE_PIXELS]; 14];
    for (tile, mut patch) in canvas.patches() {
        let (left, top) = grid.corner(tile);
        on_lanes!(for block in 0..Tile::<L>::BLOCKS {
            let (x, y) = tile_pixel(I::<L>::lane_numbers() + (block * L::COUNT) as i32);
            let Pixel { picture, light, depth, normal, id, triangle_id, veil, position: at } =
                image_rule(&images, rule, x + left as i32, y + top as i32);
            write_block(block, picture, &mut patch);
            let (id, triangle_id) = (id.as_float(), triangle_id.as_float());
            let values = [
                light.x,
                light.y,
                light.z,
                light.w,
                depth,
                normal.x,
                normal.y,
                normal.z,
                id,
                triangle_id,
                veil,
                at.x,
                at.y,
                at.z,
            ];
            for (words, value) in words.iter_mut().zip(values) {
                value.bits().store(&mut words[block * L::COUNT..]);
            }
        });
        let [red, green, blue, alpha, depth, x, y, z, object, triangle, veil, at @ ..] = &words;
        patch.write_output(Output::Light, [red, green, blue, alpha]);
        patch.write_data([depth, x, y, z, veil, object, triangle]);
        patch.write_output(Output::Positions, at.each_ref());
    }
}

/// Fills in the `words` of the rows from the `first` on, of which there is at most one for each lane.
pub(super) fn sweep<L: SimdLanes>(view: HostView, first: usize, words: &mut [u32]) {
    on_lanes!({
        let (ray, mut stretch) = (shafts::ray(&view, I::<L>::lane_numbers() + first as i32), shafts::empty());
        for slice in 0..SLICES {
            stretch = shafts::extended(stretch, shafts::slice(&view, ray, F::splat(slice as f32)));
            for (row, &word) in words.as_chunks_mut::<SLICES>().0.iter_mut().zip(shafts::word(stretch).lanes()) {
                row[slice] = word as u32;
            }
        }
    });
}
