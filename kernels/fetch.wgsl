// Fetches a triangle's vertices.

// A triangle of a part.
struct Fetched {
    part: GpuPart,
    source: Source,
    vertices: vec3i,
    points: array<vec3f, 3>,
}

fn image_point(part: GpuPart, source: Source, vertex: i32) -> vec3f {
    let position = heap_floats(source.vertices + vertex * source.vertex_vec4s).xyz;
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
    let part = load_part(lists[this_split().part_table + i32(u32(id) / u32(CLUSTER_TRIANGLES))]);
    return fetch(part, id - (part.first_cluster - this_split().id_cluster) * CLUSTER_TRIANGLES);
}

fn projected(fetched: Fetched) -> Triangle {
    let view = this_view();
    return Triangle(project(view, fetched.points[0]), project(view, fetched.points[1]), project(view, fetched.points[2]));
}

fn needs_clipping(triangle: Triangle) -> bool {
    return min(triangle.a.x, min(triangle.b.x, triangle.c.x)) == OUTSIDE;
}
