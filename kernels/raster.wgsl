// Draws the visibility run's records. Each 32 threads take an item: some squares of one record's box, or some stretches
// of a sliver, a step to a thread.
//
// A square is 32 *strips* of 8x4 pixels, and a thread has one pixel of each. It first finds those that are covered, as the bits
// of a word, which takes a few instructions for each. So all the threads are busy in the longer work that follows.

fn passes_mask(record: i32, outline: Outline, plane: DepthPlane, pixel: vec2i, layer: i32) -> bool {
    var draw = draw_for(visible_draw(outline.state, outline.material), 1 << u32(layer));
    let at = interpolate_record(record, for_alpha(draw.variant).state, layer_point(pixel, layer));
    if SAMPLES > 1 && (LAYERS == SAMPLES || layer < SAMPLES) {
        draw.variant = for_solid_share(draw.variant);
        return solid_share(draw, at, first_taps(draw, at)) > mask_threshold(plane.anchor, vec2f(pixel), layer, SAMPLES);
    }
    draw.variant = for_alpha(draw.variant);
    return is_kept(draw, shade_alpha(draw, at, first_taps(draw, at)));
}

fn draw_masked(record: i32, outline: Outline, plane: DepthPlane, pixel: vec2i, layer: i32) {
    let place = place_of(pixel, layer);
    let key = depth_key(plane, layer_point(pixel, layer));
    if key_order(key) >= held_order(place) && passes_mask(record, outline, plane, pixel, layer) {
        depth_test(place, key, outline.tag);
    }
}

// The thread's pixel in the first strip that has a bit, from that in the square's first.
fn pixel_of(strips: u32, first: vec2i) -> vec2i {
    let strip = i32(firstTrailingBit(strips));
    return first + vec2i((strip & 3) << 3u, strip & 28);
}

// The edges are set up at the thread's pixel in the first strip.
fn covered_strips(edges: Edges, rows: i32) -> u32 {
    var strips = 0u;
    for (var y = 0; y < rows; y += 4) {
        let row = vec4u(vec4(covers(edges, 0, y), covers(edges, 8, y), covers(edges, 16, y), covers(edges, 24, y)));
        strips |= (row.x | (row.y << 1u) | (row.z << 2u) | (row.w << 3u)) << u32(y);
    }
    return strips;
}

// The strips in which the thread's pixel is less than `size` from its first, in each direction.
fn strips_within(size: vec2i) -> u32 {
    let counts = vec2u(clamp((size + vec2i(7, 3)) >> vec2u(3u, 2u), vec2i(), vec2i(4, 8)));
    return (((1u << counts.x) - 1u) * 0x11111111u) & select(0xffffffffu >> (32u - 4u * counts.y), 0u, counts.y == 0u);
}

fn draw_in_square(record: i32, outline: Outline, plane: DepthPlane, corner: vec2i, lane: vec2i) {
    let size = min(unpack_pair(outline.high) - corner, vec2i(SQUARE));
    let edges = edges_from(record, outline, corner);
    if !may_cover(outer_edges(edges), size.x - 1, size.y - 1) {
        return;
    }
    let first = corner + lane;
    let before = unpack_pair(outline.low) - first;
    let in_box = strips_within(size - lane) & ~strips_within(vec2i(before.x, SQUARE)) & ~strips_within(vec2i(SQUARE, before.y));
    let is_masked = (visible_variant(Variant(0, 0, outline.state)).state & DISCARDS) != 0;
    // With a known count, a compiler would unroll this.
    for (var layer = 0; layer < LAYERS + select(unseen_zero, 0, LAYERS == 1); layer++) {
        var strips = in_box & covered_strips(layer_edges(moved(edges, lane.x, lane.y), outline.rests, layer), size.y);
        if is_masked {
            for (; strips != 0u; strips &= strips - 1u) {
                draw_masked(record, outline, plane, pixel_of(strips, first), layer);
            }
        }
        for (; strips != 0u; strips &= strips - 1u) {
            test_layer(layer, pixel_of(strips, first), plane, outline.tag);
        }
    }
}

@compute @workgroup_size(32 * RASTER_ITEMS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u, @builtin(local_invocation_index) thread: u32) {
    enter_view(group);
    if has_overflowed(this_split()) {
        return;
    }
    // The lanes are in the order of the pixels in memory: two 4x4 blocks side by side.
    let lane = vec2i(i32((thread & 3u) | ((thread >> 2u) & 4u)), i32((thread >> 2u) & 3u));
    let stride = i32(groups.x * groups.y) * RASTER_ITEMS;
    for (var index = group_number(group) * RASTER_ITEMS + i32(thread >> 5u); index < count_of(COUNT_ITEMS); index += stride) {
        let item = u32(lists[split_items() + index]);
        let record = record_address(i32(item / u32(ITEMS_PER_RECORD)));
        let outline = load_outline(record);
        if is_ordered_record(outline) {
            continue;
        }
        let plane = load_depth_plane(record + RECORD_DEPTH);
        let low = unpack_pair(outline.low);
        let squares = squares_of(outline);
        for (var work = item % u32(ITEMS_PER_RECORD); work < u32(raster_work(outline)); work += u32(ITEMS_PER_RECORD)) {
            if (outline.state & SLIVER) != 0 {
                let steps = i32(work) * SLIVER_STEPS + vec2i(i32(thread & 31u), SLIVER_STEPS);
                draw_spans(outline.edges, outline.rests, plane, outline.tag, low, unpack_pair(outline.high) - low, steps, 32);
            } else {
                let square = vec2i(vec2u(work % u32(squares.z), work / u32(squares.z)));
                draw_in_square(record, outline, plane, squares.xy + SQUARE * square, lane);
            }
        }
    }
}
