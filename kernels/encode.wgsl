// Gathers a pixel's finished samples, to be encoded.

fn light_at(layer: i32) -> vec4f {
    return unmarked(held_samples[layer % SAMPLES].light);
}

fn sum_of_four(first: i32) -> vec4f {
    return joined(joined(light_at(first), light_at(first + 1)), joined(light_at(first + 2), light_at(first + 3)));
}

fn sum_of_all() -> vec4f {
    if SAMPLES == 1 {
        return light_at(0);
    }
    if SAMPLES == 4 {
        return sum_of_four(0);
    }
    return joined(joined(sum_of_four(0), sum_of_four(4)), joined(sum_of_four(8), sum_of_four(12)));
}

// This uses up the samples.
fn encode() -> i32 {
    if holds_shown() {
        return encode_shown(mean_light(sum_of_all(), SAMPLES));
    }
    var alike = true;
    for (var layer = 1; layer < SAMPLES; layer++) {
        alike &= are_alike(held_samples[0].light, held_samples[layer].light);
    }
    if SAMPLES == 1 || alike {
        return encode_sample(held_samples[0].light);
    }
    for (var layer = 0; layer < SAMPLES; layer++) {
        held_samples[layer].light = toned_sample(held_samples[layer].light);
    }
    return encode_sum(sum_of_all(), SAMPLES);
}
