//! The tables of words that every back end holds.

use crate::lanes::{Control, I};

#[derive(Clone, Copy)]
pub(crate) enum Table {
    /// [`srgb::DECODED`](crate::rules::srgb::DECODED).
    Decoded,
    /// [`srgb::ENCODED`](crate::rules::srgb::ENCODED).
    Encoded,
}

pub(crate) trait Tables<L: Control> {
    fn gather(&self, table: Table, index: I<L>) -> I<L>;
}
