// A thread takes one waiting triangle: it clips it, writes a record of each piece, and bins that to tiles.
//
// Binning is a list of work for `raster`, or if the triangle is ordered and meets many blocks, for `list`.

fn set_record_vec4(at: i32, value: vec4i) { records[at] = value; }

// Whether an edge can be followed to every pixel within a block of its box, in 32 bits.
fn is_gentle(edge: Edge, size: vec2f) -> bool {
    let change = dot(abs(vec2f(vec2i(edge.right, edge.down))), size + f32(TILE));
    return abs(f32(edge.at)) < 1.0e9 && abs(f32(edge.at)) + change < 2.0e9;
}

fn add_items(record: i32, wanted: i32) {
    let count = min(wanted, ITEMS_PER_RECORD);
    let first = atomicAdd(&counters[this_split().counters + COUNT_ITEMS], count);
    if u32(first) + u32(count) <= u32(this_split().item_capacity) {
        for (var item = 0; item < count; item++) {
            lists[this_split().items + first + item] = record * ITEMS_PER_RECORD + item;
        }
    }
}

fn add_record(fetched: Fetched, id: i32, first: i32, piece: i32, triangle: Triangle, corners: CornerWeights) {
    let at = record_address(first + piece);
    let pixels = sample_box(triangle, this_view().scissor, this_view().spread);
    let area = signed_area(triangle);
    var state = fetched.part.state;
    if !is_drawn(this_view(), triangle, pixels, area, state) {
        let nowhere = Edge(-1, 0, 0);
        store_outline(at, Outline(Edges(nowhere, nowhere, nowhere), state, 0, 0, 0, 0, 0, 0.0));
        return;
    }
    let edges = edges_at(triangle, area, pixels.left, pixels.top);
    let size = vec2f(vec2i(pixels.right - pixels.left, pixels.bottom - pixels.top));
    if !(is_gentle(edges.a, size) && is_gentle(edges.b, size) && is_gentle(edges.c, size)) {
        state |= STEEP;
        store_triangle(at + RECORD_TRIANGLE, triangle);
    }
    let tag = (id << PIECE_BITS) + piece + 1;
    let low = pack_pair(pixels.left, pixels.top);
    let high = pack_pair(pixels.right, pixels.bottom);
    let outline = Outline(edges, state, tag, fetched.source.material, low, high, edge_rests(triangle, area), area);
    store_outline(at, outline);
    store_surface(at, state, make_surface(fetched, state, triangle, area, corners));

    let first_tile = vec2i(pixels.left, pixels.top) >> vec2u(TILE_BITS);
    let last_tile = vec2i(pixels.right - 1, pixels.bottom - 1) >> vec2u(TILE_BITS);
    let blocks = blocks_of(outline).z * blocks_of(outline).w;
    if id < this_split().first_ordered {
        add_items(first + piece, (last_tile.x - first_tile.x + 1) * (last_tile.y - first_tile.y + 1));
    } else if blocks > FEW_BLOCKS {
        add_items(first + piece, (blocks + 31) / 32);
    }
}

@compute @workgroup_size(BIN_THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    enter_view(group);
    let index = group_number(group) * BIN_THREADS + i32(thread);
    if index >= min(count_of(COUNT_WAITING), this_split().record_capacity) {
        return;
    }
    let id = lists[this_split().waiting + index];
    let fetched = fetch_by_id(id);
    var triangle = projected(fetched);
    var corners = whole_weights();
    let clipped = needs_clipping(triangle);
    var polygon: Polygon;
    var pieces = 1;
    if clipped {
        polygon = clip(fetched.points);
        pieces = max(polygon.count - 2, 0);
    }
    let first = atomicAdd(&counters[this_split().counters + COUNT_RECORDS], pieces);
    if first + pieces > this_split().record_capacity {
        return;
    }
    if id < this_split().first_ordered {
        lists[this_split().record_table + id] = first;
    }
    for (var piece = 0; piece < pieces; piece++) {
        if clipped {
            let a = polygon.corners[0];
            let b = polygon.corners[piece + select(1, 2, polygon.reversed)];
            let c = polygon.corners[piece + select(2, 1, polygon.reversed)];
            triangle = Triangle(a.corner, b.corner, c.corner);
            corners = CornerWeights(a.weights, b.weights, c.weights);
        }
        add_record(fetched, id, first, piece, triangle, corners);
    }
}
