// The heap of meshes and textures, when it fits one binding.

@group(0) @binding(2) var<storage, read> heap: array<vec4i>;

fn heap_vec4(at: i32) -> vec4i { return heap[at]; }

// Word `word` from the start of `vec4` `base`.
fn heap_word(base: i32, word: i32) -> i32 { return heap[base + (word >> 2u)][word & 3]; }

fn heap_pair(base: i32, pair: i32) -> vec2i {
    let at = base + (pair >> 1u);
    let first = (pair & 1) * 2;
    return vec2i(heap[at][first], heap[at][first + 1]);
}
