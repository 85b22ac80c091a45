// Gathers a pixel's finished samples, to be encoded.

fn pool_at(layer: i32) -> Pool {
    return pooled(held_samples[layer % SAMPLES].light);
}

fn pool_of_four(first: i32) -> Pool {
    return joined(joined(pool_at(first), pool_at(first + 1)), joined(pool_at(first + 2), pool_at(first + 3)));
}

fn pool_of_all() -> Pool {
    if SAMPLES == 1 {
        return pool_at(0);
    }
    if SAMPLES == 4 {
        return pool_of_four(0);
    }
    return joined(joined(pool_of_four(0), pool_of_four(4)), joined(pool_of_four(8), pool_of_four(12)));
}

fn encode() -> i32 {
    if SAMPLES == 1 {
        return encode_sample(held_samples[0].light);
    }
    return encode_pool(pool_of_all(), SAMPLES);
}
