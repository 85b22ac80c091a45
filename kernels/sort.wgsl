// A workgroup sorts one block's list, unless it is so short that `shade` does that itself. It goes
// through a bitonic network in which every comparison goes the same way, so that it needs no padding.

const SHARED_ENTRIES = 2048;
var<workgroup> entries: array<vec2u, SHARED_ENTRIES>;

fn stored_entry(at: i32) -> vec2u { return vec2u(vec2i(lists[at], lists[at + 1])); }

fn store_entry(at: i32, entry: vec2u) {
    lists[at] = i32(entry.x);
    lists[at + 1] = i32(entry.y);
}

fn is_after(a: vec2u, b: vec2u) -> bool {
    return a.x > b.x || (a.x == b.x && load_outline(i32(a.y)).tag > load_outline(i32(b.y)).tag);
}

@compute @workgroup_size(SORT_THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread_number: u32) {
    enter_view(group);
    let thread = i32(thread_number);
    let drawn = uniform_split(group);
    let list = block_list(drawn, vec2i(group.xy) + vec2i(0, drawn.first_row * (TILE / BLOCK)));
    let count = list.y;
    if drawn.block_count == 0 || count <= SHORT_LIST || has_overflowed(drawn) {
        return;
    }
    let first = drawn.entries + 2 * list.x;
    let is_shared = count <= SHARED_ENTRIES;
    for (var index = thread; is_shared && index < count; index += SORT_THREADS) {
        entries[index] = stored_entry(first + 2 * index);
    }
    for (var half = 1; half < count; half *= 2) {
        for (var step = half; step > 0; step /= 2) {
            workgroupBarrier();
            if !is_shared {
                storageBarrier();
            }
            for (var pair = thread; 2 * pair - (pair & (step - 1)) < count; pair += SORT_THREADS) {
                let low = 2 * pair - (pair & (step - 1));
                let high = low ^ select(step, 2 * half - 1, step == half);
                if high >= count {
                } else if is_shared {
                    let a = entries[low];
                    let b = entries[high];
                    if is_after(a, b) {
                        entries[low] = b;
                        entries[high] = a;
                    }
                } else {
                    let a = stored_entry(first + 2 * low);
                    let b = stored_entry(first + 2 * high);
                    if is_after(a, b) {
                        store_entry(first + 2 * low, b);
                        store_entry(first + 2 * high, a);
                    }
                }
            }
        }
    }
    workgroupBarrier();
    for (var index = thread; is_shared && index < count; index += SORT_THREADS) {
        store_entry(first + 2 * index, entries[index]);
    }
}
