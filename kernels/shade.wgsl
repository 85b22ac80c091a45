// A workgroup finishes a block of a tile, a pixel in each thread: it shades what won the visibility run, draws the
// ordered triangles over that, and encodes. It leaves the visibility buffer empty for the next split.

@group(0) @binding(6) var<storage, read_write> visibility: array<vec2u>;

struct Sample {
    light: vec4f,
    key: f32,
    // The id in the whole frame of what holds the key, to break ties with later splits.
    rank: u32,
}

// The thread's pixel, in each layer.
var<private> held_samples: array<Sample, LAYERS>;

// The samples buffer holds each layer of a tile as a target does: a plane for each channel, then one of keys.
fn planes_of(pixel: vec2i, layer: i32) -> i32 {
    return (tile_of(pixel) * LAYERS + layer) * 5 * TILE_PIXELS + tile_place(pixel.x, pixel.y);
}

fn load_sample(pixel: vec2i, layer: i32, background: vec4f) -> Sample {
    if split_start() == START_CLEAR {
        return Sample(background, uniforms().far_key, 0u);
    }
    let at = planes_of(pixel, layer) + vec4i(0, 1, 2, 3) * TILE_PIXELS;
    let light = bitcast<vec4f>(vec4u(samples[at.x], samples[at.y], samples[at.z], samples[at.w]));
    let rank = select(0u, samples[split_ranks() + place_of(pixel, layer)], split_start() >= START_SPLIT);
    // The far plane stands in for what is past it.
    return Sample(light, max(bitcast<f32>(samples[at.w + TILE_PIXELS]), uniforms().far_key), rank);
}

fn store_sample(pixel: vec2i, layer: i32, sample: Sample) {
    let at = planes_of(pixel, layer) + vec4i(0, 1, 2, 3) * TILE_PIXELS;
    let light = bitcast<vec4u>(sample.light);
    samples[at.x] = light.x;
    samples[at.y] = light.y;
    samples[at.z] = light.z;
    samples[at.w] = light.w;
    if split_start() == START_CLEAR || sample.key > uniforms().far_key {
        samples[at.w + TILE_PIXELS] = bitcast<u32>(sample.key);
    }
    samples[split_ranks() + place_of(pixel, layer)] = sample.rank;
}

// Those of the view's fog that this kernel has the code for.
fn fog_features() -> i32 {
    return split_fog_features() & FOG_FEATURES;
}

// Fogs the samples that nothing has covered.
fn fog_background(pixel: vec2i) {
    var bare = 0;
    for (var layer = 0; layer < SAMPLES; layer++) {
        bare |= i32(is_bare(vec2f(pixel), held_samples[layer].key, held_samples[layer].light)) << u32(layer);
    }
    if bare != 0 {
        let fog = fog_of_whole_ray(fog_features(), vec2f(pixel));
        for (var layer = 0; layer < SAMPLES; layer++) {
            if has_layer(bare, layer) {
                held_samples[layer].light = fogged_background(fog, held_samples[layer].light);
            }
        }
    }
}

// Rare features have a kernel of their own, so that other tiles do not pay for their registers.
fn may_show_rare(drawn: Split, block: vec2i) -> bool {
    if drawn.rare_tiles < 0 {
        return drawn.rare_tiles == ALL_TILES;
    }
    let tile = (block.y >> TILE_BITS) * drawn.columns + (block.x >> TILE_BITS);
    return (frame_vec4(drawn.rare_tiles + (tile >> 7u))[(tile >> 5u) & 3] & (1 << u32(tile & 31))) != 0;
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread_number: u32) {
    enter_view(group);
    let thread = i32(thread_number);
    let drawn = uniform_split(group);
    let block = vec2i(group.xy) * BLOCK + vec2i(0, drawn.first_row * TILE);
    if may_show_rare(drawn, block) != IS_RARE {
        return;
    }
    enter_tile(block >> vec2u(TILE_BITS));
    let pixel = block + strip_corner(thread >> 5u) + vec2i((thread & 3) | ((thread >> 2u) & 4), (thread >> 2u) & 3);
    var background = uniforms().background;
    if IS_RARE && uniforms().environment.shows != 0 {
        background = environment_behind(vec2f(pixel));
    }
    for (var layer = 0; layer < LAYERS; layer++) {
        winners[layer] = visibility[place_of(pixel, layer)];
        if winners[layer].y != 0u {
            visibility[place_of(pixel, layer)] = vec2u();
        }
        held_samples[layer] = load_sample(pixel, layer, background);
    }
    if has_overflowed(drawn) {
        return;
    }
    shade_visible(admit_winners(), pixel, thread);
    if HAS_COLOR && (fog_features() & MEDIUM) != 0 && split_start() <= START_TARGET {
        fog_background(pixel);
    }
    if HAS_ORDERED {
        draw_in_order(drawn, block, thread, pixel);
    }
    let number = (pixel.y - split_first_row() * TILE) * split_width() + pixel.x;
    if HAS_DATA && pixel.x < split_width() {
        write_data(number, pixel);
    }
    if split_encodes() == 0 {
        for (var layer = 0; layer < LAYERS; layer++) {
            store_sample(pixel, layer, held_samples[layer]);
        }
    } else if HAS_COLOR && pixel.x < split_width() {
        if this_split().planes.light >= 0 {
            put_light(number, mean_light(sum_of_all(), SAMPLES));
        }
        arena[this_split().planes.picture + number] = encode();
    }
}
