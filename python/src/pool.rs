//! The threads that all work runs on. A fork leaves its child none of its parent's, so each process has a pool of its own, and
//! rayon's global one is never used.

use std::process;
use std::sync::{Mutex, PoisonError};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::errors::{Error, Result};

/// With the process that it belongs to. It is locked only under the GIL, and so never during a fork.
static POOL: Mutex<Option<(u32, &'static ThreadPool)>> = Mutex::new(None);

pub fn pool(_: Python) -> Result<&'static ThreadPool> {
    let mut known = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, pool)) = known.filter(|&(owner, _)| owner == process::id()) {
        return Ok(pool);
    }
    let pool = ThreadPoolBuilder::new().build();
    let pool = pool.map_err(|error| PyRuntimeError::new_err(format!("the threads cannot be started: {error}")))?;
    Ok(known.insert((process::id(), Box::leak(Box::new(pool)))).1)
}

/// Does `work` on the pool, and lets other Python threads run meanwhile.
pub fn run<T: Send, E: Into<Error> + Send>(
    py: Python,
    work: impl FnOnce() -> std::result::Result<T, E> + Send,
) -> Result<T> {
    let pool = pool(py)?;
    py.detach(|| pool.install(work)).map_err(Into::into)
}
