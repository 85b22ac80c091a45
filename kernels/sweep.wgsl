// Runs a sweep. A ray is a long chain of work and there are few, so several threads share each: they work out a slice
// apiece, and then each joins those up in order.

var<workgroup> slices: array<Slice, TILE * RAY_THREADS>;

@compute @workgroup_size(TILE * RAY_THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread_number: u32) {
    enter_view(group);
    let thread = i32(thread_number);
    let own = thread % RAY_THREADS;
    let row = i32(group.x) * TILE + thread / RAY_THREADS;
    let ray = ray_of_row(row);
    var stretch = empty_stretch();
    for (var first = 0; first < SLICES; first += RAY_THREADS) {
        slices[thread] = slice_of(ray, f32(first + own));
        workgroupBarrier();
        var kept = stretch;
        for (var other = 0; other < RAY_THREADS; other++) {
            stretch = extended(stretch, slices[thread - own + other]);
            if other == own {
                kept = stretch;
            }
        }
        workgroupBarrier();
        arena[this_split().planes.depth + row * SLICES + first + own] = stretch_word(kept);
    }
}
