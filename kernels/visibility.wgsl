// The visibility buffer holds two words for each pixel, in tile order: the inverted tag, then the depth key with its
// bits in unsigned order. Taken as one number, the greatest is the nearest, and of equals the first. Zero is nothing.
//
// With 64-bit atomics one maximum settles a pixel. Without them, everything is drawn twice: for the greatest key, and
// then for the first tag that has it.

fn key_order(key: f32) -> u32 {
    return u32(order_bits(key));
}

fn key_from_order(order: u32) -> f32 {
    let bits = bitcast<i32>(order);
    return bitcast<f32>(bits ^ ((~bits >> 31u) | OUTSIDE));
}
