// A thread finds room for one block's list.

@compute @workgroup_size(LIST_THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    enter_view(group);
    let block = group_number(group) * LIST_THREADS + i32(thread);
    let own = split_block_lists() + 2 * block;
    if block >= split_block_count() || counter(own) == 0 {
        return;
    }
    let count = counter(own);
    let start = atomicAdd(&counters[split_counters() + COUNT_ALLOTTED], count);
    atomicStore(&counters[own + 1], start);
    // The sum may wrap, but not before it has been noted as too much.
    let end = i32(min(u32(start) + u32(count), 0x7fffffffu));
    if end > split_entry_capacity() || count > split_longest_list() {
        atomicMax(&counters[split_counters() + COUNT_ENTRIES], end);
        atomicMax(&counters[split_counters() + COUNT_LONGEST], count);
    }
}
