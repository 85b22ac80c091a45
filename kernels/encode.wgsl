// Turns a pixel's finished samples into four bytes.

fn encode_channel(light: f32) -> i32 {
    let position = srgb_position(light);
    return srgb_byte(position, heap_word(0, HEAP_ENCODED + srgb_bucket(position)));
}

// Straight light and alpha, after exposure and the curve.
fn finished(sample: vec4f) -> vec4f {
    let finish = uniforms().finish;
    var exposed = expose(sample, finish.exposure);
    var alpha = 1.0;
    if finish.translucent != 0 {
        exposed = straighten(exposed);
        alpha = exposed.w;
    }
    var toned = exposed.xyz;
    switch finish.curve {
        case TONE_REINHARD: { toned = reinhard(toned); }
        case TONE_ACES: { toned = aces(toned); }
        case TONE_AGX: { toned = agx(toned); }
        case TONE_NEUTRAL: { toned = neutral(toned); }
        default: {}
    }
    return vec4f(respect_mark(toned, sample), alpha);
}

fn pool_at(layer: i32) -> Pool {
    return pooled(state[layer % SAMPLES].light);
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
    var color: vec4f;
    if SAMPLES == 1 {
        color = finished(state[0].light);
    } else {
        let pool = pool_of_all();
        color = with_marked(finished(mean_plain(pool, SAMPLES)), pool, SAMPLES);
    }
    return pack_pixel(encode_channel(color.x), encode_channel(color.y), encode_channel(color.z), color.w);
}
