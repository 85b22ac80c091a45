// Draws a block's ordered triangles, each pixel in its own thread's registers.
//
// The block's list is sorted by the least order that each triangle has there. A thread goes through its pixel's
// candidates, and holds their fragments back until the list has got past them. Few are held at a time. If there are too
// many, the nearest becomes the pixel's *ceiling*: all before that is drawn, and the next round starts from there.

// A fragment that is held back: the least order among its layers that are not yet drawn, and its record. Mostly there is
// one at a time, so only the first is in registers. The others are in order from the last.
var<private> first_held: vec3u;
var<private> later_held: array<vec3u, LATER_HELD>;
var<private> later_count: i32;
const LATER_HELD = 7;
const NONE = vec3u(LAST, 0u);
// A pixel's fragments before its floor have been drawn, and those from its ceiling on are left for another round.
var<private> order_floor: vec2u;
var<private> order_ceiling: vec2u;
// At most the rounds that a thread's loops have taken, on an adapter that limits those.
var<private> spent: i32;

// The least of each word of the floors, among the pixels that go on.
var<workgroup> lowest_key: atomic<u32>;
var<workgroup> lowest_tag: atomic<u32>;
var<workgroup> most_spent: atomic<i32>;

fn hold_nothing() {
    first_held = NONE;
    later_count = 0;
}

fn hold_back(order: vec2u, record: i32) {
    if !comes_before(order, order_ceiling) {
        return;
    }
    var fragment = vec3u(order, u32(record));
    let held = first_held;
    if comes_before(order, held.xy) {
        first_held = fragment;
        fragment = held;
    }
    if held.x == LAST.x {
        return;
    }
    // It is swapped through the others. If there is no room, that goes the other way, and the last becomes the ceiling.
    let is_full = later_count == LATER_HELD;
    for (var step = 0; step < later_count; step++) {
        let place = select(step, LATER_HELD - 1 - step, is_full);
        let other = later_held[place];
        if comes_before(other.xy, fragment.xy) != is_full {
            later_held[place] = fragment;
            fragment = other;
        }
    }
    spent += SOFTWARE_LANES * later_count;
    if is_full {
        order_ceiling = fragment.xy;
    } else {
        later_held[later_count] = fragment;
        later_count++;
    }
}

fn passes_depth(state: i32, plane: DepthPlane, point: vec2f, held: f32) -> bool {
    let key = depth_key(plane, point);
    var is_in_front = key > held;
    if (state & BLENDED) != 0 && !is_in_front {
        is_in_front = tying_key(this_view().perspective > 0, plane, point) >= held;
    }
    return key >= uniforms().far_key && (is_in_front || (state & DEPTH_TEST) == 0);
}

// Of the layers in which a triangle shows: those with orders in a range, and the least order past that.
struct Found {
    covered: Coverage,
    next: vec2u,
}

fn find(record: i32, pixel: vec2i, start: vec2u, end: vec2u) -> Found {
    let outline = load_outline(record);
    if any(pixel < unpack_pair(outline.low)) || any(pixel >= unpack_pair(outline.high)) {
        return Found(Coverage(), LAST);
    }
    let covered = coverage_of(edges_from(record, outline, pixel), outline.rests, pixel);
    var found = Found(Coverage(0, covered.point), LAST);
    if covered.layers == 0 {
        return found;
    }
    let state = ordered_variant(Variant(0, 0, outline.state)).state;
    let plane = load_depth_plane(record + RECORD_DEPTH);
    for (var layer = 0; layer < LAYERS; layer++) {
        let point = layer_point(pixel, layer);
        let order = vec2u(order_at(outline, plane, point), u32(outline.tag));
        let is_wanted = has_layer(covered.layers, layer) && (layer < SAMPLES || bears_on_data(state));
        if !is_wanted || comes_before(order, start) || !passes_depth(state, plane, point, held_samples[layer].key) {
        } else if comes_before(order, end) {
            found.covered.layers |= 1 << u32(layer);
        } else {
            found.next = earlier(found.next, order);
        }
    }
    return found;
}

fn draw_share(record: i32, outline: Outline, whole: Draw, share: Coverage, pixel: vec2i) {
    let draw = draw_for(whole, share.layers);
    let state = draw.variant.state;
    let at = interpolate_record(record, state, share.point);
    let shaded = shade(draw, at, first_taps(draw, at));
    if (state & DISCARDS) != 0 && !is_kept(draw, shaded.color.w) {
        return;
    }
    if HAS_DATA && has_layer(share.layers, CENTRE) && is_surface(draw, shaded.color.w) {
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

// Draws the first fragment that is held back, in those of its layers that come before all others and before `limit`.
fn draw_first(limit: vec2u, pixel: vec2i) {
    let first = first_held;
    let record = i32(first.z);
    first_held = NONE;
    if later_count > 0 {
        later_count--;
        first_held = later_held[later_count];
    }
    var covered = Coverage(1, vec2f(pixel));
    if LAYERS > 1 {
        let found = find(record, pixel, first.xy, earlier(limit, first_held.xy));
        covered = found.covered;
        hold_back(found.next, record);
    }
    let outline = load_outline(record);
    let draw = ordered_draw(outline.state, outline.material);
    loop {
        let share = first_share(draw, covered, pixel);
        draw_share(record, outline, draw, share, pixel);
        covered.layers &= ~share.layers;
        if LAYERS == SAMPLES || covered.layers == 0 {
            break;
        }
    }
}

// The least order and the record of a cursor's candidate, or else the `end`.
fn candidate(cursor: Cursor, end: vec2u) -> vec3u {
    return select(vec3u(end, 0u), vec3u(queue[cursor.word * 32 + (firstTrailingBit(cursor.bits) & 31)].xyz), cursor.bits != 0);
}

// Goes through a batch's candidates, from the `first`. No later batch has an order before `end`. Each step may both find a
// fragment and draw one, so that the threads of a strip mostly shade at the same time.
fn walk(start: Cursor, first: vec3u, end: vec2u, thread: i32, pixel: vec2i) {
    var cursor = start;
    var next = first;
    if !comes_before(order_floor, order_ceiling) {
        return;
    }
    loop {
        if LIMITS_LOOPS && spent > split_most_rounds() {
            order_ceiling = earlier(earlier(next.xy, order_ceiling), first_held.xy);
            hold_nothing();
            break;
        }
        // The threads of a group may each draw in a step of their own. At first every step is taken as one that draws,
        // which costs less if most do.
        let is_early = spent < split_most_rounds() / 4;
        spent += split_step_rounds() + select(0, split_fragment_rounds(), is_early);
        if !comes_before(first_held.xy, next.xy) {
            if cursor.bits == 0 || !comes_before(next.xy, order_ceiling) {
                break;
            }
            hold_back(find(i32(next.z), pixel, order_floor, order_floor).next, i32(next.z));
            cursor = advanced(cursor, thread, pixel);
            next = candidate(cursor, end);
        }
        if comes_before(first_held.xy, next.xy) {
            draw_first(earlier(next.xy, order_ceiling), pixel);
            spent += select(SOFTWARE_LANES * split_fragment_rounds(), 0, is_early);
        }
    }
}

// The order and the record of an entry of a list.
fn listed(entry: i32) -> vec3u {
    let record = lists[split_entries() + 2 * entry + 1];
    return vec3u(vec3i(lists[split_entries() + 2 * entry], load_outline(record).tag, record));
}

// A short list is sorted here: each thread counts the entries that come before its own.
var<workgroup> unsorted: array<vec2u, THREADS>;

// Takes in the batch from `start` on, of which this thread has one `entry`, and finds the thread's candidates there.
fn take_batch(list: vec2i, start: i32, entry: vec3u, least: vec2u, block: vec2i, thread: i32, pixel: vec2i) -> Cursor {
    let count = list.x + list.y - start;
    let words = min((count + 31) >> 5u, BATCH_WORDS);
    let is_short = list.y <= SHORT_LIST;
    clear_candidates(words, thread);
    if is_short {
        unsorted[thread] = entry.xy;
    }
    workgroupBarrier();
    if thread < count {
        var place = select(thread, 0, is_short);
        for (var other = 0; other < select(0, count, is_short); other++) {
            place += i32(comes_before(unsorted[other], entry.xy));
        }
        queue[place] = vec4i(vec3i(entry), 0);
        offer(place, i32(entry.z), load_outline(i32(entry.z)), block, least);
    }
    workgroupBarrier();
    return first_cursor(words, thread, pixel);
}

// The `list` is its first entry and their count. A lone entry is every thread's candidate, and no thread waits for another.
fn draw_round(list: vec2i, least: vec2u, block: vec2i, thread: i32, pixel: vec2i) {
    let end = list.x + list.y;
    hold_nothing();
    for (var start = list.x; start < end; start += THREADS) {
        var batch_end = LAST;
        if start + THREADS < end {
            batch_end = listed(start + THREADS).xy;
        }
        var first = listed(min(start + thread, end - 1));
        var cursor = Cursor(0, 0, 1);
        if list.y > 1 {
            cursor = take_batch(list, start, first, least, block, thread, pixel);
            first = candidate(cursor, batch_end);
        }
        walk(cursor, first, batch_end, thread, pixel);
        if !LIMITS_LOOPS && list.y == 1 {
            return;
        }
        if LIMITS_LOOPS {
            atomicMax(&most_spent, spent);
        }
        workgroupBarrier();
        if LIMITS_LOOPS {
            spent = atomicLoad(&most_spent);
        }
    }
}

// Where the samples buffer keeps a pixel's floor, from a split that could not finish to the one that resumes it.
fn floor_place(pixel: vec2i) -> i32 {
    return split_floors() + 2 * (tile_of(pixel) * TILE_PIXELS + tile_place(pixel.x, pixel.y));
}

// `drawn` is known to be uniform.
fn draw_in_order(drawn: Split, block: vec2i, thread: i32, pixel: vec2i) {
    if drawn.block_count == 0 {
        return;
    }
    let list = block_list(drawn, block / BLOCK);
    let count = list.y;
    if count == 0 {
        return;
    }
    order_floor = vec2u();
    if LIMITS_LOOPS && drawn.start == START_RESUME {
        order_floor = vec2u(samples[floor_place(pixel)], samples[floor_place(pixel) + 1]);
    }
    let first_floor = order_floor;
    if LIMITS_LOOPS {
        atomicStore(&most_spent, 0);
        atomicStore(&lowest_key, LAST.x);
        atomicStore(&lowest_tag, LAST.y);
        workgroupBarrier();
    }
    // A real card's first round starts from nothing, and is nearly always the last.
    for (var is_first = !LIMITS_LOOPS; ; is_first = false) {
        spent += (count / THREADS + 1) * BATCH_ROUNDS + select(0, count, count <= SHORT_LIST);
        let goes_on = order_floor.x != LAST.x && (!LIMITS_LOOPS || spent <= drawn.most_rounds);
        var least = vec2u();
        if !is_first {
            if goes_on {
                atomicMin(&lowest_key, order_floor.x);
                atomicMin(&lowest_tag, order_floor.y);
            }
            let least_key = workgroupUniformLoad(&lowest_key);
            if least_key == LAST.x {
                break;
            }
            least = vec2u(least_key, atomicLoad(&lowest_tag));
            workgroupBarrier();
        }
        atomicStore(&lowest_key, LAST.x);
        atomicStore(&lowest_tag, LAST.y);
        order_ceiling = select(order_floor, LAST, goes_on);
        draw_round(list, least, block, thread, pixel);
        if !LIMITS_LOOPS && count == 1 {
            return;
        }
        order_floor = select(order_floor, order_ceiling, comes_before(order_floor, order_ceiling));
    }
    if LIMITS_LOOPS {
        if order_floor.x != LAST.x {
            samples[drawn.progress + PROGRESS_UNFINISHED] = 1u;
        }
        if any(order_floor != first_floor) {
            samples[drawn.progress + PROGRESS_ADVANCED] = 1u;
        }
        if drawn.encodes == 0 {
            samples[floor_place(pixel)] = order_floor.x;
            samples[floor_place(pixel) + 1] = order_floor.y;
        }
    }
}
