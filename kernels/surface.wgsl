// Reads a triangle's attributes, and stores their planes.

fn corner_vectors(at: vec3i) -> CornerVectors {
    return CornerVectors(heap_floats(at.x), heap_floats(at.y), heap_floats(at.z));
}

fn read_vertices(fetched: Fetched, which: i32) -> CornerVectors {
    return corner_vectors(fetched.source.vertices + fetched.vertices * fetched.source.vertex_vec4s + which);
}

fn read_colors(fetched: Fetched) -> CornerVectors {
    return corner_vectors(fetched.source.colors + fetched.vertices * fetched.source.color_vec4s);
}

fn read_tangents(fetched: Fetched) -> CornerVectors {
    return corner_vectors(fetched.source.tangents + fetched.vertices);
}

fn second_uv_of(source: Source, vertex: i32) -> vec4f {
    return vec4f(bitcast<vec2f>(heap_pair(source.second_uvs, select(vertex, 0, source.second_uvs == 0))), 0.0, 0.0);
}

fn read_second_uvs(fetched: Fetched) -> CornerVectors {
    let source = fetched.source;
    let v = fetched.vertices;
    return CornerVectors(second_uv_of(source, v.x), second_uv_of(source, v.y), second_uv_of(source, v.z));
}

fn make_surface(fetched: Fetched, state: i32, triangle: Triangle, area: f32, corners: CornerWeights) -> Surface {
    let weights = weight_plane(this_view(), triangle, area, corners);
    return surface_planes(fetched, state, depth_plane(this_view(), triangle, area), weights, area);
}

fn store_surface(record: i32, state: i32, surface: Surface) {
    store_depth_plane(record + RECORD_DEPTH, surface.depth);
    if (state & USES_UV) != 0 { store_plane2(record + RECORD_UV, surface.uv); }
    if (state & USES_SECOND_UV) != 0 { store_plane2(record + RECORD_SECOND_UV, surface.second_uv); }
    if (state & USES_COLOR) != 0 { store_plane4(record + RECORD_COLOR, surface.color); }
    if (state & USES_NORMAL) != 0 { store_normal_plane(record + RECORD_NORMAL, surface.normal); }
    if (state & USES_FRAME) != 0 { store_plane4(record + RECORD_TANGENT, surface.tangent); }
}
