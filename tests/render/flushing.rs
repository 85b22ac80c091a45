//! A CPU renderer whose results are flushed to zero where they would be subnormal, as a real GPU's are and a software
//! one's are not. So a rule that depends on such numbers shows on any x86-64 machine. Elsewhere this is an ordinary one.
#![allow(unsafe_code)]

use fogbow::Renderer;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub struct Flushing(Renderer, ThreadPool);

fn flush_on_this_thread() {
    #[cfg(target_arch = "x86_64")]
    {
        const DEFAULT_WITH_FLUSH_TO_ZERO: u32 = 0x1f80 | 0x8000;
        // SAFETY: the compiler assumes the default mode, so it may fold arithmetic unflushed. The tests assert that
        // flushing changes nothing, and the renderer's reads are clamped whatever its floats are.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &DEFAULT_WITH_FLUSH_TO_ZERO) };
    }
}

impl Flushing {
    pub fn new() -> Self {
        Self(
            Renderer::new(),
            ThreadPoolBuilder::new().num_threads(1).start_handler(|_| flush_on_this_thread()).build().unwrap(),
        )
    }

    pub fn lend<T: Send>(&mut self, work: impl FnOnce(&mut Renderer) -> T + Send) -> T {
        self.1.install(|| work(&mut self.0))
    }
}
