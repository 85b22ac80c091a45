//! Large buffers: images and textures.

use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

use crate::error::{Error, Result};

/// An array of copies that never lies on the stack, where a large one might not fit.
pub(crate) fn boxed<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().ok().expect("there are so many")
}

/// Makes room for so many `more` items, or gives an error in place of an abort when memory runs out.
pub(crate) fn try_reserve<T>(items: &mut Vec<T>, more: usize, what: &str) -> Result<()> {
    items.try_reserve(more).map_err(|_| Error::limit(format!("there is not enough memory for {what}")))
}

/// Likewise for items that are read all over.
pub(crate) fn try_reserve_pages<T>(items: &mut Vec<T>, more: usize, what: &str) -> Result<()> {
    try_reserve(items, more, what)?;
    #[cfg(target_os = "linux")]
    ask_for_huge_pages(items.spare_capacity_mut());
    Ok(())
}

/// A vector of `len` copies of `value`, or that error.
pub(crate) fn try_filled<T: Clone>(len: usize, value: T, what: &str) -> Result<Vec<T>> {
    let mut items = Vec::new();
    try_reserve_pages(&mut items, len, what)?;
    items.resize(len, value);
    Ok(items)
}

/// Gives `items` a length, in the memory that it has if that is enough. What it held may be lost.
pub(crate) fn try_resize<T: Copy + Default>(items: &mut Vec<T>, len: usize, what: &str) -> Result<()> {
    if len > items.capacity() {
        *items = try_filled(len, T::default(), what)?;
    }
    items.resize(len, T::default());
    Ok(())
}

/// A cache line.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Line([u32; Line::WORDS]);

impl Line {
    const WORDS: usize = 16;
}

/// Words of which the first begins a cache line.
#[derive(Clone, Default)]
pub(crate) struct Words {
    lines: Vec<Line>,
    len: usize,
}

impl Words {
    /// As [`try_resize`].
    pub(crate) fn resize(&mut self, len: usize, what: &str) -> Result<()> {
        try_resize(&mut self.lines, len.div_ceil(Line::WORDS), what).map(|()| self.len = len)
    }
}

impl Deref for Words {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &bytemuck::cast_slice(&self.lines)[..self.len]
    }
}

impl DerefMut for Words {
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut bytemuck::cast_slice_mut(&mut self.lines)[..self.len]
    }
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
