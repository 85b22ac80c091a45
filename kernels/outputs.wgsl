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
fn write_data(number: i32) {
    let planes = this_split().planes;
    var ids = vec2i();
    if datum.tag_from_one == 0 {
        if this_split().start != START_CLEAR {
            return;
        }
        datum.veil = uniforms().empty_veil;
    } else if max(planes.ids, planes.triangle_ids) >= 0 {
        let id = (datum.tag_from_one - 1) >> PIECE_BITS;
        let part = lists[this_split().part_table + id / CLUSTER_TRIANGLES] - this_split().parts;
        ids = frame_vec4(this_split().labels + part).xy + vec2i(0, this_split().id_cluster * CLUSTER_TRIANGLES + id);
    }
    put_data(number, datum.depth, datum.normal, ids, datum.veil);
}
