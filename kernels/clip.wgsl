// Clips one triangle at the near plane and the guard band.

// The pieces are a fan around the first corner.
struct Polygon {
    corners: array<PieceCorner, MAX_CLIP_CORNERS>,
    count: i32,
    // Whether the corners run against the triangle's.
    reversed: bool,
}

fn rescale4(numbers: vec4f, scale: f32) -> vec4f {
    return vec4f(
        clip_rescale(numbers.x, scale), clip_rescale(numbers.y, scale),
        clip_rescale(numbers.z, scale), clip_rescale(numbers.w, scale),
    );
}

fn rescaled(corner: ClipCorner) -> ClipCorner {
    let scale = clip_scale(corner);
    return ClipCorner(rescale4(corner.place, scale), rescale4(corner.weights, scale));
}

fn cut4(inside: Side, outside: Side, a: vec4f, b: vec4f) -> vec4f {
    return vec4f(
        clip_cut(inside, outside, a.x, b.x), clip_cut(inside, outside, a.y, b.y),
        clip_cut(inside, outside, a.z, b.z), clip_cut(inside, outside, a.w, b.w),
    );
}

fn cut(plane: i32, inner: ClipCorner, outer: ClipCorner) -> ClipCorner {
    let inside = clip_side(this_view(), plane, inner);
    let outside = clip_side(this_view(), plane, outer);
    let place = cut4(inside, outside, inner.place, outer.place);
    return rescaled(ClipCorner(place, cut4(inside, outside, inner.weights, outer.weights)));
}

fn clip(unsorted: array<vec3f, 3>) -> Polygon {
    let view = this_view();
    var polygon: Polygon;
    var points = unsorted;
    var weights = array(vec2f(0.0, 0.0), vec2f(1.0, 0.0), vec2f(0.0, 1.0));
    for (var step = 0; step < 3; step++) {
        let first = step & 1;
        let point = points[first];
        let weight = weights[first];
        if precedes(points[first + 1], point) {
            points[first] = points[first + 1];
            points[first + 1] = point;
            weights[first] = weights[first + 1];
            weights[first + 1] = weight;
            polygon.reversed = !polygon.reversed;
        }
    }
    let nearest = min(points[0].z, min(points[1].z, points[2].z));
    let farthest = max(points[0].z, max(points[1].z, points[2].z));

    // Each plane reads one half and writes the other.
    var halves: array<ClipCorner, 2 * MAX_CLIP_CORNERS>;
    var current = 0;
    var count = 3;
    for (var index = 0; index < 3; index++) {
        halves[index] = rescaled(clip_start(view, points[index], weights[index], nearest));
    }
    for (var plane = 0; plane < CLIP_PLANES; plane++) {
        let next = MAX_CLIP_CORNERS - current;
        var kept = 0;
        for (var index = 0; index < count; index++) {
            let start = current + index;
            let end = current + select(index + 1, 0, index + 1 == count);
            let starts_inside = is_inside(clip_side(view, plane, halves[start]));
            if starts_inside && kept < MAX_CLIP_CORNERS {
                halves[next + kept] = halves[start];
                kept++;
            }
            if starts_inside != is_inside(clip_side(view, plane, halves[end])) && kept < MAX_CLIP_CORNERS {
                let inner = select(end, start, starts_inside);
                halves[next + kept] = cut(plane, halves[inner], halves[start + end - inner]);
                kept++;
            }
        }
        current = next;
        count = kept;
    }
    for (var index = 0; index < count; index++) {
        polygon.corners[index] = clip_finish(view, halves[current + index], nearest, farthest);
    }
    polygon.count = count;
    return polygon;
}
