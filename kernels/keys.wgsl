// Finishes a shadow map, a pixel in each thread: it moves the keys to the arena, and leaves the visibility buffer empty.
// Maps of any size share a dispatch.

@group(0) @binding(6) var<storage, read_write> visibility: array<vec2u>;

@compute @workgroup_size(BLOCK, BLOCK)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(global_invocation_id) thread: vec3u) {
    enter_view(group);
    let pixel = vec2i(thread.xy) + vec2i(0, split_first_row() * TILE);
    if pixel.x >= split_width() || pixel.y >= this_view().scissor.bottom {
        return;
    }
    let order = visibility[place_of(pixel, 0)].y;
    if order != 0u {
        visibility[place_of(pixel, 0)] = vec2u();
    }
    if has_overflowed(this_split()) {
        return;
    }
    let at = this_split().planes.depth + i32(thread.y) * split_width() + pixel.x;
    var held = uniforms().far_key;
    if split_start() != START_CLEAR {
        held = bitcast<f32>(arena[at]);
    }
    arena[at] = bitcast<i32>(key_from_order(max(order, key_order(held))));
}
