// Fetches a triangle's vertices.

// A triangle of a part.
struct Fetched {
    part: GpuPart,
    source: Source,
    vertices: vec3i,
    points: array<vec3f, 3>,
    triangle: Triangle,
    // Of a point or a line.
    shares: vec3f,
}

fn image_point(part: GpuPart, source: Source, vertex: i32) -> vec3f {
    var position = heap_floats(source.vertices + vertex * source.vertex_vec4s).xyz;
    if source.cluster_bounds == 0 {
        if source.is_projected != 0 {
            return admit(this_view(), position);
        }
        position = flush_position(position);
    }
    return transform(load_placement(part.placement).rows, position);
}

fn fetch_triangle(part: GpuPart, source: Source, number: i32) -> Fetched {
    var v = 3 * number + vec3i(0, 1, 2);
    if source.indices != 0 {
        v = vec3i(heap_word(source.indices, v.x), heap_word(source.indices, v.y), heap_word(source.indices, v.z));
    }
    let points = array(image_point(part, source, v.x), image_point(part, source, v.y), image_point(part, source, v.z));
    let view = this_view();
    let triangle = Triangle(project(view, points[0]), project(view, points[1]), project(view, points[2]));
    return Fetched(part, source, v, points, triangle, vec3f());
}

// The triangle with an id that `setup` has drawn or left waiting.
fn fetch_by_id(id: i32) -> Fetched {
    let part = load_part(lists[split_part_table() + i32(u32(id) / u32(CLUSTER_TRIANGLES))]);
    return fetch(part, id - (part.first_cluster - split_id_cluster()) * CLUSTER_TRIANGLES);
}

fn needs_clipping(triangle: Triangle) -> bool {
    return min(triangle.a.x, min(triangle.b.x, triangle.c.x)) == OUTSIDE;
}
