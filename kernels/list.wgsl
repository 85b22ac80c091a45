// Lists the ordered triangles that meet each block. If each block has a slot for the longest list, it fills those. If
// not, it runs twice: to count them, and once `allot` has made room, to fill them in. An *entry* is the least order that the triangle has in the block, and its record.

fn add_to_block(record: i32, outline: Outline, index: i32) {
    let blocks = blocks_of(outline);
    let block = blocks.xy + vec2i(index % blocks.z, index / blocks.z);
    let low = max(unpack_pair(outline.low), block * BLOCK);
    let high = min(unpack_pair(outline.high), (block + 1) * BLOCK);
    if !may_cover(grown(edges_from(record, outline, low), this_view().spread), high.x - low.x - 1, high.y - low.y - 1) {
        return;
    }
    let has_slots = split_has_slots() != 0;
    var place = atomicAdd(&counters[block_counters(this_split(), block) + i32(FILLS && !has_slots)], 1);
    if has_slots && place >= split_longest_list() {
        atomicMax(&counters[split_counters() + COUNT_LONGEST], place + 1);
    } else if FILLS {
        place += select(0, slot_of(this_split(), block), has_slots);
        lists[split_entries() + 2 * place] = i32(order_range(record, outline, low, high).x);
        lists[split_entries() + 2 * place + 1] = record;
    }
}

// The counts of records and of items. Were every thread to read them, all would wait in line for one address.
var<workgroup> work: vec2i;

// Each thread takes a record, if that meets few blocks. Then each 32 take an item: some of the blocks of a larger one.
@compute @workgroup_size(LIST_THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u, @builtin(local_invocation_index) thread: u32) {
    enter_view(group);
    if thread == 0u && (lacks_records(this_split()) || (split_has_slots() == 0 && has_overflowed(this_split()))) {
        work = vec2i();
    } else if thread == 0u {
        work = vec2i(count_of(COUNT_RECORDS), count_of(COUNT_ITEMS));
    }
    let counts = workgroupUniformLoad(&work);
    let first = group_number(group) * LIST_THREADS + i32(thread);
    let threads = i32(groups.x * groups.y) * LIST_THREADS;
    for (var index = first; index < counts.x; index += threads) {
        let outline = load_outline(record_address(index));
        let blocks = blocks_of(outline).z * blocks_of(outline).w;
        for (var block = 0; block < select(0, blocks, blocks <= FEW_BLOCKS && is_ordered_record(outline)); block++) {
            add_to_block(record_address(index), outline, block);
        }
    }
    for (var index = first / 32; index < counts.y; index += threads / 32) {
        let item = u32(lists[split_items() + index]);
        let record = record_address(i32(item / u32(ITEMS_PER_RECORD)));
        let outline = load_outline(record);
        let blocks = select(0, blocks_of(outline).z * blocks_of(outline).w, is_ordered_record(outline));
        for (var block = i32(item % u32(ITEMS_PER_RECORD)) * 32 + first % 32; block < blocks; block += ITEMS_PER_RECORD * 32) {
            add_to_block(record, outline, block);
        }
    }
}
