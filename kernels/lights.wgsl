// Passes over the lights that cannot reach the workgroup's tile.

// In the frame data, in words: the sets of lights of the tile's column and of its row.
var<private> light_sets: vec2i;

fn enter_tile(tile: vec2i) {
    light_sets = 4 * split_light_grid() + (tile + vec2i(0, split_columns())) * ((split_light_count() + 31) >> 5u);
}

// The first light from `number` on that may reach it, or else the next word's first. That needs no loop.
fn next_light(number: i32) -> i32 {
    if split_light_grid() < 0 {
        return number;
    }
    let at = light_sets + (number >> 5u);
    let both = frame_vec4(at.x >> 2u)[at.x & 3] & frame_vec4(at.y >> 2u)[at.y & 3];
    return (number & ~31) + countTrailingZeros(both & (-1i << u32(number & 31)));
}
