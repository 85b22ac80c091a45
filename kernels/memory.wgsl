// What every kernel can reach. The host declares the buffers, since each kernel may write only some of them.

fn header_vec4(at: i32) -> vec4i { return header[at]; }
fn frame_vec4(at: i32) -> vec4i { return frame[at]; }
fn record_vec4(at: i32) -> vec4i { return records[at]; }

// Views share a dispatch along its z. Each kernel first sets this to where its own is in the header.
var<private> view_address: i32;
fn address_of_view(group: vec3u) -> i32 { return 1 + select(i32(group.z), 0, ONE_VIEW) * VIEW_VEC4S; }

fn enter_view(group: vec3u) {
    view_address = address_of_view(group);
    unseen_zero = hidden_zero();
}

// WGSL counts no `var<private>` as uniform, so what decides whether a barrier is reached must come from here.
fn uniform_split(group: vec3u) -> Split { return load_split(address_of_view(group)); }

fn this_split() -> Split { return load_split(view_address); }
fn uniforms() -> Uniforms { return load_uniforms(view_address + SPLIT_VEC4S); }
fn count_of(which: i32) -> i32 { return counter(split_counters() + which); }
fn this_view() -> View { return uniforms().view; }

fn heap_floats(at: i32) -> vec4f { return bitcast<vec4f>(heap_vec4(at)); }

// A dispatch is laid out in rows, since one dimension holds only 65,535 workgroups.
fn group_number(group: vec3u) -> i32 {
    return i32(group.y) * GROUPS_PER_ROW + i32(group.x);
}

// The window's tile that holds a pixel.
fn tile_of(pixel: vec2i) -> i32 {
    return ((pixel.y >> TILE_BITS) - split_first_row()) * split_columns() + (pixel.x >> TILE_BITS);
}

fn pack_pair(x: i32, y: i32) -> i32 { return x | (y << 16u); }
fn unpack_pair(word: i32) -> vec2i { return vec2i(word & 0xffff, word >> 16u); }

// A *tag* is a triangle's id, and in its low bits 0 if `setup` drew it, or else which of its records, from 1.
const PIECE_BITS = 3u;
const PIECE_MASK = (1i << PIECE_BITS) - 1;

fn record_address(index: i32) -> i32 {
    return (split_first_record() + index) * RECORD_VEC4S;
}

fn record_of(tag: i32) -> i32 {
    return record_address(lists[split_record_table() + (tag >> PIECE_BITS)] + (tag & PIECE_MASK) - 1);
}

fn is_ordered_record(outline: Outline) -> bool { return outline.tag >> PIECE_BITS >= split_first_ordered(); }

fn block_number(drawn: Split, block: vec2i) -> i32 {
    return (block.y - drawn.first_row * (TILE / BLOCK)) * drawn.columns * (TILE / BLOCK) + block.x;
}

// A block's two counters: the entries in its list, and unless it has a slot, where they end.
fn block_counters(drawn: Split, block: vec2i) -> i32 { return drawn.block_lists + 2 * block_number(drawn, block); }
fn slot_of(drawn: Split, block: vec2i) -> i32 { return block_number(drawn, block) * drawn.longest_list; }

// The first entry of a block's list, and their count.
fn block_list(drawn: Split, block: vec2i) -> vec2i {
    let count = counter(block_counters(drawn, block));
    return vec2i(select(counter(block_counters(drawn, block) + 1) - count, slot_of(drawn, block), drawn.has_slots != 0), count);
}

// A record's edges, set up at a pixel of its box or within a block of it.
fn edges_from(record: i32, outline: Outline, pixel: vec2i) -> Edges {
    if (outline.state & STEEP) != 0 {
        return edges_at(load_triangle(record + RECORD_TRIANGLE), outline.area, pixel.x, pixel.y);
    }
    let offset = pixel - unpack_pair(outline.low);
    return moved(outline.edges, offset.x, offset.y);
}

fn lacks_records(drawn: Split) -> bool {
    let most_records = max(u32(counter(drawn.counters + COUNT_WAITING)), u32(counter(drawn.counters + COUNT_RECORDS)));
    return (most_records > u32(drawn.record_capacity)) | (u32(counter(drawn.counters + COUNT_ITEMS)) > u32(drawn.item_capacity));
}

// Whether a list was too short for this split. The host then makes room and draws the split again.
fn has_overflowed(drawn: Split) -> bool {
    return lacks_records(drawn) | (counter(drawn.counters + COUNT_ENTRIES) > drawn.entry_capacity)
        | (counter(drawn.counters + COUNT_LONGEST) > drawn.longest_list);
}

// The first of the blocks that a box meets, and how many it meets along each axis.
fn blocks_of(outline: Outline) -> vec4i {
    let first = unpack_pair(outline.low) / BLOCK;
    return vec4i(first, (unpack_pair(outline.high) + BLOCK - 1) / BLOCK - first);
}

// Whether an edge can be followed to every pixel within a block of its box, in 32 bits.
fn is_gentle(edge: Edge, size: vec2f) -> bool {
    let change = dot(abs(vec2f(vec2i(edge.right, edge.down))), size + f32(TILE));
    return abs(f32(edge.at)) < 1.0e9 && abs(f32(edge.at)) + change < 2.0e9;
}

fn are_gentle(edges: Edges, size: vec2i) -> bool {
    return is_gentle(edges.a, vec2f(size)) && is_gentle(edges.b, vec2f(size)) && is_gentle(edges.c, vec2f(size));
}

// The most steps of a sliver that are one piece of work.
const SLIVER_STEPS = 128;

const SQUARE_BITS = 5u;
const SQUARE = 1 << SQUARE_BITS;

// The squares that cover a box: the first one's corner, which is that of a block of 4x4, and their count along each axis.
fn squares_of(outline: Outline) -> vec4i {
    let corner = unpack_pair(outline.low) & vec2i(-4);
    return vec4i(corner, (unpack_pair(outline.high) - corner + SQUARE - 1) >> vec2u(SQUARE_BITS));
}

// The pieces of work that a record gives `raster`: the squares of its box, or the stretches of a sliver.
fn raster_work(outline: Outline) -> i32 {
    let size = unpack_pair(outline.high) - unpack_pair(outline.low);
    let stretches = (max(size.x, size.y) + SLIVER_STEPS - 1) / SLIVER_STEPS;
    return select(squares_of(outline).z * squares_of(outline).w, stretches, (outline.state & SLIVER) != 0);
}
