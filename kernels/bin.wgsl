// A thread takes one waiting triangle: it clips it, writes a record of each piece, and bins that to tiles.
//
// Binning is a list of work for `raster`, or if the triangle is ordered and meets many blocks, for `list`.

fn set_record_vec4(at: i32, value: vec4i) { records[at] = value; }

// A solid triangle that is thinner than this is drawn by its spans, if it slants.
const SLIVER_PIXELS = 4.0;

const FEW_TRIANGLES = 1024;

// One thread is slow at writing many items, so the workgroup shares them: the first of each run, its record, and its count.
const FEW_ITEMS = 16;
var<workgroup> long_runs: array<vec3i, BIN_THREADS * (MAX_CLIP_CORNERS - 2)>;
var<workgroup> long_count: atomic<i32>;

fn write_items(run: vec3i, first: i32, stride: i32) {
    for (var item = first; item < run.z; item += stride) {
        lists[split_items() + run.x + item] = run.y * ITEMS_PER_RECORD + item;
    }
}

fn add_items(record: i32, wanted: i32) {
    let count = min(wanted, ITEMS_PER_RECORD);
    let first = atomicAdd(&counters[split_counters() + COUNT_ITEMS], count);
    if u32(first) + u32(count) > u32(split_item_capacity()) {
    } else if count <= FEW_ITEMS {
        write_items(vec3i(first, record, count), 0, 1);
    } else {
        long_runs[atomicAdd(&long_count, 1)] = vec3i(first, record, count);
    }
}

// Says whether the piece is culled for the way that it faces.
fn add_record(fetched: Fetched, id: i32, first: i32, piece: i32, triangle: Triangle, corners: CornerWeights) -> bool {
    let at = record_address(first + piece);
    let pixels = sample_box(triangle, this_view().scissor, this_view().spread);
    let area = signed_area(triangle);
    var state = fetched.part.state;
    if !is_drawn(this_view(), triangle, pixels, area, state) {
        let nowhere = Edge(-1, 0, 0);
        store_outline(at, Outline(Edges(nowhere, nowhere, nowhere), state, 0, 0, 0, 0, 0, 0.0));
        return is_drawn(this_view(), triangle, pixels, area, ~state);
    }
    let edges = edges_at(triangle, area, pixels.left, pixels.top);
    let size = vec2i(pixels.right - pixels.left, pixels.bottom - pixels.top);
    if !are_gentle(edges, size) {
        state |= STEEP;
        store_triangle(at + RECORD_TRIANGLE, triangle);
    } else if (state & DISCARDS) == 0 && thickness(edges, area) < SLIVER_PIXELS && min(size.x, size.y) > 8 {
        state |= SLIVER;
    }
    let tag = (id << PIECE_BITS) + piece + 1;
    let low = pack_pair(pixels.left, pixels.top);
    let high = pack_pair(pixels.right, pixels.bottom);
    let outline = Outline(edges, state, tag, fetched.source.material, low, high, edge_rests(triangle, area), area);
    store_outline(at, outline);
    store_surface(at, state, make_surface(fetched, state, triangle, area, corners));

    let blocks = blocks_of(outline).z * blocks_of(outline).w;
    if id < split_first_ordered() {
        add_items(first + piece, raster_work(outline));
    } else if blocks > FEW_BLOCKS {
        add_items(first + piece, (blocks + 31) / 32);
    }
    return false;
}

fn bin_triangle(id: i32) {
    let fetched = fetch_by_id(id);
    var triangle = fetched.triangle;
    var corners = whole_weights();
    let clipped = needs_clipping(triangle);
    var polygon: Polygon;
    var pieces = 1;
    if clipped {
        polygon = clip(fetched.points);
        pieces = max(polygon.count - 2, 0);
    }
    let first = atomicAdd(&counters[split_counters() + COUNT_RECORDS], pieces);
    if first + pieces > split_record_capacity() {
        return;
    }
    if id < split_first_ordered() {
        lists[split_record_table() + id] = first;
    }
    var faces_away = false;
    for (var piece = 0; piece < pieces; piece++) {
        if clipped {
            let a = polygon.corners[0];
            let b = polygon.corners[piece + select(1, 2, polygon.reversed)];
            let c = polygon.corners[piece + select(2, 1, polygon.reversed)];
            triangle = Triangle(a.corner, b.corner, c.corner);
            corners = CornerWeights(vertex_weights(fetched, a.weights), vertex_weights(fetched, b.weights), vertex_weights(fetched, c.weights));
        }
        faces_away |= add_record(fetched, id, first, piece, triangle, corners);
    }
    if faces_away {
        atomicAdd(&counters[split_counters() + COUNT_FACING_AWAY], 1);
    }
}

@compute @workgroup_size(BIN_THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u, @builtin(local_invocation_index) thread: u32) {
    enter_view(group);
    atomicStore(&long_count, 0);
    workgroupBarrier();
    let count = min(count_of(COUNT_WAITING), split_record_capacity());
    // A few triangles are spread over all the workgroups, since they may be large, with many items to write.
    let each = select(BIN_THREADS, min(count / i32(groups.x) + 1, BIN_THREADS), count <= FEW_TRIANGLES);
    let index = group_number(group) * each + i32(thread);
    if i32(thread) < each && index < count {
        bin_triangle(lists[split_waiting() + index]);
    }
    let runs = workgroupUniformLoad(&long_count);
    for (var run = 0; run < runs; run++) {
        write_items(long_runs[run], i32(thread), BIN_THREADS);
    }
}
