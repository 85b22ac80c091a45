//! `--out-boxes`: where each object shows.

use std::collections::HashMap;

use fogbow::{Frame, ObjectBox, Rect, Scene};
use serde::Serialize;

use crate::{Result, output};

/// Of a scene's objects, by their ids.
#[derive(Default)]
pub struct Names(HashMap<u32, String>);

#[derive(Serialize)]
struct Entry<'a> {
    id: u32,
    name: &'a str,
    pixels: u64,
    r#box: [u32; 4],
}

impl Names {
    pub fn of(scene: &Scene) -> Self {
        Self(scene.objects().iter().map(|object| (object.id, object.name.to_owned())).collect())
    }

    /// The file of a `frame` that has ids.
    pub fn boxes(&self, frame: &Frame) -> Result<String> {
        let entry = |ObjectBox { id, pixels, rect: Rect { x, y, width, height, .. }, .. }| Entry {
            id,
            name: self.0.get(&id).map_or("", String::as_str),
            pixels,
            r#box: [x, y, width, height],
        };
        Ok(output::json(&Vec::from_iter(frame.boxes().into_iter().flatten().map(entry)))? + "\n")
    }
}
