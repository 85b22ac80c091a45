//! What the renderers do with memory. It is counted for the whole process, so this is a program of its own, whose
//! checks take turns in one test.
#![allow(unsafe_code)]

mod endurance;
mod shortage;
mod steady;

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);
static HELD_BYTES: AtomicUsize = AtomicUsize::new(0);
/// A larger allocation fails.
static MOST_BYTES: AtomicUsize = AtomicUsize::new(usize::MAX);

struct Counting;

// SAFETY: every call fails, or goes on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > MOST_BYTES.load(Relaxed) {
            return std::ptr::null_mut();
        }
        ALLOCATIONS.fetch_add(1, Relaxed);
        HELD_BYTES.fetch_add(layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD_BYTES.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// With `FOGBOW_THOROUGH` set, the long runs are 200,000 frames and 1,000 renderers.
#[test]
fn memory_is_steady_and_its_lack_is_an_error() {
    steady::a_steady_frame_allocates_nothing();
    shortage::a_frame_with_no_room_is_refused_and_the_next_is_right();
    let (frames, renderers) = if std::env::var_os("FOGBOW_THOROUGH").is_some() { (200_000, 1000) } else { (1000, 20) };
    endurance::on_the_cpu(frames, renderers);
    #[cfg(feature = "gpu")]
    endurance::on_the_gpu(frames, renderers);
}
