//! Every way in which the process can be cut short ends with a true message, an exit code, and only whole files.

use std::panic::{self, UnwindSafe};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};

use crate::{Result, output};

pub const FAILURE: u8 = 2;
/// As a shell gives them for a command that SIGINT or SIGPIPE has ended.
const INTERRUPTED: i32 = 130;
const PIPE_CLOSED: u8 = 141;

/// Shared while a file is written, and taken alone to stop the process.
static WRITING: RwLock<()> = RwLock::new(());

/// Runs the command. Ctrl-C and a request to terminate wait for the files that are being written.
pub fn cleanly(run: impl FnOnce() -> Result<ExitCode> + UnwindSafe) -> ExitCode {
    #[cfg(target_os = "linux")]
    linux::handle_signals();
    // The library makes an error of a panic in another crate, so the hook must not print.
    static LAST_PANIC: Mutex<String> = Mutex::new(String::new());
    panic::set_hook(Box::new(|panic| drop(LAST_PANIC.lock().map(|mut last| *last = panic.to_string()))));
    let handled = ctrlc::set_handler(|| {
        let _alone = WRITING.write();
        output::complain("error", "interrupted");
        std::process::exit(INTERRUPTED);
    });
    let outcome = handled.map_err(|error| format!("the threads cannot be started: {error}").into()).and_then(|()| {
        panic::catch_unwind(run).unwrap_or_else(|_| {
            Err(format!("a fault in fogbow itself: {}", LAST_PANIC.lock().as_deref().map_or("", |text| text)).into())
        })
    });
    outcome.unwrap_or_else(|error| {
        if output::READER_IS_GONE.load(Relaxed) {
            return PIPE_CLOSED.into();
        }
        output::complain("error", &error.to_string());
        FAILURE.into()
    })
}

/// Runs something that writes the file at `path`, and that a signal must not cut short. But a pipe may wait for ever.
pub fn uninterrupted<E>(path: &Path, write: impl FnOnce() -> Result<(), E>) -> Result<()>
where
    Box<dyn std::error::Error + Send + Sync>: From<E>,
{
    let _shared = path.metadata().map_or(true, |found| found.is_file()).then(|| WRITING.read());
    Ok(write()?)
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
mod linux {
    use std::alloc::{GlobalAlloc, Layout, System};
    use std::ptr;

    use libc::{c_int, sighandler_t};

    use super::*;

    static IS_OUT_OF_MEMORY: AtomicBool = AtomicBool::new(false);

    /// The system's allocator, watched. Rust aborts when it fails, and that abort must be told from any other.
    struct Watched;

    #[global_allocator]
    static ALLOCATOR: Watched = Watched;

    fn noted(memory: *mut u8) -> *mut u8 {
        if memory.is_null() {
            IS_OUT_OF_MEMORY.store(true, Relaxed);
        }
        memory
    }

    // SAFETY: every call goes on to the system's allocator as it came, and its result comes back unchanged.
    unsafe impl GlobalAlloc for Watched {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            // SAFETY: as above.
            noted(unsafe { System.alloc(layout) })
        }

        unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
            // SAFETY: as above.
            noted(unsafe { System.alloc_zeroed(layout) })
        }

        unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
            // SAFETY: as above.
            noted(unsafe { System.realloc(memory, layout, size) })
        }

        unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
            // SAFETY: as above.
            unsafe { System.dealloc(memory, layout) }
        }
    }

    extern "C" fn on_abort(signal: c_int) {
        const MESSAGE: &str = "fogbow: error: there is not enough memory\n";
        // The C library and a thread that is starting take memory in their own ways, and leave only their error's
        // number.
        let is_out =
            IS_OUT_OF_MEMORY.load(Relaxed) || std::io::Error::last_os_error().raw_os_error() == Some(libc::ENOMEM);
        // SAFETY: all four calls may be made from a signal's handler, and the message is that long.
        unsafe {
            if is_out {
                libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
                libc::_exit(FAILURE.into());
            }
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }

    extern "C" fn on_closed_pipe(_: c_int) {
        output::READER_IS_GONE.store(true, Relaxed);
    }

    /// This must come before any thread is started.
    pub fn handle_signals() {
        // SAFETY: nothing else handles these signals yet, the handlers only touch atomics, and the set is initialised.
        unsafe {
            // A file past the quota on its size is then an error of the write.
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            libc::signal(libc::SIGABRT, on_abort as extern "C" fn(c_int) as sighandler_t);
            libc::signal(libc::SIGPIPE, on_closed_pipe as extern "C" fn(c_int) as sighandler_t);
            // Under `nohup` a hang-up is ignored. `ctrlc` is about to handle it all the same, so it is kept from
            // arriving.
            if libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN {
                let mut hang_up = std::mem::zeroed();
                libc::sigemptyset(&raw mut hang_up);
                libc::sigaddset(&raw mut hang_up, libc::SIGHUP);
                libc::pthread_sigmask(libc::SIG_BLOCK, &raw const hang_up, ptr::null_mut());
            }
        }
    }
}
