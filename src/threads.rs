//! Starts rayon's global pool. Left to itself it starts at first use, and panics if the system has no room for its
//! threads.

use std::error::Error as _;
use std::sync::LazyLock;

use crate::error::{Error, Result};

/// Makes sure that there is a current pool. Rayon tries only once, so a failure is for good.
pub(crate) fn start() -> Result<()> {
    // Only the system's refusal has a source. The other failure is that the program has started the pool itself.
    static REFUSAL: LazyLock<Option<String>> =
        LazyLock::new(|| rayon::ThreadPoolBuilder::new().build_global().err()?.source().map(ToString::to_string));
    match rayon::current_thread_index().map_or_else(|| REFUSAL.as_ref(), |_| None) {
        Some(cause) => {
            Err(Error::limit(format!("the threads cannot be started; RAYON_NUM_THREADS asks for fewer: {cause}")))
        }
        None => Ok(()),
    }
}
