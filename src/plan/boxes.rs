//! Where each object shows in a frame.

use std::collections::BTreeMap;

use super::{Frame, Rect};

/// The pixels that have one id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ObjectBox {
    /// The object's [id](crate::Object::id).
    pub id: u32,
    /// The count of its pixels.
    pub pixels: u64,
    /// The least rectangle that holds them.
    pub rect: Rect,
}

impl Frame {
    /// A box for each object that shows, by rising id, if [`Output::Ids`](crate::Output::Ids) was asked for.
    pub fn boxes(&self) -> Option<Vec<ObjectBox>> {
        let mut boxes = BTreeMap::new();
        for (y, row) in (0..).zip(self.ids()?.chunks(self.width as usize)) {
            let mut x = 0;
            for run in row.chunk_by(u32::eq) {
                let (id, width) = (run[0], run.len() as u32);
                let first = ObjectBox { id, pixels: 0, rect: Rect::new(x, y, width, 1) };
                let ObjectBox { pixels, rect, .. } = boxes.entry(id).or_insert(first);
                let (left, right) = (rect.x.min(x), (rect.x + rect.width).max(x + width));
                (*pixels, *rect) = (*pixels + u64::from(width), Rect::new(left, rect.y, right - left, y + 1 - rect.y));
                x += width;
            }
        }
        boxes.remove(&0);
        Some(boxes.into_values().collect())
    }
}
