// A workgroup takes one cluster: it culls it, transforms its vertices, and sets up a triangle in each thread.
// A small or thin solid triangle of the visibility run is drawn at once. Any other that may show waits for `bin`.

// The most pixels in the box of a triangle that one thread draws. It goes over them once for each layer.
const SMALL_PIXELS = select(16, 62, SAMPLES == 1);
const_assert SMALL_PIXELS <= EDGE_REACH_PIXELS;

// The address of the cluster's part, or -1 if the cluster is culled.
var<workgroup> found_part: i32;
var<workgroup> corners: array<vec4i, CLUSTER_VERTICES>;

fn part_holding(cluster: i32) -> i32 {
    var first = split_parts();
    var count = split_part_count();
    while count > 1 {
        let half = count >> 1u;
        first += select(0, half, load_part(first + half).first_cluster <= cluster);
        count -= half;
    }
    return first;
}

// Such triangles may be cut into ranges anywhere, so the stored clusters do not apply.
fn keeps_own_order(part: GpuPart, cluster: i32) -> bool {
    return (part.state & SORTED) == 0 && (cluster - split_id_cluster()) * CLUSTER_TRIANGLES >= split_first_ordered();
}

fn count_facing_away(triangles: i32) {
    if !SECOND_PHASE {
        atomicAdd(&counters[split_counters() + COUNT_FACING_AWAY], triangles);
    }
}

fn is_culled(part: GpuPart, cluster: i32) -> bool {
    let source = load_source(part.source);
    if source.cluster_bounds == 0 || source.triangles <= CLUSTER_TRIANGLES || keeps_own_order(part, cluster) {
        return false;
    }
    let bounds = load_cluster_bounds(source.cluster_bounds + (cluster - part.first_cluster) * BOUNDS_VEC4S);
    let placement = load_placement(part.placement);
    let away = (part.state & CULL_CLUSTERS) != 0 && faces_away(placement.eye, bounds);
    let is_out = is_out_of_view(this_view(), placement.rows, bounds);
    if away && !is_out {
        count_facing_away(min(source.triangles - (cluster - part.first_cluster) * CLUSTER_TRIANGLES, CLUSTER_TRIANGLES));
    }
    return away || is_out;
}

fn corner_at(packed: i32, shift: u32) -> Corner {
    let corner = corners[(packed >> shift) & ((1 << CORNER_BITS) - 1)];
    return Corner(corner.x, corner.y, bitcast<f32>(corner.z));
}

// Says whether the triangle covers a sample of the layer. Unless it `is_solid`, that is all.
fn draw_small(triangle: Triangle, area: f32, pixels: PixelBox, id: i32, layer: i32, is_solid: bool) -> bool {
    let edges = layer_edges(edges_at(triangle, area, pixels.left, pixels.top), edge_rests(triangle, area), layer);
    let width = pixels.right - pixels.left;
    var covered = vec2u();
    var at = vec2i();
    for (var bit = 0u; bit < u32(width * (pixels.bottom - pixels.top)); bit++) {
        let hit = u32(covers(edges, at.x, at.y)) << (bit & 31u);
        covered |= select(vec2u(0u, hit), vec2u(hit, 0u), bit < 32u);
        at = select(vec2i(at.x + 1, at.y), vec2i(0, at.y + 1), at.x + 1 == width);
    }
    if all(covered == vec2u()) || !is_solid {
        return any(covered != vec2u());
    }
    let plane = depth_plane(this_view(), triangle, area);
    // Divides exactly for every bit and width here, even if the quotient below is rounded the wrong way.
    let per_width = u32(65536.0 / f32(width)) + 2u;
    while any(covered != vec2u()) {
        let low = covered.x != 0u;
        let bit = select(firstTrailingBit(covered.y) + 32u, firstTrailingBit(covered.x), low);
        covered &= covered - vec2u(u32(low), u32(!low));
        let row = i32((bit * per_width) >> 16u);
        let pixel = vec2i(pixels.left + i32(bit) - row * width, pixels.top + row);
        test_layer(layer, pixel, plane, id << PIECE_BITS);
    }
    return true;
}

// A thread draws a sliver that is no longer and no thicker than this, if there are enough clusters to hide its time.
const SHORT_STEPS = 64;
const THIN_PIXELS = 1.5;
const MANY_CLUSTERS = 1024;

fn draw_if_sliver(triangle: Triangle, area: f32, pixels: PixelBox, id: i32) -> bool {
    let size = vec2i(pixels.right - pixels.left, pixels.bottom - pixels.top);
    if split_cluster_count() < MANY_CLUSTERS || max(size.x, size.y) > SHORT_STEPS / SAMPLES {
        return false;
    }
    let edges = edges_at(triangle, area, pixels.left, pixels.top);
    if thickness(edges, area) > THIN_PIXELS || !are_gentle(edges, size) {
        return false;
    }
    let plane = depth_plane(this_view(), triangle, area);
    draw_spans(edges, edge_rests(triangle, area), plane, id << PIECE_BITS, vec2i(pixels.left, pixels.top), size, vec2i(0, SHORT_STEPS), 1);
    return true;
}

// Says whether anything will need the triangle again.
fn set_up(triangle: Triangle, state: i32, id: i32) -> bool {
    let view = this_view();
    if needs_clipping(triangle) {
        if max(triangle.a.depth, max(triangle.b.depth, triangle.c.depth)) < view.near {
            return false;
        }
    } else {
        let pixels = sample_box(triangle, view.scissor, select(view.spread, 0, SAMPLES == 1));
        let area = signed_area(triangle);
        if !is_drawn(view, triangle, pixels, area, state) {
            if is_drawn(view, triangle, pixels, area, ~state) {
                count_facing_away(1);
            }
            return false;
        }
        let is_small = (pixels.right - pixels.left) * (pixels.bottom - pixels.top) <= SMALL_PIXELS;
        let is_ordered = id >= split_first_ordered();
        if is_small && (is_ordered || (state & DISCARDS) == 0) {
            var is_needed = false;
            for (var layer = 0; layer < LAYERS; layer++) {
                is_needed |= draw_small(triangle, area, pixels, id, layer, !is_ordered);
            }
            if !is_ordered || !is_needed {
                return is_needed;
            }
        } else if !is_ordered && (state & DISCARDS) == 0 && draw_if_sliver(triangle, area, pixels, id) {
            return true;
        }
    }
    if !SECOND_PHASE {
        let place = atomicAdd(&counters[split_counters() + COUNT_WAITING], 1);
        if place < split_record_capacity() {
            lists[split_waiting() + place] = id;
        }
    }
    return true;
}

@compute @workgroup_size(CLUSTER_TRIANGLES)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread_number: u32) {
    enter_view(group);
    let thread = i32(thread_number);
    let cluster = split_first_cluster() + group_number(group);
    if thread == 0 {
        found_part = -1;
        if group_number(group) < split_cluster_count() {
            let address = part_holding(cluster);
            found_part = select(address, -1, is_culled(load_part(address), cluster));
        }
    }
    let address = workgroupUniformLoad(&found_part);
    if address < 0 {
        return;
    }
    let part = load_part(address);
    let source = load_source(part.source);
    let own = cluster - part.first_cluster;
    let shares_vertices = source.cluster_bounds != 0 && !keeps_own_order(part, cluster);
    if shares_vertices {
        let first = heap_word(source.cluster_starts, own);
        let count = heap_word(source.cluster_starts, own + 1) - first;
        for (var vertex = thread; vertex < count; vertex += CLUSTER_TRIANGLES) {
            let position = heap_floats(source.cluster_vertices + first + vertex).xyz;
            let corner = project(this_view(), transform(load_placement(part.placement).rows, position));
            corners[vertex] = vec4i(corner.x, corner.y, bitcast<i32>(corner.depth), 0);
        }
    }
    workgroupBarrier();

    var number = own * CLUSTER_TRIANGLES + thread;
    if number >= source.triangles {
        return;
    }
    var triangle: Triangle;
    if shares_vertices {
        let stored = heap_pair(source.cluster_triangles, number);
        triangle = Triangle(corner_at(stored.x, 0u), corner_at(stored.x, CORNER_BITS), corner_at(stored.x, 2u * CORNER_BITS));
        number = stored.y;
    } else {
        triangle = fetch(part, number).triangle;
    }
    let id = (part.first_cluster - split_id_cluster()) * CLUSTER_TRIANGLES + number;
    if set_up(triangle, part.state, id) {
        lists[split_part_table() + i32(u32(id) / u32(CLUSTER_TRIANGLES))] = address;
    }
}
