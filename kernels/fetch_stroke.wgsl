// For a frame that may have points or lines.

fn fetch(part: GpuPart, number: i32) -> Fetched {
    let source = load_source(part.source);
    if source.stroke.kind == NO_STROKE {
        return fetch_triangle(part, source, number);
    }
    let ends = stroke_ends(source.stroke.kind, number);
    var v = vec2i(ends.first, ends.last);
    if source.indices != 0 {
        v = vec2i(heap_word(source.indices, v.x), heap_word(source.indices, v.y));
    }
    let handedness = load_placement(part.placement).normal_rows.x.w;
    let own = widen(this_view(), source.stroke, number, handedness, image_point(part, source, v.x), image_point(part, source, v.y));
    let third = select(v.y, v.x, (number & 1) != 0);
    return Fetched(part, source, vec3i(v, third), array(own.a, own.b, own.c), own.triangle, own.shares);
}

fn vertex_weights(fetched: Fetched, weights: vec2f) -> vec2f {
    return select(stroke_weights(fetched.shares, weights), weights, fetched.source.stroke.kind == NO_STROKE);
}
