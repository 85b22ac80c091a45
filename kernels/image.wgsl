// Runs an image rule, a pixel in each thread.

@compute @workgroup_size(BLOCK, BLOCK)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(global_invocation_id) thread: vec3u) {
    enter_view(group);
    let at = vec2i(thread.xy);
    if at.x < split_width() {
        let pixel = image_rule(load_rule(split_rule()), at.x, at.y + split_first_row() * TILE);
        let number = at.y * split_width() + at.x;
        put(this_split().planes.picture, 1, number, 0, pixel.picture);
        put_light(number, pixel.light);
        put_data(number, pixel.depth, pixel.normal, vec2i(pixel.id, pixel.triangle_id), pixel.veil, pixel.position);
    }
}
