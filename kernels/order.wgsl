// The order of the triangles that follow the visibility run.
//
// A fragment's *order* is two words, and the lesser is drawn first. In a sorted run they are its depth key and its tag.
// In any other run, both are its tag.

const LAST = vec2u(0xffffffffu);

fn comes_before(a: vec2u, b: vec2u) -> bool {
    return (a.x < b.x) | ((a.x == b.x) & (a.y < b.y));
}

fn earlier(a: vec2u, b: vec2u) -> vec2u {
    return select(b, a, comes_before(a, b));
}

// The first word of the order, at a point.
fn order_at(outline: Outline, plane: DepthPlane, point: vec2f) -> u32 {
    let shared_plane = outline.state >> u32(KEY_PLANE_SHIFT);
    if shared_plane != 0 {
        return key_order(plane_key(load_key_plane(split_key_planes() + shared_plane - 1), point));
    }
    return select(u32(outline.tag), key_order(depth_key(plane, point)), (outline.state & SORTED) != 0);
}

// Its least and its greatest among the samples of the pixels from `low` up to `high`. Each step of a key's arithmetic
// keeps the order of its operand, so they are at corners.
fn order_range(record: i32, outline: Outline, low: vec2i, high: vec2i) -> vec2u {
    let plane = load_depth_plane(record + RECORD_DEPTH);
    let spread = this_view().spread;
    let a = sample_point(vec2f(low), Offset(-spread, -spread));
    let b = sample_point(vec2f(high - 1), Offset(spread, spread));
    let upper = vec2u(order_at(outline, plane, a), order_at(outline, plane, vec2f(b.x, a.y)));
    let lower = vec2u(order_at(outline, plane, vec2f(a.x, b.y)), order_at(outline, plane, b));
    return vec2u(min(min(upper.x, upper.y), min(lower.x, lower.y)), max(max(upper.x, upper.y), max(lower.x, lower.y)));
}
