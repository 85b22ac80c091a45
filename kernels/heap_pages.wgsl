// The heap of meshes and textures, when it is too large for one binding: the same `vec4`s, in a texture array.

@group(0) @binding(2) var heap: texture_2d_array<i32>;

fn heap_vec4(at: i32) -> vec4i {
    let row = u32(at) / u32(PAGE_SIDE);
    return textureLoad(heap, vec2u(u32(at), row) % u32(PAGE_SIDE), row / u32(PAGE_SIDE), 0);
}

fn heap_pair(base: i32, pair: i32) -> vec2i {
    let vec4 = heap_vec4(base + (pair >> 1u));
    return select(vec4.xy, vec4.zw, (pair & 1) != 0);
}

fn heap_word(base: i32, word: i32) -> i32 {
    let pair = heap_pair(base, word >> 1u);
    return select(pair.x, pair.y, (word & 1) != 0);
}
