//! Large buffers: images and textures.

use crate::error::{Error, Result};

/// A vector of `len` copies of `value`, or an error in place of an abort when memory runs out.
pub(crate) fn try_filled<T: Clone>(len: usize, value: T, what: &str) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Error::limit(format!("there is not enough memory for {what}")))?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(items.spare_capacity_mut());
    items.resize(len, value);
    Ok(items)
}

/// Neighbouring rows of an image lie in different small pages, so a tile's reads and writes would miss the TLB.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages<T>(items: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = items.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(items).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `items`, and this advice changes no content. If it is refused, nothing is lost.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}
