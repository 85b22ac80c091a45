// The points of a pixel at which triangles are tested. Each has a *layer* in the buffers: first the samples, and then
// the centre, if the data outputs need fragments of their own. A set of layers is a bit for each.

const ALL_SAMPLES = (1 << u32(SAMPLES)) - 1;
const CENTRE = LAYERS - 1;

fn layer_offset(layer: i32) -> Offset {
    return Offset(OFFSETS[layer].x, OFFSETS[layer].y);
}

fn layer_point(pixel: vec2i, layer: i32) -> vec2f {
    if LAYERS == 1 {
        return vec2f(pixel);
    }
    return sample_point(vec2f(pixel), layer_offset(layer));
}

fn layer_edges(edges: Edges, rests: i32, layer: i32) -> Edges {
    if LAYERS == 1 {
        return edges;
    }
    return at_sample(edges, rests, layer_offset(layer));
}

// Edges that take in every pixel in which the triangle covers a layer.
fn outer_edges(edges: Edges) -> Edges {
    if LAYERS == 1 {
        return edges;
    }
    return grown(edges, this_view().spread);
}

fn place_of(pixel: vec2i, layer: i32) -> i32 {
    let first = (split_first_pixel() + tile_of(pixel) * TILE_PIXELS) * LAYERS;
    return first + layer * TILE_PIXELS + tile_place(pixel.x, pixel.y);
}

fn has_layer(layers: i32, layer: i32) -> bool {
    return LAYERS == 1 || (layers & (1 << u32(layer))) != 0;
}

// The layers that a triangle covers in one pixel, and where it is shaded for the samples among them.
struct Coverage {
    layers: i32,
    point: vec2f,
}

// The edges must be set up at the pixel.
fn coverage_of(edges: Edges, rests: i32, pixel: vec2i) -> Coverage {
    if LAYERS == 1 {
        return Coverage(i32(covers(edges, 0, 0)), vec2f(pixel));
    }
    var layers = 0;
    var tally = 0;
    for (var layer = 0; layer < LAYERS; layer++) {
        if covers(layer_edges(edges, rests, layer), 0, 0) {
            layers |= 1 << u32(layer);
            tally += select(0, tally_of(layer_offset(layer)), layer < SAMPLES);
        }
    }
    return Coverage(layers, shading_point(vec2f(pixel), tally, SAMPLES));
}
