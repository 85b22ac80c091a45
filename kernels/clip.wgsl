// Clips one triangle at the near plane and the guard band.

// The pieces are a fan around the first corner.
struct Polygon {
    corners: array<PieceCorner, MAX_CLIP_CORNERS>,
    count: i32,
    // Whether the corners run against the triangle's.
    reversed: bool,
}

fn clip(points: array<vec3f, 3>) -> Polygon {
    let view = this_view();
    let whole = clip_start(view, points[0], points[1], points[2]);
    var polygon: Polygon;
    polygon.reversed = whole.reversed != 0;

    // Each plane reads one half and writes the other.
    var halves: array<ClipCorner, 2 * MAX_CLIP_CORNERS>;
    var current = 0;
    var count = 3;
    halves[0] = whole.a;
    halves[1] = whole.b;
    halves[2] = whole.c;
    for (var plane = 0; plane < CLIP_PLANES; plane++) {
        // Most planes cut nothing.
        var inside = 0;
        for (var index = 0; index < count; index++) {
            inside |= i32(is_inside(view, plane, halves[current + index])) << u32(index);
        }
        if countOneBits(inside) == count {
            continue;
        }
        let next = MAX_CLIP_CORNERS - current;
        var kept = 0;
        for (var index = 0; index < count; index++) {
            let start = current + index;
            let end = current + select(index + 1, 0, index + 1 == count);
            let starts_inside = ((inside >> u32(index)) & 1) != 0;
            if starts_inside && kept < MAX_CLIP_CORNERS {
                halves[next + kept] = halves[start];
                kept++;
            }
            if starts_inside != (((inside >> u32(end - current)) & 1) != 0) && kept < MAX_CLIP_CORNERS {
                let inner = select(end, start, starts_inside);
                halves[next + kept] = clip_crossing(view, plane, halves[inner], halves[start + end - inner]);
                kept++;
            }
        }
        current = next;
        count = kept;
    }
    for (var index = 0; index < count; index++) {
        polygon.corners[index] = clip_finish(view, halves[current + index], whole.nearest, whole.farthest);
    }
    polygon.count = count;
    return polygon;
}
