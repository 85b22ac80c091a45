// The depth test with 32-bit atomics, in two phases.

@group(0) @binding(6) var<storage, read_write> visibility: array<atomic<u32>>;

// The key to beat, or an earlier and so lesser one.
fn held_order(place: i32) -> u32 {
    return atomicLoad(&visibility[2 * place + 1]);
}

fn depth_test(place: i32, key: f32, tag: i32) {
    if !SECOND_PHASE {
        atomicMax(&visibility[2 * place + 1], key_order(key));
    } else if held_order(place) == key_order(key) {
        atomicMax(&visibility[2 * place], ~u32(tag));
    }
}
