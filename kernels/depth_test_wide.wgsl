// The depth test with one 64-bit atomic.

@group(0) @binding(6) var<storage, read_write> visibility: array<atomic<u64>>;

// The key to beat, or an earlier and so lesser one.
fn held_order(place: i32) -> u32 {
    return u32(atomicLoad(&visibility[place]) >> 32u);
}

fn depth_test(place: i32, key: f32, tag: i32) {
    atomicMax(&visibility[place], (u64(key_order(key)) << 32u) | u64(~u32(tag)));
}
