// Draws a block's ordered triangles, each pixel in its own thread's registers.
//
// The threads first share out the tile's list, a word of its bitmap each, and find which *strips* of 8x4 pixels each
// triangle may cover. Then every thread goes through its own strip's triangles in order.

const THREADS = BLOCK * BLOCK;
const STRIPS = THREADS / 32;

// For each strip, a bit for each triangle of this round; and a bit for each of those words that has any set.
var<workgroup> strip_words: array<i32, STRIPS * THREADS>;
var<workgroup> strip_summaries: array<atomic<i32>, STRIPS * STRIPS>;

fn strip_corner(strip: i32) -> vec2i {
    return vec2i((strip & 1) * 8, (strip >> 1u) * 4);
}

fn first_record(index: i32) -> i32 {
    return record_address(lists[this_split().record_table + this_split().first_ordered + index]);
}

// A bit for each strip of the block that an ordered triangle may cover.
fn strips_met(index: i32, block: vec2i) -> i32 {
    var met = 0;
    for (var record = first_record(index); ; record += RECORD_VEC4S) {
        let outline = load_outline(record);
        let low = unpack_pair(outline.low) - block;
        let high = unpack_pair(outline.high) - block;
        if all(low < vec2i(BLOCK)) && all(high > vec2i()) {
            let edges = outer_edges(edges_from(record, outline, block));
            met |= strip_bit(edges, low, high, 0) | strip_bit(edges, low, high, 1) | strip_bit(edges, low, high, 2)
                | strip_bit(edges, low, high, 3) | strip_bit(edges, low, high, 4) | strip_bit(edges, low, high, 5)
                | strip_bit(edges, low, high, 6) | strip_bit(edges, low, high, 7);
        }
        if is_last_piece(outline) {
            break;
        }
    }
    return met;
}

fn strip_bit(edges: Edges, low: vec2i, high: vec2i, strip: i32) -> i32 {
    let corner = strip_corner(strip);
    let in_box = all(low < corner + vec2i(8, 4)) & all(high > corner);
    return i32(in_box & may_cover(moved(edges, corner.x, corner.y), 7, 3)) << u32(strip);
}

// Finds which strips the 32 triangles of one word of the tile's list meet.
fn share_out(word: i32, block: vec2i, thread: i32) {
    let words = this_split().ordered_words;
    let tile = block >> vec2u(TILE_BITS);
    let row = this_split().columns + tile.y - this_split().first_row;
    var listed = counter(this_split().bitmaps + tile.x * words + word) & counter(this_split().bitmaps + row * words + word);
    var upper = vec4i();
    var lower = vec4i();
    while listed != 0 {
        let bit = firstTrailingBit(u32(listed));
        listed &= listed - 1;
        let met = vec4i(strips_met(word * 32 + i32(bit), block));
        upper |= ((met >> vec4u(0u, 1u, 2u, 3u)) & vec4i(1)) << vec4u(bit);
        lower |= ((met >> vec4u(4u, 5u, 6u, 7u)) & vec4i(1)) << vec4u(bit);
    }
    if any((upper | lower) != vec4i()) {
        publish(0, thread, upper);
        publish(4, thread, lower);
    }
}

fn publish(first_strip: i32, thread: i32, words: vec4i) {
    for (var k = 0; k < 4; k++) {
        if words[k] != 0 {
            strip_words[(first_strip + k) * THREADS + thread] = words[k];
            atomicOr(&strip_summaries[(first_strip + k) * STRIPS + (thread >> 5u)], 1 << u32(thread & 31));
        }
    }
}

fn passes_depth(state: i32, key: f32, held: f32) -> bool {
    let is_in_front = key > held || (key == held && (state & BLENDED) != 0);
    return select(key >= uniforms().far_key, is_in_front, (state & DEPTH_TEST) != 0);
}

fn draw_share(record: i32, outline: Outline, share: Coverage, pixel: vec2i) {
    let draw = ordered_draw(outline.state, outline.material);
    let state = draw.variant.state;
    let at = interpolate_record(record, state, share.point);
    let shaded = shade(draw, at, first_taps(draw, at));
    if (state & DISCARDS) != 0 && !is_kept(draw, shaded.color.w) {
        return;
    }
    if HAS_DATA && (state & BLENDED) == 0 && has_layer(share.layers, CENTRE) {
        keep_data(at, shaded, outline.tag);
    }
    for (var layer = 0; layer < LAYERS; layer++) {
        if has_layer(share.layers, layer) {
            held_samples[layer].light = blend(draw, shaded, held_samples[layer].light);
            if (state & DEPTH_WRITE) != 0 {
                held_samples[layer].key = depth_key(load_depth_plane(record + RECORD_DEPTH), layer_point(pixel, layer));
            }
        }
    }
}

fn draw_record(record: i32, outline: Outline, pixel: vec2i) {
    let state = ordered_variant(Variant(0, 0, outline.state)).state;
    if any(pixel < unpack_pair(outline.low)) || any(pixel >= unpack_pair(outline.high)) {
        return;
    }
    var covered = coverage_of(edges_from(record, outline, pixel), rests_of(outline), pixel);
    if covered.layers == 0 {
        return;
    }
    let plane = load_depth_plane(record + RECORD_DEPTH);
    for (var layer = 0; layer < LAYERS; layer++) {
        let is_wanted = layer < SAMPLES || (state & BLENDED) == 0;
        if !is_wanted || !passes_depth(state, depth_key(plane, layer_point(pixel, layer)), held_samples[layer].key) {
            covered.layers &= ~(1 << u32(layer));
        }
    }
    if covered.layers == 0 {
        return;
    }
    loop {
        let share = first_share(covered, pixel);
        draw_share(record, outline, share, pixel);
        covered.layers &= ~share.layers;
        if LAYERS == SAMPLES || covered.layers == 0 {
            break;
        }
    }
}

// `words` is the split's `ordered_words`, as a value that is known to be uniform.
fn draw_in_order(words: i32, block: vec2i, thread: i32, pixel: vec2i) {
    let strip = thread >> 5u;
    for (var first_word = 0; first_word < words; first_word += THREADS) {
        workgroupBarrier();
        if thread < STRIPS * STRIPS {
            atomicStore(&strip_summaries[thread], 0);
        }
        workgroupBarrier();
        if first_word + thread < words {
            share_out(first_word + thread, block, thread);
        }
        workgroupBarrier();
        let summaries = min((words - first_word + 31) >> 5u, STRIPS);
        for (var group = 0; group < summaries; group++) {
            for (var summary = atomicLoad(&strip_summaries[strip * STRIPS + group]); summary != 0; summary &= summary - 1) {
                let word = group * 32 + firstTrailingBit(summary);
                for (var bits = strip_words[strip * THREADS + word]; bits != 0; bits &= bits - 1) {
                    for (var record = first_record((first_word + word) * 32 + firstTrailingBit(bits)); ; record += RECORD_VEC4S) {
                        let outline = load_outline(record);
                        draw_record(record, outline, pixel);
                        if is_last_piece(outline) {
                            break;
                        }
                    }
                }
            }
        }
    }
}
