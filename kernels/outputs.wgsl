// The outputs beside the picture. Data is that of the last opaque fragment that was drawn at the pixel's centre.

struct Datum {
    depth: f32,
    normal: vec3f,
    veil: f32,
    // 0 if this pass has drawn nothing here.
    tag_from_one: i32,
}

var<private> datum: Datum;

fn keep_data(at: Attributes, shaded: Shaded, tag: i32) {
    datum = Datum(at.depth, shaded.normal, shaded.veil, tag + 1);
}

// One of the `channels` words of the pixel with that `number` in the window, unless the `plane` is absent.
fn put(plane: i32, channels: i32, number: i32, channel: i32, word: i32) {
    if plane >= 0 {
        pixels[plane + number * channels + channel] = word;
    }
}

fn put_value(plane: i32, channels: i32, number: i32, channel: i32, value: f32) {
    put(plane, channels, number, channel, bitcast<i32>(output_value(value)));
}

// Where a later pass of a window draws nothing, an earlier one's data stays.
fn write_data(number: i32) {
    let planes = this_pass().planes;
    var ids = vec2i();
    if datum.tag_from_one == 0 {
        if this_pass().start != START_CLEAR {
            return;
        }
        datum.veil = uniforms().empty_veil;
    } else if max(planes.ids, planes.triangle_ids) >= 0 {
        let id = (datum.tag_from_one - 1) >> PIECE_BITS;
        let part = lists[this_pass().part_table + id / CLUSTER_TRIANGLES] - this_pass().parts;
        ids = frame_vec4(this_pass().labels + part).xy + vec2i(0, this_pass().id_cluster * CLUSTER_TRIANGLES + id);
    }
    put_value(planes.depth, 1, number, 0, datum.depth);
    put_value(planes.normals, 3, number, 0, datum.normal.x);
    put_value(planes.normals, 3, number, 1, datum.normal.y);
    put_value(planes.normals, 3, number, 2, datum.normal.z);
    put(planes.ids, 1, number, 0, ids.x);
    put(planes.triangle_ids, 1, number, 0, ids.y);
    put_value(planes.veil, 1, number, 0, datum.veil);
}

fn write_light(number: i32, light: vec4f) {
    let words = bitcast<vec4i>(light);
    let plane = this_pass().planes.light;
    put(plane, 4, number, 0, words.x);
    put(plane, 4, number, 1, words.y);
    put(plane, 4, number, 2, words.z);
    put(plane, 4, number, 3, words.w);
}
