// Turns a finished sample into four bytes.

fn encode_channel(light: f32) -> i32 {
    let position = srgb_position(light);
    return srgb_byte(position, heap_word(0, HEAP_ENCODED + srgb_bucket(position)));
}

fn encode(sample: vec4f) -> i32 {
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
    let light = respect_mark(toned, sample);
    return pack_pixel(encode_channel(light.x), encode_channel(light.y), encode_channel(light.z), alpha);
}
