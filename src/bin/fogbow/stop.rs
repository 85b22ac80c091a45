//! Every way in which the process can be cut short ends with a message, an exit code, and only whole files.

use std::panic::{self, UnwindSafe};
use std::sync::{Mutex, RwLock};

use crate::{Result, output};

pub const FAILURE: u8 = 2;
const INTERRUPTED: i32 = 130;

/// Shared while a file is written, and taken alone to stop the process.
static WRITING: RwLock<()> = RwLock::new(());

/// Runs the command. Ctrl-C and a request to terminate wait for the files that are being written.
pub fn cleanly<T>(run: impl FnOnce() -> Result<T> + UnwindSafe) -> Result<T> {
    ctrlc::set_handler(|| {
        let _alone = WRITING.write();
        output::complain("error", "interrupted");
        std::process::exit(INTERRUPTED);
    })?;
    #[cfg(target_os = "linux")]
    fail_at_the_systems_limits();

    // The library makes an error of a panic in another crate's decoder, so the hook must not print.
    static LAST_PANIC: Mutex<String> = Mutex::new(String::new());
    panic::set_hook(Box::new(|panic| drop(LAST_PANIC.lock().map(|mut last| *last = panic.to_string()))));
    panic::catch_unwind(run).unwrap_or_else(|_| {
        Err(format!("a fault in fogbow itself: {}", LAST_PANIC.lock().as_deref().map_or("", |text| text)).into())
    })
}

/// Runs something that writes a file, and that a signal must not cut short.
pub fn uninterrupted(write: impl FnOnce() -> fogbow::Result<()>) -> Result<()> {
    let _shared = WRITING.read();
    Ok(write()?)
}

/// A file past the quota on its size becomes an error of the write. An allocation that fails is reported by the standard
/// library, which then aborts; that becomes an exit.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn fail_at_the_systems_limits() {
    extern "C" fn fail(_: libc::c_int) {
        // SAFETY: `_exit` may be called from a signal's handler.
        unsafe { libc::_exit(FAILURE.into()) }
    }
    // SAFETY: nothing else handles these signals, and the handler touches no memory.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
        libc::signal(libc::SIGABRT, fail as extern "C" fn(libc::c_int) as libc::sighandler_t);
    }
}
