// For a frame with no points or lines.

fn fetch(part: GpuPart, number: i32) -> Fetched {
    return fetch_triangle(part, load_source(part.source), number);
}

// Those of the second and third vertex in a clipped corner.
fn vertex_weights(fetched: Fetched, weights: vec2f) -> vec2f {
    return weights;
}
