//! Pictures of the data outputs, for people to look at. Where there is nothing they are black.

use bytemuck::cast_slice;
use glam::Vec3;

use crate::plan::Output;

/// The grey of the farthest surface, which must stand out from nothing.
const FARTHEST_GREY: f32 = 0.15;

pub(super) fn pixels(output: Output, words: &[u32]) -> Vec<[u8; 4]> {
    let pixel = |values: [f32; 3]| {
        let [red, green, blue] = values.map(|value| (value * 255.0).round() as u8);
        [red, green, blue, u8::MAX]
    };
    let values: &[f32] = cast_slice(words);
    match output {
        Output::Ids | Output::TriangleIds => words.iter().map(|&id| id_color(id)).collect(),
        Output::Normals => {
            let shown =
                |&normal: &[f32; 3]| if normal == [0.0; 3] { normal } else { normal.map(|axis| axis * 0.5 + 0.5) };
            values.as_chunks().0.iter().map(shown).map(pixel).collect()
        }
        Output::Depth => {
            let surfaces = values.iter().filter(|&&depth| depth != 0.0);
            let (near, far) =
                surfaces.fold((f32::MAX, f32::MIN), |(near, far), &depth| (near.min(depth), far.max(depth)));
            let grey = |depth: f32| 1.0 - (1.0 - FARTHEST_GREY) * (depth - near) / (far - near).max(f32::MIN_POSITIVE);
            values.iter().map(|&depth| pixel([if depth == 0.0 { 0.0 } else { grey(depth) }; 3])).collect()
        }
        Output::Positions => {
            let places = values.as_chunks().0.iter().map(|&place| Vec3::from(place));
            let surfaces = places.clone().filter(|&place| place != Vec3::ZERO);
            let (low, high) = surfaces.fold((Vec3::MAX, Vec3::MIN), |(low, high), at| (low.min(at), high.max(at)));
            let shown = |at: Vec3| {
                FARTHEST_GREY + (1.0 - FARTHEST_GREY) * (at - low) / (high - low).max(Vec3::splat(f32::MIN_POSITIVE))
            };
            places.map(|at| pixel(if at == Vec3::ZERO { at } else { shown(at) }.into())).collect()
        }
        Output::Veil | Output::Light => values.iter().map(|&veil| pixel([veil; 3])).collect(),
    }
}

/// Neighbouring ids get colours far apart, and no two below 2^24 get the same.
fn id_color(id: u32) -> [u8; 4] {
    let [blue, green, red, _] = id.wrapping_mul(0x9e_5779).to_le_bytes();
    [red, green, blue, u8::MAX]
}
