// Draws the visibility run's records. Each 32 threads take an item: some tiles of one record, 8x4 pixels at a time,
// or some stretches of a sliver, a step to a thread.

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

fn draw_in_pixel(record: i32, outline: Outline, plane: DepthPlane, edges: Edges, pixel: vec2i) {
    var covered = coverage_of(edges, outline.rests, pixel);
    if covered.layers == 0 {
        return;
    }
    if (visible_variant(Variant(0, 0, outline.state)).state & DISCARDS) != 0 {
        // Not a loop over all the layers, which a compiler would unroll.
        for (var untested = covered.layers; untested != 0; untested = select(untested & (untested - 1), 0, LAYERS == 1)) {
            let layer = select(firstTrailingBit(untested), 0, LAYERS == 1);
            let is_hidden = key_order(depth_key(plane, layer_point(pixel, layer))) < held_order(place_of(pixel, layer));
            if is_hidden || !passes_mask(record, outline, plane, pixel, layer) {
                covered.layers &= ~(1 << u32(layer));
            }
        }
    }
    if covered.layers != 0 {
        test_layers(covered.layers, pixel, plane, outline.tag);
    }
}

fn draw_in_tile(record: i32, outline: Outline, plane: DepthPlane, tile: vec2i, lane: vec2i) {
    let corner = tile << vec2u(TILE_BITS);
    let low = max(unpack_pair(outline.low), corner);
    let high = min(unpack_pair(outline.high), corner + TILE);
    let edges = edges_from(record, outline, low);
    if !may_cover(outer_edges(edges), high.x - low.x - 1, high.y - low.y - 1) {
        return;
    }
    let start = (low & vec2i(-4)) + lane;
    for (var y = start.y; y < high.y; y += 4) {
        for (var x = start.x; x < high.x; x += 8) {
            if x >= low.x && y >= low.y {
                // This is the same pixel, in a form that shows its tile to be that of the whole loop.
                let pixel = corner | (vec2i(x, y) & vec2i(TILE - 1));
                draw_in_pixel(record, outline, plane, moved(edges, x - low.x, y - low.y), pixel);
            }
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
        let tiles = vec4u(tiles_of(outline));
        for (var work = item % u32(ITEMS_PER_RECORD); work < u32(raster_work(outline)); work += u32(ITEMS_PER_RECORD)) {
            if (outline.state & SLIVER) != 0 {
                let steps = i32(work) * SLIVER_STEPS + vec2i(i32(thread & 31u), SLIVER_STEPS);
                draw_spans(outline.edges, outline.rests, plane, outline.tag, low, unpack_pair(outline.high) - low, steps, 32);
            } else {
                draw_in_tile(record, outline, plane, vec2i(tiles.xy + vec2u(work % tiles.z, work / tiles.z)), lane);
            }
        }
    }
}
