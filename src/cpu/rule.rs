//! Runs an image rule at every pixel of a canvas.

use super::canvas::Canvas;
use super::encode::write_block;
use super::images::HostImages;
use super::tile::Tile;
use crate::lanes::{I, Scalar, SimdLanes, on_lanes};
use crate::plan::Output;
use crate::plan::layout::{Grid, TILE_PIXELS, tile_pixel};
use crate::shading::image::Pixel;
use crate::shading::program::image_rule;
use crate::shading::records::RuleRecord;

/// Takes tiles until the canvas, whose image has that `grid`, has none left.
pub(super) fn run_rule<L: SimdLanes>(rule: RuleRecord<Scalar>, images: HostImages, grid: Grid, canvas: &Canvas) {
    let mut words = [[0; TILE_PIXELS]; 11];
    for (tile, mut patch) in canvas.patches() {
        let (left, top) = grid.corner(tile);
        on_lanes!(for block in 0..Tile::<L>::BLOCKS {
            let (x, y) = tile_pixel(I::<L>::lane_numbers() + (block * L::COUNT) as i32);
            let Pixel { picture, light, depth, normal, id, triangle_id, veil } =
                image_rule(&images, rule, x + left as i32, y + top as i32);
            write_block(block, picture, &mut patch);
            let (id, triangle_id) = (id.as_float(), triangle_id.as_float());
            let values =
                [light.x, light.y, light.z, light.w, depth, normal.x, normal.y, normal.z, id, triangle_id, veil];
            for (words, value) in words.iter_mut().zip(values) {
                value.bits().store(&mut words[block * L::COUNT..]);
            }
        });
        let [red, green, blue, alpha, depth, x, y, z, object, triangle, veil] = &words;
        patch.write_output(Output::Light, [red, green, blue, alpha]);
        patch.write_data([depth, x, y, z, veil, object, triangle]);
    }
}
