//! Holds the GPU back end against the CPU's: on the caller's scene, or on cases that have every feature.
//!
//! The code is written over [`Side`](side::Side), so that tests can put a faulty renderer in the GPU's place. A new
//! feature joins the self-test in [`cases`].

mod cases;
mod drawing;
#[cfg(test)]
mod faults;
mod mismatch;
mod self_test;
mod side;
mod trial;
mod views;
mod worlds;

pub use self::mismatch::{GpuCall, Mismatch};
pub use self::self_test::self_test;
pub use self::views::{ComparedView, compare_views};
