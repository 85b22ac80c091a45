// Runs a sweep, a row in each thread.

@compute @workgroup_size(TILE)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(global_invocation_id) thread: vec3u) {
    enter_view(group);
    var sweep = start_sweep(i32(thread.x));
    for (var slice = 0; slice < SLICES; slice++) {
        sweep = step_sweep(sweep);
        arena[this_split().planes.depth + i32(thread.x) * SLICES + slice] = sweep.word;
    }
}
