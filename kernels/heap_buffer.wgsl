// The heap of meshes and textures, when it fits one binding. It is declared in pairs of words, since most reads are of a
// texel, and a compiler joins two loads more readily than it narrows one.

@group(0) @binding(2) var<storage, read> heap: array<vec2i>;

fn heap_vec4(at: i32) -> vec4i { return vec4i(heap[2 * at], heap[2 * at + 1]); }
fn heap_pair(base: i32, pair: i32) -> vec2i { return heap[2 * base + pair]; }

// Word `word` from the start of `vec4` `base`.
fn heap_word(base: i32, word: i32) -> i32 { return heap[2 * base + (word >> 1u)][word & 1]; }
