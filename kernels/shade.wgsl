// A workgroup finishes a block of a tile, a pixel in each thread: it shades what won the visibility run, draws the
// ordered triangles over that, and encodes. It leaves the visibility buffer empty for the next pass.

@group(0) @binding(6) var<storage, read_write> visibility: array<vec2u>;

struct Sample {
    light: vec4f,
    key: f32,
    // The id in the whole frame of what holds the key, to break ties with later passes.
    rank: u32,
}

// The samples buffer holds tiles as a target does: a plane for each channel, then one of keys.
fn planes_of(pixel: vec2i) -> i32 {
    return tile_of(pixel) * 5 * TILE_PIXELS + tile_place(pixel.x, pixel.y);
}

fn load_sample(pixel: vec2i) -> Sample {
    if this_pass().start == START_CLEAR {
        return Sample(uniforms().background, uniforms().far_key, 0u);
    }
    let at = planes_of(pixel) + vec4i(0, 1, 2, 3) * TILE_PIXELS;
    let light = bitcast<vec4f>(vec4u(samples[at.x], samples[at.y], samples[at.z], samples[at.w]));
    let rank = select(0u, samples[this_pass().ranks + place_of(pixel)], this_pass().start == START_PASS);
    return Sample(light, bitcast<f32>(samples[at.w + TILE_PIXELS]), rank);
}

fn store_sample(pixel: vec2i, sample: Sample) {
    let at = planes_of(pixel) + vec4i(0, 1, 2, 3) * TILE_PIXELS;
    let light = bitcast<vec4u>(sample.light);
    samples[at.x] = light.x;
    samples[at.y] = light.y;
    samples[at.z] = light.z;
    samples[at.w] = light.w;
    samples[at.w + TILE_PIXELS] = bitcast<u32>(sample.key);
    samples[this_pass().ranks + place_of(pixel)] = sample.rank;
}

fn fragment_of_tag(tag: i32, pixel: vec2f) -> Fragment {
    if (tag & 7) != 0 {
        let record = record_of(tag);
        let outline = load_outline(record);
        return fragment_of_record(record, visible_style(outline.style), outline.look, pixel);
    }
    // `setup` drew it and kept nothing, so it is set up again, for this pixel alone.
    let fetched = fetch_by_id(tag >> PIECE_BITS);
    let style = visible_style(fetched.part.style);
    let triangle = projected(fetched);
    let surface = make_surface(fetched, style, triangle, signed_area(triangle), whole_weights());
    return fragment_of_surface(surface, style, fetched.source.look, pixel);
}

fn shade_visible(winner: vec2u, pixel: vec2f, ray: vec2f, state: ptr<function, Sample>) {
    let key = key_from_order(winner.y);
    let tag = i32(~winner.x);
    let rank = u32(this_pass().id_cluster * CLUSTER_TRIANGLES + (tag >> PIECE_BITS));
    if key > (*state).key || (key == (*state).key && rank < (*state).rank) {
        var fragment = fragment_of_tag(tag, pixel);
        fragment.style = visible_style(fragment.style);
        *state = Sample(blend(fragment, shade(fragment, ray), ray, vec4f()), key, rank);
    }
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread_number: u32) {
    enter_view(group);
    let thread = i32(thread_number);
    let block = vec2i(group.xy) * BLOCK + vec2i(0, this_pass().first_row * TILE);
    let pixel = block + strip_corner(thread >> 5u) + vec2i((thread & 3) | ((thread >> 2u) & 4), (thread >> 2u) & 3);
    let winner = visibility[place_of(pixel)];
    if winner.y != 0u {
        visibility[place_of(pixel)] = vec2u();
    }
    if has_overflowed() {
        return;
    }
    let ray = pixel_ray(this_view(), vec2f(pixel));
    var state = load_sample(pixel);
    if  winner.y != 0u {
        shade_visible(winner, vec2f(pixel), ray, &state);
    }
    if HAS_ORDERED {
        draw_in_order(block, thread, pixel, ray, &state);
    }
    if this_pass().encodes == 0 {
        store_sample(pixel, state);
    } else if pixel.x < this_pass().width {
        let row = pixel.y - this_pass().first_row * TILE;
        pixels[this_pass().first_pixel + row * this_pass().width + pixel.x] = encode(state.light);
    }
}
