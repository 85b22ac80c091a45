// Writes a pixel, by its `number` in the window, to those planes that the pass's image has in the arena.

fn put(plane: i32, channels: i32, number: i32, channel: i32, word: i32) {
    if plane >= 0 {
        arena[plane + number * channels + channel] = word;
    }
}

fn put_value(plane: i32, channels: i32, number: i32, channel: i32, value: f32) {
    put(plane, channels, number, channel, bitcast<i32>(output_value(value)));
}

fn put_data(number: i32, depth: f32, normal: vec3f, ids: vec2i, veil: f32, position: vec3f) {
    let planes = this_split().planes;
    put_value(planes.depth, 1, number, 0, depth);
    put_value(planes.normals, 3, number, 0, normal.x);
    put_value(planes.normals, 3, number, 1, normal.y);
    put_value(planes.normals, 3, number, 2, normal.z);
    put(planes.ids, 1, number, 0, ids.x);
    put(planes.triangle_ids, 1, number, 0, ids.y);
    put_value(planes.veil, 1, number, 0, veil);
    put_value(planes.positions, 3, number, 0, position.x);
    put_value(planes.positions, 3, number, 1, position.y);
    put_value(planes.positions, 3, number, 2, position.z);
}

fn put_light(number: i32, light: vec4f) {
    let words = bitcast<vec4i>(light);
    let plane = this_split().planes.light;
    put(plane, 4, number, 0, words.x);
    put(plane, 4, number, 1, words.y);
    put(plane, 4, number, 2, words.z);
    put(plane, 4, number, 3, words.w);
}
