// Fetches a triangle's vertices, and makes the planes of its attributes.

// Only the planes that the style uses are filled in.
struct Surface {
    depth: DepthPlane,
    uv: Plane2,
    second_uv: Plane2,
    normal: Plane3,
    tangent: Plane4,
    color: Plane4,
}

// A triangle of a part.
struct Fetched {
    part: GpuPart,
    source: Source,
    vertices: vec3i,
    points: array<vec3f, 3>,
}

fn image_point(part: GpuPart, source: Source, vertex: i32) -> vec3f {
    let position = heap_floats(source.vertices + vertex * source.vertex_quads).xyz;
    if source.cluster_bounds == 0 {
        return admit(this_view(), position);
    }
    return transform(load_placement(part.placement).rows, position);
}

fn fetch(part: GpuPart, number: i32) -> Fetched {
    let source = load_source(part.source);
    var v = 3 * number + vec3i(0, 1, 2);
    if source.indices != 0 {
        v = vec3i(heap_word(source.indices, v.x), heap_word(source.indices, v.y), heap_word(source.indices, v.z));
    }
    let points = array(image_point(part, source, v.x), image_point(part, source, v.y), image_point(part, source, v.z));
    return Fetched(part, source, v, points);
}

// The triangle with an id that `setup` has drawn or left waiting.
fn fetch_by_id(id: i32) -> Fetched {
    let part = load_part(lists[this_pass().part_table + i32(u32(id) / u32(CLUSTER_TRIANGLES))]);
    return fetch(part, id - (part.first_cluster - this_pass().id_cluster) * CLUSTER_TRIANGLES);
}

fn projected(fetched: Fetched) -> Triangle {
    let view = this_view();
    return Triangle(project(view, fetched.points[0]), project(view, fetched.points[1]), project(view, fetched.points[2]));
}

fn needs_clipping(triangle: Triangle) -> bool {
    return min(triangle.a.x, min(triangle.b.x, triangle.c.x)) == OUTSIDE;
}

fn second_uv_of(source: Source, vertex: i32) -> vec2f {
    return bitcast<vec2f>(heap_pair(source.second_uvs, select(vertex, 0, source.second_uvs == 0)));
}

fn make_surface(fetched: Fetched, style: i32, triangle: Triangle, area: f32, corners: CornerWeights) -> Surface {
    let source = fetched.source;
    let v = fetched.vertices;
    let weights = weight_plane(this_view(), triangle, area, corners);
    var surface: Surface;
    surface.depth = depth_plane(this_view(), triangle, area);
    if (style & USES_COLOR) != 0 {
        let at = source.colors + v * source.color_quads;
        surface.color = plane4(weights, heap_floats(at.x), heap_floats(at.y), heap_floats(at.z));
    }
    if (style & USES_SECOND_UV) != 0 {
        surface.second_uv = plane2(weights, second_uv_of(source, v.x), second_uv_of(source, v.y), second_uv_of(source, v.z));
    }
    if (style & (USES_UV | USES_NORMAL)) == 0 {
        return surface;
    }
    // A vertex's first quad is its position and its normal's x. Its second is the rest of the normal, and uv.
    let at = source.vertices + v * source.vertex_quads;
    let rest = array(heap_floats(at.x + 1), heap_floats(at.y + 1), heap_floats(at.z + 1));
    if (style & USES_UV) != 0 {
        surface.uv = plane2(weights, rest[0].zw, rest[1].zw, rest[2].zw);
    }
    if (style & USES_NORMAL) == 0 {
        return surface;
    }
    let first = array(heap_floats(at.x), heap_floats(at.y), heap_floats(at.z));
    var a = vec3f(first[0].w, rest[0].xy);
    var b = vec3f(first[1].w, rest[1].xy);
    var c = vec3f(first[2].w, rest[2].xy);
    if (style & FLAT_NORMALS) != 0 {
        a = normal_or_flat(a, first[0].xyz, first[1].xyz, first[2].xyz);
        b = normal_or_flat(b, first[0].xyz, first[1].xyz, first[2].xyz);
        c = normal_or_flat(c, first[0].xyz, first[1].xyz, first[2].xyz);
    }
    let rows = load_placement(fetched.part.placement).normal_rows;
    let side = facing(area, rows.x.w);
    surface.normal = plane3(weights, turn_normal(rows, a, side), turn_normal(rows, b, side), turn_normal(rows, c, side));
    surface.tangent.at.w = side;
    if (style & USES_TANGENT) != 0 {
        surface.tangent = plane4(
            weights,
            turn_tangent(rows, heap_floats(source.tangents + v.x), side),
            turn_tangent(rows, heap_floats(source.tangents + v.y), side),
            turn_tangent(rows, heap_floats(source.tangents + v.z), side),
        );
    }
    return surface;
}

fn store_surface(record: i32, style: i32, surface: Surface) {
    store_depth_plane(record + RECORD_DEPTH, surface.depth);
    if (style & USES_UV) != 0 { store_plane2(record + RECORD_UV, surface.uv); }
    if (style & USES_SECOND_UV) != 0 { store_plane2(record + RECORD_SECOND_UV, surface.second_uv); }
    if (style & USES_COLOR) != 0 { store_plane4(record + RECORD_COLOR, surface.color); }
    if (style & USES_NORMAL) != 0 { store_plane3(record + RECORD_NORMAL, surface.normal); }
    if (style & NORMAL_MAP) != 0 { store_plane4(record + RECORD_TANGENT, surface.tangent); }
}
