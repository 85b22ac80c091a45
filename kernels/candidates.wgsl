// Finds which of a batch of a block's ordered triangles may cover each pixel, with a thread for each triangle.
//
// A small triangle sets its bit for each of its pixels, and a larger one for each *strip* of 8x4 pixels. So a thread
// meets few triangles that are not its own, and meets them in the list's order.

const THREADS = BLOCK * BLOCK;
const STRIPS = THREADS / 32;
const BATCH_WORDS = THREADS / 32;

// For each word of the batch: that of each pixel, row by row, and then that of each strip.
const WORD_STRIDE = THREADS + STRIPS;
var<workgroup> candidate_bits: array<atomic<i32>, BATCH_WORDS * WORD_STRIDE>;

fn strip_corner(strip: i32) -> vec2i {
    return vec2i((strip & 1) * 8, (strip >> 1u) * 4);
}

fn clear_candidates(words: i32, thread: i32) {
    for (var index = thread; index < words * WORD_STRIDE; index += THREADS) {
        atomicStore(&candidate_bits[index], 0);
    }
}

// Offers the batch's triangle with this `number`, unless all its orders in the block come before `least`.
fn offer(number: i32, record: i32, outline: Outline, block: vec2i, least: vec2u) {
    let low = max(unpack_pair(outline.low) - block, vec2i());
    let high = min(unpack_pair(outline.high) - block, vec2i(BLOCK));
    if least.x > 0u && comes_before(vec2u(order_range(record, outline, block + low, block + high).y, u32(outline.tag)), least) {
        return;
    }
    let edges = outer_edges(edges_from(record, outline, block));
    let first = (number >> 5u) * WORD_STRIDE;
    let bit = 1 << u32(number & 31);
    if (high.x - low.x) * (high.y - low.y) <= FEW_PIXELS {
        for (var at = low; at.y < high.y; at = select(vec2i(at.x + 1, at.y), vec2i(low.x, at.y + 1), at.x + 1 == high.x)) {
            if covers(edges, at.x, at.y) {
                atomicOr(&candidate_bits[first + at.y * BLOCK + at.x], bit);
            }
        }
        return;
    }
    for (var strip = 0; strip < STRIPS; strip++) {
        let corner = strip_corner(strip);
        if all(low < corner + vec2i(8, 4)) && all(high > corner) && may_cover(moved(edges, corner.x, corner.y), 7, 3) {
            atomicOr(&candidate_bits[first + THREADS + strip], bit);
        }
    }
}

// The candidates that a thread has yet to meet: a bit for each of the later words that has any, and the word in hand.
struct Cursor {
    words: i32,
    word: i32,
    bits: i32,
}

fn candidate_word(word: i32, thread: i32, pixel: vec2i) -> i32 {
    let own = atomicLoad(&candidate_bits[word * WORD_STRIDE + (pixel.y & (BLOCK - 1)) * BLOCK + (pixel.x & (BLOCK - 1))]);
    return own | atomicLoad(&candidate_bits[word * WORD_STRIDE + THREADS + (thread >> 5u)]);
}

fn first_cursor(words: i32, thread: i32, pixel: vec2i) -> Cursor {
    var cursor = Cursor();
    for (var word = 0; word < words; word++) {
        cursor.words |= i32(candidate_word(word, thread, pixel) != 0) << u32(word);
    }
    return advanced(cursor, thread, pixel);
}

// The cursor past its candidate. Its bits are 0 if there are no more.
fn advanced(cursor: Cursor, thread: i32, pixel: vec2i) -> Cursor {
    let bits = cursor.bits & (cursor.bits - 1);
    if bits != 0 || cursor.words == 0 {
        return Cursor(cursor.words, cursor.word, bits);
    }
    let word = firstTrailingBit(cursor.words);
    return Cursor(cursor.words & (cursor.words - 1), word, candidate_word(word, thread, pixel));
}
