//! Benchmarks of both back ends. Names are `group/case/back end/unit`, so `cargo bench -- 'frame/.*/cpu/pixels'`
//! picks some. Criterion's "elements" are the unit that ends the name: triangles or pixels.

mod backend;
mod edits;
mod frames;
mod scaling;
mod skipping;
mod triangles;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .nresamples(10_000)
        .configure_from_args();
    for backend in &mut backend::available() {
        frames::whole(&mut criterion, backend);
        frames::with_more(&mut criterion, backend);
        triangles::by_size(&mut criterion, backend);
        triangles::particles(&mut criterion, backend);
        edits::a_move(&mut criterion, backend);
        skipping::on_and_off(&mut criterion, backend);
        scaling::mesh(&mut criterion, backend);
        scaling::forest(&mut criterion, backend);
    }
    criterion.final_summary();
}
