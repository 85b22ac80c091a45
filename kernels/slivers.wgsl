// Draws a solid sliver by its spans, so that it costs what it covers.

// The edges are set up at the first pixel of the box. This takes every `stride`th of the steps in a range.
fn draw_spans(edges: Edges, rests: i32, plane: DepthPlane, tag: i32, low: vec2i, size: vec2i, steps: vec2i, stride: i32) {
    let upright = is_upright(edges);
    let walk = select(size, size.yx, upright);
    let bounds = span_bounds(outer_edges(edges), upright, walk.x);
    for (var step = steps.x; step < min(steps.y, walk.x); step += stride) {
        let span = span_at(bounds, f32(step), 0.0, f32(walk.y - 1));
        for (var across = span.first; across <= span.last; across++) {
            let at = select(vec2i(step, across), vec2i(across, step), upright);
            let covered = coverage_of(moved(edges, at.x, at.y), rests, low + at).layers;
            if covered != 0 {
                test_layers(covered, low + at, plane, tag);
            }
        }
    }
}

fn test_layers(layers: i32, pixel: vec2i, plane: DepthPlane, tag: i32) {
    for (var layer = 0; layer < LAYERS; layer++) {
        if has_layer(layers, layer) {
            test_layer(layer, pixel, plane, tag);
        }
    }
}

fn test_layer(layer: i32, pixel: vec2i, plane: DepthPlane, tag: i32) {
    depth_test(place_of(pixel, layer), depth_key(plane, layer_point(pixel, layer)), tag);
}
