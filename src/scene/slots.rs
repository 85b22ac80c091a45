//! A list whose items keep their places. A place that is freed is used again, so edits without end take no more memory.

use std::ops::{Deref, DerefMut};

use super::unique_id;

/// As a slice it has every place, with a blank item in each that is free.
#[derive(Clone, Debug)]
pub(crate) struct Slots<T> {
    items: Vec<T>,
    /// What tells each item from any other, here or elsewhere. A later item's is greater.
    stamps: Vec<Option<u64>>,
    free: Vec<usize>,
}

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self { items: Vec::new(), stamps: Vec::new(), free: Vec::new() }
    }
}

impl<T> Slots<T> {
    /// Gives the item's place.
    pub(super) fn add(&mut self, item: T) -> usize {
        let Some(index) = self.free.pop() else {
            self.items.push(item);
            self.stamps.push(Some(unique_id()));
            return self.items.len() - 1;
        };
        (self.items[index], self.stamps[index]) = (item, Some(unique_id()));
        index
    }

    /// Gives the item, in whose place a `blank` one is left.
    pub(super) fn remove(&mut self, index: usize, blank: T) -> T {
        self.stamps[index] = None;
        self.free.push(index);
        std::mem::replace(&mut self.items[index], blank)
    }

    pub(super) fn stamp(&self, index: usize) -> Option<u64> {
        *self.stamps.get(index)?
    }

    /// The places that are taken, in the order in which their items were added.
    pub(super) fn in_order(&self) -> Vec<usize> {
        let mut places = Vec::from_iter((0..self.items.len()).filter(|&index| self.stamps[index].is_some()));
        places.sort_by_key(|&index| self.stamps[index]);
        places
    }
}

impl<T> Deref for Slots<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Slots<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
