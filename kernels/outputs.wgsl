// The data outputs: those of the last surface that was drawn at the pixel's centre.

struct Datum {
    depth: f32,
    normal: vec3f,
    veil: f32,
    // 0 if this split has drawn nothing here.
    tag_from_one: i32,
}

var<private> datum: Datum;

fn keep_data(at: Attributes, shaded: Shaded, tag: i32) {
    datum = Datum(at.depth, shaded.normal, shaded.veil, tag + 1);
}

// Where a later split of a window draws nothing, an earlier one's data stays.
fn write_data(number: i32, pixel: vec2i) {
    let planes = this_split().planes;
    var ids = vec2i();
    var position = vec3f();
    if datum.tag_from_one == 0 {
        if split_start() != START_CLEAR {
            return;
        }
        datum.veil = empty_veil(fog_features(), vec2f(pixel));
    } else if max(max(planes.ids, planes.triangle_ids), planes.positions) >= 0 {
        let id = (datum.tag_from_one - 1) >> PIECE_BITS;
        let part = lists[split_part_table() + id / CLUSTER_TRIANGLES] - split_parts();
        let labels = split_labels() + part * select(1, 4, planes.positions >= 0);
        let label = frame_vec4(labels);
        ids = label.xy + vec2i(0, primitive_of(label.w, split_id_cluster() * CLUSTER_TRIANGLES + id - label.z));
        if planes.positions >= 0 {
            position = object_position(this_view(), load_rows(labels + 1), vec2f(pixel), datum.depth);
        }
    }
    put_data(number, datum.depth, datum.normal, ids, datum.veil, position);
}
