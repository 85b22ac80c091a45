// Shades what has won the visibility run in a block: each triangle once for each pixel that it shows in.

struct Served {
    draw: Draw,
    at: Attributes,
    share: Coverage,
}

// The first of the fragments that a triangle needs for the layers that it has `won`.
fn serve(tag: i32, won: i32, pixel: vec2i) -> Served {
    if (tag & PIECE_MASK) != 0 {
        let record = record_of(tag);
        let outline = load_outline(record);
        let point = coverage_of(edges_from(record, outline, pixel), outline.rests, pixel).point;
        let draw = visible_draw(outline.state, outline.material);
        let share = first_share(draw, Coverage(won, point), pixel);
        return Served(draw, interpolate_record(record, draw.variant.state, share.point), share);
    }
    // `setup` drew it and kept nothing, so it is set up again, for this pixel alone.
    let fetched = fetch_by_id(tag >> PIECE_BITS);
    let draw = visible_draw(fetched.part.state, fetched.source.material);
    let triangle = fetched.triangle;
    let area = signed_area(triangle);
    let point = coverage_of(edges_at(triangle, area, pixel.x, pixel.y), edge_rests(triangle, area), pixel).point;
    let share = first_share(draw, Coverage(won, point), pixel);
    let surface = make_surface(fetched, draw.variant.state, triangle, area, whole_weights());
    return Served(draw, interpolate_surface(surface, draw.variant.state, share.point), share);
}

// The visibility buffer's words for the thread's pixel.
var<private> winners: array<vec2u, LAYERS>;

// Gives the layers in which the winner beats what earlier splits have left.
fn admit_winners() -> i32 {
    var admitted = 0;
    for (var layer = 0; layer < LAYERS; layer++) {
        let key = key_from_order(winners[layer].y);
        let rank = u32(split_id_cluster() * CLUSTER_TRIANGLES + (i32(~winners[layer].x) >> PIECE_BITS));
        let held = held_samples[layer];
        if winners[layer].y != 0u && (key > held.key || (key == held.key && rank < held.rank)) {
            held_samples[layer] = Sample(held.light, key, rank);
            admitted |= 1 << u32(layer);
        }
    }
    return admitted;
}

// A triangle to shade: its word in the visibility buffer, the layers that it has won, and the pixel.
struct Job {
    word: u32,
    won: i32,
    pixel: vec2i,
}

// The job for the last of the `layers`.
fn last_job(layers: i32, pixel: vec2i) -> Job {
    var job = Job(0u, 0, pixel);
    for (var layer = LAYERS - 1; layer >= 0; layer--) {
        if (layers & (1 << u32(layer))) != 0 && (job.won == 0 || winners[layer].x == job.word) {
            job.word = winners[layer].x;
            job.won |= 1 << u32(layer);
        }
    }
    return job;
}

// A place holds a job, and then its light. Later, it holds an ordered triangle.
var<workgroup> queue: array<vec4i, select(THREADS, 1, LAYERS == 1 && !HAS_ORDERED)>;
var<workgroup> queued: atomic<i32>;

// Queues jobs for as many of the `layers` as there is room for, and gives those. Their places replace their keys.
fn enqueue(layers: i32, pixel: vec2i) -> i32 {
    var taken = 0;
    while taken != layers {
        let job = last_job(layers & ~taken, pixel);
        let place = atomicAdd(&queued, 1);
        if place >= THREADS {
            break;
        }
        queue[place] = vec4i(i32(job.word), job.won, pixel);
        for (var layer = 0; layer < SAMPLES; layer++) {
            winners[layer].y = select(winners[layer].y, u32(place), has_layer(job.won, layer));
        }
        taken |= job.won;
    }
    return taken;
}

// Shades each triangle that has won any of the `layers`. A thread does its own pixel's first. Few pixels have more, so
// those are queued for the block's first threads, and the rest need not go round again beside them.
fn shade_visible(layers: i32, pixel: vec2i, thread: i32) {
    var pending = layers;
    var job = last_job(layers, pixel);
    var taken = 0;
    for (var is_own = true; ; is_own = false) {
        var light = vec4f();
        if job.won != 0 {
            let served = serve(i32(~job.word), job.won, job.pixel);
            // The compiler has forgotten the profile where the two ways of `serve` met.
            let variant = visible_variant(served.draw.variant);
            let draw = draw_for(Draw(variant, served.draw.material, variant.maps), served.share.layers);
            let shaded = shade(draw, served.at, first_taps(draw, served.at));
            light = blend(draw, shaded, vec4f());
            if HAS_DATA && has_layer(served.share.layers, CENTRE) {
                keep_data(served.at, shaded, i32(~job.word));
            }
            taken = select(taken, served.share.layers, is_own);
        }
        if LAYERS == 1 {
            held_samples[0].light = select(held_samples[0].light, light, taken != 0);
            break;
        }
        queue[thread] = bitcast<vec4i>(light);
        atomicStore(&queued, 0);
        workgroupBarrier();
        for (var layer = 0; layer < SAMPLES; layer++) {
            if has_layer(taken, layer) {
                held_samples[layer].light = bitcast<vec4f>(queue[select(i32(winners[layer].y), thread, is_own)]);
            }
        }
        pending &= ~taken;
        workgroupBarrier();
        taken = enqueue(pending, pixel);
        let count = workgroupUniformLoad(&queued);
        if count == 0 {
            break;
        }
        job = Job(u32(queue[thread].x), select(0, queue[thread].y, thread < count), queue[thread].zw);
    }
}
