//! Starts rayon's global pool, and shares work out among the current one. Left to itself the pool starts at first use,
//! and panics if the system has no room for its threads.

use std::error::Error as _;
use std::sync::{LazyLock, Mutex};

use rayon::prelude::*;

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

/// Does `work` on each item in parallel, and gives the results in order.
///
/// Each parallel iterator compiles rayon's scheduling anew, and all callers of this share one. An item costs a lock
/// and a call, so it should be a row or a mesh, not a texel or a vertex.
pub(crate) fn map<T: Send, R: Send>(items: impl IntoIterator<Item = T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    let mut places = Vec::new();
    for item in items {
        places.push(Mutex::new((Some(item), None)));
    }
    for_each_below(places.len(), &|k| {
        let (item, result) = &mut *places[k].lock().expect("it is locked once");
        *result = item.take().map(&work);
    });
    places.into_iter().filter_map(|place| place.into_inner().ok()?.1).collect()
}

fn for_each_below(count: usize, work: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().for_each(work);
}
