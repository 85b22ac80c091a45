// Counts the operands on which the fused arithmetic differs from the pinned. Reciprocals and square roots depend only
// on the mantissa and the exponent's parity, so 2^24 operands are all that there are.

fn differs(a: f32, b: f32) -> bool {
    return bitcast<u32>(a) != bitcast<u32>(b);
}

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) thread: vec3u) {
    enter_view(vec3u());
    let index = thread.y * 65536u + thread.x;
    let a = bitcast<f32>(0x3f800000u + index);
    let b = bitcast<f32>(0x3f000000u + ((index * 0x9e3779b9u) >> 8u));
    let chain = fused_add(fused_sub(fused_mul(a, b), fused_mul(b, b)), a);
    if differs(fused_recip(a), pinned_recip(a)) || differs(fused_square_root(a), pinned_square_root(a))
        || differs(fused_div(a, b), pinned_div(a, b))
        || differs(chain, pinned_add(pinned_sub(pinned_mul(a, b), pinned_mul(b, b)), a)) {
        atomicAdd(&counters[0], 1);
    }
}
