// Runs a sweep. A ray is a long chain of work and there are few, so several threads share each: they work out a slice
// apiece, and then one thread for each ray joins those up in order.

// The spare place after each ray's slices puts those threads' reads in different banks.
const RAY_PLACES = RAY_THREADS + 1;
var<workgroup> slices: array<Slice, TILE * RAY_PLACES>;

@compute @workgroup_size(TILE * RAY_THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread_number: u32) {
    enter_view(group);
    let thread = i32(thread_number);
    let own = thread % RAY_THREADS;
    let place = thread / RAY_THREADS * RAY_PLACES + own;
    let row = i32(group.x) * TILE + thread / RAY_THREADS;
    let ray = ray_of_row(row);
    var stretch = empty_stretch();
    for (var first = 0; first < SLICES; first += RAY_THREADS) {
        slices[place] = slice_of(ray, f32(first + own));
        workgroupBarrier();
        if thread < TILE {
            for (var slice = 0; slice < RAY_THREADS; slice++) {
                stretch = extended(stretch, slices[thread * RAY_PLACES + slice]);
                slices[thread * RAY_PLACES + slice] = stretch;
            }
        }
        workgroupBarrier();
        arena[this_split().planes.depth + row * SLICES + first + own] = stretch_word(slices[place]);
    }
}
